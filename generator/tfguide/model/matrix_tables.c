#include <string.h>

#include "advisor/text.h"
#include "tfguide/model/command.h"
#include "tfguide/model/matrix_loader.h"
#include "tfguide/model/matrix_schema.h"

enum { PCI_DIGITS = 4, MD5_DIGITS = 32, SHA256_DIGITS = 64 };

static bool is_hexadecimal(const char *text, size_t digits) {
    return strlen(text) == digits && strspn(text, "0123456789abcdef") == digits;
}

void matrix_check_hashes(const struct matrix_loader *loader, const struct node *file) {
    static const struct {
        const char *key;
        size_t digits;
    } hashes[] = {{"sha256", SHA256_DIGITS}, {"md5", MD5_DIGITS}};
    for (size_t i = 0; i < COUNT(hashes); i++) {
        const struct node *hash = node_get(file, hashes[i].key);
        if (hash && !is_hexadecimal(hash->text, hashes[i].digits))
            report_hint(report_error(loader->diagnostics, hash->place, "\"%s\" is not a %s hash",
                                     hash->text, hashes[i].key),
                        "it has %zu lower-case hexadecimal digits", hashes[i].digits);
    }
}

static struct node *split_pci_ids(const struct matrix_loader *loader, const struct node *ids) {
    struct node *list = node_new_list(loader->arena);
    struct span rest = span_of(ids->text);
    do {
        struct span word = span_split(&rest, ' ');
        const char *id = arena_copy(loader->arena, word.len ? word.data : "", word.len);
        if (is_hexadecimal(id, PCI_DIGITS))
            node_append(loader->arena, list, node_new_text(loader->arena, id));
        else
            report_hint(report_error(loader->diagnostics, ids->place, "\"%s\" is not a PCI id", id),
                        "write four lower-case hexadecimal digits each, such as \"1c02 1c03\"");
    } while (rest.len);
    return list;
}

/* The file groups cards by generation to stay short; readers want one list. */
static void list_cards(const struct matrix_loader *loader) {
    struct arena *arena = loader->arena;
    struct node *gpus = node_new_list(arena);
    NODE_EACH (architecture, node_get(loader->facts, "architectures")) {
        const struct node *cards = node_get(architecture, "cards");
        for (size_t i = 0; i < cards->count; i++) {
            struct node *gpu = node_new_map(arena);
            node_set_text(arena, gpu, "id", cards->members[i].key);
            node_set(arena, gpu, "capability", node_get(architecture, "id"));
            node_set(arena, gpu, "pci", split_pci_ids(loader, cards->members[i].value));
            node_append(arena, gpus, gpu);
        }
        matrix_remove_key(arena, architecture, "cards");
    }
    node_set(arena, loader->facts, "gpus", gpus);
}

static void complete_downloads(const struct matrix_loader *loader) {
    NODE_EACH (download, node_get(loader->facts, "downloads")) {
        if (!node_get(download, "file"))
            node_set_text(loader->arena, download, "file",
                          strrchr(node_text(download, "url"), '/') + 1);
        matrix_check_words(loader, node_get(download, "url"));
        matrix_check_hashes(loader, download);
    }
}

static void complete_mirrors(const struct matrix_loader *loader, const char *kind,
                             const char *flag) {
    NODE_EACH (mirror, node_get(node_get(loader->facts, "mirrors"), kind)) {
        const char *url = node_text(mirror, "url");
        const char *target = url ? url : node_text(mirror, "channel");
        matrix_check_words(loader, node_get(mirror, "url"));
        if (flag)
            node_set_text(loader->arena, mirror, "option",
                          target ? arena_format(loader->arena, "%s %s", flag, target) : "");
    }
}

/* Gives each shell its own key, so that no reader needs to know about the groups. */
static void spread_over_shells(const struct matrix_loader *loader, struct node *command) {
    static const char *const groups[] = {"windows", "windows", "posix", "posix"};
    for (size_t i = 0; i < COUNT(groups); i++) {
        const struct node *lines = node_get(command, matrix_shells[i]);
        lines = lines ? lines : node_get(command, groups[i]);
        lines = lines ? lines : node_get(command, "all");
        node_set(loader->arena, command, matrix_shells[i], lines);
        NODE_EACH (line, lines) {
            line->text = command_tidy(loader->arena, line->text);
            if (strpbrk(line->text, "\r\n"))
                report_hint(
                    report_error(loader->diagnostics, line->place, "a command stands on one line"),
                    "write several commands as a list");
        }
    }
    matrix_remove_key(loader->arena, command, "windows");
    matrix_remove_key(loader->arena, command, "posix");
    matrix_remove_key(loader->arena, command, "all");
    NODE_EACH (variant, node_get(command, "variants"))
        spread_over_shells(loader, variant);
}

static void complete_steps(const struct matrix_loader *loader) {
    size_t order = 0;
    NODE_EACH (step, node_get(loader->facts, "steps")) {
        node_set_text(loader->arena, step, "order", arena_format(loader->arena, "%zu", ++order));
        NODE_EACH (name, node_get(step, "commands"))
            matrix_resolve(loader, "commands", name, "command");
    }
}

void matrix_complete_tables(const struct matrix_loader *loader) {
    const struct node *facts = loader->facts;
    list_cards(loader);
    complete_downloads(loader);
    complete_mirrors(loader, "pip", "-i");
    complete_mirrors(loader, "conda", "-c");
    complete_mirrors(loader, "miniforge", NULL);
    NODE_EACH (cuda, node_get(facts, "cuda")) {
        matrix_check_words(loader, node_get(cuda, "conda"));
        matrix_check_words(loader, node_get(cuda, "compiler"));
    }
    NODE_EACH (cudnn, node_get(facts, "cudnn")) {
        matrix_check_words(loader, node_get(cudnn, "conda"));
        matrix_resolve(loader, "cudnn", node_get(cudnn, "install"), "cuDNN release");
    }
    /* The file says `name`, since a library has one row for each range of releases. */
    NODE_EACH (library, node_get(facts, "libraries"))
        node_set(loader->arena, library, "id", node_get(library, "name"));
    if (node_get(facts, "libraries"))
        node_reindex(loader->arena, node_get(facts, "libraries"));
    NODE_EACH (command, node_get(facts, "commands"))
        spread_over_shells(loader, command);
    complete_steps(loader);
}

#include "tfguide/base/file.h"
#include "tfguide/model/folders.h"
#include "tfguide/ship/commands.h"

static const char *const source_folders[] = {"content", "matrix", "templates"};

/* Each source by its path from the top, such as "templates/layouts/page.html". */
static struct node *list_sources(struct arena *arena, struct diagnostics *diagnostics) {
    const char *home = folders_find(arena, diagnostics, NULL).home;
    struct node *sources = node_new_map(arena);
    for (size_t i = 0; i < COUNT(source_folders); i++)
        file_enter_all(arena, diagnostics, sources, arena_format(arena, "%s/", source_folders[i]),
                       arena_format(arena, "%s/%s", home, source_folders[i]));
    return sources;
}

static bool is_within(const char *path, const char *wanted) {
    size_t len = strlen(wanted);
    len -= len && wanted[len - 1] == '/';
    return strncmp(path, wanted, len) == 0 && (!path[len] || path[len] == '/');
}

/* A build takes content/ and matrix/ whole, from here or else from the installation, so a part of
 * one would hide the rest. */
static const char *with_what_it_needs(const char *path) {
    static const char *const whole[] = {"content", "matrix"};
    for (size_t i = 0; i < COUNT(whole); i++)
        if (is_within(path, whole[i]) && !file_exists(whole[i]))
            return whole[i];
    return path;
}

/* Returns whether there is a source at or below the path. */
static bool choose_within(struct arena *arena, const struct node *sources, const char *path,
                          struct node *chosen) {
    bool found = false;
    for (size_t i = 0; i < sources->count; i++) {
        if (!is_within(node_name_at(sources, i), path))
            continue;
        node_set(arena, chosen, node_name_at(sources, i), node_at(sources, i));
        found = true;
    }
    return found;
}

static struct node *choose(struct arena *arena, struct diagnostics *diagnostics,
                           const struct node *sources, const struct node *wanted) {
    struct node *chosen = node_new_map(arena);
    NODE_EACH (path, wanted) {
        if (choose_within(arena, sources, path->text, chosen))
            choose_within(arena, sources, with_what_it_needs(path->text), chosen);
        else
            report_nearest(
                report_error(diagnostics, (struct place){0}, "no source is named %s", path->text),
                sources, path->text);
    }
    return chosen;
}

static void copy_missing(struct diagnostics *diagnostics, const struct node *sources) {
    struct buffer bytes = {0};
    size_t copied = 0;
    for (size_t i = 0; i < sources->count && !diagnostics->errors; i++) {
        const char *path = node_name_at(sources, i);
        bytes.len = 0;
        if (file_exists(path) ||
            !file_load(diagnostics, node_at(sources, i)->text, LARGEST_FILE, &bytes))
            continue;
        if (!file_make_parents(path) || !file_replace(path, bytes.data, bytes.len))
            report_errno(diagnostics, path, "write it");
        copied++;
    }
    if (!diagnostics->errors)
        printf("Copied %zu files, and kept %zu that were here. Next: tfguide build --watch\n",
               copied, sources->count - copied);
    buffer_free(&bytes);
}

static enum exit_status run(const struct node *options) {
    struct arena arena = {0};
    struct diagnostics diagnostics = {0};
    const struct node *sources = list_sources(&arena, &diagnostics);
    if (node_get(options, "operands"))
        sources = choose(&arena, &diagnostics, sources, node_get(options, "operands"));
    copy_missing(&diagnostics, sources);
    arena_free(&arena);
    return diagnostics_finish(&diagnostics);
}

const struct command init_command = {
    .name = "init",
    .summary =
        "Copy the guide's sources into this folder, for editing: all of them, or those named,\n"
        "such as templates/layouts/page.html. A file of content/ or matrix/ brings its whole\n"
        "folder, unless you have that folder. Files that are here already are kept.",
    .operands = "[PATH]...",
    .options = (const struct command_option[]){{0}},
    .run = run,
};

#include "tfguide/model/command.h"

#include "advisor/text.h"
#include "tfguide/base/placeholder.h"
#include "tfguide/model/condition.h"

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._+-=:/"
/* Double quotes disarm these in all four shells. They would not disarm " $ ` \ % or !. */
#define QUOTABLE PLAIN "<>[],*~!"

const char command_word_hint[] =
    "use ASCII letters, digits and . _ + - = : / < > [ ] , * ~ != only, with no space";

struct filling {
    const struct command_request *request;
    const struct node *command;
    const char *fault;
};

bool command_accepts_word(const char *word) {
    /* Only before = is ! safe from the history expansion of bash and zsh. */
    for (const char *mark = word; (mark = strchr(mark, '!')); mark++)
        if (mark[1] != '=')
            return false;
    return *word && !word[strspn(word, QUOTABLE)];
}

const char *command_tidy(struct arena *arena, const char *lines) {
    static const char no_break_space[] = "\xC2\xA0";
    char *tidy = arena_text(arena, lines), *to = tidy;
    for (const char *from = lines;; from++) {
        while ((*from == '\n' || !*from) && to > tidy && (to[-1] == ' ' || to[-1] == '\t'))
            to--;
        bool is_no_break = *from == no_break_space[0] && from[1] == no_break_space[1];
        *to++ = (char)(is_no_break ? ' ' : *from);
        from += is_no_break;
        if (!*from)
            return tidy;
    }
}

const struct node *command_default_mirror(const struct node *facts, const char *kind,
                                          const char *lang) {
    const struct node *mirrors = node_get(node_get(facts, "mirrors"), kind);
    NODE_EACH (mirror, mirrors)
        if (node_contains(node_get(mirror, "default"), lang))
            return mirror;
    return node_at(mirrors, 0);
}

static const struct node *find_download(const struct command_request *request,
                                        struct span product) {
    NODE_EACH (id, node_get(request->recipe, "downloads")) {
        const struct node *download = node_get(node_get(request->facts, "downloads"), id->text);
        if (span_is(product, node_text(download, "product")))
            return download;
    }
    return NULL;
}

static const struct node *find_value(const struct command_request *request, struct span name) {
    const struct node *owner = request->recipe;
    if (node_get_part(request->arguments, name.data, name.len)) {
        owner = request->arguments;
    } else if (span_skip(&name, "system/")) {
        owner = node_get(node_get(request->facts, "systems"), node_text(request->recipe, "os"));
    } else if (span_skip(&name, "download/")) {
        owner = find_download(request, span_split(&name, '/'));
    } else if (span_skip(&name, "mirror/")) {
        struct span kind = span_split(&name, '/');
        owner = command_default_mirror(
            request->facts, arena_copy(request->arena, kind.data, kind.len), request->lang);
    }
    return name.len ? node_path_part(owner, name.data, name.len) : NULL;
}

static void add_word(struct filling *filling, const char *word, struct buffer *out) {
    /* The planner leaves this placeholder standing, to fill in the reader's own Python. */
    if (word &&
        (strcmp(word, "{python}") == 0 || (*word != '=' && *word && !word[strspn(word, PLAIN)])))
        buffer_add_text(out, word);
    else if (word && command_accepts_word(word))
        buffer_add_text(out, ARENA_JOIN(filling->request->arena, "\"", word, "\""));
    else
        filling->fault =
            arena_format(filling->request->arena, "\"%s\" cannot be one word of a command: %s",
                         word ? word : "", command_word_hint);
}

static bool fill_value(void *context, const char *name, size_t len, struct buffer *out) {
    struct filling *filling = context;
    struct arena *arena = filling->request->arena;
    const struct node *value = find_value(filling->request, (struct span){name, len});
    if (value && value->text) {
        add_word(filling, value->text, out);
        return true;
    }
    if (!value &&
        !node_contains(node_get(filling->command, "optional"), arena_copy(arena, name, len)))
        filling->fault = arena_format(arena, "command %s has no value for {%.*s}",
                                      node_text(filling->command, "id"), (int)len, name);
    if (out->len && out->data[out->len - 1] == ' ')
        out->len--;
    NODE_EACH (word, value) {
        buffer_add_char(out, ' ');
        add_word(filling, word->text, out);
    }
    return true;
}

static const struct node *patterns_of(const struct command_request *request,
                                      const struct node *command, const char *shell) {
    NODE_EACH (variant, request->recipe ? node_get(command, "variants") : NULL)
        if (condition_any_holds(node_get(variant, "when"), request->recipe))
            return node_get(variant, shell);
    return node_get(command, shell);
}

static struct node *new_block(const struct command_request *request, const struct node *commands,
                              const struct node *shell) {
    struct arena *arena = request->arena;
    struct node *block = node_new_map(arena), *lines = node_new_list(arena);
    struct filling filling = {request};
    struct buffer line = {0};
    const char *mirror = node_text(node_at(commands, 0), "mirror");
    const char *option =
        node_text(command_default_mirror(request->facts, mirror, request->lang), "option");
    NODE_EACH (command, commands) {
        filling.command = command;
        NODE_EACH (pattern, patterns_of(request, command, shell->text)) {
            line.len = 0;
            placeholders_fill(pattern->text, fill_value, &filling, &line);
            if (option && *option)
                buffer_add_text(&line, ARENA_JOIN(arena, " ", option));
            node_append(arena, lines, node_new_text(arena, arena_copy(arena, line.data, line.len)));
        }
    }
    buffer_free(&line);
    node_set(arena, block, "id", node_get(node_at(commands, 0), "id"));
    node_set(arena, block, "shells", node_new_list(arena));
    node_set(arena, block, "language", shell);
    node_set_text(arena, block, "mirror", mirror);
    node_set(arena, block, "lines", lines);
    node_set_text(arena, block, "fault", filling.fault);
    return block;
}

static bool same_patterns(const struct command_request *request, const struct node *commands,
                          const char *shell, const char *other_shell) {
    NODE_EACH (command, commands)
        if (patterns_of(request, command, shell) != patterns_of(request, command, other_shell))
            return false;
    return true;
}

static void write_alternatives(const struct command_request *request, const struct node *commands,
                               struct node *blocks) {
    struct node *block = NULL;
    NODE_EACH (shell, request->shells) {
        if (!block ||
            !same_patterns(request, commands, shell->text, node_text(block, "language"))) {
            block = new_block(request, commands, shell);
            if (node_count(node_get(block, "lines")))
                node_append(request->arena, blocks, block);
        }
        node_append(request->arena, node_get(block, "shells"), shell);
    }
}

void command_write_blocks(const struct command_request *request, const struct node *names,
                          struct node *blocks) {
    struct node *run = NULL;
    NODE_EACH (name, names) {
        const struct node *command = node_get(node_get(request->facts, "commands"), name->text);
        if (run && (node_get(command, "mirror") || node_get(node_at(run, 0), "mirror"))) {
            write_alternatives(request, run, blocks);
            run = NULL;
        }
        run = run ? run : node_new_list(request->arena);
        node_append(request->arena, run, command);
    }
    if (run)
        write_alternatives(request, run, blocks);
}

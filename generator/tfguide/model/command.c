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

/* A command, and the one of its variants that holds, or the command itself again. */
struct chosen {
    const struct node *command, *form;
    const char *mirror;
};

static struct chosen choose(const struct command_request *request, const char *name) {
    const struct node *command = node_get(node_get(request->facts, "commands"), name);
    struct chosen chosen = {command, command, node_text(command, "mirror")};
    NODE_EACH (variant, request->recipe ? node_get(command, "variants") : NULL) {
        if (condition_any_holds(node_get(variant, "when"), request->recipe)) {
            chosen.form = variant;
            break;
        }
    }
    return chosen;
}

/* The commands from `run` up to `end` stand in one block. */
static struct command_block *new_block(const struct command_request *request,
                                       const struct chosen *run, const struct chosen *end,
                                       const char *shell) {
    struct filling filling = {request};
    struct buffer lines = {0};
    const char *option =
        run->mirror ? node_text(command_default_mirror(request->facts, run->mirror, request->lang),
                                "option")
                    : NULL;
    for (const struct chosen *chosen = run; chosen < end; chosen++) {
        filling.command = chosen->command;
        NODE_EACH (pattern, node_get(chosen->form, shell)) {
            placeholders_fill(pattern->text, fill_value, &filling, &lines);
            if (option && *option) {
                buffer_add_char(&lines, ' ');
                buffer_add_text(&lines, option);
            }
            buffer_add_char(&lines, '\n');
        }
    }
    struct command_block *block = arena_alloc(request->arena, sizeof *block);
    *block = (struct command_block){shell, shell, run->mirror,
                                    buffer_finish(&lines, request->arena), filling.fault};
    return block;
}

static bool same_patterns(const struct chosen *run, const struct chosen *end, const char *shell,
                          const char *other_shell) {
    for (; run < end; run++)
        if (node_get(run->form, shell) != node_get(run->form, other_shell))
            return false;
    return true;
}

/* Hangs the run's blocks on `*last`, and returns where the next one goes. */
static struct command_block **write_alternatives(const struct command_request *request,
                                                 const struct chosen *run, const struct chosen *end,
                                                 struct command_block **last) {
    struct command_block *block = NULL;
    NODE_EACH (shell, request->shells) {
        if (block && same_patterns(run, end, shell->text, block->language)) {
            block->shells = ARENA_JOIN(request->arena, block->shells, ",", shell->text);
            continue;
        }
        block = new_block(request, run, end, shell->text);
        if (*block->lines) {
            *last = block;
            last = &block->next;
        }
    }
    return last;
}

const struct command_block *command_blocks(const struct command_request *request,
                                           const struct node *names) {
    size_t count = node_count(names);
    struct chosen *all = arena_alloc(request->arena, count * sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = choose(request, node_at(names, i)->text);
    struct command_block *first = NULL, **last = &first;
    for (const struct chosen *run = all, *end = all; run < all + count; run = end) {
        do
            end++;
        while (end < all + count && !run->mirror && !end->mirror);
        last = write_alternatives(request, run, end, last);
    }
    return first;
}

bool command_block_is_for(const struct command_block *block, const char *shell) {
    for (struct span rest = span_of(block->shells); rest.len;)
        if (span_is(span_split(&rest, ','), shell))
            return true;
    return false;
}

struct node *command_block_lines(struct arena *arena, const struct command_block *block) {
    struct node *lines = node_new_list(arena);
    for (const char *line = block->lines, *end; (end = strchr(line, '\n')); line = end + 1)
        node_append(arena, lines,
                    node_new_text(arena, arena_copy(arena, line, (size_t)(end - line))));
    return lines;
}

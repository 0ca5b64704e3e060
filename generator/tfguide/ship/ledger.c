#include "tfguide/ship/ledger.h"

#include <errno.h>
#include <sys/file.h>

#include "tfguide/base/file.h"
#include "tfguide/ship/json.h"

/* Then one JSON object a line. A later line replaces an earlier one, and an id alone removes it. */
#define HEADER "tfguide state 1"

const char *state_path(struct site *site, const char *name) {
    return arena_format(&site->arena, "%s/.tfguide/%s", site->folders.project, name);
}

static void enter(struct ledger *ledger, const struct node *record) {
    const char *id = node_text(record, "id");
    if (id && !table_set(&ledger->arena, &ledger->records, id, record))
        node_append(&ledger->arena, ledger->ids, node_get(record, "id"));
}

/* An editor may have added a BOM or trailing spaces. */
static bool is_header(const char *line) {
    line += strspn(line, "\xEF\xBB\xBF");
    if (strncmp(line, HEADER, strlen(HEADER)) != 0)
        return false;
    line += strlen(HEADER);
    return !line[strspn(line, " \t")];
}

/* A line that a kill cut short is no JSON, and is passed over. */
static bool load(struct ledger *ledger) {
    struct buffer bytes = {0};
    bool readable = file_read(ledger->path, LARGEST_FILE, &bytes) || errno == ENOENT ||
                    report_errno(ledger->diagnostics, ledger->path, "read it");
    char *rest = NULL, *line = strtok_r(buffer_finish(&bytes, &ledger->arena), "\r\n", &rest);
    if (line && !is_header(line)) {
        report_hint(report_error(ledger->diagnostics, (struct place){ledger->path, 1, 1},
                                 "this state is damaged, or from a later tfguide"),
                    "it is safe to remove the file");
        return false;
    }
    while (line && (line = strtok_r(NULL, "\r\n", &rest)))
        enter(ledger, json_to_node(&ledger->arena, line, strlen(line)));
    return readable;
}

static bool lock(struct ledger *ledger) {
    const char *path = arena_format(&ledger->arena, "%s.lock", ledger->path);
    ledger->lock = file_make_parents(path) ? fopen(path, "ae") : NULL;
    if (!ledger->lock)
        return report_errno(ledger->diagnostics, path, "create it");
    if (flock(fileno(ledger->lock), LOCK_EX | LOCK_NB) == 0)
        return true;
    report_hint(report_error(ledger->diagnostics, (struct place){ledger->path},
                             "another tfguide is using this state"),
                "wait until it has ended");
    return false;
}

static bool rewrite(struct ledger *ledger) {
    struct buffer text = {0};
    buffer_add_text(&text, HEADER "\n");
    NODE_EACH (record, ledger_all(ledger))
        json_line_from_node(record, &text);
    if (file_replace(ledger->path, text.data, text.len))
        ledger->file = fopen(ledger->path, "ae");
    if (!ledger->file)
        report_errno(ledger->diagnostics, ledger->path, "write it");
    buffer_free(&text);
    return ledger->file;
}

bool ledger_open(struct ledger *ledger, struct diagnostics *diagnostics, const char *path,
                 bool writes) {
    ledger->diagnostics = diagnostics;
    ledger->path = path;
    ledger->ids = node_new_list(&ledger->arena);
    return writes ? lock(ledger) && load(ledger) && rewrite(ledger) : load(ledger);
}

void ledger_close(struct ledger *ledger) {
    if (ledger->file)
        fclose(ledger->file);
    if (ledger->lock)
        fclose(ledger->lock);
    arena_free(&ledger->arena);
}

const struct node *ledger_get(const struct ledger *ledger, const char *id) {
    const struct node *record = table_get(&ledger->records, id);
    return node_count(record) > 1 ? record : NULL;
}

const struct node *ledger_all(struct ledger *ledger) {
    struct node *all = node_new_list(&ledger->arena);
    NODE_EACH (id, ledger->ids)
        node_append(&ledger->arena, all, ledger_get(ledger, id->text));
    return all;
}

void ledger_put(struct ledger *ledger, const char *id, const char *const *pairs) {
    struct arena *arena = &ledger->arena;
    struct node *record = node_new_map(arena);
    struct buffer line = {0};
    node_set_text(arena, record, "id", arena_text(arena, id));
    for (; *pairs; pairs += 2)
        node_set_text(arena, record, pairs[0], arena_format(arena, "%s", pairs[1]));
    enter(ledger, record);
    json_line_from_node(record, &line);
    if (ledger->file && !file_write_all(fileno(ledger->file), line.data, line.len))
        report_errno(ledger->diagnostics, ledger->path, "write it");
    buffer_free(&line);
}

void ledger_forget(struct ledger *ledger, const char *id) {
    ledger_put(ledger, id, (const char *[]){NULL});
}

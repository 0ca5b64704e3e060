/* Reads the pylock.toml that uv writes: one table a package, and one line for each of its files. */
#include <stdlib.h>

#include "tfguide/base/file.h"
#include "tfguide/model/condition.h"
#include "tfguide/ship/kit/packages.h"
#include "tfguide/ship/url.h"

/* What follows `lead` in the line, up to a quote, comma or space. */
static const char *value_after(struct arena *arena, const char *line, const char *lead) {
    const char *at = strstr(line, lead);
    return at ? arena_copy(arena, at + strlen(lead), strcspn(at + strlen(lead), "\", ")) : NULL;
}

struct node *wheel_platforms(struct arena *arena, const char *file) {
    struct node *tags = node_new_list(arena);
    const char *end = file + file_stem_length(file, ".whl"), *at = strrchr(file, '-');
    for (size_t len = 0; at && at < end; at += len + 1) {
        len = strcspn(at + 1, ".");
        node_append(arena, tags, node_new_text(arena, arena_copy(arena, at + 1, len)));
    }
    return tags;
}

static const char *glibc_of_tag(struct arena *arena, const char *tag) {
    static const char *const aliases[][2] = {
        {"manylinux1_", "2.5"}, {"manylinux2010_", "2.12"}, {"manylinux2014_", "2.17"}};
    for (size_t i = 0; i < COUNT(aliases); i++)
        if (strstr(tag, aliases[i][0]))
            return aliases[i][1];
    const char *minor = value_after(arena, tag, "manylinux_2_");
    return minor ? arena_format(arena, "2.%ld", strtol(minor, NULL, 10)) : NULL;
}

static struct node *read_file(struct arena *arena, const char *line, const struct node *package) {
    const char *url = value_after(arena, line, "url = \"");
    if (!url)
        return NULL;
    const char *glibc = NULL;
    struct node *file = node_copy(arena, package);
    node_set_text(arena, file, "file", url_file_name(arena, url));
    node_set_text(arena, file, "sha256", value_after(arena, line, "sha256 = \""));
    node_set_text(arena, file, "size", value_after(arena, line, " size = "));
    NODE_EACH (tag, wheel_platforms(arena, node_text(file, "file"))) {
        const char *own = glibc_of_tag(arena, tag->text);
        if (own && (!glibc || version_order(own, glibc) < 0))
            glibc = own;
    }
    node_set_text(arena, file, "glibc", glibc);
    return file;
}

/* Compiled wheels come first: protobuf's pure one is many times slower. */
static int rank_of(const struct node *file) {
    const char *name = node_text(file, "file");
    if (!name)
        return 0;
    return !file_stem_length(name, ".whl") ? 1 : file_stem_length(name, "-any.whl") ? 2 : 3;
}

/* Among equals, the one that runs on the oldest system. */
static bool is_better(const struct node *file, const struct node *held) {
    if (rank_of(file) != rank_of(held))
        return rank_of(file) > rank_of(held);
    return version_order(node_text(file, "glibc"), node_text(held, "glibc")) < 0;
}

struct node *pylock_read(struct arena *arena, const char *text) {
    struct node *items = node_new_list(arena), *package = NULL, *best = NULL;
    for (size_t len = 0; *text; text += len + (text[len] != '\0')) {
        len = strcspn(text, "\n");
        const char *line = arena_copy(arena, text, len);
        const struct node *file = package ? read_file(arena, line, package) : NULL;
        if (strcmp(line, "[[packages]]") == 0) {
            node_append(arena, items, best);
            best = package = node_new_map(arena);
        } else if (file && is_better(file, best)) {
            best = (struct node *)file;
        } else if (package && strstr(line, "name = ") == line) {
            node_set_text(arena, package, "id", value_after(arena, line, "\""));
        } else if (package && strstr(line, "version = ") == line) {
            node_set_text(arena, package, "version", value_after(arena, line, "\""));
        }
    }
    node_append(arena, items, best);
    return items;
}

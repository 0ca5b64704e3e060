#include "tfguide/model/folders.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>

#include "tfguide/base/file.h"
#include "tfguide/base/yaml.h"

static const char *parent_of(struct arena *arena, const char *path) {
    return dirname(arena_text(arena, path));
}

const char *program_folder(struct arena *arena) {
    char path[PATH_MAX];
    return realpath("/proc/self/exe", path) ? parent_of(arena, path) : ".";
}

bool folder_holds(const char *folder, const char *path) {
    char outer[PATH_MAX], inner[PATH_MAX];
    char *copy = allocated(strdup(path)), *existing = copy;
    while (!file_exists(existing) && strlen(existing) > 1)
        existing = dirname(existing);
    bool resolved =
        realpath(folder, outer) && realpath(file_exists(existing) ? existing : ".", inner);
    free(copy);
    size_t len = resolved ? strlen(outer) : 0;
    return resolved && strncmp(outer, inner, len) == 0 && (!inner[len] || inner[len] == '/');
}

/* NULL when the project has no such folder. */
static const char *own_folder(struct arena *arena, const char *project, const char *name) {
    const char *path = strcmp(project, ".") ? arena_format(arena, "%s/%s", project, name) : name;
    return file_exists(path) ? path : NULL;
}

static const char *own_or_default(struct arena *arena, const char *project, const char *home,
                                  const char *name) {
    const char *own = own_folder(arena, project, name);
    return own ? own : arena_format(arena, "%s/%s", home, name);
}

static const char *without_final_slashes(struct arena *arena, const char *path) {
    size_t len = strlen(path);
    while (len > 1 && path[len - 1] == '/')
        len--;
    return arena_copy(arena, path, len);
}

static const char *project_around(struct arena *arena, const char *content) {
    const char *slash = strrchr(content, '/');
    bool is_dots = (slash ? slash[1] : *content) == '.';
    return is_dots ? arena_format(arena, "%s/..", content) : parent_of(arena, content);
}

struct folders folders_find(struct arena *arena, struct diagnostics *diagnostics,
                            const char *content) {
    const char *programs = program_folder(arena);
    struct folders folders = {.home = parent_of(arena, programs),
                              .prebuilt = arena_format(arena, "%s/prebuilt", programs)};
    folders.content = content ? without_final_slashes(arena, content)
                              : own_or_default(arena, ".", folders.home, "content");
    folders.settings = yaml_find(arena, diagnostics, folders.content, "site");
    folders.templates = arena_format(arena, "%s/templates", folders.home);

    const char *project = content ? project_around(arena, folders.content) : ".";
    folders.project = project;
    if (folders.settings)
        folders.matrix = own_or_default(arena, project, folders.home, "matrix");
    if (folders.settings || !content)
        folders.overrides = own_folder(arena, project, "templates");
    if (folders.overrides && folder_holds(folders.templates, folders.overrides)) {
        folders.templates = folders.overrides;
        folders.overrides = NULL;
    }
    return folders;
}

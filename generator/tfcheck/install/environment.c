/* Python with TensorFlow, from the kit's packages and nothing else. */
#include "tfcheck/files.h"
#include "tfcheck/install/install.h"
#include "tfcheck/probe/python.h"

#include <string.h>

enum { GROWTH = 3 /* of packages, as they are unpacked */, QUOTED_BYTES = 1200 };

static const char *recipe_file(const struct install *install, const char *name) {
    return path_join(install->media.folder, str_format("recipes/%s/%s", install->recipe, name));
}

/* The two lists name every package by its hash. */
static const char *stamp_of(const struct install *install) {
    const char *conda = file_text(recipe_file(install, "conda.txt"));
    const char *wheels = file_text(recipe_file(install, "requirements.txt"));
    return text_hash(str_format("%s%s%s", install->env, conda ? conda : "", wheels ? wheels : ""));
}

bool environment_is_current(const struct install *install) {
    return !install->reinstall && python_in(install->env) &&
           str_equal(file_text(path_join(install->env, INSTALLED_STAMP)), stamp_of(install));
}

static const char *gigabytes(int64_t bytes) {
    return str_format("%.1f", (double)bytes / 1e9);
}

bool environment_has_room(const struct install *install) {
    const char *folder = install->prefix;
    while (!is_folder(folder) && strlen(path_parent(folder)) < strlen(folder))
        folder = path_parent(folder);
    int64_t needed = GROWTH * str_number(recipe_field(install, install->recipe, "bytes"));
    int64_t room = os_free_space(folder);
    return room < 0 || room >= needed || is_folder(install->env) ||
           complain("no_room", WORDS({"path", install->prefix}, {"needed", gigabytes(needed)},
                                     {"free", gigabytes(room)}));
}

/* Copies the kit's files below a folder. `keep` spares those that are there already. */
static bool copy_listed(const struct install *install, const char *folder, const char *to,
                        bool keep) {
    for (size_t i = 0; i < install->media.sums.count; i++) {
        const char *path = install->media.sums.items[i].path;
        const char *rest = str_after(str_after(path, folder), "/");
        if (rest && !(keep && is_file(path_join(to, rest))) &&
            !copy_file(path_join(install->media.folder, path), path_join(to, rest)))
            return false;
    }
    return true;
}

static bool run_step(const struct install *install, const char *const *words) {
    struct outcome outcome = run_logged(install, words);
    if (outcome.ending == ENDED_EXIT && outcome.code == 0)
        return true;
    size_t length = strlen(outcome.output);
    const char *tail =
        length > QUOTED_BYTES ? strchr(outcome.output + length - QUOTED_BYTES, '\n') : NULL;
    os_print(stderr, str_format("%s\n", str_trim(tail ? tail : outcome.output)));
    return step_failed(install, words[0], outcome);
}

/* micromamba gets copies: it wants URLs, and the stick's path may hold any character. */
static bool add_conda_packages(const struct install *install, const char *setup) {
    const char *text = file_text(recipe_file(install, "conda.txt"));
    struct sums packages = sums_parse(text ? text : "", text ? strlen(text) : 0);
    struct builder list = {0};
    builder_add(&list, "@EXPLICIT\n");
    for (size_t i = 0; i < packages.count; i++) {
        const char *copy = path_join(setup, packages.items[i].path);
        if (!copy_file(path_join(install->media.folder, packages.items[i].path), copy))
            return false;
        builder_add(&list, str_format("file://%s%s#%s\n", ON_WINDOWS ? "/" : "",
                                      str_replace(copy, "\\", "/"), packages.items[i].digits));
    }
    const char *program = path_join(setup, ON_WINDOWS ? "micromamba.exe" : "micromamba");
    const char *wanted = path_join(setup, "explicit.txt"), *settings = path_join(setup, "condarc");
    if (!copy_listed(install, str_format("tools/%s", install->recipe), setup, false) ||
        !write_text(wanted, builder_text(&list)) || !write_text(settings, "shortcuts: false\n"))
        return false;
    os_make_runnable(program);
    return run_step(install, COMMAND(program, "create", "--yes", "--offline", "--no-pyc",
                                     "--no-env", "--rc-file", settings, "--root-prefix", setup,
                                     "--prefix", install->env, "--file", wanted));
}

static bool add_wheels(const struct install *install) {
    const char *python = path_join(install->env, ON_WINDOWS ? "python.exe" : "bin/python");
    if (ON_WINDOWS) { /* for the DLLs of Python's own modules */
        const char *search = os_variable("PATH");
        os_set_variable("PATH", str_format("%s;%s", path_join(install->env, "Library/bin"),
                                           search ? search : ""));
    }
    os_set_variable("PIP_CONFIG_FILE", ON_WINDOWS ? "nul" : "/dev/null");
    return run_step(install,
                    COMMAND(python, "-I", "-X", "utf8", "-m", "pip", "install", "--isolated",
                            "--no-index", "--no-cache-dir", "--disable-pip-version-check",
                            "--no-warn-script-location", "--require-hashes", "--find-links",
                            path_join(install->media.folder, "wheels"), "--requirement",
                            recipe_file(install, "requirements.txt")));
}

bool environment_create(const struct install *install) {
    const char *setup = path_join(install->prefix, "setup");
    const char *stamp = path_join(install->env, INSTALLED_STAMP);
    if (!remove_tree(stamp) || !remove_tree(install->env) || !remove_tree(setup))
        return false;
    tell("step_conda", NULL);
    if (!add_conda_packages(install, setup) || !remove_tree(setup))
        return false;
    tell("step_wheels", NULL);
    return add_wheels(install) && write_text(stamp, stamp_of(install));
}

static bool write_scripts(const struct install *install) {
    const char *name = KIT_ACTIVATION;
    const char *body = file_text(recipe_file(install, name));
    const char *script =
        str_format(ON_WINDOWS ? "@set \"CONDA_PREFIX=%s\"\r\n%s" : "export CONDA_PREFIX=%s\n%s",
                   install->env, body ? body : "");
    const char *usual = path_join(install->prefix, name);
    return write_text(path_join(install->env, name), script) && write_text(usual, script) &&
           (!ON_WINDOWS || write_text(path_join(install->prefix, "terminal.cmd"),
                                      str_format("@cd /d %s\r\n@cmd /k %s\r\n",
                                                 path_join(install->prefix, "examples"), usual)));
}

bool environment_furnish(const struct install *install) {
    const char *guide_copy = path_join(install->prefix, "guide");
    if (!remove_tree(guide_copy) || !copy_listed(install, "guide", guide_copy, false))
        return false;
    os_make_runnable(path_join(guide_copy, "tfcheck/tfcheck"));
    return copy_listed(install, "examples", path_join(install->prefix, "examples"), true) &&
           write_scripts(install);
}

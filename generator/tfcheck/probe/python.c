#include "tfcheck/probe/python.h"

#include "tfcheck/files.h"
#include "tfcheck/probe/binary.h"
#include "tfcheck/probe/child.h"
#include "tfcheck/versions.h"

#include <string.h>

static const char store_mark[] = "PythonSoftwareFoundation.Python.";

static const char *venv_settings(const char *prefix) {
    return file_text(path_join(prefix, "pyvenv.cfg"));
}

static void classify(struct python *python) {
    python->from_store = str_has(python->base, store_mark);
    const char *above = path_parent(path_parent(python->prefix));
    if (is_file(path_join(above, KIT_MARK)) &&
        str_equal(path_name(path_parent(python->prefix)), "envs"))
        python->kit = above;
    if (is_folder(path_join(python->prefix, "conda-meta")))
        python->kind = "conda";
    else if (venv_settings(python->prefix) || !path_same(python->prefix, python->base))
        python->kind = "venv";
    else
        python->kind = python->from_store ? "store" : "system";
}

static void add_search(struct python *python, const char *folder, const char *pattern,
                       const char *series) {
    strings_extend(&python->search, path_glob(folder, str_replace(pattern, "X.Y", series)));
}

static void guess_search(struct python *python, const char *home) {
    const char *series = version_series(python->version, 2);
    if (ON_WINDOWS)
        series = str_replace(series, ".", "");
    bool isolated = venv_settings(python->prefix);
    if (!isolated && ON_WINDOWS && python->from_store)
        add_search(python, os_variable("LOCALAPPDATA"),
                   "Packages/PythonSoftware*/LocalCache/local-packages/PythonX.Y/site-packages",
                   series);
    else if (!isolated && ON_WINDOWS)
        add_search(python, os_variable("APPDATA"), "Python/PythonX.Y/site-packages", series);
    else if (!isolated)
        add_search(python, home, ".local/lib/pythonX.Y/site-packages", series);
    struct strings patterns = str_split(
        ON_WINDOWS ? "Lib/site-packages"
                   : "local/lib/pythonX.Y/dist-packages local/lib64/pythonX.Y/site-packages "
                     "lib/pythonX.Y/site-packages lib64/pythonX.Y/site-packages",
        " ");
    EACH (pattern, patterns)
        add_search(python, python->prefix, pattern, series);
}

/* From the names around it: python3.11, python311.dll, or the Store's folder. */
static const char *version_on_disk(const char *program) {
    const char *store = strstr(program, store_mark);
    if (store)
        return str_until(store + strlen(store_mark), "_");
    if (!ON_WINDOWS) {
        const char *version = str_after(path_name(program), "python");
        return str_has(version, ".") ? str_until(version, "m") : NULL;
    }
    struct strings libraries = path_glob(path_parent(program), "python*.dll");
    EACH (library, libraries) {
        const char *digits = str_until(path_name(library) + strlen("python"), "._t");
        if (strlen(digits) > 1)
            return str_format("%c.%s", digits[0], digits + 1);
    }
    return NULL;
}

/* False for what is no interpreter, such as a version manager's script. */
static bool read_from_disk(const char *path, struct python *python) {
    const char *above = path_parent(path_parent(path));
    const char *settings = venv_settings(above);
    const char *program = os_real_path(path);
    *python = (struct python){.path = path, .bits = binary_read(os_map(program)).bits};
    if (settings) {
        const char *version = text_field(settings, "version");
        python->version =
            version ? version : version_series(text_field(settings, "version_info"), 2);
        python->prefix = above;
        python->base = text_field(settings, "home");
    } else {
        python->version = version_on_disk(program);
        python->prefix = ON_WINDOWS ? path_parent(program) : path_parent(path_parent(program));
        python->base = python->prefix;
    }
    classify(python);
    return version_series(python->version, 2) && (python->bits || python->from_store);
}

static bool read_from_answers(const char *output, struct python *python) {
    *python = (struct python){
        .path = answer_to(output, "executable"),
        .prefix = answer_to(output, "prefix"),
        .base = answer_to(output, "base"),
        .version = answer_to(output, "version"),
        .bits = (int)str_number(answer_to(output, "bits")),
        .search = answers_to(output, "search"),
        .programs = path_list(answer_to(output, "programs")),
    };
    if (!python->path || !python->prefix || !python->base || !version_series(python->version, 2))
        return false;
    classify(python);
    return true;
}

static struct python *find_same(const struct pythons *all, const struct python *python) {
    for (size_t i = 0; i < all->count; i++) {
        struct python *known = &all->items[i];
        bool both_store = str_equal(known->kind, "store") && str_equal(python->kind, "store");
        if (version_is_in(known->version, version_series(python->version, 2)) &&
            (both_store || path_same(known->prefix, python->prefix)))
            return known;
    }
    return NULL;
}

static const char *on_path(const char *name) {
    return path_search(path_list(os_variable("PATH")),
                       str_format("%s%s", name, ON_WINDOWS ? ".exe" : ""));
}

/* Where `python` is missing, people type `python3` on Linux and `py` on Windows. */
static const char *default_python(void) {
    const char *path = on_path("python");
    return path ? path : on_path(ON_WINDOWS ? "py" : "python3");
}

/* pip.exe lies in its environment's Scripts. Elsewhere pip names its Python in its first line. */
static const char *python_of_pip(void) {
    const char *pip = on_path("pip");
    if (!pip || ON_WINDOWS)
        return pip ? python_in(path_parent(path_parent(pip))) : NULL;
    const char *line = str_after(file_text(pip), "#!");
    return line ? str_until(str_trim(line), " \r\n") : NULL;
}

static struct outcome ask(const char *path) {
    /* A version manager's script chooses by the current folder. describe.py imports nothing. */
    struct job job = {.seconds = PYTHON_SECONDS,
                      .in_current_folder = !ON_WINDOWS && !binary_read(os_map(path)).bits};
    strings_add(&job.command, path);
    strings_add(&job.command, "-c");
    strings_add(&job.command, describe_py);
    return os_run(job);
}

/* People name an interpreter, its environment's folder, or a command on PATH. */
const char *python_named(const char *given) {
    const char *path = os_absolute_path(given);
    if (python_in(path))
        return python_in(path);
    if (str_equal(path_name(given), given))
        return on_path(str_ends(given, ".exe") ? str_copy(given, strlen(given) - 4) : given);
    return is_file(path) ? path : NULL;
}

struct pythons pythons_probe(const struct system *system, const char *given) {
    struct pythons all = {.wanted = given ? given : default_python()};
    struct python python;
    if (all.wanted)
        all.outcome = ask(all.wanted);
    bool answered = all.wanted && read_from_answers(all.outcome.output, &python);
    if (answered)
        *PUSH(&all) = python;
    struct strings candidates = python_candidates(system);
    const char *pip = python_of_pip();
    strings_add_new(&candidates, pip);
    EACH (path, candidates) {
        if (read_from_disk(path, &python) && !find_same(&all, &python)) {
            guess_search(&python, system->home);
            *PUSH(&all) = python;
        }
    }
    for (size_t i = 0; i < all.count; i++)
        packages_read(&all.items[i]);
    all.chosen = answered ? &all.items[0] : NULL;
    all.chosen_is_default = str_equal(all.wanted, on_path("python"));
    all.pip = pip && read_from_disk(pip, &python) ? find_same(&all, &python) : NULL;
    return all;
}

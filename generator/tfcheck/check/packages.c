/* Layer 5, continued: whether the installed TensorFlow is whole, and suits its neighbours. */
#include "tfcheck/check/shell.h"
#include "tfcheck/files.h"
#include "tfcheck/versions.h"

#include <string.h>

/* Many a package works outside TensorFlow's stated range, so that alone is a warning. It is known
 * to fail across its cliff, a milestone, and past a pin of the matrix that lies beyond that. */
static const struct neighbour {
    const char *name;
    const char *cliff;
    const char *across, *past_pin, *outside; /* the entry for each case */
} neighbours[] = {
    {"numpy", "numpy_new_abi", "numpy-abi-mismatch", "numpy-too-new", "dependency-conflict"},
    {"protobuf", "protobuf_new_format", "protobuf-mismatch", "protobuf-mismatch",
     "protobuf-mismatch"},
    {"keras", "keras_new_api", "keras-mismatch", "keras-mismatch", "keras-mismatch"},
};

static const char *range_in(struct strings requirements, const char *name) {
    struct strings ranges = {0};
    EACH (requirement, requirements) {
        const char *range = str_after(requirement, name);
        if (range && *range && strchr("<>=!~", *range))
            strings_add_new(&ranges, range);
    }
    return strings_join(ranges, ",");
}

/* Clause by clause: TensorFlow's ranges have more of them than the advisor takes at once. A clause
 * that it cannot read counts as met. */
static bool breaks(const char *version, const char *range, const char *relations) {
    struct strings clauses = str_split(range, ",");
    struct version_range parsed;
    EACH (clause, clauses)
        if (strchr(relations, clause[0]) && version_series(version, 1) &&
            version_range_parse(clause, strlen(clause), &parsed) && !version_is_in(version, clause))
            return true;
    return false;
}

/* Whether the version and all of the range lie on different sides of the cliff. */
static bool is_across(const char *version, const char *range, const char *cliff) {
    if (!version_is_below(version, cliff))
        return breaks(cliff, range, "<~");
    struct strings clauses = str_split(range, ",");
    EACH (clause, clauses)
        if (str_after(clause, ">=") && !version_is_below(str_after(clause, ">="), cliff))
            return true;
    return false;
}

static void check_neighbour(struct checkup *checkup, const struct neighbour *neighbour) {
    const struct python *python = checkup->python;
    const char *version = package_version(python, neighbour->name);
    const char *stated = range_in(python->tensorflow.requirements, neighbour->name);
    const char *pinned =
        checkup->official ? range_in(texts_at(checkup->recipe, "pins"), neighbour->name) : "";
    const char *range = str_format("%s%s%s", stated, *stated && *pinned ? "," : "", pinned);
    const char *cliff = text_at(fact("milestones"), neighbour->cliff);
    const struct word *words = WORDS({"name", neighbour->name}, {"version", version},
                                     {"range", range}, {"release", wanted_release(checkup)});
    struct finding *finding;
    if (!version && *stated && !python->tensorflow.from_conda)
        finding = find(checkup, "broken-install", SEVERITY_ERROR, "package_missing", words);
    else if (!breaks(version, range, "<>=!~"))
        return;
    else if (is_across(version, range, cliff))
        finding = find(checkup, neighbour->across, SEVERITY_ERROR, "package_fails", words);
    else if (!version_is_below(version, cliff) && breaks(version, pinned, "<"))
        finding = find(checkup, neighbour->past_pin, SEVERITY_ERROR, "package_fails", words);
    else
        finding = find(checkup, neighbour->outside, SEVERITY_WARNING, "package_outside", words);
    struct strings wanted = {0};
    strings_add(&wanted, str_format("%s%s", neighbour->name, range));
    finding->commands = pip_command(checkup, "pip-install", wanted);
}

static struct strings reinstall_commands(const struct checkup *checkup) {
    const struct tensorflow *tensorflow = &checkup->python->tensorflow;
    if (tensorflow->from_conda)
        return (struct strings){0};
    struct strings names = {0};
    EACH (package, tensorflow->packages)
        strings_add_new(&names, str_until(package, "="));
    struct strings commands = pip_command(checkup, "pip-uninstall", names);
    strings_extend(&commands, recipe_pip_command(checkup));
    return commands;
}

static bool is_whole(struct checkup *checkup) {
    const struct tensorflow *tensorflow = &checkup->python->tensorflow;
    const struct word *words =
        WORDS({"packages", say_list(tensorflow->packages)}, {"path", tensorflow->module});
    if (tensorflow->mixed || !tensorflow->module)
        find(checkup, "broken-install", SEVERITY_ERROR,
             tensorflow->mixed ? "tensorflow_mixed" : "tensorflow_files_gone", words)
            ->commands = reinstall_commands(checkup);
    else if (tensorflow->site && !str_equal(path_parent(tensorflow->module), tensorflow->site))
        find(checkup, "broken-install", SEVERITY_ERROR, "tensorflow_shadowed", words);
    else if (!tensorflow->site)
        find(checkup, "broken-install", SEVERITY_WARNING, "tensorflow_unrecorded", words);
    else
        return true;
    return false;
}

/* tfcheck imports nothing from the current folder, but the user's scripts there will. */
static void check_current_folder(struct checkup *checkup) {
    const char *here = os_absolute_path(".");
    const char *own = path_join(here, "tensorflow.py");
    if (!is_file(own))
        own = path_join(here, "tensorflow/__init__.py");
    if (is_file(own) && !path_same(here, checkup->python->tensorflow.site))
        find(checkup, "broken-install", SEVERITY_WARNING, "tensorflow_shadowed",
             WORDS({"path", own}));
}

/* Whoever installed tensorflow-cpu, or asked for a CPU recipe, knows. */
static void check_card_is_used(struct checkup *checkup) {
    const struct python *python = checkup->python;
    if (!has_nvidia_card(&checkup->machine) || !str_equal(checkup->device, "cpu") ||
        known_exists(checkup->goal))
        return;
    const char *last = text_at(fact("milestones"), "last_windows_gpu");
    const struct word *words = WORDS({"release", wanted_release(checkup)}, {"last", last},
                                     {"recipe", text_at(checkup->recipe, "id")});
    struct finding *finding;
    if (package_version(python, "tensorflow-cpu"))
        finding = find(checkup, "cpu-only-build", SEVERITY_WARNING, "cpu_build", words);
    else if (ON_WINDOWS && version_is_below(last, wanted_release(checkup)))
        finding =
            find(checkup, "windows-gpu-dropped", SEVERITY_ERROR, "windows_gpu_dropped", words);
    else
        finding = find(checkup, "cpu-only-build", SEVERITY_ERROR, "cpu_build", words);
    finding->commands = tfcheck_command(checkup, "plan");
}

void check_packages(struct checkup *checkup) {
    if (!is_whole(checkup))
        return;
    check_current_folder(checkup);
    for (size_t i = 0; i < COUNT(neighbours); i++)
        check_neighbour(checkup, &neighbours[i]);
    check_card_is_used(checkup);
}

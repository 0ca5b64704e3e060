/* Reads what is installed from the records that pip and conda leave beside the packages. */
#include "tfcheck/files.h"
#include "tfcheck/probe/python.h"
#include "tfcheck/versions.h"

#include <string.h>

/* Distributions that each bring their own `tensorflow` folder. */
static const char providers[] = "tensorflow tensorflow-cpu tensorflow-gpu tensorflow-intel "
                                "tensorflow-rocm tensorflow-directml intel-tensorflow "
                                "nvidia-tensorflow tf-nightly tf-nightly-cpu tf-nightly-gpu";

static const char *normal_name(const char *name) {
    return str_replace(str_lower(name), "_", "-");
}

/* Records are named NAME-VERSION.dist-info or NAME-VERSION[-pyX.Y].egg-info. */
static void read_records(struct python *python, const char *folder) {
    struct strings names = os_list(folder);
    EACH (name, names) {
        if (!str_ends(name, ".dist-info") && !str_ends(name, ".egg-info"))
            continue;
        struct strings parts = str_split(str_copy(name, (size_t)(strrchr(name, '.') - name)), "-");
        if (parts.count > 1)
            *PUSH(&python->packages) = (struct package){normal_name(parts.items[0]), parts.items[1],
                                                        path_join(folder, name)};
    }
}

const char *package_version(const struct python *python, const char *name) {
    for (size_t i = 0; i < python->packages.count; i++)
        if (str_equal(python->packages.items[i].name, name))
            return python->packages.items[i].version;
    return NULL;
}

/* Understands one comparison of python_version. Any other marker counts as not met. */
static bool marker_holds(const char *marker, const char *python_version) {
    const char *range = str_after(marker, "python_version");
    return range && version_is_in(version_series(python_version, 2), range);
}

static void read_requirements(struct python *python, const char *record) {
    struct strings lines = str_split(file_text(path_join(record, "METADATA")), "\r\n");
    EACH (line, lines) {
        const char *rest = str_after(line, "Requires-Dist:");
        if (!rest)
            continue;
        struct strings halves = str_split(strings_join(str_split(rest, " ()'\""), ""), ";");
        if (halves.count == 1 ||
            (halves.count == 2 && marker_holds(halves.items[1], python->version)))
            strings_add_new(&python->tensorflow.requirements, normal_name(halves.items[0]));
    }
}

/* The file has been a list of assignments, a dict and a list of pairs. */
const char *build_value(const struct tensorflow *tensorflow, const char *key) {
    const char *at = tensorflow->build_info ? strstr(tensorflow->build_info, key) : NULL;
    if (!at)
        return NULL;
    at += strcspn(at, ",:=");
    at += strspn(at, ",:= ");
    return *at == '\'' || *at == '"' ? str_until(at + 1, "'\"") : str_until(at, ",)}\r\n");
}

static const char *find_module(const struct python *python) {
    EACH (folder, python->search) {
        if (is_file(path_join(folder, "tensorflow/__init__.py")))
            return path_join(folder, "tensorflow");
        if (is_file(path_join(folder, "tensorflow.py")))
            return path_join(folder, "tensorflow.py");
    }
    return NULL;
}

/* Only the first folder with a TensorFlow record counts: it hides those after it. */
static void read_providers(struct python *python) {
    struct tensorflow *tensorflow = &python->tensorflow;
    struct strings names = str_split(providers, " ");
    for (size_t i = 0; i < python->packages.count; i++) {
        const struct package *package = &python->packages.items[i];
        if (!strings_have(names, package->name) ||
            (tensorflow->site && !str_equal(tensorflow->site, path_parent(package->record))))
            continue;
        tensorflow->site = path_parent(package->record);
        tensorflow->mixed |=
            tensorflow->version &&
            !version_is_in(package->version, version_series(tensorflow->version, 2));
        tensorflow->version = package->version;
        strings_add(&tensorflow->packages, str_format("%s==%s", package->name, package->version));
        read_requirements(python, package->record);
    }
}

void packages_read(struct python *python) {
    struct tensorflow *tensorflow = &python->tensorflow;
    EACH (folder, python->search)
        read_records(python, folder);
    read_providers(python);
    tensorflow->module = find_module(python);
    const char *split = path_join(tensorflow->site, "tensorflow_core"); /* 1.15 to 2.1 */
    tensorflow->core = is_file(path_join(split, "__init__.py")) ? split : tensorflow->module;
    tensorflow->build_info =
        file_text(path_join(tensorflow->core, "python/platform/build_info.py"));
    tensorflow->cuda_build = tensorflow->build_info
                                 ? str_equal(build_value(tensorflow, "is_cuda_build"), "True")
                                 : package_version(python, "tensorflow-gpu") != NULL;
    tensorflow->from_conda =
        tensorflow->version && path_glob(python->prefix, "conda-meta/tensorflow-base-*").count > 0;
}

bool has_tensorflow(const struct python *python) {
    return python && (python->tensorflow.module || python->tensorflow.version);
}

/* Where people's Pythons live. */
#include "tfcheck/files.h"
#include "tfcheck/probe/python.h"

const char *python_in(const char *folder) {
    static const char *const on_windows[] = {"python.exe", "Scripts/python.exe"};
    static const char *const on_linux[] = {"bin/python", "bin/python3"};
    for (size_t i = 0; i < COUNT(on_linux); i++) {
        const char *path = path_join(folder, ON_WINDOWS ? on_windows[i] : on_linux[i]);
        if (is_file(path))
            return path;
    }
    return NULL;
}

static void add_environments(struct strings *paths, const char *folder, const char *pattern) {
    struct strings folders = path_glob(folder, pattern);
    EACH (environment, folders)
        strings_add_new(paths, python_in(environment));
}

static void add_from_path(struct strings *paths) {
    struct strings folders = path_list(os_variable("PATH"));
    EACH (folder, folders) {
        const char *usual = path_join(folder, ON_WINDOWS ? "python.exe" : "python3");
        if (!is_file(usual)) /* listing every folder is slow where WSL2 adds those of Windows */
            continue;
        strings_add_new(paths, usual);
        struct strings numbered = ON_WINDOWS ? (struct strings){0} : path_glob(folder, "python*");
        EACH (path, numbered)
            if (!str_has(path_name(path), "-"))
                strings_add_new(paths, path);
    }
}

static void add_conda(struct strings *paths, const char *home) {
    struct strings listed =
        str_split(file_text(path_join(home, ".conda/environments.txt")), "\r\n");
    EACH (environment, listed)
        strings_add_new(paths, python_in(environment));
    add_environments(paths, home, ".conda/envs/*");

    const char *parents[] = {home, ON_WINDOWS ? "C:\\" : "/opt", os_variable("ProgramData"),
                             os_variable("LOCALAPPDATA")};
    struct strings names =
        str_split("miniforge3 miniconda3 anaconda3 mambaforge micromamba conda", " ");
    for (size_t i = 0; i < COUNT(parents); i++) {
        EACH (name, names) {
            strings_add_new(paths, python_in(path_join(parents[i], name)));
            add_environments(paths, path_join(parents[i], name), "envs/*");
        }
    }
}

const char *usual_kit_folder(const struct system *system) {
    const char *top = ON_WINDOWS ? os_variable("SystemDrive") : system->home;
    if (ON_WINDOWS)
        return str_format("%s\\tfkit", top && *top ? top : "C:");
    return path_join(top && *top ? top : ".", "tfkit");
}

/* conda's list has a kit's environment only for the account that installed it. The installer puts
 * a copy of this program in guide/tfcheck/. */
static void add_kits(struct strings *paths, const struct system *system) {
    const char *folders[] = {usual_kit_folder(system),
                             path_parent(path_parent(path_parent(os_own_path())))};
    for (size_t i = 0; i < COUNT(folders); i++)
        if (is_file(path_join(folders[i], KIT_MARK)))
            add_environments(paths, folders[i], "envs/*");
}

static void add_venvs_under(struct strings *paths, const char *folder) {
    struct strings settings = path_glob(folder, "*/pyvenv.cfg");
    EACH (file, settings)
        strings_add_new(paths, python_in(path_parent(file)));
}

struct strings python_candidates(const struct system *system) {
    struct strings paths = {0};
    strings_add_new(&paths, python_in(os_variable("VIRTUAL_ENV")));
    strings_add_new(&paths, python_in(os_variable("CONDA_PREFIX")));
    add_venvs_under(&paths, os_absolute_path("."));
    add_from_path(&paths);
    strings_extend(&paths, os_registered_pythons());
    add_conda(&paths, system->home);
    add_kits(&paths, system);
    add_environments(&paths, ON_WINDOWS ? "C:\\" : system->home, "venvs/*");
    add_environments(&paths, system->home, ".virtualenvs/*");
    add_environments(&paths, system->home,
                     ON_WINDOWS ? ".pyenv/pyenv-win/versions/*" : ".pyenv/versions/*");
    add_venvs_under(&paths, system->home);
    add_environments(&paths, os_variable("LOCALAPPDATA"), "Programs/Python/*");
    add_environments(&paths, os_variable("LOCALAPPDATA"),
                     "Microsoft/WindowsApps/PythonSoftwareFoundation.Python.*");
    return paths;
}

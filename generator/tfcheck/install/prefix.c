/* The private folder. A mark says that it is ours, and only the names listed here are ever removed.
 */
#include "tfcheck/files.h"
#include "tfcheck/install/install.h"
#include "tfcheck/probe/python.h"

#include <string.h>

/* TensorFlow's deepest files come close to Windows' 260 characters; a #! line holds 127. */
enum { LONGEST_PREFIX = ON_WINDOWS ? 32 : 90 };

static const char *const own_names[] = {"envs",         "guide",       "setup",
                                        "install.log",  "report.json", "activate.sh",
                                        "activate.cmd", "terminal.cmd"};

static bool is_plain(const char *path) {
    for (const char *at = path; *at; at++)
        if (!ascii_is_letter((unsigned char)*at) && !ascii_is_digit((unsigned char)*at) &&
            !strchr(ON_WINDOWS ? "._-\\:" : "._-/@+", *at))
            return false;
    return strlen(path) <= LONGEST_PREFIX && !str_after(path, "\\\\");
}

bool prefix_check(struct install *install) {
    struct system system = os_system();
    char *prefix = str_format(
        "%s", os_absolute_path(install->prefix ? install->prefix : usual_kit_folder(&system)));
    while (!*path_name(prefix) && !str_equal(path_parent(prefix), prefix))
        prefix[strlen(prefix) - 1] = '\0';
    install->prefix = prefix;
    const struct word *words = WORDS({"path", prefix}, {"limit", str_format("%d", LONGEST_PREFIX)},
                                     {"example", ON_WINDOWS ? "D:\\tfkit" : "/data/tfkit"});
    if (!is_plain(prefix))
        return complain("prefix_unfit", words);
    if (is_file(prefix) || (os_list(prefix).count && !is_file(path_join(prefix, KIT_MARK))))
        return complain("prefix_taken", words);
    return true;
}

bool prefix_take(const struct install *install) {
    const char *mark = path_join(install->prefix, KIT_MARK);
    if (!is_file(mark) &&
        !write_text(mark, "This folder was made by the installer of a TensorFlow kit.\n"))
        return false;
    return os_lock(mark) || complain("prefix_busy", WORDS({"path", install->prefix}));
}

/* An example that was edited, and any file beside it, is somebody's work. */
static void remove_untouched_examples(const struct install *install) {
    for (size_t i = 0; i < install->media.sums.count; i++) {
        const struct sum *sum = &install->media.sums.items[i];
        const char *copy = path_join(install->prefix, sum->path);
        if (str_after(sum->path, "examples/") && file_has_hash(copy, sum->digits))
            os_remove(copy);
    }
    os_remove(path_join(install->prefix, "examples"));
}

bool prefix_uninstall(const struct install *install) {
    if (!prefix_take(install))
        return false;
    /* First, so that what a failed removal leaves does not pass for an installation. */
    struct strings stamps = path_glob(install->prefix, "envs/*/" INSTALLED_STAMP);
    EACH (stamp, stamps)
        os_remove(stamp);
    for (size_t i = 0; i < COUNT(own_names); i++)
        if (!remove_tree(path_join(install->prefix, own_names[i])))
            return false;
    remove_untouched_examples(install);
    os_unlock();
    bool emptied = os_list(install->prefix).count == 1;
    if (emptied && os_remove(path_join(install->prefix, KIT_MARK)))
        os_remove(install->prefix);
    tell(emptied ? "uninstalled" : "uninstalled_kept", WORDS({"path", install->prefix}));
    return true;
}

#include "tfcheck/probe/child.h"

#include "tfcheck/files.h"

#include <string.h>

void children_prepare(void) {
    static const char *const names[] = {"PATH", "LD_LIBRARY_PATH", "PYTHONPATH"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (os_variable(names[i]))
            os_set_variable(names[i],
                            strings_join(path_list(os_variable(names[i])), PATH_LIST_SEPARATOR));
    os_set_variable("PYTHONSAFEPATH", "1"); /* Python 3.13 imports a module before it runs -c */
    os_set_variable("PYTHONDONTWRITEBYTECODE", "1");
    os_set_variable("PYTHONIOENCODING", "utf-8:surrogateescape");
}

struct outcome child_probe(const char *name, const char *argument, int seconds) {
    struct job job = {.command = os_own_command(), .seconds = seconds, .output_extends = true};
    strings_add(&job.command, "probe");
    strings_add(&job.command, name);
    if (argument)
        strings_add(&job.command, argument);
    return os_run(job);
}

void answer(const char *key, const char *value) {
    os_print(stdout, str_format("\n@%s=%s\n", key, value));
}

void answer_number(const char *key, long long value) {
    answer(key, str_format("%lld", value));
}

struct strings answers_to(const char *output, const char *key) {
    struct strings values = {0};
    const char *start = str_format("\n@%s=", key);
    for (const char *at = output; (at = strstr(at, start));) {
        at += strlen(start);
        strings_add(&values, str_until(at, "\r\n"));
    }
    return values;
}

const char *answer_to(const char *output, const char *key) {
    struct strings values = answers_to(output, key);
    return values.count ? values.items[values.count - 1] : NULL;
}

const char *child_log(const char *output) {
    struct strings lines = str_split(output, "\r\n");
    struct strings kept = {0};
    EACH (line, lines)
        if (line[0] != '@')
            strings_add(&kept, line);
    return strings_join(kept, "\n");
}

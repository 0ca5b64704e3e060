#include "tfcheck/versions.h"

#include "tfcheck/str.h"

#include <string.h>

static bool parse(const char *text, struct version *out) {
    return text && version_parse(text, strlen(text), out);
}

bool version_is_below(const char *version, const char *bound) {
    struct version a;
    struct version b;
    return parse(version, &a) && parse(bound, &b) && version_compare(&a, &b) < 0;
}

const char *version_series(const char *version, int parts) {
    struct version parsed;
    if (!parse(version, &parsed))
        return NULL;
    return parts == 1 ? str_format("%u", parsed.part[0])
                      : str_format("%u.%u", parsed.part[0], parsed.part[1]);
}

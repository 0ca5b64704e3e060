#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#include "advisor/version.h"

static void ranges_hold_what_pip_says(void **state) {
    static const struct {
        const char *why, *range, *version;
        bool want;
    } cases[] = {
        {"a minor is a number, not a fraction", ">=2.9", "2.10", true},
        {"an upper bound is left out", ">=2.5,<2.11", "2.11.0", false},
        {"spaces are allowed", " >= 2.5 , < 2.11 ", "2.10.1", true},
        {"missing parts are zero", "==2.5", "2.5.0", true},
        {"a patch is past its release", "<=2.10", "2.10.1", false},
        {"a bare version is a series", "2.5", "2.5.3", true},
        {"a series is no prefix of the text", "2.1.*", "2.10", false},
        {"a series can be left out", "!=3.0.*", "3.0.2", false},
        {"a compatible release stays in its series", "~=1.19.2", "1.20", false},
        {"a compatible release may be later", "~=1.19.2", "1.19.5", true},
        {"leading zeros mean nothing", ">450.80.02", "450.80.3", true},
        {"a tail is ignored", "==2.15.0", "2.15.0.post1", true},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct version_range range;
        struct version version;
        assert_true(version_range_parse(cases[i].range, strlen(cases[i].range), &range));
        assert_true(version_parse(cases[i].version, strlen(cases[i].version), &version));
        if (version_range_contains(&range, &version) != cases[i].want)
            fail_msg("%s", cases[i].why);
    }
}

static void malformed_text_is_refused(void **state) {
    static const char *const versions[] = {"",     "2.",    ".5",        "2..5",       "2.x",
                                           "2.5 ", "2.5rc", "1.2.3.4.5", "12345678901"};
    static const char *const ranges[] = {"",      ">=",  ">=2.5,", ",<3",          "=>2.5",
                                         ">=2.*", "~=2", "=2.5",   "1,1,1,1,1,1,1"};
    struct version version;
    struct version_range range;
    (void)state;
    for (size_t i = 0; i < COUNT(versions); i++)
        if (version_parse(versions[i], strlen(versions[i]), &version))
            fail_msg("took version \"%s\"", versions[i]);
    for (size_t i = 0; i < COUNT(ranges); i++)
        if (version_range_parse(ranges[i], strlen(ranges[i]), &range))
            fail_msg("took range \"%s\"", ranges[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_hold_what_pip_says),
        cmocka_unit_test(malformed_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

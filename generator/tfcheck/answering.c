#include "tfcheck/answering.h"

#include "tfcheck/commands.h"

bool asks_for_help(const char *argument) {
    return span_is_one_of(span_of(argument), "--help -h /?");
}

void print_message(FILE *stream, const char *key, const struct placeholder *values) {
    struct writer out = scratch_writer();
    message_write(&out, guide(), key, values);
    writer_text(&out, "\n");
    os_print(stream, out.data);
}

int refuse_argument(const char *key, const char *argument, const char *usage) {
    print_message(stderr, key, (const struct placeholder[]){{"value", span_of(argument)}, {0}});
    print_message(stderr, usage, NULL);
    return STATUS_USAGE;
}

static const char *line_of(const char *key, const struct word *words) {
    const char *pattern = words_at(fact("strings"), str_format("installer.%s", key));
    return str_format("%s\n", fill(pattern ? pattern : key, words));
}

void tell(const char *key, const struct word *words) {
    os_print(stdout, line_of(key, words));
}

bool complain(const char *key, const struct word *words) {
    os_print(stderr, line_of(key, words));
    return false;
}

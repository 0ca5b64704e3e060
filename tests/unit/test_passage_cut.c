/* Seeded property test: Markdown renders in passages as it does whole. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "tfguide/base/buffer.h"
#include "tfguide/render/markdown.h"
#include "tfguide/render/passage_cut.h"

enum { ROUNDS = 20000, MOST_LINES = 10 };

static struct arena arena;
static struct diagnostics diagnostics;

static const char *random_markdown(unsigned *seed) {
    static const char *const lines[] = {
        "text",    "**bold**", "# head",  "===",      "---",     "- item",
        "* item",  "+ item",   "1. a",    "2) b",     "> quote", "> ```",
        "- ```",   "```",      "````",    "```sh",    "```a`",   "   ```",
        "    ```", "``` ",     "~~~",     "    code", "\tcode",  "  more",
        "<pre>",   "</pre>",   "<!--",    "-->",      "<div>",   "| a | b |",
        "|-|-|",   "[x]",      "[x]: /y", " ",        "a\r```",  "\xEF\xBB\xBF# head"};
    struct buffer text = {0};
    for (int count = 1 + rand_r(seed) % MOST_LINES; count; count--) {
        buffer_add_text(&text, lines[rand_r(seed) % COUNT(lines)]);
        buffer_add_text(&text, rand_r(seed) % 2 ? "\n" : "\n\n");
    }
    return buffer_finish(&text, &arena);
}

static const char *html_of(const char *text, size_t len) {
    return markdown_to_html(
        markdown_parse(&diagnostics, (struct place){"test", 1, 1}, arena_copy(&arena, text, len)));
}

static void passages_render_as_the_whole(void **state) {
    (void)state;
    unsigned seed = 1;
    size_t cuts = 0;
    for (int round = 0; round < ROUNDS; round++) {
        arena_reset(&arena);
        markdown_use_arena(&arena);
        const char *text = random_markdown(&seed);
        size_t len = passage_opening(text, 1);
        const char *html = html_of(text, len);
        for (const char *rest = text + len; *rest; rest += len, cuts++) {
            len = passage_next(rest);
            html = ARENA_JOIN(&arena, html, html_of(rest, len));
        }
        if (strcmp(html, html_of(text, strlen(text))) != 0)
            fail_msg("differs in passages:\n%s", text);
    }
    assert_true(cuts > ROUNDS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(passages_render_as_the_whole)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}

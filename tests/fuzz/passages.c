/* Fuzzes what a recipe's template may yield: its passages must give the HTML of the whole. */
#include <stdint.h>
#include <stdlib.h>
#include <unistr.h>

#include "tfguide/render/html.h"
#include "tfguide/render/passage_cut.h"
#include "tfguide/render/passages.h"

static const char *render(struct renderer *renderer, const char *markdown, size_t opening) {
    static struct passages passages;
    struct document document = {.rest = markdown + opening};
    struct buffer html = {0};
    document_continue(renderer, &document, arena_copy(renderer->arena, markdown, opening));
    buffer_add_text(&html, html_content(renderer, &document));
    passages_render(&passages, renderer, &document, &html);
    return buffer_finish(&html, renderer->arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct diagnostics diagnostics;
    static struct site site = {.diagnostics = &diagnostics};
    static struct renderer *renderer;
    if (!renderer && site_load(&site, "content"))
        renderer = renderer_new(&site, (struct render_options){0});
    /* U+FDD0 is the program's own mark, and leaves only the passages that needed marks. */
    if (!renderer || u8_check(data, size) || memmem(data, size, "\xEF\xB7\x90", 3))
        return 0;
    renderer_begin(renderer, site_page(&site, "install/tf2.5-windows-gpu", CHINESE));
    const char *markdown = arena_copy(renderer->arena, (const char *)data, size);
    const char *whole = render(renderer, markdown, strlen(markdown));
    bool is_sound = !diagnostics.errors;
    if (strcmp(whole, render(renderer, markdown, passage_opening(markdown, 1))) != 0 && is_sound)
        abort();
    diagnostics_free(&diagnostics);
    return 0;
}

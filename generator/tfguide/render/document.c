#include "tfguide/render/document.h"

#include "tfguide/render/passage_cut.h"
#include "tfguide/render/resolve.h"
#include "tfguide/render/template.h"

/* Of Markdown: enough, with its markup, to fill a search summary. */
enum { OPENING_BYTES = 700 };

void document_add_heading(struct arena *arena, struct document *document, struct heading *heading) {
    document->headings =
        arena_grow(arena, document->headings, document->heading_count, sizeof(struct heading *));
    document->headings[document->heading_count++] = heading;
}

void document_add_link(struct arena *arena, struct document *document, struct link *link) {
    document->links =
        arena_grow(arena, document->links, document->link_count, sizeof(struct link *));
    document->links[document->link_count++] = link;
}

static const char *yield_of(struct renderer *renderer, const char *template) {
    struct buffer *text = &renderer->yield;
    text->len = 0;
    return template && template_run(renderer, template, NULL, NULL, text) ? buffer_text(text) : "";
}

static struct document *load(struct renderer *renderer, bool is_opening) {
    const struct page *page = renderer->page;
    struct document *document = arena_alloc(renderer->arena, sizeof *document);
    document->root = markdown_new(CMARK_NODE_DOCUMENT);
    resolve_yield(renderer, document, page->before, yield_of(renderer, page->before));
    resolve_body(renderer, document);
    const char *after = yield_of(renderer, page->after);
    if (is_opening) {
        size_t len = passage_opening(after, OPENING_BYTES);
        document->rest = after + len;
        after = arena_copy(renderer->arena, after, len);
    }
    resolve_yield(renderer, document, page->after, after);
    return document;
}

struct document *document_load(struct renderer *renderer) {
    return load(renderer, false);
}

struct document *document_load_opening(struct renderer *renderer) {
    return load(renderer, renderer->page->summary_only);
}

void document_continue(struct renderer *renderer, struct document *document, const char *markdown) {
    document->root = markdown_new(CMARK_NODE_DOCUMENT);
    resolve_yield(renderer, document, renderer->page->after, markdown);
}

#include "tfguide/render/passages.h"

#include "tfguide/base/deadline.h"
#include "tfguide/render/html.h"
#include "tfguide/render/passage_cut.h"

/* The first bounds memory. Past the second, a page is unusual enough for the parser's limits. */
enum { MOST_KEPT_BYTES = 8 << 20, MOST_COPIED_BYTES = 1 << 20 };

struct passage {
    const char *html;
    size_t len, heading_count, link_count;
    struct heading *headings;
    struct link *links;
};

static const struct passage *keep(struct passages *passages, const struct document *own,
                                  const char *html) {
    struct arena *arena = &passages->arena;
    struct passage *kept = arena_alloc(arena, sizeof *kept);
    *kept = (struct passage){arena_text(arena, html),
                             strlen(html),
                             own->heading_count,
                             own->link_count,
                             arena_alloc(arena, own->heading_count * sizeof *kept->headings),
                             arena_alloc(arena, own->link_count * sizeof *kept->links)};
    for (size_t i = 0; i < own->heading_count; i++)
        kept->headings[i] =
            (struct heading){own->headings[i]->level, arena_text(arena, own->headings[i]->id),
                             arena_text(arena, own->headings[i]->text)};
    for (size_t i = 0; i < own->link_count; i++)
        kept->links[i] = link_keep(arena, own->links[i]);
    passages->bytes += kept->len;
    return kept;
}

static const struct passage *find(struct passages *passages, struct renderer *renderer,
                                  const char *markdown, size_t len) {
    const struct passage *passage = table_get_part(&passages->by_markdown, markdown, len);
    if (passage)
        return passage;
    struct document own = {0};
    markdown = arena_copy(&passages->arena, markdown, len);
    document_continue(renderer, &own, markdown);
    passage = keep(passages, &own, html_content(renderer, &own));
    table_set(&passages->arena, &passages->by_markdown, markdown, passage);
    passages->bytes += len;
    return passage;
}

static bool repeats_an_anchor(const struct document *document, const struct passage *passage) {
    for (size_t i = 0; i < passage->heading_count; i++)
        if (table_get(&document->anchors, passage->headings[i].id))
            return true;
    return false;
}

static void join(struct renderer *renderer, struct document *document,
                 const struct passage *passage) {
    for (size_t i = 0; i < passage->heading_count; i++) {
        heading_claim(renderer->arena, &document->anchors, &passage->headings[i]);
        document_add_heading(renderer->arena, document, &passage->headings[i]);
    }
    for (struct link *link = passage->links; link < passage->links + passage->link_count; link++) {
        if (link->is_within_page)
            link->page = renderer->page;
        document_add_link(renderer->arena, document, link);
    }
}

void passages_render(struct passages *passages, struct renderer *renderer,
                     struct document *document, struct buffer *html) {
    const char *rest = document->rest;
    if (!rest || !*rest)
        return;
    if (passages->section != renderer->page->parent || passages->bytes > MOST_KEPT_BYTES) {
        passages_free(passages);
        passages->section = renderer->page->parent;
    }
    struct deadline deadline = {node_text(renderer->site->templates, renderer->page->after)};
    deadline_start(&deadline);
    for (size_t len; *rest && html->len < MOST_COPIED_BYTES && !deadline_passed(); rest += len) {
        len = passage_next(rest);
        const struct passage *passage = find(passages, renderer, rest, len);
        if (repeats_an_anchor(document, passage))
            break;
        join(renderer, document, passage);
        buffer_add(html, passage->html, passage->len);
    }
    if (*rest) {
        document_continue(renderer, document, rest);
        buffer_add_text(html, html_content(renderer, document));
    }
    deadline_end(&deadline);
}

void passages_free(struct passages *passages) {
    arena_free(&passages->arena);
    *passages = (struct passages){0};
}

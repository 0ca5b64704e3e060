#include "tfguide/render/anchors.h"

/* Finding the place of each takes a pass over the page. */
enum { MOST_REPORTED_IN_PAGE = 100 };

struct page_anchors anchors_keep(struct arena *arena, const struct document *document) {
    struct page_anchors kept = {node_new_map(arena)};
    for (size_t i = 0; i < document->heading_count; i++)
        node_set(arena, kept.ids, arena_text(arena, document->headings[i]->id), kept.ids);
    for (size_t i = 0; i < document->link_count; i++) {
        const struct link *link = document->links[i];
        if (!link->page || !link->anchor)
            continue;
        kept.links = arena_grow(arena, kept.links, kept.link_count, sizeof *kept.links);
        kept.links[kept.link_count++] = link_keep(arena, link);
    }
    return kept;
}

void anchors_check(const struct site *site, const struct page_anchors *all) {
    for (size_t number = 0; number < site->page_count; number++) {
        for (size_t i = 0, reported = 0;
             i < all[number].link_count && reported < MOST_REPORTED_IN_PAGE; i++) {
            const struct link *link = &all[number].links[i];
            const struct node *ids = all[link->page->number].ids;
            if (!ids || node_get(ids, link->anchor))
                continue;
            struct diagnostic *error = report_error(site->diagnostics, link_place(link),
                                                    "broken link \"%s\": %s has no anchor \"%s\"",
                                                    link->written, link->page->url, link->anchor);
            reported++;
            report_nearest(error, ids, link->anchor);
            report_hint(error, "A heading takes a fixed anchor as {#id}.");
        }
    }
}

/* Checks the #fragment of links, which has to wait until every page is rendered. */
#ifndef TFGUIDE_RENDER_ANCHORS_H
#define TFGUIDE_RENDER_ANCHORS_H

#include "tfguide/render/document.h"

/* What one page offers and asks for. */
struct page_anchors {
    char *joined_ids;
    struct node *ids; /* made from them by the check */
    struct link *links;
    size_t link_count;
};

/* Copies what the check needs out of the document, into the arena. */
struct page_anchors anchors_keep(struct arena *arena, const struct document *document);
/* `all` has an item for each page of the site, in its order. */
void anchors_check(struct arena *arena, const struct site *site, struct page_anchors *all);

#endif

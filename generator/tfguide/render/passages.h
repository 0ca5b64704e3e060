/* Recipe pages are mostly made of the same passages. Each is rendered once, and then copied. */
#ifndef TFGUIDE_RENDER_PASSAGES_H
#define TFGUIDE_RENDER_PASSAGES_H

#include "tfguide/render/document.h"

/* What one thread has rendered. Zero-initialise before use. */
struct passages {
    struct arena arena;
    struct table by_markdown;
    const struct page *section; /* links count from it, so passages hold for its pages alone */
    size_t bytes;
};

/* Appends the HTML of document->rest, and adds its headings and links to the document. They are
 * valid until the next call. */
void passages_render(struct passages *passages, struct renderer *renderer,
                     struct document *document, struct buffer *html);
void passages_free(struct passages *passages);

#endif

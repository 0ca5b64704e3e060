/* A page's whole Markdown as one tree: templates run, facts expanded, links resolved. */
#ifndef TFGUIDE_RENDER_DOCUMENT_H
#define TFGUIDE_RENDER_DOCUMENT_H

#include "tfguide/render/heading.h"
#include "tfguide/render/link.h"

/* It lives in the renderer's arena. The tree has no raw HTML, apart from the custom blocks that
 * HTML directives yield. User data: a heading has its struct heading, a link or image its struct
 * link, and a quote that is a callout its kind, such as "note". */
struct document {
    cmark_node *root;
    struct heading **headings;
    struct link **links;
    size_t heading_count, link_count;
    struct table anchors;
    const char *rest; /* the Markdown that document_load_opening left; else NULL */
};

/* Loads the page that renderer_begin was given. Faults are reported, and their parts left out. */
struct document *document_load(struct renderer *renderer);
/* The same, but of a page whose search data is a summary, only enough for that. */
struct document *document_load_opening(struct renderer *renderer);
/* Puts more of what the page's `after` template yielded in a new tree, which replaces the root. */
void document_continue(struct renderer *renderer, struct document *document, const char *markdown);

void document_add_heading(struct arena *arena, struct document *document, struct heading *heading);
void document_add_link(struct arena *arena, struct document *document, struct link *link);

#endif

/* Parses Markdown onto the end of a document, with its facts, directives, links, headings and
 * callouts resolved. Faults are reported, and their parts left out. */
#ifndef TFGUIDE_RENDER_RESOLVE_H
#define TFGUIDE_RENDER_RESOLVE_H

#include "tfguide/render/document.h"

/* The text of the renderer's page. */
void resolve_body(struct renderer *renderer, struct document *document);
/* What a template yielded. That may quote data, so its braces stay text. */
void resolve_yield(struct renderer *renderer, struct document *document, const char *template,
                   const char *markdown);

#endif

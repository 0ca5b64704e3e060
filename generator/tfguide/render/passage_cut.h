/* Finds where Markdown can be cut into passages that render alone as they do in the whole. */
#ifndef TFGUIDE_RENDER_PASSAGE_CUT_H
#define TFGUIDE_RENDER_PASSAGE_CUT_H

#include <stddef.h>

/* The length of the fewest whole passages that reach `least` bytes. A text that cannot be cut at
 * all is one passage. */
size_t passage_opening(const char *text, size_t least);
/* The length of the next passage in what follows an opening. */
size_t passage_next(const char *rest);

#endif

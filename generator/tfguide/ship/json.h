/* JSON to a node tree and back. */
#ifndef TFGUIDE_SHIP_JSON_H
#define TFGUIDE_SHIP_JSON_H

#include "tfguide/base/buffer.h"
#include "tfguide/base/node.h"

/* Numbers become text, and nulls are left out. NULL when the text is no JSON. */
struct node *json_to_node(struct arena *arena, const char *text, size_t len);
/* Appends indented JSON and a line feed. Texts become strings, and flags true or false. */
void json_from_node(const struct node *node, struct buffer *out);
/* The same on one line. */
void json_line_from_node(const struct node *node, struct buffer *out);

#endif

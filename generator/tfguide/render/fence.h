/* Reads what follows the opening fence of a code block: "bash shells=bash,zsh step=install". */
#ifndef TFGUIDE_RENDER_FENCE_H
#define TFGUIDE_RENDER_FENCE_H

#include "tfguide/render/markdown.h"
#include "tfguide/render/renderer.h"

struct fence {
    const char *language;    /* in lower case; may be "" */
    struct node *attributes; /* the key=value words; NULL when there are none */
    const char *label;       /* the shells that it is for, as readers know them; may be "" */
};

/* The texts live in the renderer's arena. */
struct fence fence_read(struct renderer *renderer, cmark_node *code_block);
/* Whether its language is that of a shell. */
bool fence_holds_commands(cmark_node *code_block);

#endif

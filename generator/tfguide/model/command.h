/* Fills in the commands of the matrix. Thread-safe; results belong to the caller's arena. */
#ifndef TFGUIDE_MODEL_COMMAND_H
#define TFGUIDE_MODEL_COMMAND_H

#include "tfguide/base/node.h"

struct command_request {
    struct arena *arena;
    const struct node *facts;
    const struct node *recipe;    /* may be NULL */
    const struct node *arguments; /* may be NULL; texts or lists of words, ahead of the recipe's */
    const struct node *shells;    /* the list of shells to write for */
    const char *lang;
};

/* Appends the named commands to `blocks`, as maps {id, shells, language, mirror, lines}. Shells
 * whose lines are the same share a block, and so do commands in a row that take no mirror. A value
 * that is missing or unsafe is left out, and the block gets a `fault` that says so. */
void command_write_blocks(const struct command_request *request, const struct node *names,
                          struct node *blocks);

/* Whether quotes can keep the text one literal word in cmd, PowerShell, bash and zsh alike. */
bool command_accepts_word(const char *word);
extern const char command_word_hint[];

/* Without what editors and web pages add unseen, and a shell takes for text: blanks at the ends of
 * lines go, and no-break spaces become plain ones. */
const char *command_tidy(struct arena *arena, const char *lines);

/* The mirror of this kind that pages in the language use. */
const struct node *command_default_mirror(const struct node *facts, const char *kind,
                                          const char *lang);

#endif

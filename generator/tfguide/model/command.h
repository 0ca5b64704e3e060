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

/* Lines for one or more shells. Blocks form a list. */
struct command_block {
    const char *language; /* its first shell */
    const char *shells;   /* "cmd,powershell" */
    const char *mirror;   /* the kind whose option ends each line; may be NULL */
    const char *lines;    /* each ends with a line break */
    const char *fault;    /* about a value that is missing or unsafe, and was left out; or NULL */
    struct command_block *next;
};

/* The named commands; NULL when they have no lines for these shells. Shells whose lines are the
 * same share a block, and so do commands in a row that take no mirror. */
const struct command_block *command_blocks(const struct command_request *request,
                                           const struct node *names);
bool command_block_is_for(const struct command_block *block, const char *shell);
/* Its lines as a list of texts. */
struct node *command_block_lines(struct arena *arena, const struct command_block *block);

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

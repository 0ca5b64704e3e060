/* How the subcommands ask for help and print the knowledge file's messages. */
#ifndef TFCHECK_ANSWERING_H
#define TFCHECK_ANSWERING_H

#include "tfcheck/guide.h"
#include "tfcheck/os/os.h"

bool asks_for_help(const char *argument);

/* Prints one of the advisor's strings as a line. values may be NULL. */
void print_message(FILE *stream, const char *key, const struct placeholder *values);

/* Prints what is wrong with an argument and then the usage, and returns STATUS_USAGE. */
int refuse_argument(const char *key, const char *argument, const char *usage);

/* Prints the string installer.KEY as a line. `words` may be NULL. */
void tell(const char *key, const struct word *words);
/* The same to standard error. Returns false. */
bool complain(const char *key, const struct word *words);
/* Prints JSON with \u for all that is not ASCII. Windows PowerShell reads a program's output in the
 * console's code page, which would garble UTF-8 and swallow the quote after a Chinese word. */
void print_json(const char *json);

#endif

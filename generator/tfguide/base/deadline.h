/* Bounds the processor time that one thread spends on one piece of input. */
#ifndef TFGUIDE_BASE_DEADLINE_H
#define TFGUIDE_BASE_DEADLINE_H

#include <stdbool.h>

enum { DEADLINE_SECONDS = 1 };

/* Runs in a signal handler, on the thread that is late. It should make the work stop soon. */
typedef void deadline_action(void *context);

/* Starts the calling thread's clock. When the work has not ended soon after the deadline,
 * the program says that `file` took too long and exits. Deadlines nest; only the outermost counts,
 * but the innermost action is the one that runs. */
struct deadline {
    const char *file;
    deadline_action *action; /* may be NULL */
    void *context;
    struct deadline *outer;
};

void deadline_start(struct deadline *deadline);
bool deadline_passed(void);
void deadline_end(struct deadline *deadline);

#endif

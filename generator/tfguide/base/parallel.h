/* Runs numbered jobs on all cores. */
#ifndef TFGUIDE_BASE_PARALLEL_H
#define TFGUIDE_BASE_PARALLEL_H

#include "tfguide/base/arena.h"

enum { MOST_WORKERS = 32 };

/* `worker` is below MOST_WORKERS, and no two jobs run with the same one at once. */
typedef void parallel_job(void *context, size_t job, size_t worker);

/* Runs jobs 0 to count - 1, the first of them at once, and returns when all have ended. */
void parallel_for(size_t count, parallel_job *run, void *context);

/* The same for jobs that allocate: each gets its thread's arena, and `arena` adopts them all. */
typedef void filling_job(void *context, size_t job, struct arena *arena);
void parallel_fill(struct arena *arena, size_t count, filling_job *run, void *context);

#endif

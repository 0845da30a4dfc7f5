/* The thread pool. Callers split work into units by shape alone, and a unit's result never depends on which
 * thread runs it, so the thread count cannot change any bit. */
#ifndef DEVICE_CPU_THREADS_PARALLEL_H
#define DEVICE_CPU_THREADS_PARALLEL_H

#include "core/scope.h"

/* How many threads `count` units deserve. A `cost` of 1 is one float added in a vector loop. */
int parallel_width(int64_t count, int64_t cost);

/* Runs units [begin, end). It cannot fail or allocate. `worker` is below the width, and unique while it runs.
 */
typedef void (*parallel_body)(void *context, int64_t begin, int64_t end, int worker);

/* Returns when all units are done. Runs them all on this thread if the pool is busy or cannot start. */
void parallel_for(int width, int64_t count, parallel_body body, void *context);

/* Joins the workers. The next parallel_for starts them again. */
void pool_stop(void);

/* Divides the usual thread count among this many processes. One that was asked for stays. */
void share_cores(int processes);

/* CORTEN_NUM_THREADS: 0 if it is unset, -1 if it is invalid. */
int threads_in_environment(void);
bool expect_thread_count(const char *op, int64_t count);

#endif

/* Sharing work among threads. A planner cuts its work into units whose results do not depend on which thread
 * runs them. Where a sum is cut up, the shape alone decides where. So the thread count cannot change any bit.
 */
#ifndef DEVICE_CPU_THREADS_PARALLEL_H
#define DEVICE_CPU_THREADS_PARALLEL_H

#include "device/cpu/threads/chunks.h"

/* How many threads `count` units deserve. A `cost` of 1 is one float added in a vector loop. */
int parallel_width(int64_t count, int64_t cost);
/* The same if at most `threads` may be used, whatever the setting is now. */
int width_among(int threads, int64_t count, int64_t cost);

/* Runs all the units, on at most `width` threads, and returns when they are done. */
void parallel_for(int width, int64_t count, parallel_body body, void *context);

#endif

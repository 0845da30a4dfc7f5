/* Launches as values that last: copying, comparing and hashing them. */
#ifndef LAUNCH_KEPT_H
#define LAUNCH_KEPT_H

#include "launch/launch.h"

/* A copy, in one allocation, that owns all that the original borrows and holds a reference to each storage.
 * NULL with a failure. */
launch *keep_launch(const launch *original);
void free_launch(launch *kept);

/* Whether one preparation serves both: they differ at most in their operands' storage and offsets. */
bool launches_match(const launch *a, const launch *b);
/* Launches that match have one hash. */
uint64_t hash_launch(const launch *what);

#endif

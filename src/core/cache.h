/* Freed blocks, kept for the next request of their size. Fresh memory costs a page fault for each page, or a
 * call to a driver, and a training step asks for the same sizes every time. */
#ifndef CORE_CACHE_H
#define CORE_CACHE_H

#include "core/storage.h"

/* An idle block of just `bytes`, which is the start of a size class, or NULL. */
storage *cache_take(device *place, int64_t bytes);
/* Takes over a block that no tensor uses any more. Its record goes with it. */
void cache_give(storage *block);

/* Returns the CPU's idle blocks and keepsakes to the system, and gives whether there were any. */
bool release_idle_memory(void);

/* These serve a device with a heap too. */

/* Gives idle memory back to the device until at most `limit` bytes are left. */
void cache_shrink(device *place, int64_t limit);
/* The same, down to the limit that is in force. On the CPU, keepsakes count too. */
void cache_keep_to_limit(device *place);
int64_t cache_limit_of(const device *place);
/* All that counts against that limit. */
int64_t cached_bytes(const device *place);

#endif

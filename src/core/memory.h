/* Host memory. Every allocation in the library goes through here, so that ct_set_allocator sees it. */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include <corten/runtime.h>

enum { CACHE_LINE = 64 };

/* NULL, with a failure recorded, when memory runs out. A size has 64 bits even where size_t has 32, so that
 * one that is too large is refused and not cut. */
void *memory_new(uint64_t size);
void *memory_new_aligned(uint64_t size, size_t alignment);
/* NULL, with nothing recorded, so that the caller can make room and retry. */
void *memory_try_aligned(uint64_t size, size_t alignment);
void memory_free(void *block);

/* Makes room for one more item in an array that has only ever grown this way. `array` is the address of its
 * pointer, which starts as NULL. The first records a failure and the second does not. */
bool memory_grow(void *array, int64_t count, size_t item_size);
bool memory_try_grow(void *array, int64_t count, size_t item_size);

/* How many freed blocks of one size a thread may keep; see shelf.h. */
extern int most_spares;

/* Declares that every block has been returned, which permits a change of allocator. */
void memory_mark_unused(void);

#endif

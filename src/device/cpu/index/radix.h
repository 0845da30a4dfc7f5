/* A stable radix sort of 64-bit items by their upper half, the key. The lower half rides along. */
#ifndef DEVICE_CPU_INDEX_RADIX_H
#define DEVICE_CPU_INDEX_RADIX_H

#include <stdint.h>

static inline uint64_t sort_item(uint32_t key, int64_t position) {
    return (uint64_t)key << 32 | (uint32_t)position;
}
static inline uint32_t key_of_item(uint64_t item) { return (uint32_t)(item >> 32); }
static inline uint32_t position_of_item(uint64_t item) { return (uint32_t)item; }

/* Fewer than 2^32 items, sorted in place. `spare` has room for as many. Long arrays use up to `width`
 * threads. */
void radix_sort(uint64_t *items, uint64_t *spare, int64_t count, int width);

#endif

/* A stable radix sort of 64-bit items by their upper half, the key. The lower half rides along. */
#ifndef DEVICE_CPU_INDEX_RADIX_H
#define DEVICE_CPU_INDEX_RADIX_H

#include <stdint.h>

static inline uint64_t sort_item(uint32_t key, int64_t position) {
    return (uint64_t)key << 32 | (uint32_t)position;
}
static inline uint32_t key_of_item(uint64_t item) { return (uint32_t)(item >> 32); }
static inline uint32_t position_of_item(uint64_t item) { return (uint32_t)item; }

/* So many items and their spares fit in the level 2 cache. More are first split, and may use threads. */
enum { RADIX_CACHED_ITEMS = 1 << 15 };

typedef struct {
    uint64_t *items, *spare; /* as many of each */
    void *counts;            /* of radix_count_bytes */
    int width;               /* threads that it may use */
} radix_room;

int64_t radix_count_bytes(int64_t most_items, int width);

/* Sorts the first `count` items, which are fewer than 2^32, in place. */
void radix_sort(const radix_room *room, int64_t count);

#endif

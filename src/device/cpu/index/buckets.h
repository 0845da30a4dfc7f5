/* Counting and placing by bucket. Many systems let no load pass a store whose address is unknown, so these
 * loops load a group's buckets before they store anything, and find all places before any is written. */
#ifndef DEVICE_CPU_INDEX_BUCKETS_H
#define DEVICE_CPU_INDEX_BUCKETS_H

#include <stdint.h>

enum { BUCKETED_AT_ONCE = 512 };

/* Counts each of `n` buckets. Unless `places` is NULL, it gets the count that each found. It may be
 * `buckets`. */
static inline __attribute__((always_inline)) void
count_in_buckets(int64_t n, uint32_t *counts, const uint32_t *buckets, uint32_t *places) {
    enum { GROUP = 8 };
    int64_t first = 0;
    for (; first + GROUP <= n; first += GROUP) {
        uint32_t group[GROUP];
        _Pragma("GCC unroll 8") for (int i = 0; i < GROUP; i++) group[i] = buckets[first + i];
        _Pragma("GCC unroll 8") for (int i = 0; i < GROUP; i++) {
            uint32_t count = counts[group[i]]++;
            if (places) places[first + i] = count;
        }
    }
    for (; first < n; first++) {
        uint32_t count = counts[buckets[first]]++;
        if (places) places[first] = count;
    }
}

/* to[places[i]] = items[i]. The cache line that follows each is fetched for its bucket's later items. */
static inline void place_items(int64_t n, uint64_t *to, const uint32_t *places, const uint64_t *items) {
    enum { GROUP = 4, ITEMS_IN_LINE = 8 };
    int64_t first = 0;
    for (; first + GROUP <= n; first += GROUP) {
        uint64_t *addresses[GROUP];
        uint64_t group[GROUP];
        _Pragma("GCC unroll 4") for (int i = 0; i < GROUP; i++) {
            addresses[i] = to + places[first + i];
            group[i] = items[first + i];
        }
        _Pragma("GCC unroll 4") for (int i = 0; i < GROUP; i++) {
            __builtin_prefetch((const void *)((uintptr_t)addresses[i] + ITEMS_IN_LINE * sizeof *to), 1, 2);
            *addresses[i] = group[i];
        }
    }
    for (; first < n; first++) to[places[first]] = items[first];
}

#endif

/* Sorting items (see sort_kernels.h) on one thread. */
#ifndef DEVICE_CPU_INDEX_ITEMS_H
#define DEVICE_CPU_INDEX_ITEMS_H

#include "device/cpu/index/sort_kernels.h"

/* Items with equal digits must come in the order of their positions. `spare` has room for as many. Both are
 * overwritten, and the one that ends up sorted is `spare` if `to_spare`, and otherwise `items`. */
void sort_items(uint64_t *items, uint64_t *spare, int64_t count, bool to_spare);

/* Neighbouring buckets are sorted together while they have at most so many items, which fills a network. */
enum { GROUPED_ITEMS = 1024 };

/* Bucket b ends at item ends[b]. Gives the bucket after the group that begins with `bucket`, at item `start`.
 */
static inline int64_t end_of_group(const uint32_t *ends, int64_t buckets, int64_t bucket, int64_t start,
                                   int64_t most) {
    bucket++;
    while (bucket < buckets && ends[bucket] - start <= most) bucket++;
    return bucket;
}

#endif

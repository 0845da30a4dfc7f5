/* A few items are sorted by insertion, and up to some thousands by a network. More are first split into
 * buckets by the leading bits of their digits, as are those that a network gives up on. */
#include "device/cpu/index/items.h"

#include "device/cpu/index/buckets.h"

#include <string.h>

enum { FEW_ITEMS = 10, FEWEST_BITS = 8, MOST_BITS = 10, ITEMS_IN_BUCKET = 256 };

static void insertion_sort(uint64_t *to, const uint64_t *from, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        uint64_t item = from[i];
        int64_t at = i;
        for (; at > 0 && to[at - 1] > item; at--) to[at] = to[at - 1];
        to[at] = item;
    }
}

/* Counts the items in their buckets, and unless `to` is NULL, puts each where its bucket's count was. */
static void pass_over(uint64_t *to, uint32_t *counts, const uint64_t *items, int64_t count, uint32_t least,
                      int shift) {
    uint32_t buckets[BUCKETED_AT_ONCE];
    for (int64_t first = 0; first < count; first += BUCKETED_AT_ONCE) {
        int64_t n = min64(BUCKETED_AT_ONCE, count - first);
        for (int64_t i = 0; i < n; i++) buckets[i] = (digit_of_item(items[first + i]) - least) >> shift;
        count_in_buckets(n, counts, buckets, buckets);
        if (to) place_items(n, to, buckets, items + first);
    }
}

static void sort_in_buckets(uint64_t *items, uint64_t *spare, int64_t count, bool to_spare,
                            key_range digits) {
    int bits = (int)min64(max64(bit_length(count / ITEMS_IN_BUCKET), FEWEST_BITS), MOST_BITS);
    int shift = digits_within(digits, 0, bits).shift;
    uint32_t least = (uint32_t)digits.least;
    int64_t buckets = ((digits.most - digits.least) >> shift) + 1;
    uint32_t next[1 << MOST_BITS];
    memset(next, 0, buckets * sizeof *next);
    pass_over(NULL, next, items, count, least, shift);
    for (uint32_t bucket = 0, start = 0; bucket < buckets; bucket++) {
        uint32_t size = next[bucket];
        next[bucket] = start;
        start += size;
    }
    pass_over(spare, next, items, count, least, shift);
    if (!shift) { /* each bucket has one digit */
        if (!to_spare) memcpy(items, spare, count * sizeof *items);
        return;
    }

    /* What a network gave up on is not put together again. */
    int64_t grouped = count > LONGEST_NETWORK ? GROUPED_ITEMS : 0;
    for (int64_t bucket = 0, start = 0; bucket < buckets; start = next[bucket - 1]) {
        bucket = end_of_group(next, buckets, bucket, start, grouped);
        sort_items(spare + start, items + start, next[bucket - 1] - start, !to_spare);
    }
}

void sort_items(uint64_t *items, uint64_t *spare, int64_t count, bool to_spare) {
    if (count <= FEW_ITEMS) {
        insertion_sort(to_spare ? spare : items, items, count);
        return;
    }
    const network_kernels *network = kernels()->network;
    key_range digits = network->find_digit_range(count, items);
    if (digits.least == digits.most) {
        if (to_spare) memcpy(spare, items, count * sizeof *items);
    } else if (count <= LONGEST_NETWORK && network->sort_items(count, spare, items, digits)) {
        if (!to_spare) memcpy(items, spare, count * sizeof *items);
    } else {
        sort_in_buckets(items, spare, count, to_spare, digits);
    }
}

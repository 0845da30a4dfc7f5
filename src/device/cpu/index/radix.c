/* Short arrays are sorted by insertion, and those that fit the cache a digit at a time from the lowest. A
 * longer one is first split by its top digit, into buckets that threads then sort in their own caches. */
#include "device/cpu/index/radix.h"

#include "core/layout.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum {
    FEW_ITEMS = 40, /* insertion sort is faster up to here */
    MAX_DIGIT_BITS = 11,
    MAX_BUCKETS = 1 << MAX_DIGIT_BITS
};

typedef struct {
    int shift;
    uint64_t mask;
} digit;

static void insertion_sort(uint64_t *items, int64_t count) {
    for (int64_t i = 1; i < count; i++) {
        uint64_t item = items[i];
        int64_t at = i;
        for (; at > 0 && key_of_item(items[at - 1]) > key_of_item(item); at--) items[at] = items[at - 1];
        items[at] = item;
    }
}

/* The key bits in which some items differ from `model`. Only they need sorting. */
static uint32_t varying_bits(const uint64_t *items, int64_t count, uint64_t model) {
    uint64_t varying = 0;
    for (int64_t i = 0; i < count; i++) varying |= items[i] ^ model;
    return key_of_item(varying);
}

static void count_digits(uint32_t *counts, const uint64_t *items, int64_t count, digit by) {
    memset(counts, 0, (by.mask + 1) * sizeof *counts);
    for (int64_t i = 0; i < count; i++) counts[items[i] >> by.shift & by.mask]++;
}

static void distribute(uint64_t *to, uint32_t *next, const uint64_t *items, int64_t count, digit by) {
    for (int64_t i = 0; i < count; i++) to[next[items[i] >> by.shift & by.mask]++] = items[i];
}

/* Least significant digit first. Returns whichever of the two arrays ends up holding the items. */
static uint64_t *sort_serially(uint64_t *items, uint64_t *spare, int64_t count) {
    if (count <= FEW_ITEMS) {
        insertion_sort(items, count);
        return items;
    }
    uint32_t varying = varying_bits(items, count, items[0]);
    if (!varying) return items;
    int lowest = __builtin_ctz(varying);
    int bits = 32 - __builtin_clz(varying) - lowest;
    int passes = (int)divide_up(bits, count < MAX_BUCKETS ? 8 : MAX_DIGIT_BITS);
    int digit_bits = (int)divide_up(bits, passes);
    uint32_t next[MAX_BUCKETS];
    for (int pass = 0; pass < passes; pass++) {
        digit by = {.shift = 32 + lowest + pass * digit_bits, .mask = ((uint64_t)1 << digit_bits) - 1};
        count_digits(next, items, count, by);
        for (uint32_t bucket = 0, start = 0; bucket <= by.mask; bucket++) {
            uint32_t size = next[bucket];
            next[bucket] = start;
            start += size;
        }
        distribute(spare, next, items, count, by);
        uint64_t *sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}

/* The items are cut into one part for each thread. */
typedef struct {
    uint64_t *items, *spare;
    int64_t count;
    int parts;
    _Atomic uint32_t varying;
    digit top;
    uint32_t (*next)[MAX_BUCKETS]; /* of each part. After the split, the last part's are the buckets' ends. */
} split_job;

static int64_t part_start(const split_job *job, int64_t part) { return job->count * part / job->parts; }

static void find_varying(void *context, int64_t begin, int64_t end, int seat) {
    split_job *job = context;
    atomic_fetch_or(&job->varying, varying_bits(job->items + begin, end - begin, job->items[0]));
}

static void count_parts(void *context, int64_t begin, int64_t end, int seat) {
    split_job *job = context;
    for (int64_t part = begin; part < end; part++)
        count_digits(job->next[part], job->items + part_start(job, part),
                     part_start(job, part + 1) - part_start(job, part), job->top);
}

static void distribute_parts(void *context, int64_t begin, int64_t end, int seat) {
    split_job *job = context;
    for (int64_t part = begin; part < end; part++)
        distribute(job->spare, job->next[part], job->items + part_start(job, part),
                   part_start(job, part + 1) - part_start(job, part), job->top);
}

/* Sorts the buckets that start among items [begin, end), which shares them out by size. */
static void sort_buckets(void *context, int64_t begin, int64_t end, int seat) {
    const split_job *job = context;
    for (int64_t bucket = 0, start = 0; bucket < MAX_BUCKETS && start < end; bucket++) {
        int64_t size = job->next[job->parts - 1][bucket] - start;
        if (start >= begin) {
            const uint64_t *sorted = sort_serially(job->spare + start, job->items + start, size);
            if (sorted != job->items + start) memcpy(job->items + start, sorted, size * sizeof *sorted);
        }
        start += size;
    }
}

int64_t radix_count_bytes(int64_t most_items, int width) {
    return most_items > RADIX_CACHED_ITEMS ? (int64_t)width * MAX_BUCKETS * (int64_t)sizeof(uint32_t) : 0;
}

void radix_sort(const radix_room *room, int64_t count) {
    uint64_t *items = room->items;
    if (count <= RADIX_CACHED_ITEMS) {
        if (sort_serially(items, room->spare, count) != items)
            memcpy(items, room->spare, count * sizeof *items);
        return;
    }
    split_job job = {
        .items = items, .spare = room->spare, .count = count, .parts = room->width, .next = room->counts};
    parallel_for(room->width, count, find_varying, &job);
    int highest = 32 - __builtin_clz(job.varying | (MAX_BUCKETS - 1));
    job.top = (digit){.shift = 32 + highest - MAX_DIGIT_BITS, .mask = MAX_BUCKETS - 1};
    parallel_for(job.parts, job.parts, count_parts, &job);
    for (uint32_t bucket = 0, start = 0; bucket < MAX_BUCKETS; bucket++) {
        for (int part = 0; part < job.parts; part++) {
            uint32_t size = job.next[part][bucket];
            job.next[part][bucket] = start;
            start += size;
        }
    }
    parallel_for(job.parts, job.parts, distribute_parts, &job);
    parallel_for(room->width, count, sort_buckets, &job);
}

#include "device/cpu/index/radix.h"

#include "core/layout.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum {
    FEW_ITEMS = 40,         /* insertion sort is faster up to here */
    CACHED_ITEMS = 1 << 15, /* the items and their spare fit in the level 2 cache */
    MAX_DIGIT_BITS = 11,
    MAX_BUCKETS = 1 << MAX_DIGIT_BITS,
    MAX_PARTS = 4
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

/* The key bits in which some items differ. Only they need sorting. */
static uint32_t varying_bits(const uint64_t *items, int64_t count) {
    uint64_t varying = 0;
    for (int64_t i = 1; i < count; i++) varying |= items[i] ^ items[0];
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
    uint32_t varying = varying_bits(items, count), next[MAX_BUCKETS];
    if (!varying) return items;
    int lowest = __builtin_ctz(varying), bits = 32 - __builtin_clz(varying) - lowest;
    int passes = (int)divide_up(bits, count < MAX_BUCKETS ? 8 : MAX_DIGIT_BITS),
        width = (int)divide_up(bits, passes);
    for (int pass = 0; pass < passes; pass++) {
        digit by = {32 + lowest + pass * width, ((uint64_t)1 << width) - 1};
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

/* A long array is first split by its top digit, into buckets that threads then sort in their own caches. */
typedef struct {
    uint64_t *items, *spare;
    int64_t count;
    int parts;
    digit top;
    uint32_t next[MAX_PARTS][MAX_BUCKETS]; /* after the split, the last part's are where each bucket ends */
} split_job;

static int64_t part_start(const split_job *job, int64_t part) { return job->count * part / job->parts; }

static void count_parts(void *context, int64_t begin, int64_t end, int worker) {
    split_job *job = context;
    for (int64_t part = begin; part < end; part++)
        count_digits(job->next[part], job->items + part_start(job, part),
                     part_start(job, part + 1) - part_start(job, part), job->top);
}

static void distribute_parts(void *context, int64_t begin, int64_t end, int worker) {
    split_job *job = context;
    for (int64_t part = begin; part < end; part++)
        distribute(job->spare, job->next[part], job->items + part_start(job, part),
                   part_start(job, part + 1) - part_start(job, part), job->top);
}

/* Sorts the buckets that start among items [begin, end), which shares them out by size. */
static void sort_buckets(void *context, int64_t begin, int64_t end, int worker) {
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

void radix_sort(uint64_t *items, uint64_t *spare, int64_t count, int width) {
    if (count <= CACHED_ITEMS) {
        if (sort_serially(items, spare, count) != items) memcpy(items, spare, count * sizeof *items);
        return;
    }
    int highest = 32 - __builtin_clz(varying_bits(items, count) | (MAX_BUCKETS - 1));
    split_job job = {items, spare, count, (int)min64(width, MAX_PARTS),
                     .top = {32 + highest - MAX_DIGIT_BITS, MAX_BUCKETS - 1}};
    parallel_for(job.parts, job.parts, count_parts, &job);
    for (uint32_t bucket = 0, start = 0; bucket < MAX_BUCKETS; bucket++) {
        for (int part = 0; part < job.parts; part++) {
            uint32_t size = job.next[part][bucket];
            job.next[part][bucket] = start;
            start += size;
        }
    }
    parallel_for(job.parts, job.parts, distribute_parts, &job);
    parallel_for(width, count, sort_buckets, &job);
}

/* The elements of a line become items, with digits that span its own range of keys. So a 64-bit key is sorted
 * once, by its leading bits, and only the rare items that tie in those are sorted again by the rest.
 *
 *   - A short line is sorted whole.
 *   - A long one is split into buckets, which threads sort in their own caches. Buckets that have none of the
 *     wanted ranks are dropped, so a median sorts next to nothing.
 *   - When only the best k are wanted, the line is cut into batches, and the best key of each is found. The
 *     best k elements lie in the best k batches, and are no worse than the last of those. */
#include "device/cpu/index/rank_line.h"

#include "core/memory.h"
#include "device/cpu/index/buckets.h"
#include "device/cpu/index/items.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { MOST_BITS = 11, MOST_BUCKETS = 1 << MOST_BITS, ITEMS_IN_BUCKET = 256, MADE_AT_ONCE = 512 };

typedef struct {
    ranking wanted;
    const sort_kernels *lane;
    const char *elements;
    int64_t *positions;
    char *values;
    digit_rule rule;
} ranked_line;

/* Hands out the next part of a room. */
static void *take_room(char **room, int64_t bytes) {
    char *part = *room;
    *room += round_up(bytes, CACHE_LINE);
    return part;
}

static const char *element_in(const ranked_line *line, int64_t position) {
    return line->elements + position * dtype_size(line->wanted.lane);
}

/* ---- From sorted items to results ---- */

static void sort_ties(const ranked_line *line, uint64_t *items, uint64_t *spare, int64_t count) {
    digit_rule rest = {.flip = line->rule.flip, .least = line->rule.least};
    for (int64_t end = 1; end < count; end++) {
        if (__builtin_expect(digit_of_item(items[end] ^ items[end - 1]) != 0, 1)) continue;
        int64_t start = end - 1;
        while (end < count && !digit_of_item(items[end] ^ items[start])) end++;
        line->lane->remake_items(end - start, items + start, line->elements, rest);
        sort_items(items + start, spare, end - start, false);
    }
}

/* For `count` results from number `first` on, whose positions have been written. */
static void fetch_values(const ranked_line *line, int64_t first, int64_t count) {
    const int64_t *positions = line->positions + first;
    const char *elements = line->elements;
    if (!line->values) return;
    char *values = line->values + first * dtype_size(line->wanted.lane);
    if (dtype_size(line->wanted.lane) == 4) {
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < count; i++)
            memcpy(values + 4 * i, elements + 4 * positions[i], 4);
    } else {
        _Pragma("GCC unroll 4") for (int64_t i = 0; i < count; i++)
            memcpy(values + 8 * i, elements + 8 * positions[i], 8);
    }
}

/* The items are in order, and the first has this `rank`. Writes those that are wanted. */
static void write_results(const ranked_line *line, const uint64_t *items, int64_t rank, int64_t count) {
    int64_t begin = max64(rank, line->wanted.first);
    int64_t end = min64(rank + count, line->wanted.first + line->wanted.count);
    for (; begin < end; begin += MADE_AT_ONCE) {
        int64_t written = min64(MADE_AT_ONCE, end - begin);
        int64_t *positions = line->positions + (begin - line->wanted.first);
        for (int64_t i = 0; i < written; i++) positions[i] = position_of_item(items[begin - rank + i]);
        fetch_values(line, begin - line->wanted.first, written);
    }
}

static void sort_and_write(const ranked_line *line, uint64_t *items, uint64_t *spare, int64_t rank,
                           int64_t count) {
    sort_items(items, spare, count, true);
    if (line->rule.shift) sort_ties(line, spare, items, count);
    write_results(line, spare, rank, count);
}

/* Sets the rule from the range of the keys, which it returns. The first NaN is the first of a falling sort.
 */
static key_range choose_digits(ranked_line *line, key_range range) {
    if (line->wanted.nan_wins && range.most == line->lane->nan_key) {
        line->wanted.flip = -1;
        line->wanted.first = 0;
        range = (key_range){.least = ~range.most, .most = ~range.least};
    }
    line->rule = digits_within(range, line->wanted.flip, 32);
    return range;
}

/* ---- Short lines ---- */

static void rank_short_line(ranked_line *line, char *room) {
    int64_t length = line->wanted.length;
    uint64_t *items = take_room(&room, length * (int64_t)sizeof *items);
    choose_digits(line, line->lane->find_range(length, line->elements, line->wanted.flip));
    line->lane->make_items(length, items, line->elements, line->rule, 0);
    sort_and_write(line, items, (uint64_t *)room, 0, length);
}

/* ---- Long lines. The line is cut into one part for each thread. ---- */

typedef struct {
    key_range range;
    uint32_t next[MOST_BUCKETS]; /* the counts, and then where the part's next item in each goes */
    uint64_t spare[LONGEST_NETWORK];
} part_room;

typedef struct {
    ranked_line *line;
    part_room *parts;
    uint64_t *items, *spare;
    int bucket_shift;                 /* from a digit to its bucket */
    int64_t first_bucket, end_bucket; /* that have wanted ranks */
    int64_t first_rank;               /* of the first of those, and so of items[0] */
    const uint32_t *ends;             /* where each bucket ends, once the items are in them */
    int64_t kept;                     /* items */
} split_job;

static int64_t part_start(const split_job *job, int64_t part) {
    return job->line->wanted.length * part / job->line->wanted.width;
}

static void find_ranges(void *context, int64_t begin, int64_t end, int seat) {
    const split_job *job = context;
    for (int64_t part = begin; part < end; part++) {
        int64_t first = part_start(job, part);
        job->parts[part].range = job->line->lane->find_range(
            part_start(job, part + 1) - first, element_in(job->line, first), job->line->wanted.flip);
    }
}

static void count_buckets(void *context, int64_t begin, int64_t end, int seat) {
    const split_job *job = context;
    digit_rule rule = job->line->rule;
    rule.shift += job->bucket_shift;
    uint32_t buckets[MADE_AT_ONCE];
    for (int64_t part = begin; part < end; part++) {
        uint32_t *counts = job->parts[part].next;
        memset(counts, 0, job->end_bucket * sizeof *counts);
        int64_t last = part_start(job, part + 1);
        for (int64_t first = part_start(job, part); first < last; first += MADE_AT_ONCE) {
            int64_t count = min64(MADE_AT_ONCE, last - first);
            job->line->lane->make_digits(count, buckets, element_in(job->line, first), rule);
            count_in_buckets(count, counts, buckets, NULL);
        }
    }
}

/* Narrows the buckets to those that are wanted, and turns their counts into places among the items. */
static void place_buckets(split_job *job) {
    const ranking *wanted = &job->line->wanted;
    uint32_t rank = 0;
    int64_t bucket = 0;
    for (; rank < wanted->first + wanted->count && bucket < job->end_bucket; bucket++) {
        if (rank <= wanted->first) {
            job->first_bucket = bucket;
            job->first_rank = rank;
        }
        for (int part = 0; part < wanted->width; part++) {
            uint32_t count = job->parts[part].next[bucket];
            job->parts[part].next[bucket] = rank;
            rank += count;
        }
    }
    job->end_bucket = bucket;
    job->kept = rank - job->first_rank;
    for (int part = 0; job->first_rank && part < wanted->width; part++)
        for (bucket = job->first_bucket; bucket < job->end_bucket; bucket++)
            job->parts[part].next[bucket] -= (uint32_t)job->first_rank;
}

/* Packs the items that are in wanted buckets at the front, and returns their count. */
static int64_t drop_unwanted(const split_job *job, uint64_t *items, int64_t count) {
    const int shift = 32 + job->bucket_shift;
    const uint64_t first = (uint64_t)job->first_bucket;
    const uint64_t wanted = (uint64_t)job->end_bucket - first;
    int64_t kept = 0;
    _Pragma("GCC unroll 4") for (int64_t i = 0; i < count; i++) if ((items[i] >> shift) - first < wanted)
        items[kept++] = items[i];
    return kept;
}

static void fill_buckets(void *context, int64_t begin, int64_t end, int seat) {
    const split_job *job = context;
    const ranked_line *line = job->line;
    const int shift = job->bucket_shift;
    uint64_t made[MADE_AT_ONCE];
    uint32_t places[MADE_AT_ONCE];
    for (int64_t part = begin; part < end; part++) {
        int64_t last = part_start(job, part + 1);
        for (int64_t first = part_start(job, part); first < last; first += MADE_AT_ONCE) {
            int64_t count = min64(MADE_AT_ONCE, last - first);
            line->lane->make_items(count, made, element_in(line, first), line->rule, first);
            if (job->kept < line->wanted.length) count = drop_unwanted(job, made, count);
            for (int64_t i = 0; i < count; i++) places[i] = digit_of_item(made[i]) >> shift;
            count_in_buckets(count, job->parts[part].next, places, places);
            place_items(count, job->items, places, made);
        }
    }
}

/* Sorts the groups of buckets that start among items [begin, end), which shares them out by size. */
static void sort_buckets(void *context, int64_t begin, int64_t end, int seat) {
    const split_job *job = context;
    if (!job->bucket_shift) { /* each bucket has one key */
        write_results(job->line, job->items + begin, job->first_rank + begin, end - begin);
        return;
    }
    for (int64_t bucket = job->first_bucket, start = 0; start < end; start = job->ends[bucket - 1]) {
        bucket = end_of_group(job->ends, job->end_bucket, bucket, start, GROUPED_ITEMS);
        int64_t count = job->ends[bucket - 1] - start;
        if (start < begin) continue;
        uint64_t *spare = count <= LONGEST_NETWORK ? job->parts[seat].spare : job->spare + start;
        sort_and_write(job->line, job->items + start, spare, job->first_rank + start, count);
    }
}

static void rank_long_line(ranked_line *line, char *room) {
    int width = line->wanted.width;
    int64_t length = line->wanted.length;
    split_job job = {.line = line};
    job.parts = take_room(&room, width * (int64_t)sizeof(part_room));
    job.items = take_room(&room, length * (int64_t)sizeof(uint64_t));
    job.spare = (uint64_t *)room;
    job.ends = job.parts[width - 1].next;

    parallel_for(width, width, find_ranges, &job);
    key_range range = job.parts[0].range;
    for (int part = 1; part < width; part++) {
        range.least = min64(range.least, job.parts[part].range.least);
        range.most = max64(range.most, job.parts[part].range.most);
    }
    range = choose_digits(line, range);

    /* Many buckets cost little when most are dropped, or when they leave nothing to sort. */
    bool wants_many = line->wanted.count < length || bits_of_range(range) <= MOST_BITS;
    int bits = wants_many ? MOST_BITS : (int)min64(bit_length(length / ITEMS_IN_BUCKET), MOST_BITS);
    int dropped = digits_within(range, 0, bits).shift;
    job.bucket_shift = dropped - line->rule.shift;
    job.end_bucket = (int64_t)(((uint64_t)range.most - (uint64_t)range.least) >> dropped) + 1;
    parallel_for(width, width, count_buckets, &job);
    place_buckets(&job);
    parallel_for(width, width, fill_buckets, &job);
    parallel_for(width_among(width, job.kept, 16), job.kept, sort_buckets, &job);
}

static int64_t sorting_room_bytes(int64_t length, int width) {
    int64_t items = 2 * round_up(length * (int64_t)sizeof(uint64_t), CACHE_LINE);
    return length <= LONGEST_NETWORK ? items
                                     : items + round_up(width * (int64_t)sizeof(part_room), CACHE_LINE);
}

static ranked_line start_line(const ranking *wanted, int64_t *positions, void *values, const void *elements) {
    return (ranked_line){.wanted = *wanted,
                         .lane = kernels()->sorts[wanted->lane],
                         .elements = elements,
                         .positions = positions,
                         .values = values};
}

static void rank_by_sorting(ranked_line line, char *room) {
    if (line.wanted.length <= LONGEST_NETWORK)
        rank_short_line(&line, room);
    else
        rank_long_line(&line, room);
}

/* ---- The best few ---- */

enum { SHORTEST_BATCH = 16, LONGEST_BATCH = 512, FEWEST_BATCHES_PER_RANK = 3 };

static int64_t ranks_up_to_last(const ranking *wanted) { return wanted->first + wanted->count; }

bool keeps_few(const ranking *wanted) {
    return !wanted->nan_wins &&
           wanted->length / (FEWEST_BATCHES_PER_RANK * SHORTEST_BATCH) >= ranks_up_to_last(wanted);
}

/* Longer batches are fewer to rank, but those that win have more to look through. */
static int64_t batch_length(const ranking *wanted) {
    int64_t batch = SHORTEST_BATCH;
    while (batch < LONGEST_BATCH && batch * batch < wanted->length / ranks_up_to_last(wanted)) batch *= 2;
    return batch;
}

static ranking ranking_of_batches(const ranking *wanted) {
    return (ranking){.lane = CT_I64,
                     .length = divide_up(wanted->length, batch_length(wanted)),
                     .count = ranks_up_to_last(wanted),
                     .width = 1};
}

typedef struct {
    const ranked_line *line;
    int64_t batch;
    int64_t *bests;
} batches_job;

static void find_bests(void *context, int64_t begin, int64_t end, int seat) {
    const batches_job *job = context;
    const ranked_line *line = job->line;
    int64_t first = begin * job->batch;
    line->lane->find_bests(min64(end * job->batch, line->wanted.length) - first, job->batch,
                           job->bests + begin, element_in(line, first), line->wanted.flip);
}

static void rank_best_few(const ranked_line *line, char *room) {
    const ranking *wanted = &line->wanted;
    ranking batches = ranking_of_batches(wanted);
    batches_job job = {.line = line, .batch = batch_length(wanted)};
    job.bests = take_room(&room, batches.length * (int64_t)sizeof(int64_t));
    int64_t *winners = take_room(&room, batches.count * (int64_t)sizeof(int64_t));
    int64_t *keys = take_room(&room, batches.count * job.batch * (int64_t)sizeof(int64_t));
    uint32_t *positions = take_room(&room, batches.count * job.batch * (int64_t)sizeof(uint32_t));

    parallel_for(wanted->width, batches.length, find_bests, &job);
    rank_line(&batches, winners, NULL, job.bests, room);
    int64_t limit = job.bests[winners[batches.count - 1]];

    /* The candidates must be in the line's order, so that ties go to the earlier. */
    uint64_t *in_order = (uint64_t *)winners;
    for (int64_t i = 0; i < batches.count; i++) {
        __builtin_prefetch(element_in(line, winners[i] * job.batch));
        in_order[i] = sort_item((uint32_t)winners[i], 0);
    }
    sort_items(in_order, (uint64_t *)keys, batches.count, false);
    ranking candidates = {.lane = CT_I64, .first = wanted->first, .count = wanted->count, .width = 1};
    for (int64_t i = 0; i < batches.count; i++) {
        int64_t first = digit_of_item(in_order[i]) * job.batch;
        candidates.length +=
            line->lane->keep_best(first, min64(first + job.batch, wanted->length), keys + candidates.length,
                                  positions + candidates.length, line->elements, wanted->flip, limit);
    }

    rank_by_sorting(start_line(&candidates, line->positions, NULL, keys), room);
    for (int64_t i = 0; i < wanted->count; i++) line->positions[i] = positions[line->positions[i]];
    fetch_values(line, 0, wanted->count);
}

int64_t ranking_room_bytes(const ranking *wanted) {
    if (!keeps_few(wanted)) return sorting_room_bytes(wanted->length, wanted->width);
    ranking batches = ranking_of_batches(wanted);
    int64_t candidates = batches.count * batch_length(wanted);
    int64_t own = (batches.length + batches.count + candidates) * (int64_t)sizeof(int64_t) +
                  candidates * (int64_t)sizeof(uint32_t);
    return round_up(own, CACHE_LINE) + 4 * CACHE_LINE +
           max64(ranking_room_bytes(&batches), sorting_room_bytes(candidates, 1));
}

void rank_line(const ranking *wanted, int64_t *positions, void *values, const void *elements, char *room) {
    ranked_line line = start_line(wanted, positions, values, elements);
    if (keeps_few(wanted))
        rank_best_few(&line, room);
    else
        rank_by_sorting(line, room);
}

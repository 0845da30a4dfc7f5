/* LAUNCH_SORT. Values become unsigned keys that order the same way, and each key is sorted with its position.
 * A 64-bit key is sorted one word at a time, the lower first.
 *
 * When few positions are wanted, most elements are dropped without being sorted. The line is cut into
 * batches, and the best key of each is found. The best `keep` elements can be no worse than the `keep`th best
 * of those, so only the batches that pass that threshold are looked into. */
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/index/radix.h"
#include "device/cpu/kernels.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/threads/parallel.h"

enum {
    KEY_BATCH = 256,
    LEAST_BATCH = 16,
    BATCHES_PER_KEPT = 3,
    FEWEST_GROUPS = 512, /* of batches */
    FILTER_COST = 2,
    SORT_COST = 32
};

typedef struct {
    const sort_kernels *lane;
    int64_t element_size, length, keep;
    uint32_t flip;          /* all ones for a descending sort */
    int64_t capacity;       /* items held at once: the line's length, or fewer when filtering */
    int64_t batch, batches; /* the second is 0 unless they are worth a pass of their own */
    int64_t group, groups;  /* of batches */
    int line_width;         /* threads that share one line, when the lines take turns */
    line_plan lines;
    loop work;
} sort_job;

/* One line, and a thread's room for it. */
typedef struct {
    const sort_job *job;
    const char *values;
    int64_t *positions;
    radix_room room;
    uint32_t *bests; /* of each batch, and then of each group */
    int word;        /* of the keys, that is being sorted */
} sorted_line;

/* Keys for up to KEY_BATCH elements from `first` on. Returns the least. */
static uint32_t find_keys(const sorted_line *line, uint32_t *keys, int64_t first, int64_t count) {
    const sort_job *job = line->job;
    return job->lane->sort_keys(count, keys, line->values + first * job->element_size, line->word, job->flip);
}

/* ---- Keeping a few ---- */

static void find_bests(void *context, int64_t begin, int64_t end, int seat) {
    const sorted_line *line = context;
    const sort_job *job = line->job;
    uint32_t keys[KEY_BATCH];
    for (int64_t group = begin; group < end; group++) {
        uint32_t best = UINT32_MAX;
        for (int64_t i = group * job->group; i < min64((group + 1) * job->group, job->batches); i++) {
            int64_t first = i * job->batch;
            line->bests[i] = find_keys(line, keys, first, min64(job->batch, job->length - first));
            best = line->bests[i] < best ? line->bests[i] : best;
        }
        line->bests[job->batches + group] = best;
    }
}

/* Sorts the first `count` items, and gives the least key that is worse than the best `keep` of them. */
static uint64_t threshold_among(const sorted_line *line, int64_t count) {
    radix_sort(&line->room, count);
    return (uint64_t)key_of_item(line->room.items[line->job->keep - 1]) + 1;
}

/* The groups give a rough threshold, so that only the batches that pass it need sorting for a close one. */
static uint64_t find_threshold(sorted_line *line) {
    const sort_job *job = line->job;
    uint64_t *items = line->room.items;
    const uint32_t *group_bests = line->bests + job->batches;
    parallel_for(job->line_width, job->groups, find_bests, line);
    for (int64_t group = 0; group < job->groups; group++) items[group] = sort_item(group_bests[group], group);
    uint64_t rough = threshold_among(line, job->groups);
    if (job->group == 1) return rough;

    int64_t count = 0;
    for (int64_t group = 0; group < job->groups; group++) {
        if (group_bests[group] >= rough) continue;
        for (int64_t i = group * job->group; i < min64((group + 1) * job->group, job->batches); i++)
            if (line->bests[i] < rough) items[count++] = sort_item(line->bests[i], i);
    }
    return threshold_among(line, count);
}

/* Of LEAST_BATCH keys, in a form that the compiler vectorises. The threshold is not 0. */
static bool any_below(const uint32_t *keys, uint64_t threshold) {
    uint32_t highest = (uint32_t)(threshold - 1);
    uint32_t found = threshold > UINT32_MAX;
    _Pragma("GCC unroll 1") for (int i = 0; i < LEAST_BATCH; i++) found |= keys[i] <= highest;
    return found;
}

/* Appends those of a batch's keys that pass, and returns the new count of items. */
static int64_t keep_passing(uint64_t *items, int64_t count, const uint32_t *keys, int64_t first,
                            int64_t length, uint64_t threshold) {
    for (int64_t start = 0; start < length; start += LEAST_BATCH) {
        int64_t end = min64(length, start + LEAST_BATCH);
        if (end - start == LEAST_BATCH && !any_below(keys + start, threshold)) continue;
        for (int64_t i = start; i < end; i++)
            if (keys[i] < threshold) items[count++] = sort_item(keys[i], first + i);
    }
    return count;
}

/* Leaves the best `keep` at the front of the items, in order. */
static void sort_best(sorted_line *line) {
    const sort_job *job = line->job;
    uint64_t threshold = job->batches ? find_threshold(line) : UINT64_MAX;
    uint32_t keys[KEY_BATCH];
    int64_t count = 0;
    for (int64_t i = 0; i * job->batch < job->length; i++) {
        if (job->batches && i % job->group == 0 && line->bests[job->batches + i / job->group] >= threshold) {
            i += job->group - 1;
            continue;
        }
        if (job->batches && line->bests[i] >= threshold) continue;
        int64_t first = i * job->batch;
        int64_t length = min64(job->batch, job->length - first);
        if (find_keys(line, keys, first, length) >= threshold) continue;
        if (count + length > job->capacity) {
            /* A later element that only ties with the worst kept one loses to it. */
            threshold = threshold_among(line, count) - 1;
            count = job->keep;
            if (!threshold) break;
        }
        count = keep_passing(line->room.items, count, keys, first, length, threshold);
    }
    radix_sort(&line->room, count);
}

/* ---- Sorting all. These are parallel bodies over a line's elements. ---- */

static void make_items(void *context, int64_t begin, int64_t end, int seat) {
    const sorted_line *line = context;
    uint32_t keys[KEY_BATCH];
    for (int64_t first = begin; first < end; first += KEY_BATCH) {
        int64_t count = min64(KEY_BATCH, end - first);
        find_keys(line, keys, first, count);
        for (int64_t i = 0; i < count; i++) line->room.items[first + i] = sort_item(keys[i], first + i);
    }
}

/* The upper words wait in the spare items, between two sorts. */
static void find_upper_words(void *context, int64_t begin, int64_t end, int seat) {
    const sorted_line *line = context;
    find_keys(line, (uint32_t *)line->room.spare + begin, begin, end - begin);
}

static void take_upper_words(void *context, int64_t begin, int64_t end, int seat) {
    const sorted_line *line = context;
    const uint32_t *upper = (const uint32_t *)line->room.spare;
    for (int64_t i = begin; i < end; i++) {
        uint32_t position = position_of_item(line->room.items[i]);
        line->room.items[i] = sort_item(upper[position], position);
    }
}

static void write_positions(void *context, int64_t begin, int64_t end, int seat) {
    const sorted_line *line = context;
    for (int64_t i = begin; i < end; i++) line->positions[i] = position_of_item(line->room.items[i]);
}

static void sort_all(sorted_line *line) {
    const sort_job *job = line->job;
    parallel_for(job->line_width, job->length, make_items, line);
    radix_sort(&line->room, job->length);
    if (job->element_size == sizeof(uint32_t)) return;
    line->word = 1;
    parallel_for(job->line_width, job->length, find_upper_words, line);
    parallel_for(job->line_width, job->length, take_upper_words, line);
    radix_sort(&line->room, job->length);
}

/* ---- The launch ---- */

/* A thread's room has the items, their spares, the radix sort's counts, and the bests. */
static int64_t private_bytes(const sort_job *job) {
    return 2 * job->capacity * (int64_t)sizeof(uint64_t) + radix_count_bytes(job->capacity, job->line_width) +
           (job->batches + job->groups) * (int64_t)sizeof(uint32_t);
}

static void sort_line(const void *context, int64_t length, void *output, const void *input,
                      void *private_room) {
    const sort_job *job = context;
    uint64_t *items = private_room;
    char *counts = (char *)(items + 2 * job->capacity);
    sorted_line line = {
        .job = job,
        .values = input,
        .positions = output,
        .room = {.items = items, .spare = items + job->capacity, .counts = counts, .width = job->line_width},
        .bests = (uint32_t *)(counts + radix_count_bytes(job->capacity, job->line_width))};
    if (job->batches || job->capacity < length)
        sort_best(&line);
    else
        sort_all(&line);
    parallel_for(width_among(job->line_width, job->keep, 1), job->keep, write_positions, &line);
}

static ct_status run_sort(const launch *what, void *plan, scratch *room) {
    sort_job *job = plan;
    loop_bind(&job->work, what);
    for_each_line(&job->lines, room);
    return CT_OK;
}

/* Only keys of one word can be compared with a threshold. */
static void plan_filter(sort_job *job) {
    job->capacity = job->length;
    job->batch = KEY_BATCH;
    job->batches = 0;
    job->groups = 0;
    if (job->element_size != sizeof(uint32_t)) return;
    int64_t batch = min64(KEY_BATCH, job->length / (BATCHES_PER_KEPT * job->keep) & -LEAST_BATCH);
    if (batch) {
        job->batch = batch;
        job->batches = divide_up(job->length, batch);
        job->group = max64(1, job->batches / max64(FEWEST_GROUPS, BATCHES_PER_KEPT * job->keep));
        job->groups = divide_up(job->batches, job->group);
    }
    job->capacity = min64(job->length, max64(job->batches, 2 * (job->keep + KEY_BATCH)));
}

ct_status cpu_prepare_sort(const launch *what, prepared_launch *made) {
    sort_job *job = JOB_IN(made, sort_job);
    line_loop_start(&job->work, what);
    job->length = line_length(&job->work);
    if (job->length > UINT32_MAX)
        return fail(CT_ERR_UNSUPPORTED, "cannot sort along a dimension of %" PRId64 "; the limit is 2^32 - 1",
                    job->length);
    ct_dtype lane = lane_of(what->operands[LINE_INPUT].dtype);
    int64_t lines = line_count(&job->work);
    job->lane = kernels()->sorts[lane];
    job->element_size = dtype_size(lane);
    job->keep = operand_numel(&what->operands[LINE_OUTPUT]) / lines;
    job->flip = what->attributes->along.descends ? UINT32_MAX : 0;
    plan_filter(job);

    /* The threads share either each line or all the lines, whichever occupies more of them. */
    int64_t cost = job->capacity < job->length ? FILTER_COST : SORT_COST;
    int width_in_line = job->length > RADIX_CACHED_ITEMS ? parallel_width(job->length, cost) : 1;
    bool shares_each_line = width_in_line > lines;
    job->line_width = shares_each_line ? width_in_line : 1;
    line_kernel kernel = {.dtypes = {CT_I64, lane},
                          .output_length = job->keep,
                          .private_bytes = private_bytes(job),
                          .cost = shares_each_line ? 0 : cost,
                          .run = sort_line,
                          .context = job};
    plan_whole_lines(&job->lines, &job->work, &kernel, made);
    made->run = run_sort;
    return CT_OK;
}

/* The sort family. Values become unsigned keys that order the same way, and a 64-bit key is sorted one word
 * at a time. When few positions are wanted, a threshold drops most elements without sorting them. */
#include "device/cpu/cpu.h"
#include "device/cpu/index/radix.h"
#include "device/cpu/kernels.h"
#include "device/cpu/map/lines.h"
#include "device/cpu/threads/parallel.h"

enum { KEY_BATCH = 256, LEAST_BATCH = 16, BATCHES_PER_KEPT = 3, SORT_COST = 32 };

typedef struct {
    const lane_kernels *lane;
    int64_t element_size, keep;
    int64_t capacity; /* items held at once: the line's length, or fewer when filtering */
    uint32_t flip;
    int width;
    int64_t batch, batches; /* the second is 0 unless they are worth a pass of their own */
} sort_plan;

/* Each batch has its best element, so the best `keep` are no worse than those of the best `keep` batches.
 * Gives a key that is worse than them, and leaves each batch's best in `bests`. */
static uint64_t find_threshold(const sort_plan *plan, const char *line, int64_t length, uint64_t *items,
                               uint32_t *bests) {
    uint32_t keys[KEY_BATCH];
    for (int64_t i = 0, first = 0; i < plan->batches; i++, first += plan->batch) {
        bests[i] = plan->lane->sort_keys(min64(plan->batch, length - first), keys,
                                         line + first * plan->element_size, 0, plan->flip);
        items[i] = sort_item(bests[i], i);
    }
    radix_sort(items, items + plan->capacity, plan->batches, 1);
    return (uint64_t)key_of_item(items[plan->keep - 1]) + 1;
}

/* Of LEAST_BATCH keys, in a form that the compiler vectorises. The threshold is not 0. */
static bool any_below(const uint32_t *keys, uint64_t threshold) {
    uint32_t highest = (uint32_t)(threshold - 1), found = threshold > UINT32_MAX;
    _Pragma("GCC unroll 1") for (int i = 0; i < LEAST_BATCH; i++) found |= keys[i] <= highest;
    return found;
}

/* Fills `items` with the line's positions, in order up to `keep`. */
static void sort_best(const sort_plan *plan, const char *line, int64_t length, uint64_t *items,
                      uint64_t *spare) {
    uint32_t keys[KEY_BATCH], *bests = (uint32_t *)(spare + plan->capacity);
    /* A later element that only ties with the worst kept one loses to it. */
    uint64_t threshold = plan->batches ? find_threshold(plan, line, length, items, bests) : UINT64_MAX;
    int64_t count = 0;
    for (int64_t first = 0; first < length; first += plan->batch) {
        int64_t batch = min64(plan->batch, length - first);
        if (plan->batches && *bests++ >= threshold) continue;
        if (plan->lane->sort_keys(batch, keys, line + first * plan->element_size, 0, plan->flip) >= threshold)
            continue;
        if (count + batch > plan->capacity) {
            radix_sort(items, spare, count, plan->width);
            count = plan->keep;
            threshold = key_of_item(items[count - 1]);
        }
        for (int64_t start = 0, end; start < batch; start = end) {
            end = min64(batch, start + LEAST_BATCH);
            if (end - start == LEAST_BATCH && !any_below(keys + start, threshold)) continue;
            for (int64_t i = start; i < end; i++)
                if (keys[i] < threshold) items[count++] = sort_item(keys[i], first + i);
        }
    }
    radix_sort(items, spare, count, plan->width);
}

static void sort_line(const void *context, int64_t length, void *const *lines, void *scratch) {
    const sort_plan *plan = context;
    uint64_t *items = scratch, *spare = items + plan->capacity;
    sort_best(plan, lines[1], length, items, spare);
    if (plan->element_size == sizeof(uint64_t)) {
        uint32_t *upper = (uint32_t *)spare;
        plan->lane->sort_keys(length, upper, lines[1], 1, plan->flip);
        for (int64_t i = 0; i < length; i++)
            items[i] = sort_item(upper[position_of_item(items[i])], position_of_item(items[i]));
        radix_sort(items, spare, length, plan->width);
    }
    int64_t *positions = lines[0];
    for (int64_t i = 0; i < plan->keep; i++) positions[i] = position_of_item(items[i]);
}

ct_status cpu_sort(device *self, loop *work, int64_t keep, bool descending) {
    int64_t length = line_length(work);
    if (length > UINT32_MAX)
        return fail(CT_ERR_UNSUPPORTED, "cannot sort along a dimension of %" PRId64 "; the limit is 2^32 - 1",
                    length);
    ct_dtype lane = lane_of(work->operands[1].dtype);
    sort_plan plan = {kernels()->lanes[lane],
                      dtype_size(lane),
                      keep,
                      length,
                      descending ? UINT32_MAX : 0,
                      parallel_width(length, SORT_COST),
                      .batch = KEY_BATCH};
    int64_t batch = min64(KEY_BATCH, length / (BATCHES_PER_KEPT * keep) & -LEAST_BATCH);
    if (plan.element_size == sizeof(uint32_t)) {
        if (batch) plan.batches = divide_up(length, plan.batch = batch);
        plan.capacity = min64(length, max64(plan.batches, 2 * (keep + KEY_BATCH)));
    }
    line_kernel kernel = {CT_I64,
                          lane,
                          keep,
                          (2 * plan.capacity + plan.batches) * (int64_t)sizeof(uint64_t),
                          plan.capacity < length ? 2 : SORT_COST,
                          sort_line,
                          &plan};
    return for_each_line(self, work, &kernel);
}

/* Each stretch of the destination has an owner. Threads first sort blocks of the writes by their owners,
 * stably. Each owner then goes through the blocks in order, so every element sees its writes in theirs. An
 * owner's stretches fit in its cache, which wins back much of what the sorting costs. */
#include "device/cpu/index/owners.h"

#include "device/cpu/index/buckets.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { WRITES_IN_BLOCK = 8192, BLOCKS_IN_ROUND = 512, MOST_OWNER_BITS = 8, OWNED_BYTES = 256 << 10 };

typedef struct {
    int64_t offsets[WRITES_IN_BLOCK];   /* in the indexed operand */
    uint64_t elements[WRITES_IN_BLOCK]; /* packed at their own size */
    uint32_t owners[WRITES_IN_BLOCK];
    uint32_t places[WRITES_IN_BLOCK]; /* among their owners' writes */
} unsorted_writes;

/* A sorted write is its offset and its element: in one word if each fits in half, and otherwise in two. */
static int64_t words_in_write(const owner_plan *plan) { return plan->is_narrow ? 1 : 2; }

static uint32_t owner_of_stretch(uint64_t stretch, int owner_bits) {
    return (uint32_t)stretch * 0x9E3779B9 >> (32 - owner_bits);
}

/* Lists `count` writes from number `first` on, in row-major order. */
static bool list_writes(const owner_plan *plan, unsorted_writes *listed, int64_t first, int64_t count) {
    const loop *work = plan->work;
    int last = work->ndim - 1;
    int64_t col = split_off(&first, work->shape[last]);
    cursor row;
    cursor_seek(&row, work, 0, last, first);
    for (int64_t done = 0; done < count; cursor_next(&row)) {
        int64_t length = min64(count - done, work->shape[last] - col);
        if (!find_picked(work, &plan->moves->by, row.offsets, last, col, length, listed->offsets + done))
            return false;
        block dense = block_of(&work->operands[DENSE_OPERAND], row.offsets[DENSE_OPERAND], last, last);
        block packed = plain_block(listed->elements, dense.dtype, 0);
        copy_block(block_from(packed, 0, done), block_from(dense, 0, col), 1, length);
        done += length;
        col = 0;
    }
    return true;
}

/* A block's `starts` tell where each owner's writes begin. */
static void sort_block(const owner_plan *plan, unsorted_writes *restrict listed, int64_t count,
                       int64_t number) {
    int owners = 1 << plan->owner_bits;
    int stretch_bits = plan->stretch_bits;
    int owner_bits = plan->owner_bits;
    for (int64_t i = 0; i < count; i++)
        listed->owners[i] = owner_of_stretch((uint64_t)listed->offsets[i] >> stretch_bits, owner_bits);
    uint32_t *starts = room_at(&plan->starts, number);
    memset(starts, 0, (owners + 1) * sizeof *starts);
    count_in_buckets(count, starts + 1, listed->owners, listed->places);
    for (int owner = 0; owner < owners; owner++) starts[owner + 1] += starts[owner];

    uint64_t *sorted = room_at(&plan->sorted, number);
    int64_t size = dtype_size(plan->work->operands[DENSE_OPERAND].dtype);
    const char *elements = (const char *)listed->elements;
    /* The places are written in no order, so their cache lines are first fetched in theirs. */
    memset(sorted, 0, count * words_in_write(plan) * sizeof *sorted);
    for (int64_t i = 0; i < count; i++) {
        int64_t place = starts[listed->owners[i]] + listed->places[i];
        if (plan->is_narrow) {
            uint32_t element;
            memcpy(&element, elements + i * size, sizeof element);
            sorted[place] = (uint64_t)listed->offsets[i] << 32 | element;
        } else {
            sorted[2 * place] = (uint64_t)listed->offsets[i];
            memcpy(&sorted[2 * place + 1], elements + i * size, sizeof *sorted);
        }
    }
}

static void sort_blocks(void *context, int64_t begin, int64_t end, int seat) {
    owner_plan *plan = context;
    unsorted_writes *listed = room_at(&plan->unsorted, seat);
    for (int64_t number = begin; number < end; number++) {
        int64_t first = (plan->first_block + number) * WRITES_IN_BLOCK;
        int64_t count = min64(WRITES_IN_BLOCK, plan->writes - first);
        if (list_writes(plan, listed, first, count))
            sort_block(plan, listed, count, number);
        else
            plan->met_bad_index = true;
    }
}

enum { BATCH = 1024 };

/* Writes are collected from many blocks, so that their cache misses overlap. */
typedef struct {
    int64_t count;
    int64_t offsets[BATCH];
    uint64_t elements[BATCH]; /* each in the first bytes of its word */
} write_batch;

static void flush_writes(const owner_plan *plan, write_batch *batch) {
    const operand *indexed = &plan->work->operands[INDEXED_OPERAND];
    picked_tile tile = {.rows = 1,
                        .cols = batch->count,
                        .indexed = filled_block(element_at(indexed, 0), indexed->dtype),
                        .dense = {.data = (char *)batch->elements,
                                  .dtype = indexed->dtype,
                                  .col_stride = (int64_t)sizeof(uint64_t) / dtype_size(indexed->dtype)},
                        .index = plain_block(batch->offsets, CT_I64, 0),
                        .size = INT64_MAX,
                        .step = 1};
    if (batch->count) plan->moves->move_elements(&tile);
    batch->count = 0;
}

static void collect_writes(const owner_plan *plan, write_batch *restrict batch, const uint64_t *sorted,
                           int64_t first, int64_t end) {
    while (first < end) {
        int64_t count = min64(end - first, BATCH - batch->count);
        int64_t *offsets = batch->offsets + batch->count;
        uint64_t *elements = batch->elements + batch->count;
        if (plan->is_narrow) {
            for (int64_t i = 0; i < count; i++) offsets[i] = (int64_t)(sorted[first + i] >> 32);
            memcpy(elements, sorted + first, count * sizeof *elements);
        } else {
            for (int64_t i = 0; i < count; i++) {
                offsets[i] = (int64_t)sorted[2 * (first + i)];
                elements[i] = sorted[2 * (first + i) + 1];
            }
        }
        first += count;
        batch->count += count;
        if (batch->count == BATCH) flush_writes(plan, batch);
    }
}

static void prefetch_writes(const owner_plan *plan, int64_t number, int64_t owner) {
    const uint32_t *starts = room_at(&plan->starts, number);
    const uint64_t *sorted = room_at(&plan->sorted, number);
    int64_t words = words_in_write(plan);
    for (int64_t at = starts[owner] * words; at < starts[owner + 1] * words;
         at += CACHE_LINE / sizeof *sorted)
        __builtin_prefetch(sorted + at);
}

/* When most cache lines will be written, fetching all of an owner's in order is faster than missing each. */
static void prefetch_owned(const owner_plan *plan, int64_t owner) {
    const operand *indexed = &plan->work->operands[INDEXED_OPERAND];
    int64_t bytes = plan->extent * dtype_size(indexed->dtype);
    int64_t stretch_bytes = dtype_size(indexed->dtype) << plan->stretch_bits;
    if (plan->blocks * WRITES_IN_BLOCK < bytes / CACHE_LINE || bytes >> plan->owner_bits > 2 * OWNED_BYTES)
        return;
    const char *start = element_at(indexed, 0);
    for (int64_t stretch = 0; stretch * stretch_bytes < bytes; stretch++) {
        if (owner_of_stretch((uint64_t)stretch, plan->owner_bits) != owner) continue;
        for (int64_t at = stretch * stretch_bytes; at < min64((stretch + 1) * stretch_bytes, bytes);
             at += CACHE_LINE)
            __builtin_prefetch(start + at, 1, 2);
    }
}

static void write_as_owners(void *context, int64_t begin, int64_t end, int seat) {
    enum { BLOCKS_AHEAD = 4 };
    const owner_plan *plan = context;
    write_batch batch;
    batch.count = 0;
    for (int64_t owner = begin; owner < end; owner++) {
        prefetch_owned(plan, owner);
        for (int64_t number = 0; number < plan->blocks; number++) {
            const uint32_t *starts = room_at(&plan->starts, number);
            if (number + BLOCKS_AHEAD < plan->blocks) prefetch_writes(plan, number + BLOCKS_AHEAD, owner);
            collect_writes(plan, &batch, room_at(&plan->sorted, number), starts[owner], starts[owner + 1]);
        }
    }
    flush_writes(plan, &batch);
}

/* A round at a time keeps the scratch within bounds. */
static int64_t blocks_in_round(const owner_plan *plan) {
    return min64(BLOCKS_IN_ROUND, divide_up(plan->writes, WRITES_IN_BLOCK));
}

bool checks_before_writing(const owner_plan *plan) {
    return plan->writes <= (int64_t)BLOCKS_IN_ROUND * WRITES_IN_BLOCK;
}

bool scatter_by_owners(owner_plan *plan, const scratch *room) {
    bind_rooms(&plan->unsorted, room);
    bind_rooms(&plan->sorted, room);
    bind_rooms(&plan->starts, room);
    atomic_init(&plan->met_bad_index, false);
    int64_t all_blocks = divide_up(plan->writes, WRITES_IN_BLOCK);
    for (plan->first_block = 0; plan->first_block < all_blocks; plan->first_block += plan->blocks) {
        plan->blocks = min64(blocks_in_round(plan), all_blocks - plan->first_block);
        parallel_for(plan->width, plan->blocks, sort_blocks, plan);
        if (plan->met_bad_index) return false;
        parallel_for(plan->width, 1 << plan->owner_bits, write_as_owners, plan);
    }
    return true;
}

void plan_owners(owner_plan *plan, const move_plan *moves, const loop *work, int64_t extent, int width,
                 prepared_launch *made) {
    enum { SHORTEST_STRETCH_BITS = 4, LONGEST_STRETCH_BITS = 13, STRETCHES_PER_OWNER = 8 };
    plan->moves = moves;
    plan->work = work;
    plan->width = width;
    plan->extent = extent;
    plan->writes = loop_count(work, 0, work->ndim);
    plan->owner_bits = 1;
    int64_t size = dtype_size(work->operands[DENSE_OPERAND].dtype);
    plan->is_narrow = size <= (int64_t)sizeof(uint32_t) && extent <= UINT32_MAX;
    int64_t owners = max64(2 * width, extent * size / OWNED_BYTES);
    while (plan->owner_bits < MOST_OWNER_BITS && 1 << plan->owner_bits < owners) plan->owner_bits++;
    /* Long stretches keep an owner to few pages, and many of them even out the owners' shares. */
    plan->stretch_bits = SHORTEST_STRETCH_BITS;
    while (plan->stretch_bits < LONGEST_STRETCH_BITS &&
           extent >> (plan->stretch_bits + plan->owner_bits) > STRETCHES_PER_OWNER)
        plan->stretch_bits++;

    int64_t blocks = blocks_in_round(plan);
    plan->unsorted = reserve_rooms(made, min64(width, blocks), sizeof(unsorted_writes));
    /* The extra line keeps the blocks from all falling in the same sets of the cache. */
    plan->sorted = reserve_rooms(
        made, blocks, WRITES_IN_BLOCK * words_in_write(plan) * (int64_t)sizeof(uint64_t) + CACHE_LINE);
    plan->starts = reserve_rooms(made, blocks, ((1 << plan->owner_bits) + 1) * (int64_t)sizeof(int32_t));
}

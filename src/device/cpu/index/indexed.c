/* LAUNCH_GATHER and LAUNCH_SCATTER. Two threads must not write one element, and there are three ways to see
 * to that:
 *   - Divide a dimension whose positions write different elements. A gather can always do this.
 *   - For many sums into few elements, give each part of the writes a copy of its own, and add those up.
 *   - Otherwise give each element an owner, and sort the writes by their owners.
 * Only the second changes the order of a sum, so only the shapes decide on it. */
#include "device/cpu/cpu.h"
#include "device/cpu/index/moves.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

typedef struct {
    item_move move;
    int width;
    int64_t items;
    int divided_dim;

    int64_t parts, extent; /* of the writes; and the elements that they can reach, which are dense */
    rooms copies;

    int owner_bits;
    int64_t first_block, blocks; /* that are in hand */
    rooms unsorted, writes, starts;

    lookup by;
    loop work;
} indexed_job;

static ct_status bind_and_check(indexed_job *job, const launch *what) {
    loop_bind(&job->work, what);
    job->move.indexed = element_at(&job->work.operands[INDEXED_OPERAND], 0);
    return check_index_ranges(&job->work, &job->by);
}

static ct_dtype dtype_moved(const indexed_job *job) { return job->work.operands[DENSE_OPERAND].dtype; }

/* ---- Dividing a dimension ---- */

static void move_slice(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    loop slice;
    loop_copy(&slice, &job->work);
    slice.shape[job->divided_dim] = end - begin;
    for (int i = 0; i < slice.operand_count; i++)
        slice.operands[i].offset += begin * slice.operands[i].strides[job->divided_dim];
    item_move move = job->move;
    move.indexed = element_at(&slice.operands[INDEXED_OPERAND], 0);
    walk_items(&slice, &job->by, 0, item_count(&slice), move_items, &move);
}

static ct_status run_divided(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (bind_and_check(job, what)) return CT_ERR_INDEX;
    parallel_for(job->width, job->work.shape[job->divided_dim], move_slice, job);
    return CT_OK;
}

/* How many slices of a dimension are worth having. Those of the last must not share cache lines. */
static int64_t useful_slices(const loop *work, int dim) {
    enum { SHORTEST_SLICE = 32 };
    return dim == work->ndim - 1 ? divide_up(work->shape[dim], SHORTEST_SLICE) : work->shape[dim];
}

/* Chooses the outermost that has `enough` slices, or else the one with the most, and returns how many. */
static int64_t choose_divided_dim(indexed_job *job, dim_set dividable, int64_t enough) {
    int64_t most = 1;
    job->divided_dim = 0;
    for (int d = 0; d < job->work.ndim && most < enough; d++) {
        if (!has_dim(dividable, d) || useful_slices(&job->work, d) <= most) continue;
        job->divided_dim = d;
        most = useful_slices(&job->work, d);
    }
    return most;
}

/* ---- Summing into copies ---- */

static void sum_into_copies(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    static const double nothing = -0.0; /* which, unlike 0, leaves -0 as it is */
    for (int64_t part = begin; part < end; part++) {
        item_move move = {.indexed = room_at(&job->copies, part), .combine = MAP_ADD};
        copy_block(plain_block(move.indexed, dtype_moved(job), 0), filled_block(&nothing, CT_F64), 1,
                   job->extent);
        int64_t first = job->items * part / job->parts;
        walk_items(&job->work, &job->by, first, job->items * (part + 1) / job->parts, move_items, &move);
    }
}

/* A unit is a few cache lines of the result. */
enum { ADDED_AT_ONCE = 256 };

static void add_copies(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    map_loop add = kernels()->maps[dtype_moved(job)][MAP_ADD];
    int64_t first_byte = begin * ADDED_AT_ONCE * dtype_size(dtype_moved(job));
    int64_t count = min64(end * ADDED_AT_ONCE, job->extent) - begin * ADDED_AT_ONCE;
    char *sums = job->move.indexed + first_byte;
    for (int64_t part = 0; part < job->parts; part++)
        add(count, sums, sums, (const char *)room_at(&job->copies, part) + first_byte, sums);
}

static ct_status run_with_copies(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (bind_and_check(job, what)) return CT_ERR_INDEX;
    bind_rooms(&job->copies, room);
    parallel_for(job->width, job->parts, sum_into_copies, job);
    int64_t units = divide_up(job->extent, ADDED_AT_ONCE);
    parallel_for(width_among(job->width, units, ADDED_AT_ONCE * job->parts), units, add_copies, job);
    return CT_OK;
}

/* Sets the parts, to less than 2 if copies would not pay or the result has gaps. */
static void plan_copies(indexed_job *job, const launch_operand *indexed) {
    enum { MOST_PARTS = 128, WRITES_PER_ELEMENT = 4, FEWEST_WRITES = 1 << 15 };
    int64_t reached = 1;
    job->extent = 1;
    for (int d = 0; d < indexed->ndim; d++) {
        job->extent += (indexed->shape[d] - 1) * indexed->strides[d];
        if (indexed->strides[d]) reached *= indexed->shape[d];
    }
    int64_t writes = loop_count(&job->work, 0, job->work.ndim);
    int64_t worthwhile = writes / max64(WRITES_PER_ELEMENT * job->extent, FEWEST_WRITES);
    job->parts = reached == job->extent ? min64(min64(worthwhile, job->items), MOST_PARTS) : 1;
}

/* ---- Sorting by owner ---- */

enum { WRITES_IN_BLOCK = 8192, MOST_OWNER_BITS = 8 };

typedef struct {
    int64_t offset; /* in the indexed operand */
    union {
        char element[8];
        char *run;
    };
} pending_write;

/* Elements that share a cache line have one owner. */
static int owner_of(const indexed_job *job, int64_t offset) {
    return (int)(((uint64_t)offset >> 4) * 0x9E3779B97F4A7C15 >> (64 - job->owner_bits));
}

/* A visitor, whose context is the address of the next free write. */
static void list_writes(void *context, const item_batch *batch) {
    pending_write **next = context;
    pending_write *writes = *next;
    int64_t size = dtype_size(batch->dense.dtype);
    for (int64_t i = 0; i < batch->count; i++) {
        char *source = batch->dense.data + i * batch->dense.row_stride * size;
        writes[i].offset = batch->offsets[i];
        if (batch->length > 1)
            writes[i].run = source;
        else if (size == sizeof(float))
            memcpy(writes[i].element, source, sizeof(float));
        else
            memcpy(writes[i].element, source, size);
    }
    *next += batch->count;
}

/* Each block of writes is sorted by itself, stably, and its `starts` tell where each owner's begin. */
static void sort_blocks(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    int owners = 1 << job->owner_bits;
    for (int64_t number = begin; number < end; number++) {
        int64_t first = (job->first_block + number) * WRITES_IN_BLOCK;
        int64_t count = min64(WRITES_IN_BLOCK, job->items - first);
        pending_write *unsorted = room_at(&job->unsorted, seat);
        pending_write *listed_end = unsorted;
        walk_items(&job->work, &job->by, first, first + count, list_writes, &listed_end);

        int32_t *starts = room_at(&job->starts, number);
        int32_t next[1 << MOST_OWNER_BITS] = {0};
        for (int64_t i = 0; i < count; i++) next[owner_of(job, unsorted[i].offset)]++;
        starts[0] = 0;
        for (int owner = 0; owner < owners; owner++) {
            starts[owner + 1] = starts[owner] + next[owner];
            next[owner] = starts[owner];
        }
        pending_write *sorted = room_at(&job->writes, number);
        for (int64_t i = 0; i < count; i++) sorted[next[owner_of(job, unsorted[i].offset)]++] = unsorted[i];
    }
}

/* Elements are collected from many blocks into one batch, so that their cache misses overlap. */
typedef struct {
    item_move move;
    item_batch batch;
    int64_t offsets[MOST_ITEMS_IN_BATCH];
    uint64_t elements[MOST_ITEMS_IN_BATCH];
} write_queue;

static void flush_writes(write_queue *queue) {
    if (queue->batch.count) move_items(&queue->move, &queue->batch);
    queue->batch.count = 0;
}

/* Runs may lie anywhere, so they go one at a time. */
static void queue_write(write_queue *queue, const pending_write *write) {
    int64_t at = queue->batch.count++;
    queue->offsets[at] = write->offset;
    if (queue->batch.length > 1)
        queue->batch.dense.data = write->run;
    else
        memcpy(&queue->elements[at], write->element, sizeof write->element);
    if (queue->batch.length > 1 || queue->batch.count == MOST_ITEMS_IN_BATCH) flush_writes(queue);
}

/* Owners [begin, end) go through the blocks in order, so each element sees its writes in theirs. */
static void write_as_owners(void *context, int64_t begin, int64_t end, int seat) {
    const indexed_job *job = context;
    ct_dtype dtype = dtype_moved(job);
    write_queue queue;
    queue.move = job->move;
    queue.batch = (item_batch){
        .length = item_length(&job->work),
        .offsets = queue.offsets,
        .dense = plain_block(queue.elements, dtype, (int64_t)sizeof(uint64_t) / dtype_size(dtype))};
    for (int64_t number = 0; number < job->blocks; number++) {
        const int32_t *starts = room_at(&job->starts, number);
        const pending_write *sorted = room_at(&job->writes, number);
        for (int32_t at = starts[begin]; at < starts[end]; at++) queue_write(&queue, &sorted[at]);
    }
    flush_writes(&queue);
}

static ct_status run_by_owners(const launch *what, void *plan, scratch *room) {
    indexed_job *job = plan;
    if (bind_and_check(job, what)) return CT_ERR_INDEX;
    bind_rooms(&job->unsorted, room);
    bind_rooms(&job->writes, room);
    bind_rooms(&job->starts, room);
    /* One block for each thread at a time, so that the sorted writes stay in the caches. */
    int64_t all_blocks = divide_up(job->items, WRITES_IN_BLOCK);
    for (job->first_block = 0; job->first_block < all_blocks; job->first_block += job->width) {
        job->blocks = min64(job->width, all_blocks - job->first_block);
        parallel_for(job->width, job->blocks, sort_blocks, job);
        parallel_for(job->width, 1 << job->owner_bits, write_as_owners, job);
    }
    return CT_OK;
}

/* Sorting costs a few times what writing single elements does, and little beside writing runs. */
static bool is_worth_sorting(const indexed_job *job, int64_t slices) {
    enum { FEWEST_THREADS = 4 };
    int64_t least_gain = item_length(&job->work) > 1 ? 2 : FEWEST_THREADS;
    return job->width >= max64(FEWEST_THREADS, least_gain * slices) && job->items >= job->width;
}

static void plan_owners(indexed_job *job, prepared_launch *made) {
    job->owner_bits = 1;
    while (job->owner_bits < MOST_OWNER_BITS && 1 << job->owner_bits < 2 * job->width) job->owner_bits++;
    int64_t blocks = min64(job->width, divide_up(job->items, WRITES_IN_BLOCK));
    int64_t block_bytes = min64(job->items, WRITES_IN_BLOCK) * (int64_t)sizeof(pending_write);
    job->unsorted = reserve_rooms(made, blocks, block_bytes);
    job->writes = reserve_rooms(made, blocks, block_bytes);
    job->starts = reserve_rooms(made, blocks, ((1 << job->owner_bits) + 1) * (int64_t)sizeof(int32_t));
}

/* ---- Choosing ---- */

ct_status cpu_prepare_indexed(const launch *what, prepared_launch *made) {
    enum { ENOUGH_SLICES = 32 };
    indexed_job *job = JOB_IN(made, indexed_job);
    loop *work = &job->work;
    item_move move = {.gathers = what->kind == LAUNCH_GATHER, .combine = what->attributes->indexing.combine};
    bool last_write_wins = !move.gathers && move.combine == MAP_REPLACE;
    lookup_start(&job->by, work, what);
    loop_simplify_outer(work, last_write_wins ? KEEP_ORDER : DENSE_OPERAND);
    job->move = move;
    job->items = item_count(work);
    job->width = parallel_width(loop_count(work, 0, work->ndim), COST_OF_MOVE);
    dim_set dividable = move.gathers ? first_dims(work->ndim) : disjoint_dims(work, &job->by);
    int64_t slices = choose_divided_dim(job, dividable, max64(ENOUGH_SLICES, 2 * job->width));

    job->parts = 1;
    if (move.combine == MAP_ADD && slices < ENOUGH_SLICES) plan_copies(job, &what->operands[INDEXED_OPERAND]);
    if (job->parts > 1) {
        job->copies = reserve_rooms(made, job->parts, job->extent * dtype_size(dtype_moved(job)));
        made->run = run_with_copies;
    } else if (!move.gathers && is_worth_sorting(job, slices)) {
        plan_owners(job, made);
        made->run = run_by_owners;
    } else {
        job->width = (int)min64(job->width, slices);
        made->run = run_divided;
    }
    return CT_OK;
}

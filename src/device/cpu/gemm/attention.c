/* LAUNCH_ATTEND: sharing heads and tiles of queries among threads. With too few of those for a large machine,
 * each head is also cut into parts, by its shape alone:
 *   - Forward, a part is a range of keys. The parts' outputs are then averaged, by the weight that each had.
 *   - Backward, a part is some of the tiles, and has key and value gradients of its own, which are then
 * added. */
#include "device/cpu/cpu.h"
#include "device/cpu/gemm/attention_tile.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/threads/parallel.h"

#include <float.h>
#include <math.h>

enum { ENOUGH_UNITS = 64 };

typedef struct {
    attention problem;
    ct_dtype lane;
    int64_t heads, tiles; /* of queries, in a head */
    int64_t parts, keys_in_part;
    bool keeps_parts_together; /* backward: one thread takes all of a head, and adds each part as it goes */
    int64_t units;
    int width;
    rooms rooms;
    rooms partials; /* forward, [queries, value_depth + 2]; backward, [keys, depth + value_depth] */
    loop work;
} attention_job;

static query_tile tile_for(const attention_job *job, int seat) {
    return new_query_tile(&job->problem, job->lane, job->heads, room_at(&job->rooms, seat));
}

static void turn_to_head(const attention_job *job, query_tile *tile, int64_t head) {
    const loop *work = &job->work;
    cursor at;
    cursor_seek(&at, work, 0, outer_rank(work), head);
    for (int i = 0; i < work->operand_count; i++)
        tile->operands[i] = block_of(&work->operands[i], at.offsets[i], work->ndim - 2, work->ndim - 1);
    tile->head = head;
}

static query_tile begin_head(const attention_job *job, int64_t head, int seat) {
    query_tile tile = tile_for(job, seat);
    turn_to_head(job, &tile, head);
    return tile;
}

/* ---- Forward ---- */

/* Each row is a query's output, and then its two totals. */
static block partial_outputs(const attention_job *job, int64_t head, int64_t part) {
    return plain_block(room_at(&job->partials, head * job->parts + part), job->lane,
                       job->problem.value_depth + 2);
}

/* A unit is one part for one tile. */
static void run_forward_units(void *context, int64_t begin, int64_t end, int seat) {
    const attention_job *job = context;
    query_tile tile = tile_for(job, seat);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t head = unit;
        int64_t first_query = split_off(&head, job->tiles) * TILE_QUERIES;
        int64_t part = split_off(&head, job->parts);
        turn_to_head(job, &tile, head);
        if (job->parts > 1) {
            tile.operands[ATTENDED_OPERAND] = partial_outputs(job, head, part);
            tile.operands[TOTALS_OPERAND] =
                block_from(partial_outputs(job, head, part), 0, job->problem.value_depth);
        }
        begin_tile(&tile, first_query);
        attend_forward(&tile, part * job->keys_in_part, (part + 1) * job->keys_in_part);
    }
}

static void join_query(const attention_job *job, const query_tile *head_tile, int64_t head, int64_t query) {
    int64_t width = job->problem.value_depth;
    double row[MAX_ATTENTION_DEPTH + 2];
    double top = -DBL_MAX;
    for (int64_t part = 0; part < job->parts; part++) {
        copy_block(plain_block(row, CT_F64, 0), block_from(partial_outputs(job, head, part), query, width), 1,
                   1);
        top = fmax(top, row[0]);
    }
    double joined[MAX_ATTENTION_DEPTH + 2] = {0};
    double total = 0;
    for (int64_t part = 0; part < job->parts; part++) {
        copy_block(plain_block(row, CT_F64, 0), block_from(partial_outputs(job, head, part), query, 0), 1,
                   width + 2);
        /* A part that saw nothing has an output of 0 and the lowest top, so it counts only if all are so. */
        double weight = exp(row[width] - top + row[width + 1]);
        for (int64_t i = 0; i < width; i++) joined[i] += weight * row[i];
        total += weight;
    }
    for (int64_t i = 0; i < width; i++) joined[i] /= total;
    joined[width] = top;
    joined[width + 1] = log(total);
    block result = plain_block(joined, CT_F64, 0);
    copy_block(block_from(head_tile->operands[ATTENDED_OPERAND], query, 0), result, 1, width);
    copy_block(block_from(head_tile->operands[TOTALS_OPERAND], query, 0), block_from(result, 0, width), 1, 2);
}

/* A unit is one query. */
static void join_outputs(void *context, int64_t begin, int64_t end, int seat) {
    const attention_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t head = unit;
        int64_t query = split_off(&head, job->problem.queries);
        query_tile tile = begin_head(job, head, seat);
        join_query(job, &tile, head, query);
    }
}

static void bind_job(attention_job *job, const launch *what, const scratch *room) {
    attention_bind(&job->problem, &job->work, what);
    bind_rooms(&job->rooms, room);
    bind_rooms(&job->partials, room);
}

static ct_status run_forward(const launch *what, void *plan, scratch *room) {
    attention_job *job = plan;
    bind_job(job, what, room);
    parallel_for(job->width, job->units, run_forward_units, job);
    if (job->parts == 1) return CT_OK;
    int64_t queries = job->heads * job->problem.queries;
    int64_t cost = 4 * job->parts * job->problem.value_depth;
    parallel_for(width_among(job->width, queries, cost), queries, join_outputs, job);
    return CT_OK;
}

/* Roughly, for so many queries and all the keys. */
static int64_t cost_of_queries(const attention *problem, int64_t queries) {
    enum { COST_OF_STARTING = 1000 };
    return (queries / 8 + 1) * problem->keys * (problem->depth + problem->value_depth) + COST_OF_STARTING;
}

static void plan_forward(attention_job *job, prepared_launch *made) {
    const attention *problem = &job->problem;
    /* Storing and joining a part costs more, the more queries there are. Causal ones see few keys. */
    int64_t fewest_keys = (problem->queries <= WIDEST_VECTOR ? 2 : 16) * TILE_KEYS;
    int64_t worthwhile = problem->is_causal ? 1 : max64(1, problem->keys / fewest_keys);
    int64_t parts = min64(divide_up(ENOUGH_UNITS, job->heads * job->tiles), worthwhile);
    job->keys_in_part = divide_up(problem->keys, parts);
    job->parts = divide_up(problem->keys, job->keys_in_part);
    job->units = job->heads * job->tiles * job->parts;
    job->width = parallel_width(job->units,
                                cost_of_queries(problem, min64(problem->queries, TILE_QUERIES)) / job->parts);
    job->partials = reserve_rooms(made, job->parts > 1 ? job->heads * job->parts : 0,
                                  problem->queries * (problem->value_depth + 2) * dtype_size(job->lane));
}

/* ---- Backward ---- */

static block partial_gradients(const attention_job *job, int64_t number) {
    return plain_block(room_at(&job->partials, number), job->lane,
                       job->problem.depth + job->problem.value_depth);
}

/* The first part of a head writes the gradients themselves, and needs no partial ones. */
static int64_t number_of_partials(const attention_job *job, int64_t head, int64_t part) {
    return head * (job->parts - 1) + part - 1;
}

/* Tiles are dealt to the parts back and forth, since under a causal mask each costs more than the last. */
static void run_part(const attention_job *job, query_tile tile, int64_t part, int64_t partials) {
    if (part) {
        block own = partial_gradients(job, partials);
        tile.operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND] = own;
        tile.operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND] = block_from(own, 0, job->problem.depth);
    }
    bool adds = false;
    for (int64_t round = divide_up(job->tiles, job->parts) - 1; round >= 0; round--) {
        int64_t number = round * job->parts + (round % 2 ? job->parts - 1 - part : part);
        if (number >= job->tiles) continue;
        begin_tile(&tile, number * TILE_QUERIES);
        attend_backward(&tile, adds);
        adds = true;
    }
}

/* Adds keys [first, end) of some partial gradients to the head's. */
static void add_partials(const attention_job *job, const query_tile *head, int64_t partials, int64_t first,
                         int64_t end) {
    map_loop add = kernels()->maps[job->lane][MAP_ADD];
    int64_t depth = job->problem.depth;
    block terms = partial_gradients(job, partials);
    for (int64_t key = first; key < end; key++) {
        char *of_key = block_from(head->operands[FIRST_GRADIENT_OPERAND + KEY_OPERAND], key, 0).data;
        char *of_value = block_from(head->operands[FIRST_GRADIENT_OPERAND + VALUE_OPERAND], key, 0).data;
        add(depth, of_key, of_key, block_from(terms, key, 0).data, of_key);
        add(job->problem.value_depth, of_value, of_value, block_from(terms, key, depth).data, of_value);
    }
}

static void run_whole_heads(void *context, int64_t begin, int64_t end, int seat) {
    const attention_job *job = context;
    for (int64_t head = begin; head < end; head++) {
        query_tile tile = begin_head(job, head, seat);
        for (int64_t part = 0; part < job->parts; part++) {
            run_part(job, tile, part, seat);
            if (part) add_partials(job, &tile, seat, 0, job->problem.keys);
        }
    }
}

static void run_parts(void *context, int64_t begin, int64_t end, int seat) {
    const attention_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t head = unit;
        int64_t part = split_off(&head, job->parts);
        run_part(job, begin_head(job, head, seat), part, number_of_partials(job, head, part));
    }
}

/* A unit is a tile of one head's keys. */
static void join_gradients(void *context, int64_t begin, int64_t end, int seat) {
    const attention_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t head = unit;
        int64_t first = split_off(&head, divide_up(job->problem.keys, TILE_KEYS)) * TILE_KEYS;
        query_tile tile = begin_head(job, head, seat);
        for (int64_t part = 1; part < job->parts; part++)
            add_partials(job, &tile, number_of_partials(job, head, part), first,
                         min64(first + TILE_KEYS, job->problem.keys));
    }
}

static ct_status run_backward(const launch *what, void *plan, scratch *room) {
    attention_job *job = plan;
    bind_job(job, what, room);
    if (job->keeps_parts_together) {
        parallel_for(job->width, job->heads, run_whole_heads, job);
        return CT_OK;
    }
    parallel_for(job->width, job->units, run_parts, job);
    parallel_for(job->width, job->heads * divide_up(job->problem.keys, TILE_KEYS), join_gradients, job);
    return CT_OK;
}

static void plan_backward(attention_job *job, prepared_launch *made) {
    const attention *problem = &job->problem;
    job->parts = max64(1, min64(divide_up(ENOUGH_UNITS, job->heads), job->tiles / 2));
    job->units = job->heads * job->parts;
    job->width = parallel_width(job->units, cost_of_queries(problem, 2 * problem->queries) / job->parts);
    job->keeps_parts_together =
        job->parts == 1 || job->heads % job->width == 0 || job->heads >= 4 * job->width;
    int64_t partials = job->keeps_parts_together ? job->width : job->heads * (job->parts - 1);
    job->partials =
        reserve_rooms(made, job->parts > 1 ? partials : 0,
                      problem->keys * (problem->depth + problem->value_depth) * dtype_size(job->lane));
}

/* Neighbouring heads that share their keys and values become one head with all their queries, which reads
 * those only once. The queries' positions must not matter, and their rows must be evenly spaced. */
static void join_grouped_heads(attention_job *job) {
    loop *work = &job->work;
    int group = outer_rank(work) - 1;
    int rows = outer_rank(work);
    int64_t queries = job->problem.queries;
    if (group < 0 || work->shape[group] == 1 || job->problem.is_causal || job->problem.dropout > 0) return;
    for (int i = 0; i < work->operand_count; i++) {
        const int64_t *strides = work->operands[i].strides;
        bool is_shared = i == KEY_OPERAND || i == VALUE_OPERAND;
        if (is_shared ? strides[group] != 0 : queries > 1 && strides[group] != queries * strides[rows])
            return;
    }
    for (int i = 0; queries == 1 && i < work->operand_count; i++)
        if (i != KEY_OPERAND && i != VALUE_OPERAND)
            work->operands[i].strides[rows] = work->operands[i].strides[group];
    job->problem.queries *= work->shape[group];
    work->shape[group] = 1;
}

ct_status cpu_prepare_attention(const launch *what, prepared_launch *made) {
    attention_job *job = JOB_IN(made, attention_job);
    attention_start(&job->problem, &job->work, what);
    job->lane = what->operands[TOTALS_OPERAND].dtype;
    if (!what->attributes->attention.is_backward) join_grouped_heads(job);
    job->heads = loop_count(&job->work, 0, outer_rank(&job->work));
    job->tiles = divide_up(job->problem.queries, TILE_QUERIES);
    if (what->attributes->attention.is_backward) {
        plan_backward(job, made);
        made->run = run_backward;
    } else {
        plan_forward(job, made);
        made->run = run_forward;
    }
    job->rooms = reserve_rooms(made, job->width, attention_room_bytes(&job->problem, job->lane));
    return CT_OK;
}

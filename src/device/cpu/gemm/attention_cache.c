/* LAUNCH_ATTEND_CACHE. A unit is a tile of queries, which reads only the stretch of the cache that they see.
 * So one plan serves every position. With one query a head, the heads that share their keys make up the tile.
 */
#include "device/cpu/cpu.h"
#include "device/cpu/gemm/attention_tile.h"
#include "device/cpu/threads/parallel.h"

typedef struct {
    attention problem; /* of one stack of queries */
    int64_t window;
    int64_t sharing;              /* heads for each of the cache's */
    bool stacks_heads;            /* a stack is those heads' single queries, and otherwise one head's */
    int64_t stacks, tiles, units; /* for each sequence; in each stack; in all */
    int width;
    rooms rooms;
    const launch_operand *operands;
} cache_job;

/* [rows, depth] of one head, or with the heads as its rows. */
static block matrix_of(const launch_operand *x, int64_t sequence, int64_t head, bool heads_are_rows) {
    int64_t offset = sequence * x->strides[0] + head * x->strides[1];
    return plain_block(operand_address(x) + offset * dtype_size(x->dtype), x->dtype,
                       x->strides[heads_are_rows ? 1 : 2]);
}

/* Writing the cache has refused any that is out of range, but nothing may depend on that. */
static int64_t position_of(const cache_job *job, int64_t sequence, int64_t query) {
    const launch_operand *positions = &job->operands[CACHE_POSITIONS_OPERAND];
    const int64_t *all = (const int64_t *)operand_address(positions);
    int64_t given =
        all[sequence * positions->strides[0] + (job->stacks_heads ? 0 : query * positions->strides[1])];
    return min64(max64(given, 0), job->problem.keys - 1);
}

static void attend_to_tile(const cache_job *job, query_tile *tile, int64_t unit) {
    int64_t sequence = unit;
    int64_t first_query = split_off(&sequence, job->tiles) * TILE_QUERIES;
    int64_t stack = split_off(&sequence, job->stacks);
    int64_t head = job->stacks_heads ? stack * job->sharing : stack;
    const launch_operand *given = job->operands;
    tile->operands[QUERY_OPERAND] = matrix_of(&given[CACHE_QUERY_OPERAND], sequence, head, job->stacks_heads);
    tile->operands[ATTENDED_OPERAND] =
        matrix_of(&given[CACHE_OUTPUT_OPERAND], sequence, head, job->stacks_heads);
    tile->operands[KEY_OPERAND] = matrix_of(&given[CACHE_KEY_OPERAND], sequence, head / job->sharing, false);
    tile->operands[VALUE_OPERAND] =
        matrix_of(&given[CACHE_VALUE_OPERAND], sequence, head / job->sharing, false);
    float unwanted[2];
    tile->operands[TOTALS_OPERAND] = plain_block(unwanted, CT_F32, 0);
    begin_tile(tile, first_query);

    int64_t last_keys[TILE_QUERIES];
    int64_t least = INT64_MAX, most = 0;
    for (int64_t i = 0; i < tile->count; i++) {
        last_keys[i] = position_of(job, sequence, first_query + i);
        least = min64(least, last_keys[i]);
        most = max64(most, last_keys[i]);
    }
    tile->last_keys = least < most ? last_keys : NULL;
    tile->window = job->window;
    attend_forward(tile, max64(least + 1 - job->window, 0), most + 1);
    tile->last_keys = NULL;
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const cache_job *job = context;
    query_tile tile = new_query_tile(&job->problem, CT_F32, 1, room_at(&job->rooms, seat));
    for (int64_t unit = begin; unit < end; unit++) attend_to_tile(job, &tile, unit);
}

static int64_t cost_of_unit(const attention *problem, int64_t keys) {
    return (min64(problem->queries, TILE_QUERIES) / 8 + 2) * keys * (problem->depth + problem->value_depth);
}

static ct_status run_on_cache(const launch *what, void *plan, scratch *room) {
    cache_job *job = plan;
    job->operands = what->operands;
    bind_rooms(&job->rooms, room);
    int64_t keys = min64(position_of(job, 0, job->problem.queries - 1) + 1, job->window);
    parallel_for(width_among(job->width, job->units, cost_of_unit(&job->problem, keys)), job->units,
                 run_units, job);
    return CT_OK;
}

ct_status cpu_prepare_cached_attention(const launch *what, prepared_launch *made) {
    cache_job *job = JOB_IN(made, cache_job);
    const int64_t *query = what->operands[CACHE_QUERY_OPERAND].shape;
    const int64_t *values = what->operands[CACHE_VALUE_OPERAND].shape;
    job->sharing = query[1] / values[1];
    job->stacks_heads = query[2] == 1;
    job->problem = (attention){.queries = job->stacks_heads ? job->sharing : query[2],
                               .keys = values[2],
                               .depth = query[3],
                               .value_depth = values[3],
                               .scale = what->attributes->cache.scale};
    job->window = min64(what->attributes->cache.window, values[2]);
    job->stacks = job->stacks_heads ? values[1] : query[1];
    job->tiles = divide_up(job->problem.queries, TILE_QUERIES);
    job->units = query[0] * job->stacks * job->tiles;
    job->width = parallel_width(job->units, cost_of_unit(&job->problem, job->window));
    job->rooms = reserve_rooms(made, job->width, attention_room_bytes(&job->problem, CT_F32));
    made->run = run_on_cache;
    return CT_OK;
}

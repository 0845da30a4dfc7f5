/* LAUNCH_SORT and LAUNCH_RANK. Many short lines go to rank_tile.c, a tile at a time. Other lines go to
 * rank_line.c one by one, contiguous and in the lane dtype. Where an operand is not so, a bundle of
 * neighbouring lines is copied through the thread's room, so that whole cache lines are used. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/index/rank_tile.h"
#include "device/cpu/threads/parallel.h"

enum { RANKING_OPERANDS = RANKED_VALUES_OPERAND + 1, COST_OF_LOOK = 2, COST_OF_SORT = 16 };

/* How an operand's lines lie in a thread's room. */
typedef struct {
    bool is_used;
    ct_dtype dtype;
    int64_t length, pitch;
    int64_t offset; /* in bytes */
} stage;

typedef struct {
    ranking wanted;
    int width;
    int64_t lines;
    int64_t bundle, bundles; /* lines in one, and bundles along the last outer dimension */
    int64_t units;           /* tiles, or bundles */
    stage stages[RANKING_OPERANDS];
    rooms rooms;
    loop work;
} sort_job;

/* ---- Tiles ---- */

static void rank_tiles(void *context, int64_t begin, int64_t end, int seat) {
    const sort_job *job = context;
    for (int64_t first = begin * job->bundle; first < min64(end * job->bundle, job->lines);
         first += job->bundle)
        rank_tile(&job->wanted, &job->work, first, min64(job->bundle, job->lines - first),
                  room_at(&job->rooms, seat));
}

static ct_status run_tiles(const launch *what, void *plan, scratch *room) {
    sort_job *job = plan;
    loop_bind(&job->work, what);
    bind_rooms(&job->rooms, room);
    parallel_for(job->width, job->units, rank_tiles, job);
    return CT_OK;
}

static void plan_tiles(sort_job *job, prepared_launch *made) {
    job->bundle = lines_in_tile(&job->wanted);
    job->units = divide_up(job->lines, job->bundle);
    job->width = parallel_width(job->units, job->bundle * job->wanted.length * COST_OF_SORT);
    job->rooms = reserve_rooms(made, job->width, tile_room_bytes(&job->wanted));
    made->run = run_tiles;
}

/* ---- Bundles ---- */

typedef struct {
    block to, from;
    int64_t lines;
} bundle_copy;

static void copy_stretch(void *context, int64_t begin, int64_t end, int seat) {
    enum { STRETCH = 256 }; /* of every line at a time, so that the side that lies across stays cached */
    const bundle_copy *copy = context;
    for (; begin < end; begin += STRETCH)
        copy_block(block_from(copy->to, 0, begin), block_from(copy->from, 0, begin), copy->lines,
                   min64(STRETCH, end - begin));
}

static void copy_lines(const sort_job *job, block to, block from, int64_t lines, int64_t length) {
    bundle_copy copy = {.to = to, .from = from, .lines = lines};
    parallel_for(width_among(job->wanted.width, length, lines * COST_OF_LOOK), length, copy_stretch, &copy);
}

static void rank_bundle(const sort_job *job, const cursor *at, int64_t first, char *room) {
    const loop *work = &job->work;
    int across = work->ndim - 2;
    int64_t lines = min64(job->bundle, work->shape[across] - first);
    block given[RANKING_OPERANDS] = {0};
    block used[RANKING_OPERANDS] = {0};
    for (int i = 0; i < work->operand_count; i++) {
        const stage *staged = &job->stages[i];
        given[i] = block_from(block_of(&work->operands[i], at->offsets[i], across, across + 1), first, 0);
        used[i] =
            staged->is_used ? plain_block(room + staged->offset, staged->dtype, staged->pitch) : given[i];
    }

    if (job->stages[RANKED_OPERAND].is_used)
        copy_lines(job, used[RANKED_OPERAND], given[RANKED_OPERAND], lines, job->wanted.length);
    bool has_values = work->operand_count > RANKED_VALUES_OPERAND;
    for (int64_t line = 0; line < lines; line++)
        rank_line(&job->wanted, (int64_t *)block_from(used[RANKED_POSITIONS_OPERAND], line, 0).data,
                  has_values ? block_from(used[RANKED_VALUES_OPERAND], line, 0).data : NULL,
                  block_from(used[RANKED_OPERAND], line, 0).data, room);
    for (int i = 0; i < work->operand_count; i++)
        if (i != RANKED_OPERAND && job->stages[i].is_used)
            copy_lines(job, given[i], used[i], lines, job->wanted.count);
}

static void rank_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const sort_job *job = context;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t outer = unit;
        int64_t bundle = split_off(&outer, job->bundles);
        cursor at;
        cursor_seek(&at, &job->work, 0, job->work.ndim - 2, outer);
        rank_bundle(job, &at, bundle * job->bundle, room_at(&job->rooms, seat));
    }
}

static ct_status run_bundles(const launch *what, void *plan, scratch *room) {
    sort_job *job = plan;
    loop_bind(&job->work, what);
    bind_rooms(&job->rooms, room);
    parallel_for(job->width, job->units, rank_bundles, job);
    return CT_OK;
}

/* Returns whether any operand's lines lie across memory. */
static bool choose_stages(sort_job *job) {
    bool lies_across = false;
    for (int i = 0; i < job->work.operand_count; i++) {
        const operand *each = &job->work.operands[i];
        stage *staged = &job->stages[i];
        staged->dtype = i == RANKED_POSITIONS_OPERAND ? CT_I64 : job->wanted.lane;
        staged->length = i == RANKED_OPERAND ? job->wanted.length : job->wanted.count;
        /* An odd count of cache lines keeps the lines in different sets of the cache. */
        staged->pitch = round_up(staged->length, WIDEST_VECTOR) | WIDEST_VECTOR;
        bool is_strided = staged->length > 1 && each->strides[job->work.ndim - 1] != 1;
        staged->is_used = is_strided || each->dtype != staged->dtype;
        lies_across = lies_across || is_strided;
    }
    return lies_across;
}

static void plan_bundles(sort_job *job, prepared_launch *made) {
    enum { MOST_IN_BUNDLE = 16, STAGED_ELEMENTS = 1 << 19, SHORTEST_SHARED = 1 << 14 };
    /* The threads share either each line or all the lines, whichever occupies more of them. A few lines do
     * not go evenly among nearly as many threads. */
    int64_t length = job->wanted.length;
    int64_t cost = keeps_few(&job->wanted) ? COST_OF_LOOK : COST_OF_SORT;
    int width_in_line = length >= SHORTEST_SHARED ? parallel_width(length, cost) : 1;
    bool shares_each_line = job->lines < 2 * width_in_line && job->lines % width_in_line;
    job->wanted.width = shares_each_line ? width_in_line : 1;
    job->width = shares_each_line ? 1 : parallel_width(job->lines, length * cost);

    int64_t neighbours = job->work.shape[job->work.ndim - 2];
    int64_t most = choose_stages(job) ? min64(STAGED_ELEMENTS / length, MOST_IN_BUNDLE) : 1;
    job->bundle = max64(min64(min64(most, neighbours), divide_up(job->lines, job->width)), 1);
    job->bundles = divide_up(neighbours, job->bundle);
    job->units = job->lines / neighbours * job->bundles;

    int64_t bytes = ranking_room_bytes(&job->wanted);
    for (int i = 0; i < job->work.operand_count; i++) {
        stage *staged = &job->stages[i];
        staged->offset = bytes;
        if (staged->is_used) bytes += job->bundle * staged->pitch * dtype_size(staged->dtype);
    }
    job->rooms = reserve_rooms(made, job->width, bytes);
    made->run = run_bundles;
}

/* ---- Choosing ---- */

ct_status cpu_prepare_sort(const launch *what, prepared_launch *made) {
    enum { FEWEST_IN_TILE = 4 };
    sort_job *job = JOB_IN(made, sort_job);
    loop *work = &job->work;
    ranking_rules rules = {.descends = what->attributes->along.descends};
    loop_start(work, what);
    if (what->kind == LAUNCH_RANK) {
        rules = what->attributes->ranking;
        loop_consume_dims(work, only_dim(rules.dim));
    }
    loop_simplify_outer(work, RANKED_OPERAND);

    int64_t length = work->shape[work->ndim - 1];
    if (length > UINT32_MAX)
        return fail(CT_ERR_UNSUPPORTED, "cannot sort along a dimension of %" PRId64 "; the limit is 2^32 - 1",
                    length);
    ct_dtype lane = lane_of(what->operands[RANKED_OPERAND].dtype);
    job->lines = loop_count(work, 0, work->ndim - 1);
    job->wanted = (ranking){.lane = lane,
                            .length = length,
                            .first = rules.first,
                            .count = operand_numel(&what->operands[RANKED_POSITIONS_OPERAND]) / job->lines,
                            .flip = rules.descends ? -1 : 0,
                            .nan_wins = rules.nan_wins && is_floating(lane),
                            .width = 1};
    if (length <= LONGEST_IN_TILE && job->lines >= FEWEST_IN_TILE)
        plan_tiles(job, made);
    else
        plan_bundles(job, made);
    return CT_OK;
}

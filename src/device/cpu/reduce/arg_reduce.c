/* LAUNCH_ARG_REDUCE and LAUNCH_EXTREMES. Each part of a bundle keeps the leaders of its lines as it goes from
 * tile to tile. Those of a woven bundle's groups are then joined, and so are those of the parts. */
#include "device/cpu/reduce/bundles.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { POSITIONS, VALUES }; /* the outputs. The input is the last operand. */

/* A thread's room has these columns, and then its stages. */
enum { VALUES_COLUMN, POSITIONS_COLUMN, EXTREMES_COLUMN, SPARE_COLUMN, COLUMNS };

typedef struct {
    bundle_plan plan;
    ct_dtype lane, position_dtype;
    int input;
    bool finds_lowest;
    const search_kernels *kernels;
    fold_loop fold_rows;
    int64_t column_bytes;
    rooms rooms;
    rooms results; /* the first two columns, for each part */
} extreme_job;

static leaders leaders_in(const extreme_job *job, char *room, int64_t first) {
    room += first * dtype_size(job->lane);
    return (leaders){.values = room + VALUES_COLUMN * job->column_bytes,
                     .positions = room + POSITIONS_COLUMN * job->column_bytes};
}

/* The kernels give every group the positions of the first. */
static void join_groups(const extreme_job *job, const bundle *at, char *room) {
    leaders all = leaders_in(job, room, 0);
    for (int64_t group = 1; group < at->groups; group++)
        for (int64_t i = group * at->lines; i < (group + 1) * at->lines; i++) {
            if (job->position_dtype == CT_I32)
                ((int32_t *)all.positions)[i] += (int32_t)group;
            else
                ((int64_t *)all.positions)[i] += group;
        }
    for (int64_t groups = at->groups; groups > 1; groups -= groups / 2)
        job->kernels->join(all, leaders_in(job, room, (groups - groups / 2) * at->lines),
                           groups / 2 * at->lines, job->finds_lowest);
}

/* The few steps at the end of a woven line are each a leader, of a group of its own. */
static void search_loose_end(const extreme_job *job, const tile *at, leaders best, char *spare) {
    patch given = patch_of(&job->plan, at, job->input);
    block steps = {.data = given.data,
                   .dtype = given.dtype,
                   .row_stride = given.group_stride,
                   .col_stride = given.col_stride};
    int64_t count = at->size.groups * at->size.cols;
    leaders late = {.values = spare, .positions = spare + job->column_bytes};
    copy_block(plain_block(late.values, job->lane, at->size.cols), steps, at->size.groups, at->size.cols);
    copy_block(plain_block(late.positions, job->position_dtype, 0), filled_block(&at->first, CT_I64), 1,
               count);
    job->kernels->join(best, late, count, job->finds_lowest);
}

static void search_part(const extreme_job *job, const bundle *within, int64_t part, char *room,
                        stages *staged) {
    const bundle_plan *plan = &job->plan;
    leaders best = leaders_in(job, room, 0);
    char *extremes = room + EXTREMES_COLUMN * job->column_bytes;
    int64_t begin = part_start(plan, part);
    int64_t end = part_start(plan, part + 1);
    for (int64_t number = begin; number < end; number++) {
        tile at;
        find_tile(&at, plan, within, number);
        if (is_loose_end(plan, number)) {
            search_loose_end(job, &at, best, extremes);
            continue;
        }
        search what = {.in = see_input(staged, plan, &at, job->input),
                       .rows = at.size.rows,
                       .cols = padded_cols(plan, &at),
                       .first = at.first,
                       .step = plan->is_woven ? plan->groups : 1,
                       .is_first = number == begin,
                       .finds_lowest = job->finds_lowest,
                       .extremes = extremes};
        if (plan->is_across) {
            job->kernels->across(best, &what);
        } else {
            job->fold_rows(extremes, &what.in, &at.size);
            job->kernels->along(best, &what);
        }
    }
    if (plan->is_woven) join_groups(job, within, room);
}

static void store_leaders(const extreme_job *job, const bundle *at, leaders best) {
    store_column(&job->plan, at, POSITIONS, best.positions, job->position_dtype);
    if (job->input > VALUES) store_column(&job->plan, at, VALUES, best.values, job->lane);
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const extreme_job *job = context;
    char *room = room_at(&job->rooms, seat);
    stages staged;
    start_stages(&staged, &job->plan, room + COLUMNS * job->column_bytes);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t part = split_off(&number, job->plan.parts);
        bundle at;
        find_bundle(&at, &job->plan, number);
        search_part(job, &at, part, room, &staged);
        if (job->plan.parts > 1)
            memcpy(room_at(&job->results, unit), room, job->results.bytes);
        else
            store_leaders(job, &at, leaders_in(job, room, 0));
    }
}

static void join_parts(void *context, int64_t begin, int64_t end, int seat) {
    const extreme_job *job = context;
    const bundle_plan *plan = &job->plan;
    for (int64_t number = begin; number < end; number++) {
        bundle at;
        find_bundle(&at, plan, number);
        leaders best = leaders_in(job, room_at(&job->results, number * plan->parts), 0);
        for (int64_t part = 1; part < plan->parts; part++)
            job->kernels->join(best, leaders_in(job, room_at(&job->results, number * plan->parts + part), 0),
                               at.lines * (plan->is_woven ? 1 : at.groups), job->finds_lowest);
        store_leaders(job, &at, best);
    }
}

static ct_status run_search(const launch *what, void *plan, scratch *room) {
    enum { COST_OF_JOIN = 8 };
    extreme_job *job = plan;
    const bundle_plan *bundles = &job->plan;
    loop_bind(&job->plan.work, what);
    bind_rooms(&job->rooms, room);
    bind_rooms(&job->results, room);
    parallel_for(bundles->width, bundles->bundles * bundles->parts, run_units, job);
    if (bundles->parts == 1) return CT_OK;
    int joiners =
        width_among(bundles->width, bundles->bundles, bundles->parts * bundles->lines * COST_OF_JOIN);
    parallel_for(joiners, bundles->bundles, join_parts, job);
    return CT_OK;
}

/* Positions have the size of the lane, so a line that int32 cannot count takes a wider one. */
static ct_dtype choose_lane(ct_dtype dtype, int64_t length) {
    ct_dtype lane = lane_of(dtype);
    if (length <= INT32_MAX) return lane;
    return lane == CT_F32 ? CT_F64 : lane == CT_I32 ? CT_I64 : lane;
}

ct_status cpu_prepare_arg_reduce(const launch *what, prepared_launch *made) {
    enum { TILE_BYTES = 16384, SHORTEST_VECTORS = 3 };
    extreme_job *job = JOB_IN(made, extreme_job);
    bundle_plan *plan = &job->plan;
    map_function extreme = what->attributes->along.combine;
    start_bundles(plan, what);
    job->input = what->operand_count - 1;
    job->lane = choose_lane(what->operands[job->input].dtype, plan->work.shape[plan->last_dim]);
    job->position_dtype = dtype_size(job->lane) == 4 ? CT_I32 : CT_I64;
    job->finds_lowest = extreme == MAP_MINIMUM;
    job->kernels = kernels()->searches[job->lane];
    const fold_kernels *folds = kernels()->folds[job->lane];
    job->fold_rows = folds->plain[plain_fold_of(extreme)].along;

    bundle_wishes wishes = {.shortest_along = job->fold_rows ? SHORTEST_VECTORS * folds->lanes : INT64_MAX,
                            .narrowest = SEARCHED_VECTORS * SEARCHED_VECTORS * folds->lanes,
                            .fewest_cols = SEARCHED_VECTORS * folds->lanes,
                            .longest = TILE_BYTES / dtype_size(job->lane),
                            .usual = TILE_BYTES / dtype_size(job->lane),
                            .cost = 2,
                            .may_split = true};
    wishes.dtypes[job->input] = job->lane;
    plan_bundles(plan, &wishes);
    job->column_bytes = round_up(column_room(plan) * dtype_size(job->lane), CACHE_LINE);
    job->rooms = reserve_rooms(made, plan->width, COLUMNS * job->column_bytes + plan->stage_bytes);
    job->results = reserve_rooms(made, plan->parts > 1 ? plan->bundles * plan->parts : 0,
                                 EXTREMES_COLUMN * job->column_bytes);
    made->run = run_search;
    return CT_OK;
}

/* LAUNCH_SCAN, LAUNCH_RUNNING_EXTREMES and LAUNCH_CARRY_BACK. A thread takes a bundle's tiles in order, or
 * from the last to the first, and its kernel carries each line's running result from one to the next. */
#include "device/cpu/reduce/bundles.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/threads/parallel.h"

enum { OUTPUT, POSITIONS };

typedef struct {
    bundle_plan plan;
    scan_loop run;
    int input; /* the factors of a recurrence follow it */
    bool has_positions, has_factors, finds_lowest, is_backward;
    bool is_output_staged; /* as planned */
    int64_t carried_bytes;
    rooms rooms; /* two columns of what is carried, and then the stages */
} scan_job;

/* The same rows, from the last to the first. */
static patch upside_down(patch given, int64_t rows) {
    if (given.data) given.data += (rows - 1) * given.row_stride * dtype_size(given.dtype);
    given.row_stride = -given.row_stride;
    return given;
}

static void scan_tile(const scan_job *job, stages *staged, const tile *at, scan_step step) {
    const bundle_plan *plan = &job->plan;
    patch written = see_output(staged, plan, at, OUTPUT);
    step.out = written;
    step.in = see_input(staged, plan, at, job->input);
    if (job->has_factors) step.factors = see_input(staged, plan, at, job->input + 1);
    if (job->has_positions) step.positions = see_output(staged, plan, at, POSITIONS);
    step.rows = at->size.rows;
    step.cols = padded_cols(plan, at);
    step.first = at->first;
    if (job->is_backward && plan->is_across) {
        step.out = upside_down(step.out, step.rows);
        step.in = upside_down(step.in, step.rows);
        step.factors = upside_down(step.factors, step.rows);
    }
    job->run(&step);
    put_output(plan, at, OUTPUT, written);
    if (job->has_positions) put_output(plan, at, POSITIONS, step.positions);
}

static void run_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const scan_job *job = context;
    const bundle_plan *plan = &job->plan;
    char *room = room_at(&job->rooms, seat);
    scan_step step = {.carried = {room, room + job->carried_bytes},
                      .finds_lowest = job->finds_lowest,
                      .is_backward = job->is_backward};
    stages staged;
    start_stages(&staged, plan, room + 2 * job->carried_bytes);
    for (int64_t number = begin; number < end; number++) {
        bundle within;
        find_bundle(&within, plan, number);
        for (int64_t done = 0; done < plan->tiles; done++) {
            tile at;
            find_tile(&at, plan, &within, job->is_backward ? plan->tiles - 1 - done : done);
            step.is_first = !done;
            scan_tile(job, &staged, &at, step);
        }
    }
}

static ct_status run_scan(const launch *what, void *plan, scratch *room) {
    scan_job *job = plan;
    loop_bind(&job->plan.work, what);
    bind_rooms(&job->rooms, room);
    /* Across, the last vector of a row reads what the one before it would have overwritten. */
    bool is_in_place = what->operands[OUTPUT].storage == what->operands[job->input].storage;
    job->plan.sights[OUTPUT].is_staged = job->is_output_staged || (is_in_place && job->plan.is_across);
    parallel_for(job->plan.width, job->plan.bundles, run_bundles, job);
    return CT_OK;
}

static scan_kind kind_of(const launch *what) {
    if (what->kind == LAUNCH_CARRY_BACK) return what->operand_count > 2 ? SCAN_RECURRENCE : SCAN_SUMS;
    switch (what->attributes->along.combine) {
    case MAP_ADD: return SCAN_SUMS;
    case MAP_MUL: return SCAN_PRODUCTS;
    case MAP_LOGADDEXP: return SCAN_LOG_SUMS;
    default: return SCAN_EXTREMES;
    }
}

/* Across, positions have the size of the lane, so a line that int32 cannot count takes a wider one. */
static ct_dtype choose_lane(scan_kind kind, ct_dtype dtype, int64_t length) {
    ct_dtype lane = kind == SCAN_LOG_SUMS ? CT_F64 : lane_of(dtype);
    if (kind != SCAN_EXTREMES || length <= INT32_MAX) return lane;
    return lane == CT_F32 ? CT_F64 : lane == CT_I32 ? CT_I64 : lane;
}

ct_status cpu_prepare_scan(const launch *what, prepared_launch *made) {
    enum { TILE_BYTES = 8192 };
    /* From these lengths on, a kernel along a line is quicker than staging it across. */
    static const int64_t shortest_along[SCAN_KINDS] = {[SCAN_SUMS] = 24,
                                                       [SCAN_PRODUCTS] = 24,
                                                       [SCAN_EXTREMES] = 256,
                                                       [SCAN_LOG_SUMS] = 64,
                                                       [SCAN_RECURRENCE] = 24};
    scan_kind kind = kind_of(what);
    if (what->kind == LAUNCH_SCAN && kind == SCAN_SUMS && prepare_long_sums(what, made) != DECLINED)
        return CT_OK;

    scan_job *job = JOB_IN(made, scan_job);
    bundle_plan *plan = &job->plan;
    start_bundles(plan, what);
    job->has_positions = what->kind == LAUNCH_RUNNING_EXTREMES;
    job->has_factors = kind == SCAN_RECURRENCE;
    job->input = job->has_positions ? POSITIONS + 1 : OUTPUT + 1;
    job->finds_lowest = what->attributes->along.combine == MAP_MINIMUM;
    job->is_backward = what->kind == LAUNCH_CARRY_BACK;

    ct_dtype lane = choose_lane(kind, what->operands[OUTPUT].dtype, plan->work.shape[plan->last_dim]);
    int64_t lanes = kernels()->folds[lane]->lanes;
    bundle_wishes wishes = {.shortest_along = shortest_along[kind],
                            .narrowest = kind == SCAN_LOG_SUMS ? lanes : 2 * lanes,
                            .fewest_cols = lanes,
                            .longest = 2 * TILE_BYTES / dtype_size(lane),
                            .usual = TILE_BYTES / dtype_size(lane),
                            .cost = kind == SCAN_LOG_SUMS ? 32 : 3,
                            .may_be_in_place = true};
    for (int i = 0; i < what->operand_count; i++) wishes.dtypes[i] = lane;
    if (job->has_positions) wishes.dtypes[POSITIONS] = CT_I64;
    plan_bundles(plan, &wishes);

    job->run = plan->is_across ? kernels()->scans[lane]->across[kind] : kernels()->scans[lane]->along[kind];
    job->is_output_staged = plan->sights[OUTPUT].is_staged;
    job->carried_bytes = round_up(column_room(plan) * (int64_t)sizeof(double), CACHE_LINE);
    job->rooms = reserve_rooms(made, plan->width, 2 * job->carried_bytes + plan->stage_bytes);
    made->run = run_scan;
    return CT_OK;
}

/* LAUNCH_MAX_POOL, over staged input. A unit is one tile of one channel. */
#include "device/cpu/convolution/staging.h"
#include "device/cpu/cpu.h"
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/window_kernels.h"

#include <math.h>

typedef struct {
    max_pooling problem;
    staging plan;
    int64_t planes; /* the channels of all the images */
    int width;
    rooms staged, results; /* each thread's. The results are four arrays of a tile's length. */
    rooms taps; /* of gemm_step. a: how far the tap moves the position in the input; b: its offset */
} pooling_job;

/* For each output, the position of its window's corner, which may be in the padding, and of its first element
 * that is not. That one wins unless another is larger. */
static void find_starts(const staging *plan, const window_tile *tile, int32_t *corners, int32_t *firsts) {
    for (int64_t at = 0; at < plan->length; at++) {
        const int64_t in_tile[SPATIAL_RANK] = {0, at / plan->pitch, at % plan->pitch};
        int64_t corner = 0;
        int64_t first = 0;
        for (int d = 0; d < SPATIAL_RANK; d++) {
            const window_axis *axis = &plan->axes[d];
            int64_t start = (tile->origin[d] + in_tile[d]) * axis->stride + axis->first;
            int64_t first_inside = start + round_up(max64(-start, 0), axis->step);
            corner = corner * axis->size + start;
            first = first * axis->size + min64(first_inside, axis->size - 1);
        }
        corners[at] = (int32_t)corner;
        firsts[at] = (int32_t)first;
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int seat) {
    const pooling_job *job = context;
    const staging *plan = &job->plan;
    const max_pooling *problem = &job->problem;
    stage_room room = {.data = room_at(&job->staged, seat), .padded_tile = -1};
    float *values = room_at(&job->results, seat);
    int32_t *positions = (int32_t *)values + plan->length;
    int32_t *corners = positions + plan->length;
    int32_t *firsts = corners + plan->length;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t image = split_off(&number, job->planes);
        int64_t channel = split_off(&image, problem->input_shape[1]);
        window_tile tile = tile_at(plan, number);
        if (problem->finds_positions && number != room.padded_tile) find_starts(plan, &tile, corners, firsts);
        stage_tile(plan, &room, number, &problem->input,
                   image * problem->input.strides[0] + channel * problem->input.strides[1], 1, -INFINITY);
        kernels()->windows->max_of_taps(tile.length, values, (const float *)room.data, room_at(&job->taps, 0),
                                        plan->taps, problem->finds_positions ? positions : NULL, corners,
                                        firsts);

        int64_t offset = image * problem->values.strides[0] + channel * problem->values.strides[1];
        copy_block(tile_in(&problem->values, offset, &tile), plain_block(values, CT_F32, plan->pitch),
                   tile.rows, tile.cols);
        if (problem->finds_positions)
            copy_block(tile_in(&problem->positions, offset, &tile),
                       plain_block(positions, CT_I32, plan->pitch), tile.rows, tile.cols);
    }
}

static ct_status run_max_pool(const launch *what, void *plan, scratch *room) {
    pooling_job *job = plan;
    pooling_bind(&job->problem, what);
    bind_rooms(&job->staged, room);
    bind_rooms(&job->results, room);
    bind_rooms(&job->taps, room);

    const int64_t *sizes = job->problem.input_shape + 2;
    const int64_t *dilation = job->problem.window.dilation;
    const int64_t moves[] = {dilation[0] * sizes[1] * sizes[2], dilation[1] * sizes[2], dilation[2]};
    gemm_step *taps = room_at(&job->taps, 0);
    for (int64_t tap = 0; tap < job->plan.taps; tap++)
        taps[tap] = (gemm_step){.a = tap_times(&job->plan, tap, moves), .b = tap_offset(&job->plan, tap)};
    parallel_for(job->width, job->planes * job->plan.tiles, run_units, job);
    return CT_OK;
}

ct_status cpu_prepare_max_pool(const launch *what, prepared_launch *made) {
    pooling_job *job = JOB_IN(made, pooling_job);
    const max_pooling *problem = &job->problem;
    staging *plan = &job->plan;
    pooling_start(&job->problem, what);
    set_axes(plan->axes, &problem->window, problem->input_shape + 2, problem->kernel,
             problem->output_shape + 2);
    plan_staging(plan, CT_F32, 1);
    job->planes = problem->input_shape[0] * problem->input_shape[1];
    job->width = parallel_width(job->planes * plan->tiles, plan->length * (plan->taps + 4));
    job->staged = reserve_rooms(made, job->width, staged_bytes(plan, 1));
    job->results = reserve_rooms(made, job->width, 4 * plan->length * (int64_t)sizeof(float));
    job->taps = reserve_rooms(made, 1, plan->taps * (int64_t)sizeof(gemm_step));
    made->run = run_max_pool;
    return CT_OK;
}

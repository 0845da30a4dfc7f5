/* Max pooling over staged input, one channel at a time. */
#include "device/cpu/convolution/staging.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

typedef struct {
    staging plan;
    const max_pooling *problem;
    int64_t planes, room_bytes;
    const gemm_step *taps; /* a: how far the tap moves the position in the input; b: its offset */
    char *rooms;
} pooling_job;

/* For each output, the position of its window's corner, which may be in the padding, and of its first element
 * that is not. That one wins unless another is larger. */
static void find_starts(const staging *plan, const window_tile *tile, int32_t *corners, int32_t *firsts) {
    for (int64_t at = 0; at < plan->length; at++) {
        int64_t row = at, col = split_off(&row, plan->pitch), corner = 0, first = 0;
        for (int d = 0; d < SPATIAL_RANK; d++) {
            const window_axis *axis = &plan->axes[d];
            int64_t start = (tile->origin[d] + (d == 2 ? col : d ? row : 0)) * axis->stride + axis->first;
            corner = corner * axis->size + start;
            first =
                first * axis->size + min64(start + round_up(max64(-start, 0), axis->step), axis->size - 1);
        }
        corners[at] = (int32_t)corner, firsts[at] = (int32_t)first;
    }
}

static void run_planes(void *context, int64_t begin, int64_t end, int worker) {
    const pooling_job *job = context;
    const staging *plan = &job->plan;
    const max_pooling *problem = job->problem;
    stage_room room = {job->rooms + worker * job->room_bytes, -1};
    float *values = (float *)(room.data + staged_bytes(plan, 1));
    int32_t *positions = (int32_t *)values + plan->length, *corners = positions + plan->length,
            *firsts = corners + plan->length;
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t index = unit, image = split_off(&index, job->planes),
                channel = split_off(&image, problem->input_shape[1]);
        window_tile tile = tile_at(plan, index);
        if (problem->finds_positions && index != room.padded_tile) find_starts(plan, &tile, corners, firsts);
        stage_tile(plan, &room, index, &problem->input,
                   image * problem->input.strides[0] + channel * problem->input.strides[1], 1, -INFINITY);
        kernels()->fused->max_of_taps(tile.length, values, (const float *)room.data, job->taps, plan->taps,
                                      problem->finds_positions ? positions : NULL, corners, firsts);
        int64_t offset = image * problem->values.strides[0] + channel * problem->values.strides[1];
        copy_block(tile_in(&problem->values, offset, &tile), (block){(char *)values, CT_F32, plan->pitch, 1},
                   tile.rows, tile.cols);
        if (problem->finds_positions)
            copy_block(tile_in(&problem->positions, offset, &tile),
                       (block){(char *)positions, CT_I32, plan->pitch, 1}, tile.rows, tile.cols);
    }
}

ct_status cpu_max_pool(device *self, const max_pooling *problem) {
    pooling_job job = {.problem = problem, problem->input_shape[0] * problem->input_shape[1]};
    const int64_t *sizes = problem->input_shape + 2, *dilation = problem->window.dilation;
    set_axes(&job.plan, &problem->window, sizes, problem->kernel, problem->output_shape + 2);
    plan_staging(&job.plan, CT_F32, 1);
    job.room_bytes = staged_bytes(&job.plan, 1) + 4 * job.plan.length * (int64_t)sizeof(float);
    int64_t units = job.planes * job.plan.tiles;
    int width = parallel_width(units, job.plan.length * (job.plan.taps + 4));
    storage *rooms = storage_new(self, width * job.room_bytes + job.plan.taps * (int64_t)sizeof(gemm_step));
    if (!rooms) return CT_ERR_MEMORY;
    job.rooms = rooms->buffer;
    gemm_step *taps = (gemm_step *)(job.rooms + width * job.room_bytes);
    const int64_t moves[] = {dilation[0] * sizes[1] * sizes[2], dilation[1] * sizes[2], dilation[2]};
    for (int64_t tap = 0; tap < job.plan.taps; tap++)
        taps[tap] = (gemm_step){tap_times(&job.plan, tap, moves), tap_offset(&job.plan, tap)};
    job.taps = taps;
    parallel_for(width, units, run_planes, &job);
    release(rooms);
    return CT_OK;
}

/* Convolution as a matrix product that reads staged input through a table of offsets, so that no matrix of
 * windows is ever made. The gradient of the input is one such product for each phase of the stride. */
#include "device/cpu/convolution/convolve.h"

#include "core/memory.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

static void correlate_filters(const correlation *job, const window_tile *tile, char *room, int64_t group,
                              int64_t first, int64_t count, int64_t image) {
    const staging *plan = &job->plan;
    const gemm_kernels *gemm = kernels()->gemm[plan->lane];
    int64_t size = dtype_size(plan->lane), length = round_up(tile->length, gemm->vector_length);
    char *sums = room + staged_bytes(plan, job->channels);
    gemm_tile part = {count,
                      length,
                      job->channels * plan->taps,
                      job->weights + (group * job->group_stride + first * job->filter_stride) * size,
                      room,
                      .c = sums,
                      .a_row_stride = job->filter_stride,
                      .c_pitch = plan->length,
                      .steps = job->steps};
    gemm->multiply_by_steps(&part);
    for (int64_t i = 0; i < count; i++) {
        int64_t offset =
            image * job->output.strides[0] + (group * job->filters + first + i) * job->output.strides[1];
        copy_block(tile_in(&job->output, offset, tile),
                   (block){sums + i * plan->length * size, plan->lane, plan->pitch, 1}, tile->rows,
                   tile->cols);
    }
}

static void run_units(void *context, int64_t begin, int64_t end, int worker) {
    const correlation *job = context;
    stage_room room = {job->rooms + worker * job->room_bytes, -1};
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t rest = unit, first = split_off(&rest, job->filter_blocks) * job->filter_block;
        int64_t group = split_off(&rest, job->groups), image = split_off(&rest, job->images);
        if (unit == begin || !first)
            stage_tile(&job->plan, &room, rest, job->source,
                       image * job->source->strides[0] + group * job->channels * job->source->strides[1],
                       job->channels, 0);
        window_tile tile = tile_at(&job->plan, rest);
        for (int64_t last = min64(first + job->filter_block, job->filters); first < last;
             first += GEMM_TILE_ROWS)
            correlate_filters(job, &tile, room.data, group, first, min64(GEMM_TILE_ROWS, last - first),
                              image);
    }
}

static void list_steps(gemm_step *steps, const correlation *job) {
    int64_t taps = job->plan.taps;
    for (int64_t tap = 0; tap < taps; tap++)
        steps[tap] = (gemm_step){tap_times(&job->plan, tap, job->tap_strides), tap_offset(&job->plan, tap)};
    for (int64_t at = taps; at < job->channels * taps; at++)
        steps[at] =
            (gemm_step){steps[at - taps].a + job->channel_stride, steps[at - taps].b + job->plan.channel};
}

/* Each output is one sum in one order, so the filters may be divided to suit the threads. */
static ct_status correlate(device *self, correlation *job, ct_dtype lane) {
    enum { UNITS_PER_THREAD = 4 };
    ct_status status = suits_winograd(job) ? correlate_by_winograd(self, job) : DECLINED;
    if (status != DECLINED) return status;
    staging *plan = &job->plan;
    plan_staging(plan, lane, job->channels);
    int64_t depth = job->channels * plan->taps, units = plan->tiles * job->images * job->groups;
    int64_t panels = divide_up(job->filters, GEMM_TILE_ROWS);
    int width = parallel_width(units * panels, plan->length * (depth / 2 + GEMM_TILE_ROWS));
    int64_t wanted = units % width && units < (int64_t)UNITS_PER_THREAD * width ? width : 1;
    job->filter_block = divide_up(panels, wanted) * GEMM_TILE_ROWS;
    job->filter_blocks = divide_up(job->filters, job->filter_block);
    job->room_bytes = staged_bytes(plan, job->channels) + GEMM_TILE_ROWS * plan->length * dtype_size(lane);
    storage *rooms = storage_new(self, width * job->room_bytes + depth * (int64_t)sizeof(gemm_step));
    if (!rooms) return CT_ERR_MEMORY;
    job->rooms = rooms->buffer;
    gemm_step *steps = (gemm_step *)(job->rooms + width * job->room_bytes);
    list_steps(steps, job);
    job->steps = steps;
    units *= job->filter_blocks;
    parallel_for((int)min64(width, units), units, run_units, job);
    release(rooms);
    return CT_OK;
}

static ct_status find_output(device *self, const convolution *problem, const operand *weight) {
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT], *strides = weight->strides,
                  groups = problem->window.groups;
    correlation job = {.source = &problem->operands[CONVOLVED_INPUT],
                       problem->operands[CONVOLVED_OUTPUT],
                       problem->shapes[CONVOLVED_INPUT][0],
                       groups,
                       kernel[0] / groups,
                       kernel[1],
                       element_at(weight, 0),
                       kernel[0] / groups * strides[0],
                       strides[0],
                       strides[1],
                       {strides[2], strides[3], strides[4]}};
    set_axes(&job.plan, &problem->window, problem->shapes[CONVOLVED_INPUT] + 2, kernel + 2,
             problem->shapes[CONVOLVED_OUTPUT] + 2);
    return correlate(self, &job, weight->dtype);
}

/* Aims the job at the positions of the input that are `phase` past a multiple of the stride. Only some taps
 * reach those, and they are taken from the last to the first. */
static void aim_at_phase(correlation *job, const convolution *problem, const operand *weight, int d,
                         int64_t phase) {
    int64_t stride = problem->window.stride[d], dilation = problem->window.dilation[d],
            place = phase + problem->window.padding[d];
    int64_t common = greatest_common_divisor(stride, dilation),
            last = problem->shapes[CONVOLVED_WEIGHT][2 + d] - 1;
    while (last >= 0 && (place - last * dilation) % stride) last--;
    job->plan.axes[d] = (window_axis){divide_up(problem->shapes[CONVOLVED_INPUT][2 + d] - phase, stride),
                                      1,
                                      (place - last * dilation) / stride,
                                      dilation / common,
                                      divide_up(last + 1, stride / common),
                                      .size = problem->shapes[CONVOLVED_OUTPUT][2 + d]};
    job->weights += max64(last, 0) * weight->strides[2 + d] * dtype_size(weight->dtype);
    job->tap_strides[d] = -(stride / common) * weight->strides[2 + d];
    job->output.offset += phase * job->output.strides[2 + d];
    job->output.strides[2 + d] *= stride;
}

static ct_status find_input(device *self, const convolution *problem, const operand *weight) {
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT], *strides = weight->strides,
                  groups = problem->window.groups;
    int64_t phases[SPATIAL_RANK], count = 1;
    for (int d = 0; d < SPATIAL_RANK; d++)
        count *= phases[d] = min64(problem->window.stride[d], problem->shapes[CONVOLVED_INPUT][2 + d]);
    ct_status status = CT_OK;
    for (int64_t phase = 0; !status && phase < count; phase++) {
        correlation job = {.source = &problem->operands[CONVOLVED_OUTPUT],
                           problem->operands[CONVOLVED_INPUT],
                           problem->shapes[CONVOLVED_INPUT][0],
                           groups,
                           kernel[1],
                           kernel[0] / groups,
                           element_at(weight, 0),
                           kernel[0] / groups * strides[0],
                           strides[1],
                           strides[0]};
        int64_t rest = phase;
        for (int d = 0; d < SPATIAL_RANK; d++)
            aim_at_phase(&job, problem, weight, d, split_off(&rest, phases[d]));
        status = correlate(self, &job, weight->dtype);
    }
    return status;
}

/* A dense copy of the weight in its lane dtype. */
static storage *widen(device *self, operand *weight, const int64_t *shape) {
    loop work = {2 + SPATIAL_RANK, .operand_count = 2,
                 .operands = {{.dtype = lane_of(weight->dtype)}, *weight}};
    for (int d = 0; d < work.ndim; d++) work.shape[d] = shape[d];
    int64_t count = lay_densely(work.operands, shape, 0, work.ndim, 1);
    storage *copy = storage_new(self, count * dtype_size(work.operands[0].dtype));
    if (!copy) return NULL;
    work.operands[0].buffer = copy->buffer;
    *weight = work.operands[0];
    cpu_map(self, &work, &identity_program, weight->dtype);
    return copy;
}

ct_status cpu_convolve(device *self, const convolution *problem) {
    if (problem->wanted == CONVOLVED_WEIGHT) return cpu_convolve_for_weight(self, problem);
    operand weight = problem->operands[CONVOLVED_WEIGHT];
    storage *copy = NULL;
    if (weight.dtype != lane_of(weight.dtype) &&
        !(copy = widen(self, &weight, problem->shapes[CONVOLVED_WEIGHT])))
        return CT_ERR_MEMORY;
    ct_status status =
        (problem->wanted == CONVOLVED_OUTPUT ? find_output : find_input)(self, problem, &weight);
    release(copy);
    return status;
}

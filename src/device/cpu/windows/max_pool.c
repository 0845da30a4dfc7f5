/* LAUNCH_MAX_POOL. A unit is one row of the output, which is dense. The input may lie in any way. */
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/pool_kernels.h"

typedef struct {
    max_pooling operands;
    pooler problem;
    int64_t rows;
    int64_t batch; /* rows at a time */
    int width;
    rooms widened; /* each thread's results, if they are 16-bit floats */
} pooling_job;

static void pool_rows(void *context, int64_t begin, int64_t end, int seat) {
    const pooling_job *job = context;
    ct_dtype dtype = job->problem.dtype;
    ct_dtype lane = lane_of(dtype);
    int64_t length = row_length_of(&job->problem);
    for (int64_t first = begin; first < end; first += job->batch) {
        int64_t count = min64(job->batch, end - first);
        void *values = element_at(&job->operands.values, first * length);
        void *found = dtype == lane ? values : room_at(&job->widened, seat);
        void *positions =
            job->operands.finds_positions ? element_at(&job->operands.positions, first * length) : NULL;
        kernels()->pools[lane]->find_largest(&job->problem, first, count, found, positions);
        if (dtype != lane) kernels()->copy->convert[dtype][lane](count * length, values, found);
    }
}

static ct_status run_max_pool(const launch *what, void *plan, scratch *room) {
    pooling_job *job = plan;
    pooling_bind(&job->operands, what);
    bind_rooms(&job->widened, room);
    job->problem.input = element_at(&job->operands.input, 0);
    parallel_for(job->width, job->rows, pool_rows, job);
    return CT_OK;
}

static pooler pooler_of(const max_pooling *given, const launch *what) {
    const launch_operand *values = &what->operands[VALUES_OPERAND];
    const int64_t *pitches = given->input.strides;
    /* With one window an image the two orders are the same, and lanes are better spent on channels. */
    bool has_one_window = product_of_sizes((ct_ints){given->output_shape + 2, SPATIAL_RANK}) == 1;
    pooler problem = {.channels_last =
                          has_one_window || !strides_are_contiguous(operand_shape(values), values->strides),
                      .channels = given->input_shape[1],
                      .channel_pitch = pitches[1],
                      .image_pitch = pitches[0],
                      .dtype = given->input.dtype,
                      .extent = strides_extent((ct_ints){given->input_shape, IMAGE_RANK}, pitches)};
    for (int d = 0; d < SPATIAL_RANK; d++)
        problem.axes[d] = (pooled_axis){
            .size = given->input_shape[2 + d],
            .count = given->output_shape[2 + d],
            .taps = given->kernel[d],
            .stride = min64(given->window.stride[d], given->input_shape[2 + d] + given->window.padding[d]),
            .padding = given->window.padding[d],
            .dilation = given->window.dilation[d],
            .pitch = pitches[2 + d]};
    /* To the next few rows of the output if they are near, and otherwise a little along this one. */
    enum { ROWS_AHEAD = 4, NEAR_BYTES = 8 << 10, ALONG_BYTES = 512 };
    const pooled_axis *height = &problem.axes[1];
    int64_t rows_on =
        ROWS_AHEAD * min64(height->stride * height->pitch, NEAR_BYTES) * dtype_size(problem.dtype);
    problem.lead = rows_on && rows_on <= NEAR_BYTES ? round_up(NEAR_BYTES / 4, rows_on) : ALONG_BYTES;
    return problem;
}

ct_status cpu_prepare_max_pool(const launch *what, prepared_launch *made) {
    enum { BATCH_ELEMENTS = 2048, COST_OF_ROW = 128, COST_OF_LONE_TAP = 8 };
    pooling_job *job = JOB_IN(made, pooling_job);
    pooling_start(&job->operands, what);
    job->problem = pooler_of(&job->operands, what);
    int64_t length = row_length_of(&job->problem);
    int64_t taps = product_of_sizes((ct_ints){job->operands.kernel, SPATIAL_RANK});
    if (!taps)
        taps = divide_up(operand_numel(&what->operands[POOLED_OPERAND]),
                         operand_numel(&what->operands[VALUES_OPERAND])) *
               COST_OF_LONE_TAP;
    bool widens = job->problem.dtype != lane_of(job->problem.dtype);
    job->rows = operand_numel(&what->operands[VALUES_OPERAND]) / length;
    job->batch = widens ? divide_up(BATCH_ELEMENTS, length) : job->rows;
    job->width = parallel_width(job->rows, length * 2 * (taps + 2) + COST_OF_ROW);
    job->widened = reserve_rooms(made, job->width, widens ? job->batch * length * (int64_t)sizeof(float) : 0);
    made->run = run_max_pool;
    return CT_OK;
}

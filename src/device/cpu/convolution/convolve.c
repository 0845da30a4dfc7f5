/* LAUNCH_CONVOLVE, for the output or the input. It restates the launch as correlations, and gives each to the
 * form that suits it. */
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/cpu.h"

typedef struct {
    convolution problem;
    ct_dtype lane;
    int threads;
    int64_t phases[SPATIAL_RANK], phase_count; /* there is one correlation for each */
    bool has_bias;
    const map_program *epilogue;
    operand weights; /* as the correlations read them */
    rooms widened_weights, bias, forms;
    int result_count;
    operand results[MAX_OPERANDS - CONVOLVED_COUNT + 1]; /* as in a correlation, but for the whole launch */
} convolution_job;

/* Aims the correlation at the positions of the input that are `phase` past a multiple of the stride along
 * axis `d`. Only some taps reach those, and they are taken from the last to the first. */
static void aim_at_phase(correlation *aimed, const convolution *problem, int d, int64_t phase) {
    int64_t stride = problem->window.stride[d];
    int64_t dilation = problem->window.dilation[d];
    int64_t place = phase + problem->window.padding[d];
    int64_t common = greatest_common_divisor(stride, dilation);
    int64_t last_tap = problem->shapes[CONVOLVED_WEIGHT][2 + d] - 1;
    while (last_tap >= 0 && (place - last_tap * dilation) % stride) last_tap--;
    aimed->axes[d] =
        (window_axis){.count = divide_up(problem->shapes[CONVOLVED_INPUT][2 + d] - phase, stride),
                      .stride = 1,
                      .first = (place - last_tap * dilation) / stride,
                      .step = dilation / common,
                      .taps = divide_up(last_tap + 1, stride / common),
                      .size = problem->shapes[CONVOLVED_OUTPUT][2 + d]};

    int64_t tap_stride = aimed->weights.strides[2 + d];
    aimed->weights.offset += max64(last_tap, 0) * tap_stride;
    aimed->tap_strides[d] = -(stride / common) * tap_stride;
    for (int i = 0; i < aimed->result_count; i++) {
        aimed->results[i].offset += phase * aimed->results[i].strides[2 + d];
        aimed->results[i].strides[2 + d] *= stride;
    }
}

/* `results` has room for the job's. */
static correlation correlation_for(const convolution_job *job, int64_t phase, operand *results) {
    const convolution *problem = &job->problem;
    const int64_t *kernel = problem->shapes[CONVOLVED_WEIGHT];
    const int64_t *strides = job->weights.strides;
    int64_t outputs_in_group = kernel[0] / problem->window.groups;
    /* Going back to the input, the weight's filters and channels exchange their roles. */
    bool goes_back = problem->wanted == CONVOLVED_INPUT;
    correlation made = {.lane = job->lane,
                        .threads = job->threads,
                        .images = problem->shapes[CONVOLVED_INPUT][0],
                        .groups = problem->window.groups,
                        .filters = goes_back ? kernel[1] : outputs_in_group,
                        .channels = goes_back ? outputs_in_group : kernel[1],
                        .source = &problem->operands[goes_back ? CONVOLVED_OUTPUT : CONVOLVED_INPUT],
                        .weights = job->weights,
                        .group_stride = outputs_in_group * strides[0],
                        .filter_stride = strides[goes_back],
                        .channel_stride = strides[!goes_back],
                        .tap_strides = {strides[2], strides[3], strides[4]},
                        .has_bias = job->has_bias,
                        .bias = job->bias.first,
                        .epilogue = job->has_bias ? NULL : job->epilogue,
                        .result_count = job->has_bias ? 1 : job->result_count,
                        .results = results};
    for (int i = 0; i < made.result_count; i++) results[i] = job->results[i];
    if (goes_back)
        for (int d = 0; d < SPATIAL_RANK; d++)
            aim_at_phase(&made, problem, d, split_off(&phase, job->phases[d]));
    else
        set_axes(made.axes, &problem->window, problem->shapes[CONVOLVED_INPUT] + 2, kernel + 2,
                 problem->shapes[CONVOLVED_OUTPUT] + 2);
    return made;
}

static void widen_weights(const convolution_job *job) {
    loop work;
    work.ndim = IMAGE_RANK;
    work.inner = 0;
    work.operand_count = 2;
    work.operands[0] = job->weights;
    work.operands[1] = job->problem.operands[CONVOLVED_WEIGHT];
    for (int d = 0; d < IMAGE_RANK; d++) work.shape[d] = job->problem.shapes[CONVOLVED_WEIGHT][d];
    map_loop_now(&work, &identity_program, job->lane);
}

static void bind_job(convolution_job *job, const launch *what, const scratch *room) {
    convolution *problem = &job->problem;
    convolution_bind(problem, what);
    operand_bind(&job->results[0], &what->operands[problem->wanted]);
    for (int i = 1; i < job->result_count; i++)
        operand_bind(&job->results[i], &what->operands[FIRST_EPILOGUE_OPERAND + i - 1]);
    bind_rooms(&job->widened_weights, room);
    bind_rooms(&job->bias, room);
    bind_rooms(&job->forms, room);

    if (job->widened_weights.bytes) {
        job->weights.buffer = job->widened_weights.first;
        widen_weights(job);
    } else {
        job->weights = problem->operands[CONVOLVED_WEIGHT];
    }
    if (job->has_bias)
        copy_block(plain_block(job->bias.first, job->lane, 0), block_of(&job->results[1], 0, 0, 1), 1,
                   problem->shapes[problem->wanted][1]);
}

static ct_status run_convolution(const launch *what, void *plan, scratch *room) {
    convolution_job *job = plan;
    bind_job(job, what, room);
    operand results[MAX_OPERANDS];
    for (int64_t phase = 0; phase < job->phase_count; phase++) {
        correlation next = correlation_for(job, phase, results);
        bool is_done = suits_winograd(&next) && correlate_by_winograd(&next, job->forms.first);
        if (!is_done) correlate_directly(&next, job->forms.first);
    }
    return CT_OK;
}

static void plan_epilogue(convolution_job *job, const launch *what, prepared_launch *made) {
    const convolution *problem = &job->problem;
    job->epilogue = what->epilogue;
    job->results[0] = problem->operands[problem->wanted];
    job->result_count = 1;
    job->has_bias = what->epilogue == &addend_program;
    for (int i = FIRST_EPILOGUE_OPERAND; i < what->operand_count; i++) {
        operand *added = &job->results[job->result_count++];
        int64_t shape[IMAGE_RANK];
        images_start(added, shape, &what->operands[i], (int)what->shape.count);
        for (int d = 0; d < IMAGE_RANK; d++) {
            if (shape[d] == 1) added->strides[d] = 0;
            if (d != 1 && added->strides[d]) job->has_bias = false;
        }
    }
    int64_t filters = problem->shapes[problem->wanted][1];
    job->bias = reserve_rooms(made, 1, job->has_bias ? filters * dtype_size(job->lane) : 0);
}

/* The kernels read only lane dtypes, so narrower weights get a dense copy. */
static void plan_weights(convolution_job *job, prepared_launch *made) {
    job->weights = job->problem.operands[CONVOLVED_WEIGHT];
    int64_t widened = 0;
    if (job->weights.dtype != job->lane) {
        job->weights.dtype = job->lane;
        widened = lay_densely(&job->weights, job->problem.shapes[CONVOLVED_WEIGHT], 0, IMAGE_RANK, 1);
    }
    job->widened_weights = reserve_rooms(made, 1, widened * dtype_size(job->lane));
}

ct_status cpu_prepare_convolution(const launch *what, prepared_launch *made) {
    if (first_written(what) == CONVOLVED_WEIGHT) return cpu_prepare_weight_gradient(what, made);
    convolution_job *job = JOB_IN(made, convolution_job);
    const convolution *problem = &job->problem;
    convolution_start(&job->problem, what);
    job->lane = what->lane;
    job->threads = (int)ct_get_num_threads();
    job->phase_count = 1;
    for (int d = 0; problem->wanted == CONVOLVED_INPUT && d < SPATIAL_RANK; d++) {
        job->phases[d] = min64(problem->window.stride[d], problem->shapes[CONVOLVED_INPUT][2 + d]);
        job->phase_count *= job->phases[d];
    }
    plan_weights(job, made);
    plan_epilogue(job, what, made);

    /* The correlations take turns, so they share one room. Winograd's form may fall back on the direct one.
     */
    int64_t most_bytes = 0;
    operand results[MAX_OPERANDS];
    for (int64_t phase = 0; phase < job->phase_count; phase++) {
        correlation next = correlation_for(job, phase, results);
        most_bytes = max64(most_bytes, direct_scratch_bytes(&next));
        if (suits_winograd(&next)) most_bytes = max64(most_bytes, winograd_scratch_bytes(&next));
    }
    job->forms = reserve_rooms(made, 1, most_bytes);
    made->run = run_convolution;
    return CT_OK;
}

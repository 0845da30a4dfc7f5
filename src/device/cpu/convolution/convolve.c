/* LAUNCH_CONVOLVE, for the output or the input. It restates the launch as a correlation, and gives that to
 * the first form that suits it. A window of one tap is a batch of matrix products instead. */
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/matmul.h"

static const correlation_form *const forms[] = {&depthwise_form, &winograd_form, &by_filters_form,
                                                &by_places_form};
enum { FORM_COUNT = sizeof forms / sizeof *forms, MOST_TRIES = 2 };

typedef struct {
    convolution whole;
    ct_dtype lane;
    int threads;
    bool has_bias;
    const map_program *epilogue;
    operand weights; /* as the correlation reads them */
    int64_t tap_stride;
    const correlation_form *tries[MOST_TRIES]; /* only Winograd's form can fail, and need a second */
    rooms dense_weights, bias, form_room;
    int result_count;
    operand results[MAX_OPERANDS - CONVOLVED_COUNT + 1];
} convolution_job;

static convolved source_of(const convolution *whole) {
    return whole->wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT;
}

static correlation correlation_for(const convolution_job *job) {
    const convolution *whole = &job->whole;
    const int64_t *kernel = whole->shapes[CONVOLVED_WEIGHT];
    const int64_t *strides = job->weights.strides;
    int64_t outputs_in_group = kernel[0] / whole->window.groups;
    /* Going back to the input, the weight's filters and channels exchange their roles. */
    bool goes_back = whole->wanted == CONVOLVED_INPUT;
    correlation made = {.whole = whole,
                        .lane = job->lane,
                        .threads = job->threads,
                        .images = whole->shapes[CONVOLVED_INPUT][0],
                        .groups = whole->window.groups,
                        .filters = goes_back ? kernel[1] : outputs_in_group,
                        .channels = goes_back ? outputs_in_group : kernel[1],
                        .phase_count = 1,
                        .source = &whole->operands[source_of(whole)],
                        .weights = job->weights,
                        .taps = kernel[2] * kernel[3] * kernel[4],
                        .group_stride = outputs_in_group * strides[0],
                        .filter_stride = strides[goes_back],
                        .channel_stride = strides[!goes_back],
                        .tap_stride = job->tap_stride,
                        .has_bias = job->has_bias,
                        .bias = job->bias.first,
                        .epilogue = job->has_bias ? NULL : job->epilogue,
                        .result_count = job->has_bias ? 1 : job->result_count,
                        .results = job->results};
    for (int d = 0; d < SPATIAL_RANK; d++) {
        int64_t size = whole->shapes[CONVOLVED_INPUT][2 + d];
        made.phases[d] = goes_back ? min64(whole->window.stride[d], size) : 1;
        made.phase_count *= made.phases[d];
    }
    return made;
}

/* ---- Running ---- */

static void copy_weights(const convolution_job *job) {
    loop work;
    work.ndim = IMAGE_RANK;
    work.inner = 0;
    work.operand_count = 2;
    work.operands[0] = job->weights;
    work.operands[1] = job->whole.operands[CONVOLVED_WEIGHT];
    for (int d = 0; d < IMAGE_RANK; d++) work.shape[d] = job->whole.shapes[CONVOLVED_WEIGHT][d];
    map_loop_now(&work, &identity_program, job->lane);
}

static void bind_job(convolution_job *job, const launch *what, const scratch *room) {
    convolution *whole = &job->whole;
    convolution_bind(whole, what);
    operand_bind(&job->results[0], &what->operands[whole->wanted]);
    for (int i = 1; i < job->result_count; i++)
        operand_bind(&job->results[i], &what->operands[FIRST_EPILOGUE_OPERAND + i - 1]);
    bind_rooms(&job->dense_weights, room);
    bind_rooms(&job->bias, room);
    bind_rooms(&job->form_room, room);

    if (job->dense_weights.bytes) {
        job->weights.buffer = job->dense_weights.first;
        copy_weights(job);
    } else {
        job->weights = whole->operands[CONVOLVED_WEIGHT];
    }
    if (job->has_bias)
        copy_block(plain_block(job->bias.first, job->lane, 0), block_of(&job->results[1], 0, 0, 1), 1,
                   whole->shapes[whole->wanted][1]);
}

static ct_status run_convolution(const launch *what, void *plan, scratch *room) {
    convolution_job *job = plan;
    bind_job(job, what, room);
    correlation problem = correlation_for(job);
    if (!job->tries[0]->run(&problem, job->form_room.first))
        job->tries[1]->run(&problem, job->form_room.first);
    return CT_OK;
}

/* ---- Planning ---- */

enum { UNEVEN = -1 };

/* The stride of an operand's spatial dimensions, taken as one, or UNEVEN. */
static int64_t spatial_stride(const operand *of, const int64_t *shape) {
    int64_t stride = 1;
    int64_t count = 1;
    for (int d = IMAGE_RANK - 1; d >= 2; d--) {
        if (count == 1 && shape[d] > 1) stride = of->strides[d];
        if (shape[d] > 1 && of->strides[d] != count * stride) return UNEVEN;
        count *= shape[d];
    }
    return stride;
}

/* An operand of the epilogue, with strides of 0 where it is broadcast. */
static void start_added(operand *added, const launch *what, int position) {
    int64_t shape[IMAGE_RANK];
    images_start(added, shape, &what->operands[position], (int)what->shape.count);
    for (int d = 0; d < IMAGE_RANK; d++)
        if (shape[d] == 1) added->strides[d] = 0;
}

static bool adds_bias(const launch *what) {
    if (what->epilogue != &addend_program) return false;
    operand added;
    start_added(&added, what, ADDEND_OPERAND);
    for (int d = 0; d < IMAGE_RANK; d++)
        if (d != 1 && added.strides[d]) return false;
    return true;
}

static void plan_epilogue(convolution_job *job, const launch *what, prepared_launch *made) {
    const convolution *whole = &job->whole;
    job->epilogue = what->epilogue;
    job->has_bias = adds_bias(what);
    job->results[0] = whole->operands[whole->wanted];
    job->result_count = 1;
    for (int i = FIRST_EPILOGUE_OPERAND; i < what->operand_count; i++)
        start_added(&job->results[job->result_count++], what, i);
    int64_t filters = whole->shapes[whole->wanted][1];
    job->bias = reserve_rooms(made, 1, job->has_bias ? filters * dtype_size(job->lane) : 0);
}

/* The forms read only lane dtypes and evenly spaced taps, so other weights get a dense copy. */
static void plan_weights(convolution_job *job, prepared_launch *made) {
    const int64_t *shape = job->whole.shapes[CONVOLVED_WEIGHT];
    job->weights = job->whole.operands[CONVOLVED_WEIGHT];
    job->tap_stride = spatial_stride(&job->weights, shape);
    int64_t copied = 0;
    if (job->weights.dtype != job->lane || job->tap_stride == UNEVEN) {
        job->weights.dtype = job->lane;
        job->weights.offset = 0;
        job->tap_stride = 1;
        copied = lay_densely(&job->weights, shape, 0, IMAGE_RANK, 1);
    }
    job->dense_weights = reserve_rooms(made, 1, copied * dtype_size(job->lane));
}

/* The tries take turns, so they share one room. The last form suits any correlation. */
static void plan_tries(convolution_job *job, prepared_launch *made) {
    correlation problem = correlation_for(job);
    int64_t most_bytes = 0;
    int count = 0;
    for (int i = 0; i < FORM_COUNT; i++) {
        int64_t bytes = forms[i]->scratch_bytes(&problem);
        if (bytes == UNSUITED) continue;
        most_bytes = max64(most_bytes, bytes);
        job->tries[count++] = forms[i];
        if (forms[i] != &winograd_form) break;
    }
    job->form_room = reserve_rooms(made, 1, most_bytes);
}

static bool is_pointwise(const convolution *whole, const launch *what) {
    for (int d = 0; d < SPATIAL_RANK; d++)
        if (whole->shapes[CONVOLVED_WEIGHT][2 + d] != 1 || whole->window.stride[d] != 1 ||
            whole->window.padding[d])
            return false;
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        if (spatial_stride(&whole->operands[part], whole->shapes[part]) == UNEVEN) return false;
    return !what->epilogue || adds_bias(what);
}

/* For each image and group, [filters, places] = [filters, channels] [channels, places]. */
static ct_status prepare_pointwise(const convolution *whole, const launch *what, prepared_launch *made) {
    enum { IMAGES, GROUPS, FILTERS, PLACES, CHANNELS, RANK };
    convolved source = source_of(whole);
    const int64_t *shape = whole->shapes[whole->wanted];
    loop *work = loop_of_products(made);
    work->ndim = RANK;
    work->inner = RANK - FILTERS;
    work->operand_count = what->epilogue ? ADDEND_OPERAND + 1 : CONVOLVED_COUNT;
    work->shape[IMAGES] = shape[0];
    work->shape[GROUPS] = whole->window.groups;
    work->shape[FILTERS] = shape[1] / whole->window.groups;
    work->shape[PLACES] = shape[2] * shape[3] * shape[4];
    work->shape[CHANNELS] = whole->shapes[source][1] / whole->window.groups;

    for (int i = 0; i < work->operand_count; i++) {
        operand given;
        if (i == ADDEND_OPERAND)
            start_added(&given, what, i);
        else
            given = whole->operands[i];
        work->operands[i] = given;
        int64_t *strides = work->operands[i].strides;
        for (int d = 0; d < RANK; d++) strides[d] = 0;
        if (i == CONVOLVED_WEIGHT) {
            int outputs = source == CONVOLVED_INPUT ? FILTERS : CHANNELS;
            strides[GROUPS] = work->shape[outputs] * given.strides[0];
            strides[outputs] = given.strides[0];
            strides[outputs == FILTERS ? CHANNELS : FILTERS] = given.strides[1];
        } else {
            int own = i == (int)source ? CHANNELS : FILTERS;
            strides[IMAGES] = given.strides[0];
            strides[GROUPS] = work->shape[own] * given.strides[1];
            strides[own] = given.strides[1];
            strides[PLACES] = spatial_stride(&given, shape);
        }
    }
    product_operands roles = {.a = CONVOLVED_WEIGHT, .b = (int)source, .c = (int)whole->wanted};
    return prepare_products(what, roles, made);
}

ct_status cpu_prepare_convolution(const launch *what, prepared_launch *made) {
    if (first_written(what) == CONVOLVED_WEIGHT) return cpu_prepare_weight_gradient(what, made);
    convolution whole;
    convolution_start(&whole, what);
    if (is_pointwise(&whole, what)) return prepare_pointwise(&whole, what, made);

    convolution_job *job = JOB_IN(made, convolution_job);
    job->whole = whole;
    job->lane = what->lane;
    job->threads = (int)ct_get_num_threads();
    plan_weights(job, made);
    plan_epilogue(job, what, made);
    plan_tries(job, made);
    made->run = run_convolution;
    return CT_OK;
}

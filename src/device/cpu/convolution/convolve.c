/* LAUNCH_CONVOLVE, for the output or the input. It restates the launch as a correlation, and gives that to
 * the first form that suits it. A window of one tap is a batch of matrix products instead.
 *
 * Most forms pack the weights. Constant ones are packed once and kept, and others into the scratch at each
 * run. Winograd's form can find the values unfit, either as it packs or as it runs, so it has a second form
 * behind it. */
#include "core/hash.h"
#include "device/cpu/convolution/correlation.h"
#include "device/cpu/gemm/matmul.h"

static const correlation_form *const forms[] = {&depthwise_pixels_form, &depthwise_form, &winograd_form,
                                                &by_filters_form, &by_places_form};
enum { MOST_TRIES = 2 };

typedef struct {
    const correlation_form *form;
    form_needs needs;
    alignas(max_align_t) char job[FORM_JOB_BYTES];
} form_try;

/* What is kept begins with this. The packed weights follow it. */
typedef struct {
    alignas(CACHE_LINE) int chosen; /* the first of the tries that they are fit for */
} kept_header;

enum { MOST_EPILOGUE_OPERANDS = 15 }; /* for the job to fit its plan */

typedef struct {
    convolution whole;
    correlation problem;
    int try_count;
    form_try tries[MOST_TRIES];
    rooms dense_weights, packed_weights, form_room;
    epilogue ending;
    operand results[1 + MOST_EPILOGUE_OPERANDS];
} convolution_job;

static convolved source_of(const convolution *whole) {
    return whole->wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT;
}

static void link_problem(convolution_job *job) {
    job->problem.whole = &job->whole;
    job->problem.source = &job->whole.operands[source_of(&job->whole)];
    job->problem.ending = &job->ending;
    job->problem.results = job->results;
}

/* ---- Running ---- */

static void bind_job(convolution_job *job, const launch *what, const scratch *room) {
    link_problem(job);
    convolution_bind(&job->whole, what);
    operand_bind(&job->results[0], &what->operands[job->whole.wanted]);
    for (int i = 1; i < job->problem.result_count; i++)
        operand_bind(&job->results[i], &what->operands[FIRST_EPILOGUE_OPERAND + i - 1]);
    bind_rooms(&job->dense_weights, room);
    bind_rooms(&job->packed_weights, room);
    bind_rooms(&job->form_room, room);
}

static void bind_weights(convolution_job *job) {
    operand *weights = &job->problem.weights;
    if (!job->dense_weights.bytes) {
        *weights = job->whole.operands[CONVOLVED_WEIGHT];
        return;
    }
    weights->buffer = job->dense_weights.first;
    loop work;
    work.ndim = IMAGE_RANK;
    work.inner = 0;
    work.operand_count = 2;
    work.operands[0] = *weights;
    work.operands[1] = job->whole.operands[CONVOLVED_WEIGHT];
    for (int d = 0; d < IMAGE_RANK; d++) work.shape[d] = job->whole.shapes[CONVOLVED_WEIGHT][d];
    map_loop_now(&work, &identity_program, job->problem.lane);
}

static bool pack_for(convolution_job *job, form_try *attempt, char *packed) {
    bind_weights(job);
    const correlation_form *form = attempt->form;
    return !form->pack || form->pack(attempt->job, &job->problem, packed, job->form_room.first);
}

static void pack_kept_weights(const launch *what, void *plan, scratch *room) {
    convolution_job *job = plan;
    kept_header *header = room->packed;
    bind_job(job, what, room);
    header->chosen = 0;
    while (!pack_for(job, &job->tries[header->chosen], (char *)(header + 1))) header->chosen++;
}

static ct_status run_convolution(const launch *what, void *plan, scratch *room) {
    convolution_job *job = plan;
    const kept_header *header = job->problem.keeps_weights ? room->packed : NULL;
    bind_job(job, what, room);
    bind_epilogue(&job->ending, what->epilogue, &job->results[1], room);
    for (int i = header ? header->chosen : 0; i < job->try_count; i++) {
        form_try *attempt = &job->tries[i];
        bool is_packed = header && i == header->chosen;
        if (!is_packed && !pack_for(job, attempt, job->packed_weights.first)) continue;
        const char *packed = is_packed ? (const char *)(header + 1) : job->packed_weights.first;
        if (attempt->form->run(attempt->job, &job->problem, packed, job->form_room.first)) break;
    }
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

/* The forms read only lane dtypes and evenly spaced taps, so other weights get a dense copy. */
static void plan_weights(convolution_job *job, prepared_launch *made) {
    correlation *problem = &job->problem;
    const int64_t *shape = job->whole.shapes[CONVOLVED_WEIGHT];
    problem->weights = job->whole.operands[CONVOLVED_WEIGHT];
    problem->tap_stride = spatial_stride(&problem->weights, shape);
    int64_t copied = 0;
    if (problem->weights.dtype != problem->lane || problem->tap_stride == UNEVEN) {
        problem->weights.dtype = problem->lane;
        problem->weights.offset = 0;
        problem->tap_stride = 1;
        copied = lay_densely(&problem->weights, shape, 0, IMAGE_RANK, 1);
    }
    job->dense_weights = reserve_rooms(made, 1, copied * dtype_size(problem->lane));

    /* Going back to the input, the weight's filters and channels exchange their roles. */
    bool goes_back = job->whole.wanted == CONVOLVED_INPUT;
    int64_t outputs_in_group = shape[0] / problem->groups;
    problem->filters = goes_back ? shape[1] : outputs_in_group;
    problem->channels = goes_back ? outputs_in_group : shape[1];
    problem->taps = shape[2] * shape[3] * shape[4];
    problem->group_stride = outputs_in_group * problem->weights.strides[0];
    problem->filter_stride = problem->weights.strides[goes_back];
    problem->channel_stride = problem->weights.strides[!goes_back];
}

static output_layout layout_of_output(const convolution *whole, ct_dtype lane) {
    const operand *output = &whole->operands[whole->wanted];
    const int64_t *shape = whole->shapes[whole->wanted];
    if (output->dtype != lane) return OTHERWISE;
    if (output->strides[1] == 1 && shape[1] > 1) return IN_PIXELS;
    return output->strides[4] == 1 && shape[4] > 1 ? IN_PLANES : OTHERWISE;
}

static void start_problem(convolution_job *job, const launch *what) {
    const convolution *whole = &job->whole;
    correlation *problem = &job->problem;
    *problem =
        (correlation){.lane = what->lane,
                      .threads = (int)ct_get_num_threads(),
                      .images = whole->shapes[CONVOLVED_INPUT][0],
                      .groups = whole->window.groups,
                      .phase_count = 1,
                      .keeps_weights = what->is_planned && (what->constant & only_operand(CONVOLVED_WEIGHT)),
                      .layout = layout_of_output(whole, what->lane),
                      .result_count = 1};
    link_problem(job);
    for (int d = 0; d < SPATIAL_RANK; d++) {
        int64_t size = whole->shapes[CONVOLVED_INPUT][2 + d];
        problem->phases[d] = whole->wanted == CONVOLVED_INPUT ? min64(whole->window.stride[d], size) : 1;
        problem->phase_count *= problem->phases[d];
    }
    job->results[0] = whole->operands[whole->wanted];
    for (int i = FIRST_EPILOGUE_OPERAND; what->epilogue && i < what->operand_count; i++)
        start_added(&job->results[problem->result_count++], what, i);
}

static bool plan_try(convolution_job *job, int number, const correlation_form *form) {
    form_try *attempt = &job->tries[number];
    attempt->form = form;
    attempt->needs = (form_needs){0};
    job->problem.is_last_resort = number > 0;
    job->try_count = number + 1;
    return form->plan(attempt->job, &job->problem, &attempt->needs);
}

/* The last form suits any correlation. */
static int choose_tries(convolution_job *job) {
    int chosen = 0;
    while (!plan_try(job, 0, forms[chosen]) ||
           (forms[chosen] == &winograd_form && !plan_try(job, 1, &by_filters_form)))
        chosen++;
    return chosen;
}

/* The tries take turns, so they share their memory. */
static void plan_tries(convolution_job *job, prepared_launch *made) {
    correlation *problem = &job->problem;
    int chosen = choose_tries(job);
    const form_needs *first = &job->tries[0].needs;
    const form_needs *last = &job->tries[job->try_count - 1].needs;
    int64_t packed_bytes = max64(first->packed_bytes, last->packed_bytes);
    job->form_room = reserve_rooms(made, 1, max64(first->scratch_bytes, last->scratch_bytes));
    problem->keeps_weights &= packed_bytes > 0;
    if (problem->keeps_weights) {
        const uint64_t key[] = {chosen,          job->whole.wanted, problem->lane,
                                problem->groups, first->packing,    last->packing};
        made->packing = hash_bytes(LAUNCH_CONVOLVE, key, sizeof key);
        made->packed_bytes = (int64_t)sizeof(kept_header) + packed_bytes;
        made->pack = pack_kept_weights;
        packed_bytes = job->try_count > 1 ? last->packed_bytes : 0;
    }
    job->packed_weights = reserve_rooms(made, 1, packed_bytes);
}

/* Where the output is pixels, the kernels find a residual by the output's own offsets. */
static bool can_be_residual(const correlation *problem, const operand *input) {
    const int64_t *shape = problem->whole->shapes[problem->whole->wanted];
    if (input->dtype != problem->lane || problem->layout == OTHERWISE) return false;
    if (problem->layout == IN_PLANES) return input->strides[4] == 1;
    for (int d = 0; d < IMAGE_RANK; d++)
        if (shape[d] > 1 && input->strides[d] != problem->results[0].strides[d]) return false;
    return true;
}

static void plan_epilogue(convolution_job *job, const launch *what, prepared_launch *made) {
    const correlation *problem = &job->problem;
    const int64_t *shape = job->whole.shapes[job->whole.wanted];
    epilogue_use use = {.inputs = &job->results[1],
                        .ndim = IMAGE_RANK,
                        .row_dim = 3,
                        .col_dim = 4,
                        .col_step = problem->phases[2],
                        .channel_dim = 1,
                        .is_lasting = what->is_planned,
                        .channels = shape[1],
                        .rows = shape[3],
                        .cols = shape[4]};
    if (job->tries[0].needs.makes_pixels) {
        bool is_turned = problem->layout == IN_PLANES;
        use.row_dim = is_turned ? 1 : 4;
        use.col_dim = is_turned ? 4 : 1;
        use.col_step = 1;
        use.rows = is_turned ? shape[1] : shape[3] * shape[4];
        use.cols = is_turned ? shape[3] * shape[4] : shape[1];
        for (int i = 1; i < problem->result_count; i++)
            if (can_be_residual(problem, &job->results[i])) use.may_be_residual |= only_operand(i - 1);
    }
    use.output = block_layout(&job->results[0], use.row_dim, use.col_dim);
    plan_prefix(&job->ending, what->epilogue, what->lane, &use);
    plan_rest(&job->ending, &use, made);
}

/* ---- Windows of one tap ---- */

static bool is_pointwise(const convolution *whole, const launch *what) {
    for (int d = 0; d < SPATIAL_RANK; d++)
        if (whole->shapes[CONVOLVED_WEIGHT][2 + d] != 1 || whole->window.stride[d] != 1 ||
            whole->window.padding[d])
            return false;
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        if (spatial_stride(&whole->operands[part], whole->shapes[part]) == UNEVEN) return false;
    for (int i = FIRST_EPILOGUE_OPERAND; what->epilogue && i < what->operand_count; i++) {
        operand added;
        start_added(&added, what, i);
        if (spatial_stride(&added, whole->shapes[whole->wanted]) == UNEVEN) return false;
    }
    return true;
}

/* For each image and group, [filters, places] = [filters, channels] [channels, places]. */
static ct_status prepare_pointwise(const convolution *whole, const launch *what, prepared_launch *made) {
    enum { IMAGES, GROUPS, FILTERS, PLACES, CHANNELS, RANK };
    convolved source = source_of(whole);
    const int64_t *shape = whole->shapes[whole->wanted];
    loop *work = loop_of_products(made);
    work->ndim = RANK;
    work->inner = RANK - FILTERS;
    work->operand_count = what->epilogue ? what->operand_count : CONVOLVED_COUNT;
    work->shape[IMAGES] = shape[0];
    work->shape[GROUPS] = whole->window.groups;
    work->shape[FILTERS] = shape[1] / whole->window.groups;
    work->shape[PLACES] = shape[2] * shape[3] * shape[4];
    work->shape[CHANNELS] = whole->shapes[source][1] / whole->window.groups;

    for (int i = 0; i < work->operand_count; i++) {
        operand given;
        if (i >= FIRST_EPILOGUE_OPERAND)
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
        for (int d = IMAGES; d <= GROUPS; d++)
            if (work->shape[d] == 1) strides[d] = 0;
    }
    product_operands roles = {
        .a = CONVOLVED_WEIGHT, .b = (int)source, .c = (int)whole->wanted, .has_channels_in_rows = true};
    return prepare_products(what, roles, made);
}

ct_status cpu_prepare_convolution(const launch *what, prepared_launch *made) {
    if (first_written(what) == CONVOLVED_WEIGHT) return cpu_prepare_weight_gradient(what, made);
    convolution whole;
    convolution_start(&whole, what);
    if (is_pointwise(&whole, what)) return prepare_pointwise(&whole, what, made);

    if (what->epilogue && what->operand_count > FIRST_EPILOGUE_OPERAND + MOST_EPILOGUE_OPERANDS)
        return DECLINED;
    convolution_job *job = JOB_IN(made, convolution_job);
    job->whole = whole;
    start_problem(job, what);
    plan_weights(job, made);
    plan_tries(job, made);
    plan_epilogue(job, what, made);
    made->run = run_convolution;
    return CT_OK;
}

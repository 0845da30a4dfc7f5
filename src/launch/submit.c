/* The one door to a back end. Every launch, batch and transfer passes through this file, which also counts
 * the work and owns the scratch. */
#include "launch/backend.h"

#include "core/scope.h"

/* Roughly how many additions each position of the launch's shape is worth. */
static int64_t cost_of_position(const launch *what) {
    enum { MOST = INT16_MAX, TYPICAL = 4 };
    const launch_operand *operands = what->operands;
    switch (what->kind) {
    case LAUNCH_MAP:
    case LAUNCH_REDUCE:
    case LAUNCH_ROWS: return 1 + what->program->step_count;
    case LAUNCH_SORT:
    case LAUNCH_RANK:
    case LAUNCH_SEARCH:
    case LAUNCH_FOURIER:
    case LAUNCH_RANDOM_BITS: return 16;
    case LAUNCH_CONVOLVE: {
        convolved factor = first_written(what) == CONVOLVED_WEIGHT ? CONVOLVED_OUTPUT : CONVOLVED_WEIGHT;
        return 1 + min64(operand_numel(&operands[factor]) / 64, MOST);
    }
    case LAUNCH_ATTEND:
    case LAUNCH_ATTEND_HEADS: return min64(operands[KEY_OPERAND].shape[operands[KEY_OPERAND].ndim - 2], MOST);
    case LAUNCH_SPARSE_PRODUCT:
        return 1 + min64(operand_numel(&operands[ELEMENTS_OPERAND]) / what->shape.items[0], MOST);
    case LAUNCH_DECOMPOSE: return min64(what->shape.items[what->shape.count - 1], MOST);
    default: return TYPICAL;
    }
}

int64_t work_in_launch(const launch *what) {
    enum { COST_OF_LAUNCH = 512, PRODUCTS_IN_UNIT = 8 };
    double positions = 1; /* a product's may be past 2^63 */
    for (int64_t d = 0; d < what->shape.count; d++) positions *= (double)what->shape.items[d];
    bool is_product = what->kind == LAUNCH_MATMUL || what->kind == LAUNCH_MATMUL_WITH_SUMS ||
                      what->kind == LAUNCH_BLOCK_PRODUCT;
    double work = is_product ? positions / PRODUCTS_IN_UNIT : positions * (double)cost_of_position(what);
    return COST_OF_LAUNCH + (work < INT32_MAX ? (int64_t)work : INT32_MAX);
}

static bool has_no_positions(const launch *what) {
    for (int64_t d = 0; d < what->shape.count; d++)
        if (!what->shape.items[d]) return true;
    return false;
}

static ct_status prepare_and_run(const launch *what) {
    prepared_launch made;
    made.scratch_bytes = 0;
    made.packed_bytes = 0;
    ct_status status = what->place->backend->prepare[what->kind](what, &made);
    if (status) return status;

    scratch room;
    scratch_begin(&room, what->place);
    if (made.scratch_bytes && !scratch_take(&room, made.scratch_bytes)) return failed();
    status = made.run(what, made.plan, &room);
    scratch_rewind(&room, 0);
    return status;
}

launch without_epilogue(const launch *whole) {
    launch bare = *whole;
    bare.epilogue = NULL;
    bare.operand_count = FIRST_EPILOGUE_OPERAND;
    return bare;
}

/* The sums are already where the result belongs, so the map works in place. */
launch epilogue_alone(const launch *whole, launch_operand operands[MAX_OPERANDS]) {
    const launch_operand *result = &whole->operands[first_written(whole)];
    int count = 0;
    operands[count++] = *result;
    operands[count++] = *result;
    for (int i = FIRST_EPILOGUE_OPERAND; i < whole->operand_count; i++)
        operands[count++] = whole->operands[i];
    return (launch){.kind = LAUNCH_MAP,
                    .lane = whole->lane,
                    .place = whole->place,
                    .shape = operand_shape(result),
                    .operands = operands,
                    .operand_count = count,
                    .written = only_operand(0),
                    .program = whole->epilogue};
}

ct_status submit_epilogue(const launch *whole) {
    launch_operand operands[MAX_OPERANDS];
    launch rest = epilogue_alone(whole, operands);
    return submit(&rest);
}

static ct_status run_launch(const launch *what, const thread_state *thread) {
    for (int i = 0; i < what->operand_count; i++)
        if (!settle_on(thread, what->operands[i].storage, use_of_operand(what, i))) return failed();
    if (is_profiling()) timing_note_device(what->place);
    /* A binding lets go of its interpreter's lock once a call has proved long. */
    if (thread->watch) count_work(work_in_launch(what));

    ct_status status = prepare_and_run(what);
    if (status != DECLINED || !what->epilogue) return status;
    launch bare = without_epilogue(what);
    status = prepare_and_run(&bare);
    return status ? status : submit_epilogue(what);
}

ct_status submit(const launch *what) {
    assert(what->operand_count <= MAX_OPERANDS && what->written);
    if (!what->place->backend || has_no_positions(what)) return CT_OK;
    assert(has_kernel(what->place, what->kind) || this_thread.launch_kinds);
    const thread_state *thread = own_thread();
    return thread->settings.fuses ? deferral()->take(what) : run_launch(what, thread);
}

/* Some devices submit launches of their own as they run one. */
ct_status submit_now(const launch *what) {
    bool fuses = is_fusing();
    this_thread.settings.fuses = false;
    ct_status status = submit(what);
    this_thread.settings.fuses = fuses;
    return status;
}

bool would_decline(const launch *what) {
    prepared_launch made;
    made.scratch_bytes = 0;
    made.packed_bytes = 0;
    return what->place->backend->prepare[what->kind](what, &made) == DECLINED;
}

fusion_limits limits_of(const device *place) { return place->backend->limits; }

bool has_kernel(const device *place, launch_kind kind) {
    if (!place->backend) return false;
    return this_thread.launch_kinds ? this_thread.launch_kinds >> kind & 1
                                    : place->backend->prepare[kind] != NULL;
}

bool has_trait(const device *place, device_trait trait) {
    return place->backend && !this_thread.launch_kinds && (place->backend->traits & trait);
}

device *begin_batch(device *place, bool writes_apart) {
    if (!place->backend || !place->backend->begin_batch || is_fusing()) return NULL;
    return place->backend->begin_batch(place, writes_apart) ? NULL : place;
}

ct_status end_batch(device *begun) { return begun ? begun->backend->end_batch(begun) : CT_OK; }

ct_status upload_bytes(storage *to, int64_t offset, const void *from, int64_t bytes, bool non_blocking) {
    count_work(INT32_MAX); /* it may wait for the device */
    if (!settle(to, FOR_WRITING)) return failed();
    return to->device->backend->upload(to->device, to->buffer, offset, from, bytes, non_blocking);
}

ct_status download_bytes(void *to, storage *from, int64_t offset, int64_t bytes) {
    count_work(INT32_MAX);
    if (!settle(from, FOR_READING)) return failed();
    return from->device->backend->download(from->device, to, from->buffer, offset, bytes);
}

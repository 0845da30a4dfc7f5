/* Names a launch, lays its operands out as <corten/backend.h> promises, and answers the plug-in's questions.
 */
#include "device/plugin/offer.h"

#include "device/cpu/block.h"
#include "device/problems.h"

static const char *const map_names[MAP_FUNCTION_COUNT] = {
    [MAP_ADD] = "add",         [MAP_SUB] = "sub",         [MAP_MUL] = "mul", [MAP_DIV] = "div",
    [MAP_MAXIMUM] = "maximum", [MAP_MINIMUM] = "minimum", [MAP_NEG] = "neg", [MAP_ABS] = "abs",
    [MAP_SQRT] = "sqrt",       [MAP_EXP] = "exp",         [MAP_LOG] = "log", [MAP_SIN] = "sin",
    [MAP_COS] = "cos",         [MAP_TANH] = "tanh"};

static const char *const reduction_names[MAP_COMBINER_COUNT] = {
    [MAP_ADD] = "sum", [MAP_MAXIMUM] = "amax", [MAP_MINIMUM] = "amin"};

/* Adds operand `source` of the loop, seen along these of its dimensions. */
static offered_operand *offer_operand(ct_launch *offer, const loop *work, int source, const int *dims) {
    offered_operand *added = &offer->operands[offer->operand_count++];
    *added = (offered_operand){.source = source};
    for (int i = 0; i < offer->ndim; i++) {
        int d = dims ? dims[i] : i;
        added->shape[i] = work->shape[d];
        added->strides[i] = source < 0 ? 0 : work->operands[source].strides[d];
    }
    return added;
}

static void offer_product(ct_launch *offer, loop *work, const launch *what) {
    launch bare = without_epilogue(what);
    product_loop_start(work, &bare);
    loop_simplify_outer(work, PRODUCT_OPERAND);
    int batch = outer_rank(work) - 1;
    int m = batch + 1, n = batch + 2, k = batch + 3;
    offer->name = "matmul";
    offer->ndim = 3;
    offer->repeated_dims = batch;
    offer_operand(offer, work, PRODUCT_OPERAND, (const int[]){batch, m, n});
    offer_operand(offer, work, LEFT_OPERAND, (const int[]){batch, m, k});
    offer_operand(offer, work, RIGHT_OPERAND, (const int[]){batch, k, n});
}

static void offer_map(ct_launch *offer, loop *work, const launch *what) {
    const map_program *program = what->program;
    loop_start(work, what);
    loop_simplify_outer(work, 0);
    offer->ndim = work->ndim;
    offer_operand(offer, work, 0, NULL);
    if (program == &identity_program) {
        offer->name = "copy";
        offer_operand(offer, work, 1, NULL);
        return;
    }
    bool is_one_step = program->step_count == 1 && program->output_count == 1 &&
                       program->outputs[0] == first_step_value(program);
    if (!is_one_step || !map_names[program->steps[0].function]) return;
    map_step step = program->steps[0];
    offer->name = map_names[step.function];
    for (int i = 0; i < argument_count(step); i++) {
        int value = step.arguments[i];
        bool is_constant = value >= program->input_count;
        offered_operand *added = offer_operand(offer, work, is_constant ? -1 : 1 + value, NULL);
        if (is_constant) added->constant = program->constants[value - program->input_count];
    }
}

static void offer_reduction(ct_launch *offer, loop *work, const launch *what) {
    if (what->program != &identity_program) return;
    loop_start(work, what);
    loop_simplify_outer(work, 1);
    loop_simplify_inner(work, 1);
    offer->name = reduction_names[what->attributes->along.combine];
    offer->ndim = work->ndim;
    offered_operand *output = offer_operand(offer, work, 0, NULL);
    for (int d = outer_rank(work); d < work->ndim; d++) output->shape[d] = 1;
    offer_operand(offer, work, 1, NULL);
}

static bool is_number(const offered_operand *each, const launch *what) {
    return each->source < 0 || operand_is_host_scalar(&what->operands[each->source]);
}

/* Whether the offer means the same with all its operands in the output's dtype. */
static bool has_one_dtype(const ct_launch *offer, const launch *what) {
    bool is_copy = what->kind == LAUNCH_MAP && what->program == &identity_program;
    if (!is_copy && (!is_floating(offer->dtype) || what->lane != lane_of(offer->dtype))) return false;
    for (int i = 1; i < offer->operand_count; i++) {
        const offered_operand *each = &offer->operands[i];
        /* Arithmetic takes a number in the lane dtype, which is finer than a 16-bit one. */
        bool agrees = is_number(each, what) ? is_copy || offer->dtype == what->lane
                                            : what->operands[each->source].dtype == offer->dtype;
        if (!agrees) return false;
    }
    return true;
}

bool make_offer(ct_launch *offer, loop *work, const launch *what) {
    offer->name = NULL;
    offer->dtype = what->operands[0].dtype;
    offer->operand_count = 0;
    offer->repeated_dims = 0;
    if (what->kind == LAUNCH_MATMUL) offer_product(offer, work, what);
    if (what->kind == LAUNCH_MAP) offer_map(offer, work, what);
    if (what->kind == LAUNCH_REDUCE) offer_reduction(offer, work, what);
    return offer->name && has_one_dtype(offer, what);
}

static ct_status upload_number(offered_operand *each, ct_dtype dtype, const launch *what, scratch *room) {
    block number = filled_block(&each->constant, CT_F64);
    if (each->source >= 0) {
        const launch_operand *scalar = &what->operands[each->source];
        number = filled_block(operand_address(scalar), scalar->dtype);
    }
    uint64_t element;
    copy_block(plain_block(&element, dtype, 1), number, 1, 1);
    storage *uploaded = scratch_take(room, sizeof element);
    if (!uploaded) return failed();
    each->buffer = uploaded->buffer;
    each->offset = 0;
    return upload_bytes(uploaded, 0, &element, dtype_size(dtype), false);
}

ct_status run_offer(ct_launch *offer, const loop *work, const launch *what, scratch *room) {
    ct_status status = CT_OK;
    for (int i = 0; !status && i < offer->operand_count; i++)
        if (is_number(&offer->operands[i], what))
            status = upload_number(&offer->operands[i], offer->dtype, what, room);

    cursor at;
    cursor_seek(&at, work, 0, offer->repeated_dims, 0);
    for (int64_t left = loop_count(work, 0, offer->repeated_dims); !status && left; left--) {
        for (int i = 0; i < offer->operand_count; i++) {
            offered_operand *each = &offer->operands[i];
            if (is_number(each, what)) continue;
            each->buffer = what->operands[each->source].storage->buffer;
            each->offset = what->operands[each->source].offset + at.offsets[each->source];
        }
        status = plugin_run((plugin *)what->place, offer);
        cursor_next(&at);
    }
    return status;
}

/* ---- The public accessors ---- */

static bool expect_launch(const char *op, const ct_launch *offer) {
    if (!offer) fail_on_null(op, "launch");
    return offer;
}

const char *ct_launch_name(const ct_launch *offer) {
    return expect_launch("launch_name", offer) ? offer->name : NULL;
}

ct_dtype ct_launch_dtype(const ct_launch *offer) {
    return expect_launch("launch_dtype", offer) ? offer->dtype : CT_NO_DTYPE;
}

int64_t ct_launch_operand_count(const ct_launch *offer) {
    return expect_launch("launch_operand_count", offer) ? offer->operand_count : -1;
}

static const offered_operand *find_operand(const char *op, const ct_launch *offer, int64_t position) {
    if (!expect_launch(op, offer)) return NULL;
    if (position >= 0 && position < offer->operand_count) return &offer->operands[position];
    record_failure(op, CT_ERR_INDEX, "operand %" PRId64 " is out of range for a %s, which has %d", position,
                   offer->name, offer->operand_count);
    return NULL;
}

static const offered_operand *find_bound_operand(const char *op, const ct_launch *offer, int64_t position) {
    const offered_operand *found = find_operand(op, offer, position);
    if (!found || found->buffer) return found;
    record_failure(op, CT_ERR_ARGUMENT, "a launch has no buffers until it is run");
    return NULL;
}

ct_ints ct_launch_shape(const ct_launch *offer, int64_t position) {
    const offered_operand *found = find_operand("launch_shape", offer, position);
    return found ? ct_ints_of(found->shape, offer->ndim) : ct_ints_of(NULL, -1);
}

ct_ints ct_launch_strides(const ct_launch *offer, int64_t position) {
    const offered_operand *found = find_operand("launch_strides", offer, position);
    return found ? ct_ints_of(found->strides, offer->ndim) : ct_ints_of(NULL, -1);
}

void *ct_launch_buffer(const ct_launch *offer, int64_t position) {
    const offered_operand *found = find_bound_operand("launch_buffer", offer, position);
    return found ? found->buffer : NULL;
}

int64_t ct_launch_offset(const ct_launch *offer, int64_t position) {
    const offered_operand *found = find_bound_operand("launch_offset", offer, position);
    return found ? found->offset : -1;
}

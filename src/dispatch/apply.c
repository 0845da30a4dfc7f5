/* Applying a formula takes four steps: find the common dtype, choose a lane that holds every input, allocate
 * the result, and launch a map. Dense float32 tensors of one shape skip the first two. */
#include "dispatch/apply.h"

#include "dispatch/operands.h"

static bool all_are_scalars(tensors inputs) {
    for (int i = 0; i < inputs.count; i++)
        if (!tensor_of(inputs.items[i])->weak) return false;
    return true;
}

/* In the order in which they have a say in the result's dtype. */
typedef enum { TIER_DIMENSIONED, TIER_ZERO_DIMENSIONAL, TIER_SCALAR, TIERS } promotion_tier;

static promotion_tier tier_of(const tensor *input) {
    if (input->weak) return TIER_SCALAR;
    return input->ndim ? TIER_DIMENSIONED : TIER_ZERO_DIMENSIONAL;
}

static ct_dtype promote_in_tier(promotion_tier tier, ct_dtype so_far, ct_dtype next) {
    /* A Scalar is uint64 only if it is past INT64_MAX, so that one of the two must win. */
    bool mixes_integers = is_integer(so_far) && is_integer(next) && so_far != next;
    return tier == TIER_SCALAR && mixes_integers ? CT_U64 : promote_dtypes(so_far, next);
}

ct_dtype result_dtype(tensors inputs, unsigned ignored) {
    ct_dtype tiers[TIERS] = {CT_NO_DTYPE};
    for (int i = 0; i < inputs.count; i++) {
        if (i < MAX_FORMULA_INPUTS && ignored >> i & 1) continue;
        const tensor *input = tensor_of(inputs.items[i]);
        promotion_tier tier = tier_of(input);
        tiers[tier] = promote_in_tier(tier, tiers[tier], input->dtype);
    }
    /* Beside a tensor, a Scalar's 64 bits stand for the default precision. */
    if (is_inexact(tiers[TIER_SCALAR]) && !all_are_scalars(inputs))
        tiers[TIER_SCALAR] = is_complex(tiers[TIER_SCALAR]) ? default_complex() : default_float;

    ct_dtype result = CT_NO_DTYPE;
    for (int tier = 0; tier < TIERS; tier++) {
        bool raises_category = tiers[tier] && (!result || category_of(tiers[tier]) > category_of(result));
        if (raises_category) result = is_floating(result) ? complex_dtype(result) : tiers[tier];
    }
    return result;
}

/* What a dtype should have been, for a message. NULL if it is accepted. */
static const char *needed_instead(ct_dtype dtype, accepted_dtypes accepts) {
    switch (accepts) {
    case ACCEPTS_NUMBERS: return dtype == CT_BOOL ? "numbers" : NULL;
    case ACCEPTS_FLOATS: return is_inexact(dtype) ? NULL : "a floating dtype";
    case ACCEPTS_BITS: return is_inexact(dtype) ? "integers or bool" : NULL;
    case ACCEPTS_INTEGERS: return is_integer(dtype) ? NULL : "integers";
    default: return NULL;
    }
}

bool expect_accepted(ct_dtype dtype, accepted_dtypes accepts) {
    const char *needed = needed_instead(dtype, accepts);
    return !needed ||
           fail_false(CT_ERR_DTYPE, "needs %s, not %s; convert with ct_to", needed, dtype_name(dtype));
}

bool expect_scalar_fit(const ct_tensor *value, ct_dtype dtype) {
    if (!value) return false;
    if (!tensor_of(value)->weak || dtype == CT_BOOL) return true;
    number exact = number_in(value);
    if (exact.dtype == CT_F64 && !is_inexact(dtype)) exact.real = trunc(exact.real);
    return expect_fit(exact, dtype);
}

typedef struct {
    ct_dtype common, lane;
    const ct_tensor *inputs[MAX_FORMULA_INPUTS];
} promoted;

/* A Scalar or 0-d tensor may lie outside the common dtype. The work is then done in a lane that holds it. */
static bool make_room_for(promoted *plan, int i, promotion kind) {
    const ct_tensor *input = plan->inputs[i];
    bool must_fit = !is_host_scalar(input) || dtype_covers(plan->common, dtype_of(input));
    if (must_fit || number_fits(number_in(input), plan->common)) {
        bool must_round = kind == PROMOTE_COMPARE && is_floating(plan->common) && plan->common != CT_F32;
        if (must_round)
            plan->inputs[i] = converted(input, plan->common, device_of(input)); /* so that x == 0.1 holds */
        return plan->inputs[i];
    }
    if (kind == PROMOTE_SELECT && !expect_scalar_fit(input, plan->common)) return false;
    if (is_floating(plan->common)) {
        if (!number_fits(number_in(input), plan->lane)) plan->lane = CT_F64;
        return true;
    }
    if (plan->lane == CT_I32) plan->lane = CT_I64;
    return expect_fit(number_in(input), plan->lane);
}

static bool promote(promoted *plan, const formula *function, tensors inputs) {
    if (!expect_accepted(plan->common, function->accepts)) return false;
    if (function->promotion == PROMOTE_FLOAT && !is_inexact(plan->common))
        plan->common = all_are_scalars(inputs) ? CT_F64 : default_float;
    plan->lane = lane_of(plan->common);
    for (int i = 0; i < inputs.count; i++) {
        plan->inputs[i] = inputs.items[i];
        ct_dtype dtype = dtype_of(inputs.items[i]);
        if (function->conditions >> i & 1) {
            if (dtype != CT_BOOL)
                return fail_false(CT_ERR_DTYPE, "the condition must be bool, not %s", dtype_name(dtype));
        } else if (dtype != plan->common && !is_complex(plan->common) && !(function->settings >> i & 1) &&
                   !make_room_for(plan, i, function->promotion)) {
            return false;
        }
    }
    return true;
}

static bool has_shape_of_one(const ct_tensor *x, tensors others) {
    for (int i = 0; i < others.count; i++)
        if (same_ints(shape_of(x), shape_of(others.items[i])) && device_of(x) == device_of(others.items[i]))
            return true;
    return false;
}

static bool is_dense_f32(const tensor *x, const tensor *model) {
    if (x->dtype != CT_F32 || x->device != model->device || x->ndim != model->ndim || x->weak) return false;
    int64_t stride = 1;
    for (int d = x->ndim - 1; d >= 0; d--) {
        if (x->shape[d] != model->shape[d] || (x->strides[d] != stride && x->shape[d] > 1)) return false;
        stride *= x->shape[d];
    }
    return true;
}

/* Whether it is a Scalar that float32 has the range for. */
static bool is_plain_scalar(const ct_tensor *x) {
    if (!tensor_of(x)->weak) return false;
    return dtype_of(x) == CT_I64 || (dtype_of(x) == CT_F64 && isfinite((float)number_in(x).real));
}

/* Whether float32 inputs give a float32 result, with no check of their values. */
static bool keeps_f32(const formula *function) {
    return function->promotion != PROMOTE_COMPARE && function->accepts <= ACCEPTS_FLOATS &&
           !function->conditions && !(function->settings & 1);
}

/* The commonest case has nothing to promote or broadcast: dense f32 of one shape, and Scalars. They are
 * launched as vectors, which leaves the device nothing to plan. Returns whether this was such a case.
 * All that it calls is inlined, which folds away most of what a general launch asks. */
static __attribute__((flatten)) bool apply_if_plain(ct_tensor **result, const formula *function,
                                                    tensors inputs) {
    static const int64_t unit_stride = 1;
    const tensor *model = tensor_of(inputs.items[0]);
    if (!keeps_f32(function) || model->weak || model->device != &cpu_device) return false;
    launch_operand operands[1 + MAX_FORMULA_INPUTS];
    for (int i = 0; i < inputs.count; i++) {
        const ct_tensor *input = inputs.items[i];
        if (is_dense_f32(tensor_of(input), model))
            operands[1 + i] = operand_laid_out(input, 1, &model->numel, &unit_stride);
        else if (is_plain_scalar(input))
            operands[1 + i] = operand_of(input);
        else
            return false;
    }
    *result = new_contiguous((ct_ints){model->shape, model->ndim}, CT_F32, model->device);
    if (!*result) return true;
    operands[0] = operand_laid_out(*result, 1, &model->numel, &unit_stride);
    launch map = {.kind = LAUNCH_MAP,
                  .lane = CT_F32,
                  .place = model->device,
                  .shape = {&model->numel, 1},
                  .operands = operands,
                  .operand_count = 1 + inputs.count,
                  .written = only_operand(0),
                  .program = &function->program};
    if (submit(&map)) *result = NULL;
    return true;
}

/* The program gives the result's two parts, or a truth value. */
static ct_tensor *apply_by_parts(const selective_program *form, ct_dtype common, tensors inputs) {
    if (!form) {
        expect_real(common);
        return NULL;
    }
    layout both;
    if (!broadcast_shapes(&both, inputs)) return NULL;
    const map_program *program = &form->program;
    const ct_tensor *parts[sizeof form->reads];
    for (int i = 0; i < program->input_count; i++)
        parts[i] = part_alias(inputs.items[form->reads[i] / PARTS], form->reads[i] % PARTS);
    ct_tensor *result = new_contiguous(layout_shape(&both), program->output_count == PARTS ? common : CT_BOOL,
                                       common_device(inputs));
    const ct_tensor *outputs[] = {part_alias(result, REAL_PART), part_alias(result, IMAGINARY_PART)};
    if (launch_map(program, part_dtype(common), (tensors){outputs, program->output_count},
                   (tensors){parts, program->input_count}))
        return NULL;
    tensor_of(result)->weak = all_are_scalars(inputs);
    return result;
}

static bool can_take_pairs(ct_dtype common, tensors inputs) {
    for (int i = 0; i < inputs.count; i++) {
        const ct_tensor *input = inputs.items[i];
        if (dtype_of(input) != common || !rank_of(input) || rank_of(input) == MAX_RANK) return false;
    }
    return true;
}

/* As a real map with one more dimension, so that the parts need not be separated. */
static ct_tensor *apply_to_pairs(const formula *function, ct_dtype common, tensors inputs) {
    layout both;
    if (!broadcast_shapes(&both, inputs)) return NULL;
    ct_tensor *result = new_contiguous(layout_shape(&both), common, common_device(inputs));
    if (!result) return NULL;
    lent_alias rooms[MAX_FORMULA_INPUTS + 1];
    const ct_tensor *pairs[MAX_FORMULA_INPUTS];
    for (int i = 0; i < inputs.count; i++) pairs[i] = lend_pairs(&rooms[i], inputs.items[i]);
    const ct_tensor *output = lend_pairs(&rooms[inputs.count], result);
    return launch_map(&function->program, part_dtype(common), TENSORS(output), (tensors){pairs, inputs.count})
               ? NULL
               : result;
}

static __attribute__((noinline)) ct_tensor *apply_promoted(const ct_tensor *destination,
                                                           const formula *function, tensors inputs) {
    promoted plan;
    plan.common = result_dtype(inputs, function->conditions | function->settings);
    if (!promote(&plan, function, inputs)) return NULL;
    if (is_complex(plan.common) && function->is_partwise && can_take_pairs(plan.common, inputs))
        return apply_to_pairs(function, plan.common, inputs);
    if (is_complex(plan.common)) return apply_by_parts(function->by_parts, plan.common, inputs);
    ct_dtype dtype = function->promotion == PROMOTE_COMPARE ? CT_BOOL : plan.common;
    /* A lane that was widened for a Scalar must be one that the device has. */
    for (int i = 0; plan.lane == CT_F64 && plan.common != CT_F64 && i < inputs.count; i++)
        plan.lane = widest_float_on(device_of(inputs.items[i]));
    tensors ready = {plan.inputs, inputs.count};
    if (destination && dtype_of(destination) == dtype && has_shape_of_one(destination, inputs)) {
        for (int i = 0; i < inputs.count; i++) plan.inputs[i] = apart_from(destination, plan.inputs[i]);
        if (launch_map(&function->program, plan.lane, TENSORS(destination), ready)) return NULL;
        return (ct_tensor *)destination;
    }
    ct_tensor *result = map_new(&function->program, plan.lane, dtype, ready);
    if (result && !rank_of(result)) tensor_of(result)->weak = all_are_scalars(inputs);
    return result;
}

ct_tensor *apply_into(const ct_tensor *destination, const formula *function, tensors inputs) {
    if (any_is_null(inputs)) return NULL;
    ct_tensor *result;
    if (!destination && apply_if_plain(&result, function, inputs)) return result;
    return apply_promoted(destination, function, inputs);
}

#include "dispatch/apply.h"

static bool all_are_scalars(tensors inputs) {
    for (int i = 0; i < inputs.count; i++)
        if (!tensor_of(inputs.items[i])->weak) return false;
    return true;
}

ct_dtype result_dtype(tensors inputs, unsigned ignored) {
    enum { DIMENSIONED, ZERO_DIMENSIONAL, SCALAR, TIERS };
    ct_dtype tiers[TIERS] = {CT_NO_DTYPE}, result = CT_NO_DTYPE;
    for (int i = 0; i < inputs.count; i++) {
        if (i < MAX_FORMULA_INPUTS && ignored >> i & 1) continue;
        const tensor *input = tensor_of(inputs.items[i]);
        int tier = input->weak ? SCALAR : input->ndim ? DIMENSIONED : ZERO_DIMENSIONAL;
        tiers[tier] = tier == SCALAR && is_integer(input->dtype) && is_integer(tiers[tier]) &&
                              input->dtype != tiers[tier]
                          ? CT_U64
                          : promote_dtypes(tiers[tier], input->dtype);
    }
    if (is_inexact(tiers[SCALAR]) && !all_are_scalars(inputs))
        tiers[SCALAR] = is_complex(tiers[SCALAR]) ? default_complex() : default_float;
    for (int tier = 0; tier < TIERS; tier++)
        if (tiers[tier] && (!result || category_of(tiers[tier]) > category_of(result)))
            result = is_floating(result) ? complex_dtype(result) : tiers[tier];
    return result;
}

bool expect_accepted(ct_dtype dtype, accepted_dtypes accepts) {
    const char *needed = accepts == ACCEPTS_NUMBERS && dtype == CT_BOOL      ? "numbers"
                         : accepts == ACCEPTS_FLOATS && !is_inexact(dtype)   ? "a floating dtype"
                         : accepts == ACCEPTS_BITS && is_inexact(dtype)      ? "integers or bool"
                         : accepts == ACCEPTS_INTEGERS && !is_integer(dtype) ? "integers"
                                                                             : NULL;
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
    if (!is_host_scalar(input) || number_fits(number_in(input), plan->common)) {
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
        ct_dtype dtype = dtype_of(plan->inputs[i] = inputs.items[i]);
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
    for (int d = x->ndim - 1; d >= 0; stride *= x->shape[d--])
        if (x->shape[d] != model->shape[d] || (x->strides[d] != stride && x->shape[d] > 1)) return false;
    return true;
}

/* The commonest case has nothing to promote, broadcast or plan: dense f32 of one shape, and Scalars. Returns
 * whether this was one. */
static bool apply_if_plain(ct_tensor **result, const formula *function, tensors inputs) {
    const tensor *model = tensor_of(inputs.items[0]);
    const backend *kernels = model->device->backend;
    if (!function->program.compiled || !kernels || !kernels->map_dense ||
        function->promotion == PROMOTE_COMPARE || function->accepts > ACCEPTS_FLOATS ||
        function->conditions || function->settings & 1 || model->weak)
        return false;
    float *operands[1 + MAX_FORMULA_INPUTS], numbers[MAX_FORMULA_INPUTS];
    uint64_t fixed = 0;
    for (int i = 0; i < inputs.count; i++) {
        const ct_tensor *input = inputs.items[i];
        operands[1 + i] = first_element(input);
        if (is_dense_f32(tensor_of(input), model)) continue;
        if (!tensor_of(input)->weak) return false;
        number value = number_in(input);
        numbers[i] = value.dtype == CT_I64 ? (float)value.integer : (float)value.real;
        if ((value.dtype != CT_I64 && value.dtype != CT_F64) || !isfinite(numbers[i])) return false;
        operands[1 + i] = &numbers[i];
        fixed |= (uint64_t)2 << i;
    }
    if (!(*result = new_contiguous((ct_ints){model->shape, model->ndim}, CT_F32, model->device))) return true;
    operands[0] = first_element(*result);
    count_work(min64(model->numel, INT32_MAX) * (1 + function->program.step_count));
    kernels->map_dense(&function->program, model->numel, operands, fixed);
    return true;
}

/* The program gives the result's two parts, or a truth value. */
static ct_tensor *apply_by_parts(const selective_program *form, ct_dtype common, tensors inputs) {
    layout both;
    if (!form) return expect_real(common), NULL;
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

ct_tensor *apply_into(const ct_tensor *destination, const formula *function, tensors inputs) {
    ct_tensor *result;
    if (!destination && !any_is_null(inputs) && apply_if_plain(&result, function, inputs)) return result;
    if (any_is_null(inputs)) return NULL;
    promoted plan;
    plan.common = result_dtype(inputs, function->conditions | function->settings);
    if (!promote(&plan, function, inputs)) return NULL;
    if (is_complex(plan.common)) return apply_by_parts(function->by_parts, plan.common, inputs);
    ct_dtype dtype = function->promotion == PROMOTE_COMPARE ? CT_BOOL : plan.common;
    for (int i = 0; plan.lane == CT_F64 && plan.common != CT_F64 && i < inputs.count; i++)
        plan.lane = widest_float_on(device_of(inputs.items[i]));
    tensors ready = {plan.inputs, inputs.count};
    if (destination && dtype_of(destination) == dtype && has_shape_of_one(destination, inputs)) {
        for (int i = 0; i < inputs.count; i++) plan.inputs[i] = apart_from(destination, plan.inputs[i]);
        return launch_map(&function->program, plan.lane, TENSORS(destination), ready)
                   ? NULL
                   : (ct_tensor *)destination;
    }
    result = map_new(&function->program, plan.lane, dtype, ready);
    if (result && !rank_of(result)) tensor_of(result)->weak = all_are_scalars(inputs);
    return result;
}

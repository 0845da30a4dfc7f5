/* Running a formula under autograd. Most elementwise ops are nothing more; see elementwise/math.toml. */
#include "ops/ops.h"

/* The formula that is each floating function alone. The rest are flat wherever they are continuous. */
static const formula *const single_steps[MAP_FUNCTION_COUNT] = {[MAP_ADD] = &plus_formula,
                                                                [MAP_MUL] = &mul_formula,
                                                                [MAP_MAXIMUM] = &maximum_formula,
                                                                [MAP_MINIMUM] = &minimum_formula,
                                                                [MAP_SUB] = &minus_formula,
                                                                [MAP_DIV] = &quotient_formula,
                                                                [MAP_REMAINDER] = &floored_remainder_formula,
                                                                [MAP_FMOD] = &truncated_remainder_formula,
                                                                [MAP_POW] = &power_formula,
                                                                [MAP_WHERE] = &chosen_formula,
                                                                [MAP_NEG] = &neg_formula,
                                                                [MAP_ABS] = &abs_formula,
                                                                [MAP_SQRT] = &sqrt_formula,
                                                                [MAP_EXP] = &exp_formula,
                                                                [MAP_EXP2] = &exp2_formula,
                                                                [MAP_EXPM1] = &expm1_formula,
                                                                [MAP_LOG] = &log_formula,
                                                                [MAP_LOG1P] = &log1p_formula,
                                                                [MAP_SIN] = &sin_formula,
                                                                [MAP_COS] = &cos_formula,
                                                                [MAP_TANH] = &tanh_formula,
                                                                [MAP_ERF] = &erf_formula,
                                                                [MAP_ERFC] = &erfc_formula,
                                                                [MAP_LOG2] = &log2_formula,
                                                                [MAP_LOG10] = &log10_formula,
                                                                [MAP_ATAN2] = &atan2_formula,
                                                                [MAP_HYPOT] = &hypot_formula,
                                                                [MAP_COPYSIGN] = &copysign_formula};

static ct_tensor *record_step(map_step step, ct_ints dims, ct_dtype lane, const ct_tensor *const *values) {
    const ct_tensor *read[] = {values[step.arguments[0]], values[step.arguments[1]],
                               values[step.arguments[2]]};
    tensors arguments = {read, argument_count(step)};
    if (step.folds)
        return step.function == MAP_ADD       ? ct_sum(read[0], dims, true)
               : step.function == MAP_MAXIMUM ? ct_amax(read[0], dims, true)
                                              : ct_amin(read[0], dims, true);
    if (is_complex(lane) && step.function == MAP_EQ) return ct_eq(read[0], read[1]);
    if (single_steps[step.function]) return pointwise_new(single_steps[step.function], arguments);
    map_step alone = {step.function, .arguments = {0, (uint8_t)(arguments.count - 1), 0}};
    return map_new(
        &(map_program){arguments.count, 0, 1, 1, NULL, &alone, .outputs = {(uint8_t)arguments.count}}, lane,
        lane, arguments);
}

/* Each step has slopes that are programs too, so this gives gradients of any order. */
static ct_tensor *record_steps(const map_program *program, dim_set dims, ct_dtype dtype, tensors inputs) {
    const ct_tensor *values[MAX_PROGRAM_VALUES];
    ct_dtype lane = lane_of(dtype);
    int64_t room[MAX_RANK];
    layout full;
    if (!broadcast_shapes(&full, inputs)) return NULL;
    int count = 0;
    for (int i = 0; i < inputs.count; i++) values[count++] = ct_to(inputs.items[i], .dtype = lane);
    for (int i = 0; i < program->constant_count; i++)
        values[count++] = ct_to(ct_float(program->constants[i]), .dtype = lane);
    for (int i = 0; i < program->step_count; i++, count++)
        values[count] = record_step(program->steps[i], dims_in(dims, room), lane, values);
    const ct_tensor *result = ct_to(values[program->outputs[0]], common_device(inputs)->name, dtype);
    return ct_expand(result, layout_shape(&full));
}

static ct_tensor *run_program(const map_program *program, dim_set dims, ct_dtype dtype, tensors inputs) {
    if (any_is_null(inputs)) return NULL;
    if (is_recording(inputs) || is_complex(dtype))
        return common_device(inputs) ? record_steps(program, dims, dtype, inputs) : NULL;
    return dims ? rows_new(program, dims, dtype, inputs) : map_new(program, lane_of(dtype), dtype, inputs);
}

ct_tensor *evaluate(const formula *function, dim_set dims, ct_dtype dtype, tensors inputs) {
    return run_program(&function->program, dims, dtype, inputs);
}

/* The slots are the inputs, then the result. A complex gradient is multiplied by the slope's conjugate. */
static const ct_tensor *formula_gradient(const gradient_step *step) {
    const selective_program *rule = (*(const formula *const *)step->attributes)->slopes[step->wrt];
    if (!rule) return fail_null(CT_ERR_AUTOGRAD, "an input of this op has no gradient; detach it");
    if (!rule->program.step_count && !rule->program.constant_count) return step->grad;
    bool conjugates = holds_complex(step->grad);
    const ct_tensor *operands[MAX_FORMULA_INPUTS + 2], *grad = conjugates ? ct_conj(step->grad) : step->grad;
    for (int i = 0; i < rule->program.input_count; i++)
        operands[i] = rule->reads[i] == step->count ? grad : saved(step, rule->reads[i]);
    grad =
        run_program(&rule->program, 0, dtype_of(step->grad), (tensors){operands, rule->program.input_count});
    return conjugates ? ct_conj(grad) : grad;
}

static ct_tensor *recorded(const formula *function, tensors inputs) {
    const ct_tensor *slots[MAX_FORMULA_INPUTS + 1];
    recipe how = {formula_gradient, {slots, inputs.count + 1}, ATTRIBUTES(function)};
    for (int i = 0; i < inputs.count; i++) {
        const selective_program *rule = needs_grad(slots[i] = inputs.items[i]) ? function->slopes[i] : NULL;
        for (int read = 0; rule && read < rule->program.input_count; read++)
            how.keep |= KEEP(rule->reads[read]);
    }
    ct_tensor *result = apply(function, inputs);
    slots[inputs.count] = result;
    return record(result, &how);
}

static ct_tensor *run_formula(const formula *function, tensors inputs, bool may_write_destination) {
    if (any_is_null(inputs)) return NULL;
    if (function->is_analytic && is_complex(result_dtype(inputs, 0)))
        return evaluate(function, 0, result_dtype(inputs, 0), inputs);
    return is_recording(inputs)
               ? recorded(function, inputs)
               : apply_into(may_write_destination ? direct_destination(inputs) : NULL, function, inputs);
}

ct_tensor *pointwise(const formula *function, tensors inputs) { return run_formula(function, inputs, true); }

ct_tensor *pointwise_new(const formula *function, tensors inputs) {
    return run_formula(function, inputs, false);
}

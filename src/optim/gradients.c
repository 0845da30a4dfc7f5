/* Dropping and clipping gradients. All that can fail comes before the first of them changes. */
#include "optim/optimizer.h"

static ct_list *gradients_of(const ct_list *parameters) {
    scope_set_grad(false);
    ct_list *grads = list_new(count_of(parameters));
    for (int64_t i = 0; grads && i < count_of(parameters); i++) {
        ct_tensor *grad = ct_grad(item_of(parameters, i));
        if (!grad || (grad != CT_NONE && !expect_writable(grad))) return NULL;
        if (grad != CT_NONE) list_append(grads, grad);
    }
    return grads;
}

static device *begin_batch_of(const ct_list *grads) {
    return grads && count_of(grads) ? begin_batch(device_of(item_of(grads, 0)), false) : NULL;
}

/* Runs the formula on a gradient and one or two numbers, and writes the result over it. */
static void rewrite(const ct_tensor *grad, const formula *function, const ct_tensor *first,
                    const ct_tensor *second) {
    lent_alias room;
    const ct_tensor *values = lend_pairs(&room, grad), *inputs[] = {values, first, second};
    if (!launch_map(&function->program, lane_of(part_dtype(dtype_of(grad))), TENSORS(values),
                    (tensors){inputs, function->program.input_count}))
        note_write(grad);
}

ct_status op_optim_zero_grad(ct_optimizer *handle, const ct_optim_zero_grad_options *o) {
    const ct_list *parameters = &optimizer_of(handle)->parameters;
    if (o->set_to_none) {
        for (int64_t i = 0; i < count_of(parameters); i++) ct_set_grad_(item_of(parameters, i), CT_NONE);
        return CT_OK;
    }
    const ct_list *grads = gradients_of(parameters);
    const ct_tensor *zero = ct_int(0);
    device *batch = begin_batch_of(grads);
    for (int64_t i = 0; grads && i < count_of(grads); i++) write_values(item_of(grads, i), zero);
    return end_batch(batch);
}

const ct_tensor *op_clip_grad_norm_(const ct_list *parameters, double max_norm,
                                    const ct_clip_grad_norm_inplace_options *o) {
    if (!(max_norm >= 0))
        return fail_null(CT_ERR_ARGUMENT, "`max_norm` must not be negative, but is %g", max_norm);
    const ct_list *grads = gradients_of(parameters);
    if (!grads || !count_of(grads)) return grads ? ct_zeros(CT_INTS()) : NULL;
    ct_list *norms = list_new(count_of(grads));
    device *batch = begin_batch_of(grads);
    for (int64_t i = 0; i < count_of(grads); i++) {
        const ct_tensor *grad = item_of(grads, i);
        ct_tensor *norm = ct_linalg_vector_norm(grad, o->norm_type, .dtype = lane_of(dtype_of(grad)));
        list_append(norms, ct_to(norm, device_of(item_of(grads, 0))->name));
    }
    if (end_batch(batch)) return NULL;
    ct_tensor *total = ct_linalg_vector_norm(ct_stack(norms), o->norm_type);
    if (o->error_if_nonfinite &&
        !expect_everywhere(ct_isfinite(total), "the norm of the gradients is not finite"))
        return NULL;
    if (!total) return NULL;
    ct_tensor *factor = map_new(&clipping_factor_formula.program, dtype_of(total), dtype_of(total),
                                TENSORS(total, ct_float(max_norm)));
    ct_list *factors = list_new(count_of(grads));
    for (int64_t i = 0; i < count_of(grads); i++)
        list_append(factors, ct_to(factor, device_of(item_of(grads, i))->name));
    batch = begin_batch_of(grads);
    for (int64_t i = 0; i < count_of(grads) && !innermost_scope()->first.status; i++)
        rewrite(item_of(grads, i), &mul_formula, item_of(factors, i), NULL);
    return end_batch(batch) ? NULL : total;
}

ct_status op_clip_grad_value_(const ct_list *parameters, double clip_value) {
    if (!(clip_value >= 0))
        return fail(CT_ERR_ARGUMENT, "`clip_value` must not be negative, but is %g", clip_value);
    const ct_list *grads = gradients_of(parameters);
    const ct_tensor *low = ct_float(-clip_value), *high = ct_float(clip_value);
    for (int64_t i = 0; grads && i < count_of(grads); i++)
        if (!expect_real(dtype_of(item_of(grads, i)))) return failed();
    device *batch = begin_batch_of(grads);
    for (int64_t i = 0; grads && i < count_of(grads); i++)
        rewrite(item_of(grads, i), &clamped_formula, low, high);
    return end_batch(batch);
}

/* The launches that consume dimensions: reductions, scans, sorts and softmax. */
#include "dispatch/operands.h"

/* A loop over the shape of the first input, along `dim`. A 0-d input is one line of one element. */
static bool needs_line_kernel(loop *work, const ct_tensor *output, tensors inputs, int dim, int64_t cost) {
    loop_start(work, rank_of(inputs.items[0]) ? shape_of(inputs.items[0]) : CT_INTS(1));
    if (!expect_all_real(inputs) || !numel_of(output) || !needs_kernel(device_of(output), work, cost))
        return false;
    add_operand(work, output, work->ndim);
    for (int i = 0; i < inputs.count; i++) add_operand(work, inputs.items[i], work->ndim);
    loop_consume_dims(work, only_dim(dim));
    return true;
}

static ct_tensor *sum_of_parts(const reduction *how, const ct_tensor *x) {
    reduction real = {MAP_ADD, how->dims & first_dims(rank_of(x)), how->keepdim, part_dtype(how->dtype),
                      .lane = part_dtype(how->lane)};
    if (!is_complex(how->dtype)) return reduce_new(&real, TENSORS(part_alias(x, REAL_PART)));
    if (!holds_complex(x)) x = converted(x, how->dtype, device_of(x));
    return complex_alias(reduce_new(&real, TENSORS(pairs_alias(x))));
}

ct_tensor *reduce_new(const reduction *how, tensors inputs) {
    layout full, kept;
    kept.ndim = 0;
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place || !broadcast_shapes(&full, inputs) || checked_numel(layout_shape(&full)) < 0) return NULL;
    if (how->combine == MAP_ADD && !how->prologue && (is_complex(how->dtype) || holds_complex(*inputs.items)))
        return sum_of_parts(how, *inputs.items);
    if (!expect_all_real(inputs) || !expect_real(how->dtype)) return NULL;
    for (int d = 0; d < full.ndim; d++)
        if (how->keepdim || !has_dim(how->dims, d))
            kept.shape[kept.ndim++] = has_dim(how->dims, d) ? 1 : full.shape[d];
    ct_tensor *result = new_contiguous(layout_shape(&kept), how->dtype, place);
    if (!result) return NULL;

    loop work;
    loop_start(&work, layout_shape(&full));
    if (!needs_kernel(place, &work, 1)) return copied_into(result, ct_int(how->combine != MAP_ADD));
    operand *output = add_operand(&work, result, work.ndim);
    for (int d = 0, own = 0; d < full.ndim; d++) {
        output->strides[d] = has_dim(how->dims, d) ? 0 : strides_of(result)[own];
        own += how->keepdim || !has_dim(how->dims, d);
    }
    for (int i = 0; i < inputs.count; i++) add_operand(&work, inputs.items[i], work.ndim);
    loop_consume_dims(&work, how->dims);
    const map_program *prologue = how->prologue ? how->prologue : &identity_program;
    return place->backend->reduce(place, &work, prologue, how->lane ? how->lane : lane_of(how->dtype),
                                  how->combine)
               ? NULL
               : result;
}

static ct_tensor *new_positions_along(const ct_tensor *x, int dim, int64_t count) {
    if (!x) return NULL;
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    shaped.shape[dim] = count;
    return new_contiguous(layout_shape(&shaped), CT_I64, device_of(x));
}

ct_tensor *arg_reduce_new(map_function extreme, const ct_tensor *x, int dim) {
    ct_tensor *result = new_positions_along(x, dim, 1);
    loop work;
    if (!result || !needs_line_kernel(&work, result, TENSORS(x), dim, 1)) return result;
    return device_of(x)->backend->arg_reduce(device_of(x), &work, extreme) ? NULL : result;
}

ct_status launch_scan(map_function combine, const ct_tensor *output, const ct_tensor *x, int dim) {
    if (!output || !x) return failed();
    loop work;
    if (!needs_line_kernel(&work, output, TENSORS(x), dim, 4)) return CT_OK;
    return device_of(x)->backend->scan(device_of(x), &work, combine);
}

ct_status launch_count_up(const ct_tensor *output) {
    if (!output) return failed();
    device *place = device_of(output);
    if (!place->backend || !place->backend->count_up)
        return launch_copy(output, ct_int(1)) ? failed() : launch_scan(MAP_ADD, output, output, 0);
    loop work;
    loop_start(&work, shape_of(output));
    if (!needs_kernel(place, &work, 1)) return CT_OK;
    return place->backend->count_up(place, add_operand(&work, output, 1), numel_of(output));
}

ct_tensor *sort_new(const ct_tensor *x, int dim, int64_t keep, bool descending) {
    ct_tensor *result = new_positions_along(x, dim, keep);
    loop work;
    if (!result || !needs_line_kernel(&work, result, TENSORS(x), dim, 16)) return result;
    return device_of(x)->backend->sort(device_of(x), &work, keep, descending) ? NULL : result;
}

ct_tensor *fused_softmax_new(const ct_tensor *x, int dim, bool logarithm) {
    ct_tensor *result = new_contiguous(shape_of(x), dtype_of(x), device_of(x));
    loop work;
    if (!result || !needs_line_kernel(&work, result, TENSORS(x), dim, 4)) return result;
    return device_of(x)->backend->softmax(device_of(x), &work, logarithm) ? NULL : result;
}

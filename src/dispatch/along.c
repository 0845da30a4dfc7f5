/* The launches that consume dimensions: reductions, scans and sorts. */
#include "dispatch/operands.h"

/* A launch over the lines of the first input along one dimension. A 0-d input is one line of one element. */
static ct_status submit_along(launch_kind kind, along_dims along, tensors outputs, tensors inputs) {
    const ct_tensor *x = inputs.items[0];
    if (!expect_all_real(inputs)) return CT_ERR_DTYPE;
    if (!numel_of(outputs.items[0])) return CT_OK;
    static const int64_t one = 1;
    launch_attributes attributes = {.along = along};
    launch lines = {
        .kind = kind, .shape = rank_of(x) ? shape_of(x) : ct_ints_of(&one, 1), .attributes = &attributes};
    return submit_writing(&lines, outputs, inputs);
}

/* A complex sum is a real one over the pairs of parts, which have one more dimension. */
static ct_tensor *sum_of_parts(const reduction *how, const ct_tensor *x) {
    reduction real = {.combine = MAP_ADD,
                      .dims = how->dims & first_dims(rank_of(x)),
                      .keepdim = how->keepdim,
                      .dtype = part_dtype(how->dtype),
                      .lane = part_dtype(how->lane)};
    if (!is_complex(how->dtype)) return reduce_new(&real, TENSORS(part_alias(x, REAL_PART)));
    if (!holds_complex(x)) x = converted(x, how->dtype, device_of(x));
    return complex_alias(reduce_new(&real, TENSORS(pairs_alias(x))));
}

/* The launch sees the result with all the dimensions, of which the reduced ones have size 1. */
static ct_status submit_reduction(const reduction *how, ct_ints full, const ct_tensor *result,
                                  tensors inputs) {
    int64_t shape[MAX_RANK], strides[MAX_RANK];
    int64_t stride = 1;
    for (int d = (int)full.count - 1; d >= 0; d--) {
        shape[d] = has_dim(how->dims, d) ? 1 : full.items[d];
        strides[d] = stride;
        stride *= shape[d];
    }
    launch_operand operands[MAX_OPERANDS];
    operands[0] = operand_laid_out(result, (int)full.count, shape, strides);
    for (int i = 0; i < inputs.count; i++) operands[1 + i] = operand_of(inputs.items[i]);
    launch_attributes attributes = {.along = {.dims = how->dims, .combine = how->combine}};
    return submit(&(launch){.kind = LAUNCH_REDUCE,
                            .lane = how->lane ? how->lane : lane_of(how->dtype),
                            .place = device_of(result),
                            .shape = full,
                            .operands = operands,
                            .operand_count = 1 + inputs.count,
                            .written = only_operand(0),
                            .program = how->prologue ? how->prologue : &identity_program,
                            .attributes = &attributes});
}

ct_tensor *reduce_new(const reduction *how, tensors inputs) {
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    layout full;
    if (!place || !broadcast_shapes(&full, inputs)) return NULL;
    int64_t count = checked_numel(layout_shape(&full));
    if (count < 0) return NULL;
    bool is_plain_sum = how->combine == MAP_ADD && !how->prologue;
    if (is_plain_sum && (is_complex(how->dtype) || holds_complex(inputs.items[0])))
        return sum_of_parts(how, inputs.items[0]);
    if (!expect_all_real(inputs) || !expect_real(how->dtype)) return NULL;

    int64_t kept[MAX_RANK];
    int kept_rank = 0;
    for (int d = 0; d < full.ndim; d++) {
        bool is_reduced = has_dim(how->dims, d);
        if (how->keepdim || !is_reduced) kept[kept_rank++] = is_reduced ? 1 : full.shape[d];
    }
    ct_tensor *result = new_contiguous(ct_ints_of(kept, kept_rank), how->dtype, place);
    if (!result) return NULL;
    if (!count) return copied_into(result, ct_int(how->combine != MAP_ADD));
    ct_status status = submit_reduction(how, layout_shape(&full), result, inputs);
    if (status != DECLINED) return status ? NULL : result;

    reduction plain = *how;
    plain.prologue = NULL;
    ct_dtype lane = how->lane ? how->lane : lane_of(how->dtype);
    return reduce_new(&plain, TENSORS(map_new(how->prologue, lane, lane, inputs)));
}

/* int64, with the shape of `x` but for `count` along `dim`. */
static ct_tensor *new_positions_along(const ct_tensor *x, int dim, int64_t count) {
    if (!x) return NULL;
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    shaped.shape[dim] = count;
    return new_contiguous(layout_shape(&shaped), CT_I64, device_of(x));
}

ct_tensor *arg_reduce_new(map_function extreme, const ct_tensor *x, int dim) {
    ct_tensor *result = new_positions_along(x, dim, 1);
    along_dims along = {.dims = only_dim(dim), .combine = extreme};
    return !result || submit_along(LAUNCH_ARG_REDUCE, along, TENSORS(result), TENSORS(x)) ? NULL : result;
}

ct_status launch_scan(map_function combine, const ct_tensor *output, const ct_tensor *x, int dim) {
    return launch_along(LAUNCH_SCAN, combine, dim, TENSORS(output), TENSORS(x));
}

ct_status launch_count_up(const ct_tensor *output) {
    if (!output) return failed();
    if (has_kernel(device_of(output), LAUNCH_COUNT_UP)) {
        launch counting = {.kind = LAUNCH_COUNT_UP, .shape = shape_of(output)};
        return submit_writing(&counting, TENSORS(output), NO_TENSORS);
    }
    if (launch_copy(output, ct_int(1))) return failed();
    return launch_scan(MAP_ADD, output, output, 0);
}

ct_tensor *sort_new(const ct_tensor *x, int dim, int64_t keep, bool descending) {
    ct_tensor *result = new_positions_along(x, dim, keep);
    along_dims along = {.dims = only_dim(dim), .descends = descending};
    return !result || submit_along(LAUNCH_SORT, along, TENSORS(result), TENSORS(x)) ? NULL : result;
}

ct_status launch_along(launch_kind kind, map_function combine, int dim, tensors outputs, tensors inputs) {
    if (any_is_null(outputs) || any_is_null(inputs)) return failed();
    return submit_along(kind, (along_dims){.dims = only_dim(dim), .combine = combine}, outputs, inputs);
}

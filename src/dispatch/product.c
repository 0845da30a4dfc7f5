/* Matrix products, and attention, which is two of them. */
#include "dispatch/operands.h"

/* Offers the device a launch that also sums the left factor's rows. May be DECLINED. */
static ct_status try_with_sums(launch product, tensors operands, const ct_tensor **left_sums) {
    const ct_tensor *result = operands.items[PRODUCT_OPERAND];
    if (!has_kernel(product.place, LAUNCH_MATMUL_WITH_SUMS)) return DECLINED;
    ct_tensor *sums = new_contiguous(CT_INTS(size_of(result, 0)), dtype_of(result), product.place);
    if (!sums) return failed();
    product.kind = LAUNCH_MATMUL_WITH_SUMS;
    product.written |= only_operand(LEFT_SUMS_OPERAND);
    ct_status status = submit_tensors(&product, operands, TENSORS(sums));
    if (!status) *left_sums = sums;
    return status;
}

static ct_tensor *product_new(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right,
                              const ct_tensor *addend, const ct_tensor **left_sums) {
    bool adds = addend != CT_NONE;
    tensors inputs = {(const ct_tensor *const[]){left, right, addend}, 2 + adds};
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place) return NULL;

    /* [batch..., m, n, k], of which the result has all but the last. */
    layout batch;
    batch.ndim = 0;
    layout_broadcast(&batch, sizes_of(left, 0, rank_of(left) - 2));
    layout_broadcast(&batch, sizes_of(right, 0, rank_of(right) - 2));
    int64_t shape[MAX_RANK + 1];
    int ndim = 0;
    for (int d = 0; d < batch.ndim; d++) shape[ndim++] = batch.shape[d];
    shape[ndim++] = size_of(left, rank_of(left) - 2);
    shape[ndim++] = size_of(right, rank_of(right) - 1);
    shape[ndim++] = size_of(left, rank_of(left) - 1);

    ct_tensor *result = new_contiguous(ct_ints_of(shape, ndim - 1), dtype, place);
    if (!result || (adds && !expect_broadcast_to(addend, shape_of(result)))) return NULL;
    if (!shape[ndim - 1]) return adds ? copied_into(result, addend) : zeroed(result);

    launch product = {.kind = LAUNCH_MATMUL,
                      .lane = lane_of(dtype),
                      .place = place,
                      .shape = ct_ints_of(shape, ndim),
                      .written = only_operand(PRODUCT_OPERAND),
                      .epilogue = adds ? &addend_program : NULL};
    ct_status status = DECLINED;
    if (left_sums && numel_of(result))
        status = try_with_sums(product, TENSORS(result, left, right), left_sums);
    if (status == DECLINED) status = submit_tensors(&product, TENSORS(result), inputs);
    return status ? NULL : result;
}

ct_tensor *matmul_new(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    return left ? product_new(dtype_of(left), left, right, addend, NULL) : NULL;
}

ct_tensor *matmul_in(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    return product_new(dtype, left, right, addend, NULL);
}

ct_tensor *matmul_with_sums(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right,
                            const ct_tensor **left_sums) {
    return product_new(dtype, left, right, CT_NONE, left_sums);
}

ct_status launch_attention(launch_kind kind, const attention *problem, tensors matrices) {
    device *place = any_is_null(matrices) ? NULL : common_device(matrices);
    if (!place) return failed();
    const ct_tensor *words[2];
    tensors counter = {words, 0};
    if (problem->dropout > 0) {
        words[counter.count++] = new_scalar(CT_U64, &problem->seed);
        words[counter.count++] = new_scalar(CT_U64, &problem->first_block);
        if (any_is_null(counter)) return failed();
    }

    /* A backward pass ends with the three gradients. */
    bool is_backward = matrices.count > ATTENDED_OPERAND + 1;
    uint64_t gradients = first_operands(3) << (matrices.count - 3);
    uint64_t outputs = only_operand(TOTALS_OPERAND) | only_operand(ATTENDED_OPERAND);
    launch_attributes attributes = {.attention = {.scale = problem->scale,
                                                  .dropout = problem->dropout,
                                                  .is_causal = problem->is_causal,
                                                  .has_mask = problem->has_mask,
                                                  .is_backward = is_backward}};
    launch attending = {.kind = kind,
                        .place = place,
                        .shape = shape_of(matrices.items[TOTALS_OPERAND]),
                        .written = is_backward ? gradients : outputs,
                        .attributes = &attributes};
    return submit_tensors(&attending, matrices, counter);
}

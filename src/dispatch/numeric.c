/* Random bits, and the optional numeric kernels: the FFT, the sparse product and the decompositions. */
#include "dispatch/operands.h"

ct_tensor *random_bits_new(ct_ints shape, ct_dtype dtype, device *place, uint64_t seed, uint64_t first) {
    enum { BLOCK_BYTES = 16 };
    layout dense;
    if (!layout_contiguous(&dense, shape)) return NULL;
    int64_t words_in_block = BLOCK_BYTES / dtype_size(dtype);
    int64_t blocks = divide_up(checked_numel(shape), words_in_block);
    ct_tensor *words = new_contiguous(CT_INTS(blocks, words_in_block), dtype, place);
    tensors counter = TENSORS(new_scalar(CT_U64, &seed), new_scalar(CT_U64, &first));
    if (!words || any_is_null(counter)) return NULL;
    launch drawing = {.kind = LAUNCH_RANDOM_BITS, .shape = shape_of(words)};
    return submit_writing(&drawing, TENSORS(words), counter) ? NULL : new_alias(words, &dense);
}

ct_tensor *fourier_new(const ct_tensor *x, int dim, bool is_inverse, double scale) {
    ct_tensor *result = x ? new_contiguous(shape_of(x), dtype_of(x), device_of(x)) : NULL;
    if (!result) return NULL;
    launch_attributes attributes = {.fourier = {.scale = scale, .dim = dim, .is_inverse = is_inverse}};
    launch transform = {.kind = LAUNCH_FOURIER, .shape = shape_of(x), .attributes = &attributes};
    return submit_writing(&transform, TENSORS(result), TENSORS(x)) ? NULL : result;
}

ct_tensor *sparse_product_new(const ct_tensor *row_starts, const ct_tensor *columns, const ct_tensor *values,
                              const ct_tensor *dense) {
    tensors inputs = TENSORS(row_starts, columns, values, dense);
    if (any_is_null(inputs)) return NULL;
    ct_ints shape = CT_INTS(numel_of(row_starts) - 1, size_of(dense, 1));
    ct_tensor *result = new_contiguous(shape, dtype_of(dense), device_of(dense));
    launch product = {.kind = LAUNCH_SPARSE_PRODUCT, .shape = shape};
    return !result || submit_writing(&product, TENSORS(result), inputs) ? NULL : result;
}

ct_status launch_decomposition(const decomposition *problem, tensors arrays, int64_t *defective) {
    *defective = -1;
    if (any_is_null(arrays)) return failed();
    const ct_tensor *matrices = arrays.items[0];
    device *place = device_of(matrices);
    bool solves = problem->kind >= SOLVE_LU;
    if (!numel_of(matrices) || place == &meta_device || (solves && !problem->width)) return CT_OK;

    int64_t count = product_of_sizes(sizes_of(matrices, 0, rank_of(matrices) - 2));
    ct_tensor *defects = new_contiguous(CT_INTS(count), CT_I32, place);
    if (!defects) return failed();
    uint64_t written_arrays = solves ? only_operand(1) : first_operands(arrays.count);
    launch_attributes attributes = {.decomposition = *problem};
    launch factoring = {.kind = LAUNCH_DECOMPOSE,
                        .place = place,
                        .shape = shape_of(matrices),
                        .written = written_arrays | only_operand(arrays.count),
                        .attributes = &attributes};
    if (submit_tensors(&factoring, arrays, TENSORS(defects))) return failed();

    const ct_tensor *host_defects = settled(converted(defects, CT_I32, &cpu_device), FOR_READING);
    if (!host_defects) return failed();
    const int32_t *found = first_element(host_defects);
    for (int64_t at = count - 1; at >= 0; at--)
        if (found[at]) *defective = at;
    return CT_OK;
}

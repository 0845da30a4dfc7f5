/* Handing batches of matrices to a back end's decompositions. */
#include "ops/linalg/linalg.h"

bool expect_square(const ct_tensor *a) {
    return expect_rank(a, 2, MAX_RANK, "A") &&
           (rows_of(a) == cols_of(a) ||
            fail_false(CT_ERR_SHAPE, "needs square matrices, but the shape is %s", show_shape(a).text));
}

bool expect_factorable(const ct_tensor *a) {
    if (device_of(a) != &meta_device && !has_kernel(device_of(a), LAUNCH_DECOMPOSE))
        return fail_false(CT_ERR_DEVICE, "runs only on the CPU, and the tensor is on %s; move it with ct_to",
                          device_of(a)->name);
    if (!is_inexact(dtype_of(a)) || lane_of(dtype_of(a)) != dtype_of(a))
        return fail_false(CT_ERR_DTYPE,
                          "needs float32, float64 or a complex dtype, not %s; convert with ct_to",
                          dtype_name(dtype_of(a)));
    return expect_rank(a, 2, MAX_RANK, "A");
}

static ct_tensor *new_batch(const ct_tensor *a, ct_ints batch, ct_ints each, ct_dtype dtype) {
    int64_t shape[MAX_RANK + 2];
    for (int64_t d = 0; d < batch.count + each.count; d++)
        shape[d] = d < batch.count ? batch.items[d] : each.items[d - batch.count];
    return new_contiguous(ct_ints_of(shape, batch.count + each.count), dtype, device_of(a));
}

ct_tensor *new_matrices(const ct_tensor *a, ct_ints batch, int64_t rows, int64_t cols, ct_dtype dtype) {
    return new_detached(ct_transpose(new_batch(a, batch, CT_INTS(cols, rows), dtype), -2, -1));
}

ct_tensor *new_vectors(const ct_tensor *a, int64_t length, ct_dtype dtype) {
    return new_batch(a, batch_of(a), CT_INTS(length), dtype);
}

ct_tensor *working_copy(const ct_tensor *a, ct_ints batch) {
    return a ? copied_into(new_matrices(a, batch, rows_of(a), cols_of(a), dtype_of(a)), a) : NULL;
}

bool decompose(decomposition problem, tensors arrays, const char *is) {
    int64_t defective;
    if (launch_decomposition(&problem, arrays, &defective)) return false;
    if (defective < 0 || !is) return true;
    ct_ints batch = batch_of(arrays.items[0]);
    if (!batch.count) return fail_false(CT_ERR_ARGUMENT, "the matrix %s", is);
    int64_t place[MAX_RANK];
    for (int64_t d = batch.count - 1; d >= 0; d--) place[d] = split_off(&defective, batch.items[d]);
    return fail_false(CT_ERR_ARGUMENT, "matrix %s of the batch %s",
                      show_ints(ct_ints_of(place, batch.count)).text, is);
}

packed_lu factor_lu(const ct_tensor *a, bool must_be_regular) {
    packed_lu lu = {working_copy(a, batch_of(a)), new_vectors(a, short_side_of(a), CT_I32),
                    new_vectors(a, rows_of(a), CT_I64)};
    if (!cols_of(a)) lu.order = copied_into(lu.order, new_positions(rows_of(a), 0, device_of(a)));
    return decompose((decomposition){.kind = FACTOR_LU}, TENSORS(lu.factors, lu.swaps, lu.order),
                     must_be_regular ? "is singular" : NULL)
               ? lu
               : (packed_lu){0};
}

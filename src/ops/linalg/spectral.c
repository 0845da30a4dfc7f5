/* Singular values and eigenvalues. The vectors' gradients divide by the gaps between the values, so they are
 * not finite where two are equal. */
#include "ops/linalg/linalg.h"

static const char unsettled[] = "did not converge";

static bool expect_finite_matrices(const ct_tensor *a) {
    return expect_factorable(a) &&
           expect_everywhere(ct_isfinite(a), "the matrix has elements that are not finite");
}

static ct_tensor *as_row(const ct_tensor *values) { return ct_unsqueeze(values, -2); }
static ct_tensor *as_column(const ct_tensor *values) { return ct_unsqueeze(values, -1); }

static ct_tensor *with_diagonal(const ct_tensor *a, const ct_tensor *diagonal) {
    return a ? ct_where(ct_eye(rows_of(a), .dtype = CT_BOOL, .device = device_of(a)->name), diagonal, a)
             : NULL;
}

/* a[i, j] / (values[j] - values[i]), and 0 on the diagonal. */
static ct_tensor *over_gaps(const ct_tensor *a, const ct_tensor *values) {
    ct_tensor *zero = ct_int(0), *gaps = with_diagonal(ct_sub(as_row(values), as_column(values)), ct_int(1));
    /* Equal values leave their vectors open, which is no matter to a result that does not depend on those. */
    ct_tensor *is_idle = ct_logical_and(ct_eq(gaps, zero), ct_eq(a, zero));
    return with_diagonal(ct_div(a, ct_masked_fill(gaps, is_idle, ct_int(1))), zero);
}

static ct_tensor *less_its_adjoint(const ct_tensor *a) { return ct_sub(a, adjoint(a)); }

static const ct_tensor *diagonal_or_zero(const ct_tensor *grad) {
    return grad == CT_NONE ? ct_int(0) : ct_diag_embed(grad);
}

/* ---- SVD ---- */

enum { U_RESULT, S_RESULT, VH_RESULT };

/* The part of the gradient of `vectors` that leads out of their span, over the singular values. */
static ct_tensor *beyond_span(const ct_tensor *vectors, const ct_tensor *grad, const ct_tensor *s) {
    return ct_div(ct_sub(grad, ct_matmul(vectors, ct_matmul(adjoint(vectors), grad))), as_row(s));
}

/* The slots are A, U, S and Vh. Columns that only fill out a square factor get no gradient. */
static const ct_tensor *svd_gradient(const gradient_step *step) {
    const ct_tensor *a = saved(step, 0), *s = saved(step, 1 + S_RESULT),
                    *by_u = item_of(step->grads, U_RESULT), *by_v = item_of(step->grads, VH_RESULT);
    int64_t k = short_side_of(a);
    const ct_tensor *u = ct_narrow(saved(step, 1 + U_RESULT), -1, 0, k),
                    *vh = ct_narrow(saved(step, 1 + VH_RESULT), -2, 0, k);
    if (by_u == CT_NONE && by_v == CT_NONE)
        return ct_matmul(ct_mul(u, as_row(item_of(step->grads, S_RESULT))), vh);
    by_u = by_u == CT_NONE ? ct_zeros_like(u) : ct_narrow(by_u, -1, 0, k);
    by_v = adjoint(by_v == CT_NONE ? ct_zeros_like(vh) : ct_narrow(by_v, -2, 0, k));
    ct_tensor *left = less_its_adjoint(ct_matmul(adjoint(u), by_u)),
              *right = less_its_adjoint(ct_matmul(vh, by_v));
    ct_tensor *inner = over_gaps(ct_add(ct_mul(left, as_row(s)), ct_mul(as_column(s), right)), ct_square(s));
    inner = ct_add(inner, diagonal_or_zero(item_of(step->grads, S_RESULT)));
    if (holds_complex(a)) inner = ct_add(inner, ct_diag_embed(ct_div(diagonal_of(left), s)), ct_float(0.5));
    ct_tensor *grad = ct_matmul(ct_matmul(u, inner), vh);
    if (rows_of(a) > k) return ct_add(grad, ct_matmul(beyond_span(u, by_u, s), vh));
    return cols_of(a) > k ? ct_add(grad, ct_matmul(u, adjoint(beyond_span(adjoint(vh), by_v, s)))) : grad;
}

ct_svd_result op_linalg_svd(const ct_tensor *a, const ct_linalg_svd_options *o) {
    if (!expect_finite_matrices(a)) return (ct_svd_result){0};
    int64_t m = rows_of(a), n = cols_of(a), k = short_side_of(a), width = o->full_matrices ? m : k;
    ct_svd_result found = {new_matrices(a, batch_of(a), m, width, dtype_of(a)),
                           new_vectors(a, k, part_dtype(dtype_of(a))),
                           new_matrices(a, batch_of(a), o->full_matrices ? n : k, n, dtype_of(a))};
    if (!k && o->full_matrices)
        launch_copy(found.U, identity_like(a, m)), launch_copy(found.Vh, identity_like(a, n));
    if (decompose((decomposition){.kind = FACTOR_SINGULAR, .width = width, .is_full = o->full_matrices},
                  TENSORS(working_copy(a, batch_of(a)), found.S, found.U, found.Vh), unsettled))
        record_several(TENSORS(found.U, found.S, found.Vh),
                       &(recipe){svd_gradient, TENSORS(a, found.U, found.S, found.Vh), .keep_last = 3});
    return found;
}

static ct_tensor *values_alone(decomposition problem, const ct_tensor *a, ct_dtype dtype) {
    ct_tensor *values = expect_finite_matrices(a) ? new_vectors(a, short_side_of(a), dtype) : NULL;
    return values && decompose(problem, TENSORS(working_copy(a, batch_of(a)), values), unsettled) ? values
                                                                                                  : NULL;
}

const ct_tensor *op_linalg_svdvals(const ct_tensor *a) {
    if (is_recording(TENSORS(a))) return ct_linalg_svd(a, false).S;
    return values_alone((decomposition){.kind = FACTOR_SINGULAR}, a, part_dtype(dtype_of(a)));
}

/* ---- Eigenvalues. The slots are A, the values and the vectors. ---- */

static const ct_tensor *eigh_gradient(const gradient_step *step) {
    const ct_tensor *v = saved(step, 2), *vh = adjoint(v), *by_values = item_of(step->grads, 0),
                    *by_vectors = item_of(step->grads, 1);
    if (by_vectors == CT_NONE) return ct_matmul(ct_mul(v, as_row(by_values)), vh);
    ct_tensor *turning = over_gaps(less_its_adjoint(ct_matmul(vh, by_vectors)), saved(step, 1));
    return ct_matmul(ct_matmul(v, ct_add(diagonal_or_zero(by_values), turning, ct_float(0.5))), vh);
}

/* The triangle that is not read may hold anything. */
static const ct_tensor *triangle_of(const ct_tensor *a, const char *uplo) {
    if (!expect_factorable(a) || !expect_square(a)) return NULL;
    if (holds_everywhere(ct_isfinite(a))) return a;
    const ct_tensor *read = is_named(uplo, "U") ? ct_triu(a) : ct_tril(a);
    return read && expect_finite_matrices(read) ? read : NULL;
}

ct_eig_result op_linalg_eigh(const ct_tensor *a, const ct_linalg_eigh_options *o) {
    if (!triangle_of(a, o->UPLO)) return (ct_eig_result){0};
    ct_tensor *values = new_vectors(a, rows_of(a), part_dtype(dtype_of(a))),
              *vectors = working_copy(a, batch_of(a));
    if (decompose((decomposition){.kind = FACTOR_HERMITIAN_EIGEN,
                                  .width = rows_of(a),
                                  .is_upper = is_named(o->UPLO, "U")},
                  TENSORS(vectors, values), unsettled))
        record_several(TENSORS(values, vectors),
                       &(recipe){eigh_gradient, TENSORS(a, values, vectors), .keep_last = 2});
    return (ct_eig_result){values, vectors};
}

const ct_tensor *op_linalg_eigvalsh(const ct_tensor *a, const ct_linalg_eigvalsh_options *o) {
    if (is_recording(TENSORS(a))) return ct_linalg_eigh(a, o->UPLO).eigenvalues;
    return (a = triangle_of(a, o->UPLO)) ? values_alone((decomposition){.kind = FACTOR_HERMITIAN_EIGEN,
                                                                        .is_upper = is_named(o->UPLO, "U")},
                                                        a, part_dtype(dtype_of(a)))
                                         : NULL;
}

/* The vectors keep their norm, so their gradient first loses its part along each. */
static const ct_tensor *eig_gradient(const gradient_step *step) {
    const ct_tensor *v = saved(step, 2), *vh = adjoint(v), *by_vectors = item_of(step->grads, 1),
                    *inner = diagonal_or_zero(item_of(step->grads, 0));
    if (by_vectors != CT_NONE) {
        ct_tensor *overlaps = ct_matmul(vh, by_vectors);
        overlaps = ct_sub(overlaps, ct_matmul(vh, ct_mul(v, as_row(ct_real(diagonal_of(overlaps))))));
        inner = ct_add(inner, over_gaps(overlaps, ct_conj(saved(step, 1))));
    }
    return ct_linalg_solve(vh, ct_matmul(inner, vh));
}

ct_eig_result op_linalg_eig(const ct_tensor *a) {
    if (!expect_finite_matrices(a) || !expect_square(a)) return (ct_eig_result){0};
    int64_t n = rows_of(a);
    ct_tensor *values = new_vectors(a, n, complex_dtype(dtype_of(a))),
              *vectors = new_matrices(a, batch_of(a), n, n, complex_dtype(dtype_of(a)));
    if (decompose((decomposition){.kind = FACTOR_EIGEN, .width = n},
                  TENSORS(working_copy(a, batch_of(a)), values, vectors), unsettled))
        record_several(TENSORS(values, vectors),
                       &(recipe){eig_gradient, TENSORS(a, values, vectors), .keep_last = 2});
    return (ct_eig_result){values, vectors};
}

const ct_tensor *op_linalg_eigvals(const ct_tensor *a) {
    if (is_recording(TENSORS(a))) return ct_linalg_eig(a).eigenvalues;
    return expect_square(a)
               ? values_alone((decomposition){.kind = FACTOR_EIGEN}, a, complex_dtype(dtype_of(a)))
               : NULL;
}

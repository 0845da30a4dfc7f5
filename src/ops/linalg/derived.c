/* Linear algebra that is a few lines over the solvers. */
#include "ops/linalg/linalg.h"

const ct_tensor *op_logdet(const ct_tensor *input) {
    ct_slogdet_result parts = ct_linalg_slogdet(input);
    if (holds_complex(input)) return ct_add(ct_log(parts.sign), parts.logabsdet);
    return ct_add(parts.logabsdet, ct_log(ct_detach(parts.sign)));
}

/* The slots are L and the inverse of L L*. As in PyTorch, both of L's triangles get a gradient. */
static const ct_tensor *cholesky_inverse_gradient(const gradient_step *step) {
    const ct_tensor *inverse = saved(step, 1), *both_ways = ct_add(step->grad, adjoint(step->grad));
    return ct_neg(ct_matmul(ct_matmul(ct_matmul(inverse, both_ways), inverse), saved(step, 0)));
}

const ct_tensor *op_cholesky_inverse(const ct_tensor *factor, const ct_cholesky_inverse_options *o) {
    if (!expect_factorable(factor)) return NULL;
    const ct_tensor *l = o->upper ? adjoint(factor) : factor;
    ct_tensor *inverse =
        ct_cholesky_solve(ct_expand(identity_like(factor, rows_of(factor)), shape_of(factor)), ct_detach(l));
    return record(inverse,
                  &(recipe){cholesky_inverse_gradient, TENSORS(l, inverse), .keep = KEEP(0) | KEEP(1)});
}

const ct_tensor *op_linalg_vander(const ct_tensor *x, const ct_linalg_vander_options *o) {
    int64_t count = o->N == CT_NO_INT ? last_size_of(x) : o->N;
    if (!expect_at_least(count, 1, "N") || !(x = ct_unsqueeze(ct_atleast_1d(x), -1))) return NULL;
    layout repeated;
    get_layout(tensor_of(x), &repeated);
    repeated.shape[repeated.ndim - 1] = count - 1;
    return ct_pad(ct_cumprod(ct_expand(x, layout_shape(&repeated)), -1), CT_INTS(1, 0), .value = ct_int(1));
}

/* Sets `info`, and gives `a` with NaN for each singular matrix, which the solvers pass on. */
static const ct_tensor *spoiled_if_singular(const ct_tensor *a, bool check_errors, ct_tensor **info) {
    if (!expect_factorable(a) || !expect_square(a)) return NULL;
    *info = first_among(ct_eq(diagonal_of(factor_lu(a, check_errors).factors), ct_int(0)));
    return ct_where(per_matrix(ct_eq(*info, ct_int(0))), a, ct_float(NAN));
}

ct_inv_ex_result op_linalg_inv_ex(const ct_tensor *a, const ct_linalg_inv_ex_options *o) {
    ct_inv_ex_result found = {0};
    found.inverse = ct_linalg_inv(spoiled_if_singular(a, o->check_errors, &found.info));
    return found;
}

ct_solve_ex_result op_linalg_solve_ex(const ct_tensor *a, const ct_tensor *b,
                                      const ct_linalg_solve_ex_options *o) {
    ct_solve_ex_result found = {0};
    found.result = ct_linalg_solve(spoiled_if_singular(a, o->check_errors, &found.info), b, o->left);
    return found;
}

/* The first `count` dimensions are the rows. */
static ct_tensor *as_matrix(const ct_tensor *a, int count) {
    return ct_reshape(
        a, CT_INTS(checked_numel(sizes_of(a, 0, count)), checked_numel(sizes_of(a, count, rank_of(a)))));
}

const ct_tensor *op_linalg_tensorinv(const ct_tensor *a, const ct_linalg_tensorinv_options *o) {
    if (!expect_at_least(o->ind, 1, "ind") || !expect_at_least(rank_of(a), o->ind, "the count of dimensions"))
        return NULL;
    int64_t sizes[MAX_RANK];
    for (int d = 0; d < rank_of(a); d++) sizes[d] = size_of(a, (int)((d + o->ind) % rank_of(a)));
    return ct_reshape(ct_linalg_inv(as_matrix(a, (int)o->ind)), ct_ints_of(sizes, rank_of(a)));
}

const ct_tensor *op_linalg_tensorsolve(const ct_tensor *a, const ct_tensor *b,
                                       const ct_linalg_tensorsolve_options *o) {
    if (!expect_at_least(rank_of(a), max64(rank_of(b), o->dims.count), "the count of dimensions of A"))
        return NULL;
    int64_t ends[MAX_RANK];
    for (int64_t i = 0; i < o->dims.count; i++) ends[i] = i - o->dims.count;
    if (o->dims.count > 0 && !(a = ct_movedim(a, o->dims, ct_ints_of(ends, o->dims.count)))) return NULL;
    return ct_reshape(ct_linalg_solve(as_matrix(a, rank_of(b)), ct_flatten(b)),
                      sizes_of(a, rank_of(b), rank_of(a)));
}

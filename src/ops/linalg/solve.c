/* Linear systems, inverses and least squares. */
#include "ops/linalg/linalg.h"

#include <float.h>

enum { MATRIX_SLOT, GIVEN_SLOT, SOLUTION_SLOT };

static ct_tensor *solved(decomposition how, const ct_tensor *a, const ct_tensor *b);

static ct_list *solution_gradients(const gradient_step *step) {
    decomposition how = *(const decomposition *)step->attributes;
    how.is_upper = !how.is_upper;
    ct_tensor *by_b = solved(how, adjoint(saved(step, MATRIX_SLOT)), step->grad), *by_a = CT_NONE;
    if (step->slots[MATRIX_SLOT].edge) by_a = ct_neg(ct_matmul(by_b, adjoint(saved(step, SOLUTION_SLOT))));
    if (how.kind == SOLVE_TRIANGULAR && by_a != CT_NONE)
        by_a = how.is_upper ? ct_tril(by_a, -how.has_unit_diagonal) : ct_triu(by_a, how.has_unit_diagonal);
    return CT_LIST(by_a, by_b);
}

static const ct_tensor *solution_gradient(const gradient_step *step) {
    return among_all(step, solution_gradients);
}

static bool find_common_batch(layout *batch, const ct_tensor *a, const ct_tensor *b) {
    if (!expect_rank(b, 2, MAX_RANK, "B") || !expect_same_dtype(a, b) || !common_device(TENSORS(a, b)))
        return false;
    batch->ndim = 0;
    return (rows_of(a) == rows_of(b) && layout_broadcast(batch, batch_of(a)) &&
            layout_broadcast(batch, batch_of(b))) ||
           fail_false(CT_ERR_SHAPE, "the matrices %s do not suit the right-hand sides %s", show_shape(a).text,
                      show_shape(b).text);
}

/* A X = B. Each matrix is factored once, however it is broadcast. */
static ct_tensor *solved(decomposition how, const ct_tensor *a, const ct_tensor *b) {
    layout common;
    if (!a || !b || !expect_factorable(a) || !expect_square(a) || !find_common_batch(&common, a, b))
        return NULL;
    ct_ints batch = layout_shape(&common);
    ct_tensor *x = working_copy(b, batch);
    how.width = cols_of(b);
    if (how.kind == SOLVE_TRIANGULAR) {
        decompose(how, TENSORS(working_copy(a, batch), x), "is singular");
    } else {
        packed_lu lu = factor_lu(a, true);
        bool is_broadcast = !same_ints(batch, batch_of(a));
        decompose(how,
                  TENSORS(is_broadcast ? working_copy(lu.factors, batch) : lu.factors, x,
                          working_copy(ct_unsqueeze(lu.swaps, -1), batch)),
                  NULL);
    }
    return record(x, &(recipe){solution_gradient, TENSORS(a, b, x), KEEP(MATRIX_SLOT) | KEEP(SOLUTION_SLOT),
                               ATTRIBUTES(how)});
}

/* X A = B is the same system, transposed. */
static ct_tensor *solved_on_side(decomposition how, const ct_tensor *a, const ct_tensor *b, bool left) {
    if (left) return solved(how, a, b);
    how.is_upper = !how.is_upper;
    return expect_square(a) && expect_rank(b, 2, MAX_RANK, "B") ? flipped(solved(how, flipped(a), flipped(b)))
                                                                : NULL;
}

static bool are_vectors_for(const ct_tensor *a, const ct_tensor *b) {
    return rank_of(b) == 1 || (rank_of(a) && same_ints(shape_of(b), sizes_of(a, 0, rank_of(a) - 1)));
}

const ct_tensor *op_linalg_solve(const ct_tensor *a, const ct_tensor *b, const ct_linalg_solve_options *o) {
    decomposition how = {.kind = SOLVE_LU};
    if (!are_vectors_for(a, b)) return solved_on_side(how, a, b, o->left);
    return ct_squeeze(solved(how, o->left ? a : flipped(a), ct_unsqueeze(b, -1)), CT_INTS(-1));
}

const ct_tensor *op_linalg_solve_triangular(const ct_tensor *a, const ct_tensor *b, bool upper,
                                            const ct_linalg_solve_triangular_options *o) {
    return solved_on_side(
        (decomposition){SOLVE_TRIANGULAR, .is_upper = upper, .has_unit_diagonal = o->unitriangular}, a, b,
        o->left);
}

const ct_tensor *op_cholesky_solve(const ct_tensor *b, const ct_tensor *factor,
                                   const ct_cholesky_solve_options *o) {
    if (!expect_square(factor)) return NULL;
    const ct_tensor *l = o->upper ? adjoint(factor) : factor;
    return ct_linalg_solve_triangular(adjoint(l), ct_linalg_solve_triangular(l, b, false), true);
}

/* The slots are A and its inverse. */
static const ct_tensor *inverse_gradient(const gradient_step *step) {
    ct_tensor *back = adjoint(saved(step, 1));
    return ct_neg(ct_matmul(ct_matmul(back, step->grad), back));
}

const ct_tensor *op_linalg_inv(const ct_tensor *a) {
    if (!expect_factorable(a) || !expect_square(a)) return NULL;
    ct_tensor *inverse =
        solved((decomposition){.kind = SOLVE_LU}, ct_detach(a), flipped(identity_like(a, rows_of(a))));
    return record(inverse, &(recipe){inverse_gradient, TENSORS(a, inverse), .keep = KEEP(1)});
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

/* ---- By singular values ---- */

/* Which of the singular values of `a` count. A tolerance is CT_NONE, or one number for each matrix. */
static ct_tensor *are_significant(const ct_tensor *a, const ct_tensor *values, const ct_tensor *atol,
                                  const ct_tensor *rtol) {
    if (!short_side_of(a)) return ct_to(values, .dtype = CT_BOOL);
    double usual = (part_dtype(dtype_of(a)) == CT_F64 ? DBL_EPSILON : FLT_EPSILON) *
                   (double)max64(rows_of(a), cols_of(a));
    atol = or_int(atol, 0);
    if (rtol == CT_NONE) rtol = ct_mul(ct_le(atol, ct_int(0)), ct_float(usual));
    return ct_gt(values, ct_unsqueeze(ct_maximum(atol, ct_mul(rtol, ct_amax(values, CT_INTS(-1)))), -1));
}

const ct_tensor *op_linalg_matrix_rank(const ct_tensor *a, const ct_linalg_matrix_rank_options *o) {
    scope_set_grad(false);
    ct_tensor *values = o->hermitian ? ct_abs(ct_linalg_eigvalsh(a)) : ct_linalg_svdvals(a);
    return values ? ct_sum(are_significant(a, values, o->atol, o->rtol), CT_INTS(-1)) : NULL;
}

/* The slots are A and its pseudo-inverse P. From Golub and Pereyra, for a rank that does not change. */
static const ct_tensor *pseudo_inverse_gradient(const gradient_step *step) {
    const ct_tensor *a = saved(step, 0), *p = saved(step, 1), *ph = adjoint(p), *back = adjoint(step->grad);
    ct_tensor *by_range = ct_matmul(back, ct_matmul(p, ph)), *by_kernel = ct_matmul(ph, ct_matmul(p, back));
    by_range = ct_sub(by_range, ct_matmul(a, ct_matmul(p, by_range)));
    by_kernel = ct_sub(by_kernel, ct_matmul(by_kernel, ct_matmul(p, a)));
    return ct_sub(ct_add(by_range, by_kernel), ct_matmul(ph, ct_matmul(step->grad, ph)));
}

static ct_tensor *pseudo_inverse(const ct_tensor *a, ct_svd_result parts, const ct_tensor *counts) {
    ct_tensor *shrunk =
        ct_mul(adjoint(parts.Vh), ct_unsqueeze(ct_where(counts, ct_reciprocal(parts.S), ct_int(0)), -2));
    ct_tensor *p = new_detached(ct_matmul(shrunk, adjoint(parts.U)));
    return record(p, &(recipe){pseudo_inverse_gradient, TENSORS(a, p), .keep_last = 2});
}

const ct_tensor *op_linalg_pinv(const ct_tensor *a, const ct_linalg_pinv_options *o) {
    ct_eig_result eigen = o->hermitian ? ct_linalg_eigh(ct_detach(a)) : (ct_eig_result){0};
    ct_svd_result parts =
        o->hermitian ? (ct_svd_result){eigen.eigenvectors, eigen.eigenvalues, adjoint(eigen.eigenvectors)}
                     : ct_linalg_svd(ct_detach(a), false);
    return parts.S ? pseudo_inverse(a, parts, are_significant(a, ct_abs(parts.S), o->atol, o->rtol)) : NULL;
}

ct_lstsq_result op_linalg_lstsq(const ct_tensor *a, const ct_tensor *b, const ct_linalg_lstsq_options *o) {
    bool has_vectors = are_vectors_for(a, b);
    if (has_vectors) b = ct_unsqueeze(b, -1);
    if (!b || !expect_factorable(a) || !find_common_batch(&(layout){0}, a, b)) return (ct_lstsq_result){0};
    ct_svd_result parts = ct_linalg_svd(ct_detach(a), false);
    /* The error of the SVD grows as the root of the longer side, so a tall fit keeps its columns. */
    double longer = (double)max64(rows_of(a), cols_of(a)),
           noise = fmin(longer, 4 * fmax((double)short_side_of(a), sqrt(longer)));
    double usual = noise * (part_dtype(dtype_of(a)) == CT_F64 ? DBL_EPSILON : FLT_EPSILON);
    ct_tensor *counts = are_significant(a, parts.S, CT_NONE, ct_float(o->rcond >= 0 ? o->rcond : usual));
    /* The factors are applied in turn. Their product has large entries, whose rounding would stay in the
     * residual. */
    ct_tensor *inverses = ct_unsqueeze(ct_where(counts, ct_reciprocal(parts.S), ct_int(0)), -1);
    ct_tensor *x = ct_matmul(adjoint(parts.Vh), ct_mul(inverses, ct_matmul(adjoint(parts.U), ct_detach(b))));
    if (x && is_recording(TENSORS(a, b)))
        x = record(
            new_detached(x),
            &(recipe){pass_gradient, .slots = TENSORS(ct_matmul(pseudo_inverse(a, parts, counts), b))});
    ct_tensor *residuals = rows_of(a) > cols_of(a) && holds_everywhere(counts)
                               ? ct_sum(ct_square(ct_abs(ct_sub(ct_matmul(a, x), b))), CT_INTS(-2))
                               : ct_new_empty(parts.S, CT_INTS(0));
    return (ct_lstsq_result){has_vectors ? ct_squeeze(x, CT_INTS(-1)) : x, residuals,
                             ct_sum(counts, CT_INTS(-1)), parts.S};
}

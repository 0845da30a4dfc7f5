/* The triangular factorisations: Cholesky, LU and QR. */
#include "ops/linalg/linalg.h"

static ct_tensor *lower_solve(const ct_tensor *l, const ct_tensor *b, bool left) {
    return ct_linalg_solve_triangular(l, b, false, left);
}
static ct_tensor *upper_solve(const ct_tensor *u, const ct_tensor *b, bool left) {
    return ct_linalg_solve_triangular(u, b, true, left);
}

/* With the adjoint of the lower triangle in place of the upper. */
static ct_tensor *mirrored(const ct_tensor *a) { return ct_add(ct_tril(a), adjoint(ct_tril(a, -1))); }

/* The slots are A and L. */
static const ct_tensor *cholesky_gradient(const gradient_step *step) {
    const ct_tensor *l = saved(step, 1), *lh = adjoint(l);
    return ct_mul(lower_solve(l, upper_solve(lh, mirrored(ct_matmul(lh, step->grad)), true), false),
                  ct_float(0.5));
}

/* `complaint` is as for decompose. */
static ct_tensor *cholesky_of(const ct_tensor *a, bool upper, const char *complaint) {
    if (!expect_factorable(a) || !expect_square(a)) return NULL;
    ct_tensor *l = working_copy(upper ? adjoint(a) : a, batch_of(a));
    if (!decompose((decomposition){.kind = FACTOR_CHOLESKY}, TENSORS(l), complaint)) return NULL;
    l = record(l, &(recipe){cholesky_gradient, TENSORS(a, l), .keep = KEEP(1)});
    return upper ? adjoint(l) : l;
}

const ct_tensor *op_linalg_cholesky(const ct_tensor *a, const ct_linalg_cholesky_options *o) {
    return cholesky_of(a, o->upper, "is not positive-definite");
}

ct_tensor *first_among(const ct_tensor *truths) {
    return ct_to(ct_argmax(ct_pad(ct_to(truths, .dtype = CT_I32), CT_INTS(1, 0)), -1), .dtype = CT_I32);
}

/* LAPACK stops at the first pivot that is not positive, and leaves it on the diagonal. */
ct_cholesky_ex_result op_linalg_cholesky_ex(const ct_tensor *a, const ct_linalg_cholesky_ex_options *o) {
    ct_tensor *l = cholesky_of(a, o->upper, o->check_errors ? "is not positive-definite" : NULL);
    return (ct_cholesky_ex_result){
        .L = l, .info = first_among(ct_logical_not(ct_gt(ct_real(diagonal_of(l)), ct_int(0))))};
}

static ct_tensor *corner(const ct_tensor *a, int64_t rows, int64_t cols) {
    return ct_narrow(ct_narrow(a, -2, 0, rows), -1, 0, cols);
}

/* Of the result at `position`, which is in the slot after the input's. */
static const ct_tensor *gradient_of(const gradient_step *step, int position) {
    const ct_tensor *grad = item_of(step->grads, position);
    return grad == CT_NONE ? ct_zeros_like(saved(step, 1 + position)) : grad;
}

/* The slots are a square matrix that needs no pivoting, L and U. */
static const ct_tensor *lu_gradient(const gradient_step *step) {
    ct_tensor *lh = adjoint(saved(step, 1)), *uh = adjoint(saved(step, 2));
    ct_tensor *inner = ct_add(ct_tril(ct_matmul(lh, gradient_of(step, 0)), -1),
                              ct_triu(ct_matmul(gradient_of(step, 1), uh)));
    return lower_solve(uh, upper_solve(lh, inner, true), false);
}

/* Under autograd the square corner is recorded, and what lies beyond it is solved for. */
static ct_lu_result recorded_lu(ct_lu_result found, const ct_tensor *a) {
    int64_t k = short_side_of(a);
    ct_tensor *ordered = ct_matmul(ct_transpose(found.P, -2, -1), a);
    ct_tensor *l = new_detached(corner(found.L, k, k)), *u = new_detached(corner(found.U, k, k));
    if (!record_several(TENSORS(l, u),
                        &(recipe){lu_gradient, TENSORS(corner(ordered, k, k), l, u), .keep_last = 2}))
        return (ct_lu_result){0};
    if (rows_of(a) > k)
        l = ct_cat(CT_LIST(l, upper_solve(u, ct_narrow(ordered, -2, k, rows_of(a) - k), false)), -2);
    if (cols_of(a) > k)
        u = ct_cat(CT_LIST(u, lower_solve(l, ct_narrow(ordered, -1, k, cols_of(a) - k), true)), -1);
    return (ct_lu_result){found.P, l, u};
}

ct_lu_result op_linalg_lu(const ct_tensor *a, const ct_linalg_lu_options *o) {
    if (!o->pivot)
        return fail_with((ct_lu_result){0}, CT_ERR_UNSUPPORTED,
                         "LAPACK always pivots, so `pivot` must be true");
    if (!expect_factorable(a)) return (ct_lu_result){0};
    packed_lu lu = factor_lu(a, false);
    int64_t m = rows_of(a), k = short_side_of(a);
    ct_lu_result found = {
        to_dtype_of(a, ct_eq(new_positions(m, 1, device_of(a)), ct_unsqueeze(lu.order, -2))),
        ct_tril(corner(lu.factors, m, k), -1), ct_triu(corner(lu.factors, k, cols_of(a)))};
    ct_fill_(diagonal_of(found.L), ct_int(1));
    return is_recording(TENSORS(a)) ? recorded_lu(found, a) : found;
}

/* The slots are a matrix that is not wide, Q and R. */
static const ct_tensor *qr_gradient(const gradient_step *step) {
    const ct_tensor *q = saved(step, 1), *r = saved(step, 2), *by_q = gradient_of(step, 0);
    if (rank_of(q) == 1 || rows_of(r) != cols_of(r))
        return fail_null(CT_ERR_AUTOGRAD, "this `mode` of qr has no gradient; use \"reduced\"");
    ct_tensor *inner = ct_sub(ct_matmul(gradient_of(step, 1), adjoint(r)), ct_matmul(adjoint(q), by_q));
    inner = ct_add(mirrored(ct_tril(adjoint(inner), -1)), ct_diag_embed(ct_real(diagonal_of(inner))));
    return lower_solve(adjoint(r), ct_add(by_q, ct_matmul(q, inner)), false);
}

ct_qr_result op_linalg_qr(const ct_tensor *a, const ct_linalg_qr_options *o) {
    if (!expect_factorable(a)) return (ct_qr_result){0};
    int64_t m = rows_of(a), n = cols_of(a), height = is_named(o->mode, "complete") ? m : short_side_of(a);
    bool wants_q = !is_named(o->mode, "r");
    if (m < n && wants_q && is_recording(TENSORS(a))) {
        ct_qr_result square = ct_linalg_qr(corner(a, m, m));
        return (ct_qr_result){
            square.Q,
            ct_cat(CT_LIST(square.R, ct_matmul(adjoint(square.Q), ct_narrow(a, -1, m, n - m))), -1)};
    }
    ct_tensor *factors = working_copy(a, batch_of(a));
    ct_tensor *q =
        wants_q ? new_matrices(a, batch_of(a), m, height, dtype_of(a)) : ct_new_empty(a, CT_INTS(0));
    if (wants_q && !n) q = copied_into(q, corner(identity_like(a, m), m, height));
    if (!decompose((decomposition){.kind = FACTOR_QR, .width = wants_q ? height : 0}, TENSORS(factors, q),
                   NULL))
        return (ct_qr_result){0};
    ct_tensor *r = new_detached(ct_triu(corner(factors, height, n)));
    record_several(TENSORS(q, r), &(recipe){qr_gradient, TENSORS(a, q, r), .keep_last = 2});
    return (ct_qr_result){q, r};
}

ct_lu_factor_result op_linalg_lu_factor(const ct_tensor *a, const ct_linalg_lu_factor_options *o) {
    if (o->pivot && !is_recording(TENSORS(a))) {
        packed_lu lu = expect_factorable(a) ? factor_lu(a, false) : (packed_lu){0};
        return (ct_lu_factor_result){.LU = lu.factors, .pivots = lu.swaps};
    }
    ct_lu_result parts = ct_linalg_lu(a, o->pivot);
    if (!parts.L) return (ct_lu_factor_result){0};
    int64_t k = short_side_of(a);
    ct_tensor *packed = ct_add(ct_pad(ct_tril(parts.L, -1), CT_INTS(0, cols_of(a) - k)),
                               ct_pad(parts.U, CT_INTS(0, 0, 0, rows_of(a) - k)));
    return (ct_lu_factor_result){.LU = packed, .pivots = factor_lu(a, false).swaps};
}

/* The order of rows that LAPACK's swaps, [..., n], end in. */
static ct_tensor *order_after(const ct_tensor *swaps) {
    ct_tensor *order = copied_into(new_contiguous(shape_of(swaps), CT_I64, &cpu_device), swaps);
    int64_t n = last_size_of(swaps), *targets = scoped_array(n, CT_I64);
    if (!settled(order, FOR_WRITING) || !targets) return NULL;
    for (int64_t *row = first_element(order), *end = row + numel_of(order); row < end; row += n) {
        memcpy(targets, row, n * sizeof *row);
        for (int64_t i = 0; i < n; i++) row[i] = i;
        for (int64_t i = 0; i < n; i++) {
            if (targets[i] < 1 || targets[i] > n)
                return fail_null(CT_ERR_INDEX, "a pivot is not from 1 to %" PRId64, n);
            int64_t spare = row[i];
            row[i] = row[targets[i] - 1];
            row[targets[i] - 1] = spare;
        }
    }
    return order;
}

/* A is P L U. Solving from the right is solving with the adjoints from the left. */
const ct_tensor *op_linalg_lu_solve(const ct_tensor *lu, const ct_tensor *pivots, const ct_tensor *b,
                                    const ct_linalg_lu_solve_options *o) {
    if (!expect_factorable(lu) || !expect_square(lu) || !expect_positions(pivots, "pivots") ||
        !expect_shape(pivots, sizes_of(lu, 0, rank_of(lu) - 1), "pivots") ||
        !expect_rank(b, 2, MAX_RANK, "B"))
        return NULL;
    ct_tensor *p = to_dtype_of(
        lu, ct_eq(new_positions(rows_of(lu), 1, device_of(lu)), ct_unsqueeze(order_after(pivots), -2)));
    const ct_tensor *x = o->left ? b : adjoint(b);
    if (!o->left == !o->adjoint) {
        x = lower_solve(adjoint(lu), x, true);
        x = ct_matmul(p, ct_linalg_solve_triangular(adjoint(lu), x, true, .unitriangular = true));
    } else {
        x = ct_linalg_solve_triangular(lu, ct_matmul(flipped(p), x), false, .unitriangular = true);
        x = upper_solve(lu, x, true);
    }
    return o->left ? x : adjoint(x);
}

/* Functions of a whole matrix: determinants, norms, powers and the exponential. The Vandermonde matrix is
 * here too, as the powers of a vector. */
#include "ops/linalg/linalg.h"

/* The diagonal of U, negated where rows were swapped, so that its product is the determinant. */
static ct_tensor *signed_pivots(const ct_tensor *a) {
    if (!expect_factorable(a) || !expect_square(a)) return NULL;
    packed_lu lu = factor_lu(a, false);
    ct_tensor *pivots = diagonal_of(lu.factors);
    return ct_where(ct_eq(lu.swaps, new_ordinals(rows_of(a), device_of(a))), pivots, ct_neg(pivots));
}

/* The slots are A and its determinant. A singular matrix has no inverse, but its adjugate follows from its
 * SVD. */
static const ct_tensor *determinant_gradient(const gradient_step *step) {
    const ct_tensor *a = saved(step, 0), *determinant = saved(step, 1);
    if (holds_everywhere(ct_ne(determinant, ct_int(0))))
        return ct_mul(per_matrix(ct_mul(step->grad, ct_conj(determinant))), adjoint(ct_linalg_inv(a)));
    ct_svd_result parts = ct_linalg_svd(a);
    ct_tensor *others = ct_prod(ct_where(ct_eye(rows_of(a), .dtype = CT_BOOL, .device = device_of(a)->name),
                                         ct_int(1), ct_unsqueeze(parts.S, -2)),
                                CT_INTS(-1));
    ct_tensor *phase = ct_conj(ct_mul(ct_linalg_det(parts.U), ct_linalg_det(parts.Vh)));
    return ct_mul(per_matrix(ct_mul(step->grad, phase)),
                  ct_matmul(ct_mul(parts.U, ct_unsqueeze(others, -2)), parts.Vh));
}

const ct_tensor *op_linalg_det(const ct_tensor *a) {
    ct_tensor *determinant = new_detached(ct_prod(signed_pivots(a), CT_INTS(-1)));
    return record(determinant, &(recipe){determinant_gradient, TENSORS(a, determinant), .keep_last = 2});
}

/* The slots are A and the sign, which turns with the imaginary part of the logarithm. */
static const ct_tensor *logarithm_gradient(const gradient_step *step) {
    const ct_tensor *by_sign = item_of(step->grads, 0), *weight = or_int(item_of(step->grads, 1), 0);
    if (by_sign != CT_NONE && holds_complex(by_sign))
        weight = ct_complex(weight, ct_imag(ct_mul(by_sign, ct_conj(saved(step, 1)))));
    return ct_mul(per_matrix(weight), adjoint(ct_linalg_inv(saved(step, 0))));
}

ct_slogdet_result op_linalg_slogdet(const ct_tensor *a) {
    ct_tensor *pivots = signed_pivots(a);
    ct_slogdet_result found = {new_detached(ct_prod(ct_sgn(pivots), CT_INTS(-1))),
                               ct_sum(ct_log(ct_abs(pivots)), CT_INTS(-1))};
    record_several(TENSORS(found.sign, found.logabsdet),
                   &(recipe){logarithm_gradient, TENSORS(a, found.sign), .keep_last = 2});
    return found;
}

const ct_tensor *op_logdet(const ct_tensor *input) {
    ct_slogdet_result parts = ct_linalg_slogdet(input);
    if (holds_complex(input)) return ct_add(ct_log(parts.sign), parts.logabsdet);
    return ct_add(parts.logabsdet, ct_log(ct_detach(parts.sign)));
}

/* ---- Norms ---- */

/* Of the last dimension. The largest of no magnitudes is 0. */
static ct_tensor *extreme_of(const ct_tensor *sizes, bool is_largest) {
    if (!is_largest) return ct_amin(sizes, CT_INTS(-1));
    return sizes && !last_size_of(sizes) ? ct_sum(sizes, CT_INTS(-1)) : ct_amax(sizes, CT_INTS(-1));
}

static const ct_tensor *norm_of_last_two(const ct_tensor *a, double order, const char *named) {
    if (named && !isnan(order)) return fail_null(CT_ERR_ARGUMENT, "give an order or a name, not both");
    if (named && is_named(named, "nuc")) return ct_sum(ct_linalg_svdvals(a), CT_INTS(-1));
    if (isnan(order)) return ct_linalg_vector_norm(a, 2, CT_INTS(-2, -1));
    if (fabs(order) == 2) return extreme_of(ct_linalg_svdvals(a), order > 0);
    if (fabs(order) == 1 || isinf(order))
        return extreme_of(ct_linalg_vector_norm(a, 1, CT_INTS(isinf(order) ? -1 : -2)), order > 0);
    return fail_null(CT_ERR_ARGUMENT,
                     "the order of a matrix norm must be 1, 2, infinity or the negative of one, not %g",
                     order);
}

const ct_tensor *op_linalg_matrix_norm(const ct_tensor *a, const ct_linalg_matrix_norm_options *o) {
    dim_set dims;
    if (o->dim.count != 2)
        return fail_null(CT_ERR_ARGUMENT, "`dim` must name two dimensions, not %s", show_ints(o->dim).text);
    if (!expect_rank(a, 2, MAX_RANK, "A") || !expect_floats(a) || !wrap_dims(o->dim, rank_of(a), &dims))
        return NULL;
    if (holds_complex(a) && o->dtype && !is_complex((ct_dtype)o->dtype))
        return expect_real(dtype_of(a)), NULL;
    const ct_tensor *norm =
        norm_of_last_two(ct_movedim(ct_to(a, .dtype = o->dtype), o->dim, CT_INTS(-2, -1)), o->ord, o->named);
    for (int d = 0; o->keepdim && d < rank_of(a); d++)
        if (has_dim(dims, d)) norm = ct_unsqueeze(norm, d);
    return norm;
}

const ct_tensor *op_linalg_norm(const ct_tensor *a, const ct_linalg_norm_options *o) {
    bool has_order = !isnan(o->ord) || o->named;
    int64_t count = is_no_ints(o->dim) ? rank_of(a) : o->dim.count;
    if (count != 1 && count != 2 && (has_order || !is_no_ints(o->dim)))
        return fail_null(CT_ERR_SHAPE,
                         "needs one dimension or two, not %" PRId64 "; use linalg_vector_norm for more",
                         count);
    if (o->named || (has_order && count == 2))
        return ct_linalg_matrix_norm(a, o->ord, is_no_ints(o->dim) ? CT_INTS(-2, -1) : o->dim, o->keepdim,
                                     o->dtype, o->named);
    return ct_linalg_vector_norm(a, has_order ? o->ord : 2, o->dim, o->keepdim, o->dtype);
}

/* A singular matrix has an infinite one, so the identity is inverted in its place. */
const ct_tensor *op_linalg_cond(const ct_tensor *a, const ct_linalg_cond_options *o) {
    if (!expect_factorable(a)) return NULL;
    if (!short_side_of(a)) return ct_new_zeros(ct_real(a), batch_of(a));
    if (!o->named && (isnan(o->p) || fabs(o->p) == 2)) {
        ct_tensor *values = ct_linalg_svdvals(a);
        return ct_div(ct_select(values, -1, o->p < 0 ? -1 : 0), ct_select(values, -1, o->p < 0 ? 0 : -1));
    }
    ct_tensor *is_regular = ct_all(signed_pivots(a), CT_INTS(-1));
    ct_tensor *inverse = ct_linalg_inv(ct_where(per_matrix(is_regular), a, identity_like(a, rows_of(a))));
    return ct_where(is_regular,
                    ct_mul(norm_of_last_two(a, o->p, o->named), norm_of_last_two(inverse, o->p, o->named)),
                    ct_float(INFINITY));
}

/* ---- Powers ---- */

const ct_tensor *op_linalg_matrix_power(const ct_tensor *a, int64_t n) {
    if (!expect_square(a)) return NULL;
    if (!n) return ct_where(ct_bool(true), identity_like(a, rows_of(a)), a);
    const ct_tensor *square = n < 0 ? ct_linalg_inv(a) : a, *power = CT_NONE;
    for (uint64_t rest = n < 0 ? -(uint64_t)n : (uint64_t)n; rest; rest /= 2) {
        if (rest % 2) power = power == CT_NONE ? square : ct_matmul(power, square);
        if (rest > 1) square = ct_matmul(square, square);
    }
    return as_copy_of(a, power);
}

const ct_tensor *op_linalg_vander(const ct_tensor *x, const ct_linalg_vander_options *o) {
    int64_t count = o->N == CT_NO_INT ? last_size_of(x) : o->N;
    if (!expect_at_least(count, 1, "N") || !(x = ct_unsqueeze(ct_atleast_1d(x), -1))) return NULL;
    layout repeated;
    get_layout(tensor_of(x), &repeated);
    repeated.shape[repeated.ndim - 1] = count - 1;
    return ct_pad(ct_cumprod(ct_expand(x, layout_shape(&repeated)), -1), CT_INTS(1, 0), .value = ct_int(1));
}

/* For a norm of at most 1. As Paterson and Stockmeyer do, it takes the terms a few at a time. */
static const ct_tensor *exponential_series(const ct_tensor *a) {
    enum { BLOCK = 4 };
    if (!a) return NULL;
    const ct_tensor *powers[BLOCK + 1] = {identity_like(a, rows_of(a)), a}, *sum = ct_int(0);
    for (int k = 2; k <= BLOCK; k++) powers[k] = ct_matmul(powers[k - 1], a);
    for (int k = (part_dtype(dtype_of(a)) == CT_F64 ? 5 : 3) * BLOCK - 1; k >= 0; k--) {
        sum = ct_add(sum, powers[k % BLOCK], ct_float(1 / tgamma(k + 1)));
        if (k && k % BLOCK == 0) sum = ct_matmul(sum, powers[BLOCK]);
    }
    return sum;
}

/* Each matrix is halved until its norm is small, and its exponential is squared as often. */
const ct_tensor *op_linalg_matrix_exp(const ct_tensor *given) {
    if (!expect_square(given) || !expect_floats(given)) return NULL;
    if (!numel_of(given) || device_of(given) == &meta_device) return ct_clone(given);
    const ct_tensor *a = widened(given), *norms = per_matrix(ct_linalg_matrix_norm(ct_detach(a), 1));
    ct_tensor *halvings = ct_nan_to_num(ct_clamp(ct_ceil(ct_log2(norms)), ct_int(0)), 0, 0);
    const ct_tensor *power = exponential_series(ct_mul(a, ct_exp2(ct_neg(halvings))));
    for (int64_t done = 0, most = ct_item_int(ct_amax(halvings)); done < most; done++)
        power = ct_where(ct_gt(halvings, ct_int(done)), ct_matmul(power, power), power);
    return to_dtype_of(given, power);
}

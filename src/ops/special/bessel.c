/* Bessel functions of orders 0 and 1. */
#include "ops/special/special.h"

enum { ASYMPTOTIC_TERMS = 26 };

/* The a(k) of DLMF 10.17, each over unit^k. */
static void fill_asymptotic_terms(double *terms, int order, double unit) {
    terms[0] = 1;
    for (int k = 1; k < ASYMPTOTIC_TERMS; k++)
        terms[k] = terms[k - 1] * (4 * order - (2 * k - 1) * (2 * k - 1)) / (8 * k * unit);
}

/* I(x) exp(-|x|): by the power series up to 20, and by the asymptotic one beyond. Both variables are at
 * most 1. */
static ct_tensor *scaled_modified(const ct_tensor *x, int order) {
    enum { NEAR_TERMS = 40, BORDER = 20 };
    double near[NEAR_TERMS] = {1}, far[ASYMPTOTIC_TERMS];
    for (int k = 1; k < NEAR_TERMS; k++) near[k] = near[k - 1] * (BORDER * BORDER / 4.0) / (k * (k + order));
    fill_asymptotic_terms(far, order, -BORDER);
    ct_tensor *ratio = ct_div(ct_abs(x), ct_int(BORDER));
    return apply(&modified_joined_formula,
                 TENSORS(x, polynomial(ct_square(ratio), near, NEAR_TERMS),
                         polynomial(ct_reciprocal(ratio), far, ASYMPTOTIC_TERMS), ct_int(order)));
}

static ct_tensor *modified(const ct_tensor *input, int order) {
    ct_tensor *x = at_widest(input);
    return apply(&grown_formula, TENSORS(scaled_modified(x, order), x));
}

/* f(x) / x, for an f that starts as x / 2. */
static ct_tensor *over_argument(const ct_tensor *f, const ct_tensor *x) {
    ct_tensor *is_zero = ct_eq(x, ct_int(0));
    return ct_where(is_zero, ct_float(0.5), ct_div(f, ct_where(is_zero, ct_int(1), x)));
}

static ct_tensor *i0_slope(const ct_tensor *x, const ct_tensor *result) { return ct_special_i1(x); }
static ct_tensor *i1_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_sub(ct_i0(x), over_argument(result, x));
}
static ct_tensor *i0e_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_sub(ct_special_i1e(x), ct_mul(ct_sign(x), result));
}
static ct_tensor *i1e_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_sub(ct_sub(ct_special_i0e(x), over_argument(result, x)), ct_mul(ct_sign(x), result));
}

const ct_tensor *op_i0(const ct_tensor *input) { return as_function_of(input, modified(input, 0), i0_slope); }
const ct_tensor *op_special_i1(const ct_tensor *input) {
    return as_function_of(input, modified(input, 1), i1_slope);
}
const ct_tensor *op_special_i0e(const ct_tensor *input) {
    return as_function_of(input, scaled_modified(at_widest(input), 0), i0e_slope);
}
const ct_tensor *op_special_i1e(const ct_tensor *input) {
    return as_function_of(input, scaled_modified(at_widest(input), 1), i1e_slope);
}

/* ---- J and Y ---- */

enum { HANKEL_BORDER = 25 };

/* How much J(k) counts in Neumann's series for Y of this order. */
static double neumann_weight(int k, int order) {
    int half = k / 2;
    return !half || k % 2 != order
               ? 0
               : (half % 2 ? -1.0 : 1.0) * (order ? k / (half * (half + 1.0)) : 2.0 / half);
}

/* Miller: any start at a high order falls into proportion with the Js, and J(0) + 2 J(2) + 2 J(4) + ... is 1.
 */
static ct_tensor *by_recurrence(const ct_tensor *x, int order, bool is_second_kind) {
    enum { HIGHEST_ORDER = 64 };
    ct_tensor *upper = ct_zeros_like(x), *lower = ct_ones_like(x), *norm = ct_zeros_like(x),
              *neumann = ct_zeros_like(x);
    for (int k = HIGHEST_ORDER; k > 0; k--)
        advance(&bessel_descent_formula,
                TENSORS(upper, lower, norm, neumann, x, ct_int(k), ct_int(k == 1 ? 1 : k % 2 * 2),
                        ct_float(neumann_weight(k - 1, order))));
    if (!is_second_kind) return ct_div(order ? upper : lower, norm);
    return apply(order ? &neumann_one_formula : &neumann_zero_formula,
                 TENSORS(x, ct_div(lower, norm), ct_div(upper, norm), ct_div(neumann, norm)));
}

/* Y has the phase of J an order higher. */
static ct_tensor *by_hankel(const ct_tensor *x, int order, bool is_second_kind) {
    enum { HALF = ASYMPTOTIC_TERMS / 2 };
    double terms[ASYMPTOTIC_TERMS], even[HALF], odd[HALF];
    fill_asymptotic_terms(terms, order, 1);
    for (int64_t k = 0; k < HALF; k++) even[k] = terms[2 * k], odd[k] = terms[2 * k + 1];
    ct_tensor *t = ct_div(ct_int(-1), ct_square(x));
    int quarters = order + is_second_kind;
    return apply(&hankel_formula, TENSORS(x, polynomial(t, even, HALF), polynomial(t, odd, HALF),
                                          ct_int(quarters ? -1 : 1), ct_int(quarters < 2 ? 1 : -1)));
}

static ct_tensor *bessel(const ct_tensor *input, int order, bool is_second_kind) {
    ct_tensor *x = at_widest(input), *size = is_second_kind ? x : ct_abs(x),
              *is_far = ct_gt(size, ct_int(HANKEL_BORDER));
    ct_tensor *values =
        ct_where(is_far, by_hankel(size, order, is_second_kind), by_recurrence(size, order, is_second_kind));
    return order && !is_second_kind ? ct_mul(values, ct_sign(x)) : values;
}

static ct_tensor *j0_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_neg(ct_special_bessel_j1(x));
}
static ct_tensor *j1_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_sub(ct_special_bessel_j0(x), over_argument(result, x));
}
static ct_tensor *y0_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_neg(ct_special_bessel_y1(x));
}
static ct_tensor *y1_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_where(ct_eq(x, ct_int(0)), ct_float(INFINITY),
                    ct_sub(ct_special_bessel_y0(x), ct_div(result, x)));
}

const ct_tensor *op_special_bessel_j0(const ct_tensor *input) {
    return as_function_of(input, bessel(input, 0, false), j0_slope);
}
const ct_tensor *op_special_bessel_j1(const ct_tensor *input) {
    return as_function_of(input, bessel(input, 1, false), j1_slope);
}
const ct_tensor *op_special_bessel_y0(const ct_tensor *input) {
    return as_function_of(input, bessel(input, 0, true), y0_slope);
}
const ct_tensor *op_special_bessel_y1(const ct_tensor *input) {
    return as_function_of(input, bessel(input, 1, true), y1_slope);
}

/* The gamma function and its relatives. */
#include "ops/special/special.h"

enum { SHIFT = 10, TERMS = 10 };

/* B(2), B(4), ... */
static const double bernoulli[TERMS] = {1.0 / 6,       -1.0 / 30,      1.0 / 42, -1.0 / 30,
                                        5.0 / 66,      -691.0 / 2730,  7.0 / 6,  -3617.0 / 510,
                                        43867.0 / 798, -174611.0 / 330};

static ct_tensor *lgamma_slope(const ct_tensor *x, const ct_tensor *result) { return ct_digamma(x); }
static ct_tensor *digamma_slope(const ct_tensor *x, const ct_tensor *result) { return ct_polygamma(1, x); }
static ct_tensor *trigamma_slope(const ct_tensor *x, const ct_tensor *result) { return ct_polygamma(2, x); }

const ct_tensor *op_lgamma(const ct_tensor *input) {
    ct_dtype dtype = inexact_dtype_of(input);
    const formula *function = dtype == CT_F64 ? &lgamma_f64_formula : &lgamma_f32_formula;
    return as_function_of(input, map_new(&function->program, lane_of(dtype), dtype, TENSORS(input)),
                          lgamma_slope);
}

static const ct_tensor *in_widest_lane(const formula *function, const ct_tensor *x, derivative slope) {
    ct_tensor *values =
        map_new(&function->program, widest_float_on(device_of(x)), inexact_dtype_of(x), TENSORS(x));
    return as_function_of(x, values, slope);
}

const ct_tensor *op_digamma(const ct_tensor *input) {
    return in_widest_lane(&digamma_at_widest_formula, input, digamma_slope);
}

/* ---- Functions of two arguments, of which only the second has a gradient ---- */

typedef struct {
    ct_dtype dtype;
    ct_tensor *first, *second; /* of one shape, at their widest; NULL after a failure */
} argument_pair;

static argument_pair pair_of(const ct_tensor *first, const ct_tensor *second) {
    layout both;
    device *place =
        broadcast_shapes(&both, TENSORS(first, second)) ? common_device(TENSORS(first, second)) : NULL;
    if (!place) return (argument_pair){CT_F32, NULL, NULL};
    ct_dtype dtype = result_dtype(TENSORS(first, second), 0), wide = widest_float_on(place);
    return (argument_pair){is_floating(dtype) ? dtype : CT_F32,
                           copied_into(new_contiguous(layout_shape(&both), wide, place), first),
                           copied_into(new_contiguous(layout_shape(&both), wide, place), second)};
}

static const ct_tensor *no_gradient(void) {
    return fail_null(CT_ERR_AUTOGRAD, "its first argument has no gradient; detach it");
}

/* For a positive `q` with the shape of `s`. */
static ct_tensor *zeta_of_positive(const ct_tensor *s, const ct_tensor *q) {
    ct_tensor *head = ct_zeros_like(q), *tail = ct_zeros_like(q), *z = ct_add(q, ct_int(SHIFT));
    for (int k = SHIFT - 1; k >= 0; k--) advance(&zeta_head_formula, TENSORS(head, s, q, ct_int(k)));
    for (int k = TERMS - 1; k >= 0; k--)
        advance(&zeta_tail_formula,
                TENSORS(tail, s, z, ct_float(bernoulli[k] / tgamma(2 * k + 3)), ct_int(2 * k + 1)));
    return apply(&zeta_joined_formula, TENSORS(head, tail, s, z));
}

static const ct_tensor *zeta_gradient(const gradient_step *step) {
    const ct_tensor *s = saved(step, 0);
    if (!step->wrt) return no_gradient();
    return ct_mul(ct_mul(step->grad, ct_neg(s)), ct_special_zeta(ct_add(s, ct_int(1)), saved(step, 1)));
}

/* From a negative q, the bases rise to its fraction. Those below are a stretch of another zeta, mirrored. */
const ct_tensor *op_special_zeta(const ct_tensor *input, const ct_tensor *other) {
    argument_pair given = pair_of(input, other);
    const ct_tensor *s = given.first, *q = given.second, *one = ct_int(1), *is_positive = ct_gt(q, ct_int(0)),
                    *start = q, *mirrored = ct_int(0);
    if (!holds_everywhere(is_positive)) {
        start = ct_where(is_positive, q, ct_sub(q, ct_floor(q)));
        mirrored = ct_sub(zeta_of_positive(s, ct_sub(one, start)), zeta_of_positive(s, ct_sub(one, q)));
    }
    ct_tensor *values = apply(&zeta_anywhere_formula, TENSORS(s, q, zeta_of_positive(s, start), mirrored));
    return record(ct_to(values, .dtype = given.dtype),
                  &(recipe){zeta_gradient, TENSORS(input, other), .keep_last = 2});
}

const ct_tensor *op_polygamma(int64_t n, const ct_tensor *input) {
    if (!expect_at_least(n, 0, "n")) return NULL;
    if (!n) return ct_digamma(input);
    if (n == 1) return in_widest_lane(&trigamma_at_widest_formula, input, trigamma_slope);
    ct_tensor *zeta =
        ct_special_zeta(ct_float((double)n + 1), ct_to(input, .dtype = widest_float_on(device_of(input))));
    return ct_to(ct_mul(zeta, ct_float((n % 2 ? 1 : -1) * tgamma((double)n + 1))),
                 .dtype = inexact_dtype_of(input));
}

/* ---- The incomplete gamma functions. `side` is -1 for P and 1 for Q. ---- */

/* The series serves below a + 1, and the fraction above. Each is given a case that settles at once where it
 * does not serve, and both take about sqrt(a) steps. */
static ct_tensor *by_iteration(const ct_tensor *a, const ct_tensor *x, const ct_tensor *side) {
    enum { STEPS_BETWEEN_CHECKS = 16, MOST_STEPS = 2048 };
    ct_tensor *one = ct_int(1), *is_lower = ct_lt(x, ct_add(a, one)),
              *is_upper = ct_logical_and(ct_logical_not(is_lower), ct_isfinite(x));
    if (!is_upper) return NULL;
    ct_tensor *precision = ct_float(ldexp(1, 2 - dtype_table[dtype_of(x)].digits));
    ct_tensor *low_x = ct_where(is_lower, x, ct_int(0)), *high_a = ct_where(is_upper, a, one),
              *high_x = ct_where(is_upper, x, one);
    ct_tensor *term = ct_ones_like(x), *series = ct_ones_like(x), *change = ct_ones_like(x),
              *c = ct_full_like(x, ct_float(INFINITY));
    ct_tensor *d = ct_reciprocal(ct_add(ct_sub(high_x, high_a), one)), *fraction = ct_clone(d);
    for (int k = 1, has_settled = 0; !has_settled && k < MOST_STEPS;) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        for (int end = k + STEPS_BETWEEN_CHECKS; k < end; k++) {
            advance(&gamma_series_formula, TENSORS(term, series, a, low_x, ct_int(k)));
            advance(&gamma_fraction_formula,
                    TENSORS(c, d, fraction, change, high_a, high_x, ct_int(k), precision));
        }
        has_settled =
            holds_everywhere(ct_logical_not(ct_gt(ct_maximum(ct_mul(term, ct_int(8)), change), precision)));
        op_end_status(&temporaries);
    }
    return apply(&gamma_joined_formula, TENSORS(a, x, ct_lgamma(a), series, fraction, side));
}

/* Q where a is below SMALL_SHAPE and x below a + 1. It is then too small to be found as 1 - P. By DLMF 8.7.1,
 * P = x^a / Gamma(1 + a) (1 + a S), where S is the sum from n = 1 of (-x)^n / (n! (a + n)). */
#define SMALL_SHAPE 0.1
static ct_tensor *for_small_shape(const ct_tensor *a, const ct_tensor *x) {
    enum { TERMS = 20 };
    /* log Gamma(1 + a) / a: minus Euler's constant, and then (-1)^k zeta(k) / k from k = 2. */
    static const double logarithm[] = {
        -0.5772156649015329,  0.8224670334241132,  -0.40068563438653143, 0.27058080842778454,
        -0.207385551028674,   0.16955717699740822, -0.14404989676884614, 0.12550966952474304,
        -0.11133426586956469, 0.10009945751278179, -0.09095401714582904, 0.083353840546109,
        -0.0769325164113522,  0.07143294629536134, -0.06666870588242046, 0.06250095514121304};
    ct_tensor *term = ct_ones_like(x), *sum = ct_zeros_like(x);
    for (int n = 1; n <= TERMS; n++) advance(&gamma_alternating_formula, TENSORS(term, sum, a, x, ct_int(n)));
    return apply(&gamma_small_shape_formula,
                 TENSORS(a, x, polynomial(a, logarithm, sizeof logarithm / sizeof *logarithm), sum));
}

/* The first two of Temme's coefficients, as series in eta: DLMF 8.12. */
static ct_tensor *by_expansion(const ct_tensor *a, const ct_tensor *x, const ct_tensor *side) {
    static const double first[] = {-1.0 / 3,   1.0 / 12,        -2.0 / 135, 1.0 / 864,
                                   1.0 / 2835, -139.0 / 777600, 1.0 / 25515};
    static const double second[] = {-1.0 / 540, -1.0 / 288, 1.0 / 378, -77.0 / 77760};
    ct_tensor *eta = apply(&gamma_eta_formula, TENSORS(a, x));
    return apply(&gamma_uniform_formula,
                 TENSORS(a, eta, polynomial(eta, first, sizeof first / sizeof *first),
                         polynomial(eta, second, sizeof second / sizeof *second), side));
}

ct_tensor *gamma_density(const ct_tensor *a, const ct_tensor *x) {
    return ct_exp(ct_sub(ct_sub(ct_xlogy(ct_sub(a, ct_int(1)), x), x), ct_lgamma(a)));
}

static const ct_tensor *incomplete_gradient(const gradient_step *step) {
    if (!step->wrt) return no_gradient();
    const ct_tensor *a = widened(saved(step, 0)), *x = widened(saved(step, 1));
    ct_tensor *density = gamma_density(a, x);
    return ct_mul(ct_mul(step->grad, density), ct_int(-*(const int *)step->attributes));
}

static const ct_tensor *incomplete_gamma(const ct_tensor *input, const ct_tensor *other, int side) {
    argument_pair given = pair_of(input, other);
    const ct_tensor *a = given.first, *x = given.second, *sign = ct_int(side);
    if (!a || !x) return NULL;
    ct_tensor *is_small = ct_lt(a, ct_int(dtype_of(a) == CT_F64 ? 10000 : 100));
    ct_tensor *iterates = ct_logical_and(is_small, ct_gt(ct_minimum(a, x), ct_int(0)));
    ct_tensor *values = ct_where(
        is_small, by_iteration(ct_where(iterates, a, ct_int(1)), ct_where(iterates, x, ct_int(0)), sign),
        by_expansion(a, x, sign));
    ct_tensor *is_usual = ct_logical_or(ct_ge(a, ct_float(SMALL_SHAPE)), ct_ge(x, ct_add(a, ct_int(1))));
    if (side > 0 && !holds_everywhere(is_usual)) values = ct_where(is_usual, values, for_small_shape(a, x));
    return record(ct_to(apply(&gamma_limits_formula, TENSORS(a, x, values, sign)), .dtype = given.dtype),
                  &(recipe){incomplete_gradient, TENSORS(input, other), ATTRIBUTES(side), .keep_last = 2});
}

const ct_tensor *op_igamma(const ct_tensor *input, const ct_tensor *other) {
    return incomplete_gamma(input, other, -1);
}

const ct_tensor *op_igammac(const ct_tensor *input, const ct_tensor *other) {
    return incomplete_gamma(input, other, 1);
}

const ct_tensor *op_mvlgamma(const ct_tensor *input, int64_t p) {
    if (!expect_at_least(p, 1, "p")) return NULL;
    const ct_tensor *x = widened(ct_to(input, .dtype = inexact_dtype_of(input)));
    ct_tensor *shifted =
        x ? ct_sub(ct_unsqueeze(x, -1), to_dtype_of(x, new_positions(p, 0, device_of(x))), ct_float(0.5))
          : NULL;
    ct_tensor *total = ct_add(ct_sum(ct_lgamma(shifted), CT_INTS(-1)),
                              ct_float((double)p * (double)(p - 1) * log(M_PI) / 4));
    return ct_to(total, .dtype = inexact_dtype_of(input));
}

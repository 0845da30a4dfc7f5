/* Variables that are drawn by trial and rejection, and those made from them. */
#include "ops/random/generator.h"
#include "ops/special/special.h"

/* Gives a draw for each of its parameters, which are vectors, or NaN where it must try again. */
typedef ct_tensor *(*attempt)(ct_generator *source, const ct_tensor *first, const ct_tensor *second);

static ct_tensor *uniform_like(ct_generator *source, const ct_tensor *x) {
    return x ? draw_unit(source, shape_of(x), dtype_of(x), device_of(x)) : NULL;
}

/* Fills the chosen elements of `draws`. All four are vectors of one length. */
static void draw_where(ct_tensor *draws, const ct_tensor *chosen, attempt method, ct_generator *source,
                       const ct_tensor *first, const ct_tensor *second) {
    if (!draws || device_of(draws) == &meta_device) return;
    for (ct_tensor *places = ct_flatten(ct_nonzero(chosen)); places && numel_of(places);) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        ct_tensor *own_first = ct_index_select(first, 0, places),
                  *own_second = ct_index_select(second, 0, places);
        ct_tensor *found = own_first && own_second ? method(source, own_first, own_second) : NULL;
        ct_index_copy_(draws, 0, places, found);
        places = op_end(&temporaries, ct_masked_select(places, ct_isnan(found)));
    }
}

static bool expect_parameter(const ct_tensor *x, const ct_tensor *is_valid, const char *complaint) {
    return expect_floats(x) && expect_everywhere(ct_logical_and(is_valid, ct_isfinite(x)), complaint);
}

/* ---- Gamma ---- */

static ct_tensor *gamma_attempt(ct_generator *source, const ct_tensor *concentration,
                                const ct_tensor *unused) {
    ct_tensor *normal = ct_randn_like(concentration, source);
    return apply(&gamma_attempt_formula, TENSORS(concentration, normal, uniform_like(source, concentration)));
}

/* A draw moves so as to keep its quantile. The distribution function's slope is a central difference, in the
 * nearer tail. The slots are the concentration and the draw. */
static const ct_tensor *gamma_gradient(const gradient_step *step) {
    if (grad_is_enabled()) return fail_null(CT_ERR_AUTOGRAD, "a gamma variable has no second gradient");
    const ct_tensor *a = saved(step, 0), *x = saved(step, 1),
                    *gap = ct_mul(ct_sqrt(a), ct_float(dtype_of(a) == CT_F64 ? 1e-4 : 1e-2));
    ct_tensor *above = ct_add(a, gap), *below = ct_sub(a, gap);
    ct_tensor *fall = ct_where(ct_lt(x, a), ct_sub(ct_igamma(below, x), ct_igamma(above, x)),
                               ct_sub(ct_igammac(above, x), ct_igammac(below, x)));
    ct_tensor *density = gamma_density(a, x);
    return ct_mul(step->grad, ct_div(fall, ct_mul(ct_sub(above, below), density)));
}

/* Gamma(a) is Gamma(a + 1) U^(1 / a). Its logarithm does not underflow, however small `a` is. */
static ct_tensor *draw_log_gamma(ct_generator *source, const ct_tensor *concentration, ct_ints shape) {
    if (!expect_parameter(concentration, ct_gt(concentration, ct_int(0)),
                          "a concentration must be positive and finite"))
        return NULL;
    ct_tensor *a = ct_flatten(
        ct_expand(ct_to(concentration, .dtype = widest_float_on(device_of(concentration))), shape));
    ct_tensor *raised = ct_add(a, ct_int(1)), *fixed = ct_detach(raised), *draws = ct_empty_like(fixed);
    draw_where(draws, fixed, gamma_attempt, source, fixed, fixed);
    draws = record(draws, &(recipe){gamma_gradient, TENSORS(raised, draws), .keep_last = 2});
    return ct_view(ct_addcdiv(ct_log(draws), ct_log1p(ct_neg(uniform_like(source, a))), a), shape);
}

/* So that a draw stays inside its distribution's support when it is rounded. */
static ct_tensor *least_normal_number(ct_dtype dtype) {
    return ct_float(dtype == CT_F64 ? 0x1p-1022 : dtype == CT_F16 ? 0x1p-14 : 0x1p-126);
}

const ct_tensor *op_rand_gamma(const ct_tensor *concentration, const ct_rand_gamma_options *o) {
    layout both;
    const ct_tensor *rate = or_int(o->rate, 1);
    if (!rate || !broadcast_shapes(&both, TENSORS(concentration, rate)) ||
        !expect_everywhere(ct_gt(rate, ct_int(0)), "`rate` must be positive"))
        return NULL;
    ct_dtype dtype = result_dtype(TENSORS(concentration, rate), 0);
    ct_tensor *draws = ct_div(ct_exp(draw_log_gamma(o->generator, concentration, layout_shape(&both))), rate);
    return ct_clamp(ct_to(draws, .dtype = dtype), least_normal_number(dtype));
}

const ct_tensor *op_rand_beta(const ct_tensor *concentration1, const ct_tensor *concentration0,
                              const ct_rand_beta_options *o) {
    layout both;
    if (!broadcast_shapes(&both, TENSORS(concentration1, concentration0)) || !expect_floats(concentration0))
        return NULL;
    ct_dtype dtype = result_dtype(TENSORS(concentration1, concentration0), 0);
    ct_tensor *part = draw_log_gamma(o->generator, concentration1, layout_shape(&both));
    ct_tensor *draws =
        part ? ct_sigmoid(ct_sub(part, draw_log_gamma(o->generator, concentration0, layout_shape(&both))))
             : NULL;
    return ct_clamp(ct_to(draws, .dtype = dtype), least_normal_number(dtype),
                    ct_float(1 - ldexp(1, -dtype_table[dtype].digits)));
}

/* ---- Counts. A small mean walks up the distribution function, and a large one is drawn under a hat. ---- */

enum { LEAST_LARGE_MEAN = 10 };

/* The chance of k + 1 is that of k times (alpha - beta k) / (k + 1). */
static ct_tensor *by_inversion(ct_generator *source, ct_tensor *chance_of_none, const ct_tensor *alpha,
                               const ct_tensor *beta) {
    enum { STEPS_BETWEEN_CHECKS = 8, MOST_STEPS = 64 };
    ct_tensor *left = uniform_like(source, chance_of_none), *count = ct_zeros_like(left);
    for (int k = 0; k < MOST_STEPS && (k % STEPS_BETWEEN_CHECKS || !holds_everywhere(ct_lt(left, ct_int(0))));
         k++)
        advance(&inversion_step_formula, TENSORS(count, chance_of_none, left, alpha, beta, ct_int(k)));
    return ct_where(ct_lt(left, ct_int(0)), count, ct_float(NAN));
}

static ct_tensor *linear(double constant, double slope, const ct_tensor *x) {
    return ct_add(ct_float(constant), x, ct_float(slope));
}

static ct_tensor *log_factorial(const ct_tensor *count) { return ct_lgamma(ct_add(count, ct_int(1))); }

typedef struct {
    ct_tensor *count, *log_height;
} proposal;

static proposal propose(ct_generator *source, const ct_tensor *a, const ct_tensor *b, const ct_tensor *c,
                        const ct_tensor *alpha) {
    ct_tensor *u = uniform_like(source, b), *v = uniform_like(source, b);
    return (proposal){apply(&transformed_count_formula, TENSORS(u, a, b, c)),
                      apply(&transformed_height_formula, TENSORS(u, v, a, b, alpha))};
}

/* A count outside the support has a chance of 0, since its factorial is infinite. */
static ct_tensor *accepted(proposal tried, const ct_tensor *log_chance) {
    return ct_where(ct_lt(tried.log_height, log_chance), tried.count, ct_float(NAN));
}

static ct_tensor *small_poisson(ct_generator *source, const ct_tensor *rate, const ct_tensor *unused) {
    return by_inversion(source, ct_exp(ct_neg(rate)), rate, ct_int(0));
}

/* The constants are those of Hormann's PTRS. */
static ct_tensor *large_poisson(ct_generator *source, const ct_tensor *rate, const ct_tensor *unused) {
    ct_tensor *b = linear(0.931, 2.53, ct_sqrt(rate));
    proposal tried = propose(source, linear(-0.059, 0.02483, b), b, linear(0.43, 1, rate),
                             linear(1.1239, 1.1328, ct_reciprocal(linear(-3.4, 1, b))));
    return accepted(tried,
                    ct_sub(ct_sub(ct_mul(tried.count, ct_log(rate)), rate), log_factorial(tried.count)));
}

/* The test subtracts logarithms of factorials, and past this count too few of their digits are left. */
static bool expect_countable(const ct_tensor *counts) {
    bool is_wide = counts && dtype_of(counts) == CT_F64;
    return expect_everywhere(ct_le(counts, ct_float(is_wide ? 1e12 : 1e4)),
                             is_wide ? "a rate or a count may be at most 1e12"
                                     : "without float64, a rate or a count may be at most 1e4");
}

static ct_tensor *draw_counts(ct_generator *source, const ct_tensor *mean, attempt small, attempt large,
                              const ct_tensor *first, const ct_tensor *second) {
    ct_tensor *draws = expect_countable(first) ? ct_empty_like(mean) : NULL;
    draw_where(draws, ct_lt(mean, ct_int(LEAST_LARGE_MEAN)), small, source, first, second);
    draw_where(draws, ct_ge(mean, ct_int(LEAST_LARGE_MEAN)), large, source, first, second);
    return draws;
}

const ct_tensor *op_poisson(const ct_tensor *input, const ct_poisson_options *o) {
    if (!expect_parameter(input, ct_ge(input, ct_int(0)), "a rate must be finite and not negative"))
        return NULL;
    ct_tensor *rate = ct_flatten(at_widest(input));
    return to_dtype_of(
        input,
        ct_view(draw_counts(o->generator, rate, small_poisson, large_poisson, rate, rate), shape_of(input)));
}

/* These two are for a chance of at most a half. */
static ct_tensor *small_binomial(ct_generator *source, const ct_tensor *trials, const ct_tensor *chance) {
    ct_tensor *odds = ct_div(chance, linear(1, -1, chance));
    return by_inversion(source, ct_exp(ct_mul(trials, ct_log1p(ct_neg(chance)))), ct_mul(trials, odds), odds);
}

static ct_tensor *log_weight(const ct_tensor *count, const ct_tensor *trials, const ct_tensor *chance) {
    return ct_sub(ct_mul(count, ct_logit(chance)),
                  ct_add(log_factorial(count), log_factorial(ct_sub(trials, count))));
}

/* The constants are those of Hormann's BTRS, whose hat is measured against the mode's chance. */
static ct_tensor *large_binomial(ct_generator *source, const ct_tensor *trials, const ct_tensor *chance) {
    ct_tensor *mean = ct_mul(trials, chance), *spread = ct_sqrt(ct_mul(mean, linear(1, -1, chance))),
              *b = linear(1.15, 2.53, spread);
    proposal tried = propose(source, ct_add(linear(-0.0873, 0.0248, b), chance, ct_float(0.01)), b,
                             linear(0.5, 1, mean), ct_mul(linear(2.83, 5.1, ct_reciprocal(b)), spread));
    return accepted(tried, ct_sub(log_weight(tried.count, trials, chance),
                                  log_weight(ct_floor(ct_add(mean, chance)), trials, chance)));
}

const ct_tensor *op_binomial(const ct_tensor *count, const ct_tensor *prob, const ct_binomial_options *o) {
    layout both;
    if (!expect_parameter(count, ct_eq(count, ct_abs(ct_trunc(count))),
                          "a count must be whole and not negative") ||
        !expect_parameter(prob, ct_eq(prob, ct_clamp(prob, ct_int(0), ct_int(1))),
                          "probabilities must be from 0 to 1") ||
        !broadcast_shapes(&both, TENSORS(count, prob)))
        return NULL;
    ct_tensor *trials = ct_flatten(ct_expand(at_widest(count), layout_shape(&both))),
              *chance = ct_flatten(ct_expand(at_widest(prob), layout_shape(&both)));
    ct_tensor *lesser = ct_minimum(chance, linear(1, -1, chance));
    ct_tensor *draws =
        draw_counts(o->generator, ct_mul(trials, lesser), small_binomial, large_binomial, trials, lesser);
    return to_dtype_of(
        count, ct_view(ct_where(ct_lt(lesser, chance), ct_sub(trials, draws), draws), layout_shape(&both)));
}

const ct_tensor *op_multivariate_normal(const ct_tensor *loc, const ct_multivariate_normal_options *o) {
    if ((o->covariance_matrix == CT_NONE) == (o->scale_tril == CT_NONE))
        return fail_null(CT_ERR_ARGUMENT, "give one of `covariance_matrix` and `scale_tril`");
    const ct_tensor *scale =
        o->scale_tril == CT_NONE ? ct_linalg_cholesky(o->covariance_matrix) : ct_tril(o->scale_tril);
    if (!scale || !expect_rank(loc, 1, MAX_RANK, "loc") || !expect_floats(loc) ||
        !expect_same_dtype(loc, scale))
        return NULL;
    layout shaped;
    get_layout(tensor_of(loc), &shaped);
    int64_t n = last_size_of(loc);
    if (!same_ints(sizes_of(scale, rank_of(scale) - 2, rank_of(scale)), CT_INTS(n, n)) ||
        !layout_broadcast(&shaped, sizes_of(scale, 0, rank_of(scale) - 1)))
        return fail_null(CT_ERR_SHAPE, "the mean %s does not suit the matrices %s", show_shape(loc).text,
                         show_shape(scale).text);
    for (int d = 0; d < o->sample_shape.count; d++)
        if (!layout_insert_dim(&shaped, d, o->sample_shape.items[d], 0)) return NULL;
    ct_tensor *noise =
        ct_unsqueeze(ct_randn(layout_shape(&shaped), o->generator, dtype_of(loc), device_of(loc)->name), -2);
    return ct_add(loc, ct_squeeze(ct_matmul(noise, ct_transpose(scale, -2, -1)), CT_INTS(-2)));
}

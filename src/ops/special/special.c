/* What the special functions share, and those that belong to the normal distribution. */
#include "ops/special/special.h"

ct_tensor *at_widest(const ct_tensor *x) {
    return x ? ct_to(ct_detach(x), .dtype = widest_float_on(device_of(x))) : NULL;
}

/* By Horner's rule, as many terms to a program as fit. */
ct_tensor *polynomial(const ct_tensor *t, const double *coefficients, int count) {
    enum { SUM, VARIABLE, INPUTS, MOST_TERMS = (MAX_PROGRAM_VALUES - INPUTS) / 3 };
    ct_tensor *sum = ct_full_like(t, ct_float(coefficients[--count]));
    for (int terms; sum && count; count -= terms) {
        terms = (int)min64(count, MOST_TERMS);
        map_step steps[2 * MOST_TERMS];
        uint8_t latest = SUM;
        for (int64_t i = 0; i < terms; i++) {
            uint8_t product = (uint8_t)(INPUTS + terms + 2 * i);
            steps[2 * i] = (map_step){MAP_MUL, .arguments = {latest, VARIABLE, latest}};
            steps[2 * i + 1] =
                (map_step){MAP_ADD, .arguments = {product, (uint8_t)(INPUTS + terms - 1 - i), product}};
            latest = product + 1;
        }
        launch_map(&(map_program){INPUTS, terms, 2 * terms, 1, coefficients + count - terms, steps,
                                  .outputs = {latest}},
                   dtype_of(t), TENSORS(sum), TENSORS(sum, t));
    }
    return sum;
}

/* The slots are the input and the result. */
static const ct_tensor *function_gradient(const gradient_step *step) {
    return ct_mul(step->grad,
                  (*(const derivative *)step->attributes)(widened(saved(step, 0)), widened(saved(step, 1))));
}

ct_tensor *as_function_of(const ct_tensor *x, const ct_tensor *values, derivative slope) {
    ct_tensor *result = ct_to(values, .dtype = inexact_dtype_of(x));
    return record(result,
                  &(recipe){function_gradient, TENSORS(x, result), ATTRIBUTES(slope), .keep_last = 2});
}

static ct_tensor *erfcx_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_addcmul(ct_float(-M_2_SQRTPI), x, result, ct_int(2));
}

const ct_tensor *op_special_erfcx(const ct_tensor *input) {
    enum { TERMS = 16 };
    double terms[TERMS] = {1}; /* of the asymptotic series, in 1 / x^2 */
    for (int k = 1; k < TERMS; k++) terms[k] = terms[k - 1] * (0.5 - k);
    ct_tensor *x = at_widest(input), *series = polynomial(ct_reciprocal(ct_square(x)), terms, TERMS);
    return as_function_of(input, apply(&erfcx_joined_formula, TENSORS(x, series)), erfcx_slope);
}

/* The density over the distribution function. Their common factor is left out, since it underflows. */
static ct_tensor *log_ndtr_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_div(ct_float(M_2_SQRTPI * M_SQRT1_2), ct_special_erfcx(ct_mul(x, ct_float(-M_SQRT1_2))));
}

const ct_tensor *op_special_log_ndtr(const ct_tensor *input) {
    ct_tensor *t = ct_mul(at_widest(input), ct_float(-M_SQRT1_2));
    return as_function_of(input, apply(&log_ndtr_joined_formula, TENSORS(t, ct_special_erfcx(t))),
                          log_ndtr_slope);
}

ct_tensor *inverse_erf(const ct_tensor *magnitude, const ct_tensor *complement) {
    ct_tensor *x = apply(&erfinv_guess_formula, TENSORS(magnitude, complement));
    for (int i = 0; i < 2; i++) x = apply(&erfinv_step_formula, TENSORS(x, magnitude, complement));
    return x;
}

static ct_tensor *ndtri_slope(const ct_tensor *x, const ct_tensor *result) {
    return ct_mul(ct_exp(ct_mul(ct_square(result), ct_float(0.5))), ct_float(sqrt(2 * M_PI)));
}

const ct_tensor *op_special_ndtri(const ct_tensor *input) {
    ct_tensor *twice = ct_mul(at_widest(input), ct_int(2)), *level = ct_sub(twice, ct_int(1));
    ct_tensor *magnitude = ct_abs(level), *rest = ct_minimum(twice, ct_sub(ct_int(2), twice)),
              *size = inverse_erf(magnitude, rest);
    /* These tails reach further than those of erfinv, and take more steps. */
    for (int i = 0; i < 2; i++) advance(&erfinv_step_formula, TENSORS(size, magnitude, rest));
    return as_function_of(input, ct_mul(ct_copysign(size, level), ct_float(M_SQRT2)), ndtri_slope);
}

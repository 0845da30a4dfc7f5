/* The activations that are more than a row's formula: those that choose among formulas, take a weight or
 * noise, or work along a dimension, as softmax does. */
#include "ops/ops.h"

const ct_tensor *op_hardtanh(const ct_tensor *input, const ct_hardtanh_options *o) {
    if (!(o->min_val <= o->max_val))
        return fail_null(CT_ERR_ARGUMENT, "`min_val` is %g, which is above `max_val`, %g", o->min_val,
                         o->max_val);
    const ct_tensor *low = ct_float(o->min_val), *high = ct_float(o->max_val);
    if (is_integer(dtype_of(input)) &&
        !(expect_scalar_fit(low, dtype_of(input)) && expect_scalar_fit(high, dtype_of(input))))
        return NULL;
    return pointwise(&cut_off_formula, TENSORS(input, low, high));
}

const ct_tensor *op_prelu(const ct_tensor *input, const ct_tensor *weight) {
    if (!expect_rank(weight, 0, 1, "weight") || !expect_same_dtype(input, weight)) return NULL;
    if (numel_of(weight) == 1)
        return pointwise(&leaky_formula, TENSORS(input, ct_reshape(weight, CT_INTS())));
    if (!expect_shape(weight, CT_INTS(rank_of(input) > 1 ? size_of(input, 1) : 1), "weight")) return NULL;
    for (int d = 2; d < rank_of(input); d++) weight = ct_unsqueeze(weight, -1);
    return pointwise(&leaky_formula, TENSORS(input, weight));
}

const ct_tensor *op_glu(const ct_tensor *input, const ct_glu_options *o) {
    int dim = wrap_dim(o->dim, rank_of(input));
    if (dim < 0) return NULL;
    int64_t half = size_of(input, dim) / 2;
    if (size_of(input, dim) % 2)
        return fail_null(CT_ERR_SHAPE, "dimension %d of %s must have an even size", dim,
                         show_shape(input).text);
    return pointwise(&gated_formula,
                     TENSORS(ct_narrow(input, dim, 0, half), ct_narrow(input, dim, half, half)));
}

const ct_tensor *op_gelu(const ct_tensor *input, const ct_gelu_options *o) {
    return pointwise(is_named(o->approximate, "tanh") ? &gelu_tanh_formula : &gelu_exact_formula,
                     TENSORS(input));
}

typedef struct {
    int dim;
    const formula *gradient;
} softmax_attributes;

/* The slots are the input and the result. */
static const ct_tensor *softmax_gradient(const gradient_step *step) {
    const softmax_attributes *how = step->attributes;
    return evaluate(how->gradient, only_dim(how->dim), dtype_of(step->grad),
                    TENSORS(step->grad, saved(step, 1)));
}

static const ct_tensor *softmax(const ct_tensor *input, int64_t given_dim, ct_dtype_option dtype,
                                bool logarithm) {
    int dim = wrap_dim(given_dim, rank_of(input));
    const ct_tensor *x = dim < 0 ? NULL : ct_to(input, .dtype = dtype);
    if (!x || !expect_floats(x) || !expect_real(dtype_of(x))) return NULL;
    const formula *function = logarithm ? &row_log_softmax_formula : &row_softmax_formula;
    ct_tensor *result = rows_new(&function->program, only_dim(dim), dtype_of(x), TENSORS(x));
    softmax_attributes how = {dim,
                              logarithm ? &row_log_softmax_gradient_formula : &row_softmax_gradient_formula};
    return record(result, &(recipe){softmax_gradient, TENSORS(x, result), KEEP(1), ATTRIBUTES(how)});
}

const ct_tensor *op_softmax(const ct_tensor *input, int64_t dim, const ct_softmax_options *o) {
    return softmax(input, dim, o->dtype, false);
}

const ct_tensor *op_log_softmax(const ct_tensor *input, int64_t dim, const ct_log_softmax_options *o) {
    return softmax(input, dim, o->dtype, true);
}

const ct_tensor *op_softmin(const ct_tensor *input, int64_t dim, const ct_softmin_options *o) {
    return ct_softmax(ct_neg(ct_to(input, .dtype = o->dtype)), dim);
}

const ct_tensor *op_rrelu(const ct_tensor *input, const ct_rrelu_options *o) {
    if (!o->training) return ct_leaky_relu(input, (o->lower + o->upper) / 2);
    ct_tensor *slopes = ct_empty_like(input);
    return ct_uniform_(slopes, o->lower, o->upper)
               ? NULL
               : ct_where(ct_gt(input, ct_int(0)), input, ct_mul(input, slopes));
}

const ct_tensor *op_gumbel_softmax(const ct_tensor *logits, const ct_gumbel_softmax_options *o) {
    ct_tensor *waits = ct_empty_like(logits);
    if (ct_exponential_(waits)) return NULL;
    ct_tensor *soft = ct_softmax(ct_div(ct_sub(logits, ct_log(waits)), ct_float(o->tau)), o->dim);
    if (!o->hard) return soft;
    ct_tensor *hard = ct_scatter(ct_zeros_like(soft), o->dim, ct_argmax(soft, o->dim, true), ct_int(1));
    return record(hard, &(recipe){pass_gradient, .slots = TENSORS(soft)});
}

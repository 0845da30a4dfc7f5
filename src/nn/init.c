/* Initial values that keep the variance of what passes through a layer. */
#include "ops/ops.h"

double op_calculate_gain(const char *nonlinearity, const ct_calculate_gain_options *o) {
    if (is_named(nonlinearity, "tanh")) return 5.0 / 3;
    if (is_named(nonlinearity, "selu")) return 0.75;
    if (is_named(nonlinearity, "relu")) return sqrt(2);
    double slope = isnan(o->param) ? 0.01 : o->param;
    if (is_named(nonlinearity, "leaky_relu")) return sqrt(2 / (1 + slope * slope));
    if (is_named(nonlinearity, "linear") || is_named(nonlinearity, "sigmoid") ||
        !strncmp(nonlinearity, "conv", 4))
        return 1;
    return fail_with(NAN, CT_ERR_ARGUMENT, "no gain is known for \"%s\"", show_name(nonlinearity).text);
}

/* With a variance of gain^2 / fan, where `fan` mixes how many inputs and outputs each unit has. */
static ct_status fill_scaled(ct_tensor *x, bool is_uniform, double gain, double share_of_inputs,
                             ct_generator *source) {
    if (isnan(gain) && ct_last_status()) return failed();
    if (!expect_rank(x, 2, MAX_RANK, "tensor")) return CT_ERR_SHAPE;
    if (!numel_of(x)) return CT_OK;
    double fan = (double)numel_of(x) *
                 (share_of_inputs / (double)size_of(x, 0) + (1 - share_of_inputs) / (double)size_of(x, 1));
    double deviation = gain / sqrt(fan), bound = sqrt(3) * deviation;
    scope_set_grad(false);
    return is_uniform ? ct_uniform_(x, -bound, bound, source) : ct_normal_(x, 0, deviation, source);
}

ct_status op_xavier_uniform_(ct_tensor *x, const ct_xavier_uniform_inplace_options *o) {
    return fill_scaled(x, true, o->gain, 0.5, o->generator);
}

ct_status op_xavier_normal_(ct_tensor *x, const ct_xavier_normal_inplace_options *o) {
    return fill_scaled(x, false, o->gain, 0.5, o->generator);
}

ct_status op_kaiming_uniform_(ct_tensor *x, const ct_kaiming_uniform_inplace_options *o) {
    return fill_scaled(x, true, ct_calculate_gain(o->nonlinearity, o->a), is_named(o->mode, "fan_in"),
                       o->generator);
}

ct_status op_kaiming_normal_(ct_tensor *x, const ct_kaiming_normal_inplace_options *o) {
    return fill_scaled(x, false, ct_calculate_gain(o->nonlinearity, o->a), is_named(o->mode, "fan_in"),
                       o->generator);
}

/* Q of a random matrix's QR, with the signs that make every such matrix as likely. It is found on the CPU. */
ct_status op_orthogonal_(ct_tensor *x, const ct_orthogonal_inplace_options *o) {
    if (!expect_rank(x, 2, MAX_RANK, "tensor") || !expect_floats(x)) return failed();
    if (!numel_of(x) || device_of(x) == &meta_device) return CT_OK;
    scope_set_grad(false);
    int64_t rows = size_of(x, 0), columns = numel_of(x) / rows;
    ct_qr_result parts = ct_linalg_qr(ct_randn(CT_INTS(max64(rows, columns), min64(rows, columns)),
                                               o->generator, lane_of(dtype_of(x)), "cpu"));
    ct_tensor *tall = ct_mul(parts.Q, ct_mul(ct_sgn(ct_diagonal(parts.R)), ct_float(o->gain)));
    return ct_copy_(x, ct_reshape(rows < columns ? ct_t(tall) : tall, shape_of(x)));
}

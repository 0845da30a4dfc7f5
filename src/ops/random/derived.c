/* Random ops that are a few lines over the others. */
#include "autograd/inplace.h"
#include "ops/neural/sliding.h"

static const ct_tensor *drop_channels(const ct_tensor *x, int axes, double p, bool is_training) {
    if (!expect_channels(x, axes) || !expect_probability(p, "p")) return NULL;
    if (!is_training || p == 0) return left_unchanged(x);
    layout channels;
    get_layout(tensor_of(x), &channels);
    for (int d = channels.ndim - axes; d < channels.ndim; d++) channels.shape[d] = 1;
    return ct_mul(x, ct_dropout(ct_new_ones(x, layout_shape(&channels)), p));
}

const ct_tensor *op_dropout1d(const ct_tensor *input, const ct_dropout1d_options *o) {
    return drop_channels(input, 1, o->p, o->training);
}

const ct_tensor *op_dropout2d(const ct_tensor *input, const ct_dropout2d_options *o) {
    return drop_channels(input, 2, o->p, o->training);
}

const ct_tensor *op_dropout3d(const ct_tensor *input, const ct_dropout3d_options *o) {
    return drop_channels(input, 3, o->p, o->training);
}

/* A dropped element takes selu's lowest value, and then all are scaled and shifted back. */
const ct_tensor *op_alpha_dropout(const ct_tensor *input, const ct_alpha_dropout_options *o) {
    const double lowest = -1.7580993408473766;
    if (!expect_probability(o->p, "p")) return NULL;
    if (!o->training || o->p == 0) return left_unchanged(input);
    double scale = o->p == 1 ? 0 : 1 / sqrt((1 - o->p) * (1 + o->p * lowest * lowest));
    ct_tensor *dropped = ct_where(ct_lt(ct_rand_like(input), ct_float(o->p)), ct_float(lowest), input);
    return ct_add(ct_float(-scale * lowest * o->p), dropped, ct_float(scale));
}

ct_status op_random_(ct_tensor *input, const ct_random_inplace_options *o) {
    ct_dtype dtype = dtype_of(input);
    int64_t limit = is_floating(dtype)       ? ((int64_t)1 << dtype_table[dtype].digits) + 1
                    : dtype_size(dtype) == 8 ? INT64_MAX
                                             : (int64_t)dtype_table[dtype].highest + 1;
    bool has_both = o->from != CT_NO_INT && o->to != CT_NO_INT;
    int64_t end = o->to != CT_NO_INT ? o->to : o->from != CT_NO_INT ? o->from : limit;
    return write_values(input, ct_randint(has_both ? o->from : 0, end, shape_of(input), o->generator, dtype,
                                          device_of(input)->name));
}

/* Room for draws in float32 or float64. */
static ct_tensor *room_like(const ct_tensor *x) {
    return new_like(x, dtype_of(x) == CT_F64 ? CT_F64 : CT_F32, device_of(x));
}

ct_status op_log_normal_(ct_tensor *input, const ct_log_normal_inplace_options *o) {
    ct_tensor *normal = expect_floats(input) ? room_like(input) : NULL;
    return ct_normal_(normal, o->mean, o->std, o->generator) ? failed() : write_values(input, ct_exp(normal));
}

ct_status op_cauchy_(ct_tensor *input, const ct_cauchy_inplace_options *o) {
    ct_tensor *angles = expect_floats(input) ? room_like(input) : NULL;
    if (ct_uniform_(angles, -M_PI_2, M_PI_2, o->generator)) return failed();
    return write_values(input, ct_add(ct_float(o->median), ct_tan(angles), ct_float(o->sigma)));
}

ct_status op_geometric_(ct_tensor *input, double p, const ct_geometric_inplace_options *o) {
    if (!(p > 0 && p < 1)) return fail(CT_ERR_ARGUMENT, "`p` must be between 0 and 1, not %g", p);
    ct_tensor *waits = room_like(input);
    return ct_exponential_(waits, -log1p(-p), o->generator) ? failed() : write_values(input, ct_ceil(waits));
}

/* Dropout of elements and of whole channels: a mask is drawn, and what it keeps is scaled so that the mean
 * stays as it was. */
#include "ops/neural/sliding.h"
#include "ops/random/generator.h"

const ct_tensor *op_dropout(const ct_tensor *input, const ct_dropout_options *o) {
    if (!expect_probability(o->p, "p")) return NULL;
    if (!o->training || o->p == 0) return left_unchanged(input);
    ct_tensor *is_kept =
        ct_ge(draw_unit(o->generator, shape_of(input), CT_F32, device_of(input)), ct_float(o->p));
    return pointwise(&dropped_formula, TENSORS(input, is_kept, ct_float(o->p < 1 ? 1 / (1 - o->p) : 0)));
}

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

/* The simple layers' members, with PyTorch's initial values. */
#include "nn/layers.h"

#include "autograd/recompute.h"

#include "ops/neural/sliding.h"

bool add_filled(module *self, const char *name, ct_ints shape, double value) {
    const ct_tensor *values =
        is_no_ints(shape) ? CT_NONE : as_created(ct_full(shape, ct_float(value), self->first_dtype), true);
    return set_member(self, name, PARAMETER, values);
}

bool add_uniform(module *self, const char *name, ct_ints shape, double bound) {
    if (is_no_ints(shape)) return set_member(self, name, PARAMETER, CT_NONE);
    ct_tensor *values = ct_empty(shape, self->first_dtype);
    return !ct_uniform_(values, -bound, bound) && set_member(self, name, PARAMETER, as_created(values, true));
}

bool add_child(module *self, const char *name, const ct_module *child) {
    return !ct_register_module(&(ct_module){{.target = &self->object}}, name, child);
}

bool add_linear(module *self, ct_ints shape, ct_ints bias_shape) {
    int64_t fan_in = checked_numel((ct_ints){shape.items + 1, shape.count - 1});
    double bound = fan_in > 0 ? 1 / sqrt((double)fan_in) : 0;
    return fan_in >= 0 && add_uniform(self, "weight", shape, bound) &&
           add_uniform(self, "bias", bias_shape, bound);
}

bool add_embedding(module *self, int64_t count, int64_t width, int64_t padding_idx) {
    ct_tensor *rows = ct_randn(CT_INTS(count, width), .dtype = self->first_dtype);
    return (padding_idx == CT_NO_INT || !ct_zero_(ct_select(rows, 0, padding_idx))) &&
           set_member(self, "weight", PARAMETER, as_created(rows, true));
}

bool add_convolution(module *self, int axes, int64_t outer, int64_t inner, ct_ints kernel, int64_t groups,
                     ct_ints bias_shape) {
    if (!expect_at_least(groups, 1, "groups")) return false;
    if (outer % groups || inner % groups)
        return fail_false(CT_ERR_ARGUMENT,
                          "%" PRId64 " groups must divide both %" PRId64 " and %" PRId64 " channels", groups,
                          inner, outer);
    int64_t shape[2 + SPATIAL_RANK] = {outer, inner / groups};
    return read_axes(shape + 2, axes, kernel, 1, "kernel_size") &&
           add_linear(self, ct_ints_of(shape, 2 + axes), bias_shape);
}

bool add_affine(module *self, ct_ints shape, bool has_bias) {
    return add_filled(self, "weight", shape, 1) && add_filled(self, "bias", only_if(has_bias, shape), 0);
}

bool add_statistics(module *self, ct_ints shape) {
    bool is_tracked = !is_no_ints(shape);
    return set_member(self, "running_mean", BUFFER,
                      is_tracked ? ct_zeros(shape, self->first_dtype) : CT_NONE) &&
           set_member(self, "running_var", BUFFER,
                      is_tracked ? ct_ones(shape, self->first_dtype) : CT_NONE) &&
           set_member(self, "num_batches_tracked", BUFFER,
                      is_tracked ? ct_zeros(CT_INTS(), CT_I64) : CT_NONE);
}

const ct_tensor *padded_as(const module *self, const ct_tensor *x, const char *mode, ct_ints padding,
                           ct_ints dilation) {
    const ct_tensor *weight = weight_in(self);
    if (is_named(mode, "zeros") || weight == CT_NONE) return x;
    bool keeps_size = same_ints(padding, CT_SAME_PADDING);
    sliding_window window;
    if (!expect_rank(weight, 3, 2 + SPATIAL_RANK, "weight")) return NULL;
    int axes = rank_of(weight) - 2;
    if (!read_sliding_window(&window, axes, axis_sizes(weight, axes), CT_INTS(1),
                             keeps_size ? CT_INTS(0) : padding, dilation))
        return NULL;
    int64_t amounts[2 * SPATIAL_RANK];
    for (int i = 0, at = 2 * axes - 2; i < axes; i++, at -= 2) {
        int64_t total = keeps_size ? reach_of(&window, i) - 1 : 2 * window.padding[i];
        amounts[at] = total / 2;
        amounts[at + 1] = total - total / 2;
    }
    return ct_pad(x, ct_ints_of(amounts, 2 * axes), mode);
}

/* With no momentum, the running statistics are the mean over all the batches. */
const ct_tensor *run_batch_norm(const module *self, const ct_tensor *x, int axes, double momentum,
                                double eps) {
    if (!expect_rank(x, axes == 1 ? 2 : axes + 2, axes + 2, "input")) return NULL;
    ct_tensor *mean = tensor_in(self, "running_mean"), *batches = tensor_in(self, "num_batches_tracked");
    bool counts = self->is_training && batches != CT_NONE && !is_running_again();
    if (isnan(momentum)) momentum = counts ? 1 / (ct_item(batches) + 1) : 0;
    const ct_tensor *next_count =
        counts && expect_writable(batches) ? ct_add(ct_detach(batches), ct_int(1)) : NULL;
    if (counts && !next_count) return NULL;
    ct_tensor *result = ct_batch_norm(x, mean, tensor_in(self, "running_var"), weight_in(self), bias_in(self),
                                      self->is_training || mean == CT_NONE, momentum, eps);
    if (result && counts) scope_set_grad(false), write_values(batches, next_count);
    return result;
}

const ct_tensor *run_instance_norm(const module *self, const ct_tensor *x, int axes, double momentum,
                                   double eps) {
    if (!expect_channels(x, axes)) return NULL;
    bool has_batch = rank_of(x) == axes + 2;
    ct_tensor *mean = tensor_in(self, "running_mean");
    ct_tensor *result =
        ct_instance_norm(has_batch ? x : ct_unsqueeze(x, 0), mean, tensor_in(self, "running_var"),
                         weight_in(self), bias_in(self), self->is_training || mean == CT_NONE, momentum, eps);
    return has_batch ? result : ct_select(result, 0, 0);
}

ct_ints on_each_side(ct_ints padding, int axes) {
    int64_t *amounts = scoped_array(2 * axes, CT_I64);
    return amounts && read_axes(amounts, 2 * axes, padding, INT64_MIN, "padding")
               ? ct_ints_of(amounts, 2 * axes)
               : CT_NO_INTS;
}

/* Pooling by a p-norm, which is average pooling of powers, or max pooling if p is infinite. */
#include "ops/ops.h"

/* From the mean of the powers in each window, which is taken to be whole. */
static const ct_tensor *root_of_sums(const ct_tensor *means, double order, int axes, ct_ints kernel) {
    if (!means) return NULL;
    double area = 1;
    for (int i = 0; i < axes; i++) area *= (double)kernel.items[kernel.count > 1 ? i : 0];
    /* The root has no slope at 0, so no gradient passes there. */
    ct_tensor *sums = ct_where(ct_eq(means, ct_int(0)), ct_int(0), ct_mul(means, ct_float(area)));
    return ct_pow(sums, ct_float(1 / order));
}

const ct_tensor *op_lp_pool1d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool1d_options *o) {
    if (isinf(norm_type))
        return ct_max_pool1d(ct_abs(input), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    ct_tensor *means =
        ct_avg_pool1d(ct_pow(input, ct_float(norm_type)), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    return root_of_sums(means, norm_type, 1, kernel_size);
}

const ct_tensor *op_lp_pool2d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool2d_options *o) {
    if (isinf(norm_type))
        return ct_max_pool2d(ct_abs(input), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    ct_tensor *means =
        ct_avg_pool2d(ct_pow(input, ct_float(norm_type)), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    return root_of_sums(means, norm_type, 2, kernel_size);
}

const ct_tensor *op_lp_pool3d(const ct_tensor *input, double norm_type, ct_ints kernel_size,
                              const ct_lp_pool3d_options *o) {
    if (isinf(norm_type))
        return ct_max_pool3d(ct_abs(input), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    ct_tensor *means =
        ct_avg_pool3d(ct_pow(input, ct_float(norm_type)), kernel_size, o->stride, .ceil_mode = o->ceil_mode);
    return root_of_sums(means, norm_type, 3, kernel_size);
}

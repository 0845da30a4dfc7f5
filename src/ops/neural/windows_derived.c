/* Ops over windows that are a few lines over pooling and indexing. */
#include "ops/neural/sliding.h"

/* The slots are the values and their places. As in PyTorch, values that share a place each get its gradient.
 */
static const ct_tensor *unpool_gradient(const gradient_step *step) {
    return ct_gather(step->grad, -1, saved(step, 1));
}

static const ct_tensor *unpool(const ct_tensor *input, const ct_tensor *indices, int axes, ct_ints kernel,
                               ct_ints stride, ct_ints padding, ct_ints size) {
    sliding_window window;
    if (!expect_channels(input, axes) || !expect_shape(indices, shape_of(input), "indices") ||
        !read_sliding_window(&window, axes, kernel, stride.count > 0 ? stride : kernel, padding, CT_INTS(1)))
        return NULL;
    if (!is_no_ints(size) && size.count != axes && size.count != rank_of(input))
        return fail_null(CT_ERR_SHAPE, "`output_size` must have %d or %d sizes", axes, rank_of(input));
    int first = rank_of(input) - axes;
    int64_t sizes[SPATIAL_RANK];
    for (int i = 0; i < axes; i++) {
        double usual = (double)(size_of(input, first + i) - 1) * (double)window.stride[i] +
                       (double)window.kernel[i] - 2 * (double)window.padding[i];
        sizes[i] =
            is_no_ints(size) ? (int64_t)fmax(fmin(usual, 0x1p62), -1) : size.items[size.count - axes + i];
    }
    layout flat;
    get_layout(tensor_of(input), &flat);
    flat.ndim = first + 1;
    if ((flat.shape[first] = checked_numel(ct_ints_of(sizes, axes))) < 0) return NULL;
    const ct_tensor *values = ct_flatten(input, first), *places = ct_flatten(indices, first);
    ct_tensor *filled = ct_scatter(ct_new_zeros(input, layout_shape(&flat)), -1, places, ct_detach(values));
    filled = record(filled, &(recipe){unpool_gradient, TENSORS(values, places), .keep = KEEP(1)});
    return ct_unflatten(filled, -1, ct_ints_of(sizes, axes));
}

const ct_tensor *op_max_unpool1d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool1d_options *o) {
    return unpool(input, indices, 1, kernel_size, o->stride, o->padding, o->output_size);
}

const ct_tensor *op_max_unpool2d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool2d_options *o) {
    return unpool(input, indices, 2, kernel_size, o->stride, o->padding, o->output_size);
}

const ct_tensor *op_max_unpool3d(const ct_tensor *input, const ct_tensor *indices, ct_ints kernel_size,
                                 const ct_max_unpool3d_options *o) {
    return unpool(input, indices, 3, kernel_size, o->stride, o->padding, o->output_size);
}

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

const ct_tensor *op_local_response_norm(const ct_tensor *input, int64_t size,
                                        const ct_local_response_norm_options *o) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_floats(input) ||
        !expect_at_least(size, 1, "size"))
        return NULL;
    if (!numel_of(input)) return input;
    ct_tensor *squares =
        ct_pad(ct_square(widened(ct_transpose(input, 1, -1))), CT_INTS(size / 2, (size - 1) / 2));
    ct_tensor *means = ct_transpose(ct_mean(ct_unfold(squares, -1, size, 1), CT_INTS(-1)), 1, -1);
    return to_dtype_of(
        input, ct_mul(input, ct_pow(ct_add(ct_float(o->k), means, ct_float(o->alpha)), ct_float(-o->beta))));
}

const ct_tensor *op_affine_grid(const ct_tensor *theta, ct_ints size, const ct_affine_grid_options *o) {
    int64_t axes = size.count - 2;
    if (axes != 2 && axes != 3)
        return fail_null(CT_ERR_SHAPE, "`size` must have 4 or 5 sizes, not %" PRId64, size.count);
    if (!expect_floats(theta) || checked_numel(size) < 0 ||
        !expect_shape(theta, CT_INTS(size.items[0], axes, axes + 1), "theta"))
        return NULL;
    /* Each point's coordinates, the last axis's first, and then a 1: [points, axes + 1]. */
    ct_list *lines = list_new(axes);
    for (int i = 0; i < axes; i++) {
        int64_t count = size.items[2 + i];
        double end = count < 2 ? 0 : o->align_corners ? 1 : 1 - 1 / (double)count;
        list_append(lines, ct_linspace(ct_float(-end), ct_float(end), count, dtype_of(theta),
                                       device_of(theta)->name));
    }
    ct_tensor *points =
        ct_pad(ct_flip(ct_cartesian_prod(lines), CT_INTS(1)), CT_INTS(0, 1), .value = ct_int(1));
    return ct_unflatten(ct_matmul(points, flipped(theta)), 1, ct_ints_of(size.items + 2, axes));
}

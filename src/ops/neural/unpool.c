/* The reverse of max pooling: each value is scattered to its position in a flattened plane of zeros. */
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

/* Sliding windows: reading their sizes from an op's arguments, counting them, and showing them all as one
 * view of the padded input. im2col and col2im are here, as a copy of that view and its reverse, or a kernel
 * for both. */
#include "ops/neural/sliding.h"

#include "autograd/view.h"

bool read_axes(int64_t *values, int axes, ct_ints given, int64_t lowest, const char *argument) {
    if (given.count != 1 && given.count != axes)
        return fail_false(CT_ERR_ARGUMENT, "`%s` must have one value, or one for each of %d axes, not %s",
                          argument, axes, show_ints(given).text);
    for (int i = 0; i < axes; i++) {
        values[i] = given.items[i % given.count];
        if (!expect_at_least(values[i], lowest, argument)) return false;
        if (values[i] > INT32_MAX) return fail_false(CT_ERR_ARGUMENT, "`%s` must be below 2^31", argument);
    }
    return true;
}

bool read_sliding_window(sliding_window *window, int axes, ct_ints kernel, ct_ints stride, ct_ints padding,
                         ct_ints dilation) {
    window->axes = axes;
    return read_axes(window->kernel, axes, kernel, 1, "kernel_size") &&
           read_axes(window->stride, axes, stride.count > 0 ? stride : kernel, 1, "stride") &&
           read_axes(window->padding, axes, padding, 0, "padding") &&
           read_axes(window->dilation, axes, dilation, 1, "dilation");
}

convolution_window as_spatial(const sliding_window *window, int64_t groups) {
    convolution_window spatial = {groups, .stride = {1, 1, 1}, .dilation = {1, 1, 1}};
    for (int i = 0, axis = SPATIAL_RANK - window->axes; i < window->axes; i++, axis++) {
        spatial.stride[axis] = window->stride[i];
        spatial.padding[axis] = window->padding[i];
        spatial.dilation[axis] = window->dilation[i];
    }
    return spatial;
}

bool count_windows(sliding_window *window, ct_ints sizes, bool overhangs) {
    for (int i = 0; i < window->axes; i++) {
        int64_t size = sizes.items[i], padding = window->padding[i], stride = window->stride[i];
        int64_t slack = size + 2 * padding - reach_of(window, i),
                extra = overhangs ? (stride - slack % stride) % stride : 0;
        if (slack + extra >= size + padding) extra = 0;
        if (slack + extra < 0 || !size)
            return fail_false(
                CT_ERR_SHAPE,
                "the input's sizes %s, with padding %s, are smaller than the window, which reaches %" PRId64
                " along axis %d",
                show_ints(sizes).text, show_ints((ct_ints){window->padding, window->axes}).text,
                reach_of(window, i), i);
        window->counts[i] = (slack + extra) / stride + 1;
    }
    return true;
}

static bool windows_layout(layout *shaped, void *arguments) {
    const sliding_window *window = arguments;
    for (int i = 0, dim = shaped->ndim - window->axes; i < window->axes; i++, dim++) {
        int64_t size = shaped->shape[dim], stride = shaped->strides[dim];
        shaped->shape[dim] = window->kernel[i];
        shaped->strides[dim] = stride * min64(window->dilation[i], size);
        layout_insert_dim(shaped, shaped->ndim, window->counts[i], stride * min64(window->stride[i], size));
    }
    return checked_numel(layout_shape(shaped)) >= 0;
}

/* What the windows reach past each end, as ct_pad takes it. Returns whether they do at all. */
static bool find_margins(int64_t *margins, const sliding_window *window, ct_ints sizes) {
    bool has_any = false;
    for (int i = 0; i < window->axes; i++) {
        int64_t *pair = margins + 2 * (window->axes - 1 - i),
                end = (window->counts[i] - 1) * window->stride[i] + reach_of(window, i);
        pair[0] = window->padding[i];
        pair[1] = max64(end - window->padding[i] - sizes.items[i], 0);
        has_any |= pair[0] || pair[1];
    }
    return has_any;
}

ct_tensor *windows_of(const ct_tensor *x, const sliding_window *window, const ct_tensor *filler) {
    int64_t margins[2 * SPATIAL_RANK];
    if (x && find_margins(margins, window, axis_sizes(x, window->axes)))
        x = ct_pad(x, ct_ints_of(margins, 2 * window->axes), .value = filler);
    return new_region_view(x, windows_layout, (void *)window);
}

ct_tensor *summed_windows(const ct_tensor *windows, const sliding_window *window, ct_ints sizes) {
    if (!windows) return NULL;
    int axes = window->axes, leading = rank_of(windows) - 2 * axes;
    int64_t margins[2 * SPATIAL_RANK], shape[MAX_RANK];
    bool has_margins = find_margins(margins, window, sizes);
    for (int d = 0; d < leading; d++) shape[d] = size_of(windows, d);
    for (int i = 0, at = 2 * (axes - 1); i < axes; i++, at -= 2)
        shape[leading + i] = sizes.items[i] + margins[at] + margins[at + 1];
    for (int i = 0; i < 2 * axes; i++) margins[i] = -margins[i];
    region over = {0};
    if (!layout_contiguous(&over.whole, ct_ints_of(shape, leading + axes))) return NULL;
    over.part = over.whole;
    ct_tensor *sums = windows_layout(&over.part, (void *)window) ? spread_over(&over, windows) : NULL;
    return to_dtype_of(windows, has_margins ? ct_pad(sums, ct_ints_of(margins, 2 * axes)) : sums);
}

/* For LAUNCH_UNFOLD, on images [..., sizes...] and their windows [..., kernel..., counts...]. */
typedef struct {
    sliding_window window;
    int64_t sizes[2];
    int written;
} unfolding;

static bool can_fuse_unfolding(const ct_tensor *x) {
    return x && has_kernel(device_of(x), LAUNCH_UNFOLD) && (dtype_of(x) == CT_F32 || dtype_of(x) == CT_F64) &&
           numel_of(x);
}

static ct_tensor *fused_unfolding(const ct_tensor *x, unfolding how);

/* Unfolding and folding are each other's gradient. */
static const ct_tensor *unfolding_gradient(const gradient_step *step) {
    unfolding how = *(const unfolding *)step->attributes;
    how.written = how.written == FOLDED_OPERAND ? UNFOLDED_OPERAND : FOLDED_OPERAND;
    return fused_unfolding(step->grad, how);
}

static ct_tensor *fused_unfolding(const ct_tensor *x, unfolding how) {
    const sliding_window *window = &how.window;
    bool folds = how.written == FOLDED_OPERAND;
    ct_ints own_sizes =
        folds ? ct_ints_of(how.sizes, 2)
              : CT_INTS(window->kernel[0], window->kernel[1], window->counts[0], window->counts[1]);
    int leading = rank_of(x) - (folds ? 4 : 2);
    int64_t shape[MAX_RANK];
    memcpy(shape, shape_of(x).items, leading * sizeof *shape);
    memcpy(shape + leading, own_sizes.items, own_sizes.count * sizeof *shape);
    ct_tensor *result =
        new_contiguous(ct_ints_of(shape, leading + own_sizes.count), dtype_of(x), device_of(x));
    const ct_tensor *dense = as_dense_images(x, dtype_of(x), false);
    tensors operands = folds ? TENSORS(result, dense) : TENSORS(dense, result);
    if (launch_on_images(LAUNCH_UNFOLD, &(launch_attributes){.window = as_spatial(window, 1)}, how.written,
                         operands))
        return NULL;
    return record(result, &(recipe){.rule = unfolding_gradient, .slots = TENSORS(x), ATTRIBUTES(how)});
}

const ct_tensor *op_im2col(const ct_tensor *input, ct_ints kernel_size, const ct_im2col_options *o) {
    sliding_window window;
    if (!expect_channels(input, 2) ||
        !read_sliding_window(&window, 2, kernel_size, o->stride, o->padding, o->dilation) ||
        !count_windows(&window, axis_sizes(input, 2), false))
        return NULL;
    const int64_t *sizes = axis_sizes(input, 2).items;
    unfolding how = {.window = window, .sizes = {sizes[0], sizes[1]}, .written = UNFOLDED_OPERAND};
    ct_tensor *windows = can_fuse_unfolding(input) ? fused_unfolding(input, how)
                                                   : ct_contiguous(windows_of(input, &window, CT_NONE));
    return as_copy_of(input, ct_flatten(ct_flatten(windows, -2), -4, -2));
}

const ct_tensor *op_col2im(const ct_tensor *input, ct_ints output_size, ct_ints kernel_size,
                           const ct_col2im_options *o) {
    sliding_window window;
    int64_t sizes[2];
    if (!expect_rank(input, 2, 3, "input") || !read_axes(sizes, 2, output_size, 1, "output_size") ||
        !read_sliding_window(&window, 2, kernel_size, o->stride, o->padding, o->dilation) ||
        !count_windows(&window, ct_ints_of(sizes, 2), false))
        return NULL;
    ct_tensor *windows =
        ct_unflatten(ct_unflatten(input, -2, CT_INTS(-1, window.kernel[0], window.kernel[1])), -1,
                     ct_ints_of(window.counts, 2));
    unfolding how = {.window = window, .sizes = {sizes[0], sizes[1]}, .written = FOLDED_OPERAND};
    return can_fuse_unfolding(windows) ? fused_unfolding(windows, how)
                                       : summed_windows(windows, &window, ct_ints_of(sizes, 2));
}

/* What detectors need, with torchvision's names and meaning: suppressing boxes, pooling inside them, and
 * convolving with taps that move. */
#include "ops/neural/sliding.h"

/* ---- Suppression ---- */

/* In the boxes' own precision, so that an overlap which is exactly the threshold there is not taken for more.
 */
static bool overlaps_more_than(const double *a, const double *b, double threshold, bool is_single) {
    const double width = fmin(a[2], b[2]) - fmax(a[0], b[0]), height = fmin(a[3], b[3]) - fmax(a[1], b[1]);
    if (!(width > 0 && height > 0)) return threshold < 0;
    const double both = width * height,
                 either = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - both;
    return is_single ? (float)(both / either) > (float)threshold : both / either > threshold;
}

const ct_tensor *op_nms(const ct_tensor *boxes, const ct_tensor *scores, double iou_threshold,
                        const ct_nms_options *o) {
    if (!expect_rank(scores, 1, 1, "scores") || !expect_shape(boxes, CT_INTS(numel_of(scores), 4), "boxes") ||
        !expect_floats(boxes))
        return NULL;
    const int64_t limit = o->limit == CT_NO_INT ? INT64_MAX : o->limit;
    if (!expect_at_least(limit, 0, "limit") || !common_device(TENSORS(boxes, scores))) return NULL;
    scope_set_grad(false);
    const ct_tensor *order = on_host(ct_argsort(scores, .descending = true, .stable = true));
    const ct_tensor *corners = on_host(ct_contiguous(ct_to(boxes, "cpu", CT_F64)));
    int64_t *kept = order && corners ? scoped_array(numel_of(scores) + 1, CT_I64) : NULL, count = 0;
    if (!kept) return NULL;
    const double(*all)[4] = first_element(corners);
    for (int64_t i = 0; i < numel_of(scores) && count < limit; i++) {
        const int64_t candidate = ((const int64_t *)first_element(order))[i];
        int64_t rival = 0;
        while (rival < count && !overlaps_more_than(all[kept[rival]], all[candidate], iou_threshold,
                                                    dtype_of(boxes) != CT_F64))
            rival++;
        if (rival == count) kept[count++] = candidate;
    }
    return ct_from(CT_SPAN(kept, count), CT_INTS(count), .device = device_of(boxes)->name);
}

/* ---- Pooling in boxes ---- */

/* Along one axis, each bin has a few samples, and each sample two neighbours. Both are [bins, 2 * samples].
 */
typedef struct {
    const ct_tensor *positions, *weights;
} box_taps;

static box_taps find_box_taps(const ct_tensor *image, int dim, const double *box, int64_t bins,
                              const ct_roi_align_options *o) {
    enum { MOST_SAMPLES = 1 << 16 };
    const double start = box[0] * o->spatial_scale - 0.5 * (double)o->aligned,
                 size = (double)size_of(image, dim);
    const double length = fmax((box[2] - box[0]) * o->spatial_scale, o->aligned ? -INFINITY : 1);
    const double wanted = o->sampling_ratio > 0 ? (double)o->sampling_ratio : ceil(length / (double)bins);
    if (!(wanted <= MOST_SAMPLES) || !isfinite(start + length))
        return fail_with((box_taps){.positions = NULL}, CT_ERR_ARGUMENT,
                         "a box is not finite, or needs over %d samples across a bin", MOST_SAMPLES);
    const int64_t samples = (int64_t)fmax(wanted, 1);
    ct_tensor *positions = new_literal(CT_INTS(bins, 2 * samples), CT_I64),
              *weights = new_literal(CT_INTS(bins, 2 * samples), CT_F64);
    for (int64_t i = 0; positions && weights && i < bins * samples; i++) {
        const double place = start + ((double)i + 0.5) * length / (double)(bins * samples);
        const double inside = fmin(fmax(place, 0), size - 1),
                     share = wanted >= 1 && place >= -1 && place <= size;
        int64_t *own_positions = (int64_t *)first_element(positions) + 2 * i;
        double *own_weights = (double *)first_element(weights) + 2 * i;
        own_positions[0] = (int64_t)inside;
        own_positions[1] = (int64_t)ceil(inside);
        own_weights[1] = share * (inside - floor(inside));
        own_weights[0] = share - own_weights[1];
    }
    return (box_taps){.positions = ct_to(positions, device_of(image)->name),
                      .weights = ct_to(weights, device_of(image)->name, dtype_of(image))};
}

/* The last dimension becomes the bins. No weight is negative, so even the largest can be found an axis at a
 * time. */
static ct_tensor *pooled_along_last(const ct_tensor *x, box_taps taps, const char *mode) {
    if (!taps.positions) return NULL;
    ct_tensor *terms =
        ct_mul(ct_unflatten(ct_index_select(x, -1, ct_flatten(taps.positions)), -1, shape_of(taps.positions)),
               taps.weights);
    return is_named(mode, "max") ? ct_amax(terms, CT_INTS(-1))
                                 : ct_div(ct_sum(terms, CT_INTS(-1)), ct_int(size_of(taps.positions, 1) / 2));
}

static ct_tensor *pooled_in_box(const ct_tensor *images, const double *row, ct_ints bins,
                                const ct_roi_align_options *o) {
    if (!(row[0] >= 0 && row[0] < (double)size_of(images, 0)))
        return fail_null(CT_ERR_INDEX, "a box is in image %g, and there are %" PRId64, row[0],
                         size_of(images, 0));
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    const box_taps across = find_box_taps(images, 3, row + 1, bins.items[bins.count - 1], o),
                   down = find_box_taps(images, 2, row + 2, bins.items[0], o);
    const ct_tensor *rows = pooled_along_last(flipped(ct_select(images, 0, (int64_t)row[0])), down, o->mode);
    return op_end(&temporaries, pooled_along_last(flipped(rows), across, o->mode));
}

const ct_tensor *op_roi_align(const ct_tensor *input, const ct_tensor *boxes, ct_ints output_size,
                              const ct_roi_align_options *o) {
    if (!expect_rank(input, 4, 4, "input") || !expect_rank(boxes, 2, 2, "boxes") || !expect_floats(input) ||
        !expect_shape(boxes, CT_INTS(size_of(boxes, 0), 5), "boxes"))
        return NULL;
    if (output_size.count < 1 || output_size.count > 2 || checked_numel(output_size) < 1 ||
        !size_of(input, 2) || !size_of(input, 3))
        return fail_null(CT_ERR_ARGUMENT,
                         "`output_size` must be one or two positive sizes, and the images must have pixels");
    const int64_t count = size_of(boxes, 0);
    if (!count)
        return ct_new_zeros(input, CT_INTS(0, size_of(input, 1), output_size.items[0],
                                           output_size.items[output_size.count - 1]));
    const ct_tensor *rows = on_host(ct_contiguous(ct_to(ct_detach(boxes), "cpu", CT_F64))),
                    *images = widened(input);
    ct_list *pooled = rows && images ? list_new(count) : NULL;
    for (int64_t i = 0; pooled && i < count && !innermost_scope()->first.status; i++)
        list_append(pooled,
                    pooled_in_box(images, (const double *)first_element(rows) + 5 * i, output_size, o));
    return to_dtype_of(input, ct_stack(pooled));
}

/* ---- Deformable convolution ---- */

/* Where each tap of each window reads along one axis, from -1 to 1 as ct_grid_sample has it. The offsets are
 * [N, groups, kernel rows, kernel cols, 2, rows, cols]. */
static ct_tensor *tap_places(const ct_tensor *offsets, const sliding_window *window, int axis, int64_t size) {
    const ct_tensor *taps = ct_mul(new_positions(window->kernel[axis], 3 - axis, device_of(offsets)),
                                   ct_int(window->dilation[axis]));
    const ct_tensor *starts = ct_mul(new_positions(window->counts[axis], 1 - axis, device_of(offsets)),
                                     ct_int(window->stride[axis]));
    const ct_tensor *places =
        ct_add(ct_select(offsets, 4, axis), ct_sub(ct_add(taps, starts), ct_int(window->padding[axis])));
    return ct_sub(ct_div(ct_add(places, ct_float(0.5)), ct_float((double)size / 2)), ct_int(1));
}

const ct_tensor *op_deform_conv2d(const ct_tensor *input, const ct_tensor *offset, const ct_tensor *weight,
                                  const ct_deform_conv2d_options *o) {
    sliding_window window;
    if (!expect_rank(input, 4, 4, "input") || !expect_rank(offset, 4, 4, "offset") ||
        !expect_rank(weight, 4, 4, "weight") || !expect_floats(input) || !expect_same_dtype(input, weight) ||
        !expect_shape(o->bias, sizes_of(weight, 0, 1), "bias") ||
        !read_sliding_window(&window, 2, sizes_of(weight, 2, 4), o->stride, o->padding, o->dilation) ||
        !count_windows(&window, sizes_of(input, 2, 4), false))
        return NULL;
    const int64_t images = size_of(input, 0), channels = size_of(input, 1),
                  taps = window.kernel[0] * window.kernel[1];
    const int64_t moved_groups = size_of(offset, 1) / (2 * taps), rows = window.counts[0],
                  cols = window.counts[1];
    if (!moved_groups || channels % moved_groups || !size_of(weight, 1) || !channels ||
        channels % size_of(weight, 1))
        return fail_null(CT_ERR_SHAPE,
                         "the groups of the offset %s and the weight %s must divide the channels of %s",
                         show_shape(offset).text, show_shape(weight).text, show_shape(input).text);
    if (!expect_shape(offset, CT_INTS(images, moved_groups * taps * 2, rows, cols), "offset") ||
        !expect_shape(o->mask, CT_INTS(images, moved_groups * taps, rows, cols), "mask"))
        return NULL;

    const ct_tensor *offsets =
        ct_unflatten(widened(offset), 1, CT_INTS(moved_groups, window.kernel[0], window.kernel[1], 2));
    if (!offsets) return NULL;
    const ct_tensor *grid = ct_stack(CT_LIST(tap_places(offsets, &window, 1, size_of(input, 3)),
                                             tap_places(offsets, &window, 0, size_of(input, 2))),
                                     -1);
    const ct_tensor *grouped =
        ct_reshape(widened(input), CT_INTS(images * moved_groups, channels / moved_groups, size_of(input, 2),
                                           size_of(input, 3)));
    const ct_tensor *samples =
        ct_grid_sample(grouped, ct_reshape(grid, CT_INTS(images * moved_groups, taps, rows * cols, 2)));
    if (o->mask != CT_NONE)
        samples = ct_mul(samples, ct_reshape(o->mask, CT_INTS(images * moved_groups, 1, taps, rows * cols)));

    /* With each channel's taps as channels of their own, the rest is a convolution of one tap. */
    const ct_tensor *columns =
        to_dtype_of(input, ct_reshape(samples, CT_INTS(images, channels * taps, rows, cols)));
    return ct_conv2d(columns,
                     ct_reshape(weight, CT_INTS(size_of(weight, 0), size_of(weight, 1) * taps, 1, 1)),
                     o->bias, .groups = channels / size_of(weight, 1));
}

/* Reading shapes, and rearranging elements. Most of these are views. */
#include "onnx/operators/tables.h"

static int64_t within(int64_t value, int64_t low, int64_t high) { return max64(min64(value, high), low); }

/* ---- Shapes ---- */

static const void *run_shape(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    int64_t ends[] = {int_attribute(call, "start", 0), int_attribute(call, "end", rank_of(x))};
    for (int i = 0; i < 2; i++) ends[i] = within(ends[i] < 0 ? ends[i] + rank_of(x) : ends[i], 0, rank_of(x));
    return ints_as_tensor(sizes_of(x, (int)ends[0], (int)max64(ends[0], ends[1])), true);
}

static const void *run_size(const onnx_call *call) {
    return ints_as_tensor(CT_INTS(numel_of(input(call, 0))), false);
}

static const void *run_reshape(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints given = ints_input(call, 1);
    if (!given.items || !expect_rank_within_limit(given.count)) return NULL;
    int64_t shape[MAX_RANK];
    for (int d = 0; d < given.count; d++)
        shape[d] = given.items[d] || int_attribute(call, "allowzero", 0) ? given.items[d] : size_at(x, d);
    return ct_reshape(x, ct_ints_of(shape, given.count));
}

static const void *run_flatten(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const int64_t given = int_attribute(call, "axis", 1);
    const int axis = given == rank_of(x) ? rank_of(x) : axis_in(x, given);
    if (axis < 0) return NULL;
    return ct_reshape(
        x, CT_INTS(checked_numel(sizes_of(x, 0, axis)), checked_numel(sizes_of(x, axis, rank_of(x)))));
}

static const void *run_squeeze(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints axes = ints_either_way(call, 1, "axes");
    for (int64_t i = 0; i < axes.count; i++)
        if (size_at(x, axes.items[i]) != 1)
            return fail_null(CT_ERR_SHAPE, "dimension %" PRId64 " of %s is not of size 1", axes.items[i],
                             show_shape(x).text);
    return ct_squeeze(x, axes.count > 0 ? axes : CT_NO_INTS);
}

static const void *run_unsqueeze(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints axes = ints_either_way(call, 1, "axes");
    if (axes.count <= 0) return axes.count ? fail_null(CT_ERR_FORMAT, "it has no axes") : x;
    dim_set added;
    if (!expect_rank_within_limit(rank_of(x) + axes.count) ||
        !wrap_dims(axes, rank_of(x) + (int)axes.count, &added))
        return NULL;
    for (int d = 0; added >> d; d++)
        if (has_dim(added, d)) x = ct_unsqueeze(x, d);
    return x;
}

static const void *run_transpose(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    int64_t reversed[MAX_RANK];
    for (int d = 0; d < rank_of(x); d++) reversed[d] = rank_of(x) - 1 - d;
    const ct_ints order = ints_attribute(call, "perm");
    return ct_permute(x, order.items ? order : ct_ints_of(reversed, rank_of(x)));
}

static const void *run_expand(const onnx_call *call) {
    const ct_ints wanted = ints_input(call, 1);
    layout shaped;
    get_layout(tensor_of(input(call, 0)), &shaped);
    if (!wanted.items || checked_numel(wanted) < 0) return NULL;
    if (layout_broadcast(&shaped, wanted)) return ct_expand(input(call, 0), layout_shape(&shaped));
    return fail_null(CT_ERR_SHAPE, "cannot broadcast %s and %s", show_shape(input(call, 0)).text,
                     show_ints(wanted).text);
}

static const void *run_tile(const onnx_call *call) { return ct_repeat(input(call, 0), ints_input(call, 1)); }

/* ---- Joining and cutting ---- */

static const void *run_concat(const onnx_call *call) {
    return ct_cat(inputs_from(call, 0), int_attribute(call, "axis", 0));
}

/* Without sizes, the last piece is the one that may be short. */
static const void *run_split(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const int64_t axis = int_attribute(call, "axis", 0), count = max64(call->node->outputs.count, 1),
                  length = size_at(x, axis);
    ct_ints sizes = ints_either_way(call, 1, "split");
    if (sizes.count <= 0) {
        int64_t *even = scoped_array(count, CT_I64), each = divide_up(length, count);
        for (int64_t i = 0; even && i < count; i++) even[i] = within(length - i * each, 0, each);
        sizes = ct_ints_of(even, count);
    }
    if (sizes.count != count || int_attribute(call, "num_outputs", count) != count)
        return fail_null(CT_ERR_FORMAT, "its pieces are not as many as its outputs");
    const ct_list *pieces = ct_split_with_sizes(x, sizes, axis);
    for (int i = 1; pieces && i < count; i++) give(call, i, item_of(pieces, i));
    return pieces ? item_of(pieces, 0) : NULL;
}

/* Going backwards is going forwards from the last element that is taken, and then turning round. */
static const ct_tensor *slice_along(const ct_tensor *x, int64_t axis, int64_t start, int64_t end,
                                    int64_t step) {
    const int64_t size = size_at(x, axis);
    if (!step) return fail_null(CT_ERR_ARGUMENT, "a step is 0");
    start = start < 0 ? start + size : start;
    end = end < 0 ? end + size : end;
    if (step > 0) return sliced(x, axis, within(start, 0, size), within(end, 0, size), min64(step, size + 1));
    start = within(start, 0, size - 1);
    end = within(end, -1, size - 1);
    step = -max64(step, -size - 1);
    if (!size || start <= end) return sliced(x, axis, 0, 0, 1);
    return ct_flip(sliced(x, axis, start - (start - end - 1) / step * step, start + 1, step), CT_INTS(axis));
}

static const void *run_slice(const onnx_call *call) {
    const ct_ints starts = ints_either_way(call, 1, "starts"), ends = ints_either_way(call, 2, "ends");
    const ct_ints axes = ints_either_way(call, 3, "axes"), steps = ints_input(call, 4);
    const int64_t count = starts.count;
    if (count < 0 || count > MAX_RANK || ends.count != count || (axes.items && axes.count != count) ||
        (steps.items && steps.count != count))
        return fail_null(CT_ERR_FORMAT, "its starts, ends, axes and steps must be as many");
    const ct_tensor *x = input(call, 0);
    for (int64_t i = 0; i < count; i++)
        x = slice_along(x, axes.items ? axes.items[i] : i, starts.items[i], ends.items[i],
                        steps.items ? steps.items[i] : 1);
    return x;
}

/* ---- Padding ---- */

/* By positions, so it may reach any distance. */
static const ct_tensor *repeat_along(const ct_tensor *x, int axis, int64_t before, int64_t after,
                                     const char *mode) {
    x = padded(x, axis, min64(before, 0), min64(after, 0), CT_NONE);
    if (!x || (before <= 0 && after <= 0)) return x;
    const int64_t size = size_of(x, axis);
    ct_tensor *places =
        ct_arange(ct_int(-max64(before, 0)), ct_int(size + max64(after, 0)), .device = device_of(x)->name);
    if (is_named(mode, "wrap")) return ct_index_select(x, axis, ct_remainder(places, ct_int(max64(size, 1))));
    if (is_named(mode, "edge") || size < 2)
        return ct_index_select(x, axis, ct_clamp(places, ct_int(0), ct_int(size - 1)));
    ct_tensor *in_period = ct_remainder(places, ct_int(2 * (size - 1)));
    return ct_index_select(x, axis, ct_minimum(in_period, ct_sub(ct_int(2 * (size - 1)), in_period)));
}

/* Whether ct_pad can do it by itself: the last two dimensions of images, by less than their size. */
static bool pads_images(const ct_tensor *x, const int64_t *amounts) {
    bool fits = rank_of(x) == 4 && is_floating(dtype_of(x));
    for (int i = 0; fits && i < 8; i++)
        fits = i < 4 ? amounts[i] >= 0 && amounts[i] < size_of(x, 3 - i / 2) : !amounts[i];
    return fits;
}

static const void *run_pad(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints given = ints_either_way(call, 1, "pads"), axes = ints_input(call, 3);
    const int64_t count = axes.items ? axes.count : rank_of(x);
    if (given.count != 2 * count) return fail_null(CT_ERR_FORMAT, "it must have two amounts for each axis");
    int64_t amounts[2 * MAX_RANK] = {0}; /* as ct_pad takes them, from the last dimension */
    for (int64_t i = 0; i < count; i++) {
        const int axis = axis_in(x, axes.items ? axes.items[i] : i);
        if (axis < 0) return NULL;
        amounts[2 * (int64_t)(rank_of(x) - 1 - axis)] = given.items[i];
        amounts[2 * (int64_t)(rank_of(x) - 1 - axis) + 1] = given.items[count + i];
    }
    const char *mode = text_attribute(call, "mode", "constant");
    if (is_named(mode, "constant")) {
        const bool has_filler = has(call, 2) && numel_of(input(call, 2));
        const ct_tensor *filler = has_filler ? ct_reshape(ct_detach(input(call, 2)), CT_INTS())
                                             : ct_float(float_attribute(call, "value", 0));
        return ct_pad(x, ct_ints_of(amounts, 2 * (int64_t)rank_of(x)), .value = filler);
    }
    if (pads_images(x, amounts))
        return ct_pad(x, ct_ints_of(amounts, 4),
                      is_named(mode, "edge")   ? "replicate"
                      : is_named(mode, "wrap") ? "circular"
                                               : mode);
    const int rank = rank_of(x);
    for (int64_t d = 0; d < rank; d++)
        x = repeat_along(x, rank - 1 - (int)d, amounts[2 * d], amounts[2 * d + 1], mode);
    return x;
}

static const void *run_center_crop_pad(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints sizes = ints_input(call, 1), axes = ints_attribute(call, "axes");
    if (sizes.count != (axes.items ? axes.count : rank_of(x)))
        return fail_null(CT_ERR_FORMAT, "it must have a size for each axis");
    for (int64_t i = 0; i < sizes.count; i++) {
        const int64_t axis = axes.items ? axes.items[i] : i, added = sizes.items[i] - size_at(x, axis);
        x = padded(x, axis, added / 2, added - added / 2, CT_NONE);
    }
    return x;
}

/* ---- Blocks of pixels, and triangles ---- */

static const void *run_depth_to_space(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const int64_t side = int_attribute(call, "blocksize", 1);
    if (!says(call, "mode", "CRD"))
        x = ct_flatten(ct_transpose(ct_unflatten(x, 1, CT_INTS(side * side, -1)), 1, 2), 1, 2);
    return ct_pixel_shuffle(x, side);
}

static const void *run_space_to_depth(const onnx_call *call) {
    const int64_t side = int_attribute(call, "blocksize", 1);
    const ct_tensor *y = ct_pixel_unshuffle(input(call, 0), side);
    return says(call, "mode", "CRD")
               ? y
               : ct_flatten(ct_transpose(ct_unflatten(y, 1, CT_INTS(-1, side * side)), 1, 2), 1, 2);
}

static const void *run_trilu(const onnx_call *call) {
    const int64_t diagonal = int_input(call, 1, 0);
    return int_attribute(call, "upper", 1) ? ct_triu(input(call, 0), diagonal)
                                           : ct_tril(input(call, 0), diagonal);
}

const onnx_operator shape_operators[] = {
    {OPERATOR("Shape", 1, 1, run_shape), .attributes = "int start, int end", .traits = READS_ONLY_SHAPES},
    {OPERATOR("Size", 1, 1, run_size), .traits = READS_ONLY_SHAPES},
    {OPERATOR("Reshape", 2, 2, run_reshape), .attributes = "int allowzero", .on_host = INPUT(1)},
    {OPERATOR("Flatten", 1, 1, run_flatten), .attributes = "int axis"},
    {OPERATOR("Squeeze", 1, 2, run_squeeze), .attributes = "ints axes", .on_host = INPUT(1)},
    {OPERATOR("Unsqueeze", 1, 2, run_unsqueeze), .attributes = "ints axes", .on_host = INPUT(1)},
    {OPERATOR("Transpose", 1, 1, run_transpose), .attributes = "ints perm"},
    {OPERATOR("Expand", 2, 2, run_expand), .on_host = INPUT(1)},
    {OPERATOR("Tile", 2, 2, run_tile), .on_host = INPUT(1)},
    {OPERATOR("Concat", 1, ANY_COUNT, run_concat), .attributes = "int axis!"},
    {OPERATOR("Split", 1, 2, run_split), .attributes = "int axis, ints split, int num_outputs",
     .most_outputs = ANY_COUNT, .on_host = INPUT(1)},
    {OPERATOR("Slice", 1, 5, run_slice), .attributes = "ints starts, ints ends, ints axes",
     .on_host = INPUTS_FROM(1)},
    {OPERATOR("Pad", 1, 4, run_pad),
     .attributes = "text mode=constant|reflect|edge|wrap, ints pads, float value", .on_host = INPUTS_FROM(1)},
    {OPERATOR("CenterCropPad", 2, 2, run_center_crop_pad), .attributes = "ints axes", .on_host = INPUT(1)},
    {OPERATOR("DepthToSpace", 1, 1, run_depth_to_space), .attributes = "int blocksize!, text mode=DCR|CRD"},
    {OPERATOR("SpaceToDepth", 1, 1, run_space_to_depth), .attributes = "int blocksize!, text mode=DCR|CRD"},
    {OPERATOR("Trilu", 1, 2, run_trilu), .attributes = "int upper", .on_host = INPUT(1)},
    {.name = NULL},
};

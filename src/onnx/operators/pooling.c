/* Pooling. Where the op of the same name would pad or count otherwise, the input is padded first. */
#include "onnx/operators/tables.h"
#include "onnx/operators/window.h"

#define BY_AXES(axes, op, end, ...)                                                                          \
    ((axes) == 1   ? op##1d##end(__VA_ARGS__)                                                                \
     : (axes) == 2 ? op##2d##end(__VA_ARGS__)                                                                \
                   : op##3d##end(__VA_ARGS__))

static bool read_pooling(onnx_window *window, const onnx_call *call, const ct_tensor *x) {
    return read_window(window, call, spatial_sizes(x), ints_attribute(call, "kernel_shape"));
}

static bool rounds_up(const onnx_call *call) {
    return int_attribute(call, "ceil_mode", 0) &&
           is_named(text_attribute(call, "auto_pad", "NOTSET"), "NOTSET");
}

static bool has_slight_padding(const onnx_window *window) {
    bool is_slight = is_padded_evenly(window);
    for (int i = 0; i < window->axes; i++) is_slight &= 2 * window->before[i] <= window->kernel[i];
    return is_slight;
}

/* How far the last window goes past the padding. It must begin inside the input, or the padding before it. */
static int64_t overhang_of(const onnx_window *window, const ct_tensor *x, int axis) {
    const int64_t end = window->before[axis] + size_of(x, 2 + axis), stride = window->strides[axis];
    const int64_t room = end + window->after[axis] - reach_of(window, axis);
    const int64_t last_start = room > -stride ? divide_up(max64(room, 0), stride) * stride : end;
    return last_start < end ? last_start - room : 0;
}

static void pad_for_overhang(onnx_window *window, const onnx_call *call, const ct_tensor *x) {
    for (int i = 0; rounds_up(call) && i < window->axes; i++) window->after[i] += overhang_of(window, x, i);
}

/* ---- Maxima ---- */

/* From positions in one padded channel to those in the whole input. */
static const ct_tensor *whole_positions(const onnx_call *call, const ct_tensor *found,
                                        const ct_tensor *pooled, const int64_t *before) {
    const ct_tensor *x = input(call, 0), *places = ct_int(0);
    const int axes = rank_of(x) - 2;
    for (int i = axes - 1; found && i >= 0; i--) {
        const ct_tensor *place =
            ct_sub(ct_remainder(found, ct_int(size_of(pooled, 2 + i))), ct_int(before[i]));
        const ct_ints faster =
            int_attribute(call, "storage_order", 0) ? sizes_of(x, 2, 2 + i) : sizes_of(x, 3 + i, rank_of(x));
        places = ct_add(places, ct_mul(place, ct_int(checked_numel(faster))));
        found = ct_div(found, ct_int(size_of(pooled, 2 + i)), "floor");
    }
    const ct_tensor *channels =
        ct_unflatten(positions_for(x, size_of(x, 0) * size_of(x, 1), axes), 0, sizes_of(x, 0, 2));
    return ct_add(places, ct_mul(channels, ct_int(checked_numel(spatial_sizes(x)))));
}

static const void *run_max_pool(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    onnx_window window;
    if (!read_pooling(&window, call, x)) return NULL;
    const bool is_plain = has_slight_padding(&window);
    int64_t added[SPATIAL_RANK] = {0};
    if (!is_plain) {
        memcpy(added, window.before, sizeof added);
        pad_for_overhang(&window, call, x);
        x = take_padding(&window, x, identity_of(MAP_MAXIMUM, dtype_of(x)));
    }
#define ARGUMENTS                                                                                            \
    x, ALONG_AXES(window, kernel), ALONG_AXES(window, strides), ALONG_AXES(window, before),                  \
        ALONG_AXES(window, dilations), is_plain &&rounds_up(call)
    if (!wants(call, 1)) return BY_AXES(window.axes, ct_max_pool, , ARGUMENTS);
    const ct_values_indices found = BY_AXES(window.axes, ct_max_pool, _with_indices, ARGUMENTS);
    give(call, 1, whole_positions(call, found.indices, x, added));
    return found.values;
}

static int64_t item_or(ct_ints list, int64_t at, int64_t otherwise) {
    return at < list.count ? list.items[at] : otherwise;
}

/* Unless it is told, the output is the smallest that the pooling could have come from. */
static const void *run_max_unpool(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_ints kernel = ints_attribute(call, "kernel_shape"), strides = ints_attribute(call, "strides"),
                  pads = ints_attribute(call, "pads");
    if (kernel.count + 2 != rank_of(x))
        return fail_null(CT_ERR_SHAPE, "its window does not suit the input %s", show_shape(x).text);
    int64_t least[MAX_RANK] = {size_of(x, 0), size_of(x, 1)};
    for (int i = 0; i < kernel.count; i++)
        least[2 + i] = (size_of(x, 2 + i) - 1) * item_or(strides, i, 1) + kernel.items[i] -
                       item_or(pads, i, 0) - item_or(pads, kernel.count + i, 0);
    const ct_ints shape = has(call, 2) ? ints_input(call, 2) : ct_ints_of(least, rank_of(x));
    return ct_reshape(
        ct_scatter(ct_flatten(ct_new_zeros(x, shape)), 0, ct_flatten(input(call, 1)), ct_flatten(x)), shape);
}

/* ---- Sums ---- */

static const ct_tensor *window_sums(const onnx_call *call, onnx_window window, const ct_tensor *x,
                                    const ct_tensor *filler) {
    if (!x) return NULL;
    onnx_window whole = window;
    pad_for_overhang(&whole, call, x);
    for (int i = 0; i < window.axes; i++) whole.after[i] -= window.after[i];
    x = take_padding(&window, x, filler);
    for (int i = 0; i < window.axes; i++) {
        x = ct_unfold(padded(x, 2 + i, 0, whole.after[i], CT_NONE), 2 + i, reach_of(&window, i),
                      window.strides[i]);
        x = ct_sum(sliced(x, -1, 0, CT_END, window.dilations[i]), CT_INTS(-1));
    }
    return x;
}

const ct_tensor *onnx_average_pool(const onnx_call *call, const ct_tensor *x) {
    onnx_window window;
    if (!read_pooling(&window, call, x)) return NULL;
    const bool counts_padding = int_attribute(call, "count_include_pad", 0);
    const bool is_dilated = checked_numel(ALONG_AXES(window, dilations)) != 1;
    if (has_slight_padding(&window) && !is_dilated)
        return BY_AXES(window.axes, ct_avg_pool, , x, ALONG_AXES(window, kernel), ALONG_AXES(window, strides),
                       ALONG_AXES(window, before), rounds_up(call), counts_padding);
    /* The standard counts a last window's overhang as padding. PyTorch and ONNX Runtime do not, and files
     * rely on that, so it counts only in a dilated window, which PyTorch cannot export. */
    if (counts_padding && is_dilated)
        return to_dtype_of(x, ct_div(window_sums(call, window, widened(x), CT_NONE),
                                     ct_int(checked_numel(ALONG_AXES(window, kernel)))));
    const ct_tensor *wide = widened(x),
                    *ones = ct_unsqueeze(ct_unsqueeze(ct_new_ones(wide, spatial_sizes(x)), 0), 0);
    return to_dtype_of(x, ct_div(window_sums(call, window, wide, CT_NONE),
                                 window_sums(call, window, ones, ct_int(counts_padding))));
}

static const void *run_average_pool(const onnx_call *call) { return onnx_average_pool(call, input(call, 0)); }

static const void *run_lp_pool(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const double power = (double)int_attribute(call, "p", 2);
    onnx_window window;
    if (!read_pooling(&window, call, x)) return NULL;
    return to_dtype_of(x,
                       ct_pow(window_sums(call, window, ct_pow(ct_abs(widened(x)), ct_float(power)), CT_NONE),
                              ct_float(1 / power)));
}

/* ---- Whole channels ---- */

static ct_ints spatial_dims(const ct_tensor *x, int64_t *room) {
    return x && expect_rank(x, 3, MAX_RANK, "the input")
               ? dims_in(first_dims(rank_of(x)) & ~first_dims(2), room)
               : CT_NO_INTS;
}

const ct_tensor *spatial_mean(const ct_tensor *x) {
    return ct_mean(x, spatial_dims(x, (int64_t[MAX_RANK]){0}), true);
}

static const void *run_global_average(const onnx_call *call) { return spatial_mean(input(call, 0)); }

static ct_tensor *spatial_max(const ct_tensor *x) {
    return ct_amax(x, spatial_dims(x, (int64_t[MAX_RANK]){0}), true);
}

static const void *run_global_lp(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    return ct_linalg_vector_norm(x, (double)int_attribute(call, "p", 2),
                                 spatial_dims(x, (int64_t[MAX_RANK]){0}), true);
}

#define POOLING WINDOW_ATTRIBUTES ", ints kernel_shape!, int ceil_mode"

const onnx_operator pooling_operators[] = {
    {OPERATOR("MaxPool", 1, 1, run_max_pool), .attributes = POOLING ", int storage_order", .most_outputs = 2},
    {OPERATOR("MaxUnpool", 2, 3, run_max_unpool), .attributes = "ints kernel_shape!, ints pads, ints strides",
     .on_host = INPUT(2)},
    {OPERATOR("AveragePool", 1, 1, run_average_pool), .attributes = POOLING ", int count_include_pad"},
    {OPERATOR("LpPool", 1, 1, run_lp_pool), .attributes = POOLING ", int p"},
    {OPERATOR("GlobalAveragePool", 1, 1, run_global_average)},
    {UNARY("GlobalMaxPool", spatial_max)},
    {OPERATOR("GlobalLpPool", 1, 1, run_global_lp), .attributes = "int p"},
    {.name = NULL},
};

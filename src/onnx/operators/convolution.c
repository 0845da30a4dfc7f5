/* Convolutions. */
#include "onnx/operators/tables.h"
#include "onnx/operators/window.h"

/* The three ops of a kind have options with the same fields. */
#define BY_AXES(axes, op, ...)                                                                               \
    ((axes) == 1 ? op##1d(__VA_ARGS__) : (axes) == 2 ? op##2d(__VA_ARGS__) : op##3d(__VA_ARGS__))

const ct_tensor *onnx_conv(const onnx_call *call, const ct_tensor *x, const ct_tensor *weight,
                           const ct_tensor *bias) {
    onnx_window window;
    if (!read_window(&window, call, spatial_sizes(x), spatial_sizes(weight))) return NULL;
    if (!is_padded_evenly(&window)) x = take_padding(&window, x, CT_NONE);
    return BY_AXES(window.axes, ct_conv, x, weight, bias, ALONG_AXES(window, strides),
                   ALONG_AXES(window, before), ALONG_AXES(window, dilations),
                   int_attribute(call, "group", 1));
}

static const void *run_conv(const onnx_call *call) {
    return onnx_conv(call, input(call, 0), input(call, 1), input(call, 2));
}

/* Here padding is taken off the output. Where the op cannot do that, the whole output is made and then
 * cropped. */
static const void *run_conv_transpose(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *weight = input(call, 1), *bias = input(call, 2);
    onnx_window window;
    int64_t extra[SPATIAL_RANK];
    if (!read_window(&window, call, spatial_sizes(x), spatial_sizes(weight)) ||
        !read_per_axis(call, "output_padding", extra, window.axes, 0))
        return NULL;
    const ct_ints wanted = ints_attribute(call, "output_shape");
    if (wanted.items && wanted.count < window.axes)
        return fail_null(CT_ERR_FORMAT, "its `output_shape` is too short");
    bool is_plain = true;
    for (int i = 0; i < window.axes; i++) {
        const int64_t whole = (size_of(x, 2 + i) - 1) * window.strides[i] + reach_of(&window, i) + extra[i];
        const int64_t size = wanted.items ? wanted.items[wanted.count - window.axes + i]
                                          : size_of(x, 2 + i) * window.strides[i];
        if (wanted.items || !strncmp(text_attribute(call, "auto_pad", ""), "SAME", 4)) {
            share_padding(&window, call, i, max64(whole - size, 0));
            window.after[i] -= max64(size - whole, 0);
        }
        is_plain &= window.before[i] == window.after[i] && extra[i] < window.strides[i];
    }
    const int64_t groups = int_attribute(call, "group", 1);
    const ct_ints none = CT_INTS(0);
    const ct_tensor *y =
        BY_AXES(window.axes, ct_conv_transpose, x, weight, is_plain ? bias : CT_NONE,
                ALONG_AXES(window, strides), is_plain ? ALONG_AXES(window, before) : none,
                is_plain ? ct_ints_of(extra, window.axes) : none, groups, ALONG_AXES(window, dilations));
    if (is_plain) return y;
    for (int i = 0; i < window.axes; i++)
        y = padded(y, 2 + i, -window.before[i], extra[i] - window.after[i], CT_NONE);
    return plus(y, along(bias, y, 1));
}

static const void *run_causal_conv(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *weight = input(call, 1);
    const int64_t dilation = int_attribute(call, "dilation", 1),
                  history = (size_at(weight, 2) - 1) * dilation, length = size_at(x, 2);
    const ct_tensor *all =
        has(call, 3) ? ct_cat(CT_LIST(input(call, 3), x), 2) : padded(x, 2, history, 0, CT_NONE);
    give(call, 1, ct_narrow(all, 2, length, history));
    if (!length) return x;
    ct_tensor *y = ct_conv1d(widened(all), widened(weight), widened(input(call, 2)),
                             .dilation = CT_INTS(dilation), .groups = size_at(x, 1));
    return to_dtype_of(x, is_named(text_attribute(call, "activation", "none"), "none") ? y : ct_silu(y));
}

static const void *run_deform_conv(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *weight = input(call, 1), *offset = input(call, 2);
    onnx_window window;
    if (!read_window(&window, call, spatial_sizes(x), spatial_sizes(weight))) return NULL;
    if (size_at(x, 1) != size_at(weight, 1) * int_attribute(call, "group", 1) ||
        size_at(offset, 1) !=
            2 * size_at(weight, 2) * size_at(weight, 3) * int_attribute(call, "offset_group", 1))
        return fail_null(CT_ERR_SHAPE, "its groups do not suit its inputs");
    if (!is_padded_evenly(&window)) x = take_padding(&window, x, CT_NONE);
    return ct_deform_conv2d(x, offset, weight, input(call, 3), ALONG_AXES(window, strides),
                            ALONG_AXES(window, before), ALONG_AXES(window, dilations), input(call, 4));
}

/* Each element of the columns is added at the place that its window's tap has in the padded image. */
static const void *run_col2im(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *places = ct_int(0);
    const ct_ints sizes = ints_input(call, 1);
    onnx_window window;
    if (!read_window(&window, call, sizes, ints_input(call, 2))) return NULL;
    int64_t shape[2 + SPATIAL_RANK] = {size_at(x, 0), -1};
    for (int i = 0; i < window.axes; i++) {
        shape[2 + i] = window.before[i] + sizes.items[i] + window.after[i];
        const int64_t count = (shape[2 + i] - reach_of(&window, i)) / window.strides[i] + 1;
        const ct_tensor *taps =
            ct_mul(positions_for(x, window.kernel[i], 2 * window.axes - 1 - i), ct_int(window.dilations[i]));
        const ct_tensor *starts =
            ct_mul(positions_for(x, count, window.axes - 1 - i), ct_int(window.strides[i]));
        places =
            ct_add(ct_mul(places, ct_int(shape[2 + i])), ct_add(taps, starts)); /* [taps..., windows...] */
    }
    const ct_tensor *columns = places ? ct_reshape(x, CT_INTS(shape[0], -1, numel_of(places))) : NULL;
    shape[1] = size_at(columns, 1);
    const ct_tensor *zeros = ct_flatten(ct_new_zeros(x, ct_ints_of(shape, 2 + window.axes)), 2);
    const ct_tensor *y =
        ct_reshape(ct_index_add(zeros, 2, ct_flatten(places), columns), ct_ints_of(shape, 2 + window.axes));
    for (int i = 0; i < window.axes; i++) y = padded(y, 2 + i, -window.before[i], -window.after[i], CT_NONE);
    return y;
}

const onnx_operator convolution_operators[] = {
    {OPERATOR("Conv", 2, 3, run_conv), .attributes = CONV_ATTRIBUTES},
    {OPERATOR("ConvTranspose", 2, 3, run_conv_transpose),
     .attributes = CONV_ATTRIBUTES ", ints output_padding, ints output_shape"},
    {OPERATOR("CausalConvWithState", 2, 4, run_causal_conv),
     .attributes = "int dilation, text activation=none|silu|swish", .most_outputs = 2},
    {OPERATOR("DeformConv", 3, 5, run_deform_conv), .attributes = CONV_ATTRIBUTES ", int offset_group"},
    {OPERATOR("Col2Im", 3, 3, run_col2im), .attributes = "ints pads, ints strides, ints dilations",
     .on_host = INPUTS_FROM(1)},
    {.name = NULL},
};

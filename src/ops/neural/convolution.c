/* Convolution. Its composite form multiplies the weight by a matrix of every window. */
#include "ops/neural/sliding.h"

typedef struct {
    convolved made;
    convolution_window window;
} convolution_attributes;

/* The slots are the three parts, and then the bias, shaped to broadcast to the result. */
enum { BIAS_SLOT = CONVOLVED_COUNT, SLOT_COUNT };

static ct_tensor *convolve(convolved wanted, ct_ints shape, const ct_tensor *const *known,
                           const convolution_window *window);

/* The gradient of one part is the same function of the others and the result's. */
static const ct_tensor *convolution_gradient(const gradient_step *step) {
    if (step->wrt == BIAS_SLOT) return step->grad;
    const convolution_attributes *how = step->attributes;
    const ct_tensor *known[SLOT_COUNT] = {[BIAS_SLOT] = CT_NONE};
    for (int role = 0; role < CONVOLVED_COUNT; role++)
        known[role] = role == (int)how->made ? step->grad : role == step->wrt ? CT_NONE : saved(step, role);
    return convolve(step->wrt, shape_of(saved(step, step->wrt)), known, &how->window);
}

/* `known` has each slot's tensor. `known[wanted]` is CT_NONE, and so may the bias be. */
static ct_tensor *convolve(convolved wanted, ct_ints shape, const ct_tensor *const *known,
                           const convolution_window *window) {
    if (any_is_null((tensors){known, SLOT_COUNT})) return NULL;
    convolution_attributes how = {wanted, *window};
    convolved first = (wanted + 1) % CONVOLVED_COUNT, second = (wanted + 2) % CONVOLVED_COUNT;
    uint64_t keep =
        (needs_grad(known[first]) ? KEEP(second) : 0) | (needs_grad(known[second]) ? KEEP(first) : 0);
    return record(convolved_new(wanted, shape, known, window, known[BIAS_SLOT]),
                  &(recipe){convolution_gradient, {known, SLOT_COUNT}, keep, ATTRIBUTES(how)});
}

/* The options of all the convolutions. */
typedef struct {
    const ct_tensor *bias;
    ct_ints stride, padding, dilation;
    int64_t groups;
    ct_ints output_padding;
} convolving;

typedef const ct_tensor *(*batched_convolution)(const ct_tensor *x, const ct_tensor *weight,
                                                const convolving *o);

static bool is_fused(const ct_tensor *x) {
    return has_kernel(device_of(x), LAUNCH_CONVOLVE) && is_floating(dtype_of(x));
}

/* [N, channels, sizes...], in `room`. */
static ct_ints batch_shape(int64_t *room, const ct_tensor *x, int64_t channels, const int64_t *sizes) {
    room[0] = size_of(x, 0);
    room[1] = channels;
    for (int d = 2; d < rank_of(x); d++) room[d] = sizes[d - 2];
    return (ct_ints){room, rank_of(x)};
}

static ct_tensor *fused(convolved wanted, ct_ints shape, tensors known, const sliding_window *window,
                        int64_t groups) {
    convolution_window spatial = as_spatial(window, groups);
    return convolve(wanted, shape, known.items, &spatial);
}

/* [channels, 1, ...], to broadcast over images like `x`. */
static const ct_tensor *per_channel(const ct_tensor *bias, const ct_tensor *x) {
    if (bias == CT_NONE) return bias;
    const int64_t shape[1 + SPATIAL_RANK] = {size_of(bias, 0), 1, 1, 1};
    return ct_view(bias, ct_ints_of(shape, rank_of(x) - 1));
}

static const ct_tensor *fail_on_channels(const ct_tensor *x, const ct_tensor *weight, int64_t groups) {
    return fail_null(CT_ERR_SHAPE,
                     "the weight %s in %" PRId64 " groups does not suit the %" PRId64
                     " channels of the input %s",
                     show_shape(weight).text, groups, size_of(x, 1), show_shape(x).text);
}

/* Sets the padding that keeps the sizes. Where that is odd, the spare element is added to `x`, at the end. */
static const ct_tensor *pad_for_same_size(const ct_tensor *x, sliding_window *window) {
    int64_t spare[2 * SPATIAL_RANK] = {0}, any_spare = 0;
    for (int i = 0; i < window->axes; i++) {
        if (window->stride[i] != 1) return fail_null(CT_ERR_ARGUMENT, "\"same\" padding needs a stride of 1");
        window->padding[i] = (reach_of(window, i) - 1) / 2;
        any_spare |= spare[2 * (window->axes - i) - 1] = (reach_of(window, i) - 1) % 2;
    }
    return any_spare ? ct_pad(x, ct_ints_of(spare, 2 * window->axes)) : x;
}

static const ct_tensor *correlate(const ct_tensor *x, const ct_tensor *weight, const convolving *o) {
    int axes = rank_of(x) - 2;
    int64_t filters = size_of(weight, 0), groups = o->groups, room[2 + SPATIAL_RANK];
    if (size_of(x, 1) % groups || filters % groups || size_of(x, 1) / groups != size_of(weight, 1))
        return fail_on_channels(x, weight, groups);
    bool keeps_size = same_ints(o->padding, CT_SAME_PADDING);
    sliding_window window;
    if (!expect_shape(o->bias, CT_INTS(filters), "bias") ||
        !read_sliding_window(&window, axes, axis_sizes(weight, axes), o->stride,
                             keeps_size ? CT_INTS(0) : o->padding, o->dilation) ||
        (keeps_size && !(x = pad_for_same_size(x, &window))) ||
        !count_windows(&window, axis_sizes(x, axes), false))
        return NULL;
    ct_ints shape = batch_shape(room, x, filters, window.counts);
    if (is_fused(x))
        return fused(CONVOLVED_OUTPUT, shape, TENSORS(x, weight, CT_NONE, per_channel(o->bias, x)), &window,
                     groups);

    int64_t depth = checked_numel(sizes_of(weight, 1, axes + 2)),
            places = checked_numel(ct_ints_of(window.counts, axes));
    ct_tensor *columns =
        ct_reshape(windows_of(x, &window, CT_NONE), CT_INTS(size_of(x, 0), groups, depth, places));
    ct_tensor *rows = ct_reshape(weight, CT_INTS(groups, filters / groups, depth));
    const ct_tensor *bias =
        o->bias == CT_NONE ? o->bias : ct_reshape(o->bias, CT_INTS(groups, filters / groups, 1));
    return ct_view(matrix_product(rows, columns, bias), shape);
}

static const ct_tensor *correlate_back(const ct_tensor *x, const ct_tensor *weight, const convolving *o) {
    int axes = rank_of(x) - 2;
    int64_t channels = size_of(x, 1), groups = o->groups, sizes[SPATIAL_RANK], room[2 + 2 * SPATIAL_RANK];
    if (channels % groups || channels != size_of(weight, 0)) return fail_on_channels(x, weight, groups);
    int64_t filters = checked_numel(CT_INTS(size_of(weight, 1), groups));
    sliding_window window;
    if (filters < 0 || !expect_shape(o->bias, CT_INTS(filters), "bias") ||
        !read_axes(sizes, axes, o->output_padding, 0, "output_padding") ||
        !read_sliding_window(&window, axes, axis_sizes(weight, axes), o->stride, o->padding, o->dilation))
        return NULL;
    bool is_a_gradient = true; /* of a convolution with this many windows, as vendors' libraries require */
    for (int i = 0; i < axes; i++) {
        if (sizes[i] >= max64(window.stride[i], window.dilation[i]))
            return fail_null(CT_ERR_ARGUMENT,
                             "`output_padding` must be less than the stride or the dilation");
        is_a_gradient &= sizes[i] < window.stride[i];
        int64_t span = checked_numel(CT_INTS(window.counts[i] = size_of(x, 2 + i), window.stride[i]));
        if (span < 0) return NULL;
        sizes[i] += span - window.stride[i] + reach_of(&window, i) - 2 * window.padding[i];
        if (sizes[i] < 1 || !span)
            return fail_null(CT_ERR_SHAPE, "the input %s leaves nothing along axis %d", show_shape(x).text,
                             i);
    }
    if (is_fused(x) && is_a_gradient)
        return fused(CONVOLVED_INPUT, batch_shape(room, x, filters, sizes),
                     TENSORS(CT_NONE, weight, x, per_channel(o->bias, x)), &window, groups);

    ct_ints grouped = CT_INTS(groups, channels / groups);
    ct_tensor *columns =
        matrix_product(ct_transpose(ct_unflatten(ct_flatten(widened(weight), 1), 0, grouped), 1, 2),
                       ct_unflatten(ct_flatten(widened(x), 2), 1, grouped), CT_NONE);
    batch_shape(room, x, filters, window.kernel);
    memcpy(room + 2 + axes, window.counts, axes * sizeof *room);
    ct_tensor *output =
        summed_windows(ct_view(columns, ct_ints_of(room, 2 + 2 * axes)), &window, ct_ints_of(sizes, axes));
    if (o->bias != CT_NONE) output = ct_add(output, per_channel(o->bias, x));
    return to_dtype_of(x, output);
}

static const ct_tensor *with_batch(batched_convolution run, int axes, const ct_tensor *x,
                                   const ct_tensor *weight, convolving o) {
    if (!expect_channels(x, axes) || !expect_rank(weight, axes + 2, axes + 2, "weight") ||
        !expect_at_least(o.groups, 1, "groups") ||
        !expect_at_least(o.stride.count, 1, "the length of stride") || !expect_same_dtype(weight, x) ||
        !expect_same_dtype(weight, o.bias))
        return NULL;
    if (rank_of(x) == axes + 2) return run(x, weight, &o);
    x = ct_unsqueeze(x, 0);
    return x ? ct_squeeze(run(x, weight, &o), CT_INTS(0)) : NULL;
}

#define DEFINE_CONVOLUTIONS(axes)                                                                            \
    const ct_tensor *op_conv##axes##d(const ct_tensor *input, const ct_tensor *weight,                       \
                                      const ct_conv##axes##d_options *o) {                                   \
        return with_batch(correlate, axes, input, weight,                                                    \
                          (convolving){o->bias, o->stride, o->padding, o->dilation, .groups = o->groups});   \
    }                                                                                                        \
    const ct_tensor *op_conv_transpose##axes##d(const ct_tensor *input, const ct_tensor *weight,             \
                                                const ct_conv_transpose##axes##d_options *o) {               \
        return with_batch(                                                                                   \
            correlate_back, axes, input, weight,                                                             \
            (convolving){o->bias, o->stride, o->padding, o->dilation, o->groups, o->output_padding});        \
    }

DEFINE_CONVOLUTIONS(1)
DEFINE_CONVOLUTIONS(2)
DEFINE_CONVOLUTIONS(3)

/* Pooling with a fixed window: a fused kernel, a resampling, or a reduction over a view of every window. */
#include "ops/neural/pooling.h"

#include "ops/neural/resample.h"
#include "ops/neural/sliding.h"

typedef struct {
    ct_ints kernel, stride, padding, dilation;
    bool overhangs;
} pooling;

static bool plan_pooling(sliding_window *window, const ct_tensor *x, int axes, pooling o) {
    if (!expect_channels(x, axes) || !expect_accepted(dtype_of(x), ACCEPTS_NUMBERS) ||
        !read_sliding_window(window, axes, o.kernel, o.stride, o.padding, o.dilation))
        return false;
    if (!size_of(x, rank_of(x) - axes - 1))
        return fail_false(CT_ERR_SHAPE, "the input %s has no channels", show_shape(x).text);
    for (int i = 0; i < axes; i++)
        if (2 * window->padding[i] > window->kernel[i])
            return fail_false(CT_ERR_ARGUMENT, "the padding %s must be at most half the kernel size",
                              show_ints(o.padding).text);
    return count_windows(window, axis_sizes(x, axes), o.overhangs);
}

/* [..., a window's elements, counts...] */
static ct_tensor *listed_windows(const ct_tensor *x, const sliding_window *window, const ct_tensor *filler) {
    return ct_flatten(windows_of(x, window, filler), -2 * window->axes, -window->axes - 1);
}

static pooling_windows fuse_windows(const sliding_window *window, double divisor) {
    pooling_windows fused = {
        .window = as_spatial(window, 1), .kernel = {1, 1, 1}, .divisor = divisor, .task = SUM_WINDOWS};
    for (int i = 0; i < window->axes; i++) fused.kernel[SPATIAL_RANK - window->axes + i] = window->kernel[i];
    return fused;
}

/* [N, C, counts...], in `room`. */
static ct_ints pooled_shape(int64_t *room, const ct_tensor *x, const sliding_window *window) {
    room[0] = size_of(x, 0);
    room[1] = size_of(x, 1);
    for (int i = 0; i < window->axes; i++) room[2 + i] = window->counts[i];
    return ct_ints_of(room, 2 + window->axes);
}

/* The slots are the input and the positions. */
static const ct_tensor *max_pool_gradient(const gradient_step *step) {
    const ct_tensor *input = saved(step, 0), *positions = saved(step, 1), *grad = step->grad;
    if (has_fused(grad, LAUNCH_SUM_POOL) && !is_recording(TENSORS(grad))) {
        if (!same_ints(ct_strides(grad), ct_strides(positions)))
            grad = copied_into(new_like(positions, dtype_of(grad), device_of(grad)), grad);
        ct_tensor *spread = grad ? new_images(shape_of(input), dtype_of(grad), grad) : NULL;
        pooling_windows how = *(const pooling_windows *)step->attributes;
        how.task = SPREAD_TO_POSITIONS;
        return launch_pooling(LAUNCH_SUM_POOL, &how, spread, grad, positions) ? NULL : spread;
    }
    if (has_kernel(device_of(grad), LAUNCH_UNPOOL) && !is_recording(TENSORS(grad))) {
        ct_dtype lane = lane_of(dtype_of(grad));
        ct_tensor *spread =
            new_images_on(device_of(grad), shape_of(input), lane, lies_channels_last(positions));
        const ct_tensor *values = as_dense_images(grad, lane, lies_channels_last(grad));
        return launch_on_images(LAUNCH_UNPOOL, NULL, POOLED_OPERAND, TENSORS(spread, values, positions))
                   ? NULL
                   : spread;
    }
    ct_tensor *zeros = ct_new_zeros(grad, CT_INTS(size_of(input, 0), size_of(input, 1),
                                                  checked_numel(sizes_of(input, 2, rank_of(input)))));
    return ct_scatter_add_(zeros, 2, ct_flatten(positions, 2), ct_flatten(grad, 2))
               ? NULL
               : ct_view(zeros, shape_of(input));
}

static ct_tensor *new_pooled(ct_ints shape, const ct_tensor *x, bool has_batch) {
    if (is_accelerator(device_of(x))) return new_images(shape, dtype_of(x), x);
    return new_images_on(device_of(x), shape, dtype_of(x),
                         has_batch && stays_channels_last(x, rank_of(x) - 2));
}

static ct_values_indices fused_max_pool(const ct_tensor *given, const sliding_window *window,
                                        bool finds_positions) {
    bool has_batch = rank_of(given) == window->axes + 2;
    const ct_tensor *x = has_batch ? given : ct_unsqueeze(given, 0);
    int64_t room[2 + SPATIAL_RANK];
    ct_tensor *values = x ? new_pooled(pooled_shape(room, x, window), x, has_batch) : NULL;
    if (!values) return (ct_values_indices){0};
    ct_tensor *positions =
        finds_positions || is_recording(TENSORS(x)) ? new_like(values, CT_I32, device_of(x)) : CT_NONE;
    pooling_windows how = fuse_windows(window, 1);
    if (launch_pooling(LAUNCH_MAX_POOL, &how, x, values, positions)) return (ct_values_indices){0};
    values =
        record(values, &(recipe){max_pool_gradient, TENSORS(x, positions), .keep = KEEP(1), ATTRIBUTES(how)});
    positions = finds_positions ? ct_to(positions, .dtype = CT_I64) : values;
    return has_batch ? (ct_values_indices){values, positions}
                     : (ct_values_indices){ct_select(values, 0, 0), ct_select(positions, 0, 0)};
}

/* Even cells are plain windows. */
ct_values_indices adaptive_max_pool_on_cpu(const ct_tensor *x, ct_ints sizes, bool finds_positions) {
    sliding_window window = {.axes = (int)sizes.count};
    for (int i = 0; i < window.axes; i++) {
        int64_t old_size = axis_sizes(x, window.axes).items[i];
        window.counts[i] = sizes.items[i];
        window.stride[i] = old_size / sizes.items[i];
        window.kernel[i] = old_size % sizes.items[i] ? 0 : window.stride[i];
        window.dilation[i] = 1;
    }
    return fused_max_pool(x, &window, finds_positions);
}

static ct_tensor *fused_sums(const ct_tensor *x, pooling_windows how, ct_ints shape, ct_dtype dtype);

/* Summing windows and spreading over them are each other's gradient. */
static const ct_tensor *sums_gradient(const gradient_step *step) {
    pooling_windows how = *(const pooling_windows *)step->attributes;
    how.task = how.task == SUM_WINDOWS ? SPREAD_OVER_WINDOWS : SUM_WINDOWS;
    return fused_sums(step->grad, how, shape_of(saved(step, 0)), dtype_of(saved(step, 0)));
}

static ct_tensor *fused_sums(const ct_tensor *x, pooling_windows how, ct_ints shape, ct_dtype dtype) {
    ct_tensor *result = new_images(shape, dtype, x);
    ct_status status = how.task == SUM_WINDOWS ? launch_pooling(LAUNCH_SUM_POOL, &how, x, result, CT_NONE)
                                               : launch_pooling(LAUNCH_SUM_POOL, &how, result, x, CT_NONE);
    return status ? NULL : record(result, &(recipe){sums_gradient, TENSORS(x), ATTRIBUTES(how)});
}

/* Where every window has the same count, the kernel divides by it. */
static const ct_tensor *fused_avg_pool(const ct_tensor *given, const sliding_window *window,
                                       const ct_tensor *counts) {
    bool has_batch = rank_of(given) == window->axes + 2;
    const ct_tensor *x = has_batch ? given : ct_unsqueeze(given, 0);
    if (!x || !counts) return NULL;
    bool is_even = is_host_scalar(counts);
    int64_t room[2 + SPATIAL_RANK];
    pooling_windows how = fuse_windows(window, is_even ? number_to_double(number_in(counts)) : 1);
    ct_tensor *means = fused_sums(x, how, pooled_shape(room, x, window), is_even ? dtype_of(x) : CT_F32);
    if (!is_even) means = to_dtype_of(x, ct_div(means, counts));
    return has_batch ? means : ct_squeeze(means, CT_INTS(0));
}

/* A GPU's kernel gives each window to one thread, which suits only small ones. */
static bool has_small_windows(const ct_tensor *x, const sliding_window *window) {
    enum { MOST_TAPS = 1024 };
    int64_t taps = 1;
    for (int i = 0; i < window->axes && taps <= MOST_TAPS; i++)
        taps *= min64(window->kernel[i], MOST_TAPS + 1);
    return taps <= MOST_TAPS && checked_numel(axis_sizes(x, window->axes)) <= INT32_MAX;
}

static ct_values_indices max_pool(const ct_tensor *x, int axes, pooling o, bool finds_positions) {
    sliding_window window;
    if (!plan_pooling(&window, x, axes, o)) return (ct_values_indices){0};
    int64_t taps = checked_numel(ct_ints_of(window.kernel, axes));
    if (taps < 0) return (ct_values_indices){0};
    bool fits = is_accelerator(device_of(x)) ? has_small_windows(x, &window)
                                             : max64(taps, checked_numel(axis_sizes(x, axes))) <= INT32_MAX;
    bool has_f64_kernel = dtype_of(x) == CT_F64 && device_of(x) == &cpu_device;
    if ((has_fused(x, LAUNCH_MAX_POOL) || has_f64_kernel) && fits)
        return fused_max_pool(x, &window, finds_positions);
    int along = -axes - 1;
    ct_values_indices found =
        ct_max(listed_windows(x, &window, identity_of(MAP_MAXIMUM, dtype_of(x))), along);
    if (!finds_positions || !found.values) return found;
    /* The padding wins only a tie with all the rest, whose first is then the answer. */
    ct_ints sizes = axis_sizes(x, axes);
    ct_tensor *outside = ct_int(INT64_MAX);
    ct_tensor *positions = listed_windows(
        ct_view(new_positions(checked_numel(sizes), 0, device_of(x)), sizes), &window, outside);
    ct_tensor *first = ct_amin(positions, CT_INTS(0));
    for (int d = axes; d < rank_of(x); d++) positions = ct_unsqueeze(positions, 0);
    ct_tensor *chosen =
        ct_squeeze(ct_take_along_dim(positions, ct_unsqueeze(found.indices, along), along), CT_INTS(along));
    return (ct_values_indices){found.values, ct_where(ct_eq(chosen, outside), first, chosen)};
}

/* How many elements of each window count. */
static const ct_tensor *window_sizes(const ct_tensor *x, const sliding_window *window, bool counts_padding) {
    const ct_tensor *product = ct_int(1);
    for (int i = 0; i < window->axes; i++) {
        int64_t padding = window->padding[i], margin = counts_padding ? padding : 0,
                end = axis_sizes(x, window->axes).items[i] + margin;
        bool all_are_whole = margin == padding &&
                             (window->counts[i] - 1) * window->stride[i] - padding + window->kernel[i] <= end;
        product = ct_mul(
            product, all_are_whole
                         ? ct_int(window->kernel[i])
                         : apply(&window_length_formula,
                                 TENSORS(new_positions(window->counts[i], window->axes - 1 - i, device_of(x)),
                                         ct_int(window->stride[i]), ct_int(padding),
                                         ct_int(window->kernel[i]), ct_int(-margin), ct_int(end))));
    }
    return product;
}

static resampling_plan plan_window_sums(const ct_tensor *x, const sliding_window *window, bool counts_padding,
                                        int64_t divisor) {
    bool is_overridden = divisor != CT_NO_INT;
    resampling_plan plan = {.axes = window->axes};
    double taps = 1;
    for (int i = 0; i < window->axes; i++) {
        int64_t margin = counts_padding ? window->padding[i] : 0;
        plan.along[i] = (resized_axis){.kind = WINDOW_SUMS,
                                       .old_size = axis_sizes(x, window->axes).items[i],
                                       .new_size = window->counts[i],
                                       .padding = window->padding[i],
                                       .kernel = window->kernel[i],
                                       .stride = window->stride[i],
                                       .margin = is_overridden ? window->kernel[i] : margin};
        taps *= (double)window->kernel[i];
    }
    plan.divisor = is_overridden ? (double)divisor : taps;
    return plan;
}

static const ct_tensor *avg_pool(const ct_tensor *x, int axes, pooling o, bool counts_padding,
                                 int64_t divisor) {
    sliding_window window = {0};
    if (!plan_pooling(&window, x, axes, o)) return NULL;
    if (!divisor) return fail_null(CT_ERR_ARGUMENT, "`divisor_override` must not be 0");
    resampling_plan plan = plan_window_sums(x, &window, counts_padding, divisor);
    if (can_resample(x, &plan)) return resample(x, &plan);
    const ct_tensor *counts =
        divisor == CT_NO_INT ? window_sizes(x, &window, counts_padding) : ct_int(divisor);
    if (has_fused(x, LAUNCH_SUM_POOL) && has_small_windows(x, &window))
        return fused_avg_pool(x, &window, counts);
    int64_t dims[SPATIAL_RANK];
    for (int i = 0; i < axes; i++) dims[i] = i - 2 * axes;
    bool is_whole = !is_floating(dtype_of(x));
    ct_tensor *sums = ct_sum(windows_of(x, &window, CT_NONE), ct_ints_of(dims, axes),
                             .dtype = is_whole ? CT_NO_DTYPE : lane_of(dtype_of(x)));
    if (sums && is_whole) counts = to_dtype_of(sums, counts);
    return to_dtype_of(x, ct_div(sums, counts, is_whole ? "trunc" : NULL));
}

#define DEFINE_POOLS(axes)                                                                                   \
    const ct_tensor *op_max_pool##axes##d(const ct_tensor *input, ct_ints kernel_size,                       \
                                          const ct_max_pool##axes##d_options *o) {                           \
        return max_pool(input, axes,                                                                         \
                        (pooling){kernel_size, o->stride, o->padding, o->dilation, o->ceil_mode}, false)     \
            .values;                                                                                         \
    }                                                                                                        \
    ct_values_indices op_max_pool##axes##d_with_indices(                                                     \
        const ct_tensor *input, ct_ints kernel_size, const ct_max_pool##axes##d_with_indices_options *o) {   \
        return max_pool(input, axes,                                                                         \
                        (pooling){kernel_size, o->stride, o->padding, o->dilation, o->ceil_mode}, true);     \
    }                                                                                                        \
    const ct_tensor *op_avg_pool##axes##d(const ct_tensor *input, ct_ints kernel_size,                       \
                                          const ct_avg_pool##axes##d_options *o) {                           \
        return avg_pool(input, axes,                                                                         \
                        (pooling){kernel_size, o->stride, o->padding, CT_INTS(1), o->ceil_mode},             \
                        o->count_include_pad, o->divisor_override);                                          \
    }

DEFINE_POOLS(1)
DEFINE_POOLS(2)
DEFINE_POOLS(3)

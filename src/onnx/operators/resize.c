/* Resizing and sampling images. Resize has more ways than ct_interpolate. Those that the two share go to
 * that, and for the rest the taps of each axis are worked out on the host. */
#include "onnx/operators/tables.h"

typedef struct {
    int64_t old_size, new_size;
    double scale;
    double start, end; /* of the region, as fractions */
} axis_change;

static const char *transformation_of(const onnx_call *call) {
    return text_attribute(call, "coordinate_transformation_mode",
                          call->node->version < 11 ? "asymmetric" : "half_pixel");
}

/* Where a new sample lies among the old ones. */
static double source_of(const char *how, const axis_change *axis, int64_t at) {
    const double place = (double)at, last = (double)axis->old_size - 1, new_last = (double)axis->new_size - 1;
    if (is_named(how, "asymmetric")) return place / axis->scale;
    if (is_named(how, "align_corners")) return new_last ? place * last / new_last : 0;
    if (is_named(how, "tf_half_pixel_for_nn")) return (place + 0.5) / axis->scale;
    if (is_named(how, "tf_crop_and_resize")) {
        const double span = (axis->end - axis->start) * last;
        return (new_last ? place * span / new_last : span / 2) + axis->start * last;
    }
    if (is_named(how, "pytorch_half_pixel") && !new_last) return 0;
    const double spare = is_named(how, "half_pixel_symmetric")
                             ? (double)axis->old_size - (double)axis->new_size / axis->scale
                             : 0;
    return spare / 2 + (place + 0.5) / axis->scale - 0.5;
}

static double nearest_to(const onnx_call *call, const axis_change *axis, double source) {
    if (call->node->version < 11) return axis->scale < 1 ? ceil(source) : floor(source);
    if (says(call, "nearest_mode", "floor")) return floor(source);
    if (says(call, "nearest_mode", "ceil")) return ceil(source);
    return says(call, "nearest_mode", "round_prefer_ceil") ? floor(source + 0.5) : ceil(source - 0.5);
}

static double filter_at(double distance, bool is_cubic, double sharpness) {
    if (!is_cubic) return fmax(1 - distance, 0);
    if (distance < 1) return ((sharpness + 2) * distance - sharpness - 3) * distance * distance + 1;
    return distance < 2 ? sharpness * (((distance - 5) * distance + 8) * distance - 4) : 0;
}

static const char *mode_of(const onnx_call *call) { return text_attribute(call, "mode", "nearest"); }

static const ct_tensor *resized_along(const onnx_call *call, const ct_tensor *x, int dim,
                                      const axis_change *axis) {
    const bool picks = is_named(mode_of(call), "nearest"), is_cubic = is_named(mode_of(call), "cubic");
    const double widening = int_attribute(call, "antialias", 0) ? fmax(1 / axis->scale, 1) : 1;
    const double reach = ceil(fmin((is_cubic ? 2 : 1) * widening, 0x1p40)), last = (double)axis->old_size - 1;
    const double sharpness = float_attribute(call, "cubic_coeff_a", -0.75);
    const bool drops_outside = int_attribute(call, "exclude_outside", 0);
    const char *how = transformation_of(call);
    const int64_t taps = picks ? 1 : 2 * (int64_t)reach;
    ct_tensor *positions = new_literal(CT_INTS(axis->new_size, taps), CT_I64),
              *weights = new_literal(CT_INTS(axis->new_size, taps), CT_F64);
    ct_tensor *outside = new_literal(CT_INTS(axis->new_size), CT_BOOL);
    if (any_is_null(TENSORS(x, positions, weights, outside))) return NULL;
    for (int64_t at = 0; at < axis->new_size; at++) {
        int64_t *own_positions = (int64_t *)first_element(positions) + at * taps;
        double *own_weights = (double *)first_element(weights) + at * taps, total = 0;
        const double source = source_of(how, axis, at),
                     first = picks ? nearest_to(call, axis, source) : floor(source) + 1 - reach;
        ((bool *)first_element(outside))[at] = source < 0 || source > last;
        for (int64_t tap = 0; tap < taps; tap++) {
            const double place = first + (double)tap;
            own_positions[tap] = (int64_t)fmax(fmin(place, last), 0);
            own_weights[tap] = drops_outside && (place < 0 || place > last)
                                   ? 0
                                   : filter_at(fabs(place - source) / widening, is_cubic, sharpness);
            total += own_weights[tap];
        }
        for (int64_t tap = 0; total != 0 && tap < taps; tap++) own_weights[tap] /= total;
    }

    const char *place = device_of(x)->name;
    const ct_tensor *y = ct_index_select(x, dim, ct_to(ct_flatten(positions), place));
    if (!picks) {
        y = ct_mul(y, along(ct_to(ct_flatten(weights), place, dtype_of(x)), y, dim));
        y = ct_sum(ct_unflatten(y, dim, shape_of(positions)), CT_INTS(dim + 1));
    }
    if (!is_named(how, "tf_crop_and_resize")) return y;
    return ct_masked_fill(y, along(ct_to(outside, place), y, dim),
                          ct_float(float_attribute(call, "extrapolation_value", 0)));
}

/* CT_NONE if ct_interpolate would give something else. It takes the scales from the sizes. */
static const ct_tensor *interpolated(const onnx_call *call, const ct_tensor *x, const axis_change *axes) {
    const int count = rank_of(x) - 2;
    const char *how = transformation_of(call);
    bool suits = count >= 1 && count <= SPATIAL_RANK && is_floating(dtype_of(x)) && numel_of(x);
    bool is_whole = true;
    int64_t sizes[MAX_RANK];
    for (int d = 0; suits && d < rank_of(x); d++) {
        sizes[d] = axes[d].new_size;
        suits = d < 2 ? axes[d].scale == 1
                      : sizes[d] > 1 && axes[d].scale == (double)sizes[d] / (double)axes[d].old_size;
        /* Only then is float32, in which the nearest is found, exact. */
        is_whole &= sizes[d] % axes[d].old_size == 0 &&
                    __builtin_popcountll((uint64_t)(sizes[d] / axes[d].old_size)) == 1;
    }
    if (!suits || int_attribute(call, "antialias", 0) || int_attribute(call, "exclude_outside", 0))
        return CT_NONE;
    const bool aligns = is_named(how, "align_corners"), is_centred = strstr(how, "half_pixel") && *how != 't';
    if (is_named(mode_of(call), "nearest")) {
        const bool floors = call->node->version < 11 || says(call, "nearest_mode", "floor");
        const bool repeats =
            floors ? is_named(how, "asymmetric") : is_centred && !says(call, "nearest_mode", "ceil");
        return is_whole && repeats ? ct_interpolate(x, ct_ints_of(sizes + 2, count)) : CT_NONE;
    }
    const bool is_cubic = is_named(mode_of(call), "cubic");
    if (!(aligns || is_centred) ||
        (is_cubic && (count != 2 || float_attribute(call, "cubic_coeff_a", -0.75) != -0.75)))
        return CT_NONE;
    static const char *const linear_modes[] = {"linear", "bilinear", "trilinear"};
    return ct_interpolate(x, ct_ints_of(sizes + 2, count),
                          .mode = is_cubic ? "bicubic" : linear_modes[count - 1], .align_corners = aligns);
}

static int64_t as_size(double size) { return (int64_t)fmax(fmin(size, 0x1p40), -1); }

static bool read_changes(const onnx_call *call, axis_change *all) {
    const ct_tensor *x = input(call, 0);
    const bool is_old = call->node->version < 11;
    const ct_floats region = is_old ? CT_NO_FLOATS : floats_input(call, 1),
                    scales = floats_input(call, is_old ? 1 : 2);
    const ct_ints sizes = ints_input(call, 3), axes = ints_attribute(call, "axes");
    const int64_t count = axes.items ? axes.count : rank_of(x);
    const bool by_sizes = sizes.count > 0,
               crops = says(call, "coordinate_transformation_mode", "tf_crop_and_resize");
    if ((by_sizes ? sizes.count : scales.count) != count ||
        (crops && (!region.items || region.count != 2 * count)))
        return fail_format("it must have a size or a scale for each axis");
    for (int d = 0; d < rank_of(x); d++)
        all[d] = (axis_change){.old_size = size_of(x, d), .new_size = size_of(x, d), .scale = 1, .end = 1};

    const char *policy = text_attribute(call, "keep_aspect_ratio_policy", "stretch");
    double common = NAN;
    for (int64_t i = 0; by_sizes && !is_named(policy, "stretch") && i < count; i++) {
        const double scale = (double)sizes.items[i] / (double)size_at(x, axes.items ? axes.items[i] : i);
        common = is_named(policy, "not_larger") ? fmin(common, scale) : fmax(common, scale);
    }
    for (int64_t i = 0; i < count; i++) {
        const int dim = axis_in(x, axes.items ? axes.items[i] : i);
        if (dim < 0) return false;
        axis_change *each = &all[dim];
        const double old_size = (double)each->old_size;
        each->scale = !by_sizes       ? scales.items[i]
                      : isnan(common) ? (double)sizes.items[i] / old_size
                                      : common;
        each->new_size = !by_sizes       ? as_size((float)(old_size * each->scale))
                         : isnan(common) ? sizes.items[i]
                                         : as_size(old_size * common + 0.5);
        each->start = crops ? region.items[i] : 0;
        each->end = crops ? region.items[count + i] : 1;
        if (!each->old_size && !each->new_size) each->scale = 1;
        if (!(each->scale > 0 && each->scale < INFINITY))
            return fail_false(CT_ERR_ARGUMENT, "it cannot scale by %g", each->scale);
    }
    return true;
}

static const void *run_resize(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    axis_change axes[MAX_RANK];
    const ct_tensor *y = read_changes(call, axes) ? interpolated(call, x, axes) : NULL;
    if (y != CT_NONE) return y;
    const bool blends = !is_named(mode_of(call), "nearest"), rounds = blends && !is_floating(dtype_of(x));
    y = rounds ? ct_to(x, .dtype = CT_F32) : blends ? widened(x) : x;
    for (int d = rank_of(x) - 1; d >= 0; d--)
        if (axes[d].scale != 1 || axes[d].start != 0 || axes[d].end != 1)
            y = resized_along(call, y, d, &axes[d]);
    if (rounds)
        y = ct_clamp(ct_round(y), identity_of(MAP_MAXIMUM, dtype_of(x)),
                     identity_of(MAP_MINIMUM, dtype_of(x)));
    return to_dtype_of(x, y);
}

/* ---- Grids ---- */

static const void *run_grid_sample(const onnx_call *call) {
    const char *mode = text_attribute(call, "mode", "linear");
    mode = strstr(mode, "linear") ? "bilinear" : strstr(mode, "cubic") ? "bicubic" : mode;
    return ct_grid_sample(input(call, 0), input(call, 1), mode, text_attribute(call, "padding_mode", "zeros"),
                          int_attribute(call, "align_corners", 0) != 0);
}

static const void *run_affine_grid(const onnx_call *call) {
    return ct_affine_grid(input(call, 0), ints_input(call, 1), int_attribute(call, "align_corners", 0) != 0);
}

const onnx_operator resize_operators[] = {
    {OPERATOR("Resize", 1, 4, run_resize),
     .attributes =
         "text mode=nearest|linear|cubic, text nearest_mode=round_prefer_floor|round_prefer_ceil|floor|ceil, "
         "text "
         "coordinate_transformation_mode=half_pixel|half_pixel_symmetric|pytorch_half_pixel|align_corners|"
         "asymmetric|tf_half_pixel_for_nn|tf_crop_and_resize, float cubic_coeff_a, int exclude_outside, "
         "float extrapolation_value, int antialias, ints axes, text "
         "keep_aspect_ratio_policy=stretch|not_larger|not_smaller",
     .on_host = INPUTS_FROM(1)},
    {OPERATOR("Upsample", 1, 2, run_resize), .attributes = "text mode=nearest|linear", .on_host = INPUT(1)},
    {OPERATOR("GridSample", 2, 2, run_grid_sample),
     .attributes = "text mode=linear|bilinear|nearest|cubic|bicubic, text "
                   "padding_mode=zeros|border|reflection, int align_corners"},
    {OPERATOR("AffineGrid", 2, 2, run_affine_grid), .attributes = "int align_corners", .on_host = INPUT(1)},
    {.name = NULL},
};

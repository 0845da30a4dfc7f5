/* interpolate and adaptive pooling. Their composite forms resize one axis at a time, the last first. */
#include "ops/neural/pooling.h"
#include "ops/neural/resample.h"
#include "ops/neural/sliding.h"

/* Dimension `dim`, counted from the end, becomes two: the taps and the new samples. */
static ct_tensor *tapped(const ct_tensor *x, int dim, const ct_tensor *positions) {
    return positions ? ct_unflatten(ct_index_select(x, dim, ct_flatten(positions)), dim, shape_of(positions))
                     : NULL;
}

static bool has_even_cells(const resized_axis *axis) {
    return axis->kind == WHOLE_CELLS && axis->new_size && axis->old_size % axis->new_size == 0;
}

static const ct_tensor *resized(const ct_tensor *x, int dim, const resized_axis *axis) {
    if (!x) return NULL;
    if (has_even_cells(axis))
        return ct_mean(ct_unflatten(x, dim, CT_INTS(axis->new_size, axis->old_size / axis->new_size)),
                       CT_INTS(dim));
    taps found = find_taps(axis, x);
    if (axis->kind == NEAREST || axis->kind == NEAREST_EXACT)
        return ct_index_select(x, dim, ct_flatten(found.positions));
    for (int d = dim; d < -1; d++) found.weights = ct_unsqueeze(found.weights, -1);
    return ct_sum(pointwise_new(&weighted_formula, TENSORS(tapped(x, dim, found.positions), found.weights)),
                  CT_INTS(dim - 1));
}

/* Even cells are summed and then divided once, which is exact more often than weights are. */
static resampling_plan plan_resampling(const resized_axis *planned, int axes) {
    resampling_plan plan = {.axes = axes, .divisor = 1};
    for (int i = 0; i < axes; i++) {
        resized_axis *axis = &plan.along[i];
        *axis = planned[i];
        if (!has_even_cells(axis)) continue;
        axis->kind = WINDOW_SUMS;
        axis->kernel = axis->old_size / axis->new_size;
        axis->stride = axis->kernel;
        plan.divisor *= (double)axis->kernel;
    }
    return plan;
}

/* The result may be wider than `x`. */
static const ct_tensor *resized_along_all(const ct_tensor *x, const resized_axis *planned, int axes) {
    if (!x) return NULL;
    bool is_global_mean = planned[0].kind == WHOLE_CELLS;
    for (int i = 0; i < axes; i++) is_global_mean &= planned[i].new_size == 1;
    if (is_global_mean) return ct_mean(x, ct_ints_of(CT_INTS(-1, -2, -3).items, axes), true);
    resampling_plan plan = plan_resampling(planned, axes);
    if (can_resample(x, &plan)) return resample(x, &plan);
    if (!picks_one_sample(&planned[0])) x = widened(x);
    for (int i = axes - 1; i >= 0; i--) x = resized(x, i - axes, &planned[i]);
    return x;
}

static bool expect_samples(const ct_tensor *x, int axes) {
    return checked_numel(axis_sizes(x, axes)) > 0 ||
           fail_false(CT_ERR_SHAPE, "the input %s is empty along an axis", show_shape(x).text);
}

static bool plan_adaptive(resized_axis *planned, const ct_tensor *x, int axes, ct_ints sizes) {
    if (!expect_channels(x, axes) || !expect_floats(x) || !expect_samples(x, axes)) return false;
    if (sizes.count != 1 && sizes.count != axes)
        return fail_false(CT_ERR_ARGUMENT, "`output_size` must have one value, or one for each of %d axes",
                          axes);
    for (int i = 0; i < axes; i++) {
        int64_t old_size = axis_sizes(x, axes).items[i], size = sizes.items[i % sizes.count];
        planned[i] = (resized_axis){WHOLE_CELLS, old_size, .new_size = size == CT_NO_INT ? old_size : size};
        if (!expect_at_least(planned[i].new_size, 0, "output_size")) return false;
    }
    return true;
}

static const ct_tensor *adaptive_avg_pool(const ct_tensor *input, int axes, ct_ints sizes) {
    resized_axis planned[SPATIAL_RANK];
    if (!plan_adaptive(planned, input, axes, sizes)) return NULL;
    return to_dtype_of(input, resized_along_all(input, planned, axes));
}

static ct_values_indices adaptive_max_pool(const ct_tensor *input, int axes, ct_ints sizes,
                                           bool finds_positions) {
    resized_axis planned[SPATIAL_RANK];
    if (!plan_adaptive(planned, input, axes, sizes)) return (ct_values_indices){0};
    ct_ints old_sizes = axis_sizes(input, axes);
    int64_t new_sizes[SPATIAL_RANK];
    bool can_fuse =
        device_of(input) == &cpu_device && numel_of(input) && checked_numel(old_sizes) <= INT32_MAX;
    for (int i = 0; i < axes; i++) {
        new_sizes[i] = planned[i].new_size;
        can_fuse &= new_sizes[i] > 0 && new_sizes[i] <= INT32_MAX;
    }
    if (can_fuse) return adaptive_max_pool_on_cpu(input, ct_ints_of(new_sizes, axes), finds_positions);
    ct_tensor *values = ct_ref(input);
    ct_tensor *indices = ct_expand(
        ct_view(new_positions(checked_numel(old_sizes), 0, device_of(input)), old_sizes), shape_of(input));
    for (int dim = -1; dim >= -axes; dim--) {
        const ct_tensor *positions = find_taps(&planned[axes + dim], input).positions;
        ct_values_indices best = ct_max(tapped(values, dim, positions), dim - 1, true);
        values = ct_squeeze(best.values, CT_INTS(dim - 1));
        indices =
            ct_squeeze(ct_gather(tapped(indices, dim, positions), dim - 1, best.indices), CT_INTS(dim - 1));
    }
    return (ct_values_indices){values, indices};
}

#define DEFINE_ADAPTIVE_POOLS(axes)                                                                          \
    const ct_tensor *op_adaptive_avg_pool##axes##d(const ct_tensor *input, ct_ints output_size) {            \
        return adaptive_avg_pool(input, axes, output_size);                                                  \
    }                                                                                                        \
    const ct_tensor *op_adaptive_max_pool##axes##d(const ct_tensor *input, ct_ints output_size) {            \
        return adaptive_max_pool(input, axes, output_size, false).values;                                    \
    }                                                                                                        \
    ct_values_indices op_adaptive_max_pool##axes##d_with_indices(const ct_tensor *input,                     \
                                                                 ct_ints output_size) {                      \
        return adaptive_max_pool(input, axes, output_size, true);                                            \
    }

DEFINE_ADAPTIVE_POOLS(1)
DEFINE_ADAPTIVE_POOLS(2)
DEFINE_ADAPTIVE_POOLS(3)

static bool read_mode(resampling *kind, int axes, const ct_interpolate_options *o) {
    static const struct {
        const char *name;
        resampling kind;
        int axes; /* 0 for any number */
    } modes[] = {{"nearest", NEAREST, 0},         {"nearest-exact", NEAREST_EXACT, 0},
                 {"linear", LINEAR, 1},           {"bilinear", LINEAR, 2},
                 {"trilinear", LINEAR, 3},        {"bicubic", CUBIC, 2},
                 {"lanczos", LANCZOS, 2},         {"area", WHOLE_CELLS, 0},
                 {"inter-area", COVERED_CELLS, 2}};
    int at = 0;
    while (!is_named(o->mode, modes[at].name)) at++;
    *kind = modes[at].kind;
    bool has_filter = *kind == LINEAR || *kind == CUBIC || *kind == LANCZOS;
    if (modes[at].axes && modes[at].axes != axes)
        return fail_false(CT_ERR_SHAPE, "the mode \"%s\" is for an input of %d dimensions, not %d", o->mode,
                          modes[at].axes + 2, axes + 2);
    if (!has_filter && (o->align_corners != CT_NO_INT || o->antialias))
        return fail_false(CT_ERR_ARGUMENT, "the mode \"%s\" takes neither `align_corners` nor `antialias`",
                          o->mode);
    return *kind != LANCZOS || (o->antialias && o->align_corners <= 0) ||
           fail_false(CT_ERR_ARGUMENT, "the mode \"lanczos\" needs `antialias`, and no `align_corners`");
}

static bool plan_axis(resized_axis *axis, int at, int axes, const ct_interpolate_options *o) {
    bool by_factor = is_no_ints(o->output_size), recomputes = o->recompute_scale_factor > 0;
    int64_t count = by_factor ? o->scale_factor.count : o->output_size.count;
    if (by_factor == is_no_floats(o->scale_factor) || (count != 1 && count != axes) ||
        (recomputes && !by_factor))
        return fail_false(CT_ERR_ARGUMENT,
                          "give either `size`, or `scale_factor` and perhaps `recompute_scale_factor`, "
                          "with one value or one for each of %d axes",
                          axes);
    double old_size = (double)axis->old_size, factor = by_factor ? o->scale_factor.items[at % count] : 0;
    axis->new_size =
        by_factor ? (int64_t)fmin(fmax(old_size * factor, 0), 0x1p62) : o->output_size.items[at % count];
    if (!expect_at_least(axis->new_size, 1, "the new size")) return false;
    double new_size = (double)axis->new_size;
    bool is_copied = axis->kind == LINEAR && !axis->antialias && axis->new_size == axis->old_size;
    axis->step = axis->align_corners ? (old_size - 1) / fmax(new_size - 1, 1) * (new_size > 1)
                 : by_factor && !recomputes && !is_copied ? 1 / factor
                                                          : old_size / new_size;
    return true;
}

const ct_tensor *op_interpolate(const ct_tensor *input, const ct_interpolate_options *o) {
    int axes = rank_of(input) - 2;
    resampling kind;
    if (!expect_rank(input, 3, 2 + SPATIAL_RANK, "input") || !expect_samples(input, axes) ||
        !read_mode(&kind, axes, o))
        return NULL;
    bool only_picks = kind == NEAREST || kind == NEAREST_EXACT,
         is_image = dtype_of(input) == CT_U8 && !only_picks;
    if (!only_picks && !is_image && !expect_floats(input)) return NULL;
    resized_axis planned[SPATIAL_RANK];
    bool enlarges = false;
    for (int i = 0; i < axes; i++) {
        planned[i] =
            (resized_axis){kind, size_of(input, 2 + i), .align_corners = o->align_corners > 0, o->antialias};
        if (!plan_axis(&planned[i], i, axes, o)) return NULL;
        if (kind == NEAREST && planned[i].new_size == planned[i].old_size) planned[i].step = 1;
        enlarges |= planned[i].step < 1;
    }
    for (int i = 0; kind == COVERED_CELLS && enlarges && i < axes; i++) planned[i].kind = BLENDED_CELLS;
    const ct_tensor *x = resized_along_all(is_image ? ct_to(input, .dtype = CT_F32) : input, planned, axes);
    return to_dtype_of(input, is_image ? ct_clamp(ct_round(x), ct_int(0), ct_int(UINT8_MAX)) : x);
}

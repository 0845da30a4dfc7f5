/* Sampling an image or a volume at the points of a grid, and making such grids. Each axis gives a point a few
 * taps, with positions and weights. In the composite form, their combinations are gathered and summed in
 * other ops, from which the gradients follow. The CPU has a kernel for the samples and their first gradients.
 */
#include "autograd/engine.h"
#include "ops/ops.h"

/* For the points [N, P] along one axis. Each has a dimension for its taps, between those two. */
typedef struct {
    const ct_tensor *positions, *weights;
} axis_taps;

static const ct_tensor *kept_inside(const ct_tensor *coordinates, int64_t size, const grid_rules *rules) {
    if (rules->padding == OUTSIDE_IS_ZERO) return coordinates;
    bool aligns = rules->aligns_corners;
    if (rules->padding == OUTSIDE_IS_REFLECTED && size > 1)
        coordinates = pointwise_new(&reflected_into_formula,
                                    TENSORS(coordinates, ct_float(aligns ? 0 : -0.5), ct_int(size - aligns)));
    return ct_hardtanh(coordinates, 0, (double)size - 1);
}

static axis_taps taps_along(const ct_tensor *normalized, int64_t size, const grid_rules *rules) {
    bool aligns = rules->aligns_corners, is_cubic = rules->taps == 4;
    const ct_tensor *places =
        ct_mul(ct_add(ct_unsqueeze(normalized, 1), ct_int(1)), ct_float((double)(size - aligns) / 2));
    if (!aligns) places = ct_sub(places, ct_float(0.5));
    if (!(places = is_cubic ? places : kept_inside(places, size, rules))) return (axis_taps){0};
    const ct_tensor *positions, *weights;
    if (rules->taps == 1) {
        positions = ct_round(places);
        weights =
            ct_add(ct_sub(positions, positions), ct_int(1)); /* which gives the grid a gradient of zeros */
    } else {
        ct_tensor *below = ct_floor(ct_detach(places));
        ct_tensor *offsets = ct_sub(new_positions(is_cubic ? 4 : 2, 1, device_of(places)), ct_int(is_cubic));
        weights = pointwise_new(is_cubic ? &cubic_weight_formula : &linear_weight_formula,
                                TENSORS(ct_sub(places, below), offsets));
        positions = is_cubic ? kept_inside(ct_add(below, offsets), size, rules) : ct_add(below, offsets);
    }
    ct_tensor *is_inside = ct_logical_and(ct_ge(positions, ct_int(0)), ct_lt(positions, ct_int(size)));
    /* A NaN coordinate is nowhere, but its weights are NaN and must show. */
    return (axis_taps){.positions = ct_to(ct_where(is_inside, positions, ct_int(0)), .dtype = CT_I64),
                       .weights = ct_where(ct_logical_or(is_inside, ct_isnan(places)), weights, ct_int(0))};
}

/* [N, C, P], for points [N, P, axes]. */
static const ct_tensor *composite_samples(const ct_tensor *input, const ct_tensor *points,
                                          const grid_rules *rules) {
    int axes = rank_of(input) - 2;
    points = widened(points);
    axis_taps all = taps_along(ct_select(points, -1, -1), size_of(input, 2), rules);
    for (int axis = 1; axis < axes; axis++) { /* every tap so far, with every one of the next axis */
        int64_t size = size_of(input, 2 + axis);
        axis_taps next = taps_along(ct_select(points, -1, -1 - axis), size, rules);
        all.positions = ct_flatten(
            ct_add(ct_unsqueeze(next.positions, 1), ct_unsqueeze(all.positions, 2), ct_int(size)), 1, 2);
        all.weights = ct_flatten(ct_mul(ct_unsqueeze(next.weights, 1), ct_unsqueeze(all.weights, 2)), 1, 2);
    }
    if (!all.positions) return NULL;
    ct_tensor *samples =
        ct_take_along_dim(ct_flatten(widened(input), 2), ct_unsqueeze(ct_flatten(all.positions, 1), 1), 2);
    ct_tensor *terms =
        pointwise_new(&weighted_formula, TENSORS(ct_unflatten(samples, 2, sizes_of(all.positions, 1, 3)),
                                                 ct_unsqueeze(all.weights, 1)));
    return to_dtype_of(input, ct_sum(terms, CT_INTS(2)));
}

/* ---- With a kernel ---- */

/* Each input gets a node of its own, since the two may be views of one tensor. */
static ct_list *composite_gradients(const gradient_step *step) {
    const ct_tensor *inputs[2];
    for (int i = 0; i < 2; i++) {
        const ct_tensor *given = saved(step, i);
        inputs[i] = needs_grad(given) ? ct_expand(given, shape_of(given)) : ct_parameter(given);
        if (!inputs[i]) return NULL;
    }
    const ct_tensor *samples =
        composite_samples(inputs[IMAGES_OPERAND], inputs[GRID_OPERAND], step->attributes);
    if (!samples) return NULL;
    return find_gradients(&(backward_request){.roots = TENSORS(samples),
                                              .grads = TENSORS(step->grad),
                                              .inputs = {inputs, 2},
                                              .retain_graph = true,
                                              .create_graph = true});
}

static ct_status launch_grid_sampling(const grid_rules *rules, int written, tensors operands) {
    return launch_on_images(LAUNCH_GRID_SAMPLE, &(launch_attributes){.grid = *rules}, written, operands);
}

static const ct_tensor *as_sampled(const ct_tensor *input) {
    return as_dense_images(input, lane_of(dtype_of(input)), true);
}

/* The slots are the input and the points. */
static const ct_tensor *samples_gradient(const gradient_step *step) {
    if (grad_is_enabled()) return among_all(step, composite_gradients);
    const grid_rules *rules = step->attributes;
    const ct_tensor *input = saved(step, IMAGES_OPERAND);
    const ct_tensor *points = saved(step, GRID_OPERAND);
    if (step->wrt == IMAGES_OPERAND) {
        ct_tensor *spread =
            new_images_on(device_of(input), shape_of(input), dtype_of(input), lies_channels_last(input));
        return launch_grid_sampling(rules, IMAGES_OPERAND, TENSORS(spread, points, step->grad)) ? NULL
                                                                                                : spread;
    }
    ct_tensor *slopes = new_contiguous(shape_of(points), dtype_of(points), device_of(points));
    if (rules->taps == 1) return zeroed(slopes);
    return launch_grid_sampling(rules, GRID_OPERAND, TENSORS(as_sampled(input), slopes, step->grad, points))
               ? NULL
               : slopes;
}

static bool can_fuse(const ct_tensor *input, const ct_tensor *points, const grid_rules *rules) {
    enum { CHANNELS_IN_VECTOR = 16 }; /* at most */
    enum { PIXELS_FOR_TAP = 16 };     /* it takes as long to gather one as to turn so many channels last */
    if (!has_kernel(device_of(input), LAUNCH_GRID_SAMPLE) || device_of(points) != device_of(input) ||
        !numel_of(input) || !numel_of(points))
        return false;
    int64_t pixels = checked_numel(sizes_of(input, 2, rank_of(input)));
    bool has_many_points = size_of(points, 1) >= pixels / PIXELS_FOR_TAP / rules->taps / rules->taps;
    bool offsets_fit = pixels <= INT32_MAX / round_up(size_of(input, 1), CHANNELS_IN_VECTOR);
    return offsets_fit && (has_many_points || lies_channels_last(input));
}

static const ct_tensor *fused_samples(const ct_tensor *input, const ct_tensor *points,
                                      const grid_rules *rules) {
    ct_tensor *samples = new_contiguous(CT_INTS(size_of(input, 0), size_of(input, 1), size_of(points, 1)),
                                        dtype_of(input), device_of(input));
    if (launch_grid_sampling(rules, SAMPLES_OPERAND, TENSORS(as_sampled(input), points, samples)))
        return NULL;
    return record(samples, &(recipe){.rule = samples_gradient,
                                     .slots = TENSORS(input, points),
                                     .keep = KEEP(IMAGES_OPERAND) | KEEP(GRID_OPERAND),
                                     ATTRIBUTES(*rules)});
}

/* ---- The ops ---- */

static grid_rules rules_of(const ct_grid_sample_options *o) {
    grid_rules rules = {.taps = 2, .padding = OUTSIDE_IS_ZERO, .aligns_corners = o->align_corners > 0};
    if (is_named(o->mode, "nearest")) rules.taps = 1;
    if (is_named(o->mode, "bicubic")) rules.taps = 4;
    if (is_named(o->padding_mode, "border")) rules.padding = OUTSIDE_IS_BORDER;
    if (is_named(o->padding_mode, "reflection")) rules.padding = OUTSIDE_IS_REFLECTED;
    return rules;
}

const ct_tensor *op_grid_sample(const ct_tensor *input, const ct_tensor *grid,
                                const ct_grid_sample_options *o) {
    int rank = rank_of(input), axes = rank - 2;
    if (!expect_rank(input, 4, 5, "input") || !expect_rank(grid, rank, rank, "grid") ||
        !expect_floats(input) || !expect_same_dtype(input, grid))
        return NULL;
    if (size_of(grid, 0) != size_of(input, 0) || last_size_of(grid) != axes ||
        !checked_numel(sizes_of(input, 2, rank)))
        return fail_null(
            CT_ERR_SHAPE,
            "the grid %s must have the batch of the input %s and a coordinate for each of its axes, "
            "none of them empty",
            show_shape(grid).text, show_shape(input).text);
    grid_rules rules = rules_of(o);
    const ct_tensor *points = ct_flatten(grid, 1, -2);
    if (!points) return NULL;
    const ct_tensor *samples = can_fuse(input, points, &rules) ? fused_samples(input, points, &rules)
                                                               : composite_samples(input, points, &rules);
    return ct_unflatten(samples, 2, sizes_of(grid, 1, rank - 1));
}

const ct_tensor *op_affine_grid(const ct_tensor *theta, ct_ints size, const ct_affine_grid_options *o) {
    int64_t axes = size.count - 2;
    if (axes != 2 && axes != 3)
        return fail_null(CT_ERR_SHAPE, "`size` must have 4 or 5 sizes, not %" PRId64, size.count);
    if (!expect_floats(theta) || checked_numel(size) < 0 ||
        !expect_shape(theta, CT_INTS(size.items[0], axes, axes + 1), "theta"))
        return NULL;
    /* Each point's coordinates, the last axis's first, and then a 1: [points, axes + 1]. */
    ct_list *lines = list_new(axes);
    for (int i = 0; i < axes; i++) {
        int64_t count = size.items[2 + i];
        double end = count < 2 ? 0 : o->align_corners ? 1 : 1 - 1 / (double)count;
        list_append(lines, ct_linspace(ct_float(-end), ct_float(end), count, dtype_of(theta),
                                       device_of(theta)->name));
    }
    ct_tensor *points =
        ct_pad(ct_flip(ct_cartesian_prod(lines), CT_INTS(1)), CT_INTS(0, 1), .value = ct_int(1));
    return ct_unflatten(ct_matmul(points, flipped(theta)), 1, ct_ints_of(size.items + 2, axes));
}

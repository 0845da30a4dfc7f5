/* Finding the taps that resize one axis. Each new sample has a footprint among the old ones, and the mode's
 * filter gives a weight to each old sample under it. */
#include "ops/neural/taps.h"

/* The old samples [first, end) that a new one is made from. They may pass the edges. */
typedef struct {
    int64_t first, end;
    double centre; /* or for COVERED_CELLS where it starts */
} footprint;

static double widening_of(const resized_axis *axis) { return axis->antialias ? fmax(axis->step, 1) : 1; }

static int radius_of(const resized_axis *axis) {
    return axis->kind == LANCZOS ? 3 : axis->kind == CUBIC ? 2 : 1;
}

static footprint around(const resized_axis *axis, double centre) {
    int64_t below = (int64_t)floor(centre);
    return (footprint){below + 1 - radius_of(axis), below + 1 + radius_of(axis), centre};
}

static footprint footprint_of(const resized_axis *axis, int64_t at) {
    double step = axis->step, place = (double)at, size = (double)axis->old_size;
    if (axis->kind == NEAREST ||
        axis->kind == NEAREST_EXACT) { /* in f32, whose rounding decides as in PyTorch */
        int64_t nearest = (int64_t)(((float)at + (axis->kind == NEAREST ? 0 : 0.5f)) * (float)step);
        return (footprint){nearest, nearest + 1, 0};
    }
    if (axis->kind == WHOLE_CELLS)
        return (footprint){at * axis->old_size / axis->new_size,
                           divide_up((at + 1) * axis->old_size, axis->new_size), 0};
    if (axis->kind == COVERED_CELLS)
        return (footprint){(int64_t)(place * step), (int64_t)ceil(fmin((place + 1) * step, size)),
                           place * step};
    if (axis->kind == BLENDED_CELLS) {
        double below = floor(place * step), past = (float)(place + 1 - (below + 1) / step);
        return around(axis, below + (past <= 0 ? 0 : past - floor(past)));
    }
    if (!axis->antialias)
        return around(axis, axis->align_corners ? place * step : (place + 0.5) * step - 0.5);
    double middle = (place + 0.5) * step, reach = radius_of(axis) * widening_of(axis);
    return (footprint){(int64_t)fmax(middle - reach + 0.5, 0), (int64_t)fmin(middle + reach + 0.5, size),
                       middle - 0.5};
}

static double sinc(double x) { return x == 0 ? 1 : sin(M_PI * x) / (M_PI * x); }

/* Before the weights are scaled to sum to 1. */
static double weight_of(const resized_axis *axis, footprint under, int64_t position) {
    double place = (double)position, d = fabs(place - under.centre) / widening_of(axis);
    double sharpness = axis->antialias ? -0.5 : -0.75; /* Pillow's, and OpenCV's */
    switch (axis->kind) {
    case LINEAR:
    case BLENDED_CELLS: return fmax(1 - d, 0);
    case CUBIC:
        return d < 1   ? ((sharpness + 2) * d - sharpness - 3) * d * d + 1
               : d < 2 ? sharpness * (((d - 5) * d + 8) * d - 4)
                       : 0;
    case LANCZOS: return d < 3 ? sinc(d) * sinc(d / 3) : 0;
    case COVERED_CELLS: return fmin(place + 1, under.centre + axis->step) - fmax(place, under.centre);
    default: return 1;
    }
}

taps find_taps(const resized_axis *axis, const ct_tensor *model) {
    int64_t count = 1, size = axis->new_size;
    if (checked_numel(CT_INTS(axis->old_size, size)) < 0 || !new_literal(CT_INTS(size), CT_I64))
        return (taps){0};
    for (int64_t at = 0; at < size; at++)
        count = max64(count, footprint_of(axis, at).end - footprint_of(axis, at).first);
    ct_tensor *all_positions = new_literal(CT_INTS(count, size), CT_I64);
    ct_tensor *all_weights = new_literal(CT_INTS(count, size), CT_F64);
    if (!all_positions || !all_weights) return (taps){0};
    int64_t *positions = first_element(all_positions);
    double *weights = first_element(all_weights);
    for (int64_t at = 0; at < size; at++) {
        footprint under = footprint_of(axis, at);
        double total = 0;
        for (int64_t tap = 0, position = under.first; tap < count; tap++, position++) {
            positions[tap * size + at] = max64(min64(min64(position, under.end - 1), axis->old_size - 1), 0);
            total += weights[tap * size + at] = position < under.end ? weight_of(axis, under, position) : 0;
        }
        for (int64_t tap = 0; total != 0 && tap < count; tap++) weights[tap * size + at] /= total;
    }
    /* OpenCV, whose results these two kinds are to match, keeps its weights in f32. */
    for (int64_t i = 0; axis->kind >= COVERED_CELLS && i < count * size; i++) weights[i] = (float)weights[i];
    return (taps){converted(all_positions, CT_I64, device_of(model)),
                  converted(all_weights, dtype_of(model) == CT_F64 ? CT_F64 : CT_F32, device_of(model))};
}

/* ---- As a table ---- */

tap_table new_tap_table(int64_t old_size, int64_t new_size, int64_t count) {
    tap_table table = {.old_size = old_size,
                       .new_size = new_size,
                       .arrays = {[TAP_STARTS] = new_literal(CT_INTS(new_size + 1), CT_I64),
                                  [TAP_POSITIONS] = new_literal(CT_INTS(count), CT_I64),
                                  [TAP_WEIGHTS] = new_literal(CT_INTS(count), CT_F64)}};
    if (any_is_null((tensors){table.arrays, TAP_ARRAYS})) return (tap_table){0};
    table.starts = first_element(table.arrays[TAP_STARTS]);
    table.positions = first_element(table.arrays[TAP_POSITIONS]);
    table.weights = first_element(table.arrays[TAP_WEIGHTS]);
    table.starts[0] = 0;
    return table;
}

int64_t most_taps(const resized_axis *axis) {
    if (picks_one_sample(axis)) return 1;
    if (axis->kind == WINDOW_SUMS) return min64(axis->kernel, axis->old_size);
    if (axis->kind == WHOLE_CELLS) return divide_up(axis->old_size, axis->new_size) + 1;
    if (axis->kind != COVERED_CELLS && !axis->antialias) return 2 * (int64_t)radius_of(axis);
    double width = axis->kind == COVERED_CELLS ? axis->step : 2 * radius_of(axis) * widening_of(axis);
    return (int64_t)fmin(ceil(width) + 2, (double)axis->old_size);
}

static int64_t picked_position(const resized_axis *axis, int64_t at) {
    if (axis->kind == PADDED) return repeated_position(axis->mode, at - axis->padding, axis->old_size);
    return min64(footprint_of(axis, at).first, axis->old_size - 1);
}

/* These two list one new sample's taps, and return their count. */

static int64_t list_window(const resized_axis *axis, int64_t at, int64_t *positions, double *weights) {
    int64_t start = at * axis->stride - axis->padding;
    int64_t end = start + axis->kernel;
    int64_t counted = min64(end, axis->old_size + axis->margin) - max64(start, -axis->margin);
    double weight = (double)axis->kernel / (double)counted;
    int64_t count = 0;
    for (int64_t position = max64(start, 0); position < min64(end, axis->old_size); position++) {
        positions[count] = position;
        weights[count++] = weight;
    }
    return count;
}

/* Taps past an edge join the one at the edge. */
static int64_t list_filter(const resized_axis *axis, int64_t at, int64_t *positions, double *weights) {
    footprint under = footprint_of(axis, at);
    int64_t count = 0;
    double total = 0;
    for (int64_t position = under.first; position < under.end; position++) {
        int64_t inside = max64(min64(position, axis->old_size - 1), 0);
        double weight = weight_of(axis, under, position);
        total += weight;
        if (count && positions[count - 1] == inside) {
            weights[count - 1] += weight;
        } else if (weight != 0) {
            positions[count] = inside;
            weights[count++] = weight;
        }
    }
    for (int64_t tap = 0; tap < count; tap++) {
        if (total != 0 && total != 1) weights[tap] /= total;
        if (axis->kind >= COVERED_CELLS) weights[tap] = (float)weights[tap]; /* as in find_taps */
    }
    return count;
}

tap_table list_taps(const resized_axis *axis) {
    tap_table table = new_tap_table(axis->old_size, axis->new_size, axis->new_size * most_taps(axis));
    int64_t count = 0;
    for (int64_t at = 0; table.starts && at < axis->new_size; at++) {
        if (picks_one_sample(axis)) {
            table.positions[count] = picked_position(axis, at);
            table.weights[count++] = 1;
        } else if (axis->kind == WINDOW_SUMS) {
            count += list_window(axis, at, table.positions + count, table.weights + count);
        } else {
            count += list_filter(axis, at, table.positions + count, table.weights + count);
        }
        table.starts[at + 1] = count;
    }
    return table;
}

/* Sampling images at points. The taps are found with lanes along the points, and are then used with lanes
 * along the channels, so a point's taps serve all its channels and nothing is gathered. The arithmetic
 * follows the composite form in ops/neural/grid_sample.c step by step, so that both round a coordinate to the
 * same pixel. */
#include "device/cpu/kernels/image_lanes.h"
#include "device/cpu/windows/grid_kernels.h"

enum { MOST_AXIS_TAPS = 4, MOST_VECTORS = 4 };

typedef int32_t pixel_lanes __attribute__((vector_size(4 * LANES)));

/* ---- Finding the taps ---- */

INLINE vi32 sign_bits(void) { return (vi32)all_lanes((element)-0.0); }
INLINE lanes magnitude(lanes x) { return masked(~sign_bits(), x); }

/* Ties go to the even number. Floats from `whole` up have no fraction, so adding that rounds. */
INLINE lanes rounded(lanes x) {
    const element whole = IS_F32 ? 0x1p23f : 0x1p52f;
    lanes shift = (lanes)((vi32)all_lanes(whole) | ((vi32)x & sign_bits()));
    return pick_lanes((vi32)(magnitude(x) < whole), (x + shift) - shift, x);
}

INLINE lanes floored(lanes x) {
    lanes near = rounded(x);
    return near - masked((vi32)(near > x), all_lanes(1));
}

/* A position along an axis, in pixels, and its derivative by the grid's coordinate. */
typedef struct {
    lanes at, slope;
} place;

INLINE place reflected(place given, element low, element span) {
    lanes distance = magnitude(given.at - low);
    lanes turns = floored(distance / span);
    lanes rest = multiply_add(turns, all_lanes(-span), distance);
    vi32 is_turned = are_unequal(turns, 2 * floored(turns / 2));
    vi32 runs_back = is_turned ^ (vi32)(given.at < low);
    return (place){.at = low + pick_lanes(is_turned, span - rest, rest),
                   .slope = pick_lanes(runs_back, -given.slope, given.slope)};
}

/* NaN stays NaN. */
INLINE place kept_inside(const grid_rules *rules, place given, int64_t size) {
    if (rules->padding == OUTSIDE_IS_ZERO) return given;
    if (rules->padding == OUTSIDE_IS_REFLECTED && size > 1)
        given = reflected(given, rules->aligns_corners ? 0 : -0.5f, (element)(size - rules->aligns_corners));
    element last = (element)(size - 1);
    vi32 is_low = (vi32)(given.at <= 0);
    vi32 is_high = (vi32)(given.at >= last);
    return (place){.at = pick_lanes(is_high, all_lanes(last), masked(~is_low, given.at)),
                   .slope = masked(~(is_low | is_high), given.slope)};
}

/* For the pixel `tap` places after the one that a point has just passed by `fraction`. */
INLINE lanes cubic_weight(lanes fraction, int tap, bool wants_slope) {
    lanes d = tap > 0 ? (element)tap - fraction : fraction - (element)tap;
    bool is_near = tap == 0 || tap == 1;
    if (!wants_slope)
        return is_near ? (1.25f * d - 2.25f) * d * d + 1 : ((3.75f - 0.75f * d) * d - 6) * d + 3;
    lanes slope = is_near ? (3.75f * d - 4.5f) * d : (7.5f - 2.25f * d) * d - 6;
    return tap > 0 ? -slope : slope;
}

typedef struct {
    pixel_lanes positions[MOST_AXIS_TAPS];
    lanes weights[MOST_AXIS_TAPS];
} axis_taps;

INLINE void find_axis_taps(int count, const grid_rules *rules, axis_taps *found, lanes coordinates,
                           int64_t size, bool wants_slope) {
    element scale = (element)((double)(size - rules->aligns_corners) / 2);
    place point = {.at = (coordinates + 1) * scale - (rules->aligns_corners ? 0 : 0.5f),
                   .slope = all_lanes(scale)};
    if (count != 4) point = kept_inside(rules, point, size);
    lanes below = count == 1 ? rounded(point.at) : floored(point.at);
    lanes fraction = point.at - below;
    vi32 is_nowhere = are_unequal(point.at, point.at); /* its weights are NaN, and must show */
    UNROLL for (int tap = 0; tap < count; tap++) {
        lanes position = below + (element)(tap - (count == 4));
        lanes weight;
        if (count == 4) {
            position = kept_inside(rules, (place){.at = position}, size).at;
            weight = cubic_weight(fraction, tap - 1, wants_slope);
        } else if (count == 2) {
            weight = wants_slope ? all_lanes(tap ? 1 : -1) : tap ? fraction : 1 - fraction;
        } else {
            weight = pick_lanes(is_nowhere, point.at, all_lanes(1));
        }
        if (wants_slope) weight *= point.slope;
        vi32 is_inside = (vi32)(position >= 0) & (vi32)(position < (element)size);
        found->positions[tap] = __builtin_convertvector(masked(is_inside, position), pixel_lanes);
        found->weights[tap] = masked(is_inside | is_nowhere, weight);
    }
}

/* Multiplies the `known` taps of the axes so far by those of one more, in place. */
INLINE void add_axis(int count, grid_rules rules, point_batch batch, const lanes *coordinates, int64_t known,
                     int64_t size, int32_t pitch, bool wants_slope) {
    enum { VECTORS = BATCH_POINTS / LANES };
    for (int64_t vector = 0; vector * LANES < batch.count; vector++) {
        pixel_lanes *offsets = (pixel_lanes *)batch.offsets + vector;
        lanes *weights = (lanes *)batch.weights + vector;
        axis_taps own;
        find_axis_taps(count, &rules, &own, coordinates[vector], size, wants_slope);
        UNROLL for (int tap = 0; tap < count; tap++) {
            own.positions[tap] *= pitch;
            if (known) continue;
            offsets[tap * (int64_t)VECTORS] = own.positions[tap];
            weights[tap * (int64_t)VECTORS] = own.weights[tap];
        }
        for (int64_t old = 0; old < known; old++) {
            pixel_lanes offset = offsets[old * VECTORS];
            lanes weight = weights[old * VECTORS];
            UNROLL for (int tap = 0; tap < count; tap++) {
                offsets[(tap * known + old) * VECTORS] = offset + own.positions[tap];
                weights[(tap * known + old) * VECTORS] = weight * own.weights[tap];
            }
        }
    }
}

INLINE void find_taps_by(int count, const grid_problem *problem, const point_batch *batch, int slope_axis) {
    int64_t known = 0;
    int32_t pitch = (int32_t)problem->pixel_pitch;
    for (int axis = 0; axis < problem->axes; axis++) {
        element *coordinates = (element *)batch->coordinates + axis * (int64_t)BATCH_POINTS;
        for (int64_t spare = batch->count; spare % LANES; spare++) coordinates[spare] = 0;
        add_axis(count, problem->rules, *batch, (const lanes *)coordinates, known, problem->sizes[axis],
                 pitch, axis == slope_axis);
        known = max64(known, 1) * count;
        pitch *= (int32_t)problem->sizes[axis];
    }
}

static void find_taps(const grid_problem *problem, const point_batch *batch, int slope_axis) {
    switch (problem->rules.taps) {
    case 1: find_taps_by(1, problem, batch, slope_axis); break;
    case 2: find_taps_by(2, problem, batch, slope_axis); break;
    default: find_taps_by(4, problem, batch, slope_axis);
    }
}

/* ---- Using them ---- */

/* How a tile's row is summed: from `count` taps at a time, into so many vectors. */
typedef struct {
    int count, vectors;
    bool is_partial; /* its one vector is short */
    bool is_careful; /* an infinity whose weight is 0 must not spoil the sum */
} summing;

/* Returns whether any sum is NaN. */
INLINE bool sample_vectors(summing how, const point_batch *batch, int64_t taps, element *to, int64_t pitch,
                           const element *image, int64_t channels) {
    const int32_t *offsets = batch->offsets;
    const element *weights = batch->weights;
    vi32 has_nan = {0};
    for (int64_t point = 0, points = batch->count; point < points; point++, to += pitch) {
        lanes sums[MOST_VECTORS];
        UNROLL for (int i = 0; i < how.vectors; i++) sums[i] = all_lanes(0);
        for (int64_t first = point; first < point + taps * BATCH_POINTS;
             first += how.count * (int64_t)BATCH_POINTS) {
            UNROLL for (int64_t tap = 0; tap < how.count; tap++) {
                const element *from = image + offsets[first + tap * BATCH_POINTS];
                lanes weight = all_lanes(weights[first + tap * BATCH_POINTS]);
                UNROLL for (int64_t i = 0; i < how.vectors; i++) {
                    lanes values = (lanes)(how.is_partial ? load_up_to(from, channels * ELEMENT_BYTES)
                                                          : load(from + i * LANES));
                    if (how.is_careful) values = masked(are_unequal(weight, all_lanes(0)), values);
                    sums[i] = multiply_add(values, weight, sums[i]);
                }
            }
        }
        UNROLL for (int64_t i = 0; i < how.vectors; i++) {
            has_nan |= are_unequal(sums[i], sums[i]);
            store(to + i * LANES, (vf32)sums[i]);
        }
    }
    return any_lane(has_nan);
}

INLINE bool sample_quickly(int vectors, bool is_partial, const point_batch *batch, int64_t taps, element *to,
                           int64_t pitch, const element *image, int64_t channels) {
    summing how = {.count = 4, .vectors = vectors, .is_partial = is_partial};
    if (taps == 4) return sample_vectors(how, batch, 4, to, pitch, image, channels);
    how.count = 1;
    return sample_vectors(how, batch, taps, to, pitch, image, channels);
}

/* Sums are first taken without care, and again with it if any turns out to be NaN. */
static void sample(const grid_problem *problem, const point_batch *batch, channel_runs tile,
                   const void *image, int64_t channels) {
    const summing carefully = {.count = 1, .vectors = 1, .is_partial = true, .is_careful = true};
    int64_t taps = problem->taps;
    for (int64_t done = 0; done < channels;) {
        element *to = (element *)tile.data + done;
        const element *from = (const element *)image + done;
        int64_t left = channels - done;
        int64_t count =
            left >= MOST_VECTORS * (int64_t)LANES ? MOST_VECTORS * (int64_t)LANES : min64(left, LANES);
        bool has_nan = count > LANES
                           ? sample_quickly(MOST_VECTORS, false, batch, taps, to, tile.pitch, from, count)
                       : count == LANES ? sample_quickly(1, false, batch, taps, to, tile.pitch, from, count)
                                        : sample_quickly(1, true, batch, taps, to, tile.pitch, from, count);
        for (int64_t at = 0; has_nan && at < count; at += LANES)
            sample_vectors(carefully, batch, taps, to + at, tile.pitch, from + at, count - at);
        done += count;
    }
}

/* With no vectors, there are so few channels that they go one at a time. */
INLINE void spread_vectors(int vectors, const point_batch *batch, int64_t taps, channel_runs tile,
                           element *image) {
    const int32_t *offsets = batch->offsets;
    const element *weights = batch->weights;
    for (int64_t point = 0, points = batch->count; point < points; point++) {
        const element *from = (const element *)tile.data + point * tile.pitch;
        lanes values[MOST_VECTORS];
        UNROLL for (int64_t i = 0; i < vectors; i++) values[i] = (lanes)load(from + i * LANES);
        for (int64_t tap = point; tap < point + taps * BATCH_POINTS; tap += BATCH_POINTS) {
            element *to = image + offsets[tap];
            lanes weight = all_lanes(weights[tap]);
            vi32 is_used = are_unequal(weight, all_lanes(0));
            for (int64_t at = 0; !vectors && is_used[0] && at < tile.pitch; at++)
                to[at] += from[at] * weight[0];
            UNROLL for (int64_t i = 0; i < vectors; i++)
                store(to + i * LANES,
                      (vf32)multiply_add(masked(is_used, values[i]), weight, (lanes)load(to + i * LANES)));
        }
    }
}

static void spread(const grid_problem *problem, const point_batch *batch, channel_runs tile, void *image) {
    switch (tile.pitch / LANES) {
    case 0: spread_vectors(0, batch, problem->taps, tile, image); break;
    case 1: spread_vectors(1, batch, problem->taps, tile, image); break;
    default: spread_vectors(2, batch, problem->taps, tile, image);
    }
}

static void add_products(int64_t count, void *sums, channel_runs a, channel_runs b, int64_t channels) {
    for (int64_t point = 0; point < count; point++) {
        lanes sum = all_lanes(0);
        for (int64_t at = 0; at < channels; at += LANES) {
            int64_t bytes = (channels - at) * ELEMENT_BYTES;
            lanes left = (lanes)load_up_to((const element *)a.data + point * a.pitch + at, bytes);
            lanes right = (lanes)load_up_to((const element *)b.data + point * b.pitch + at, bytes);
            sum = multiply_add(left, right, sum);
        }
        UNROLL for (int half = F32_LANES / 2; half >= WORDS; half /= 2) sum +=
            (lanes)permute32((vf32)sum, lane_numbers() ^ half);
        ((element *)sums)[point] += sum[0];
    }
}

const grid_kernels PER_LANE(grids) = {
    .lanes = LANES, .find_taps = find_taps, .sample = sample, .spread = spread, .add_products = add_products};

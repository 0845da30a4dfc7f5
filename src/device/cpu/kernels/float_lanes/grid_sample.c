/* Sampling images at points. The taps are found with lanes along the points, and are then used with lanes
 * along the channels, so a point's taps serve all its channels and nothing is gathered. The arithmetic
 * follows the composite form in ops/neural/grid_sample.c step by step, so that both round a coordinate to the
 * same pixel. */
#include "device/cpu/kernels/pixels.h"
#include "device/cpu/windows/grid_kernels.h"

enum { MOST_AXIS_TAPS = 4 };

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

/* Each axis in turn multiplies the taps so far by its own, in place. */
INLINE void find_taps_by(int count, const grid_problem *problem, const point_batch *batch, int slope_axis) {
    enum { VECTORS = BATCH_POINTS / LANES };
    const grid_rules rules = problem->rules;
    int64_t known = 1;
    int32_t pitch = 1;
    for (int axis = 0; axis < problem->axes; axis++) {
        for (int64_t vector = 0; vector * LANES < batch->count; vector++) {
            pixel_lanes *pixels = (pixel_lanes *)batch->pixels + vector;
            lanes *weights = (lanes *)batch->weights + vector;
            const lanes *given = (const lanes *)batch->coordinates + axis * (int64_t)VECTORS + vector;
            lanes coordinates = (lanes)load_up_to(given, (batch->count - vector * LANES) * ELEMENT_BYTES);
            axis_taps own;
            find_axis_taps(count, &rules, &own, coordinates, problem->sizes[axis], axis == slope_axis);
            for (int64_t old = 0; old < known; old++) {
                pixel_lanes pixel = axis ? pixels[old * VECTORS] : (pixel_lanes){0};
                lanes weight = axis ? weights[old * VECTORS] : all_lanes(1);
                UNROLL for (int tap = 0; tap < count; tap++) {
                    pixels[(tap * known + old) * VECTORS] = pixel + own.positions[tap] * pitch;
                    weights[(tap * known + old) * VECTORS] = weight * own.weights[tap];
                }
            }
        }
        known *= count;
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

/* `count` taps from number `first` on. Any but the first few add to what the tile holds. */
INLINE void sample_taps(int count, bool adds, const point_batch *batch, int64_t first, channel_runs tile,
                        channel_runs image, int64_t channels) {
    const int32_t *pixels = batch->pixels + first * BATCH_POINTS;
    const element *all_weights = (const element *)batch->weights + first * BATCH_POINTS;
    for (int64_t point = 0, points = batch->count; point < points; point++) {
        const element *from[MOST_AXIS_TAPS];
        lanes weights[MOST_AXIS_TAPS];
        vi32 is_used[MOST_AXIS_TAPS]; /* an unused infinity must not spoil a sum */
        UNROLL for (int64_t tap = 0; tap < count; tap++) {
            from[tap] = (const element *)image.data + pixels[tap * BATCH_POINTS + point] * image.pitch;
            weights[tap] = all_lanes(all_weights[tap * BATCH_POINTS + point]);
            is_used[tap] = are_unequal(weights[tap], all_lanes(0));
        }
        element *to = (element *)tile.data + point * tile.pitch;
        for (int64_t at = 0; at < channels; at += LANES) {
            lanes sum = adds ? (lanes)load(to + at) : all_lanes(0);
            UNROLL for (int tap = 0; tap < count; tap++) {
                lanes values = (lanes)load_up_to(from[tap] + at, (channels - at) * ELEMENT_BYTES);
                sum = multiply_add(masked(is_used[tap], values), weights[tap], sum);
            }
            store(to + at, (vf32)sum);
        }
    }
}

static void sample(const grid_problem *problem, const point_batch *batch, channel_runs tile,
                   channel_runs image, int64_t channels) {
    if (problem->taps == 1) {
        sample_taps(1, false, batch, 0, tile, image, channels);
        return;
    }
    sample_taps(MOST_AXIS_TAPS, false, batch, 0, tile, image, channels);
    for (int64_t first = MOST_AXIS_TAPS; first < problem->taps; first += MOST_AXIS_TAPS)
        sample_taps(MOST_AXIS_TAPS, true, batch, first, tile, image, channels);
}

static void spread(const grid_problem *problem, const point_batch *batch, channel_runs tile,
                   channel_runs image) {
    const int32_t *pixels = batch->pixels;
    const element *weights = batch->weights;
    int64_t end = problem->taps * BATCH_POINTS;
    for (int64_t point = 0, points = batch->count; point < points; point++) {
        const element *from = (const element *)tile.data + point * tile.pitch;
        for (int64_t tap = point; tap < end; tap += BATCH_POINTS) {
            element *to = (element *)image.data + pixels[tap] * image.pitch;
            lanes weight = all_lanes(weights[tap]);
            vi32 is_used = are_unequal(weight, all_lanes(0));
            if (tile.pitch < LANES) {
                for (int64_t at = 0; is_used[0] && at < tile.pitch; at++) to[at] += from[at] * weight[0];
                continue;
            }
            for (int64_t at = 0; at < tile.pitch; at += LANES)
                store(to + at, (vf32)multiply_add(masked(is_used, (lanes)load(from + at)), weight,
                                                  (lanes)load(to + at)));
        }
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

/* The largest element of each window, read where it lies. A vector holds neighbouring windows of one channel,
 * or the channels of one window. Taps are compared in row-major order, so the first of equal ones wins.
 *
 * Padding is never stored: taps that fall in it are left out, or masked if that holds for only some lanes. A
 * load may stray from its row, but a vector whose loads would leave the input is done an element at a time.
 */
#include "device/cpu/kernels/pixels.h"
#include "device/cpu/windows/pool_kernels.h"

#include <math.h>

enum { DEPTH, HEIGHT, WIDTH };

/* How far apart the elements of a vector lie. */
typedef enum { ADJACENT, ALTERNATE, SPACED } spacing;

/* Along one axis, the taps of a window that are not in the padding. */
typedef struct {
    int64_t first, count; /* `first` is a position in the input, even if there are none */
} tap_range;

INLINE tap_range taps_inside(const pooled_axis *axis, int64_t window) {
    int64_t start = window * axis->stride - axis->padding;
    int64_t end = start + (axis->taps - 1) * axis->dilation + 1;
    if (start >= 0 && end <= axis->size) return (tap_range){.first = start, .count = axis->taps};
    int64_t first = start + round_up(max64(-start, 0), axis->dilation);
    int64_t reach = max64(min64(end, axis->size) - first, 0);
    return (tap_range){.first = min64(first, axis->size - 1), .count = divide_up(reach, axis->dilation)};
}

/* The taps of one vector of windows, as seen from its first lane. Offsets count the input's elements. */
typedef struct {
    int64_t offset, position; /* of the first tap in column 0 */
    int64_t span;             /* from that offset to the last tap in column 0 */
    int64_t counts[SPATIAL_RANK];
    int64_t col;         /* of the first tap, which may be in the padding if it `is_clipped` */
    int64_t lane_stride; /* in columns, from one lane to the next */
    int64_t lane_pitch;  /* and in memory */
    bool is_clipped;
} tap_box;

/* Of two vectors that overlap by one element, the even lanes of the first and the odd ones of the second hold
 * every other element. That takes no shuffle, but leaves the windows in the order of `window_numbers`. */
INLINE lanes load_alternate(ct_dtype dtype, const char *from) {
    vi32 low = (vi32)load_pixels(dtype, from);
    vi32 high = (vi32)load_pixels(dtype, from + (LANES - 1) * pixel_bytes(dtype));
    vi32 is_odd = (lane_numbers() & WORDS) != 0;
#ifdef __clang__
    return pick_lanes(is_odd, (lanes)high, (lanes)low);
#else
    return (lanes)__builtin_shuffle(low, high, lane_numbers() + (is_odd & F32_LANES));
#endif
}

INLINE lanes load_taps(ct_dtype dtype, spacing apart, const char *from, int64_t pitch) {
    if (apart == ADJACENT) return load_pixels(dtype, from);
    if (apart == ALTERNATE) return load_alternate(dtype, from);
    if (is_narrow(dtype)) return load_few_pixels(dtype, from, pitch, LANES);
    lanes taps;
    UNROLL for (int i = 0; i < LANES; i++) taps[i] = ((const element *)from)[i * pitch];
    return taps;
}

/* For each word, the window that its lane holds. */
INLINE vi32 window_numbers(spacing apart) {
    vi32 lane = lane_numbers() / WORDS;
    return apart == ALTERNATE ? lane / 2 + (lane & 1) * (LANES / 2) : lane;
}

/* The reverse: the first word of the lane that holds each window. */
INLINE vi32 words_of_windows(spacing apart, vi32 windows) {
    return (apart == ALTERNATE ? (windows * 2 & (LANES - 1)) + windows / (LANES / 2) : windows) * WORDS;
}

/* Every word of a lane holds its position. */
typedef struct {
    lanes values;
    vi32 positions;
} winners;

INLINE void compare(bool finds_positions, winners *best, vi32 *has_nan, lanes taps, vi32 positions) {
    if (finds_positions) {
        vi32 wins = ~((vi32)(taps <= best->values) | are_unequal(best->values, best->values));
        best->values = pick_lanes(wins, taps, best->values);
        best->positions = (vi32)choose(wins, (vf32)positions, (vf32)best->positions);
        return;
    }
    *has_nan |= are_unequal(taps, taps);
    best->values = IS_F32 ? (lanes)greater_or_last((vf32)taps, (vf32)best->values)
                          : pick_lanes((vi32)(taps > best->values), taps, best->values);
}

/* The column of each window's first tap that is not in the padding. It wins if nothing is above -inf. */
INLINE vu32 first_cols_inside(const pooled_axis *axis, vu32 cols, int64_t lowest) {
    for (; lowest < 0; lowest += axis->dilation) cols += (vu32)((vi32)cols < 0) & (uint32_t)axis->dilation;
    uint32_t last = (uint32_t)axis->size - 1;
    return cols - ((vu32)(cols > last) & (cols - last));
}

INLINE winners find_winners(ct_dtype dtype, spacing apart, bool finds_positions, bool is_clipped,
                            const pooler *self, const tap_box *box) {
    const pooled_axis *axes = self->axes;
    const int64_t size = pixel_bytes(dtype);
    vu32 first_cols = (vu32)window_numbers(apart) * (uint32_t)box->lane_stride + (uint32_t)box->col;
    winners best = {.values = all_lanes(-INFINITY)};
    vi32 has_nan = {0};
    if (finds_positions)
        best.positions =
            (vi32)((is_clipped ? first_cols_inside(&axes[WIDTH], first_cols, box->col) : first_cols) +
                   (uint32_t)box->position);

    const char *corner = self->input + (box->offset + box->col * axes[WIDTH].pitch) * size;
    for (int64_t z = 0; z < box->counts[DEPTH]; z++) {
        for (int64_t y = 0; y < box->counts[HEIGHT]; y++) {
            int64_t deeper = z * axes[DEPTH].dilation;
            int64_t lower = y * axes[HEIGHT].dilation;
            const char *row = corner + (deeper * axes[DEPTH].pitch + lower * axes[HEIGHT].pitch) * size;
            uint32_t position =
                (uint32_t)(box->position + (deeper * axes[HEIGHT].size + lower) * axes[WIDTH].size);
            vu32 cols = first_cols;
            prefetch_ahead(row);
            for (int64_t x = 0; x < box->counts[WIDTH]; x++) {
                const char *from = row + x * axes[WIDTH].dilation * axes[WIDTH].pitch * size;
                lanes taps = load_taps(dtype, apart, from, box->lane_pitch);
                if (is_clipped)
                    taps = pick_lanes((vi32)(cols < (uint32_t)axes[WIDTH].size), taps, all_lanes(-INFINITY));
                compare(finds_positions, &best, &has_nan, taps, (vi32)(cols + position));
                cols += (uint32_t)axes[WIDTH].dilation;
            }
        }
    }
    if (!finds_positions) best.values = pick_lanes(has_nan, all_lanes(NAN), best.values);
    if (apart == ALTERNATE)
        best.values = (lanes)permute32((vf32)best.values, words_of_windows(apart, lane_numbers() / WORDS) +
                                                              lane_numbers() % WORDS);
    if (apart == ALTERNATE || WORDS > 1)
        best.positions =
            (vi32)permute32((vf32)best.positions, words_of_windows(apart, lane_numbers() % LANES));
    return best;
}

/* One window, whose taps in its first column begin at `offset`. */
static void find_one(const pooler *self, const tap_box *box, int64_t offset, tap_range cols, element *value,
                     int32_t *position) {
    const pooled_axis *axes = self->axes;
    element best = -INFINITY;
    int64_t winner = box->position + cols.first;
    for (int64_t z = 0; z < box->counts[DEPTH]; z++) {
        for (int64_t y = 0; y < box->counts[HEIGHT]; y++) {
            int64_t deeper = z * axes[DEPTH].dilation;
            int64_t lower = y * axes[HEIGHT].dilation;
            int64_t row = offset + deeper * axes[DEPTH].pitch + lower * axes[HEIGHT].pitch;
            for (int64_t x = 0; x < cols.count; x++) {
                int64_t col = cols.first + x * axes[WIDTH].dilation;
                element tap = load_pixel(self->dtype, self->input + (row + col * axes[WIDTH].pitch) *
                                                                        pixel_bytes(self->dtype));
                if (tap <= best || is_nan(best)) continue;
                best = tap;
                winner = box->position + (deeper * axes[HEIGHT].size + lower) * axes[WIDTH].size + col;
            }
        }
    }
    *value = best;
    if (position) *position = (int32_t)winner;
}

/* Where results go. A whole vector is stored wherever there is room, since later ones overwrite the excess.
 */
typedef struct {
    element *values;
    int32_t *positions;
    int64_t at, end;
} results;

/* `count` windows from number `window` on, or as many channels of that one. */
INLINE void pool_vector(ct_dtype dtype, spacing apart, bool finds_positions, const pooler *self,
                        const tap_box *box, int64_t window, int64_t count, results *out) {
    const pooled_axis *axis = &self->axes[WIDTH];
    int64_t lowest = box->offset + box->col * axis->pitch;
    int64_t highest = lowest + box->span + (box->counts[WIDTH] - 1) * axis->dilation * axis->pitch +
                      (LANES - 1) * box->lane_pitch;
    if (lowest < 0 || highest >= self->extent || (apart == SPACED && count <= LANES / 4)) {
        for (int64_t i = 0; i < count; i++) {
            int64_t offset = box->offset + (self->channels_last ? i * box->lane_pitch : 0);
            tap_range cols = taps_inside(axis, self->channels_last ? window : window + i);
            find_one(self, box, offset, cols, out->values + out->at + i,
                     finds_positions ? out->positions + out->at + i : NULL);
        }
    } else {
        winners best = box->is_clipped ? find_winners(dtype, apart, finds_positions, true, self, box)
                                       : find_winners(dtype, apart, finds_positions, false, self, box);
        int64_t room = out->end - out->at;
        prefetch_ahead(out->values + out->at);
        store_up_to(out->values + out->at, (vf32)best.values, room * ELEMENT_BYTES);
        if (finds_positions) store_up_to(out->positions + out->at, (vf32)best.positions, room * 4);
    }
    out->at += count;
}

/* The box has its rows already. */
INLINE void pool_row(ct_dtype dtype, spacing apart, bool finds_positions, const pooler *self, tap_box *box,
                     results *out) {
    const pooled_axis *axis = &self->axes[WIDTH];
    int64_t row_offset = box->offset;
    int64_t window = 0;
    int64_t channel = 0;
    while (window < axis->count) {
        int64_t first = window;
        int64_t count;
        if (self->channels_last) {
            tap_range cols = taps_inside(axis, window);
            count = min64(LANES, self->channels - channel);
            box->col = cols.first;
            box->counts[WIDTH] = cols.count;
            box->offset = row_offset + channel * self->channel_pitch;
            channel = channel + count < self->channels ? channel + count : 0;
            window += channel == 0;
        } else {
            count = min64(LANES, axis->count - window);
            box->col = window * axis->stride - axis->padding;
            box->is_clipped =
                box->col < 0 ||
                box->col + (count - 1) * axis->stride + (axis->taps - 1) * axis->dilation >= axis->size;
            window += count;
        }
        pool_vector(dtype, apart, finds_positions, self, box, first, count, out);
    }
}

INLINE void pool_rows(ct_dtype dtype, spacing apart, bool finds_positions, const pooler *given, int64_t first,
                      results out) {
    const pooler self = *given; /* a copy, which the stores cannot change */
    const pooled_axis *axes = self.axes;
    int64_t planes = self.channels_last ? 1 : self.channels; /* of an image */
    int64_t image = first;
    int64_t y = split_off(&image, axes[HEIGHT].count);
    int64_t z = split_off(&image, axes[DEPTH].count);
    int64_t plane = split_off(&image, planes);
    tap_box box = {.counts[WIDTH] = axes[WIDTH].taps,
                   .lane_stride = self.channels_last ? 0 : axes[WIDTH].stride,
                   .lane_pitch = lane_pitch_of(&self)};
    while (out.at < out.end) {
        tap_range layers = taps_inside(&axes[DEPTH], z);
        tap_range rows = taps_inside(&axes[HEIGHT], y);
        box.counts[DEPTH] = layers.count;
        box.counts[HEIGHT] = rows.count;
        box.offset = image * self.image_pitch + plane * self.channel_pitch +
                     layers.first * axes[DEPTH].pitch + rows.first * axes[HEIGHT].pitch;
        box.position = (layers.first * axes[HEIGHT].size + rows.first) * axes[WIDTH].size;
        box.span = (layers.count - 1) * axes[DEPTH].dilation * axes[DEPTH].pitch +
                   (rows.count - 1) * axes[HEIGHT].dilation * axes[HEIGHT].pitch;
        pool_row(dtype, apart, finds_positions, &self, &box, &out);
        if (++y < axes[HEIGHT].count) continue;
        y = 0;
        if (++z < axes[DEPTH].count) continue;
        z = 0;
        if (++plane < planes) continue;
        plane = 0;
        image++;
    }
}

INLINE void pool_spaced(ct_dtype dtype, bool finds_positions, const pooler *self, int64_t first,
                        results out) {
    switch (lane_pitch_of(self)) {
    case 1: pool_rows(dtype, ADJACENT, finds_positions, self, first, out); break;
    case 2: pool_rows(dtype, ALTERNATE, finds_positions, self, first, out); break;
    default: pool_rows(dtype, SPACED, finds_positions, self, first, out);
    }
}

static void find_largest(const pooler *self, int64_t first, int64_t count, void *values, int32_t *positions) {
    results out = {.values = values, .positions = positions, .end = count * row_length_of(self)};
    if (is_narrow(self->dtype))
        pool_spaced(self->dtype, positions, self, first, out);
    else if (positions)
        pool_spaced(LANE_DTYPE, true, self, first, out);
    else
        pool_spaced(LANE_DTYPE, false, self, first, out);
}

const pool_kernels PER_LANE(pools) = {.find_largest = find_largest};

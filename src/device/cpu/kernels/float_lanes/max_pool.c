/* The largest element of each window, read where it lies. A vector holds neighbouring windows of one channel,
 * or the channels of one window. Taps are compared in row-major order, so the first of equal ones wins. A few
 * rows of the output are made together, since they can share all the work of finding their columns.
 *
 * Padding is never stored: taps that fall in it are left out, or masked if that holds for only some lanes. A
 * load may stray from its row, but a vector whose loads would leave the input is done an element at a time.
 */
#include "device/cpu/kernels/image_lanes.h"
#include "device/cpu/windows/pool_kernels.h"

#include <math.h>

enum { DEPTH, HEIGHT, WIDTH };
enum { WAYS = 4 }; /* rows in a group */

/* How far apart the elements of a vector lie. */
typedef enum { ADJACENT, ALTERNATE, SPACED } spacing;

/* What the loops are compiled for, as far as it is constant. */
typedef struct {
    ct_dtype dtype;
    spacing apart;
    bool finds_positions;
    bool is_two_by_two; /* every window is, and lies wholly inside the image; and no load leaves the input */
} pooling_form;

/* Along one axis, the taps of a window that are not in the padding. */
typedef struct {
    int64_t first, count; /* `first` is a position in the input, even if there are none */
} tap_range;

APART tap_range find_taps_inside(const pooled_axis *axis, int64_t window) {
    if (is_adaptive(axis)) {
        int64_t first = window * axis->size / axis->count;
        return (tap_range){.first = first,
                           .count = divide_up((window + 1) * axis->size, axis->count) - first};
    }
    int64_t start = window * axis->stride - axis->padding;
    int64_t end = start + (axis->taps - 1) * axis->dilation + 1;
    int64_t first = start + round_up(max64(-start, 0), axis->dilation);
    int64_t reach = max64(min64(end, axis->size) - first, 0);
    return (tap_range){.first = min64(first, axis->size - 1), .count = divide_up(reach, axis->dilation)};
}

INLINE tap_range taps_inside(const pooled_axis *axis, int64_t window) {
    int64_t start = window * axis->stride - axis->padding;
    bool is_whole =
        !is_adaptive(axis) && start >= 0 && start + (axis->taps - 1) * axis->dilation < axis->size;
    return is_whole ? (tap_range){.first = start, .count = axis->taps} : find_taps_inside(axis, window);
}

/* One row of the output. Offsets count elements. */
typedef struct {
    int64_t offset, position; /* in the input, of its windows' first row of taps, at column 0 */
    int64_t layers, rows;     /* of taps */
    int64_t out;              /* its offset in the results */
} output_row;

/* Rows with as many taps as each other. Where there are too few, the last one repeats. */
typedef struct {
    output_row ways[WAYS];
    int64_t lowest, highest; /* of the offsets of all their taps, at column 0 */
    element *values;
    int32_t *positions;
    int64_t end; /* of the results */
} row_group;

/* `count` windows from number `window` on, or as many channels of that window. */
typedef struct {
    int64_t window, count;
    int64_t channel;
    int64_t col, taps; /* of the first lane */
    bool is_clipped;   /* some of the taps are in the padding */
    int64_t out;       /* its offset in a row of results */
} window_vector;

/* ---- Loading ---- */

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

/* ---- Comparing ---- */

typedef struct {
    lanes values;
    vi32 notes; /* if positions are wanted, those, in every word of a lane; otherwise whether there was a NaN
                 */
} winners;

INLINE lanes greater_or_best(lanes taps, lanes best) {
    return IS_F32 ? (lanes)greater_or_last((vf32)taps, (vf32)best)
                  : (lanes)greater_or_last_f64((vf64)taps, (vf64)best);
}

INLINE void compare(bool finds_positions, winners *best, lanes taps, vu32 positions) {
    if (finds_positions) {
        vi32 stays = (vi32)(taps <= best->values) | are_unequal(best->values, best->values);
        best->values = pick_lanes(stays, best->values, taps);
        best->notes = (vi32)choose(stays, (vf32)best->notes, (vf32)positions);
        return;
    }
    best->notes |= are_unequal(taps, taps);
    best->values = greater_or_best(taps, best->values);
}

/* The column of each window's first tap that is not in the padding. It wins if nothing is above -inf. */
INLINE vu32 first_cols_inside(const pooled_axis *axis, vu32 cols, int64_t lowest) {
    for (; lowest < 0; lowest += axis->dilation) cols += (vu32)((vi32)cols < 0) & (uint32_t)axis->dilation;
    uint32_t last = (uint32_t)axis->size - 1;
    return cols - ((vu32)(cols > last) & (cols - last));
}

/* The positions count from each row's own. */
INLINE void find_winners(pooling_form form, bool is_clipped, const pooler *self, const row_group *group,
                         window_vector at, winners *best) {
    const pooled_axis *axes = self->axes;
    const int64_t size = pixel_bytes(form.dtype);
    uint32_t lane_stride = self->channels_last ? 0 : (uint32_t)axes[WIDTH].stride;
    vu32 first_cols = (vu32)window_numbers(form.apart) * lane_stride + (uint32_t)at.col;
    vu32 firsts = is_clipped ? first_cols_inside(&axes[WIDTH], first_cols, at.col) : first_cols;
    const char *corners[WAYS];
    UNROLL for (int way = 0; way < WAYS; way++) {
        best[way] = (winners){.values = all_lanes(-INFINITY),
                              .notes = form.finds_positions ? (vi32)firsts : (vi32){0}};
        corners[way] = self->input + group->ways[way].offset * size;
    }
    int64_t first = at.channel * self->channel_pitch + at.col * axes[WIDTH].pitch;
    for (int64_t z = 0; z < (form.is_two_by_two ? 1 : group->ways[0].layers); z++) {
        for (int64_t y = 0; y < (form.is_two_by_two ? 2 : group->ways[0].rows); y++) {
            int64_t deeper = z * axes[DEPTH].dilation;
            int64_t lower = y * axes[HEIGHT].dilation;
            int64_t offset = first + deeper * axes[DEPTH].pitch + lower * axes[HEIGHT].pitch;
            uint32_t position = (uint32_t)((deeper * axes[HEIGHT].size + lower) * axes[WIDTH].size);
            vu32 cols = first_cols;
            /* With the channels last, each tap lies in a cache line of its own. */
            if (form.apart != ADJACENT) {
                UNROLL for (int way = 0; way < WAYS; way++)
                    prefetch_at(corners[way], offset * size + self->lead);
            }
            for (int64_t x = 0; x < (form.is_two_by_two ? 2 : at.taps); x++) {
                vi32 is_inside = (vi32)(cols < (uint32_t)axes[WIDTH].size);
                UNROLL for (int way = 0; way < WAYS; way++) {
                    if (form.apart == ADJACENT) prefetch_at(corners[way], offset * size + self->lead);
                    lanes taps =
                        load_taps(form.dtype, form.apart, corners[way] + offset * size, lane_pitch_of(self));
                    if (is_clipped) taps = pick_lanes(is_inside, taps, all_lanes(-INFINITY));
                    compare(form.finds_positions, &best[way], taps, cols + position);
                }
                offset += axes[WIDTH].dilation * axes[WIDTH].pitch;
                cols += (uint32_t)axes[WIDTH].dilation;
            }
        }
    }
}

/* A whole vector is stored wherever there is room, since later ones overwrite the excess. */
INLINE void store_winners(spacing apart, bool finds_positions, const row_group *group, const output_row *row,
                          int64_t out, int64_t room, winners best) {
    vf32 values = (vf32)(finds_positions ? best.values
                                         : (lanes)((vi32)best.values | best.notes)); /* all ones is a NaN */
    if (apart == ALTERNATE)
        values = permute32(values, words_of_windows(apart, lane_numbers() / WORDS) + lane_numbers() % WORDS);
    prefetch_ahead(group->values + out);
    store_first(group->values + out, values, VECTOR_BYTES, room * ELEMENT_BYTES);
    if (!finds_positions) return;
    vf32 positions = (vf32)((vu32)best.notes + (uint32_t)row->position);
    if (apart == ALTERNATE || WORDS > 1)
        positions = permute32(positions, words_of_windows(apart, lane_numbers() % LANES));
    store_first(group->positions + out, positions, LANES * (int64_t)sizeof(int32_t),
                room * (int64_t)sizeof(int32_t));
}

/* One window, whose taps in column 0 begin at `offset`. Returns the position of its largest element. */
static int64_t find_one(const pooler *self, const output_row *row, int64_t offset, tap_range cols,
                        element *value) {
    const pooled_axis *axes = self->axes;
    element best = -INFINITY;
    int64_t winner = cols.first;
    for (int64_t z = 0; z < row->layers; z++) {
        for (int64_t y = 0; y < row->rows; y++) {
            int64_t deeper = z * axes[DEPTH].dilation;
            int64_t lower = y * axes[HEIGHT].dilation;
            int64_t start = offset + deeper * axes[DEPTH].pitch + lower * axes[HEIGHT].pitch;
            int64_t position = (deeper * axes[HEIGHT].size + lower) * axes[WIDTH].size;
            for (int64_t x = 0; x < cols.count; x++) {
                int64_t col = cols.first + x * axes[WIDTH].dilation;
                element tap = load_pixel(self->dtype, self->input + (start + col * axes[WIDTH].pitch) *
                                                                        pixel_bytes(self->dtype));
                if (is_nan(tap)) {
                    *value = tap;
                    return row->position + position + col;
                }
                winner +=
                    -(int64_t)(tap > best) & (position + col - winner); /* a branch would often be missed */
                best = tap > best ? tap : best;
            }
        }
    }
    *value = best;
    return row->position + winner;
}

static void pool_by_elements(const pooler *self, const row_group *group, window_vector at) {
    for (int way = 0; way < WAYS; way++) {
        const output_row *row = &group->ways[way];
        if (way && row->out == row[-1].out) return;
        for (int64_t i = 0; i < at.count; i++) {
            int64_t channel = self->channels_last ? at.channel + i : 0;
            tap_range cols = taps_inside(&self->axes[WIDTH], self->channels_last ? at.window : at.window + i);
            int64_t out = row->out + at.out + i;
            int64_t position =
                find_one(self, row, row->offset + channel * self->channel_pitch, cols, group->values + out);
            if (group->positions) group->positions[out] = (int32_t)position;
        }
    }
}

/* ---- Walking the output ---- */

INLINE void pool_vector(pooling_form form, const pooler *self, const row_group *group, window_vector at) {
    const pooled_axis *axis = &self->axes[WIDTH];
    int64_t first = at.channel * self->channel_pitch + at.col * axis->pitch;
    int64_t last = first + (at.taps - 1) * axis->dilation * axis->pitch + (LANES - 1) * lane_pitch_of(self);
    bool strays = group->lowest + first < 0 || group->highest + last >= self->extent;
    bool is_wasteful = form.apart == SPACED && at.count <= LANES / 4;
    if (!form.is_two_by_two && (strays || is_wasteful)) {
        pool_by_elements(self, group, at);
        return;
    }
    winners best[WAYS];
    find_winners(form, at.is_clipped && !form.is_two_by_two, self, group, at, best);
    /* Only a row's first vector may spill into the next row, which then has yet to be written. */
    int64_t left_in_row = row_length_of(self) - at.out;
    UNROLL for (int way = 0; way < WAYS; way++) {
        int64_t out = group->ways[way].out + at.out;
        store_winners(form.apart, form.finds_positions, group, &group->ways[way], out,
                      at.out ? left_in_row : group->end - out, best[way]);
    }
}

/* The last vector of a run overlaps the one before it, rather than be short. */
INLINE void pool_group(pooling_form form, const pooler *self, const row_group *group) {
    const pooled_axis *axis = &self->axes[WIDTH];
    int64_t runs = self->channels_last ? axis->count : 1;
    int64_t length = self->channels_last ? self->channels : axis->count;
    window_vector at = {.count = min64(LANES, length), .taps = axis->taps};
    for (int64_t run = 0; run < runs; run++) {
        if (self->channels_last) {
            tap_range cols =
                form.is_two_by_two ? (tap_range){.first = run * axis->stride} : taps_inside(axis, run);
            at.window = run;
            at.col = cols.first;
            at.taps = cols.count;
        }
        for (int64_t next = 0; next < length; next += LANES) {
            int64_t first = min64(next, length - at.count);
            at.out = run * length + first;
            if (self->channels_last) {
                at.channel = first;
            } else {
                at.window = first;
                at.col = first * axis->stride - axis->padding;
                int64_t last_col = at.col + (at.count - 1) * axis->stride + (axis->taps - 1) * axis->dilation;
                at.is_clipped = at.col < 0 || last_col >= axis->size;
            }
            pool_vector(form, self, group, at);
        }
    }
}

/* For lanes that are 1 or 2 elements apart. */
INLINE void pool_close(pooling_form form, const pooler *self, const row_group *group) {
    if (lane_pitch_of(self) == 1) {
        form.apart = ADJACENT;
        pool_group(form, self, group);
    } else {
        form.apart = ALTERNATE;
        pool_group(form, self, group);
    }
}

/* The commonest window is so small that loops over its taps would cost more than the taps do. */
static bool is_two_by_two(const pooler *self, const row_group *group) {
    const pooled_axis *axis = &self->axes[WIDTH];
    if (axis->taps != 2 || group->ways[0].rows != 2 || group->ways[0].layers != 1) return false;
    if (axis->padding || (axis->count - 1) * axis->stride + axis->dilation >= axis->size) return false;
    int64_t channels = self->channels_last ? self->channels : 1;
    int64_t reach = (axis->size - 1) * axis->pitch + (channels - 1) * self->channel_pitch +
                    (LANES - 1) * lane_pitch_of(self);
    return (lane_pitch_of(self) == 1 || lane_pitch_of(self) == 2) && group->highest + reach < self->extent;
}

APART void pool_two_by_two(const pooler *restrict self, const row_group *restrict group) {
    pool_close((pooling_form){.dtype = LANE_DTYPE, .is_two_by_two = true}, self, group);
}

/* Two vectors of one window's channels, in each row. Gives a mask that is not empty if it met a NaN. */
INLINE vi32 pool_channel_pair(const pooler *self, const row_group *group, tap_range cols, int64_t out,
                              int64_t channel) {
    const pooled_axis *axes = self->axes;
    lanes best[WAYS][2];
    vi32 has_nan = {0};
    UNROLL for (int way = 0; way < WAYS; way++) best[way][0] = best[way][1] = all_lanes(-INFINITY);
    for (int64_t y = 0; y < group->ways[0].rows; y++) {
        int64_t offset = y * axes[HEIGHT].dilation * axes[HEIGHT].pitch + cols.first * axes[WIDTH].pitch;
        for (int64_t x = 0; x < cols.count; x++, offset += axes[WIDTH].dilation * axes[WIDTH].pitch) {
            UNROLL for (int way = 0; way < WAYS; way++) {
                const element *pixel = (const element *)self->input + group->ways[way].offset + offset;
                prefetch_at(pixel + channel, self->lead);
                UNROLL for (int64_t i = 0; i < 2; i++) {
                    lanes taps = (lanes)load(pixel + channel + i * LANES);
                    has_nan |= are_unequal(taps, taps);
                    best[way][i] = greater_or_best(taps, best[way][i]);
                }
            }
        }
    }
    UNROLL for (int way = 0; way < WAYS; way++) {
        element *to = group->values + group->ways[way].out + out;
        prefetch_ahead(to + channel);
        UNROLL for (int64_t i = 0; i < 2; i++) store(to + channel + i * LANES, (vf32)best[way][i]);
    }
    return has_nan;
}

/* With the channels last and no positions, no load strays and no lane is masked. Returns false if the group
 * is not so, or has a NaN. */
APART bool pool_channels(const pooler *restrict self, const row_group *restrict group) {
    if (!self->channels_last || self->channel_pitch != 1 || self->channels < 2 * (int64_t)LANES ||
        group->positions || is_narrow(self->dtype) || group->ways[0].layers != 1)
        return false;
    vi32 has_nan = {0};
    for (int64_t window = 0; window < self->axes[WIDTH].count; window++) {
        tap_range cols = taps_inside(&self->axes[WIDTH], window);
        for (int64_t next = 0; next < self->channels; next += 2 * (int64_t)LANES) {
            int64_t first = min64(next, self->channels - 2 * (int64_t)LANES);
            has_nan |= pool_channel_pair(self, group, cols, window * self->channels, first);
        }
    }
    return !any_lane(has_nan);
}

/* The rarer forms share their loops, and test inside them what they are. */
APART void pool_any_windows(const pooler *restrict self, const row_group *restrict group) {
    int64_t pitch = lane_pitch_of(self);
    spacing apart = pitch == 1 ? ADJACENT : pitch == 2 ? ALTERNATE : SPACED;
    if (is_narrow(self->dtype) || apart == SPACED)
        pool_group((pooling_form){.dtype = self->dtype, .apart = apart, .finds_positions = group->positions},
                   self, group);
    else if (group->positions)
        pool_close((pooling_form){.dtype = LANE_DTYPE, .finds_positions = true}, self, group);
    else
        pool_close((pooling_form){.dtype = LANE_DTYPE}, self, group);
}

/* The group has its first `count` rows. */
static void finish_group(const pooler *restrict self, row_group *restrict group, int count) {
    const pooled_axis *axes = self->axes;
    const output_row *rows = group->ways;
    for (int way = count; way < WAYS; way++) group->ways[way] = rows[count - 1];
    group->lowest = min64(min64(rows[0].offset, rows[1].offset), min64(rows[2].offset, rows[3].offset));
    group->highest = max64(max64(rows[0].offset, rows[1].offset), max64(rows[2].offset, rows[3].offset));
    group->highest += (rows->layers - 1) * axes[DEPTH].dilation * axes[DEPTH].pitch;
    group->highest += (rows->rows - 1) * axes[HEIGHT].dilation * axes[HEIGHT].pitch;
    if (is_adaptive(&axes[WIDTH]) && !self->channels_last)
        pool_by_elements(self, group, (window_vector){.count = axes[WIDTH].count});
    else if (!is_narrow(self->dtype) && !group->positions && is_two_by_two(self, group))
        pool_two_by_two(self, group);
    else if (!pool_channels(self, group))
        pool_any_windows(self, group);
}

static void find_largest(const pooler *self, int64_t first, int64_t count, void *values, int32_t *positions) {
    const pooled_axis *axes = self->axes;
    int64_t length = row_length_of(self);
    int64_t planes = self->channels_last ? 1 : self->channels; /* of an image */
    int64_t image = first;
    int64_t y = split_off(&image, axes[HEIGHT].count);
    int64_t z = split_off(&image, axes[DEPTH].count);
    int64_t plane = split_off(&image, planes);
    row_group group = {.values = values, .positions = positions, .end = count * length};
    int filled = 0;
    for (int64_t out = 0; out < group.end; out += length) {
        tap_range layers = taps_inside(&axes[DEPTH], z);
        tap_range rows = taps_inside(&axes[HEIGHT], y);
        if (filled == WAYS ||
            (filled && (layers.count != group.ways[0].layers || rows.count != group.ways[0].rows))) {
            finish_group(self, &group, filled);
            filled = 0;
        }
        int64_t offset = image * self->image_pitch + plane * self->channel_pitch;
        group.ways[filled++] = (output_row){
            .offset = offset + layers.first * axes[DEPTH].pitch + rows.first * axes[HEIGHT].pitch,
            .position = (layers.first * axes[HEIGHT].size + rows.first) * axes[WIDTH].size,
            .layers = layers.count,
            .rows = rows.count,
            .out = out};
        if (++y < axes[HEIGHT].count) continue;
        y = 0;
        if (++z < axes[DEPTH].count) continue;
        z = 0;
        if (++plane < planes) continue;
        plane = 0;
        image++;
    }
    finish_group(self, &group, filled);
}

const pool_kernels PER_LANE(pools) = {.find_largest = find_largest};

/* Resamples a few rows of an image in two passes, with what lies between them in the level 1 cache.
 *
 * The first pass blends whole old rows into one for each new row. The second resamples along those, in steps
 * that are laid out once and serve every row. A step loads one vector, and adds it to a vector of sums:
 *
 *   - With many channels, a vector holds channels of one pixel, and a step is a tap with one weight.
 *   - With few, a vector holds neighbouring pixels. A step then shuffles what it loads, so that each sum
 * whose next tap is in that vector gets it, and has a weight for each lane. So nothing is ever gathered. */
#include "device/cpu/kernels/pixels.h"
#include "device/cpu/windows/resample_kernels.h"

/* Rows that share the loads of a step, and keep the adders busy. */
enum { WAYS = 4 };

typedef struct {
    vi32 order;    /* for permute32 */
    lanes weights; /* 0 in the lanes that get nothing */
} shuffling_step;

/* ---- Laying out the steps ---- */

/* The steps for the vector of a new row that begins with element `first`. Returns the number of the next. */
static int64_t lay_out_vector(const resampler *self, int64_t first, int64_t step) {
    const sample_taps *taps = &self->cols;
    int64_t channels = self->channels;
    int64_t count = min64(LANES, taps->new_size * channels - first);
    int64_t last_offset = max64(taps->old_size * channels - LANES, 0);
    int64_t next[LANES], end[LANES], channel[LANES];
    for (int64_t lane = 0; lane < count; lane++) {
        int64_t pixel = first + lane;
        channel[lane] = split_off(&pixel, channels);
        next[lane] = taps->starts[pixel];
        end[lane] = taps->starts[pixel + 1];
    }
    for (;; step++) {
        int64_t wanted[LANES];
        int64_t lowest = INT64_MAX;
        for (int64_t lane = 0; lane < count; lane++) {
            wanted[lane] =
                next[lane] < end[lane] ? taps->positions[next[lane]] * channels + channel[lane] : INT64_MAX;
            lowest = min64(lowest, wanted[lane]);
        }
        if (lowest == INT64_MAX) return step;
        int64_t offset = min64(lowest, last_offset);
        shuffling_step *made = (shuffling_step *)self->steps + step;
        *made = (shuffling_step){0};
        for (int64_t lane = 0; lane < count; lane++) {
            if (wanted[lane] - offset >= LANES) continue;
            for (int word = 0; word < WORDS; word++)
                made->order[lane * WORDS + word] = (int32_t)(wanted[lane] - offset) * WORDS + word;
            made->weights[lane] = (element)(taps->weights[next[lane]++] * self->scale);
        }
        self->step_offsets[step] = offset;
    }
}

static void lay_out_steps(const resampler *self) {
    const sample_taps *taps = &self->cols;
    if (self->channels < LANES) {
        self->step_starts[0] = 0;
        for (int64_t at = 0; at * LANES < taps->new_size * self->channels; at++)
            self->step_starts[at + 1] = lay_out_vector(self, at * LANES, self->step_starts[at]);
        return;
    }
    memcpy(self->step_starts, taps->starts, (taps->new_size + 1) * sizeof *taps->starts);
    for (int64_t tap = 0; tap < taps->starts[taps->new_size]; tap++) {
        self->step_offsets[tap] = taps->positions[tap] * self->channels;
        ((element *)self->steps)[tap] = (element)(taps->weights[tap] * self->scale);
    }
}

/* ---- Blending rows ---- */

/* The taps of one new row. */
typedef struct {
    const char *image;
    int64_t row_bytes, count;
    const int64_t *positions;
    const double *weights;
} row_blend;

/* `ways` vectors from element `first` on. Any that would begin past `last` begins there instead. */
INLINE void blend_vectors(ct_dtype dtype, int ways, element *out, row_blend blend, int64_t first,
                          int64_t last) {
    lanes sums[WAYS];
    int64_t at[WAYS];
    UNROLL for (int way = 0; way < ways; way++) {
        sums[way] = all_lanes(0);
        at[way] = min64(first + way * (int64_t)LANES, last);
    }
    for (int64_t tap = 0; tap < blend.count; tap++) {
        const char *row = blend.image + blend.positions[tap] * blend.row_bytes;
        lanes weight = all_lanes((element)blend.weights[tap]);
        UNROLL for (int way = 0; way < ways; way++) {
            const char *from = row + at[way] * pixel_bytes(dtype);
            if (way * VECTOR_BYTES % LINE_BYTES == 0) prefetch_ahead(from);
            sums[way] = multiply_add(load_pixels(dtype, from), weight, sums[way]);
        }
    }
    UNROLL for (int way = 0; way < ways; way++) store(out + at[way], (vf32)sums[way]);
}

/* A row that is shorter than a vector is loaded with what follows it, unless the input ends there. */
INLINE lanes load_short_row(ct_dtype dtype, const resampler *self, const char *row, int64_t length) {
    bool is_at_end = self->input_end - row < LANES * pixel_bytes(dtype);
    return is_at_end ? load_few_pixels(dtype, row, 1, length) : load_pixels(dtype, row);
}

INLINE void blend_row(ct_dtype dtype, const resampler *self, element *out, row_blend blend, int64_t length) {
    if (length < LANES) {
        lanes sum = all_lanes(0);
        for (int64_t tap = 0; tap < blend.count; tap++) {
            lanes row =
                load_short_row(dtype, self, blend.image + blend.positions[tap] * blend.row_bytes, length);
            sum = multiply_add(row, all_lanes((element)blend.weights[tap]), sum);
        }
        store(out, (vf32)sum);
        return;
    }
    int64_t at = 0;
    for (; length - at > 2 * (int64_t)LANES; at += WAYS * (int64_t)LANES)
        blend_vectors(dtype, WAYS, out, blend, at, length - LANES);
    if (at < length) blend_vectors(dtype, 2, out, blend, at, length - LANES);
}

INLINE void copy_row(ct_dtype dtype, const resampler *self, element *out, const char *row, int64_t length) {
    if (length < LANES) {
        store(out, (vf32)load_short_row(dtype, self, row, length));
        return;
    }
    for (int64_t next = 0; next < length; next += LANES) {
        int64_t at = min64(next, length - LANES);
        prefetch_ahead(row + at * pixel_bytes(dtype));
        store(out + at, (vf32)load_pixels(dtype, row + at * pixel_bytes(dtype)));
    }
}

/* Points to a blended row for each new one. An old row that needs no blending is used where it lies. */
INLINE void blend_rows(ct_dtype dtype, const resampler *self, int64_t first, int64_t count,
                       const element **blended, element *room) {
    const sample_taps taps = self->rows;
    int64_t length = self->cols.old_size * self->channels;
    int64_t pitch = (length + LANES - 1) & -LANES;
    int64_t image = first;
    int64_t row = split_off(&image, taps.new_size);
    row_blend blend = {.row_bytes = length * pixel_bytes(dtype)};
    blend.image = self->input + image * taps.old_size * blend.row_bytes;
    for (int64_t i = 0; i < count; i++, row++) {
        if (row == taps.new_size) {
            row = 0;
            blend.image += taps.old_size * blend.row_bytes;
        }
        blend.count = taps.starts[row + 1] - taps.starts[row];
        blend.positions = taps.positions + taps.starts[row];
        blend.weights = taps.weights + taps.starts[row];
        element *out = room + i * pitch;
        blended[i] = out;
        if (blend.count != 1 || blend.weights[0] != 1) {
            blend_row(dtype, self, out, blend, length);
            continue;
        }
        const char *only = blend.image + blend.positions[0] * blend.row_bytes;
        if (!is_narrow(dtype) && self->input_end - only >= VECTOR_BYTES)
            blended[i] = (const element *)only;
        else
            copy_row(dtype, self, out, only, length);
    }
}

/* ---- Resampling along rows ---- */

/* Where there are too few rows, the last one repeats. */
typedef struct {
    const element *in[WAYS];
    element *out[WAYS];
    int64_t lead; /* how far ahead to fetch, in bytes */
} row_group;

INLINE void take_shuffling_steps(bool only_picks, const resampler *self, const row_group *group,
                                 int64_t vector, lanes *sums) {
    UNROLL for (int way = 0; way < WAYS; way++) sums[way] = all_lanes(0);
    for (int64_t at = self->step_starts[vector]; at < self->step_starts[vector + 1]; at++) {
        const shuffling_step *step = (const shuffling_step *)self->steps + at;
        vi32 is_used = are_unequal(step->weights, all_lanes(0)); /* an unused infinity must not spoil a sum */
        UNROLL for (int way = 0; way < WAYS; way++) {
            const element *from = group->in[way] + self->step_offsets[at];
            if (only_picks) prefetch_at(from, group->lead);
            lanes taps = masked(is_used, (lanes)permute32(load(from), step->order));
            sums[way] = only_picks ? (lanes)((vi32)sums[way] | (vi32)taps)
                                   : multiply_add(taps, step->weights, sums[way]);
        }
    }
}

/* The last vector of a row spills into the rows after it, so it goes first, and they then overwrite that. */
INLINE void shuffle_along(bool only_picks, const resampler *self, const row_group *group,
                          const element *out_end) {
    int64_t last = (self->cols.new_size * self->channels - 1) / LANES;
    lanes sums[WAYS];
    take_shuffling_steps(only_picks, self, group, last, sums);
    UNROLL for (int way = 0; way < WAYS; way++) {
        element *to = group->out[way] + last * LANES;
        prefetch_at(to, group->lead);
        store_up_to(to, (vf32)sums[way], (out_end - to) * ELEMENT_BYTES);
    }
    for (int64_t vector = 0; vector < last; vector++) {
        take_shuffling_steps(only_picks, self, group, vector, sums);
        UNROLL for (int way = 0; way < WAYS; way++) {
            prefetch_at(group->out[way] + vector * LANES, group->lead);
            store(group->out[way] + vector * LANES, (vf32)sums[way]);
        }
    }
}

INLINE void add_along(bool only_picks, const resampler *self, const row_group *group) {
    const element *weights = self->steps;
    for (int64_t pixel = 0; pixel < self->cols.new_size; pixel++) {
        int64_t first = self->step_starts[pixel];
        int64_t end = only_picks ? first + 1 : self->step_starts[pixel + 1];
        for (int64_t next = 0; next < self->channels; next += LANES) {
            int64_t channel = min64(next, self->channels - LANES);
            lanes sums[WAYS];
            UNROLL for (int way = 0; way < WAYS; way++) sums[way] = all_lanes(0);
            for (int64_t at = first; at < end; at++) {
                UNROLL for (int way = 0; way < WAYS; way++) {
                    const element *from = group->in[way] + self->step_offsets[at] + channel;
                    if (only_picks) prefetch_at(from, group->lead);
                    lanes tap = (lanes)load(from);
                    sums[way] = only_picks ? tap : multiply_add(tap, all_lanes(weights[at]), sums[way]);
                }
            }
            UNROLL for (int way = 0; way < WAYS; way++) {
                element *to = group->out[way] + pixel * self->channels + channel;
                prefetch_at(to, group->lead);
                store(to, (vf32)sums[way]);
            }
        }
    }
}

static void resample_along(const resampler *given, const element *const *blended, int64_t count, element *out,
                           const element *out_end) {
    const resampler self = *given; /* a copy, which the stores cannot change */
    int64_t length = self.cols.new_size * self.channels;
    int64_t group_bytes = WAYS * length * ELEMENT_BYTES;
    row_group group = {.lead = group_bytes > 2 * (int64_t)PREFETCH_BYTES
                                   ? PREFETCH_BYTES / WAYS
                                   : round_up(PREFETCH_BYTES, group_bytes)};
    for (int64_t first = 0; first < count; first += WAYS) {
        UNROLL for (int way = 0; way < WAYS; way++) {
            int64_t row = min64(first + way, count - 1);
            group.in[way] = blended[row];
            group.out[way] = out + row * length;
        }
        if (self.channels >= LANES)
            self.only_picks ? add_along(true, &self, &group) : add_along(false, &self, &group);
        else if (self.only_picks)
            shuffle_along(true, &self, &group, out_end);
        else
            shuffle_along(false, &self, &group, out_end);
    }
}

static void make_rows(const resampler *self, int64_t first, int64_t count, void *out, void *out_end,
                      void *room) {
    const element *blended[MOST_BLENDED_ROWS];
    if (is_narrow(self->dtype))
        blend_rows(self->dtype, self, first, count, blended, room);
    else
        blend_rows(LANE_DTYPE, self, first, count, blended, room);
    resample_along(self, blended, count, out, out_end);
    if (self->divisor == 1) return;
    element *sums = out;
    element divisor = (element)self->divisor;
    int64_t length = count * self->cols.new_size * self->channels;
    for (int64_t i = 0; i < length; i++) sums[i] /= divisor;
}

const resample_kernels PER_LANE(resamplers) = {
    .lanes = LANES, .lay_out_steps = lay_out_steps, .make_rows = make_rows};

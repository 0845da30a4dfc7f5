/* Resamples a few rows of an image in two passes, with what lies between them in the level 1 cache.
 *
 * The first pass blends whole old rows into one for each new row. The second resamples along those, in steps
 * that are laid out once and serve every row. A step loads one vector, and adds it to a vector of sums:
 *
 *   - With many channels, a vector holds channels of one pixel, and a step is a tap with one weight.
 *   - With few, a vector holds neighbouring pixels, and a step has a weight for each lane. It shuffles what
 * it loads, so that each sum whose next tap is in that vector gets it. So nothing is ever gathered.
 *   - Where rows shrink, there are many steps to a vector, and it is the sums that are shuffled, once, at the
 * end. Until then each is kept in a lane where its taps fall, and a step serves those whose next tap does. */
#include "device/cpu/kernels/image_lanes.h"
#include "device/cpu/windows/resample_kernels.h"

/* Rows that share the loads of a step, and keep the adders busy. */
enum { WAYS = 4 };

typedef struct {
    vi32 order;    /* for permute32: of what it loads, or of the sums if it is their last step */
    lanes weights; /* 0 in the lanes that get nothing */
} shuffling_step;

INLINE int64_t whole_vectors(int64_t length) { return (length + LANES - 1) & -LANES; }

/* ---- Laying out the steps ---- */

/* The taps that a sum has yet to get. */
typedef struct {
    int64_t next, end, channel;
} pending_sum;

/* The element of the old row that it needs next, or INT64_MAX. */
static int64_t next_wanted(const resampler *self, pending_sum sum) {
    return sum.next < sum.end ? self->cols.positions[sum.next] * self->channels + sum.channel : INT64_MAX;
}

static void set_source(vi32 *order, int64_t lane, int64_t source) {
    for (int word = 0; word < WORDS; word++) (*order)[lane * WORDS + word] = (int32_t)source * WORDS + word;
}

/* Moves the sums to lanes that are as far apart as their first taps, where it can, so that they share their
 * loads. Returns the order that brings them back. */
static vi32 align_with_taps(const resampler *self, pending_sum *sums) {
    pending_sum moved[LANES];
    bool is_taken[LANES] = {0};
    vi32 order = {0};
    int64_t offset = -LANES;
    for (int64_t i = 0; i < LANES; i++) {
        int64_t wanted = sums[i].next < sums[i].end ? next_wanted(self, sums[i]) : -2 * (int64_t)LANES;
        int64_t lane = wanted - offset;
        if (lane < 0 || lane >= LANES || is_taken[lane]) {
            for (lane = 0; is_taken[lane];) lane++;
            offset = wanted - lane;
        }
        is_taken[lane] = true;
        moved[lane] = sums[i];
        set_source(&order, i, lane);
    }
    memcpy(sums, moved, sizeof moved);
    return order;
}

/* Lays out the steps of one vector of a new row. False if one would load from before the old row. */
static bool lay_out_vector(const resampler *self, int64_t vector) {
    const sample_taps *taps = &self->cols;
    int64_t last_offset = self->shuffles_sums ? INT64_MAX : max64(taps->old_size * self->channels - LANES, 0);
    int64_t reach = self->shuffles_sums ? 1 : LANES;
    pending_sum sums[LANES] = {0};
    for (int64_t lane = 0; lane < LANES; lane++) {
        int64_t pixel = vector * LANES + lane;
        int64_t channel = split_off(&pixel, self->channels);
        if (pixel >= taps->new_size) break;
        sums[lane] =
            (pending_sum){.next = taps->starts[pixel], .end = taps->starts[pixel + 1], .channel = channel};
    }
    vi32 order = self->shuffles_sums ? align_with_taps(self, sums) : (vi32){0};
    for (int64_t step = self->step_starts[vector];; step++) {
        int64_t offsets[LANES]; /* the highest that each lane could load from */
        int64_t lowest = INT64_MAX;
        for (int64_t lane = 0; lane < LANES; lane++) {
            offsets[lane] = next_wanted(self, sums[lane]);
            if (self->shuffles_sums && offsets[lane] != INT64_MAX) offsets[lane] -= lane;
            lowest = min64(lowest, offsets[lane]);
        }
        self->step_starts[vector + 1] = step;
        if (lowest == INT64_MAX || lowest < 0) return lowest >= 0;
        int64_t offset = min64(lowest, last_offset);
        shuffling_step *made = (shuffling_step *)self->steps + step;
        *made = (shuffling_step){.order = order};
        for (int64_t lane = 0; lane < LANES; lane++) {
            if (offsets[lane] - offset >= reach) continue;
            if (!self->shuffles_sums) set_source(&made->order, lane, offsets[lane] - offset);
            made->weights[lane] = (element)(taps->weights[sums[lane].next++] * self->scale);
        }
        self->step_offsets[step] = offset;
    }
}

static bool lay_out_vectors(resampler *self, bool shuffles_sums) {
    self->shuffles_sums = shuffles_sums;
    self->pieces = divide_up(self->cols.new_size * self->channels, LANES);
    self->step_starts[0] = 0;
    for (int64_t vector = 0; vector < self->pieces; vector++)
        if (!lay_out_vector(self, vector)) return false;
    return true;
}

static void lay_out_steps(resampler *self) {
    const sample_taps *taps = &self->cols;
    if (self->channels < LANES) {
        bool shrinks = !self->only_picks && 5 * taps->old_size >= 7 * taps->new_size;
        if (!lay_out_vectors(self, shrinks)) lay_out_vectors(self, false);
        return;
    }
    self->pieces = taps->new_size;
    memcpy(self->step_starts, taps->starts, (self->pieces + 1) * sizeof *taps->starts);
    for (int64_t tap = 0; tap < taps->starts[self->pieces]; tap++) {
        self->step_offsets[tap] = taps->positions[tap] * self->channels;
        ((element *)self->steps)[tap] = (element)(taps->weights[tap] * self->scale);
    }
}

/* ---- Blending rows ---- */

enum { LONGEST_BLEND = 8 }; /* in vectors */

/* The taps of one new row. */
typedef struct {
    const char *image;
    int64_t row_bytes, count;
    int64_t lead; /* how far ahead to fetch, in bytes */
    const int64_t *positions;
    const double *weights;
} row_blend;

/* `ways` vectors from element `first` on. Any that would begin past `last` begins there instead. */
INLINE void blend_vectors(ct_dtype dtype, int ways, element *out, row_blend blend, int64_t first,
                          int64_t last) {
    lanes sums[LONGEST_BLEND];
    int64_t at[LONGEST_BLEND];
    UNROLL for (int way = 0; way < ways; way++) {
        sums[way] = all_lanes(0);
        at[way] = min64(first + way * (int64_t)LANES, last);
    }
    for (int64_t tap = 0; tap < blend.count; tap++) {
        const char *row = blend.image + blend.positions[tap] * blend.row_bytes;
        lanes weight = all_lanes((element)blend.weights[tap]);
        UNROLL for (int way = 0; way < ways; way++) {
            const char *from = row + at[way] * pixel_bytes(dtype);
            if (way * VECTOR_BYTES % LINE_BYTES == 0) prefetch_at(from, blend.lead);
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
    for (; length - at >= LONGEST_BLEND * (int64_t)LANES; at += LONGEST_BLEND * (int64_t)LANES)
        blend_vectors(dtype, LONGEST_BLEND, out, blend, at, INT64_MAX);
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

/* Points to a blended row for each of `count` new ones of an image. An old row that needs no blending is used
 * where it lies. */
INLINE void blend_rows(ct_dtype dtype, const resampler *self, const char *image, int64_t first, int64_t count,
                       const element **blended, element *room) {
    const sample_taps taps = self->rows;
    int64_t length = self->cols.old_size * self->channels;
    row_blend blend = {.image = image, .row_bytes = length * pixel_bytes(dtype), .lead = self->lead};
    bool loads_past_rows = length < LANES || self->shuffles_sums;
    bool is_last = self->input_end - image < taps.old_size * blend.row_bytes + VECTOR_BYTES;
    bool is_in_reach = !is_narrow(dtype) && !(loads_past_rows && is_last);
    if (is_in_reach && self->only_picks) {
        for (int64_t i = 0; i < count; i++)
            blended[i] = (const element *)image + taps.positions[first + i] * length;
        return;
    }
    for (int64_t i = 0; i < count; i++, room += whole_vectors(length)) {
        int64_t start = taps.starts[first + i];
        blend.count = taps.starts[first + i + 1] - start;
        blend.positions = taps.positions + start;
        blend.weights = taps.weights + start;
        blended[i] = room;
        if (blend.count != 1 || blend.weights[0] != 1)
            blend_row(dtype, self, room, blend, length);
        else if (is_in_reach)
            blended[i] = (const element *)image + blend.positions[0] * length;
        else
            copy_row(dtype, self, room, image + blend.positions[0] * blend.row_bytes, length);
    }
}

APART void blend_images(const resampler *restrict self, int64_t first, int64_t count, const element **blended,
                        element *room) {
    int64_t length = self->cols.old_size * self->channels;
    int64_t image = first;
    int64_t row = split_off(&image, self->rows.new_size);
    for (int64_t done = 0; done < count; image++, row = 0) {
        int64_t rows = min64(count - done, self->rows.new_size - row);
        const char *from = self->input + image * self->rows.old_size * length * pixel_bytes(self->dtype);
        element *own_room = room + done * whole_vectors(length);
        if (is_narrow(self->dtype))
            blend_rows(self->dtype, self, from, row, rows, blended + done, own_room);
        else
            blend_rows(LANE_DTYPE, self, from, row, rows, blended + done, own_room);
        done += rows;
    }
}

/* ---- Resampling along rows ---- */

/* Rows that are made together. Where there are too few, the last one repeats. */
typedef struct {
    const element *in[WAYS];
    element *out[WAYS];
    int64_t lead; /* how far ahead to fetch, in bytes */
} row_group;

/* Makes one vector of each row. With `out_end`, it may be the last, which spills into the rows after it. */
INLINE void shuffle_vector(bool only_picks, bool shuffles_sums, const resampler *self, const row_group *group,
                           int64_t vector, const element *out_end) {
    lanes sums[WAYS];
    vi32 order = {0};
    UNROLL for (int way = 0; way < WAYS; way++) sums[way] = all_lanes(0);
    for (int64_t at = self->step_starts[vector]; at < self->step_starts[vector + 1]; at++) {
        const shuffling_step *step = (const shuffling_step *)self->steps + at;
        vi32 is_used = are_unequal(step->weights, all_lanes(0)); /* an unused infinity must not spoil a sum */
        order = step->order;
        UNROLL for (int way = 0; way < WAYS; way++) {
            vf32 loaded = load(group->in[way] + self->step_offsets[at]);
            lanes taps = masked(is_used, (lanes)(shuffles_sums ? loaded : permute32(loaded, order)));
            sums[way] = only_picks ? (lanes)((vi32)sums[way] | (vi32)taps)
                                   : multiply_add(taps, step->weights, sums[way]);
        }
    }
    UNROLL for (int way = 0; way < WAYS; way++) {
        if (shuffles_sums) sums[way] = (lanes)permute32((vf32)sums[way], order);
        element *to = group->out[way] + vector * LANES;
        prefetch_at(to, group->lead);
        store_first(to, (vf32)sums[way], VECTOR_BYTES,
                    out_end ? (out_end - to) * ELEMENT_BYTES : VECTOR_BYTES);
    }
}

/* So many vectors of one pixel's channels, from `channel` on, in each row. */
INLINE void add_channels(bool only_picks, int vectors, const resampler *self, const row_group *group,
                         int64_t pixel, int64_t channel) {
    int64_t first = self->step_starts[pixel];
    int64_t end = only_picks ? first + 1 : self->step_starts[pixel + 1];
    lanes sums[WAYS][2];
    UNROLL for (int way = 0; way < WAYS; way++) sums[way][0] = sums[way][1] = all_lanes(0);
    for (int64_t at = first; at < end; at++) {
        lanes weight = all_lanes(((const element *)self->steps)[at]);
        int64_t offset = self->step_offsets[at] + channel;
        UNROLL for (int way = 0; way < WAYS; way++) {
            UNROLL for (int64_t i = 0; i < vectors; i++) {
                lanes tap = (lanes)load(group->in[way] + offset + i * LANES);
                sums[way][i] = only_picks ? tap : multiply_add(tap, weight, sums[way][i]);
            }
        }
    }
    UNROLL for (int way = 0; way < WAYS; way++) {
        element *to = group->out[way] + pixel * self->channels + channel;
        prefetch_at(to, group->lead);
        UNROLL for (int64_t i = 0; i < vectors; i++) store(to + i * LANES, (vf32)sums[way][i]);
    }
}

INLINE void add_pixels(bool only_picks, const resampler *self, const row_group *group) {
    if (self->channels == LANES) {
        for (int64_t pixel = 0; pixel < self->pieces; pixel++)
            add_channels(only_picks, 1, self, group, pixel, 0);
        return;
    }
    for (int64_t pixel = 0; pixel < self->pieces; pixel++) {
        int64_t at = 0;
        for (; at + 2 * (int64_t)LANES <= self->channels; at += 2 * (int64_t)LANES)
            add_channels(only_picks, 2, self, group, pixel, at);
        for (; at < self->channels; at += LANES)
            add_channels(only_picks, 1, self, group, pixel, min64(at, self->channels - LANES));
    }
}

/* Where pixels are picked and rows grow, each whole vector is one step, and needs no mask. */
INLINE void pick_vectors(const resampler *self, row_group group) {
    const shuffling_step *steps = self->steps;
    const int64_t *offsets = self->step_offsets;
    for (int64_t vector = 0, count = self->pieces - 1; vector < count; vector++) {
        vi32 order = steps[vector].order;
        int64_t offset = offsets[vector];
        UNROLL for (int way = 0; way < WAYS; way++) {
            prefetch_at(group.out[way] + vector * LANES, group.lead);
            store(group.out[way] + vector * LANES, permute32(load(group.in[way] + offset), order));
        }
    }
}

/* The last vector goes first, so that the next rows overwrite what it spills. */
INLINE void shuffle_vectors(bool only_picks, bool shuffles_sums, const resampler *self,
                            const row_group *group, const element *out_end) {
    shuffle_vector(only_picks, shuffles_sums, self, group, self->pieces - 1, out_end);
    if (only_picks && self->step_starts[self->pieces] == self->pieces) {
        pick_vectors(self, *group);
        return;
    }
    for (int64_t vector = 0; vector < self->pieces - 1; vector++)
        shuffle_vector(only_picks, shuffles_sums, self, group, vector, NULL);
}

INLINE void make_group(bool only_picks, const resampler *self, const row_group *group,
                       const element *out_end) {
    if (self->channels >= LANES)
        add_pixels(only_picks, self, group);
    else if (!only_picks && self->shuffles_sums)
        shuffle_vectors(false, true, self, group, out_end);
    else
        shuffle_vectors(only_picks, false, self, group, out_end);
}

APART void make_groups(const resampler *restrict self, const element *const *blended, int64_t count,
                       element *out, const element *out_end) {
    int64_t length = self->cols.new_size * self->channels;
    int64_t group_bytes = WAYS * length * ELEMENT_BYTES;
    bool rows_are_long = group_bytes > 2 * (int64_t)PREFETCH_BYTES;
    row_group group = {.lead = rows_are_long ? PREFETCH_BYTES / WAYS : round_up(PREFETCH_BYTES, group_bytes)};
    for (int64_t first = 0; first < count; first += WAYS) {
        UNROLL for (int way = 0; way < WAYS; way++) {
            int64_t row = min64(first + way, count - 1);
            group.in[way] = blended[row];
            group.out[way] = out + row * length;
        }
        if (self->only_picks)
            make_group(true, self, &group, out_end);
        else
            make_group(false, self, &group, out_end);
    }
}

static void make_rows(const resampler *restrict self, int64_t first, int64_t count, void *out, void *out_end,
                      void *room) {
    const element *blended[MOST_BLENDED_ROWS];
    blend_images(self, first, count, blended, room);
    make_groups(self, blended, count, out, out_end);
    if (self->divisor == 1) return;
    element *sums = out;
    element divisor = (element)self->divisor;
    int64_t length = count * self->cols.new_size * self->channels;
    int64_t at = 0;
    for (; at + LANES <= length; at += LANES) store(sums + at, (vf32)((lanes)load(sums + at) / divisor));
    for (; at < length; at++) sums[at] /= divisor;
}

const resample_kernels PER_LANE(resamplers) = {
    .lanes = LANES, .lay_out_steps = lay_out_steps, .make_rows = make_rows};

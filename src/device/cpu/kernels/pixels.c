/* Padding with copies, and shuffling pixels. Rows are often short, so the loops over them are here too, and
 * the last vector of a row overlaps the one before it. Every `size` is a constant where it is used. */
#include "device/cpu/kernels/vector.h"
#include "device/cpu/windows/pixel_kernels.h"

/* ---- Padding ---- */

/* For `piece` to twice that many bytes. */
INLINE void copy_ends(int64_t piece, char *to, const char *from, int64_t bytes) {
    memcpy(to, from, piece);
    memcpy(to + bytes - piece, from + bytes - piece, piece);
}

INLINE void copy_bytes(char *to, const char *from, int64_t bytes) {
    if (bytes >= LINE_BYTES) {
        for (int64_t at = 0; at < bytes - LINE_BYTES; at += LINE_BYTES) {
            prefetch_ahead(from + at);
            prefetch_ahead(to + at);
            UNROLL for (int64_t i = 0; i < LINE_BYTES; i += VECTOR_BYTES)
                store(to + at + i, load(from + at + i));
        }
        prefetch_ahead(from + bytes);
        prefetch_ahead(to + bytes);
        UNROLL for (int64_t i = -LINE_BYTES; i < 0; i += VECTOR_BYTES)
            store(to + bytes + i, load(from + bytes + i));
    } else if (bytes >= 32) {
        prefetch_ahead(from);
        prefetch_ahead(to);
        copy_ends(32, to, from, bytes);
    } else if (bytes >= 16) {
        copy_ends(16, to, from, bytes);
    } else if (bytes >= 8) {
        copy_ends(8, to, from, bytes);
    } else {
        for (int64_t i = 0; i < bytes; i++) to[i] = from[i];
    }
}

/* Pixels whose sources begin at `first` and are `step` apart, in bytes. */
typedef struct {
    int64_t count, first, step;
} margin;

static margin margin_from(const padder *self, int64_t place, int64_t count) {
    padding_mode mode = (padding_mode)self->rules.mode;
    int64_t step = mode == REFLECTS ? -1 : mode == WRAPS;
    int64_t first = repeated_position(mode, place, self->old_sizes[SPATIAL_RANK - 1]);
    return (margin){.count = count, .first = first * self->pixel_bytes, .step = step * self->pixel_bytes};
}

/* A `size` of 0 stands for any. Returns where the margin ends. */
INLINE char *fill_margin(int64_t size, int64_t pixel_bytes, char *to, const char *row, margin pixels) {
    for (int64_t i = 0, at = pixels.first; i < pixels.count; i++, at += pixels.step) {
        if (size)
            memcpy(to, row + at, size);
        else
            copy_bytes(to, row + at, pixel_bytes);
        to += size ? size : pixel_bytes;
    }
    return to;
}

INLINE void pad_rows(int64_t size, const padder *given, int64_t first, int64_t end) {
    const padder self = *given; /* a copy, which the stores cannot change */
    const int64_t *before = self.rules.before;
    padding_mode mode = (padding_mode)self.rules.mode;
    int64_t cols = self.old_sizes[2];
    int64_t row_bytes = cols * self.pixel_bytes;
    margin left = margin_from(given, -before[2], before[2]);
    margin right = margin_from(given, cols, self.new_sizes[2] - before[2] - cols);
    char *to = self.output + first * self.new_sizes[2] * self.pixel_bytes;
    while (first < end) {
        int64_t image = first;
        int64_t row = split_off(&image, self.new_sizes[1]);
        int64_t layer = split_off(&image, self.new_sizes[0]);
        int64_t old_layer =
            image * self.old_sizes[0] + repeated_position(mode, layer - before[0], self.old_sizes[0]);
        const char *plane = self.input + old_layer * self.old_sizes[1] * row_bytes;
        int64_t count = min64(end - first, self.new_sizes[1] - row);
        for (int64_t place = row - before[1]; place < row - before[1] + count; place++) {
            const char *from = plane + repeated_position(mode, place, self.old_sizes[1]) * row_bytes;
            to = fill_margin(size, self.pixel_bytes, to, from, left);
            copy_bytes(to, from, row_bytes);
            to = fill_margin(size, self.pixel_bytes, to + row_bytes, from, right);
        }
        first += count;
    }
}

static void pad(const padder *self, int64_t first, int64_t end) {
    switch (self->pixel_bytes) {
    case 2: pad_rows(2, self, first, end); break;
    case 4: pad_rows(4, self, first, end); break;
    case 8: pad_rows(8, self, first, end); break;
    default: pad_rows(0, self, first, end);
    }
}

/* ---- Shuffling ---- */

/* Element i of strand j is element i * strands + j of the braid. Strands come in groups of `factor`. */
typedef struct {
    char *braid, *first_strand;
    int64_t factor, strand_pitch, group_pitch; /* the pitches are in bytes */
} braiding;

INLINE char *strand_at(const braiding *at, int64_t strand) {
    return at->first_strand + strand / at->factor * at->group_pitch + strand % at->factor * at->strand_pitch;
}

/* A vector of each of two or four strands. Zipping half of them with the others, so many times, braids them.
 */
INLINE void zip_rounds(int64_t size, int strands, int rounds, vf32 *vectors) {
    UNROLL for (int round = 0; round < rounds; round++) {
        vf32 zipped[4];
        UNROLL for (int64_t i = 0; i < strands / 2; i++) {
            zipped[2 * i] = vectors[i];
            zipped[2 * i + 1] = vectors[strands / 2 + i];
            (size == 4 ? zip32 : zip64)(&zipped[2 * i], &zipped[2 * i + 1]);
        }
        UNROLL for (int i = 0; i < strands; i++) vectors[i] = zipped[i];
    }
}

/* Each round rotates the bits of an element's number by one, so more rounds bring it back to where it was. */
INLINE void braid_vectors(int64_t size, int strands, bool joins, const braiding *at, int64_t count) {
    const int64_t lanes = VECTOR_BYTES / size;
    for (int64_t next = 0; next < count; next += lanes) {
        int64_t offset = min64(next, count - lanes) * size;
        char *braid = at->braid + offset * strands;
        vf32 vectors[4];
        UNROLL for (int64_t i = 0; i < strands; i++) {
            prefetch_ahead(braid + i * VECTOR_BYTES);
            prefetch_at(strand_at(at, i) + offset, PREFETCH_BYTES / 4);
            vectors[i] = load(joins ? strand_at(at, i) + offset : braid + i * VECTOR_BYTES);
        }
        zip_rounds(size, strands, __builtin_ctzll(joins ? strands : lanes), vectors);
        UNROLL for (int64_t i = 0; i < strands; i++)
            store(joins ? braid + i * VECTOR_BYTES : strand_at(at, i) + offset, vectors[i]);
    }
}

INLINE void braid_elements(int64_t size, int64_t groups, bool joins, const braiding *at, int64_t count) {
    char *braid = at->braid;
    for (int64_t i = 0; i < count; i++) {
        for (int64_t group = 0; group < groups; group++) {
            for (int64_t strand = 0; strand < at->factor; strand++, braid += size) {
                char *element =
                    at->first_strand + group * at->group_pitch + strand * at->strand_pitch + i * size;
                memcpy(joins ? braid : element, joins ? element : braid, size);
            }
        }
    }
}

INLINE void braid(int64_t size, int64_t groups, bool joins, bool is_doubling, const braiding *at,
                  int64_t count) {
    if (is_doubling && count * size >= VECTOR_BYTES)
        braid_vectors(size, 2 * (int)groups, joins, at, count);
    else
        braid_elements(size, groups, joins, at, count);
}

/* A fine row is the braid of `factor` coarse ones. With the channels last, a coarse pixel is instead the
 * braid of a square of fine ones. */
INLINE void shuffle_rows(int64_t size, bool refines, bool is_doubling, const shuffler *given, int64_t first,
                         int64_t end) {
    const shuffler self = *given; /* a copy, which the stores cannot change */
    const int64_t factor = is_doubling ? 2 : self.rules.factor;
    int64_t pixel_bytes = self.fine_channels * size;
    int64_t fine_row_bytes = self.cols * factor * pixel_bytes;
    int64_t channel_bytes = self.rows * self.cols * size;
    int64_t plane = first;
    int64_t row = split_off(&plane, self.rows);
    for (int64_t unit = first; unit < end; unit++) {
        char *fine = self.fine + unit * factor * fine_row_bytes;
        for (int64_t col = 0; self.rules.channels_last && col < self.cols; col++) {
            braiding at = {.braid = self.coarse + (unit * self.cols + col) * factor * factor * pixel_bytes,
                           .first_strand = fine + col * factor * pixel_bytes,
                           .factor = factor,
                           .strand_pitch = pixel_bytes,
                           .group_pitch = fine_row_bytes};
            braid(size, factor, !refines, is_doubling, &at, self.fine_channels);
        }
        for (int64_t i = 0; !self.rules.channels_last && i < factor; i++) {
            braiding at = {.braid = fine + i * fine_row_bytes,
                           .first_strand = self.coarse + (plane * factor + i) * factor * channel_bytes +
                                           row * self.cols * size,
                           .factor = factor,
                           .strand_pitch = channel_bytes};
            braid(size, 1, refines, is_doubling, &at, self.cols);
        }
        row = row + 1 < self.rows ? row + 1 : 0;
        plane += row == 0;
    }
}

INLINE void shuffle_sized(int64_t size, const shuffler *self, int64_t first, int64_t end) {
    if (self->rules.factor != 2 || size < 4)
        shuffle_rows(size, self->refines, false, self, first, end);
    else if (self->refines)
        shuffle_rows(size, true, true, self, first, end);
    else
        shuffle_rows(size, false, true, self, first, end);
}

static void shuffle(const shuffler *self, int64_t first, int64_t end) {
    switch (self->size) {
    case 1: shuffle_sized(1, self, first, end); break;
    case 2: shuffle_sized(2, self, first, end); break;
    case 4: shuffle_sized(4, self, first, end); break;
    default: shuffle_sized(8, self, first, end);
    }
}

const pixel_kernels PER_ISA(pixels) = {.pad = pad, .shuffle = shuffle};

/* Copies between strided blocks of one dtype. Every function takes the element size as a constant. */
#include "device/cpu/kernels/contiguous.h"

enum { FEW = 4 };

/* The compiler turns this into shuffles when the strides are small constants. */
INLINE void move_spaced(int64_t size, char *restrict to, int64_t to_stride, const char *restrict from,
                        int64_t from_stride, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        memcpy(to + i * to_stride * size, from + i * from_stride * size, size);
}

INLINE void fill(int64_t size, char *to, const char *from, int64_t count) {
    int64_t at = 0;
    if (size >= 4) {
        vf32 value = permute32(load_part(from, size), lane_numbers() & (int32_t)(size / 4 - 1));
        for (; at < count * size; at += VECTOR_BYTES)
            prefetch_ahead(to + at), store_up_to(to + at, value, count * size - at);
    } else {
        move_spaced(size, to, 1, from, 0, count);
    }
}

/* Each `stride`th word, for a small constant stride: a vector of them comes from that many vectors. */
INLINE void pick_vector(char *to, const char *from, int stride, int64_t count, lead ahead, bool is_last) {
    const vi32 wanted = lane_numbers() * stride;
    vf32 picked = {0};
    UNROLL for (int i = 0; i < stride; i++, from += VECTOR_BYTES) {
        int64_t left = is_last ? 4 * ((count - 1) * stride + 1 - i * (int64_t)F32_LANES) : VECTOR_BYTES;
        prefetch_at(from, ahead.from);
        if (left > 0)
            picked = choose(wanted >= i * F32_LANES, permute32(load_up_to(from, left), wanted), picked);
    }
    prefetch_at(to, ahead.to);
    store_up_to(to, picked, is_last ? 4 * count : VECTOR_BYTES);
}

INLINE void pick_words(char *to, const char *from, int stride, int64_t count, lead ahead) {
    for (; count > F32_LANES; count -= F32_LANES, to += VECTOR_BYTES, from += stride * (int64_t)VECTOR_BYTES)
        pick_vector(to, from, stride, count, ahead, false);
    pick_vector(to, from, stride, count, ahead, true);
}

/* The reverse. With `repeats`, each word also fills the places up to the next. */
INLINE void spread_words(char *to, const char *from, int stride, int64_t count, bool repeats) {
    int64_t done = 0;
    for (; done + F32_LANES < count; done += F32_LANES) {
        prefetch_ahead(from + 4 * done);
        vf32 words = load(from + 4 * done);
        UNROLL for (int i = 0; i < stride; i++) {
            const vi32 place = lane_numbers() + i * F32_LANES;
            char *out = to + 4 * (done * stride + i * (int64_t)F32_LANES);
            prefetch_ahead(out);
            vf32 spread = permute32(words, place / stride);
            repeats ? store(out, spread) : store_chosen(out, spread, place % stride == 0);
        }
    }
    for (int64_t i = 0; i < (repeats ? stride : 1); i++)
        move_spaced(4, to + 4 * (done * stride + i), stride, from + 4 * done, 1, count - done);
}

/* The strides are constants. */
INLINE void move_rows_by(int64_t size, block to, int to_stride, block from, int from_stride, int64_t rows,
                         int64_t cols) {
    lead ahead = {PREFETCH_BYTES, PREFETCH_BYTES};
    if (rows > 1 && cols * size <= PREFETCH_BYTES) {
        int64_t rows_on = PREFETCH_BYTES >> (63 - __builtin_clzll(max64(cols * size, LINE_BYTES)));
        ahead = (lead){rows_on * to.row_stride * size, rows_on * from.row_stride * size};
    }
    for (int64_t row = 0; row < rows; row++) {
        char *out = to.data + row * to.row_stride * size;
        const char *in = from.data + row * from.row_stride * size;
        if (to_stride == 1 && from_stride <= 1)
            from_stride ? move_contiguous(size, out, in, cols * size, ahead) : fill(size, out, in, cols);
        else if (size == 4)
            to_stride == 1 ? pick_words(out, in, from_stride, cols, ahead)
                           : spread_words(out, in, to_stride, cols, false);
        else
            move_spaced(size, out, to_stride, in, from_stride, cols);
    }
}

INLINE void move_rows(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    switch (to.col_stride == 1                  ? from.col_stride
            : size == 4 && from.col_stride == 1 ? -to.col_stride - 1
                                                : -1) {
    case 0: move_rows_by(size, to, 1, from, 0, rows, cols); break;
    case 1: move_rows_by(size, to, 1, from, 1, rows, cols); break;
    case 2: move_rows_by(size, to, 1, from, 2, rows, cols); break;
    case 3: move_rows_by(size, to, 1, from, 3, rows, cols); break;
    case 4: move_rows_by(size, to, 1, from, 4, rows, cols); break;
    case -3: move_rows_by(size, to, 2, from, 1, rows, cols); break;
    case -4: move_rows_by(size, to, 3, from, 1, rows, cols); break;
    case -5: move_rows_by(size, to, 4, from, 1, rows, cols); break;
    default:
        for (int64_t row = 0; row < rows; row++)
            move_spaced(size, to.data + row * to.row_stride * size, to.col_stride,
                        from.data + row * from.row_stride * size, from.col_stride, cols);
    }
}

/* Whether it was a few copies of each word, side by side. */
static bool repeat_words(block to, block from, int64_t rows, int64_t cols) {
    if (dtype_size(to.dtype) != 4 || from.col_stride || from.row_stride != 1 || to.col_stride != 1 ||
        to.row_stride != cols)
        return false;
    switch (cols) {
    case 2: return spread_words(to.data, from.data, 2, rows, true), true;
    case 3: return spread_words(to.data, from.data, 3, rows, true), true;
    case 4: return spread_words(to.data, from.data, 4, rows, true), true;
    default: return false;
    }
}

/* A square of at most one vector each way: `from` is contiguous down its columns, `to` along its rows.
 * Zipping the first half of the vectors with the second, log2(side) times over, transposes them. */
INLINE void transpose_square(int64_t size, char *to, int64_t to_pitch, const char *from, int64_t from_pitch,
                             int64_t rows, int64_t cols) {
    const int64_t side = VECTOR_BYTES / size;
    vf32 lines[F32_LANES], zipped[F32_LANES];
    UNROLL for (int64_t i = 0; i < side; i++) lines[i] =
        i < cols ? load_up_to(from + i * from_pitch * size, rows * size) : splat_f32(0);
    UNROLL for (int64_t round = 1; round < side; round *= 2) {
        UNROLL for (int64_t i = 0; i < side / 2; i++) {
            zipped[2 * i] = lines[i];
            zipped[2 * i + 1] = lines[side / 2 + i];
            if (size == 4) zip32(&zipped[2 * i], &zipped[2 * i + 1]);
            if (size == 8) zip64(&zipped[2 * i], &zipped[2 * i + 1]);
        }
        UNROLL for (int64_t i = 0; i < side; i++) lines[i] = zipped[i];
    }
    UNROLL for (int64_t i = 0; i < side; i++) if (i < rows)
        store_up_to(to + i * to_pitch * size, lines[i], cols * size);
}

INLINE void transpose(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    const int64_t side = VECTOR_BYTES / size;
    for (int64_t col = 0; col < cols; col += side) {
        for (int64_t row = 0; row < rows; row += side) {
            char *out = to.data + (row * to.row_stride + col) * size;
            const char *in = from.data + (col * from.col_stride + row) * size;
            /* Both sides of the square that comes a column later. */
            UNROLL for (int64_t i = 0; i < side; i++) {
                prefetch_to_level_2(out, i * to.row_stride * size + LINE_BYTES);
                prefetch_to_level_2(in, (i + LINE_BYTES / size) * from.col_stride * size);
            }
            if (row + side <= rows && col + side <= cols)
                transpose_square(size, out, to.row_stride, in, from.col_stride, side, side);
            else
                transpose_square(size, out, to.row_stride, in, from.col_stride, min64(side, rows - row),
                                 min64(side, cols - col));
        }
    }
}

INLINE void move_elements(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    if (size >= 4 && to.col_stride == 1 && from.row_stride == 1 && from.col_stride > 1 && rows > FEW &&
        cols > FEW) {
        transpose(size, to, from, rows, cols);
        return;
    }
    move_rows(size, to, from, rows, cols);
}

void PER_ISA(move)(block to, block from, int64_t rows, int64_t cols) {
    if (to.row_stride == cols * to.col_stride && from.row_stride == cols * from.col_stride) {
        cols *= rows;
        rows = 1;
    }
    if (repeat_words(to, from, rows, cols)) return;
    /* The inner loop should be the long one, and the one that writes contiguously. */
    if (rows > FEW && (cols <= FEW || (to.row_stride == 1 && to.col_stride != 1))) {
        to = (block){to.data, to.dtype, to.col_stride, to.row_stride};
        from = (block){from.data, from.dtype, from.col_stride, from.row_stride};
        int64_t old_rows = rows;
        rows = cols;
        cols = old_rows;
    }
    switch (dtype_size(to.dtype)) {
    case 1: move_elements(1, to, from, rows, cols); break;
    case 2: move_elements(2, to, from, rows, cols); break;
    case 4: move_elements(4, to, from, rows, cols); break;
    default: move_elements(8, to, from, rows, cols); break;
    }
}

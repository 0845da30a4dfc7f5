/* Copies between strided blocks of one dtype. A block is first turned so that its inner loop is the long one,
 * and then goes to the kernel for its strides. The inline functions take the element's size as a constant.
 * Where a row is not a whole number of vectors, its last vector overlaps the one before. */
#include "device/cpu/block.h"
#include "device/cpu/kernels/contiguous.h"

enum { BLOCK_BYTES = 16 };

/* Calls `function` with the element's size as a constant first argument. */
#define WITH_SIZE(size, function, ...)                                                                       \
    switch (size) {                                                                                          \
    case 1: function(1, __VA_ARGS__); break;                                                                 \
    case 2: function(2, __VA_ARGS__); break;                                                                 \
    case 4: function(4, __VA_ARGS__); break;                                                                 \
    default: function(8, __VA_ARGS__); break;                                                                \
    }

/* For the compiler to vectorise, it must see elements and not bytes. */
INLINE void move_element(int64_t size, char *restrict to, int64_t to_at, const char *restrict from,
                         int64_t from_at) {
    typedef uint16_t __attribute__((may_alias, aligned(1))) two_bytes;
    typedef uint32_t __attribute__((may_alias, aligned(1))) four_bytes;
    typedef uint64_t __attribute__((may_alias, aligned(1))) eight_bytes;
    if (size == 1) to[to_at] = from[from_at];
    if (size == 2) ((two_bytes *)to)[to_at] = ((const two_bytes *)from)[from_at];
    if (size == 4) ((four_bytes *)to)[to_at] = ((const four_bytes *)from)[from_at];
    if (size == 8) ((eight_bytes *)to)[to_at] = ((const eight_bytes *)from)[from_at];
}

INLINE char *row_of(int64_t size, block whole, int64_t row) {
    return whole.data + row * whole.row_stride * size;
}

/* ---- Row by row ---- */

/* Short rows fetch a later one, and long ones what lies further along. */
static lead lead_of(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    if (rows == 1 || cols * size > PREFETCH_BYTES)
        return (lead){.to = PREFETCH_BYTES, .from = PREFETCH_BYTES};
    int64_t rows_on = PREFETCH_BYTES >> (63 - __builtin_clzll(max64(cols * size, LINE_BYTES)));
    return (lead){.to = rows_on * to.row_stride * size, .from = rows_on * from.row_stride * size};
}

static void copy_rows(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    lead ahead = lead_of(size, to, from, rows, cols);
    for (int64_t row = 0; row < rows; row++)
        move_contiguous(row_of(size, to, row), row_of(size, from, row), cols * size, ahead);
}

INLINE vf32 repeated(int64_t size, const char *element) {
    uint64_t bits = 0;
    memcpy(&bits, element, size);
    if (size == 8) return (vf32)(bits + (vu64){0});
    return (vf32)((uint32_t)bits * (size == 1 ? 0x01010101 : size == 2 ? 0x00010001 : 1) + (vu32){0});
}

INLINE void fill_rows(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    int64_t bytes = cols * size;
    for (int64_t row = 0; row < rows; row++) {
        char *out = row_of(size, to, row);
        vf32 value = repeated(size, row_of(size, from, row));
        if (bytes < VECTOR_BYTES) {
            move_short(out, (const char *)&value, bytes);
            continue;
        }
        for (int64_t at = 0; at + VECTOR_BYTES < bytes; at += VECTOR_BYTES) {
            prefetch_ahead(out + at);
            store(out + at, value);
        }
        store(out + bytes - VECTOR_BYTES, value);
    }
}

/* The words change places, and then the elements within each. */
INLINE vf32 reversed(int64_t size, vf32 elements) {
    vu32 words = (vu32)permute32(elements, lane_numbers() ^ (F32_LANES - (size == 8 ? 2 : 1)));
    if (size <= 2) words = words << 16 | words >> 16;
    if (size == 1) words = (words & 0x00ff00ff) << 8 | (words >> 8 & 0x00ff00ff);
    return (vf32)words;
}

/* For rows of at least a vector. */
INLINE void reverse_rows(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    int64_t last = cols * size - VECTOR_BYTES;
    for (int64_t row = 0; row < rows; row++) {
        char *out = row_of(size, to, row);
        const char *in = row_of(size, from, row) + size - VECTOR_BYTES;
        for (int64_t at = last; at > 0; at -= VECTOR_BYTES) {
            prefetch_ahead(in - at);
            store(out + at, reversed(size, load(in - at)));
        }
        store(out, reversed(size, load(in)));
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

static void pick_rows(block to, block from, int64_t rows, int64_t cols) {
    lead ahead = lead_of(4, to, from, rows, cols);
    for (int64_t row = 0; row < rows; row++) {
        char *out = row_of(4, to, row);
        const char *in = row_of(4, from, row);
        if (from.col_stride == 2) pick_words(out, in, 2, cols, ahead);
        if (from.col_stride == 3) pick_words(out, in, 3, cols, ahead);
        if (from.col_stride == 4) pick_words(out, in, 4, cols, ahead);
    }
}

INLINE void move_singly(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    for (int64_t row = 0; row < rows; row++) {
        char *out = row_of(size, to, row);
        const char *in = row_of(size, from, row);
        _Pragma("GCC unroll 4") for (int64_t col = 0; col < cols; col++) {
            memcpy(out, in, size);
            out += to.col_stride * size;
            in += from.col_stride * size;
        }
    }
}

/* ---- A few lines, and their elements side by side ---- */

/* The compiler makes shuffles of these two, since `count` is a constant. */
INLINE void interleave_few(int64_t size, int count, char *restrict to, const char *const *lines, int64_t n) {
    const char *from[FEW_LINES];
    UNROLL for (int line = 0; line < count; line++) from[line] = lines[line];
    INDEPENDENT for (int64_t i = 0; i < n; i++) {
        UNROLL for (int line = 0; line < count; line++)
            move_element(size, to, i * count + line, from[line], i);
    }
}

INLINE void separate_few(int64_t size, int count, char *restrict to, int64_t pitch, const char *restrict from,
                         int64_t n) {
    INDEPENDENT for (int64_t i = 0; i < n; i++) {
        UNROLL for (int line = 0; line < count; line++)
            move_element(size, to + line * pitch * size, i, from, i * count + line);
    }
}

INLINE void interleave_sized(int64_t size, int count, char *to, const char *const *lines, int64_t n) {
    if (count == 2) interleave_few(size, 2, to, lines, n);
    if (count == 3) interleave_few(size, 3, to, lines, n);
    if (count == 4) interleave_few(size, 4, to, lines, n);
}

void PER_ISA(interleave)(int64_t size, int count, char *to, const char *const *lines,
                         int64_t n){WITH_SIZE(size, interleave_sized, count, to, lines, n)}

INLINE void separate(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    if (rows == 2) separate_few(size, 2, to.data, to.row_stride, from.data, cols);
    if (rows == 3) separate_few(size, 3, to.data, to.row_stride, from.data, cols);
    if (rows == 4) separate_few(size, 4, to.data, to.row_stride, from.data, cols);
}

/* ---- Transposes: `from` is contiguous down its columns, and `to` along its rows ---- */

/* As many rows as a block has elements, each of `bytes`, which is a block or a vector. Zipping the first half
 * of the lines with the second, log2(side) times over, transposes the square in each block. */
INLINE void transpose_strip(int64_t size, int64_t bytes, char *to, int64_t to_pitch, const char *from,
                            int64_t from_pitch) {
    const int64_t side = BLOCK_BYTES / size;
    vf32 lines[BLOCK_BYTES], zipped[BLOCK_BYTES];
    UNROLL for (int64_t i = 0; i < side; i++) lines[i] =
        load_blocks(from + i * from_pitch, bytes == BLOCK_BYTES ? 0 : side * from_pitch);
    UNROLL for (int64_t round = 1; round < side; round *= 2) {
        UNROLL for (int64_t i = 0; i < side / 2; i++) {
            zipped[2 * i] = lines[i];
            zipped[2 * i + 1] = lines[side / 2 + i];
            zip_blocks(&zipped[2 * i], &zipped[2 * i + 1], size);
        }
        UNROLL for (int64_t i = 0; i < side; i++) lines[i] = zipped[i];
    }
    UNROLL for (int64_t i = 0; i < side; i++) memcpy(to + i * to_pitch, &lines[i], bytes);
}

/* It goes down a band of columns that fills a cache line of each row. */
INLINE void transpose_by(int64_t size, int64_t bytes, block to, block from, int64_t rows, int64_t cols) {
    const int64_t side = BLOCK_BYTES / size, width = bytes / size, band = LINE_BYTES / size;
    const int64_t to_pitch = to.row_stride * size, from_pitch = from.col_stride * size;
    for (int64_t first = 0; first < cols; first += band) {
        int64_t end = min64(first + band, cols);
        for (int64_t next_row = 0; next_row < rows; next_row += side) {
            int64_t row = min64(next_row, rows - side);
            char *out = to.data + row * to_pitch;
            const char *in = from.data + row * size;
            /* Both sides of the next band. A line of `from` serves several strips, which share its fetching.
             */
            UNROLL for (int64_t i = 0; i < side; i++) {
                prefetch_to_level_2(out, i * to_pitch + end * size);
                prefetch_to_level_2(in, (end + next_row % band + i) * from_pitch);
            }
            for (int64_t next_col = first; next_col < end; next_col += width) {
                int64_t col = min64(next_col, cols - width);
                transpose_strip(size, bytes, out + col * size, to_pitch, in + col * from_pitch, from_pitch);
            }
        }
    }
}

INLINE void transpose(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    if (VECTOR_BYTES > BLOCK_BYTES && cols * size >= VECTOR_BYTES)
        transpose_by(size, VECTOR_BYTES, to, from, rows, cols);
    else
        transpose_by(size, BLOCK_BYTES, to, from, rows, cols);
}

/* ---- The choice ---- */

static bool is_few(int64_t count) { return count >= 2 && count <= FEW_LINES; }

/* Whether `to` has plain rows, and some kernel suits these strides. */
static bool move_to_plain_rows(int64_t size, block to, block from, int64_t rows, int64_t cols) {
    if (to.col_stride != 1) return false;
    bool lies_across = from.row_stride == 1 && from.col_stride != 1;
    if (lies_across && is_few(cols) && to.row_stride == cols) {
        const char *lines[FEW_LINES];
        for (int64_t col = 0; col < cols; col++) lines[col] = from.data + col * from.col_stride * size;
        PER_ISA(interleave)(size, (int)cols, to.data, lines, rows);
    } else if (lies_across && is_few(rows) && from.col_stride == rows) {
        WITH_SIZE(size, separate, to, from, rows, cols)
    } else if (lies_across && from.col_stride && min64(rows, cols) * size >= BLOCK_BYTES) {
        WITH_SIZE(size, transpose, to, from, rows, cols)
    } else if (cols == 1) { /* NOLINT(bugprone-branch-clone): it keeps one column from the row kernels */
        return false;
    } else if (from.col_stride == 1) {
        copy_rows(size, to, from, rows, cols);
    } else if (from.col_stride == 0) {
        WITH_SIZE(size, fill_rows, to, from, rows, cols)
    } else if (from.col_stride == -1 && cols * size >= VECTOR_BYTES) {
        WITH_SIZE(size, reverse_rows, to, from, rows, cols)
    } else if (size == 4 && is_few(from.col_stride) && cols > FEW_LINES) {
        pick_rows(to, from, rows, cols);
    } else {
        return false;
    }
    return true;
}

void PER_ISA(move)(block to, block from, int64_t rows, int64_t cols) {
    if (to.row_stride == cols * to.col_stride && from.row_stride == cols * from.col_stride) {
        cols *= rows;
        rows = 1;
    }
    int64_t size = dtype_size(to.dtype);
    if (move_to_plain_rows(size, to, from, rows, cols)) return;
    block turned_to = block_transposed(to), turned_from = block_transposed(from);
    if (move_to_plain_rows(size, turned_to, turned_from, cols, rows)) return;
    if (cols < 2 * (int64_t)FEW_LINES && rows > cols) {
        WITH_SIZE(size, move_singly, turned_to, turned_from, cols, rows)
    } else {
        WITH_SIZE(size, move_singly, to, from, rows, cols)
    }
}

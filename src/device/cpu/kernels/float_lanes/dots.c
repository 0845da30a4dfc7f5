/* Products that would not fill a register tile: those with a few columns, and batches of tiny ones.
 *
 * With a few columns, the lanes run along the depth. Four rows of a meet up to three columns of b at once,
 * and each sum is then added across its lanes. Every element is summed in the same way, wherever it lies. */
#include "device/cpu/kernels/product_lanes.h"

enum { ROWS = GEMM_DOT_ROWS, MOST_COLS = 3, LONG_ROW_BYTES = 4096, BYTES_AHEAD = 384 };

/* totals[i] = the sum of the lanes of x[i], for ROWS vectors. */
INLINE void add_across(element *totals, const lanes *x) {
    UNROLL for (int first = 0; first < ROWS; first += PIECE_LANES) {
        vf32 square[4];
        UNROLL for (int i = 0; i < PIECE_LANES; i++) square[i] = (vf32)x[first + i];
        transpose_pieces(square);
        lanes sums = (lanes)square[0] + (lanes)square[1];
        if (IS_F32) sums += (lanes)square[2] + (lanes)square[3];

        element __attribute__((vector_size(PIECE_BYTES))) pieces[VECTOR_BYTES / PIECE_BYTES];
        memcpy(pieces, &sums, sizeof sums);
        UNROLL for (int i = 1; i < VECTOR_BYTES / PIECE_BYTES; i++) pieces[0] += pieces[i];
        memcpy(totals + first, pieces, PIECE_BYTES);
    }
}

/* The last `count` elements before `end`, and then zeros. A whole vector lies before `end`. */
INLINE lanes read_last_bf16(const char *end, int64_t count) {
    vi32 place = lane_numbers() + (int32_t)(F32_LANES - count);
    vf32 moved = permute32((vf32)read_bf16(end - 2 * (int64_t)F32_LANES), place);
    return (lanes)((vi32)moved & (place < F32_LANES));
}

/* ROWS rows of `cols` columns. Rows past the last repeat it, and are not stored. */
INLINE void dot_tile(const gemm_dots *dots, bool is_bf16, int cols, int64_t row, int64_t col) {
    const int64_t size = is_bf16 ? 2 : ELEMENT_BYTES;
    const int64_t depth = dots->depth;
    /* What is read next lies further along a long row, or else in the next rows. */
    const int64_t ahead = depth * size >= LONG_ROW_BYTES ? BYTES_AHEAD : ROWS * dots->a_pitch * size;
    const char *a[ROWS];
    const element *b[MOST_COLS];
    lanes sums[MOST_COLS][ROWS];
    UNROLL for (int j = 0; j < cols; j++) b[j] = (const element *)dots->b + (col + j) * dots->b_pitch;
    UNROLL for (int i = 0; i < ROWS; i++) {
        a[i] = (const char *)dots->a + min64(row + i, dots->rows - 1) * dots->a_pitch * size;
        UNROLL for (int j = 0; j < cols; j++) sums[j][i] = everywhere(0);
    }

    lanes columns[MOST_COLS];
    int64_t k = 0;
    for (; k + LANES <= depth; k += LANES) {
        UNROLL for (int j = 0; j < cols; j++) columns[j] = read_lanes(b[j] + k);
        UNROLL for (int i = 0; i < ROWS; i++) {
            const char *at = a[i] + k * size;
            if (cols < MOST_COLS) prefetch_at(at, ahead);
            lanes terms = is_bf16 ? read_bf16(at) : read_lanes((const element *)at);
            UNROLL for (int j = 0; j < cols; j++) sums[j][i] = fma_lanes(terms, columns[j], sums[j][i]);
        }
    }
    if (k < depth) {
        UNROLL for (int j = 0; j < cols; j++) columns[j] = read_few(b[j] + k, depth - k);
        UNROLL for (int i = 0; i < ROWS; i++) {
            lanes terms = is_bf16 ? read_last_bf16(a[i] + depth * size, depth - k)
                                  : read_few((const element *)a[i] + k, depth - k);
            UNROLL for (int j = 0; j < cols; j++) sums[j][i] = fma_lanes(terms, columns[j], sums[j][i]);
        }
    }

    element totals[MOST_COLS][ROWS];
    UNROLL for (int j = 0; j < cols; j++) add_across(totals[j], sums[j]);
    element *c = (element *)dots->c + row * dots->c_row_stride + col * dots->c_col_stride;
    if (row + ROWS <= dots->rows && dots->c_row_stride == 1 && !dots->addend) {
        UNROLL for (int j = 0; j < cols; j++) memcpy(c + j * dots->c_col_stride, totals[j], sizeof totals[j]);
        return;
    }
    const element *addend = dots->addend;
    _Pragma("GCC unroll 1") for (int64_t i = 0; i < min64(ROWS, dots->rows - row); i++) {
        UNROLL for (int j = 0; j < cols; j++) {
            element total = totals[j][i];
            if (addend) total += addend[(row + i) * dots->addend_pitch + col + j];
            c[i * dots->c_row_stride + j * dots->c_col_stride] = total;
        }
    }
}

INLINE void dot_tiles(const gemm_dots *dots, bool is_bf16) {
    for (int64_t row = 0; row < dots->rows; row += ROWS) {
        if (dots->cols == 1) {
            dot_tile(dots, is_bf16, 1, row, 0);
            continue;
        }
        /* Pairs come first, since they have time to fetch the next rows. What they leave is triples. */
        int64_t col = 0;
        for (; (dots->cols - col) % 3; col += 2) dot_tile(dots, is_bf16, 2, row, col);
        for (; col < dots->cols; col += 3) dot_tile(dots, is_bf16, 3, row, col);
    }
}

void PER_LANE(multiply_by_dots)(const gemm_dots *dots) {
    if (IS_F32 && dots->a_is_bf16)
        dot_tiles(dots, true);
    else
        dot_tiles(dots, false);
}

/* ---- Tiny matrices. A row of b is one short vector, and all of b stays in registers. ---- */

INLINE void multiply_tiny(const gemm_batch *given, int n, int k) {
    enum { PIECES = TINY_SIDE / PIECE_LANES };
    typedef element part __attribute__((vector_size(PIECE_BYTES)));
    const gemm_batch batch = *given;
    for (int64_t pair = 0; pair < batch.count; pair++) {
        const element *a = (const element *)batch.a + pair * batch.a_step;
        const element *b = (const element *)batch.b + pair * batch.b_step;
        element *c = (element *)batch.c + pair * batch.c_step;
        prefetch_ahead(a);
        prefetch_ahead(b);
        prefetch_ahead(c);
        part lines[TINY_SIDE][PIECES];
        UNROLL for (int step = 0; step < k; step++) {
            element padded[PIECES * PIECE_LANES];
            UNROLL for (int j = 0; j < PIECES * PIECE_LANES; j++) padded[j] = j < n ? b[step * n + j] : 0;
            memcpy(lines[step], padded, sizeof padded);
        }
        for (int64_t row = 0; row < batch.m; row++) {
            part sums[PIECES];
            UNROLL for (int p = 0; p < PIECES; p++) {
                sums[p] = (part){0};
                UNROLL for (int step = 0; step < k; step++) sums[p] += a[row * k + step] * lines[step][p];
            }
            UNROLL for (int j = 0; j < n; j++) c[row * n + j] = sums[j / PIECE_LANES][j % PIECE_LANES];
        }
    }
}

INLINE void multiply_tiny_by_depth(const gemm_batch *batch, int n) {
    switch (batch->k) {
    case 1: multiply_tiny(batch, n, 1); break;
    case 2: multiply_tiny(batch, n, 2); break;
    case 3: multiply_tiny(batch, n, 3); break;
    default: multiply_tiny(batch, n, TINY_SIDE); break;
    }
}

void PER_LANE(multiply_tiny)(const gemm_batch *batch) {
    switch (batch->n) {
    case 1: multiply_tiny_by_depth(batch, 1); break;
    case 2: multiply_tiny_by_depth(batch, 2); break;
    case 3: multiply_tiny_by_depth(batch, 3); break;
    default: multiply_tiny_by_depth(batch, TINY_SIDE); break;
    }
}

/* The register tiles of matrix products. */
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/kernels/lane.h"

typedef lanes vector;

enum { ROWS = GEMM_TILE_ROWS, VECTORS = GEMM_TILE_VECTORS };

enum { FEW_ROWS = 3, STEPS_AHEAD = 8 };

#define splat JOIN(splat, LANE)
#define fused JOIN(fma, LANE)

/* `bytes` is 0 for a whole vector, so that the choice is made at compile time. */
INLINE vector load_lanes(const element *from, int64_t bytes) {
    return (vector)(bytes ? load_part(from, bytes) : load(from));
}

/* The microkernel: rows by vectors sums in registers, from column `col` of the tile. Both counts are
 * constants. `bytes` is that of the last vector. */
INLINE void multiply(const gemm_tile *tile, int64_t col, int rows, int vectors, int64_t bytes,
                     bool by_steps) {
    const element *a = tile->a, *b = (const element *)tile->b + col;
    element *c = (element *)tile->c + col;
    const int64_t a_row = tile->a_row_stride, a_col = tile->a_col_stride, b_pitch = tile->b_pitch,
                  c_pitch = tile->c_pitch;
    vector sums[ROWS][VECTORS];
    UNROLL for (int i = 0; i < rows; i++) { UNROLL for (int j = 0; j < vectors; j++) sums[i][j] = splat(0); }
    /* Unrolled, its addresses would be kept on the stack for the stores. */
    const int prefetched_rows = by_steps ? 0 : rows;
    _Pragma("GCC unroll 1") for (int i = 0; i < prefetched_rows; i++) {
        UNROLL for (int64_t j = 0; j < vectors; j++) __builtin_prefetch(c + i * c_pitch + j * LANES, 1);
    }
    const gemm_step *steps = tile->steps;
    for (int64_t k = 0, depth = tile->depth; k < depth; k++) {
        const element *column = a + (by_steps ? steps[k].a : k * a_col),
                      *line = b + (by_steps ? steps[k].b : k * b_pitch);
        /* A few columns are bound by reading a, so the next tile's rows are fetched. */
        if (2 * vectors <= VECTORS && rows == ROWS && !by_steps && k % (LINE_BYTES / sizeof(element)) == 0)
            UNROLL for (int64_t i = ROWS; i < 2 * (int64_t)ROWS; i++)
                prefetch_to_level_2(column, i * a_row * (int64_t)sizeof(element));
        vector row[VECTORS];
        UNROLL for (int64_t j = 0; j < vectors; j++) {
            /* A few rows are bound by reading b, whose next slice lies this far on. */
            if (rows <= FEW_ROWS && !by_steps)
                prefetch_to_level_2(line + j * LANES, depth * b_pitch * (int64_t)sizeof(element));
            if (rows > FEW_ROWS && !by_steps && !bytes && j * VECTOR_BYTES % LINE_BYTES == 0)
                prefetch_at(line + j * LANES, STEPS_AHEAD * b_pitch * (int64_t)sizeof(element));
            row[j] = load_lanes(line + j * LANES, j == vectors - 1 ? bytes : 0);
        }
        UNROLL for (int i = 0; i < rows; i++) {
            vector factor = splat(column[i * a_row]);
            UNROLL for (int j = 0; j < vectors; j++) sums[i][j] = fused(factor, row[j], sums[i][j]);
        }
    }
    if (tile->addend) {
        const element *addend = (const element *)tile->addend + col;
        UNROLL for (int i = 0; i < rows; i++) {
            UNROLL for (int64_t j = 0; j < vectors; j++) sums[i][j] +=
                load_lanes(addend + i * tile->addend_pitch + j * LANES, j == vectors - 1 ? bytes : 0);
        }
    }
    if (by_steps && tile->row_addends) {
        UNROLL for (int i = 0; i < rows; i++) {
            vector addend = splat(((const element *)tile->row_addends)[i]);
            UNROLL for (int j = 0; j < vectors; j++) sums[i][j] += addend;
        }
    }
    UNROLL for (int i = 0; i < rows; i++, c += c_pitch) {
        UNROLL for (int64_t j = 0; j < vectors; j++)
            store_up_to(c + j * LANES, (vf32)sums[i][j], j == vectors - 1 && bytes ? bytes : VECTOR_BYTES);
    }
}

INLINE void multiply_rows(const gemm_tile *tile, int rows, bool by_steps) {
    enum { WIDTH = VECTORS * LANES };
    int64_t col = 0;
    for (; col + WIDTH <= tile->cols; col += WIDTH) multiply(tile, col, rows, VECTORS, 0, by_steps);
    uint64_t whole = (uint64_t)(tile->cols - col) / LANES, rest = (uint64_t)(tile->cols - col) % LANES;
    int64_t bytes = (int64_t)(rest * sizeof(element));
    /* Alone, part of a vector has too few sums to hide the latency. Short tiles go without, to save code. */
    if (rows == ROWS && rest && whole) {
        if (VECTORS > 3 && whole == 3)
            multiply(tile, col, rows, 4, bytes, by_steps);
        else if (VECTORS > 2 && whole == 2)
            multiply(tile, col, rows, 3, bytes, by_steps);
        else
            multiply(tile, col, rows, 2, bytes, by_steps);
        return;
    }
    if (VECTORS > 3 && whole == 3)
        multiply(tile, col, rows, 3, 0, by_steps);
    else if (VECTORS > 2 && whole == 2)
        multiply(tile, col, rows, 2, 0, by_steps);
    else if (whole == 1)
        multiply(tile, col, rows, 1, 0, by_steps);
    if (rest) multiply(tile, tile->cols - (int64_t)rest, rows, 1, bytes, by_steps);
}

INLINE void multiply_any(const gemm_tile *tile, bool by_steps) {
    switch (tile->rows) {
    case 1: multiply_rows(tile, 1, by_steps); break;
    case 2: multiply_rows(tile, 2, by_steps); break;
    case 3: multiply_rows(tile, 3, by_steps); break;
    case 4: multiply_rows(tile, 4, by_steps); break;
    case 5: multiply_rows(tile, 5, by_steps); break;
    default: multiply_rows(tile, ROWS, by_steps); break;
    }
}

static void multiply_tile(const gemm_tile *tile) { multiply_any(tile, false); }
static void multiply_by_steps(const gemm_tile *tile) { multiply_any(tile, true); }

/* Each row keeps two vectors of sums, for even and odd steps, to hide the latency of the multiply-add. */
INLINE void dot(const gemm_tile *tile, int64_t first, int rows) {
    const element *a = (const element *)tile->a + first * tile->a_row_stride, *b = tile->b;
    const int64_t pitch = tile->a_row_stride, depth = tile->depth, stride = 2 * (int64_t)LANES;
    vector even[GEMM_DOT_ROWS], odd[GEMM_DOT_ROWS];
    UNROLL for (int i = 0; i < rows; i++) even[i] = odd[i] = splat(0);
    int64_t k = 0;
    for (; k + stride <= depth; k += stride) {
        UNROLL for (int i = 0; i < rows; i++) {
            /* The same place in the rows that come next. */
            UNROLL for (int64_t at = 0; at < 2 * (int64_t)VECTOR_BYTES; at += LINE_BYTES)
                prefetch_to_level_2(a + i * pitch + k, rows * pitch * (int64_t)sizeof(element) + at);
            even[i] = fused((vector)load(a + i * pitch + k), (vector)load(b + k), even[i]);
            odd[i] = fused((vector)load(a + i * pitch + k + LANES), (vector)load(b + k + LANES), odd[i]);
        }
    }
    for (; k < depth; k += LANES) {
        int64_t bytes = (depth - k) * (int64_t)sizeof(element);
        UNROLL for (int i = 0; i < rows; i++) even[i] =
            fused((vector)load_up_to(a + i * pitch + k, bytes), (vector)load_up_to(b + k, bytes), even[i]);
    }
    UNROLL for (int i = 0; i < rows; i++) {
        element lanes[LANES];
        store(lanes, (vf32)(even[i] + odd[i]));
        UNROLL for (int half = LANES / 2; half; half /= 2) for (int j = 0; j < half; j++) lanes[j] +=
            lanes[half + j];
        if (tile->addend) lanes[0] += ((const element *)tile->addend)[(first + i) * tile->addend_pitch];
        ((element *)tile->c)[(first + i) * tile->c_pitch] = lanes[0];
    }
}

static void dot_rows(const gemm_tile *tile) {
    if (tile->rows == GEMM_DOT_ROWS)
        dot(tile, 0, GEMM_DOT_ROWS);
    else
        for (int64_t row = 0; row < tile->rows; row++) dot(tile, row, 1);
}

const gemm_kernels PER_LANE(gemm) = {
    .multiply_tile = multiply_tile,
    .multiply_by_steps = multiply_by_steps,
    .dot_rows = dot_rows,
    .vector_length = LANES,
    .tile_cols = (int64_t)VECTORS * LANES,
    .depth_block = GEMM_DEPTH_BYTES / sizeof(element),
    .cols_block = GEMM_PACKED_BYTES / GEMM_DEPTH_BYTES,
};

/* Dot products of a few rows of floats with weights of 16 bits, which are widened as they are read. */
#include "device/cpu/kernels/blocks/parts.h"

enum { TILE_COLS = PIECE_WORDS, TILE_ROWS = 2, ABREAST = 4, HALF_BYTES = 2 };

#define EACH_ROW(i) UNROLL for (int64_t i = 0; (i) < rows; (i)++)
#define EACH_ABREAST(j) UNROLL for (int64_t j = 0; (j) < ABREAST; (j)++)

INLINE vf32 read_halves(bool is_bf16, const char *from) {
#if HAS_F16
    if (!is_bf16) return load_f16(from);
#endif
#if VECTOR_BYTES == 64
    vu32 words = (vu32)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
#elif VECTOR_BYTES == 32
    vu32 words = (vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
#else
    uint16_t __attribute__((vector_size(VECTOR_BYTES / 2))) halves;
    memcpy(&halves, from, sizeof halves);
    vu32 words = __builtin_convertvector(halves, vu32);
#endif
    return is_bf16 ? (vf32)(words << 16) : low_halves(words);
}

static __attribute__((noinline)) vf32 read_few_halves(bool is_bf16, const char *from, int64_t count) {
    char padded[F32_LANES * HALF_BYTES] = {0};
    memcpy(padded, from, count * HALF_BYTES);
    return read_halves(is_bf16, padded);
}

/* Memory is read fastest in order, so the weights are taken one row at a time. */
INLINE void dot_line(bool is_bf16, int rows, const char *line, int64_t depth, block left, vf32 *totals) {
    const float *factors[TILE_ROWS];
    vf32 partial[TILE_ROWS][ABREAST];
    EACH_ROW(i) factors[i] = (const float *)left.data + i * left.row_stride;
    EACH_ROW(i) EACH_ABREAST(j) partial[i][j] = splat_f32(0);

    const int64_t step = (int64_t)ABREAST * F32_LANES;
    int64_t k = 0;
    for (; k + step <= depth; k += step) {
        UNROLL for (int64_t at = 0; at < step * HALF_BYTES; at += LINE_BYTES)
            fetch_weights((uintptr_t)line + k * HALF_BYTES + at + WEIGHTS_AHEAD);
        EACH_ABREAST(j) {
            vf32 terms = read_halves(is_bf16, line + (k + j * F32_LANES) * HALF_BYTES);
            EACH_ROW(i) partial[i][j] = fma_f32(terms, load(factors[i] + k + j * F32_LANES), partial[i][j]);
        }
    }
    for (; k + F32_LANES <= depth; k += F32_LANES) {
        vf32 terms = read_halves(is_bf16, line + k * HALF_BYTES);
        EACH_ROW(i) partial[i][0] = fma_f32(terms, load(factors[i] + k), partial[i][0]);
    }
    if (k < depth) {
        vf32 terms = read_few_halves(is_bf16, line + k * HALF_BYTES, depth - k);
        EACH_ROW(i) partial[i][1] = fma_f32(terms, load_part(factors[i] + k, 4 * (depth - k)), partial[i][1]);
    }
    EACH_ROW(i) totals[i * TILE_COLS] = (partial[i][0] + partial[i][1]) + (partial[i][2] + partial[i][3]);
}

INLINE void dot_tile(bool is_bf16, int rows, const weight_rows *weights, int64_t col, block left,
                     block sums) {
    vf32 totals[TILE_ROWS * TILE_COLS];
    for (int j = 0; j < TILE_COLS; j++) {
        const char *line = weights->first + min64(col + j, weights->count - 1) * weights->pitch;
        dot_line(is_bf16, rows, line, weights->blocks, left, totals + j);
    }
    EACH_ROW(i) store_totals((float *)sums.data + i * sums.row_stride + col, totals + i * TILE_COLS);
}

INLINE block from_row(block floats, int64_t row) {
    floats.data += row * floats.row_stride * (int64_t)sizeof(float);
    return floats;
}

INLINE void dot_rows(bool is_bf16, const weight_rows *weights, block rows, int64_t count, block sums) {
    for (int64_t col = 0; col < weights->count; col += TILE_COLS) {
        int64_t row = 0;
        for (; row + TILE_ROWS <= count; row += TILE_ROWS)
            dot_tile(is_bf16, TILE_ROWS, weights, col, from_row(rows, row), from_row(sums, row));
        if (row < count) dot_tile(is_bf16, 1, weights, col, from_row(rows, row), from_row(sums, row));
    }
}

void PER_DOTS(dot_halves)(block_format format, const weight_rows *weights, block rows, int64_t count,
                          block sums) {
    if (format == BLOCKS_BF16)
        dot_rows(true, weights, rows, count, sums);
    else
        dot_rows(false, weights, rows, count, sums);
}

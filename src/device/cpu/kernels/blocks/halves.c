/* Dot products of a few rows of floats with weights of 16 bits, which are widened as they are read. */
#include "device/cpu/kernels/blocks/parts.h"

enum { TILE_COLS = 4, TILE_ROWS = 2, HALF_BYTES = 2 };

#define EACH_ROW(i) UNROLL for (int i = 0; (i) < rows; (i)++)
#define EACH_COL(j) UNROLL for (int j = 0; (j) < TILE_COLS; (j)++)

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

/* Writes the sum of each vector's lanes. */
INLINE void store_totals(float *sums, const vf32 vectors[TILE_COLS]) {
    quartet four;
    EACH_COL(j) four.words[j] = (vu32)vectors[j];
    four = transposed(four);
    vf32 pieces = ((vf32)four.words[0] + (vf32)four.words[1]) + ((vf32)four.words[2] + (vf32)four.words[3]);
    float totals[TILE_COLS];
    EACH_COL(j) totals[j] = pieces[j];
    UNROLL for (int piece = 1; piece < PIECES; piece++) EACH_COL(j) totals[j] +=
        pieces[piece * TILE_COLS + j];
    memcpy(sums, totals, sizeof totals);
}

/* The weights that follow are fetched meanwhile, in the order of their bytes. */
INLINE void dot_tile(bool is_bf16, int rows, const weight_rows *weights, int64_t col, block left,
                     block sums) {
    const int64_t depth = weights->blocks;
    const char *lines[TILE_COLS];
    const float *factors[TILE_ROWS];
    vf32 totals[TILE_ROWS][TILE_COLS];
    EACH_COL(j) lines[j] = weights->first + min64(col + j, weights->count - 1) * weights->pitch;
    EACH_ROW(i) factors[i] = (const float *)left.data + i * left.row_stride;
    EACH_ROW(i) EACH_COL(j) totals[i][j] = splat_f32(0);

    const int64_t ahead = TILE_COLS * weights->pitch + PREFETCH_BYTES;
    int64_t k = 0;
    for (; k + F32_LANES <= depth; k += F32_LANES) {
        UNROLL for (int64_t at = 0; at < (int64_t)TILE_COLS * F32_LANES * HALF_BYTES; at += LINE_BYTES)
            prefetch_at(lines[0], ahead + k * TILE_COLS * HALF_BYTES + at);
        EACH_COL(j) {
            vf32 terms = read_halves(is_bf16, lines[j] + k * HALF_BYTES);
            EACH_ROW(i) totals[i][j] = fma_f32(terms, load(factors[i] + k), totals[i][j]);
        }
    }
    if (k < depth) EACH_COL(j) {
            vf32 terms = read_few_halves(is_bf16, lines[j] + k * HALF_BYTES, depth - k);
            EACH_ROW(i)
            totals[i][j] = fma_f32(terms, load_part(factors[i] + k, 4 * (depth - k)), totals[i][j]);
        }
    EACH_ROW(i) store_totals((float *)sums.data + i * sums.row_stride + col, totals[i]);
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

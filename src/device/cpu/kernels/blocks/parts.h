/* What the kernels of this folder share: reading rows so that each has a lane, and the arithmetic of one
 * part. quantized/block_kernels.h has the layouts. */
#ifndef DEVICE_CPU_KERNELS_BLOCKS_PARTS_H
#define DEVICE_CPU_KERNELS_BLOCKS_PARTS_H

#include "device/cpu/kernels/blocks/integer_lanes.h"
#include "device/cpu/quantized/block_kernels.h"

/* A *piece* is 16 bytes. Every instruction set shuffles quickly within those of a vector. */
enum { PIECE_BYTES = 16, PIECE_WORDS = 4, PIECES = VECTOR_BYTES / PIECE_BYTES, MOST_PART_WORDS = 16 };

/* Weights come from memory. More lines can be on their way to the level 2 cache than to the first, and they
 * must be asked for this long before. */
enum { WEIGHTS_AHEAD = 12 << 10 };
INLINE void fetch_weights(uintptr_t address) { __builtin_prefetch((const void *)address, 0, 2); }

/* ---- A row in each lane ---- */

typedef struct {
    const char *first;
    int64_t offsets[F32_LANES];
} lane_rows;

/* With fewer rows than lanes, the last is repeated. */
INLINE lane_rows rows_in_lanes(const void *first, int64_t pitch, int64_t count) {
    lane_rows rows;
    rows.first = first;
    UNROLL for (int i = 0; i < F32_LANES; i++) rows.offsets[i] = (i ? min64(i, count - 1) : 0) * pitch;
    return rows;
}

/* Four words of each row. */
typedef struct {
    vu32 words[PIECE_WORDS];
} quartet;

#define EACH_WORD(i) UNROLL for (int i = 0; (i) < PIECE_WORDS; (i)++)

/* The same piece of the four vectors is a square of words. This transposes each such square. */
INLINE quartet transposed(quartet x) {
    vf32 a = (vf32)x.words[0], b = (vf32)x.words[1], c = (vf32)x.words[2], d = (vf32)x.words[3];
    zip_blocks(&a, &b, 4);
    zip_blocks(&c, &d, 4);
    zip_blocks(&a, &c, 8);
    zip_blocks(&b, &d, 8);
    return (quartet){{(vu32)a, (vu32)c, (vu32)b, (vu32)d}};
}

/* Writes the sum of each vector's lanes. */
INLINE void store_totals(float *sums, const vf32 vectors[PIECE_WORDS]) {
    quartet four;
    EACH_WORD(j) four.words[j] = (vu32)vectors[j];
    four = transposed(four);
    vf32 pieces = ((vf32)four.words[0] + (vf32)four.words[1]) + ((vf32)four.words[2] + (vf32)four.words[3]);
    float totals[PIECE_WORDS];
    EACH_WORD(j) totals[j] = pieces[j];
    UNROLL for (int piece = 1; piece < PIECES; piece++) EACH_WORD(j) totals[j] +=
        pieces[piece * PIECE_WORDS + j];
    memcpy(sums, totals, sizeof totals);
}

/* A piece from each of rows i, i + 4 and so on. */
INLINE vu32 read_pieces(const lane_rows *rows, int64_t at, int i) {
    const char *from = rows->first + at;
    const int64_t *offsets = rows->offsets + i;
#if VECTOR_BYTES == 64
    __m512i all = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(from + offsets[0])));
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)(from + offsets[4])), 1);
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const void *)(from + offsets[8])), 2);
    return (vu32)_mm512_inserti32x4(all, _mm_loadu_si128((const void *)(from + offsets[12])), 3);
#elif VECTOR_BYTES == 32
    return (vu32)_mm256_loadu2_m128i((const void *)(from + offsets[4]), (const void *)(from + offsets[0]));
#else
    return (vu32)load(from + offsets[0]);
#endif
}

/* Bytes `at` to `at` + 15 of each row. */
INLINE quartet read_quartet(const lane_rows *rows, int64_t at) {
    quartet pieces;
    EACH_WORD(i) pieces.words[i] = read_pieces(rows, at, i);
    return transposed(pieces);
}

/* ---- One part ---- */

INLINE vf32 vector_at(const char *part, int64_t index) { return load(part + index * VECTOR_BYTES); }
INLINE void set_vector(char *part, int64_t index, vf32 value) { store(part + index * VECTOR_BYTES, value); }

/* One row's word of a rounded part, in every lane. `lane` points into the part's first vector. */
INLINE vf32 spread(const char *lane, int64_t index) {
#if VECTOR_BYTES == 32 /* AMD's processors spread a float as they load it, but not an integer */
    return _mm256_broadcast_ss((const float *)(lane + index * VECTOR_BYTES));
#else
    uint32_t word;
    memcpy(&word, lane + index * VECTOR_BYTES, sizeof word);
    return (vf32)splat_word(word);
#endif
}

INLINE int64_t rounded_part_bytes(part_kind kind) {
    return (int64_t)(ROW_WORDS + words_in_part(kind)) * VECTOR_BYTES;
}
INLINE int64_t decoded_part_bytes(part_kind kind) {
    return (int64_t)(WEIGHT_WORDS + words_in_part(kind)) * VECTOR_BYTES;
}

INLINE vu32 add_words(part_kind kind, vu32 tally, vu32 codes, vu32 integers) {
    return in_order(kind == PAIRED_PARTS ? add_pairs(tally, codes, integers)
                                         : add_bytes(tally, codes, integers));
}

INLINE vf32 value_of_tally(part_kind kind, vu32 tally) {
    return to_floats(kind == PAIRED_PARTS ? tally : total_of(tally));
}

/* The row's scale comes last. It may be so small that the product of the two scales would underflow. */
INLINE vf32 add_scaled(part_kind kind, vf32 sums, vu32 tally, vf32 weight_scale, vf32 row_scale) {
    return fma_f32(value_of_tally(kind, tally) * weight_scale, row_scale, sums);
}

/* What a row's mean is multiplied by. Its sum might overflow. */
INLINE vf32 factor_of_mean(part_kind kind, vf32 least) { return least * (float)-part_length(kind); }

/* The members of block_kernels that other files than formats.c define. */
void PER_DOTS(round_band)(const format_kernels *format, char *rounded, const float *rows, int64_t pitch,
                          int64_t count, int64_t parts);
void PER_DOTS(round_row)(const format_kernels *format, char *rounded, const float *row, int64_t blocks,
                         int64_t length);
void PER_DOTS(multiply_panel)(const panel_product *product);
void PER_DOTS(dot_halves)(block_format format, const weight_rows *weights, block rows, int64_t count,
                          block sums);

enum { PANEL_VECTORS = GEMM_TILE_VECTORS };

#endif

/* The innermost loops of products with weights in blocks.
 *
 * Every format is read as *parts* of 16 or 32 weights, each scale * (code - centre) - least. The rows that
 * multiply them are *rounded* to integers in parts of the same length, so a part's sum is exact and is scaled
 * once. Each lane of a vector has a block of weights to itself, so no such sum crosses lanes. */
#ifndef DEVICE_CPU_QUANTIZED_BLOCK_KERNELS_H
#define DEVICE_CPU_QUANTIZED_BLOCK_KERNELS_H

#include "core/block_format.h"
#include "device/cpu/kernels.h"

/* Sums of products of bytes may be kept in 16 bits, which limits how many there can be. */
typedef enum {
    SHORT_PARTS, /* 16 codes, each within 32 of the centre */
    LONG_PARTS,  /* 32 codes, each within 16 of it */
    PAIRED_PARTS /* 32 codes of any size. They and the rows' integers have 16 bits, two to a word */
} part_kind;

static inline int part_length(part_kind kind) { return kind == SHORT_PARTS ? 16 : 32; }
static inline int words_in_part(part_kind kind) { return part_length(kind) / (kind == PAIRED_PARTS ? 2 : 4); }

/* A decoded part of weights is these vectors and then its words, and so is a rounded part of rows. */
enum { WEIGHT_SCALE, WEIGHT_LEAST, WEIGHT_WORDS };
enum {
    ROW_SCALE,
    ROW_START, /* what a sum begins as, to make up for the centre */
    ROW_MEAN,  /* of the rounded values, which meets the weights' least */
    ROW_WORDS
};

/* A single rounded row has a block in each lane. In place of each vector of each part of a block, it has an
 * array of this many bytes, which goes on round the row as far as a vector of neighbouring blocks can reach.
 */
static inline int64_t pitch_of_rounded_row(int64_t blocks, int64_t lanes) {
    int64_t last_start = blocks - min64(blocks & -blocks, lanes);
    return (last_start + 2 * lanes - 1) / lanes * lanes * (int64_t)sizeof(float);
}

/* Some rows of weights, from one of their blocks on. */
typedef struct {
    const char *first;
    int64_t pitch, count; /* bytes between the rows, and how many there are */
    int64_t blocks;       /* of each */
} weight_rows;

typedef struct {
    part_kind kind;
    uint8_t centre;
    bool has_least;
    /* The dot product of each with one rounded row. They have no gaps, and the sums are written in fours. */
    void (*dot)(const weight_rows *weights, const char *rounded, float *sums);
    /* At most a vector's lanes of rows, as one decoded part after another. Meanwhile it fetches as many bytes
     * as it reads, from `upcoming` on. */
    void (*decode)(const weight_rows *weights, char *parts, uintptr_t upcoming);
} format_kernels;

/* sums[rows, panel_cols] += rounded rows times a *panel*, which is the decoded parts of a few vectors of
 * weights' rows, one vector after another. */
typedef struct {
    const format_kernels *format;
    int64_t rows, parts;
    const char *rounded, *panel;
    int64_t band_bytes; /* from one *band* of rounded rows to the next. A band has a row in each lane */
    float *sums;
    int64_t sums_pitch;
} panel_product;

typedef struct {
    int64_t lanes, panel_cols;
    const format_kernels *formats; /* one for each quantised format */
    /* Rounds `count` rows, at most a band, which are `pitch` floats apart. */
    void (*round_band)(const format_kernels *format, char *rounded, const float *rows, int64_t pitch,
                       int64_t count, int64_t parts);
    /* For `dot`: so many blocks of `length` floats. */
    void (*round_row)(const format_kernels *format, char *rounded, const float *row, int64_t blocks,
                      int64_t length);
    void (*multiply_panel)(const panel_product *product);
    void (*unpack)(block_format format, float *values, const char *blocks, int64_t count);
    /* sums[count, weights] for a few rows, which are not rounded, and weights of 16 bits. */
    void (*dot_halves)(block_format format, const weight_rows *weights, block rows, int64_t count,
                       block sums);
} block_kernels;

extern const block_kernels plain_blocks, avx2_blocks, avx512_blocks, vnni_blocks, neon_blocks, dotprod_blocks;

/* Those of the chosen instruction set, with its dot product of bytes if the processor has that. */
const block_kernels *chosen_block_kernels(void);

#endif

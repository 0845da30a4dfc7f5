/* The innermost loops of products and of attention. */
#ifndef DEVICE_CPU_GEMM_GEMM_KERNELS_H
#define DEVICE_CPU_GEMM_GEMM_KERNELS_H

#include "device/cpu/kernels.h"

/* Where one step of a product's depth lies in a and in b, in elements. */
typedef struct {
    int64_t a, b;
} gemm_step;

/* Where one row of a product begins in a and in c, in elements. */
typedef struct {
    int64_t a, c;
} gemm_row;

/* c[rows, cols] = a[rows, depth] b[depth, cols] + addend, a register tile at a time. Rows of b, c and the
 * addend are contiguous and a pitch apart. */
typedef struct {
    int64_t rows, cols, depth;
    const void *a, *b, *addend; /* the addend may be NULL, or c itself */
    void *c;
    int64_t a_row_stride, a_col_stride, b_pitch, c_pitch, addend_pitch;
} gemm_tile;

/* What a kernel can do to sums while they are in registers. Any part may be NULL:
 *
 *     minimum(maximum((sum + before) * scale + after + residual, low), high)
 *
 * All are in the lane dtype. The first three have a number for each channel. The bounds are not NaN. */
typedef struct {
    const void *before, *scale, *after; /* the last two come together */
    const void *residual;               /* with contiguous rows */
    const void *low, *high;
    int64_t residual_pitch;
    bool by_rows; /* a channel is a row, and not a column */
} finishing;

/* c[rows, cols] = a[rows, depth] b[depth, cols], where b is packed in panels. The rows of a and c are
 * contiguous. */
typedef struct {
    int64_t rows, cols, depth;
    const void *a, *b;
    void *c;
    int64_t a_pitch, c_pitch;
    int64_t panel_step;      /* each panel is [depth, tile_cols], with zeros in its spare columns */
    bool adds;               /* to what c holds */
    const finishing *finish; /* or NULL */

    /* While one panel is multiplied, so many bytes of the next are fetched, and after the last, of this. */
    int64_t fetched_bytes;
    const void *upcoming;

    /* With these two, a and b are read through tables, in whole vectors of b. The residual's rows then begin
     * where those of c do. */
    const gemm_step *steps;
    const gemm_row *starts;
} gemm_panels;

/* c[rows, cols] = a[rows, depth] b[depth, cols] + addend, where the rows of a and the columns of b are
 * contiguous, so that each element of c is a dot product. */
typedef struct {
    int64_t rows, cols, depth;
    const void *a, *b, *addend; /* the addend may be NULL. Its columns are contiguous */
    void *c;
    int64_t a_pitch, b_pitch, c_row_stride, c_col_stride, addend_pitch;
    bool a_is_bf16; /* then the depth is at least WIDEST_VECTOR */
} gemm_dots;

/* A batch of dense products with no addend, whose n and k are at most TINY_SIDE. The steps lead from one
 * matrix to the next. */
typedef struct {
    int64_t count, m, n, k;
    const void *a, *b;
    void *c;
    int64_t a_step, b_step, c_step;
} gemm_batch;

enum { GEMM_TILE_ROWS = 6, GEMM_DOT_ROWS = 4, GEMM_BF16_ROWS = 4, TINY_SIDE = 4 };

struct gemm_kernels {
    void (*multiply_tile)(const gemm_tile *tile);
    void (*multiply_panels)(const gemm_panels *panels);
    /* Both blocks have plain rows in the lane dtype. They may be the same. */
    void (*finish_block)(const finishing *finish, block to, block sums, int64_t rows, int64_t cols);
    /* In f32, for a b in bf16 and at most GEMM_BF16_ROWS rows. */
    void (*multiply_by_bf16)(const gemm_tile *tile);
    void (*multiply_by_dots)(const gemm_dots *dots);
    void (*multiply_tiny)(const gemm_batch *batch);
    /* Copies to a block in the lane dtype, as copy_block does. False if it has no way for these blocks. */
    bool (*pack)(block to, block from, int64_t rows, int64_t cols);
    int64_t vector_length, tile_cols; /* in elements */
    int64_t depth_block;              /* of a slice, for a strip of a to stay in the level 1 cache */
    int64_t packed_bytes;             /* of b at a time, if the size of the level 2 cache is not known */
};

enum { AMX_SIDE = 32 };

/* sums[AMX_SIDE, cols] = one panel of a times the panels of b; see amx_product.c. It works in whole squares.
 * Pitches are in bytes: between lines of a, panels of b and rows of sums. */
typedef struct {
    int64_t cols, depth;
    const char *a, *b;
    char *sums;
    int64_t a_pitch, b_pitch, sums_pitch;
    bool adds; /* to the sums that are there */
} amx_strip;

struct amx_kernels {
    void (*begin)(void), (*end)(void); /* around a thread's calls to multiply */
    /* From bf16 [depth, lines] to a panel by pairs. */
    void (*pair_up)(void *to, const void *from, int64_t pitch, int64_t lines, int64_t depth);
    void (*multiply)(const amx_strip *strip);
    void (*multiply_by_pairs)(const amx_strip *strip); /* the same by AVX-512 BF16, with no begin or end */
};

/* What attention keeps for each query, in arrays of the lane dtype. */
typedef struct {
    void *top, *total; /* the highest score so far, and the sum of the weights; going back, its logarithm */
    void *decay;       /* the factor that the latest scores put on what came before */
    void *mean_grad;   /* going back, the mean of the weights' gradients */
} query_totals;

/* Scores are [rows, cols] and dense, with whole vectors in a row. A query has a column, or else a row. */
typedef struct {
    int64_t rows, cols;
    void *scores;
    void *grads;        /* going back, those of the weights */
    const void *shares; /* what dropout multiplies each weight by, or NULL */
    /* Under a causal mask, each *stair* of this many columns has only the rows that its last column sees. The
     * first has `first_stair_rows`, which may be too many or too few for a tile. */
    int64_t stair_cols, first_stair_rows;
} score_tile;

static inline int64_t rows_in_stair(const score_tile *tile, int64_t col) {
    return max64(0, min64(tile->rows, tile->first_stair_rows + (col & -tile->stair_cols)));
}

struct attention_kernels {
    /* x is [rows, cols], as scores are. There is a factor for each column, or for each row. */
    void (*scale_columns)(int64_t rows, int64_t cols, void *x, const void *factors);
    void (*scale_rows)(int64_t rows, int64_t cols, void *x, const void *factors);
    /* Sets to -inf the first `lead + i` scores of each row i. */
    void (*hide_corner)(const score_tile *tile, int64_t lead);
    /* Scores become exp(score - top), and the running totals take them in. */
    void (*weigh_columns)(const score_tile *tile, const query_totals *totals);
    void (*weigh_rows)(const score_tile *tile, const query_totals *totals);
    /* Totals become their logarithms, and `decay` their reciprocals. Both are 0 where nothing was seen. */
    void (*finish_totals)(int64_t queries, const query_totals *totals);
    /* Scores become their weights, and the weights' gradients become those of the scores. */
    void (*weigh_columns_back)(const score_tile *tile, const query_totals *totals);
    void (*weigh_rows_back)(const score_tile *tile, const query_totals *totals);
    /* From one random word each: 0 for a weight that is dropped, and `share` for one that is kept. */
    void (*find_shares)(int64_t n, void *shares, const uint32_t *words, float chance, double share);
};

#endif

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

    /* These are for multiply_by_steps. */
    const gemm_step *steps;  /* in place of `a_col_stride` and `b_pitch` */
    const gemm_row *starts;  /* or NULL; in place of `a_row_stride` and `c_pitch` */
    const void *row_addends; /* or NULL; one number to add to each row */
} gemm_tile;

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
    void (*multiply_by_steps)(const gemm_tile *tile);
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
};

struct attention_kernels {
    /* These take [rows, cols] with whole vectors in a row, and one number for each column. */
    void (*scale_columns)(int64_t rows, int64_t cols, float *x, const float *factors);
    /* Scores become exp(score - top). The running `top` and `total` take them in, and `decay` is the factor
     * that this puts on what came before. */
    void (*weigh)(int64_t rows, int64_t cols, float *scores, float *top, float *total, float *decay);
    /* Scores become their weights, and the weights' gradients become those of the scores. */
    void (*weigh_back)(int64_t rows, int64_t cols, float *scores, float *grads, const float *top,
                       const float *log_total, const float *mean_grad);
};

#endif

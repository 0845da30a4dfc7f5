/* The innermost loops of products and of attention. */
#ifndef DEVICE_CPU_GEMM_GEMM_KERNELS_H
#define DEVICE_CPU_GEMM_GEMM_KERNELS_H

#include "device/cpu/kernels.h"

/* Where one step of a product's depth lies in a and in b, in elements. */
typedef struct {
    int64_t a, b;
} gemm_step;

/* A few rows, a register tile at a time: c[rows, cols] = a[rows, depth] b[depth, cols] + addend. Rows of b, c
 * and the addend are contiguous and a pitch apart. */
typedef struct {
    int64_t rows, cols, depth;
    const void *a, *b, *addend; /* the addend may be NULL, or c itself */
    const void *row_addends;    /* or NULL; multiply_by_steps adds one number to each row */
    void *c;
    int64_t a_row_stride, a_col_stride, b_pitch, c_pitch, addend_pitch;
    const gemm_step *steps; /* for multiply_by_steps, in place of `a_col_stride` and `b_pitch` */
} gemm_tile;

enum { GEMM_TILE_ROWS = 6, GEMM_DOT_ROWS = 4 };

struct gemm_kernels {
    void (*multiply_tile)(const gemm_tile *tile);
    void (*multiply_by_steps)(const gemm_tile *tile);
    /* A tile of one column, whose b is contiguous as the rows of a are. */
    void (*dot_rows)(const gemm_tile *tile);
    int64_t vector_length, tile_cols; /* in elements */
    int64_t depth_block, cols_block;  /* of the packed part of b, which stays in the level 2 cache */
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

/* The innermost loops. The files in kernels/ are compiled once per instruction set, and each compilation
 * fills one of these tables. No kernel reads or writes past the elements that it is given. */
#ifndef DEVICE_CPU_KERNELS_H
#define DEVICE_CPU_KERNELS_H

#include "core/dtype.h"
#include "core/layout.h"
#include "launch/program.h"

#include <stdatomic.h>

/* Two-dimensional strided elements. Strides count elements. */
typedef struct {
    char *data;
    ct_dtype dtype;
    int64_t row_stride, col_stride;
} block;

/* These work on `n` contiguous elements. `out` may be one of the inputs. */
typedef void (*map_loop)(int64_t n, void *out, const void *a, const void *b, const void *c);
typedef void (*line_loop)(int64_t n, void *out, const void *in);

/* A whole program in f32. The operands are its outputs and then its inputs. Bit i of `fixed`: operand i is
 * one vector, the same all along. */
typedef void (*compiled_loop)(int64_t n, float *const *operands, uint64_t fixed);

enum { WIDEST_VECTOR = 16 }; /* in f32 */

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

/* A running sum, in the field that suits the lane. The other stays 0. */
typedef struct {
    double real;
    uint64_t whole;
} wide_sum;

/* Everything for one lane dtype. */
typedef struct {
    map_loop map[MAP_FUNCTION_COUNT];
    line_loop fold[MAP_COMBINER_COUNT];     /* one result */
    line_loop arg_fold[MAP_COMBINER_COUNT]; /* one int64 position; maximum and minimum only */
    line_loop scan[MAP_COMBINER_COUNT];
    wide_sum (*sum_widely)(int64_t n, const void *in);
    void (*scan_from)(int64_t n, void *out, const void *in, wide_sum start); /* running sums */
    /* keys[i] orders as in[i] does, xor `flip`; it is 32-bit word `word` of that key. Returns the least. */
    uint32_t (*sort_keys)(int64_t n, uint32_t *keys, const void *in, int word, uint32_t flip);
} lane_kernels;

typedef struct {
    void (*multiply_tile)(const gemm_tile *tile);
    void (*multiply_by_steps)(const gemm_tile *tile);
    /* A tile of one column, whose b is contiguous as the rows of a are. */
    void (*dot_rows)(const gemm_tile *tile);
    int64_t vector_length, tile_cols; /* in elements */
    int64_t depth_block, cols_block;  /* of the packed part of b, which stays in the level 2 cache */
} gemm_kernels;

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

typedef struct {
    void (*begin)(void), (*end)(void); /* around a thread's calls to multiply */
    /* From bf16 [depth, lines] to a panel by pairs. */
    void (*pair_up)(void *to, const void *from, int64_t pitch, int64_t lines, int64_t depth);
    void (*multiply)(const amx_strip *strip);
} amx_kernels;

typedef struct {
    /* convert[to][from]: between a lane dtype and another, and between f32 and the narrower floats. */
    line_loop convert[DTYPE_END][DTYPE_END];
    void (*move)(block to, block from, int64_t rows, int64_t cols); /* of one dtype */
    /* Between the plain rows of `near` and runs that begin offsets[row] elements past `far`. */
    void (*move_runs)(char *far, const int64_t *offsets, block near, int64_t rows, int64_t cols,
                      bool gathers);
    /* How many bytes of the mask are not 0; and that many elements, from `first` on, or with no
     * values, their positions. */
    int64_t (*count_chosen)(int64_t n, const uint8_t *mask);
    void (*keep_chosen)(int64_t kept, int64_t size, char *out, const char *values, const uint8_t *mask,
                        int64_t first);
} copy_kernels;

typedef struct {
    /* For softmax. The first writes exp(in - shift) and gives its sum. The last writes in - first - second.
     */
    double (*exponentiate)(int64_t n, float *out, const float *in, float shift);
    void (*scale_line)(int64_t n, float *x, float factor);
    void (*lower_twice)(int64_t n, float *out, const float *in, float first, float second);

    /* For attention. These take [rows, cols] with whole vectors in a row, and one number for each column. */
    void (*scale_columns)(int64_t rows, int64_t cols, float *x, const float *factors);
    /* Scores become exp(score - top). The running `top` and `total` take them in, and `decay` is the factor
     * that this puts on what came before. */
    void (*weigh)(int64_t rows, int64_t cols, float *scores, float *top, float *total, float *decay);
    /* Scores become their weights, and the weights' gradients become those of the scores. */
    void (*weigh_back)(int64_t rows, int64_t cols, float *scores, float *grads, const float *top,
                       const float *log_total, const float *mean_grad);

    /* out[i] is the largest in[i + tap.b]. If there are positions, each is corners[i] + that tap's a, or
     * firsts[i] if all are -inf. It works in whole vectors. */
    void (*max_of_taps)(int64_t n, float *out, const float *in, const gemm_step *taps, int64_t count,
                        int32_t *positions, const int32_t *corners, const int32_t *firsts);
} fused_kernels;

/* Neighbouring outputs of a transformed run, which are `count` elements of one row or of two. */
typedef struct {
    int64_t first, to, count;
    bool has_second_row;
} winograd_part;

enum { WINOGRAD_TERMS = 16, WINOGRAD_RUN = 64 };

/* The transforms of winograd.c, for `n` places in whole vectors. The 16 terms of a place are a `pitch` apart.
 */
typedef struct {
    void (*filter)(int64_t n, float *terms, int64_t pitch, const float *taps); /* which are [9, n] */
    void (*input)(int64_t n, float *terms, int64_t pitch, const float *in, const int64_t *offsets);
    /* It adds the bias. `spoilt` is a vector, some lane of which becomes NaN if an output is not finite. */
    void (*output)(int64_t n, const float *terms, int64_t pitch, float bias, float *out, int64_t row_stride,
                   const winograd_part *parts, int64_t count, float *spoilt);
} winograd_kernels;

enum { LARGEST_RADIX = 61 };

/* One pass of Stockham's FFT over complex elements, from in[radix, groups, run] to out[groups, radix, run].
 * Each group is transformed over the radix, and then multiplied by its twiddles, or by `scale` if it is the
 * only one. */
typedef struct {
    int64_t radix, groups, run;
    const void *twiddles; /* [radix - 1, groups], since the first are all 1; for a radix of 1, [groups] */
    const void *roots;    /* [radix], of unity */
    bool is_inverse;      /* it conjugates both */
    double scale;
    const void *in;
    void *out;
    int64_t first_group, end_group, first, end; /* the part to do, of the groups and of the run */
} fourier_pass;

/* product[rows, cols] = CSR[rows, k] dense[k, cols], all contiguous. */
typedef struct {
    ct_dtype dtype;
    int64_t rows, cols;
    const int64_t *row_starts;
    const int32_t *columns;
    const void *values, *dense;
    void *product;
} sparse_multiplication;

typedef struct {
    void (*fourier)(const fourier_pass *pass);
    void (*sparse_rows)(const sparse_multiplication *problem, int64_t begin, int64_t end);
} numeric_kernels;

typedef struct {
    const char *name;
    const lane_kernels *lanes[DTYPE_END];
    const gemm_kernels *gemm[DTYPE_END];
    const amx_kernels *amx; /* see may_use_amx */
    const numeric_kernels *numerics[DTYPE_END];
    const compiled_loop *compiled;
    const copy_kernels *copy;
    const fused_kernels *fused;
    const winograd_kernels *winograd;
    void (*philox)(uint32_t *out, int64_t blocks, uint64_t seed, uint64_t first);
} cpu_kernels;

extern const cpu_kernels avx512_kernels, avx2_kernels, neon_kernels, plain_kernels;

extern _Atomic(const cpu_kernels *) chosen_kernels;
const cpu_kernels *choose_kernels(void);
/* The first call asks Linux for it, which enlarges the whole process's signal frames. */
bool may_use_amx(void);

static inline const cpu_kernels *kernels(void) {
    const cpu_kernels *chosen = atomic_load_explicit(&chosen_kernels, memory_order_relaxed);
    return chosen ? chosen : choose_kernels();
}

#endif

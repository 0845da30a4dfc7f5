/* The innermost loops of Fourier transforms and sparse products. */
#ifndef DEVICE_CPU_NUMERIC_NUMERIC_KERNELS_H
#define DEVICE_CPU_NUMERIC_NUMERIC_KERNELS_H

#include "device/cpu/kernels.h"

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

/* product[rows, cols] = CSR[rows, k] dense[k, cols], where the rows of each are contiguous. */
typedef struct {
    ct_dtype dtype;
    int64_t rows, cols;
    int64_t dense_pitch, product_pitch; /* from one row to the next */
    const int64_t *row_starts;
    const int32_t *columns;
    const void *values, *dense;
    void *product;
} sparse_multiplication;

struct numeric_kernels {
    void (*fourier)(const fourier_pass *pass);
    void (*sparse_rows)(const sparse_multiplication *problem, int64_t begin, int64_t end);
};

#endif

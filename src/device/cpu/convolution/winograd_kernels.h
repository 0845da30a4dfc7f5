/* The innermost loops of Winograd's convolution. */
#ifndef DEVICE_CPU_CONVOLUTION_WINOGRAD_KERNELS_H
#define DEVICE_CPU_CONVOLUTION_WINOGRAD_KERNELS_H

#include "device/cpu/kernels.h"

/* Neighbouring outputs of a transformed run, which are `count` elements of one row or of two. */
typedef struct {
    int64_t first, to, count;
    bool has_second_row;
} winograd_part;

enum { WINOGRAD_TERMS = 16, WINOGRAD_RUN = 64 };

/* The transforms of winograd.c, for `n` places in whole vectors. The 16 terms of a place are a `pitch` apart.
 */
struct winograd_kernels {
    void (*filter)(int64_t n, float *terms, int64_t pitch, const float *taps); /* which are [9, n] */
    void (*input)(int64_t n, float *terms, int64_t pitch, const float *in, const int64_t *offsets);
    /* It adds the bias. `spoilt` is a vector, some lane of which becomes NaN if an output is not finite. */
    void (*output)(int64_t n, const float *terms, int64_t pitch, float bias, float *out, int64_t row_stride,
                   const winograd_part *parts, int64_t count, float *spoilt);
};

#endif

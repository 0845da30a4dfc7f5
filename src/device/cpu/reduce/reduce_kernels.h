/* The innermost loops of what works along a line. */
#ifndef DEVICE_CPU_REDUCE_REDUCE_KERNELS_H
#define DEVICE_CPU_REDUCE_REDUCE_KERNELS_H

#include "device/cpu/kernels.h"

/* A running sum, in the field that suits the lane. The other stays 0. */
typedef struct {
    double real;
    uint64_t whole;
} wide_sum;

struct fold_kernels {
    line_loop fold[MAP_COMBINER_COUNT];     /* one result */
    line_loop arg_fold[MAP_COMBINER_COUNT]; /* one int64 position; maximum and minimum only */
    line_loop scan[MAP_COMBINER_COUNT];
    wide_sum (*sum_widely)(int64_t n, const void *in);
    void (*scan_from)(int64_t n, void *out, const void *in, wide_sum start); /* running sums */
};

struct softmax_kernels {
    /* The first writes exp(in - shift) and gives its sum. The last writes in - first - second.
     */
    double (*exponentiate)(int64_t n, float *out, const float *in, float shift);
    void (*scale_line)(int64_t n, float *x, float factor);
    void (*lower_twice)(int64_t n, float *out, const float *in, float first, float second);
};

#endif

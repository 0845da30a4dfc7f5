/* The innermost loops of pooling. */
#ifndef DEVICE_CPU_WINDOWS_WINDOW_KERNELS_H
#define DEVICE_CPU_WINDOWS_WINDOW_KERNELS_H

#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/kernels.h"

struct window_kernels {
    /* out[i] is the largest in[i + tap.b]. If there are positions, each is corners[i] + that tap's a, or
     * firsts[i] if all are -inf. It works in whole vectors. */
    void (*max_of_taps)(int64_t n, float *out, const float *in, const gemm_step *taps, int64_t count,
                        int32_t *positions, const int32_t *corners, const int32_t *firsts);
};

#endif

/* What the compiled formulas are made of: each function of a map program on whole f32 vectors, with the bits
 * that its loop in the lane's table gives. */
#ifndef DEVICE_CPU_KERNELS_COMPILED_H
#define DEVICE_CPU_KERNELS_COMPILED_H

#include "device/cpu/kernels/math_f32.h"

INLINE vf32 truth_of(vi32 mask) { return (vf32)(mask & (vi32)splat_f32(1)); }

INLINE vf32 add_f32(vf32 a, vf32 b) { return a + b; }
INLINE vf32 sub_f32(vf32 a, vf32 b) { return a - b; }
INLINE vf32 mul_f32(vf32 a, vf32 b) { return a * b; }
INLINE vf32 div_f32(vf32 a, vf32 b) { return a / b; }
INLINE vf32 neg_f32(vf32 a) { return -a; }
INLINE vf32 abs_f32(vf32 a) { return magnitude_of(a); }
INLINE vf32 eq_f32(vf32 a, vf32 b) { return truth_of(a == b); }
INLINE vf32 ne_f32(vf32 a, vf32 b) { return truth_of(a != b); }
INLINE vf32 lt_f32(vf32 a, vf32 b) { return truth_of(a < b); }
INLINE vf32 le_f32(vf32 a, vf32 b) { return truth_of(a <= b); }
INLINE vf32 where_f32(vf32 a, vf32 b, vf32 c) { return choose(a != 0, b, c); }

/* Runs statements for each vector of the loop's `n` elements. In them, READ and WRITE reach one of its
 * `count` operands, and fetch what lies ahead. The tail is masked, so position never changes a result. */
#define EACH_VECTOR(count, ...)                                                                              \
    {                                                                                                        \
        float *given[count];                                                                                 \
        int64_t moves[count], left = 4 * n;                                                                  \
        UNROLL for (int i = 0; i < (count); i++) moves[i] = fixed >> i & 1 ? 0 : F32_LANES;                  \
        UNROLL for (int i = 0; i < (count); i++) given[i] = operands[i];                                     \
        for (const int64_t bytes = VECTOR_BYTES; left >= bytes; left -= bytes) {                             \
            __VA_ARGS__                                                                                      \
            UNROLL for (int i = 0; i < (count); i++) given[i] += moves[i];                                   \
        }                                                                                                    \
        if (left > 0) {                                                                                      \
            const int64_t bytes = left;                                                                      \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }
#define READ(i) (prefetch_ahead(given[i]), load_up_to(given[i], bytes))
#define WRITE(i, value) (prefetch_ahead(given[i]), store_up_to(given[i], value, bytes))

#endif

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

/* Runs statements for each vector of `length` elements from `first` on. In them, READ and WRITE reach an
 * operand, and fetch what lies `ahead` bytes on. The tail is masked, so position never changes a result. */
#define EACH_VECTOR(count, first, length, ahead, ...)                                                        \
    {                                                                                                        \
        float *given[count];                                                                                 \
        int64_t moves[count], left = 4 * (length);                                                           \
        const int64_t lead = ahead;                                                                          \
        UNROLL for (int i = 0; i < (count); i++) moves[i] = fixed >> i & 1 ? 0 : F32_LANES;                  \
        UNROLL for (int i = 0; i < (count); i++) given[i] = operands[i] + (moves[i] ? (first) : 0);          \
        for (const int64_t bytes = VECTOR_BYTES; left >= bytes; left -= bytes) {                             \
            __VA_ARGS__                                                                                      \
            UNROLL for (int i = 0; i < (count); i++) given[i] += moves[i];                                   \
        }                                                                                                    \
        if (left > 0) {                                                                                      \
            const int64_t bytes = left;                                                                      \
            __VA_ARGS__                                                                                      \
        }                                                                                                    \
    }
#define READ(i) (prefetch_at(given[i], lead), load_up_to(given[i], bytes))
#define WRITE(i, value) (prefetch_at(given[i], lead), store_up_to(given[i], value, bytes))

/* A row's later passes find it in the cache, and fetch what is as a rule the next one. */
INLINE int64_t next_row(int64_t n) { return max64(4 * n, PREFETCH_BYTES); }

/* Folds. A row is taken in blocks, so that no running sum is long. */
enum { FOLD_BLOCK = 32 * F32_LANES };

INLINE vf32 sum_start(void) { return splat_f32(0); }
INLINE vf32 amax_start(void) { return splat_f32(-INFINITY); }
INLINE vf32 sum_with(vf32 total, vf32 x, int64_t bytes) {
    return total + first_lanes_or(x, bytes, sum_start());
}
INLINE vf32 amax_with(vf32 total, vf32 x, int64_t bytes) {
    return maximum_f32(first_lanes_or(x, bytes, amax_start()), total);
}

INLINE vf32 amax_across(vf32 x) {
    UNROLL for (int half = F32_LANES / 2; half; half /= 2) x =
        maximum_f32(x, permute32(x, lane_numbers() ^ half));
    return x;
}

#endif

/* The largest element of each window, for a run of neighbouring windows. */
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/kernels/vector.h"
#include "device/cpu/windows/window_kernels.h"

static void max_of_taps(int64_t n, float *out, const float *in, const gemm_step *taps, int64_t count,
                        int32_t *positions, const int32_t *corners, const int32_t *firsts) {
    enum { WAYS = 4 }; /* vectors at a time; the last of them may repeat */
    for (int64_t i = 0, last = (n - 1) & -F32_LANES; !positions && i < n; i += (int64_t)WAYS * F32_LANES) {
        vf32 best[WAYS];
        int64_t at[WAYS];
        UNROLL for (int64_t j = 0; j < WAYS; j++) best[j] =
            load(in + taps->b + (at[j] = min64(i + j * F32_LANES, last)));
        for (int64_t tap = 1; tap < count; tap++) {
            UNROLL for (int j = 0; j < WAYS; j++) best[j] =
                maximum_f32(load(in + taps[tap].b + at[j]), best[j]);
        }
        UNROLL for (int j = 0; j < WAYS; j++) store(out + at[j], best[j]);
    }
    for (int64_t i = 0; positions && i < n; i += F32_LANES) {
        vf32 best = splat_f32(-INFINITY), winner = load(firsts + i);
        for (int64_t tap = 0; tap < count; tap++) {
            vf32 next = load(in + i + taps[tap].b);
            vi32 wins = ~(next <= best) & (best >= -INFINITY) /* nothing beats a NaN */;
            best = choose(wins, next, best);
            winner = choose(wins, (vf32)((vu32)load(corners + i) + (uint32_t)taps[tap].a), winner);
        }
        store(out + i, best);
        store(positions + i, winner);
    }
}

const window_kernels PER_ISA(windows) = {.max_of_taps = max_of_taps};

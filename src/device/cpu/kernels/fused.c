/* Fused f32 ops on one contiguous line, which stays in the cache between their passes. */
#include "device/cpu/kernels/math_f32.h"

/* A line is summed in blocks, in f32 within one and in f64 between them. */
enum { BLOCK = 32 * F32_LANES };

/* Writes exp(in - shift) and gives its sum. It fetches what is as a rule the next line meanwhile. */
static double exponentiate(int64_t n, float *out, const float *in, float shift) {
    double total = 0;
    for (int64_t first = 0; first < n; first += BLOCK) {
        vf32 sum = {0};
        for (int64_t i = first, bytes = 4 * min64(BLOCK, n - first); bytes > 0;
             i += F32_LANES, bytes -= VECTOR_BYTES) {
            prefetch_at(in + i, 4 * n), prefetch_at(out + i, 4 * n);
            vf32 term =
                exp_f32(first_lanes_or(load_up_to(in + i, bytes) - shift, bytes, splat_f32(-INFINITY)));
            store_up_to(out + i, term, bytes);
            sum += term;
        }
        total += sum_across(sum)[0];
    }
    return total;
}

static void scale_line(int64_t n, float *x, float factor) {
    for (int64_t i = 0; i < n; i++) x[i] *= factor;
}

static void lower_twice(int64_t n, float *out, const float *in, float first, float second) {
    INDEPENDENT for (int64_t i = 0; i < n; i++) out[i] = (in[i] - first) - second;
}

static void scale_columns(int64_t rows, int64_t cols, float *x, const float *factors) {
    for (int64_t col = 0; col < cols; col += F32_LANES) {
        vf32 factor = load(factors + col);
        for (int64_t at = col; at < rows * cols; at += cols) store(x + at, load(x + at) * factor);
    }
}

static void weigh(int64_t rows, int64_t cols, float *scores, float *top, float *total, float *decay) {
    for (int64_t col = 0; col < cols; col += F32_LANES) {
        vf32 before = load(top + col), peak = before, sum = {0};
        for (int64_t at = col, back = col + (rows - 1) * cols; at <= back; at += cols, back -= cols)
            peak = greater_or_last(greater_or_last(load(scores + at), load(scores + back)), peak);
        for (int64_t at = col; at < rows * cols; at += cols) {
            vf32 weight = exp_f32(load(scores + at) - peak);
            store(scores + at, weight);
            sum += weight;
        }
        vf32 factor = exp_f32(before - peak);
        store(top + col, peak);
        store(total + col, fma_f32(load(total + col), factor, sum));
        store(decay + col, factor);
    }
}

static void weigh_back(int64_t rows, int64_t cols, float *scores, float *grads, const float *top,
                       const float *log_total, const float *mean_grad) {
    for (int64_t col = 0; col < cols; col += F32_LANES) {
        vf32 peak = load(top + col), shift = load(log_total + col), mean = load(mean_grad + col);
        for (int64_t at = col; at < rows * cols; at += cols) {
            vf32 weight = exp_f32(load(scores + at) - peak - shift);
            store(scores + at, weight);
            store(grads + at, weight * (load(grads + at) - mean));
        }
    }
}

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

const fused_kernels PER_ISA(fused) = {
    .exponentiate = exponentiate,
    .scale_line = scale_line,
    .lower_twice = lower_twice,
    .scale_columns = scale_columns,
    .weigh = weigh,
    .weigh_back = weigh_back,
    .max_of_taps = max_of_taps,
};

/* What attention does to a tile of scores between its products. */
#include "device/cpu/gemm/gemm_kernels.h"
#include "device/cpu/kernels/math_f32.h"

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

const attention_kernels PER_ISA(attention) = {
    .scale_columns = scale_columns,
    .weigh = weigh,
    .weigh_back = weigh_back,
};

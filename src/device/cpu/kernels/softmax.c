/* The passes of softmax over one contiguous f32 line, which stays in the cache between them. */
#include "device/cpu/kernels/math_f32.h"
#include "device/cpu/reduce/reduce_kernels.h"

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

const softmax_kernels PER_ISA(softmax) = {
    .exponentiate = exponentiate,
    .scale_line = scale_line,
    .lower_twice = lower_twice,
};

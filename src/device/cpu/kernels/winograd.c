/* The three transforms of Winograd's F(2x2, 3x3). Each is one rule for four numbers, down and then across. */
#include "device/cpu/convolution/winograd_kernels.h"
#include "device/cpu/kernels/vector.h"

INLINE void widen_taps(vf32 *to, int64_t step, vf32 a, vf32 b, vf32 c) {
    to[0] = a, to[step] = (a + c + b) * 0.5f, to[2 * step] = (a + c - b) * 0.5f, to[3 * step] = c;
}

static void transform_filter(int64_t n, float *terms, int64_t pitch, const float *taps) {
    for (int64_t at = 0; at < n; at += F32_LANES) {
        vf32 tall[12], square[WINOGRAD_TERMS];
        UNROLL for (int64_t j = 0; j < 3; j++)
            widen_taps(tall + j, 3, load(taps + j * n + at), load(taps + (3 + j) * n + at),
                       load(taps + (6 + j) * n + at));
        UNROLL for (int64_t i = 0; i < 4; i++)
            widen_taps(square + 4 * i, 1, tall[3 * i], tall[3 * i + 1], tall[3 * i + 2]);
        UNROLL for (int i = 0; i < WINOGRAD_TERMS; i++) store(terms + i * pitch + at, square[i]);
    }
}

INLINE void mix(vf32 *x, int64_t step) {
    vf32 a = x[0], b = x[step], c = x[2 * step], d = x[3 * step];
    x[0] = a - c, x[step] = b + c, x[2 * step] = c - b, x[3 * step] = b - d;
}

static void transform_input(int64_t n, float *terms, int64_t pitch, const float *in, const int64_t *offsets) {
    for (int64_t at = 0; at < n; at += F32_LANES) {
        vf32 x[WINOGRAD_TERMS];
        UNROLL for (int i = 0; i < WINOGRAD_TERMS; i++) x[i] = load(in + offsets[i] + at);
        UNROLL for (int64_t j = 0; j < 4; j++) mix(x + j, 4);
        UNROLL for (int64_t i = 0; i < 4; i++) mix(x + 4 * i, 1);
        UNROLL for (int i = 0; i < WINOGRAD_TERMS; i++) store(terms + i * pitch + at, x[i]);
    }
}

INLINE void unmix(vf32 *x, int64_t step) {
    vf32 a = x[0], b = x[step], c = x[2 * step], d = x[3 * step];
    x[0] = a + (b + c), x[step] = (b - c) - d;
}

static void transform_output(int64_t n, const float *terms, int64_t pitch, float bias, float *out,
                             int64_t row_stride, const winograd_part *parts, int64_t count, float *spoilt) {
    float rows[2][2 * WINOGRAD_RUN];
    for (int64_t at = 0; at < n; at += F32_LANES) {
        vf32 x[WINOGRAD_TERMS];
        UNROLL for (int i = 0; i < WINOGRAD_TERMS; i++) x[i] = load(terms + i * pitch + at);
        UNROLL for (int64_t j = 0; j < 4; j++) unmix(x + j, 4);
        UNROLL for (int64_t i = 0; i < 2; i++) {
            unmix(x + 4 * i, 1);
            zip32(&x[4 * i], &x[4 * i + 1]);
            store(rows[i] + 2 * at, x[4 * i] + bias);
            store(rows[i] + 2 * at + F32_LANES, x[4 * i + 1] + bias);
        }
    }
    vf32 seen = load(spoilt);
    for (const winograd_part *part = parts; part < parts + count; part++)
        for (int64_t i = 0; i <= part->has_second_row; i++)
            for (int64_t at = 0, bytes = 4 * part->count; bytes > 0; at += F32_LANES, bytes -= VECTOR_BYTES) {
                vf32 values = load_up_to(rows[i] + part->first + at, bytes);
                store_up_to(out + part->to + i * row_stride + at, values, bytes);
                seen += values * 0.0f;
            }
    store(spoilt, seen);
}

const winograd_kernels PER_ISA(winograd) = {transform_filter, transform_input, transform_output};

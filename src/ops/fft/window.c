/* The windows that taper a signal before its transform. Each is a formula over evenly spaced points. */
#include "ops/fft/fft.h"

static ct_tensor *raised_cosine(int64_t length, bool is_periodic, double level, ct_dtype dtype,
                                const char *device) {
    if (!expect_at_least(length, 0, "window_length")) return NULL;
    ct_tensor *angles =
        multiples(0, length, length > 1 ? 2 * M_PI / (double)(length - !is_periodic) : 0, dtype, device);
    return ct_to(ct_add(ct_float(level), ct_cos(angles), ct_float(length > 1 ? level - 1 : 1 - level)),
                 .dtype = dtype);
}

const ct_tensor *op_hann_window(int64_t window_length, const ct_hann_window_options *o) {
    return as_created(
        raised_cosine(window_length, o->periodic, 0.5, dtype_or(o->dtype, default_float), o->device),
        o->requires_grad);
}

const ct_tensor *op_hamming_window(int64_t window_length, const ct_hamming_window_options *o) {
    return as_created(
        raised_cosine(window_length, o->periodic, 0.54, dtype_or(o->dtype, default_float), o->device),
        o->requires_grad);
}

/* Points from -1 to 1, of which a periodic window lacks the last. A lone one is 0. */
static ct_tensor *across_window(int64_t length, bool is_periodic, const char *name) {
    device *place = find_device(name);
    if (!place || !expect_at_least(length, 0, "window_length")) return NULL;
    ct_tensor *points = ct_to(new_positions(length, 0, place), .dtype = widest_float_on(place));
    return length < 2 ? points : ct_add(ct_int(-1), points, ct_float(2 / (double)(length - !is_periodic)));
}

static const ct_tensor *as_window(const ct_tensor *values, ct_dtype_option dtype, bool requires_grad) {
    dtype = dtype_or(dtype, default_float);
    return expect_accepted((ct_dtype)dtype, ACCEPTS_FLOATS)
               ? as_created(ct_to(values, .dtype = dtype), requires_grad)
               : NULL;
}

const ct_tensor *op_blackman_window(int64_t window_length, const ct_blackman_window_options *o) {
    ct_tensor *angles = ct_mul(across_window(window_length, o->periodic, o->device), ct_float(M_PI));
    ct_tensor *first = ct_add(ct_float(0.42), ct_cos(angles), ct_float(0.5));
    return as_window(ct_add(first, ct_cos(ct_add(angles, angles)), ct_float(0.08)), o->dtype,
                     o->requires_grad);
}

const ct_tensor *op_bartlett_window(int64_t window_length, const ct_bartlett_window_options *o) {
    return as_window(ct_sub(ct_int(1), ct_abs(across_window(window_length, o->periodic, o->device))),
                     o->dtype, o->requires_grad);
}

/* With the scaled Bessel function, so that a large beta does not overflow. */
const ct_tensor *op_kaiser_window(int64_t window_length, const ct_kaiser_window_options *o) {
    ct_tensor *points = across_window(window_length, o->periodic, o->device), *beta = ct_float(fabs(o->beta));
    ct_tensor *heights = ct_mul(ct_sqrt(ct_clamp(ct_sub(ct_int(1), ct_square(points)), ct_int(0))), beta);
    ct_tensor *ratios = ct_div(ct_special_i0e(heights), ct_special_i0e(ct_full_like(points, beta)));
    return as_window(ct_mul(ratios, ct_exp(ct_sub(heights, beta))), o->dtype, o->requires_grad);
}

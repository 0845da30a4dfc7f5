/* Windows, and the transforms that are written in the others. */
#include "ops/ops.h"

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

/* The one that scales a transform as `norm` scales its inverse. */
static const char *opposite_norm(const char *norm) {
    return !norm || is_named(norm, "backward") ? "forward" : is_named(norm, "forward") ? "backward" : norm;
}

const ct_tensor *op_fft_hfft(const ct_tensor *input, const ct_fft_hfft_options *o) {
    return ct_fft_irfft(ct_conj(input), o->n, o->dim, opposite_norm(o->norm));
}

const ct_tensor *op_fft_ihfft(const ct_tensor *input, const ct_fft_ihfft_options *o) {
    return ct_conj(ct_fft_rfft(input, o->n, o->dim, opposite_norm(o->norm)));
}

/* [..., count, width] into a signal, each frame starting `hop` after the one before. */
static ct_tensor *overlapped(const ct_tensor *frames, int64_t hop) {
    if (!frames) return NULL;
    int64_t count = size_of(frames, rank_of(frames) - 2), width = last_size_of(frames);
    ct_tensor *places = ct_add(new_positions(width, 0, device_of(frames)),
                               new_positions(count, 1, device_of(frames)), ct_int(hop));
    layout shaped;
    get_layout(tensor_of(frames), &shaped);
    shaped.shape[--shaped.ndim - 1] = (count - 1) * hop + width;
    return ct_index_add(ct_new_zeros(frames, layout_shape(&shaped)), -1, ct_flatten(places),
                        ct_flatten(frames, -2));
}

const ct_tensor *op_istft(const ct_tensor *input, int64_t n_fft, const ct_istft_options *o) {
    int64_t hop = o->hop_length == CT_NO_INT ? n_fft / 4 : o->hop_length,
            width = o->win_length == CT_NO_INT ? n_fft : o->win_length;
    if (!expect_rank(input, 2, 3, "input") || !expect_at_least(hop, 1, "hop_length") ||
        !expect_at_least(width, hop, "win_length") || !expect_at_least(n_fft, width, "n_fft") ||
        !expect_shape(o->window, CT_INTS(width), "window") ||
        !expect_at_least(numel_of(input), 1, "the count of elements") ||
        (o->length != CT_NO_INT && !expect_at_least(o->length, 0, "length")))
        return NULL;
    int64_t bins = size_of(input, rank_of(input) - 2);
    bool is_onesided = o->onesided == CT_NO_INT ? bins != n_fft : o->onesided;
    if (!holds_complex(input) || bins != (is_onesided ? n_fft / 2 + 1 : n_fft) ||
        (is_onesided && o->return_complex))
        return fail_null(CT_ERR_SHAPE,
                         "needs complex spectra of n_fft bins, or of n_fft / 2 + 1 for a real signal");
    const char *norm = o->normalized ? "ortho" : NULL;
    ct_tensor *frames = o->return_complex ? ct_fft_ifft(flipped(input), n_fft, -1, norm)
                                          : ct_fft_irfft(flipped(input), n_fft, -1, norm);
    const ct_tensor *window = o->window == CT_NONE ? ct_new_ones(ct_real(input), CT_INTS(width)) : o->window;
    window = ct_pad(window, CT_INTS((n_fft - width) / 2, (n_fft - width + 1) / 2));
    ct_tensor *signal = overlapped(ct_mul(frames, window), hop);
    ct_tensor *envelope = overlapped(ct_expand(ct_square(window), CT_INTS(last_size_of(input), n_fft)), hop);
    if (!signal) return NULL;

    int64_t start = o->center ? n_fft / 2 : 0, left = last_size_of(signal) - start;
    int64_t length = o->length == CT_NO_INT ? left - start : o->length, kept = min64(length, left);
    envelope = ct_narrow(envelope, -1, start, kept);
    if (!expect_everywhere(ct_gt(ct_abs(envelope), ct_float(1e-11)),
                           "the windows leave a gap, so the signal cannot be found there"))
        return NULL;
    return ct_pad(ct_div(ct_narrow(signal, -1, start, kept), envelope), CT_INTS(0, length - kept));
}

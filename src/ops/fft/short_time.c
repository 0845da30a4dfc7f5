/* The short-time transform, which transforms overlapping frames of a signal, and its inverse, which adds the
 * frames up again and divides by the sum of the squared windows. */
#include "ops/fft/fft.h"

const ct_tensor *op_stft(const ct_tensor *input, int64_t n_fft, const ct_stft_options *o) {
    int64_t hop = o->hop_length == CT_NO_INT ? n_fft / 4 : o->hop_length,
            width = o->win_length == CT_NO_INT ? n_fft : o->win_length;
    if (!expect_rank(input, 1, 2, "input") || !expect_floats(input) ||
        !expect_at_least(width, 1, "win_length") || !expect_at_least(n_fft, width, "n_fft") ||
        !expect_at_least(hop, 1, "hop_length") || !expect_shape(o->window, CT_INTS(width), "window"))
        return NULL;
    const ct_tensor *signal = o->center ? ct_pad(input, CT_INTS(n_fft / 2, n_fft / 2), o->pad_mode) : input;
    if (!signal || !expect_at_least(last_size_of(signal), n_fft, "the length of the signal")) return NULL;
    const ct_tensor *window = o->window == CT_NONE ? ct_new_ones(ct_real(input), CT_INTS(width)) : o->window;
    ct_tensor *frames = ct_mul(ct_unfold(signal, -1, n_fft, hop),
                               ct_pad(window, CT_INTS((n_fft - width) / 2, (n_fft - width + 1) / 2)));
    bool is_onesided = o->onesided == CT_NO_INT ? frames && !holds_complex(frames) : o->onesided;
    ct_tensor *spectra = ct_transpose(transform_along(frames, is_onesided ? FORWARD_OF_REALS : FORWARD, -1,
                                                      n_fft, o->normalized ? "ortho" : NULL),
                                      -2, -1);
    return o->return_complex ? spectra : ct_view_as_real(spectra);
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

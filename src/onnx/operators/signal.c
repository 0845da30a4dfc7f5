/* Fourier transforms, windows and mel filters. ONNX has the parts of a number in a last dimension of size 1
 * or 2. */
#include "onnx/operators/tables.h"

static const ct_tensor *as_numbers(const ct_tensor *parts) {
    parts = widened(parts);
    return size_at(parts, -1) == 1 ? ct_select(parts, -1, 0)
                                   : ct_complex(ct_select(parts, -1, 0), ct_select(parts, -1, 1));
}

static const ct_tensor *as_parts(const ct_tensor *model, const ct_tensor *numbers) {
    return to_dtype_of(model, numbers && holds_complex(numbers) ? ct_view_as_real(numbers)
                                                                : ct_unsqueeze(numbers, -1));
}

static const void *run_dft(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *numbers = as_numbers(x);
    const int64_t length = int_input(call, 1, CT_NO_INT);
    const int axis =
        axis_in(x, call->node->version < 20 ? int_attribute(call, "axis", 1) : int_input(call, 2, -2));
    const bool is_one_sided = int_attribute(call, "onesided", 0);
    if (int_attribute(call, "inverse", 0))
        return as_parts(x, is_one_sided ? ct_fft_irfft(numbers, length, axis)
                                        : ct_fft_ifft(numbers, length, axis));
    return as_parts(x, is_one_sided ? ct_fft_rfft(numbers, length, axis) : ct_fft_fft(numbers, length, axis));
}

static const void *run_stft(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *signal = rank_of(x) == 2 ? widened(x) : as_numbers(x);
    const int64_t length = int_input(call, 3, has(call, 2) ? size_at(input(call, 2), 0) : size_at(x, 1));
    /* Models divide one part by the other for the phase. In float32, both parts of a faint bin may round to
     * 0. */
    const ct_dtype wide = widest_float_on(device_of(x));
    signal = signal ? ct_to(signal, .dtype = holds_complex(signal) ? complex_dtype(wide) : wide) : NULL;
    const ct_tensor *frames = ct_unfold(signal, 1, length, int_input(call, 1, 0));
    if (has(call, 2)) frames = ct_mul(frames, input(call, 2));
    return as_parts(x, int_attribute(call, "onesided", 1) ? ct_fft_rfft(frames) : ct_fft_fft(frames));
}

/* first - second cos(t) + third cos(2 t) */
static const ct_tensor *cosine_window(const onnx_call *call, double first, double second, double third) {
    const int64_t size = int_input(call, 0, 0);
    const double period = (double)size - !int_attribute(call, "periodic", 1);
    const ct_tensor *angles =
        times(ct_arange(ct_int(0), ct_int(size), .dtype = CT_F64, .device = "cpu"), 2 * M_PI / period);
    const ct_tensor *window = ct_add(ct_sub(ct_float(first), times(ct_cos(angles), second)),
                                     times(ct_cos(times(angles, 2)), third));
    return ct_to(window, .dtype = dtype_attribute(call, "output_datatype", CT_F32));
}

static const void *run_hann(const onnx_call *call) { return cosine_window(call, 0.5, 0.5, 0); }
static const void *run_blackman(const onnx_call *call) { return cosine_window(call, 0.42, 0.5, 0.08); }

static const void *run_hamming(const onnx_call *call) {
    const double usual = call->node->version < 29 ? 25.0 / 46 : 0.54;
    return cosine_window(call, float_attribute(call, "alpha", usual),
                         float_attribute(call, "beta", 1 - usual), 0);
}

/* Each filter is a triangle over the bins between its neighbours' peaks. The peaks are evenly spaced in mels,
 * which are proportional to log(1 + hertz / 700). */
static const void *run_mel_weights(const onnx_call *call) {
    const int64_t filters = int_input(call, 0, 0), length = int_input(call, 1, 0);
    const double low = log1p(float_input(call, 3, 0) / 700), high = log1p(float_input(call, 4, 0) / 700);
    const ct_tensor *steps = ct_arange(ct_int(0), ct_int(filters + 2), .dtype = CT_F64, .device = "cpu");
    const ct_tensor *hertz =
        times(ct_expm1(ct_add(times(steps, (high - low) / ((double)filters + 2)), ct_float(low))), 700);
    const ct_tensor *peaks =
        ct_floor(ct_div(times(hertz, (double)length + 1), ct_float(float_input(call, 2, 1))));
    const ct_tensor *bins = positions_for(peaks, length / 2 + 1, 1), *own = ct_narrow(peaks, 0, 1, filters);
    const ct_tensor *neighbour =
        ct_where(ct_lt(bins, own), ct_narrow(peaks, 0, 0, filters), ct_narrow(peaks, 0, 2, filters));
    const ct_tensor *share =
        ct_div(ct_abs(ct_sub(bins, own)), ct_clamp(ct_abs(ct_sub(neighbour, own)), ct_int(1)));
    return ct_to(ct_relu(ct_sub(ct_int(1), share)),
                 .dtype = dtype_attribute(call, "output_datatype", CT_F32));
}

#define WINDOW "int periodic, dtype output_datatype"

const onnx_operator signal_operators[] = {
    {OPERATOR("DFT", 1, 3, run_dft), .attributes = "int axis, int inverse, int onesided",
     .on_host = INPUTS_FROM(1)},
    {OPERATOR("STFT", 2, 4, run_stft), .attributes = "int onesided", .on_host = INPUT(1) | INPUT(3),
     .untrained = INPUT(2)},
    {OPERATOR("HannWindow", 1, 1, run_hann), .attributes = WINDOW, .on_host = EVERY_INPUT},
    {OPERATOR("BlackmanWindow", 1, 1, run_blackman), .attributes = WINDOW, .on_host = EVERY_INPUT},
    {OPERATOR("HammingWindow", 1, 1, run_hamming), .attributes = WINDOW ", float alpha, float beta",
     .on_host = EVERY_INPUT},
    {OPERATOR("MelWeightMatrix", 5, 5, run_mel_weights), .attributes = "dtype output_datatype",
     .on_host = EVERY_INPUT},
    {.name = NULL},
};

/* The launches that slide a window over images: convolution, pooling and resampling. */
#include "dispatch/operands.h"

bool lies_channels_last(const ct_tensor *x) {
    if (is_contiguous(x)) return false;
    return stride_of(x, 1) == 1 && size_of(x, 1) > 1 && !strides_may_overlap(shape_of(x), strides_of(x));
}

static bool keeps_channels_last(const ct_tensor *x) {
    return has_trait(device_of(x), KEEPS_CHANNELS_LAST) && lies_channels_last(x);
}

static bool lay_out_images(layout *dense, ct_ints shape, bool channels_last) {
    if (!layout_contiguous(dense, shape)) return false;
    if (channels_last) {
        dense->strides[1] = 1;
        for (int d = 2; d < dense->ndim; d++) dense->strides[d] *= max64(dense->shape[1], 1);
    }
    return true;
}

ct_tensor *new_images_on(device *place, ct_ints shape, ct_dtype dtype, bool channels_last) {
    layout dense;
    return lay_out_images(&dense, shape, channels_last) ? new_dense(&dense, dtype, place) : NULL;
}

ct_tensor *new_images(ct_ints shape, ct_dtype dtype, const ct_tensor *model) {
    return new_images_on(device_of(model), shape, dtype, keeps_channels_last(model));
}

ct_tensor *dense_alias(const ct_tensor *x, ct_ints shape) {
    layout shaped;
    if (!x || !layout_contiguous(&shaped, shape)) return NULL;
    shaped.offset = tensor_of(x)->offset;
    return new_alias(x, &shaped);
}

const ct_tensor *as_dense_images(const ct_tensor *x, ct_dtype dtype, bool channels_last) {
    layout dense;
    if (!x || !lay_out_images(&dense, shape_of(x), channels_last)) return NULL;
    bool is_ready = dtype_of(x) == dtype;
    for (int d = 0; d < dense.ndim; d++)
        is_ready &= dense.shape[d] == 1 || stride_of(x, d) == dense.strides[d];
    return is_ready ? x : copied_into(new_dense(&dense, dtype, device_of(x)), x);
}

ct_status launch_on_images(launch_kind kind, const launch_attributes *attributes, int written,
                           tensors operands) {
    if (any_is_null(operands)) return failed();
    launch what = {.kind = kind,
                   .place = device_of(operands.items[written]),
                   .shape = shape_of(operands.items[written]),
                   .written = only_operand(written),
                   .attributes = attributes};
    return submit_tensors(&what, operands, NO_TENSORS);
}

ct_status launch_pooling(launch_kind kind, const pooling_windows *how, const ct_tensor *x,
                         const ct_tensor *values, const ct_tensor *positions) {
    if (any_is_null(TENSORS(x, values, positions))) return failed();
    bool has_positions = positions != CT_NONE;
    bool spreads = kind == LAUNCH_SUM_POOL && how->task != SUM_WINDOWS;
    uint64_t outputs = only_operand(VALUES_OPERAND) | (has_positions ? only_operand(POSITIONS_OPERAND) : 0);
    launch_attributes attributes = {.pooling = *how};
    launch pooling = {.kind = kind,
                      .place = device_of(x),
                      .shape = shape_of(x),
                      .written = spreads ? only_operand(POOLED_OPERAND) : outputs,
                      .attributes = &attributes};
    return submit_tensors(&pooling, TENSORS(x, values), has_positions ? TENSORS(positions) : NO_TENSORS);
}

/* The tensor whose order of channels the result takes. A weight's gradient lies as the images do. */
static const ct_tensor *layout_model(convolved wanted, const ct_tensor *const *known) {
    if (wanted != CONVOLVED_WEIGHT && keeps_channels_last(known[CONVOLVED_WEIGHT]))
        return known[CONVOLVED_WEIGHT];
    return known[wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT];
}

ct_tensor *convolved_new(convolved wanted, ct_ints shape, const ct_tensor *const known[CONVOLVED_COUNT],
                         const convolution_window *window, const ct_tensor *addend) {
    const ct_tensor *first = known[(wanted + 1) % CONVOLVED_COUNT];
    const ct_tensor *second = known[(wanted + 2) % CONVOLVED_COUNT];
    bool adds = addend != CT_NONE;
    tensors inputs = {(const ct_tensor *const[]){first, second, addend}, 2 + adds};
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place) return NULL;
    ct_tensor *result = new_images(shape, dtype_of(first), layout_model(wanted, known));
    if (!result) return NULL;
    if (!numel_of(first) || !numel_of(second)) return adds ? copied_into(result, addend) : zeroed(result);

    const ct_tensor *parts[CONVOLVED_COUNT];
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        parts[part] = part == wanted ? result : known[part];
    launch_attributes attributes = {.window = *window};
    launch convolving = {.kind = LAUNCH_CONVOLVE,
                         .lane = lane_of(dtype_of(result)),
                         .place = place,
                         .shape = shape,
                         .written = only_operand(wanted),
                         .epilogue = adds ? &addend_program : NULL,
                         .attributes = &attributes};
    tensors addends = {&addend, adds};
    return submit_tensors(&convolving, (tensors){parts, CONVOLVED_COUNT}, addends) ? NULL : result;
}

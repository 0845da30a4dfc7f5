/* Copying a tensor, filling it, and changing its dtype or device. The copying itself is done by src/dispatch;
 * these bodies see to whether one is needed, and to autograd. */
#include "autograd/change.h"
#include "ops/ops.h"

static ct_tensor *recorded_copy(ct_tensor *result, const ct_tensor *x) {
    return record(copied_into(result, x), &(recipe){pass_gradient, .slots = TENSORS(x)});
}

const ct_tensor *op_to(const ct_tensor *input, const ct_to_options *o) {
    device *place = o->device ? find_device(o->device) : device_of(input);
    ct_dtype dtype = dtype_or(o->dtype, dtype_of(input));
    if (place == device_of(input) && dtype == dtype_of(input) && !o->copy && !tensor_of(input)->weak)
        return input;
    ct_tensor *result = new_like(input, dtype, place);
    if (o->non_blocking ? launch_copy_non_blocking(result, input) : launch_copy(result, input)) return NULL;
    return record(result, &(recipe){pass_gradient, .slots = TENSORS(input)});
}

static ct_tensor *moved(const ct_tensor *x, const void *options) {
    const ct_to_inplace_options *o = options;
    return ct_to(x, o->device, o->dtype, o->non_blocking);
}

ct_status op_to_(ct_tensor *input, const ct_to_inplace_options *o) {
    return change_in_place(input, moved, o);
}

const ct_tensor *op_clone(const ct_tensor *input) {
    return recorded_copy(new_like(input, dtype_of(input), device_of(input)), input);
}

const ct_tensor *op_contiguous(const ct_tensor *input) {
    if (is_contiguous(input)) return input;
    return recorded_copy(new_contiguous(shape_of(input), dtype_of(input), device_of(input)), input);
}

ct_status op_copy_(ct_tensor *input, const ct_tensor *src, const ct_copy_inplace_options *o) {
    if (o->non_blocking && is_accelerator(device_of(input)) && rank_of(src))
        src = ct_to(src, device_of(input)->name, dtype_of(input), true);
    return expect_scalar_fit(src, dtype_of(input)) ? write_values(input, src) : failed();
}

ct_status op_fill_(ct_tensor *input, const ct_tensor *value) { return ct_copy_(input, value); }

ct_status op_zero_(ct_tensor *input) { return write_values(input, ct_int(0)); }

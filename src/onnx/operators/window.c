/* Reading a window from attributes, and padding for it. */
#include "onnx/operators/window.h"

ct_ints spatial_sizes(const ct_tensor *x) {
    return x && expect_rank(x, 3, 2 + SPATIAL_RANK, "an input") ? sizes_of(x, 2, rank_of(x)) : CT_NO_INTS;
}

bool read_per_axis(const onnx_call *call, const char *name, int64_t *values, int count, int64_t otherwise) {
    const ct_ints given = ints_attribute(call, name);
    if (given.count > 0 && given.count != count)
        return fail_format("its `%s` must have %d values", name, count);
    for (int i = 0; i < count; i++) {
        values[i] = given.count > 0 ? given.items[i] : otherwise;
        if (values[i] < otherwise || values[i] > INT32_MAX)
            return fail_format("its `%s` cannot be %s", name, show_ints(given).text);
    }
    return true;
}

void share_padding(onnx_window *self, const onnx_call *call, int axis, int64_t total) {
    const int64_t lesser = total >> 1; /* rounded down, even if it is negative */
    self->before[axis] = says(call, "auto_pad", "SAME_UPPER") ? lesser : total - lesser;
    self->after[axis] = total - self->before[axis];
}

bool read_window(onnx_window *self, const onnx_call *call, ct_ints sizes, ct_ints kernel) {
    if (sizes.count < 1 || sizes.count > SPATIAL_RANK || kernel.count != sizes.count)
        return fail_false(CT_ERR_SHAPE, "the input and the window must have as many axes, from 1 to %d",
                          SPATIAL_RANK);
    const ct_ints stated = ints_attribute(call, "kernel_shape");
    if (stated.items && !same_ints(stated, kernel))
        return fail_false(CT_ERR_SHAPE, "its `kernel_shape` is not the weight's");
    int64_t pads[2 * SPATIAL_RANK];
    self->axes = (int)sizes.count;
    if (!read_per_axis(call, "strides", self->strides, self->axes, 1) ||
        !read_per_axis(call, "dilations", self->dilations, self->axes, 1) ||
        !read_per_axis(call, "pads", pads, 2 * self->axes, 0))
        return false;
    for (int i = 0; i < self->axes; i++) {
        if (kernel.items[i] < 1 || kernel.items[i] > INT32_MAX)
            return fail_format("its window cannot be %s", show_ints(kernel).text);
        self->kernel[i] = kernel.items[i];
        self->before[i] = pads[i];
        self->after[i] = pads[self->axes + i];
        if (strncmp(text_attribute(call, "auto_pad", ""), "SAME", 4) != 0) continue;
        const int64_t last_start =
            (divide_up(max64(sizes.items[i], 1), self->strides[i]) - 1) * self->strides[i];
        share_padding(self, call, i, max64(last_start + reach_of(self, i) - sizes.items[i], 0));
    }
    return true;
}

bool is_padded_evenly(const onnx_window *self) {
    return same_ints(ALONG_AXES(*self, before), ALONG_AXES(*self, after));
}

const ct_tensor *take_padding(onnx_window *self, const ct_tensor *x, const ct_tensor *filler) {
    int64_t amounts[2 * SPATIAL_RANK];
    for (int64_t i = 0; i < self->axes; i++) {
        amounts[2 * (self->axes - 1 - i)] = self->before[i];
        amounts[2 * (self->axes - 1 - i) + 1] = self->after[i];
        self->before[i] = self->after[i] = 0;
    }
    return ct_pad(x, ct_ints_of(amounts, 2 * (int64_t)self->axes), .value = filler);
}

/* How a convolution's or a pooling's window slides, from a node's attributes. ONNX may pad the two ends of an
 * axis unequally, which Corten's ops do not, so the input is then padded first. */
#ifndef ONNX_OPERATORS_WINDOW_H
#define ONNX_OPERATORS_WINDOW_H

#include "onnx/operators/operator.h"

typedef struct {
    int axes;
    int64_t kernel[SPATIAL_RANK], strides[SPATIAL_RANK], dilations[SPATIAL_RANK];
    int64_t before[SPATIAL_RANK], after[SPATIAL_RANK];
} onnx_window;

#define ALONG_AXES(window, field) ct_ints_of((window).field, (window).axes)

static inline int64_t reach_of(const onnx_window *self, int axis) {
    return (self->kernel[axis] - 1) * self->dilations[axis] + 1;
}

/* From an attribute with `count` items, or else all `otherwise`. */
bool read_per_axis(const onnx_call *call, const char *name, int64_t *values, int count, int64_t otherwise);
/* For input [N, C, sizes...]. `auto_pad` is worked out as for a convolution that goes forward. */
bool read_window(onnx_window *self, const onnx_call *call, ct_ints sizes, ct_ints kernel);
/* Divides the padding of an axis between its ends. */
void share_padding(onnx_window *self, const onnx_call *call, int axis, int64_t total);

bool is_padded_evenly(const onnx_window *self);
/* Pads the input, and leaves the window with no padding. */
const ct_tensor *take_padding(onnx_window *self, const ct_tensor *x, const ct_tensor *filler);

/* All but the first two, or CT_NO_INTS after a failure. */
ct_ints spatial_sizes(const ct_tensor *x);

#endif

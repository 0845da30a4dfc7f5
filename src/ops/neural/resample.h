/* Resizing, average pooling and padding with copies are all one thing: along each axis, every new sample is a
 * weighted sum of a few old ones. A device with LAUNCH_RESAMPLE does all the axes in one pass. */
#ifndef OPS_NEURAL_RESAMPLE_H
#define OPS_NEURAL_RESAMPLE_H

#include "ops/neural/taps.h"

/* For the last dimensions of a tensor. */
typedef struct {
    int axes;
    resized_axis along[SPATIAL_RANK];
    double divisor;     /* of each sum */
    bool is_transposed; /* it goes from the new sizes to the old ones, as the gradient does */
} resampling_plan;

/* Whether the device of `x` has the kernel, and the tables of taps would be worth making. */
bool can_resample(const ct_tensor *x, const resampling_plan *plan);
/* Differentiable. */
const ct_tensor *resample(const ct_tensor *x, const resampling_plan *plan);
/* For the same result from another kernel. If `x` needs a gradient, it must be that one `can_resample` it. */
ct_tensor *record_resampling(ct_tensor *result, const ct_tensor *x, const resampling_plan *plan);

#endif

/* What fft.c lends to the windows and the short-time transform. */
#ifndef OPS_FFT_FFT_H
#define OPS_FFT_FFT_H

#include "ops/ops.h"

typedef enum { FORWARD, INVERSE, FORWARD_OF_REALS, INVERSE_TO_REALS } direction;

/* One transform, scaled as `norm` says. `length` may be CT_NO_INT. */
const ct_tensor *transform_along(const ct_tensor *x, direction way, int64_t given_dim, int64_t length,
                                 const char *norm);

/* [first, end) times `unit`, in the lane of a floating `dtype`. */
ct_tensor *multiples(int64_t first, int64_t end, double unit, ct_dtype dtype, const char *device);

#endif

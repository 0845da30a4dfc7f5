/* The one transform that all the ops of `fft` are written in. */
#ifndef OPS_FFT_FOURIER_H
#define OPS_FFT_FOURIER_H

#include "ops/ops.h"

/* The differentiable transform of a complex tensor along one dimension, times `scale`. */
ct_tensor *fourier(const ct_tensor *z, int dim, bool is_inverse, double scale);

#endif

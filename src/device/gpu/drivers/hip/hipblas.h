/* AMD's library of matrix products. */
#ifndef DEVICE_GPU_DRIVERS_HIP_HIPBLAS_H
#define DEVICE_GPU_DRIVERS_HIP_HIPBLAS_H

#include "device/gpu/driver.h"

extern const vendor_library hipblas_library;

/* Tells it the major version of the HIP runtime that is loaded, before it is started. */
void hipblas_match_runtime(int release);

#endif

/* AMD's library of matrix products. */
#ifndef DEVICE_GPU_DRIVERS_HIP_HIPBLAS_H
#define DEVICE_GPU_DRIVERS_HIP_HIPBLAS_H

#include "device/gpu/driver.h"

extern const vendor_library hipblas_library;

/* The major version of the HIP runtime that is loaded. */
int hip_release(void);

#endif

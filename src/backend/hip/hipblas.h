/* AMD's library of matrix products. */
#ifndef BACKEND_HIP_HIPBLAS_H
#define BACKEND_HIP_HIPBLAS_H

#include "backend/gpu/driver.h"

extern const vendor_library hipblas_library;

/* The major version of the HIP runtime that is loaded. */
int hip_release(void);

#endif

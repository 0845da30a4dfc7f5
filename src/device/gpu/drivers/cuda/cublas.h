/* NVIDIA's library of matrix products. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUBLAS_H
#define DEVICE_GPU_DRIVERS_CUDA_CUBLAS_H

#include "device/gpu/library.h"

extern const vendor_library cublas_library;

#endif

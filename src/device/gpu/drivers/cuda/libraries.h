/* NVIDIA's libraries. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_LIBRARIES_H
#define DEVICE_GPU_DRIVERS_CUDA_LIBRARIES_H

#include "device/gpu/driver.h"

extern const vendor_library cublas_library, cudnn_library;

#endif

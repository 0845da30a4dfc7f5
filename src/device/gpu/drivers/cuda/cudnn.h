/* NVIDIA's library of convolutions and attention. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUDNN_H
#define DEVICE_GPU_DRIVERS_CUDA_CUDNN_H

#include "device/gpu/library.h"

extern const vendor_library cudnn_library;

#endif

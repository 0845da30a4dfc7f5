/* The `convolve` of cuDNN's vendor_library. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUDNN_CONVOLUTION_H
#define DEVICE_GPU_DRIVERS_CUDA_CUDNN_CONVOLUTION_H

#include "device/gpu/driver.h"

ct_status cudnn_convolve(gpu *self, scratch *room, const convolution *problem);

#endif

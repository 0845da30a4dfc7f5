/* The `attend` of cuDNN's vendor_library. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUDNN_ATTENTION_H
#define DEVICE_GPU_DRIVERS_CUDA_CUDNN_ATTENTION_H

#include "device/gpu/driver.h"

ct_status cudnn_attend(gpu *self, scratch *room, const headed_attention *given);

#endif

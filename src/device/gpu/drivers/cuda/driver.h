/* NVIDIA's GPUs, through CUDA's driver API. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_DRIVER_H
#define DEVICE_GPU_DRIVERS_CUDA_DRIVER_H

#include "device/gpu/driver.h"

extern const gpu_driver cuda_driver;

#endif

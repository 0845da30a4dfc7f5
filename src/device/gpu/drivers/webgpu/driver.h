/* Any adapter of wgpu-native's that has 64-bit integers. */
#ifndef DEVICE_GPU_DRIVERS_WEBGPU_DRIVER_H
#define DEVICE_GPU_DRIVERS_WEBGPU_DRIVER_H

#include "device/gpu/driver.h"

extern const gpu_driver webgpu_driver;

#endif

/* AMD's GPUs, through HIP. */
#ifndef DEVICE_GPU_DRIVERS_HIP_DRIVER_H
#define DEVICE_GPU_DRIVERS_HIP_DRIVER_H

#include "device/gpu/driver.h"

extern const gpu_driver hip_driver;

#endif

/* Any device with the full profile of OpenCL 1.2. */
#ifndef DEVICE_GPU_DRIVERS_OPENCL_DRIVER_H
#define DEVICE_GPU_DRIVERS_OPENCL_DRIVER_H

#include "device/gpu/driver.h"

extern const gpu_driver opencl_driver;

#endif

/* The back end of a GPU, as launch/backend.h describes one. */
#ifndef DEVICE_GPU_LAUNCHES_H
#define DEVICE_GPU_LAUNCHES_H

#include "device/gpu/driver.h"

/* Fills in the kinds of launch that this GPU has kernels for. */
void gpu_set_up_backend(gpu *self);

#endif

/* Which GPUs there are, by name and by number. */
#ifndef DEVICE_GPU_REGISTRY_H
#define DEVICE_GPU_REGISTRY_H

#include "device/gpu/driver.h"

/* The GPU that "cuda", "opencl:1" or "gpu" names. NULL with a failure, whose message includes `source`. */
gpu *find_gpu(const char *name, const char *source);
/* NULL for a device of any other kind. */
gpu *as_gpu(const device *place);
/* The usable ones of every driver in turn; NULL past the last. */
gpu *gpu_at(int64_t position);

/* Closes every GPU, which opens again if it is used. */
void gpus_close(void);

#endif

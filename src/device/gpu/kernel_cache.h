/* Compiled kernels, in memory by their call and on disk by their source. Both need the GPU's lock. */
#ifndef DEVICE_GPU_KERNEL_CACHE_H
#define DEVICE_GPU_KERNEL_CACHE_H

#include "device/gpu/call.h"

/* Compiles it if it is new. */
ct_status find_kernel(const kernel_call *call, gpu_kernel *found);
/* Whether two calls differ only in their arguments and buffers. */
bool have_one_kernel(const kernel_call *a, const kernel_call *b);
/* Unloads every kernel. */
void kernel_cache_clear(gpu *self);

#endif

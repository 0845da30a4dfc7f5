/* A GPU's memory, and copies to and from it. */
#ifndef DEVICE_GPU_MEMORY_H
#define DEVICE_GPU_MEMORY_H

#include "device/gpu/driver.h"

/* Gives `device` and `staging` their allocators. */
void gpu_set_up_memory(gpu *self);

/* These three are members of its `backend`. The last two report any bad index that a kernel has met. */
ct_status gpu_upload(device *place, void *buffer, int64_t offset, const void *from, int64_t bytes,
                     bool non_blocking);
ct_status gpu_download(device *place, void *to, void *buffer, int64_t offset, int64_t bytes);
ct_status gpu_synchronize(device *place);

#endif

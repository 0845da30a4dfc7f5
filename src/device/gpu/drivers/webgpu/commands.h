/* The members of WebGPU's gpu_driver that work on an open adapter; see gpu/driver.h. */
#ifndef DEVICE_GPU_DRIVERS_WEBGPU_COMMANDS_H
#define DEVICE_GPU_DRIVERS_WEBGPU_COMMANDS_H

#include "device/gpu/driver.h"

void *webgpu_allocate(gpu *self, size_t bytes);
void webgpu_release(gpu *self, void *buffer);
ct_status webgpu_upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes);
ct_status webgpu_download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes);
ct_status webgpu_synchronize(gpu *self);
ct_status webgpu_flush(gpu *self);
ct_status webgpu_compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved);
void webgpu_unload(gpu *self, gpu_kernel kernel);
ct_status webgpu_queue(gpu *self, const kernel_run *run);

#endif

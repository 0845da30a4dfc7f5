/* NVRTC: choosing a release that serves a GPU and its driver, and compiling with it. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_COMPILER_H
#define DEVICE_GPU_DRIVERS_CUDA_COMPILER_H

#include "device/gpu/driver.h"

/* `architecture` is 90 for sm_90, and `driver` 13000 for one that runs CUDA 13.0. Sets the GPU's `target`
 * and its `parameter_bytes`. */
ct_status nvrtc_choose(gpu *self, int architecture, int driver);
/* The major version of CUDA whose libraries serve every GPU that has a compiler. */
int cuda_release(void);

/* Machine code or PTX, either of which cuModuleLoadData takes. */
ct_status nvrtc_compile(gpu *self, const kernel_source *source, kernel_binary *made);

#endif

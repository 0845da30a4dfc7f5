/* wgpu-native's functions, and what the WebGPU driver keeps for each adapter. wgpu aborts the process if
 * invalid commands are submitted, so every call that can fail is checked before its result is used. */
#ifndef DEVICE_GPU_DRIVERS_WEBGPU_STATE_H
#define DEVICE_GPU_DRIVERS_WEBGPU_STATE_H

#include "device/gpu/driver.h"
#include "device/gpu/drivers/webgpu/webgpu_api.h"
#include "device/gpu/search.h"

// clang-format off
#define WGPU_FUNCTIONS(X)                                                                                    \
    X(wgpuGetVersion) X(wgpuCreateInstance) X(wgpuInstanceEnumerateAdapters) X(wgpuAdapterGetInfo)           \
    X(wgpuAdapterInfoFreeMembers) X(wgpuAdapterGetLimits) X(wgpuAdapterHasFeature) X(wgpuAdapterRelease)     \
    X(wgpuAdapterRequestDevice) X(wgpuDeviceGetQueue) X(wgpuDevicePoll) X(wgpuDeviceRelease)                 \
    X(wgpuQueueRelease) X(wgpuQueueSubmit) X(wgpuQueueWriteBuffer) X(wgpuDeviceCreateBuffer)                 \
    X(wgpuBufferRelease) X(wgpuBufferMapAsync) X(wgpuBufferGetConstMappedRange) X(wgpuBufferUnmap)           \
    X(wgpuDeviceCreateShaderModule) X(wgpuShaderModuleRelease) X(wgpuDeviceCreateBindGroupLayout)            \
    X(wgpuBindGroupLayoutRelease) X(wgpuDeviceCreatePipelineLayout) X(wgpuPipelineLayoutRelease)             \
    X(wgpuDeviceCreateComputePipeline) X(wgpuComputePipelineRelease) X(wgpuDeviceCreateBindGroup)            \
    X(wgpuBindGroupRelease) X(wgpuDeviceCreateCommandEncoder) X(wgpuCommandEncoderRelease)                   \
    X(wgpuCommandEncoderBeginComputePass) X(wgpuCommandEncoderCopyBufferToBuffer)                            \
    X(wgpuCommandEncoderFinish) X(wgpuCommandBufferRelease) X(wgpuComputePassEncoderSetPipeline)             \
    X(wgpuComputePassEncoderSetBindGroup) X(wgpuComputePassEncoderDispatchWorkgroups)                        \
    X(wgpuComputePassEncoderEnd) X(wgpuComputePassEncoderRelease)
// clang-format on

typedef struct {
    WGPU_FUNCTIONS(FUNCTION_POINTER)
} wgpu_api;

extern wgpu_api wgpu;

enum { HELD_ARGUMENT_BYTES = 32 << 10 };

typedef struct {
    WGPUAdapter adapter;
    WGPULimits limits;
    failure error; /* the first that wgpu has reported since the last check */
    bool is_lost;

    /* Kernel runs are submitted many at a time, and all their arguments go with them in one write. */
    WGPUCommandEncoder encoder;
    WGPUComputePassEncoder pass;
    WGPUBuffer arguments;
    size_t argument_bytes;
    char held_arguments[HELD_ARGUMENT_BYTES];
} webgpu_state;

webgpu_state *state_of(const gpu *self);
/* Records, and forgets, what wgpu has reported. */
ct_status webgpu_check(const gpu *self);

#endif

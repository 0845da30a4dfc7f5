/* What Corten uses of wgpu-native 27, so that a build needs none of it. tests/audit compares this
 * with its headers. */
#ifndef DEVICE_GPU_DRIVERS_WEBGPU_WEBGPU_API_H
#define DEVICE_GPU_DRIVERS_WEBGPU_WEBGPU_API_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t WGPUBool, WGPUStatus, WGPUSType, WGPUFeatureName, WGPUErrorType, WGPUDeviceLostReason,
    WGPUMapAsyncStatus, WGPURequestDeviceStatus;
typedef uint64_t WGPUBufferUsage, WGPUMapMode;
typedef void *WGPUInstance, *WGPUAdapter, *WGPUDevice, *WGPUQueue, *WGPUBuffer, *WGPUShaderModule,
    *WGPUBindGroupLayout, *WGPUPipelineLayout, *WGPUComputePipeline, *WGPUBindGroup, *WGPUCommandEncoder,
    *WGPUComputePassEncoder, *WGPUCommandBuffer;
/* Only ever NULL. */
typedef void WGPUInstanceEnumerateAdapterOptions, WGPUSubmissionIndex, WGPUCommandEncoderDescriptor,
    WGPUComputePassDescriptor, WGPUCommandBufferDescriptor;

enum {
    WGPUStatus_Success = 1,
    WGPUMapAsyncStatus_Success = 1,
    WGPURequestDeviceStatus_Success = 1,
    WGPUErrorType_OutOfMemory = 3,
    WGPUAdapterType_CPU = 3,
    WGPUCallbackMode_AllowSpontaneous = 3,
    WGPUBufferBindingType_Storage = 3,
    WGPUBufferBindingType_ReadOnlyStorage = 4,
    WGPUBufferUsage_MapRead = 0x1,
    WGPUBufferUsage_CopySrc = 0x4,
    WGPUBufferUsage_CopyDst = 0x8,
    WGPUBufferUsage_Storage = 0x80,
    WGPUMapMode_Read = 0x1,
    WGPUShaderStage_Compute = 0x4,
    WGPUInstanceBackend_Primary = 0x2D,
    WGPUSType_ShaderSourceWGSL = 2,
    WGPUSType_InstanceExtras = 0x30006,
    WGPUNativeFeature_ShaderInt64 = 0x30026,
};

#define WGPU_STRLEN SIZE_MAX
#define WGPU_WHOLE_SIZE UINT64_MAX

typedef struct {
    const char *data;
    size_t length;
} WGPUStringView;

typedef struct {
    const void *next;
    WGPUSType sType;
} WGPUChainedStruct;

typedef struct {
    uint64_t id;
} WGPUFuture;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint64_t unused[3];
} WGPUInstanceDescriptor;

typedef struct {
    WGPUChainedStruct chain;
    uint64_t backends;
    uint64_t unused[8];
} WGPUInstanceExtras;

typedef struct {
    void *nextInChain;
    WGPUStringView vendor;
    WGPUStringView architecture;
    WGPUStringView device;
    WGPUStringView description;
    uint32_t backendType;
    uint32_t adapterType;
    uint32_t vendorID;
    uint32_t deviceID;
} WGPUAdapterInfo;

typedef struct {
    void *nextInChain;
    uint32_t unused_textures[11];
    uint32_t maxStorageBuffersPerShaderStage;
    uint32_t unused_uniforms[4];
    uint64_t maxStorageBufferBindingSize;
    uint32_t minUniformBufferOffsetAlignment;
    uint32_t minStorageBufferOffsetAlignment;
    uint32_t maxVertexBuffers;
    uint64_t maxBufferSize;
    uint32_t unused_drawing[5];
    uint32_t maxComputeWorkgroupStorageSize;
    uint32_t maxComputeInvocationsPerWorkgroup;
    uint32_t unused_sizes[3];
    uint32_t maxComputeWorkgroupsPerDimension;
} WGPULimits;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t mode;
    void (*callback)(WGPURequestDeviceStatus, WGPUDevice, WGPUStringView, void *, void *);
    void *userdata1;
    void *userdata2;
} WGPURequestDeviceCallbackInfo;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t mode;
    void (*callback)(const WGPUDevice *, WGPUDeviceLostReason, WGPUStringView, void *, void *);
    void *userdata1;
    void *userdata2;
} WGPUDeviceLostCallbackInfo;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    void (*callback)(const WGPUDevice *, WGPUErrorType, WGPUStringView, void *, void *);
    void *userdata1;
    void *userdata2;
} WGPUUncapturedErrorCallbackInfo;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t mode;
    void (*callback)(WGPUMapAsyncStatus, WGPUStringView, void *, void *);
    void *userdata1;
    void *userdata2;
} WGPUBufferMapCallbackInfo;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t requiredFeatureCount;
    const WGPUFeatureName *requiredFeatures;
    const WGPULimits *requiredLimits;
    uint64_t unused_queue[3];
    WGPUDeviceLostCallbackInfo deviceLostCallbackInfo;
    WGPUUncapturedErrorCallbackInfo uncapturedErrorCallbackInfo;
} WGPUDeviceDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUBufferUsage usage;
    uint64_t size;
    WGPUBool mappedAtCreation;
} WGPUBufferDescriptor;

typedef struct {
    WGPUChainedStruct chain;
    WGPUStringView code;
} WGPUShaderSourceWGSL;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUShaderModuleDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t type;
    WGPUBool hasDynamicOffset;
    uint64_t minBindingSize;
} WGPUBufferBindingLayout;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t binding;
    uint64_t visibility;
    WGPUBufferBindingLayout buffer;
    uint64_t unused_textures[8];
} WGPUBindGroupLayoutEntry;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t entryCount;
    const WGPUBindGroupLayoutEntry *entries;
} WGPUBindGroupLayoutDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t bindGroupLayoutCount;
    const WGPUBindGroupLayout *bindGroupLayouts;
} WGPUPipelineLayoutDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUShaderModule module;
    WGPUStringView entryPoint;
    size_t constantCount;
    const void *constants;
} WGPUProgrammableStageDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUPipelineLayout layout;
    WGPUProgrammableStageDescriptor compute;
} WGPUComputePipelineDescriptor;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    uint32_t binding;
    WGPUBuffer buffer;
    uint64_t offset;
    uint64_t size;
    void *unused_textures[2];
} WGPUBindGroupEntry;

typedef struct {
    const WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUBindGroupLayout layout;
    size_t entryCount;
    const WGPUBindGroupEntry *entries;
} WGPUBindGroupDescriptor;

uint32_t wgpuGetVersion(void);
WGPUInstance wgpuCreateInstance(const WGPUInstanceDescriptor *wanted);
size_t wgpuInstanceEnumerateAdapters(WGPUInstance instance,
                                     const WGPUInstanceEnumerateAdapterOptions *options,
                                     WGPUAdapter *adapters);
WGPUStatus wgpuAdapterGetInfo(WGPUAdapter adapter, WGPUAdapterInfo *info);
void wgpuAdapterInfoFreeMembers(WGPUAdapterInfo info);
WGPUStatus wgpuAdapterGetLimits(WGPUAdapter adapter, WGPULimits *limits);
WGPUBool wgpuAdapterHasFeature(WGPUAdapter adapter, WGPUFeatureName feature);
WGPUFuture wgpuAdapterRequestDevice(WGPUAdapter adapter, const WGPUDeviceDescriptor *wanted,
                                    WGPURequestDeviceCallbackInfo answer);
WGPUQueue wgpuDeviceGetQueue(WGPUDevice device);
WGPUBool wgpuDevicePoll(WGPUDevice device, WGPUBool waits, const WGPUSubmissionIndex *until);
void wgpuQueueSubmit(WGPUQueue queue, size_t count, const WGPUCommandBuffer *commands);
void wgpuQueueWriteBuffer(WGPUQueue queue, WGPUBuffer buffer, uint64_t offset, const void *from,
                          size_t bytes);
WGPUBuffer wgpuDeviceCreateBuffer(WGPUDevice device, const WGPUBufferDescriptor *wanted);
WGPUFuture wgpuBufferMapAsync(WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t bytes,
                              WGPUBufferMapCallbackInfo answer);
const void *wgpuBufferGetConstMappedRange(WGPUBuffer buffer, size_t offset, size_t bytes);
void wgpuBufferUnmap(WGPUBuffer buffer);
WGPUShaderModule wgpuDeviceCreateShaderModule(WGPUDevice device, const WGPUShaderModuleDescriptor *wanted);
WGPUBindGroupLayout wgpuDeviceCreateBindGroupLayout(WGPUDevice device,
                                                    const WGPUBindGroupLayoutDescriptor *wanted);
WGPUPipelineLayout wgpuDeviceCreatePipelineLayout(WGPUDevice device,
                                                  const WGPUPipelineLayoutDescriptor *wanted);
WGPUComputePipeline wgpuDeviceCreateComputePipeline(WGPUDevice device,
                                                    const WGPUComputePipelineDescriptor *wanted);
WGPUBindGroup wgpuDeviceCreateBindGroup(WGPUDevice device, const WGPUBindGroupDescriptor *wanted);
WGPUCommandEncoder wgpuDeviceCreateCommandEncoder(WGPUDevice device,
                                                  const WGPUCommandEncoderDescriptor *wanted);
WGPUComputePassEncoder wgpuCommandEncoderBeginComputePass(WGPUCommandEncoder encoder,
                                                          const WGPUComputePassDescriptor *wanted);
void wgpuCommandEncoderCopyBufferToBuffer(WGPUCommandEncoder encoder, WGPUBuffer from, uint64_t from_offset,
                                          WGPUBuffer to, uint64_t to_offset, uint64_t bytes);
WGPUCommandBuffer wgpuCommandEncoderFinish(WGPUCommandEncoder encoder,
                                           const WGPUCommandBufferDescriptor *wanted);
void wgpuComputePassEncoderSetPipeline(WGPUComputePassEncoder pass, WGPUComputePipeline pipeline);
void wgpuComputePassEncoderSetBindGroup(WGPUComputePassEncoder pass, uint32_t number, WGPUBindGroup group,
                                        size_t offset_count, const uint32_t *offsets);
void wgpuComputePassEncoderDispatchWorkgroups(WGPUComputePassEncoder pass, uint32_t x, uint32_t y,
                                              uint32_t z);
void wgpuComputePassEncoderEnd(WGPUComputePassEncoder pass);

void wgpuAdapterRelease(WGPUAdapter self);
void wgpuDeviceRelease(WGPUDevice self);
void wgpuQueueRelease(WGPUQueue self);
void wgpuBufferRelease(WGPUBuffer self);
void wgpuShaderModuleRelease(WGPUShaderModule self);
void wgpuBindGroupLayoutRelease(WGPUBindGroupLayout self);
void wgpuPipelineLayoutRelease(WGPUPipelineLayout self);
void wgpuComputePipelineRelease(WGPUComputePipeline self);
void wgpuBindGroupRelease(WGPUBindGroup self);
void wgpuCommandEncoderRelease(WGPUCommandEncoder self);
void wgpuComputePassEncoderRelease(WGPUComputePassEncoder self);
void wgpuCommandBufferRelease(WGPUCommandBuffer self);

#endif

/* The CUDA driver, on the driver API. It shares each device's primary context with other libraries. */
#include "device/gpu/drivers/cuda/driver.h"

#include "core/scope.h"
#include "device/gpu/drivers/cuda/compiler.h"
#include "device/gpu/drivers/cuda/cublas.h"
#include "device/gpu/drivers/cuda/cuda_api.h"
#include "device/gpu/drivers/cuda/cudnn.h"
#include "device/gpu/search.h"

// clang-format off
#define FUNCTIONS(X)                                                                                         \
    X(cuInit) X(cuDriverGetVersion) X(cuGetErrorString) X(cuDeviceGetCount) X(cuDeviceGet)                   \
    X(cuDeviceGetName) X(cuDeviceTotalMem_v2) X(cuDeviceGetAttribute) X(cuDevicePrimaryCtxRetain)            \
    X(cuDevicePrimaryCtxRelease_v2) X(cuCtxPushCurrent_v2) X(cuCtxPopCurrent_v2) X(cuStreamCreate)           \
    X(cuStreamDestroy_v2) X(cuStreamSynchronize) X(cuMemAlloc_v2) X(cuMemFree_v2) X(cuMemHostAlloc)          \
    X(cuMemFreeHost) X(cuMemcpyHtoDAsync_v2) X(cuMemcpyDtoHAsync_v2) X(cuModuleLoadData)                     \
    X(cuModuleGetFunction) X(cuModuleUnload) X(cuLaunchKernel)
// clang-format on

static struct { FUNCTIONS(FUNCTION_POINTER) } api;

static CUdevice ids[MAX_DRIVER_GPUS];

static ct_status check(CUresult code, const char *what) {
    if (code == CUDA_SUCCESS) return CT_OK;
    const char *meaning = NULL;
    api.cuGetErrorString(code, &meaning);
    return fail(code == CUDA_ERROR_OUT_OF_MEMORY ? CT_ERR_MEMORY : CT_ERR_DEVICE,
                "%s failed: %s (CUDA error %d)", what, meaning ? meaning : "unknown error", (int)code);
}

#define CALL(function, ...) check(api.function(__VA_ARGS__), #function)

static CUdeviceptr address_in(void *buffer, size_t offset) { return (uintptr_t)buffer + offset; }

static ct_status describe(gpu *self, int ordinal, int driver) {
    CUdevice *id = &ids[ordinal];
    size_t memory;
    int major, minor;
    if (CALL(cuDeviceGet, id, ordinal) ||
        CALL(cuDeviceGetName, self->description, sizeof self->description, *id) ||
        CALL(cuDeviceTotalMem_v2, &memory, *id) ||
        CALL(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, *id) ||
        CALL(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, *id) ||
        CALL(cuDeviceGetAttribute, &self->shared_bytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, *id))
        return failed();
    self->ordinal = ordinal;
    self->memory = (int64_t)memory;
    ct_scope scope;
    op_begin_quietly(&scope);
    if (nvrtc_choose(self, 10 * major + minor, driver)) self->flaw = scope.latest;
    op_end_status(&scope);
    return CT_OK;
}

static int discover(gpu *found) {
    int count, driver;
    if (!load_vendor_library(FILE_NAMES("libcuda.so.1"), FUNCTION_NAMES(FUNCTIONS), &api) ||
        CALL(cuInit, 0) || CALL(cuDeviceGetCount, &count) || CALL(cuDriverGetVersion, &driver))
        return 0;
    count = (int)min64(count, MAX_DRIVER_GPUS);
    for (int i = 0; i < count; i++)
        if (describe(&found[i], i, driver)) return 0;
    return count ? count : fail_with(0, CT_ERR_DEVICE, "the driver finds no GPU");
}

static ct_status enter(gpu *self) { return CALL(cuCtxPushCurrent_v2, self->context); }

static void leave(gpu *self) { api.cuCtxPopCurrent_v2(&(CUcontext){NULL}); }

/* The stream is a blocking one: it keeps in order with the legacy default stream, which PyTorch and CuPy use.
 */
static ct_status open_gpu(gpu *self) {
    CUcontext context;
    CUstream stream = NULL;
    if (CALL(cuDevicePrimaryCtxRetain, &context, ids[self->ordinal])) return failed();
    self->context = context;
    ct_status status = enter(self);
    if (!status) {
        status = CALL(cuStreamCreate, &stream, CU_STREAM_DEFAULT);
        leave(self);
    }
    if (status) api.cuDevicePrimaryCtxRelease_v2(ids[self->ordinal]);
    self->stream = stream;
    return status;
}

static void close_gpu(gpu *self) {
    if (enter(self)) return;
    api.cuStreamDestroy_v2(self->stream);
    leave(self);
    api.cuDevicePrimaryCtxRelease_v2(ids[self->ordinal]);
}

static ct_status synchronize(gpu *self) { return CALL(cuStreamSynchronize, self->stream); }

static void *allocate(gpu *self, size_t bytes) {
    CUdeviceptr address;
    return api.cuMemAlloc_v2(&address, bytes) ? NULL : (void *)(uintptr_t)address;
}

static void release_buffer(gpu *self, void *buffer) {
    api.cuStreamSynchronize(self->stream);
    api.cuMemFree_v2(address_in(buffer, 0));
}

static void *allocate_pinned(gpu *self, size_t bytes) {
    void *block;
    return api.cuMemHostAlloc(&block, bytes, 0) ? NULL : block;
}

static void release_pinned(gpu *self, void *block) { api.cuMemFreeHost(block); }

static ct_status upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    return CALL(cuMemcpyHtoDAsync_v2, address_in(buffer, offset), from, bytes, self->stream);
}

static ct_status download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    return CALL(cuMemcpyDtoHAsync_v2, to, address_in(buffer, offset), bytes, self->stream)
               ? failed()
               : synchronize(self);
}

static ct_status load(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved) {
    CUmodule module;
    CUfunction function;
    if (CALL(cuModuleLoadData, &module, saved.bytes)) return failed();
    if (CALL(cuModuleGetFunction, &function, module, source->entry))
        return api.cuModuleUnload(module), failed();
    *kernel = (gpu_kernel){module, function};
    return CT_OK;
}

static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    return nvrtc_compile(self, source, saved) ? failed() : load(self, source, kernel, *saved);
}

static void unload(gpu *self, gpu_kernel kernel) { api.cuModuleUnload(kernel.program); }

static ct_status launch_kernel(gpu *self, const gpu_launch *what) {
    size_t size = what->block_bytes;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, what->block, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    return CALL(cuLaunchKernel, what->kernel.entry, what->groups, 1, 1, GROUP_SIZE, 1, 1, 0, self->stream,
                NULL, extra);
}

const gpu_driver cuda_driver = {
    .dialect = "cuda",
    .discover = discover,
    .open = open_gpu,
    .close = close_gpu,
    .enter = enter,
    .leave = leave,
    .allocate = allocate,
    .release = release_buffer,
    .has_fences = true,
    .has_addresses = true,
    .allocate_pinned = allocate_pinned,
    .release_pinned = release_pinned,
    .upload = upload,
    .download = download,
    .synchronize = synchronize,
    .compile = compile,
    .load = load,
    .unload = unload,
    .launch = launch_kernel,
    .libraries = {[VENDOR_PRODUCTS] = &cublas_library, [VENDOR_NETWORKS] = &cudnn_library},
};

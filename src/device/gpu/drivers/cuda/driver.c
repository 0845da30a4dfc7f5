/* The CUDA driver, on the driver API. It shares each device's primary context with other libraries. What it
 * has in common with HIP is in drivers/runtime.c. */
#include "device/gpu/drivers/cuda/driver.h"

#include "core/scope.h"
#include "device/gpu/drivers/cuda/compiler.h"
#include "device/gpu/drivers/cuda/cublas.h"
#include "device/gpu/drivers/cuda/cuda_api.h"
#include "device/gpu/drivers/cuda/cudnn.h"
#include "device/gpu/drivers/runtime.h"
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

_Static_assert(CUDA_SUCCESS == 0, "as gpu_runtime takes it to be");

static gpu_runtime runtime;

#define CALL(function, ...) runtime_check(&runtime, api.function(__VA_ARGS__), #function)

static const char *error_text(int code) {
    const char *meaning = NULL;
    api.cuGetErrorString(code, &meaning);
    return meaning;
}

/* CUDA takes an address on the device as an integer, so these four convert it. */
static int allocate(void **buffer, size_t bytes) {
    CUdeviceptr address = 0;
    CUresult code = api.cuMemAlloc_v2(&address, bytes);
    *buffer = (void *)(uintptr_t)address;
    return code;
}

static int release_buffer(void *buffer) { return api.cuMemFree_v2((uintptr_t)buffer); }

static int upload(void *to, const void *from, size_t bytes, void *stream) {
    return api.cuMemcpyHtoDAsync_v2((uintptr_t)to, from, bytes, stream);
}

static int download(void *to, const void *from, size_t bytes, void *stream) {
    return api.cuMemcpyDtoHAsync_v2(to, (uintptr_t)from, bytes, stream);
}

static bool load_runtime(void) {
    if (!load_vendor_library(FILE_NAMES("libcuda.so.1"), FUNCTION_NAMES(FUNCTIONS), &api)) return false;
    runtime = (gpu_runtime){
        .name = "CUDA",
        .out_of_memory = CUDA_ERROR_OUT_OF_MEMORY,
        .error_text = error_text,
        .synchronize = FALLIBLE_FROM(api, cuStreamSynchronize),
        .allocate = allocate,
        .release = release_buffer,
        .allocate_pinned = api.cuMemHostAlloc,
        .release_pinned = api.cuMemFreeHost,
        .upload = {.call = upload, .name = "cuMemcpyHtoDAsync_v2"},
        .download = {.call = download, .name = "cuMemcpyDtoHAsync_v2"},
        .load_module = FALLIBLE_FROM(api, cuModuleLoadData),
        .find_function = FALLIBLE_FROM(api, cuModuleGetFunction),
        .unload_module = api.cuModuleUnload,
        .queue = FALLIBLE_FROM(api, cuLaunchKernel),
        .most_groups = INT32_MAX,
        .markers = {.block = CU_LAUNCH_PARAM_BUFFER_POINTER,
                    .block_size = CU_LAUNCH_PARAM_BUFFER_SIZE,
                    .end = CU_LAUNCH_PARAM_END},
    };
    return true;
}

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
    if (!load_runtime() || CALL(cuInit, 0)) return 0;
    int count;
    if (CALL(cuDeviceGetCount, &count)) return 0;
    int driver;
    if (CALL(cuDriverGetVersion, &driver)) return 0;
    count = (int)min64(count, MAX_DRIVER_GPUS);
    for (int i = 0; i < count; i++)
        if (describe(&found[i], i, driver)) return 0;
    return count ? count : fail_with(0, CT_ERR_DEVICE, "the driver finds no GPU");
}

static ct_status enter(gpu *self) { return CALL(cuCtxPushCurrent_v2, self->context); }

static void leave(gpu *self) {
    CUcontext ours;
    api.cuCtxPopCurrent_v2(&ours);
}

/* A blocking stream keeps in order with the legacy default one, which PyTorch and CuPy use. */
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

static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    if (nvrtc_compile(self, source, saved)) return failed();
    return runtime_load(self, source, kernel, *saved);
}

const gpu_driver cuda_driver = {
    .dialect = "cuda",
    .discover = discover,
    .open = open_gpu,
    .close = close_gpu,
    .enter = enter,
    .leave = leave,
    .compile = compile,
    RUNTIME_MEMBERS(runtime),
    .libraries = {[VENDOR_PRODUCTS] = &cublas_library, [VENDOR_NETWORKS] = &cudnn_library},
};

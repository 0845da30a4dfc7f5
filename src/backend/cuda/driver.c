/* The CUDA driver, on the driver API and NVRTC. It shares each device's primary context with other libraries.
 */
#include "backend/gpu/driver.h"
#include "backend/cuda/vendor.h"
#include "core/library.h"
#include "core/memory.h"

#include <cuda.h>
#include <nvrtc.h>
#include <stdio.h>

// clang-format off
#define DRIVER_FUNCTIONS(X)                                                                                  \
    X(cuInit) X(cuGetErrorString) X(cuDeviceGetCount) X(cuDeviceGet) X(cuDeviceGetName) X(cuDeviceTotalMem)  \
    X(cuDeviceGetAttribute) X(cuDevicePrimaryCtxRetain) X(cuDevicePrimaryCtxRelease) X(cuCtxPushCurrent)     \
    X(cuCtxPopCurrent) X(cuStreamCreate) X(cuStreamDestroy) X(cuStreamSynchronize) X(cuMemAlloc)             \
    X(cuMemFree) X(cuMemHostAlloc) X(cuMemFreeHost) X(cuMemcpyHtoDAsync) X(cuMemcpyDtoHAsync)                \
    X(cuModuleLoadData) X(cuModuleGetFunction) X(cuModuleUnload) X(cuLaunchKernel)
#define COMPILER_FUNCTIONS(X)                                                                                \
    X(nvrtcVersion) X(nvrtcGetErrorString) X(nvrtcCreateProgram) X(nvrtcCompileProgram)                      \
    X(nvrtcGetProgramLogSize) X(nvrtcGetProgramLog) X(nvrtcGetCUBINSize) X(nvrtcGetCUBIN)                    \
    X(nvrtcDestroyProgram)
// clang-format on

static struct { DRIVER_FUNCTIONS(FUNCTION_POINTER) } api;

static struct { COMPILER_FUNCTIONS(FUNCTION_POINTER) } compiler;

static struct {
    CUdevice id;
    char architecture[48]; /* as NVRTC's option */
} states[MAX_DRIVER_GPUS];

static ct_status check(CUresult code, const char *what) {
    if (code == CUDA_SUCCESS) return CT_OK;
    const char *meaning = NULL;
    api.cuGetErrorString(code, &meaning);
    return fail(code == CUDA_ERROR_OUT_OF_MEMORY ? CT_ERR_MEMORY : CT_ERR_DEVICE,
                "%s failed: %s (CUDA error %d)", what, meaning ? meaning : "unknown error", (int)code);
}

#define CALL(function, ...) check(api.function(__VA_ARGS__), #function)

static CUdeviceptr address_in(void *buffer, size_t offset) { return (uintptr_t)buffer + offset; }

static ct_status describe(gpu *self, int ordinal) {
    CUdevice *id = &states[ordinal].id;
    size_t memory;
    int major, minor, compiler_major = 0, compiler_minor = 0;
    if (CALL(cuDeviceGet, id, ordinal) ||
        CALL(cuDeviceGetName, self->description, sizeof self->description, *id) ||
        CALL(cuDeviceTotalMem, &memory, *id) ||
        CALL(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, *id) ||
        CALL(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, *id))
        return failed();
    compiler.nvrtcVersion(&compiler_major, &compiler_minor);
    snprintf(states[ordinal].architecture, sizeof states->architecture, "--gpu-architecture=sm_%d%d", major,
             minor);
    snprintf(self->target, sizeof self->target, "NVRTC %d.%d %s", compiler_major, compiler_minor,
             states[ordinal].architecture);
    self->ordinal = ordinal;
    self->memory = (int64_t)memory;
    return CT_OK;
}

static int discover(gpu *found) {
    char compiler_file[32];
    snprintf(compiler_file, sizeof compiler_file, "libnvrtc.so.%d", CUDA_VERSION / 1000);
    int count;
    if (!load_library("libcuda.so.1", "", FUNCTION_NAMES(DRIVER_FUNCTIONS), &api) || CALL(cuInit, 0) ||
        CALL(cuDeviceGetCount, &count) ||
        !load_library(compiler_file, LIBRARY_FOLDER, FUNCTION_NAMES(COMPILER_FUNCTIONS), &compiler))
        return 0;
    count = (int)min64(count, MAX_DRIVER_GPUS);
    for (int i = 0; i < count; i++)
        if (describe(&found[i], i)) return 0;
    return count ? count : fail_with(0, CT_ERR_DEVICE, "the driver finds no GPU");
}

static ct_status enter(gpu *self) { return CALL(cuCtxPushCurrent, self->context); }

static void leave(gpu *self) { api.cuCtxPopCurrent(&(CUcontext){NULL}); }

/* The stream is a blocking one: it keeps in order with the legacy default stream, which PyTorch and CuPy use.
 */
static ct_status open_gpu(gpu *self) {
    CUcontext context;
    CUstream stream = NULL;
    if (CALL(cuDevicePrimaryCtxRetain, &context, states[self->ordinal].id)) return failed();
    self->context = context;
    ct_status status = enter(self);
    if (!status) {
        status = CALL(cuStreamCreate, &stream, CU_STREAM_DEFAULT);
        leave(self);
    }
    if (status) api.cuDevicePrimaryCtxRelease(states[self->ordinal].id);
    self->stream = stream;
    return status;
}

static void close_gpu(gpu *self) {
    if (enter(self)) return;
#ifdef CORTEN_WITH_CUBLAS
    cublas_close(self);
#endif
#ifdef CORTEN_WITH_CUDNN
    cudnn_close(self);
#endif
    api.cuStreamDestroy(self->stream);
    leave(self);
    api.cuDevicePrimaryCtxRelease(states[self->ordinal].id);
}

static ct_status synchronize(gpu *self) { return CALL(cuStreamSynchronize, self->stream); }

static void *allocate(gpu *self, size_t bytes) {
    CUdeviceptr address;
    return api.cuMemAlloc(&address, bytes) ? NULL : (void *)(uintptr_t)address;
}

static void release_buffer(gpu *self, void *buffer) {
    api.cuStreamSynchronize(self->stream);
    api.cuMemFree(address_in(buffer, 0));
}

static void *allocate_pinned(gpu *self, size_t bytes) {
    void *block;
    return api.cuMemHostAlloc(&block, bytes, 0) ? NULL : block;
}

static void release_pinned(gpu *self, void *block) { api.cuMemFreeHost(block); }

static ct_status upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    return CALL(cuMemcpyHtoDAsync, address_in(buffer, offset), from, bytes, self->stream);
}

static ct_status download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    return CALL(cuMemcpyDtoHAsync, to, address_in(buffer, offset), bytes, self->stream) ? failed()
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

static ct_status fail_with_log(const gpu *self, const kernel_source *source, nvrtcProgram program,
                               nvrtcResult code) {
    size_t size = 0;
    char *log = compiler.nvrtcGetProgramLogSize(program, &size) || size < 2 ? NULL : memory_new(size);
    ct_status status = fail_to_compile(
        self, source,
        log && !compiler.nvrtcGetProgramLog(program, log) ? log : compiler.nvrtcGetErrorString(code));
    memory_free(log);
    return status;
}

/* To machine code, which a driver of an older minor version can still load. Products and sums stay apart, as
 * on the CPU. */
static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    const char *options[] = {states[self->ordinal].architecture, "--fmad=false", "--disable-warnings"};
    nvrtcProgram program;
    nvrtcResult code = compiler.nvrtcCreateProgram(&program, source->text, source->entry, 0, NULL, NULL);
    if (code) return fail_to_compile(self, source, compiler.nvrtcGetErrorString(code));
    code = compiler.nvrtcCompileProgram(program, sizeof options / sizeof *options, options);
    if (!code) code = compiler.nvrtcGetCUBINSize(program, &saved->size);
    if (!code && (saved->bytes = memory_new(saved->size)))
        code = compiler.nvrtcGetCUBIN(program, saved->bytes);
    ct_status status = code           ? fail_with_log(self, source, program, code)
                       : saved->bytes ? load(self, source, kernel, *saved)
                                      : failed();
    compiler.nvrtcDestroyProgram(&program);
    return status;
}

static void unload(gpu *self, gpu_kernel kernel) { api.cuModuleUnload(kernel.program); }

static ct_status launch(gpu *self, const gpu_launch *what) {
    void *parameters[1 + MAX_KERNEL_BUFFERS] = {what->arguments};
    for (int i = 0; i < what->buffer_count; i++) parameters[1 + i] = &what->buffers[i];
    return CALL(cuLaunchKernel, what->kernel.entry, what->groups, 1, 1, GROUP_SIZE, 1, 1, 0, self->stream,
                parameters, NULL);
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
    .has_addresses = true,
    .allocate_pinned = allocate_pinned,
    .release_pinned = release_pinned,
    .upload = upload,
    .download = download,
    .synchronize = synchronize,
    .compile = compile,
    .load = load,
    .unload = unload,
    .launch = launch,
#ifdef CORTEN_WITH_CUBLAS
    .gemm = cublas_gemm,
#endif
#ifdef CORTEN_WITH_CUDNN
    .convolve = cudnn_convolve,
#endif
};

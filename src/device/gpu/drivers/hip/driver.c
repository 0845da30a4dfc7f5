/* The HIP driver, for AMD's GPUs, on the module API and hipRTC. */
#include "device/gpu/drivers/hip/driver.h"

#include "core/memory.h"
#include "device/gpu/drivers/hip/hip_api.h"
#include "device/gpu/drivers/hip/hipblas.h"
#include "device/gpu/search.h"

#include <stdio.h>

// clang-format off
#define RUNTIME_FUNCTIONS(X)                                                                                 \
    X(hipGetErrorString) X(hipGetDeviceCount) X(hipGetDeviceProperties) X(hipRuntimeGetVersion)              \
    X(hipGetDevice) X(hipSetDevice) X(hipStreamCreate) X(hipStreamDestroy) X(hipStreamSynchronize)           \
    X(hipMalloc) X(hipFree) X(hipHostMalloc) X(hipHostFree) X(hipMemcpyAsync) X(hipModuleLoadData)           \
    X(hipModuleGetFunction) X(hipModuleUnload) X(hipModuleLaunchKernel)
#define COMPILER_FUNCTIONS(X)                                                                                \
    X(hiprtcGetErrorString) X(hiprtcCreateProgram) X(hiprtcCompileProgram) X(hiprtcGetProgramLogSize)        \
    X(hiprtcGetProgramLog) X(hiprtcGetCodeSize) X(hiprtcGetCode) X(hiprtcDestroyProgram)
// clang-format on

/* hipRuntimeGetVersion counts the major version in these. */
enum { MAJOR_VERSION_UNIT = 10000000 };

static struct { RUNTIME_FUNCTIONS(FUNCTION_POINTER) } api;

static struct { COMPILER_FUNCTIONS(FUNCTION_POINTER) } compiler;

static struct {
    char architecture[128];  /* as hipRTC's option */
    int depth, hosts_device; /* how many `enter`s are open, and the device that the first one replaced */
} states[MAX_DRIVER_GPUS];

static ct_status check(hipError_t code, const char *what) {
    if (code == hipSuccess) return CT_OK;
    return fail(code == hipErrorOutOfMemory ? CT_ERR_MEMORY : CT_ERR_DEVICE, "%s failed: %s (HIP error %d)",
                what, api.hipGetErrorString(code), (int)code);
}

#define CALL(function, ...) check(api.function(__VA_ARGS__), #function)

/* It goes with the runtime's release. Until HIP 6 it is part of the runtime. */
static bool load_compiler(int major) {
    char file[32];
    snprintf(file, sizeof file, major < 6 ? "libamdhip64.so.%d" : "libhiprtc.so.%d", major);
    return load_vendor_library(FILE_NAMES(file), FUNCTION_NAMES(COMPILER_FUNCTIONS), &compiler);
}

static int discover(gpu *found) {
    const char *const *files = FILE_NAMES("libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5");
    int count, version;
    if (!load_vendor_library(files, FUNCTION_NAMES(RUNTIME_FUNCTIONS), &api) ||
        CALL(hipGetDeviceCount, &count) || CALL(hipRuntimeGetVersion, &version))
        return 0;
    int release = version / MAJOR_VERSION_UNIT;
    if (!load_compiler(release)) return 0;
    hipblas_match_runtime(release);
    count = (int)min64(count, MAX_DRIVER_GPUS);
    for (int i = 0; i < count; i++) {
        hipDeviceProp_t about;
        if (CALL(hipGetDeviceProperties, &about, i)) return 0;
        snprintf(states[i].architecture, sizeof states->architecture, "--gpu-architecture=%.100s",
                 about.gcnArchName);
        snprintf(found[i].description, sizeof found->description, "%.150s", about.name);
        snprintf(found[i].target, sizeof found->target, "%.150s, HIP %d %.100s", about.name, version,
                 about.gcnArchName);
        found[i].ordinal = i;
        found[i].memory = (int64_t)about.totalGlobalMem;
        found[i].parameter_bytes = 4096;
        found[i].shared_bytes = (int)about.sharedMemPerBlock;
    }
    return count ? count : fail_with(0, CT_ERR_DEVICE, "the driver finds no GPU");
}

static ct_status enter(gpu *self) {
    if (!states[self->ordinal].depth &&
        (CALL(hipGetDevice, &states[self->ordinal].hosts_device) || CALL(hipSetDevice, self->ordinal)))
        return failed();
    states[self->ordinal].depth++;
    return CT_OK;
}

static void leave(gpu *self) {
    if (!--states[self->ordinal].depth) api.hipSetDevice(states[self->ordinal].hosts_device);
}

/* The stream is a blocking one: it keeps in order with the null stream. */
static ct_status open_gpu(gpu *self) {
    hipStream_t stream = NULL;
    if (enter(self)) return failed();
    ct_status status = CALL(hipStreamCreate, &stream);
    leave(self);
    self->stream = stream;
    return status;
}

static void close_gpu(gpu *self) { api.hipStreamDestroy(self->stream); }

static ct_status synchronize(gpu *self) { return CALL(hipStreamSynchronize, self->stream); }

static void *allocate(gpu *self, size_t bytes) {
    void *buffer;
    return api.hipMalloc(&buffer, bytes) ? NULL : buffer;
}

/* hipFree waits for the device. */
static void release_buffer(gpu *self, void *buffer) { api.hipFree(buffer); }

static void *allocate_pinned(gpu *self, size_t bytes) {
    void *block;
    return api.hipHostMalloc(&block, bytes, hipHostMallocDefault) ? NULL : block;
}

static void release_pinned(gpu *self, void *block) { api.hipHostFree(block); }

static ct_status upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    return CALL(hipMemcpyAsync, (char *)buffer + offset, from, bytes, hipMemcpyHostToDevice, self->stream);
}

static ct_status download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    return CALL(hipMemcpyAsync, to, (char *)buffer + offset, bytes, hipMemcpyDeviceToHost, self->stream)
               ? failed()
               : synchronize(self);
}

static ct_status load(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved) {
    hipModule_t module;
    hipFunction_t function;
    if (CALL(hipModuleLoadData, &module, saved.bytes)) return failed();
    if (CALL(hipModuleGetFunction, &function, module, source->entry))
        return api.hipModuleUnload(module), failed();
    *kernel = (gpu_kernel){module, function};
    return CT_OK;
}

static ct_status fail_with_log(const gpu *self, const kernel_source *source, hiprtcProgram program,
                               hiprtcResult code) {
    size_t size = 0;
    char *log = compiler.hiprtcGetProgramLogSize(program, &size) || !size ? NULL : memory_new(size + 1);
    if (log) log[compiler.hiprtcGetProgramLog(program, log) ? 0 : size] = '\0';
    ct_status status = fail_to_compile(self, source, log ? log : compiler.hiprtcGetErrorString(code));
    memory_free(log);
    return status;
}

static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    const char *options[] = {states[self->ordinal].architecture, "-ffp-contract=off", "-w"};
    hiprtcProgram program;
    hiprtcResult code = compiler.hiprtcCreateProgram(&program, source->text, source->entry, 0, NULL, NULL);
    if (code) return fail_to_compile(self, source, compiler.hiprtcGetErrorString(code));
    code = compiler.hiprtcCompileProgram(program, sizeof options / sizeof *options, options);
    if (!code) code = compiler.hiprtcGetCodeSize(program, &saved->size);
    if (!code && (saved->bytes = memory_new(saved->size)))
        code = compiler.hiprtcGetCode(program, saved->bytes);
    ct_status status = code           ? fail_with_log(self, source, program, code)
                       : saved->bytes ? load(self, source, kernel, *saved)
                                      : failed();
    compiler.hiprtcDestroyProgram(&program);
    return status;
}

static void unload(gpu *self, gpu_kernel kernel) { api.hipModuleUnload(kernel.program); }

/* The parameters go as one block, the form that every version of HIP implements. */
static ct_status launch_kernel(gpu *self, const gpu_launch *what) {
    if (what->groups > UINT32_MAX / GROUP_SIZE)
        return fail(CT_ERR_UNSUPPORTED, "there are too many elements for one kernel on %s", self->name);
    size_t size = what->block_bytes;
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, what->block, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     HIP_LAUNCH_PARAM_END};
    return CALL(hipModuleLaunchKernel, what->kernel.entry, what->groups, 1, 1, GROUP_SIZE, 1, 1, 0,
                self->stream, NULL, extra);
}

const gpu_driver hip_driver = {
    .dialect = "hip",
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
    .libraries = {[VENDOR_PRODUCTS] = &hipblas_library},
};

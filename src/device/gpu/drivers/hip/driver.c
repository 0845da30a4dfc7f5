/* The HIP driver, for AMD's GPUs, on the module API and hipRTC. What it has in common with CUDA is in
 * drivers/runtime.c and drivers/rtc.c. */
#include "device/gpu/drivers/hip/driver.h"

#include "device/gpu/drivers/hip/hip_api.h"
#include "device/gpu/drivers/hip/hipblas.h"
#include "device/gpu/drivers/rtc.h"
#include "device/gpu/drivers/runtime.h"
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
    char architecture[128]; /* as hipRTC's option */
    int depth;              /* how many `enter`s are open */
    int hosts_device;       /* that the first of them replaced */
} states[MAX_DRIVER_GPUS];

_Static_assert(hipSuccess == 0 && hipHostMallocDefault == 0, "as gpu_runtime takes them to be");

static gpu_runtime runtime;

#define CALL(function, ...) runtime_check(&runtime, api.function(__VA_ARGS__), #function)

static int upload(void *to, const void *from, size_t bytes, void *stream) {
    return api.hipMemcpyAsync(to, from, bytes, hipMemcpyHostToDevice, stream);
}

static int download(void *to, const void *from, size_t bytes, void *stream) {
    return api.hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, stream);
}

static bool load_runtime(void) {
    const char *const *files = FILE_NAMES("libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5");
    if (!load_vendor_library(files, FUNCTION_NAMES(RUNTIME_FUNCTIONS), &api)) return false;
    runtime = (gpu_runtime){
        .name = "HIP",
        .out_of_memory = hipErrorOutOfMemory,
        .error_text = api.hipGetErrorString,
        .synchronize = FALLIBLE_FROM(api, hipStreamSynchronize),
        .allocate = api.hipMalloc,
        .release = api.hipFree,
        .release_waits = true,
        .allocate_pinned = api.hipHostMalloc,
        .release_pinned = api.hipHostFree,
        .upload = {.call = upload, .name = "hipMemcpyAsync"},
        .download = {.call = download, .name = "hipMemcpyAsync"},
        .load_module = FALLIBLE_FROM(api, hipModuleLoadData),
        .find_function = FALLIBLE_FROM(api, hipModuleGetFunction),
        .unload_module = api.hipModuleUnload,
        .queue = FALLIBLE_FROM(api, hipModuleLaunchKernel),
        .most_groups = UINT32_MAX / GROUP_SIZE, /* it counts all the threads in 32 bits */
        .markers = {.block = HIP_LAUNCH_PARAM_BUFFER_POINTER,
                    .block_size = HIP_LAUNCH_PARAM_BUFFER_SIZE,
                    .end = HIP_LAUNCH_PARAM_END},
    };
    return true;
}

/* It goes with the runtime's release. Until HIP 6 it is part of the runtime. */
static bool load_compiler(int major) {
    char file[32];
    snprintf(file, sizeof file, major < 6 ? "libamdhip64.so.%d" : "libhiprtc.so.%d", major);
    return load_vendor_library(FILE_NAMES(file), FUNCTION_NAMES(COMPILER_FUNCTIONS), &compiler);
}

static int discover(gpu *found) {
    if (!load_runtime()) return 0;
    int count;
    if (CALL(hipGetDeviceCount, &count)) return 0;
    int version;
    if (CALL(hipRuntimeGetVersion, &version)) return 0;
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

/* HIP has a current device where CUDA has a stack of contexts, so the nesting is counted here. */
static ct_status enter(gpu *self) {
    if (!states[self->ordinal].depth) {
        if (CALL(hipGetDevice, &states[self->ordinal].hosts_device)) return failed();
        if (CALL(hipSetDevice, self->ordinal)) return failed();
    }
    states[self->ordinal].depth++;
    return CT_OK;
}

static void leave(gpu *self) {
    states[self->ordinal].depth--;
    if (!states[self->ordinal].depth) api.hipSetDevice(states[self->ordinal].hosts_device);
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

/* hipRTC does not write to these lists, though its prototypes would let it. */
static int create_program(void **program, const char *source, const char *name, int header_count,
                          const char *const *headers, const char *const *header_names) {
    return compiler.hiprtcCreateProgram(program, source, name, header_count, (const char **)headers,
                                        (const char **)header_names);
}

static int compile_program(void *program, int option_count, const char *const *options) {
    return compiler.hiprtcCompileProgram(program, option_count, (const char **)options);
}

/* Products and sums stay apart, as on the CPU. */
static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    const char *options[] = {states[self->ordinal].architecture, "-ffp-contract=off", "-w"};
    rtc_functions rtc = {.error_text = compiler.hiprtcGetErrorString,
                         .create = create_program,
                         .compile = compile_program,
                         .get_log_size = compiler.hiprtcGetProgramLogSize,
                         .get_log = compiler.hiprtcGetProgramLog,
                         .get_code_size = compiler.hiprtcGetCodeSize,
                         .get_code = compiler.hiprtcGetCode,
                         .destroy = compiler.hiprtcDestroyProgram};
    if (rtc_compile(self, &rtc, source, options, sizeof options / sizeof *options, saved)) return failed();
    return runtime_load(self, source, kernel, *saved);
}

const gpu_driver hip_driver = {
    .dialect = "hip",
    .discover = discover,
    .open = open_gpu,
    .close = close_gpu,
    .enter = enter,
    .leave = leave,
    .compile = compile,
    RUNTIME_MEMBERS(runtime),
    .libraries = {[VENDOR_PRODUCTS] = &hipblas_library},
};

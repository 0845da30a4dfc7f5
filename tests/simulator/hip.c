/* HIP's runtime and hipRTC, with two gfx90a GPUs. */
#include "simulator.h"

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

enum { GPUS = 2 };

static struct ihipStream_t { char unused; } streams[GPUS];

static _Thread_local int current;

void *current_hip_stream(void) { return &streams[current]; }

static hipError_t status_of(hipStream_t stream) {
    REQUIRE(stream == &streams[current]);
    return hipSuccess;
}

const char *hipGetErrorString(hipError_t error) { return "a simulated error"; }
hipError_t hipGetDeviceCount(int *count) { return *count = GPUS, hipSuccess; }
hipError_t hipRuntimeGetVersion(int *version) { return *version = 60000000, hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = current, hipSuccess; }
hipError_t hipSetDevice(int device) { return current = device, hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *about, int device) {
    *about = (hipDeviceProp_t){.name = "Simulator",
                               .totalGlobalMem = gpu_memory(),
                               .sharedMemPerBlock = 64 << 10,
                               .gcnArchName = "gfx90a:sramecc+:xnack-"};
    return hipSuccess;
}

hipError_t hipStreamCreate(hipStream_t *stream) { return *stream = &streams[current], hipSuccess; }
hipError_t hipStreamDestroy(hipStream_t stream) { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t stream) {
    simulator_counts.waits++;
    return status_of(stream);
}

hipError_t hipMalloc(void **buffer, size_t bytes) {
    return (*buffer = gpu_allocate(bytes)) ? hipSuccess : hipErrorOutOfMemory;
}
hipError_t hipFree(void *buffer) { return gpu_free(buffer), hipSuccess; }
hipError_t hipHostMalloc(void **block, size_t bytes, unsigned flags) {
    return *block = malloc(bytes), hipSuccess;
}
hipError_t hipHostFree(void *block) { return free(block), hipSuccess; }

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
    gpu_copy(to, from, bytes, kind == hipMemcpyDeviceToHost);
    return status_of(stream);
}

hipError_t hipModuleLoadData(hipModule_t *loaded, const void *image) {
    if (!gpu_has_room_for_code()) return hipErrorOutOfMemory;
    return (*loaded = (hipModule_t)module_load(image)) ? hipSuccess : hipErrorInvalidImage;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t loaded, const char *name) {
    *function = (hipFunction_t)loaded;
    return module_has((module *)loaded, name) ? hipSuccess : hipErrorNotFound;
}

hipError_t hipModuleUnload(hipModule_t loaded) { return module_unload((module *)loaded), hipSuccess; }

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned groups, unsigned groups_y,
                                 unsigned groups_z, unsigned threads, unsigned threads_y, unsigned threads_z,
                                 unsigned shared_bytes, hipStream_t stream, void **parameters, void **extra) {
    const module *kernel = (module *)function;
    REQUIRE(groups_y * groups_z * threads_y * threads_z == 1 && !shared_bytes && !parameters);
    REQUIRE(extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER && extra[2] == HIP_LAUNCH_PARAM_BUFFER_SIZE);
    REQUIRE(*(size_t *)extra[3] <= 4096 && extra[4] == HIP_LAUNCH_PARAM_END);
    module_run(kernel, extra[1], *(size_t *)extra[3], groups, threads);
    return status_of(stream);
}

const char *hiprtcGetErrorString(hiprtcResult result) { return "a simulated error"; }

hiprtcResult hiprtcCreateProgram(hiprtcProgram *made, const char *source, const char *name, int header_count,
                                 const char **headers, const char **header_names) {
    return *made = (hiprtcProgram)program_new(source, name), HIPRTC_SUCCESS;
}

hiprtcResult hiprtcCompileProgram(hiprtcProgram given, int option_count, const char **options) {
    if (!is_logging() || is_dry()) return HIPRTC_SUCCESS;
    program *self = (program *)given;
    hiprtcProgram real;
    size_t log_size = 0, code_size = 0;
    REQUIRE(!REAL(REAL_HIPRTC, hiprtcCreateProgram)(&real, self->source, self->name, 0, NULL, NULL));
    hiprtcResult result = REAL(REAL_HIPRTC, hiprtcCompileProgram)(real, option_count, options);
    REAL(REAL_HIPRTC, hiprtcGetProgramLogSize)(real, &log_size);
    REAL(REAL_HIPRTC, hiprtcGetProgramLog)(real, self->log = calloc(log_size + 1, 1));
    if (!result && !REAL(REAL_HIPRTC, hiprtcGetCodeSize)(real, &code_size) && code_size)
        log_event(self->name, options[0]);
    REAL(REAL_HIPRTC, hiprtcDestroyProgram)(&real);
    return result;
}

hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram self, size_t *size) {
    return *size = strlen(((program *)self)->log) + 1, HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetProgramLog(hiprtcProgram self, char *log) {
    return copy_text(log, ((program *)self)->log), HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCodeSize(hiprtcProgram self, size_t *size) {
    return *size = strlen(((program *)self)->source) + 1, HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCode(hiprtcProgram self, char *code) {
    return copy_text(code, ((program *)self)->source), HIPRTC_SUCCESS;
}
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *self) {
    return program_free((program *)*self), HIPRTC_SUCCESS;
}

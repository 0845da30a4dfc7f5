/* CUDA's driver API, with an sm_80 GPU and an sm_90 one. */
#include "simulator.h"

#include <cuda.h>

enum { GPUS = 2, DEEPEST_NESTING = 16 };

static struct CUctx_st {
    int retained;
    struct CUstream_st {
        CUresult fault;
    } stream;
} contexts[GPUS];

struct CUmod_st {
    module *kernel;
    CUcontext context;
};

static _Thread_local CUcontext pushed[DEEPEST_NESTING];
static _Thread_local int depth;

static CUcontext current(void) {
    REQUIRE(depth && pushed[depth - 1]->retained);
    return pushed[depth - 1];
}

void *current_stream(void) { return &current()->stream; }

/* For tests: as after a kernel's bad access, when every later call fails. */
void simulate_fault(int ordinal, int is_on) {
    contexts[ordinal].stream.fault = is_on ? CUDA_ERROR_ILLEGAL_ADDRESS : CUDA_SUCCESS;
}

static CUresult status_of(CUstream stream) {
    REQUIRE(stream == current_stream());
    return stream->fault;
}

CUresult cuInit(unsigned flags) { return flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS; }
/* The real NVRTC asks any driver that it finds for private functions. */
CUresult cuGetExportTable(const void **table, const CUuuid *id) { return CUDA_ERROR_NOT_SUPPORTED; }
CUresult cuGetErrorString(CUresult error, const char **text) {
    return *text = "a simulated error", CUDA_SUCCESS;
}
CUresult cuDeviceGetCount(int *count) { return *count = GPUS, CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *device, int ordinal) { return *device = ordinal, CUDA_SUCCESS; }
CUresult cuDeviceTotalMem(size_t *bytes, CUdevice device) { return *bytes = gpu_memory(), CUDA_SUCCESS; }

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
    snprintf(name, size, "Simulator %d", device);
    return CUDA_SUCCESS;
}

static int architecture_of(CUdevice device) { return device ? 90 : setting_or("SIMULATOR_ARCHITECTURE", 80); }
static int driver_version(void) { return setting_or("SIMULATOR_DRIVER", 13000); }

CUresult cuDriverGetVersion(int *version) {
    *version = driver_version();
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
    switch (attribute) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = architecture_of(device) / 10; break;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = architecture_of(device) % 10; break;
    case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: *value = 48 << 10; break;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    (*context = &contexts[device])->retained++;
    simulator_counts.contexts++;
    return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
    REQUIRE(contexts[device].retained--);
    return CUDA_SUCCESS;
}

CUresult cuCtxPushCurrent(CUcontext context) {
    REQUIRE(depth < DEEPEST_NESTING);
    pushed[depth++] = context;
    return CUDA_SUCCESS;
}

CUresult cuCtxPopCurrent(CUcontext *context) { return *context = current(), depth--, CUDA_SUCCESS; }

CUresult cuStreamCreate(CUstream *stream, unsigned flags) { return *stream = current_stream(), CUDA_SUCCESS; }
CUresult cuStreamDestroy(CUstream stream) { return status_of(stream); }
CUresult cuStreamSynchronize(CUstream stream) {
    simulator_counts.waits++;
    return status_of(stream);
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t bytes) {
    if (current()->stream.fault) return current()->stream.fault;
    return (*address = (uintptr_t)gpu_allocate(bytes)) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuMemFree(CUdeviceptr address) { return gpu_free((void *)address), current()->stream.fault; }
CUresult cuMemHostAlloc(void **block, size_t bytes, unsigned flags) {
    return *block = malloc(bytes), current()->stream.fault;
}
CUresult cuMemFreeHost(void *block) { return free(block), current()->stream.fault; }

CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t bytes, CUstream stream) {
    gpu_copy((void *)to, from, bytes, false);
    return status_of(stream);
}

CUresult cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t bytes, CUstream stream) {
    gpu_copy(to, (void *)from, bytes, true);
    return status_of(stream);
}

/* An image begins with what it was made for, and by which NVRTC; see nvrtc.c. */
static CUresult check_image(const char *image) {
    int version, architecture, own = architecture_of((CUdevice)(current() - contexts));
    char kind[16];
    // NOLINTNEXTLINE(cert-err34-c)
    if (sscanf(image, "/* %d --gpu-architecture=%15[a-z]_%d", &version, kind, &architecture) != 3)
        return CUDA_ERROR_INVALID_IMAGE;
    if (!strcmp(kind, "sm"))
        return architecture == own && version / 1000 <= driver_version() / 1000
                   ? CUDA_SUCCESS
                   : CUDA_ERROR_NO_BINARY_FOR_GPU;
    return architecture <= own && version <= driver_version() ? CUDA_SUCCESS
                                                              : CUDA_ERROR_UNSUPPORTED_PTX_VERSION;
}

CUresult cuModuleLoadData(CUmodule *loaded, const void *image) {
    if (check_image(image)) return check_image(image);
    if (!gpu_has_room_for_code()) return CUDA_ERROR_OUT_OF_MEMORY;
    struct CUmod_st made = {module_load(image), current()};
    if (!made.kernel) return CUDA_ERROR_INVALID_IMAGE;
    return *loaded = copy_of(&made, sizeof made), CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule loaded, const char *name) {
    *function = (CUfunction)loaded;
    return module_has(loaded->kernel, name) ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

CUresult cuModuleUnload(CUmodule loaded) {
    REQUIRE(loaded->context == current());
    module_unload(loaded->kernel);
    return free(loaded), CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction function, unsigned groups, unsigned groups_y, unsigned groups_z,
                        unsigned threads, unsigned threads_y, unsigned threads_z, unsigned shared_bytes,
                        CUstream stream, void **parameters, void **extra) {
    const module *kernel = ((CUmodule)function)->kernel;
    REQUIRE(((CUmodule)function)->context == current());
    REQUIRE(groups_y * groups_z * threads_y * threads_z == 1 && !shared_bytes && !parameters);
    REQUIRE(extra[0] == CU_LAUNCH_PARAM_BUFFER_POINTER && extra[2] == CU_LAUNCH_PARAM_BUFFER_SIZE &&
            extra[4] == CU_LAUNCH_PARAM_END);
    size_t bytes = *(size_t *)extra[3];
    bool has_room = driver_version() >= 12010 && architecture_of((CUdevice)(current() - contexts)) >= 70;
    REQUIRE(bytes <= (has_room ? 32764 : 4096));
    if (status_of(stream)) return stream->fault;
    module_run(kernel, extra[1], bytes, groups, threads);
    return CUDA_SUCCESS;
}

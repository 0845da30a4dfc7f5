/* What Corten uses of HIP's runtime and hipRTC, so that a build needs no ROCm. tests/audit compares it
 * with AMD's headers. */
#ifndef DEVICE_GPU_DRIVERS_HIP_HIP_API_H
#define DEVICE_GPU_DRIVERS_HIP_HIP_API_H

#include <stddef.h>

typedef int hipError_t, hipMemcpyKind, hiprtcResult;
typedef void *hipStream_t, *hipModule_t, *hipFunction_t, *hiprtcProgram;

enum {
    hipSuccess = 0,
    hipErrorOutOfMemory = 2,
    hipHostMallocDefault = 0,
    hipMemcpyHostToDevice = 1,
    hipMemcpyDeviceToHost = 2,
};

#define HIP_LAUNCH_PARAM_BUFFER_POINTER ((void *)1)
#define HIP_LAUNCH_PARAM_BUFFER_SIZE ((void *)2)
#define HIP_LAUNCH_PARAM_END ((void *)3)

/* As in HIP 5. Later releases keep this layout for the function below, and give theirs another name. */
typedef struct {
    char name[256];
    size_t totalGlobalMem;
    size_t sharedMemPerBlock;
    int unused_before[31];
    char gcnArchName[256];
    int unused_after[35];
} hipDeviceProp_t;

const char *hipGetErrorString(hipError_t error);
hipError_t hipGetDeviceCount(int *count);
hipError_t hipGetDeviceProperties(hipDeviceProp_t *about, int device);
hipError_t hipRuntimeGetVersion(int *version);
hipError_t hipGetDevice(int *device);
hipError_t hipSetDevice(int device);
hipError_t hipStreamCreate(hipStream_t *stream);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipMalloc(void **buffer, size_t bytes);
hipError_t hipFree(void *buffer);
hipError_t hipHostMalloc(void **block, size_t bytes, unsigned flags);
hipError_t hipHostFree(void *block);
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream);
hipError_t hipModuleLoadData(hipModule_t *module, const void *image);
hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name);
hipError_t hipModuleUnload(hipModule_t module);
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned groups_x, unsigned groups_y,
                                 unsigned groups_z, unsigned threads_x, unsigned threads_y,
                                 unsigned threads_z, unsigned shared_bytes, hipStream_t stream,
                                 void **parameters, void **extra);

const char *hiprtcGetErrorString(hiprtcResult result);
hiprtcResult hiprtcCreateProgram(hiprtcProgram *program, const char *source, const char *name,
                                 int header_count, const char **headers, const char **header_names);
hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int option_count, const char **options);
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram program, size_t *size);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram program, char *log);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t *size);
hiprtcResult hiprtcGetCode(hiprtcProgram program, char *code);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *program);

#endif

/* An OpenCL that does the least that the standard allows, in front of the real one. It has 16 KiB of shared
 * memory, its division is up to DIVISION_ULPS out, and it finds a buffer's memory only at the first use.
 * Another program has all but FREE_BYTES of the memory that it reports. */
#include "simulator.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

enum { SHARED_BYTES = 16 << 10, FREE_BYTES = 96 << 20, MAX_BUFFERS = 256 };

#define OPENCL(name) REAL(REAL_OPENCL, name)

/* What is not defined here is the real one's own. */
#define PASS_ON(name)                                                                                        \
    __attribute__((used)) static __typeof__(name) *find_##name(void) { return REAL(REAL_OPENCL, name); }     \
    __typeof__(name) name __attribute__((ifunc("find_" #name)));

// clang-format off
PASS_ON(clGetPlatformIDs) PASS_ON(clGetDeviceIDs) PASS_ON(clCreateContext) PASS_ON(clReleaseContext)
PASS_ON(clCreateCommandQueue) PASS_ON(clReleaseCommandQueue) PASS_ON(clCreateSubBuffer) PASS_ON(clEnqueueWriteBuffer)
PASS_ON(clEnqueueReadBuffer) PASS_ON(clFinish) PASS_ON(clFlush) PASS_ON(clCreateProgramWithBinary) PASS_ON(clBuildProgram)
PASS_ON(clGetProgramBuildInfo) PASS_ON(clGetProgramInfo) PASS_ON(clReleaseProgram) PASS_ON(clCreateKernel)
PASS_ON(clReleaseKernel) PASS_ON(clSetKernelArg)
    // clang-format on

    static cl_device_id known_device;

static struct {
    cl_mem buffer;
    size_t bytes;
} buffers[MAX_BUFFERS];

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info property, size_t room, void *value, size_t *size) {
    cl_int code = OPENCL(clGetDeviceInfo)(device, property, room, value, size);
    known_device = device;
    if (property == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong *)value = SHARED_BYTES;
    if (property == CL_DEVICE_SINGLE_FP_CONFIG)
        *(cl_device_fp_config *)value &= ~CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    return code;
}

/* Each of the kernels' divisions is a function that returns a / b. */
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                     const size_t *lengths, cl_int *code) {
    static const char exact[] = " b) { return a / b; }";
    const char *found = strstr(texts[0], "typedef f32 lane") ? strstr(texts[0], exact) : NULL;
    if (!found) return OPENCL(clCreateProgramWithSource)(context, count, texts, lengths, code);
    char *rough;
    REQUIRE(asprintf(&rough, "%.*s b) { return isnormal(a / b) ? as_float(as_int(a / b) + %d) : a / b; }%s",
                     (int)(found - texts[0]), texts[0], setting_or("DIVISION_ULPS", 0),
                     found + strlen(exact)) > 0);
    cl_program program = OPENCL(clCreateProgramWithSource)(context, 1, (const char **)&rough, NULL, code);
    free(rough);
    return program;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void *host, cl_int *code) {
    int at = 0;
    while (at < MAX_BUFFERS && buffers[at].buffer) at++;
    REQUIRE(at < MAX_BUFFERS);
    buffers[at].bytes = bytes;
    return buffers[at].buffer = OPENCL(clCreateBuffer)(context, flags, bytes, host, code);
}

cl_int clReleaseMemObject(cl_mem buffer) {
    for (int i = 0; i < MAX_BUFFERS; i++)
        if (buffers[i].buffer == buffer) buffers[i].buffer = NULL;
    return OPENCL(clReleaseMemObject)(buffer);
}

static bool is_overdrawn(void) {
    size_t bytes = 0;
    for (int i = 0; i < MAX_BUFFERS; i++) bytes += buffers[i].buffer ? buffers[i].bytes : 0;
    return bytes > FREE_BYTES;
}

cl_int clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *moved,
                                  cl_mem_migration_flags flags, cl_uint awaited_count,
                                  const cl_event *awaited, cl_event *event) {
    if (is_overdrawn()) return CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return OPENCL(clEnqueueMigrateMemObjects)(queue, count, moved, flags, awaited_count, awaited, event);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t *offset,
                              const size_t *threads, const size_t *group, cl_uint awaited_count,
                              const cl_event *awaited, cl_event *event) {
    if (is_overdrawn()) return CL_MEM_OBJECT_ALLOCATION_FAILURE;
    cl_ulong shared_bytes = 0;
    OPENCL(clGetKernelWorkGroupInfo)
    (kernel, known_device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof shared_bytes, &shared_bytes, NULL);
    if (shared_bytes > SHARED_BYTES) return CL_OUT_OF_RESOURCES;
    return OPENCL(clEnqueueNDRangeKernel)(queue, kernel, rank, offset, threads, group, awaited_count, awaited,
                                          event);
}

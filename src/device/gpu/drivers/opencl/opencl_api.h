/* What Corten uses of OpenCL 1.2, so that a build needs no SDK. tests/audit compares it
 * with Khronos's headers. */
#ifndef DEVICE_GPU_DRIVERS_OPENCL_OPENCL_API_H
#define DEVICE_GPU_DRIVERS_OPENCL_OPENCL_API_H

#include <stddef.h>
#include <stdint.h>

typedef int32_t cl_int;
typedef uint32_t cl_uint;
typedef uint64_t cl_ulong;
typedef void *cl_platform_id, *cl_device_id, *cl_context, *cl_command_queue, *cl_mem, *cl_program, *cl_kernel,
    *cl_event;

enum {
    CL_FALSE = 0,
    CL_TRUE = 1,
    CL_SUCCESS = 0,
    CL_MEM_OBJECT_ALLOCATION_FAILURE = -4,
    CL_OUT_OF_HOST_MEMORY = -6,
    CL_BUILD_PROGRAM_FAILURE = -11,
    CL_DEVICE_TYPE_CPU = 1 << 1,
    CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7,
    CL_MEM_READ_WRITE = 1,
    CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 1 << 1,
    CL_DEVICE_TYPE = 0x1000,
    CL_DEVICE_MAX_WORK_GROUP_SIZE = 0x1004,
    CL_DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010,
    CL_DEVICE_MAX_PARAMETER_SIZE = 0x1017,
    CL_DEVICE_MEM_BASE_ADDR_ALIGN = 0x1019,
    CL_DEVICE_SINGLE_FP_CONFIG = 0x101B,
    CL_DEVICE_GLOBAL_MEM_SIZE = 0x101F,
    CL_DEVICE_LOCAL_MEM_SIZE = 0x1023,
    CL_DEVICE_NAME = 0x102B,
    CL_DRIVER_VERSION = 0x102D,
    CL_DEVICE_PROFILE = 0x102E,
    CL_DEVICE_VERSION = 0x102F,
    CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032,
    CL_PROGRAM_BINARY_SIZES = 0x1165,
    CL_PROGRAM_BINARIES = 0x1166,
    CL_PROGRAM_BUILD_LOG = 0x1183,
    CL_BUFFER_CREATE_TYPE_REGION = 0x1220,
};

#define CL_DEVICE_TYPE_ALL 0xFFFFFFFF

typedef struct {
    size_t origin;
    size_t size;
} cl_buffer_region;

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *count);
cl_int clGetDeviceIDs(cl_platform_id platform, cl_ulong types, cl_uint room, cl_device_id *devices,
                      cl_uint *count);
cl_int clGetDeviceInfo(cl_device_id device, cl_uint property, size_t room, void *value, size_t *size);
cl_context clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices,
                           void (*notify)(const char *, const void *, size_t, void *), void *context,
                           cl_int *code);
cl_int clReleaseContext(cl_context context);
cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties,
                                      cl_int *code);
cl_int clReleaseCommandQueue(cl_command_queue queue);
cl_mem clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *code);
cl_mem clCreateSubBuffer(cl_mem whole, cl_ulong flags, cl_uint kind, const void *region, cl_int *code);
cl_int clReleaseMemObject(cl_mem buffer);
cl_int clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *buffers,
                                  cl_ulong flags, cl_uint awaited_count, const cl_event *awaited,
                                  cl_event *event);
cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_uint waits, size_t offset, size_t bytes,
                            const void *from, cl_uint awaited_count, const cl_event *awaited,
                            cl_event *event);
cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_uint waits, size_t offset, size_t bytes,
                           void *to, cl_uint awaited_count, const cl_event *awaited, cl_event *event);
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t *offset,
                              const size_t *threads, const size_t *group, cl_uint awaited_count,
                              const cl_event *awaited, cl_event *event);
cl_int clFinish(cl_command_queue queue);
cl_int clFlush(cl_command_queue queue);
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                     const size_t *lengths, cl_int *code);
cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *sizes, const unsigned char **binaries, cl_int *codes,
                                     cl_int *code);
cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void (*notify)(cl_program, void *), void *context);
cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint property, size_t room,
                             void *value, size_t *size);
cl_int clGetProgramInfo(cl_program program, cl_uint property, size_t room, void *value, size_t *size);
cl_int clReleaseProgram(cl_program program);
cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code);
cl_int clReleaseKernel(cl_kernel kernel);
cl_int clSetKernelArg(cl_kernel kernel, cl_uint position, size_t size, const void *value);

#endif

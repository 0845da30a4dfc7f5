/* The OpenCL 1.2 driver. Each device has a context of its own and one queue, which runs in order. A buffer is
 * a handle and not an address, so the heap's blocks are sub-buffers. */
#include "device/gpu/drivers/opencl/driver.h"

#include "core/memory.h"
#include "device/gpu/drivers/opencl/opencl_api.h"
#include "device/gpu/search.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

// clang-format off
#define FUNCTIONS(X)                                                                                         \
    X(clGetPlatformIDs) X(clGetDeviceIDs) X(clGetDeviceInfo) X(clCreateContext) X(clReleaseContext)          \
    X(clCreateCommandQueue) X(clReleaseCommandQueue) X(clCreateBuffer) X(clReleaseMemObject)                 \
    X(clEnqueueWriteBuffer) X(clEnqueueReadBuffer) X(clFinish) X(clFlush) X(clCreateProgramWithSource)       \
    X(clCreateProgramWithBinary) X(clBuildProgram) X(clGetProgramBuildInfo) X(clGetProgramInfo)              \
    X(clReleaseProgram) X(clCreateKernel) X(clReleaseKernel) X(clSetKernelArg) X(clEnqueueNDRangeKernel)      \
    X(clCreateSubBuffer) X(clEnqueueMigrateMemObjects)
// clang-format on

enum { MAX_PLATFORMS = 16, RUNS_PER_FLUSH = 16 };

static struct { FUNCTIONS(FUNCTION_POINTER) } api;

static struct {
    cl_device_id id;
    const char *build_options;
    unsigned runs;
} states[MAX_DRIVER_GPUS];

static ct_status check(const gpu *self, cl_int code, const char *what) {
    if (code == CL_SUCCESS) return CT_OK;
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_HOST_MEMORY)
        return fail(CT_ERR_MEMORY, "out of memory: %s failed on %s", what, self->name);
    return fail(CT_ERR_DEVICE, "%s failed on %s with OpenCL error %d", what, self->name, code);
}

#define CALL(self, function, ...) check(self, api.function(__VA_ARGS__), #function)

/* A narrower number fills the low end, since every GPU's host is little-endian. */
static uint64_t number_about(cl_device_id id, cl_uint property) {
    uint64_t value = 0;
    api.clGetDeviceInfo(id, property, sizeof value, &value, NULL);
    return value;
}

typedef struct {
    char text[256];
} property_text;

static property_text text_about(cl_device_id id, cl_uint property) {
    property_text value = {.text = ""};
    api.clGetDeviceInfo(id, property, sizeof value.text - 1, value.text, NULL);
    return value;
}

/* The embedded profile may lack 64-bit integers. */
static bool is_usable(cl_device_id id) {
    return number_about(id, CL_DEVICE_MAX_WORK_GROUP_SIZE) >= GROUP_SIZE &&
           !strcmp(text_about(id, CL_DEVICE_PROFILE).text, "FULL_PROFILE");
}

static void describe(gpu *self, cl_device_id id, int ordinal) {
    bool can_round = number_about(id, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    states[ordinal].id = id;
    states[ordinal].build_options = can_round ? "-w -cl-fp32-correctly-rounded-divide-sqrt" : "-w";
    self->ordinal = ordinal;
    snprintf(self->description, sizeof self->description, "%.150s", text_about(id, CL_DEVICE_NAME).text);
    snprintf(self->target, sizeof self->target, "%.120s, %.130s, %.80s, %s",
             text_about(id, CL_DEVICE_NAME).text, text_about(id, CL_DEVICE_VERSION).text,
             text_about(id, CL_DRIVER_VERSION).text, states[ordinal].build_options);
    self->memory = (int64_t)number_about(id, CL_DEVICE_GLOBAL_MEM_SIZE);
    self->shared_bytes = (int)min64((int64_t)number_about(id, CL_DEVICE_LOCAL_MEM_SIZE), INT32_MAX);
    self->heap.granule = (int64_t)number_about(id, CL_DEVICE_MEM_BASE_ADDR_ALIGN) / CHAR_BIT;
    self->parameter_bytes =
        (int)min64((int64_t)number_about(id, CL_DEVICE_MAX_PARAMETER_SIZE), MAX_PARAMETER_BYTES);
    self->divides_roughly = !can_round;
    self->is_emulated = number_about(id, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU;
    self->device.largest_buffer = (int64_t)number_about(id, CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    self->device.missing_dtypes = number_about(id, CL_DEVICE_DOUBLE_FP_CONFIG) ? 0 : 1u << CT_F64;
}

static int discover(gpu *found) {
    const char *file =
        LIBRARY_NAME("libOpenCL.so.1", "/System/Library/Frameworks/OpenCL.framework/OpenCL", "OpenCL.dll");
    if (!load_vendor_library(FILE_NAMES(file), FUNCTION_NAMES(FUNCTIONS), &api)) return 0;
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint platform_count;
    if (api.clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count) || !platform_count)
        return fail_with(0, CT_ERR_DEVICE, "no OpenCL platform is installed");
    int count = 0;
    for (int p = 0; p < min64(platform_count, MAX_PLATFORMS); p++) {
        cl_device_id ids[MAX_DRIVER_GPUS];
        cl_uint id_count;
        if (api.clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, MAX_DRIVER_GPUS, ids, &id_count)) continue;
        for (int i = 0; i < min64(id_count, MAX_DRIVER_GPUS) && count < MAX_DRIVER_GPUS; i++) {
            if (!is_usable(ids[i])) continue;
            describe(&found[count], ids[i], count);
            count++;
        }
    }
    return count ? count
                 : fail_with(0, CT_ERR_DEVICE, "no OpenCL device has the full profile and work-groups of %d",
                             GROUP_SIZE);
}

static ct_status open_gpu(gpu *self) {
    cl_device_id id = states[self->ordinal].id;
    cl_int code;
    self->context = api.clCreateContext(NULL, 1, &id, NULL, NULL, &code);
    if (code) return check(self, code, "clCreateContext");
    self->stream = api.clCreateCommandQueue(self->context, id, 0, &code);
    if (code) api.clReleaseContext(self->context);
    return check(self, code, "clCreateCommandQueue");
}

static void close_gpu(gpu *self) {
    api.clReleaseCommandQueue(self->stream);
    api.clReleaseContext(self->context);
}

/* A driver may put off finding the memory until it is used, when it is too late to empty the cache and try
 * again. Moving the buffer to the device is a use. */
static void *allocate(gpu *self, size_t bytes) {
    cl_mem buffer = api.clCreateBuffer(self->context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
    if (!buffer) return NULL;
    if (!api.clEnqueueMigrateMemObjects(self->stream, 1, &buffer, CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, 0,
                                        NULL, NULL))
        return buffer;
    api.clReleaseMemObject(buffer);
    return NULL;
}

static void *cut(gpu *self, void *buffer, size_t offset, size_t bytes) {
    cl_buffer_region region = {.origin = offset, .size = bytes};
    return api.clCreateSubBuffer(buffer, CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL);
}

/* It lives on until the commands that use it have run. */
static void release_buffer(gpu *self, void *buffer) { api.clReleaseMemObject(buffer); }

static ct_status upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    return CALL(self, clEnqueueWriteBuffer, self->stream, buffer, CL_FALSE, offset, bytes, from, 0, NULL,
                NULL);
}

static ct_status download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    return CALL(self, clEnqueueReadBuffer, self->stream, buffer, CL_TRUE, offset, bytes, to, 0, NULL, NULL);
}

static ct_status synchronize(gpu *self) { return CALL(self, clFinish, self->stream); }

static ct_status flush(gpu *self) { return CALL(self, clFlush, self->stream); }

static ct_status fail_with_log(const gpu *self, const kernel_source *source, cl_program program) {
    cl_device_id id = states[self->ordinal].id;
    size_t size = 0;
    api.clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = memory_new(size + 1);
    if (!log) return CT_ERR_MEMORY;
    bool has_log = !api.clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    log[has_log ? size : 0] = '\0';
    ct_status status = fail_to_compile(self, source, log);
    memory_free(log);
    return status;
}

/* Takes over `program`. */
static ct_status build(gpu *self, const kernel_source *source, cl_program program, gpu_kernel *kernel) {
    cl_int code = api.clBuildProgram(program, 0, NULL, states[self->ordinal].build_options, NULL, NULL);
    if (!code) {
        cl_kernel entry = api.clCreateKernel(program, source->entry, &code);
        *kernel = (gpu_kernel){.program = program, .entry = entry};
    }
    ct_status status = code == CL_BUILD_PROGRAM_FAILURE ? fail_with_log(self, source, program)
                                                        : check(self, code, source->entry);
    if (status) api.clReleaseProgram(program);
    return status;
}

/* A program that cannot be saved is still good to run. */
static void save(cl_program program, kernel_binary *saved) {
    if (api.clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof saved->size, &saved->size, NULL) ||
        !saved->size)
        return;
    saved->bytes = memory_try_aligned(saved->size, sizeof(void *));
    if (!saved->bytes ||
        !api.clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof saved->bytes, &saved->bytes, NULL))
        return;
    memory_free(saved->bytes);
    saved->bytes = NULL;
}

static ct_status compile(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved) {
    cl_int code;
    const char *text = source->text;
    cl_program program = api.clCreateProgramWithSource(self->context, 1, &text, NULL, &code);
    if (code) return check(self, code, "clCreateProgramWithSource");
    ct_status status = build(self, source, program, kernel);
    if (!status) save(program, saved);
    return status;
}

static ct_status load(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved) {
    cl_int code;
    const unsigned char *bytes = saved.bytes;
    cl_program program = api.clCreateProgramWithBinary(self->context, 1, &states[self->ordinal].id,
                                                       &saved.size, &bytes, NULL, &code);
    if (code) return check(self, code, "clCreateProgramWithBinary");
    return build(self, source, program, kernel);
}

static void unload(gpu *self, gpu_kernel kernel) {
    api.clReleaseKernel(kernel.entry);
    api.clReleaseProgram(kernel.program);
}

static ct_status queue_run(gpu *self, const kernel_run *run) {
    cl_kernel kernel = run->kernel.entry;
    ct_status status = CALL(self, clSetKernelArg, kernel, 0, run->argument_bytes, run->block);
    for (int i = 0; !status && i < run->buffer_count; i++)
        status = CALL(self, clSetKernelArg, kernel, 1 + i, sizeof(cl_mem), &run->buffers[i]);
    if (status) return status;
    size_t local = GROUP_SIZE;
    size_t global = local * run->groups;
    status =
        CALL(self, clEnqueueNDRangeKernel, self->stream, kernel, 1, NULL, &global, &local, 0, NULL, NULL);
    if (status) return status;
    /* A driver need not start on its queue until that is flushed. */
    states[self->ordinal].runs++;
    return states[self->ordinal].runs % RUNS_PER_FLUSH ? CT_OK : flush(self);
}

const gpu_driver opencl_driver = {
    .dialect = "opencl",
    .discover = discover,
    .open = open_gpu,
    .close = close_gpu,
    .allocate = allocate,
    .release = release_buffer,
    .cut = cut,
    .upload = upload,
    .download = download,
    .synchronize = synchronize,
    .flush = flush,
    .compile = compile,
    .load = load,
    .unload = unload,
    .queue = queue_run,
};

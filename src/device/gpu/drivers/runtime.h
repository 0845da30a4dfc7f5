/* The members of a gpu_driver that CUDA and HIP have in common. HIP copies CUDA's interface, so a driver for
 * either fills in a table of its runtime's functions, and itself only finds, opens and enters devices and
 * picks a compiler. Where a vendor's prototype differs from the table's, the driver wraps the function. */
#ifndef DEVICE_GPU_DRIVERS_RUNTIME_H
#define DEVICE_GPU_DRIVERS_RUNTIME_H

#include "device/gpu/driver.h"

/* A function that can fail, with the name that messages give it. It returns 0 for success. */
#define FALLIBLE(member, ...)                                                                                \
    struct {                                                                                                 \
        int (*call)(__VA_ARGS__);                                                                            \
        const char *name;                                                                                    \
    } member
/* The value of one: a function from a table of core/library.h. */
#define FALLIBLE_FROM(api, function)                                                                         \
    { .call = (api).function, .name = #function }

typedef struct gpu_runtime {
    const char *name;                    /* "CUDA" or "HIP" */
    int out_of_memory;                   /* the code for that */
    const char *(*error_text)(int code); /* may give NULL */

    FALLIBLE(synchronize, void *stream);

    int (*allocate)(void **buffer, size_t bytes);
    int (*release)(void *buffer);
    bool release_waits; /* for the kernels that are queued */
    int (*allocate_pinned)(void **block, size_t bytes, unsigned flags);
    int (*release_pinned)(void *block);

    FALLIBLE(upload, void *to, const void *from, size_t bytes, void *stream);
    FALLIBLE(download, void *to, const void *from, size_t bytes, void *stream);

    FALLIBLE(load_module, void **module, const void *image);
    FALLIBLE(find_function, void **function, void *module, const char *name);
    int (*unload_module)(void *module);

    FALLIBLE(queue, void *function, unsigned groups_x, unsigned groups_y, unsigned groups_z,
             unsigned threads_x, unsigned threads_y, unsigned threads_z, unsigned shared_bytes, void *stream,
             void **parameters, void **extra);
    uint32_t most_groups;
    /* What marks each item of `extra`. */
    struct {
        void *block, *block_size, *end;
    } markers;
} gpu_runtime;

/* CT_OK for a code of 0, and otherwise a failure that names `function`. */
ct_status runtime_check(const gpu_runtime *runtime, int code, const char *function);

/* Each is the member of gpu_driver with its name, and works through the driver's `runtime`. */
void *runtime_allocate(gpu *self, size_t bytes);
void runtime_release(gpu *self, void *buffer);
void *runtime_allocate_pinned(gpu *self, size_t bytes);
void runtime_release_pinned(gpu *self, void *block);
ct_status runtime_upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes);
ct_status runtime_download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes);
ct_status runtime_synchronize(gpu *self);
ct_status runtime_load(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved);
void runtime_unload(gpu *self, gpu_kernel kernel);
ct_status runtime_queue(gpu *self, const kernel_run *run);

/* All of those, for the initialiser of a gpu_driver. */
#define RUNTIME_MEMBERS(table)                                                                               \
    .runtime = &(table), .has_fences = true, .has_addresses = true, .allocate = runtime_allocate,            \
    .release = runtime_release, .allocate_pinned = runtime_allocate_pinned,                                  \
    .release_pinned = runtime_release_pinned, .upload = runtime_upload, .download = runtime_download,        \
    .synchronize = runtime_synchronize, .load = runtime_load, .unload = runtime_unload,                      \
    .queue = runtime_queue

#endif

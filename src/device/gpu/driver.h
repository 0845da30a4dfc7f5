/* What a GPU driver provides: it finds devices, moves bytes, compiles and queues kernels. The
 * rest is shared. */
#ifndef DEVICE_GPU_DRIVER_H
#define DEVICE_GPU_DRIVER_H

#include "core/heap.h"
#include "device/gpu/library.h"
#include "launch/backend.h"

#include <pthread.h>

enum {
    GROUP_SIZE = 256, /* threads, in every kernel */
    MAX_DRIVER_GPUS = 16,
    MAX_KERNEL_BUFFERS = MAX_OPERANDS + 2,
    MAX_ARGUMENT_BYTES = 3584,   /* of one call; with the buffers' addresses, within CUDA's usual 4096 */
    MAX_PARAMETER_BYTES = 32764, /* of a kernel run, which may join many calls */
    MAX_BOUND_BUFFERS = 128,     /* in such a run, unless they are addresses */
    MAX_STAGED = 64,             /* uploads that may wait their turn */
    MAX_FAULT_OPS = 32           /* that can be named for a bad index */
};

typedef struct gpu {
    device device;  /* first, so that a back end's `self` is also its GPU */
    device staging; /* host memory that uploads wait in */
    heap heap;
    backend families;
    const struct gpu_driver *driver;
    char name[16];

    /* Set by `discover`, with the limits in `device` and any `granule` that the heap needs. */
    int ordinal; /* the driver's own number for it */
    char description[160];
    char target[400];     /* all that a compiled kernel depends on, besides its source */
    int64_t memory;       /* bytes; 0 if the driver does not tell */
    int max_buffers;      /* in one kernel; 0 for no limit */
    int parameter_bytes;  /* that a kernel's arguments and buffers may take */
    bool divides_roughly; /* its float32 quotients may be 2.5 ulps out */
    int shared_bytes;     /* that a group may have */
    bool is_emulated;     /* it runs on the CPU */
    failure flaw;         /* if there is one, why it cannot be used. It keeps its number all the same. */

    /* Set by `open`. */
    void *context, *stream;

    /* The shared code's own, under `lock`. */
    pthread_mutex_t lock;
    bool is_open;
    bool is_forked;        /* this process is a child of the one that found it */
    bool stream_is_shared; /* the program has been given it */
    struct kernel_table *kernels;
    struct kernel_batch *batch;            /* NULL outside one */
    const struct batch_hooks *batch_hooks; /* likewise */
    vendor_state vendors[VENDOR_ROLES];
    storage *staged[MAX_STAGED]; /* blocks of `staging` whose uploads may not be over */
    int staged_count;
    int64_t staged_bytes;
    int unwaited_runs; /* since the stream was last drained */
    void *counters;    /* a buffer; see lines.h */
    int next_counter;
    void *fault; /* a buffer; see fault.h */
    uint32_t last_ticket;
    const char *unchecked_ops[MAX_FAULT_OPS]; /* that have followed indices since `fault` was last read */
    int unchecked_count;
} gpu;

typedef struct {
    const char *entry; /* the function's name */
    const char *text;
    int buffer_count;
} kernel_source;

typedef struct {
    void *bytes; /* from memory_new */
    size_t size;
} kernel_binary;

/* The driver's own handles. */
typedef struct {
    void *program, *entry;
} gpu_kernel;

/* One kernel on the stream. Its parameters are the arguments, as one struct, and then each buffer. Both are
 * also in one `block`, laid out as a struct of them would be. */
typedef struct {
    gpu_kernel kernel;
    uint32_t groups;
    void *block;
    size_t argument_bytes, block_bytes;
    void **buffers;
    int buffer_count;
} kernel_run;

/* All work goes to one stream, in order. But for `discover`, calls come between `enter` and `leave`, from one
 * thread at a time. */
typedef struct gpu_driver {
    const char *dialect; /* "cuda", "hip", "opencl" or "wgsl" */
    /* Fills at most MAX_DRIVER_GPUS and returns how many; with none, it records why. */
    int (*discover)(gpu *found);
    ct_status (*open)(gpu *self);
    void (*close)(gpu *self);
    /* Optional: make an open GPU the thread's current one, and put back what was. */
    ct_status (*enter)(gpu *self);
    void (*leave)(gpu *self);

    void *(*allocate)(gpu *self, size_t bytes); /* NULL when full; records no failure */
    void (*release)(gpu *self, void *buffer);
    bool has_fences;    /* within a kernel run, a group can be shown what another has written */
    bool has_addresses; /* a buffer is the address of its first byte */
    /* Optional, for other buffers: one that stands for part of another, and is released as any is. */
    void *(*cut)(gpu *self, void *buffer, size_t offset, size_t bytes);
    /* Optional: host memory that the GPU reads by itself. */
    void *(*allocate_pinned)(gpu *self, size_t bytes);
    void (*release_pinned)(gpu *self, void *block);

    /* `from` stays as it is until `synchronize`. A last partial word may be filled out. */
    ct_status (*upload)(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes);
    ct_status (*download)(gpu *self, void *to, void *buffer, size_t offset, size_t bytes); /* waits */
    ct_status (*synchronize)(gpu *self);
    ct_status (*flush)(gpu *self); /* optional: hands over the kernel runs that it has held back */

    /* A driver with `load` also fills `saved`, which the caller frees. */
    ct_status (*compile)(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary *saved);
    ct_status (*load)(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved);
    void (*unload)(gpu *self, gpu_kernel kernel);
    ct_status (*queue)(gpu *self, const kernel_run *run);

    /* Optional, for a driver whose buffers are addresses. */
    const vendor_library *libraries[VENDOR_ROLES];
    /* For a driver that takes its members from drivers/runtime.h. */
    const struct gpu_runtime *runtime;
} gpu_driver;

/* Records a compiler's first complaint. */
ct_status fail_to_compile(const gpu *self, const kernel_source *source, const char *log);

#endif

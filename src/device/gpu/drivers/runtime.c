/* A buffer is an address, a kernel is a function in a module of its own, and copies go on the GPU's one
 * stream like everything else. */
#include "device/gpu/drivers/runtime.h"

enum { PINNED_FLAGS = 0 }; /* the default, in both runtimes */

static const gpu_runtime *runtime_of(const gpu *self) { return self->driver->runtime; }

ct_status runtime_check(const gpu_runtime *runtime, int code, const char *function) {
    if (!code) return CT_OK;
    const char *meaning = runtime->error_text(code);
    ct_status status = code == runtime->out_of_memory ? CT_ERR_MEMORY : CT_ERR_DEVICE;
    return fail(status, "%s failed: %s (%s error %d)", function, meaning ? meaning : "unknown error",
                runtime->name, code);
}

#define CALL(self, member, ...)                                                                              \
    runtime_check(runtime_of(self), runtime_of(self)->member.call(__VA_ARGS__), runtime_of(self)->member.name)

ct_status runtime_synchronize(gpu *self) { return CALL(self, synchronize, self->stream); }

void *runtime_allocate(gpu *self, size_t bytes) {
    void *buffer;
    return runtime_of(self)->allocate(&buffer, bytes) ? NULL : buffer;
}

void runtime_release(gpu *self, void *buffer) {
    const gpu_runtime *runtime = runtime_of(self);
    if (!runtime->release_waits) runtime->synchronize.call(self->stream);
    runtime->release(buffer);
}

void *runtime_allocate_pinned(gpu *self, size_t bytes) {
    void *block;
    return runtime_of(self)->allocate_pinned(&block, bytes, PINNED_FLAGS) ? NULL : block;
}

void runtime_release_pinned(gpu *self, void *block) { runtime_of(self)->release_pinned(block); }

ct_status runtime_upload(gpu *self, void *buffer, size_t offset, const void *from, size_t bytes) {
    return CALL(self, upload, (char *)buffer + offset, from, bytes, self->stream);
}

ct_status runtime_download(gpu *self, void *to, void *buffer, size_t offset, size_t bytes) {
    if (CALL(self, download, to, (char *)buffer + offset, bytes, self->stream)) return failed();
    return runtime_synchronize(self);
}

ct_status runtime_load(gpu *self, const kernel_source *source, gpu_kernel *kernel, kernel_binary saved) {
    void *module;
    if (CALL(self, load_module, &module, saved.bytes)) return failed();
    void *function;
    if (CALL(self, find_function, &function, module, source->entry)) {
        runtime_of(self)->unload_module(module);
        return failed();
    }
    *kernel = (gpu_kernel){.program = module, .entry = function};
    return CT_OK;
}

void runtime_unload(gpu *self, gpu_kernel kernel) { runtime_of(self)->unload_module(kernel.program); }

/* The parameters go as one block, the form that every version of HIP implements. */
ct_status runtime_queue(gpu *self, const kernel_run *run) {
    const gpu_runtime *runtime = runtime_of(self);
    if (run->groups > runtime->most_groups)
        return fail(CT_ERR_UNSUPPORTED, "there are too many elements for one kernel on %s", self->name);
    size_t size = run->block_bytes;
    void *extra[] = {runtime->markers.block, run->block, runtime->markers.block_size, &size,
                     runtime->markers.end};
    return CALL(self, queue, run->kernel.entry, run->groups, 1, 1, GROUP_SIZE, 1, 1, 0, self->stream, NULL,
                extra);
}

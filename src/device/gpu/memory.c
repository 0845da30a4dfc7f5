/* The heap of core/heap.h gets its segments from the driver, through the allocator here. An upload that is
 * small, or must not block, is first copied to a staging block in host memory, which is kept until the stream
 * is next drained. */
#include "device/gpu/memory.h"

#include "core/memory.h"
#include "core/scope.h"
#include "device/gpu/access.h"
#include "device/gpu/fault.h"

#include <string.h>

enum {
    ALWAYS_STAGED_BYTES = 64 << 10, /* copying this little costs less than waiting */
    MAX_STAGED_BYTES = 256 << 20,
    SMALLEST_GRANULE = 256 /* which the vendors' libraries ask of a workspace */
};

/* An allocator records no failure, and one that frees has nobody to tell. */
static bool enter_quietly(gpu *self) {
    ct_scope scope;
    op_begin_quietly(&scope);
    gpu_enter_for_memory(self);
    return !op_end_status(&scope);
}

static void *allocate_buffer(device *place, size_t bytes) {
    gpu *self = (gpu *)place;
    /* Some drivers promise memory that they lack, and fail only when it is used. */
    int64_t reserved = atomic_load(&place->allocated) + atomic_load(&place->cached);
    if (self->memory && (int64_t)bytes > self->memory - reserved) return NULL;
    if (!enter_quietly(self)) return NULL;
    void *buffer = self->driver->allocate(self, bytes);
    gpu_leave(self, CT_OK);
    return buffer;
}

static void release_buffer(device *place, void *buffer) {
    gpu *self = (gpu *)place;
    if (!enter_quietly(self)) return;
    self->driver->release(self, buffer);
    gpu_leave(self, CT_OK);
}

static void *cut_buffer(device *place, void *segment, int64_t offset, int64_t bytes) {
    gpu *self = (gpu *)place;
    if (self->driver->has_addresses) return (char *)segment + offset;
    if (!enter_quietly(self)) return NULL;
    void *buffer = self->driver->cut(self, segment, offset, bytes);
    gpu_leave(self, CT_OK);
    return buffer;
}

static ct_status check_gpu(device *place) {
    gpu *self = (gpu *)place;
    if (gpu_enter(self)) return failed();
    return gpu_leave(self, gpu_drain(self));
}

static gpu *owner_of(device *staging) { return (gpu *)((char *)staging - offsetof(gpu, staging)); }

static void *allocate_pinned(device *staging, size_t bytes) {
    gpu *self = owner_of(staging);
    if (!enter_quietly(self)) return NULL;
    void *block = self->driver->allocate_pinned(self, bytes);
    gpu_leave(self, CT_OK);
    return block;
}

static void release_pinned(device *staging, void *block) {
    gpu *self = owner_of(staging);
    if (!enter_quietly(self)) return;
    self->driver->release_pinned(self, block);
    gpu_leave(self, CT_OK);
}

static ct_status check_owner(device *staging) { return check_gpu(&owner_of(staging)->device); }

void gpu_set_up_memory(gpu *self) {
    self->device.check = check_gpu;
    self->staging.check = check_owner;
    self->device.allocate = allocate_buffer;
    self->device.release = release_buffer;
    self->device.cache_limit = INT64_MAX;
    self->device.heap = &self->heap;
    self->heap.granule = max64(self->heap.granule, SMALLEST_GRANULE);
    self->heap.cut = self->driver->has_addresses || self->driver->cut ? cut_buffer : NULL;
    self->heap.uncut = self->driver->cut ? release_buffer : NULL;
    bool pins = self->driver->allocate_pinned;
    self->staging.name = "the host";
    self->staging.allocate = pins ? allocate_pinned : cpu_device.allocate;
    self->staging.release = pins ? release_pinned : cpu_device.release;
    self->staging.cache_limit = MAX_STAGED_BYTES;
    device_enlist(&self->device);
    device_enlist(&self->staging);
}

/* The caller's bytes are copied at once, so that it may change them while the upload waits its turn. */
static ct_status upload_staged(gpu *self, void *buffer, int64_t offset, const void *from, int64_t bytes) {
    bool is_full = self->staged_count == MAX_STAGED || self->staged_bytes > MAX_STAGED_BYTES;
    if (is_full && gpu_drain(self)) return failed();
    storage *block = storage_new(&self->staging, bytes);
    if (!block) return failed();
    self->staged[self->staged_count++] = block;
    self->staged_bytes += bytes;
    memcpy(block->buffer, from, bytes);
    return self->driver->upload(self, buffer, offset, block->buffer, bytes);
}

ct_status gpu_upload(device *place, void *buffer, int64_t offset, const void *from, int64_t bytes,
                     bool non_blocking) {
    gpu *self = (gpu *)place;
    if (gpu_enter(self)) return failed();
    if (non_blocking || bytes <= ALWAYS_STAGED_BYTES)
        return gpu_leave(self, upload_staged(self, buffer, offset, from, bytes));
    ct_status status = self->driver->upload(self, buffer, offset, from, bytes);
    if (!status) status = gpu_drain(self);
    return gpu_leave(self, status);
}

ct_status gpu_download(device *place, void *to, void *buffer, int64_t offset, int64_t bytes) {
    gpu *self = (gpu *)place;
    if (gpu_enter(self)) return failed();
    ct_status status = check_fault(self);
    if (!status) status = self->driver->download(self, to, buffer, offset, bytes);
    if (!status) status = gpu_drain(self);
    return gpu_leave(self, status);
}

ct_status gpu_synchronize(device *place) {
    gpu *self = (gpu *)place;
    count_work(INT32_MAX);
    if (gpu_enter(self)) return failed();
    ct_status status = gpu_drain(self);
    if (!status) status = check_fault(self);
    return gpu_leave(self, status);
}

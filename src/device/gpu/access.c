/* Each GPU has a recursive lock. A batch keeps that from its beginning to its end, so a thread remembers
 * which GPU it has a batch on. */
#include "device/gpu/access.h"

static _Thread_local gpu *batching_on;

void set_batching(gpu *self, const batch_hooks *hooks) {
    self->batch_hooks = hooks;
    batching_on = hooks ? self : NULL;
}

bool is_batching(const gpu *self) { return batching_on == self; }

/* Ends early any batch that this thread has on another GPU. Two threads that each held one GPU and wanted the
 * other would wait for ever. */
static ct_status give_way_to(const gpu *wanted) {
    if (!batching_on || batching_on == wanted) return CT_OK;
    return batching_on->batch_hooks->end(batching_on);
}

ct_status gpu_enter_for_memory(gpu *self) {
    if (self->is_forked)
        return fail(
            CT_ERR_DEVICE,
            "%s cannot be used after fork; start a new process, or fork before any GPU is named or listed",
            self->name);
    if (give_way_to(self)) return failed();
    pthread_mutex_lock(&self->lock);
    ct_status status = self->is_open ? CT_OK : self->driver->open(self);
    self->is_open = !status;
    if (!status && self->driver->enter) status = self->driver->enter(self);
    if (status) pthread_mutex_unlock(&self->lock);
    return status;
}

ct_status gpu_enter(gpu *self) {
    if (gpu_enter_for_memory(self)) return failed();
    if (self->batch_hooks && self->batch_hooks->flush(self)) return gpu_leave(self, failed());
    return CT_OK;
}

/* Whoever shares the stream must find all our work on it, so the driver may hold none back. */
ct_status gpu_leave(gpu *self, ct_status status) {
    if (!status && self->stream_is_shared && self->driver->flush) status = self->driver->flush(self);
    if (self->driver->leave) self->driver->leave(self);
    pthread_mutex_unlock(&self->lock);
    return status;
}

/* The uploads are then over, so their staging blocks can go. */
ct_status gpu_drain(gpu *self) {
    ct_status status = self->driver->synchronize(self);
    while (self->staged_count) release(self->staged[--self->staged_count]);
    self->staged_bytes = 0;
    self->unwaited_runs = 0;
    return status;
}

bool gpu_empty_cache(gpu *self) { return heap_shrink(&self->device, 0); }

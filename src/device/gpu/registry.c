/* A driver is loaded, and asked for its GPUs, only when its name is first used. Their records are static, so
 * a pointer to one is always good. A GPU opens when it is first entered; see access.h. */
#include "device/gpu/registry.h"

#include "core/scope.h"
#include "device/gpu/access.h"
#include "device/gpu/drivers/cuda/driver.h"
#include "device/gpu/drivers/hip/driver.h"
#include "device/gpu/drivers/opencl/driver.h"
#include "device/gpu/drivers/webgpu/driver.h"
#include "device/gpu/kernel_cache.h"
#include "device/gpu/launches.h"
#include "device/gpu/memory.h"
#include "device/gpu/vendor.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In the order in which "gpu" prefers them. */
enum { CUDA, HIP, OPENCL, WEBGPU, KIND_COUNT };

static const char *const kind_names[KIND_COUNT] = {"cuda", "hip", "opencl", "webgpu"};

static const gpu_driver *const drivers[KIND_COUNT] = {
    [CUDA] = &cuda_driver, [HIP] = &hip_driver, [OPENCL] = &opencl_driver, [WEBGPU] = &webgpu_driver};

static struct {
    atomic_bool is_complete;
    int count;
    gpu *ranked[MAX_DRIVER_GPUS]; /* real hardware first */
    gpu gpus[MAX_DRIVER_GPUS];
    failure why_none;
} found[KIND_COUNT];

static pthread_mutex_t discovery_lock = PTHREAD_MUTEX_INITIALIZER;

static void lock_discovery(void) { pthread_mutex_lock(&discovery_lock); }
static void unlock_discovery(void) { pthread_mutex_unlock(&discovery_lock); }

/* A driver's threads and handles stay with the parent, so a child that used them would hang. */
static void disown_gpus(void) {
    for (int kind = 0; kind < KIND_COUNT; kind++)
        for (int i = 0; i < found[kind].count; i++) found[kind].gpus[i].is_forked = true;
    unlock_discovery();
}

__attribute__((constructor)) static void watch_for_forks(void) {
    around_fork(lock_discovery, unlock_discovery, disown_gpus);
}

/* Gives a GPU the next number of its kind, and all that is not the driver's to set. */
static void enrol(int kind, gpu *self) {
    int number = found[kind].count++;
    snprintf(self->name, sizeof self->name, "%s:%d", kind_names[kind], number % MAX_DRIVER_GPUS);
    self->driver = drivers[kind];
    self->device.name = self->name;
    gpu_set_up_backend(self);
    gpu_set_up_memory(self);
    pthread_mutexattr_t nesting;
    pthread_mutexattr_init(&nesting);
    pthread_mutexattr_settype(&nesting, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&self->lock, &nesting);
    pthread_mutexattr_destroy(&nesting);
    found[kind].ranked[number] = self;
}

static void discover(int kind) {
    ct_scope scope;
    op_begin_quietly(&scope);
    int count = drivers[kind]->discover(found[kind].gpus);
    if (!count) found[kind].why_none = scope.latest;
    op_end_status(&scope);
    for (int emulated = 0; emulated < 2; emulated++)
        for (int i = 0; i < count; i++)
            if (found[kind].gpus[i].is_emulated == emulated) enrol(kind, &found[kind].gpus[i]);
}

static int count_of_kind(int kind) {
    if (!atomic_load(&found[kind].is_complete)) {
        lock_discovery();
        if (!atomic_load(&found[kind].is_complete)) discover(kind);
        atomic_store(&found[kind].is_complete, true);
        unlock_discovery();
    }
    return found[kind].count;
}

gpu *as_gpu(const device *place) {
    bool is_one = place->backend && place->backend->synchronize == gpu_synchronize;
    return is_one ? (gpu *)place : NULL;
}

gpu *gpu_at(int64_t position) {
    for (int kind = 0; position >= 0 && kind < KIND_COUNT; kind++)
        for (int i = 0; i < count_of_kind(kind); i++) {
            gpu *each = found[kind].ranked[i];
            if (each->flaw.status) continue;
            if (!position) return each;
            position--;
        }
    return NULL;
}

/* Opening real hardware costs time and some of its memory, so that waits for the first op. What runs on the
 * CPU is opened now, since only that shows whether it works. */
static gpu *usable(gpu *self) {
    if (self->flaw.status)
        return fail_null(CT_ERR_DEVICE, "%s, %s, cannot be used: %s", self->name, self->description,
                         self->flaw.message);
    if (!self->is_emulated && !self->is_forked) return self;
    if (gpu_enter(self)) return NULL;
    return gpu_leave(self, CT_OK) ? NULL : self;
}

/* The first that can be used, but any real hardware before what runs on the CPU. */
static gpu *best_gpu(const char *source) {
    gpu *best = NULL;
    ct_scope scope;
    op_begin_quietly(&scope);
    for (int emulated = 0; !best && emulated < 2; emulated++)
        for (int64_t i = 0; !best && gpu_at(i); i++)
            if (gpu_at(i)->is_emulated == emulated) best = usable(gpu_at(i));
    op_end_status(&scope);
    if (best) return best;
    return fail_null(CT_ERR_DEVICE,
                     "there is no device \"gpu\"%s; ask for \"cuda\", \"hip\", \"opencl\" or "
                     "\"webgpu\" to learn why",
                     source);
}

gpu *find_gpu(const char *name, const char *source) {
    if (!strcmp(name, "gpu")) return best_gpu(source);
    size_t length = strcspn(name, ":");
    const char *digits = name[length] ? name + length + 1 : "0";
    bool is_numbered = *digits && !digits[strspn(digits, "0123456789")];
    for (int kind = 0; is_numbered && kind < KIND_COUNT; kind++) {
        if (strlen(kind_names[kind]) != length || strncmp(name, kind_names[kind], length) != 0) continue;
        long number = strtol(digits, NULL, 10);
        if (number < count_of_kind(kind)) return usable(found[kind].ranked[number]);
        if (found[kind].count)
            return fail_null(CT_ERR_DEVICE, "there is no device \"%.80s\"%s; the last is \"%s\"", name,
                             source, found[kind].ranked[found[kind].count - 1]->name);
        return fail_null(CT_ERR_DEVICE, "there is no device \"%.80s\"%s: %s", name, source,
                         found[kind].why_none.message);
    }
    return fail_null(
        CT_ERR_DEVICE,
        "there is no device \"%.80s\"%s; the names are cpu, meta, gpu, and cuda, hip, opencl and webgpu, "
        "which take a number as in \"cuda:1\"",
        name, source);
}

static void close_gpu(gpu *self) {
    if (!self->is_open || gpu_enter(self)) return;
    gpu_drain(self);
    if (self->fault) self->driver->release(self, self->fault);
    if (self->counters) self->driver->release(self, self->counters);
    self->fault = NULL;
    self->counters = NULL;
    self->unchecked_count = 0;
    kernel_cache_clear(self);
    vendors_stop(self);
    gpu_leave(self, CT_OK);
    ct_empty_cache();
    self->driver->close(self);
    self->is_open = false;
    self->stream_is_shared = false;
}

void gpus_close(void) {
    ct_scope scope;
    op_begin_quietly(&scope);
    for (int kind = 0; kind < KIND_COUNT; kind++)
        for (int i = 0; i < found[kind].count; i++) close_gpu(&found[kind].gpus[i]);
    op_end_status(&scope);
}

/* Devices by name, the default one, and the public questions about them. */
#include "device/registry.h"

#include "core/cache.h"
#include "core/scope.h"
#include "device/cpu/cpu.h"
#include "device/gpu/access.h"
#include "device/gpu/registry.h"
#include "device/gpu/vendor.h"
#include "device/plugin/plugins.h"
#include "platform/allowance.h"

#include <stdlib.h>
#include <string.h>

static _Atomic(device *) default_device;

static device *device_named(const char *name, const char *source) {
    if (!strcmp(name, "meta")) return &meta_device;
    if (cpu_check_environment()) return NULL;
    if (!strcmp(name, "cpu") || !strcmp(name, "cpu:0")) return &cpu_device;
    device *plugged = find_plugin(name);
    return plugged ? plugged : (device *)find_gpu(name, source);
}

device *find_device(const char *name) {
    if (name) return device_named(name, "");
    if (this_thread.settings.device) return this_thread.settings.device;
    device *chosen = atomic_load(&default_device);
    if (chosen) return chosen;
    const char *requested = getenv("CORTEN_DEVICE");
    chosen = device_named(requested && *requested ? requested : "cpu", ", which CORTEN_DEVICE names");
    device *unset = NULL;
    if (chosen) atomic_compare_exchange_strong(&default_device, &unset, chosen);
    return chosen;
}

static device *find_device_for(const char *op, const char *name) {
    ct_scope scope;
    op_begin(&scope, op);
    device *found = find_device(name);
    op_end_status(&scope);
    return found;
}

const char *ct_get_default_device(void) {
    device *found = find_device_for("get_default_device", NULL);
    return found ? found->name : NULL;
}

ct_status ct_set_default_device(const char *name) {
    if (!name) return fail_on_null("set_default_device", "device");
    device *found = find_device_for("set_default_device", name);
    if (!found) return failed();
    atomic_store(&default_device, found);
    return CT_OK;
}

void close_plugins(void) {
    device *chosen = atomic_load(&default_device);
    if (chosen && is_plugin(chosen)) atomic_store(&default_device, NULL);
    destroy_plugins();
}

/* The CPU, the GPUs, and then the plug-ins. NULL past the last. */
static device *device_at(int64_t position) {
    if (position <= 0) return position ? NULL : &cpu_device;
    int64_t gpus = 0;
    while (gpu_at(gpus)) gpus++;
    return position <= gpus ? (device *)gpu_at(position - 1) : plugin_at(position - 1 - gpus);
}

int64_t ct_device_count(void) {
    int64_t count = 0;
    while (device_at(count)) count++;
    return count;
}

const char *ct_device_at(int64_t position) {
    const device *place = device_at(position);
    if (place) return place->name;
    record_failure("device_at", CT_ERR_INDEX, "position %" PRId64 " is out of range for %" PRId64 " devices",
                   position, ct_device_count());
    return NULL;
}

bool ct_device_is_available(const char *name) {
    ct_scope scope;
    op_begin_quietly(&scope);
    find_device(name);
    return !op_end_status(&scope);
}

const char *ct_device_name(const char *name) {
    device *place = find_device_for("device_name", name);
    return place ? place->name : NULL;
}

const char *ct_device_description(const char *name) {
    device *place = find_device_for("device_description", name);
    if (!place) return NULL;
    if (as_gpu(place)) return as_gpu(place)->description;
    if (is_plugin(place)) return "Plug-in back end";
    return place == &cpu_device ? "CPU" : "Shapes only";
}

int64_t ct_device_memory(const char *name) {
    device *place = find_device_for("device_memory", name);
    if (!place) return -1;
    if (place == &cpu_device) return physical_memory();
    return as_gpu(place) ? as_gpu(place)->memory : 0;
}

bool ct_device_has_dtype(const char *name, ct_dtype dtype) {
    device *place = find_device_for("device_has_dtype", name);
    return place && is_dtype(dtype) && holds_dtype(place, dtype);
}

bool ct_device_is_emulated(const char *name) {
    const device *place = find_device_for("device_is_emulated", name);
    return place && as_gpu(place) && as_gpu(place)->is_emulated;
}

static int64_t library_count(const device *place) {
    int64_t count = 0;
    const gpu *found = as_gpu(place);
    while (found && count < VENDOR_ROLES && found->driver->libraries[count]) count++;
    return count;
}

int64_t ct_device_library_count(const char *name) {
    device *place = find_device_for("device_library_count", name);
    return place ? library_count(place) : -1;
}

const char *ct_device_library_at(const char *name, int64_t position) {
    ct_scope scope;
    op_begin(&scope, "device_library_at");
    device *place = find_device(name);
    const char *report = NULL;
    if (place && position >= 0 && position < library_count(place))
        report = vendor_report((gpu *)place, (vendor_role)position);
    else if (place)
        record_failure(NULL, CT_ERR_INDEX, "position %" PRId64 " is out of range for %" PRId64 " libraries",
                       position, library_count(place));
    op_end_status(&scope);
    return report;
}

ct_status ct_synchronize(const char *name) {
    ct_scope scope;
    op_begin(&scope, "synchronize");
    device *place = find_device(name);
    if (place && is_accelerator(place)) place->backend->synchronize(place);
    return op_end_status(&scope);
}

/* From then on the driver holds no launch back, since the caller's own could overtake it. */
static gpu *share_stream(const char *op, const char *name) {
    ct_scope scope;
    op_begin(&scope, op);
    device *place = find_device(name);
    gpu *shared = place ? as_gpu(place) : NULL;
    if (shared && !gpu_enter(shared)) {
        shared->stream_is_shared = true;
        gpu_leave(shared, CT_OK);
    }
    return op_end_status(&scope) ? NULL : shared;
}

void *ct_stream(const char *name) {
    gpu *shared = share_stream("stream", name);
    return shared ? shared->stream : NULL;
}

void *ct_device_context(const char *name) {
    gpu *shared = share_stream("device_context", name);
    return shared ? shared->context : NULL;
}

int64_t ct_memory_allocated(const char *name) {
    device *place = find_device_for("memory_allocated", name);
    return place ? atomic_load(&place->allocated) : -1;
}

int64_t ct_max_memory_allocated(const char *name) {
    device *place = find_device_for("max_memory_allocated", name);
    return place ? atomic_load(&place->peak) : -1;
}

int64_t ct_memory_reserved(const char *name) {
    device *place = find_device_for("memory_reserved", name);
    return place ? atomic_load(&place->allocated) + cached_bytes(place) : -1;
}

ct_status ct_reset_peak_memory_stats(const char *name) {
    device *place = find_device_for("reset_peak_memory_stats", name);
    if (!place) return failed();
    atomic_store(&place->peak, atomic_load(&place->allocated));
    return CT_OK;
}

/* Each GPU keeps a vendor_state for each role: the library's handle and plans, or the failure that stopped it
 * from starting, which is then given as the reason for every task that it declines. */
#include "device/gpu/vendor.h"

#include "core/scope.h"
#include "device/gpu/access.h"

#include <stdio.h>

static const vendor_library *library_of(const gpu *self, vendor_role role) {
    return self->driver->libraries[role];
}

/* A library that found no memory is tried again next time. */
static void start(gpu *self, vendor_role role) {
    const vendor_library *library = library_of(self, role);
    vendor_state *state = &self->vendors[role];
    char about[sizeof(failure)] = "";
    count_work(INT32_MAX);
    ct_scope scope;
    op_begin_quietly(&scope);
    text_writer out = {.buffer = about, .size = sizeof about};
    ct_status status = library->start(self, &state->handle, &out);
    if (status == CT_ERR_MEMORY && gpu_empty_cache(self)) {
        out.length = 0;
        status = library->start(self, &state->handle, &out);
    }
    state->why_unused = status ? scope.latest : (failure){.status = CT_OK};
    op_end_status(&scope);

    if (status)
        snprintf(state->report, sizeof state->report, "%s is not in use: %s", library->name,
                 scope.latest.message);
    else
        snprintf(state->report, sizeof state->report, "%s %s", library->name, about);
    state->was_started = status != CT_ERR_MEMORY; /* last, since it is read without the lock */
}

static ct_status start_once(gpu *self, vendor_role role) {
    if (gpu_enter(self)) return failed();
    if (!self->vendors[role].was_started) start(self, role);
    return gpu_leave(self, CT_OK);
}

bool vendor_is_ready(gpu *self, vendor_role role, const char *task) {
    if (!library_of(self, role)) return false;
    if (!self->vendors[role].was_started && start_once(self, role)) return false;
    const failure *why_unused = &self->vendors[role].why_unused;
    if (why_unused->status) vendor_decline(self, role, task, why_unused->message);
    return !why_unused->status;
}

ct_status vendor_decline(gpu *self, vendor_role role, const char *task, const char *reason) {
    if (is_profiling())
        profile_note("%s: %s without %s: %s", self->name, task, library_of(self, role)->name, reason);
    return DECLINED;
}

ct_status vendor_ran(gpu *self, vendor_role role, const char *task) {
    if (is_profiling()) profile_note("%s: %s by %s", self->name, task, library_of(self, role)->name);
    return CT_OK;
}

void *vendor_find_plan(gpu *self, vendor_role role, const void *key, size_t key_bytes) {
    return plan_cache_find(self->vendors[role].plans, key, key_bytes);
}

ct_status vendor_keep_plan(gpu *self, vendor_role role, const void *key, size_t key_bytes, void *plan) {
    void *evicted = NULL;
    ct_status status = plan_cache_add(&self->vendors[role].plans, key, key_bytes, plan, &evicted);
    if (status) evicted = plan;
    if (!evicted) return CT_OK;
    /* A plan may own code that is still queued. */
    if (!status) status = gpu_drain(self);
    library_of(self, role)->discard_plan(evicted);
    return status;
}

const char *vendor_report(gpu *self, vendor_role role) {
    return start_once(self, role) ? NULL : self->vendors[role].report;
}

void vendors_stop(gpu *self) {
    for (vendor_role role = 0; role < VENDOR_ROLES; role++) {
        vendor_state *state = &self->vendors[role];
        if (state->was_started && !state->why_unused.status) {
            plan_cache_free(state->plans, library_of(self, role)->discard_plan);
            library_of(self, role)->stop(state->handle);
        }
        state->plans = NULL;
        state->was_started = false;
    }
}

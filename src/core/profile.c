/* The profiler. Each thread keeps a stack of running timings, on the C stack, and adds each to the one shared
 * profile, under a lock, as it ends. A call's own time is its whole time less that of the timings inside it.
 *
 * Profiling must not fail an op. So nothing here records a failure when memory runs out; the call goes
 * uncounted, and ct_profiler_stop says so. */
#include "core/profile.h"

#include "core/device.h"
#include "core/error.h"
#include "core/memory.h"
#include "platform/process.h"
#include "platform/threads.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

atomic_bool profiler_is_on;

static pthread_mutex_t profile_lock = PTHREAD_MUTEX_INITIALIZER;
static profile taken;
static int64_t origin;
static bool ran_out_of_memory;
static _Thread_local timing *innermost;

static void lock_profile(void) { pthread_mutex_lock(&profile_lock); }
static void unlock_profile(void) { pthread_mutex_unlock(&profile_lock); }

__attribute__((constructor)) static void keep_records_usable_after_fork(void) {
    around_fork(lock_profile, unlock_profile, unlock_profile);
}

void timing_begin(timing *self, const char *name, const char *suffix) {
    *self = (timing){.name = name, .suffix = suffix, .outer = innermost, .start = now_in_nanoseconds()};
    innermost = self;
}

void timing_note_bytes(int64_t bytes) {
    if (innermost) innermost->bytes += bytes;
}

void timing_note_device(device *place) {
    if (innermost && place->check) innermost->device = place;
}

/* Adds the row if it is new. It owns a copy of its name, since a custom op's lasts only as long as
 * its node. */
static ct_profiler_row *row_named(const timing *of) {
    size_t length = strlen(of->name);
    for (int64_t i = 0; i < taken.row_count; i++)
        if (!strncmp(taken.rows[i].name, of->name, length) &&
            !strcmp(taken.rows[i].name + length, of->suffix))
            return &taken.rows[i];

    size_t size = length + strlen(of->suffix) + 1;
    char *name = memory_try_aligned(size, sizeof(void *));
    if (!name || !memory_try_grow(&taken.rows, taken.row_count, sizeof *taken.rows)) {
        memory_free(name);
        return NULL;
    }
    snprintf(name, size, "%s%s", of->name, of->suffix);
    ct_profiler_row *row = &taken.rows[taken.row_count];
    *row = (ct_profiler_row){.name = name};
    taken.row_count++;
    return row;
}

static bool add_call(const timing *call, int64_t duration) {
    ct_profiler_row *row = row_named(call);
    if (!row) return false;
    row->calls++;
    row->seconds += (double)duration * 1e-9;
    row->self_seconds += (double)(duration - call->inner_time) * 1e-9;
    row->self_bytes += call->bytes;
    if (taken.event_count < MAX_PROFILE_EVENTS) {
        if (!memory_try_grow(&taken.events, taken.event_count, sizeof *taken.events)) return false;
        taken.events[taken.event_count] = (profile_event){.name = row->name,
                                                          .thread = thread_number(),
                                                          .start = call->start - origin,
                                                          .duration = duration,
                                                          .bytes = call->bytes};
    }
    taken.event_count++;
    return true;
}

void timing_end(timing *self) {
    assert(self == innermost);
    if (self->device) self->device->check(self->device); /* or only the launches would be timed */
    int64_t duration = now_in_nanoseconds() - self->start;
    innermost = self->outer;
    if (innermost) innermost->inner_time += duration;
    lock_profile();
    /* A call that began before `origin` belongs to an earlier profile. */
    if (is_profiling() && self->start >= origin && !add_call(self, duration)) ran_out_of_memory = true;
    unlock_profile();
}

static bool add_remark(const profile_remark *remark) {
    int64_t at = 0;
    while (at < taken.remark_count && strcmp(taken.remarks[at].text, remark->text) != 0) at++;
    if (at == taken.remark_count) {
        if (!memory_try_grow(&taken.remarks, taken.remark_count, sizeof *taken.remarks)) return false;
        taken.remarks[at] = *remark;
        taken.remark_count++;
    }
    taken.remarks[at].count++;
    return true;
}

void profile_note(const char *format, ...) {
    profile_remark remark = {.count = 0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&(text_writer){.buffer = remark.text, .size = sizeof remark.text}, format, arguments);
    va_end(arguments);
    lock_profile();
    if (is_profiling() && !add_remark(&remark)) ran_out_of_memory = true;
    unlock_profile();
}

static void forget(void) {
    for (int64_t i = 0; i < taken.row_count; i++) memory_free((void *)taken.rows[i].name);
    memory_free(taken.rows);
    memory_free(taken.events);
    memory_free(taken.remarks);
    taken = (profile){0};
    ran_out_of_memory = false;
}

void profile_forget(void) {
    atomic_store(&profiler_is_on, false);
    forget();
}

ct_status ct_profiler_start(void) {
    lock_profile();
    bool was_on = atomic_exchange(&profiler_is_on, true);
    if (!was_on) {
        forget();
        origin = now_in_nanoseconds();
    }
    unlock_profile();
    if (was_on) return fail_in("profiler_start", CT_ERR_ARGUMENT, "the profiler is already running");
    return CT_OK;
}

static int longest_first(const void *a, const void *b) {
    double left = ((const ct_profiler_row *)a)->self_seconds;
    double right = ((const ct_profiler_row *)b)->self_seconds;
    return (left < right) - (left > right);
}

ct_status ct_profiler_stop(void) {
    lock_profile();
    bool was_on = atomic_exchange(&profiler_is_on, false);
    bool is_partial = ran_out_of_memory;
    if (was_on && taken.rows) qsort(taken.rows, taken.row_count, sizeof *taken.rows, longest_first);
    unlock_profile();
    if (!was_on) return fail_in("profiler_stop", CT_ERR_ARGUMENT, "the profiler is not running");
    if (is_partial)
        return fail_in("profiler_stop", CT_ERR_MEMORY, "out of memory: some calls were not counted");
    return CT_OK;
}

const profile *finished_profile(const char *op) {
    if (!is_profiling()) return &taken;
    record_failure(op, CT_ERR_ARGUMENT, "the profiler is still running; stop it first");
    return NULL;
}

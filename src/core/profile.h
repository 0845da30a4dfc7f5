/* Collecting a profile, which io/profile_report.c shows. While the profiler is on, each outermost op and each
 * node's turn in backward is timed. A profile has a row of totals for each name, an event for each call, and
 * remarks on anything else worth telling. While it is off, an op pays for one relaxed load. */
#ifndef CORE_PROFILE_H
#define CORE_PROFILE_H

#include "core/text.h"

#include <corten/profiler.h>

#include <stdatomic.h>

struct device;

/* One call that is being timed. Times are in nanoseconds. */
typedef struct timing {
    const char *name, *suffix;
    struct timing *outer;
    struct device *device; /* that it last launched on */
    int64_t start;
    int64_t inner_time; /* spent in the timings inside this one */
    int64_t bytes;
} timing;

extern atomic_bool profiler_is_on;

static inline bool is_profiling(void) {
    return __builtin_expect(atomic_load_explicit(&profiler_is_on, memory_order_relaxed), false);
}

/* The name is read when the timing ends. */
void timing_begin(timing *self, const char *name, const char *suffix);
void timing_end(timing *self);
/* These go to the thread's innermost timing, if it has one. */
void timing_note_bytes(int64_t bytes);
void timing_note_device(struct device *place);
/* Counts something that happened, for the foot of the table. */
void profile_note(const char *format, ...) PRINTF_LIKE(1, 2);

typedef struct {
    const char *name;
    int64_t thread, start, duration, bytes;
} profile_event;

typedef struct {
    char text[512];
    int64_t count;
} profile_remark;

enum { MAX_PROFILE_EVENTS = 1 << 22 };

typedef struct {
    ct_profiler_row *rows;
    profile_event *events;
    profile_remark *remarks;
    int64_t remark_count;
    int64_t row_count, event_count; /* the second also counts the events past the limit, which are not kept */
} profile;

/* NULL, with a failure in the name of `op`, while the profiler runs. */
const profile *finished_profile(const char *op);
void profile_forget(void);

#endif

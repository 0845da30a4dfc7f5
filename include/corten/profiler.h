/* The profiler: time, calls and bytes for each op that your code calls, on all threads, and for each op's
 * part in backward. While it runs, an op on a GPU waits for its kernels, so that their time is the op's. */
#ifndef CORTEN_PROFILER_H
#define CORTEN_PROFILER_H

#include <corten/error.h>

/* Forgets the last profile. Fails if one is running. */
CT_API ct_status ct_profiler_start(void);
/* Fails if memory ran out meanwhile. */
CT_API ct_status ct_profiler_stop(void);

/* ---- The last profile, once it has stopped ---- */

/* The "self" figures leave out what ran inside the op and has a row of its own. */
typedef struct ct_profiler_row {
    /* Such as "add" or "add backward", or NULL on failure. Valid until the next start or ct_shutdown. */
    const char *name;
    int64_t calls;
    double seconds, self_seconds;
    int64_t self_bytes; /* allocated for results and temporaries, on any device */
} ct_profiler_row;

/* The rows are in order of self time, the longest first. */
CT_API int64_t ct_profiler_row_count(void);
CT_API ct_profiler_row ct_profiler_row_at(int64_t position);

/* Writes the rows as a table, in the way of ct_format. If a GPU ran, a second table counts its launches, what
 * each vendor's library did, and what ran without one and why. */
CT_API int64_t ct_profiler_table(char *buffer, size_t size);
/* Writes each call, for Perfetto or chrome://tracing. It fails if there were more than 4,194,304. */
CT_API ct_status ct_profiler_export_chrome_trace(const char *path);

#endif

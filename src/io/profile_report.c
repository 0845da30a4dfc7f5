/* A finished profile as rows, as a table and as a Chrome trace. */
#include "core/error.h"
#include "core/layout.h"
#include "core/profile.h"
#include "platform/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

int64_t ct_profiler_row_count(void) {
    const profile *taken = finished_profile("profiler_row_count");
    return taken ? taken->row_count : -1;
}

ct_profiler_row ct_profiler_row_at(int64_t position) {
    const profile *taken = finished_profile("profiler_row_at");
    if (taken && position >= 0 && position < taken->row_count) return taken->rows[position];
    if (taken)
        record_failure("profiler_row_at", CT_ERR_INDEX,
                       "row %" PRId64 " is out of range for %" PRId64 " rows", position, taken->row_count);
    return (ct_profiler_row){0};
}

int64_t ct_profiler_table(char *buffer, size_t size) {
    const profile *taken = finished_profile("profiler_table");
    if (!taken) return -1;
    if (size && !buffer) return fail_on_null("profiler_table", "buffer"), -1;
    int width = (int)strlen("Op");
    double total = 0;
    for (int64_t i = 0; i < taken->row_count; i++) {
        width = (int)max64(width, (int64_t)strlen(show_name(taken->rows[i].name).text));
        total += taken->rows[i].self_seconds;
    }
    text_writer out = {buffer, size, 0};
    text_add(&out, "%-*s %9s %12s %7s %12s %15s\n", width, "Op", "Calls", "Self ms", "Self %", "Total ms",
             "Bytes");
    for (int64_t i = 0; i < taken->row_count; i++) {
        const ct_profiler_row *row = &taken->rows[i];
        text_add(&out, "%-*s %9" PRId64 " %12.3f %7.1f %12.3f %15" PRId64 "\n", width,
                 show_name(row->name).text, row->calls, 1e3 * row->self_seconds,
                 total > 0 ? 100 * row->self_seconds / total : 0, 1e3 * row->seconds, row->self_bytes);
    }
    if (taken->remark_count) text_add(&out, "\n%9s  %s\n", "Times", "On GPUs");
    for (int64_t i = 0; i < taken->remark_count; i++)
        text_add(&out, "%9" PRId64 "  %s\n", taken->remarks[i].count, taken->remarks[i].text);
    return (int64_t)out.length;
}

#ifdef CORTEN_WITH_JANSSON
#include <jansson.h>

/* An event at a time, since a whole trace in jansson's form would be many times the size of the file. */
static bool write_events(FILE *file, const profile *taken) {
    bool is_written = fputs("{\"traceEvents\": [", file) >= 0;
    for (int64_t i = 0; is_written && i < taken->event_count; i++) {
        const profile_event *call = &taken->events[i];
        json_t *event =
            json_pack("{ss ss si sI sf sf s{sI}}", "name", call->name, "ph", "X", "pid", process_number(),
                      "tid", (json_int_t)call->thread, "ts", (double)call->start / 1e3, "dur",
                      (double)call->duration / 1e3, "args", "bytes", (json_int_t)call->bytes);
        if (!event && errno != ENOMEM) errno = EILSEQ; /* a name that is not UTF-8 */
        is_written =
            event && fputs(i ? ",\n" : "\n", file) >= 0 && !json_dumpf(event, file, JSON_REAL_PRECISION(15));
        json_decref(event);
    }
    return is_written && fputs("\n]}\n", file) >= 0;
}

ct_status ct_profiler_export_chrome_trace(const char *path) {
    const char *op = "profiler_export_chrome_trace";
    if (!path) return fail_on_null(op, "path");
    const profile *taken = finished_profile(op);
    if (!taken) return failed();
    if (taken->event_count > MAX_PROFILE_EVENTS)
        return fail_in(op, CT_ERR_UNSUPPORTED, "a trace holds at most %d calls, and there were %" PRId64,
                       MAX_PROFILE_EVENTS, taken->event_count);
    FILE *file = open_stream_to_write(path);
    bool is_written = file && write_events(file, taken);
    if (file) is_written &= !fclose(file);
    return is_written
               ? CT_OK
               : fail_in(op, CT_ERR_FILE, "cannot write %s: %s", show_name(path).text, strerror(errno));
}
#else
ct_status ct_profiler_export_chrome_trace(const char *path) {
    return fail_in("profiler_export_chrome_trace", CT_ERR_UNSUPPORTED, "Corten was built without jansson");
}
#endif

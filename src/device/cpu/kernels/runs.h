/* Fetching ahead in a list of runs, whose order no hardware can guess. */
#ifndef DEVICE_CPU_KERNELS_RUNS_H
#define DEVICE_CPU_KERNELS_RUNS_H

#include "device/cpu/index/index_kernels.h"
#include "device/cpu/kernels/vector.h"

/* One run, and how many bytes on from each side lie those that will be wanted soon. */
typedef struct {
    char *to;
    const char *from;
    int64_t to_lead, from_lead;
} listed_run;

/* How many runs ahead to fetch. A long run fetches its own later bytes. */
INLINE int64_t runs_ahead(const run_list *runs) {
    int64_t bytes = runs->length * runs->size;
    return bytes > 4 * PREFETCH_BYTES ? 0 : divide_up(PREFETCH_BYTES, max64(bytes, 2 * LINE_BYTES));
}

INLINE listed_run run_at(const run_list *runs, int64_t i, int64_t ahead) {
    int64_t later = min64(i + ahead, runs->count - 1);
    int64_t to = runs->to_offsets[i] * runs->size;
    int64_t from = runs->from_offsets[i] * runs->size;
    return (listed_run){.to = runs->to + to,
                        .from = runs->from + from,
                        .to_lead = ahead ? runs->to_offsets[later] * runs->size - to : PREFETCH_BYTES,
                        .from_lead = ahead ? runs->from_offsets[later] * runs->size - from : PREFETCH_BYTES};
}

INLINE void prefetch_run(listed_run run, int64_t at) {
    prefetch_at(run.to, at + run.to_lead);
    prefetch_at(run.from, at + run.from_lead);
}

#endif

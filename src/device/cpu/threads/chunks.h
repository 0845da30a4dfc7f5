/* Parallel work as the threads see it: its units, in a few chunks for each thread, so that one that is held
 * up leaves its share to the others. */
#ifndef DEVICE_CPU_THREADS_CHUNKS_H
#define DEVICE_CPU_THREADS_CHUNKS_H

#include "core/layout.h"
#include "core/scope.h"
#include "platform/processor.h"

enum { CHUNKS_PER_THREAD = 4, MAX_CHUNKS = CHUNKS_PER_THREAD * MAX_THREADS };

/* Runs units [begin, end). It cannot fail or allocate. `seat` is below the job's width, and no other thread
 * has it meanwhile, so it can number the thread's scratch. */
typedef void (*parallel_body)(void *context, int64_t begin, int64_t end, int seat);

typedef struct {
    parallel_body body;
    void *context;
    int64_t count, chunks;
    uint64_t float_mode; /* the caller's rounding and flushing, which every thread must use */
} chunked_work;

/* The units that are left over are spread evenly, so that each thread's chunks make an even share. */
static inline int64_t chunk_start(const chunked_work *self, int64_t chunk) {
    return chunk * (self->count / self->chunks) + chunk * (self->count % self->chunks) / self->chunks;
}

static inline void run_chunk(const chunked_work *self, int64_t chunk, int seat) {
    self->body(self->context, chunk_start(self, chunk), chunk_start(self, chunk + 1), seat);
}

#endif

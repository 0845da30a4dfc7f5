/* Keeps the elements that a mask chooses. Each chunk is counted first, which tells it where to write. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

enum { MAX_CHUNKS = 64, LEAST_CHUNK = 1 << 14 };

typedef struct {
    const compaction *problem;
    int64_t chunk, starts[MAX_CHUNKS + 1];
    char *kept;
} compact_job;

static void count_chunks(void *context, int64_t begin, int64_t end, int worker) {
    compact_job *job = context;
    for (int64_t part = begin; part < end; part++)
        job->starts[part + 1] =
            kernels()->copy->count_chosen(min64(job->chunk, job->problem->count - part * job->chunk),
                                          job->problem->mask + part * job->chunk);
}

static void write_chunks(void *context, int64_t begin, int64_t end, int worker) {
    const compact_job *job = context;
    const compaction *problem = job->problem;
    kernels()->copy->keep_chosen(job->starts[end] - job->starts[begin], problem->size,
                                 job->kept + job->starts[begin] * problem->size, problem->values,
                                 problem->mask, begin * job->chunk);
}

ct_status cpu_compact(device *self, const compaction *problem) {
    compact_job job = {problem, .chunk = max64(LEAST_CHUNK, divide_up(problem->count, MAX_CHUNKS))};
    int64_t chunks = divide_up(problem->count, job.chunk);
    parallel_for(parallel_width(chunks, job.chunk / 4), chunks, count_chunks, &job);
    for (int64_t part = 0; part < chunks; part++) job.starts[part + 1] += job.starts[part];
    if (!(job.kept = problem->make_room(problem->context, job.starts[chunks]))) return failed();
    parallel_for(parallel_width(chunks, 4 * job.chunk), chunks, write_chunks, &job);
    return CT_OK;
}

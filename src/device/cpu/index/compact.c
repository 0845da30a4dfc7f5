/* LAUNCH_COUNT_CHOSEN and LAUNCH_COMPACT: keeping the elements that a mask chooses. The first counts each
 * chunk of the mask, which tells the second where that chunk's elements go. */
#include "device/cpu/cpu.h"
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/parallel.h"

/* A unit is one chunk. */
typedef struct {
    int64_t count, chunk, chunks;
    int64_t *starts;
    const uint8_t *mask;
    const char *values; /* or NULL */
    char *kept;
    int64_t size; /* of a kept element */
} compact_job;

static compact_job describe_chunks(const launch_operand *starts, const launch_operand *mask) {
    compact_job job = {.count = operand_numel(mask),
                       .chunks = starts->shape[0] - 1,
                       .starts = (int64_t *)operand_address(starts),
                       .mask = (const uint8_t *)operand_address(mask)};
    job.chunk = divide_up(job.count, job.chunks);
    return job;
}

static void count_chunks(void *context, int64_t begin, int64_t end, int seat) {
    const compact_job *job = context;
    for (int64_t part = begin; part < end; part++) {
        int64_t first = part * job->chunk;
        int64_t length = min64(job->chunk, job->count - first);
        job->starts[part + 1] = kernels()->index->count_chosen(length, job->mask + first);
    }
}

static ct_status run_count_chosen(const launch *what, void *plan, scratch *room) {
    compact_job job = describe_chunks(&what->operands[0], &what->operands[1]);
    parallel_for(parallel_width(job.chunks, job.chunk / 4), job.chunks, count_chunks, &job);
    job.starts[0] = 0;
    for (int64_t part = 0; part < job.chunks; part++) job.starts[part + 1] += job.starts[part];
    return CT_OK;
}

ct_status cpu_prepare_count_chosen(const launch *what, prepared_launch *made) {
    made->run = run_count_chosen;
    return CT_OK;
}

static void write_chunks(void *context, int64_t begin, int64_t end, int seat) {
    const compact_job *job = context;
    kernels()->index->keep_chosen(job->starts[end] - job->starts[begin], job->size,
                                  job->kept + job->starts[begin] * job->size, job->values, job->mask,
                                  begin * job->chunk);
}

static ct_status run_compact(const launch *what, void *plan, scratch *room) {
    const launch_operand *operands = what->operands;
    compact_job job = describe_chunks(&operands[STARTS_OPERAND], &operands[CHOOSING_OPERAND]);
    job.kept = operand_address(&operands[KEPT_OPERAND]);
    job.size = dtype_size(operands[KEPT_OPERAND].dtype);
    if (what->operand_count > CHOSEN_OPERAND) job.values = operand_address(&operands[CHOSEN_OPERAND]);
    parallel_for(parallel_width(job.chunks, 4 * job.chunk), job.chunks, write_chunks, &job);
    return CT_OK;
}

ct_status cpu_prepare_compact(const launch *what, prepared_launch *made) {
    made->run = run_compact;
    return CT_OK;
}

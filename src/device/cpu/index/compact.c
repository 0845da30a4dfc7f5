/* LAUNCH_COUNT_CHOSEN and LAUNCH_COMPACT: keeping the elements that a mask chooses. The first counts each
 * chunk of the mask, which tells the second where that chunk's elements go. */
#include "device/cpu/cpu.h"
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

/* A unit is one chunk. */
typedef struct {
    int64_t count, chunk, chunks;
    int64_t *starts;
    const uint8_t *mask;
    const char *values; /* or NULL */
    char *kept;
    int64_t size; /* of a kept element */

    ct_ints shape;               /* of the mask, if its coordinates are wanted; otherwise empty */
    uint64_t inverses[MAX_RANK]; /* 2^64 over each size, rounded up */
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

/* `size` is a constant, so each copy is one instruction. */
static inline __attribute__((always_inline)) void
copy_listed(int64_t size, char *restrict to, const char *from, const uint16_t *listed, int64_t count) {
    _Pragma("GCC unroll 4") for (int64_t i = 0; i < count; i++)
        memcpy(to + i * size, from + listed[i] * size, size);
}

/* Each position is divided by the sizes in turn, from the last. For numbers below 2^32, the upper half of the
 * product with a size's inverse is exactly the quotient. */
static void write_coordinates(const compact_job *job, int64_t *to, int64_t first, const uint16_t *listed,
                              int64_t count) {
    __extension__ typedef unsigned __int128 product;
    int64_t rank = job->shape.count;
    int64_t rest[MOST_LISTED];
    for (int64_t i = 0; i < count; i++) rest[i] = first + listed[i];
    for (int64_t d = rank - 1; d > 0; d--) {
        int64_t size = job->shape.items[d];
        uint64_t inverse = job->inverses[d];
        for (int64_t i = 0; i < count; i++) {
            int64_t quotient = size == 1 ? rest[i] : (int64_t)((product)(uint64_t)rest[i] * inverse >> 64);
            to[i * rank + d] = rest[i] - quotient * size;
            rest[i] = quotient;
        }
    }
    for (int64_t i = 0; i < count; i++) to[i * rank] = rest[i];
}

/* The list counts from position `first`. */
static void write_listed(const compact_job *job, char *to, int64_t first, const uint16_t *listed,
                         int64_t count) {
    if (job->values) {
        const char *from = job->values + first * job->size;
        switch (job->size) {
        case 1: copy_listed(1, to, from, listed, count); break;
        case 2: copy_listed(2, to, from, listed, count); break;
        case 4: copy_listed(4, to, from, listed, count); break;
        default: copy_listed(8, to, from, listed, count); break;
        }
    } else if (job->shape.count > 1) {
        write_coordinates(job, (int64_t *)to, first, listed, count);
    } else {
        for (int64_t i = 0; i < count; i++) ((int64_t *)to)[i] = first + listed[i];
    }
}

static void write_chunks(void *context, int64_t begin, int64_t end, int seat) {
    const compact_job *job = context;
    int64_t bytes = job->size * max64(job->shape.count, 1);
    int64_t last = min64(end * job->chunk, job->count);
    int64_t kept = job->starts[begin];
    uint16_t listed[MOST_LISTED + LIST_SLACK];
    for (int64_t first = begin * job->chunk; first < last && kept < job->starts[end]; first += MOST_LISTED) {
        int64_t count =
            kernels()->index->list_chosen(min64(MOST_LISTED, last - first), listed, job->mask + first);
        count = min64(count, job->starts[end] - kept); /* the host may have changed the mask meanwhile */
        write_listed(job, job->kept + kept * bytes, first, listed, count);
        kept += count;
    }
}

static ct_status run_compact(const launch *what, void *plan, scratch *room) {
    const launch_operand *operands = what->operands;
    compact_job job = describe_chunks(&operands[STARTS_OPERAND], &operands[CHOOSING_OPERAND]);
    job.kept = operand_address(&operands[KEPT_OPERAND]);
    job.size = dtype_size(operands[KEPT_OPERAND].dtype);
    if (what->operand_count > CHOSEN_OPERAND) job.values = operand_address(&operands[CHOSEN_OPERAND]);
    if (operands[KEPT_OPERAND].ndim > 1) job.shape = operand_shape(&operands[CHOOSING_OPERAND]);
    for (int64_t d = 0; d < job.shape.count; d++)
        job.inverses[d] = UINT64_MAX / (uint64_t)job.shape.items[d] + 1;
    parallel_for(parallel_width(job.chunks, 4 * job.chunk), job.chunks, write_chunks, &job);
    return CT_OK;
}

ct_status cpu_prepare_compact(const launch *what, prepared_launch *made) {
    made->run = run_compact;
    return CT_OK;
}

/* LAUNCH_UNPACK_BLOCKS. Both operands are contiguous, so it is one long run of blocks. */
#include "device/cpu/cpu.h"
#include "device/cpu/quantized/block_kernels.h"
#include "device/cpu/threads/parallel.h"

enum { UNIT_LENGTH = 4096 }; /* whole vectors of the longest blocks */

typedef struct {
    block_format format;
    int64_t length, units;
    int width;
    float *values;
    const char *blocks;
} unpacking_job;

static void unpack_units(void *context, int64_t begin, int64_t end, int seat) {
    const unpacking_job *job = context;
    int64_t first = begin * UNIT_LENGTH;
    int64_t length = min64(end * UNIT_LENGTH, job->length) - first;
    const char *blocks = job->blocks + bytes_of_blocks(job->format, first);
    if (job->format < QUANTIZED_FORMATS) {
        int64_t count = length / block_table[job->format].length;
        chosen_block_kernels()->unpack(job->format, job->values + first, blocks, count);
    } else {
        ct_dtype dtype = job->format == BLOCKS_F16 ? CT_F16 : CT_BF16;
        kernels()->copy->convert[CT_F32][dtype](length, job->values + first, blocks);
    }
}

static ct_status run_unpacking(const launch *what, void *plan, scratch *room) {
    unpacking_job *job = plan;
    job->values = (float *)operand_address(&what->operands[UNPACKED_OPERAND]);
    job->blocks = operand_address(&what->operands[BLOCKS_OPERAND]);
    parallel_for(job->width, job->units, unpack_units, job);
    return CT_OK;
}

ct_status cpu_prepare_unpack_blocks(const launch *what, prepared_launch *made) {
    unpacking_job *job = JOB_IN(made, unpacking_job);
    job->format = (block_format)what->attributes->blocks.format;
    job->length = product_of_sizes(what->shape);
    job->units = divide_up(job->length, UNIT_LENGTH);
    job->width = parallel_width(job->units, 2 * (int64_t)UNIT_LENGTH);
    made->run = run_unpacking;
    return CT_OK;
}

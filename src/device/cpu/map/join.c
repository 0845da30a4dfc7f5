/* Concatenation in bands of rows, each of which stays in the cache until every piece has written to it. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

enum { BAND_BYTES = 12 << 10, LEAST_PIECE_BYTES = 512, FEW_ROWS = 16, LONG_ROW = 1 << 15 };

typedef struct {
    const joining *problem;
    int64_t band;
} join_job;

static void join_bands(void *context, int64_t begin, int64_t end, int worker) {
    const join_job *job = context;
    const joining *problem = job->problem;
    for (int64_t row = begin * job->band; row < end * job->band; row += job->band) {
        block to = block_from((block){problem->result, problem->dtype, problem->cols, 1}, row, 0);
        for (const joined_piece *piece = problem->pieces; piece < problem->pieces + problem->count; piece++) {
            block from = {piece->data, piece->dtype, piece->row_stride, piece->col_stride};
            copy_block(to, block_from(from, row, 0), min64(job->band, problem->rows - row), piece->cols);
            to = block_from(to, 0, piece->cols);
        }
    }
}

ct_status cpu_join(const joining *problem) {
    if (problem->rows < FEW_ROWS && problem->cols > LONG_ROW) return DECLINED;
    int64_t band_bytes = max64(BAND_BYTES, problem->count * LEAST_PIECE_BYTES);
    join_job job = {problem, divide_up(band_bytes, problem->cols * dtype_size(problem->dtype))};
    int64_t bands = divide_up(problem->rows, job.band);
    parallel_for(parallel_width(bands, job.band * problem->cols), bands, join_bands, &job);
    return CT_OK;
}

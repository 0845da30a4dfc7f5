/* LAUNCH_JOIN: concatenation in bands of rows, each of which stays in the cache until every piece has written
 * to it. */
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"

enum { BAND_BYTES = 12 << 10, LEAST_PIECE_BYTES = 512, FEW_ROWS = 16, LONG_ROW = 1 << 15 };

/* A unit is one band. */
typedef struct {
    const launch *what;
    int64_t rows, band, bands;
    int width;
    bool interleaves; /* the pieces are a few contiguous columns, in the result's dtype */
    block matrices[MAX_OPERANDS];
} join_job;

static void interleave_bands(void *context, int64_t begin, int64_t end, int seat) {
    const join_job *job = context;
    int64_t first = begin * job->band;
    int count = job->what->operand_count - 1;
    const char *lines[FEW_LINES];
    for (int i = 0; i < count; i++) lines[i] = block_from(job->matrices[1 + i], first, 0).data;
    block to = block_from(job->matrices[0], first, 0);
    kernels()->copy->interleave(dtype_size(to.dtype), count, to.data, lines,
                                min64(end * job->band, job->rows) - first);
}

static bool are_few_columns(const launch *what) {
    int count = what->operand_count - 1;
    if (count < 2 || count > FEW_LINES || what->operands[0].strides[0] != count) return false;
    for (const launch_operand *piece = what->operands + 1; piece <= what->operands + count; piece++)
        if (piece->shape[1] != 1 || piece->strides[0] != 1 || piece->dtype != what->operands[0].dtype)
            return false;
    return true;
}

static void join_bands(void *context, int64_t begin, int64_t end, int seat) {
    const join_job *job = context;
    for (int64_t row = begin * job->band; row < end * job->band; row += job->band) {
        int64_t rows = min64(job->band, job->rows - row);
        block to = block_from(job->matrices[0], row, 0);
        for (int i = 1; i < job->what->operand_count; i++) {
            int64_t cols = job->what->operands[i].shape[1];
            copy_block(to, block_from(job->matrices[i], row, 0), rows, cols);
            to = block_from(to, 0, cols);
        }
    }
}

static ct_status run_join(const launch *what, void *plan, scratch *room) {
    join_job *job = plan;
    job->what = what;
    for (int i = 0; i < what->operand_count; i++) {
        const launch_operand *each = &what->operands[i];
        job->matrices[i] = (block){.data = operand_address(each),
                                   .dtype = each->dtype,
                                   .row_stride = each->strides[0],
                                   .col_stride = each->strides[1]};
    }
    parallel_for(job->width, job->bands, job->interleaves ? interleave_bands : join_bands, job);
    return CT_OK;
}

ct_status cpu_prepare_join(const launch *what, prepared_launch *made) {
    int64_t rows = what->shape.items[0];
    int64_t cols = what->shape.items[1];
    /* A copy of each piece shares such rows among the threads, which bands cannot. */
    if (rows < FEW_ROWS && cols > LONG_ROW) return DECLINED;
    int64_t band_bytes = max64(BAND_BYTES, (what->operand_count - 1) * LEAST_PIECE_BYTES);
    join_job *job = JOB_IN(made, join_job);
    job->rows = rows;
    job->interleaves = are_few_columns(what);
    job->band = divide_up(band_bytes, cols * dtype_size(what->operands[0].dtype));
    job->bands = divide_up(rows, job->band);
    job->width = parallel_width(job->bands, job->band * cols);
    made->run = run_join;
    return CT_OK;
}

/* A compiled loop runs straight along its operands. Most small ops come here, so every step counts. */
#include "device/cpu/map/dense.h"

#include "device/cpu/map/tile.h"
#include "device/cpu/threads/parallel.h"

enum { DENSE_UNIT = 1024 };

typedef struct {
    compiled_loop run;
    int64_t count;
    int operand_count;
    uint64_t fixed; /* bit i: operand i is one number */
    float *data[MAX_OPERANDS];
    float numbers[MAX_OPERANDS][WIDEST_VECTOR];
} dense_job;

static void run_dense_units(void *context, int64_t begin, int64_t end, int seat) {
    const dense_job *job = context;
    int64_t first = begin * DENSE_UNIT;
    float *data[MAX_OPERANDS];
    for (int i = 0; i < job->operand_count; i++) data[i] = job->data[i] + (job->fixed >> i & 1 ? 0 : first);
    job->run(min64(job->count, end * DENSE_UNIT) - first, data, job->fixed);
}

static __attribute__((noinline)) void spread_numbers(const launch *what, dense_job *job) {
    for (uint64_t left = job->fixed; left; left &= left - 1) {
        int i = __builtin_ctzll(left);
        float number;
        convert_number(&number, CT_F32, operand_address(&what->operands[i]), what->operands[i].dtype);
        for (int lane = 0; lane < WIDEST_VECTOR; lane++) job->numbers[i][lane] = number;
        job->data[i] = job->numbers[i];
    }
}

static __attribute__((noinline)) void run_in_parallel(const launch *what, dense_job *job) {
    int64_t units = divide_up(job->count, DENSE_UNIT);
    job->operand_count = what->operand_count;
    parallel_for(parallel_width(units, DENSE_UNIT * program_cost(what->program)), units, run_dense_units,
                 job);
}

static ct_status run_dense(const launch *what, void *plan, scratch *room) {
    dense_job *job = plan;
    for (int i = 0; i < what->operand_count; i++)
        job->data[i] = (float *)buffer_of(what->operands[i].storage) +
                       (job->fixed >> i & 1 ? 0 : what->operands[i].offset);
    if (job->fixed) spread_numbers(what, job);
    if (job->count > DENSE_UNIT)
        run_in_parallel(what, job);
    else
        job->run(job->count, job->data, job->fixed);
    return CT_OK;
}

static void prepare_dense(const launch *what, prepared_launch *made, int64_t count, uint64_t fixed) {
    dense_job *job = JOB_IN(made, dense_job);
    job->count = count;
    job->fixed = fixed;
    made->run = run_dense;
    job->run = kernels()->compiled[what->program->compiled];
}

static bool is_compiled(const launch *what) { return what->program->compiled && what->lane == CT_F32; }

/* Whether operand i, with this stride along the only dimension, suits a dense job. Notes it if it is fixed.
 */
static bool suits_dense(const launch *what, int i, int64_t count, int64_t stride, uint64_t *fixed) {
    if (what->operands[i].dtype == CT_F32 && (stride == 1 || count == 1)) return true;
    *fixed |= only_operand(i);
    return !stride && i >= what->program->output_count;
}

bool prepare_dense_as_given(const launch *what, prepared_launch *made) {
    if (!is_compiled(what) || what->shape.count != 1) return false;
    uint64_t fixed = 0;
    for (int i = 0; i < what->operand_count; i++) {
        const launch_operand *each = &what->operands[i];
        int64_t stride = each->ndim && each->shape[0] > 1 ? each->strides[0] : 0;
        if (!suits_dense(what, i, what->shape.items[0], stride, &fixed)) return false;
    }
    prepare_dense(what, made, what->shape.items[0], fixed);
    return true;
}

bool prepare_dense_once_merged(const launch *what, const loop *work, prepared_launch *made) {
    if (!is_compiled(what) || work->ndim != 1) return false;
    uint64_t fixed = 0;
    for (int i = 0; i < work->operand_count; i++)
        if (!suits_dense(what, i, work->shape[0], work->operands[i].strides[0], &fixed)) return false;
    prepare_dense(what, made, work->shape[0], fixed);
    return true;
}

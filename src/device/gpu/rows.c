/* Row programs. One kernel run does it all, unless the rows are so few and long that each is shared among
 * groups. Then each round of folds is a run, and so is the writing. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/lines.h"
#include "device/gpu/run.h"
#include "device/gpu/source.h"

typedef struct {
    gpu *gpu;
    const loop *work;
    const map_program *program;
    ct_dtype lane;
    line_plan plan;
    operand partials; /* [folds, parts, lines] */
    int last_stage;
    bool finishes_in_place; /* the last round also writes */
} rows_job;

static bool writes_whole_rows(const rows_job *job) {
    for (int i = 0; i < job->program->output_count; i++)
        if (job->work->operands[i].strides[job->work->ndim - 1]) return true;
    return false;
}

/* `stage` is a round, or one past the last for the writing. */
static ct_status run_stage(const rows_job *job, int stage) {
    bool is_last = stage == job->last_stage;
    bool writes = is_last && !job->finishes_in_place;
    kernel_call call;
    call_begin(&call, job->gpu, "rows", job->lane, job->plan.width);
    call.stage = stage;
    call.can_join = is_batching(job->gpu);
    call_program(&call, job->work, job->program);
    if (stage != ALL_AT_ONCE) {
        call_operand(&call, "partials", UNNUMBERED, &job->partials, job->lane,
                     writes ? ACCESS_READ : ACCESS_WRITE);
        call_size(&call, "parts", job->plan.parts);
    }
    if (is_last && job->finishes_in_place && call_arrivals(&call)) return failed();
    line_plan plan = job->plan;
    bool writes_rows = writes_whole_rows(job);
    if (writes && !writes_rows) plan.parts = 1;
    call_size(&call, "written_units", writes_rows ? plan.units : 1);
    return call_run_on_lines(&call, job->work, &plan);
}

ct_status gpu_rows(gpu *self, scratch *room, loop *work, const map_program *program, ct_dtype lane) {
    int leader = program->output_count;
    loop_simplify_inner(work, leader);
    loop_simplify_outer(work, leader);
    rows_job job = {.gpu = self, .work = work, .program = program, .lane = lane, .last_stage = ALL_AT_ONCE};
    job.plan = plan_lines(work, leader, SPLIT_IF_IDLE);
    if (job.plan.parts == 1) return run_stage(&job, ALL_AT_ONCE);
    fold_order order = order_folds(program);
    job.finishes_in_place =
        order.round_count && !writes_whole_rows(&job) && can_finish_in_place(job.gpu, &job.plan);
    job.last_stage = job.finishes_in_place ? order.round_count - 1 : order.round_count;
    int64_t count = order.fold_count * job.plan.parts * job.plan.lines;
    if (!take_operand(room, &job.partials, lane, count)) return failed();
    for (int stage = 0; stage <= job.last_stage; stage++)
        if (run_stage(&job, stage)) return failed();
    return CT_OK;
}

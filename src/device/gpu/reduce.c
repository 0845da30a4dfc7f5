/* The families that run along lines: reduce, arg-reduce and scan. If the plan of lines.h cuts the lines into
 * parts, a first kernel leaves a result for each, and those are treated as shorter lines, by recursion. A
 * scan then goes over the parts again, each from the total of those before it. See lines.kernel. */
#include "device/gpu/access.h"
#include "device/gpu/families.h"
#include "device/gpu/lines.h"
#include "device/gpu/run.h"
#include "device/gpu/source.h"

/* With `partials`, the kernel also joins the parts. */
static ct_status reduce_stage(gpu *self, const loop *work, const line_plan *plan, const map_program *prologue,
                              ct_dtype lane, map_function combine, const operand *partials) {
    kernel_call call;
    call_begin(&call, self, "reduce", lane, plan->width);
    call.can_join = is_batching(self);
    call_word(&call, "combine", function_name(combine));
    call_program(&call, work, prologue);
    if (partials) {
        call_operand(&call, "partials", UNNUMBERED, partials, lane, ACCESS_WRITE);
        call_size(&call, "parts", plan->parts);
        if (call_arrivals(&call)) return failed();
    }
    return call_run_on_lines(&call, work, plan);
}

/* Leaves the result of each part in `partials`. The loop's output is set aside meanwhile. */
static ct_status reduce_parts(gpu *self, scratch *room, loop *work, const line_plan *plan,
                              const map_program *prologue, ct_dtype lane, map_function combine,
                              operand *partials) {
    if (!take_partials(room, partials, work, plan->parts, lane)) return failed();
    operand output = work->operands[0];
    work->operands[0] = *partials;
    ct_status status = reduce_stage(self, work, plan, prologue, lane, combine, NULL);
    work->operands[0] = output;
    return status;
}

ct_status gpu_reduce(gpu *self, scratch *room, loop *work, const map_program *prologue, ct_dtype lane,
                     map_function combine) {
    loop_simplify_inner(work, 1);
    loop_simplify_outer(work, 1);
    line_plan plan = plan_lines(work, 1, SPLIT_IF_USEFUL);
    if (plan.parts == 1) return reduce_stage(self, work, &plan, prologue, lane, combine, NULL);

    operand partials; /* [parts, lines] */
    if (can_finish_in_place(self, &plan)) {
        if (!take_operand(room, &partials, lane, plan.lines * plan.parts)) return failed();
        return reduce_stage(self, work, &plan, prologue, lane, combine, &partials);
    }
    if (reduce_parts(self, room, work, &plan, prologue, lane, combine, &partials)) return failed();
    return reduce_partials(self, room, work, plan.parts, &work->operands[0], &partials, combine);
}

ct_status reduce_partials(gpu *self, scratch *room, const loop *work, int64_t parts, const operand *output,
                          const operand *partials, map_function combine) {
    int outer = outer_rank(work);
    loop second; /* [..., parts] */
    second.ndim = outer + 1;
    second.inner = 1;
    second.operand_count = 2;
    second.operands[0] = *output;
    second.operands[1] = *partials;
    for (int d = 0; d < outer; d++) second.shape[d] = work->shape[d];
    second.shape[outer] = parts;
    second.operands[0].strides[outer] = 0;
    second.operands[1].strides[outer] = loop_count(work, 0, outer);
    return gpu_reduce(self, room, &second, &identity_program, partials->dtype, combine);
}

/* Turns a loop over lines into one over their parts' results. */
static void continue_with_parts(loop *work, const line_plan *plan, const operand *partials) {
    work->shape[work->ndim - 1] = plan->parts;
    work->operands[1] = *partials;
    work->operands[1].strides[work->ndim - 1] = plan->lines;
}

/* `origins`, if there are any, lie as the source does and hold the positions to report. */
static ct_status find_extremes(gpu *self, scratch *room, loop *work, map_function extreme,
                               const operand *origins) {
    line_plan plan = plan_lines(work, 1, SPLIT_IF_USEFUL);
    bool is_split = plan.parts > 1;
    ct_dtype dtype = work->operands[1].dtype;
    ct_dtype lane = lane_of(dtype);
    operand output = work->operands[0];
    operand values; /* [parts, lines], and each part's position takes the output's place */
    if (is_split) {
        if (!take_partials(room, &work->operands[0], work, plan.parts, CT_I64)) return failed();
        if (!take_partials(room, &values, work, plan.parts, dtype)) return failed();
    }

    kernel_call call;
    call_begin(&call, self, "arg_reduce", lane, plan.width);
    call_word(&call, "combine", function_name(extreme));
    call_operand(&call, "positions", UNNUMBERED, &work->operands[0], CT_I64, ACCESS_WRITE);
    call_operand(&call, "source", UNNUMBERED, &work->operands[1], lane, ACCESS_READ);
    if (origins) call_operand(&call, "origins", UNNUMBERED, origins, CT_I64, ACCESS_READ);
    if (is_split) call_operand(&call, "values", UNNUMBERED, &values, lane, ACCESS_WRITE);
    ct_status status = call_run_on_lines(&call, work, &plan);
    if (status || !is_split) return status;

    operand positions = work->operands[0];
    work->operands[0] = output;
    continue_with_parts(work, &plan, &values);
    return find_extremes(self, room, work, extreme, &positions);
}

ct_status gpu_arg_reduce(gpu *self, scratch *room, loop *work, map_function extreme) {
    loop_simplify_outer(work, 1);
    return find_extremes(self, room, work, extreme, NULL);
}

/* The running total at the end of each part. */
static ct_status find_carries(gpu *self, scratch *room, loop *work, const line_plan *plan, ct_dtype lane,
                              map_function combine, operand *carries) {
    if (reduce_parts(self, room, work, plan, &identity_program, lane, combine, carries)) return failed();
    loop totals;
    loop_copy(&totals, work);
    continue_with_parts(&totals, plan, carries);
    totals.operands[0] = totals.operands[1];
    return gpu_scan(self, room, &totals, combine);
}

ct_status gpu_scan(gpu *self, scratch *room, loop *work, map_function combine) {
    loop_simplify_outer(work, 1);
    line_plan plan = plan_lines(work, 1, SPLIT_IF_USEFUL);
    ct_dtype lane = lane_of(work->operands[0].dtype);
    bool is_split = plan.parts > 1;
    operand carries; /* [parts, lines] */
    if (is_split && find_carries(self, room, work, &plan, lane, combine, &carries)) return failed();
    kernel_call call;
    call_begin(&call, self, "scan", lane, plan.width);
    call_word(&call, "combine", function_name(combine));
    call_operand(&call, "result", UNNUMBERED, &work->operands[0], lane, ACCESS_WRITE);
    call_operand(&call, "source", UNNUMBERED, &work->operands[1], lane, ACCESS_READ);
    if (is_split) call_operand(&call, "carries", UNNUMBERED, &carries, lane, ACCESS_READ);
    return call_run_on_lines(&call, work, &plan);
}

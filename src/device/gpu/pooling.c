/* Pooling and its gradients, each in one kernel run. A thread writes one element, and visits the windows or
 * the elements that reach it, so a gradient needs no scatter. See pooling.kernel. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

/* The walk's operands. Each axis has one with no memory, whose offset is the position along it. */
enum { RESULT, SOURCE, FIRST_AXIS };

/* Over the elements of the result, in the order in which they lie. */
static void plan_walk(loop *work, const operand *result, const int64_t *shape, const operand *source) {
    work->ndim = IMAGE_RANK;
    work->inner = 0;
    work->operand_count = FIRST_AXIS + SPATIAL_RANK;
    for (int d = 0; d < IMAGE_RANK; d++) work->shape[d] = shape[d];
    work->operands[RESULT] = *result;
    work->operands[SOURCE] = *source;
    for (int axis = 0; axis < SPATIAL_RANK; axis++) {
        work->operands[SOURCE].strides[2 + axis] = 0;
        work->operands[FIRST_AXIS + axis] = (operand){.dtype = CT_U8};
        work->operands[FIRST_AXIS + axis].strides[2 + axis] = 1;
    }
    loop_simplify_outer(work, RESULT);
}

/* `combine` is NULL for the gradients. */
static ct_status run_windows(gpu *self, const max_pooling *problem, const char *combine, double divisor) {
    const operand *result = combine ? &problem->values : &problem->input;
    const operand *source = combine ? &problem->input : &problem->values;
    loop work;
    plan_walk(&work, result, combine ? problem->output_shape : problem->input_shape, source);
    kernel_call call;
    call_begin(&call, self, combine ? "pool" : "unpool", CT_F32, 4);
    if (combine) call_word(&call, "combine", combine);
    call_operand(&call, "result", UNNUMBERED, result, CT_F32, ACCESS_WRITE);
    call_operand(&call, "source", UNNUMBERED, source, CT_F32, ACCESS_READ);
    for (int axis = 0; axis < SPATIAL_RANK; axis++) {
        call_operand(&call, "axis", axis, &work.operands[FIRST_AXIS + axis], CT_NO_DTYPE, ACCESS_NONE);
        call_operand_size(&call, "size", problem->input_shape[2 + axis]);
        call_operand_size(&call, "windows", problem->output_shape[2 + axis]);
        call_operand_size(&call, "pitch", source->strides[2 + axis]);
        call_operand_size(&call, "kernel", problem->kernel[axis]);
        call_operand_size(&call, "stride", problem->window.stride[axis]);
        call_operand_size(&call, "padding", problem->window.padding[axis]);
        call_operand_size(&call, "dilation", problem->window.dilation[axis]);
    }
    if (problem->finds_positions)
        call_operand(&call, "positions", UNNUMBERED, &problem->positions, CT_I32,
                     combine ? ACCESS_WRITE : ACCESS_READ);
    call_walk(&call, "outer", &work, 0, work.ndim);
    call_u32(&call, "divisor", (uint32_t)bits_in_dtype(CT_F32, &divisor, CT_F64));
    return call_run(&call, divide_up(loop_count(&work, 0, work.ndim), GROUP_SIZE));
}

ct_status gpu_max_pool(gpu *self, const max_pooling *problem) {
    return run_windows(self, problem, "maximum", 1);
}

ct_status gpu_sum_pool(gpu *self, const max_pooling *problem, pooling_task task, double divisor) {
    return run_windows(self, problem, task == SUM_WINDOWS ? "add" : NULL, divisor);
}

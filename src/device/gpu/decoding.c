/* The forward pass of attention for a few queries, with the keys split among groups. See decoding.kernel. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

/* The operands of the loop that these kernels walk. The first six are those of LAUNCH_ATTEND. */
enum { POSITION_OPERAND = ATTENDED_OPERAND + 1, OPERAND_COUNT };

typedef struct {
    gpu *gpu;
    const attention *problem;
    const loop *matrices; /* as gpu_attend was given it */
    loop rows;            /* over every query of every head */
    int64_t parts;
    operand partials; /* [rows, parts, value_depth + 2] */
} decoding;

/* Each kernel names all the operands, since it walks them all, but reaches only those whose bit is set. */
static void call_rows(kernel_call *call, const decoding *job, unsigned reached) {
    static const char *const names[] = {"query", "key", "value", "mask", "log_total", "result", "position"};
    const loop *matrices = job->matrices;
    for (int i = 0; i < OPERAND_COUNT; i++) {
        bool is_reached = reached >> i & 1;
        operand_access access = i < TOTALS_OPERAND ? ACCESS_READ : ACCESS_WRITE;
        operand described = job->rows.operands[i];
        described.is_host_scalar &= is_reached;
        call_operand(call, names[i], UNNUMBERED, &described, CT_F32, is_reached ? access : ACCESS_NONE);
        if (!is_reached) continue;
        call_operand_size(call, "down", matrices->operands[i].strides[matrices->ndim - 2]);
        call_operand_size(call, "across", matrices->operands[i].strides[matrices->ndim - 1]);
    }
    call_walk(call, "outer", &job->rows, 0, job->rows.ndim);
    call_size(call, "parts", job->parts);
    call_size(call, "value_depth", job->problem->value_depth);
}

static ct_status attend_to_parts(const decoding *job) {
    const attention *problem = job->problem;
    int width = dtype_size(job->rows.operands[KEY_OPERAND].dtype) > 2 ? 4 : 8;
    kernel_call call;
    call_begin(&call, job->gpu, "attend_to_part", CT_F32, width);
    call_constant(&call, "MAX_DEPTH", MAX_ATTENTION_DEPTH);
    call_rows(&call, job, (1u << TOTALS_OPERAND) - 1);
    call_operand(&call, "partials", UNNUMBERED, &job->partials, CT_F32, ACCESS_WRITE);
    call_size(&call, "keys", problem->keys);
    call_size(&call, "depth", problem->depth);
    call_u32(&call, "sharers", (uint32_t)power_of_two_from(divide_up(problem->value_depth, width)));
    call_u32(&call, "team", GROUP_SIZE);
    call_u32(&call, "gap", 1);
    call_u32(&call, "scale", (uint32_t)bits_in_dtype(CT_F32, &problem->scale, CT_F64));
    call_u32(&call, "is_causal", problem->is_causal);
    return call_run(&call, loop_count(&job->rows, 0, job->rows.ndim) * job->parts);
}

static ct_status join_parts(const decoding *job) {
    kernel_call call;
    call_begin(&call, job->gpu, "join_attention", CT_F32, 4);
    call_rows(&call, job, 1u << TOTALS_OPERAND | 1u << ATTENDED_OPERAND);
    call_operand(&call, "partials", UNNUMBERED, &job->partials, CT_F32, ACCESS_READ);
    int64_t elements = loop_count(&job->rows, 0, job->rows.ndim) * job->problem->value_depth;
    return call_run(&call, divide_up(elements, GROUP_SIZE));
}

ct_status gpu_decode(gpu *self, scratch *room, const loop *work, const attention *problem) {
    decoding job = {
        .gpu = self, .problem = problem, .matrices = work, .parts = divide_up(problem->keys, GROUP_SIZE)};
    /* [..., queries]: every query sees all the keys and values, and its position says which are causal. */
    loop_copy(&job.rows, work);
    job.rows.ndim--;
    job.rows.inner = 0;
    job.rows.operand_count = OPERAND_COUNT;
    int along_queries = job.rows.ndim - 1;
    job.rows.operands[KEY_OPERAND].strides[along_queries] = 0;
    job.rows.operands[VALUE_OPERAND].strides[along_queries] = 0;
    job.rows.operands[POSITION_OPERAND] = (operand){.dtype = CT_U8};
    job.rows.operands[POSITION_OPERAND].strides[along_queries] = 1;
    int64_t rows = loop_count(&job.rows, 0, job.rows.ndim);
    /* Each part leaves its weighted values, its highest score and the sum of its weights. */
    int64_t count = rows * job.parts * (problem->value_depth + 2);
    if (!take_operand(room, &job.partials, CT_F32, count) || attend_to_parts(&job)) return failed();
    return join_parts(&job);
}

/* Attention: one kernel for the output, and one for each gradient, so that no two groups add to one sum. A
 * group owns a tile of the result's rows, and goes through the scores a tile at a time, so those never reach
 * memory. See attention.kernel. */
#include "device/gpu/families.h"
#include "device/gpu/run.h"

enum { TILE = 64 };

static void call_dropout(kernel_call *call, const attention *problem) {
    double kept_scale = 1 / (1 - problem->dropout);
    call_word(call, "drops", "yes");
    call_constant(call, "BLOCK_QUERIES", DROPOUT_BLOCK_QUERIES);
    call_u64(call, "seed", problem->seed);
    call_u64(call, "first_block", problem->first_block);
    call_u32(call, "dropout", (uint32_t)bits_in_dtype(CT_F32, &problem->dropout, CT_F64));
    call_u32(call, "kept_scale", (uint32_t)bits_in_dtype(CT_F32, &kept_scale, CT_F64));
}

/* `wanted` is ATTENDED_OPERAND, or the operand whose gradient is. */
static ct_status attend_for(gpu *self, const loop *whole, const attention *problem, int wanted) {
    static const char *const names[] = {"query", "key", "value", "mask", "totals", "attended"};
    const int64_t rows[] = {[QUERY_OPERAND] = problem->queries,
                            [KEY_OPERAND] = problem->keys,
                            [VALUE_OPERAND] = problem->keys,
                            [ATTENDED_OPERAND] = problem->queries};
    const int64_t cols[] = {[QUERY_OPERAND] = problem->depth,
                            [KEY_OPERAND] = problem->depth,
                            [VALUE_OPERAND] = problem->value_depth,
                            [ATTENDED_OPERAND] = problem->value_depth};
    bool is_forward = wanted == ATTENDED_OPERAND;
    int result = is_forward ? wanted : FIRST_GRADIENT_OPERAND;
    loop work; /* with the wanted operand last */
    loop_copy(&work, whole);
    if (!is_forward) work.operands[result] = work.operands[result + wanted];
    work.operand_count = result + 1;

    kernel_call call;
    call_begin(&call, self, "attention", CT_F32, 4);
    call_word(&call, "wanted", is_forward ? "output" : names[wanted]);
    call_constant(&call, "TILE", TILE);
    call_constant(&call, "PANELS", (int)power_of_two_from(divide_up(cols[wanted], TILE)));
    for (int i = 0; i <= result; i++) {
        bool is_written = i == result || (is_forward && i == TOTALS_OPERAND);
        call_operand(&call, i == result ? "result" : names[i], UNNUMBERED, &work.operands[i], CT_F32,
                     is_written ? ACCESS_WRITE : ACCESS_READ);
        call_operand_size(&call, "rows", rows[i == result ? wanted : i]);
        call_operand_size(&call, "cols", cols[i == result ? wanted : i]);
    }
    int64_t tiles = divide_up(rows[wanted], TILE);
    call_walk(&call, "outer", &work, 0, outer_rank(&work));
    call_strides(&call, "down", &work, work.ndim - 2);
    call_strides(&call, "across", &work, work.ndim - 1);
    call_size(&call, "tiles", tiles);
    call_u32(&call, "scale", (uint32_t)bits_in_dtype(CT_F32, &problem->scale, CT_F64));
    call_u32(&call, "is_causal", problem->is_causal);
    if (problem->dropout > 0) call_dropout(&call, problem);
    return call_run(&call, loop_count(&work, 0, outer_rank(&work)) * tiles);
}

ct_status gpu_attend(gpu *self, scratch *room, loop *work, const attention *problem) {
    loop_simplify_outer(work, KEEP_ORDER);
    bool is_forward = work->operand_count == FIRST_GRADIENT_OPERAND;
    if (is_forward && problem->queries <= MOST_DECODED_QUERIES && problem->dropout == 0)
        return gpu_decode(self, room, work, problem);
    if (is_forward) return attend_for(self, work, problem, ATTENDED_OPERAND);
    for (int wanted = QUERY_OPERAND; wanted <= VALUE_OPERAND; wanted++)
        if (attend_for(self, work, problem, wanted)) return failed();
    return CT_OK;
}

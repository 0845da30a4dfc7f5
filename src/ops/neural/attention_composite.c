/* Attention written in other ops. */
#include "autograd/recompute.h"
#include "core/memory.h"
#include "ops/neural/attention.h"

typedef struct {
    attention problem;
    int64_t first_query;
} attention_block;

ct_tensor *attention_weights(const ct_tensor *scores) {
    ct_tensor *zero = ct_int(0), *sees_none = ct_all(ct_eq(scores, ct_float(-INFINITY)), CT_INTS(-1), true);
    return ct_where(sees_none, zero, ct_softmax(ct_where(sees_none, zero, scores), -1));
}

static ct_tensor *find_weights(const attention_block *block, const ct_tensor *const *inputs) {
    const ct_tensor *query = inputs[QUERY_OPERAND], *hidden = ct_float(-INFINITY);
    ct_tensor *scores = ct_matmul(ct_mul(widened(query), ct_float(block->problem.scale)),
                                  ct_transpose(widened(inputs[KEY_OPERAND]), -2, -1));
    if (block->problem.has_mask) scores = ct_add(scores, inputs[MASK_OPERAND]);
    if (block->problem.is_causal) {
        ct_tensor *all =
            ct_new_ones(query, CT_INTS(size_of(query, rank_of(query) - 2), block->problem.keys), CT_BOOL);
        scores = ct_where(ct_tril(all, block->first_query), scores, hidden);
    }
    return attention_weights(scores);
}

static ct_tensor *weigh_values(const ct_tensor *weights, const ct_tensor *const *inputs) {
    return to_dtype_of(inputs[QUERY_OPERAND], ct_matmul(weights, widened(inputs[VALUE_OPERAND])));
}

ct_tensor *attend_with_shares(const attention *problem, const ct_tensor *const *inputs,
                              const ct_tensor *shares) {
    ct_tensor *weights = find_weights(&(attention_block){.problem = *problem}, inputs);
    return weigh_values(shares == CT_NONE ? weights : ct_mul(weights, shares), inputs);
}

static ct_tensor *attend_plainly(const attention_block *block, const ct_tensor *const *inputs) {
    return weigh_values(ct_dropout(find_weights(block, inputs), block->problem.dropout), inputs);
}

static ct_list *run_block(void *block, const ct_list *inputs) {
    tensors given = tensors_in(inputs);
    return any_is_null(given) ? NULL : CT_LIST(attend_plainly(block, given.items));
}

static const ct_tensor *attend_to_block(attention_block block, const ct_list *inputs) {
    attention_block *kept = memory_new(sizeof *kept);
    if (!kept) return NULL;
    *kept = block;
    ct_function *function = ct_function_of(run_block, kept, memory_free);
    if (!function) memory_free(kept);
    ct_list *results = call_with_recomputation(function, inputs);
    return results ? item_of(results, 0) : NULL;
}

const ct_tensor *attend_in_blocks(const attention *problem, const ct_tensor *const *inputs) {
    attention_block block = {.problem = *problem};
    int64_t queries = block.problem.queries;
    if (queries <= DROPOUT_BLOCK_QUERIES) return attend_plainly(&block, inputs);
    const ct_tensor *mask = inputs[MASK_OPERAND];
    bool mask_has_rows = rank_of(mask) > 1 && size_of(mask, rank_of(mask) - 2) > 1;
    ct_list *parts = list_new(divide_up(queries, DROPOUT_BLOCK_QUERIES));
    for (int64_t first = 0; parts && first < queries; first += DROPOUT_BLOCK_QUERIES) {
        int64_t count = min64(DROPOUT_BLOCK_QUERIES, queries - (block.first_query = first));
        list_append(
            parts, attend_to_block(block, CT_LIST(ct_narrow(inputs[QUERY_OPERAND], -2, first, count),
                                                  inputs[KEY_OPERAND], inputs[VALUE_OPERAND],
                                                  mask_has_rows ? ct_narrow(mask, -2, first, count) : mask)));
    }
    return ct_cat(parts, -2);
}

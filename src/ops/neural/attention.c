/* scaled_dot_product_attention: checks its arguments, and chooses among the forms in attention.h. */
#include "ops/neural/attention.h"

static int64_t heads_of(const ct_tensor *x) { return rank_of(x) > 2 ? size_of(x, rank_of(x) - 3) : 1; }

/* Splits the heads into [shared, sharing], so that the keys and values broadcast along the second. */
static bool group_heads(const ct_tensor **inputs) {
    int64_t heads = heads_of(inputs[QUERY_OPERAND]), groups = heads_of(inputs[KEY_OPERAND]);
    for (int i = KEY_OPERAND; i <= VALUE_OPERAND; i++)
        if (!heads_of(inputs[i]) || heads % heads_of(inputs[i]))
            return fail_false(CT_ERR_SHAPE, "the heads of %s must divide those of the query %s",
                              show_shape(inputs[i]).text, show_shape(inputs[QUERY_OPERAND]).text);
    const ct_tensor **value = &inputs[VALUE_OPERAND];
    if (heads_of(*value) != groups &&
        !(*value = ct_repeat_interleave(*value, ct_int(heads / heads_of(*value)), -3)))
        return false;
    for (int i = 0; i < ATTENTION_INPUTS; i++)
        if (rank_of(inputs[i]) > 2)
            inputs[i] = heads_of(inputs[i]) == heads
                            ? ct_unflatten(inputs[i], -3, CT_INTS(groups, heads / groups))
                            : ct_unsqueeze(inputs[i], -3);
    return !any_is_null((tensors){inputs, ATTENTION_INPUTS});
}

static bool find_score_shape(layout *scores, const attention *problem, const ct_tensor *const *inputs) {
    scores->ndim = 0;
    bool agree = last_size_of(inputs[KEY_OPERAND]) == problem->depth &&
                 size_of(inputs[VALUE_OPERAND], rank_of(inputs[VALUE_OPERAND]) - 2) == problem->keys;
    for (int i = 0; agree && i < MASK_OPERAND; i++)
        agree = layout_broadcast(scores, sizes_of(inputs[i], 0, rank_of(inputs[i]) - 2));
    if (!agree)
        return fail_false(
            CT_ERR_SHAPE,
            "the query %s, key %s and value %s must be [..., L, E], [..., S, E] and [..., S, V]",
            show_shape(inputs[QUERY_OPERAND]).text, show_shape(inputs[KEY_OPERAND]).text,
            show_shape(inputs[VALUE_OPERAND]).text);
    scores->shape[scores->ndim++] = problem->queries;
    scores->shape[scores->ndim++] = problem->keys;
    return expect_broadcast_to(inputs[MASK_OPERAND], layout_shape(scores));
}

static const ct_tensor *mask_to_add(const ct_tensor *mask, const ct_tensor *query) {
    if (mask == CT_NONE) return ct_float(0);
    if (dtype_of(mask) == CT_BOOL) return ct_where(mask, to_dtype_of(query, ct_int(0)), ct_float(-INFINITY));
    return dtype_of(mask) == CT_F32 || expect_same_dtype(query, mask) ? mask : NULL;
}

/* The causal forms that PyTorch lacks, in which the first query is at position `first`. */
static const ct_tensor *attend_by_position(const ct_tensor *const *inputs, int64_t first,
                                           const ct_scaled_dot_product_attention_options *o,
                                           cache_rules rules) {
    const ct_tensor *query = inputs[QUERY_OPERAND], *key = inputs[KEY_OPERAND],
                    *value = inputs[VALUE_OPERAND];
    int64_t queries = size_of(query, rank_of(query) - 2), keys = size_of(key, rank_of(key) - 2);
    ct_tensor *positions = ct_add(new_positions(queries, 0, device_of(query)), ct_int(first));
    bool is_plain = o->attn_mask == CT_NONE && o->dropout_p == 0 && first >= 0 && first + queries <= keys &&
                    (o->enable_gqa || heads_of(key) == heads_of(query));
    const ct_tensor *result = is_plain ? try_attending_up_to(query, key, value, positions, rules) : CT_NONE;
    if (result != CT_NONE) return result;
    ct_tensor *mask = keys_in_sight(positions, keys, rules.window);
    if (o->attn_mask != CT_NONE) mask = ct_where(mask, inputs[MASK_OPERAND], ct_float(-INFINITY));
    return ct_scaled_dot_product_attention(query, key, value, mask, o->dropout_p, .scale = rules.scale,
                                           .enable_gqa = o->enable_gqa);
}

/* Keys from ct_dict_append end with the queries' own, so PyTorch's alignment would hide nearly all of them.
 */
static bool expect_sensible_sight(const attention *problem, const ct_tensor *key,
                                  const ct_scaled_dot_product_attention_options *o) {
    if (!o->is_causal && (o->align_to_last_key || o->window != CT_NO_INT))
        return fail_false(CT_ERR_ARGUMENT, "`align_to_last_key` and `window` need `is_causal`");
    if (o->is_causal && !o->align_to_last_key && problem->queries < problem->keys &&
        tensor_of(key)->storage->appended)
        return fail_false(
            CT_ERR_ARGUMENT,
            "the keys are from dict_append, and `is_causal` alone would let the first query "
            "see only the first of them; also give `align_to_last_key`, or use cached_attention");
    return o->window == CT_NO_INT || expect_at_least(o->window, 1, "window");
}

const ct_tensor *op_scaled_dot_product_attention(const ct_tensor *query, const ct_tensor *key,
                                                 const ct_tensor *value,
                                                 const ct_scaled_dot_product_attention_options *o) {
    int least_rank = o->enable_gqa ? 3 : 2;
    if (!expect_rank(query, least_rank, MAX_RANK, "query") ||
        !expect_rank(key, least_rank, MAX_RANK, "key") ||
        !expect_rank(value, least_rank, MAX_RANK, "value") || !expect_floats(query) ||
        !expect_same_dtype(query, key) || !expect_same_dtype(query, value) ||
        !expect_probability(o->dropout_p, "dropout_p"))
        return NULL;
    const ct_tensor *inputs[] = {query, key, value, mask_to_add(o->attn_mask, query)};
    int64_t depth = last_size_of(query);
    attention problem = {.queries = size_of(query, rank_of(query) - 2),
                         .keys = size_of(key, rank_of(key) - 2),
                         .depth = depth,
                         .value_depth = last_size_of(value),
                         .scale = isnan(o->scale) ? 1 / sqrt((double)max64(depth, 1)) : o->scale,
                         .is_causal = o->is_causal,
                         .has_mask = o->attn_mask != CT_NONE,
                         .dropout = o->dropout_p};
    if (!inputs[MASK_OPERAND] || !expect_sensible_sight(&problem, key, o)) return NULL;
    int64_t first = o->align_to_last_key ? problem.keys - problem.queries : 0;
    cache_rules rules = {.scale = problem.scale, .window = o->window == CT_NO_INT ? INT64_MAX : o->window};
    if (first || rules.window < problem.queries) return attend_by_position(inputs, first, o, rules);
    bool is_grouped =
        o->enable_gqa && (heads_of(key) != heads_of(query) || heads_of(value) != heads_of(query));
    layout scores;
    if ((is_grouped && !group_heads(inputs)) || !find_score_shape(&scores, &problem, inputs)) return NULL;
    const ct_tensor *output = can_fuse_attention(&problem, inputs)
                                  ? attend_fused(problem, inputs, layout_shape(&scores), is_grouped)
                                  : attend_in_blocks(&problem, inputs);
    return is_grouped ? ct_flatten(output, -4, -3) : output;
}

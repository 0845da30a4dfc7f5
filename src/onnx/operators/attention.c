/* The standard's attention operators. Their sums are in at least float32, which is all that
 * `softmax_precision` can usefully ask. */
#include "onnx/operators/heads.h"
#include "onnx/operators/tables.h"
#include "onnx/run.h"

static const void *run_attention(const onnx_call *call) {
    enum { QUERY, KEY, VALUE, MASK, PAST_KEY, PAST_VALUE, KEY_COUNTS };
    const int64_t shared_heads = int_attribute(call, "kv_num_heads", 0);
    head_attention how =
        plain_attention(as_heads(input(call, QUERY), int_attribute(call, "q_num_heads", 0)),
                        after_past(input(call, PAST_KEY), as_heads(input(call, KEY), shared_heads)),
                        after_past(input(call, PAST_VALUE), as_heads(input(call, VALUE), shared_heads)));
    give(call, 1, how.key);
    give(call, 2, how.value);
    const int64_t keys = size_at(how.key, 2);
    if (has(call, MASK)) {
        const ct_tensor *mask = input(call, MASK);
        const int64_t missing = keys - size_at(mask, -1);
        if (dtype_of(mask) == CT_BOOL)
            hide_keys(&how, padded(mask, -1, 0, missing, CT_NONE), -INFINITY);
        else
            how.bias = padded(is_floating(dtype_of(mask)) ? widened(mask) : ct_to(mask, .dtype = CT_F32), -1,
                              0, missing, ct_float(-INFINITY));
    }
    if (has(call, PAST_KEY)) how.offset = ct_int(size_at(input(call, PAST_KEY), 2));
    if (has(call, KEY_COUNTS)) {
        const ct_tensor *counts = ct_reshape(input(call, KEY_COUNTS), CT_INTS(-1, 1, 1, 1));
        hide_keys(&how, ct_lt(positions_for(counts, keys, 0), counts), -INFINITY);
        how.offset = ct_sub(counts, ct_int(size_at(how.query, 2)));
    }
    how.before = int_attribute(call, "left_window_size", -1);
    how.after = int_attribute(call, "is_causal", 0) ? 0 : int_attribute(call, "right_window_size", -1);
    how.scale = float_attribute(call, "scale", 0);
    how.cap = float_attribute(call, "softcap", 0);
    how.shown = (attention_stage)int_attribute(call, "qk_matmul_output_mode", SCALED_SCORES);
    how.shown_output = 3;
    const ct_tensor *heard = attended(call, how);
    return rank_of(input(call, QUERY)) == 3 ? from_heads(heard) : heard;
}

static const void *run_rotary_embedding(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *heads = as_heads(x, int_attribute(call, "num_heads", 0));
    const int64_t turned = int_attribute(call, "rotary_embedding_dim", 0),
                  half = (turned ? turned : size_at(heads, 3)) / 2;
    const ct_tensor *tables[2]; /* cosines and sines */
    for (int i = 0; i < 2; i++)
        tables[i] = ct_narrow(
            has(call, 3) ? gathered(input(call, 1 + i), 0, input(call, 3)) : input(call, 1 + i), -1, 0, half);
    heads = rotated(heads, tables[0], tables[1], int_attribute(call, "interleaved", 0));
    return rank_of(x) == 3 ? from_heads(heads) : heads;
}

/* ---- Linear attention ---- */

/* The first three are heads. The others are [batch, heads or 1, positions, depth or 1], or CT_NONE. */
typedef struct {
    const ct_tensor *query, *key, *value, *decay, *rate;
} linear_heads;

/* The state is [batch, heads, key depth, value depth]. */
static ct_tensor *next_memory(const linear_heads *all, int64_t at, const ct_tensor *state, ct_list *outputs) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    const ct_tensor *key = ct_narrow(all->key, 2, at, 1), *value = ct_narrow(all->value, 2, at, 1);
    if (all->decay != CT_NONE) state = ct_mul(state, ct_exp(flipped(ct_narrow(all->decay, 2, at, 1))));
    if (all->rate != CT_NONE)
        value = ct_mul(ct_narrow(all->rate, 2, at, 1), ct_sub(value, ct_matmul(key, state)));
    state = ct_add(state, ct_mul(flipped(key), value));
    const ct_tensor *queries = ct_unflatten(ct_select(all->query, 2, at), 1, CT_INTS(size_at(state, 1), -1));
    list_set(outputs, at, ct_flatten(ct_matmul(queries, state), 1));
    return op_end(&temporaries, state);
}

static const void *run_linear_attention(const onnx_call *call) {
    enum { QUERY, KEY, VALUE, PAST, DECAY, RATE };
    const char *rule = text_attribute(call, "update_rule", "gated_delta");
    if (has(call, DECAY) != !!strstr(rule, "gated") || has(call, RATE) != !!strstr(rule, "delta"))
        return fail_null(CT_ERR_FORMAT, "its inputs do not suit the rule \"%s\"", rule);
    const int64_t key_heads = int_attribute(call, "kv_num_heads", 0),
                  value_heads = int_attribute(call, "v_num_heads", 0);
    const int64_t heads = value_heads ? value_heads : key_heads, steps = size_at(input(call, QUERY), 1);
    linear_heads all = {.query = as_heads(widened(input(call, QUERY)), int_attribute(call, "q_num_heads", 0)),
                        .key = for_each_head(as_heads(widened(input(call, KEY)), key_heads), heads),
                        .value = as_heads(widened(input(call, VALUE)), heads),
                        .decay = has(call, DECAY) ? as_heads(widened(input(call, DECAY)), heads) : CT_NONE,
                        .rate = has(call, RATE)
                                    ? as_heads(widened(input(call, RATE)), size_at(input(call, RATE), 2))
                                    : CT_NONE};
    if (value_heads) all.query = for_each_head(all.query, heads);
    const ct_ints shape = CT_INTS(size_at(all.key, 0), heads, size_at(all.key, 3), size_at(all.value, 3));
    ct_tensor *state = has(call, PAST) ? ct_ref(widened(input(call, PAST))) : ct_new_zeros(all.key, shape);
    ct_list *outputs = list_of_none(steps), *states = list_of_none(steps);
    for (int64_t at = 0; at < steps && !has_failed(); at++) {
        ct_tensor *next = next_memory(&all, at, state, outputs);
        ct_free(state);
        state = next;
        if (wants(call, 2)) list_set(states, at, state);
    }
    const ct_tensor *model = input(call, has(call, PAST) ? PAST : QUERY);
    give(call, 1, to_dtype_of(model, state));
    if (wants(call, 2))
        give(call, 2,
             to_dtype_of(model, steps ? ct_stack(states, 1) : sliced(ct_unsqueeze(state, 1), 1, 0, 0, 1)));
    if (!steps)
        return ct_new_zeros(input(call, QUERY),
                            CT_INTS(shape.items[0], 0, size_at(all.query, 1) * shape.items[3]));
    const double scale = float_attribute(call, "scale", 0);
    return to_dtype_of(input(call, QUERY),
                       times(ct_stack(outputs, 1), scale ? scale : 1 / sqrt((double)shape.items[2])));
}

/* ---- Attention with subgraphs ---- */

static const ct_tensor *modified(const onnx_call *call, const char *name, const ct_tensor *x) {
    if (!attribute_of(call, name)) return x;
    const ct_list *results = run_subgraph(call->run, attribute_of(call, name)->graph, CT_LIST(x));
    return ct_list_get(results, 0);
}

static const void *run_flex_attention(const onnx_call *call) {
    const ct_tensor *query = input(call, 0);
    const ct_dtype dtype = dtype_attribute(call, "softmax_precision", lane_of(dtype_of(query)));
    const int64_t heads = size_at(query, 1);
    const double scale = float_attribute(call, "scale", 1 / sqrt((double)size_at(query, 3)));
    const ct_tensor *scores =
        times(ct_matmul(widened(query), flipped(for_each_head(widened(input(call, 1)), heads))), scale);
    const ct_tensor *weights = modified(
        call, "prob_mod", ct_softmax(modified(call, "score_mod", ct_to(scores, .dtype = dtype)), -1));
    return to_dtype_of(query,
                       ct_matmul(weights, ct_to(for_each_head(input(call, 2), heads), .dtype = dtype)));
}

const onnx_operator attention_operators[] = {
    {OPERATOR("Attention", 3, 7, run_attention),
     .attributes = "int is_causal, int q_num_heads, int kv_num_heads, float scale, float softcap, dtype "
                   "softmax_precision, "
                   "int qk_matmul_output_mode=0|1|2|3, int left_window_size, int right_window_size",
     .most_outputs = 4},
    {OPERATOR("RotaryEmbedding", 3, 4, run_rotary_embedding),
     .attributes = "int interleaved, int num_heads, int rotary_embedding_dim",
     .untrained = INPUT(1) | INPUT(2)},
    {OPERATOR("LinearAttention", 3, 6, run_linear_attention),
     .attributes = "int q_num_heads!, int kv_num_heads!, int v_num_heads, float scale, int chunk_size, text "
                   "update_rule=linear|gated|delta|gated_delta",
     .most_outputs = 3},
    {.name = NULL},
};

const onnx_operator preview_attention_operators[] = {
    {OPERATOR("FlexAttention", 3, 3, run_flex_attention),
     .attributes = "float scale, dtype softmax_precision, graph score_mod, graph prob_mod",
     .traits = IS_RUN_EACH_TIME},
    {.name = NULL},
};

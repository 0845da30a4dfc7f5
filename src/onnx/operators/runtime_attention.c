/* ONNX Runtime's attention operators, which its optimiser puts in published transformers. */
#include "onnx/operators/heads.h"
#include "onnx/operators/tables.h"

/* A mask is [batch] counts of keys, [2 * batch] ends and then starts, [batch, keys] or [batch, queries,
 * keys]. */
static void hide_padding(head_attention *how, const onnx_call *call, const ct_tensor *mask) {
    if (mask == CT_NONE || !how->key) return;
    const double filler = float_attribute(call, "mask_filter_value", -10000);
    const int64_t batch = size_at(how->key, 0), keys = size_at(how->key, 2);
    if (rank_of(mask) > 1) {
        if (expect_rank(mask, 2, 3, "the mask"))
            hide_keys(
                how, ct_gt(ct_reshape(mask, CT_INTS(size_of(mask, 0), 1, -1, last_size_of(mask))), ct_int(0)),
                filler);
        return;
    }
    const ct_tensor *bounds = ct_reshape(mask, CT_INTS(numel_of(mask) == batch ? 1 : 2, batch, 1, 1, 1)),
                    *positions = positions_for(mask, keys, 0);
    const ct_tensor *is_seen = ct_lt(positions, ct_select(bounds, 0, 0));
    hide_keys(how,
              numel_of(mask) == batch ? is_seen
                                      : ct_logical_and(is_seen, ct_ge(positions, ct_select(bounds, 0, 1))),
              filler);
}

static const ct_tensor *attend_as_encoder(const onnx_call *call, head_attention how, const ct_tensor *mask,
                                          const ct_tensor *bias) {
    how.bias = widened(bias);
    hide_padding(&how, call, mask);
    how.offset = ct_int(size_at(how.key, 2) - size_at(how.query, 2));
    how.after = int_attribute(call, "unidirectional", 0) ? 0 : -1;
    how.scale = float_attribute(call, "scale", 0);
    return from_heads(attended(call, how));
}

/* It does its own projection. The past and the present are [2, ...], the keys and then the values. */
static const void *run_attention(const onnx_call *call) {
    enum { ROWS, PROJECTION, BIAS, MASK, PAST, SCORE_BIAS };
    const ct_tensor *all = plus(ct_matmul(input(call, ROWS), input(call, PROJECTION)), input(call, BIAS));
    const ct_ints sizes = ints_attribute(call, "qkv_hidden_sizes");
    const ct_list *parts =
        sizes.count == 3 ? ct_split_with_sizes(all, sizes, -1) : ct_tensor_split(all, 3, -1);
    if (!parts) return NULL;
    const ct_tensor *heads[3];
    for (int i = 0; i < 3; i++) {
        heads[i] = as_heads(item_of(parts, i), int_attribute(call, "num_heads", 0));
        if (i && has(call, PAST)) heads[i] = after_past(ct_select(input(call, PAST), 0, i - 1), heads[i]);
    }
    if (wants(call, 1)) give(call, 1, ct_stack(CT_LIST(heads[1], heads[2])));
    return attend_as_encoder(call, plain_attention(heads[0], heads[1], heads[2]), input(call, MASK),
                             input(call, SCORE_BIAS));
}

/* The three may come packed as [batch, positions, heads, 3, depth], or the last two so. Keys and values that
 * are in heads already have their bias. */
static const void *run_multi_head_attention(const onnx_call *call) {
    enum { QUERY, KEY, VALUE, BIAS, MASK, SCORE_BIAS, PAST_KEY, PAST_VALUE };
    const ct_tensor *heads[3];
    int64_t bias_start = 0;
    for (int i = 0, source = QUERY; i < 3; i++) {
        if (has(call, i)) source = i;
        const ct_tensor *x = input(call, source);
        if (rank_of(x) == 5 || source != i) x = ct_flatten(ct_select(x, 3, i - source), 2);
        if (!x) return NULL;
        const int64_t width = rank_of(x) == 4 ? size_of(x, 1) * size_of(x, 3) : size_at(x, 2);
        if (has(call, BIAS) && rank_of(x) == 3)
            x = ct_add(x, ct_narrow(input(call, BIAS), 0, bias_start, width));
        bias_start += width;
        heads[i] = as_heads(x, int_attribute(call, "num_heads", 0));
        if (i) heads[i] = after_past(input(call, PAST_KEY + i - 1), heads[i]);
        if (i) give(call, i, heads[i]);
    }
    return attend_as_encoder(call, plain_attention(heads[0], heads[1], heads[2]), input(call, MASK),
                             input(call, SCORE_BIAS));
}

static const ct_tensor *rotated_at(const ct_tensor *heads, const ct_tensor *cos, const ct_tensor *sin,
                                   const ct_tensor *positions, bool is_interleaved) {
    return rotated(heads, gathered(cos, 0, positions), gathered(sin, 0, positions), is_interleaved);
}

/* One position stands for that of the first token. */
static const void *run_rotary_embedding(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *positions = input(call, 1);
    const int64_t given = int_attribute(call, "num_heads", 0), turned = 2 * size_at(input(call, 2), 1);
    const ct_tensor *heads = as_heads(x, given ? given : size_at(x, -1) / max64(turned, 1));
    if (float_attribute(call, "scale", 1) != 1 ||
        (int_attribute(call, "rotary_embedding_dim", 0) | turned) != turned)
        return fail_null(CT_ERR_UNSUPPORTED,
                         "its `scale` must be 1, and its tables as wide as what it turns");
    if (numel_of(positions) == 1)
        positions = ct_add(ct_reshape(positions, CT_INTS(1, 1)), positions_for(x, size_at(heads, 2), 0));
    heads =
        rotated_at(heads, input(call, 2), input(call, 3), positions, int_attribute(call, "interleaved", 0));
    return rank_of(x) == 3 ? from_heads(heads) : heads;
}

/* Each sequence's new keys go after its own earlier ones, in a cache that is as long as the past or the
 * total. */
static const ct_tensor *cache_with(const ct_tensor *past, const ct_tensor *x, const ct_tensor *positions,
                                   int64_t total) {
    if (!x || past == CT_NONE) return x;
    const ct_tensor *places = ct_expand(ct_unsqueeze(ct_unsqueeze(positions, 1), 3), shape_of(x));
    return ct_scatter(padded(past, 2, 0, max64(total - size_at(past, 2), 0), CT_NONE), 2, places, x);
}

static const void *run_group_query_attention(const onnx_call *call) {
    enum {
        QUERY,
        KEY,
        VALUE,
        PAST_KEY,
        PAST_VALUE,
        LAST_POSITIONS,
        TOTAL,
        COS,
        SIN,
        POSITIONS,
        SCORE_BIAS,
        SINK
    };
    const int64_t heads = int_attribute(call, "num_heads", 0),
                  shared = int_attribute(call, "kv_num_heads", 0);
    const ct_list *parts =
        has(call, KEY) ? CT_LIST(as_heads(input(call, QUERY), heads), as_heads(input(call, KEY), shared),
                                 as_heads(input(call, VALUE), shared))
                       : ct_split_with_sizes(as_heads(input(call, QUERY), heads + 2 * shared),
                                             CT_INTS(heads, shared, shared), 1);
    const ct_tensor *query = ct_list_get(parts, QUERY), *key = ct_list_get(parts, KEY);
    const int64_t length = size_at(query, 2), total = int_input(call, TOTAL, 0);

    /* The first prompt starts at 0 even where a sequence is shorter, since its padding comes last. */
    const ct_tensor *counts =
        ct_add(ct_reshape(ct_to(input(call, LAST_POSITIONS), .dtype = CT_I64), CT_INTS(-1, 1)), ct_int(1));
    const ct_tensor *starts = total == length ? ct_zeros_like(counts) : ct_sub(counts, ct_int(length));
    const ct_tensor *positions = ct_add(starts, positions_for(counts, length, 0));
    if (int_attribute(call, "do_rotary", 0)) {
        const ct_tensor *angles = has(call, POSITIONS) ? input(call, POSITIONS) : positions;
        if (has(call, POSITIONS) && total == length)
            angles = ct_add(ct_narrow(ct_flatten(angles), 0, 0, 1), positions);
        query = rotated_at(query, input(call, COS), input(call, SIN), angles,
                           int_attribute(call, "rotary_interleaved", 0));
        key = rotated_at(key, input(call, COS), input(call, SIN), angles,
                         int_attribute(call, "rotary_interleaved", 0));
    }
    const ct_tensor *keys = cache_with(input(call, PAST_KEY), key, positions, total);
    const ct_tensor *values =
        cache_with(input(call, PAST_VALUE), ct_list_get(parts, VALUE), positions, total);
    give(call, 1, keys);
    give(call, 2, values);

    head_attention how = plain_attention(query, ct_narrow(keys, 2, 0, total), ct_narrow(values, 2, 0, total));
    how.bias = has(call, SCORE_BIAS) ? widened(ct_narrow(input(call, SCORE_BIAS), -1, 0, total)) : CT_NONE;
    how.sink = has(call, SINK)                                 ? input(call, SINK)
               : int_attribute(call, "smooth_softmax", 0) == 1 ? ct_new_zeros(query, CT_INTS(heads))
                                                               : CT_NONE;
    how.offset = ct_reshape(starts, CT_INTS(-1, 1, 1, 1));
    how.before = max64(int_attribute(call, "local_window_size", -1), 0) - 1;
    how.after = int_attribute(call, "causal", 1) ? 0 : -1;
    if (how.after)
        hide_keys(&how, ct_lt(positions_for(counts, total, 0), ct_reshape(counts, CT_INTS(-1, 1, 1, 1))),
                  -INFINITY);
    how.scale = float_attribute(call, "scale", 0);
    how.cap = float_attribute(call, "softcap", 0);
    return from_heads(attended(call, how));
}

#define AS_ENCODER "int num_heads!, float scale, float mask_filter_value, int unidirectional"

const onnx_operator runtime_attention_operators[] = {
    {OPERATOR("Attention", 2, 7, run_attention),
     .attributes = AS_ENCODER
     ", ints qkv_hidden_sizes, int do_rotary=0, int rotary_embedding_dim=0, int past_present_share_buffer=0",
     .most_outputs = 2, .refused = INPUT(6)},
    {OPERATOR("MultiHeadAttention", 1, 10, run_multi_head_attention), .attributes = AS_ENCODER,
     .most_outputs = 3, .refused = INPUTS_FROM(8)},
    {OPERATOR("RotaryEmbedding", 4, 4, run_rotary_embedding),
     .attributes =
         "int interleaved, int num_heads, int rotary_embedding_dim, float scale, int is_packed_batching=0",
     .untrained = INPUT(2) | INPUT(3)},
    {OPERATOR("GroupQueryAttention", 1, 17, run_group_query_attention),
     .attributes = "int num_heads!, int kv_num_heads!, float scale, float softcap, int local_window_size, "
                   "int do_rotary, int rotary_interleaved, "
                   "int smooth_softmax, int causal, int qk_output=0, int sliding_window_cache=0, text "
                   "k_quant_type=NONE, text v_quant_type=NONE",
     .most_outputs = 3, .on_host = INPUT(6), .untrained = INPUT(7) | INPUT(8), .refused = INPUTS_FROM(12)},
    {.name = NULL},
};

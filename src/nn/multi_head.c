/* Multi-head attention as a function of its weights, up to the last projection. Shapes: N sequences of L
 * queries and S keys, in H heads of D features, which make E. */
#include "nn/layers.h"
#include "ops/neural/append.h"
#include "ops/neural/attention.h"

static const ct_tensor *rows_of(const ct_tensor *x, int64_t first, int64_t count) {
    return x == CT_NONE ? x : ct_narrow(x, 0, first, count);
}

/* Each of the three goes from [N, length, features] to [N, heads, length, D]. */
static void project(const attention_parts *s, const ct_tensor **parts) {
    const ct_tensor *packed = s->packed_weight, *bias = s->bias;
    bool is_one_product = packed != CT_NONE && parts[0] == parts[1] && parts[0] == parts[2];
    const ct_list *thirds = is_one_product ? ct_chunk(ct_linear(parts[0], packed, bias), 3, -1) : NULL;
    for (int64_t role = 0, first = 0; role < 3; first += s->widths[role++]) {
        int64_t width = s->widths[role];
        const ct_tensor *projected =
            is_one_product
                ? ct_list_get(thirds, role)
                : ct_linear(parts[role], packed == CT_NONE ? s->weights[role] : rows_of(packed, first, width),
                            rows_of(bias, first, width));
        int64_t depth = s->widths[0] / s->num_heads;
        parts[role] = ct_transpose(ct_unflatten(projected, -1, CT_INTS(width / depth, depth)), 1, 2);
    }
}

/* x[N, heads, S, D] with the positions that `learned` and `add_zero_attn` ask for. */
static const ct_tensor *extended(const attention_parts *s, const ct_tensor *x, const ct_tensor *learned) {
    if (x && learned != CT_NONE) {
        ct_tensor *one = ct_view(to_dtype_of(x, learned), CT_INTS(1, size_of(x, 1), 1, -1));
        x = ct_cat(CT_LIST(x, ct_expand(one, CT_INTS(size_of(x, 0), -1, -1, -1))), 2);
    }
    return s->add_zero_attn ? ct_pad(x, CT_INTS(0, 0, 0, 1)) : x;
}

/* In a layer's mask, true hides a key. */
static const ct_tensor *plus_mask(const ct_tensor *total, const ct_tensor *mask, const ct_tensor *query) {
    if (!mask || (dtype_of(mask) != CT_BOOL && !expect_floats(mask))) return NULL;
    mask = dtype_of(mask) == CT_BOOL ? ct_where(mask, ct_float(-INFINITY), to_dtype_of(query, ct_int(0)))
                                     : to_dtype_of(query, mask);
    return total == CT_NONE ? mask : ct_add(total, mask);
}

/* What to add to the scores [N, H, L, S], or CT_NONE. The queries are the last of the positions. */
static const ct_tensor *joined_masks(const ct_tensor *query, int64_t keys,
                                     const ct_forward_attention_options *o, bool adds_causal) {
    int64_t batch = size_of(query, 0), heads = size_of(query, 1), queries = size_of(query, 2);
    const ct_tensor *total = CT_NONE, *padding = o->key_padding_mask, *mask = o->attn_mask;
    if (mask != CT_NONE) {
        bool is_shared = rank_of(mask) < 3;
        if (!expect_shape(mask, is_shared ? CT_INTS(queries, keys) : CT_INTS(batch * heads, queries, keys),
                          "attn_mask"))
            return NULL;
        total = plus_mask(total, is_shared ? mask : ct_unflatten(mask, 0, CT_INTS(batch, heads)), query);
    }
    if (padding != CT_NONE) {
        if (!expect_shape(padding, rank_of(padding) == 1 && batch == 1 ? CT_INTS(keys) : CT_INTS(batch, keys),
                          "key_padding_mask"))
            return NULL;
        total = plus_mask(total, ct_reshape(padding, CT_INTS(batch, 1, 1, keys)), query);
    }
    if (!adds_causal) return total;
    return plus_mask(total, ct_triu(ct_new_ones(query, CT_INTS(queries, keys), CT_BOOL), keys - queries + 1),
                     query);
}

static ct_attention_result attend_showing_weights(const ct_tensor *const *parts, const ct_tensor *mask,
                                                  double dropout) {
    const ct_tensor *query = parts[0], *sharing = ct_int(size_of(query, 1) / size_of(parts[1], 1));
    ct_tensor *scores = ct_matmul(ct_mul(query, ct_float(1 / sqrt((double)last_size_of(query)))),
                                  ct_transpose(ct_repeat_interleave(parts[1], sharing, 1), 2, 3));
    ct_tensor *weights = ct_dropout(
        mask == CT_NONE ? ct_softmax(scores, -1) : attention_weights(ct_add(scores, mask)), dropout);
    return (ct_attention_result){ct_matmul(weights, ct_repeat_interleave(parts[2], sharing, 1)), weights};
}

static int64_t length_of_cache(const ct_dict *cache) {
    const ct_tensor *keys = cache == CT_NONE ? CT_NONE : lookup_in(cache, "key");
    return keys != CT_NONE && rank_of(keys) == 4 ? size_of(keys, 2) : 0;
}

/* The parts are projected. Gives [N, H, L, D] and [N, H, L, S]. */
static ct_attention_result attend(const attention_parts *s, const ct_tensor **parts, ct_dict *draft,
                                  const ct_forward_attention_options *o) {
    int64_t past = length_of_cache(o->cache);
    for (int role = 0; !isnan(s->rotary_base) && role < 2; role++)
        parts[role] = ct_rotary_embedding(parts[role], past, s->rotary_base);
    for (int role = 1; draft != CT_NONE && role < 3; role++)
        parts[role] = append_into(draft, o->cache, role == 1 ? "key" : "value", parts[role], 2);
    if (any_is_null((tensors){parts, 3})) return (ct_attention_result){0};

    int64_t queries = size_of(parts[0], 2), keys = size_of(parts[1], 2),
            extra = (s->bias_k != CT_NONE) + !!s->add_zero_attn;
    bool is_causal = o->is_causal && queries > 1,
         kernel_masks = queries == keys && !extra && !o->need_weights;
    const ct_tensor *mask = joined_masks(parts[0], keys, o, is_causal && !kernel_masks);
    if (extra && mask != CT_NONE) mask = ct_pad(mask, CT_INTS(0, extra));
    parts[1] = extended(s, parts[1], s->bias_k);
    parts[2] = extended(s, parts[2], s->bias_v);
    if (!mask || !parts[1] || !parts[2]) return (ct_attention_result){0};
    if (o->need_weights) return attend_showing_weights(parts, mask, s->dropout);
    return (ct_attention_result){ct_scaled_dot_product_attention(parts[0], parts[1], parts[2], mask,
                                                                 s->dropout, is_causal && kernel_masks,
                                                                 .enable_gqa = true),
                                 CT_NONE};
}

ct_attention_result attend_with(const attention_parts *s, const ct_tensor *query,
                                const ct_forward_attention_options *o, ct_dict *draft) {
    const ct_tensor *key = o->key == CT_NONE ? query : o->key;
    const ct_tensor *given[] = {query, key, o->value == CT_NONE ? key : o->value}, *parts[3];
    bool has_batch = rank_of(query) == 3;
    for (int role = 0; role < 3; role++) {
        if (!expect_rank(given[role], role ? rank_of(query) : 2, role ? rank_of(query) : 3,
                         (const char *[]){"query", "key", "value"}[role]))
            return (ct_attention_result){0};
        parts[role] = role && ct_is_same(given[role], query) ? parts[0]
                      : !has_batch                           ? ct_unsqueeze(given[role], 0)
                      : s->batch_first                       ? given[role]
                                                             : ct_transpose(given[role], 0, 1);
    }
    project(s, parts);
    ct_attention_result found = attend(s, parts, draft, o);
    ct_tensor *merged = ct_flatten(
        ct_permute(found.output, has_batch && !s->batch_first ? CT_INTS(2, 0, 1, 3) : CT_INTS(0, 2, 1, 3)),
        2);
    found.output = has_batch ? merged : ct_select(merged, 0, 0);
    if (found.weights != CT_NONE && o->average_attn_weights)
        found.weights = ct_mean(found.weights, CT_INTS(1));
    if (found.weights != CT_NONE && !has_batch) found.weights = ct_select(found.weights, 0, 0);
    return found;
}

static bool read_weights(attention_parts *s, const ct_list *weights) {
    bool is_packed = count_of(weights) == 1;
    if (!is_packed && count_of(weights) != 3)
        return fail_false(CT_ERR_ARGUMENT, "`in_proj_weights` must have one tensor or three");
    s->packed_weight = is_packed ? item_of(weights, 0) : CT_NONE;
    for (int role = 0; role < 3; role++) {
        s->weights[role] = item_of(weights, is_packed ? 0 : role);
        if (!expect_rank(s->weights[role], 2, 2, "in_proj_weights")) return false;
        s->widths[role] = size_of(s->weights[role], 0) / (is_packed ? 3 : 1);
    }
    if (!expect_at_least(s->num_heads, 1, "num_heads")) return false;
    if (!s->widths[1] || s->widths[0] < s->num_heads || s->widths[0] % s->num_heads ||
        s->widths[0] % s->widths[1] || s->widths[1] != s->widths[2])
        return fail_false(CT_ERR_SHAPE, "the projections do not divide into %" PRId64 " heads", s->num_heads);
    return (s->bias_k == CT_NONE) == (s->bias_v == CT_NONE) ||
           fail_false(CT_ERR_ARGUMENT, "give both `bias_k` and `bias_v`, or neither");
}

ct_attention_result op_multi_head_attention(const ct_tensor *query, const ct_tensor *key,
                                            const ct_tensor *value, const ct_list *in_proj_weights,
                                            int64_t num_heads, const ct_multi_head_attention_options *o) {
    attention_parts s = {.bias = o->in_proj_bias,
                         .bias_k = o->bias_k,
                         .bias_v = o->bias_v,
                         .num_heads = num_heads,
                         .dropout = o->dropout_p,
                         .rotary_base = o->rotary_base,
                         .add_zero_attn = o->add_zero_attn,
                         .batch_first = o->batch_first};
    if (!read_weights(&s, in_proj_weights)) return (ct_attention_result){0};
    ct_forward_attention_options given = {CT_FORWARD_ATTENTION_DEFAULTS,
                                          .key = key,
                                          .value = value,
                                          .key_padding_mask = o->key_padding_mask,
                                          .need_weights = o->need_weights,
                                          .attn_mask = o->attn_mask,
                                          .average_attn_weights = o->average_attn_weights,
                                          .is_causal = o->is_causal,
                                          .cache = o->cache};
    begin_forward();
    ct_dict *draft = begin_draft(o->cache);
    ct_attention_result found = attend_with(&s, query, &given, draft);
    commit_draft(o->cache, draft);
    return found;
}

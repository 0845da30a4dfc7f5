/* Multi-head attention. Shapes: N sequences of L queries and S keys, in H
 * heads of D features, which make E. */
#include "ops/attention.h"
#include "nn/layers.h"

typedef nn_multihead_attention_settings attention_settings;

static int64_t or_default(int64_t value, int64_t otherwise) { return value == CT_NO_INT ? otherwise : value; }

/* Of the queries, the keys or the values once they are projected. */
static int64_t width_of(const attention_settings *s, int role) {
    return role ? s->embed_dim / s->num_heads * or_default(s->num_kv_heads, s->num_heads) : s->embed_dim;
}

static const char *const separate_weights[] = {"q_proj_weight", "k_proj_weight", "v_proj_weight"};

static bool add_xavier(module *self, const char *name, int64_t rows, int64_t cols) {
    return add_uniform(self, name, CT_INTS(rows, cols), sqrt(6 / ((double)rows + (double)cols)));
}

static bool add_learned_position(module *self, const char *name, int64_t width) {
    ct_tensor *values = ct_empty(CT_INTS(1, 1, width), self->first_dtype);
    return !ct_xavier_normal_(values) && set_member(self, name, PARAMETER, as_created(values, true));
}

bool add_attention(module *self) {
    const attention_settings *s = self->settings;
    int64_t width = s->embed_dim, groups = or_default(s->num_kv_heads, s->num_heads);
    if (!expect_at_least(width, 1, "embed_dim") || !expect_at_least(s->num_heads, 1, "num_heads") ||
        !expect_at_least(groups, 1, "num_kv_heads") || !expect_probability(s->dropout, "dropout") ||
        checked_numel(CT_INTS(3, width)) < 0)
        return false;
    if (width % s->num_heads || s->num_heads % groups)
        return fail_false(CT_ERR_ARGUMENT,
                          "`num_heads` must divide `embed_dim`, and `num_kv_heads` must divide it");
    int64_t inputs[] = {width, or_default(s->kdim, width), or_default(s->vdim, width)},
            shared = width_of(s, 1);
    bool is_packed = inputs[1] == width && inputs[2] == width && shared == width;
    for (int role = 0; !is_packed && role < 3; role++)
        if (!add_xavier(self, separate_weights[role], width_of(s, role), inputs[role])) return false;
    ct_module *output = ct_nn_linear(width, width, s->bias, .dtype = self->first_dtype);
    return (!is_packed || add_xavier(self, "in_proj_weight", 3 * width, width)) &&
           add_filled(self, "in_proj_bias", only_if(s->bias, CT_INTS(width + 2 * shared)), 0) &&
           (!s->add_bias_kv ||
            (add_learned_position(self, "bias_k", shared) && add_learned_position(self, "bias_v", shared))) &&
           add_child(self, "out_proj", output) &&
           add_filled(module_of(output), "bias", only_if(s->bias, CT_INTS(width)), 0);
}

static const ct_tensor *rows_of(const ct_tensor *x, int64_t first, int64_t count) {
    return x == CT_NONE ? x : ct_narrow(x, 0, first, count);
}

/* Each of the three goes from [N, length, features] to [N, heads, length, D]. */
static void project(const module *self, const ct_tensor **parts) {
    const attention_settings *s = self->settings;
    const ct_tensor *packed = tensor_in(self, "in_proj_weight"), *bias = tensor_in(self, "in_proj_bias");
    bool is_one_product = packed != CT_NONE && parts[0] == parts[1] && parts[0] == parts[2];
    const ct_list *thirds = is_one_product ? ct_chunk(ct_linear(parts[0], packed, bias), 3, -1) : NULL;
    for (int64_t role = 0, first = 0; role < 3; first += width_of(s, (int)role++)) {
        int64_t width = width_of(s, (int)role);
        const ct_tensor *projected =
            is_one_product ? ct_list_get(thirds, role)
                           : ct_linear(parts[role],
                                       packed == CT_NONE ? tensor_in(self, separate_weights[role])
                                                         : rows_of(packed, first, width),
                                       rows_of(bias, first, width));
        int64_t depth = s->embed_dim / s->num_heads;
        parts[role] = ct_transpose(ct_unflatten(projected, -1, CT_INTS(width / depth, depth)), 1, 2);
    }
}

/* x[N, heads, S, D] with the positions that `add_bias_kv` and `add_zero_attn` ask for. */
static const ct_tensor *extended(const module *self, const ct_tensor *x, const char *learned) {
    const attention_settings *s = self->settings;
    if (x && s->add_bias_kv) {
        ct_tensor *one = ct_view(to_dtype_of(x, tensor_in(self, learned)), CT_INTS(1, size_of(x, 1), 1, -1));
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
static ct_attention_result attend(const module *self, const ct_tensor **parts, ct_dict *draft,
                                  const ct_forward_attention_options *o) {
    const attention_settings *s = self->settings;
    int64_t past = length_of_cache(o->cache);
    for (int role = 0; !isnan(s->rotary_base) && role < 2; role++)
        parts[role] = ct_rotary_embedding(parts[role], past, s->rotary_base);
    for (int role = 1; draft != CT_NONE && role < 3; role++)
        parts[role] = append_into(draft, o->cache, role == 1 ? "key" : "value", parts[role], 2);
    if (any_is_null((tensors){parts, 3})) return (ct_attention_result){0};

    int64_t queries = size_of(parts[0], 2), keys = size_of(parts[1], 2),
            extra = !!s->add_bias_kv + !!s->add_zero_attn;
    bool is_causal = o->is_causal && queries > 1,
         kernel_masks = queries == keys && !extra && !o->need_weights;
    const ct_tensor *mask = joined_masks(parts[0], keys, o, is_causal && !kernel_masks);
    if (extra && mask != CT_NONE) mask = ct_pad(mask, CT_INTS(0, extra));
    parts[1] = extended(self, parts[1], "bias_k");
    parts[2] = extended(self, parts[2], "bias_v");
    double dropout = self->is_training ? s->dropout : 0;
    if (!mask || !parts[1] || !parts[2]) return (ct_attention_result){0};
    if (o->need_weights) return attend_showing_weights(parts, mask, dropout);
    return (ct_attention_result){ct_scaled_dot_product_attention(parts[0], parts[1], parts[2], mask, dropout,
                                                                 is_causal && kernel_masks,
                                                                 .enable_gqa = true),
                                 CT_NONE};
}

ct_attention_result run_attention(const module *self, const ct_tensor *query,
                                  const ct_forward_attention_options *o, ct_dict *draft) {
    const attention_settings *s = self->settings;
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
    project(self, parts);
    ct_attention_result found = attend(self, parts, draft, o);
    ct_tensor *merged = ct_flatten(
        ct_permute(found.output, has_batch && !s->batch_first ? CT_INTS(2, 0, 1, 3) : CT_INTS(0, 2, 1, 3)),
        2);
    found.output = ct_forward(child_in(self, "out_proj"), has_batch ? merged : ct_select(merged, 0, 0));
    if (found.weights != CT_NONE && o->average_attn_weights)
        found.weights = ct_mean(found.weights, CT_INTS(1));
    if (found.weights != CT_NONE && !has_batch) found.weights = ct_select(found.weights, 0, 0);
    return found;
}

ct_attention_result op_forward_attention(const ct_module *layer, const ct_tensor *query,
                                         const ct_forward_attention_options *o) {
    const module *self = expect_layer(layer, &nn_multihead_attention_class, NULL);
    if (!self) return (ct_attention_result){0};
    begin_forward();
    ct_dict *draft = begin_draft(o->cache);
    ct_attention_result found = run_attention(self, query, o, draft);
    commit_draft(o->cache, draft);
    return found;
}

const ct_tensor *run_self_attention(const module *self, const ct_tensor *x) {
    return run_attention(
               self, x, &(ct_forward_attention_options){CT_FORWARD_ATTENTION_DEFAULTS, .need_weights = false},
               CT_NONE)
        .output;
}

/* Attention on heads. It is the fused op unless the scores are capped or shown. */
#include "onnx/operators/heads.h"

#include "ops/neural/attention.h"

const ct_tensor *as_heads(const ct_tensor *x, int64_t heads) {
    if (!x || !expect_handle(NULL, x, KIND_TENSOR, "an input") || !expect_rank(x, 3, 4, "an input"))
        return NULL;
    if (rank_of(x) == 4) return x;
    if (!expect_at_least(heads, 1, "the number of heads")) return NULL;
    return ct_transpose(ct_unflatten(x, 2, CT_INTS(heads, size_of(x, 2) / heads)), 1, 2);
}

const ct_tensor *from_heads(const ct_tensor *heads) { return ct_flatten(ct_transpose(heads, 1, 2), 2); }

const ct_tensor *after_past(const ct_tensor *past, const ct_tensor *x) {
    return past == CT_NONE ? x : ct_cat(CT_LIST(past, x), 2);
}

const ct_tensor *for_each_head(const ct_tensor *x, int64_t heads) {
    const int64_t own = size_at(x, 1);
    return own == heads ? x : ct_repeat_interleave(x, ct_int(heads / max64(own, 1)), 1);
}

const ct_tensor *rotated(const ct_tensor *heads, const ct_tensor *cos, const ct_tensor *sin,
                         bool is_interleaved) {
    const int64_t half = size_at(cos, -1), step = is_interleaved ? 2 : 1;
    const ct_tensor *real = sliced(heads, -1, 0, step * half, step),
                    *imaginary = sliced(heads, -1, is_interleaved ? 1 : half, 2 * half, step);
    cos = ct_unsqueeze(cos, 1);
    sin = ct_unsqueeze(sin, 1);
    const ct_list *parts = CT_LIST(ct_sub(ct_mul(cos, real), ct_mul(sin, imaginary)),
                                   ct_add(ct_mul(sin, real), ct_mul(cos, imaginary)));
    const ct_tensor *turned = is_interleaved ? ct_flatten(ct_stack(parts, -1), -2) : ct_cat(parts, -1);
    return size_at(heads, -1) == 2 * half
               ? turned
               : ct_cat(CT_LIST(turned, sliced(heads, -1, 2 * half, CT_END, 1)), -1);
}

head_attention plain_attention(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value) {
    return (head_attention){.query = query,
                            .key = key,
                            .value = value,
                            .bias = CT_NONE,
                            .sink = CT_NONE,
                            .offset = ct_int(0),
                            .before = -1,
                            .after = -1,
                            .shown = NO_STAGE};
}

void hide_keys(head_attention *self, const ct_tensor *is_seen, double filler) {
    const ct_tensor *zero = ct_new_zeros(widened(self->query), CT_INTS());
    self->bias = plus(ct_where(is_seen, zero, ct_float(filler)), self->bias);
}

static void hide_distant_keys(head_attention *self) {
    if (self->before < 0 && self->after < 0) return;
    const ct_tensor *queries = ct_add(positions_for(self->query, size_at(self->query, 2), 1), self->offset);
    const ct_tensor *ahead = ct_sub(positions_for(self->key, size_at(self->key, 2), 0), queries);
    if (self->before >= 0) hide_keys(self, ct_ge(ahead, ct_int(-self->before)), -INFINITY);
    if (self->after >= 0) hide_keys(self, ct_le(ahead, ct_int(self->after)), -INFINITY);
}

static const ct_tensor *attended_in_stages(const onnx_call *call, const head_attention *how, double scale) {
    const int64_t heads = size_at(how->query, 1), keys = size_at(how->key, 2);
    const ct_tensor *stages[WEIGHTS + 1];
    stages[SCALED_SCORES] =
        times(ct_matmul(widened(how->query), flipped(for_each_head(widened(how->key), heads))), scale);
    stages[CAPPED_SCORES] = how->cap > 0
                                ? times(ct_tanh(times(stages[SCALED_SCORES], 1 / how->cap)), how->cap)
                                : stages[SCALED_SCORES];
    const ct_tensor *scores = stages[MASKED_SCORES] = plus(stages[CAPPED_SCORES], how->bias);
    if (how->sink != CT_NONE) {
        const ct_ints column = CT_INTS(size_at(scores, 0), heads, size_at(scores, 2), 1);
        scores = ct_cat(CT_LIST(scores, ct_expand(along(widened(how->sink), scores, 1), column)), -1);
    }
    stages[WEIGHTS] = ct_narrow(attention_weights(scores), -1, 0, keys);
    if (how->shown != NO_STAGE) give(call, how->shown_output, to_dtype_of(how->query, stages[how->shown]));
    return to_dtype_of(how->query, ct_matmul(stages[WEIGHTS], for_each_head(widened(how->value), heads)));
}

const ct_tensor *attended(const onnx_call *call, head_attention how) {
    if (any_is_null(TENSORS(how.query, how.key, how.value, how.bias, how.sink, how.offset))) return NULL;
    const double scale = how.scale ? how.scale : 1 / sqrt((double)size_at(how.query, 3));
    if (!wants(call, how.shown_output)) how.shown = NO_STAGE;
    const bool is_fused = how.shown == NO_STAGE && !(how.cap > 0) && how.sink == CT_NONE;
    const int64_t offset = tensor_of(how.offset)->weak ? ct_item_int(how.offset) : -1;
    const bool ends_together = offset >= 0 && offset + size_at(how.query, 2) == size_at(how.key, 2);
    const bool is_causal =
        is_fused && how.bias == CT_NONE && how.before < 0 && !how.after && (!offset || ends_together);
    if (!is_causal) hide_distant_keys(&how);
    if (!is_fused) return attended_in_stages(call, &how, scale);
    const ct_tensor *mask =
        how.bias == CT_NONE ? how.bias : ct_to(how.bias, .dtype = lane_of(dtype_of(how.query)));
    return ct_scaled_dot_product_attention(how.query, how.key, to_dtype_of(how.query, how.value), mask,
                                           .is_causal = is_causal, .scale = scale, .enable_gqa = true,
                                           .align_to_last_key = is_causal && offset);
}

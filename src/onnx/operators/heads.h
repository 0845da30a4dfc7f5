/* What the standard's attention operators share with ONNX Runtime's. Heads are [batch, heads, positions,
 * depth]. */
#ifndef ONNX_OPERATORS_HEADS_H
#define ONNX_OPERATORS_HEADS_H

#include "onnx/operators/operator.h"

/* From [batch, positions, heads * depth], and back. A tensor that has four dimensions is in heads already. */
const ct_tensor *as_heads(const ct_tensor *x, int64_t heads);
const ct_tensor *from_heads(const ct_tensor *heads);
/* `past`, which may be CT_NONE, and then `x`. */
const ct_tensor *after_past(const ct_tensor *past, const ct_tensor *x);
/* Each of a few heads, once for each query head that shares it. */
const ct_tensor *for_each_head(const ct_tensor *x, int64_t heads);

/* Turns the first 2 * half features of each head, where cos and sin are [batch or 1, positions, half]. */
const ct_tensor *rotated(const ct_tensor *heads, const ct_tensor *cos, const ct_tensor *sin,
                         bool is_interleaved);

/* The scores on their way to being weights, in the order of the standard's `qk_matmul_output_mode`. */
typedef enum { NO_STAGE = -1, SCALED_SCORES, CAPPED_SCORES, MASKED_SCORES, WEIGHTS } attention_stage;

typedef struct {
    const ct_tensor *query, *key, *value;
    const ct_tensor *bias; /* added to the scores, or CT_NONE */
    const ct_tensor *sink; /* [heads], a score that takes weight and has no value; or CT_NONE */
    /* The first query's position among the keys: a Scalar, or [batch, 1, 1, 1]. A query sees so many keys
     * before and after its own, or all where that is -1. */
    const ct_tensor *offset;
    int64_t before, after;
    double scale, cap; /* each is 0 for the usual */
    attention_stage shown;
    int shown_output;
} head_attention;

/* With no bias, sink or limits. */
head_attention plain_attention(const ct_tensor *query, const ct_tensor *key, const ct_tensor *value);
/* Adds `filler` to the scores where `is_seen` is false. */
void hide_keys(head_attention *self, const ct_tensor *is_seen, double filler);
const ct_tensor *attended(const onnx_call *call, head_attention how);

#endif

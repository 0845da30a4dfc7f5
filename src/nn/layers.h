/* What the `build` and `forward` expressions of the layers' rows call. */
#ifndef NN_LAYERS_H
#define NN_LAYERS_H

#include "generated/layer_settings.h"

/* ---- layers.c ---- */

/* A parameter with one value, or uniform on [-bound, bound]. With no shape, it is absent. */
bool add_filled(module *self, const char *name, ct_ints shape, double value);
bool add_uniform(module *self, const char *name, ct_ints shape, double bound);
bool add_child(module *self, const char *name, const ct_module *child);

static inline ct_ints only_if(bool is_wanted, ct_ints shape) { return is_wanted ? shape : CT_NO_INTS; }
static inline const ct_tensor *weight_in(const module *self) { return tensor_in(self, "weight"); }
static inline const ct_tensor *bias_in(const module *self) { return tensor_in(self, "bias"); }

bool add_linear(module *self, ct_ints shape, ct_ints bias_shape);
bool add_embedding(module *self, int64_t count, int64_t width, int64_t padding_idx);
/* The weight is [outer, inner / groups, kernel...]. */
bool add_convolution(module *self, int axes, int64_t outer, int64_t inner, ct_ints kernel, int64_t groups,
                     ct_ints bias_shape);
bool add_affine(module *self, ct_ints shape, bool has_bias);
bool add_statistics(module *self, ct_ints shape);

/* `x` as a convolution layer's padding mode extends it. Then it needs `padding_left` more. */
const ct_tensor *padded_as(const module *self, const ct_tensor *x, const char *mode, ct_ints padding,
                           ct_ints dilation);
static inline ct_ints padding_left(const char *mode, ct_ints padding) {
    static const int64_t none = 0;
    return is_named(mode, "zeros") ? padding : (ct_ints){&none, 1};
}
const ct_tensor *run_batch_norm(const module *self, const ct_tensor *x, int axes, double momentum,
                                double eps);

const ct_tensor *run_instance_norm(const module *self, const ct_tensor *x, int axes, double momentum,
                                   double eps);
/* The amounts for ct_pad, from one for every side or one for each. */
ct_ints on_each_side(ct_ints padding, int axes);

/* ---- multi_head.c, attention.c, transformer.c, recurrent.c ---- */

/* The roles are query, key and value. */
typedef struct {
    const ct_tensor *packed_weight; /* for all three roles, or CT_NONE */
    const ct_tensor *weights[3];    /* otherwise */
    const ct_tensor *bias, *bias_k, *bias_v;
    int64_t widths[3]; /* once they are projected */
    int64_t num_heads;
    double dropout, rotary_base;
    bool add_zero_attn, batch_first;
} attention_parts;

ct_attention_result attend_with(const attention_parts *s, const ct_tensor *query,
                                const ct_forward_attention_options *o, ct_dict *draft);

/* A layer appends to a draft of its cache, which it commits once nothing else can fail. The cache may be
 * CT_NONE. */
static inline ct_dict *begin_draft(const ct_dict *cache) {
    return cache == CT_NONE ? CT_NONE : ct_dict_new();
}
static inline void commit_draft(ct_dict *cache, const ct_dict *draft) {
    if (cache != CT_NONE && !innermost_scope()->first.status) ct_dict_update(cache, draft);
}
ct_attention_result run_attention(const module *self, const ct_tensor *query,
                                  const ct_forward_attention_options *o, ct_dict *draft);

bool add_attention(module *self);
bool add_encoder(module *self);
const ct_tensor *run_self_attention(const module *self, const ct_tensor *x);
const ct_tensor *run_encoder(const module *self, const ct_tensor *x);
bool add_decoder(module *self);
bool add_cell(module *self, int gates);
const ct_tensor *run_cell(const module *self, const ct_tensor *x);
bool add_recurrence(module *self);
const ct_tensor *run_recurrence(const module *self, const ct_tensor *x);

#endif

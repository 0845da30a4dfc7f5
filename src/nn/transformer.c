/* The transformer's encoder and decoder layers. */
#include "nn/layers.h"

typedef nn_transformer_encoder_layer_settings encoder_settings;

bool add_encoder(module *self) {
    const encoder_settings *s = self->settings;
    ct_dtype dtype = self->first_dtype;
    return add_child(self, "self_attn",
                     ct_nn_multihead_attention(
                         s->d_model, s->nhead, s->dropout, s->bias, .batch_first = s->batch_first,
                         .dtype = dtype, .num_kv_heads = s->num_kv_heads, .rotary_base = s->rotary_base)) &&
           add_child(self, "linear1",
                     ct_nn_linear(s->d_model, s->dim_feedforward, s->bias, .dtype = dtype)) &&
           add_child(self, "linear2",
                     ct_nn_linear(s->dim_feedforward, s->d_model, s->bias, .dtype = dtype)) &&
           add_child(
               self, "norm1",
               ct_nn_layer_norm(CT_INTS(s->d_model), s->layer_norm_eps, .bias = s->bias, .dtype = dtype)) &&
           add_child(
               self, "norm2",
               ct_nn_layer_norm(CT_INTS(s->d_model), s->layer_norm_eps, .bias = s->bias, .dtype = dtype));
}

static const ct_tensor *feed_forward(const module *self, const ct_tensor *x) {
    const encoder_settings *s = self->settings;
    x = ct_forward(child_in(self, "linear1"), x);
    x = is_named(s->activation, "relu") ? ct_relu(x)
                                        : ct_gelu(x, is_named(s->activation, "gelu") ? "none" : "tanh");
    return ct_forward(child_in(self, "linear2"), ct_dropout(x, s->dropout, self->is_training));
}

static const ct_tensor *attend_to_itself(const module *self, const ct_tensor *x,
                                         const ct_forward_encoder_options *o, ct_dict *draft) {
    const ct_module *child = child_in(self, "self_attn");
    if (!x || !expect_handle(NULL, child, KIND_MODULE, "self_attn") ||
        !expect_layer(child, &nn_multihead_attention_class, NULL))
        return NULL;
    ct_forward_attention_options given = {
        CT_FORWARD_ATTENTION_DEFAULTS, .key_padding_mask = o->src_key_padding_mask,
        .need_weights = false,         .attn_mask = o->src_mask,
        .is_causal = o->is_causal,     .cache = o->cache};
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    return op_end(&temporaries, run_attention(module_of(child), x, &given, draft).output);
}

static const ct_tensor *encode(const module *self, const ct_tensor *x, const ct_forward_encoder_options *o,
                               ct_dict *draft) {
    const encoder_settings *s = self->settings;
    for (int half = 0; half < 2; half++) {
        const ct_module *norm = child_in(self, half ? "norm2" : "norm1");
        const ct_tensor *change = s->norm_first ? ct_forward(norm, x) : x;
        change = half ? feed_forward(self, change) : attend_to_itself(self, change, o, draft);
        x = ct_add(x, ct_dropout(change, s->dropout, self->is_training));
        if (!s->norm_first) x = ct_forward(norm, x);
    }
    return x;
}

const ct_tensor *op_forward_encoder(const ct_module *layer, const ct_tensor *src,
                                    const ct_forward_encoder_options *o) {
    const module *self = expect_layer(layer, &nn_transformer_encoder_layer_class, NULL);
    if (!self) return NULL;
    begin_forward();
    ct_dict *draft = begin_draft(o->cache);
    const ct_tensor *encoded = encode(self, src, o, draft);
    commit_draft(o->cache, draft);
    return encoded;
}

const ct_tensor *run_encoder(const module *self, const ct_tensor *x) {
    return encode(self, x, &forward_encoder_defaults, CT_NONE);
}

/* ---- The decoder, whose settings are the encoder's ---- */

_Static_assert(sizeof(nn_transformer_decoder_layer_settings) == sizeof(encoder_settings),
               "their rows must agree");

bool add_decoder(module *self) {
    const encoder_settings *s = self->settings;
    return add_encoder(self) &&
           add_child(self, "multihead_attn",
                     ct_nn_multihead_attention(s->d_model, s->nhead, s->dropout, s->bias,
                                               .batch_first = s->batch_first, .dtype = self->first_dtype,
                                               .num_kv_heads = s->num_kv_heads)) &&
           add_child(self, "norm3",
                     ct_nn_layer_norm(CT_INTS(s->d_model), s->layer_norm_eps, .bias = s->bias,
                                      .dtype = self->first_dtype));
}

const ct_tensor *op_forward_decoder(const ct_module *layer, const ct_tensor *tgt, const ct_tensor *memory,
                                    const ct_forward_decoder_options *o) {
    const module *self = expect_layer(layer, &nn_transformer_decoder_layer_class, NULL);
    if (!self) return NULL;
    const encoder_settings *s = self->settings;
    begin_forward();
    ct_dict *draft = begin_draft(o->cache);
    ct_forward_encoder_options own = {CT_FORWARD_ENCODER_DEFAULTS, .src_mask = o->tgt_mask,
                                      .src_key_padding_mask = o->tgt_key_padding_mask,
                                      .is_causal = o->tgt_is_causal, .cache = o->cache};
    const ct_tensor *x = tgt;
    for (int third = 0; third < 3; third++) {
        const ct_module *norm = child_in(self, (const char *[]){"norm1", "norm2", "norm3"}[third]);
        const ct_tensor *change = s->norm_first ? ct_forward(norm, x) : x;
        if (third == 0) change = attend_to_itself(self, change, &own, draft);
        if (third == 1)
            change = ct_forward_attention(child_in(self, "multihead_attn"), change, memory, memory,
                                          o->memory_key_padding_mask, false, o->memory_mask,
                                          .is_causal = o->memory_is_causal)
                         .output;
        if (third == 2) change = feed_forward(self, change);
        x = ct_add(x, ct_dropout(change, s->dropout, self->is_training));
        if (!s->norm_first) x = ct_forward(norm, x);
    }
    commit_draft(o->cache, draft);
    return x;
}

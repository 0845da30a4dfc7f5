/* The multi-head attention layer: its members, which multi_head.c computes with. */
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

ct_attention_result run_attention(const module *self, const ct_tensor *query,
                                  const ct_forward_attention_options *o, ct_dict *draft) {
    const attention_settings *s = self->settings;
    attention_parts parts = {
        .packed_weight = tensor_in(self, "in_proj_weight"),
        .bias = tensor_in(self, "in_proj_bias"),
        .bias_k = tensor_in(self, "bias_k"),
        .bias_v = tensor_in(self, "bias_v"),
        .num_heads = s->num_heads,
        .dropout = self->is_training ? s->dropout : 0,
        .rotary_base = s->rotary_base,
        .add_zero_attn = s->add_zero_attn,
        .batch_first = s->batch_first,
    };
    for (int role = 0; role < 3; role++) {
        parts.weights[role] = tensor_in(self, separate_weights[role]);
        parts.widths[role] = width_of(s, role);
    }
    ct_attention_result found = attend_with(&parts, query, o, draft);
    found.output = ct_forward(child_in(self, "out_proj"), found.output);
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

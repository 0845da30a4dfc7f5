/* The recurrent layers and cells: their members, which recurrence.c computes with. */
#include "nn/layers.h"

static bool is_plain(const module *self) {
    return self->class == &nn_rnn_class || self->class == &nn_rnn_cell_class;
}
static bool is_lstm(const module *self) {
    return self->class == &nn_lstm_class || self->class == &nn_lstm_cell_class;
}

static const char *mode_of(const module *self) {
    if (!is_plain(self)) return is_lstm(self) ? "LSTM" : "GRU";
    const char *name = self->class == &nn_rnn_class
                           ? ((const nn_rnn_settings *)self->settings)->nonlinearity
                           : ((const nn_rnn_cell_settings *)self->settings)->nonlinearity;
    return is_named(name, "tanh") ? "RNN_TANH" : "RNN_RELU";
}

/* A GRU's settings are an LSTM's without the last. */
static nn_lstm_settings settings_of(const module *self) {
    const nn_rnn_settings *plain = self->settings;
    if (is_plain(self))
        return (nn_lstm_settings){.input_size = plain->input_size,
                                  .hidden_size = plain->hidden_size,
                                  .num_layers = plain->num_layers,
                                  .bias = plain->bias,
                                  .batch_first = plain->batch_first,
                                  .dropout = plain->dropout,
                                  .bidirectional = plain->bidirectional};
    nn_lstm_settings s = {0};
    memcpy(&s, self->settings, self->class->settings_size);
    return s;
}

static int directions_in(const nn_lstm_settings *s) { return s->bidirectional ? 2 : 1; }
static int64_t output_size(const nn_lstm_settings *s) { return s->proj_size ? s->proj_size : s->hidden_size; }

static const char *name_for(const char *kind, int64_t layer, int direction) {
    return scoped_text("%s_l%" PRId64 "%s", kind, layer, direction ? "_reverse" : "");
}

bool add_recurrence(module *self) {
    nn_lstm_settings s = settings_of(self);
    if (!expect_at_least(s.hidden_size, 1, "hidden_size") ||
        !expect_at_least(s.num_layers, 1, "num_layers") || !expect_at_least(s.proj_size, 0, "proj_size") ||
        !expect_probability(s.dropout, "dropout"))
        return false;
    int64_t gates = checked_numel(CT_INTS(is_lstm(self) ? 4 : is_plain(self) ? 1 : 3, s.hidden_size));
    double bound = 1 / sqrt((double)s.hidden_size);
    bool is_built = gates > 0;
    for (int64_t layer = 0; is_built && layer < s.num_layers; layer++)
        for (int way = 0; is_built && way < directions_in(&s); way++) {
            int64_t inputs = layer ? output_size(&s) * directions_in(&s) : s.input_size;
            is_built =
                add_uniform(self, name_for("weight_ih", layer, way), CT_INTS(gates, inputs), bound) &&
                add_uniform(self, name_for("weight_hh", layer, way), CT_INTS(gates, output_size(&s)),
                            bound) &&
                (!s.bias || (add_uniform(self, name_for("bias_ih", layer, way), CT_INTS(gates), bound) &&
                             add_uniform(self, name_for("bias_hh", layer, way), CT_INTS(gates), bound))) &&
                (!s.proj_size || add_uniform(self, name_for("weight_hr", layer, way),
                                             CT_INTS(s.proj_size, s.hidden_size), bound));
        }
    return is_built;
}

static const char *const weight_kinds[] = {"weight_ih", "weight_hh", "bias_ih", "bias_hh", "weight_hr"};
enum { WEIGHT_KINDS = sizeof weight_kinds / sizeof *weight_kinds };

static ct_recurrent_result recur(const module *self, const ct_tensor *input,
                                 const ct_forward_recurrent_options *o) {
    nn_lstm_settings s = settings_of(self);
    ct_list *weights = list_new(s.num_layers * directions_in(&s) * WEIGHT_KINDS);
    for (int64_t at = 0; weights && at < s.num_layers * directions_in(&s); at++)
        for (int kind = 0; kind < WEIGHT_KINDS; kind++) {
            const ct_tensor *weight = tensor_in(
                self, name_for(weight_kinds[kind], at / directions_in(&s), (int)(at % directions_in(&s))));
            if (weight != CT_NONE) list_append(weights, weight);
        }
    return ct_recurrence(input, weights, mode_of(self), o->h_0, o->c_0, s.num_layers,
                         self->is_training ? s.dropout : 0, s.bidirectional, s.batch_first);
}

const ct_tensor *run_recurrence(const module *self, const ct_tensor *x) {
    return recur(self, x, &forward_recurrent_defaults).output;
}

/* ---- Cells, whose settings all begin as an LSTM cell's ---- */

bool add_cell(module *self, int gates) {
    const nn_lstm_cell_settings *s = self->settings;
    int64_t rows = checked_numel(CT_INTS(gates, s->hidden_size));
    double bound = rows > 0 ? 1 / sqrt((double)s->hidden_size) : 0;
    return rows >= 0 && add_uniform(self, "weight_ih", CT_INTS(rows, s->input_size), bound) &&
           add_uniform(self, "weight_hh", CT_INTS(rows, s->hidden_size), bound) &&
           add_uniform(self, "bias_ih", only_if(s->bias, CT_INTS(rows)), bound) &&
           add_uniform(self, "bias_hh", only_if(s->bias, CT_INTS(rows)), bound);
}

static ct_recurrent_result step_cell(const module *self, const ct_tensor *input,
                                     const ct_forward_recurrent_options *o) {
    ct_list *weights = list_new(WEIGHT_KINDS);
    for (int kind = 0; kind < WEIGHT_KINDS; kind++)
        if (tensor_in(self, weight_kinds[kind]) != CT_NONE)
            list_append(weights, tensor_in(self, weight_kinds[kind]));
    return ct_recurrence_step(input, weights, mode_of(self), o->h_0, o->c_0);
}

const ct_tensor *run_cell(const module *self, const ct_tensor *x) {
    return step_cell(self, x, &forward_recurrent_defaults).output;
}

ct_recurrent_result op_forward_recurrent(const ct_module *layer, const ct_tensor *input,
                                         const ct_forward_recurrent_options *o) {
    const module *self = module_of(layer);
    bool is_cell = self->class == &nn_rnn_cell_class || self->class == &nn_lstm_cell_class ||
                   self->class == &nn_gru_cell_class;
    if (!is_cell && !is_plain(self) && !expect_layer(layer, &nn_lstm_class, &nn_gru_class))
        return (ct_recurrent_result){0};
    begin_forward();
    return is_cell ? step_cell(self, input, o) : recur(self, input, o);
}

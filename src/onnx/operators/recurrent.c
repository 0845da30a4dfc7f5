/* RNN, GRU and LSTM. ONNX orders the gates otherwise than PyTorch and has more options, so the steps are
 * written out here, and fusion joins each one's ops. Shapes: L steps of N sequences, with H features of
 * state. */
#include "onnx/operators/tables.h"

enum { SEQUENCE, INPUT_WEIGHTS, STATE_WEIGHTS, BIASES, LENGTHS, FIRST_H, FIRST_C, PEEPHOLES };
enum { MOST_ACTIVATIONS = 3 };

typedef struct {
    const char *name;
    double alpha, beta;
} activation;

/* One direction. The bias and the peepholes may be CT_NONE. */
typedef struct {
    const onnx_call *call;
    int64_t width;
    const ct_tensor *weights, *bias, *peepholes; /* of the state: [gates * H, H], [gates * H] and [3 * H] */
    activation activations[MOST_ACTIVATIONS];
    double clip;
} cell;

typedef struct {
    const ct_tensor *h, *c;
} cell_state;

typedef struct {
    int activation_count;
    const char *usual_activations[MOST_ACTIVATIONS];
    cell_state (*step)(const cell *self, const ct_tensor *from_input, cell_state old);
} cell_kind;

/* ---- One step ---- */

static const ct_tensor *gate_of(const cell *self, const ct_tensor *all, int64_t dim, int first, int count) {
    return all == CT_NONE ? all : ct_narrow(all, dim, first * self->width, count * self->width);
}

static const ct_tensor *through(const cell *self, int which, const ct_tensor *x) {
    const activation *by = &self->activations[which];
    if (!isnan(self->clip)) x = ct_clamp(x, ct_float(-self->clip), ct_float(self->clip));
    return activated(x, by->name, by->alpha, by->beta);
}

static cell_state plain_step(const cell *self, const ct_tensor *from_input, cell_state old) {
    return (cell_state){
        .h = through(self, 0, ct_add(from_input, ct_linear(old.h, self->weights, self->bias))), .c = CT_NONE};
}

/* The gates are update, reset and candidate. */
static cell_state gru_step(const cell *self, const ct_tensor *from_input, cell_state old) {
    const int count = int_attribute(self->call, "linear_before_reset", 0) ? 3 : 2;
    const ct_tensor *from_state =
        ct_linear(old.h, gate_of(self, self->weights, 0, 0, count), gate_of(self, self->bias, 0, 0, count));
    const ct_tensor *gates[2];
    for (int i = 0; i < 2; i++)
        gates[i] =
            through(self, 0, ct_add(gate_of(self, from_input, 1, i, 1), gate_of(self, from_state, 1, i, 1)));
    const ct_tensor *recalled =
        count == 3 ? ct_mul(gates[1], gate_of(self, from_state, 1, 2, 1))
                   : ct_linear(ct_mul(gates[1], old.h), gate_of(self, self->weights, 0, 2, 1),
                               gate_of(self, self->bias, 0, 2, 1));
    const ct_tensor *candidate = through(self, 1, ct_add(gate_of(self, from_input, 1, 2, 1), recalled));
    return (cell_state){.h = ct_add(candidate, ct_mul(gates[0], ct_sub(old.h, candidate))), .c = CT_NONE};
}

static const ct_tensor *lstm_gate(const cell *self, const ct_tensor *sums, int gate, const ct_tensor *c) {
    const ct_tensor *seen =
        self->peepholes == CT_NONE ? CT_NONE : ct_mul(gate_of(self, self->peepholes, 0, gate, 1), c);
    return through(self, 0, plus(gate_of(self, sums, 1, gate, 1), seen));
}

static cell_state lstm_step(const cell *self, const ct_tensor *from_input, cell_state old) {
    enum { TAKE, SHOW, KEEP_OLD, FRESH };
    const ct_tensor *sums = ct_add(from_input, ct_linear(old.h, self->weights, self->bias));
    const ct_tensor *taken = lstm_gate(self, sums, TAKE, old.c);
    const ct_tensor *kept = int_attribute(self->call, "input_forget", 0)
                                ? ct_sub(ct_int(1), taken)
                                : lstm_gate(self, sums, KEEP_OLD, old.c);
    const ct_tensor *c =
        ct_add(ct_mul(kept, old.c), ct_mul(taken, through(self, 1, gate_of(self, sums, 1, FRESH, 1))));
    const activation *last = &self->activations[2];
    return (cell_state){
        .h = ct_mul(lstm_gate(self, sums, SHOW, c), activated(c, last->name, last->alpha, last->beta)),
        .c = c};
}

/* ---- One direction ---- */

static double next_setting(const onnx_call *call, const char *name, int64_t *used) {
    const onnx_attribute *all = attribute_of(call, name);
    return all && *used < all->reals.count ? all->reals.items[(*used)++] : NAN;
}

/* The lists of settings have an item only for each activation that takes one. */
static void read_activations(cell *self, const cell_kind *kind, int way) {
    const onnx_attribute *named = attribute_of(self->call, "activations");
    const char *const *next = named ? named->texts : (const char *const[]){NULL};
    int64_t alphas = 0, betas = 0;
    for (int i = 0; i < (way + 1) * kind->activation_count; i++) {
        activation *each = &self->activations[i % kind->activation_count];
        each->name = *next ? *next++ : kind->usual_activations[i % kind->activation_count];
        const char *spaced = scoped_text(" %s ", each->name);
        const bool has_two = spaced && strstr(" Affine ScaledTanh HardSigmoid ", spaced);
        const bool has_one = has_two || (spaced && strstr(" LeakyRelu ThresholdedRelu Elu ", spaced));
        each->alpha = has_one ? next_setting(self->call, "activation_alpha", &alphas) : NAN;
        each->beta = has_two ? next_setting(self->call, "activation_beta", &betas) : NAN;
    }
}

static const ct_tensor *of_direction(const onnx_call *call, int position, int64_t dim, int way) {
    return has(call, position) ? ct_select(input(call, position), dim, way) : CT_NONE;
}

/* A sequence that has ended keeps its state, and gives zeros. */
static cell_state take_step(const cell *self, const cell_kind *kind, const ct_tensor *from_inputs, int64_t at,
                            cell_state old, ct_list *outputs) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    cell_state next = kind->step(self, ct_select(from_inputs, 0, at), old);
    const ct_tensor *goes_on =
        has(self->call, LENGTHS) ? ct_gt(ct_unsqueeze(input(self->call, LENGTHS), 1), ct_int(at)) : CT_NONE;
    list_set(outputs, at, goes_on == CT_NONE ? next.h : ct_where(goes_on, next.h, ct_int(0)));
    if (goes_on != CT_NONE)
        next = (cell_state){.h = ct_where(goes_on, next.h, old.h),
                            .c = old.c == CT_NONE ? old.c : ct_where(goes_on, next.c, old.c)};
    op_end_each(&temporaries, &next, sizeof next);
    ct_free((ct_tensor *)old.h);
    ct_free((ct_tensor *)old.c);
    return next;
}

/* Gives [L, N, H], and leaves the last state in `now`. */
static const ct_tensor *sweep(const onnx_call *call, const cell_kind *kind, const ct_tensor *x, int way,
                              cell_state *now) {
    const int64_t state_dim = int_attribute(call, "layout", 0), steps = size_at(x, 0);
    const ct_list *biases =
        has(call, BIASES) ? ct_tensor_split(of_direction(call, BIASES, 0, way), 2) : list_of_none(2);
    if (!biases) return NULL;
    cell self = {.call = call,
                 .width = size_at(input(call, STATE_WEIGHTS), 2),
                 .weights = of_direction(call, STATE_WEIGHTS, 0, way),
                 .bias = item_of(biases, 1),
                 .peepholes = of_direction(call, PEEPHOLES, 0, way),
                 .clip = float_attribute(call, "clip", NAN)};
    if (int_attribute(call, "hidden_size", self.width) != self.width)
        return fail_null(CT_ERR_SHAPE, "its `hidden_size` is not that of its weights");
    read_activations(&self, kind, way);
    const ct_ints shape = CT_INTS(size_at(x, 1), self.width);
    now->h = has(call, FIRST_H) ? of_direction(call, FIRST_H, state_dim, way) : ct_new_zeros(x, shape);
    now->c = kind->step != lstm_step ? CT_NONE
             : has(call, FIRST_C)    ? of_direction(call, FIRST_C, state_dim, way)
                                     : ct_new_zeros(x, shape);

    const ct_tensor *from_inputs =
        ct_linear(x, of_direction(call, INPUT_WEIGHTS, 0, way), item_of(biases, 0));
    const bool goes_back = way || says(call, "direction", "reverse");
    ct_list *outputs = list_of_none(steps);
    for (int64_t i = 0; i < steps && !has_failed(); i++)
        *now = take_step(&self, kind, from_inputs, goes_back ? steps - 1 - i : i, *now, outputs);
    return steps ? ct_stack(outputs) : ct_new_zeros(x, CT_INTS(0, shape.items[0], self.width));
}

static const ct_tensor *run_recurrence(const onnx_call *call, const cell_kind *kind) {
    const bool is_batch_first = int_attribute(call, "layout", 0);
    const int ways = says(call, "direction", "bidirectional") ? 2 : 1;
    const ct_tensor *x = ct_transpose(input(call, SEQUENCE), 0, is_batch_first);
    ct_list *outputs = list_new(ways), *last_h = list_new(ways), *last_c = list_new(ways);
    for (int way = 0; way < ways; way++) {
        cell_state now = {.h = NULL};
        list_append(outputs, sweep(call, kind, x, way, &now));
        list_append(last_h, now.h);
        list_append(last_c, now.c);
    }
    if (has_failed()) return NULL;
    if (wants(call, 1)) give(call, 1, ct_stack(last_h, is_batch_first));
    if (wants(call, 2)) give(call, 2, ct_stack(last_c, is_batch_first));
    /* What follows as a rule puts the directions side by side, so they are laid out so. */
    const ct_tensor *all = ct_stack(outputs, 2); /* [L, N, directions, H] */
    return is_batch_first ? ct_transpose(all, 0, 1) : ct_transpose(all, 1, 2);
}

static const void *run_rnn(const onnx_call *call) {
    static const cell_kind kind = {.activation_count = 1, .usual_activations = {"Tanh"}, .step = plain_step};
    return run_recurrence(call, &kind);
}

static const void *run_gru(const onnx_call *call) {
    static const cell_kind kind = {
        .activation_count = 2, .usual_activations = {"Sigmoid", "Tanh"}, .step = gru_step};
    return run_recurrence(call, &kind);
}

static const void *run_lstm(const onnx_call *call) {
    static const cell_kind kind = {
        .activation_count = 3, .usual_activations = {"Sigmoid", "Tanh", "Tanh"}, .step = lstm_step};
    return run_recurrence(call, &kind);
}

#define RECURRENT                                                                                            \
    "texts activations=" ACTIVATION_NAMES ", floats activation_alpha, floats activation_beta, float clip, "  \
    "text direction=forward|reverse|bidirectional, int hidden_size, int layout=0|1"

const onnx_operator recurrent_operators[] = {
    {OPERATOR("RNN", 3, 6, run_rnn), .attributes = RECURRENT, .most_outputs = 2},
    {OPERATOR("GRU", 3, 6, run_gru), .attributes = RECURRENT ", int linear_before_reset", .most_outputs = 2},
    {OPERATOR("LSTM", 3, 8, run_lstm), .attributes = RECURRENT ", int input_forget", .most_outputs = 3},
    {.name = NULL},
};

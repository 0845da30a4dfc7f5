/* LSTM, GRU and plain recurrence, as functions of their weights. Shapes: L steps of N sequences, with H
 * features of state. */
#include "nn/layers.h"

typedef struct {
    ct_tensor *h, *c;
} state;

/* Weights that the user replaced may have any width. */
static ct_list *split_gates(const ct_tensor *all, int count) {
    return ct_unbind(ct_unflatten(all, -1, CT_INTS(count, -1)), -2);
}

/* Each of these is given what the input and the state add to the gates, [N, gates * H]. */
static state lstm_step(const ct_tensor *from_input, const ct_tensor *from_state, state old) {
    ct_list *gates = split_gates(ct_add(from_input, from_state), 4);
    if (!gates) return (state){0};
    ct_tensor *c = pointwise_new(&lstm_cell_formula,
                                 TENSORS(item_of(gates, 0), item_of(gates, 1), item_of(gates, 2), old.c));
    return (state){pointwise_new(&lstm_output_formula, TENSORS(item_of(gates, 3), c)), c};
}

static state gru_step(const ct_tensor *from_input, const ct_tensor *from_state, state old) {
    ct_list *x = split_gates(from_input, 3), *h = split_gates(from_state, 3);
    if (!x || !h) return (state){0};
    ct_tensor *fresh = pointwise_new(&gru_candidate_formula,
                                     TENSORS(item_of(x, 0), item_of(h, 0), item_of(x, 2), item_of(h, 2)));
    return (state){pointwise_new(&gru_blend_formula, TENSORS(item_of(x, 1), item_of(h, 1), fresh, old.h)),
                   CT_NONE};
}

/* Of one direction of one layer. The last three may be CT_NONE. */
typedef struct {
    const char *mode;
    const ct_tensor *of_input, *of_state, *input_bias, *state_bias, *projection;
} cell;

static bool has_memory_cell(const char *mode) { return is_named(mode, "LSTM"); }

static state next_state(const cell *self, const ct_tensor *from_input, state old) {
    ct_tensor *from_state = ct_linear(old.h, self->of_state, self->state_bias);
    if (is_named(self->mode, "GRU")) return gru_step(from_input, from_state, old);
    if (!has_memory_cell(self->mode))
        return (state){(is_named(self->mode, "RNN_TANH") ? ct_tanh : ct_relu)(ct_add(from_input, from_state)),
                       CT_NONE};
    state next = lstm_step(from_input, from_state, old);
    if (self->projection != CT_NONE) next.h = ct_linear(next.h, self->projection);
    return next;
}

static ct_tensor *first_rows(ct_tensor *x, int64_t count) {
    return is_given(x) && size_of(x, 0) != count ? ct_narrow(x, 0, 0, count) : x;
}

/* `rows`, and then those of `all` that come after so many. */
static ct_tensor *over_first_rows(ct_tensor *rows, const ct_tensor *all) {
    if (!is_given(rows) || size_of(rows, 0) == size_of(all, 0)) return rows;
    return ct_cat(CT_LIST(rows, ct_narrow(all, 0, size_of(rows, 0), size_of(all, 0) - size_of(rows, 0))));
}

/* One direction of one layer, over x[L, N, features]; or with `batch_sizes`, over each step's rows one after
 * another. Sequences that are not in a step keep their state. */
static ct_tensor *sweep(const cell *self, const ct_tensor *x, ct_ints batch_sizes, bool is_backwards,
                        state *now) {
    ct_tensor *from_inputs = ct_linear(x, self->of_input, self->input_bias);
    ct_list *steps =
        is_no_ints(batch_sizes) ? ct_unbind(from_inputs) : ct_split_with_sizes(from_inputs, batch_sizes);
    ct_list *outputs = steps ? list_of_none(count_of(steps)) : NULL;
    for (int64_t i = 0; outputs && now->h && now->c && i < count_of(steps); i++) {
        int64_t at = is_backwards ? count_of(steps) - 1 - i : i, rows = size_of(item_of(steps, at), 0);
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        state next =
            next_state(self, item_of(steps, at), (state){first_rows(now->h, rows), first_rows(now->c, rows)});
        list_set(outputs, at, next.h);
        next = (state){over_first_rows(next.h, now->h), over_first_rows(next.c, now->c)};
        op_end_each(&temporaries, &next, sizeof next);
        ct_free(now->c);
        *now = next;
    }
    return !now->h || !now->c ? NULL : is_no_ints(batch_sizes) ? ct_stack(outputs) : ct_cat(outputs);
}

/* Each cell has `each` weights, in PyTorch's order. */
static cell cell_at(const char *mode, const ct_list *weights, int64_t at, int64_t each) {
    int64_t first = at * each;
    return (cell){
        .mode = mode,
        .of_input = item_of(weights, first),
        .of_state = item_of(weights, first + 1),
        .input_bias = each >= 4 ? item_of(weights, first + 2) : CT_NONE,
        .state_bias = each >= 4 ? item_of(weights, first + 3) : CT_NONE,
        .projection = each % 2 ? item_of(weights, first + each - 1) : CT_NONE,
    };
}

/* [layers * directions, N, size], from what may have no batch or be absent. */
static const ct_tensor *first_state(const ct_tensor *given, ct_ints shape, bool has_batch,
                                    const ct_tensor *model, const char *argument) {
    if (given == CT_NONE) return ct_new_zeros(model, shape);
    if (!expect_shape(given, has_batch ? shape : CT_INTS(shape.items[0], shape.items[2]), argument))
        return NULL;
    return has_batch ? given : ct_unsqueeze(given, 1);
}

/* How many weights each of the cells has, or 0 with a failure. */
static int64_t weights_of_each(const ct_list *weights, const char *mode, int64_t cells,
                               const ct_tensor *c_0) {
    int64_t each = count_of(weights) / cells;
    if (c_0 != CT_NONE && !has_memory_cell(mode))
        return fail_with(0, CT_ERR_ARGUMENT, "only an LSTM has `c_0`");
    if (count_of(weights) % cells || each < 2 || each > 5 || (each % 2 && !has_memory_cell(mode)))
        return fail_with(0, CT_ERR_ARGUMENT, "%" PRId64 " weights do not suit %" PRId64 " cells",
                         count_of(weights), cells);
    return expect_rank(item_of(weights, 1), 2, 2, "the weight of the state") ? each : 0;
}

ct_recurrent_result op_recurrence(const ct_tensor *input, const ct_list *weights, const char *mode,
                                  const ct_recurrence_options *o) {
    bool is_packed = !is_no_ints(o->batch_sizes), has_batch = is_packed || rank_of(input) == 3;
    if (!expect_rank(input, 2, is_packed ? 2 : 3, "input") ||
        !expect_at_least(o->num_layers, 1, "num_layers") ||
        !expect_at_least(count_of(weights), o->num_layers, "the count of weights"))
        return (ct_recurrent_result){0};
    int64_t directions = o->bidirectional ? 2 : 1, cells = o->num_layers * directions,
            each = weights_of_each(weights, mode, cells, o->c_0);
    const ct_tensor *x = is_packed        ? input
                         : !has_batch     ? ct_unsqueeze(input, 1)
                         : o->batch_first ? ct_transpose(input, 0, 1)
                                          : input;
    if (!each || !x ||
        !expect_at_least(is_packed ? o->batch_sizes.count : size_of(x, 0), 1, "the length of input"))
        return (ct_recurrent_result){0};
    begin_forward();

    int64_t batch = is_packed ? o->batch_sizes.items[0] : size_of(x, 1);
    const ct_tensor *of_state = item_of(weights, 1); /* [gates * H, the output's size] */
    const ct_tensor *h_0 =
        first_state(o->h_0, CT_INTS(cells, batch, size_of(of_state, 1)), has_batch, x, "h_0");
    const ct_tensor *c_0 =
        has_memory_cell(mode)
            ? first_state(o->c_0, CT_INTS(cells, batch, size_of(of_state, 0) / 4), has_batch, x, "c_0")
            : CT_NONE;
    ct_list *last_h = list_new(cells), *last_c = list_new(cells);
    for (int64_t layer = 0, at = 0; x && layer < o->num_layers; layer++) {
        if (layer) x = ct_dropout(x, o->dropout);
        const ct_tensor *outputs[2] = {0};
        for (int way = 0; way < directions; way++, at++) {
            cell own = cell_at(mode, weights, at, each);
            state now = {ct_select(h_0, 0, at), c_0 == CT_NONE ? CT_NONE : ct_select(c_0, 0, at)};
            outputs[way] = sweep(&own, x, o->batch_sizes, way, &now);
            list_append(last_h, now.h);
            list_append(last_c, now.c);
        }
        x = o->bidirectional ? ct_cat(CT_LIST(outputs[0], outputs[1]), -1) : outputs[0];
    }
    if (!x) return (ct_recurrent_result){0};
    ct_tensor *(*join)(const ct_list *) = has_batch ? ct_stack : ct_cat;
    return (ct_recurrent_result){
        .output = !has_batch ? ct_select(x, 1, 0) : ct_transpose(x, 0, o->batch_first && !is_packed),
        .h_n = join(last_h),
        .c_n = c_0 == CT_NONE ? CT_NONE : join(last_c),
    };
}

ct_recurrent_result op_recurrence_step(const ct_tensor *input, const ct_list *weights, const char *mode,
                                       const ct_recurrence_step_options *o) {
    int64_t each = expect_rank(input, 1, 2, "input") ? weights_of_each(weights, mode, 1, o->c) : 0;
    if (!each) return (ct_recurrent_result){0};
    cell own = cell_at(mode, weights, 0, each);
    int64_t batch = size_of(input, 0), sizes[] = {size_of(own.of_state, 1), size_of(own.of_state, 0) / 4};
    ct_tensor *old[] = {(ct_tensor *)o->h, (ct_tensor *)o->c};
    for (int i = 0; i < 1 + has_memory_cell(mode); i++) {
        ct_ints shape = rank_of(input) == 2 ? CT_INTS(batch, sizes[i]) : CT_INTS(sizes[i]);
        if (!expect_shape(old[i], shape, i ? "c" : "h")) return (ct_recurrent_result){0};
        if (old[i] == CT_NONE) old[i] = ct_new_zeros(input, shape);
    }
    begin_forward();
    state next = next_state(&own, ct_linear(input, own.of_input, own.input_bias), (state){old[0], old[1]});
    return (ct_recurrent_result){.output = ct_ref(next.h), .h_n = next.h, .c_n = next.c};
}

/* The loss and its gradient, in little memory. Two things would otherwise take more than the weights do. One
 * is what every layer keeps for backward, so each layer keeps only its input, and runs again. The other is
 * the logits, [tokens, vocabulary], so they are made, used and freed a few rows at a time. */
#include "finetune.h"

enum { ROWS_AT_ONCE = 64 };

typedef struct {
    const model *model;
    const layer *layer;
} one_layer;

static ct_list *call_layer(void *context, const ct_list *inputs) {
    const one_layer *self = context;
    return CT_LIST(run_layer(self->model, self->layer, ct_list_get(inputs, 0), CT_NONE));
}

/* [1, tokens] -> [1, tokens, width] */
static ct_tensor *run_checkpointed_layers(const model *self, const ct_tensor *ids) {
    ct_tensor *x = embed(self, ids);
    for (int64_t i = 0; i < self->depth; i++) {
        one_layer *context = g_new(one_layer, 1);
        *context = (one_layer){.model = self, .layer = &self->layers[i]};
        ct_function *function = ct_function_of(call_layer, context, g_free);
        if (!function) g_free(context);
        x = ct_list_get(ct_checkpoint(function, CT_LIST(x)), 0);
    }
    return x;
}

/* `states` is [rows, width]. It writes their gradient, unless `gradient` is CT_NONE. */
static double loss_of_rows(const model *self, const ct_tensor *states, const ct_tensor *targets,
                           ct_tensor *gradient) {
    ct_scope *temporaries = ct_scope_begin();
    ct_tensor *leaf = ct_detach(states);
    ct_requires_grad_(leaf, gradient != CT_NONE);
    ct_tensor *loss = ct_cross_entropy(logits_of(self, leaf), targets, .reduction = "sum");
    if (gradient != CT_NONE) {
        ct_backward(loss);
        ct_copy_(gradient, ct_grad(leaf));
    }
    double sum = ct_item(loss);
    ct_scope_end(temporaries);
    return sum;
}

double loss_of(const model *self, const ct_tensor *inputs, const ct_tensor *targets, double weight) {
    bool learns = weight != 0;
    ct_scope *temporaries = ct_scope_begin(.no_grad = !learns);
    ct_tensor *ids = ct_unsqueeze(inputs, 0);
    ct_tensor *last = learns ? run_checkpointed_layers(self, ids) : run_layers(self, ids, CT_NONE);
    ct_tensor *states = ct_select(last, 0, 0); /* [tokens, width] */
    ct_tensor *gradient = ct_empty_like(states);
    double sum = 0;
    for (int64_t first = 0; first < ct_numel(targets) && !ct_last_status(); first += ROWS_AT_ONCE) {
        int64_t count = MIN(ROWS_AT_ONCE, ct_numel(targets) - first);
        sum += loss_of_rows(self, ct_narrow(states, 0, first, count), ct_narrow(targets, 0, first, count),
                            learns ? ct_narrow(gradient, 0, first, count) : CT_NONE);
    }
    if (learns) ct_backward(states, ct_mul(gradient, ct_float(weight)));
    ct_scope_end(temporaries);
    return sum;
}

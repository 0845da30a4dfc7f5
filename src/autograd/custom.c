/* A user's op is a node with several results, whose rule calls the user's function once for all the inputs.
 * Its slots are
 *
 *     the inputs             layouts and edges
 *     the outputs            layouts, from which to make zeros for one that gets no gradient
 *     what the user saved    values
 *
 * The function is given the outputs' gradients and then the saved tensors. What it returns is checked, since
 * the engine trusts a rule. */
#include "autograd/custom.h"

#include "autograd/saved.h"

#include <string.h>

enum { LONGEST_NAME = 80 };

typedef struct {
    ct_function backward; /* which the node keeps */
    int input_count, output_count;
    char name[LONGEST_NAME + 1];
} custom_op;

/* The gradient may be wider than the input, as long as fit_to can sum it down. */
static bool expect_gradient_of(const ct_tensor *input, const ct_tensor *grad, const custom_op *op, int at) {
    if (input == CT_NONE || grad == CT_NONE) return true;
    layout both;
    get_layout(tensor_of(grad), &both);
    bool fits = layout_broadcast(&both, shape_of(input)) && same_ints(layout_shape(&both), shape_of(grad));
    if (fits && is_inexact(dtype_of(grad))) return true;
    return fail_false(CT_ERR_AUTOGRAD, "the backward of %s gave a %s %s gradient for input %d, which is %s",
                      op->name, show_shape(grad).text, dtype_name(dtype_of(grad)), at,
                      show_shape(input).text);
}

/* The user's function gets a contiguous gradient for every output. */
static ct_list *output_gradients(const gradient_step *step) {
    const custom_op *op = step->attributes;
    ct_list *grads = list_slice(step->grads, 0, op->output_count);
    if (!grads) return NULL;
    for (int i = 0; i < op->output_count; i++) {
        const ct_tensor *output = saved(step, op->input_count + i);
        const ct_tensor *grad = item_of(grads, i);
        if (grad == CT_NONE)
            grad = zeroed(new_contiguous(shape_of(output), dtype_of(output), device_of(output)));
        else
            grad = dense_gradient(grad);
        list_set(grads, i, grad);
    }
    return grads;
}

static ct_list *call_backward(const gradient_step *step) {
    const custom_op *op = step->attributes;
    ct_list *grads = output_gradients(step);
    ct_list *kept = list_of_slots(step->slots, op->input_count + op->output_count, step->count);
    ct_list *results = call_function(&op->backward, list_joined(grads, kept));
    if (!results) return NULL;
    if (count_of(results) != op->input_count)
        return fail_null(CT_ERR_AUTOGRAD, "the backward of %s gave %" PRId64 " gradients for %d inputs",
                         op->name, count_of(results), op->input_count);
    for (int i = 0; i < op->input_count; i++)
        if (step->slots[i].edge && !expect_gradient_of(saved(step, i), item_of(results, i), op, i))
            return NULL;
    return results;
}

static const ct_tensor *custom_gradient(const gradient_step *step) { return among_all(step, call_backward); }

/* An output that is an input's memory is copied, since a write to it would not reach the input's history. */
static ct_tensor *fresh_output(const ct_tensor *output, tensors inputs) {
    for (int i = 0; i < inputs.count; i++)
        if (inputs.items[i] != CT_NONE && may_share_memory(output, inputs.items[i])) return new_copy(output);
    ct_tensor *alias = new_detached(output);
    if (alias) tensor_of(alias)->weak = false;
    return alias;
}

/* A saved tensor that is one of the outputs gets this op as its history when a graph of the gradients is
 * recorded. `kept` are the slots of the saved tensors, and `items` the tensors themselves. */
static void mark_saved_outputs(slot *kept, tensors items, const ct_list *inputs, const ct_list *outputs) {
    for (int i = 0; i < items.count; i++) {
        const ct_tensor *item = items.items[i];
        if (item == CT_NONE || !is_inexact(dtype_of(item)) || list_find(inputs, item) >= 0) continue;
        kept[i].result = 1 + (int)list_find(outputs, item); /* 0 if it is not found */
    }
}

ct_list *record_custom(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                       const ct_list *saved, const char *name) {
    if (strlen(name) > LONGEST_NAME)
        return fail_null(CT_ERR_ARGUMENT, "`name` may have at most %d bytes", LONGEST_NAME);
    tensors given = tensors_in(inputs);
    if (any_is_null(given)) return NULL;
    ct_list *results = list_new(count_of(outputs));
    if (!results) return NULL;
    bool is_recorded = is_recording(given) && count_of(outputs);
    for (int64_t i = 0; i < count_of(outputs); i++)
        list_append(results, fresh_output(item_of(outputs, i), is_recorded ? given : (tensors){0}));
    if (!is_recorded || innermost_scope()->first.status) return results;

    custom_op op = {.backward.handle.target = target_of(backward),
                    .input_count = given.count,
                    .output_count = (int)count_of(outputs)};
    memcpy(op.name, name, strlen(name));
    tensors slots = tensors_in(list_joined(list_joined(inputs, results), saved));
    if (any_is_null(slots)) return NULL;
    int saved_count = (int)count_of(saved);
    node *owner = node_new(
        &(recipe){.rule = custom_gradient, .slots = slots, ATTRIBUTES(op), .keep_last = saved_count});
    if (!owner) return NULL;
    owner->kept = retain(target_of(backward));
    owner->name = ((custom_op *)owner->attributes)->name;

    int first_saved = op.input_count + op.output_count;
    mark_saved_outputs(owner->slots + first_saved, (tensors){slots.items + first_saved, saved_count}, inputs,
                       outputs);
    bool is_led = lead_to(owner, (tensors){slots.items + op.input_count, op.output_count});
    release(owner);
    return is_led ? results : NULL;
}

/* A user's op. Its node's slots are the inputs, the outputs, and then what the user saved. */
#include "autograd/custom.h"

#include "autograd/saved.h"

#include <string.h>

enum { LONGEST_NAME = 80 };

typedef struct {
    ct_function backward; /* which the node keeps */
    int input_count, output_count;
    char name[LONGEST_NAME + 1];
} custom_op;

static bool expect_gradient_of(const ct_tensor *input, const ct_tensor *grad, const custom_op *op, int at) {
    if (input == CT_NONE || grad == CT_NONE) return true;
    layout both;
    get_layout(tensor_of(grad), &both);
    bool fits = layout_broadcast(&both, shape_of(input)) && same_ints(layout_shape(&both), shape_of(grad));
    return (fits && is_inexact(dtype_of(grad))) ||
           fail_false(CT_ERR_AUTOGRAD, "the backward of %s gave a %s %s gradient for input %d, which is %s",
                      op->name, show_shape(grad).text, dtype_name(dtype_of(grad)), at,
                      show_shape(input).text);
}

static ct_list *call_backward(const gradient_step *step) {
    const custom_op *op = step->attributes;
    ct_list *grads = list_slice(step->grads, 0, op->output_count);
    for (int i = 0; grads && i < op->output_count; i++) {
        const ct_tensor *output = saved(step, op->input_count + i);
        const ct_tensor *grad = item_of(grads, i);
        list_set(grads, i,
                 grad == CT_NONE
                     ? zeroed(new_contiguous(shape_of(output), dtype_of(output), device_of(output)))
                     : dense_gradient(grad));
    }
    ct_list *kept = list_of_slots(step->slots, op->input_count + op->output_count, step->count);
    ct_list *results = call_function(&op->backward, list_joined(grads, kept));
    if (results && count_of(results) != op->input_count)
        return fail_null(CT_ERR_AUTOGRAD, "the backward of %s gave %" PRId64 " gradients for %d inputs",
                         op->name, count_of(results), op->input_count);
    for (int i = 0; results && i < op->input_count; i++)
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

ct_list *record_custom(const ct_list *outputs, const ct_list *inputs, const ct_function *backward,
                       const ct_list *saved, const char *name) {
    if (strlen(name) > LONGEST_NAME)
        return fail_null(CT_ERR_ARGUMENT, "`name` may have at most %d bytes", LONGEST_NAME);
    tensors given = tensors_in(inputs);
    ct_list *results = any_is_null(given) ? NULL : list_new(count_of(outputs));
    if (!results) return NULL;
    bool is_recorded = is_recording(given) && count_of(outputs);
    for (int64_t i = 0; i < count_of(outputs); i++)
        list_append(results, fresh_output(item_of(outputs, i), is_recorded ? given : (tensors){0}));
    if (!is_recorded || innermost_scope()->first.status) return results;

    custom_op op = {{{.target = target_of(backward)}}, given.count, .output_count = (int)count_of(outputs)};
    memcpy(op.name, name, strlen(name));
    tensors slots = tensors_in(list_joined(list_joined(inputs, results), saved));
    node *owner =
        any_is_null(slots)
            ? NULL
            : node_new(&(recipe){custom_gradient, slots, ATTRIBUTES(op), .keep_last = (int)count_of(saved)});
    if (!owner) return NULL;
    owner->kept = retain(target_of(backward));
    owner->name = ((custom_op *)owner->attributes)->name;
    for (int i = op.input_count + op.output_count; i < slots.count; i++)
        if (slots.items[i] != CT_NONE && is_inexact(dtype_of(slots.items[i])) &&
            list_find(inputs, slots.items[i]) < 0)
            owner->slots[i].result = 1 + (int)list_find(outputs, slots.items[i]);
    bool is_led = lead_to(owner, (tensors){slots.items + op.input_count, op.output_count});
    release(owner);
    return is_led ? results : NULL;
}

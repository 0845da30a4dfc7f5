/* Checking gradients against central differences. */
#include "ops/autograd/derivatives.h"

typedef struct {
    const ct_function *function;
    const ct_list *inputs;
    const ct_gradcheck_options *o;
} check;

/* A copy of the floating outputs and the parts of complex ones, end to end, in float64 on the CPU. */
static ct_tensor *joined_outputs(const ct_list *outputs) {
    ct_list *parts = outputs ? list_new(count_of(outputs) + 1) : NULL;
    if (!parts) return NULL;
    list_append(parts, ct_empty(CT_INTS(0), CT_F64, "cpu"));
    for (int64_t i = 0; i < count_of(outputs); i++) {
        const ct_tensor *output = item_of(outputs, i);
        if (is_inexact(dtype_of(output)))
            list_append(parts, ct_to(ct_flatten(holds_complex(output) ? ct_view_as_real(output) : output),
                                     "cpu", CT_F64));
    }
    return ct_cat(parts);
}

/* The element goes back as it was, so autograd is not told of the writes. */
static ct_tensor *difference_at(const check *self, const ct_tensor *input, int64_t at) {
    layout single = {.offset = tensor_of(input)->offset};
    for (int d = rank_of(input) - 1; d >= 0; at /= size_of(input, d--))
        single.offset += at % size_of(input, d) * stride_of(input, d);
    ct_tensor *element = new_alias(input, &single), *original = ct_clone(element), *sides[2] = {NULL, NULL};
    for (int side = 0; original && side < 2; side++)
        if (!launch_copy(element, ct_add(original, ct_float(side ? self->o->eps : -self->o->eps))))
            sides[side] = ct_detach(joined_outputs(outputs_of(self->function, self->inputs)));
    if (original) launch_copy(element, original);
    return ct_div(ct_sub(sides[1], sides[0]), ct_float(2 * self->o->eps));
}

static void compare_column(const check *self, int64_t position, int64_t at, const ct_tensor *block) {
    const ct_tensor *input = pairs_alias(item_of(self->inputs, position));
    ct_tensor *measured = input ? difference_at(self, input, at) : NULL;
    ct_tensor *derived =
        ct_to(ct_select(ct_flatten(ct_unsqueeze(pairs_alias(block), -1), 1), 1, at), "cpu", CT_F64);
    ct_tensor *agrees = ct_isclose(derived, measured, self->o->rtol, self->o->atol);
    if (holds_everywhere(agrees)) return;
    int64_t row = ct_item_int(ct_argmin(agrees));
    record_failure(NULL, CT_ERR_AUTOGRAD,
                   "the derivative of element %" PRId64 " of the outputs by element %" PRId64
                   " of input %" PRId64 " is %.9g, but finite differences give %.9g%s",
                   row, at, position, ct_get_flat(derived, row), ct_get_flat(measured, row),
                   part_dtype(dtype_of(item_of(self->inputs, position))) == CT_F64
                       ? ""
                       : "; they are unreliable in less than float64");
}

ct_status op_gradcheck(const ct_function *func, const ct_list *inputs, const ct_gradcheck_options *o) {
    if (!(o->eps > 0)) return fail(CT_ERR_ARGUMENT, "`eps` must be positive, not %g", o->eps);
    scope_set_grad(true);
    ct_list *moving = list_new(count_of(inputs));
    for (int64_t i = 0; i < count_of(inputs); i++)
        if (needs_grad(item_of(inputs, i)) && expect_writable(item_of(inputs, i)))
            list_append(moving, item_of(inputs, i));
    if (innermost_scope()->first.status) return failed();
    if (!count_of(moving)) return fail(CT_ERR_ARGUMENT, "no input requires grad");
    ct_list *blocks = jacobian_of(CT_LIST(joined_outputs(outputs_of(func, inputs))), moving, false);
    for (int64_t i = 0; blocks && i < count_of(moving); i++)
        for (int64_t at = 0;
             at < numel_of(item_of(moving, i)) * (holds_complex(item_of(moving, i)) ? PARTS : 1); at++) {
            ct_scope temporaries;
            op_begin(&temporaries, NULL);
            compare_column(&(check){func, inputs, o}, list_find(inputs, item_of(moving, i)), at,
                           item_of(blocks, i));
            if (op_end_status(&temporaries)) return failed();
        }
    return blocks ? CT_OK : failed();
}

/* The arguments are the function's, and then weights for its joined outputs. */
static ct_list *weighted_gradients(void *function, const ct_list *arguments) {
    int64_t count = count_of(arguments) - 1;
    ct_list *moving = list_new(count);
    for (int64_t i = 0; i < count; i++)
        if (needs_grad(item_of(arguments, i))) list_append(moving, item_of(arguments, i));
    ct_tensor *joined = joined_outputs(outputs_of(function, list_slice(arguments, 0, count)));
    return pull_back(CT_LIST(joined), moving, CT_LIST(item_of(arguments, count)), true);
}

ct_status op_gradgradcheck(const ct_function *func, const ct_list *inputs,
                           const ct_gradgradcheck_options *o) {
    scope_set_grad(true);
    ct_tensor *joined = joined_outputs(outputs_of(func, inputs));
    ct_tensor *weights = ct_randn_like(joined, ct_generator_new(), .requires_grad = true);
    return ct_gradcheck(ct_function_of(weighted_gradients, (void *)func, NULL),
                        list_joined(inputs, CT_LIST(weights)), o->eps, o->atol, o->rtol);
}

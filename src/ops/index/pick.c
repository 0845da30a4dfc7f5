/* Reading and writing elements by index tensors, under autograd. */
#include "ops/index/pick.h"

/* The slots of both are the indexed tensor, the values (CT_NONE for take), then the indices. */
enum { INDEXED_SLOT, VALUES_SLOT, FIRST_INDEX_SLOT };

static tensors saved_indices(const gradient_step *step, const ct_tensor **room) {
    for (int i = FIRST_INDEX_SLOT; i < step->count; i++) room[i - FIRST_INDEX_SLOT] = saved(step, i);
    return (tensors){room, step->count - FIRST_INDEX_SLOT};
}

static ct_tensor *record_picks(ct_tensor *result, gradient_rule rule, const picks *how, const ct_tensor *x,
                               const ct_tensor *values, tensors indices) {
    const ct_tensor *slots[FIRST_INDEX_SLOT + MAX_RANK] = {x, values};
    for (int i = 0; i < indices.count; i++) { /* an empty index may be floating, and so require grad */
        const ct_tensor *index = indices.items[i];
        slots[FIRST_INDEX_SLOT + i] = index && needs_grad(index) ? new_detached(index) : index;
    }
    return record(result, &(recipe){rule,
                                    {slots, FIRST_INDEX_SLOT + indices.count},
                                    ~first_dims(FIRST_INDEX_SLOT),
                                    ATTRIBUTES(*how)});
}

static const ct_tensor *add_gradient(const gradient_step *step) {
    const ct_tensor *room[MAX_RANK];
    return step->wrt == INDEXED_SLOT ? step->grad
                                     : take(step->grad, step->attributes, saved_indices(step, room));
}

static const ct_tensor *take_gradient(const gradient_step *step) {
    const ct_tensor *room[MAX_RANK];
    tensors indices = saved_indices(step, room);
    /* A table that other ops also read, as tied embeddings are, gets its few rows added where they belong. In
     * 16 bits, small terms would be lost in the larger sum. */
    const ct_tensor *earlier = peek_sum_so_far(step);
    if (earlier != CT_NONE && is_exclusive(earlier) && dtype_size(dtype_of(earlier)) > 2)
        return launch_scatter(take_sum_so_far(step), step->attributes, indices, step->grad, MAP_ADD)
                   ? NULL
                   : earlier;
    ct_tensor *sums = ct_new_zeros(step->grad, shape_of(saved(step, INDEXED_SLOT)));
    if (launch_scatter_to_new(sums, step->attributes, indices, step->grad, MAP_ADD)) return NULL;
    return record_picks(sums, add_gradient, step->attributes, CT_NONE, step->grad, indices);
}

ct_tensor *as_taken(ct_tensor *result, const ct_tensor *x, const picks *how, tensors indices) {
    return record_picks(result, take_gradient, how, x, CT_NONE, indices);
}

ct_tensor *take(const ct_tensor *x, const picks *how, tensors indices) {
    return as_taken(gather_new(x, how, indices), x, how, indices);
}

/* Of the values written to one place, only the last had any effect. Writing their numbers finds it. */
static const ct_tensor *assign_gradient(const gradient_step *step) {
    const ct_tensor *room[MAX_RANK], *grad = step->grad;
    const picks *how = step->attributes;
    tensors indices = saved_indices(step, room);
    if (step->wrt == INDEXED_SLOT) return put(grad, how, indices, ct_new_zeros(grad, CT_INTS()), MAP_REPLACE);
    ct_ints shape = {how->shape, how->ndim};
    ct_tensor *numbers = ct_view(new_ordinals(checked_numel(shape), device_of(grad)), shape);
    ct_tensor *written = new_like(grad, CT_I64, device_of(grad));
    if (launch_scatter(written, how, indices, numbers, MAP_REPLACE)) return NULL;
    return ct_where(ct_eq(take(written, how, indices), numbers), take(grad, how, indices), ct_int(0));
}

/* A copy of `input` if scattering into `output` could change it. */
static const ct_tensor *clear_of(const ct_tensor *output, const ct_tensor *input) {
    return may_share_memory(output, input) ? ct_clone(input) : input;
}

ct_tensor *put(const ct_tensor *x, const picks *how, tensors indices, const ct_tensor *values,
               map_function combine) {
    if (!x || !values || any_is_null(indices)) return NULL;
    if (direct_destination(TENSORS(x, values)) == x) {
        const ct_tensor *apart[MAX_RANK];
        for (int i = 0; i < indices.count; i++) apart[i] = clear_of(x, indices.items[i]);
        return launch_scatter(x, how, (tensors){apart, indices.count}, clear_of(x, values), combine)
                   ? NULL
                   : (ct_tensor *)x;
    }
    ct_tensor *result = new_copy(x);
    if (launch_scatter_to_new(result, how, indices, values, combine)) return NULL;
    return record_picks(result, combine == MAP_ADD ? add_gradient : assign_gradient, how, x, values, indices);
}

bool expect_positions(const ct_tensor *index, const char *argument) {
    return is_integer(dtype_of(index)) || !numel_of(index) ||
           fail_false(CT_ERR_DTYPE, "`%s` must hold integers, not %s", argument, dtype_name(dtype_of(index)));
}

picks picks_along(int dim, ct_ints shape) {
    picks how = {.ndim = (int)shape.count, .dims = {dim}};
    for (int d = 0; d < how.ndim; d++) {
        how.shape[d] = shape.items[d];
        how.walks[d] = d == dim ? NO_WALK : d;
    }
    return how;
}

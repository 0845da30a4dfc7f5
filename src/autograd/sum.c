/* The ops lie above autograd, so these sums cannot call ct_sum or ct_add. They launch the kernels and record
 * themselves. Summing and broadcasting are each other's gradients, so there are gradients of every order. */
#include "autograd/sum.h"

/* The rule of fit_to: a view that repeats `grad` along the dimensions that were summed. */
static const ct_tensor *broadcast_gradient(const gradient_step *step) {
    const ct_tensor *grad = step->grad;
    layout wide;
    get_layout(tensor_of(saved(step, 0)), &wide);
    wide.offset = tensor_of(grad)->offset;
    int missing = wide.ndim - rank_of(grad);
    for (int d = 0; d < wide.ndim; d++) {
        int own = d - missing;
        wide.strides[d] = own >= 0 && size_of(grad, own) != 1 ? stride_of(grad, own) : 0;
    }
    return record(new_alias(grad, &wide), &(recipe){.rule = pass_gradient, .slots = TENSORS(grad)});
}

const ct_tensor *fit_to(const ct_tensor *input, const ct_tensor *grad) {
    if (!grad) return NULL;
    const ct_tensor *fitted = grad;
    if (!same_ints(shape_of(grad), shape_of(input))) {
        /* For an input [3, 1] and a gradient [2, 3, 4], the sum is [3], and is then laid out as [3, 1]. */
        reduction sum = {.combine = MAP_ADD,
                         .dims = broadcast_dims(input, grad),
                         .dtype = dtype_of(input),
                         .lane = lane_of(dtype_of(grad))};
        layout dense;
        layout_contiguous(&dense, shape_of(input));
        fitted = new_alias(reduce_new(&sum, TENSORS(grad)), &dense);
    }
    fitted = converted(fitted, dtype_of(input), device_of(input));
    if (fitted == grad) return grad;
    return record((ct_tensor *)fitted, &(recipe){.rule = broadcast_gradient, .slots = TENSORS(grad)});
}

ct_status add_gradients(const ct_tensor *total, const ct_tensor *a, const ct_tensor *b) {
    static const map_step add = {.function = MAP_ADD, .arguments = {0, 1, 0}};
    static const map_program sum = {
        .input_count = 2, .step_count = 1, .output_count = 1, .steps = &add, .outputs = {2}};
    lent_alias rooms[3]; /* nothing is allocated, so that add_to_leaf cannot run out of memory */
    return launch_map(&sum, lane_of(part_dtype(dtype_of(a))), TENSORS(lend_pairs(rooms, total)),
                      TENSORS(lend_pairs(rooms + 1, a), lend_pairs(rooms + 2, b)));
}

const ct_tensor *gradient_sum(const ct_tensor *so_far, const ct_tensor *grad) {
    if (!grad_is_enabled() && is_exclusive(so_far)) {
        ct_status status = add_gradients(so_far, so_far, grad);
        return status ? NULL : so_far;
    }
    ct_tensor *total = new_like(grad, dtype_of(grad), device_of(grad));
    if (add_gradients(total, so_far, grad)) return NULL;
    return record(total, &(recipe){.rule = pass_gradient, .slots = TENSORS(so_far, grad)});
}

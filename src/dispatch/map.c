/* Maps: one program, run on each element of tensors that broadcast to one shape. */
#include "dispatch/operands.h"

static ct_status run_map(const map_program *program, ct_dtype lane, tensors outputs, tensors inputs) {
    if (!expect_all_real(outputs) || !expect_all_real(inputs)) return CT_ERR_DTYPE;
    launch map = {.kind = LAUNCH_MAP, .lane = lane, .shape = shape_of(outputs.items[0]), .program = program};
    return submit_writing(&map, outputs, inputs);
}

ct_status launch_map(const map_program *program, ct_dtype lane, tensors outputs, tensors inputs) {
    if (any_is_null(outputs) || any_is_null(inputs)) return failed();
    const ct_tensor *first = outputs.items[0];
    for (int i = 0; i < inputs.count; i++) {
        const ct_tensor *input = inputs.items[i];
        if (device_of(input) != device_of(first) && !is_host_scalar(input))
            return fail(CT_ERR_DEVICE, "cannot write values from %s to a tensor on %s; move one with ct_to",
                        device_of(input)->name, device_of(first)->name);
        if (!expect_broadcast_to(input, shape_of(first))) return CT_ERR_SHAPE;
    }
    return run_map(program, lane, outputs, inputs);
}

/* Reorders dense strides to follow the first input that has the full shape and shows an order. */
static void follow_inputs(layout *dense, tensors inputs) {
    for (int i = 0; i < inputs.count; i++) {
        const ct_tensor *model = inputs.items[i];
        if (!same_ints(shape_of(model), layout_shape(dense))) continue;
        if (is_contiguous(model)) return;
        if (strides_may_overlap(shape_of(model), strides_of(model))) continue;
        layout_order_like(dense, strides_of(model));
        return;
    }
}

ct_tensor *map_new(const map_program *program, ct_dtype lane, ct_dtype dtype, tensors inputs) {
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place) return NULL;
    layout dense;
    if (!broadcast_shapes(&dense, inputs) || !layout_contiguous(&dense, layout_shape(&dense))) return NULL;
    if (dense.ndim > 1) follow_inputs(&dense, inputs);
    ct_tensor *result = new_dense(&dense, dtype, place);
    if (!result || run_map(program, lane, TENSORS(result), inputs)) return NULL;
    return result;
}

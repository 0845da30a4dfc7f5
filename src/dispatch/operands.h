/* From tensors to the operands of a launch. */
#ifndef DISPATCH_OPERANDS_H
#define DISPATCH_OPERANDS_H

#include "dispatch/dispatch.h"

/* It borrows the tensor's shape and strides. */
static inline launch_operand operand_of(const ct_tensor *x) {
    const tensor *source = tensor_of(x);
    return (launch_operand){.storage = source->storage,
                            .offset = source->offset,
                            .shape = source->shape,
                            .strides = source->strides,
                            .ndim = source->ndim,
                            .dtype = source->dtype};
}

/* The same elements under another layout, which it borrows. */
static inline launch_operand operand_laid_out(const ct_tensor *x, int ndim, const int64_t *shape,
                                              const int64_t *strides) {
    launch_operand view = operand_of(x);
    view.ndim = ndim;
    view.shape = shape;
    view.strides = strides;
    return view;
}

/* Gives the launch these two lists of tensors as its operands, and submits it. */
static inline ct_status submit_tensors(launch *what, tensors first, tensors second) {
    launch_operand operands[MAX_OPERANDS];
    for (int i = 0; i < first.count; i++) operands[i] = operand_of(first.items[i]);
    for (int i = 0; i < second.count; i++) operands[first.count + i] = operand_of(second.items[i]);
    what->operands = operands;
    what->operand_count = first.count + second.count;
    ct_status status = submit(what);
    what->operands = NULL;
    return status;
}

/* The same where the first list is what it writes, on the device that it runs on. */
static inline ct_status submit_writing(launch *what, tensors outputs, tensors inputs) {
    what->place = device_of(outputs.items[0]);
    what->written = first_operands(outputs.count);
    return submit_tensors(what, outputs, inputs);
}

#define NO_TENSORS ((tensors){.count = 0})

static inline bool expect_all_real(tensors all) {
    for (int i = 0; i < all.count; i++)
        if (dtype_of(all.items[i]) > CT_F64 && !expect_real(dtype_of(all.items[i]))) return false;
    return true;
}

#endif

/* Whether tensors can take part in one launch: their devices, shapes and dtypes. */
#include "dispatch/dispatch.h"

device *common_device(tensors all) {
    device *found = NULL;
    for (int i = 0; i < all.count; i++) {
        if (is_host_scalar(all.items[i])) continue;
        device *place = device_of(all.items[i]);
        if (found && place != found)
            return fail_null(CT_ERR_DEVICE,
                             "the tensors are on different devices, %s and %s; move one with ct_to",
                             found->name, place->name);
        found = place;
    }
    return found ? found : &cpu_device;
}

ct_status ct_require_device(const ct_tensor *x, const char *name, const char *caller) {
    ct_scope scope;
    op_begin(&scope, caller ? caller : "require_device");
    device *required = expect_handle(NULL, x, KIND_TENSOR, "tensor") ? find_device(name) : NULL;
    if (required && device_of(x) != required)
        record_failure(NULL, CT_ERR_DEVICE, "needs a tensor on %s, but this one is on %s; move it with ct_to",
                       required->name, device_of(x)->name);
    return op_end_status(&scope);
}

bool broadcast_shapes(layout *result, tensors all) {
    result->ndim = 0;
    for (int i = 0; i < all.count; i++)
        if (!layout_broadcast(result, shape_of(all.items[i])))
            return fail_false(CT_ERR_SHAPE,
                              "cannot broadcast %s with %s: from the last, sizes must be equal or 1",
                              show_ints(layout_shape(result)).text, show_shape(all.items[i]).text);
    return true;
}

bool expect_broadcast_to(const ct_tensor *x, ct_ints shape) {
    int64_t extra = shape.count - rank_of(x);
    bool fits = extra >= 0;
    for (int d = 0; fits && d < rank_of(x); d++)
        fits = size_of(x, d) == 1 || size_of(x, d) == shape.items[extra + d];
    return fits ||
           fail_false(CT_ERR_SHAPE, "cannot broadcast %s to %s", show_shape(x).text, show_ints(shape).text);
}

dim_set broadcast_dims(const ct_tensor *x, const ct_tensor *wide) {
    int extra = rank_of(wide) - rank_of(x);
    dim_set dims = first_dims(extra);
    for (int d = 0; d < rank_of(x); d++)
        if (size_of(x, d) == 1) dims |= only_dim(extra + d);
    return dims;
}

bool expect_real(ct_dtype dtype) {
    return !is_complex(dtype) ||
           fail_false(CT_ERR_DTYPE, "needs real numbers, not %s; take ct_real or ct_abs", dtype_name(dtype));
}

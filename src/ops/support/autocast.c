/* Mixed precision. A row of the op table says which way its op's tensors are cast. */
#include "autograd/cast.h"
#include "ops/support/entry.h"

ct_dtype ct_get_autocast_dtype(void) { return this_thread.settings.autocast; }

bool expect_autocast_dtype(const char *op, int64_t dtype) {
    return dtype == CT_NO_DTYPE || dtype == CT_BF16 || dtype == CT_F16 ||
           !fail_in(op, CT_ERR_DTYPE, "autocast takes bfloat16 or float16");
}

ct_status ct_set_autocast_dtype(ct_dtype dtype) {
    if (!expect_autocast_dtype("set_autocast_dtype", dtype)) return CT_ERR_DTYPE;
    this_thread.settings.autocast = dtype;
    return CT_OK;
}

ct_dtype begin_autocast(bool narrows) {
    ct_dtype narrow = this_thread.settings.autocast;
    scope_set_autocast(CT_NO_DTYPE); /* what the op does inside is its own affair */
    return innermost_scope()->parent->op ? CT_NO_DTYPE : narrows ? narrow : CT_F32;
}

bool autocast_tensor(const ct_tensor **x, ct_dtype dtype) {
    if (*x == CT_NONE || !is_floating(dtype_of(*x)) || dtype_of(*x) == CT_F64) return true;
    const ct_tensor *shared = dtype == CT_F32 ? CT_NONE : shared_cast(*x, dtype);
    return (*x = shared == CT_NONE ? ct_to(*x, .dtype = dtype) : shared);
}

bool autocast_tensors(const ct_list **all, ct_dtype dtype) {
    ct_list *cast = list_new(count_of(*all));
    for (int64_t i = 0; cast && i < count_of(*all); i++) {
        const ct_tensor *x = item_of(*all, i);
        if (!autocast_tensor(&x, dtype)) return false;
        list_append(cast, x);
    }
    return (*all = cast);
}

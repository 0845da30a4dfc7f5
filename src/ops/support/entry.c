/* The checks of arguments that entry points make, apart from the usual cases that entry.h has inline. Each
 * records a failure that names the argument, so a body can take its arguments to be valid. */
#include "ops/support/entry.h"

bool check_array(const void *items, int64_t count, const char *name, const char *macro) {
    enum { PAGE = 4096 }; /* no array lies this close to address 0, but `.dim = -1` puts a number there */
    if ((uintptr_t)items + PAGE >= 2 * (uintptr_t)PAGE && count >= 0) return true;
    if (!items && ct_last_status()) return fail_on_null(NULL, name), false;
    return fail_false(CT_ERR_ARGUMENT,
                      "`%s` is not a list (its items are NULL or its count is negative); write %s(...)", name,
                      macro);
}

bool check_dtype(int64_t x, const char *name, int forms) {
    if (!is_dtype(x))
        return fail_false(CT_ERR_DTYPE, "`%s` holds %" PRId64 ", which is not a dtype", name, x);
    if (is_float8((ct_dtype)x) && !(forms & FORM_FLOAT8))
        return fail_false(CT_ERR_DTYPE, "%s is only for storage; convert with ct_to",
                          dtype_name((ct_dtype)x));
    return forms & FORM_COMPLEX || expect_real((ct_dtype)x);
}

bool check_form(const ct_tensor *x, const char *name, int forms) {
    return check_dtype(dtype_of(x), name, forms) &&
           (forms & (is_quantized(x) ? FORM_QUANTIZED : FORM_SPARSE) || expect_dense(x));
}

bool check_scalar(const ct_tensor *x, const char *name, int forms) {
    return check_tensor(x, name, forms) &&
           (!rank_of(x) ||
            fail_false(CT_ERR_SHAPE, "`%s` must be a Scalar or a 0-d tensor, but its shape is %s", name,
                       show_shape(x).text));
}

bool check_tensors(const ct_list *x, const char *name, int forms) {
    bool suits = expect_list_of(x, KIND_TENSOR, name);
    for (int64_t i = 0; suits && i < count_of(x); i++) suits = check_tensor(item_of(x, i), name, forms);
    return suits;
}

bool check_span(ct_span x, const char *name) {
    if (x.count > 0 && !x.data) return fail_on_null(NULL, name), false;
    if (!check_dtype(x.dtype, name, ANY_DTYPE) || !expect_at_least(x.count, 0, "the span's count"))
        return false;
    return (uintptr_t)x.data % dtype_size(part_dtype(x.dtype)) == 0 ||
           fail_false(CT_ERR_ARGUMENT, "`%s` is not aligned for %s", name, dtype_name(x.dtype));
}

bool check_indices(ct_indices x, const char *name) {
    if (x.count && !check_array(x.items, x.count, name, "CT_INDEX")) return false;
    for (int64_t i = 0; i < x.count; i++) {
        int64_t kind = x.items[i].kind;
        if (kind < CT_INDEX_AT || kind > CT_INDEX_BY)
            return fail_false(CT_ERR_ARGUMENT, "item %" PRId64 " of `%s` has the unknown kind %" PRId64, i,
                              name, kind);
        if (kind == CT_INDEX_BY && !check_tensor(x.items[i].tensor, name, 0)) return false;
    }
    return true;
}

bool check_string(const char *x, const char *name) {
    if (!x) fail_on_null(NULL, name);
    return x;
}

bool check_choice(const char *x, const char *name, const char *choices) {
    if (!check_string(x, name)) return false;
    for (const char *choice = choices; *choice; choice += strspn(choice, " ")) {
        size_t length = strcspn(choice, " ");
        if (length == strlen(x) && !memcmp(choice, x, length)) return true;
        choice += length;
    }
    return fail_false(CT_ERR_ARGUMENT, "`%s` is \"%.80s\", but must be one of: %s", name, x, choices);
}

const ct_tensor *as_wide_as(const ct_tensor *out, const ct_tensor *x) {
    bool is_narrower = dtype_size(dtype_of(out)) > dtype_size(dtype_of(x)) &&
                       category_of(dtype_of(out)) >= category_of(dtype_of(x));
    const ct_tensor *wide = is_narrower ? to_dtype_of(out, x) : x;
    return wide ? wide : x;
}

/* One element, read as a C number or written. It is a 0-d view of the tensor, so this works on any device. */
#include "ops/support/entry.h"

/* The 0-d part of `x` at a position. */
static ct_tensor *element_at_position(const ct_tensor *x, ct_ints position) {
    if (position.count != rank_of(x))
        return fail_null(CT_ERR_INDEX, "the position %s does not suit the shape %s", show_ints(position).text,
                         show_shape(x).text);
    ct_index_item items[MAX_RANK];
    for (int d = 0; d < rank_of(x); d++) items[d] = CT_AT(position.items[d]);
    return ct_index(x, (ct_indices){items, position.count});
}

static ct_tensor *element_at_flat(const ct_tensor *x, int64_t flat) {
    if (flat < -numel_of(x) || flat >= numel_of(x))
        return fail_null(CT_ERR_INDEX, "position %" PRId64 " is out of range for %" PRId64 " elements", flat,
                         numel_of(x));
    if (flat < 0) flat += numel_of(x);
    int64_t position[MAX_RANK];
    for (int d = rank_of(x) - 1; d >= 0; flat /= size_of(x, d--)) position[d] = flat % size_of(x, d);
    return element_at_position(x, (ct_ints){position, rank_of(x)});
}

static double end_with_value(ct_scope *scope, const ct_tensor *element) {
    number value;
    bool is_read = read_number(element, &value) && expect_fit(value, CT_F64);
    return !op_end_status(scope) && is_read ? number_to_double(value) : NAN;
}

double ct_item(const ct_tensor *x) {
    ct_scope scope;
    op_begin(&scope, "item");
    return end_with_value(&scope, check_tensor(x, "tensor", ANY_DTYPE) ? x : NULL);
}

int64_t ct_item_int(const ct_tensor *x) {
    ct_scope scope;
    op_begin(&scope, "item_int");
    number value;
    bool fits = check_tensor(x, "tensor", ANY_DTYPE) && read_number(x, &value) && expect_fit(value, CT_I64);
    op_end_status(&scope);
    return !fits ? INT64_MIN : is_inexact(value.dtype) ? (int64_t)value.real : value.integer;
}

double ct_get(const ct_tensor *x, ct_ints position) {
    ct_scope scope;
    op_begin(&scope, "get");
    scope_set_grad(false);
    return end_with_value(&scope, check_tensor(x, "tensor", ANY_DTYPE) && check_ints(position, "position")
                                      ? element_at_position(x, position)
                                      : NULL);
}

double ct_get_flat(const ct_tensor *x, int64_t position) {
    ct_scope scope;
    op_begin(&scope, "get_flat");
    scope_set_grad(false);
    return end_with_value(&scope, check_tensor(x, "tensor", ANY_DTYPE) ? element_at_flat(x, position) : NULL);
}

ct_status op_set_at_(ct_tensor *input, ct_ints position, const ct_tensor *value) {
    if (tensor_of(input)->weak && !expect_writable(input)) return failed();
    return ct_fill_(element_at_position(input, position), value);
}

ct_status op_set_flat_(ct_tensor *input, int64_t position, const ct_tensor *value) {
    if (tensor_of(input)->weak && !expect_writable(input)) return failed();
    return ct_fill_(element_at_flat(input, position), value);
}

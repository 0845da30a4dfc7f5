/* Between tensors and the caller's memory. Every copy is checked for length, and every value for fit. */
#include "ops/support/entry.h"

/* A tensor over a span, with `shaped` already checked against its count. */
static ct_tensor *over_span(device *place, ct_span span, const layout *shaped) {
    storage *memory =
        storage_wrap(place, (void *)span.data, span.count * dtype_size(span.dtype), span.is_const);
    return memory ? handle_new(tensor_new(memory, place, span.dtype, shaped)) : NULL;
}

static ct_tensor *over_whole_span(device *place, ct_span span, ct_ints shape) {
    layout dense;
    if (!layout_contiguous(&dense, shape)) return NULL;
    if (checked_numel(shape) == span.count) return over_span(place, span, &dense);
    return fail_null(CT_ERR_SHAPE, "the shape %s has %" PRId64 " elements, but the array has %" PRId64,
                     show_ints(shape).text, checked_numel(shape), span.count);
}

/* `values` is on the CPU. */
static bool expect_all_fit(const ct_tensor *values, ct_dtype dtype) {
    if (!values || dtype_covers(dtype, dtype_of(values))) return values;
    values = ct_contiguous(values);
    for (int64_t i = 0; values && i < numel_of(values); i++)
        if (!expect_fit(number_at(first_element(values), dtype_of(values), i), dtype)) return false;
    return values;
}

const ct_tensor *op_from(ct_span data, ct_ints shape, const ct_from_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, data.dtype);
    const ct_tensor *source = over_whole_span(&cpu_device, data, shape);
    if (!expect_all_fit(source, dtype)) return NULL;
    return as_created(copied_into(new_contiguous(shape, dtype, find_device(o->device)), source),
                      o->requires_grad);
}

static ct_tensor *over_strided_span(device *place, ct_span span, ct_ints shape, ct_ints strides) {
    layout shaped;
    if (!layout_contiguous(&shaped, shape)) return NULL;
    if (strides.count != shape.count)
        return fail_null(CT_ERR_SHAPE, "the shape %s and the strides %s differ in length",
                         show_ints(shape).text, show_ints(strides).text);
    for (int d = 0; d < shaped.ndim; d++) {
        if (shaped.shape[d] < 2 || !checked_numel(shape)) continue; /* never stepped along */
        if (strides.items[d] < 0)
            return fail_null(CT_ERR_ARGUMENT, "the strides %s must not be negative; copy the array first",
                             show_ints(strides).text);
        shaped.strides[d] = strides.items[d];
    }
    if (strides_extent(shape, shaped.strides) <= span.count) return over_span(place, span, &shaped);
    return fail_null(CT_ERR_SHAPE,
                     "the shape %s with strides %s reaches past the array's %" PRId64 " elements",
                     show_ints(shape).text, show_ints(strides).text, span.count);
}

ct_tensor *new_wrapped(device *place, ct_span data, ct_ints shape, ct_ints strides, ct_destructor release,
                       void *context) {
    if (!place || checked_numel(CT_INTS(data.count)) < 0) return NULL;
    ct_tensor *result = is_no_ints(strides) ? over_whole_span(place, data, shape)
                                            : over_strided_span(place, data, shape, strides);
    if (!result) return NULL;
    tensor_of(result)->storage->give_back = release;
    tensor_of(result)->storage->context = context;
    return result;
}

const ct_tensor *op_wrap(ct_span data, ct_ints shape, const ct_wrap_options *o) {
    return new_wrapped(find_device("cpu"), data, shape, o->strides, o->release, o->context);
}

static void read_into(const ct_tensor *x, ct_span destination) {
    if (destination.is_const) {
        record_failure(NULL, CT_ERR_ARGUMENT, "the destination is const");
        return;
    }
    scope_set_grad(false);
    const ct_tensor *target = over_whole_span(&cpu_device, destination, shape_of(x)), *source = on_host(x);
    if (target && expect_all_fit(source, destination.dtype)) launch_copy(target, apart_from(target, source));
}

ct_status ct_read(const ct_tensor *x, ct_span destination) {
    ct_scope scope;
    op_begin(&scope, "read");
    if (check_tensor(x, "tensor", ANY_DTYPE) && check_span(destination, "destination"))
        read_into(x, destination);
    return op_end_status(&scope);
}

bool read_number(const ct_tensor *x, number *value) {
    if (!x) return false;
    if (numel_of(x) != 1)
        return fail_false(CT_ERR_SHAPE, "needs a tensor with one element, but the shape is %s",
                          show_shape(x).text);
    x = on_host(x);
    if (x) *value = number_at(first_element(x), dtype_of(x), 0);
    return x;
}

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

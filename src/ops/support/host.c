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
    values = settled(ct_contiguous(values), FOR_READING);
    for (int64_t i = 0; values && i < numel_of(values); i++)
        if (!expect_fit(number_at(first_element(values), dtype_of(values), i), dtype)) return false;
    return values;
}

const ct_tensor *op_from(ct_span data, ct_ints shape, const ct_from_options *o) {
    scope_stop_fusing(); /* the caller may change the array as soon as this returns */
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
    scope_stop_fusing();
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

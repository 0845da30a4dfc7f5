/* The parts of Tensor that are not ops: what it is, its gradient, and its bytes. */
#include "tensor.h"

#include "call.h"
#include "errors.h"
#include "handles.h"

static VALUE array_of(ct_ints numbers) {
    VALUE array = rb_ary_new_capa(numbers.count);
    for (int64_t i = 0; i < numbers.count; i++) rb_ary_push(array, LL2NUM(numbers.items[i]));
    return array;
}

static VALUE shape(VALUE self) { return array_of(ct_shape(tensor_in(self))); }
static VALUE strides(VALUE self) { return array_of(ct_strides(tensor_in(self))); }
static VALUE dtype(VALUE self) { return ID2SYM(rb_intern(ct_dtype_name(ct_dtype_of(tensor_in(self))))); }
static VALUE device(VALUE self) { return rb_usascii_str_new_cstr(ct_device_of(tensor_in(self))); }
static VALUE requires_grad(VALUE self) { return ct_requires_grad(tensor_in(self)) ? Qtrue : Qfalse; }
static VALUE grad(VALUE self) { return wrap(CT_VALUE_TENSOR, ct_grad(tensor_in(self))); }

static VALUE set_grad(VALUE self, VALUE value) {
    ct_set_grad_(tensor_in(self), NIL_P(value) ? CT_NONE : tensor_in(value));
    raise_if_failed();
    return value;
}

static VALUE inspect(VALUE self) {
    int64_t length = ct_format(NULL, 0, tensor_in(self));
    raise_if_failed();
    VALUE text = rb_utf8_str_new(NULL, length + 1);
    ct_format(RSTRING_PTR(text), length + 1, tensor_in(self));
    raise_if_failed();
    return rb_str_resize(text, length);
}

static VALUE to_binary(VALUE self) {
    const ct_tensor *tensor = tensor_in(self);
    VALUE bytes = rb_str_new(NULL, ct_numel(tensor) * ct_dtype_size(ct_dtype_of(tensor)));
    ct_read(tensor, ct_span_of(RSTRING_PTR(bytes), ct_numel(tensor), ct_dtype_of(tensor), false));
    raise_if_failed();
    return bytes;
}

/* A flat CPU tensor of dtype `wanted`, from elements of dtype `stored`. One that does not fit is an error. */
static VALUE from_bytes(VALUE self, VALUE bytes, VALUE stored, VALUE wanted) {
    ct_dtype from = expect_dtype(stored), to = expect_dtype(wanted);
    int64_t size = ct_dtype_size(from), length = RSTRING_LEN(StringValue(bytes));
    if (length % size)
        rb_raise(rb_eArgError, "%ld bytes are not a whole number of %s elements", (long)length,
                 ct_dtype_name(from));
    if ((uintptr_t)RSTRING_PTR(bytes) % size)
        bytes = rb_str_new(RSTRING_PTR(bytes), length); /* a slice of another */
    ct_tensor *made = ct_from(ct_span_of(RSTRING_PTR(bytes), length / size, from, true),
                              CT_INTS(length / size), .dtype = to, .device = "cpu");
    RB_GC_GUARD(bytes);
    return wrap(CT_VALUE_TENSOR, made);
}

void define_tensor(VALUE native_module, VALUE tensor_class) {
    rb_define_method(tensor_class, "shape", shape, 0);
    rb_define_method(tensor_class, "strides", strides, 0);
    rb_define_method(tensor_class, "dtype", dtype, 0);
    rb_define_method(tensor_class, "device_name", device, 0);
    rb_define_method(tensor_class, "requires_grad?", requires_grad, 0);
    rb_define_method(tensor_class, "grad", grad, 0);
    rb_define_method(tensor_class, "grad=", set_grad, 1);
    rb_define_method(tensor_class, "inspect", inspect, 0);
    rb_define_method(tensor_class, "to_binary", to_binary, 0);
    rb_define_singleton_method(native_module, "from_bytes", from_bytes, 3);
}

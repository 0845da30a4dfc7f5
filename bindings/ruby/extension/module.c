/* The entry point, which sets up the other parts, and the library's settings. */
#include "call.h"
#include "callback.h"
#include "errors.h"
#include "handles.h"
#include "memory_view.h"
#include "tensor.h"

static VALUE nil_unless(ct_status status) { return status ? (raise_if_failed(), Qnil) : Qnil; }

static VALUE is_grad_enabled(VALUE self) { return ct_is_grad_enabled() ? Qtrue : Qfalse; }
static VALUE set_grad_enabled(VALUE self, VALUE enabled) { return ct_set_grad_enabled(RTEST(enabled)), Qnil; }
static VALUE get_num_threads(VALUE self) { return LL2NUM(ct_get_num_threads()); }
static VALUE set_num_threads(VALUE self, VALUE count) {
    return nil_unless(ct_set_num_threads(NUM2LL(count)));
}

static VALUE get_autocast_dtype(VALUE self) {
    ct_dtype dtype = ct_get_autocast_dtype();
    return dtype ? ID2SYM(rb_intern(ct_dtype_name(dtype))) : Qnil;
}

static VALUE set_autocast_dtype(VALUE self, VALUE dtype) {
    return nil_unless(ct_set_autocast_dtype(NIL_P(dtype) ? CT_NO_DTYPE : expect_dtype(dtype)));
}

static VALUE get_default_device(VALUE self) {
    const char *name = ct_get_default_device();
    raise_if_failed();
    return rb_usascii_str_new_cstr(name);
}

static VALUE set_default_device(VALUE self, VALUE device) {
    VALUE name = rb_String(device);
    return nil_unless(ct_set_default_device(StringValueCStr(name)));
}

/* Ruby reuses the system's threads, and the library keeps the grad mode that a finished one was left in. */
static void begin_thread(rb_event_flag_t event, VALUE data, VALUE self, ID method, VALUE class) {
    ct_set_grad_enabled(true);
}

RUBY_FUNC_EXPORTED void Init_native(void) {
    VALUE corten = rb_define_module("Corten");
    VALUE native_module = rb_define_module_under(corten, "Native");
    define_errors(corten);
    rb_define_const(corten, "VERSION", rb_obj_freeze(rb_usascii_str_new_cstr(ct_version())));
    rb_define_singleton_method(corten, "grad_enabled?", is_grad_enabled, 0);
    rb_define_singleton_method(corten, "grad_enabled=", set_grad_enabled, 1);
    rb_define_singleton_method(corten, "num_threads", get_num_threads, 0);
    rb_define_singleton_method(corten, "num_threads=", set_num_threads, 1);
    rb_define_singleton_method(corten, "default_device", get_default_device, 0);
    rb_define_singleton_method(corten, "default_device=", set_default_device, 1);
    rb_define_singleton_method(corten, "autocast_dtype", get_autocast_dtype, 0);
    rb_define_singleton_method(native_module, "autocast_dtype=", set_autocast_dtype, 1);
    define_handles(native_module);
    define_tensor(native_module, class_of_tensors());
    define_memory_view(native_module, class_of_tensors());
    define_calls(native_module);
    define_callbacks();
    rb_add_event_hook(begin_thread, RUBY_EVENT_THREAD_BEGIN, Qnil);
}

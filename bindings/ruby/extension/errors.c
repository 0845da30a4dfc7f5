/* The library's failures as Ruby's exceptions. The status chooses the class. */
#include "errors.h"

#include <errno.h>

static VALUE exception_for(ct_status status, const char *message) {
    VALUE text = rb_utf8_str_new_cstr(message);
    switch (status) {
    case CT_ERR_SIGNATURE: return rb_exc_new_str(rb_eArgError, text);
    case CT_ERR_INDEX: return rb_exc_new_str(rb_eIndexError, text);
    case CT_ERR_FILE: return rb_exc_new_str(rb_eIOError, text);
    case CT_ERR_NOT_FOUND: return rb_syserr_new_str(ENOENT, text);
    case CT_ERR_MEMORY: return rb_exc_new_str(rb_path2class("Corten::OutOfMemoryError"), text);
    default: return rb_exc_new_str(rb_path2class("Corten::Error"), text);
    }
}

void raise_status(ct_status status, const char *message) { rb_exc_raise(exception_for(status, message)); }

void raise_if_failed(void) {
    if (!ct_last_status()) return;
    VALUE exception = exception_for(ct_last_status(), ct_last_error());
    ct_clear_error();
    rb_exc_raise(exception);
}

void define_errors(VALUE corten) {
    VALUE base = rb_define_class_under(corten, "Error", rb_eStandardError);
    rb_define_class_under(corten, "OutOfMemoryError", base);
}

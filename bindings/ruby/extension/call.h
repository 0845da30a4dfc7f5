/* Calling ops with Ruby objects. */
#ifndef RUBY_NATIVE_CALL_H
#define RUBY_NATIVE_CALL_H

#include "native.h"

void define_calls(VALUE native_module);
/* CT_NO_DTYPE if it names none. */
ct_dtype dtype_named(VALUE symbol);

#endif

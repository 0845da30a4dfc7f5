/* Calling ops with Ruby objects. */
#ifndef RUBY_NATIVE_CALL_H
#define RUBY_NATIVE_CALL_H

#include "native.h"

void define_calls(VALUE native_module);
/* Raises ArgumentError if it names none. */
ct_dtype expect_dtype(VALUE symbol);

#endif

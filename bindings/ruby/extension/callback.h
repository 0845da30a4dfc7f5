/* Ruby's callables as the library's functions. */
#ifndef RUBY_NATIVE_CALLBACK_H
#define RUBY_NATIVE_CALLBACK_H

#include "native.h"

void define_callbacks(void);
/* A handle to a function that calls `callable` with the tensors. */
VALUE function_of(VALUE callable);
/* Goes on with the exception, throw or break that left a callback, if one did. */
void resume_callback_exit(void);

#endif

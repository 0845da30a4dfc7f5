/* Raising the library's failures. */
#ifndef RUBY_NATIVE_ERRORS_H
#define RUBY_NATIVE_ERRORS_H

#include "native.h"

void define_errors(VALUE corten);
NORETURN(void raise_status(ct_status status, const char *message));
/* Raises the thread's pending failure, if there is one, and clears it. */
void raise_if_failed(void);

#endif

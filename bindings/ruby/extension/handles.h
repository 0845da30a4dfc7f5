/* The Ruby objects that own handles. */
#ifndef RUBY_NATIVE_HANDLES_H
#define RUBY_NATIVE_HANDLES_H

#include "native.h"

void define_handles(VALUE native_module);
VALUE class_of_tensors(void);
/* Takes over `handle`. NULL raises the pending failure, and CT_NONE gives nil. */
VALUE wrap(int64_t kind, void *handle);
bool is_handle(VALUE object);
ct_value value_in(VALUE object);
/* Raises TypeError for anything else. */
ct_tensor *tensor_in(VALUE object);
/* Borrows the list. */
VALUE array_of_tensors(const ct_list *list);

#endif

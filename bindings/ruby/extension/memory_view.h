/* Between tensors and Ruby's MemoryView. */
#ifndef RUBY_NATIVE_MEMORY_VIEW_H
#define RUBY_NATIVE_MEMORY_VIEW_H

#include "native.h"

void define_memory_view(VALUE native_module, VALUE tensor_class);

#endif

/* The parts of Tensor that are not ops. */
#ifndef RUBY_NATIVE_TENSOR_H
#define RUBY_NATIVE_TENSOR_H

#include "native.h"

void define_tensor(VALUE native_module, VALUE tensor_class);

#endif

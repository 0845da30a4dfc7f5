/* The Tensor type. */
#ifndef PYTHON_TENSOR_H
#define PYTHON_TENSOR_H

#include "native.h"

bool add_tensor_type(PyObject *module);
PyObject *tensor_as_class(PyObject *module, PyObject *arguments);

#endif

/* Tensor's subscripts. */
#ifndef PYTHON_INDEXING_H
#define PYTHON_INDEXING_H

#include "native.h"

PyObject *tensor_getitem(PyObject *self, PyObject *key);
int tensor_setitem(PyObject *self, PyObject *key, PyObject *value);

#endif

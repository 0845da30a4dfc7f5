/* Between tensors and Python's numbers. */
#ifndef PYTHON_DATA_H
#define PYTHON_DATA_H

#include "native.h"

PyObject *tensor_tolist(PyObject *self, PyObject *unused);
PyObject *tensor_item(PyObject *self, PyObject *unused);
PyObject *from_nested(PyObject *module, PyObject *arguments);

#endif

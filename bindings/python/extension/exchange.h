/* Between tensors and DLPack capsules, buffers and bytes. */
#ifndef PYTHON_EXCHANGE_H
#define PYTHON_EXCHANGE_H

#include "native.h"

PyObject *to_capsule(PyObject *module, PyObject *arguments);
PyObject *from_capsule(PyObject *module, PyObject *capsule);
PyObject *from_buffer(PyObject *module, PyObject *arguments);
PyObject *to_bytes(PyObject *module, PyObject *tensor);

#endif

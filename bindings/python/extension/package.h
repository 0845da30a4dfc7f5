/* Classes and functions that the package defines in Python and registers. */
#ifndef PYTHON_PACKAGE_H
#define PYTHON_PACKAGE_H

#include "native.h"

extern PyObject *size_class, *device_class, *tensor_from_data, *results_class, *respelled_call,
    *tensor_constructor;

PyObject *register_classes(PyObject *module, PyObject *arguments);

#endif

/* Python's callables as the library's functions. */
#ifndef PYTHON_CALLBACK_H
#define PYTHON_CALLBACK_H

#include "native.h"

/* A capsule with a function that calls `callable` with the tensors, and reads a tensor, a sequence or None
 * back. If that raises, the exception is left for the call into the library to pass on. */
PyObject *function_capsule(PyObject *callable);

#endif

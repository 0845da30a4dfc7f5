/* Raising the library's failures. */
#ifndef PYTHON_ERRORS_H
#define PYTHON_ERRORS_H

#include "native.h"

bool add_exceptions(PyObject *module);

PyObject *raise_status(ct_status status, const char *message);
/* Raises the thread's pending failure, and clears it. Both return NULL. */
PyObject *raise_pending(void);
PyObject *none_unless(ct_status status);
/* Raises `exception` with the formatted words and then the name of the object's type. Returns NULL. */
PyObject *raise_about_type(PyObject *exception, PyObject *object, const char *format, ...);

#endif

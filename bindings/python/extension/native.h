/* corten._native. It uses only Corten's public API, and has no code for any one op.
 *
 * Each file includes this one first, through its own header, because Python.h must precede the system's
 * headers. A file uses only those on the lines above its own:
 *
 *     errors, package
 *     wrappers
 *     callback
 *     call
 *     data, exchange, indexing, operators, profiler
 *     tensor
 *     module
 *
 * It keeps to the limited API of Python 3.11, so that one binary serves every later version. It also avoids
 * Py_RETURN_NONE and its like, which in later versions' headers omit a reference that 3.11 needs.
 */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#include <corten/corten.h>

#include <stdlib.h>
#include <string.h>

/* Takes over `value`. The old one goes last, since that can run any code. Either may be NULL. */
static inline void replace_reference(PyObject **place, PyObject *value) {
    PyObject *old = *place;
    *place = value;
    Py_XDECREF(old);
}

static inline bool is_list_or_tuple(PyObject *object) {
    return PyList_Check(object) || PyTuple_Check(object);
}

#endif

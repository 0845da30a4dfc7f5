/* Calling ops with Python objects. */
#ifndef PYTHON_CALL_H
#define PYTHON_CALL_H

#include "native.h"

bool add_call_types(PyObject *module);
PyObject *new_op_object(const ct_op *op);
/* Vectorcall's convention. A TypeError is raised for an argument of a type that no op takes. */
PyObject *call_op(const ct_op *op, PyObject *const *arguments, Py_ssize_t positional, PyObject *keywords);
PyObject *call_boxed(const ct_op *op, const ct_value *values, Py_ssize_t count);
static inline bool is_plain_number(PyObject *object) {
    return PyFloat_Check(object) || PyLong_Check(object) || PyComplex_Check(object);
}
/* A tensor or a number. Returns 1, 0 for another type, or -1 with an exception. */
int box_operand(PyObject *object, ct_value *value);

/* A tp_new that calls the op with the name of the class. */
PyObject *construct_by_op(PyTypeObject *type, PyObject *arguments, PyObject *keywords);

/* Calls into the library that have let go of the interpreter's lock. Only its holder changes this. */
extern int calls_in_flight;

#endif

/* The library's failures as Python's exceptions. The status chooses the class. */
#include "errors.h"

static PyObject *argument_error, *out_of_range_error, *out_of_memory_error;

PyObject *raise_status(ct_status status, const char *message) {
    PyObject *type = PyExc_RuntimeError;
    switch (status) {
    case CT_ERR_ARGUMENT:
    case CT_ERR_SHAPE:
    case CT_ERR_FORMAT:
    case CT_ERR_RANGE: type = argument_error; break;
    case CT_ERR_INDEX: type = out_of_range_error; break;
    case CT_ERR_SIGNATURE: type = PyExc_TypeError; break;
    case CT_ERR_MEMORY: type = out_of_memory_error; break;
    case CT_ERR_FILE: type = PyExc_OSError; break;
    case CT_ERR_NOT_FOUND: type = PyExc_FileNotFoundError; break;
    case CT_ERR_UNSUPPORTED: type = PyExc_NotImplementedError; break;
    default: break;
    }
    return PyErr_Format(type, "%s", message);
}

PyObject *raise_pending(void) {
    raise_status(ct_last_status(), ct_last_error());
    ct_clear_error();
    return NULL;
}

PyObject *none_unless(ct_status status) { return status ? raise_pending() : Py_NewRef(Py_None); }

PyObject *raise_about_type(PyObject *exception, PyObject *object, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    PyObject *words = PyUnicode_FromFormatV(format, arguments);
    va_end(arguments);
    PyObject *name = words ? PyType_GetName(Py_TYPE(object)) : NULL;
    if (name) PyErr_Format(exception, "%U %U", words, name);
    Py_XDECREF(words);
    Py_XDECREF(name);
    return NULL;
}

/* PyTorch raises RuntimeError for some bad arguments and a more exact error for others, so these are both. */
static bool add_exception(PyObject *module, PyObject **made, const char *dotted_name, PyObject *other_base) {
    PyObject *bases = PyTuple_Pack(2, PyExc_RuntimeError, other_base);
    *made = bases ? PyErr_NewException(dotted_name, bases, NULL) : NULL;
    Py_XDECREF(bases);
    return *made && !PyModule_AddObjectRef(module, strchr(dotted_name, '.') + 1, *made);
}

bool add_exceptions(PyObject *module) {
    return add_exception(module, &argument_error, "corten.ArgumentError", PyExc_ValueError) &&
           add_exception(module, &out_of_range_error, "corten.OutOfRangeError", PyExc_IndexError) &&
           add_exception(module, &out_of_memory_error, "corten.OutOfMemoryError", PyExc_MemoryError);
}

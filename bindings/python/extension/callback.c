/* Python's callables as the library's functions. The library may have released the interpreter's lock. */
#include "callback.h"

#include "errors.h"
#include "wrappers.h"

static ct_list *refuse_result(PyObject *result) {
    raise_about_type(PyExc_TypeError, result, "the function must return tensors, not");
    return NULL;
}

static ct_list *list_from_tuple(PyObject *results) {
    Py_ssize_t count = PyTuple_Size(results), taken = 0;
    const void **handles = PyMem_New(const void *, count + 1);
    if (!handles) return PyErr_NoMemory(), NULL;
    for (; taken < count; taken++) {
        PyObject *item = PyTuple_GetItem(results, taken);
        if (item != Py_None && !is_tensor(item)) break;
        handles[taken] = item == Py_None ? CT_NONE : handle_of(item);
    }
    ct_list *list =
        taken == count ? ct_list_of(handles, count) : refuse_result(PyTuple_GetItem(results, taken));
    PyMem_Free(handles);
    return list;
}

static ct_list *list_from(PyObject *results) {
    if (results == Py_None) return CT_NONE;
    if (is_tensor(results)) return CT_LIST(handle_of(results));
    if (PyTuple_Check(results)) return list_from_tuple(results);
    if (!PyList_Check(results)) return refuse_result(results);
    PyObject *tuple = PyList_AsTuple(results);
    ct_list *list = tuple ? list_from_tuple(tuple) : NULL;
    Py_XDECREF(tuple);
    return list;
}

static ct_list *call_back(void *callable, const ct_list *arguments) {
    PyGILState_STATE lock = PyGILState_Ensure();
    PyObject *given = tuple_of_tensors(arguments),
             *results = given ? PyObject_CallObject(callable, given) : NULL;
    ct_list *list = results ? list_from(results) : NULL;
    Py_XDECREF(given);
    Py_XDECREF(results);
    if (PyErr_Occurred()) ct_fail(CT_ERR_ARGUMENT, "a Python function raised an exception");
    PyGILState_Release(lock);
    return list;
}

static void let_go(void *callable) {
    PyGILState_STATE lock = PyGILState_Ensure();
    Py_DECREF((PyObject *)callable);
    PyGILState_Release(lock);
}

static void free_function(PyObject *capsule) { ct_free(PyCapsule_GetPointer(capsule, NULL)); }

PyObject *function_capsule(PyObject *callable) {
    ct_function *function = ct_hold(ct_function_of(call_back, callable, let_go));
    if (!function) return raise_pending();
    Py_INCREF(callable);
    PyObject *capsule = PyCapsule_New(function, NULL, free_function);
    if (!capsule) ct_free(function);
    return capsule;
}

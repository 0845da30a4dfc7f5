/* Python's callables as the library's functions. The library may have released the interpreter's lock. */
#include "callback.h"

#include "errors.h"
#include "wrappers.h"

static ct_list *list_from(PyObject *results) {
    if (results == Py_None) return CT_NONE;
    if (is_tensor(results)) return CT_LIST(handle_of(results));
    bool is_valid = PyTuple_Check(results) || PyList_Check(results);
    const void **handles = is_valid ? PyMem_New(const void *, Py_SIZE(results) + 1) : NULL;
    if (is_valid && !handles) return PyErr_NoMemory(), NULL;
    PyObject *item = results;
    for (Py_ssize_t i = 0; is_valid && i < Py_SIZE(results); i++) {
        item = PySequence_Fast_GET_ITEM(results, i);
        is_valid = item == Py_None || is_tensor(item);
        handles[i] = is_tensor(item) ? handle_of(item) : CT_NONE;
    }
    ct_list *list = is_valid ? ct_list_of(handles, Py_SIZE(results)) : NULL;
    if (!is_valid)
        PyErr_Format(PyExc_TypeError, "the function must return tensors, not %s", Py_TYPE(item)->tp_name);
    PyMem_Free(handles);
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

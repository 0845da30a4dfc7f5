/* What the extension needs of the package's Python code. The package hands it over as it is imported, so the
 * extension imports nothing. */
#include "package.h"

PyObject *size_class, *device_class, *tensor_from_data, *results_class, *respelled_call, *tensor_constructor;

PyObject *register_classes(PyObject *module, PyObject *arguments) {
    PyObject *size, *device, *from_data, *results, *respelled, *constructor;
    if (!PyArg_ParseTuple(arguments, "OOOOOO", &size, &device, &from_data, &results, &respelled,
                          &constructor))
        return NULL;
    Py_XSETREF(respelled_call, Py_NewRef(respelled));
    Py_XSETREF(tensor_constructor, Py_NewRef(constructor));
    Py_XSETREF(size_class, Py_NewRef(size));
    Py_XSETREF(device_class, Py_NewRef(device));
    Py_XSETREF(results_class, Py_NewRef(results));
    Py_XSETREF(tensor_from_data, Py_NewRef(from_data));
    Py_RETURN_NONE;
}

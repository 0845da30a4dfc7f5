/* What the extension needs of the package's Python code. The package hands it over as it is imported, so the
 * extension imports nothing. */
#include "package.h"

PyObject *size_class, *device_class, *tensor_from_data, *results_class, *respelled_call, *tensor_constructor;

PyObject *register_classes(PyObject *module, PyObject *arguments) {
    PyObject *size, *device, *from_data, *results, *respelled, *constructor;
    if (!PyArg_ParseTuple(arguments, "OOOOOO", &size, &device, &from_data, &results, &respelled,
                          &constructor))
        return NULL;
    replace_reference(&respelled_call, Py_NewRef(respelled));
    replace_reference(&tensor_constructor, Py_NewRef(constructor));
    replace_reference(&size_class, Py_NewRef(size));
    replace_reference(&device_class, Py_NewRef(device));
    replace_reference(&results_class, Py_NewRef(results));
    replace_reference(&tensor_from_data, Py_NewRef(from_data));
    return Py_NewRef(Py_None);
}

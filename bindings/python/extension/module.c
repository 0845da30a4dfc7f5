/* The module object: its functions and exceptions. */
#include "native.h"

PyObject *size_class, *device_class, *tensor_from_data, *results_class, *respelled_call, *tensor_constructor;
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

static PyObject *register_classes(PyObject *module, PyObject *arguments) {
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

static PyObject *ops_in(PyObject *module, PyObject *arguments) {
    const char *prefix;
    PyObject *found = PyArg_ParseTuple(arguments, "s", &prefix) ? PyDict_New() : NULL;
    for (int64_t i = 0; found && i < ct_op_count(); i++) {
        const char *name = ct_op_name(ct_op_at(i));
        if (strncmp(name, prefix, strlen(prefix)) != 0 || strchr(name + strlen(prefix), '.')) continue;
        PyObject *op = new_op_object(ct_op_at(i));
        if (!op || PyDict_SetItemString(found, name + strlen(prefix), op)) Py_CLEAR(found);
        Py_XDECREF(op);
    }
    return found;
}

static PyObject *is_anomaly_enabled(PyObject *module, PyObject *unused) {
    return PyBool_FromLong(ct_is_anomaly_enabled());
}

static PyObject *set_detect_anomaly(PyObject *module, PyObject *enabled) {
    ct_set_detect_anomaly(enabled == Py_True);
    Py_RETURN_NONE;
}

static PyObject *get_autocast_dtype(PyObject *module, PyObject *unused) {
    return ct_get_autocast_dtype() ? dtype_object(ct_get_autocast_dtype()) : Py_NewRef(Py_None);
}

static PyObject *set_autocast_dtype(PyObject *module, PyObject *dtype) {
    if (dtype != Py_None && !Py_IS_TYPE(dtype, dtype_type))
        return PyErr_Format(PyExc_TypeError, "`dtype` must be a corten.dtype");
    return none_unless(ct_set_autocast_dtype(dtype == Py_None ? CT_NO_DTYPE : dtype_in(dtype)));
}

static PyObject *is_grad_enabled(PyObject *module, PyObject *unused) {
    return PyBool_FromLong(ct_is_grad_enabled());
}

static PyObject *set_grad_enabled(PyObject *module, PyObject *enabled) {
    ct_set_grad_enabled(enabled == Py_True);
    Py_RETURN_NONE;
}

static PyObject *get_num_threads(PyObject *module, PyObject *unused) {
    return PyLong_FromLongLong(ct_get_num_threads());
}

static PyObject *set_num_threads(PyObject *module, PyObject *arguments) {
    long long count;
    return PyArg_ParseTuple(arguments, "L:set_num_threads", &count) ? none_unless(ct_set_num_threads(count))
                                                                    : NULL;
}

static PyObject *get_default_device(PyObject *module, PyObject *unused) {
    const char *name = ct_get_default_device();
    return name ? PyUnicode_FromString(name) : raise_pending();
}

static PyObject *set_default_device(PyObject *module, PyObject *arguments) {
    const char *name;
    return PyArg_ParseTuple(arguments, "s", &name) ? none_unless(ct_set_default_device(name)) : NULL;
}

static PyObject *get_default_dtype(PyObject *module, PyObject *unused) {
    return dtype_object(ct_get_default_dtype());
}

static PyObject *cpu_isa(PyObject *module, PyObject *unused) { return PyUnicode_FromString(ct_cpu_isa()); }

static PyObject *live_handles(PyObject *module, PyObject *unused) {
    return PyLong_FromLongLong(ct_live_handles());
}

static PyObject *empty_cache(PyObject *module, PyObject *unused) {
    ct_empty_cache();
    Py_RETURN_NONE;
}

static PyMethodDef functions[] = {
    {"register_classes", register_classes, METH_VARARGS,
     "Takes Size, device, and functions that make tensors and named tuples' classes, retry a call, and "
     "construct a Tensor."},
    {"ops_in", ops_in, METH_VARARGS, "The ops directly under a dotted prefix, by name."},
    {"from_nested", from_nested, METH_VARARGS, "A tensor from numbers in nested sequences."},
    {"to_capsule", to_capsule, METH_VARARGS, "A DLPack capsule."},
    {"from_capsule", from_capsule, METH_O, "A tensor from a DLPack capsule."},
    {"tensor_as_class", tensor_as_class, METH_VARARGS, "A tensor of a subclass, over the memory of another."},
    {"from_buffer", from_buffer, METH_VARARGS, "A vector that shares a buffer's memory."},
    {"to_bytes", to_bytes, METH_O, "A tensor's elements in row-major order."},
    {"is_anomaly_enabled", is_anomaly_enabled, METH_NOARGS, "Whether this thread looks for NaN."},
    {"set_detect_anomaly", set_detect_anomaly, METH_O, "Starts or stops looking for NaN on this thread."},
    {"get_autocast_dtype", get_autocast_dtype, METH_NOARGS,
     "What this thread's products are cast to, or None."},
    {"set_autocast_dtype", set_autocast_dtype, METH_O, "Starts or stops autocast on this thread."},
    {"is_grad_enabled", is_grad_enabled, METH_NOARGS, "Whether ops on this thread are recorded."},
    {"set_grad_enabled", set_grad_enabled, METH_O, "Starts or stops recording on this thread."},
    {"get_num_threads", get_num_threads, METH_NOARGS, "How many threads an op may use."},
    {"set_num_threads", set_num_threads, METH_VARARGS, "Sets how many threads an op may use."},
    {"get_default_device", get_default_device, METH_NOARGS, "The name of the default device."},
    {"set_default_device", set_default_device, METH_VARARGS, "Sets the default device by name."},
    {"get_default_dtype", get_default_dtype, METH_NOARGS, "The floating dtype of new tensors."},
    {"cpu_isa", cpu_isa, METH_NOARGS, "The instruction set of the CPU kernels in use."},
    {"live_handles", live_handles, METH_NOARGS, "How many handles the library has out."},
    {"empty_cache", empty_cache, METH_NOARGS, "Returns cached memory to the system."},
    {0},
};

/* PyTorch raises RuntimeError for some bad arguments and a more exact error for others, so these are both. */
static bool add_exception(PyObject *module, PyObject **made, const char *dotted_name, PyObject *other_base) {
    PyObject *bases = PyTuple_Pack(2, PyExc_RuntimeError, other_base);
    *made = bases ? PyErr_NewException(dotted_name, bases, NULL) : NULL;
    Py_XDECREF(bases);
    return *made && !PyModule_AddObjectRef(module, strchr(dotted_name, '.') + 1, *made);
}

PyMODINIT_FUNC PyInit__native(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "corten._native", .m_size = -1,
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && add_exception(module, &argument_error, "corten.ArgumentError", PyExc_ValueError) &&
        add_exception(module, &out_of_range_error, "corten.OutOfRangeError", PyExc_IndexError) &&
        add_exception(module, &out_of_memory_error, "corten.OutOfMemoryError", PyExc_MemoryError) &&
        !PyModule_AddStringConstant(module, "__version__", ct_version()) && add_call_types(module) &&
        !PyModule_AddFunctions(module, profiler_functions) && add_wrapper_types(module) &&
        add_tensor_type(module))
        return module;
    Py_XDECREF(module);
    return NULL;
}

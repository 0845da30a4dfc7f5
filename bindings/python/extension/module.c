/* The module object: its own functions, and the setting up of all the other parts. */
#include "call.h"
#include "data.h"
#include "errors.h"
#include "exchange.h"
#include "members.h"
#include "package.h"
#include "profiler.h"
#include "tensor.h"
#include "wrappers.h"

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
    return Py_NewRef(Py_None);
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
    return Py_NewRef(Py_None);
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
    return Py_NewRef(Py_None);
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

PyMODINIT_FUNC PyInit__native(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "corten._native", .m_size = -1,
                                     .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && add_exceptions(module) &&
        !PyModule_AddStringConstant(module, "__version__", ct_version()) && add_call_types(module) &&
        !PyModule_AddFunctions(module, profiler_functions) && add_wrapper_types(module, construct_by_op) &&
        add_tensor_type(module) && add_module_base(module))
        return module;
    Py_XDECREF(module);
    return NULL;
}

/* The Tensor type, with the members that are not ops. The package adds the ops and the members written in
 * Python. */
#include "tensor.h"

#include "call.h"
#include "data.h"
#include "errors.h"
#include "indexing.h"
#include "operators.h"
#include "package.h"
#include "wrappers.h"

static PyObject *tuple_of(ct_ints ints) {
    PyObject *items = PyTuple_New(ints.count);
    for (Py_ssize_t i = 0; items && i < ints.count; i++) {
        PyObject *item = PyLong_FromLongLong(ints.items[i]);
        PyTuple_SetItem(items, i, item);
        if (!item) Py_CLEAR(items);
    }
    return items;
}

static PyObject *get_shape(PyObject *self, void *unused) {
    return PyObject_CallFunction(size_class, "(N)", tuple_of(ct_shape(handle_of(self))));
}

static PyObject *get_strides(PyObject *self, void *unused) { return tuple_of(ct_strides(handle_of(self))); }

static PyObject *get_dtype(PyObject *self, void *unused) {
    return dtype_object(ct_dtype_of(handle_of(self)));
}

static PyObject *get_device(PyObject *self, void *unused) {
    return PyObject_CallFunction(device_class, "s", ct_device_of(handle_of(self)));
}

static PyObject *get_requires_grad(PyObject *self, void *unused) {
    return PyBool_FromLong(ct_requires_grad(handle_of(self)));
}

static int status_for_setter(ct_status status) { return status && !raise_pending() ? -1 : 0; }

static int set_requires_grad(PyObject *self, PyObject *value, void *unused) {
    if (value && PyBool_Check(value))
        return status_for_setter(ct_requires_grad_(handle_of(self), value == Py_True));
    PyErr_SetString(PyExc_TypeError, "requires_grad must be a bool");
    return -1;
}

static void show_to_collector(PyObject *self) {
    if (!PyObject_GC_IsTracked(self)) PyObject_GC_Track(self);
}

static PyObject *get_grad(PyObject *self, void *unused) {
    PyObject *grad = wrap(tensor_type, ct_grad(handle_of(self)));
    replace_reference(&((tensor_object *)self)->grad, grad == Py_None ? NULL : Py_XNewRef(grad));
    show_to_collector(self);
    return grad;
}

static int set_grad(PyObject *self, PyObject *value, void *unused) {
    bool is_none = !value || value == Py_None;
    if (!is_none && !is_tensor(value)) {
        PyErr_SetString(PyExc_TypeError, "grad must be a Tensor or None");
        return -1;
    }
    if (ct_set_grad_(handle_of(self), is_none ? CT_NONE : handle_of(value)))
        return status_for_setter(ct_last_status());
    replace_reference(&((tensor_object *)self)->grad, is_none ? NULL : Py_NewRef(value));
    show_to_collector(self);
    return 0;
}

static PyObject *tensor_repr(PyObject *self) {
    int64_t length = ct_format(NULL, 0, handle_of(self));
    if (length < 0) return raise_pending();
    char *buffer = PyMem_Malloc(length + 1);
    if (!buffer) return PyErr_NoMemory();
    PyObject *text =
        ct_format(buffer, length + 1, handle_of(self)) < 0 ? raise_pending() : PyUnicode_FromString(buffer);
    PyMem_Free(buffer);
    return text;
}

static Py_ssize_t tensor_length(PyObject *self) {
    if (ct_ndim(handle_of(self))) return ct_size(handle_of(self), 0);
    PyErr_SetString(PyExc_TypeError, "a 0-d tensor has no len()");
    return -1;
}

/* ---- The object's life ---- */

PyObject *tensor_as_class(PyObject *module, PyObject *arguments) {
    PyTypeObject *type;
    PyObject *data;
    if (!PyArg_ParseTuple(arguments, "O!O!", &PyType_Type, &type, tensor_type, &data)) return NULL;
    if (!PyType_IsSubtype(type, tensor_type))
        return PyErr_Format(PyExc_TypeError, "needs a subclass of Tensor");
    return wrap(type, ct_detach(handle_of(data)));
}

static PyObject *tensor_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    return PyObject_CallFunction(tensor_constructor, "OOO", type, arguments, keywords ? keywords : Py_None);
}

static PyObject *register_hook(PyObject *self, PyObject *hook) {
    show_to_collector(self);
    return call_op(ct_op_find("Tensor.register_hook"), (PyObject *[]){self, hook}, 2, NULL);
}

typedef struct {
    visitproc visit;
    void *argument;
} visitor;

static int visit_hook(void *callable, void *context) {
    const visitor *by = context;
    return by->visit(callable, by->argument);
}

/* The collector looks twice, and must see the same both times. So hooks, whose owners another thread could be
 * changing, are shown only while no thread is in the library. */
static int tensor_traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    Py_VISIT(((tensor_object *)self)->attributes);
    Py_VISIT(((tensor_object *)self)->grad);
    return calls_in_flight || !handle_of(self)
               ? 0
               : ct_private_visit_hooks(handle_of(self), visit_hook, &(visitor){visit, arg});
}

static int tensor_clear(PyObject *self) {
    Py_CLEAR(((tensor_object *)self)->attributes);
    Py_CLEAR(((tensor_object *)self)->grad);
    return 0;
}

static void tensor_dealloc(PyObject *self) {
    PyObject_GC_UnTrack(self);
    tensor_clear(self);
    destroy_wrapper(self, PyObject_GC_Del);
}

static int tensor_setattr(PyObject *self, PyObject *name, PyObject *value) {
    show_to_collector(self);
    return PyObject_GenericSetAttr(self, name, value);
}

static PyObject *get_attributes(PyObject *self, void *unused) {
    show_to_collector(self);
    return PyObject_GenericGetDict(self, NULL);
}

bool add_tensor_type(PyObject *module) {
    static PyGetSetDef properties[] = {
        {.name = "shape", get_shape},
        {.name = "_strides", get_strides},
        {.name = "dtype", get_dtype},
        {.name = "device", get_device},
        {.name = "requires_grad", get_requires_grad, set_requires_grad},
        {.name = "grad", get_grad, set_grad},
        {.name = "__dict__", get_attributes, PyObject_GenericSetDict},
        {0},
    };
    static PyMemberDef members[] = {
        {"__weaklistoffset__", T_PYSSIZET, offsetof(wrapper, weak_references), READONLY, NULL},
        {"__dictoffset__", T_PYSSIZET, offsetof(tensor_object, attributes), READONLY, NULL},
        {0},
    };
    static PyMethodDef methods[] = {
        {"tolist", tensor_tolist, METH_NOARGS, "The elements, as numbers in nested lists."},
        {"register_hook", register_hook, METH_O,
         "Calls hook(grad) in backward. It may give another gradient."},
        {"item", tensor_item, METH_NOARGS, "The only element, as a number."},
        {0},
    };
    PyType_Slot slots[64] = {
        {Py_tp_doc, "An array with a dtype, a device and perhaps a gradient."},
        {Py_tp_new, tensor_new},
        {Py_tp_dealloc, tensor_dealloc},
        {Py_tp_traverse, tensor_traverse},
        {Py_tp_clear, tensor_clear},
        {Py_tp_setattro, tensor_setattr},
        {Py_tp_members, members},
        {Py_tp_getset, properties},
        {Py_tp_methods, methods},
        {Py_tp_repr, tensor_repr},
        {Py_tp_hash, PyType_GetSlot(&PyBaseObject_Type, Py_tp_hash)},
        {Py_mp_length, tensor_length},
        {Py_mp_subscript, tensor_getitem},
        {Py_mp_ass_subscript, tensor_setitem},
        {0, NULL},
    };
    PyType_Slot *next = slots;
    while (next->slot) next++;
    add_operator_slots(next);
    PyType_Spec spec = {"corten.Tensor", sizeof(tensor_object), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC, slots};
    tensor_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return tensor_type && !PyModule_AddType(module, tensor_type);
}

/* The objects that stand for C values: handles and dtypes. */
#include "wrappers.h"

#include "errors.h"

PyTypeObject *tensor_type, *dtype_type, *handle_types[VALUE_KINDS];

static const ct_op *constructors[VALUE_KINDS];

/* Its handle is still to be set. */
static wrapper *new_wrapper(PyTypeObject *type) {
    if (type != tensor_type) return (wrapper *)PyType_GenericAlloc(type, 0);
    tensor_object *self = PyObject_GC_New(tensor_object, type);
    if (self) self->attributes = self->grad = NULL;
    return (wrapper *)self;
}

PyObject *wrap(PyTypeObject *type, void *handle) {
    if (!handle) return raise_pending();
    if (handle == CT_NONE) return Py_NewRef(Py_None);
    PyObject *existing = ct_user_data(handle);
    if (existing && !Py_REFCNT(existing))
        existing = NULL; /* it is being taken apart, which can run any code */
    wrapper *self = existing ? NULL : new_wrapper(type);
    if (!self) {
        ct_free(handle);
        return Py_XNewRef(existing);
    }
    self->handle = ct_hold(handle);
    self->weak_references = NULL;
    ct_set_user_data(handle, self);
    return (PyObject *)self;
}

PyObject *tuple_of_tensors(const ct_list *list) {
    Py_ssize_t count = ct_list_count(list);
    PyObject *items = PyTuple_New(count);
    for (Py_ssize_t i = 0; items && i < count; i++) {
        PyObject *item = wrap(tensor_type, ct_list_get(list, i));
        PyTuple_SetItem(items, i, item);
        if (!item) Py_CLEAR(items);
    }
    return items;
}

void destroy_wrapper(PyObject *self, freefunc free_object) {
    PyTypeObject *type = Py_TYPE(self);
    if (ct_user_data(handle_of(self)) == self) ct_set_user_data(handle_of(self), NULL);
    if (((wrapper *)self)->weak_references) PyObject_ClearWeakRefs(self);
    ct_free(handle_of(self));
    free_object(self);
    Py_DECREF((PyObject *)type);
}

static void wrapper_dealloc(PyObject *self) { destroy_wrapper(self, PyObject_Free); }

const ct_op *constructor_of(const PyTypeObject *type) {
    for (int kind = 0; kind < VALUE_KINDS; kind++)
        if (handle_types[kind] == type) return constructors[kind];
    return NULL;
}

static PyMemberDef wrapper_members[] = {
    {"__weaklistoffset__", T_PYSSIZET, offsetof(wrapper, weak_references), READONLY, NULL}, {0}};

typedef struct {
    PyObject_HEAD
    ct_dtype dtype;
} dtype_wrapper;

static PyObject *dtypes; /* a list, by value */

PyObject *dtype_object(ct_dtype dtype) { return Py_NewRef(PyList_GetItem(dtypes, dtype - CT_BOOL)); }

ct_dtype dtype_in(PyObject *object) { return ((dtype_wrapper *)object)->dtype; }

static PyObject *dtype_repr(PyObject *self) {
    return PyUnicode_FromFormat("corten.%s", ct_dtype_name(dtype_in(self)));
}

/* Pickle and copy take a string as the name of a global. */
static PyObject *dtype_reduce(PyObject *self, PyObject *unused) {
    return PyUnicode_FromString(ct_dtype_name(dtype_in(self)));
}

static PyObject *dtype_itemsize(PyObject *self, void *unused) {
    return PyLong_FromLongLong(ct_dtype_size(dtype_in(self)));
}

static PyObject *dtype_is_floating_point(PyObject *self, void *unused) {
    return PyBool_FromLong(ct_dtype_is_floating_point(dtype_in(self)));
}

static PyObject *dtype_is_complex(PyObject *self, void *unused) {
    return PyBool_FromLong(ct_dtype_is_complex(dtype_in(self)));
}

static bool add_type(PyObject *module, PyTypeObject **made, const char *name, int size, PyType_Slot *slots) {
    unsigned flags = Py_TPFLAGS_DEFAULT | (slots->slot == Py_tp_new ? 0 : Py_TPFLAGS_DISALLOW_INSTANTIATION);
    PyType_Spec spec = {name, size, 0, flags, slots};
    *made = (PyTypeObject *)PyType_FromSpec(&spec);
    return *made && !PyModule_AddType(module, *made);
}

static bool add_dtypes(PyObject *module) {
    static PyGetSetDef properties[] = {{.name = "itemsize", dtype_itemsize},
                                       {.name = "is_floating_point", dtype_is_floating_point},
                                       {.name = "is_complex", dtype_is_complex},
                                       {0}};
    static PyMethodDef methods[] = {{"__reduce__", dtype_reduce, METH_NOARGS, NULL}, {0}};
    PyType_Slot slots[] = {
        {Py_tp_repr, dtype_repr}, {Py_tp_getset, properties}, {Py_tp_methods, methods}, {0, NULL}};
    if (!add_type(module, &dtype_type, "corten.dtype", sizeof(dtype_wrapper), slots) ||
        !(dtypes = PyList_New(0)))
        return false;
    for (ct_dtype dtype = CT_BOOL; ct_dtype_name(dtype); dtype++) {
        dtype_wrapper *made = PyObject_New(dtype_wrapper, dtype_type);
        if (made) made->dtype = dtype;
        bool is_added = made && !PyList_Append(dtypes, (PyObject *)made) &&
                        !PyModule_AddObjectRef(module, ct_dtype_name(dtype), (PyObject *)made);
        Py_XDECREF((PyObject *)made);
        if (!is_added) return false;
    }
    return true;
}

bool add_wrapper_types(PyObject *module, newfunc construct) {
    static const char *const names[] = {
        [CT_VALUE_MODULE] = "corten.Module",       [CT_VALUE_OPTIMIZER] = "corten.Optimizer",
        [CT_VALUE_GENERATOR] = "corten.Generator", [CT_VALUE_HOOK] = "corten.autograd.Hook",
        [CT_VALUE_DICT] = "corten.Dict",           [CT_VALUE_SCHEDULER] = "corten.Scheduler",
        [CT_VALUE_PLAN] = "corten.compiler.Plan"};
    PyType_Slot slots[] = {{Py_tp_new, construct},
                           {Py_tp_dealloc, wrapper_dealloc},
                           {Py_tp_members, wrapper_members},
                           {0, NULL}};
    for (int kind = 0; kind < VALUE_KINDS; kind++) {
        if (!names[kind]) continue;
        constructors[kind] = ct_op_find(names[kind] + strlen("corten."));
        PyType_Slot *own_slots = constructors[kind] ? slots : slots + 1;
        if (!add_type(module, &handle_types[kind], names[kind], sizeof(wrapper), own_slots)) return false;
    }
    return add_dtypes(module);
}

/* A module's parameters, children and buffers are in three dicts, and Python reaches them through
 * __getattr__, but only after building an AttributeError. That costs several small ops. This class holds no
 * state: it only looks in the same dicts sooner. */
#include "members.h"

enum { TABLE_COUNT = 3, HOOK_TABLE_COUNT = 4 };

static PyObject *tables[TABLE_COUNT], *hook_tables[HOOK_TABLE_COUNT];
static PyObject *forward_name, *hooked_call_name, *getattr_name, *usual_getattr_name, *getattribute_name,
    *mro_name;
static PyObject *base_class, *own_getattribute;

/* Asking the class would build an AttributeError too. If in doubt, true. */
static bool may_be_in_class(PyObject *type, PyObject *name) {
    PyObject *classes = PyObject_GetAttr(type, mro_name);
    Py_ssize_t count = classes ? PyTuple_Size(classes) : -1;
    bool may_be = count < 0;
    for (Py_ssize_t i = 0; !may_be && i < count; i++) {
        PyObject *class = PyTuple_GetItem(classes, i);
        if (class == base_class || class == (PyObject *)&PyBaseObject_Type) continue; /* only special names */
        /* A built-in class may keep its dict elsewhere. */
        bool has_dict = PyType_GetFlags((PyTypeObject *)class) & Py_TPFLAGS_HEAPTYPE;
        PyObject *dict = has_dict ? PyObject_GenericGetDict(class, NULL) : NULL;
        may_be = !dict || PyDict_Contains(dict, name);
        Py_XDECREF(dict);
    }
    Py_XDECREF(classes);
    return may_be;
}

static bool class_gives(PyObject *type, PyObject *name, PyObject *expected) {
    PyObject *found = PyObject_GetAttr(type, name);
    bool is_expected = found && found == expected;
    Py_XDECREF(found);
    return is_expected;
}

/* A subclass's own __getattr__ must see every name that it would without this class. */
static bool has_usual_getattr(PyObject *type) {
    static PyObject *usual;
    if (!usual) usual = PyObject_GetAttr(type, usual_getattr_name);
    return usual && class_gives(type, getattr_name, usual);
}

/* Borrowed, or NULL. */
static PyObject *find_in_tables(PyObject *attributes, PyObject *name) {
    for (int i = 0; i < TABLE_COUNT; i++) {
        PyObject *table = PyDict_GetItemWithError(attributes, tables[i]);
        if (!table || !PyDict_CheckExact(table)) return NULL;
        PyObject *found = PyDict_GetItemWithError(table, name);
        if (found) return found;
    }
    return NULL;
}

static PyObject *get_attribute(PyObject *self, PyObject *name) {
    PyObject *attributes = PyObject_GenericGetDict(self, NULL);
    if (!attributes) return NULL;
    PyObject *type = (PyObject *)Py_TYPE(self);
    bool is_left_to_tables = PyUnicode_CheckExact(name) && !PyDict_Contains(attributes, name) &&
                             !may_be_in_class(type, name) && has_usual_getattr(type);
    PyObject *found = is_left_to_tables ? Py_XNewRef(find_in_tables(attributes, name)) : NULL;
    Py_DECREF(attributes);
    if (found) return found;
    PyErr_Clear(); /* Python's own way decides what is an error */
    return PyObject_GenericGetAttr(self, name);
}

/* Also if a table is not what it should be, which the slower way then reports. */
static bool may_have_hooks(PyObject *attributes) {
    for (int i = 0; i < HOOK_TABLE_COUNT; i++) {
        PyObject *table = PyDict_GetItemWithError(attributes, hook_tables[i]);
        if (!table || PyDict_Size(table)) {
            PyErr_Clear();
            return true;
        }
    }
    return false;
}

/* As PyObject_GetAttr, which would take a long way round to get_attribute. */
static PyObject *find_method(PyObject *self, PyObject *name) {
    bool is_plain = class_gives((PyObject *)Py_TYPE(self), getattribute_name, own_getattribute);
    PyObject *method = is_plain ? PyObject_GenericGetAttr(self, name) : NULL;
    if (method) return method;
    PyErr_Clear();
    return PyObject_GetAttr(self, name);
}

static PyObject *call_module(PyObject *self, PyObject *arguments, PyObject *keywords) {
    PyObject *attributes = PyObject_GenericGetDict(self, NULL);
    if (!attributes) return NULL;
    bool is_hooked = may_have_hooks(attributes);
    Py_DECREF(attributes);
    PyObject *method = find_method(self, is_hooked ? hooked_call_name : forward_name);
    PyObject *result = method ? PyObject_Call(method, arguments, keywords) : NULL;
    Py_XDECREF(method);
    return result;
}

bool add_module_base(PyObject *module) {
    const struct {
        PyObject **made;
        const char *text;
    } names[] = {{&tables[0], "_parameters"},
                 {&tables[1], "_modules"},
                 {&tables[2], "_buffers"},
                 {&hook_tables[0], "_forward_hooks"},
                 {&hook_tables[1], "_forward_pre_hooks"},
                 {&hook_tables[2], "_backward_hooks"},
                 {&hook_tables[3], "_backward_pre_hooks"},
                 {&forward_name, "forward"},
                 {&hooked_call_name, "_call_with_hooks"},
                 {&mro_name, "__mro__"},
                 {&getattribute_name, "__getattribute__"},
                 {&getattr_name, "__getattr__"},
                 {&usual_getattr_name, "_find_in_tables"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        *names[i].made = PyUnicode_InternFromString(names[i].text);
        if (!*names[i].made) return false;
    }
    /* In a class with __getattr__, Python calls __getattribute__ by name, and a method is quicker to call
     * than a slot's wrapper. */
    static PyMethodDef methods[] = {{"__getattribute__", get_attribute, METH_O, NULL}, {0}};
    PyType_Slot slots[] = {{Py_tp_methods, methods}, {Py_tp_call, call_module}, {0, NULL}};
    PyType_Spec spec = {.name = "corten._native.ModuleBase",
                        .basicsize = sizeof(PyObject),
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                        .slots = slots};
    base_class = PyType_FromSpec(&spec);
    own_getattribute = base_class ? PyObject_GetAttr(base_class, getattribute_name) : NULL;
    return own_getattribute && !PyModule_AddObjectRef(module, "ModuleBase", base_class);
}

/* A module's parameters, children and buffers are in three dicts, and Python reaches them through
 * __getattr__, but only after building an AttributeError. That costs several small ops. This class holds no
 * state: it only looks in the same dicts sooner. */
#include "members.h"

enum { TABLE_COUNT = 3, HOOK_TABLE_COUNT = 4 };

static PyObject *tables[TABLE_COUNT], *hook_tables[HOOK_TABLE_COUNT];
static PyObject *forward_name, *hooked_call_name, *getattr_name, *usual_getattr_name;

/* Borrowed, or NULL with no exception. A subclass's own __getattr__ must see every name that it used to. */
static PyObject *find_member(PyTypeObject *type, PyObject *attributes, PyObject *name) {
    PyObject *found = PyDict_GetItem(attributes, name);
    if (found || _PyType_Lookup(type, getattr_name) != _PyType_Lookup(type, usual_getattr_name)) return found;
    for (int i = 0; !found && i < TABLE_COUNT; i++) {
        PyObject *table = PyDict_GetItem(attributes, tables[i]);
        if (!table || !PyDict_CheckExact(table)) return NULL;
        found = PyDict_GetItem(table, name);
    }
    return found;
}

static PyObject *get_attribute(PyObject *self, PyObject *name) {
    if (!PyUnicode_CheckExact(name) || _PyType_Lookup(Py_TYPE(self), name))
        return PyObject_GenericGetAttr(self, name);
    PyObject *attributes = PyObject_GenericGetDict(self, NULL);
    if (!attributes) return NULL;
    PyObject *found = Py_XNewRef(find_member(Py_TYPE(self), attributes, name));
    Py_DECREF(attributes);
    return found ? found : PyObject_GenericGetAttr(self, name);
}

/* Also if a table is not what it should be, which the slower way then reports. */
static bool may_have_hooks(PyObject *attributes) {
    for (int i = 0; i < HOOK_TABLE_COUNT; i++) {
        PyObject *table = PyDict_GetItem(attributes, hook_tables[i]);
        if (!table || !PyDict_Check(table) || PyDict_GET_SIZE(table)) return true;
    }
    return false;
}

static PyObject *call_module(PyObject *self, PyObject *arguments, PyObject *keywords) {
    PyObject *attributes = PyObject_GenericGetDict(self, NULL);
    if (!attributes) return NULL;
    bool is_hooked = may_have_hooks(attributes);
    Py_DECREF(attributes);
    PyObject *method = PyObject_GetAttr(self, is_hooked ? hooked_call_name : forward_name);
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
                 {&getattr_name, "__getattr__"},
                 {&usual_getattr_name, "_find_in_tables"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        *names[i].made = PyUnicode_InternFromString(names[i].text);
        if (!*names[i].made) return false;
    }
    PyType_Slot slots[] = {{Py_tp_getattro, get_attribute}, {Py_tp_call, call_module}, {0, NULL}};
    PyType_Spec spec = {.name = "corten._native.ModuleBase",
                        .basicsize = sizeof(PyObject),
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
                        .slots = slots};
    PyObject *type = PyType_FromSpec(&spec);
    bool is_added = type && !PyModule_AddObjectRef(module, "ModuleBase", type);
    Py_XDECREF(type);
    return is_added;
}

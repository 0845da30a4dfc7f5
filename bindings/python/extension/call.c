/* Calling ops: Python objects to boxed values and back, and the callable that stands for an op. */
#include "call.h"

#include "callback.h"
#include "errors.h"
#include "package.h"
#include "wrappers.h"

static PyTypeObject *op_type, *method_type;
static newfunc new_method;

static PyObject *bare_op_object(const ct_op *op);

static int box_integer(PyObject *whole, ct_value *value) {
    int overflow;
    value->kind = CT_VALUE_INT;
    value->as.integer = PyLong_AsLongLongAndOverflow(whole, &overflow);
    if (!overflow) return 1;
    value->kind = CT_VALUE_UINT;
    value->as.natural = PyLong_AsUnsignedLongLong(whole);
    if (!PyErr_Occurred()) return 1;
    PyErr_SetString(PyExc_OverflowError, "an integer does not fit in 64 bits");
    return -1;
}

int box_operand(PyObject *object, ct_value *value) {
    /* Sizes and dims are common, and the tests for subclasses below are calls. */
    if (PyLong_CheckExact(object)) return box_integer(object, value);
    if (is_tensor(object)) {
        value->kind = CT_VALUE_TENSOR;
        value->as.handle = handle_of(object);
    } else if (PyFloat_Check(object)) {
        value->kind = CT_VALUE_FLOAT;
        value->as.real = PyFloat_AsDouble(object);
    } else if (PyBool_Check(object)) {
        value->kind = CT_VALUE_BOOL;
        value->as.integer = object == Py_True;
    } else if (PyLong_Check(object)) {
        return box_integer(object, value);
    } else if (PyComplex_Check(object)) {
        value->kind = CT_VALUE_COMPLEX;
        value->as.parts[0] = PyComplex_RealAsDouble(object);
        value->as.parts[1] = PyComplex_ImagAsDouble(object);
    } else if (PyNumber_Check(object) && !PySequence_Check(object) &&
               PyObject_HasAttrString(object, "item")) {
        PyObject *plain = PyObject_CallMethod(object, "item", NULL); /* one of NumPy's scalars */
        int boxed = !plain ? -1 : is_plain_number(plain) ? box_operand(plain, value) : 0;
        Py_XDECREF(plain);
        return boxed;
    } else {
        return 0;
    }
    return 1;
}

enum { INLINE_VALUES = 32 };

/* Room for one call's values, and the objects that they borrow from. */
typedef struct {
    ct_value values[INLINE_VALUES];
    Py_ssize_t used;
    PyObject *kept; /* a list, or NULL */
} arena;

/* Takes over `object`, and keeps it until the call is over. */
static PyObject *keep(arena *room, PyObject *object) {
    if (object && !room->kept) room->kept = PyList_New(0);
    bool is_kept = object && room->kept && !PyList_Append(room->kept, object);
    Py_XDECREF(object);
    return is_kept ? object : NULL;
}

static ct_value *reserve(arena *room, Py_ssize_t count) {
    if (room->used + count <= INLINE_VALUES) return room->values + (room->used += count) - count;
    PyObject *bytes = keep(room, PyByteArray_FromStringAndSize(NULL, count * (Py_ssize_t)sizeof(ct_value)));
    return bytes ? (ct_value *)PyByteArray_AsString(bytes) : NULL;
}

static bool box_string(PyObject *text, ct_value *value) {
    Py_ssize_t length;
    value->kind = CT_VALUE_STRING;
    if (!text) return false;
    if (PyBytes_Check(text)) { /* a path, which need not be UTF-8 */
        value->as.string = PyBytes_AsString(text);
        length = PyBytes_Size(text);
    } else if (!(value->as.string = PyUnicode_AsUTF8AndSize(text, &length))) {
        return false;
    }
    if ((size_t)length == strlen(value->as.string)) return true;
    PyErr_SetString(PyExc_ValueError, "a string argument contains a null character");
    return false;
}

static int64_t kind_of_wrapper(PyObject *object) {
    for (int64_t kind = CT_VALUE_MODULE; kind < VALUE_KINDS; kind++)
        if (Py_IS_TYPE(object, handle_types[kind])) return kind;
    return CT_VALUE_NONE;
}

static bool box(const ct_op *op, arena *room, PyObject *object, ct_value *value, int depth) {
    enum { DEEPEST_SEQUENCE = 1 };
    int boxed = box_operand(object, value);
    if (boxed) return boxed > 0;
    if (object == Py_None) {
        value->kind = CT_VALUE_NONE;
    } else if (PyUnicode_Check(object) || PyBytes_Check(object)) {
        return box_string(object, value);
    } else if (Py_IS_TYPE(object, dtype_type)) {
        value->kind = CT_VALUE_DTYPE;
        value->as.integer = dtype_in(object);
    } else if ((value->kind = kind_of_wrapper(object))) {
        value->as.handle = handle_of(object);
    } else if ((PyObject *)Py_TYPE(object) == device_class) {
        return box_string(keep(room, PyObject_Str(object)), value);
    } else if (depth <= DEEPEST_SEQUENCE &&
               (PyTuple_Check(object) || PyList_Check(object) || PyRange_Check(object))) {
        /* A tuple, because another thread could change a list while the lock is released. */
        PyObject *items = PyTuple_Check(object) ? object : keep(room, PySequence_Tuple(object));
        if (!items) return false;
        Py_ssize_t count = PyTuple_Size(items);
        ct_value *boxes = reserve(room, count);
        if (!boxes) return false;
        *value = (ct_value){CT_VALUE_SEQUENCE, value->name, {.sequence = {boxes, count}}};
        for (Py_ssize_t i = 0; i < count; i++) {
            boxes[i].name = NULL;
            if (!box(op, room, PyTuple_GetItem(items, i), &boxes[i], depth + 1)) return false;
        }
    } else if (!depth && PyCallable_Check(object) && !PyType_Check(object)) {
        PyObject *capsule = keep(room, function_capsule(object));
        value->kind = CT_VALUE_FUNCTION;
        return capsule && (value->as.handle = PyCapsule_GetPointer(capsule, NULL));
    } else {
        raise_about_type(PyExc_TypeError, object, "%s: cannot take %s of type", ct_op_name(op),
                         depth ? "an item" : "an argument");
        return false;
    }
    return true;
}

static PyObject *unbox(const ct_value *value) {
    switch (value->kind) {
    case CT_VALUE_TENSOR: return wrap(tensor_type, value->as.handle);
    case CT_VALUE_STRING:
        return PyUnicode_DecodeUTF8(value->as.string, (Py_ssize_t)strlen(value->as.string),
                                    "backslashreplace");
    case CT_VALUE_FLOAT: return PyFloat_FromDouble(value->as.real);
    case CT_VALUE_BOOL: return PyBool_FromLong(value->as.integer);
    case CT_VALUE_INT: return PyLong_FromLongLong(value->as.integer);
    case CT_VALUE_UINT: return PyLong_FromUnsignedLongLong(value->as.natural);
    case CT_VALUE_LIST: {
        PyObject *items = tuple_of_tensors(value->as.handle);
        ct_free(value->as.handle);
        return items;
    }
    default: return wrap(handle_types[value->kind], value->as.handle);
    }
}

/* A named tuple. */
static PyObject *unbox_several(const ct_outcome *outcome) {
    PyObject *names = PyTuple_New(outcome->count), *items = PyTuple_New(outcome->count);
    for (int64_t i = 0; i < outcome->count; i++) {
        PyObject *item = unbox(&outcome->values[i]);
        if (names) PyTuple_SetItem(names, i, PyUnicode_InternFromString(outcome->values[i].name));
        if (items) PyTuple_SetItem(items, i, Py_XNewRef(item));
        Py_XDECREF(item);
    }
    PyObject *type = PyErr_Occurred() ? NULL : PyObject_CallFunctionObjArgs(results_class, names, NULL);
    PyObject *results = type ? PyObject_CallObject(type, items) : NULL;
    Py_XDECREF(type);
    Py_XDECREF(names);
    Py_XDECREF(items);
    return results;
}

int calls_in_flight;

static void release_lock(void *saved) {
    calls_in_flight++;
    *(PyThreadState **)saved = PyEval_SaveThread();
}

/* Sets `is_mismatch` if the arguments suit no signature, and so nothing has run. */
static PyObject *try_boxed(const ct_op *op, const ct_value *values, Py_ssize_t count, bool *is_mismatch) {
    PyThreadState *saved = NULL;
    ct_outcome outcome;
    ct_status status = ct_call(
        op, values, count, &(ct_call_options){sizeof(ct_call_options), NULL, release_lock, &saved}, &outcome);
    if (saved) {
        PyEval_RestoreThread(saved);
        calls_in_flight--;
    }
    *is_mismatch = status == CT_ERR_SIGNATURE && !PyErr_Occurred();
    if (status)
        return PyErr_Occurred()
                   ? NULL
                   : raise_status(status, outcome.long_error ? outcome.long_error : outcome.error);
    return outcome.count > 1 ? unbox_several(&outcome)
           : outcome.count   ? unbox(outcome.values)
                             : Py_NewRef(Py_None);
}

PyObject *call_boxed(const ct_op *op, const ct_value *values, Py_ssize_t count) {
    return try_boxed(op, values, count, &(bool){0});
}

/* Hands the call and its TypeError to the package, which knows other spellings of arguments. */
static PyObject *call_respelled(const ct_op *op, PyObject *const *arguments, Py_ssize_t positional,
                                PyObject *keywords) {
    PyObject *type, *error, *traceback;
    PyErr_Fetch(&type, &error, &traceback);
    PyErr_NormalizeException(&type, &error, &traceback);
    Py_ssize_t count = positional + (keywords ? PyTuple_Size(keywords) : 0);
    PyObject *all = PyTuple_New(count);
    for (Py_ssize_t i = 0; all && i < count; i++) PyTuple_SetItem(all, i, Py_NewRef(arguments[i]));
    PyObject *result = PyObject_CallFunction(respelled_call, "NNOO", bare_op_object(op), all,
                                             keywords ? keywords : Py_None, error);
    Py_XDECREF(type);
    Py_XDECREF(error);
    Py_XDECREF(traceback);
    return result;
}

PyObject *call_op(const ct_op *op, PyObject *const *arguments, Py_ssize_t positional, PyObject *keywords) {
    Py_ssize_t count = positional + (keywords ? PyTuple_Size(keywords) : 0);
    arena room;
    room.used = 0;
    room.kept = NULL;
    ct_value *values = reserve(&room, count);
    bool is_boxed = values;
    for (Py_ssize_t i = 0; is_boxed && i < count; i++) {
        values[i].name =
            i < positional ? NULL : PyUnicode_AsUTF8AndSize(PyTuple_GetItem(keywords, i - positional), NULL);
        is_boxed = (i < positional || values[i].name) && box(op, &room, arguments[i], &values[i], 0);
    }
    bool is_mismatch = !is_boxed && PyErr_ExceptionMatches(PyExc_TypeError);
    PyObject *result = is_boxed ? try_boxed(op, values, count, &is_mismatch) : NULL;
    Py_XDECREF(room.kept);
    return is_mismatch && respelled_call ? call_respelled(op, arguments, positional, keywords) : result;
}

/* ---- The callable ---- */

/* Vectorcall passes arguments without making a tuple and a dict. It joined the limited API in 3.12, with the
 * same convention and the same two numbers as 3.11 has, so only the declarations are missing here. */
#define HAS_VECTORCALL (1UL << 11)
#define VECTORCALL_COUNT_MASK (SIZE_MAX >> 1)

typedef struct {
    PyObject_HEAD
    PyObject *(*call)(PyObject *self, PyObject *const *arguments, size_t count, PyObject *keywords);
    const ct_op *op;
} op_object;

static const ct_op *op_in(PyObject *self) { return ((op_object *)self)->op; }

static PyObject *op_vectorcall(PyObject *self, PyObject *const *arguments, size_t count, PyObject *keywords) {
    return call_op(op_in(self), arguments, (Py_ssize_t)(count & VECTORCALL_COUNT_MASK), keywords);
}

/* `keywords` may be NULL. Python code can run during the call, so the values are taken out of it first. */
static PyObject *call_op_with_dict(const ct_op *op, PyObject *arguments, PyObject *keywords) {
    Py_ssize_t positional = PyTuple_Size(arguments), named = keywords ? PyDict_Size(keywords) : 0;
    PyObject *names = PyTuple_New(named);
    if (!names) return NULL;
    PyObject **all = PyMem_New(PyObject *, positional + named);
    if (!all) {
        Py_DECREF(names);
        return PyErr_NoMemory();
    }
    Py_ssize_t count = 0, position = 0;
    for (; count < positional; count++) all[count] = Py_NewRef(PyTuple_GetItem(arguments, count));
    for (PyObject *name, *value; named && PyDict_Next(keywords, &position, &name, &value); count++) {
        PyTuple_SetItem(names, count - positional, Py_NewRef(name));
        all[count] = Py_NewRef(value);
    }
    PyObject *result = call_op(op, all, positional, named ? names : NULL);
    while (count) Py_DECREF(all[--count]);
    PyMem_Free(all);
    Py_DECREF(names);
    return result;
}

/* Only an explicit `__call__` comes this way. */
static PyObject *op_call(PyObject *self, PyObject *arguments, PyObject *keywords) {
    return call_op_with_dict(op_in(self), arguments, keywords);
}

static PyObject *bare_op_object(const ct_op *op) {
    op_object *self = PyObject_New(op_object, op_type);
    if (!self) return NULL;
    self->call = op_vectorcall;
    self->op = op;
    return (PyObject *)self;
}

PyObject *new_op_object(const ct_op *op) {
    if (!ct_op_is_property(op)) return bare_op_object(op);
    return PyObject_CallFunction((PyObject *)&PyProperty_Type, "N", bare_op_object(op));
}

PyObject *construct_by_op(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    return call_op_with_dict(constructor_of(type), arguments, keywords);
}

/* As a class attribute it binds like a function. */
static PyObject *op_get(PyObject *self, PyObject *instance, PyObject *owner) {
    if (!instance || instance == Py_None) return Py_NewRef(self);
    /* Calling the class would cost twice what its constructor does. */
    PyObject *arguments = PyTuple_Pack(2, self, instance);
    PyObject *method = arguments ? new_method(method_type, arguments, NULL) : NULL;
    Py_XDECREF(arguments);
    return method;
}

static PyObject *op_repr(PyObject *self) {
    return PyUnicode_FromFormat("<op corten.%s>", ct_op_name(op_in(self)));
}

static PyObject *op_doc(PyObject *self, void *unused) { return PyUnicode_FromString(ct_op_doc(op_in(self))); }

static PyObject *op_name(PyObject *self, void *unused) {
    const char *dotted = ct_op_name(op_in(self)), *dot = strrchr(dotted, '.');
    return PyUnicode_FromString(dot ? dot + 1 : dotted);
}

static PyObject *op_dotted_name(PyObject *self, void *unused) {
    return PyUnicode_FromString(ct_op_name(op_in(self)));
}

static bool find_method_type(void) {
    PyObject *types = PyImport_ImportModule("types");
    method_type = types ? (PyTypeObject *)PyObject_GetAttrString(types, "MethodType") : NULL;
    Py_XDECREF(types);
    if (method_type) new_method = PyType_GetSlot(method_type, Py_tp_new);
    return new_method;
}

bool add_call_types(PyObject *module) {
    static PyGetSetDef properties[] = {{.name = "__doc__", op_doc},
                                       {.name = "__name__", op_name},
                                       {.name = "__qualname__", op_name},
                                       {.name = "dotted_name", op_dotted_name},
                                       {0}};
    static PyMemberDef members[] = {
        {"__vectorcalloffset__", T_PYSSIZET, offsetof(op_object, call), READONLY, NULL}, {0}};
    PyType_Slot slots[] = {{Py_tp_call, op_call},      {Py_tp_descr_get, op_get}, {Py_tp_repr, op_repr},
                           {Py_tp_getset, properties}, {Py_tp_members, members},  {0, NULL}};
    /* The interpreter takes its short cut to a method only if the method's class is immutable. */
    PyType_Spec spec = {.name = "corten.Op",
                        .basicsize = sizeof(op_object),
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE |
                                 Py_TPFLAGS_METHOD_DESCRIPTOR | Py_TPFLAGS_DISALLOW_INSTANTIATION |
                                 HAS_VECTORCALL,
                        .slots = slots};
    op_type = find_method_type() ? (PyTypeObject *)PyType_FromSpec(&spec) : NULL;
    return op_type && !PyModule_AddType(module, op_type);
}

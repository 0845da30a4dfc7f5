/* Between tensors and Python's numbers in nested lists. */
#include "data.h"

#include "call.h"
#include "errors.h"
#include "wrappers.h"

enum { MAX_DEPTH = 64 };

/* An element in the widest type of its kind. */
typedef union {
    double real;
    int64_t integer;
    uint64_t natural;
} word;

/* A complex one is two words. */
static ct_dtype widest_like(ct_dtype dtype) {
    if (ct_dtype_is_complex(dtype)) return CT_C128;
    return ct_dtype_is_floating_point(dtype) ? CT_F64 : dtype == CT_U64 ? CT_U64 : CT_I64;
}

static PyObject *nest(const word **next, ct_dtype dtype, ct_ints shape) {
    if (!shape.count) {
        word value = *(*next)++;
        if (ct_dtype_is_complex(dtype)) return PyComplex_FromDoubles(value.real, (*next)++->real);
        if (ct_dtype_is_floating_point(dtype)) return PyFloat_FromDouble(value.real);
        if (dtype == CT_BOOL) return PyBool_FromLong(value.integer);
        return dtype == CT_U64 ? PyLong_FromUnsignedLongLong(value.natural)
                               : PyLong_FromLongLong(value.integer);
    }
    PyObject *items = PyList_New(shape.items[0]);
    for (Py_ssize_t i = 0; items && i < shape.items[0]; i++) {
        PyObject *item = nest(next, dtype, (ct_ints){shape.items + 1, shape.count - 1});
        PyList_SetItem(items, i, item);
        if (!item) Py_CLEAR(items);
    }
    return items;
}

static PyObject *read_as(const ct_tensor *tensor, ct_ints shape) {
    ct_dtype dtype = ct_dtype_of(tensor);
    word *words = PyMem_New(word, ct_numel(tensor) * (1 + ct_dtype_is_complex(dtype)) + 1);
    if (!words) return PyErr_NoMemory();
    const word *next = words;
    PyObject *result = ct_read(tensor, ct_span_of(words, ct_numel(tensor), widest_like(dtype), false))
                           ? raise_pending()
                           : nest(&next, dtype, shape);
    PyMem_Free(words);
    return result;
}

PyObject *tensor_tolist(PyObject *self, PyObject *unused) {
    return read_as(handle_of(self), ct_shape(handle_of(self)));
}

PyObject *tensor_item(PyObject *self, PyObject *unused) {
    const ct_tensor *x = handle_of(self);
    ct_dtype dtype = ct_dtype_of(x);
    /* A fused scope may fail or refuse here, which should be in this op's name. */
    bool is_plain_read = !ct_dtype_is_floating_point(dtype) && !ct_is_fusion_enabled();
    if (ct_numel(x) == 1 && (is_plain_read || ct_dtype_is_complex(dtype))) return read_as(x, CT_INTS());
    double value = ct_item(x);
    if (isnan(value) && ct_last_status()) return raise_pending();
    return ct_dtype_is_floating_point(dtype) ? PyFloat_FromDouble(value) : read_as(x, CT_INTS());
}

typedef struct {
    int ndim;
    int64_t shape[MAX_DEPTH], count;
    ct_value *values; /* each a bool or a number */
    int64_t highest_kind;
} flattening;

/* How to read a list or a tuple, past any methods of a subclass. */
typedef struct {
    Py_ssize_t length;                                       /* -1 for any other object */
    PyObject *(*item)(PyObject *sequence, Py_ssize_t index); /* borrowed */
} nesting;

static nesting nesting_of(PyObject *object) {
    if (PyList_Check(object)) return (nesting){.length = PyList_Size(object), .item = PyList_GetItem};
    if (PyTuple_Check(object)) return (nesting){.length = PyTuple_Size(object), .item = PyTuple_GetItem};
    return (nesting){.length = -1};
}

/* Leaves no exception if it meets something that is neither a list, a tuple nor a plain number. NumPy's
 * float64 is a subclass of float, but has a dtype to keep. */
static bool flatten(flattening *flat, PyObject *object, int dim) {
    bool is_number = is_plain_number(object) && (!PyFloat_Check(object) || PyFloat_CheckExact(object) ||
                                                 !PyObject_HasAttrString(object, "dtype"));
    nesting level = is_number ? (nesting){0} : nesting_of(object);
    if (level.length < 0) return false;
    if (is_number ? dim < flat->ndim : dim == flat->ndim || level.length != flat->shape[dim]) {
        PyErr_Format(PyExc_ValueError, "the sequences are ragged: the items of dimension %d differ in length",
                     dim ? dim - 1 : 0);
        return false;
    }
    if (is_number) {
        ct_value *value = &flat->values[flat->count++];
        if (box_operand(object, value) < 0) return false;
        flat->highest_kind = Py_MAX(flat->highest_kind, value->kind);
        return true;
    }
    for (Py_ssize_t i = 0; i < level.length; i++) {
        PyObject *item = level.item(object, i);
        if (!item || !flatten(flat, item, dim + 1)) return false;
    }
    return true;
}

/* Rewrites the values as words of `wide`, in place. Floats are truncated if the dtype is an integer one. */
static bool pack(flattening *flat, ct_dtype wide, ct_dtype dtype) {
    for (int64_t i = 0; i < flat->count; i++) {
        ct_value value = flat->values[i];
        word packed = {.natural = value.as.natural};
        double real = value.kind >= CT_VALUE_FLOAT  ? value.as.real
                      : value.kind == CT_VALUE_UINT ? (double)value.as.natural
                                                    : (double)value.as.integer;
        bool fits = wide == CT_U64 ? real > -1 && (value.kind != CT_VALUE_FLOAT || real < 0x1p64)
                                   : value.kind <= CT_VALUE_INT || fabs(real) < 0x1p63;
        if (wide == CT_C128) {
            double parts[] = {real, value.kind == CT_VALUE_COMPLEX ? value.as.parts[1] : 0};
            memcpy((char *)flat->values + i * sizeof parts, parts, sizeof parts);
            continue;
        }
        if (wide == CT_F64 && value.kind != CT_VALUE_COMPLEX) {
            packed.real = real;
        } else if (!fits || value.kind == CT_VALUE_COMPLEX) {
            PyErr_Format(PyExc_RuntimeError, "element %lld does not fit in %s", (long long)i,
                         ct_dtype_name(dtype));
            return false;
        } else if (value.kind == CT_VALUE_FLOAT) {
            packed.natural = real < 0 ? (uint64_t)(int64_t)real : (uint64_t)real;
        }
        memcpy((char *)flat->values + i * sizeof packed, &packed, sizeof packed);
    }
    return true;
}

static PyObject *make_tensor(flattening *flat, PyObject *asked, const char *device) {
    int64_t kind = flat->highest_kind;
    ct_dtype dtype = asked != Py_None           ? dtype_in(asked)
                     : kind == CT_VALUE_COMPLEX ? (ct_get_default_dtype() == CT_F64 ? CT_C128 : CT_C64)
                     : kind == CT_VALUE_BOOL    ? CT_BOOL
                     : kind == CT_VALUE_INT || kind == CT_VALUE_UINT ? CT_I64
                                                                     : ct_get_default_dtype();
    ct_dtype wide = dtype == CT_BOOL ? CT_F64 : widest_like(dtype);
    if (!pack(flat, wide, dtype)) return NULL;
    /* Integers are checked for fit. Floats round, to infinity if need be, and any nonzero value is true. */
    ct_tensor *exact =
        ct_from(ct_span_of(flat->values, flat->count, wide, true), ct_ints_of(flat->shape, flat->ndim),
                wide == CT_F64 || wide == CT_C128 ? wide : dtype, "cpu");
    if (!device) device = ct_get_default_device();
    ct_tensor *result = device ? ct_to(exact, device, dtype) : NULL;
    ct_free(exact);
    return wrap(tensor_type, result);
}

PyObject *from_nested(PyObject *module, PyObject *arguments) {
    PyObject *data, *dtype;
    const char *device;
    if (!PyArg_ParseTuple(arguments, "OOz", &data, &dtype, &device)) return NULL;
    if (dtype != Py_None && !Py_IS_TYPE(dtype, dtype_type))
        return raise_about_type(PyExc_TypeError, dtype, "`dtype` must be a corten.dtype, not");
    flattening flat = {0};
    double total = 1;
    for (PyObject *first = data; first && is_list_or_tuple(first);) {
        if (flat.ndim == MAX_DEPTH)
            return PyErr_Format(PyExc_ValueError, "the sequences are nested too deeply");
        nesting level = nesting_of(first);
        flat.shape[flat.ndim++] = level.length;
        total *= (double)level.length;
        first = level.length > 0 ? level.item(first, 0) : NULL;
    }
    if (total > 0x1p48 || !(flat.values = PyMem_New(ct_value, (size_t)total + 1))) return PyErr_NoMemory();
    PyObject *result = flatten(&flat, data, 0) ? make_tensor(&flat, dtype, device)
                       : PyErr_Occurred()      ? NULL
                                               : Py_NewRef(Py_None);
    PyMem_Free(flat.values);
    return result;
}

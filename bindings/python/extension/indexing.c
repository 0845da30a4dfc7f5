/* tensor[key] and tensor[key] = value. */
#include "indexing.h"

#include "call.h"
#include "errors.h"
#include "package.h"
#include "wrappers.h"

enum { MAX_ITEMS = 80 }; /* more than any rank can use */

typedef struct {
    ct_index_item items[MAX_ITEMS];
    Py_ssize_t count, made_count;
    PyObject *made[MAX_ITEMS + 1]; /* tensors made from lists and arrays */
    PyObject *stand_in;            /* an index that does the indexing itself, as those inside vmap do */
} parsed_key;

/* `dtype` is None to infer one. Returns a borrowed handle. */
static ct_tensor *make_tensor(parsed_key *key, PyObject *self, PyObject *data, PyObject *dtype) {
    PyObject *made =
        PyObject_CallFunction(tensor_from_data, "OOs", data, dtype, ct_device_of(handle_of(self)));
    if (!made) return NULL;
    key->made[key->made_count++] = made;
    if (is_tensor(made)) return handle_of(made);
    PyErr_SetString(PyExc_RuntimeError, "vmap cannot write each example's values into one tensor");
    return NULL;
}

static bool parse_position(PyObject *object, ct_index_item *item) {
    *item = CT_AT(PyNumber_AsSsize_t(object, PyExc_IndexError));
    return item->start != -1 || !PyErr_Occurred();
}

static bool parse_item(parsed_key *key, PyObject *self, PyObject *object, ct_index_item *item) {
    /* The commonest index skips the tests below, most of which are calls. */
    if (PyLong_CheckExact(object)) return parse_position(object, item);
    if (PySlice_Check(object)) {
        Py_ssize_t start, stop, step;
        if (PySlice_Unpack(object, &start, &stop, &step)) return false;
        *item = CT_SLICE(start, stop, step);
    } else if (is_tensor(object)) {
        *item = CT_BY(handle_of(object));
    } else if (object == Py_None || object == Py_Ellipsis) {
        *item = object == Py_None ? CT_NEWAXIS : CT_ELLIPSIS;
    } else if (!PyLong_Check(object) && PyObject_HasAttrString(object, "__corten_index__")) {
        key->stand_in = object;
        return false;
    } else if (PyBool_Check(object) || (PySequence_Check(object) && !PyUnicode_Check(object))) {
        bool is_empty_list = is_list_or_tuple(object) && !PySequence_Size(object);
        PyObject *dtype = is_empty_list ? dtype_object(CT_I64) : Py_NewRef(Py_None);
        *item = CT_BY(make_tensor(key, self, object, dtype));
        Py_DECREF(dtype);
        return item->tensor;
    } else if (PyIndex_Check(object)) {
        return parse_position(object, item);
    } else {
        raise_about_type(PyExc_IndexError, object,
                         "an index must be an int, a slice, None, ..., a bool, a sequence or a tensor, not");
        return false;
    }
    return true;
}

static bool parse_key(parsed_key *key, PyObject *self, PyObject *object) {
    bool is_tuple = PyTuple_Check(object);
    key->count = is_tuple ? PyTuple_Size(object) : 1;
    key->made_count = 0;
    key->stand_in = NULL;
    if (key->count > MAX_ITEMS) {
        PyErr_Format(PyExc_IndexError, "%zd indices are too many", key->count);
        return false;
    }
    for (Py_ssize_t i = 0; i < key->count; i++)
        if (!parse_item(key, self, is_tuple ? PyTuple_GetItem(object, i) : object, &key->items[i]))
            return false;
    return true;
}

static bool box_assigned(parsed_key *key, PyObject *self, PyObject *assigned, ct_value *value) {
    value->name = NULL;
    int boxed = box_operand(assigned, value);
    if (boxed) return boxed > 0;
    PyObject *dtype = dtype_object(ct_dtype_of(handle_of(self)));
    *value = (ct_value){CT_VALUE_TENSOR, NULL, {.handle = make_tensor(key, self, assigned, dtype)}};
    Py_DECREF(dtype);
    return value->as.handle;
}

/* A view takes no time, so it needs no boxed call to release the lock. */
static bool is_for_a_view(const parsed_key *key) {
    for (Py_ssize_t i = 0; i < key->count; i++)
        if (key->items[i].kind == CT_INDEX_BY) return false;
    return true;
}

/* `assigned` is NULL to read. */
static PyObject *call_with_key(const ct_op *op, PyObject *self, PyObject *object, PyObject *assigned) {
    parsed_key key;
    ct_value values[3];
    PyObject *result = NULL;
    bool is_parsed = parse_key(&key, self, object);
    if (key.stand_in) {
        result = PyObject_CallMethod(key.stand_in, "__corten_index__", "OOi", self, object, assigned != NULL);
    } else if (is_parsed && !assigned && is_for_a_view(&key)) {
        result = wrap(tensor_type, ct_index(handle_of(self), (ct_indices){key.items, key.count}));
    } else if (is_parsed && (!assigned || box_assigned(&key, self, assigned, &values[2]))) {
        values[0] = (ct_value){CT_VALUE_TENSOR, NULL, {.handle = handle_of(self)}};
        values[1] = (ct_value){CT_VALUE_INDICES, NULL, {.indices = {key.items, key.count}}};
        result = call_boxed(op, values, assigned ? 3 : 2);
    }
    while (key.made_count) Py_DECREF(key.made[--key.made_count]);
    return result;
}

PyObject *tensor_getitem(PyObject *self, PyObject *key) {
    static const ct_op *op;
    return call_with_key(op ? op : (op = ct_op_find("Tensor.__getitem__")), self, key, NULL);
}

int tensor_setitem(PyObject *self, PyObject *key, PyObject *value) {
    static const ct_op *op;
    if (!op) op = ct_op_find("Tensor.__setitem__");
    PyObject *result = value ? call_with_key(op, self, key, value)
                             : PyErr_Format(PyExc_TypeError, "a tensor's elements cannot be deleted");
    Py_XDECREF(result);
    return result ? 0 : -1;
}

/* corten._native. It uses only Corten's public API, and has no code for any one op. */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#include <corten/corten.h>

/* A Tensor, or the wrapper of another kind of handle: the one Python object for that C object. */
typedef struct {
    PyObject_HEAD
    void *handle; /* held */
    PyObject *weak_references;
} wrapper;

/* It is shown to the collector only once it has something that could lead back to it. */
typedef struct {
    wrapper base;
    PyObject *attributes; /* or NULL */
    PyObject *grad;       /* the last that was asked for, so that it stays one object; or NULL */
} tensor_object;

static inline void *handle_of(PyObject *object) { return ((wrapper *)object)->handle; }

enum { VALUE_KINDS = CT_VALUE_SCHEDULER + 1 };

extern PyTypeObject *tensor_type, *dtype_type, *op_type;
/* By ct_value_kind, for the handles that are wrapped as they are; NULL for the rest. */
extern PyTypeObject *handle_types[VALUE_KINDS];

static inline bool is_tensor(PyObject *object) { return PyObject_TypeCheck(object, tensor_type); }

/* ---- module.c ---- */

/* Classes and functions that the package defines in Python and registers. */
extern PyObject *size_class, *device_class, *tensor_from_data, *results_class, *respelled_call,
    *tensor_constructor;

PyObject *raise_status(ct_status status, const char *message);
/* Raises the thread's pending failure, and clears it. Both return NULL. */
PyObject *raise_pending(void);
PyObject *none_unless(ct_status status);

/* ---- wrappers.c ---- */

bool add_wrapper_types(PyObject *module);
/* Takes over `handle`. NULL raises the pending failure, and CT_NONE gives None. */
PyObject *wrap(PyTypeObject *type, void *handle);
PyObject *dtype_object(ct_dtype dtype);
ct_dtype dtype_in(PyObject *object);
/* Borrows the list. */
PyObject *tuple_of_tensors(const ct_list *list);
/* What the wrappers share, for their slot lists. */
void wrapper_dealloc(PyObject *self);

/* ---- call.c ---- */

bool add_call_types(PyObject *module);
PyObject *new_op_object(const ct_op *op);
/* Vectorcall's convention. A TypeError is raised for an argument of a type that no op takes. */
PyObject *call_op(const ct_op *op, PyObject *const *arguments, Py_ssize_t positional, PyObject *keywords);
PyObject *call_boxed(const ct_op *op, const ct_value *values, Py_ssize_t count);
static inline bool is_plain_number(PyObject *object) {
    return PyFloat_Check(object) || PyLong_Check(object) || PyComplex_Check(object);
}
/* A tensor or a number. Returns 1, 0 for another type, or -1 with an exception. */
int box_operand(PyObject *object, ct_value *value);

/* ---- callback.c ---- */

/* A capsule with a function that calls `callable` with the tensors, and reads a tensor, a sequence or None
 * back. If that raises, the exception is left for the call into the library to pass on. */
PyObject *function_capsule(PyObject *callable);

/* ---- profiler.c ---- */

extern PyMethodDef profiler_functions[];

/* ---- operators.c, indexing.c, data.c, exchange.c: parts of Tensor ---- */

/* Writes the slots of the operators: fewer than 40. */
void add_operator_slots(PyType_Slot *slots);
PyObject *tensor_getitem(PyObject *self, PyObject *key);
int tensor_setitem(PyObject *self, PyObject *key, PyObject *value);
PyObject *tensor_tolist(PyObject *self, PyObject *unused);
PyObject *tensor_item(PyObject *self, PyObject *unused);
PyObject *from_nested(PyObject *module, PyObject *arguments);
PyObject *to_capsule(PyObject *module, PyObject *arguments);
PyObject *from_capsule(PyObject *module, PyObject *capsule);
PyObject *from_buffer(PyObject *module, PyObject *arguments);
PyObject *to_bytes(PyObject *module, PyObject *tensor);

/* ---- tensor.c ---- */

bool add_tensor_type(PyObject *module);
/* Its handle is still to be set. `type` is Tensor or a subclass. */
wrapper *new_tensor_object(PyTypeObject *type);
PyObject *tensor_as_class(PyObject *module, PyObject *arguments);
/* Calls into the library that have let go of the interpreter's lock. Only its holder changes this. */
extern int calls_in_flight;

#endif

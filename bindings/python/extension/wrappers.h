/* The Python objects that stand for handles and dtypes. */
#ifndef PYTHON_WRAPPERS_H
#define PYTHON_WRAPPERS_H

#include "native.h"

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

enum { VALUE_KINDS = CT_VALUE_PLAN + 1 };

/* The first is made by tensor.c, which lies above the files that give it its methods. */
extern PyTypeObject *tensor_type, *dtype_type;
/* By ct_value_kind, for the handles that are wrapped as they are; NULL for the rest. */
extern PyTypeObject *handle_types[VALUE_KINDS];

static inline bool is_tensor(PyObject *object) { return PyObject_TypeCheck(object, tensor_type); }

/* `construct` makes the objects of each class that has an op of its name. */
bool add_wrapper_types(PyObject *module, newfunc construct);
/* That op, for one of `handle_types`; or NULL. */
const ct_op *constructor_of(const PyTypeObject *type);
/* Takes over `handle`. NULL raises the pending failure, and CT_NONE gives None. */
PyObject *wrap(PyTypeObject *type, void *handle);
PyObject *dtype_object(ct_dtype dtype);
ct_dtype dtype_in(PyObject *object);
/* Borrows the list. */
PyObject *tuple_of_tensors(const ct_list *list);
/* The end of every wrapper's tp_dealloc. `free_object` suits the way that it was allocated. */
void destroy_wrapper(PyObject *self, freefunc free_object);

#endif

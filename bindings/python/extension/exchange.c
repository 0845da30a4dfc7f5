/* Sharing memory: DLPack capsules, in both the versioned form and the older one, and buffers. */
#include "exchange.h"

#include "errors.h"
#include "wrappers.h"

#include <corten/dlpack.h>

static void free_unused_capsule(PyObject *capsule) {
    if (PyCapsule_IsValid(capsule, "dltensor_versioned")) {
        DLManagedTensorVersioned *managed = PyCapsule_GetPointer(capsule, "dltensor_versioned");
        managed->deleter(managed);
    } else if (PyCapsule_IsValid(capsule, "dltensor")) {
        DLManagedTensor *managed = PyCapsule_GetPointer(capsule, "dltensor");
        managed->deleter(managed);
    }
}

/* Each form can stand in for the other: its context is the real one, and its deleter passes the call on. */
static void delete_old_form(DLManagedTensor *stand_in) {
    DLManagedTensorVersioned *real = stand_in->manager_ctx;
    real->deleter(real);
    free(stand_in);
}

static void delete_versioned_form(DLManagedTensorVersioned *stand_in) {
    DLManagedTensor *real = stand_in->manager_ctx;
    if (real->deleter) real->deleter(real);
    free(stand_in);
}

static PyObject *old_capsule(DLManagedTensorVersioned *managed) {
    if (managed->flags & DLPACK_FLAG_BITMASK_READ_ONLY)
        return PyErr_Format(PyExc_BufferError, "a read-only tensor needs a consumer of DLPack 1.0 or later");
    DLManagedTensor *stand_in = malloc(sizeof *stand_in);
    if (!stand_in) return PyErr_NoMemory();
    *stand_in = (DLManagedTensor){managed->dl_tensor, managed, delete_old_form};
    PyObject *capsule = PyCapsule_New(stand_in, "dltensor", free_unused_capsule);
    if (!capsule) free(stand_in);
    return capsule;
}

PyObject *to_capsule(PyObject *module, PyObject *arguments) {
    PyObject *tensor;
    int is_versioned, is_copy;
    if (!PyArg_ParseTuple(arguments, "O!pp", tensor_type, &tensor, &is_versioned, &is_copy)) return NULL;
    DLManagedTensorVersioned *managed = ct_to_dlpack(handle_of(tensor));
    if (!managed) {
        PyErr_Format(PyExc_BufferError, "%s", ct_last_error());
        ct_clear_error();
        return NULL;
    }
    if (is_copy) managed->flags |= DLPACK_FLAG_BITMASK_IS_COPIED;
    PyObject *capsule = is_versioned ? PyCapsule_New(managed, "dltensor_versioned", free_unused_capsule)
                                     : old_capsule(managed);
    if (!capsule) managed->deleter(managed);
    return capsule;
}

PyObject *from_capsule(PyObject *module, PyObject *capsule) {
    if (PyCapsule_IsValid(capsule, "dltensor_versioned")) {
        ct_tensor *tensor = ct_from_dlpack(PyCapsule_GetPointer(capsule, "dltensor_versioned"));
        if (tensor) PyCapsule_SetName(capsule, "used_dltensor_versioned");
        return wrap(tensor_type, tensor);
    }
    if (!PyCapsule_IsValid(capsule, "dltensor"))
        return raise_about_type(PyExc_TypeError, capsule,
                                "needs an object with __dlpack__, or a DLPack capsule not yet used; got");
    DLManagedTensor *real = PyCapsule_GetPointer(capsule, "dltensor");
    DLManagedTensorVersioned *stand_in = malloc(sizeof *stand_in);
    if (!stand_in) return PyErr_NoMemory();
    *stand_in = (DLManagedTensorVersioned){{1, 0}, real, delete_versioned_form, 0, real->dl_tensor};
    ct_tensor *tensor = ct_from_dlpack(stand_in);
    if (tensor)
        PyCapsule_SetName(capsule, "used_dltensor");
    else
        free(stand_in);
    return wrap(tensor_type, tensor);
}

static void release_view(void *view) {
    PyGILState_STATE lock = PyGILState_Ensure();
    Py_DECREF((PyObject *)view);
    PyGILState_Release(lock);
}

PyObject *from_buffer(PyObject *module, PyObject *arguments) {
    PyObject *source, *dtype;
    if (!PyArg_ParseTuple(arguments, "OO!", &source, dtype_type, &dtype)) return NULL;
    PyObject *view = PyMemoryView_FromObject(source);
    Py_buffer buffer;
    if (!view || PyObject_GetBuffer(view, &buffer, PyBUF_FULL_RO)) {
        Py_XDECREF(view);
        return NULL;
    }
    bool is_contiguous = PyBuffer_IsContiguous(&buffer, 'C');
    PyBuffer_Release(&buffer); /* the view keeps the memory */
    int64_t size = ct_dtype_size(dtype_in(dtype)), count = buffer.len / size;
    if (!is_contiguous || buffer.len % size) {
        Py_DECREF(view);
        return PyErr_Format(PyExc_ValueError,
                            "the buffer must be contiguous, and a whole number of elements");
    }
    ct_tensor *tensor = ct_wrap(ct_span_of(buffer.buf, count, dtype_in(dtype), buffer.readonly),
                                CT_INTS(count), .release = release_view, .context = view);
    if (!tensor) Py_DECREF(view);
    return wrap(tensor_type, tensor);
}

PyObject *to_bytes(PyObject *module, PyObject *tensor) {
    if (!is_tensor(tensor)) return PyErr_Format(PyExc_TypeError, "needs a tensor");
    ct_dtype dtype = ct_dtype_of(handle_of(tensor));
    int64_t count = ct_numel(handle_of(tensor));
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, count * ct_dtype_size(dtype));
    if (!bytes || !ct_read(handle_of(tensor), ct_span_of(PyBytes_AsString(bytes), count, dtype, false)))
        return bytes;
    Py_DECREF(bytes);
    return raise_pending();
}

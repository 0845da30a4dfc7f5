/* <corten/profiler.h>, for corten.profiler. */
#include "profiler.h"

#include "errors.h"

static PyObject *start(PyObject *module, PyObject *unused) { return none_unless(ct_profiler_start()); }

static PyObject *stop(PyObject *module, PyObject *unused) { return none_unless(ct_profiler_stop()); }

static PyObject *rows(PyObject *module, PyObject *unused) {
    int64_t count = ct_profiler_row_count();
    PyObject *all = count < 0 ? raise_pending() : PyList_New(count);
    for (int64_t i = 0; all && i < count; i++) {
        ct_profiler_row row = ct_profiler_row_at(i);
        PyObject *item = Py_BuildValue("sLddL", row.name, (long long)row.calls, row.seconds, row.self_seconds,
                                       (long long)row.self_bytes);
        PyList_SetItem(all, i, item);
        if (!item) Py_CLEAR(all);
    }
    return all;
}

static PyObject *table(PyObject *module, PyObject *unused) {
    int64_t length = ct_profiler_table(NULL, 0);
    char *buffer = length < 0 ? NULL : PyMem_Malloc(length + 1);
    if (!buffer) return length < 0 ? raise_pending() : PyErr_NoMemory();
    ct_profiler_table(buffer, length + 1);
    PyObject *text = PyUnicode_FromString(buffer);
    PyMem_Free(buffer);
    return text;
}

static PyObject *export_trace(PyObject *module, PyObject *path) {
    PyObject *bytes;
    if (!PyUnicode_FSConverter(path, &bytes)) return NULL;
    ct_status status = ct_profiler_export_chrome_trace(PyBytes_AsString(bytes));
    Py_DECREF(bytes);
    return none_unless(status);
}

PyMethodDef profiler_functions[] = {
    {"profiler_start", start, METH_NOARGS, NULL},    {"profiler_stop", stop, METH_NOARGS, NULL},
    {"profiler_rows", rows, METH_NOARGS, NULL},      {"profiler_table", table, METH_NOARGS, NULL},
    {"profiler_export", export_trace, METH_O, NULL}, {0},
};

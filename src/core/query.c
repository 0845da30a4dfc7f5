/* The public questions about a tensor that need no kernel. They make no handle, so they open no scope, and
 * each gives its own name to any failure. After one, the answer is -1, false, NULL or the like. */
#include "core/scope.h"
#include "core/tensor.h"

static bool can_ask(const char *op, const ct_tensor *x) {
    return expect_handle(op, x, KIND_TENSOR, "tensor");
}

int64_t ct_ndim(const ct_tensor *x) { return can_ask("ndim", x) ? rank_of(x) : -1; }

int64_t ct_numel(const ct_tensor *x) { return can_ask("numel", x) ? numel_of(x) : -1; }

int64_t ct_size(const ct_tensor *x, int64_t dim) {
    if (!can_ask("size", x)) return -1;
    int ndim = rank_of(x);
    if (dim >= -ndim && dim < ndim) return size_of(x, (int)(dim < 0 ? dim + ndim : dim));
    record_failure("size", CT_ERR_INDEX, "the shape %s has no dimension %" PRId64, show_shape(x).text, dim);
    return -1;
}

ct_ints ct_shape(const ct_tensor *x) { return can_ask("shape", x) ? shape_of(x) : (ct_ints){NULL, 0}; }

ct_ints ct_strides(const ct_tensor *x) {
    return can_ask("strides", x) ? (ct_ints){strides_of(x), rank_of(x)} : (ct_ints){NULL, 0};
}

int64_t ct_storage_offset(const ct_tensor *x) {
    return can_ask("storage_offset", x) ? tensor_of(x)->offset : -1;
}

bool ct_is_contiguous(const ct_tensor *x) { return can_ask("is_contiguous", x) && is_contiguous(x); }

ct_dtype ct_dtype_of(const ct_tensor *x) { return can_ask("dtype_of", x) ? dtype_of(x) : CT_NO_DTYPE; }

const char *ct_device_of(const ct_tensor *x) { return can_ask("device_of", x) ? device_of(x)->name : NULL; }

bool ct_is_cpu(const ct_tensor *x) { return can_ask("is_cpu", x) && device_of(x) == &cpu_device; }

bool ct_is_gpu(const ct_tensor *x) { return can_ask("is_gpu", x) && is_accelerator(device_of(x)); }

static bool has_memory(const char *op, const ct_tensor *x) {
    if (!can_ask(op, x)) return false;
    if (is_quantized(x)) {
        record_failure(op, CT_ERR_UNSUPPORTED,
                       "a quantised tensor has no elements in memory; take ct_quantized_bytes");
        return false;
    }
    if (!is_sparse(x)) return true;
    record_failure(op, CT_ERR_UNSUPPORTED, "a sparse tensor has no memory of its own; take ct_values");
    return false;
}

/* Launches may be waiting to use the memory, and so may fail here. */
static bool can_expose(const char *op, const ct_tensor *x) {
    if (!has_memory(op, x)) return false;
    ct_scope scope;
    op_begin(&scope, op);
    exposed(x);
    return !op_end_status(&scope);
}

void *ct_data(const ct_tensor *x) {
    if (!can_expose("data", x)) return NULL;
    if (device_of(x) == &cpu_device) return first_element(x);
    record_failure("data", CT_ERR_DEVICE, "a tensor on %s has no host memory", device_of(x)->name);
    return NULL;
}

void *ct_buffer(const ct_tensor *x) {
    if (!can_expose("buffer", x)) return NULL;
    if (device_of(x)->backend) return buffer_of(tensor_of(x)->storage);
    record_failure("buffer", CT_ERR_DEVICE, "a tensor on %s has no memory", device_of(x)->name);
    return NULL;
}

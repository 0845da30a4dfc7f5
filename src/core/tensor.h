/* The tensor behind a handle: a layout over shared storage, and its place in the autograd graph.
 *
 *     ct_tensor (a handle) -> tensor (dtype, layout, node) -> storage (bytes on a device)
 *
 * Several handles may share a tensor, and several tensors a storage. An alias is a tensor over another's
 * storage that autograd knows nothing of; a view is one that also remembers its base (see autograd/view.h). A
 * Scalar is a 0-d tensor on the CPU that stands for a plain number, and so counts least when dtypes
 * are promoted.
 *
 * The accessors here take a live handle to a tensor and check nothing. The `new_` functions give a handle in
 * the innermost scope, or NULL after a failure. */
#ifndef CORE_TENSOR_H
#define CORE_TENSOR_H

#include "core/dtype.h"
#include "core/handle.h"
#include "core/layout.h"
#include "core/number.h"
#include "core/storage.h"

#include <corten/tensor.h>

#include <assert.h>

enum { INLINE_RANK = 5 };

typedef struct tensor {
    /* Its identity, which tensor_swap leaves where it is. */
    object object;
    bool is_parameter;
    bool has_grad_place; /* its node holds its gradient */

    /* Its elements. */
    storage *storage; /* NULL only where a graph node saves a shape without the values */
    device *device;
    ct_dtype dtype;
    int ndim;
    int64_t offset, numel;
    int64_t *shape, *strides; /* in `inline_dims`, or in one allocation if they do not fit */
    bool weak;                /* a Scalar */
    bool is_unchecked;        /* writes through it, or its views, do not make backward fail */
    struct sparse *sparse;    /* its elements, if it is sparse; the storage is then one unused element */

    /* Its history. */
    bool untracked;                 /* a view made while nothing was being recorded */
    struct node *node;              /* the op that made it, or a leaf's place for its gradient */
    struct tensor *base;            /* of a view: the tensor, never itself a view, that it looks into */
    struct node *_Atomic base_node; /* what `base` led to when `node` was made */
    uint64_t base_version;          /* and the storage's version then */

    int64_t inline_dims[2 * INLINE_RANK];
} tensor;

struct ct_tensor {
    handle handle;
};

/* Borrowed handles, as an argument: TENSORS(a, b). */
typedef struct {
    const ct_tensor *const *items;
    int count;
} tensors;

#define TENSORS(...)                                                                                         \
    ((tensors){(const ct_tensor *const[]){__VA_ARGS__},                                                      \
               (int)(sizeof((const ct_tensor *const[]){__VA_ARGS__}) / sizeof(const ct_tensor *))})

static inline tensor *tensor_of(const ct_tensor *x) { return target_of(x); }
static inline int rank_of(const ct_tensor *x) { return tensor_of(x)->ndim; }
static inline int64_t numel_of(const ct_tensor *x) { return tensor_of(x)->numel; }
static inline ct_dtype dtype_of(const ct_tensor *x) { return tensor_of(x)->dtype; }
static inline bool holds_complex(const ct_tensor *x) { return is_complex(dtype_of(x)); }
static inline bool is_sparse(const ct_tensor *x) { return tensor_of(x)->sparse; }
static inline bool is_quantized(const ct_tensor *x) {
    const storage *memory =
        tensor_of(x)->storage; /* a gradient rule may pass on a saved shape, which has none */
    return memory && memory->is_quantized;
}
static inline device *device_of(const ct_tensor *x) { return tensor_of(x)->device; }
static inline ct_ints shape_of(const ct_tensor *x) { return (ct_ints){tensor_of(x)->shape, rank_of(x)}; }
static inline const int64_t *strides_of(const ct_tensor *x) { return tensor_of(x)->strides; }
/* `dim` comes from wrap_dim, so a 0-d tensor has a dimension 0 of size 1. */
static inline int64_t size_of(const ct_tensor *x, int dim) {
    return rank_of(x) ? tensor_of(x)->shape[dim] : 1;
}
static inline int64_t stride_of(const ct_tensor *x, int dim) {
    return rank_of(x) ? tensor_of(x)->strides[dim] : 0;
}
/* The sizes of dimensions [begin, end). */
static inline ct_ints sizes_of(const ct_tensor *x, int begin, int end) {
    return (ct_ints){shape_of(x).items + begin, end - begin};
}
/* Whether the shapes are the same in every dimension but `dim`. */
static inline bool agree_but_for(const ct_tensor *a, const ct_tensor *b, int dim) {
    bool agree = rank_of(a) == rank_of(b);
    for (int d = 0; agree && d < rank_of(a); d++) agree = d == dim || size_of(a, d) == size_of(b, d);
    return agree;
}
static inline int64_t bytes_in(const ct_tensor *x) { return numel_of(x) * dtype_size(dtype_of(x)); }
static inline short_text show_shape(const ct_tensor *x) { return show_ints(shape_of(x)); }
static inline bool is_contiguous(const ct_tensor *x) {
    return strides_are_contiguous(shape_of(x), strides_of(x));
}

/* Gives `x`, once the host may use its elements so; or NULL after a failure. It passes NULL on. */
static inline ct_tensor *settled(const ct_tensor *x, purpose why) {
    return x && settle(tensor_of(x)->storage, why) ? (ct_tensor *)x : NULL;
}

/* Of a settled tensor on a device whose buffers are addresses. */
static inline void *first_element(const ct_tensor *x) {
    const tensor *self = tensor_of(x);
    assert(is_settled(self->storage, FOR_READING));
    return self->numel ? (char *)buffer_of(self->storage) + self->offset * dtype_size(self->dtype)
                       : self->storage->buffer;
}

/* A 0-d tensor on the CPU, which ops on any device accept. */
static inline bool is_host_scalar(const ct_tensor *x) {
    return rank_of(x) == 0 && device_of(x) == &cpu_device;
}
/* After a failure, which fails the op, it is 0. */
static inline number number_in(const ct_tensor *host_scalar) {
    if (!settled(host_scalar, FOR_READING)) return (number){.dtype = CT_I64};
    return number_at(first_element(host_scalar), dtype_of(host_scalar), 0);
}

/* A saved tensor whose version has moved on has been overwritten, and backward refuses it. */
static inline uint64_t version_of(const tensor *self) {
    return atomic_load_explicit(&self->storage->version, memory_order_relaxed);
}
/* Every op that writes in place must call this. */
static inline void note_write(const ct_tensor *x) {
    storage *memory = tensor_of(x)->storage;
    _Atomic uint64_t *counter = tensor_of(x)->is_unchecked ? &memory->unchecked_writes : &memory->version;
    atomic_fetch_add_explicit(counter, 1, memory_order_relaxed);
}
/* It changes with every write that the library makes. */
static inline uint64_t write_count_of(const tensor *self) {
    return version_of(self) + self->storage->unchecked_writes;
}

/* The same as `settled`, for whoever is about to give the host the address of its elements. */
static inline ct_tensor *exposed(const ct_tensor *x) {
    if (!settled(x, FOR_WRITING)) return NULL;
    atomic_fetch_add(&tensor_of(x)->storage->exposures, 1);
    return (ct_tensor *)x;
}

/* Undoes one `exposed`, once the host has promised to use that address no more. It may have written there. */
static inline void end_exposure(const ct_tensor *x) {
    storage *memory = tensor_of(x)->storage;
    atomic_fetch_add(&memory->unchecked_writes, 1);
    storage_note_change(memory);
    atomic_fetch_sub(&memory->exposures, 1);
}

/* Whether any is a failure. A negative count stands for a list that could not be made. */
static inline bool any_is_null(tensors all) {
    for (int i = 0; i < all.count; i++)
        if (!all.items[i]) return true;
    return all.count < 0;
}

/* Fails, saying that the running op has no form for it, if `x` is sparse or quantised. CT_NONE passes. */
bool expect_dense(const ct_tensor *x);

void get_layout(const tensor *self, layout *copy);

/* Takes over one reference to `memory`, even if it fails. */
tensor *tensor_new(storage *memory, device *place, ct_dtype dtype, const layout *shaped);
/* Exchanges everything but the two tensors' identities. */
void tensor_swap(tensor *a, tensor *b);

/* Uninitialised tensors. `dense` has offset 0 and no gaps. */
ct_tensor *new_dense(const layout *dense, ct_dtype dtype, device *place);
ct_tensor *new_contiguous(ct_ints shape, ct_dtype dtype, device *place);
/* With the shape of `model`, and its order of dimensions in memory. */
ct_tensor *new_like(const ct_tensor *model, ct_dtype dtype, device *place);

/* Contiguous, on the CPU, and settled, for the host to fill before any op sees it. */
ct_tensor *new_literal(ct_ints shape, ct_dtype dtype);
/* A Scalar. `value` is one element of `dtype`. */
ct_tensor *new_scalar(ct_dtype dtype, const void *value);

/* Host memory that lasts until the scope ends. */
void *scoped_array(int64_t count, ct_dtype dtype);
const char *scoped_text(const char *format, ...) PRINTF_LIKE(1, 2);
/* A copy of host memory, as uint8. */
ct_tensor *new_bytes(const void *bytes, size_t count);

/* Another layout over the storage of `x`, or the same one, unknown to autograd. */
ct_tensor *new_alias(const ct_tensor *x, const layout *shaped);
ct_tensor *new_detached(const ct_tensor *x);
/* All of the storage of a dense tensor, as a vector of its dtype. */
ct_tensor *whole_storage(const ct_tensor *x);

/* Whether nothing but this handle reaches the memory of `x`, so that it can be overwritten or adopted. */
bool is_exclusive(const ct_tensor *x);
/* False only if no element of `a` is also one of `b`. */
bool may_share_memory(const ct_tensor *a, const ct_tensor *b);

#endif

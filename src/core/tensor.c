/* Making and destroying tensors, and telling whether they share memory.
 *
 * Every op makes a tensor, so that is kept cheap: the struct comes from the thread's shelf, and up to
 * INLINE_RANK dimensions its shape and strides lie inside it. The `new_` functions all end in tensor_new, and
 * differ in where they get the storage and the layout. */
#include "core/tensor.h"

#include "core/shelf.h"

#include <assert.h>
#include <string.h>

static void tensor_destroy(object *dying) {
    tensor *self = (tensor *)dying;
    object *maker = (object *)self->node; /* the core knows a node only as an object */
    if (maker && self->has_grad_place) maker->class->orphan(maker);
    release(self->storage);
    release(self->node);
    release(self->base_node);
    release(self->base);
    release(self->sparse);
    if (self->ndim > INLINE_RANK) memory_free(self->shape);
    small_free(self, sizeof *self);
}

tensor *tensor_new(storage *memory, device *place, ct_dtype dtype, const layout *shaped) {
    static const object_class tensor_class = {.kind = KIND_TENSOR, .destroy = tensor_destroy};
    int ndim = shaped->ndim;
    assert(ndim >= 0 && ndim <= MAX_RANK);
    tensor *self = small_new(sizeof *self);
    if (self) self->shape = ndim > INLINE_RANK ? memory_new(2 * sizeof(int64_t) * ndim) : self->inline_dims;
    if (!self || !self->shape) {
        memory_free(self);
        release(memory);
        return NULL;
    }
    object_init(&self->object, &tensor_class);
    self->storage = memory;
    self->device = place;
    self->dtype = dtype;
    self->ndim = ndim;
    self->offset = shaped->offset;
    self->strides = self->shape + ndim;
    int64_t numel = 1;
    for (int d = 0; d < ndim; d++) {
        int64_t size = shaped->shape[d];
        self->shape[d] = size;
        numel *= size;
        self->strides[d] = shaped->strides[d];
    }
    self->numel = numel;
    self->is_parameter = false;
    self->has_grad_place = false;
    self->weak = false;
    self->is_unchecked = false;
    self->untracked = false;
    self->node = NULL;
    self->sparse = NULL;
    atomic_init(&self->base_node, NULL);
    self->base = NULL;
    self->base_version = 0;
    return self;
}

/* Moves every field from `storage` on. An inline shape has moved too, so the pointers to it must follow. */
static void take_contents(tensor *self, const tensor *from) {
    size_t identity = offsetof(tensor, storage);
    memcpy((char *)self + identity, (const char *)from + identity, sizeof *self - identity);
    if (self->ndim > INLINE_RANK) return;
    self->shape = self->inline_dims;
    self->strides = self->shape + self->ndim;
}

void tensor_swap(tensor *a, tensor *b) {
    tensor spare;
    take_contents(&spare, a);
    take_contents(a, b);
    take_contents(b, &spare);
}

bool expect_dense(const ct_tensor *x) {
    if (x == CT_NONE) return true;
    if (is_quantized(x)) return expect_unspoilt(tensor_of(x)->storage);
    if (!is_sparse(x)) return true;
    return fail_false(CT_ERR_UNSUPPORTED, "has no sparse form; convert with ct_to_dense");
}

void get_layout(const tensor *self, layout *copy) {
    copy->ndim = self->ndim;
    copy->offset = self->offset;
    for (int d = 0; d < self->ndim; d++) {
        copy->shape[d] = self->shape[d];
        copy->strides[d] = self->strides[d];
    }
}

ct_tensor *new_dense(const layout *dense, ct_dtype dtype, device *place) {
    if (!holds_dtype(place, dtype))
        return fail_null(CT_ERR_DTYPE, "%s cannot hold %s; convert with ct_to", place->name,
                         dtype_name(dtype));
    int64_t bytes = dtype_size(dtype);
    for (int d = 0; d < dense->ndim; d++) bytes *= dense->shape[d];
    storage *memory = is_fusing() ? storage_unbacked(place, bytes) : storage_new(place, bytes);
    if (!memory) return NULL;
    return handle_new(tensor_new(memory, place, dtype, dense));
}

ct_tensor *new_literal(ct_ints shape, ct_dtype dtype) {
    layout dense;
    if (!layout_contiguous(&dense, shape)) return NULL;
    int64_t bytes = dtype_size(dtype);
    for (int d = 0; d < dense.ndim; d++) bytes *= dense.shape[d];
    storage *memory = storage_new(&cpu_device, bytes);
    if (!memory) return NULL;
    memory->is_literal = true;
    return handle_new(tensor_new(memory, &cpu_device, dtype, &dense));
}

ct_tensor *new_contiguous(ct_ints shape, ct_dtype dtype, device *place) {
    layout dense;
    if (!place || !layout_contiguous(&dense, shape)) return NULL;
    return new_dense(&dense, dtype, place);
}

ct_tensor *new_like(const ct_tensor *model, ct_dtype dtype, device *place) {
    layout dense;
    if (!model || !place || !layout_contiguous(&dense, shape_of(model))) return NULL;
    if (!is_contiguous(model)) layout_order_like(&dense, strides_of(model));
    return new_dense(&dense, dtype, place);
}

/* The memory is that of a tensor, whose handle the scope frees. */
void *scoped_array(int64_t count, ct_dtype dtype) {
    ct_tensor *holder = new_literal(CT_INTS(count), dtype);
    return holder ? first_element(holder) : NULL;
}

const char *scoped_text(const char *format, ...) {
    text_writer measure = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&measure, format, arguments);
    va_end(arguments);

    size_t size = measure.length + 1;
    text_writer out = {.buffer = scoped_array((int64_t)size, CT_U8), .size = size};
    if (!out.buffer) return NULL;
    va_start(arguments, format);
    text_add_list(&out, format, arguments);
    va_end(arguments);
    return out.buffer;
}

ct_tensor *new_bytes(const void *bytes, size_t count) {
    ct_tensor *copy = new_literal(CT_INTS((int64_t)count), CT_U8);
    if (copy) memcpy(first_element(copy), bytes, count);
    return copy;
}

ct_tensor *new_alias(const ct_tensor *x, const layout *shaped) {
    if (!x) return NULL;
    tensor *source = tensor_of(x);
    tensor *alias = tensor_new(retain(source->storage), source->device, source->dtype, shaped);
    if (alias) alias->is_unchecked = source->is_unchecked;
    return handle_new(alias);
}

ct_tensor *new_detached(const ct_tensor *x) {
    if (!x) return NULL;
    layout same;
    get_layout(tensor_of(x), &same);
    ct_tensor *alias = new_alias(x, &same);
    if (!alias) return NULL;
    tensor_of(alias)->weak = tensor_of(x)->weak;
    tensor_of(alias)->is_unchecked = false;
    return alias;
}

ct_tensor *whole_storage(const ct_tensor *x) {
    layout whole;
    layout_contiguous(&whole, CT_INTS(tensor_of(x)->storage->length / dtype_size(dtype_of(x))));
    return expect_dense(x) ? new_alias(x, &whole) : NULL;
}

/* A view's base holds the storage too, but that does not count if only the view can reach the base. */
bool is_exclusive(const ct_tensor *x) {
    const tensor *self = tensor_of(x);
    bool has_private_base = self->base && is_unshared(self->base) && self->base->storage == self->storage;
    return is_unshared(self) && !self->weak && storage_is_owned(self->storage) &&
           storage_holders(self->storage) == 1 + has_private_base &&
           !strides_may_overlap(shape_of(x), self->strides);
}

/* The bytes that `x` reaches over, if its storage begins at `start`. */
static void find_reach(const ct_tensor *x, uintptr_t start, uintptr_t *begin, uintptr_t *end) {
    const tensor *self = tensor_of(x);
    int64_t size = dtype_size(self->dtype);
    *begin = start + self->offset * size;
    *end = *begin + strides_extent(shape_of(x), self->strides) * size;
}

/* Only the ranges are compared, so tensors that interleave, such as two columns, are taken to share. */
bool may_share_memory(const ct_tensor *a, const ct_tensor *b) {
    const storage *first = tensor_of(a)->storage, *second = tensor_of(b)->storage;
    if (first != second && storage_is_owned(first) && storage_is_owned(second)) return false;
    if (first->device != second->device || !numel_of(a) || !numel_of(b)) return false;
    /* Two storages may be over one array, but only if the host has been given its address. */
    if (first != second && (storage_needs(first) | storage_needs(second)) & IS_UNBACKED) return false;
    uintptr_t a_begin, a_end, b_begin, b_end;
    find_reach(a, first == second ? 0 : (uintptr_t)first->buffer, &a_begin, &a_end);
    find_reach(b, first == second ? 0 : (uintptr_t)second->buffer, &b_begin, &b_end);
    return a_begin < b_end && b_begin < a_end;
}

ct_tensor *new_scalar(ct_dtype dtype, const void *value) {
    ct_tensor *scalar = new_literal(CT_INTS(), dtype);
    if (!scalar) return NULL;
    memcpy(first_element(scalar), value, (size_t)dtype_size(dtype));
    tensor_of(scalar)->weak = true;
    return scalar;
}

ct_tensor *ct_float(double value) { return new_scalar(CT_F64, &value); }
ct_tensor *ct_int(int64_t value) { return new_scalar(CT_I64, &value); }
ct_tensor *ct_uint(uint64_t value) { return new_scalar(value > INT64_MAX ? CT_U64 : CT_I64, &value); }
ct_tensor *ct_bool(bool value) { return new_scalar(CT_BOOL, &value); }

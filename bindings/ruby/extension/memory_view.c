/* MemoryView: a CPU tensor lends its memory, and other objects' memory is copied. */
#include "memory_view.h"

#include "handles.h"

#include <corten/dlpack.h>
#include <ruby/memory_view.h>

/* As in Array#pack, which has none for bool or the 16-bit floats. */
static const char *const formats[] = {
    [CT_I8] = "c",  [CT_I16] = "s", [CT_I32] = "l", [CT_I64] = "q", [CT_U8] = "C",
    [CT_U16] = "S", [CT_U32] = "L", [CT_U64] = "Q", [CT_F32] = "f", [CT_F64] = "d"};

/* DLPack's struct keeps the storage alive, even if the tensor is then moved in place. */
typedef struct {
    DLManagedTensorVersioned *shared;
    ssize_t numbers[]; /* the shape, then the strides in bytes */
} loan;

static bool can_lend(VALUE self) {
    const ct_tensor *tensor = tensor_in(self);
    return ct_is_cpu(tensor) && !ct_requires_grad(tensor) && ct_dtype_of(tensor) <= CT_F64 &&
           formats[ct_dtype_of(tensor)];
}

static bool end_loan(VALUE self, rb_memory_view_t *view) {
    loan *lent = view->private_data;
    lent->shared->deleter(lent->shared);
    xfree(lent);
    return true;
}

/* A borrower that does not ask for strides takes the memory to be row-major. */
static bool suits(const rb_memory_view_t *view, int flags, bool is_row_major) {
    int orders = flags & RUBY_MEMORY_VIEW_ANY_CONTIGUOUS;
    if (flags & RUBY_MEMORY_VIEW_WRITABLE && view->readonly) return false;
    if (orders == RUBY_MEMORY_VIEW_STRIDES || (is_row_major && orders != RUBY_MEMORY_VIEW_COLUMN_MAJOR))
        return true;
    return (orders & RUBY_MEMORY_VIEW_COLUMN_MAJOR) == RUBY_MEMORY_VIEW_COLUMN_MAJOR &&
           rb_memory_view_is_column_major_contiguous(view);
}

static bool lend(VALUE self, rb_memory_view_t *view, int flags) {
    const ct_tensor *tensor = tensor_in(self);
    ssize_t rank = ct_ndim(tensor), size = ct_dtype_size(ct_dtype_of(tensor)), extent = 1;
    loan *lent = xmalloc(sizeof *lent + 2 * rank * sizeof(ssize_t));
    if (!(lent->shared = ct_to_dlpack(tensor))) return ct_clear_error(), xfree(lent), false;
    for (ssize_t d = 0; d < rank; d++) {
        lent->numbers[d] = ct_shape(tensor).items[d];
        lent->numbers[rank + d] = ct_strides(tensor).items[d] * size;
        extent += (lent->numbers[d] - 1) * ct_strides(tensor).items[d];
    }
    *view = (rb_memory_view_t){self,
                               ct_data(tensor),
                               ct_numel(tensor) ? extent * size : 0,
                               lent->shared->flags & DLPACK_FLAG_BITMASK_READ_ONLY,
                               formats[ct_dtype_of(tensor)],
                               size,
                               .ndim = rank,
                               lent->numbers,
                               lent->numbers + rank,
                               .private_data = lent};
    return suits(view, flags, ct_is_contiguous(tensor)) || !end_loan(self, view);
}

static VALUE copy_view(VALUE context) {
    rb_memory_view_t *view = (rb_memory_view_t *)context;
    VALUE shape = rb_ary_new(), buffer;
    ssize_t count = 1, size = view->item_size;
    for (ssize_t d = 0; d < view->ndim; d++) {
        ssize_t length = view->shape ? view->shape[d] : view->byte_size / size;
        rb_ary_push(shape, SSIZET2NUM(length));
        count *= length;
    }
    bool is_dense = !view->strides || !view->shape ||
                    (!view->sub_offsets && rb_memory_view_is_row_major_contiguous(view));
    VALUE bytes = rb_str_new(is_dense ? view->data : NULL, count * size);
    ssize_t *position =
        memset(ALLOCV_N(ssize_t, buffer, view->ndim + 1), 0, (view->ndim + 1) * sizeof *position);
    for (ssize_t i = 0; !is_dense && i < count; i++) {
        memcpy(RSTRING_PTR(bytes) + i * size, rb_memory_view_get_item_pointer(view, position), size);
        for (ssize_t d = view->ndim - 1; d >= 0 && ++position[d] == view->shape[d]; d--) position[d] = 0;
    }
    ALLOCV_END(buffer);
    return rb_ary_new_from_args(4, bytes, rb_usascii_str_new_cstr(view->format ? view->format : "C"),
                                SSIZET2NUM(size), shape);
}

static VALUE release_view(VALUE view) {
    return rb_memory_view_release((rb_memory_view_t *)view) ? Qtrue : Qfalse;
}

/* [row-major bytes, format, size of an item, shape] */
static VALUE read_memory_view(VALUE self, VALUE source) {
    rb_memory_view_t view;
    if (!rb_memory_view_get(source, &view, RUBY_MEMORY_VIEW_FORMAT | RUBY_MEMORY_VIEW_STRIDES))
        rb_raise(rb_eTypeError, "this %s offers no MemoryView", rb_obj_classname(source));
    return rb_ensure(copy_view, (VALUE)&view, release_view, (VALUE)&view);
}

void define_memory_view(VALUE native_module, VALUE tensor_class) {
    static const rb_memory_view_entry_t entry = {lend, end_loan, can_lend};
    rb_memory_view_register(tensor_class, &entry);
    rb_define_singleton_method(native_module, "read_memory_view", read_memory_view, 1);
}

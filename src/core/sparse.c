/* A sparse tensor is an ordinary one with a `sparse` attached. The ordinary part is a single unused element,
 * broadcast to the shape, so questions about shape, dtype and device need no case for sparse tensors. */
#include "core/sparse.h"

#include "core/memory.h"

static void sparse_destroy(object *dying) {
    sparse *self = (sparse *)dying;
    release(target_of(&self->values));
    release(target_of(&self->indices));
    release(target_of(&self->row_starts));
    memory_free(self);
}

ct_tensor *new_sparse(ct_ints shape, const ct_tensor *row_starts, const ct_tensor *indices,
                      const ct_tensor *values, bool coalesced) {
    static const object_class sparse_class = {.kind = KIND_INTERNAL, .destroy = sparse_destroy};
    layout shaped;
    if (any_is_null(TENSORS(row_starts, indices, values)) || !layout_contiguous(&shaped, shape)) return NULL;
    for (int d = 0; d < shaped.ndim; d++) shaped.strides[d] = 0;
    ct_tensor *element = new_contiguous(CT_INTS(), dtype_of(values), device_of(values));
    ct_tensor *result = new_alias(element, &shaped);
    if (!result) return NULL;

    sparse *self = memory_new(sizeof *self);
    if (!self) return NULL;
    *self = (sparse){.is_coalesced = coalesced};
    object_init(&self->object, &sparse_class);
    self->values.handle.target = retain(target_of(values));
    self->indices.handle.target = retain(target_of(indices));
    if (row_starts != CT_NONE) self->row_starts.handle.target = retain(target_of(row_starts));
    tensor_of(result)->sparse = self;
    return result;
}

/* A complex element is two real ones side by side. Counted in those, a complex tensor's offset and strides
 * double. Its imaginary part then starts one further on than its real part, and its pairs have one more
 * dimension, of size 2 and stride 1. */
#include "core/parts.h"

#include <assert.h>

static void count_in_parts(layout *self) {
    self->offset *= PARTS;
    for (int d = 0; d < self->ndim; d++) self->strides[d] *= PARTS;
}

bool layout_split_pairs(layout *self) {
    count_in_parts(self);
    return layout_insert_dim(self, self->ndim, PARTS, 1);
}

void layout_join_pairs(layout *self) {
    assert(self->ndim > 0 && self->shape[self->ndim - 1] == PARTS);
    self->offset /= PARTS;
    self->ndim--;
    for (int d = 0; d < self->ndim; d++) self->strides[d] /= PARTS;
}

/* Builds a tensor and a bare handle in `room`, which has its layout already. It takes no reference
 * to `memory`. */
static const ct_tensor *lend(lent_alias *room, const ct_tensor *x, storage *memory, ct_dtype dtype) {
    layout *shaped = &room->shaped;
    room->tensor = (tensor){.object.class = tensor_of(x)->object.class,
                            .storage = memory,
                            .device = memory->device,
                            .dtype = dtype,
                            .ndim = shaped->ndim,
                            .offset = shaped->offset,
                            .numel = 1,
                            .shape = shaped->shape,
                            .strides = shaped->strides};
    for (int d = 0; d < shaped->ndim; d++) room->tensor.numel *= shaped->shape[d];
    room->handle = (ct_tensor){.handle.target = &room->tensor.object};
    return &room->handle;
}

const ct_tensor *lend_part(lent_alias *room, const ct_tensor *x, int part) {
    static int64_t zero;
    static storage of_zero = {.object = {.references = 1},
                              .device = &cpu_device,
                              .buffer = &zero,
                              .bytes = sizeof zero,
                              .length = sizeof zero,
                              .read_only = true};
    if (!x || (!holds_complex(x) && part == REAL_PART)) return x;
    if (!holds_complex(x)) { /* its imaginary part is a 0-d zero, which broadcasts */
        room->shaped.ndim = 0;
        room->shaped.offset = 0;
        return lend(room, x, &of_zero, CT_I64);
    }
    get_layout(tensor_of(x), &room->shaped);
    count_in_parts(&room->shaped);
    room->shaped.offset += part;
    return lend(room, x, tensor_of(x)->storage, part_dtype(dtype_of(x)));
}

const ct_tensor *lend_pairs(lent_alias *room, const ct_tensor *x) {
    if (!x || !holds_complex(x)) return x;
    get_layout(tensor_of(x), &room->shaped);
    if (!layout_split_pairs(&room->shaped)) return NULL;
    return lend(room, x, tensor_of(x)->storage, part_dtype(dtype_of(x)));
}

const ct_tensor *part_alias(const ct_tensor *x, int part) {
    if (!x) return NULL;
    if (!holds_complex(x)) return part == IMAGINARY_PART ? ct_int(0) : x;
    lent_alias room;
    return new_detached(lend_part(&room, x, part));
}

const ct_tensor *pairs_alias(const ct_tensor *x) {
    if (!x || !holds_complex(x)) return x;
    lent_alias room;
    return new_detached(lend_pairs(&room, x));
}

ct_tensor *complex_alias(const ct_tensor *pairs) {
    if (!pairs) return NULL;
    layout shaped;
    get_layout(tensor_of(pairs), &shaped);
    layout_join_pairs(&shaped);
    storage *memory = retain(tensor_of(pairs)->storage);
    return handle_new(tensor_new(memory, device_of(pairs), complex_dtype(dtype_of(pairs)), &shaped));
}

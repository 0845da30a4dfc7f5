/* A tensor in a dict that grows, as attention's cache of keys and values does. */
#include "ops/neural/append.h"

#include "ops/ops.h"

/* `old`, grown along `dim` into room that follows it in its storage, if there is some that no one else has.
 */
static ct_tensor *grown_in_place(const ct_tensor *old, int dim, int64_t length) {
    const tensor *self = tensor_of(old);
    layout shaped, whole;
    get_layout(self, &shaped);
    shaped.shape[dim] = 1;
    int64_t slice_bytes = checked_numel(layout_shape(&shaped)) * dtype_size(self->dtype);
    if (!slice_bytes || self->offset) return NULL;
    int64_t room = shaped.shape[dim] = self->storage->length / slice_bytes;
    layout_contiguous(&whole, layout_shape(&shaped));
    if (room < length || memcmp(whole.strides, self->strides, self->ndim * sizeof *whole.strides) != 0)
        return NULL;
    shaped.shape[dim] = length;
    /* Others may hold `old` too. The room goes to the first that asks, and the rest copy. */
    int64_t filled = self->numel, wanted = checked_numel(layout_shape(&shaped));
    if (is_exclusive(old))
        self->storage->appended = wanted;
    else if (!filled || !atomic_compare_exchange_strong(&self->storage->appended, &filled, wanted))
        return NULL;
    return new_alias(old, &shaped);
}

static ct_tensor *with_room_to_spare(const ct_tensor *model, int dim, int64_t length) {
    layout shaped;
    get_layout(tensor_of(model), &shaped);
    shaped.shape[dim] = length + length / 2 + 16;
    /* Zeros, since a PyTorch file gets a tensor's whole storage. */
    ct_tensor *part = new_detached(ct_narrow(ct_new_zeros(model, layout_shape(&shaped)), dim, 0, length));
    if (part) tensor_of(part)->storage->appended = numel_of(part);
    return part;
}

static bool expect_continues(const ct_tensor *old, const ct_tensor *more, int dim) {
    if (!agree_but_for(old, more, dim))
        return fail_false(CT_ERR_SHAPE, "the cache holds %s, which %s cannot follow along dimension %d",
                          show_shape(old).text, show_shape(more).text, dim);
    return expect_same_dtype(old, more) && common_device(TENSORS(old, more));
}

static const ct_tensor *join_on(const ct_dict *cache, const char *name, const ct_tensor *input, int64_t dim) {
    int along = expect_rank(input, 1, MAX_RANK, "input") ? wrap_dim(dim, rank_of(input)) : -1;
    if (along < 0) return NULL;
    const ct_tensor *old = lookup_in(cache, name);
    if (old == CT_NONE) old = ct_narrow(input, along, 0, 0);
    if (!old || !expect_dense(old) || !expect_continues(old, input, along)) return NULL;
    int64_t length = size_of(old, along), added = size_of(input, along);
    ct_tensor *whole;
    if (is_recording(TENSORS(old, input))) {
        whole = ct_cat(CT_LIST(old, input), along);
        if (whole) tensor_of(whole)->storage->appended = numel_of(whole);
    } else {
        scope_set_grad(false);
        if (!(whole = grown_in_place(old, along, length + added)))
            ct_copy_(ct_narrow(whole = with_room_to_spare(input, along, length + added), along, 0, length),
                     old);
        /* This is no write to what autograd may have saved, so it is not counted as one. */
        const ct_tensor *room = ct_narrow(whole, along, length, added);
        if (room) launch_copy(room, apart_from(room, input));
    }
    return whole;
}

const ct_tensor *append_into(ct_dict *to, const ct_dict *from, const char *name, const ct_tensor *input,
                             int64_t dim) {
    if (!expect_no_capture("makes a tensor longer each time")) return NULL;
    ct_scope scope;
    op_begin(&scope, NULL);
    const ct_tensor *whole = op_end(&scope, input ? join_on(from, name, input, dim) : NULL);
    return ct_dict_set(to, name, whole) ? NULL : whole;
}

const ct_tensor *op_dict_append(ct_dict *cache, const char *name, const ct_tensor *input, int64_t dim) {
    return append_into(cache, cache, name, input, dim);
}

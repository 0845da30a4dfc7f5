/* The leaf's node keeps one cast, of the whole leaf, with the count of writes at which it was made. Each use
 * gets a new alias of that, recorded as a conversion of its own, so the uses share memory but not history. A
 * view, such as a weight's transpose, gets the same region of the cast. Memory whose address the host has is
 * never shared so, since a write to it might go uncounted. */
#include "autograd/cast.h"

#include "autograd/leaf.h"

/* `whole` is the leaf's tensor. The cast has its strides. */
static const ct_tensor *cast_of_whole(node *leaf, const ct_tensor *whole, ct_dtype dtype) {
    uint64_t version = write_count_of(tensor_of(whole));
    lock_node(leaf);
    bool is_current =
        target_of(&leaf->cast) && leaf->cast_version == version && dtype_of(&leaf->cast) == dtype;
    object *kept = is_current ? retain(target_of(&leaf->cast)) : NULL;
    unlock_node(leaf);
    if (kept) return handle_new(kept);

    layout same;
    get_layout(tensor_of(whole), &same);
    same.offset = 0;
    ct_tensor *cast = copied_into(new_dense(&same, dtype, device_of(whole)), whole);
    if (cast) keep_cast(leaf, target_of(cast), version);
    return cast;
}

/* Whether `x` can be had from a cast of `whole`, which has its storage, and is worth one. The whole must fill
 * its memory, and `x` must lie within that and be a good part of it. */
static bool is_good_part_of(const ct_tensor *whole, const ct_tensor *x) {
    enum { SMALLEST_SHARE = 8 };
    int64_t start = tensor_of(x)->offset - tensor_of(whole)->offset;
    if (strides_extent(shape_of(whole), strides_of(whole)) != numel_of(whole)) return false;
    if (strides_may_overlap(shape_of(whole), strides_of(whole))) return false;
    if (start < 0 || start + strides_extent(shape_of(x), strides_of(x)) > numel_of(whole)) return false;
    return numel_of(x) > numel_of(whole) / SMALLEST_SHARE;
}

ct_tensor *shared_cast(const ct_tensor *x, ct_dtype dtype) {
    const tensor *self = tensor_of(x);
    tensor *owner = self->base ? self->base : tensor_of(x);
    const ct_tensor whole = {.handle.target = &owner->object};
    node *leaf = leaf_node_of(owner);
    if (!leaf || !grad_is_enabled() || self->dtype == dtype) return CT_NONE;
    if (self->dtype != owner->dtype || self->storage != owner->storage) return CT_NONE;
    if (self->storage->exposures || !is_good_part_of(&whole, x)) return CT_NONE;

    layout part;
    get_layout(self, &part);
    part.offset -= owner->offset;
    ct_tensor *cast = new_alias(cast_of_whole(leaf, &whole, dtype), &part);
    return record(cast, &(recipe){.rule = pass_gradient, .slots = TENSORS(x)});
}

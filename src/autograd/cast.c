#include "autograd/cast.h"

#include "autograd/leaf.h"

static void keep_cast(node *leaf, object *cast, uint64_t version) {
    lock_node(leaf);
    object *old = leaf->cast.handle.target;
    leaf->cast.handle.target = retain(cast);
    leaf->cast_version = version;
    unlock_node(leaf);
    release(old);
}

void forget_cast(node *leaf) { keep_cast(leaf, NULL, 0); }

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

ct_tensor *shared_cast(const ct_tensor *x, ct_dtype dtype) {
    const tensor *self = tensor_of(x);
    tensor *owner = self->base ? self->base : tensor_of(x);
    const ct_tensor whole = {{.target = &owner->object}};
    node *leaf = leaf_node_of(owner);
    if (!leaf || !grad_is_enabled() || self->dtype == dtype || self->dtype != owner->dtype ||
        self->storage != owner->storage || self->storage->is_exposed)
        return CT_NONE;

    /* The leaf must fill its memory, and `x` must lie within that and be a good part of it. */
    enum { SMALLEST_SHARE = 8 };
    int64_t start = self->offset - owner->offset;
    if (strides_extent(shape_of(&whole), owner->strides) != owner->numel ||
        strides_may_overlap(shape_of(&whole), owner->strides) || start < 0 ||
        start + strides_extent(shape_of(x), self->strides) > owner->numel ||
        self->numel <= owner->numel / SMALLEST_SHARE)
        return CT_NONE;

    layout region;
    get_layout(self, &region);
    region.offset = start;
    return record(new_alias(cast_of_whole(leaf, &whole, dtype), &region),
                  &(recipe){pass_gradient, .slots = TENSORS(x)});
}

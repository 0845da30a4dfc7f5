/* To autograd, a write is an op that makes the destination anew. The owner of the memory, which is the
 * destination or else its base, gets a new node with two slots:
 *
 *     written to   SOURCE_SLOT gets                OVERWRITTEN_SLOT gets
 *     a tensor     the whole gradient              zeros
 *     a view       the view's part of the base's   the rest of the base's
 *
 * Nodes recorded earlier still lead to the old node, as they should, for they read the old values. If they
 * kept those values, the storage's new version makes backward refuse them. Views of the owner, the
 * destination too, find the new node when they are next used; see view.h.
 *
 * A write is planned and then committed, so that running out of memory leaves the destination as it was. */
#include "autograd/inplace.h"

#include "autograd/view.h"

#include <assert.h>

bool expect_writable(const ct_tensor *destination) {
    const tensor *self = tensor_of(destination);
    if (self->weak)
        return fail_false(CT_ERR_ARGUMENT, "cannot write to a Scalar; make a tensor with ct_full");
    if (self->sparse)
        return fail_false(CT_ERR_UNSUPPORTED, "cannot write to a sparse tensor; write to its ct_values");
    if (is_quantized(destination))
        return fail_false(CT_ERR_UNSUPPORTED,
                          "cannot write to a quantised tensor; convert with ct_dequantize");
    if (self->storage->read_only)
        return fail_false(CT_ERR_ARGUMENT, "the tensor's memory is read-only; clone it first");
    if (strides_may_overlap(shape_of(destination), self->strides))
        return fail_false(CT_ERR_ARGUMENT,
                          "elements of the destination share memory, as after expand; clone it first");
    return true;
}

/* The tensor whose history a write changes. */
static tensor *owner_of(const ct_tensor *destination) {
    tensor *self = tensor_of(destination);
    return self->base ? self->base : self;
}

/* Even constants must be recorded if they overwrite values that have a history, since they cut it off. */
static bool must_record_write(const ct_tensor *destination, tensors sources) {
    return is_inexact(dtype_of(destination)) &&
           (is_recording(sources) || (own_edge(owner_of(destination)) && grad_is_enabled()));
}

/* A leaf that took a new node would be a leaf no more, and its gradient would be lost. */
static bool expect_recordable(const ct_tensor *destination) {
    const tensor *self = tensor_of(destination);
    const node *history = own_edge(owner_of(destination));
    if (history && !history->rule)
        return fail_false(
            CT_ERR_AUTOGRAD,
            "cannot write in place to %s leaf that requires grad; do it under no_grad, or clone the tensor",
            self->base ? "a view of a" : "a");
    if (self->untracked)
        return fail_false(CT_ERR_AUTOGRAD, "this view was made under no_grad and is being written with grad "
                                           "enabled; do both under no_grad, or neither");
    return true;
}

bool aim_at(const ct_tensor *destination) {
    if (!destination || !expect_writable(destination)) return false;
    if (must_record_write(destination, (tensors){0}) && !expect_recordable(destination)) return false;
    innermost_scope()->destination = destination;
    return true;
}

const ct_tensor *direct_destination(tensors inputs) {
    const ct_scope *scope = innermost_scope();
    const ct_tensor *destination = scope->destination;
    if (scope->first.status || !destination) return NULL;
    if (is_recording(inputs) || must_record_write(destination, inputs)) return NULL;
    return destination;
}

/* A destination of CT_NONE tells write_result not to count a write. */
const ct_tensor *left_unchanged(const ct_tensor *input) {
    if (innermost_scope()->destination == input) innermost_scope()->destination = CT_NONE;
    return input;
}

enum { SOURCE_SLOT, OVERWRITTEN_SLOT };

static const ct_tensor *overwrite_gradient(const gradient_step *step) {
    if (step->wrt == SOURCE_SLOT) return step->grad;
    return zeroed(new_like(step->grad, dtype_of(step->grad), device_of(step->grad)));
}

/* The region's part of the base's gradient goes to the source, and the rest to what the base was before. */
static const ct_tensor *write_through_gradient(const gradient_step *step) {
    if (step->wrt == SOURCE_SLOT) return part_of(step->attributes, step->grad);
    return rest_of(step->attributes, step->grad);
}

/* The owner's next node. `source_has_its_history` says that the source was computed from the destination, as
 * in x.mul_(y). The old node is then reached through the source, and need not be sent zeros as well. */
static node *record_write(const ct_tensor *destination, const ct_tensor *source,
                          bool source_has_its_history) {
    if (!expect_recordable(destination)) return NULL;
    const tensor *self = tensor_of(destination);
    if (!self->base) {
        const ct_tensor *overwritten = source_has_its_history ? CT_NONE : destination;
        return node_new(&(recipe){.rule = overwrite_gradient, .slots = TENSORS(source, overwritten)});
    }
    region over;
    if (!find_region(&over, self)) return NULL;
    ct_tensor base = {.handle.target = &self->base->object};
    return node_new(
        &(recipe){.rule = write_through_gradient, .slots = TENSORS(source, &base), ATTRIBUTES(over)});
}

/* All of a write that can fail on the CPU. Its handles belong to the scope. */
typedef struct {
    const ct_tensor *destination, *source;
    const void *history; /* a handle to a node, or NULL */
} planned_write;

static bool plan_write(planned_write *plan, const ct_tensor *destination, const ct_tensor *source,
                       bool source_has_its_history) {
    if (innermost_scope()->first.status) return false; /* the op will fail, so it must not write */
    *plan = (planned_write){.destination = destination, .source = apart_from(destination, source)};
    if (!plan->source) return false;
    if (!must_record_write(destination, TENSORS(source))) return true;
    plan->history = handle_new(record_write(destination, source, source_has_its_history));
    return plan->history != NULL;
}

/* Takes over a reference to `history`. A tensor that retains its gradient wants that of its latest values. */
static void replace_history(tensor *owner, node *history) {
    node *old = owner->node;
    owner->node = history;
    if (old && old->retains_grad) {
        history->retains_grad = true;
        old->retains_grad = false;
    }
    release(old);
}

static ct_status commit_write(const planned_write *plan) {
    ct_status status = launch_copy(plan->destination, plan->source);
    if (plan->history)
        tensor_of(plan->destination)->is_unchecked = false; /* views must see the new history */
    if (status) return status;
    note_write(plan->destination);
    if (plan->history) replace_history(owner_of(plan->destination), retain(target_of(plan->history)));
    return CT_OK;
}

static ct_status overwrite(ct_tensor *destination, const ct_tensor *source, bool source_has_its_history) {
    planned_write plan;
    if (!plan_write(&plan, destination, source, source_has_its_history)) return failed();
    return commit_write(&plan);
}

static bool expect_storable(const ct_tensor *destination, const ct_tensor *result, bool may_resize) {
    if (is_sparse(result))
        return fail_false(CT_ERR_UNSUPPORTED, "the result is sparse, and cannot be stored in a dense tensor");
    if (!same_ints(shape_of(result), shape_of(destination)) && !may_resize)
        return fail_false(CT_ERR_SHAPE, "the result has shape %s, which cannot replace %s",
                          show_shape(result).text, show_shape(destination).text);
    if (device_of(result) != device_of(destination) && !is_host_scalar(result))
        return fail_false(CT_ERR_DEVICE, "the result is on %s and its destination on %s; move one with ct_to",
                          device_of(result)->name, device_of(destination)->name);
    if (category_of(dtype_of(result)) > category_of(dtype_of(destination)))
        return fail_false(CT_ERR_DTYPE, "the result is %s, which cannot be stored in %s",
                          dtype_name(dtype_of(result)), dtype_name(dtype_of(destination)));
    return true;
}

ct_status write_result(ct_tensor *destination, const ct_tensor *result) {
    if (!result || innermost_scope()->first.status) return failed();
    if (result == destination) {
        if (innermost_scope()->destination != CT_NONE) note_write(destination);
        return CT_OK;
    }
    if (!expect_storable(destination, result, false)) return failed();
    return overwrite(destination, result, true);
}

bool aim_at_outs(int count, ct_tensor *const *outs) {
    for (int i = 0; i < count; i++) {
        if (!expect_handle(NULL, outs[i], KIND_TENSOR, "out") || !aim_at(outs[i])) return false;
        if (i && ct_is_same(outs[i], outs[0]))
            return fail_false(CT_ERR_ARGUMENT, "each result needs an `out` of its own");
    }
    return aim_at(outs[0]); /* a scope has one destination, which is to be the first */
}

ct_status write_outs(int count, ct_tensor *const *outs, const ct_tensor *const *results) {
    if (any_is_null((tensors){results, count}) || innermost_scope()->first.status) return failed();
    assert(count <= MAX_OUTS);
    planned_write plans[MAX_OUTS];
    for (int i = 0; i < count; i++) {
        const ct_tensor *out = outs[i];
        bool may_resize = !numel_of(out) && !tensor_of(out)->node;
        if (!expect_storable(out, results[i], may_resize)) return failed();
        /* To resize it, a new tensor is written, and swapped in below. */
        if (!same_ints(shape_of(out), shape_of(results[i])))
            out = new_contiguous(shape_of(results[i]), dtype_of(out), device_of(out));
        if (!plan_write(&plans[i], out, results[i], false)) return failed();
        /* Both plans were made from the owner's old node, so the second's would displace the first's. */
        if (i && plans[i].history && owner_of(out) == owner_of(plans[0].destination))
            return fail(CT_ERR_AUTOGRAD,
                        "each recorded result needs an `out` that is no view of another's base");
    }
    for (int i = 0; i < count; i++) {
        if (commit_write(&plans[i])) return failed();
        if (plans[i].destination != outs[i]) tensor_swap(tensor_of(outs[i]), tensor_of(plans[i].destination));
    }
    return CT_OK;
}

ct_status write_values(ct_tensor *destination, const ct_tensor *source) {
    if (!destination || !source || !expect_writable(destination)) return failed();
    return overwrite(destination, source, false);
}

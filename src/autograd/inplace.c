#include "autograd/inplace.h"

#include "autograd/view.h"

bool expect_writable(const ct_tensor *destination) {
    const tensor *self = tensor_of(destination);
    if (self->weak)
        return fail_false(CT_ERR_ARGUMENT, "cannot write to a Scalar; make a tensor with ct_full");
    if (self->sparse)
        return fail_false(CT_ERR_UNSUPPORTED, "cannot write to a sparse tensor; write to its ct_values");
    if (self->storage->read_only)
        return fail_false(CT_ERR_ARGUMENT, "the tensor's memory is read-only; clone it first");
    return !strides_may_overlap(shape_of(destination), self->strides) ||
           fail_false(CT_ERR_ARGUMENT,
                      "elements of the destination share memory, as after expand; clone it first");
}

/* The tensor whose history a write changes. */
static tensor *owner_of(const ct_tensor *destination) {
    tensor *self = tensor_of(destination);
    return self->base ? self->base : self;
}

static bool must_record_write(const ct_tensor *destination, tensors sources) {
    return is_inexact(dtype_of(destination)) &&
           (is_recording(sources) || (own_edge(owner_of(destination)) && grad_is_enabled()));
}

static bool expect_recordable(const ct_tensor *destination) {
    const tensor *self = tensor_of(destination);
    const node *history = own_edge(owner_of(destination));
    if (history && !history->rule)
        return fail_false(
            CT_ERR_AUTOGRAD,
            "cannot write in place to %s leaf that requires grad; do it under no_grad, or clone the tensor",
            self->base ? "a view of a" : "a");
    return !self->untracked ||
           fail_false(CT_ERR_AUTOGRAD, "this view was made under no_grad and is being written with grad "
                                       "enabled; do both under no_grad, or neither");
}

bool aim_at(const ct_tensor *destination) {
    if (!destination || !expect_writable(destination)) return false;
    if (must_record_write(destination, (tensors){0}) && !expect_recordable(destination)) return false;
    innermost_scope()->destination = destination;
    return true;
}

const ct_tensor *direct_destination(tensors inputs) {
    const ct_tensor *destination = innermost_scope()->first.status ? NULL : innermost_scope()->destination;
    return destination && !is_recording(inputs) && !must_record_write(destination, inputs) ? destination
                                                                                           : NULL;
}

const ct_tensor *left_unchanged(const ct_tensor *input) {
    if (innermost_scope()->destination == input) innermost_scope()->destination = CT_NONE;
    return input;
}

enum { SOURCE_SLOT, OVERWRITTEN_SLOT };

static const ct_tensor *overwrite_gradient(const gradient_step *step) {
    return step->wrt == SOURCE_SLOT
               ? step->grad
               : zeroed(new_like(step->grad, dtype_of(step->grad), device_of(step->grad)));
}

/* The region's part of the base's gradient goes to the source, and the rest to what the base was before. */
static const ct_tensor *write_through_gradient(const gradient_step *step) {
    return (step->wrt == SOURCE_SLOT ? part_of : rest_of)(step->attributes, step->grad);
}

static node *record_write(const ct_tensor *destination, const ct_tensor *source,
                          bool source_has_its_history) {
    if (!expect_recordable(destination)) return NULL;
    const tensor *self = tensor_of(destination);
    if (!self->base)
        return node_new(&(recipe){
            overwrite_gradient, TENSORS(source, source_has_its_history ? CT_NONE : destination), .keep = 0});
    region over;
    ct_tensor base = {{.target = &self->base->object}};
    return find_region(&over, self)
               ? node_new(&(recipe){write_through_gradient, TENSORS(source, &base), ATTRIBUTES(over)})
               : NULL;
}

/* All of a write that can fail on the CPU. Its handles belong to the scope. */
typedef struct {
    const ct_tensor *destination, *source;
    const void *history; /* a handle to a node, or NULL */
} planned_write;

static bool plan_write(planned_write *plan, const ct_tensor *destination, const ct_tensor *source,
                       bool source_has_its_history) {
    if (innermost_scope()->first.status) return false; /* the op will fail, so it must not write */
    *plan = (planned_write){destination, .source = apart_from(destination, source)};
    return plan->source &&
           (!must_record_write(destination, TENSORS(source)) ||
            (plan->history = handle_new(record_write(destination, source, source_has_its_history))));
}

static ct_status commit_write(const planned_write *plan) {
    ct_status status = launch_copy(plan->destination, plan->source);
    if (plan->history)
        tensor_of(plan->destination)->is_unchecked = false; /* views must see the new history */
    if (!status) note_write(plan->destination);
    if (status || !plan->history) return status;
    node *old = owner_of(plan->destination)->node, *history = retain(target_of(plan->history));
    owner_of(plan->destination)->node = history;
    if (old && (history->retains_grad = old->retains_grad)) old->retains_grad = false;
    release(old);
    return CT_OK;
}

static ct_status overwrite(ct_tensor *destination, const ct_tensor *source, bool source_has_its_history) {
    planned_write plan;
    return plan_write(&plan, destination, source, source_has_its_history) ? commit_write(&plan) : failed();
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
    return category_of(dtype_of(result)) <= category_of(dtype_of(destination)) ||
           fail_false(CT_ERR_DTYPE, "the result is %s, which cannot be stored in %s",
                      dtype_name(dtype_of(result)), dtype_name(dtype_of(destination)));
}

ct_status write_result(ct_tensor *destination, const ct_tensor *result) {
    if (!result || innermost_scope()->first.status) return failed();
    if (result == destination) {
        if (innermost_scope()->destination != CT_NONE) note_write(destination);
        return CT_OK;
    }
    return expect_storable(destination, result, false) ? overwrite(destination, result, true) : failed();
}

bool aim_at_outs(int count, ct_tensor *const *outs) {
    for (int i = 0; i < count; i++) {
        if (!expect_handle(NULL, outs[i], KIND_TENSOR, "out") || !aim_at(outs[i])) return false;
        if (i && ct_is_same(outs[i], outs[0]))
            return fail_false(CT_ERR_ARGUMENT, "each result needs an `out` of its own");
    }
    return aim_at(outs[0]);
}

ct_status write_outs(int count, ct_tensor *const *outs, const ct_tensor *const *results) {
    if (any_is_null((tensors){results, count}) || innermost_scope()->first.status) return failed();
    planned_write plans[MAX_OUTS];
    for (int i = 0; i < count; i++) {
        const ct_tensor *out = outs[i];
        if (!expect_storable(out, results[i], !numel_of(out) && !tensor_of(out)->node)) return failed();
        if (!same_ints(shape_of(out), shape_of(results[i])))
            out = new_contiguous(shape_of(results[i]), dtype_of(out), device_of(out));
        if (!plan_write(&plans[i], out, results[i], false)) return failed();
        if (i && plans[i].history && owner_of(out) == owner_of(plans->destination))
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

/* Making and freeing nodes.
 *
 * A node is one allocation: the struct, its slots, and a copy of the op's attributes. It takes its sequence
 * from a counter that all threads share, after its edges exist, so sorting by sequence is a topological
 * order. A leaf's is negated, which puts every leaf after every op.
 *
 * An op with several results has one node, their owner, and each result has a small node that leads to it:
 *
 *     result 0 -> node --+
 *                        +--> owner -> the nodes of the inputs
 *     result 1 -> node --+
 *
 * Each result thus has hooks and a gradient of its own, and an edge need not say which result it means. */
#include "autograd/graph.h"

#include "autograd/nan.h"
#include "autograd/recompute.h"
#include "autograd/view.h"
#include "core/memory.h"
#include "platform/threads.h"

#include <string.h>

static _Atomic int64_t nodes_made;

static void free_node(node *self) {
    for (int i = 0; i < self->count; i++) {
        release(self->slots[i].saved.handle.target);
        release(self->slots[i].edge);
        release(self->slots[i].debtor);
    }
    release(self->kept);
    release(self->hooks.handle.target);
    release(self->grad.handle.target);
    release(self->cast.handle.target);
    memory_free(self);
}

/* Freeing a node releases its edges. Those that die join a list, so that a long chain needs no deep stack. */
static void node_destroy(object *dying) {
    static _Thread_local struct {
        node *waiting;
        bool is_freeing;
    } thread;
    ((node *)dying)->next_to_free = thread.waiting;
    thread.waiting = (node *)dying;
    if (thread.is_freeing) return;
    thread.is_freeing = true;
    while (thread.waiting) {
        node *self = thread.waiting;
        thread.waiting = self->next_to_free;
        free_node(self);
    }
    thread.is_freeing = false;
}

/* No one can ask for the gradient any more. It may have been given a history that leads back here, as by
 * `w.grad.add_(w)`, and then only this ends the cycle. */
static void node_orphan(object *left) {
    node *self = (node *)left;
    lock_node(self);
    object *grad = self->grad.handle.target;
    self->grad.handle.target = NULL;
    unlock_node(self);
    release(grad);
}

static node *allocate_node(gradient_rule rule, int count, const void *attributes, size_t attributes_size) {
    static const object_class node_class = {
        .kind = KIND_INTERNAL, .destroy = node_destroy, .orphan = node_orphan};
    size_t fixed = sizeof(node) + count * sizeof(slot);
    node *self = memory_new(fixed + attributes_size);
    if (!self) return NULL;
    memset(self, 0, fixed);
    object_init(&self->object, &node_class);
    self->rule = rule;
    self->name = innermost_scope()->op ? innermost_scope()->op : "forward"; /* see begin_forward */
    self->count = count;
    if (attributes_size) {
        self->attributes = (char *)self + fixed;
        memcpy(self->attributes, attributes, attributes_size);
    }
    return self;
}

/* Called once the node's edges exist, since making an edge can make a node. */
static node *numbered(node *self) {
    int64_t ordinal = atomic_fetch_add_explicit(&nodes_made, 1, memory_order_relaxed) + 1;
    self->sequence = self->rule ? ordinal : -ordinal;
    for (int i = 0; !self->nan_maker && i < self->count; i++)
        if (self->slots[i].edge) self->nan_maker = self->slots[i].edge->nan_maker;
    return self;
}

/* A node that is locked holds this number. A child of fork has the next, and so disregards the locks of
 * threads that it lacks. */
static unsigned generation = 1;

static void begin_generation(void) { generation++; }

__attribute__((constructor)) static void keep_nodes_usable_after_fork(void) {
    around_fork(NULL, NULL, begin_generation);
}

void lock_node(node *self) {
    while (atomic_exchange_explicit(&self->busy, generation, memory_order_acquire) == generation)
        yield_core();
}

void unlock_node(node *self) { atomic_store_explicit(&self->busy, 0, memory_order_release); }

tensor *snapshot(const tensor *source, bool keep_values) {
    layout same;
    get_layout(source, &same);
    storage *memory = keep_values ? retain(source->storage) : NULL;
    tensor *alias = tensor_new(memory, source->device, source->dtype, &same);
    if (alias) alias->weak = source->weak;
    return alias;
}

node *node_like(const tensor *model, node *edge, gradient_rule rule, const void *attributes,
                size_t attributes_size) {
    node *self = allocate_node(rule, 1, attributes, attributes_size);
    if (!self) return NULL;
    self->slots[0].edge = retain(edge);
    self->slots[0].saved.handle.target = (object *)snapshot(model, false);
    if (!self->slots[0].saved.handle.target) {
        release(self);
        return NULL;
    }
    return numbered(self);
}

const ct_tensor *pass_gradient(const gradient_step *step) { return step->grad; }

const ct_tensor *dense_gradient(const ct_tensor *grad) {
    if (is_contiguous(grad)) return grad;
    ct_tensor *copy = copied_into(new_contiguous(shape_of(grad), dtype_of(grad), device_of(grad)), grad);
    return record(copy, &(recipe){.rule = pass_gradient, .slots = TENSORS(grad)});
}

const ct_tensor *hand_to_owner(const gradient_step *step) { return CT_NONE; }

node *result_node_new(node *owner, int position, const tensor *model) {
    node *self = node_like(model, owner, hand_to_owner, &position, sizeof position);
    if (self) self->name = owner->name;
    return self;
}

const ct_tensor *among_all(const gradient_step *step, ct_list *(*find)(const gradient_step *step)) {
    if (!*step->all) *step->all = ct_hold(find(step)); /* held, since each slot's call has its own scope */
    if (!*step->all) return NULL;
    return step->wrt < count_of(*step->all) ? item_of(*step->all, step->wrt) : CT_NONE;
}

/* Whether an in-place op that is running will write over `x`. */
static bool is_about_to_change(const ct_tensor *x) {
    for (const ct_scope *scope = innermost_scope(); scope && scope->op; scope = scope->parent)
        if (scope->destination && tensor_of(scope->destination)->storage == tensor_of(x)->storage)
            return true;
    return false;
}

/* Keeping values only shares their storage. The version tells backward whether they are still the same. */
static bool fill_slot(slot *self, const ct_tensor *x, bool keep_values) {
    if (x == CT_NONE) return true;
    if (needs_grad(x)) {
        self->edge = edge_of(x);
        if (!self->edge) return false;
    }
    if (keep_values && is_about_to_change(x)) x = new_copy(x);
    if (!x) return false;
    self->version = version_of(tensor_of(x));
    if (keep_values && this_thread.recomputation) return leave_to_recomputation(self, x);
    self->saved.handle.target = (object *)snapshot(tensor_of(x), keep_values);
    return self->saved.handle.target != NULL;
}

node *node_new(const recipe *how) {
    node *self = allocate_node(how->rule, how->slots.count, how->attributes, how->attributes_size);
    if (!self) return NULL;
    for (int i = 0; i < self->count; i++) {
        bool is_kept = (i < 64 && how->keep >> i & 1) || i >= self->count - how->keep_last;
        if (!fill_slot(&self->slots[i], how->slots.items[i], is_kept)) {
            release(self);
            return NULL;
        }
    }
    return numbered(self);
}

bool needs_grad(const ct_tensor *x) {
    if (x == CT_NONE) return false;
    const tensor *self = tensor_of(x);
    return own_edge(is_stale_view(self) ? self->base : self);
}

bool is_recording(tensors inputs) {
    for (int i = 0; i < inputs.count; i++)
        if (inputs.items[i] && needs_grad(inputs.items[i])) return grad_is_enabled();
    return false;
}

/* Notes in `maker` whether its result has NaN; see anomaly.c. False after a failure. */
static bool note_nan_in(node *maker, const ct_tensor *result) {
    int found = has_nan(result);
    if (found < 0) return false;
    if (!found)
        maker->nan_maker = NULL;
    else if (!maker->nan_maker)
        maker->nan_maker = maker->name;
    return true;
}

static inline bool note_any_nan(node *maker, const ct_tensor *result) {
    return !this_thread.settings.detect_anomaly || note_nan_in(maker, result);
}

ct_tensor *record(ct_tensor *result, const recipe *how) {
    if (!result || any_is_null(how->slots)) return NULL;
    if (!is_inexact(dtype_of(result)) || !is_recording(how->slots)) return result;
    /* The result gets its node only after the slots are filled. If it is among them, its slot thus has no
     * edge, which would be a cycle, and is marked instead. */
    node *maker = node_new(how);
    tensor_of(result)->node = maker;
    if (!maker) return NULL;
    for (int i = 0; i < maker->count; i++) maker->slots[i].result = how->slots.items[i] == result;
    return note_any_nan(maker, result) ? result : NULL;
}

bool lead_to(node *owner, tensors results) {
    const char *inherited = owner->nan_maker;
    owner->result_count = results.count;
    for (int i = 0; i < results.count; i++) {
        tensor *result = tensor_of(results.items[i]);
        if (!is_inexact(result->dtype)) continue;
        result->node = result_node_new(owner, i, result);
        if (!result->node || !note_any_nan(result->node, results.items[i])) return false;
        if (!inherited && result->node->nan_maker) inherited = owner->name;
    }
    owner->nan_maker = inherited;
    return true;
}

bool record_several(tensors results, const recipe *how) {
    if (any_is_null(results) || any_is_null(how->slots)) return false;
    if (!is_recording(how->slots)) return true;
    node *owner = node_new(how);
    if (!owner) return false;
    for (int i = 0; i < owner->count; i++)
        for (int at = 0; at < results.count; at++)
            if (how->slots.items[i] == results.items[at]) owner->slots[i].result = 1 + at;
    bool is_led = lead_to(owner, results);
    release(owner); /* the results' nodes have it now */
    return is_led;
}

tensors tensors_in(const ct_list *items) {
    const ct_tensor **room = items ? scoped_array(count_of(items), CT_I64) : NULL;
    if (!room) return (tensors){NULL, -1};
    for (int64_t i = 0; i < count_of(items); i++) room[i] = item_of(items, i);
    return (tensors){room, (int)count_of(items)};
}

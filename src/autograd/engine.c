/* The backward pass: one loop over an agenda, on the calling thread.
 *
 * The roots' gradients are put on the agenda. Then, until it is empty, the latest node takes its turn:
 *
 *     1. Its hooks see the gradient that has been summed for it.
 *     2. If that gradient is wanted, it is set aside in `finished`.
 *     3. Its rule runs once for each slot that leads towards something wanted. Each result is fitted to the
 *        slot's layout, and added to the sum for the node at the end of the slot's edge.
 *     4. The values that it kept are freed, unless the graph is retained.
 *
 * Every edge leads to an earlier node, so by a node's turn all that can send to it have had theirs. Nothing
 * recurses, so a graph may have any depth. Each turn and each call of a rule has a scope of its own, so
 * temporaries go at once, and the agenda holds its gradients outside any scope.
 *
 * No tensor's gradient changes until the loop is over, so a pass that fails leaves them all as they were. The
 * state of a pass is on the C stack, so a rule or a hook may start another. */
#include "autograd/engine.h"

#include "autograd/agenda.h"
#include "autograd/anomaly.h"
#include "autograd/hook.h"
#include "autograd/leaf.h"
#include "autograd/route.h"
#include "autograd/saved.h"
#include "autograd/sum.h"
#include "autograd/view.h"
#include "autograd/watch.h"
#include "core/memory.h"

#include <assert.h>

typedef struct {
    const backward_request *request;
    node **ends; /* references to the nodes of the roots, and then those of the inputs */
    int end_count;
    route route;     /* only if there are inputs */
    agenda pending;  /* the nodes that have been sent a gradient, and await their turn */
    agenda finished; /* the wanted gradients; nothing leaves it */
    replay *replays;
    watch_plan watched;
    int64_t told; /* how many of the watched leaves have been given to their watchers */
} pass;

/* With no inputs named, every node leads to a leaf that is wanted, so no route need be found. */
static stop stop_for(const pass *self, const node *at) {
    if (self->request->inputs.count) return stop_at(&self->route, at);
    return (stop){.at = at, .is_wanted = !at->rule || at->retains_grad, .leads_on = at->rule != NULL};
}

static bool is_on_route(const pass *self, const node *at) {
    if (!at || at->frozen) return false;
    stop found = stop_for(self, at);
    return found.is_wanted || found.leads_on;
}

/* Replaces the held handle in `place` with one of its own to `value`. After a failure the old one stays. */
static void hold_in(void **place, const void *value) {
    if (value != *place) ct_assign(place, ct_ref(value));
}

static bool are_alike(const ct_tensor *a, const ct_tensor *b) {
    return dtype_of(a) == dtype_of(b) && device_of(a) == device_of(b) && same_ints(shape_of(a), shape_of(b));
}

/* Adds `grad` to the sum for `target`. Like the functions that follow, it leaves any failure in the scope. */
static void send(pass *self, node *target, const ct_tensor *grad) {
    if (!grad) return;
    void **sum = agenda_add(&self->pending, target);
    if (!sum) return;
    const ct_tensor *earlier = *sum;
    /* Gradients recorded before and after a leaf changed in place differ in layout. */
    if (earlier && !target->rule && !are_alike(grad, earlier)) {
        earlier = prepare_for_leaf(target, earlier);
        if (!earlier) return;
        grad = prepare_for_leaf(target, grad);
        if (!grad) return;
    }
    hold_in(sum, earlier ? gradient_sum(earlier, grad) : grad);
}

/* The rule of an op with several results runs once, for them all. So what is summed for it is a list, with an
 * item for each result. */
static void send_to_owner(pass *self, const node *result, const ct_tensor *grad) {
    node *owner = result->slots[0].edge;
    int position = *(const int *)result->attributes;
    assert(position < owner->result_count);
    void **sums = agenda_add(&self->pending, owner);
    if (!sums) return;
    if (!*sums) *sums = ct_hold(list_of_none(owner->result_count));
    if (!*sums) return;
    const ct_tensor *earlier = item_of(*sums, position);
    list_set(*sums, position, earlier == CT_NONE ? grad : gradient_sum(earlier, grad));
}

/* What a rule may have from take_sum_so_far. Anomaly mode gets nothing, as it must see each op's
 * own gradient. */
static const ct_tensor *sum_to_offer(const pass *self, const slot *input) {
    if (grad_is_enabled() || this_thread.settings.detect_anomaly || !self->pending.capacity) return CT_NONE;
    const ct_tensor *earlier = *agenda_find(&self->pending, input->edge);
    return earlier && are_alike(earlier, &input->saved) ? earlier : CT_NONE;
}

/* Runs the rule of `maker` for the slot `step->wrt`, and passes the result along that slot's edge. */
static ct_status follow_edge(pass *self, const node *maker, const gradient_step *step) {
    const slot *input = &step->slots[step->wrt];
    assert(input->edge->sequence < maker->sequence);
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    const ct_tensor *offered = sum_to_offer(self, input);
    *step->sum_so_far = offered;
    const ct_tensor *grad = maker->rule(step);
    bool includes_sum = *step->sum_so_far != offered; /* the rule took it, and has done the adding */
    if (grad && includes_sum) {
        const ct_tensor *total = fit_to(&input->saved, grad);
        hold_in(agenda_find(&self->pending, input->edge), total);
    } else if (is_given(grad) && expect_sound_gradient(maker, grad)) {
        send(self, input->edge, fit_to(&input->saved, grad));
    }
    return op_end_status(&temporaries);
}

/* `sum` is the gradient of the op's result, or a list if it has several. */
static void run_rule(pass *self, node *maker, const void *sum) {
    const slot *slots = open_slots(maker, self->request->create_graph, &self->replays);
    if (!slots) return;
    ct_list *all = NULL;
    const ct_tensor *on_offer = CT_NONE;
    gradient_step step = {.grad = maker->result_count ? NULL : sum,
                          .grads = maker->result_count ? sum : NULL,
                          .slots = slots,
                          .count = maker->count,
                          .attributes = maker->attributes,
                          .all = &all,
                          .sum_so_far = &on_offer};
    ct_status status = CT_OK;
    for (step.wrt = 0; !status && step.wrt < maker->count; step.wrt++)
        if (is_on_route(self, slots[step.wrt].edge)) status = follow_edge(self, maker, &step);
    ct_free(all);
    close_slots(maker, slots);
}

/* The four steps above. A watched leaf has its turn early, and so has no gradient when it leaves
 * the agenda. */
static ct_status take_turn(pass *self, node *latest) {
    void **place = agenda_find(&self->pending, latest);
    void *sum = *place;
    if (!sum) return CT_OK;
    *place = NULL;
    stop here = stop_for(self, latest);
    ct_scope scope;
    op_begin(&scope, NULL);
    if (is_profiling() && here.leads_on && latest->rule != hand_to_owner)
        timing_begin(&scope.timing, latest->name, " backward");

    if (target_of(&latest->hooks)) hold_in(&sum, run_hooks(latest, sum));
    if (here.is_wanted && !scope.first.status) {
        void **finished = agenda_add(&self->finished, latest);
        if (finished) hold_in(finished, sum);
    }
    bool frees = !self->request->retain_graph;
    if (here.leads_on && !scope.first.status && begin_reading(latest, frees)) {
        const char *outer = this_thread.gradient_of;
        this_thread.gradient_of = latest->name;
        if (latest->rule == hand_to_owner)
            send_to_owner(self, latest, sum);
        else
            run_rule(self, latest, sum);
        this_thread.gradient_of = outer;
        end_reading(latest, frees, !scope.first.status);
    }
    ct_free(sum);
    return op_end_status(&scope);
}

/* Gives a leaf its turn now, and its gradient to its watcher. */
static ct_status tell_watcher(pass *self, watched_leaf due) {
    if (due.leaf && self->pending.capacity) {
        ct_status status = take_turn(self, due.leaf);
        if (status) return status;
    }
    const ct_tensor *grad = NULL;
    if (due.leaf && self->finished.waiting_count) grad = *agenda_find(&self->finished, due.leaf);
    ct_scope scope;
    op_begin(&scope, NULL);
    due.by->take(due.by, due.position, grad ? grad : CT_NONE);
    return op_end_status(&scope);
}

/* Does that for each watched leaf that no waiting node can still send to. */
static ct_status tell_watchers(pass *self) {
    int64_t next = self->pending.waiting_count ? self->pending.waiting[0]->sequence : 0;
    ct_status status = CT_OK;
    while (!status && self->told < self->watched.leaf_count) {
        watched_leaf due = self->watched.leaves[self->told];
        if (due.after <= next) break;
        self->told++;
        status = tell_watcher(self, due);
    }
    return status;
}

/* The references keep the whole graph alive for the pass, whatever a hook does to the tensors. */
static bool find_ends(pass *self) {
    tensors roots = self->request->roots;
    tensors inputs = self->request->inputs;
    self->ends = scoped_array(roots.count + inputs.count, CT_I64); /* a pointer is as large as an int64 */
    if (!self->ends) return false;
    for (int i = 0; i < roots.count + inputs.count; i++) {
        self->ends[i] = edge_of(i < roots.count ? roots.items[i] : inputs.items[i - roots.count]);
        if (!self->ends[i]) return false;
        self->end_count++;
    }
    if (!inputs.count) return true;
    return find_route(&self->route, self->ends, roots.count, self->ends + roots.count, inputs.count);
}

/* Leaves the wanted gradients in `finished`. */
static ct_status run_pass(pass *self, bool accumulates) {
    const backward_request *request = self->request;
    scope_set_grad(request->create_graph);
    if (!find_ends(self)) return failed();
    if (accumulates && !plan_watching(&self->watched, self->ends, request->roots.count)) return failed();
    for (int i = 0; i < request->roots.count; i++) {
        node *root = self->ends[i];
        if (!expect_sound_root(root)) break;
        if (is_on_route(self, root))
            send(self, root, fit_to(request->roots.items[i], request->grads.items[i]));
    }
    ct_status status = innermost_scope()->first.status;
    while (!status) {
        status = tell_watchers(self);
        if (status || !self->pending.waiting_count) break;
        status = take_turn(self, agenda_pop(&self->pending));
    }
    return status;
}

static void end_pass(pass *self) {
    agenda_free(&self->pending);
    agenda_free(&self->finished);
    replays_free(self->replays);
    end_watching(&self->watched);
    memory_free(self->route.stops);
    for (int i = 0; i < self->end_count; i++) release(self->ends[i]);
}

/* Adds the finished gradients to their leaves. All that can fail is done for them all before any
 * is changed. */
static ct_status commit(agenda *finished) {
    ct_status status = CT_OK;
    for (int64_t i = 0; !status && i < finished->waiting_count; i++) {
        void **grad = agenda_find(finished, finished->waiting[i]);
        status = ct_assign(grad, prepare_for_leaf(finished->waiting[i], *grad));
    }
    for (int64_t i = 0; !status && i < finished->waiting_count; i++)
        status = add_to_leaf(finished->waiting[i], *agenda_find(finished, finished->waiting[i]));
    return status;
}

ct_status accumulate_gradients(const backward_request *request) {
    pass self = {.request = request};
    ct_status status = run_pass(&self, true);
    watcher *const *watchers = self.watched.watchers;
    for (int64_t i = 0; i < self.watched.watcher_count; i++) {
        watchers[i]->settle(watchers[i], status);
        status = innermost_scope()->first.status;
    }
    if (!status) status = commit(&self.finished);
    for (int64_t i = 0; !status && i < self.watched.watcher_count; i++) watchers[i]->finish(watchers[i]);
    end_pass(&self);
    return status;
}

ct_list *find_gradients(const backward_request *request) {
    pass self = {.request = request};
    ct_status status = run_pass(&self, false);
    ct_list *found = status ? NULL : list_of_none(request->inputs.count);
    for (int i = 0; found && self.finished.waiting_count && i < request->inputs.count; i++) {
        const ct_tensor *grad = *agenda_find(&self.finished, self.ends[request->roots.count + i]);
        if (grad) list_set(found, i, request->create_graph ? grad : new_detached(grad));
    }
    end_pass(&self);
    return found;
}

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

typedef struct {
    const backward_request *request;
    node **ends; /* those of the roots, and then those of the inputs */
    int end_count;
    route route; /* only if there are inputs */
    agenda pending, finished;
    replay *replays;
    watch_plan watched;
    int64_t told; /* of the watched leaves */
} pass;

static stop stop_for(const pass *self, const node *at) {
    if (self->request->inputs.count) return stop_at(&self->route, at);
    return (stop){at, !at->rule || at->retains_grad, .leads_on = at->rule};
}

static bool is_on_route(const pass *self, const node *at) {
    if (!at || at->frozen) return false;
    stop found = stop_for(self, at);
    return found.is_wanted || found.leads_on;
}

static void hold_in(void **place, const void *value) {
    if (value != *place) ct_assign(place, ct_ref(value));
}

static void send(pass *self, node *target, const ct_tensor *grad) {
    void **sum = grad ? agenda_add(&self->pending, target) : NULL;
    if (!sum) return;
    const ct_tensor *earlier = *sum;
    /* Gradients recorded before and after a leaf changed in place differ in layout. */
    if (earlier && !target->rule &&
        (dtype_of(grad) != dtype_of(earlier) || device_of(grad) != device_of(earlier) ||
         !same_ints(shape_of(grad), shape_of(earlier))))
        if (!(earlier = prepare_for_leaf(target, earlier)) || !(grad = prepare_for_leaf(target, grad)))
            return;
    hold_in(sum, earlier ? gradient_sum(earlier, grad) : grad);
}

static void send_to_owner(pass *self, const node *result, const ct_tensor *grad) {
    node *owner = result->slots[0].edge;
    void **sum = agenda_add(&self->pending, owner);
    if (!sum || (!*sum && !(*sum = ct_hold(list_of_none(owner->result_count))))) return;
    int position = *(const int *)result->attributes;
    const ct_tensor *earlier = item_of(*sum, position);
    list_set(*sum, position, earlier == CT_NONE ? grad : gradient_sum(earlier, grad));
}

/* Anomaly mode must see each op's own gradient. */
static const ct_tensor *sum_to_offer(const pass *self, const slot *input) {
    if (grad_is_enabled() || this_thread.settings.detect_anomaly || !self->pending.capacity) return CT_NONE;
    const ct_tensor *earlier = *agenda_find(&self->pending, input->edge), *model = &input->saved;
    bool is_alike = earlier && dtype_of(earlier) == dtype_of(model) &&
                    device_of(earlier) == device_of(model) && same_ints(shape_of(earlier), shape_of(model));
    return is_alike ? earlier : CT_NONE;
}

static void run_rule(pass *self, node *maker, const void *sum) {
    const slot *slots = open_slots(maker, self->request->create_graph, &self->replays);
    if (!slots) return;
    ct_list *all = NULL;
    const ct_tensor *untaken;
    gradient_step step = {.slots = slots,
                          .count = maker->count,
                          .attributes = maker->attributes,
                          .all = &all,
                          .sum_so_far = &untaken};
    step.grad = maker->result_count ? NULL : sum;
    step.grads = maker->result_count ? sum : NULL;
    for (ct_status status = CT_OK; !status && step.wrt < maker->count; step.wrt++) {
        const slot *input = &slots[step.wrt];
        if (!is_on_route(self, input->edge)) continue;
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        const ct_tensor *offered = untaken = sum_to_offer(self, input);
        const ct_tensor *grad = maker->rule(&step);
        if (grad && untaken != offered)
            hold_in(agenda_find(&self->pending, input->edge), fit_to(&input->saved, grad));
        else if (is_given(grad) && expect_sound_gradient(maker, grad))
            send(self, input->edge, fit_to(&input->saved, grad));
        status = op_end_status(&temporaries);
    }
    ct_free(all);
    close_slots(maker, slots);
}

/* A watched leaf has its turn early, and then has no gradient when it leaves the agenda. */
static ct_status take_turn(pass *self, node *latest) {
    void **place = agenda_find(&self->pending, latest), *sum = *place;
    if (!sum) return CT_OK;
    *place = NULL;
    stop here = stop_for(self, latest);
    ct_scope scope;
    op_begin(&scope, NULL);
    if (is_profiling() && here.leads_on && latest->rule != hand_to_owner)
        timing_begin(&scope.timing, latest->name, " backward");
    if (target_of(&latest->hooks)) hold_in(&sum, run_hooks(latest, sum));
    void **finished = here.is_wanted && !scope.first.status ? agenda_add(&self->finished, latest) : NULL;
    if (finished) hold_in(finished, sum);
    bool frees = !self->request->retain_graph;
    if (here.leads_on && !scope.first.status && begin_reading(latest, frees)) {
        if (latest->rule == hand_to_owner)
            send_to_owner(self, latest, sum);
        else
            run_rule(self, latest, sum);
        end_reading(latest, frees, !scope.first.status);
    }
    ct_free(sum);
    return op_end_status(&scope);
}

static ct_status tell_watchers(pass *self) {
    int64_t next = self->pending.waiting_count ? self->pending.waiting[0]->sequence : 0;
    ct_status status = CT_OK;
    while (!status && self->told < self->watched.leaf_count &&
           self->watched.leaves[self->told].after > next) {
        watched_leaf due = self->watched.leaves[self->told++];
        if (due.leaf && self->pending.capacity && (status = take_turn(self, due.leaf))) break;
        const ct_tensor *grad =
            due.leaf && self->finished.waiting_count ? *agenda_find(&self->finished, due.leaf) : NULL;
        ct_scope scope;
        op_begin(&scope, NULL);
        due.by->take(due.by, due.position, grad ? grad : CT_NONE);
        status = op_end_status(&scope);
    }
    return status;
}

static bool find_ends(pass *self) {
    tensors roots = self->request->roots, inputs = self->request->inputs;
    if (!(self->ends = scoped_array(roots.count + inputs.count, CT_I64))) return false;
    for (int i = 0; i < roots.count + inputs.count; i++, self->end_count++)
        if (!(self->ends[i] = edge_of(i < roots.count ? roots.items[i] : inputs.items[i - roots.count])))
            return false;
    return !inputs.count ||
           find_route(&self->route, self->ends, roots.count, self->ends + roots.count, inputs.count);
}

/* Leaves the wanted gradients in `finished`. */
static ct_status run_pass(pass *self, bool accumulates) {
    const backward_request *request = self->request;
    scope_set_grad(request->create_graph);
    if (!find_ends(self) || (accumulates && !plan_watching(&self->watched, self->ends, request->roots.count)))
        return failed();
    for (int i = 0; i < request->roots.count && expect_sound_root(self->ends[i]); i++)
        if (is_on_route(self, self->ends[i]))
            send(self, self->ends[i], fit_to(request->roots.items[i], request->grads.items[i]));
    ct_status status = innermost_scope()->first.status;
    while (!status && !(status = tell_watchers(self)) && self->pending.waiting_count)
        status = take_turn(self, agenda_pop(&self->pending));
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

/* Everything that can fail is done for all the nodes before any is changed. */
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
    ct_list *found = run_pass(&self, false) ? NULL : list_of_none(request->inputs.count);
    for (int i = 0; found && self.finished.waiting_count && i < request->inputs.count; i++) {
        const ct_tensor *grad = *agenda_find(&self.finished, self.ends[request->roots.count + i]);
        if (grad) list_set(found, i, request->create_graph ? grad : new_detached(grad));
    }
    end_pass(&self);
    return found;
}

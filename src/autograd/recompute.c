#include "autograd/recompute.h"

#include "autograd/saved.h"
#include "core/memory.h"

typedef struct recomputation {
    object object;
    node *inputs; /* in no graph: it only keeps them, and the function */
    thread_settings settings;
    bool has_returned;
    int64_t debt_count, draw_count;
    random_draw *draws;
} recomputation;

struct replay {
    recomputation *of;
    replay *next;
    slot values[];
};

typedef struct recomputation_run {
    recomputation *of;
    struct recomputation_run *outer;
    replay *filling; /* NULL the first time */
    int64_t debts, draws;
} recomputation_run;

static bool fail_as_unrepeatable(void) {
    return fail_false(CT_ERR_AUTOGRAD,
                      "a checkpointed function did other ops when it ran again; it must depend only "
                      "on tensors that stay as they are, and on random numbers");
}

static ct_list *run(recomputation_run *this_run, const ct_list *inputs) {
    this_run->outer = this_thread.recomputation;
    this_thread.recomputation = this_run;
    ct_list *results = call_function(&(ct_function){{.target = this_run->of->inputs->kept}}, inputs);
    this_thread.recomputation = this_run->outer;
    return results;
}

bool is_running_again(void) {
    for (const recomputation_run *each = this_thread.recomputation; each; each = each->outer)
        if (each->filling) return true;
    return false;
}

static void recomputation_destroy(object *dying) {
    recomputation *self = (recomputation *)dying;
    release(self->inputs);
    memory_free(self->draws);
    memory_free(self);
}

ct_list *call_with_recomputation(const ct_function *function, const ct_list *inputs) {
    static const object_class recomputation_class = {KIND_INTERNAL, .destroy = recomputation_destroy};
    if (!inputs || !grad_is_enabled()) return call_function(function, inputs);
    tensors given = tensors_in(inputs);
    recomputation *self = function && !any_is_null(given) ? memory_new(sizeof *self) : NULL;
    if (!self) return NULL;
    *self = (recomputation){.inputs = node_new(&(recipe){pass_gradient, given, .keep_last = given.count}),
                            this_thread.settings};
    object_init(&self->object, &recomputation_class);
    if (self->inputs) self->inputs->kept = retain(target_of(function));
    ct_list *results = self->inputs ? run(&(recomputation_run){.of = self}, inputs) : NULL;
    self->has_returned = true;
    release(self);
    return results;
}

static bool draw_within(recomputation_run *within, random_draw *drawn, random_draw (*draw)(void *),
                        void *context) {
    if (!within) return *drawn = draw(context), true;
    recomputation *self = within->of;
    if (within->filling) {
        if (within->draws == self->draw_count) return fail_as_unrepeatable();
        return *drawn = self->draws[within->draws++], true;
    }
    if (!memory_grow(&self->draws, self->draw_count, sizeof *drawn) ||
        !draw_within(within->outer, drawn, draw, context))
        return false;
    return self->draws[self->draw_count++] = *drawn, true;
}

bool draw_repeatably(random_draw *drawn, random_draw (*draw)(void *context), void *context) {
    return draw_within(this_thread.recomputation, drawn, draw, context);
}

bool leave_to_recomputation(slot *self, const ct_tensor *x) {
    recomputation_run *within = this_thread.recomputation;
    if (!(self->saved.handle.target = (object *)snapshot(tensor_of(x), within->filling))) return false;
    if (!within->filling) {
        self->debtor = retain(within->of);
        self->debt = within->of->debt_count++;
        return true;
    }
    if (within->debts == within->of->debt_count) return fail_as_unrepeatable();
    within->filling->values[within->debts++] =
        (slot){{{.target = retain(self->saved.handle.target)}}, .version = self->version};
    return true;
}

static bool run_again(replay *filling, replay **replays) {
    recomputation *self = filling->of;
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_set_grad(true);
    scope_set_device(self->settings.device);
    scope_set_autocast(self->settings.autocast);
    const slot *opened = open_slots(self->inputs, true, replays);
    recomputation_run this_run = {self, .filling = filling};
    if (opened && run(&this_run, list_of_slots(opened, 0, self->inputs->count)) &&
        this_run.debts < self->debt_count)
        fail_as_unrepeatable();
    close_slots(self->inputs, opened);
    return !op_end_status(&scope);
}

static replay *replay_of(recomputation *self, replay **replays) {
    for (replay *each = *replays; each; each = each->next)
        if (each->of == self) return each;
    if (!self->has_returned)
        return fail_null(CT_ERR_AUTOGRAD, "cannot take gradients inside a checkpointed function");
    replay *fresh = memory_new(sizeof *fresh + self->debt_count * sizeof(slot));
    if (!fresh) return NULL;
    fresh->of = retain(self);
    fresh->next = *replays;
    for (int64_t i = 0; i < self->debt_count; i++) fresh->values[i].saved.handle.target = NULL;
    *replays = fresh;
    return run_again(fresh, replays) ? fresh : NULL;
}

bool collect_debt(slot *copy, replay **replays) {
    replay *again = replay_of(copy->debtor, replays);
    if (!again) return false;
    slot *value = &again->values[copy->debt];
    if (!same_ints(shape_of(&value->saved), shape_of(&copy->saved)) ||
        dtype_of(&value->saved) != dtype_of(&copy->saved) ||
        device_of(&value->saved) != device_of(&copy->saved))
        return fail_as_unrepeatable();
    release(copy->saved.handle.target);
    copy->saved = value->saved;
    copy->version = value->version;
    value->saved.handle.target = NULL;
    return true;
}

void replays_free(replay *first) {
    for (replay *next; first; first = next) {
        next = first->next;
        for (int64_t i = 0; i < first->of->debt_count; i++) release(first->values[i].saved.handle.target);
        release(first->of);
        memory_free(first);
    }
}

/* Debts are matched to values by order alone. The first run of a function numbers the slots that would have
 * kept values: 0, 1, 2 and so on. The second run is recorded too, and so comes to the same slots in the same
 * order, and this time each one's values go into a replay. The second run's own graph is thrown away.
 * Backward goes on through the first one, and takes each value out of the replay as a rule needs it.
 *
 * Random draws are matched in the same way, so that dropout chooses the same elements twice.
 *
 * Recomputations nest. The inputs of an inner one are kept in slots like any others, so they are debts of the
 * outer one, and replaying the inner one replays that first. */
#include "autograd/recompute.h"

#include "autograd/saved.h"
#include "core/memory.h"

#include <assert.h>

/* One call of a function. The slots that it owes keep it alive. */
typedef struct recomputation {
    object object;
    node *inputs;             /* in no graph: it only keeps them, and the function */
    thread_settings settings; /* at the first run */
    bool has_returned;
    int64_t debt_count, draw_count;
    random_draw *draws;
} recomputation;

/* What one pass got by running a function again. */
struct replay {
    recomputation *of;
    replay *next;
    slot values[]; /* [debt_count]; each is empty once it has been collected */
};

/* A run that is in progress. Each thread has a stack of these, on the C stack. */
typedef struct recomputation_run {
    recomputation *of;
    struct recomputation_run *outer;
    replay *filling;      /* NULL the first time */
    int64_t debts, draws; /* how many it has repeated so far */
} recomputation_run;

static bool fail_as_unrepeatable(void) {
    return fail_false(CT_ERR_AUTOGRAD,
                      "a checkpointed function did other ops when it ran again; it must depend only "
                      "on tensors that stay as they are, and on random numbers");
}

static ct_list *run(recomputation_run *this_run, const ct_list *inputs) {
    const ct_function function = {.handle.target = this_run->of->inputs->kept};
    this_run->outer = this_thread.recomputation;
    this_thread.recomputation = this_run;
    ct_list *results = call_function(&function, inputs);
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
    static const object_class recomputation_class = {.kind = KIND_INTERNAL, .destroy = recomputation_destroy};
    if (!inputs || !grad_is_enabled()) return call_function(function, inputs);
    tensors given = tensors_in(inputs);
    if (!function || any_is_null(given)) return NULL;
    recomputation *self = memory_new(sizeof *self);
    if (!self) return NULL;
    node *keeper = node_new(&(recipe){.rule = pass_gradient, .slots = given, .keep_last = given.count});
    *self = (recomputation){.inputs = keeper, .settings = this_thread.settings};
    object_init(&self->object, &recomputation_class);

    ct_list *results = NULL;
    if (keeper) {
        keeper->kept = retain(target_of(function));
        results = run(&(recomputation_run){.of = self}, inputs);
    }
    self->has_returned = true;
    release(self);
    return results;
}

/* A first run gets its draw from the run outside it, which may itself be repeating, and notes it. */
static bool draw_within(recomputation_run *within, random_draw *drawn, random_draw (*draw)(void *),
                        void *context) {
    if (!within) {
        *drawn = draw(context);
        return true;
    }
    recomputation *self = within->of;
    if (within->filling) {
        if (within->draws == self->draw_count) return fail_as_unrepeatable();
        *drawn = self->draws[within->draws];
        within->draws++;
        return true;
    }
    if (!memory_grow(&self->draws, self->draw_count, sizeof *drawn)) return false;
    if (!draw_within(within->outer, drawn, draw, context)) return false;
    self->draws[self->draw_count] = *drawn;
    self->draw_count++;
    return true;
}

bool draw_repeatably(random_draw *drawn, random_draw (*draw)(void *context), void *context) {
    return draw_within(this_thread.recomputation, drawn, draw, context);
}

bool leave_to_recomputation(slot *self, const ct_tensor *x) {
    recomputation_run *within = this_thread.recomputation;
    bool is_second_run = within->filling != NULL;
    tensor *alias = snapshot(tensor_of(x), is_second_run);
    if (!alias) return false;
    self->saved.handle.target = &alias->object;
    if (!is_second_run) {
        self->debtor = retain(within->of);
        self->debt = within->of->debt_count;
        within->of->debt_count++;
        return true;
    }
    if (within->debts == within->of->debt_count) return fail_as_unrepeatable();
    within->filling->values[within->debts] =
        (slot){.saved.handle.target = retain(alias), .version = self->version};
    within->debts++;
    return true;
}

static bool run_again(replay *filling, replay **replays) {
    recomputation *self = filling->of;
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_set_grad(true);
    scope_set_device(self->settings.device);
    scope_set_autocast(self->settings.autocast);
    /* With their history, the same inputs need gradients as before, and so the ops keep the same values. */
    const slot *opened = open_slots(self->inputs, true, replays);
    if (opened) {
        recomputation_run this_run = {.of = self, .filling = filling};
        const ct_list *results = run(&this_run, list_of_slots(opened, 0, self->inputs->count));
        if (results && this_run.debts < self->debt_count) fail_as_unrepeatable();
    }
    close_slots(self->inputs, opened);
    return !op_end_status(&scope);
}

/* Runs the function again, unless this pass has already. */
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
    *replays = fresh; /* so that the pass frees it, even if the run fails */
    if (!run_again(fresh, replays)) return NULL;
    return fresh;
}

bool collect_debt(slot *copy, replay **replays) {
    replay *again = replay_of(copy->debtor, replays);
    if (!again) return false;
    assert(copy->debt < again->of->debt_count);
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
    while (first) {
        replay *next = first->next;
        for (int64_t i = 0; i < first->of->debt_count; i++) release(first->values[i].saved.handle.target);
        release(first->of);
        memory_free(first);
        first = next;
    }
}

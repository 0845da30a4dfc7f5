/* The public face of src/fusion. A ct_plan is a capture, which can be run and shown, or the plans that a
 * fused scope ran, which can only be shown. */
#include "core/function.h"
#include "core/memory.h"
#include "fusion/capture.h"
#include "fusion/describe.h"
#include "fusion/queue.h"
#include "ops/ops.h"

enum { AS_TEXT, AS_GRAPHVIZ, FORM_COUNT };

typedef struct {
    object object;
    capture *frozen; /* or NULL */
    const struct plan **plans;
    int64_t plan_count;
    bool lacks_some; /* for want of memory */
    char *_Atomic shown[FORM_COUNT];
} public_plan;

static void destroy_public_plan(object *dying) {
    public_plan *self = (public_plan *)dying;
    for (int64_t i = 0; i < self->plan_count; i++) release((void *)self->plans[i]);
    for (int form = 0; form < FORM_COUNT; form++) memory_free(self->shown[form]);
    memory_free(self->plans);
    release(self->frozen);
    memory_free(self);
}

static ct_plan *new_public_plan(void) {
    static const object_class plan_class = {.kind = KIND_PLAN, .destroy = destroy_public_plan};
    public_plan *self = memory_new(sizeof *self);
    if (!self) return NULL;
    *self = (public_plan){.frozen = NULL};
    object_init(&self->object, &plan_class);
    return handle_new(self);
}

static void add_plan(void *context, const struct plan *added) {
    public_plan *self = context;
    if (memory_try_grow(&self->plans, self->plan_count, sizeof(const struct plan *)))
        self->plans[self->plan_count++] = retain((void *)added);
    else
        self->lacks_some = true;
}

static ct_plan *if_whole(ct_plan *made) {
    return ((public_plan *)target_of(made))->lacks_some ? fail_null(CT_ERR_MEMORY, "out of memory") : made;
}

/* Only the results outlast the function's scope. */
static ct_list *call_fused(const ct_function *function, const ct_list *inputs) {
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_start_fusing();
    return op_end(&scope, call_function(function, inputs));
}

bool op_is_fusion_enabled(void) { return is_fusing(); }

ct_status op_set_fusion_enabled(bool enabled) {
    set_fusing(enabled);
    return CT_OK;
}

/* ---- Captures ---- */

ct_plan *op_capture(const ct_function *function, const ct_list *inputs) {
    ct_plan *made = new_public_plan();
    if (!made) return NULL;
    public_plan *self = target_of(made);
    self->frozen = begin_capture(NULL);
    if (!self->frozen) return NULL;
    ct_list *outputs = call_fused(function, inputs);
    end_capture(self->frozen, outputs ? target_of(outputs) : NULL);
    if (plan_of_capture(self->frozen)) add_plan(self, plan_of_capture(self->frozen));
    return if_whole(made);
}

static capture *capture_in(const ct_plan *given) {
    const public_plan *self = target_of(given);
    return self->frozen ? self->frozen
                        : fail_null(CT_ERR_ARGUMENT, "the plan is from explain, and can only be shown");
}

ct_status op_plan_run(ct_plan *plan) { return capture_in(plan) ? run_capture(capture_in(plan)) : failed(); }

ct_list *op_plan_outputs(const ct_plan *plan) {
    return capture_in(plan) ? handle_new(retain(outputs_of_capture(capture_in(plan)))) : NULL;
}

/* ---- Showing ---- */

ct_plan *op_explain(const ct_function *function, const ct_list *inputs) {
    ct_plan *made = expect_no_capture("runs a function") ? new_public_plan() : NULL;
    if (!made) return NULL;
    scope_override();
    set_fusing(false);
    plan_observer observer = {.notify = add_plan, .context = target_of(made)};
    const plan_observer *outer = observe_plans(&observer);
    call_fused(function, inputs);
    observe_plans(outer);
    return if_whole(made);
}

static const char *shown_as(const ct_plan *given, int form) {
    public_plan *self = target_of(given);
    if (self->shown[form]) return self->shown[form];
    void (*show)(text_writer *, const struct plan *const *, int64_t) =
        form == AS_TEXT ? describe_plans : draw_plans;
    text_writer measured = {.buffer = NULL};
    show(&measured, self->plans, self->plan_count);
    text_writer out = {.buffer = memory_new(measured.length + 1), .size = measured.length + 1};
    if (!out.buffer) return NULL;
    out.buffer[0] = '\0';
    show(&out, self->plans, self->plan_count);
    char *first = NULL; /* another thread may have been quicker */
    if (!atomic_compare_exchange_strong(&self->shown[form], &first, out.buffer)) memory_free(out.buffer);
    return self->shown[form];
}

const char *op_plan_text(const ct_plan *plan) { return shown_as(plan, AS_TEXT); }

const char *op_plan_graphviz(const ct_plan *plan) { return shown_as(plan, AS_GRAPHVIZ); }

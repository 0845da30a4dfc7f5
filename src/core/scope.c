/* Ending scopes, and the settings that they override.
 *
 * The settings live in the thread, not in its scopes, so reading one never walks the stack. A scope saves the
 * old values the first time that it overrides any. The grad mode is saved apart from the others, because
 * ct_set_grad_enabled must outlast a scope that overrode only those. */
#include "core/scope.h"

#include "core/memory.h"

#include <assert.h>
#include <string.h>

_Thread_local thread_state this_thread;
const deferral_table *_Atomic chosen_deferral;

void restore_settings(thread_settings earlier) {
    if (is_fusing() && !earlier.fuses) deferral()->finish();
    this_thread.settings = earlier;
}

ct_status op_end_status(ct_scope *scope) {
    while (scope->handles) (ct_free)(scope->handles);
    if (scope->timing.name) timing_end(&scope->timing);
    thread_state *thread = own_thread();
    bool no_grad = scope->overrides_grad ? scope->outer_no_grad : thread->settings.no_grad;
    if (scope->overrides_others) restore_settings(scope->outer);
    thread->settings.no_grad = no_grad;
    thread->scope = scope->parent;
    if (scope->first.status && !scope->isolated) adopt_failure(&scope->first);
    return scope->first.status;
}

/* A handle to the same object that `scope`, the innermost, owns: `any` itself if it can be. */
static void *own(ct_scope *scope, const void *any) {
    bool is_owned = is_given(any) && !was_freed(any) && handle_at(any)->scope == scope;
    return is_owned ? (void *)any : ct_ref(any);
}

__attribute__((flatten)) void *op_end(ct_scope *scope, const void *result) {
    void *kept = scope->first.status ? NULL : keep_from(scope, own(scope, result));
    op_end_status(scope);
    return kept;
}

void op_end_each(ct_scope *scope, void *results, size_t size) {
    enum { MAX_RESULTS = 8 };
    void *kept[MAX_RESULTS];
    size_t count = size / sizeof *kept;
    assert(count <= MAX_RESULTS);
    memcpy(kept, results, size);
    /* Owning can fail, so none leaves the scope until all are owned. */
    for (size_t i = 0; i < count; i++) kept[i] = own(scope, kept[i]);
    for (size_t i = 0; i < count; i++) kept[i] = scope->first.status ? NULL : ct_keep(kept[i]);
    memcpy(results, kept, size);
    op_end_status(scope);
}

void scope_set_grad(bool enabled) {
    ct_scope *scope = innermost_scope();
    if (!scope->overrides_grad) scope->outer_no_grad = this_thread.settings.no_grad;
    scope->overrides_grad = true;
    this_thread.settings.no_grad = !enabled;
}

thread_settings *scope_override(void) {
    ct_scope *scope = innermost_scope();
    if (!scope->overrides_others) scope->outer = this_thread.settings;
    scope->overrides_others = true;
    return &this_thread.settings;
}

void scope_set_device(struct device *device) { scope_override()->device = device; }

void scope_set_num_threads(int count) { scope_override()->num_threads = count; }

void scope_set_anomaly(bool enabled) { scope_override()->detect_anomaly = enabled; }

void scope_set_autocast(ct_dtype dtype) { scope_override()->autocast = dtype; }

void scope_stop_fusing(void) {
    if (is_fusing()) scope_override()->fuses = false;
}

ct_scope *(ct_scope_begin)(void) {
    ct_scope *scope = memory_new(sizeof *scope);
    if (!scope) return NULL;
    op_begin(scope, NULL);
    scope->on_heap = true;
    return scope;
}

/* Also ends the user's scopes that are still open inside it, but never an op's: a callback cannot end a scope
 * that was opened outside it. `scope` is not read until it has been found, since it may have been freed. */
ct_status ct_scope_end(ct_scope *scope) {
    if (!scope) return fail_on_null("scope_end", "scope");
    ct_scope *open = innermost_scope();
    while (open != scope && open->on_heap) open = open->parent;
    if (open != scope || !open->on_heap)
        return fail_in("scope_end", CT_ERR_ARGUMENT, "the scope is not open on this thread");
    for (;;) {
        ct_scope *ending = innermost_scope();
        bool is_last = ending == scope;
        ct_status status = op_end_status(ending);
        memory_free(ending);
        if (is_last) return status;
    }
}

bool ct_is_grad_enabled(void) { return grad_is_enabled(); }

void ct_set_grad_enabled(bool enabled) { this_thread.settings.no_grad = !enabled; }

bool ct_is_anomaly_enabled(void) { return this_thread.settings.detect_anomaly; }

void ct_set_detect_anomaly(bool enabled) { this_thread.settings.detect_anomaly = enabled; }

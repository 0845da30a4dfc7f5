/* A user's function, and the fence around a call to it. The callback is code that the library cannot vouch
 * for, and it runs in the middle of an op. So it gets a scope of its own, in which its ops name themselves in
 * messages and it may handle their failures. Afterwards the scopes that it left open are ended, the thread's
 * settings are put back, and its results are checked. */
#include "core/function.h"

#include "core/memory.h"
#include "core/scope.h"

typedef struct {
    object object;
    ct_callback callback;
    void *context;
    ct_destructor release;
} closure;

/* A binding's code takes its interpreter's lock, so the watch that would release that is set aside. */
static void closure_destroy(object *dying) {
    closure *self = (closure *)dying;
    work_watch *watch = this_thread.watch;
    this_thread.watch = NULL;
    if (self->release) self->release(self->context);
    this_thread.watch = watch;
    memory_free(self);
}

ct_function *ct_function_of(ct_callback callback, void *context, ct_destructor release) {
    static const object_class closure_class = {.kind = KIND_FUNCTION, .destroy = closure_destroy};
    if (!callback) {
        fail_on_null("function_of", "callback");
        return NULL;
    }
    closure *self = memory_new(sizeof *self);
    if (!self) return NULL;
    *self = (closure){.callback = callback, .context = context};
    object_init(&self->object, &closure_class);
    ct_function *made = handle_new(self);
    if (made) self->release = release; /* only now, since after a failure the context is still the caller's */
    return made;
}

void *context_of_function(const object *function) { return ((const closure *)function)->context; }

ct_list *call_function(const ct_function *function, const ct_list *arguments) {
    if (!function || !arguments || innermost_scope()->first.status) return NULL;
    const closure *self = target_of(function);
    const char *caller = innermost_scope()->op;
    thread_settings settings = this_thread.settings;
    work_watch *watch = this_thread.watch;
    ct_scope scope;
    op_begin_quietly(&scope);
    this_thread.watch = NULL;
    ct_list *results = self->callback(self->context, arguments);
    while (innermost_scope() != &scope) ct_scope_end(innermost_scope());
    this_thread.watch = watch;
    restore_settings(settings);

    /* From here it is an ordinary scope of the calling op, which a failure that is still pending fails. */
    scope.op = caller;
    scope.isolated = false;
    if (results == CT_NONE) results = list_new(0);
    if (!results && !scope.first.status)
        record_failure(NULL, CT_ERR_ARGUMENT, "the function returned NULL with no failure");
    if (results && !scope.first.status) expect_gradients(results, "the function's results");
    return op_end(&scope, results);
}

/* A node has a list of hooks, and a user's ct_hook is a handle to one of them. A hook does not know its node:
 * removing it only takes away its function, and the list sheds it when it next fills up. No lock is held
 * while a function runs, or is released, since it may do anything. */
#include "autograd/hook.h"

#include "core/memory.h"
#include "platform/threads.h"

#include <corten/call.h>

typedef struct {
    object object;
    object *function; /* NULL once it is removed */
} hook;

/* Guards every hook's function, and lets one thread at a time replace a node's list. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void lock_hooks(void) { pthread_mutex_lock(&lock); }
static void unlock_hooks(void) { pthread_mutex_unlock(&lock); }

__attribute__((constructor)) static void keep_hooks_usable_after_fork(void) {
    around_fork(lock_hooks, unlock_hooks, unlock_hooks);
}

static void hook_destroy(object *dying) {
    release(((hook *)dying)->function);
    memory_free(dying);
}

/* A handle to the node's list, or to an empty one. */
static ct_list *hooks_of(node *target) {
    lock_node(target);
    object *hooks = retain(target_of(&target->hooks));
    unlock_node(target);
    return hooks ? handle_new(hooks) : list_new(0);
}

static object *function_at(const ct_list *hooks, int64_t at) {
    return ((hook *)target_of(item_of(hooks, at)))->function;
}

/* Backward may be going through a node's list, so that only ever grows at its end. Its room is a power of
 * two. A full one is replaced, by one without the hooks that have been removed. */
static ct_list *with_room(ct_list *old) {
    int64_t count = count_of(old);
    bool may_be_full = !(count & (count - 1)); /* 0, or a power of two */
    if (!may_be_full) return old;
    int64_t live = 0;
    for (int64_t i = 0; i < count; i++)
        if (function_at(old, i)) live++;
    int64_t room = 1;
    while (room <= live) room *= 2;
    ct_list *hooks = list_new(room);
    for (int64_t i = 0; hooks && i < count; i++)
        if (function_at(old, i)) list_append(hooks, item_of(old, i));
    return hooks;
}

ct_hook *add_hook(node *target, const ct_function *function) {
    static const object_class hook_class = {.kind = KIND_HOOK, .destroy = hook_destroy};
    if (!target) return NULL;
    hook *self = memory_new(sizeof *self);
    if (!self) return NULL;
    object_init(&self->object, &hook_class);
    self->function = retain(target_of(function));
    ct_hook *added = handle_new(self);
    if (!added) return NULL;

    lock_hooks();
    ct_list *old = hooks_of(target);
    ct_list *hooks = old ? with_room(old) : NULL;
    if (hooks) {
        list_append(hooks, added);
        lock_node(target);
        release(target_of(&target->hooks)); /* `old` still has it */
        target->hooks.handle.target = retain(target_of(hooks));
        unlock_node(target);
    }
    unlock_hooks();
    return hooks ? added : NULL;
}

/* A reference to the hook's function, or NULL. */
static object *take_function(const void *added, bool removes) {
    hook *self = target_of(added);
    lock_hooks();
    object *function = self->function;
    if (removes)
        self->function = NULL;
    else
        retain(function);
    unlock_hooks();
    return function;
}

void remove_hook(const ct_hook *added) { release(take_function(added, true)); }

/* The gradient to go on with, given what a hook returned. */
static const ct_tensor *replacement_for(const ct_tensor *grad, const ct_list *results) {
    if (!results) return NULL;
    const ct_tensor *other = count_of(results) ? item_of(results, 0) : CT_NONE;
    if (count_of(results) > 1)
        return fail_null(CT_ERR_AUTOGRAD, "a hook must give one gradient or none, not %" PRId64,
                         count_of(results));
    if (other == CT_NONE) return grad;
    if (same_ints(shape_of(other), shape_of(grad)) && dtype_of(other) == dtype_of(grad) &&
        device_of(other) == device_of(grad))
        return other;
    return fail_null(CT_ERR_AUTOGRAD, "a hook changed a %s %s gradient on %s into a %s %s one on %s",
                     show_shape(grad).text, dtype_name(dtype_of(grad)), device_of(grad)->name,
                     show_shape(other).text, dtype_name(dtype_of(other)), device_of(other)->name);
}

const ct_tensor *run_hooks(node *target, const ct_tensor *grad) {
    const ct_list *hooks = hooks_of(target);
    if (!hooks) return NULL;
    lock_hooks();
    int64_t count = count_of(hooks); /* any that are added from now on wait for the next pass */
    unlock_hooks();
    for (int64_t i = 0; grad && i < count; i++) {
        object *function = take_function(item_of(hooks, i), false);
        if (!function) continue;
        const ct_function *call = handle_new(function);
        grad = dense_gradient(grad);
        grad = replacement_for(grad, call_function(call, CT_LIST(grad)));
    }
    return grad;
}

/* A binding's garbage collector may count a function as belonging to `x` only if nothing else keeps it alive,
 * so every link from `x` to the function must be unshared. */
int ct_private_visit_hooks(const ct_tensor *x, int (*visit)(void *context, void *argument), void *argument) {
    if (!visit || !expect_handle("visit_hooks", x, KIND_TENSOR, "tensor")) return 0;
    const node *own = tensor_of(x)->node;
    if (!own || !is_unshared(tensor_of(x)) || !is_unshared(own)) return 0;
    if (!target_of(&own->hooks) || !is_unshared(target_of(&own->hooks))) return 0;
    int answer = 0;
    for (int64_t i = 0; !answer && i < count_of(&own->hooks); i++) {
        const object *function = function_at(&own->hooks, i);
        if (function && is_unshared(function)) answer = visit(context_of_function(function), argument);
    }
    return answer;
}

/* Making, moving and freeing handles.
 *
 * A scope's handles form a doubly linked list through the handles themselves, so joining and leaving take
 * constant time and cannot fail. The pointer that is given out for a handle is
 *
 *     bits 48 to 63   the generation that its place had when it was made
 *     bits 0 to 47    the address of the place
 *
 * or with 32 bits, as handle.h says. Freeing it moves the place on to the next generation. Every public
 * function here checks for that with is_live before it follows a pointer.
 *
 * Some names are in parentheses because the public header has macros of the same names. */
#include "core/handle.h"

#include "core/places.h"

#include <assert.h>
#include <string.h>

static void join_scope(handle *self, ct_scope *scope) {
    self->scope = scope && scope->parent ? scope : NULL; /* a thread's root scope owns nothing */
    if (!self->scope) return;
    self->previous = NULL;
    self->next = scope->handles;
    if (self->next) self->next->previous = self;
    scope->handles = self;
}

static void leave_scope(handle *self) {
    if (!self->scope) return;
    assert((self->scope->handles == self) == !self->previous);
    handle **link = self->previous ? &self->previous->next : &self->scope->handles;
    *link = self->next;
    if (self->next) self->next->previous = self->previous;
    self->scope = NULL;
}

void *handle_new(void *target) {
    thread_state *thread = own_thread();
    handle_place *place = target ? take_place(thread->shelf) : NULL;
    if (!place) {
        release(target);
        return NULL;
    }
    place->handle.target = target;
    join_scope(&place->handle, thread->scope);
    count_handle(thread->shelf, 1);
    assert(place->generation); /* 0 would make it look bare */
    return (void *)((uintptr_t)place | (uintptr_t)place->generation << GENERATION_SHIFT | PLACE_MARK);
}

void fail_as_freed(const char *op, const char *argument) {
    record_failure(op, CT_ERR_ARGUMENT,
                   "`%s` has been freed, by ct_free or by the end of its scope; ct_keep or ct_hold lets a "
                   "handle outlive its scope",
                   argument);
}

void fail_on_handle(const char *op, const void *any, object_kind kind, const char *argument) {
    static const char *const names[] = {[KIND_TENSOR] = "a tensor",       [KIND_LIST] = "a list",
                                        [KIND_MODULE] = "a module",       [KIND_OPTIMIZER] = "an optimizer",
                                        [KIND_GENERATOR] = "a generator", [KIND_FUNCTION] = "a function",
                                        [KIND_HOOK] = "a hook",           [KIND_DICT] = "a dict",
                                        [KIND_SCHEDULER] = "a scheduler", [KIND_PLAN] = "a plan"};
    if (!any) {
        fail_on_null(op, argument);
        return;
    }
    if (any != CT_NONE && !is_live(op, any, argument)) return;
    const char *found = any == CT_NONE ? "CT_NONE" : names[handle_at(any)->target->class->kind];
    record_failure(op, CT_ERR_ARGUMENT, "expected %s in `%s`, but got %s", names[kind], argument, found);
}

void *ct_none(void) { return CT_NONE; }

bool ct_is_none(const void *any) { return any == CT_NONE; }

void(ct_free)(void *any) {
    if (!is_live("free", any, "handle")) return;
    handle *self = handle_at(any);
    object *target = self->target;
    leave_scope(self);
    shelf *own = this_thread.shelf;
    give_place(own, (handle_place *)self);
    count_handle(own, -1);
    release(target); /* last, since it may run a user's destructor, which may call the library */
}

/* Only a handle of the innermost scope moves. Any other already outlives that scope. */
void *keep_from(ct_scope *innermost, void *any) {
    if (!is_live("keep", any, "handle")) return is_given(any) ? NULL : any;
    handle *self = handle_at(any);
    if (self->scope && self->scope == innermost) {
        leave_scope(self);
        join_scope(self, innermost->parent);
    }
    return any;
}

void *(ct_keep)(void *any) { return keep_from(this_thread.scope, any); }

void *(ct_hold)(void *any) {
    if (!is_live("hold", any, "handle")) return is_given(any) ? NULL : any;
    leave_scope(handle_at(any));
    return any;
}

void *(ct_ref)(const void *any) {
    if (is_live("ref", any, "handle")) return handle_new(retain(target_of(any)));
    if (!any) fail_on_null("ref", "handle");
    return any == CT_NONE ? CT_NONE : NULL;
}

ct_status(ct_assign)(void *slot, void *value) {
    if (!slot || !value) return fail_on_null("assign", slot ? "value" : "slot");
    if (value != CT_NONE && !is_live("assign", value, "value")) return CT_ERR_ARGUMENT;
    void *old; /* `slot` may point to any of the handle types, so it is read and written as bytes */
    memcpy(&old, slot, sizeof old);
    if (is_given(old) && !is_live("assign", old, "*slot")) return CT_ERR_ARGUMENT;
    memcpy(slot, &value, sizeof value);
    ct_hold(value);
    if (old != value) ct_free(old);
    return CT_OK;
}

bool ct_is_same(const void *a, const void *b) {
    if (!a || !b) {
        fail_on_null("is_same", a ? "b" : "a");
        return false;
    }
    return is_live("is_same", a, "a") && is_live("is_same", b, "b") && target_of(a) == target_of(b);
}

void *ct_user_data(const void *any) {
    return is_live("user_data", any, "handle") ? ((object *)target_of(any))->user_data : NULL;
}

void ct_set_user_data(void *any, void *data) {
    if (is_live("set_user_data", any, "handle")) ((object *)target_of(any))->user_data = data;
}

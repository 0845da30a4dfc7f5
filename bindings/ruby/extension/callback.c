/* Ruby's callables as the library's functions. */
#include "callback.h"

#include "global_lock.h"
#include "handles.h"

#include <stdatomic.h>

/* The library may let go of a function while the collector is sweeping, or on a thread without the global
 * lock. No Ruby call is allowed then. So the callables that it holds are in a plain list, which one immortal
 * object marks. Letting go only sets a flag, and the list itself changes only under the lock. */
typedef struct callback {
    VALUE callable;
    atomic_bool is_dropped;
    struct callback *next;
} callback;

static callback *callbacks;
static _Thread_local int pending_exit;

static void mark_callbacks(void *unused) {
    for (callback **link = &callbacks; *link;) {
        callback *each = *link;
        if (each->is_dropped) {
            *link = each->next;
            free(each);
        } else {
            rb_gc_mark(each->callable);
            link = &each->next;
        }
    }
}

static void let_go(void *context) { ((callback *)context)->is_dropped = true; }

typedef struct {
    const callback *called;
    const ct_list *arguments;
    ct_list *results;
} invocation;

static VALUE invoke(VALUE context) {
    invocation *self = (invocation *)context;
    VALUE given = rb_apply(self->called->callable, rb_intern("call"), array_of_tensors(self->arguments)),
          buffer;
    if (!RB_TYPE_P(given, T_ARRAY)) given = rb_ary_new_from_values(!NIL_P(given), &given);
    const void **handles = ALLOCV_N(const void *, buffer, RARRAY_LEN(given) + 1);
    for (long i = 0; i < RARRAY_LEN(given); i++)
        handles[i] = NIL_P(RARRAY_AREF(given, i)) ? CT_NONE : tensor_in(RARRAY_AREF(given, i));
    self->results = ct_list_of(handles, RARRAY_LEN(given));
    ALLOCV_END(buffer);
    return RB_GC_GUARD(given);
}

/* No jump may cross the library's frames, so it waits until the op has returned. No more Ruby runs before
 * that, even if the op tries again, since it would replace what the jump carries. */
static ct_list *call_back(void *context, const ct_list *arguments) {
    invocation self = {context, arguments, NULL};
    if (!pending_exit) pending_exit = protect_with_lock(invoke, (VALUE)&self);
    if (pending_exit) ct_fail(CT_ERR_ARGUMENT, "a Ruby block raised an exception");
    return self.results;
}

void resume_callback_exit(void) {
    int tag = pending_exit;
    pending_exit = 0;
    if (tag) rb_jump_tag(tag);
}

VALUE function_of(VALUE callable) {
    callback *self = malloc(sizeof *self); /* not Ruby's allocator, which marking may not call */
    if (!self) rb_memerror();
    *self = (callback){.callable = callable, .next = callbacks};
    callbacks = self;
    ct_function *function = ct_function_of(call_back, self, let_go);
    if (!function) let_go(self);
    return wrap(CT_VALUE_FUNCTION, function);
}

void define_callbacks(void) {
    static const rb_data_type_t marker_type = {"Corten callbacks", .function = {.dmark = mark_callbacks}};
    rb_gc_register_mark_object(TypedData_Wrap_Struct(0, &marker_type, &callbacks));
}

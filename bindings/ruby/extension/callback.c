/* Ruby's callables as the library's functions. */
#include "callback.h"

#include "handles.h"

/* The library may let go of a function while the collector is sweeping, when no Ruby call is allowed. So the
 * callables that it holds are in a plain ring, which one immortal object marks. */
typedef struct callback {
    VALUE callable;
    struct callback *previous, *next;
} callback;

static callback ring = {Qnil, &ring, &ring};
static _Thread_local int pending_exit;

static void mark_ring(void *unused) {
    for (const callback *each = ring.next; each != &ring; each = each->next) rb_gc_mark(each->callable);
}

static void let_go(void *context) {
    callback *self = context;
    self->previous->next = self->next;
    self->next->previous = self->previous;
    xfree(self);
}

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

/* No jump may cross the library's frames, so it waits until the op has failed and returned. */
static ct_list *call_back(void *context, const ct_list *arguments) {
    invocation self = {context, arguments, NULL};
    rb_protect(invoke, (VALUE)&self, &pending_exit);
    if (pending_exit) ct_fail(CT_ERR_ARGUMENT, "a Ruby block raised an exception");
    return self.results;
}

void resume_callback_exit(void) {
    int tag = pending_exit;
    pending_exit = 0;
    if (tag) rb_jump_tag(tag);
}

VALUE function_of(VALUE callable) {
    callback *self = ALLOC(callback);
    *self = (callback){callable, &ring, ring.next};
    ring.next->previous = self;
    ring.next = self;
    ct_function *function = ct_function_of(call_back, self, let_go);
    if (!function) let_go(self);
    return wrap(CT_VALUE_FUNCTION, function);
}

void define_callbacks(void) {
    static const rb_data_type_t marker_type = {"Corten callbacks", .function = {.dmark = mark_ring}};
    rb_gc_register_mark_object(TypedData_Wrap_Struct(0, &marker_type, &ring));
}

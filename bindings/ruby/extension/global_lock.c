/* Running an op without Ruby's global lock, from the moment that it proves long.
 *
 * The library tells when that is from deep inside the call, but Ruby gives up its lock only around a function
 * that it calls itself. Deciding beforehand would miss ops that are long on small arguments, such as
 * backward. So that function runs in a second context, and at once switches back to the op. Resuming it later
 * lets it return, which takes the lock again:
 *
 *     the op's context                the second context
 *     let_lock_go   ---------------->  rb_thread_call_without_gvl2 releases the lock
 *     works         <----------------  wait_for_op
 *     take_lock     ---------------->  rb_thread_call_without_gvl2 takes the lock
 *     goes on       <----------------  ends
 *
 * A short op never switches. No Ruby code runs in the second context, and nothing there raises. That is also
 * why callbacks do not use rb_thread_call_with_gvl, which may raise an interrupt across the library's frames.
 */
#include "global_lock.h"

#ifdef HAS_MAKECONTEXT

#include <ruby/thread.h>
#include <ucontext.h>

enum { SECOND_STACK_BYTES = 32 << 10 }; /* a few small frames, and room for a signal's */

typedef struct {
    bool is_released;
    ucontext_t op, second;
    /* While a thread has no lock, the collector scans its stack from the start to where it released the lock.
     * So this must be a part of that stack, in a frame outside the op's. */
    char second_stack[SECOND_STACK_BYTES];
} running_call;

static _Thread_local running_call *innermost;

static void *wait_for_op(void *context) {
    running_call *call = context;
    call->is_released = true;
    swapcontext(&call->second, &call->op);
    call->is_released = false;
    return NULL;
}

/* If an interrupt is already pending, Ruby declines, and the op keeps the lock. */
static void run_second_context(void) { rb_thread_call_without_gvl2(wait_for_op, innermost, NULL, NULL); }

static void let_lock_go(void *context) {
    running_call *call = context;
    if (call->is_released) return;
    if (rb_thread_alone()) return; /* none would gain from the switches, which are system calls */
    if (getcontext(&call->second)) return;
    call->second.uc_stack = (stack_t){.ss_sp = call->second_stack, .ss_size = sizeof call->second_stack};
    call->second.uc_link = &call->op;
    makecontext(&call->second, run_second_context, 0);
    swapcontext(&call->op, &call->second);
}

static void take_lock(running_call *call) {
    if (call->is_released) swapcontext(&call->op, &call->second);
}

__attribute__((noinline)) ct_status call_sharing_lock(const ct_op *op, const ct_value *arguments,
                                                      int64_t count, ct_outcome *outcome) {
    /* The callers may have objects only in registers. This saves those in this frame, where the collector
     * looks; the library would save them further in, where it does not. */
    __builtin_unwind_init();
    running_call call;
    call.is_released = false;
    innermost = &call;
    ct_call_options options = {.size = sizeof options, .on_long_work = let_lock_go, .context = &call};
    ct_status status = ct_call(op, arguments, count, &options, outcome);
    take_lock(&call);
    innermost = NULL;
    return status;
}

int protect_with_lock(VALUE (*body)(VALUE), VALUE argument) {
    int exit_tag;
    running_call *call = innermost;
    bool was_released = call->is_released;
    take_lock(call);
    rb_protect(body, argument, &exit_tag);
    innermost = call; /* the ops that `body` called have changed it */
    if (was_released && !exit_tag) let_lock_go(call);
    return exit_tag;
}

#else /* as with musl: every op keeps the lock */

ct_status call_sharing_lock(const ct_op *op, const ct_value *arguments, int64_t count, ct_outcome *outcome) {
    return ct_call(op, arguments, count, NULL, outcome);
}

int protect_with_lock(VALUE (*body)(VALUE), VALUE argument) {
    int exit_tag;
    rb_protect(body, argument, &exit_tag);
    return exit_tag;
}

#endif

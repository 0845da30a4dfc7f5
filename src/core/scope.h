/* The per-thread stack of scopes. Users open them on the heap; each op opens one on the C stack.
 *
 * A scope owns the handles made while it is innermost, holds the failures recorded then, and restores the
 * settings that it overrode. So every entry point has this form, and its body needs no clean-up:
 *
 *     ct_scope scope;
 *     op_begin(&scope, "name");
 *     return op_end(&scope, body(arguments));
 *
 * When a scope ends, its first failure passes to the scope outside it. */
#ifndef CORE_SCOPE_H
#define CORE_SCOPE_H

#include "core/deferral.h"
#include "core/handle.h"
#include "core/profile.h"

enum { MAX_THREADS = 256 };

typedef struct {
    bool no_grad, detect_anomaly;
    bool fuses;            /* launches wait in the queue */
    ct_dtype autocast;     /* CT_NO_DTYPE: off */
    int num_threads;       /* 0: the process's setting */
    struct device *device; /* NULL: the process's setting */
} thread_settings;

struct ct_scope {
    ct_scope *parent;             /* NULL only for a thread's root, which holds failures but no handles */
    handle *handles;              /* newest first */
    const char *op;               /* the outermost running op, which messages name */
    const ct_tensor *destination; /* the tensor that this op is about to overwrite */
    bool isolated;                /* failures pass neither in nor out */
    bool on_heap;                 /* a user's, from ct_scope_begin */
    bool overrides_grad, overrides_others;
    bool outer_no_grad;    /* what to restore, if `overrides_grad` */
    thread_settings outer; /* what to restore, if `overrides_others` */
    timing timing;         /* in use if it has a name */
    failure first, latest; /* both unset while first.status is CT_OK */
};

/* Tells a binding, once, that its call has proved long. */
typedef struct {
    void (*notify)(void *context);
    void *context;
    int64_t work_left;
} work_watch;

/* What the core keeps for each thread. It starts as all zeros. */
typedef struct {
    ct_scope *scope; /* NULL until the thread first needs one */
    thread_settings settings;
    work_watch *watch;
    struct recomputation_run *recomputation; /* the innermost one whose function is running */
    const char *gradient_of;                 /* the op whose gradient rule is running, or NULL */
    struct launch_queue *queue;              /* or NULL, if no launch is waiting */
    uint64_t launch_kinds; /* unless it is 0, ops take every device to have just these, and no traits */
    unsigned capture;      /* the number of the one that is being made, or 0 */
    struct shelf *shelf;   /* or NULL */
    struct storage *to_give_back; /* wrapped memory that was freed while `is_giving_back` */
    bool has_sought_shelf, is_giving_back;
    ct_scope root;
} thread_state;

extern _Thread_local thread_state this_thread;

/* In a shared library each use of `this_thread` is a call, which compilers repeat even through a pointer.
 * They cannot see where this pointer came from, so a function that keeps it makes one call. */
static inline thread_state *own_thread(void) {
    thread_state *found = &this_thread;
    __asm__("" : "+r"(found));
    return found;
}

static inline ct_scope *innermost_scope_of(thread_state *thread) {
    if (!thread->scope) thread->scope = &thread->root;
    return thread->scope;
}

static inline ct_scope *innermost_scope(void) { return innermost_scope_of(own_thread()); }

/* Opens `scope`. Inside another op, or with a NULL `op`, messages keep the name they had. A scope is about a
 * kilobyte, mostly room for messages, so only the fields that are read before being written are set. */
static inline void op_begin(ct_scope *scope, const char *op) {
    thread_state *thread = own_thread();
    ct_scope *parent = innermost_scope_of(thread);
    scope->parent = parent;
    scope->handles = NULL;
    scope->op = parent->op ? parent->op : op;
    scope->destination = NULL;
    scope->isolated = false;
    scope->on_heap = false;
    scope->overrides_grad = false;
    scope->overrides_others = false;
    scope->first.status = CT_OK;
    scope->timing.name = NULL;
    thread->scope = scope;
    if (is_profiling() && op && !parent->op) timing_begin(&scope->timing, op, "");
}

/* Opens a scope whose failures have no prefix and go no further. */
static inline void op_begin_quietly(ct_scope *scope) {
    op_begin(scope, NULL);
    scope->op = NULL;
    scope->isolated = true;
}

/* As ct_keep, for a caller that knows the innermost scope. */
void *keep_from(ct_scope *innermost, void *any);

/* Each ends the innermost scope. Any failure inside it fails the op, so a body need not check every call. */
ct_status op_end_status(ct_scope *scope);
/* `result` may also be a borrowed handle, for which the caller gets a new one. */
void *op_end(ct_scope *scope, const void *result);
/* The same for a struct of handles, which is rewritten. */
void op_end_each(ct_scope *scope, void *results, size_t size);

/* Overrides a setting until the innermost scope ends. */
void scope_set_grad(bool enabled);
void scope_set_device(struct device *device);
void scope_set_num_threads(int count);
void scope_set_anomaly(bool enabled);
void scope_set_autocast(ct_dtype dtype);
/* For an op that works on the host, whose launches and memory are needed at once. */
void scope_stop_fusing(void);
/* Returns the settings, all of which but the grad mode the innermost scope will restore. */
thread_settings *scope_override(void);
/* Puts earlier settings back. If that ends the fusing, it first runs what is waiting. */
void restore_settings(thread_settings earlier);

/* Counts work that is about to be done, or waited for, towards telling a binding that its call is long. */
static inline void count_work(int64_t amount) {
    work_watch *watch = this_thread.watch;
    if (!watch) return;
    watch->work_left -= amount;
    if (watch->work_left >= 0) return;
    this_thread.watch = NULL;
    watch->notify(watch->context);
}

/* For an op that a captured plan could not repeat. `reason` goes on from "it". */
static inline bool expect_no_capture(const char *reason) {
    return !this_thread.capture || fail_false(CT_ERR_UNSUPPORTED, "cannot be %s, since it %s",
                                              this_thread.launch_kinds ? "exported" : "captured", reason);
}

static inline bool is_fusing(void) { return this_thread.settings.fuses; }
static inline bool grad_is_enabled(void) { return !this_thread.settings.no_grad; }

#endif

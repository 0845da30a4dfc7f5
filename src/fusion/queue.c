/* Each thread that is fusing has a queue. Tensors are shared between threads, so one thread may have to run
 * another's: all the queues are in a list, and each has a lock. The list's lock is taken first.
 *
 * Giving back wrapped memory runs the user's code, which may use the library, so that waits until the locks
 * are free. */
#include "fusion/queue.h"

#include "fusion/capture.h"
#include "fusion/plan.h"
#include "platform/threads.h"

#include <string.h>

/* A queue is run once it is this long, or once this much has been allocated since it began, all of which it
 * may be keeping alive. */
enum { MOST_WAITING = 4096, MOST_BYTES_HELD = 256 << 20 };

/* Pieces of a join are copies that passes can see through, unless there are more than this. */
enum { FEW_PIECES = 8 };

typedef struct launch_queue {
    pthread_mutex_t lock;
    tape waiting;
    device *place;          /* of its first launch, */
    int64_t allocated_then; /* and that device's count */
    failure met_by_other;   /* as another thread ran it, for its own thread to report */
    bool is_taken;          /* by a thread. The list's lock guards this and the next. */
    struct launch_queue *next;
} launch_queue;

static pthread_mutex_t list_lock = PTHREAD_MUTEX_INITIALIZER;
static launch_queue *all_queues;
static _Thread_local const plan_observer *current_observer;

/* ---- The list ---- */

static void lock_all(void) {
    pthread_mutex_lock(&list_lock);
    for (launch_queue *each = all_queues; each; each = each->next) pthread_mutex_lock(&each->lock);
}

static void unlock_all(void) {
    for (launch_queue *each = all_queues; each; each = each->next) pthread_mutex_unlock(&each->lock);
    pthread_mutex_unlock(&list_lock);
}

/* Handlers lock in the reverse of the order that they were added in, and a queue's lock comes before all that
 * its launches take. So this is done at the first use, and not at loading. */
static void keep_queues_usable_after_fork(void) { around_fork(lock_all, unlock_all, unlock_all); }

static launch_queue *claim_queue(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, keep_queues_usable_after_fork);
    pthread_mutex_lock(&list_lock);
    launch_queue *found = all_queues;
    while (found && found->is_taken) found = found->next;
    if (!found) {
        found = memory_new(sizeof *found);
        if (found) *found = (launch_queue){.lock = PTHREAD_MUTEX_INITIALIZER, .next = all_queues};
        if (found) all_queues = found;
    }
    if (found) found->is_taken = true;
    pthread_mutex_unlock(&list_lock);
    this_thread.queue = found;
    return found;
}

void free_queues(void) {
    while (all_queues) {
        launch_queue *freed = all_queues;
        all_queues = freed->next;
        clear_tape(&freed->waiting, true);
        free_tape(&freed->waiting);
        pthread_mutex_destroy(&freed->lock);
        memory_free(freed);
    }
}

/* ---- Running ---- */

const plan_observer *observe_plans(const plan_observer *observer) {
    const plan_observer *before = current_observer;
    current_observer = observer;
    return before;
}

bool are_plans_observed(void) { return current_observer != NULL; }

/* With its lock held. A failure is left in the queue. */
static void run_waiting(launch_queue *self) {
    tape *waiting = &self->waiting;
    if (!waiting->launch_count) return;
    ct_scope scope;
    op_begin_quietly(&scope);
    scope_override()->fuses = false;
    unsigned capture = this_thread.capture;
    this_thread.capture = 0;

    plan *found = seal_tape(waiting) ? find_or_make_plan(waiting) : NULL;
    if (found && current_observer) current_observer->notify(current_observer->context, found);
    if (found) run_plan(found, &waiting->bound);
    clear_tape(waiting, !found);
    release(found);

    this_thread.capture = capture;
    if (scope.first.status && !self->met_by_other.status) self->met_by_other = scope.first;
    op_end_status(&scope);
}

/* With its lock held, on its own thread. */
static ct_status report_failure(launch_queue *self) {
    ct_status status = self->met_by_other.status;
    if (status) adopt_failure(&self->met_by_other);
    self->met_by_other.status = CT_OK;
    return status;
}

static bool must_come_first(const launch_queue *self, const storage *used, purpose why) {
    const binding *found = find_binding(&self->waiting.bound, used);
    return found && (why == FOR_WRITING || found->is_written);
}

/* With a NULL `used`, it runs whatever is waiting. */
static ct_status run_own_queue(const storage *used, purpose why) {
    launch_queue *own = this_thread.queue;
    if (!own) return CT_OK;
    bool was_putting_off = put_off_giving_back();
    pthread_mutex_lock(&own->lock);
    if (!used || must_come_first(own, used, why)) run_waiting(own);
    ct_status status = report_failure(own);
    pthread_mutex_unlock(&own->lock);
    resume_giving_back(was_putting_off);
    return status;
}

static void run_other_queues(const storage *used, purpose why) {
    count_work(INT32_MAX); /* the wait may be long */
    bool was_putting_off = put_off_giving_back();
    pthread_mutex_lock(&list_lock);
    for (launch_queue *each = all_queues; each; each = each->next) {
        if (!each->is_taken || each == this_thread.queue) continue;
        pthread_mutex_lock(&each->lock);
        if (must_come_first(each, used, why)) run_waiting(each);
        pthread_mutex_unlock(&each->lock);
    }
    pthread_mutex_unlock(&list_lock);
    resume_giving_back(was_putting_off);
}

static bool is_in_a_queues_way(const storage *used, purpose why) {
    return why == FOR_WRITING ? storage_needs(used) >= ONE_QUEUE : storage_needs(used) & IS_AWAITED;
}

static bool catch_up(storage *used, purpose why) {
    if (this_thread.capture && !expect_fixed_in_capture(used, why)) return false;
    if (run_own_queue(used, why)) return false;
    if (is_in_a_queues_way(used, why)) run_other_queues(used, why);
    return true;
}

static ct_status finish(void) {
    ct_status status = CT_OK;
    /* What is given back after a run may queue more. */
    for (bool is_empty = false; this_thread.queue && !is_empty;) {
        ct_status latest = run_own_queue(NULL, FOR_WRITING);
        if (!status) status = latest;
        is_empty = !this_thread.queue || !this_thread.queue->waiting.launch_count;
    }
    if (!this_thread.queue) return status;
    pthread_mutex_lock(&list_lock);
    this_thread.queue->is_taken = false;
    pthread_mutex_unlock(&list_lock);
    this_thread.queue = NULL;
    return status;
}

/* ---- Taking a launch ---- */

/* The op must hear now if it is to take another form, and some other forms fuse better. */
static bool is_declined(const launch *what) {
    switch (what->kind) {
    case LAUNCH_MATMUL_WITH_SUMS: return true;
    case LAUNCH_JOIN: return what->operand_count <= 1 + FEW_PIECES || would_decline(what);
    case LAUNCH_REDUCE:
    case LAUNCH_ROWS:
        return value_count(what->program) >= limits_of(what->place).row_values && would_decline(what);
    case LAUNCH_ATTEND_HEADS: return this_thread.capture && !what->attributes->attention.is_backward;
    default: return false;
    }
}

/* Ops look at the values of Scalars, so arithmetic on those is better done at once. */
static bool is_on_known_numbers(const launch *what) {
    if (what->place != &cpu_device || what->shape.count) return false;
    for (int i = 0; i < what->operand_count; i++) {
        const storage *used = what->operands[i].storage;
        if (storage_needs(used) >= ONE_QUEUE) return false;
        if (this_thread.capture && (used->capture != this_thread.capture || used->exposures)) return false;
    }
    return true;
}

static bool uses_exposed(const launch *what) {
    for (int i = 0; i < what->operand_count; i++)
        if (atomic_load_explicit(&what->operands[i].storage->exposures, memory_order_relaxed)) return true;
    return false;
}

/* With the lock of `own` held, which it may drop for a while. */
static bool wait_for_operand(launch_queue *own, const storage *used, purpose why) {
    if (is_in_a_queues_way(used, why)) {
        const binding *found = find_binding(&own->waiting.bound, used);
        bool is_only_own =
            found && (why == FOR_WRITING ? storage_needs(used) < 2 * ONE_QUEUE : found->is_written);
        if (is_only_own) return true;
        pthread_mutex_unlock(&own->lock);
        run_other_queues(used, why);
        pthread_mutex_lock(&own->lock);
    }
    return expect_unspoilt(used);
}

/* With its lock held. */
static ct_status enqueue(launch_queue *own, const launch *what) {
    for (int i = 0; i < what->operand_count; i++)
        if (!wait_for_operand(own, what->operands[i].storage, use_of_operand(what, i))) return failed();
    if (!own->waiting.launch_count) {
        own->place = what->place;
        own->allocated_then = own->place->allocated;
    }
    return append_launch(&own->waiting, what) ? CT_OK : failed();
}

static bool is_full(const launch_queue *self) {
    return self->waiting.launch_count >= MOST_WAITING ||
           self->place->allocated - self->allocated_then > MOST_BYTES_HELD;
}

/* The host may read or change exposed memory as soon as the op returns, so a launch that uses any cannot
 * wait. It can still be fused with those before it. */
static ct_status take_or_run(const launch *what) {
    launch_queue *own = this_thread.queue ? this_thread.queue : claim_queue();
    if (!own) return failed();
    bool cannot_wait = uses_exposed(what);
    pthread_mutex_lock(&own->lock);
    bool is_alone = cannot_wait && !own->waiting.launch_count;
    ct_status status = is_alone ? CT_OK : enqueue(own, what);
    bool must_run = !is_alone && !status && (cannot_wait || is_full(own));
    pthread_mutex_unlock(&own->lock);
    if (is_alone) return submit_now(what);
    return must_run ? run_own_queue(NULL, FOR_WRITING) : status;
}

static int64_t bytes_reached(const launch_operand *self) {
    for (int d = 0; d < self->ndim; d++)
        if (self->strides[d] < 0) return INT64_MAX / MAX_OPERANDS;
    return strides_extent(operand_shape(self), self->strides) * dtype_size(self->dtype);
}

/* Whether it only reads exposed memory, and so little that a copy costs less than writing its result. */
static bool is_worth_snapshots(const launch *what) {
    if (what->place != &cpu_device) return false;
    int64_t copied = 0;
    for (int i = 0; i < what->operand_count; i++) {
        if (!what->operands[i].storage->exposures) continue;
        if (use_of_operand(what, i) == FOR_WRITING) return false;
        copied += bytes_reached(&what->operands[i]);
    }
    enum { ALWAYS_WORTH = 16 << 10 };
    return copied <= max64(bytes_reached(&what->operands[first_written(what)]) / 2, ALWAYS_WORTH);
}

static ct_status take_with_snapshots(const launch *what) {
    launch_operand operands[MAX_OPERANDS];
    scratch snapshots;
    scratch_begin(&snapshots, &cpu_device);
    bool goes_well = true;
    for (int i = 0; goes_well && i < what->operand_count; i++) {
        const launch_operand *given = &what->operands[i];
        operands[i] = *given;
        if (!given->storage->exposures) continue;
        storage *copy = scratch_take(&snapshots, bytes_reached(given));
        goes_well = copy && settle(given->storage, FOR_READING);
        if (goes_well && copy->length) memcpy(copy->buffer, operand_address(given), (size_t)copy->length);
        operands[i].storage = copy;
        operands[i].offset = 0;
    }
    launch on_copies = *what;
    on_copies.operands = operands;
    ct_status status = goes_well ? take_or_run(&on_copies) : failed();
    scratch_rewind(&snapshots, 0);
    return status;
}

static ct_status take(const launch *what) {
    if (!this_thread.launch_kinds && is_declined(what)) return DECLINED;
    if (what->kind == LAUNCH_ATTEND_HEADS || is_on_known_numbers(what)) return submit_now(what);
    if (this_thread.capture) return capture_launch(what);
    return uses_exposed(what) && is_worth_snapshots(what) ? take_with_snapshots(what) : take_or_run(what);
}

void set_fusing(bool fuses) {
    static const deferral_table table = {.take = take, .catch_up = catch_up, .finish = finish};
    if (!deferral()) atomic_store(&chosen_deferral, &table);
    thread_settings changed = this_thread.settings;
    changed.fuses = fuses;
    restore_settings(changed);
}

void scope_start_fusing(void) {
    scope_override();
    set_fusing(true);
}

/* A caller opens a job, and deals its chunks evenly to one queue for each seat. It takes seat 0, claims
 * workers that no other caller has, and invites each to a seat through that worker's own mailbox. The other
 * workers hear nothing, and sleep on.
 *
 * A thread takes from the front of its own queue, so that a repeated op finds its data in the same core's
 * cache, and then from the back of the others'. The caller waits only for chunks that someone has taken,
 * never for a worker that has yet to wake. */
#include "device/cpu/threads/workers.h"

#include "core/memory.h"
#include "platform/process.h"
#include "platform/threads.h"

#include <stdalign.h>

enum {
    MAX_WORKERS = MAX_THREADS - 1,
    MAX_JOBS = 32, /* at once. A further caller works alone. */
    SPIN_NANOSECONDS = 200000,
    SPINS_PER_CHECK = 64
};

/* These two each fit one atomic word. A job's record is reused, so each use of it has a number, which keeps a
 * late worker from taking part in a later one. */
typedef union {
    struct {
        uint32_t number;
        uint16_t front, back; /* the chunks that are left */
    };
    uint64_t word;
} queue;

typedef union {
    struct {
        uint32_t number;
        uint16_t width;
        uint8_t job;
        uint8_t seat; /* 0 tells the worker to exit */
    };
    uint64_t word;
} invitation;

typedef struct {
    /* Only a thread that has taken a chunk reads the work, and the caller cannot move on until that is done.
     */
    alignas(CACHE_LINE) chunked_work work;
    uint32_t number;
    atomic_int caller_core;

    alignas(CACHE_LINE) _Atomic int64_t unfinished; /* chunks */
    struct {
        alignas(CACHE_LINE) _Atomic uint64_t word;
    } queues[MAX_THREADS];
} job;

typedef struct {
    alignas(CACHE_LINE) _Atomic uint64_t mailbox; /* its latest invitation */
    atomic_bool is_asleep;
    bool is_started; /* this and the thread belong to whoever has claimed it */
    pthread_t thread;
    pthread_mutex_t sleep_lock;
    pthread_cond_t wake_up;
} worker;

static job jobs[MAX_JOBS];
static worker workers[MAX_WORKERS];

/* Only callers touch these, so with one caller they stay in its cache. */
static alignas(CACHE_LINE) _Atomic uint32_t open_jobs; /* bit j: jobs[j] is in use */
static atomic_bool is_claimed[MAX_WORKERS];

/* A forked child has no workers, and none of the other callers. */
static void forget_workers(void) {
    atomic_store(&open_jobs, 0);
    for (int i = 0; i < MAX_WORKERS; i++) {
        atomic_store(&is_claimed[i], false);
        if (workers[i].is_started) workers[i].is_started = false; /* so that untouched pages stay so */
    }
}

__attribute__((constructor)) static void survive_fork(void) { around_fork(NULL, NULL, forget_workers); }

/* ---- Taking part in a job ---- */

/* A chunk's number, or -1 if that seat's queue is empty. */
static int take_chunk(invitation invited, int seat) {
    _Atomic uint64_t *shared = &jobs[invited.job].queues[seat].word;
    queue before = {.word = atomic_load(shared)};
    while (before.number == invited.number && before.front < before.back) {
        queue after = before;
        bool is_own = seat == invited.seat;
        if (is_own)
            after.front++;
        else
            after.back--;
        if (atomic_compare_exchange_weak(shared, &before.word, after.word))
            return is_own ? before.front : after.back;
    }
    return -1;
}

/* The next chunk for this thread, or -1 when all have been taken. `emptied` counts the queues, from its own
 * on, that it has found empty. */
static int next_chunk(invitation invited, int *emptied) {
    for (; *emptied < invited.width; (*emptied)++) {
        int chunk = take_chunk(invited, (invited.seat + *emptied) % invited.width);
        if (chunk >= 0) return chunk;
    }
    return -1;
}

/* ---- A worker ---- */

static void accept_invitation(invitation invited) {
    job *joined = &jobs[invited.job];
    leave_core(atomic_load_explicit(&joined->caller_core, memory_order_relaxed));
    int64_t finished = 0;
    int emptied = 0;
    for (int chunk = next_chunk(invited, &emptied); chunk >= 0; chunk = next_chunk(invited, &emptied)) {
        if (!finished) set_float_mode(joined->work.float_mode);
        run_chunk(&joined->work, chunk, invited.seat);
        finished++;
    }
    if (finished) atomic_fetch_sub(&joined->unfinished, finished);
}

static void sleep_until_invited(worker *self, invitation old) {
    pthread_mutex_lock(&self->sleep_lock);
    atomic_store(&self->is_asleep, true);
    while (atomic_load(&self->mailbox) == old.word) pthread_cond_wait(&self->wake_up, &self->sleep_lock);
    atomic_store(&self->is_asleep, false);
    pthread_mutex_unlock(&self->sleep_lock);
}

/* Ops come in runs, so it spins for a while before it sleeps. */
static invitation await_invitation(worker *self, invitation old) {
    int64_t spin_until = now_in_nanoseconds() + SPIN_NANOSECONDS;
    for (unsigned spins = 1;; spins++) {
        invitation latest = {.word = atomic_load(&self->mailbox)};
        if (latest.word != old.word) return latest;
        spin_once();
        if (spins % SPINS_PER_CHECK == 0 && now_in_nanoseconds() >= spin_until)
            sleep_until_invited(self, old);
    }
}

static void *work_until_stopped(void *context) {
    worker *self = context;
    invitation invited = {.word = atomic_load(&self->mailbox)};
    while (invited.seat) {
        accept_invitation(invited);
        invited = await_invitation(self, invited);
    }
    return NULL;
}

/* ---- A caller ---- */

/* If the system refuses a thread, the others take its chunks. */
static void start_worker(worker *self) {
    atomic_store(&self->is_asleep, false);
    pthread_mutex_init(&self->sleep_lock, NULL);
    pthread_cond_init(&self->wake_up, NULL);
    self->is_started = start_thread(&self->thread, work_until_stopped, self);
}

static void invite(worker *claimed, invitation invited) {
    atomic_store(&claimed->mailbox, invited.word);
    if (!claimed->is_started) {
        start_worker(claimed);
    } else if (atomic_load(&claimed->is_asleep)) {
        /* Once the lock is free, the worker is either waiting already or has seen its mailbox. */
        pthread_mutex_lock(&claimed->sleep_lock);
        pthread_mutex_unlock(&claimed->sleep_lock);
        pthread_cond_signal(&claimed->wake_up);
    }
}

/* The workers that one caller has claimed. Member i has seat i + 1. */
typedef struct {
    invitation invited; /* as the caller's own */
    int available;      /* it may claim among this many */
    int count;
    uint8_t members[MAX_WORKERS];
} team;

/* Fills empty seats, up to this caller's even share of the workers. The lowest are tried first, so that a
 * repeated op gets the same ones. */
static void recruit(team *self) {
    int callers = __builtin_popcount(atomic_load_explicit(&open_jobs, memory_order_relaxed));
    int64_t wanted = min64(self->invited.width - 1, divide_up(self->available, callers));
    for (int i = 0; i < self->available && self->count < wanted; i++) {
        if (atomic_load_explicit(&is_claimed[i], memory_order_relaxed)) continue;
        if (atomic_exchange(&is_claimed[i], true)) continue;
        self->members[self->count++] = (uint8_t)i;
        invitation invited = self->invited;
        invited.seat = (uint8_t)self->count;
        invite(&workers[i], invited);
    }
}

/* The position of a record that is now the caller's, or -1. */
static int open_job(void) {
    uint32_t open = atomic_load(&open_jobs);
    while (~open) {
        int position = __builtin_ctz(~open);
        if (atomic_compare_exchange_weak(&open_jobs, &open, open | 1u << position)) return position;
    }
    return -1;
}

static void deal_chunks(job *self, const chunked_work *work, int width) {
    self->work = *work;
    self->number++;
    atomic_store_explicit(&self->caller_core, current_core(), memory_order_relaxed);
    atomic_store_explicit(&self->unfinished, work->chunks, memory_order_relaxed);
    for (int seat = 0; seat < width; seat++) {
        queue dealt = {.number = self->number,
                       .front = (uint16_t)(work->chunks * seat / width),
                       .back = (uint16_t)(work->chunks * (seat + 1) / width)};
        atomic_store_explicit(&self->queues[seat].word, dealt.word, memory_order_release);
    }
}

static void await_workers(job *self, int64_t finished_here) {
    for (unsigned spins = 1; atomic_load(&self->unfinished) != finished_here; spins++) {
        spin_once();
        if (spins % (16 * SPINS_PER_CHECK) == 0) yield_core(); /* the worker may be waiting for this core */
    }
}

void run_on_workers(const chunked_work *work, int width) {
    int position = open_job();
    if (position < 0) {
        work->body(work->context, 0, work->count, 0);
        return;
    }
    job *own = &jobs[position];
    deal_chunks(own, work, width);
    team helpers;
    helpers.invited = (invitation){.number = own->number, .width = (uint16_t)width, .job = (uint8_t)position};
    helpers.available = (int)ct_get_num_threads() - 1;
    helpers.count = 0;

    int64_t finished = 0;
    int emptied = 0;
    for (;;) {
        /* Another caller may have let workers go since the last chunk. */
        if (helpers.count < width - 1) recruit(&helpers);
        int chunk = next_chunk(helpers.invited, &emptied);
        if (chunk < 0) break;
        run_chunk(work, chunk, 0);
        finished++;
    }
    await_workers(own, finished);

    for (int i = 0; i < helpers.count; i++)
        atomic_store_explicit(&is_claimed[helpers.members[i]], false, memory_order_release);
    atomic_fetch_and(&open_jobs, ~(1u << position));
}

void stop_workers(void) {
    for (int i = 0; i < MAX_WORKERS; i++) {
        while (atomic_exchange(&is_claimed[i], true)) yield_core();
        if (workers[i].is_started) {
            invite(&workers[i], (invitation){.seat = 0});
            pthread_join(workers[i].thread, NULL);
            workers[i].is_started = false;
        }
        atomic_store(&is_claimed[i], false);
    }
}

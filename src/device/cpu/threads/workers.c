/* A job is cut into chunks, dealt evenly to one queue per thread. A thread takes from the front of its own
 * queue, so that a repeated op finds its data in the same core's cache, and then from the back of the
 * others'. The caller waits only for chunks that someone has taken, never for a worker that has yet to wake.
 */
#include "device/cpu/threads/parallel.h"

#include "core/layout.h"
#include "core/memory.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdalign.h>
#include <time.h>

enum { CHUNKS_PER_THREAD = 4, SPIN_NANOSECONDS = 200000, SPINS_PER_CHECK = 64 };

#if defined(__x86_64__)
static uint64_t get_float_mode(void) { return __builtin_ia32_stmxcsr(); }
static void set_float_mode(uint64_t mode) { __builtin_ia32_ldmxcsr((unsigned)mode); }
static void spin_once(void) { __builtin_ia32_pause(); }
#elif defined(__aarch64__)
static uint64_t get_float_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
static void set_float_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
static void spin_once(void) { __asm__ volatile("yield"); }
#else
#include <fenv.h>
static uint64_t get_float_mode(void) { return (uint64_t)fegetround(); }
static void set_float_mode(uint64_t mode) { fesetround((int)mode); }
static void spin_once(void) {}
#endif

/* Each fits one atomic word. The job's number keeps a late worker from taking part in a later job. */
typedef union {
    struct {
        uint32_t job;
        uint16_t front, back;
    };
    uint64_t word;
} queue;

typedef struct {
    alignas(CACHE_LINE) _Atomic uint64_t word;
} shared_queue;

typedef union {
    struct {
        uint32_t job;
        uint16_t width; /* 0 tells the workers to exit */
        int16_t caller_core;
    };
    uint64_t word;
} announcement;

static struct {
    alignas(CACHE_LINE) _Atomic uint64_t announced;
    /* The job. Only a thread that has taken a chunk reads it, and the caller cannot move on until that is
     * done. */
    parallel_body body;
    void *context;
    int64_t count, chunks;
    uint64_t float_mode;

    alignas(CACHE_LINE) atomic_long unfinished;
    shared_queue queues[MAX_THREADS];

    atomic_bool busy; /* whoever sets it is the caller, and owns the fields below */
    int workers;
    pthread_t threads[MAX_THREADS];
} pool;

static atomic_int sleepers;
static pthread_mutex_t sleep_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t wake_up = PTHREAD_COND_INITIALIZER;

/* A forked child has no workers, and perhaps a lock that one of them held. */
static void forget_workers(void) {
    pool.workers = 0;
    atomic_store(&pool.busy, false);
    atomic_store(&sleepers, 0);
    for (int i = 0; i < MAX_THREADS; i++) atomic_store(&pool.queues[i].word, 0);
    pthread_mutex_init(&sleep_lock, NULL);
    pthread_cond_init(&wake_up, NULL);
}

__attribute__((constructor)) static void survive_fork(void) { pthread_atfork(NULL, NULL, forget_workers); }

/* A chunk's number, or -1 if the queue is empty. */
static int take_chunk(int from, uint32_t job, bool is_own) {
    queue before = {.word = atomic_load(&pool.queues[from].word)};
    while (before.job == job && before.front < before.back) {
        queue after = before;
        int chunk = is_own ? after.front++ : --after.back;
        if (atomic_compare_exchange_weak(&pool.queues[from].word, &before.word, after.word)) return chunk;
    }
    return -1;
}

static int64_t chunk_start(int64_t chunk) {
    return chunk * (pool.count / pool.chunks) + min64(chunk, pool.count % pool.chunks);
}

static void take_part(announcement current, int worker) {
    long finished = 0;
    for (int i = 0; i < current.width; i++) {
        for (int chunk; (chunk = take_chunk((worker + i) % current.width, current.job, i == 0)) >= 0;
             finished++) {
            if (worker && !finished) set_float_mode(pool.float_mode);
            pool.body(pool.context, chunk_start(chunk), chunk_start(chunk + 1), worker);
        }
    }
    if (finished) atomic_fetch_sub(&pool.unfinished, finished);
}

static int current_core(void) {
#ifdef __linux__
    return sched_getcpu();
#else
    return -1;
#endif
}

/* Linux often wakes a thread on its waker's core, where the two only take turns. Stepping off it once is
 * enough; the affinity is then put back. */
static void leave_core(int core) {
#ifdef __linux__
    cpu_set_t allowed, others;
    if (core < 0 || core != current_core() || sched_getaffinity(0, sizeof allowed, &allowed)) return;
    others = allowed;
    CPU_CLR(core, &others);
    if (!sched_setaffinity(0, sizeof others, &others)) sched_setaffinity(0, sizeof allowed, &allowed);
#endif
}

static int64_t now_in_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

static announcement await_news(announcement old, int64_t spin_until) {
    announcement current;
    for (unsigned spins = 0; (current.word = atomic_load(&pool.announced)) == old.word; spins++) {
        spin_once();
        if (spins % SPINS_PER_CHECK || now_in_nanoseconds() < spin_until) continue;
        pthread_mutex_lock(&sleep_lock);
        atomic_fetch_add(&sleepers, 1);
        while (atomic_load(&pool.announced) == old.word) pthread_cond_wait(&wake_up, &sleep_lock);
        atomic_fetch_sub(&sleepers, 1);
        pthread_mutex_unlock(&sleep_lock);
    }
    return current;
}

static void *work_until_stopped(void *own_queue) {
    int worker = (int)((shared_queue *)own_queue - pool.queues);
    int64_t spin_until = 0;
    for (announcement current = {.word = atomic_load(&pool.announced)}; current.width;
         current = await_news(current, spin_until)) {
        if (worker >= current.width) continue;
        leave_core(current.caller_core);
        take_part(current, worker);
        spin_until = now_in_nanoseconds() + SPIN_NANOSECONDS;
    }
    return NULL;
}

static void announce(announcement news) {
    atomic_store(&pool.announced, news.word);
    if (!atomic_load(&sleepers)) return;
    pthread_mutex_lock(&sleep_lock); /* so that a worker is either waiting already or will see the news */
    pthread_mutex_unlock(&sleep_lock);
    pthread_cond_broadcast(&wake_up);
}

/* If the system refuses a thread, the others take its chunks. Signals are left to the host's own threads. */
static void start_workers(int count) {
    sigset_t all, hosts;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &hosts);
    for (; pool.workers < count; pool.workers++) {
        int worker = pool.workers + 1;
        if (pthread_create(&pool.threads[worker], NULL, work_until_stopped, &pool.queues[worker])) break;
    }
    pthread_sigmask(SIG_SETMASK, &hosts, NULL);
}

static uint32_t next_job(void) { return (announcement){.word = atomic_load(&pool.announced)}.job + 1; }

void parallel_for(int width, int64_t count, parallel_body body, void *context) {
    if (width < 2 || atomic_exchange(&pool.busy, true)) {
        body(context, 0, count, 0);
        return;
    }
    announcement news = {{next_job(), (uint16_t)width, (int16_t)current_core()}};
    int64_t chunks = min64(count, (int64_t)width * CHUNKS_PER_THREAD);
    pool.body = body;
    pool.context = context;
    pool.count = count;
    pool.chunks = chunks;
    pool.float_mode = get_float_mode();
    atomic_store_explicit(&pool.unfinished, chunks, memory_order_relaxed);
    for (int i = 0; i < width; i++) {
        queue dealt = {{news.job, (uint16_t)(chunks * i / width), (uint16_t)(chunks * (i + 1) / width)}};
        atomic_store_explicit(&pool.queues[i].word, dealt.word, memory_order_release);
    }
    announce(news);
    if (pool.workers < width - 1) start_workers(width - 1);

    take_part(news, 0);
    for (unsigned spins = 1; atomic_load(&pool.unfinished); spins++) {
        spin_once();
        if (spins % (16 * SPINS_PER_CHECK) == 0) sched_yield(); /* the worker may be waiting for this core */
    }
    atomic_store_explicit(&pool.busy, false, memory_order_release);
}

void pool_stop(void) {
    while (atomic_exchange(&pool.busy, true)) sched_yield();
    announce((announcement){{.job = next_job()}});
    for (; pool.workers; pool.workers--) pthread_join(pool.threads[pool.workers], NULL);
    atomic_store(&pool.busy, false);
}

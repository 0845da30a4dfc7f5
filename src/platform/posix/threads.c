/* Threads through pthreads, and on Linux the scheduler's affinity. */
#include "platform/threads.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* The usual stack is 128 KiB with musl and 512 on macOS. */
enum { LEAST_STACK_BYTES = 1 << 20 };

bool start_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t settings;
    if (pthread_attr_init(&settings)) return false;
    size_t stack_bytes = 0;
    pthread_attr_getstacksize(&settings, &stack_bytes);
    if (stack_bytes < LEAST_STACK_BYTES) pthread_attr_setstacksize(&settings, LEAST_STACK_BYTES);

    sigset_t all, hosts;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &hosts); /* which the new thread inherits */
    bool is_started = !pthread_create(thread, &settings, run, context);
    pthread_sigmask(SIG_SETMASK, &hosts, NULL);
    pthread_attr_destroy(&settings);
    return is_started;
}

void around_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void)) {
#ifndef __EMSCRIPTEN__
    pthread_atfork(before, in_parent, in_child);
#endif
}

void yield_core(void) { sched_yield(); }

int current_core(void) {
#ifdef __linux__
    return sched_getcpu();
#else
    return -1;
#endif
}

/* Linux often wakes a thread on its waker's core, where the two only take turns. Stepping off it once is
 * enough; the affinity is then put back. */
void leave_core(int core) {
#ifdef __linux__
    cpu_set_t allowed;
    if (core < 0 || core != current_core() || sched_getaffinity(0, sizeof allowed, &allowed)) return;
    cpu_set_t others = allowed;
    CPU_CLR(core, &others);
    if (!sched_setaffinity(0, sizeof others, &others)) sched_setaffinity(0, sizeof allowed, &allowed);
#endif
}

int64_t thread_number(void) {
#if defined(__linux__)
    return gettid();
#elif defined(__APPLE__)
    uint64_t number = 0;
    pthread_threadid_np(NULL, &number);
    return (int64_t)number;
#else
    return (int64_t)(uintptr_t)pthread_self();
#endif
}

/* Threads. Every system has POSIX's locks, conditions and keys, so those are used as they are. The rest of
 * what the library needs is here. */
#ifndef PLATFORM_THREADS_H
#define PLATFORM_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

/* It has room on its stack for any kernel, and leaves signals to the host's own threads. */
bool start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

/* As pthread_atfork. Where there is no fork, they are never called. */
void around_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

/* Lets another thread have this core. */
void yield_core(void);
/* -1 where leave_core has nothing to do. */
int current_core(void);
/* Moves this thread to another core, if it is on that one. */
void leave_core(int core);

/* As the system's own tools show it. */
int64_t thread_number(void);

#endif

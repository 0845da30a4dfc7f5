/* Threads through MinGW's pthreads. Windows has no signals to block and no fork, and moves a thread that it
 * wakes to an idle core by itself. */
#include "platform/threads.h"

#include "platform/windows/common.h"

/* FreeLibrary leaves mapped the library that this is part of. Its workers may be running, and MinGW frees a
 * thread's variables, as the thread ends, with code that is in it. */
__attribute__((constructor)) static void stay_loaded(void) {
    static const wchar_t inside;
    HMODULE self;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN, &inside,
                       &self);
}

/* The usual stack is the program's own, which is a megabyte or more. */
bool start_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    return !pthread_create(thread, NULL, run, context);
}

void around_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void)) {}

void yield_core(void) { SwitchToThread(); }

int current_core(void) { return -1; }

void leave_core(int core) {}

int64_t thread_number(void) { return GetCurrentThreadId(); }

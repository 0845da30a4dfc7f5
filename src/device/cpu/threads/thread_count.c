/* The first of these that is given decides: the scope's option, ct_set_num_threads, CORTEN_NUM_THREADS, and
 * the cores that the process is allowed. */
#include "device/cpu/threads/thread_count.h"

#include "core/layout.h"
#include "platform/allowance.h"

#include <corten/runtime.h>

#include <stdlib.h>

static atomic_bool was_count_set;
static atomic_int process_threads;

int threads_in_environment(void) {
    const char *text = getenv("CORTEN_NUM_THREADS");
    if (!text || !*text) return 0;
    char *end;
    long count = strtol(text, &end, 10);
    return *end || count < 1 || count > MAX_THREADS ? -1 : (int)count;
}

static int usable_cores(void) { return (int)max64(1, min64(allowed_cores(), MAX_THREADS)); }

int64_t ct_get_num_threads(void) {
    if (this_thread.settings.num_threads) return this_thread.settings.num_threads;
    int count = atomic_load_explicit(&process_threads, memory_order_relaxed);
    if (count) return count;
    count = threads_in_environment();
    if (count <= 0) count = usable_cores();
    int unset = 0; /* or else what another thread has just set */
    return atomic_compare_exchange_strong(&process_threads, &unset, count) ? count : unset;
}

bool expect_thread_count(const char *op, int64_t count) {
    if (count >= 1 && count <= MAX_THREADS) return true;
    record_failure(op, CT_ERR_ARGUMENT, "the number of threads must be 1 to %d, not %" PRId64, MAX_THREADS,
                   count);
    return false;
}

ct_status ct_set_num_threads(int64_t count) {
    if (!expect_thread_count("set_num_threads", count)) return CT_ERR_ARGUMENT;
    atomic_store(&process_threads, (int)count);
    atomic_store(&was_count_set, true);
    return CT_OK;
}

void share_cores(int processes) {
    if (!atomic_load(&was_count_set) && threads_in_environment() <= 0)
        atomic_store(&process_threads, (int)max64(1, usable_cores() / max64(processes, 1)));
}

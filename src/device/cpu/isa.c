/* The choice of instruction set, and the check of the environment that steers it. */
#include "device/cpu/cpu.h"
#include "device/cpu/kernels.h"
#include "device/cpu/threads/thread_count.h"
#include "platform/processor.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

_Atomic(const cpu_kernels *) chosen_kernels;

static const char *requested_isa(void) {
    const char *name = getenv("CORTEN_ISA");
    return name && *name ? name : NULL;
}

static const cpu_kernels *best_kernels(const char *ceiling) {
    if (ceiling && !strcmp(ceiling, "plain")) return &plain_kernels;
#ifdef WITH_AVX512_KERNELS
    if (processor_has(FEATURE_AVX512) && !(ceiling && !strcmp(ceiling, "avx2"))) return &avx512_kernels;
#endif
#ifdef WITH_AVX2_KERNELS
    if (processor_has(FEATURE_AVX2)) return &avx2_kernels;
#endif
#ifdef WITH_NEON_KERNELS
    return &neon_kernels;
#endif
    return &plain_kernels;
}

const cpu_kernels *choose_kernels(void) {
    const cpu_kernels *best = best_kernels(requested_isa());
    atomic_store(&chosen_kernels, best);
    return best;
}

static bool is_amx_granted;

static void request_amx(void) {
    const char *ceiling = requested_isa();
    is_amx_granted = kernels()->amx && !(ceiling && !strcmp(ceiling, "avx512")) &&
                     processor_has(FEATURE_AMX_BF16) && request_amx_tiles();
}

bool may_use_amx(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, request_amx);
    return is_amx_granted;
}

static const char *machine_code_setting(void) {
    const char *setting = getenv("CORTEN_MACHINE_CODE");
    return setting && *setting ? setting : "1";
}

bool may_use_machine_code(void) {
    enum { UNKNOWN, NO, YES };
    static atomic_int answer;
    int known = atomic_load_explicit(&answer, memory_order_relaxed);
    if (known != UNKNOWN) return known == YES;
    bool may = false;
#ifdef WITH_AVX2_KERNELS
    may = kernels() != &plain_kernels && !strcmp(machine_code_setting(), "1");
#endif
    atomic_store_explicit(&answer, may ? YES : NO, memory_order_relaxed);
    return may;
}

bool machine_code_is_widest(void) {
#ifdef WITH_AVX2_KERNELS
    return may_use_machine_code() && kernels() == &avx2_kernels;
#else
    return false;
#endif
}

const char *ct_cpu_isa(void) { return kernels()->name; }

ct_status cpu_check_environment(void) {
    static atomic_bool is_valid;
    if (atomic_load_explicit(&is_valid, memory_order_relaxed)) return CT_OK;
    const char *isa = requested_isa();
    if (isa && strcmp(isa, "amx") != 0 && strcmp(isa, "avx512") != 0 && strcmp(isa, "avx2") != 0 &&
        strcmp(isa, "neon") != 0 && strcmp(isa, "plain") != 0)
        return fail(CT_ERR_ARGUMENT, "CORTEN_ISA is \"%.80s\"; it must be amx, avx512, avx2, neon or plain",
                    isa);
    const char *machine_code = machine_code_setting();
    if (strcmp(machine_code, "0") != 0 && strcmp(machine_code, "1") != 0)
        return fail(CT_ERR_ARGUMENT, "CORTEN_MACHINE_CODE is \"%.80s\"; it must be 0 or 1", machine_code);
    if (threads_in_environment() < 0)
        return fail(CT_ERR_ARGUMENT, "CORTEN_NUM_THREADS is \"%.80s\"; it must be a number from 1 to %d",
                    getenv("CORTEN_NUM_THREADS"), MAX_THREADS);
    atomic_store(&is_valid, true);
    return CT_OK;
}

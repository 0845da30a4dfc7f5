/* On x86-64 the processor is asked directly, since not every toolchain has the run-time library behind
 * __builtin_cpu_supports. On Arm only the system can tell. The answer is kept, because asking is slow in a
 * virtual machine. */
#include "platform/processor.h"

#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

#if defined(__x86_64__)
#include <cpuid.h>
#endif
#if defined(__linux__)
#include <sys/auxv.h>
#include <sys/syscall.h>
#elif defined(__APPLE__)
#include <sys/sysctl.h>

/* 0 if there is none by that name. Some have 32 bits, which land in the low half. */
static int64_t system_number(const char *name) {
    int64_t number = 0;
    size_t size = sizeof number;
    return sysctlbyname(name, &number, &size, NULL, 0) ? 0 : number;
}
#endif

#if defined(__x86_64__)
typedef struct {
    unsigned a, b, c, d;
} registers;

/* Zeros, if the processor does not know the leaf. */
static registers identify(unsigned leaf, unsigned part) {
    registers found = {0};
    __get_cpuid_count(leaf, part, &found.a, &found.b, &found.c, &found.d);
    return found;
}

static bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

enum { AVX_STATE = 0x6, AVX512_STATE = 0xe0 };

/* The registers that the system saves when it changes threads. */
static unsigned saved_state(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
#ifdef __APPLE__ /* it starts to save these only once a thread has used them */
    if (system_number("hw.optional.avx512f")) low |= AVX512_STATE;
#endif
    return low;
}

static unsigned find_features(void) {
    enum { HAS_AMX_BF16 = 1 << 22, HAS_AVX512_BF16 = 1 << 5 };
    unsigned features = identify(0, 0).b == signature_AMD_ebx ? MADE_BY_AMD : 0;
    if (!has_all(identify(1, 0).c, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C)) return features;
    unsigned state = saved_state();
    registers extended = identify(7, 0);
    if (!has_all(state, AVX_STATE) || !has_all(extended.b, bit_AVX2)) return features;
    features |= FEATURE_AVX2;
    if (!has_all(state, AVX512_STATE) ||
        !has_all(extended.b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL))
        return features;
    features |= FEATURE_AVX512;
    if (extended.c & bit_AVX512VNNI) features |= FEATURE_AVX512_VNNI;
    if (extended.d & HAS_AMX_BF16) features |= FEATURE_AMX_BF16;
    if (extended.a >= 1 && identify(7, 1).a & HAS_AVX512_BF16) features |= FEATURE_AVX512_BF16;
    return features;
}
#elif defined(__aarch64__) && defined(__linux__)
static unsigned find_features(void) { return getauxval(AT_HWCAP) & HWCAP_ASIMDDP ? FEATURE_NEON_DOT : 0; }
#elif defined(__aarch64__) && defined(__APPLE__)
static unsigned find_features(void) {
    return system_number("hw.optional.arm.FEAT_DotProd") ? FEATURE_NEON_DOT : 0;
}
#else
static unsigned find_features(void) { return 0; }
#endif

bool processor_has(processor_feature feature) {
    enum { ARE_KNOWN = 1 << 30 };
    static atomic_uint kept;
    unsigned features = atomic_load_explicit(&kept, memory_order_relaxed);
    if (!features) {
        features = find_features() | ARE_KNOWN;
        atomic_store_explicit(&kept, features, memory_order_relaxed);
    }
    return features & feature;
}

bool request_amx_tiles(void) {
#if defined(__x86_64__) && defined(__linux__)
    enum { REQUEST_PERMISSION = 0x1023, TILE_DATA = 18 };
    return !syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA);
#else
    return false;
#endif
}

int64_t level_2_cache_bytes(void) {
#if defined(_SC_LEVEL2_CACHE_SIZE)
    return sysconf(_SC_LEVEL2_CACHE_SIZE);
#elif defined(__x86_64__)
    return (int64_t)(identify(0x80000006, 0).c >> 16) * 1024;
#elif defined(__APPLE__)
    return system_number("hw.l2cachesize");
#else
    return 0;
#endif
}

/* What the processor can do and the system lets it, and the few instructions that C cannot spell. */
#ifndef PLATFORM_PROCESSOR_H
#define PLATFORM_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FEATURE_AVX2 = 1,   /* with FMA and F16C */
    FEATURE_AVX512 = 2, /* F, BW, DQ and VL */
    FEATURE_AVX512_VNNI = 4,
    FEATURE_AVX512_BF16 = 8,
    FEATURE_AMX_BF16 = 16, /* which must also be requested */
    FEATURE_NEON_DOT = 32,
    MADE_BY_AMD = 64
} processor_feature;

bool processor_has(processor_feature feature);
/* Asks the system to save AMX's tiles with this process's threads. Gives whether it will. */
bool request_amx_tiles(void);
/* 0 or less if it is not known. */
int64_t level_2_cache_bytes(void);

/* Machine code that the library writes keeps to System V's calling convention on every system. This marks
 * the functions that it is called as, and those that it calls. */
#if defined(_WIN32) && defined(__x86_64__)
#define SYSTEM_V __attribute__((sysv_abi))
enum { C_IS_SYSTEM_V = false };
#else
#define SYSTEM_V
enum { C_IS_SYSTEM_V = true };
#endif

/* For the body of a loop that waits. */
static inline void spin_once(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("yield");
#endif
}

/* A thread's rounding, and its flushing of tiny numbers. */
#if defined(__x86_64__)
static inline uint64_t get_float_mode(void) { return __builtin_ia32_stmxcsr(); }
static inline void set_float_mode(uint64_t mode) { __builtin_ia32_ldmxcsr((unsigned)mode); }
#elif defined(__aarch64__)
static inline uint64_t get_float_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
static inline void set_float_mode(uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
#else
#include <fenv.h>
static inline uint64_t get_float_mode(void) { return (uint64_t)fegetround(); }
static inline void set_float_mode(uint64_t mode) { fesetround((int)mode); }
#endif

#endif

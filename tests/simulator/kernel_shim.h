/* Makes a CUDA or HIP kernel plain C. machine.c includes it before each one. */
#include <stddef.h>
#include <tgmath.h>

struct {
    unsigned x;
} threadIdx, blockIdx;
void (*wait_for_group)(void);

#define __global__
#define __device__
#define __launch_bounds__(threads)
#define __shared__ static
#define __syncthreads() wait_for_group()
#define atomicExch(address, bits) __atomic_exchange_n(address, bits, __ATOMIC_RELAXED)
#define __threadfence()
#define atomicAdd(address, value) __atomic_fetch_add(address, value, __ATOMIC_RELAXED)
#define atomicOr(address, bits) (*(address) |= (bits))
#define __popc(bits) __builtin_popcount(bits)
#define __shfl_xor_sync(threads, value, lanes) __shfl_xor(value, lanes, 32)
#define __shfl_xor(value, lanes, width)                                                                      \
    ({                                                                                                       \
        static __typeof__(value) offered[1024];                                                              \
        if ((lanes) >= (width)) __builtin_trap();                                                            \
        offered[threadIdx.x] = (value);                                                                      \
        wait_for_group();                                                                                    \
        __typeof__(value) taken = offered[threadIdx.x ^ (lanes)];                                            \
        wait_for_group();                                                                                    \
        taken;                                                                                               \
    })
#define bool _Bool
#define true 1
#define false 0

#define REINTERPRET(from, to, value)                                                                         \
    ((union {                                                                                                \
         from given;                                                                                         \
         to taken;                                                                                           \
     }){value}                                                                                               \
         .taken)
#define __uint_as_float(bits) REINTERPRET(unsigned, float, bits)
#define __float_as_uint(value) REINTERPRET(float, unsigned, value)
#define __longlong_as_double(bits) REINTERPRET(long long, double, bits)
#define __double_as_longlong(value) REINTERPRET(double, long long, value)

/* The only assembly converts between `value` and the `bits` of a half. */
#define asm(...)                                                                                             \
    (sizeof bits == 2 ? (void)(bits = REINTERPRET(_Float16, unsigned short, value))                          \
                      : (void)(value = REINTERPRET(unsigned short, _Float16, bits)))

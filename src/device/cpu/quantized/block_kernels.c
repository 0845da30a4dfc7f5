/* The choice among the compilations of kernels/blocks. */
#include "device/cpu/quantized/block_kernels.h"

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

const block_kernels *chosen_block_kernels(void) {
#if defined(__x86_64__)
    if (kernels() == &avx2_kernels) return &avx2_blocks;
    if (kernels() == &avx512_kernels)
        return __builtin_cpu_supports("avx512vnni") ? &vnni_blocks : &avx512_blocks;
#elif defined(__aarch64__)
    bool has_dot_product = false;
#ifdef __linux__
    has_dot_product = getauxval(AT_HWCAP) & HWCAP_ASIMDDP;
#endif
    if (kernels() == &neon_kernels) return has_dot_product ? &dotprod_blocks : &neon_blocks;
#endif
    return &plain_blocks;
}

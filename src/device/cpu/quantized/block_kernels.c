/* The choice among the compilations of kernels/blocks. */
#include "device/cpu/quantized/block_kernels.h"

#include "platform/processor.h"

const block_kernels *chosen_block_kernels(void) {
#if defined(__x86_64__)
    if (kernels() == &avx2_kernels) return &avx2_blocks;
    if (kernels() == &avx512_kernels)
        return processor_has(FEATURE_AVX512_VNNI) ? &vnni_blocks : &avx512_blocks;
#elif defined(__aarch64__)
    if (kernels() == &neon_kernels) return processor_has(FEATURE_NEON_DOT) ? &dotprod_blocks : &neon_blocks;
#endif
    return &plain_blocks;
}

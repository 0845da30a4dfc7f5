/* The choice among the compilations of kernels/blocks. */
#include "device/cpu/quantized/block_kernels.h"

#include "platform/processor.h"

const block_kernels *chosen_block_kernels(void) {
#ifdef WITH_AVX2_KERNELS
    if (kernels() == &avx2_kernels) return &avx2_blocks;
#endif
#ifdef WITH_AVX512_KERNELS
    if (kernels() == &avx512_kernels)
        return processor_has(FEATURE_AVX512_VNNI) ? &vnni_blocks : &avx512_blocks;
#endif
#ifdef WITH_NEON_KERNELS
    if (kernels() == &neon_kernels) return processor_has(FEATURE_NEON_DOT) ? &dotprod_blocks : &neon_blocks;
#endif
    return &plain_blocks;
}

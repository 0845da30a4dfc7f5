/* The keys that a sort orders. */
#include "device/cpu/index/index_kernels.h"
#include "device/cpu/kernels/lane.h"

/* An unsigned integer that sorts as the element does. */
#if IS_FLOATING
INLINE element_bits ordered_key(element a) {
    const element_bits sign = (element_bits)1 << (8 * sizeof a - 1);
    element_bits bits;
    memcpy(&bits, &a, sizeof bits);
    return is_nan(a) ? ~(element_bits)0 : a < 0 ? ~bits : bits | sign; /* -0 ties with 0 */
}
#else
INLINE wrapping ordered_key(element a) { return (wrapping)a ^ (wrapping)IS_SIGNED << (8 * sizeof a - 1); }
#endif

static uint32_t sort_keys(int64_t n, uint32_t *restrict keys, const void *in, int word, uint32_t flip) {
    int shift = sizeof(element) > sizeof *keys ? 32 * word : 0;
    uint32_t least = UINT32_MAX;
    for (int64_t at = 0; at < min64(n * (int64_t)sizeof(element), PREFETCH_BYTES); at += LINE_BYTES)
        prefetch_at(in, at + PREFETCH_BYTES);
    for (int64_t i = 0; i < n; i++) {
        keys[i] = (uint32_t)(ordered_key(((const element *)in)[i]) >> shift) ^ flip;
        least = keys[i] < least ? keys[i] : least;
    }
    return least;
}

const sort_kernels PER_LANE(sorts) = {.sort_keys = sort_keys};

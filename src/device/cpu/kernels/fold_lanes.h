/* Vector helpers for the kernels that fold and scan: combining lanes, masks, shuffles, and loads that widen.
 */
#ifndef DEVICE_CPU_KERNELS_FOLD_LANES_H
#define DEVICE_CPU_KERNELS_FOLD_LANES_H

#include "device/cpu/kernels/lane.h"
#include "device/cpu/reduce/reduce_kernels.h"

enum { ELEMENT_BYTES = sizeof(element), WORDS_IN_LANE = sizeof(element) / 4 };

/* x86 has an instruction for what a compiler does not find by itself in the vector extension. */
#if defined(__AVX512F__)
#define X86(name) _mm512_##name
typedef __m512i x86_bits;
#elif defined(__AVX2__)
#define X86(name) _mm256_##name
typedef __m256i x86_bits;
#endif

INLINE lanes lanes_at(const void *from) { return (lanes)load(from); }
INLINE void put_lanes(void *to, lanes value) { store(to, (vf32)value); }
INLINE lanes all_lanes(element value) { return value - (lanes){0}; }

/* A mask of the lanes from `first` on. */
INLINE vi32 lanes_from(int64_t first) { return lane_numbers() >= (int32_t)first * WORDS_IN_LANE; }

/* The mask has all the bits of a lane, or none. */
INLINE lanes either(vi32 mask, lanes chosen, lanes otherwise) {
#if defined(__AVX2__) && VECTOR_BYTES == 32
    return (lanes)_mm256_blendv_ps((vf32)otherwise, (vf32)chosen, (vf32)mask);
#else
    return (lanes)choose(mask, (vf32)chosen, (vf32)otherwise);
#endif
}

/* ---- Combining ---- */

/* a if it is beyond b, and otherwise b. */
INLINE lanes further(lanes a, lanes b, bool upwards) {
#if defined(X86) && defined(LANE_F32)
    return upwards ? X86(max_ps)(a, b) : X86(min_ps)(a, b);
#elif defined(X86) && defined(LANE_F64)
    return upwards ? X86(max_pd)(a, b) : X86(min_pd)(a, b);
#elif defined(X86) && defined(LANE_I32)
    return (lanes)(upwards ? X86(max_epi32)((x86_bits)a, (x86_bits)b)
                           : X86(min_epi32)((x86_bits)a, (x86_bits)b));
#else
    return either((vi32)(upwards ? a > b : a < b), a, b);
#endif
}

/* `combine` is a constant. NaN wins: a lane with all its bits set is one. */
INLINE lanes combined(map_function combine, lanes total, lanes next) {
    if (combine == MAP_ADD) return add_lanes(total, next);
    if (combine == MAP_MUL) return mul_lanes(total, next);
    return (lanes)((vi32)further(next, total, combine == MAP_MAXIMUM) | are_unequal(next, next));
}

/* `x`, but with no effect on a fold outside the mask. An element may count twice towards an extreme. */
INLINE lanes counted_once(map_function combine, lanes x, vi32 is_new) {
    if (combine != MAP_ADD && combine != MAP_MUL) return x;
    return either(is_new, x, all_lanes(combine == MAP_MUL ? 1 : (element)-0.0));
}

/* ---- Order ---- */

/* The bits to flip in an element so that the lowest becomes the highest, if that is wanted. */
INLINE vi32 order_flip(bool finds_lowest) {
    return finds_lowest ? (vi32)all_lanes(IS_FLOATING ? (element)-0.0 : (element)-1) : (vi32){0};
}

INLINE lanes in_order(vi32 flip, lanes x) { return (lanes)((vi32)x ^ flip); }

/* Positions, which are integers of the lane's size. */
typedef element_bits position_lanes __attribute__((vector_size(VECTOR_BYTES)));

INLINE position_lanes all_positions(int64_t position) { return (element_bits)position + (position_lanes){0}; }

/* Bit i is set if the mask has word i. */
INLINE uint32_t bits_of_mask(vi32 mask) {
#if defined(__AVX512F__)
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(__AVX2__)
    return (uint32_t)_mm256_movemask_ps((vf32)mask);
#else
    vi32 bits = mask & (vi32){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/* ---- Shuffles ---- */

/* The words of a and then b, at constant positions. */
INLINE lanes shuffled(lanes a, lanes b, vi32 positions) {
#ifdef __clang__
    vi32 words = {0};
    UNROLL for (int i = 0; i < F32_LANES; i++) {
        int at = positions[i];
        words[i] = at < F32_LANES ? ((vi32)a)[at % F32_LANES] : ((vi32)b)[at % F32_LANES];
    }
    return (lanes)words;
#else
    return (lanes)__builtin_shuffle((vi32)a, (vi32)b, positions);
#endif
}

/* Combines the lanes of `a` that are `apart`, and those of `b`. The first of each pair then has a's result,
 * and the second has b's. */
INLINE lanes pairs_combined(map_function combine, lanes a, lanes b, int apart) {
    const int bit = apart * WORDS_IN_LANE;
    const vi32 of_b = ((lane_numbers() & bit) != 0) & F32_LANES;
    return combined(combine, shuffled(a, b, lane_numbers() + of_b),
                    shuffled(a, b, (lane_numbers() ^ bit) + of_b));
}

INLINE element lanes_combined(map_function combine, lanes x) {
    UNROLL for (int apart = 1; apart < LANES; apart *= 2) x = pairs_combined(combine, x, x, apart);
    return x[0];
}

/* ---- Smaller dtypes ---- */

/* Words from as many 16-bit or 8-bit unsigned integers. */
INLINE vu32 words_from_halves(const void *from) {
#if defined(__AVX2__) && VECTOR_BYTES == 32
    return (vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128(from));
#else
    uint16_t halves __attribute__((vector_size(VECTOR_BYTES / 2)));
    memcpy(&halves, from, sizeof halves);
    return __builtin_convertvector(halves, vu32);
#endif
}

INLINE vu32 words_from_bytes(const void *from) {
#if defined(__AVX512F__)
    return (vu32)_mm512_cvtepu8_epi32(_mm_loadu_si128(from));
#elif defined(__AVX2__)
    return (vu32)_mm256_cvtepu8_epi32(_mm_loadl_epi64(from));
#else
    const uint8_t *bytes = from;
    return (vu32){bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
}

INLINE lanes lanes_from_bf16(const void *from) { return (lanes)(words_from_halves(from) << 16); }

#endif

/* All that differs between instruction sets in this folder. Each 32-bit lane holds a *word* of small
 * integers.
 *
 *   add_bytes       adds the dot product of four codes and four signed bytes to a *tally*
 *   total_of        a tally as an int32. With HAS_BYTE_DOTS it is one already, and codes may have 8 bits.
 *                   Otherwise it is two sums of 16 bits that wrap, and codes have at most 6
 *   add_pairs       adds the dot product of two pairs of int16 to an int32
 *   look_up         each byte, below 16, picks from the same 16 bytes of `table`
 *   low_halves      the float16 in the low half of each word
 *
 * The build defines DOTS as the name of the compilation. */
#ifndef DEVICE_CPU_KERNELS_BLOCKS_INTEGER_LANES_H
#define DEVICE_CPU_KERNELS_BLOCKS_INTEGER_LANES_H

#include "core/half.h"
#include "device/cpu/kernels/vector.h"

#define PER_DOTS(name) JOIN(DOTS, name)

typedef uint8_t vu8 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t vu16 __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t vi16 __attribute__((vector_size(VECTOR_BYTES)));

#if defined(__AVX512VNNI__) && VECTOR_BYTES == 64 || defined(__ARM_FEATURE_DOTPROD) && HAS_FMA
#define HAS_BYTE_DOTS 1
#else
#define HAS_BYTE_DOTS 0
#endif

/* What is added to a signed byte to make it a code. Only NEON's dot product takes two signed ones. */
enum { BYTE_CENTRE = HAS_BYTE_DOTS && VECTOR_BYTES == 16 ? 0 : 128 };

INLINE vu32 add_halves(vu32 a, vu32 b) { return (vu32)((vu16)a + (vu16)b); }

#if VECTOR_BYTES == 64

#define IN_REGISTER "+v"
INLINE vu32 add_pairs(vu32 sums, vu32 a, vu32 b) {
    return sums + (vu32)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}
INLINE vu32 add_bytes(vu32 tally, vu32 codes, vu32 bytes) {
#if HAS_BYTE_DOTS
    return (vu32)_mm512_dpbusd_epi32((__m512i)tally, (__m512i)codes, (__m512i)bytes);
#else
    return add_halves(tally, (vu32)_mm512_maddubs_epi16((__m512i)codes, (__m512i)bytes));
#endif
}
INLINE vu32 look_up(vu32 table, vu32 bytes) {
    return (vu32)_mm512_shuffle_epi8((__m512i)table, (__m512i)bytes);
}
INLINE vf32 low_halves(vu32 words) { return _mm512_cvtph_ps(_mm512_cvtepi32_epi16((__m512i)words)); }

#elif VECTOR_BYTES == 32

#define IN_REGISTER "+x"
INLINE vu32 add_pairs(vu32 sums, vu32 a, vu32 b) {
    return sums + (vu32)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}
INLINE vu32 add_bytes(vu32 tally, vu32 codes, vu32 bytes) {
    return add_halves(tally, (vu32)_mm256_maddubs_epi16((__m256i)codes, (__m256i)bytes));
}
INLINE vu32 look_up(vu32 table, vu32 bytes) {
    return (vu32)_mm256_shuffle_epi8((__m256i)table, (__m256i)bytes);
}
INLINE vf32 low_halves(vu32 words) {
    __m256i gathered = _mm256_shuffle_epi8((__m256i)words, _mm256_set1_epi64x(0x0d0c090805040100));
    return _mm256_cvtph_ps(_mm256_castsi256_si128(_mm256_permute4x64_epi64(gathered, 0x08)));
}

#elif HAS_FMA /* NEON */

#define IN_REGISTER "+w"
INLINE vu32 add_pairs(vu32 sums, vu32 a, vu32 b) {
    int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return sums + (vu32)vpaddq_s32(low, vmull_high_s16((int16x8_t)a, (int16x8_t)b));
}
INLINE vu32 add_bytes(vu32 tally, vu32 codes, vu32 bytes) {
#if HAS_BYTE_DOTS
    return (vu32)vdotq_s32((int32x4_t)tally, (int8x16_t)codes, (int8x16_t)bytes);
#else
    int16x8_t low = vmull_s8(vget_low_s8((int8x16_t)codes), vget_low_s8((int8x16_t)bytes));
    return add_halves(tally, (vu32)vpaddq_s16(low, vmull_high_s8((int8x16_t)codes, (int8x16_t)bytes)));
#endif
}
INLINE vu32 look_up(vu32 table, vu32 bytes) { return (vu32)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)bytes); }
INLINE vf32 low_halves(vu32 words) {
    return vcvt_f32_f16(vreinterpret_f16_u16(vmovn_u32((uint32x4_t)words)));
}

#else

/* Hardly any processor takes this set, so it is kept small. */
#undef UNROLL
#define UNROLL

INLINE vu32 add_pairs(vu32 sums, vu32 a, vu32 b) {
    vi32 low = ((vi32)(a << 16) >> 16) * ((vi32)(b << 16) >> 16);
    return sums + (vu32)low + (vu32)(((vi32)a >> 16) * ((vi32)b >> 16));
}
INLINE vu32 add_bytes(vu32 tally, vu32 codes, vu32 bytes) {
    vu16 even = ((vu16)codes & 0xff) * (vu16)((vi16)((vu16)bytes << 8) >> 8);
    vu16 odd = ((vu16)codes >> 8) * (vu16)((vi16)bytes >> 8);
    return add_halves(tally, (vu32)(even + odd));
}
static inline vu32 look_up(vu32 table, vu32 bytes) {
    vu8 found = {0};
    for (int i = 0; i < VECTOR_BYTES; i++) found[i] = ((vu8)table)[((vu8)bytes)[i]];
    return (vu32)found;
}
static inline vf32 low_halves(vu32 words) {
    vf32 values = {0};
    for (int i = 0; i < F32_LANES; i++) values[i] = f16_to_float((uint16_t)words[i]);
    return values;
}

#endif

INLINE vu32 splat_word(uint32_t word) { return word + (vu32){0}; }
INLINE vf32 to_floats(vu32 signed_words) { return __builtin_convertvector((vi32)signed_words, vf32); }

INLINE vu32 total_of(vu32 tally) {
    return HAS_BYTE_DOTS ? tally : add_pairs(splat_word(0), tally, splat_word(0x00010001));
}

/* Sums of integers may be done in any order, and GCC would choose one that runs out of registers. */
INLINE vu32 in_order(vu32 sums) {
#ifdef IN_REGISTER
    __asm__("" : IN_REGISTER(sums));
#endif
    return sums;
}

#endif

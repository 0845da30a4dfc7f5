/* AVX-512 F, BW, DQ and VL. See vector.h. */
#include <immintrin.h>

#define ISA_NAME "avx512"
#define VECTOR_BYTES 64
#define HAS_FMA 1
#define HAS_F16 1
#define GEMM_TILE_VECTORS 4
#define GEMM_DEPTH_BYTES 2048
#define GEMM_PACKED_BYTES (512 << 10)

#include "device/cpu/kernels/vector_types.h"

INLINE __mmask16 first_lanes(int64_t bytes) { return (__mmask16)((1u << (bytes >> 2)) - 1); }
INLINE vf32 load_part(const void *from, int64_t bytes) {
    return _mm512_maskz_loadu_ps(first_lanes(bytes), from);
}
INLINE void store_part(void *to, vf32 value, int64_t bytes) {
    _mm512_mask_storeu_ps(to, first_lanes(bytes), value);
}

INLINE vf32 fma_f32(vf32 a, vf32 b, vf32 c) { return _mm512_fmadd_ps(a, b, c); }
INLINE vf64 fma_f64(vf64 a, vf64 b, vf64 c) { return _mm512_fmadd_pd(a, b, c); }

INLINE vf32 less_select(vf32 a, vf32 b, vf32 x, vf32 y) {
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, b, _CMP_LT_OQ), y, x);
}
INLINE vf32 greater_or_last(vf32 a, vf32 b) { return _mm512_max_ps(a, b); }
INLINE vf32 lesser_or_last(vf32 a, vf32 b) { return _mm512_min_ps(a, b); }
INLINE vf32 nan_or(vf32 a, vf32 x) {
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, a, _CMP_ORD_Q), a, x);
}
INLINE bool any_greater(vf32 a, vf32 b) { return _mm512_cmp_ps_mask(a, b, _CMP_GT_OQ); }
INLINE vf32 scale_by_power(vf32 a, vf32 n) { return _mm512_scalef_ps(a, n); }

INLINE bool any_lane(vi32 mask) { return _mm512_movepi32_mask((__m512i)mask); }
INLINE vf64 greater_or_last_f64(vf64 a, vf64 b) { return _mm512_max_pd(a, b); }
INLINE vf64 lesser_or_last_f64(vf64 a, vf64 b) { return _mm512_min_pd(a, b); }

INLINE vf64 widen_half(vf32 a, int half) {
    return _mm512_cvtps_pd(half ? _mm512_extractf32x8_ps(a, 1) : _mm512_castps512_ps256(a));
}
INLINE vf32 narrow_both(vf64 low, vf64 high) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(low)), _mm512_cvtpd_ps(high), 1);
}

INLINE vu64 low_product(vu64 a, uint32_t b) {
    return (vu64)_mm512_mul_epu32((__m512i)a, _mm512_set1_epi64(b));
}

INLINE vf64 sqrt_f64(vf64 a) { return _mm512_sqrt_pd(a); }
INLINE vf32 sqrt_f32(vf32 a) { return _mm512_sqrt_ps(a); }
INLINE vf32 permute32(vf32 a, vi32 index) { return _mm512_permutexvar_ps((__m512i)index, a); }

INLINE void zip32(vf32 *a, vf32 *b) {
    const vi32 low = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    vf32 first = _mm512_permutex2var_ps(*a, (__m512i)low, *b);
    *b = _mm512_permutex2var_ps(*a, (__m512i)(low + 8), *b);
    *a = first;
}

INLINE void zip64(vf32 *a, vf32 *b) {
    const __m512i low = {0, 8, 1, 9, 2, 10, 3, 11};
    vf32 first = (vf32)_mm512_permutex2var_pd((vf64)*a, low, (vf64)*b);
    *b = (vf32)_mm512_permutex2var_pd((vf64)*a, low + 4, (vf64)*b);
    *a = first;
}

INLINE void zip_blocks(vf32 *a, vf32 *b, int64_t size) {
    __m512i x = (__m512i)*a, y = (__m512i)*b;
    switch (size) {
    case 1:
        *a = (vf32)_mm512_unpacklo_epi8(x, y);
        *b = (vf32)_mm512_unpackhi_epi8(x, y);
        break;
    case 2:
        *a = (vf32)_mm512_unpacklo_epi16(x, y);
        *b = (vf32)_mm512_unpackhi_epi16(x, y);
        break;
    case 4:
        *a = (vf32)_mm512_unpacklo_epi32(x, y);
        *b = (vf32)_mm512_unpackhi_epi32(x, y);
        break;
    default:
        *a = (vf32)_mm512_unpacklo_epi64(x, y);
        *b = (vf32)_mm512_unpackhi_epi64(x, y);
        break;
    }
}

INLINE vf32 load_blocks(const char *from, int64_t pitch) {
    __m512 blocks = _mm512_castps128_ps512(_mm_loadu_ps((const float *)from));
    blocks = _mm512_insertf32x4(blocks, _mm_loadu_ps((const float *)(from + pitch)), 1);
    blocks = _mm512_insertf32x4(blocks, _mm_loadu_ps((const float *)(from + 2 * pitch)), 2);
    return _mm512_insertf32x4(blocks, _mm_loadu_ps((const float *)(from + 3 * pitch)), 3);
}

INLINE vf64 shift_up_f64(vf64 value, vf64 fill, int lanes) {
    const __m512i own = {8, 9, 10, 11, 12, 13, 14, 15};
    return _mm512_permutex2var_pd(fill, own - lanes, value);
}

INLINE vf32 load_f16(const void *from) { return _mm512_cvtph_ps(_mm256_loadu_si256(from)); }
INLINE void store_f16(void *to, vf32 value) {
    _mm256_storeu_si256(to, _mm512_maskz_cvtps_ph(0xffff, value, _MM_FROUND_TO_NEAREST_INT));
}

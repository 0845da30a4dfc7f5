/* AVX2 with FMA and F16C. See vector.h. */
#include <immintrin.h>

#define ISA_NAME "avx2"
#define VECTOR_BYTES 32
#define HAS_FMA 1
#define HAS_F16 1
#define GEMM_TILE_VECTORS 2
#define GEMM_DEPTH_BYTES 2048
#define GEMM_PACKED_BYTES (256 << 10)

#include "device/cpu/kernels/vector_types.h"

INLINE __m256i first_lanes(int64_t bytes) {
    return (__m256i)((vi32){0, 4, 8, 12, 16, 20, 24, 28} < (int32_t)bytes);
}
INLINE vf32 load_part(const void *from, int64_t bytes) {
    return _mm256_maskload_ps(from, first_lanes(bytes));
}
INLINE void store_part(void *to, vf32 value, int64_t bytes) {
    _mm256_maskstore_ps(to, first_lanes(bytes), value);
}

INLINE vf32 fma_f32(vf32 a, vf32 b, vf32 c) { return _mm256_fmadd_ps(a, b, c); }
INLINE vf64 fma_f64(vf64 a, vf64 b, vf64 c) { return _mm256_fmadd_pd(a, b, c); }

INLINE vf32 less_select(vf32 a, vf32 b, vf32 x, vf32 y) { return _mm256_blendv_ps(y, x, (vf32)(a < b)); }
INLINE vf32 greater_or_last(vf32 a, vf32 b) { return _mm256_max_ps(a, b); }
INLINE vf32 lesser_or_last(vf32 a, vf32 b) { return _mm256_min_ps(a, b); }
INLINE vf32 nan_or(vf32 a, vf32 x) { return _mm256_blendv_ps(a, x, _mm256_cmp_ps(a, a, _CMP_ORD_Q)); }
INLINE bool any_greater(vf32 a, vf32 b) { return _mm256_movemask_ps((vf32)(a > b)); }
INLINE vf32 scale_by_power(vf32 a, vf32 n) { return scale_in_two_steps(a, n); }

INLINE bool any_lane(vi32 mask) { return _mm256_movemask_ps((vf32)mask); }
INLINE vf64 greater_or_last_f64(vf64 a, vf64 b) { return _mm256_max_pd(a, b); }
INLINE vf64 lesser_or_last_f64(vf64 a, vf64 b) { return _mm256_min_pd(a, b); }

INLINE vf64 widen_half(vf32 a, int half) {
    return _mm256_cvtps_pd(half ? _mm256_extractf128_ps(a, 1) : _mm256_castps256_ps128(a));
}
INLINE vf32 narrow_both(vf64 low, vf64 high) {
    return _mm256_set_m128(_mm256_cvtpd_ps(high), _mm256_cvtpd_ps(low));
}

INLINE vu64 low_product(vu64 a, uint32_t b) {
    return (vu64)_mm256_mul_epu32((__m256i)a, _mm256_set1_epi64x(b));
}

INLINE vf64 sqrt_f64(vf64 a) { return _mm256_sqrt_pd(a); }
INLINE vf32 sqrt_f32(vf32 a) { return _mm256_sqrt_ps(a); }
INLINE vf32 permute32(vf32 a, vi32 index) { return _mm256_permutevar8x32_ps(a, (__m256i)index); }

/* The unpack instructions work within each 128-bit half, so the halves are then put in order. */
INLINE void order_halves(vf32 *a, vf32 *b, vf32 low, vf32 high) {
    *a = _mm256_permute2f128_ps(low, high, 0x20);
    *b = _mm256_permute2f128_ps(low, high, 0x31);
}

INLINE void zip32(vf32 *a, vf32 *b) {
    order_halves(a, b, _mm256_unpacklo_ps(*a, *b), _mm256_unpackhi_ps(*a, *b));
}

INLINE void zip64(vf32 *a, vf32 *b) {
    order_halves(a, b, (vf32)_mm256_unpacklo_pd((vf64)*a, (vf64)*b),
                 (vf32)_mm256_unpackhi_pd((vf64)*a, (vf64)*b));
}

INLINE void zip_blocks(vf32 *a, vf32 *b, int64_t size) {
    __m256i x = (__m256i)*a, y = (__m256i)*b;
    switch (size) {
    case 1:
        *a = (vf32)_mm256_unpacklo_epi8(x, y);
        *b = (vf32)_mm256_unpackhi_epi8(x, y);
        break;
    case 2:
        *a = (vf32)_mm256_unpacklo_epi16(x, y);
        *b = (vf32)_mm256_unpackhi_epi16(x, y);
        break;
    case 4:
        *a = (vf32)_mm256_unpacklo_epi32(x, y);
        *b = (vf32)_mm256_unpackhi_epi32(x, y);
        break;
    default:
        *a = (vf32)_mm256_unpacklo_epi64(x, y);
        *b = (vf32)_mm256_unpackhi_epi64(x, y);
        break;
    }
}

INLINE vf32 load_blocks(const char *from, int64_t pitch) {
    return _mm256_loadu2_m128((const float *)(from + pitch), (const float *)from);
}

INLINE vf64 shift_up_f64(vf64 value, vf64 fill, int lanes) {
    return lanes == 1 ? (vf64){fill[0], value[0], value[1], value[2]}
                      : (vf64){fill[0], fill[1], value[0], value[1]};
}

INLINE vf32 load_f16(const void *from) { return _mm256_cvtph_ps(_mm_loadu_si128(from)); }
INLINE void store_f16(void *to, vf32 value) {
    _mm_storeu_si128(to, _mm256_cvtps_ph(value, _MM_FROUND_TO_NEAREST_INT));
}

/* AArch64's Advanced SIMD. See vector.h. */
#include <arm_neon.h>

#define ISA_NAME "neon"
#define HAS_FMA 1
#define HAS_F16 1
#define GEMM_TILE_VECTORS 4
#define GEMM_DEPTH_BYTES 1024
#define GEMM_PACKED_BYTES (256 << 10)

#include "device/cpu/kernels/vector_128.h"

INLINE vf32 fma_f32(vf32 a, vf32 b, vf32 c) { return vfmaq_f32(c, a, b); }
INLINE vf64 fma_f64(vf64 a, vf64 b, vf64 c) { return vfmaq_f64(c, a, b); }

INLINE vf32 load_f16(const void *from) { return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(from))); }
INLINE void store_f16(void *to, vf32 value) { vst1_u16(to, vreinterpret_u16_f16(vcvt_f16_f32(value))); }

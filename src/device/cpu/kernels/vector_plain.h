/* No intrinsics: whatever the compiler makes of 16-byte vectors on its baseline target. See vector.h. */
#define ISA_NAME "plain"
#define HAS_FMA 0
#define HAS_F16 0
#define GEMM_TILE_VECTORS 2
#define GEMM_DEPTH_BYTES 1024
#define GEMM_PACKED_BYTES (128 << 10)

#include "device/cpu/kernels/vector_128.h"

INLINE vf32 fma_f32(vf32 a, vf32 b, vf32 c) { return a * b + c; }
INLINE vf64 fma_f64(vf64 a, vf64 b, vf64 c) { return a * b + c; }

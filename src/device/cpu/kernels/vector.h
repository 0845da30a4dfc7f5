/* The vector types and operations that kernels are written in. Arithmetic and comparison come from the
 * compiler's vector extension; a vector_<isa>.h adds the rest. The build defines ISA and ISA_HEADER. */
#ifndef DEVICE_CPU_KERNELS_VECTOR_H
#define DEVICE_CPU_KERNELS_VECTOR_H

#include "core/layout.h"
#include "device/cpu/kernels.h"

#include <string.h>

/* A build with assertions is for testing. Under a sanitiser, these would make it ten times as slow to
 * compile. */
#ifdef NDEBUG
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")
#else
#define INLINE static inline
#define UNROLL
#endif
/* Promises that a loop's output is either one of its inputs or apart from them. */
#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

#define JOIN_(a, b) a##_##b
#define JOIN(a, b) JOIN_(a, b)
/* The name of something that each instruction set's compilation exports. */
#define PER_ISA(name) JOIN(ISA, name)

/* Each header defines VECTOR_BYTES, the types vf32, vf64, vi32 and vu32 (through vector_types.h), and:
 *   ISA_NAME, HAS_FMA, HAS_F16, GEMM_TILE_VECTORS, GEMM_DEPTH_BYTES, GEMM_PACKED_BYTES
 *   load_part, store_part    fewer bytes than a vector, a multiple of 4; the rest loads as zero
 *   fma_f32, fma_f64         a * b + c
 *   less_select              a < b ? x : y
 *   greater_or_last          a > b ? a : b, and lesser_or_last likewise; both also with _f64
 *   nan_or                   a where it is NaN, and otherwise x
 *   any_greater              whether a > b in some lane
 *   any_lane                 whether a mask is set in some lane
 *   widen_half, narrow_both  half of a vector of f32 as f64, and back
 *   scale_by_power           a * 2^n, for whole n from -250 to 250
 *   sqrt_f32, sqrt_f64
 *   permute32                lane i is lane index[i] of a
 *   low_product              of each 64-bit lane's low half and a 32-bit number
 *   zip32, zip64             interleaves the lanes of a and b, leaving the low half in a and the high in b
 *   zip_blocks               the same for elements of 1 to 8 bytes, within each block of 16 bytes
 *   load_blocks              a block from each of several lines
 *   shift_up_f64             moves lanes up by a power of two, filling from `fill`
 *   load_f16, store_f16      if HAS_F16 */
#include ISA_HEADER

enum { F32_LANES = VECTOR_BYTES / 4, F64_LANES = VECTOR_BYTES / 8 };

INLINE vf32 load(const void *from) {
    vf32 value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE void store(void *to, vf32 value) { memcpy(to, &value, sizeof value); }

/* For the last vector of a row, which may be short. */
INLINE vf32 load_up_to(const void *from, int64_t bytes) {
    return bytes >= VECTOR_BYTES ? load(from) : load_part(from, bytes);
}

INLINE void store_up_to(void *to, vf32 value, int64_t bytes) {
    if (bytes >= VECTOR_BYTES)
        store(to, value);
    else
        store_part(to, value, bytes);
}

INLINE vi32 lane_numbers(void) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (vi32)load(numbers);
}

INLINE vf32 choose(vi32 mask, vf32 x, vf32 y) { return (vf32)(((vi32)x & mask) | ((vi32)y & ~mask)); }

INLINE vf32 maximum_f32(vf32 a, vf32 b) { return nan_or(a, greater_or_last(a, b)); }
INLINE vf32 minimum_f32(vf32 a, vf32 b) { return nan_or(a, lesser_or_last(a, b)); }

INLINE vf32 first_lanes_or(vf32 x, int64_t bytes, vf32 rest) {
    return bytes >= VECTOR_BYTES ? x : choose(lane_numbers() * 4 < (int32_t)bytes, x, rest);
}

/* The hardware's prefetcher stops at each page, and is slow to fetch for stores. The address may be past the
 * end. */
enum { PREFETCH_BYTES = 2048, LINE_BYTES = 64 };

INLINE void prefetch_at(const void *from, int64_t bytes) {
    __builtin_prefetch((const void *)((uintptr_t)from + bytes));
}
INLINE void prefetch_to_level_2(const void *from, int64_t bytes) {
    __builtin_prefetch((const void *)((uintptr_t)from + bytes), 0, 2);
}
INLINE void prefetch_ahead(const void *from) { prefetch_at(from, PREFETCH_BYTES); }

/* For loops that the compiler vectorises: they run in bursts, each after fetching ahead for its arrays. */
enum { BURST = 128 };

INLINE void prefetch_burst(const void *array, int64_t first, int64_t size) {
    UNROLL for (int64_t at = 0; at < BURST * size; at += LINE_BYTES)
        prefetch_at(array, first * size + at + PREFETCH_BYTES);
}

INLINE vf32 splat_f32(float value) { return value - (vf32){0}; }
INLINE vf64 splat_f64(double value) { return value - (vf64){0}; }

void PER_ISA(move)(block to, block from, int64_t rows, int64_t cols);
void PER_ISA(interleave)(int64_t size, int count, char *to, const char *const *lines, int64_t n);
void PER_ISA(philox)(uint32_t *out, int64_t blocks, uint64_t seed, uint64_t first);

#endif

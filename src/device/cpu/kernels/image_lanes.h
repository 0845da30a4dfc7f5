/* What the kernels that read images share. They compute in a floating lane, and load elements of that lane's
 * dtype or, for f32, of a 16-bit float. */
#ifndef DEVICE_CPU_KERNELS_IMAGE_LANES_H
#define DEVICE_CPU_KERNELS_IMAGE_LANES_H

#include "core/half.h"
#include "device/cpu/kernels/lane.h"

#define ELEMENT_BYTES ((int64_t)sizeof(element))
#define LANE_DTYPE (IS_F32 ? CT_F32 : CT_F64)

/* A function that is kept out of its caller, so that its loops have the registers to themselves. */
#define APART static __attribute__((noinline, unused))

/* How many 32-bit words make an element. */
enum { WORDS = sizeof(element) / 4 };

INLINE lanes all_lanes(element value) { return value - (lanes){0}; }
INLINE lanes multiply_add(lanes a, lanes b, lanes c) { return JOIN(fma, LANE)(a, b, c); }
INLINE lanes pick_lanes(vi32 mask, lanes x, lanes y) { return (lanes)choose(mask, (vf32)x, (vf32)y); }
INLINE lanes masked(vi32 mask, lanes x) { return (lanes)(mask & (vi32)x); }

APART void store_few(void *to, vf32 value, int64_t bytes) { store_part(to, value, bytes); }

/* The first `bytes` of a vector, a constant, or as many as there is room for. */
INLINE void store_first(void *to, vf32 value, int64_t bytes, int64_t room) {
    if (__builtin_expect(room >= bytes, true))
        memcpy(to, &value, bytes);
    else
        store_few(to, value, room);
}

/* Each test of a dtype here is one that the compiler can settle if it knows whether that is the lane's. */
INLINE bool is_narrow(ct_dtype dtype) { return IS_F32 && dtype != CT_F32; }
INLINE int64_t pixel_bytes(ct_dtype dtype) { return is_narrow(dtype) ? 2 : ELEMENT_BYTES; }

INLINE element load_pixel(ct_dtype dtype, const char *from) {
    if (!is_narrow(dtype)) {
        element value;
        memcpy(&value, from, sizeof value); /* a pair of 16-bit floats may lie anywhere */
        return value;
    }
    uint16_t bits = *(const uint16_t *)from;
    return dtype == CT_BF16 ? bf16_to_float(bits) : f16_to_float(bits);
}

/* Only `count` of them, which are `stride` elements apart. The other lanes are 0. */
APART lanes load_few_pixels(ct_dtype dtype, const char *from, int64_t stride, int64_t count) {
    lanes values = {0};
    for (int64_t i = 0; i < count; i++) values[i] = load_pixel(dtype, from + i * stride * pixel_bytes(dtype));
    return values;
}

INLINE lanes load_pixels(ct_dtype dtype, const char *from) {
    if (!is_narrow(dtype)) return (lanes)load(from);
    if (dtype == CT_BF16) {
#if defined(__AVX2__) && VECTOR_BYTES == 32 /* gcc would convert each half by itself */
        return (lanes)((vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from)) << 16);
#else
        typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES / 2)));
        halves bits;
        memcpy(&bits, from, sizeof bits);
        return (lanes)(__builtin_convertvector(bits, vu32) << 16);
#endif
    }
#if HAS_F16
    return (lanes)load_f16(from);
#else
    return load_few_pixels(dtype, from, 1, LANES);
#endif
}

#endif

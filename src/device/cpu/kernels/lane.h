/* For kernels that are written once for several lane dtypes. The build compiles each file of lanes/ for all
 * five, and each of float_lanes/ for f32 and f64, with LANE defined as the name and LANE_<NAME> as 1. */
#ifndef DEVICE_CPU_KERNELS_LANE_H
#define DEVICE_CPU_KERNELS_LANE_H

#include "device/cpu/kernels/vector.h"

/* `element` is the lane's type, and `element_bits` the unsigned integer of its size. */
#if defined(LANE_F32)
typedef float element;
typedef uint32_t element_bits;
#define LIBM(name) name##f
#elif defined(LANE_F64)
typedef double element;
typedef uint64_t element_bits;
#define LIBM(name) name
#elif defined(LANE_I32)
typedef int32_t element;
typedef uint32_t element_bits;
#elif defined(LANE_I64)
typedef int64_t element;
typedef uint64_t element_bits;
#else
typedef uint64_t element;
typedef uint64_t element_bits;
#endif

/* The name of something that each lane's compilation exports. */
#define PER_LANE(name) PER_ISA(JOIN(name, LANE))

/* Arithmetic is done in `wrapping`, so that the overflow of integers is defined. */
#if defined(LANE_F32) || defined(LANE_F64)
#define IS_FLOATING 1
typedef element wrapping;
#else
#define IS_FLOATING 0
typedef element_bits wrapping;
#endif

enum {
    LANES = VECTOR_BYTES / sizeof(element),
    IS_SIGNED = !_Generic((element)0, uint64_t
                          : true, default
                          : false)
};

typedef element lanes __attribute__((vector_size(VECTOR_BYTES)));
typedef wrapping wrapping_lanes __attribute__((vector_size(VECTOR_BYTES)));

#if IS_FLOATING
INLINE bool is_nan(element a) { return a != a; }
#else
INLINE bool is_nan(element a) { return false; }
#endif

INLINE element add(element a, element b) { return (element)((wrapping)a + (wrapping)b); }
INLINE element mul(element a, element b) { return (element)((wrapping)a * (wrapping)b); }
INLINE element maximum(element a, element b) { return is_nan(a) ? a : a > b ? a : b; }
INLINE element minimum(element a, element b) { return is_nan(a) ? a : a < b ? a : b; }

INLINE lanes add_lanes(lanes a, lanes b) { return (lanes)((wrapping_lanes)a + (wrapping_lanes)b); }
INLINE lanes mul_lanes(lanes a, lanes b) { return (lanes)((wrapping_lanes)a * (wrapping_lanes)b); }
INLINE vi32 are_unequal(lanes a, lanes b) { return (vi32)(a != b); }

#define IS_F32 _Generic((element)0, float : true, default : false)

INLINE lanes maximum_lanes(lanes a, lanes b) {
    return (lanes)(IS_F32 ? maximum_f32((vf32)a, (vf32)b)
                          : choose((vi32)(a > b) | are_unequal(a, a), (vf32)a, (vf32)b));
}

INLINE lanes minimum_lanes(lanes a, lanes b) {
    return (lanes)(IS_F32 ? minimum_f32((vf32)a, (vf32)b)
                          : choose((vi32)(a < b) | are_unequal(a, a), (vf32)a, (vf32)b));
}

#endif

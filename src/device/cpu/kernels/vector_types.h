/* Included by each vector_<isa>.h once it has defined VECTOR_BYTES. */
typedef float vf32 __attribute__((vector_size(VECTOR_BYTES)));
typedef double vf64 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vi32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vu32 __attribute__((vector_size(VECTOR_BYTES)));

/* scale_by_power for sets with no instruction for it. Two factors, so that the result may be subnormal. */
INLINE vf32 scale_in_two_steps(vf32 a, vf32 n) {
    vi32 whole = __builtin_convertvector(n, vi32), half = whole >> 1;
    return a * (vf32)((vu32)(half + 127) << 23) * (vf32)(((vu32)whole - (vu32)half + 127) << 23);
}

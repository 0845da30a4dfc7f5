/* Included by each vector_<isa>.h once it has defined VECTOR_BYTES. */
typedef float vf32 __attribute__((vector_size(VECTOR_BYTES)));
typedef double vf64 __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t vi32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vu32 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t vu64 __attribute__((vector_size(VECTOR_BYTES)));

/* scale_by_power for sets with no instruction for it. Two factors, so that the result may be subnormal. */
INLINE vf32 scale_in_two_steps(vf32 a, vf32 n) {
    vu32 both = (vu32)(n + (0x1.8p23f + 2 * 127)); /* its low bits are the sum of their biased exponents */
    vu32 first = both >> 1;
    return a * (vf32)(first << 23) * (vf32)((both - first) << 23);
}

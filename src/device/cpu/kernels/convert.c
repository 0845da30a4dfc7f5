/* Conversions between dtypes. Integers wrap. A float becomes an integer by truncation, and one beyond the
 * 32-bit or 64-bit integer that it passes through becomes that integer's lowest value, on every processor. */
#include "core/float8.h"
#include "device/cpu/kernels/vector.h"

#define IS_FLOAT(x) _Generic(x, float : true, double : true, default : false)
#define THROUGH_32(x)                                                                                        \
    (!IS_FLOAT(x) ? (int32_t)(x) : (x) >= -0x1p31f && (x) < 0x1p31f ? (int32_t)(x) : INT32_MIN)
#define THROUGH_64(x)                                                                                        \
    (!IS_FLOAT(x) ? (int64_t)(x) : (x) >= -0x1p63f && (x) < 0x1p63f ? (int64_t)(x) : INT64_MIN)
#define TO_U64(x) (IS_FLOAT(x) && (x) >= 0x1p63f && (x) < 0x1p64f ? (uint64_t)(x) : (uint64_t)THROUGH_64(x))
#define NONZERO(x) ((x) != 0)
#define AS_IS(x) (x)

/* X(dtype, its C type, how any value becomes one, ...) */
#define LANE_DTYPES(X, ...)                                                                                  \
    X(CT_I32, int32_t, THROUGH_32, __VA_ARGS__)                                                              \
    X(CT_I64, int64_t, THROUGH_64, __VA_ARGS__)                                                              \
    X(CT_U64, uint64_t, TO_U64, __VA_ARGS__)                                                                 \
    X(CT_F32, float, AS_IS, __VA_ARGS__)                                                                     \
    X(CT_F64, double, AS_IS, __VA_ARGS__)
#define NARROW_DTYPES(X, ...)                                                                                \
    X(CT_BOOL, uint8_t, NONZERO, __VA_ARGS__)                                                                \
    X(CT_I8, int8_t, THROUGH_32, __VA_ARGS__)                                                                \
    X(CT_I16, int16_t, THROUGH_32, __VA_ARGS__)                                                              \
    X(CT_U8, uint8_t, THROUGH_32, __VA_ARGS__)                                                               \
    X(CT_U16, uint16_t, THROUGH_32, __VA_ARGS__)                                                             \
    X(CT_U32, uint32_t, THROUGH_64, __VA_ARGS__)

/* X(to, its type, its rule, from, its type, how it is read), for each pair with a lane dtype in it. */
// clang-format off
#define FROM_NARROW(X, ...) LANE_DTYPES(X, __VA_ARGS__)
#define FROM_LANE(X, ...) LANE_DTYPES(X, __VA_ARGS__) NARROW_DTYPES(X, __VA_ARGS__)
#define PAIRS(X)                                                                                             \
    FROM_NARROW(X, CT_BOOL, uint8_t, NONZERO) FROM_NARROW(X, CT_U8, uint8_t, AS_IS)                          \
    FROM_NARROW(X, CT_I8, int8_t, AS_IS)      FROM_NARROW(X, CT_U16, uint16_t, AS_IS)                        \
    FROM_NARROW(X, CT_I16, int16_t, AS_IS)    FROM_NARROW(X, CT_U32, uint32_t, AS_IS)                        \
    FROM_LANE(X, CT_I32, int32_t, AS_IS)      FROM_LANE(X, CT_U64, uint64_t, AS_IS)                          \
    FROM_LANE(X, CT_I64, int64_t, AS_IS)      FROM_LANE(X, CT_F32, float, AS_IS)                             \
    FROM_LANE(X, CT_F64, double, AS_IS)                                                                      \
    X(CT_F32, float, AS_IS, CT_F8_E4M3, uint8_t, e4m3_to_float)                                              \
    X(CT_F32, float, AS_IS, CT_F8_E5M2, uint8_t, e5m2_to_float)                                              \
    X(CT_F8_E4M3, uint8_t, float_to_e4m3, CT_F32, float, AS_IS)                                              \
    X(CT_F8_E5M2, uint8_t, float_to_e5m2, CT_F32, float, AS_IS)                                              \
    X(CT_F32, float, AS_IS, CT_BF16, uint16_t, bf16_to_float)                                                \
    X(CT_BF16, uint16_t, float_to_bf16, CT_F32, float, AS_IS)
// clang-format on

#define DEFINE_LOOP(to, to_type, rule, from, from_type, read)                                                \
    static void to##_from_##from(int64_t n, void *out, const void *in) {                                     \
        for (int64_t first = 0; first < n; first += BURST) {                                                 \
            if (n > BURST)                                                                                   \
                prefetch_burst(out, first, sizeof(to_type)), prefetch_burst(in, first, sizeof(from_type));   \
            INDEPENDENT for (int64_t i = first; i < min64(n, first + BURST); i++)((to_type *)out)[i] =       \
                (to_type)rule(read(((const from_type *)in)[i]));                                             \
        }                                                                                                    \
    }
#define LIST_LOOP(to, to_type, rule, from, from_type, read) [to][from] = to##_from_##from,

PAIRS(DEFINE_LOOP)

static void widen_f16(int64_t n, void *out, const void *in) {
    int64_t i = 0;
#if HAS_F16
    for (; i + F32_LANES <= n; i += F32_LANES) store((float *)out + i, load_f16((const uint16_t *)in + i));
#endif
    for (; i < n; i++) ((float *)out)[i] = f16_to_float(((const uint16_t *)in)[i]);
}

static void narrow_f16(int64_t n, void *out, const void *in) {
    int64_t i = 0;
#if HAS_F16
    for (; i + F32_LANES <= n; i += F32_LANES) store_f16((uint16_t *)out + i, load((const float *)in + i));
#endif
    for (; i < n; i++) ((uint16_t *)out)[i] = float_to_f16(((const float *)in)[i]);
}

const copy_kernels PER_ISA(copy) = {
    .convert = {[CT_F32][CT_F16] = widen_f16, [CT_F16][CT_F32] = narrow_f16, PAIRS(LIST_LOOP)},
    .move = PER_ISA(move),
    .interleave = PER_ISA(interleave),
};

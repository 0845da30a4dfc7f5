/* What NEON and plain C share: 16-byte vectors, with no masked loads. See vector.h. */
#define VECTOR_BYTES 16

#include "device/cpu/kernels/vector_types.h"

INLINE vf32 load_part(const void *from, int64_t bytes) {
    uint32_t words[3] = {0};
    for (int64_t i = 0; i < 3; i++)
        if (4 * i < bytes) memcpy(&words[i], (const char *)from + 4 * i, 4);
    return (vf32)(vu32){words[0], words[1], words[2], 0};
}

INLINE void store_part(void *to, vf32 value, int64_t bytes) {
    for (int64_t i = 0; i < 3; i++)
        if (4 * i < bytes) memcpy((char *)to + 4 * i, &(uint32_t){((vu32)value)[i]}, 4);
}

INLINE vf32 less_select(vf32 a, vf32 b, vf32 x, vf32 y) {
    return (vf32)(((vi32)x & (a < b)) | ((vi32)y & ~(a < b)));
}

INLINE vf32 greater_or_last(vf32 a, vf32 b) { return less_select(b, a, a, b); }
INLINE vf32 lesser_or_last(vf32 a, vf32 b) { return less_select(a, b, a, b); }
INLINE vf32 nan_or(vf32 a, vf32 x) {
    vi32 is_number = a >= -INFINITY;
    return (vf32)(((vi32)x & is_number) | ((vi32)a & ~is_number));
}

INLINE bool any_lane(vi32 mask) { return ((vu64)mask)[0] | ((vu64)mask)[1]; }
INLINE bool any_greater(vf32 a, vf32 b) { return any_lane(a > b); }

INLINE vf64 greater_or_last_f64(vf64 a, vf64 b) {
    return (vf64)(((vu64)a & (vu64)(a > b)) | ((vu64)b & ~(vu64)(a > b)));
}
INLINE vf64 lesser_or_last_f64(vf64 a, vf64 b) {
    return (vf64)(((vu64)a & (vu64)(a < b)) | ((vu64)b & ~(vu64)(a < b)));
}

INLINE vf64 widen_half(vf32 a, int half) { return (vf64){a[2 * half], a[2 * half + 1]}; }
INLINE vf32 narrow_both(vf64 low, vf64 high) {
    return (vf32){(float)low[0], (float)low[1], (float)high[0], (float)high[1]};
}

INLINE vu64 low_product(vu64 a, uint32_t b) {
    return (vu64){(a[0] & UINT32_MAX) * b, (a[1] & UINT32_MAX) * b};
}

INLINE vf64 sqrt_f64(vf64 a) { return (vf64){sqrt(a[0]), sqrt(a[1])}; }
INLINE vf32 scale_by_power(vf32 a, vf32 n) { return scale_in_two_steps(a, n); }

INLINE vf32 sqrt_f32(vf32 a) { return (vf32){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])}; }

INLINE vf32 permute32(vf32 a, vi32 index) {
    vu32 x = (vu32)a;
    return (vf32)(vu32){x[index[0] & 3], x[index[1] & 3], x[index[2] & 3], x[index[3] & 3]};
}

INLINE void zip32(vf32 *a, vf32 *b) {
    vu32 x = (vu32)*a, y = (vu32)*b;
    *a = (vf32)(vu32){x[0], y[0], x[1], y[1]};
    *b = (vf32)(vu32){x[2], y[2], x[3], y[3]};
}

INLINE void zip64(vf32 *a, vf32 *b) {
    vf64 x = (vf64)*a, y = (vf64)*b;
    *a = (vf32)(vf64){x[0], y[0]};
    *b = (vf32)(vf64){x[1], y[1]};
}

INLINE void zip_blocks(vf32 *a, vf32 *b, int64_t size) {
    typedef uint8_t bytes __attribute__((vector_size(16)));
    typedef uint16_t halves __attribute__((vector_size(16)));
    vf32 x = *a, y = *b;
    if (size == 1) {
        *a = (vf32)__builtin_shufflevector((bytes)x, (bytes)y, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6,
                                           22, 7, 23);
        *b = (vf32)__builtin_shufflevector((bytes)x, (bytes)y, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                           14, 30, 15, 31);
    } else if (size == 2) {
        *a = (vf32)__builtin_shufflevector((halves)x, (halves)y, 0, 8, 1, 9, 2, 10, 3, 11);
        *b = (vf32)__builtin_shufflevector((halves)x, (halves)y, 4, 12, 5, 13, 6, 14, 7, 15);
    } else if (size == 4) {
        zip32(a, b);
    } else {
        zip64(a, b);
    }
}

INLINE vf32 load_blocks(const char *from, int64_t pitch) {
    vf32 block;
    memcpy(&block, from, sizeof block);
    return block;
}

INLINE vf64 shift_up_f64(vf64 value, vf64 fill, int lanes) { return (vf64){fill[0], value[0]}; }

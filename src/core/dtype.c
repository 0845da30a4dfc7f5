#include "core/dtype.h"

const dtype_traits dtype_table[DTYPE_END] = {
    [CT_BOOL] = {"bool", 1, CATEGORY_BOOL, 1, CT_I32, .highest = 1},
    [CT_I8] = {"int8", 1, CATEGORY_INTEGER, 7, CT_I32, .lowest = INT8_MIN, .highest = INT8_MAX},
    [CT_I16] = {"int16", 2, CATEGORY_INTEGER, 15, CT_I32, .lowest = INT16_MIN, .highest = INT16_MAX},
    [CT_I32] = {"int32", 4, CATEGORY_INTEGER, 31, CT_I32, .lowest = INT32_MIN, .highest = INT32_MAX},
    [CT_I64] = {"int64", 8, CATEGORY_INTEGER, 63, CT_I64, .lowest = INT64_MIN, .highest = INT64_MAX},
    [CT_U8] = {"uint8", 1, CATEGORY_INTEGER, 8, CT_I32, .highest = UINT8_MAX},
    [CT_U16] = {"uint16", 2, CATEGORY_INTEGER, 16, CT_I32, .highest = UINT16_MAX},
    [CT_U32] = {"uint32", 4, CATEGORY_INTEGER, 32, CT_I64, .highest = UINT32_MAX},
    [CT_U64] = {"uint64", 8, CATEGORY_INTEGER, 64, CT_U64, .highest = UINT64_MAX},
    [CT_F16] = {"float16", 2, CATEGORY_FLOAT, 11, CT_F32, .overflow = 0x1.ffep15},
    [CT_BF16] = {"bfloat16", 2, CATEGORY_FLOAT, 8, CT_F32, .overflow = 0x1.ffp127},
    [CT_F32] = {"float32", 4, CATEGORY_FLOAT, 24, CT_F32, .overflow = 0x1.ffffffp127},
    [CT_F64] = {"float64", 8, CATEGORY_FLOAT, 53, CT_F64, .overflow = INFINITY},
    [CT_C64] = {"complex64", 8, CATEGORY_COMPLEX, 24, CT_C64, .overflow = 0x1.ffffffp127},
    [CT_C128] = {"complex128", 16, CATEGORY_COMPLEX, 53, CT_C128, .overflow = INFINITY},
    [CT_F8_E4M3] = {"float8_e4m3fn", 1, CATEGORY_FLOAT, 4, CT_F32, .overflow = 0x1.d000000000001p8},
    [CT_F8_E5M2] = {"float8_e5m2", 1, CATEGORY_FLOAT, 3, CT_F32, .overflow = 0x1.ep15},
};

bool dtype_covers(ct_dtype outer, ct_dtype inner) {
    const dtype_traits *wide = &dtype_table[outer], *narrow = &dtype_table[inner];
    if (is_complex(inner) && !is_complex(outer)) return false;
    if (is_inexact(outer))
        return is_inexact(inner) ? narrow->overflow <= wide->overflow
                                 : (double)narrow->highest < wide->overflow;
    return !is_floating(inner) && wide->lowest <= narrow->lowest && narrow->highest <= wide->highest;
}

ct_dtype promote_dtypes(ct_dtype a, ct_dtype b) {
    if (a == b || !a || !b) return a ? a : b;
    if (is_complex(a) || is_complex(b)) return complex_dtype(promote_dtypes(part_dtype(a), part_dtype(b)));
    if (category_of(a) != category_of(b)) return category_of(a) > category_of(b) ? a : b;
    if (is_floating(a))
        return dtype_size(a) == dtype_size(b) ? CT_F32 : dtype_size(a) > dtype_size(b) ? a : b;
    const ct_dtype candidates[] = {a, b, CT_I16, CT_I32, CT_I64};
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++)
        if (dtype_covers(candidates[i], a) && dtype_covers(candidates[i], b)) return candidates[i];
    return CT_F64; /* uint64 with a signed dtype, as in NumPy */
}

const char *ct_dtype_name(ct_dtype dtype) { return is_dtype(dtype) ? dtype_name(dtype) : NULL; }

int64_t ct_dtype_size(ct_dtype dtype) { return is_dtype(dtype) ? dtype_size(dtype) : -1; }

bool ct_dtype_is_floating_point(ct_dtype dtype) { return is_dtype(dtype) && is_floating(dtype); }

bool ct_dtype_is_complex(ct_dtype dtype) { return is_dtype(dtype) && is_complex(dtype); }

_Atomic ct_dtype default_float = CT_F32;

/* The table of dtypes, and promotion. Promotion has no table of pairs: it follows from the categories, sizes
 * and ranges here. */
#include "core/dtype.h"

/* clang-format off */
const dtype_traits dtype_table[DTYPE_END] = {
    [CT_BOOL] = {.name = "bool", .size = 1, .category = CATEGORY_BOOL,
                 .digits = 1, .lane = CT_I32, .highest = 1},
    [CT_I8] = {.name = "int8", .size = 1, .category = CATEGORY_INTEGER,
               .digits = 7, .lane = CT_I32, .lowest = INT8_MIN, .highest = INT8_MAX},
    [CT_I16] = {.name = "int16", .size = 2, .category = CATEGORY_INTEGER,
                .digits = 15, .lane = CT_I32, .lowest = INT16_MIN, .highest = INT16_MAX},
    [CT_I32] = {.name = "int32", .size = 4, .category = CATEGORY_INTEGER,
                .digits = 31, .lane = CT_I32, .lowest = INT32_MIN, .highest = INT32_MAX},
    [CT_I64] = {.name = "int64", .size = 8, .category = CATEGORY_INTEGER,
                .digits = 63, .lane = CT_I64, .lowest = INT64_MIN, .highest = INT64_MAX},
    [CT_U8] = {.name = "uint8", .size = 1, .category = CATEGORY_INTEGER,
               .digits = 8, .lane = CT_I32, .highest = UINT8_MAX},
    [CT_U16] = {.name = "uint16", .size = 2, .category = CATEGORY_INTEGER,
                .digits = 16, .lane = CT_I32, .highest = UINT16_MAX},
    [CT_U32] = {.name = "uint32", .size = 4, .category = CATEGORY_INTEGER,
                .digits = 32, .lane = CT_I64, .highest = UINT32_MAX},
    [CT_U64] = {.name = "uint64", .size = 8, .category = CATEGORY_INTEGER,
                .digits = 64, .lane = CT_U64, .highest = UINT64_MAX},
    [CT_F16] = {.name = "float16", .size = 2, .category = CATEGORY_FLOAT,
                .digits = 11, .lane = CT_F32, .overflow = 0x1.ffep15},
    [CT_BF16] = {.name = "bfloat16", .size = 2, .category = CATEGORY_FLOAT,
                 .digits = 8, .lane = CT_F32, .overflow = 0x1.ffp127},
    [CT_F32] = {.name = "float32", .size = 4, .category = CATEGORY_FLOAT,
                .digits = 24, .lane = CT_F32, .overflow = 0x1.ffffffp127},
    [CT_F64] = {.name = "float64", .size = 8, .category = CATEGORY_FLOAT,
                .digits = 53, .lane = CT_F64, .overflow = INFINITY},
    [CT_C64] = {.name = "complex64", .size = 8, .category = CATEGORY_COMPLEX,
                .digits = 24, .lane = CT_C64, .overflow = 0x1.ffffffp127},
    [CT_C128] = {.name = "complex128", .size = 16, .category = CATEGORY_COMPLEX,
                 .digits = 53, .lane = CT_C128, .overflow = INFINITY},
    [CT_F8_E4M3] = {.name = "float8_e4m3fn", .size = 1, .category = CATEGORY_FLOAT,
                    .digits = 4, .lane = CT_F32, .overflow = 0x1.d000000000001p8},
    [CT_F8_E5M2] = {.name = "float8_e5m2", .size = 1, .category = CATEGORY_FLOAT,
                    .digits = 3, .lane = CT_F32, .overflow = 0x1.ep15},
};
/* clang-format on */

bool dtype_covers(ct_dtype outer, ct_dtype inner) {
    const dtype_traits *wide = &dtype_table[outer];
    const dtype_traits *narrow = &dtype_table[inner];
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
    if (is_floating(a)) {
        /* Of two with one size, such as float16 and bfloat16, neither holds the other. */
        if (dtype_size(a) == dtype_size(b)) return CT_F32;
        return dtype_size(a) > dtype_size(b) ? a : b;
    }
    /* Two integer dtypes: the first of these that holds both. */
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

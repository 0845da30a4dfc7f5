/* The table of ONNX's types of elements. */
#include "onnx/types.h"

static const element_type types[] = {
    [1] = {"float32", CT_F32, 0},
    [2] = {"uint8", CT_U8, 0},
    [3] = {"int8", CT_I8, 0},
    [4] = {"uint16", CT_U16, 0},
    [5] = {"int16", CT_I16, 0},
    [6] = {"int32", CT_I32, 0},
    [7] = {"int64", CT_I64, 0},
    [8] = {"string", CT_NO_DTYPE, 0},
    [9] = {"bool", CT_BOOL, 0},
    [10] = {"float16", CT_F16, 0},
    [11] = {"float64", CT_F64, 0},
    [12] = {"uint32", CT_U32, 0},
    [13] = {"uint64", CT_U64, 0},
    [14] = {"complex64", CT_C64, 0},
    [15] = {"complex128", CT_C128, 0},
    [16] = {"bfloat16", CT_BF16, 0},
    [17] = {"float8_e4m3fn", CT_F8_E4M3, 0},
    [18] = {"float8_e4m3fnuz", CT_NO_DTYPE, 0},
    [19] = {"float8_e5m2", CT_F8_E5M2, 0},
    [20] = {"float8_e5m2fnuz", CT_NO_DTYPE, 0},
    [21] = {"uint4", CT_U8, 4},
    [22] = {"int4", CT_I8, 4},
    [23] = {"float4_e2m1", CT_NO_DTYPE, 0},
    [24] = {"float8_e8m0", CT_NO_DTYPE, 0},
    [25] = {"uint2", CT_U8, 2},
    [26] = {"int2", CT_I8, 2},
};
enum { TYPE_COUNT = sizeof types / sizeof *types };

element_type element_type_of(int64_t code) {
    return code > 0 && code < TYPE_COUNT ? types[code] : (element_type){.name = "an unknown type"};
}

int32_t code_of_dtype(ct_dtype dtype) {
    int32_t code = 1;
    while (types[code].dtype != dtype) code++;
    return code;
}

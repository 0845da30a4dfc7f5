/* The standard's quantised operators. */
#include "onnx/operators/quantized.h"

#include "onnx/operators/tables.h"
#include "onnx/types.h"

static const ct_tensor *as_f32(const ct_tensor *x) { return x == CT_NONE ? x : ct_to(x, .dtype = CT_F32); }

const ct_tensor *less_zero(const ct_tensor *codes, const ct_tensor *zero) {
    return zero == CT_NONE ? as_f32(codes) : ct_sub(as_f32(codes), as_f32(zero));
}

const ct_tensor *nearest_codes(const ct_tensor *steps, const ct_tensor *zero, ct_dtype dtype, int bits) {
    if (!dtype || !is_integer(dtype)) return fail_null(CT_ERR_DTYPE, "its codes must be integers");
    const double count = ldexp(1, bits ? bits : 8 * (int)dtype_size(dtype)),
                 lowest = is_signed_integer(dtype) ? -count / 2 : 0;
    return ct_to(
        ct_clamp(plus(ct_round(steps), as_f32(zero)), ct_float(lowest), ct_float(lowest + count - 1)),
        .dtype = dtype);
}

const ct_tensor *dequantized_input(const onnx_call *call, int position, int64_t dim) {
    const ct_tensor *codes = input(call, position);
    return ct_mul(less_zero(codes, along(input(call, position + 2), codes, dim)),
                  as_f32(along(input(call, position + 1), codes, dim)));
}

const ct_tensor *requantized(const onnx_call *call, const ct_tensor *x, int position, ct_dtype dtype) {
    const ct_tensor *zero = input(call, position + 1);
    return nearest_codes(ct_div(x, as_f32(along(input(call, position), x, -1))), along(zero, x, -1),
                         zero == CT_NONE ? dtype : dtype_of(zero), 0);
}

const ct_tensor *over_blocks(const ct_tensor *x, const ct_tensor *model, int64_t dim, int64_t block_size) {
    if (x == CT_NONE) return x;
    const int64_t length = size_at(model, dim);
    return ct_narrow(ct_repeat_interleave(x, ct_int(min64(block_size, length)), dim), dim, 0, length);
}

/* ---- To codes and back ---- */

/* A scale or a zero point, made to broadcast against the first input. */
static const ct_tensor *spread_setting(const onnx_call *call, int position) {
    const ct_tensor *x = input(call, 0), *setting = as_f32(input(call, position));
    const int64_t axis = int_attribute(call, "axis", 1), block_size = int_attribute(call, "block_size", 0);
    return block_size ? over_blocks(setting, x, axis, block_size) : along(setting, x, axis);
}

const void *run_quantize_linear(const onnx_call *call) {
    element_type type = element_type_of(int_attribute(call, "output_dtype", 0));
    if (has(call, 2))
        type = (element_type){.dtype = dtype_of(input(call, 2)),
                              .bits = call->run->model->values[call->node->inputs.items[2]].bits};
    const ct_dtype precision = dtype_attribute(call, "precision", dtype_of(input(call, 1)));
    const ct_tensor *steps = as_f32(ct_div(ct_to(input(call, 0), .dtype = precision),
                                           ct_to(spread_setting(call, 1), .dtype = precision)));
    if (!type.dtype || !is_float8(type.dtype))
        return nearest_codes(steps, spread_setting(call, 2), dtype_or(type.dtype, CT_U8), type.bits);
    const double largest =
        int_attribute(call, "saturate", 1) ? (type.dtype == CT_F8_E4M3 ? 448 : 57344) : INFINITY;
    return ct_to(ct_clamp(plus(steps, spread_setting(call, 2)), ct_float(-largest), ct_float(largest)),
                 .dtype = type.dtype);
}

const void *run_dequantize_linear(const onnx_call *call) {
    const ct_tensor *values =
        ct_mul(less_zero(input(call, 0), spread_setting(call, 2)), spread_setting(call, 1));
    return ct_to(values, .dtype = dtype_attribute(call, "output_dtype", dtype_of(input(call, 1))));
}

dynamic_codes quantized_dynamically(const ct_tensor *x) {
    x = as_f32(x);
    const ct_tensor *extremes = x && !numel_of(x) ? ct_new_zeros(x, CT_INTS(1)) : x;
    const ct_tensor *low = ct_clamp(ct_amin(extremes), .max = ct_int(0)),
                    *high = ct_clamp(ct_amax(extremes), ct_int(0));
    const ct_tensor *scale =
        ct_where(ct_eq(high, low), ct_int(1), ct_div(ct_sub(high, low), ct_int(UINT8_MAX)));
    const ct_tensor *zero = nearest_codes(ct_div(ct_neg(low), scale), CT_NONE, CT_U8, 0);
    return (dynamic_codes){
        .codes = nearest_codes(ct_div(x, scale), zero, CT_U8, 0), .scale = scale, .zero = zero};
}

static const void *run_dynamic_quantize(const onnx_call *call) {
    const dynamic_codes found = quantized_dynamically(input(call, 0));
    give(call, 1, to_dtype_of(input(call, 0), found.scale));
    give(call, 2, found.zero);
    return found.codes;
}

/* ---- Products ---- */

/* The right factor is input 1 or 3, and its zero point the one that `made_from` was told of. */
static ct_list *right_factor(const onnx_call *call, int right, int zero) {
    const ct_tensor *codes = input(call, right), *zeros = input(call, zero);
    return CT_LIST(
        less_zero(codes, zeros != CT_NONE && rank_of(zeros) == 1 ? along(zeros, codes, -1) : zeros));
}
static ct_list *factor_1_3(const onnx_call *call) { return right_factor(call, 1, 3); }
static ct_list *factor_1_5(const onnx_call *call) { return right_factor(call, 1, 5); }
static ct_list *factor_3_5(const onnx_call *call) { return right_factor(call, 3, 5); }

/* So many products of numbers below 256 sum to less than 2^24. */
const ct_tensor *integer_matmul(const onnx_call *call, const ct_tensor *left, int right, int right_zero) {
    enum { EXACT_DEPTH = 256 };
    const ct_tensor *factor = made_from(call, INPUT(right) | INPUT(right_zero),
                                        right == 3        ? factor_3_5
                                        : right_zero == 3 ? factor_1_3
                                                          : factor_1_5);
    if (!left || !factor) return NULL;
    scope_set_autocast(CT_NO_DTYPE);
    const int64_t inner = rank_of(factor) > 1 ? -2 : -1,
                  depth = max64(size_at(left, -1), size_at(factor, inner));
    const ct_tensor *total = CT_NONE;
    for (int64_t first = 0; total && (first < depth || !first); first += EXACT_DEPTH) {
        const int64_t count = min64(EXACT_DEPTH, depth - first);
        total =
            plus(ct_to(ct_matmul(ct_narrow(left, -1, first, count), ct_narrow(factor, inner, first, count)),
                       .dtype = CT_I32),
                 total);
    }
    return total;
}

/* A vector has a value for each row. */
static const ct_tensor *for_rows(const ct_tensor *setting, const ct_tensor *matrix) {
    return setting != CT_NONE && rank_of(setting) == 1 ? along(setting, matrix, -2) : setting;
}

static const void *run_matmul_integer(const onnx_call *call) {
    return integer_matmul(call, less_zero(input(call, 0), for_rows(input(call, 2), input(call, 0))), 1, 3);
}

static const void *run_qlinear_matmul(const onnx_call *call) {
    const ct_tensor *left = input(call, 0),
                    *sums = integer_matmul(call, less_zero(left, for_rows(input(call, 2), left)), 3, 5);
    const ct_tensor *scale = ct_mul(as_f32(for_rows(input(call, 1), left)), as_f32(input(call, 4)));
    return requantized(call, ct_mul(as_f32(sums), scale), 6, CT_U8);
}

/* float32 is not exact for a long sum, nor in Winograd's form. */
static const void *run_conv_integer(const onnx_call *call) {
    const ct_dtype wide = widest_float_on(device_of(input(call, 0)));
    const ct_tensor *x = less_zero(input(call, 0), along(input(call, 2), input(call, 0), 1));
    const ct_tensor *weight = less_zero(input(call, 1), along(input(call, 3), input(call, 1), 0));
    return ct_to(ct_round(onnx_conv(call, ct_to(x, .dtype = wide), ct_to(weight, .dtype = wide), CT_NONE)),
                 .dtype = CT_I32);
}

static ct_list *filters_of_conv(const onnx_call *call) {
    return CT_LIST(less_zero(input(call, 3), along(input(call, 5), input(call, 3), 0)));
}

static const void *run_qlinear_conv(const onnx_call *call) {
    const ct_tensor *x = less_zero(input(call, 0), along(input(call, 2), input(call, 0), 1));
    const ct_tensor *sums =
        onnx_conv(call, x, made_from(call, INPUT(3) | INPUT(5), filters_of_conv), as_f32(input(call, 8)));
    return requantized(call, ct_mul(sums, along(as_f32(ct_mul(input(call, 1), input(call, 4))), sums, 1)), 6,
                       CT_U8);
}

#define SCALES .untrained = INPUTS_FROM(1)

const onnx_operator quantized_operators[] = {
    {OPERATOR("QuantizeLinear", 2, 3, run_quantize_linear),
     .attributes = "int axis, int block_size, code output_dtype, dtype precision, int saturate", SCALES},
    {OPERATOR("DequantizeLinear", 2, 3, run_dequantize_linear),
     .attributes = "int axis, int block_size, dtype output_dtype", SCALES},
    {OPERATOR("DynamicQuantizeLinear", 1, 1, run_dynamic_quantize), .most_outputs = 3},
    {OPERATOR("MatMulInteger", 2, 4, run_matmul_integer)},
    {OPERATOR("QLinearMatMul", 8, 8, run_qlinear_matmul), SCALES},
    {OPERATOR("ConvInteger", 2, 4, run_conv_integer), .attributes = CONV_ATTRIBUTES},
    {OPERATOR("QLinearConv", 8, 9, run_qlinear_conv), .attributes = CONV_ATTRIBUTES, SCALES},
    {.name = NULL},
};

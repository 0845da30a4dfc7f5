/* ONNX Runtime's quantised operators. */
#include "onnx/operators/quantized.h"
#include "onnx/operators/tables.h"

/* ---- Weights of a few bits ---- */

const ct_tensor *split_bytes(const ct_tensor *bytes, int64_t bits, int64_t count) {
    const ct_tensor *shifts = ct_to(ct_mul(positions_for(bytes, 8 / bits, 0), ct_int(bits)), .dtype = CT_U8);
    const ct_tensor *codes =
        ct_bitwise_and(ct_bitwise_right_shift(ct_unsqueeze(bytes, -1), shifts), ct_int((1 << bits) - 1));
    return ct_narrow(ct_flatten(codes, -2), -1, 0, count);
}

enum { ROWS, PACKED, SCALES, ZEROS, GROUPS, BIAS }; /* of MatMulNBits */

static ct_tensor *half_bytes(const ct_tensor *x) {
    return ct_view_dtype(ct_contiguous(ct_to(x, .dtype = CT_F16)), CT_U8);
}

/* As Q4_0 or Q4_1, whose blocks have a float16 scale, perhaps an addend, and codes i and i + 16 in byte i.
 * The codes are [N, blocks, block size], and the others [N, blocks, 1]. */
static ct_tensor *in_blocks(const ct_tensor *codes, const ct_tensor *scales, const ct_tensor *zeros) {
    const ct_tensor *halves = ct_unflatten(codes, -1, CT_INTS(-1, 2, 16));
    const ct_tensor *bytes =
        ct_bitwise_or(ct_select(halves, -2, 0), ct_bitwise_left_shift(ct_select(halves, -2, 1), ct_int(4)));
    const ct_tensor *heads =
        half_bytes(zeros == CT_NONE ? scales : ct_cat(CT_LIST(scales, ct_neg(ct_mul(scales, zeros))), -1));
    heads = ct_expand(ct_unsqueeze(heads, 2), CT_INTS(-1, -1, size_at(bytes, 2), -1));
    return ct_from_quantized_bytes(ct_flatten(ct_cat(CT_LIST(heads, bytes), -1), 1),
                                   zeros == CT_NONE ? "q4_0" : "q4_1");
}

/* [N, K]. At accuracy level 4 the rows may be rounded to 8 bits, so the weights can stay in blocks. */
static ct_list *unpacked_weights(const onnx_call *call) {
    const int64_t rows = int_attribute(call, "N", 0), depth = int_attribute(call, "K", 0);
    const int64_t bits = int_attribute(call, "bits", 4), block_size = int_attribute(call, "block_size", 0);
    if (!expect_at_least(block_size, 1, "block_size") || !expect_at_least(depth, 1, "K")) return NULL;
    const int64_t blocks = divide_up(depth, block_size);
    const ct_tensor *codes =
        split_bytes(ct_reshape(input(call, PACKED), CT_INTS(rows, blocks, -1)), bits, block_size);
    const ct_tensor *scales = ct_reshape(widened(input(call, SCALES)), CT_INTS(rows, blocks, 1)),
                    *zeros = input(call, ZEROS);
    if (zeros != CT_NONE) {
        if (dtype_of(zeros) == CT_U8) zeros = split_bytes(ct_reshape(zeros, CT_INTS(rows, -1)), bits, blocks);
        zeros = ct_reshape(ct_to(zeros, .dtype = CT_F32), CT_INTS(rows, blocks, 1));
    }
    if (int_attribute(call, "accuracy_level", 0) == 4 && bits == 4 && block_size % 32 == 0 &&
        depth % block_size == 0)
        return CT_LIST(in_blocks(codes, scales, zeros));
    const ct_tensor *weights =
        ct_mul(less_zero(codes, zeros == CT_NONE ? ct_int(1 << (bits - 1)) : zeros), scales);
    return CT_LIST(to_dtype_of(input(call, SCALES), ct_narrow(ct_flatten(weights, 1), 1, 0, depth)));
}

static const void *run_matmul_n_bits(const onnx_call *call) {
    const ct_tensor *x = input(call, ROWS),
                    *weights =
                        made_from(call, INPUT(PACKED) | INPUT(SCALES) | INPUT(ZEROS), unpacked_weights);
    if (!weights || !is_quantized(weights)) return ct_linear(x, weights, input(call, BIAS));
    return to_dtype_of(x, ct_linear(widened(x), weights, widened(input(call, BIAS))));
}

/* Only the rows that are picked are unpacked. Codes in uint8 share their bytes, and others have one each. */
static const void *run_gather_blocks(const onnx_call *call) {
    const ct_tensor *data = input(call, 0), *indices = input(call, 1);
    const int64_t bits = int_attribute(call, "bits", 4), block_size = int_attribute(call, "block_size", 128);
    if (axis_in(data, int_attribute(call, "gather_axis", 0)) != 0 || rank_of(data) < 2 ||
        axis_in(data, int_attribute(call, "quantize_axis", 1)) != rank_of(data) - 1)
        return fail_null(CT_ERR_UNSUPPORTED,
                         "it must pick along the first axis, and have its blocks along the last");
    const bool is_packed =
        dtype_of(data) == CT_U8 && !call->run->model->values[call->node->inputs.items[0]].bits;
    const ct_tensor *codes = gathered(data, 0, indices), *scales = gathered(input(call, 2), 0, indices);
    const ct_tensor *zeros = has(call, 3) ? gathered(input(call, 3), 0, indices) : CT_NONE;
    if (is_packed) codes = split_bytes(codes, bits, last_size_of(data) * 8 / bits);
    if (is_packed && zeros != CT_NONE) zeros = split_bytes(zeros, bits, size_at(scales, -1));
    zeros = zeros != CT_NONE ? over_blocks(zeros, codes, -1, block_size)
                             : ct_int(is_packed ? 1 << (bits - 1) : 0);
    return to_dtype_of(input(call, 2),
                       ct_mul(less_zero(codes, zeros), over_blocks(scales, codes, -1, block_size)));
}

/* ---- Products of 8-bit codes ---- */

static const void *run_dynamic_matmul(const onnx_call *call) {
    const dynamic_codes rows = quantized_dynamically(input(call, 0));
    const ct_tensor *sums = integer_matmul(call, less_zero(rows.codes, rows.zero), 1, 3);
    return to_dtype_of(
        input(call, 0),
        plus(ct_mul(less_zero(sums, CT_NONE), ct_mul(rows.scale, input(call, 2))), input(call, 4)));
}

static const void *run_matmul_to_float(const onnx_call *call) {
    const ct_tensor *sums = integer_matmul(call, less_zero(input(call, 0), input(call, 4)), 1, 5);
    return to_dtype_of(
        input(call, 2),
        plus(ct_mul(less_zero(sums, CT_NONE), ct_mul(input(call, 2), input(call, 3))), input(call, 6)));
}

static ct_list *factor_of_gemm(const onnx_call *call) {
    return CT_LIST(dequantized_input(call, 3, int_attribute(call, "transB", 0) ? 0 : 1));
}

static const void *run_gemm(const onnx_call *call) {
    const ct_tensor *y = onnx_gemm(call, dequantized_input(call, 0, 0),
                                   made_from(call, INPUT(3) | INPUT(4) | INPUT(5), factor_of_gemm), CT_NONE);
    if (has(call, 6))
        y = ct_add(y, times(ct_mul(input(call, 6), ct_mul(input(call, 1), input(call, 4))),
                            float_attribute(call, "alpha", 1)));
    return has(call, 7) ? requantized(call, y, 7, dtype_of(input(call, 0))) : y;
}

/* ---- Operators that take codes and give codes ---- */

static const ct_tensor *in_codes(const onnx_call *call, const ct_tensor *x, int position) {
    return requantized(call, x, position, dtype_of(input(call, 0)));
}

static const void *run_add(const onnx_call *call) {
    return in_codes(call, ct_add(dequantized_input(call, 0, 0), dequantized_input(call, 3, 0)), 6);
}
static const void *run_mul(const onnx_call *call) {
    return in_codes(call, ct_mul(dequantized_input(call, 0, 0), dequantized_input(call, 3, 0)), 6);
}

static const void *run_activation(const onnx_call *call) {
    const char *name = call->node->op->name + strlen("QLinear");
    return in_codes(
        call, activated(dequantized_input(call, 0, 0), name, float_attribute(call, "alpha", NAN), NAN), 3);
}

static const void *run_softmax(const onnx_call *call) {
    return in_codes(call,
                    onnx_softmax(dequantized_input(call, 0, 0), int_attribute(call, "axis", -1),
                                 int_attribute(call, "opset", 13)),
                    3);
}

static const void *run_average(const onnx_call *call) {
    const ct_ints channels = CT_INTS(int_attribute(call, "channels_last", 0) ? -1 : 1);
    const ct_tensor *x = ct_movedim(dequantized_input(call, 0, 0), channels, CT_INTS(1));
    return in_codes(
        call,
        ct_movedim(attribute_of(call, "kernel_shape") ? onnx_average_pool(call, x) : spatial_mean(x),
                   CT_INTS(1), channels),
        3);
}

static const void *run_concat(const onnx_call *call) {
    ct_list *pieces = list_new(call->node->inputs.count);
    for (int i = 2; i + 2 < call->node->inputs.count; i += 3)
        list_append(pieces, dequantized_input(call, i, 0));
    return requantized(call, ct_cat(pieces, int_attribute(call, "axis", 0)), 0, CT_U8);
}

#define FIXED .untrained = EVERY_INPUT

const onnx_operator runtime_quantized_operators[] = {
    {OPERATOR("MatMulNBits", 3, 6, run_matmul_n_bits),
     .attributes =
         "int K!, int N!, int bits=2|4|8, int block_size!, int accuracy_level, int weight_prepacked=0",
     .untrained = INPUT(SCALES) | INPUT(ZEROS), .refused = INPUT(GROUPS)},
    {OPERATOR("GatherBlockQuantized", 3, 4, run_gather_blocks),
     .attributes = "int bits=2|4|8, int block_size, int gather_axis, int quantize_axis", FIXED},
    {OPERATOR("QuantizeLinear", 2, 3, run_quantize_linear), .attributes = "int axis",
     .untrained = INPUTS_FROM(1)},
    {OPERATOR("DequantizeLinear", 2, 3, run_dequantize_linear), .attributes = "int axis", FIXED},
    {OPERATOR("DynamicQuantizeMatMul", 3, 5, run_dynamic_matmul), .untrained = INPUT(2)},
    {OPERATOR("MatMulIntegerToFloat", 4, 7, run_matmul_to_float), .untrained = INPUT(2) | INPUT(3)},
    {OPERATOR("QGemm", 6, 9, run_gemm), .attributes = "float alpha, int transA, int transB", FIXED},
    {OPERATOR("QLinearAdd", 2, 8, run_add), FIXED},
    {OPERATOR("QLinearMul", 2, 8, run_mul), FIXED},
    {OPERATOR("QLinearSigmoid", 2, 5, run_activation), FIXED},
    {OPERATOR("QLinearLeakyRelu", 2, 5, run_activation), .attributes = "float alpha", FIXED},
    {OPERATOR("QLinearSoftmax", 2, 5, run_softmax), .attributes = "int axis, int opset", FIXED},
    {OPERATOR("QLinearGlobalAveragePool", 2, 5, run_average), .attributes = "int channels_last", FIXED},
    {OPERATOR("QLinearAveragePool", 2, 5, run_average),
     .attributes =
         WINDOW_ATTRIBUTES ", ints kernel_shape!, int ceil_mode, int count_include_pad, int channels_last",
     FIXED},
    {OPERATOR("QLinearConcat", 5, ANY_COUNT, run_concat), .attributes = "int axis!", FIXED},
    {.name = NULL},
};

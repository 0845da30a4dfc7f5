/* ONNX Runtime's operators that are a few of the standard's in one. They are taken apart again, and fusion
 * does as it sees fit. */
#include "onnx/operators/tables.h"

static const void *run_gelu(const onnx_call *call) {
    return ct_gelu(plus(input(call, 0), input(call, 1)),
                   is_named(call->node->op->name, "FastGelu") ? "tanh" : "none");
}

static const void *run_quick_gelu(const onnx_call *call) {
    return ct_mul(input(call, 0), ct_sigmoid(times(input(call, 0), float_attribute(call, "alpha", 1.702))));
}

/* ---- Norms ---- */

static double epsilon_of(const onnx_call *call) { return float_attribute(call, "epsilon", 1e-12); }

static const void *run_skip_norm(const onnx_call *call) {
    const bool centres = is_named(call->node->op->name, "SkipLayerNormalization");
    if (wants(call, 1) || wants(call, 2))
        return fail_null(CT_ERR_UNSUPPORTED, "it cannot give its statistics");
    const ct_tensor *sum = plus(ct_add(input(call, 0), input(call, 1)), input(call, centres ? 4 : 3)),
                    *weight = input(call, 2);
    give(call, 3, sum);
    if (centres) return ct_layer_norm(sum, shape_of(weight), weight, input(call, 3), epsilon_of(call));
    return ct_rms_norm(sum, shape_of(weight), weight, epsilon_of(call));
}

static const void *run_embed_and_norm(const onnx_call *call) {
    enum { WORDS, SEGMENTS, WORD_TABLE, POSITION_TABLE, SEGMENT_TABLE, WEIGHT, BIAS, MASK, POSITIONS };
    const ct_tensor *words = input(call, WORDS);
    const ct_tensor *positions =
        has(call, POSITIONS) ? input(call, POSITIONS) : positions_for(words, size_at(words, 1), 0);
    const ct_tensor *sum = ct_add(ct_embedding(words, input(call, WORD_TABLE)),
                                  ct_embedding(positions, input(call, POSITION_TABLE)));
    if (has(call, SEGMENTS))
        sum = ct_add(sum, ct_embedding(input(call, SEGMENTS), input(call, SEGMENT_TABLE)));
    const ct_tensor *is_word = has(call, MASK) ? ct_eq(input(call, MASK), ct_int(1)) : ct_zeros_like(words);
    give(call, 1, ct_sum(is_word, CT_INTS(1), .dtype = CT_I32));
    give(call, 2, sum);
    return ct_layer_norm(sum, CT_INTS(size_at(sum, -1)), input(call, WEIGHT), input(call, BIAS),
                         epsilon_of(call));
}

/* ---- Products ---- */

static const ct_tensor *factor_of(const onnx_call *call, int position, const char *batch_flag,
                                  const char *flag) {
    const ct_tensor *x = input(call, position);
    if (int_attribute(call, batch_flag, 0)) x = ct_movedim(x, CT_INTS(0), CT_INTS(-2));
    return int_attribute(call, flag, 0) && rank_of(input(call, position)) > 1 ? flipped(x) : x;
}

static const void *run_fused_matmul(const onnx_call *call) {
    return times(
        ct_matmul(factor_of(call, 0, "transBatchA", "transA"), factor_of(call, 1, "transBatchB", "transB")),
        float_attribute(call, "alpha", 1));
}

static const void *run_fused_gemm(const onnx_call *call) {
    return activated(onnx_gemm(call, input(call, 0), input(call, 1), input(call, 2)),
                     text_attribute(call, "activation", ""), float_attribute(call, "activation_alpha", NAN),
                     float_attribute(call, "activation_beta", NAN));
}

static const void *run_fused_conv(const onnx_call *call) {
    const ct_tensor *y =
        plus(onnx_conv(call, input(call, 0), input(call, 1), input(call, 2)), input(call, 3));
    const onnx_attribute *given = attribute_of(call, "activation_params");
    double settings[2];
    for (int i = 0; i < 2; i++) settings[i] = given && i < given->reals.count ? given->reals.items[i] : NAN;
    if (says(call, "activation", "Clip")) return ct_clamp(y, ct_float(settings[0]), ct_float(settings[1]));
    return attribute_of(call, "activation")
               ? activated(y, text_attribute(call, "activation", ""), settings[0], settings[1])
               : y;
}

const onnx_operator runtime_fused_operators[] = {
    {OPERATOR("Gelu", 1, 1, run_gelu)},
    {OPERATOR("BiasGelu", 2, 2, run_gelu)},
    {OPERATOR("FastGelu", 1, 2, run_gelu)},
    {OPERATOR("QuickGelu", 1, 1, run_quick_gelu), .attributes = "float alpha"},
    {OPERATOR("SkipLayerNormalization", 3, 5, run_skip_norm), .attributes = "float epsilon",
     .most_outputs = 4},
    {OPERATOR("SkipSimplifiedLayerNormalization", 3, 4, run_skip_norm), .attributes = "float epsilon",
     .most_outputs = 4},
    {OPERATOR("EmbedLayerNormalization", 1, 9, run_embed_and_norm),
     .attributes = "float epsilon, int mask_index_type", .most_outputs = 3},
    {OPERATOR("FusedMatMul", 2, 2, run_fused_matmul),
     .attributes = "float alpha, int transA, int transB, int transBatchA, int transBatchB"},
    {OPERATOR("FusedGemm", 2, 3, run_fused_gemm),
     .attributes = "float alpha, float beta, int transA, int transB, float activation_alpha, float "
                   "activation_beta, text activation!=" ACTIVATION_NAMES},
    {OPERATOR("FusedConv", 2, 4, run_fused_conv),
     .attributes = CONV_ATTRIBUTES ", floats activation_params, text activation=Clip|" ACTIVATION_NAMES},
    {.name = NULL},
};

/* Each file of operators ends with its table, or with one for each domain. */
#ifndef ONNX_OPERATORS_TABLES_H
#define ONNX_OPERATORS_TABLES_H

#include "onnx/operators/operator.h"

#define RUNTIME_DOMAIN "com.microsoft" /* ONNX Runtime's own operators */

// clang-format off
#define EACH_OPERATOR_TABLE(X)                            \
    X("", elementwise_operators)                          \
    X("", shape_operators)                                \
    X("", index_operators)                                \
    X("", creation_operators)                             \
    X("", reduction_operators)                            \
    X("", product_operators)                              \
    X("", convolution_operators)                          \
    X("", pooling_operators)                              \
    X("", resize_operators)                               \
    X("", normalization_operators)                        \
    X("", loss_operators)                                 \
    X("", recurrent_operators)                            \
    X("", attention_operators)                            \
    X("", quantized_operators)                            \
    X("", packing_operators)                              \
    X("", signal_operators)                               \
    X("", detection_operators)                            \
    X("", control_operators)                              \
    X("", sequence_operators)                             \
    X("ai.onnx.preview", preview_attention_operators)     \
    X(RUNTIME_DOMAIN, runtime_fused_operators)            \
    X(RUNTIME_DOMAIN, runtime_attention_operators)        \
    X(RUNTIME_DOMAIN, runtime_quantized_operators)
// clang-format on

#define DECLARE_TABLE(domain, rows) extern const onnx_operator rows[];
EACH_OPERATOR_TABLE(DECLARE_TABLE)

/* ---- Operators that others are made of. They read their attributes from the call. ---- */

#define WINDOW_ATTRIBUTES                                                                                    \
    "text auto_pad=NOTSET|VALID|SAME_UPPER|SAME_LOWER, ints pads, ints strides, ints dilations"
#define CONV_ATTRIBUTES WINDOW_ATTRIBUTES ", ints kernel_shape, int group"

const ct_tensor *onnx_conv(const onnx_call *call, const ct_tensor *x, const ct_tensor *weight,
                           const ct_tensor *bias);
const ct_tensor *onnx_average_pool(const onnx_call *call, const ct_tensor *x);
const ct_tensor *onnx_gemm(const onnx_call *call, const ct_tensor *a, const ct_tensor *b,
                           const ct_tensor *addend);
/* Before operator set 13, it is over all the dimensions from `axis` on. */
const ct_tensor *onnx_softmax(const ct_tensor *x, int64_t axis, int64_t version);
/* The mean over all but the first two dimensions, which keep a size of 1. */
const ct_tensor *spatial_mean(const ct_tensor *x);
/* x[:, ..., indices], along one dimension. */
const ct_tensor *gathered(const ct_tensor *x, int64_t axis, const ct_tensor *indices);

/* By ONNX's name. Where a setting is NaN, it takes its default. */
#define ACTIVATION_NAMES                                                                                     \
    "Relu|Tanh|Sigmoid|Affine|LeakyRelu|ThresholdedRelu|ScaledTanh|HardSigmoid|Elu|Softsign|Softplus"
const ct_tensor *activated(const ct_tensor *x, const char *name, double alpha, double beta);

#endif

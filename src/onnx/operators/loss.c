/* The two losses. */
#include "onnx/operators/tables.h"

static const ct_tensor *likelihood_loss(const onnx_call *call, const ct_tensor *logs) {
    const ct_tensor *weight = has(call, 2) ? ct_detach(input(call, 2)) : CT_NONE;
    return ct_nll_loss(logs, ct_to(input(call, 1), .dtype = CT_I64), weight,
                       int_attribute(call, "ignore_index", INT64_MAX),
                       text_attribute(call, "reduction", "mean"));
}

static const void *run_likelihood_loss(const onnx_call *call) {
    return likelihood_loss(call, input(call, 0));
}

static const void *run_cross_entropy(const onnx_call *call) {
    const ct_tensor *logs = ct_log_softmax(input(call, 0), 1);
    give(call, 1, logs);
    return likelihood_loss(call, logs);
}

#define LOSS .attributes = "int ignore_index, text reduction=none|sum|mean", .untrained = INPUT(2)

const onnx_operator loss_operators[] = {
    {OPERATOR("NegativeLogLikelihoodLoss", 2, 3, run_likelihood_loss), LOSS},
    {OPERATOR("SoftmaxCrossEntropyLoss", 2, 3, run_cross_entropy), LOSS, .most_outputs = 2},
    {.name = NULL},
};

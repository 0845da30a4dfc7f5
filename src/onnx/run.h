/* Running a model's graphs. Each node calls public ops, so autograd, fusion and devices need nothing more. */
#ifndef ONNX_RUN_H
#define ONNX_RUN_H

#include "onnx/model.h"

/* What a value holds in one run: a tensor, a list of them for a sequence, or nothing. */
typedef struct {
    handle held;
    uint64_t stamp; /* the same whenever it holds the same, or 0 if there is no telling */
} onnx_slot;

typedef struct {
    const onnx_model *model;
    onnx_slot *slots;
    device *place;
    ct_dtype floats; /* that takes the place of each floating type in the file, or CT_NO_DTYPE */
} onnx_run;

/* One node's turn. */
typedef struct {
    onnx_node *node;
    const onnx_run *run;
    const void *const *inputs; /* CT_NONE where one is left out */
    ct_list *outputs;          /* of a node with several; otherwise NULL */
} onnx_call;

/* The inputs and the outputs are in the model's order, and so are the weights. It runs fused. A capture reads
 * the weights anew at each of its runs, unless `fixes_weights`. */
ct_list *run_onnx_model(const onnx_model *model, const ct_list *inputs, const ct_list *weights,
                        bool fixes_weights);
/* For the operators that have subgraphs. */
ct_list *run_subgraph(const onnx_run *run, const onnx_graph *graph, const ct_list *inputs);

#endif

/* Running a model's graphs. Each node calls public ops, so autograd, fusion and devices need nothing more. */
#ifndef ONNX_RUN_H
#define ONNX_RUN_H

#include "onnx/run_state.h"

/* The inputs and the outputs are in the model's order, and so are the weights. It runs fused. A capture reads
 * the weights anew at each of its runs, unless `fixes_weights`. */
ct_list *run_onnx_model(const onnx_model *model, const ct_list *inputs, const ct_list *weights,
                        bool fixes_weights);
/* For the operators that have subgraphs. */
ct_list *run_subgraph(const onnx_run *run, const onnx_graph *graph, const ct_list *inputs);

#endif

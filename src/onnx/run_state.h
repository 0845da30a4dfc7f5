/* What one run of a model holds, and what each of its nodes is given. */
#ifndef ONNX_RUN_STATE_H
#define ONNX_RUN_STATE_H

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

#endif

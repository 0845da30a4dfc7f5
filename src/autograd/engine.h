/* Backward: carrying gradients from some roots back through the recorded graph. The two functions differ in
 * what becomes of the results, as PyTorch's backward and autograd.grad do. Each must run inside an op's
 * scope, whose grad mode it sets. */
#ifndef AUTOGRAD_ENGINE_H
#define AUTOGRAD_ENGINE_H

#include "autograd/graph.h"

/* The roots and the inputs require grad, and each root has a gradient of its shape. */
typedef struct {
    tensors roots, grads;
    tensors inputs;    /* the tensors whose gradients are wanted; with none, every leaf's is */
    bool retain_graph; /* the nodes keep their values, so that another pass can follow */
    bool create_graph; /* the rules are recorded, so that the gradients have gradients */
} backward_request;

/* Adds to the tensors' gradients, which change only if every rule succeeds. */
ct_status accumulate_gradients(const backward_request *request);
/* Gives the gradient of each input, or CT_NONE if the roots do not depend on it. */
ct_list *find_gradients(const backward_request *request);

#endif

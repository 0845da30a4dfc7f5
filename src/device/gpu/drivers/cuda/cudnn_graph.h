/* cuDNN's functions, and describing a problem to it as a graph of operations on tensors. The first error
 * stays in the graph's `code`, and later calls do nothing. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUDNN_GRAPH_H
#define DEVICE_GPU_DRIVERS_CUDA_CUDNN_GRAPH_H

#include "core/library.h"
#include "device/gpu/driver.h"
#include "device/gpu/drivers/cuda/cudnn_api.h"

// clang-format off
#define CUDNN_FUNCTIONS(X)                                                                                   \
    X(cudnnGetVersion) X(cudnnGetErrorString) X(cudnnCreate) X(cudnnDestroy) X(cudnnSetStream)               \
    X(cudnnBackendCreateDescriptor) X(cudnnBackendDestroyDescriptor) X(cudnnBackendFinalize)                 \
    X(cudnnBackendSetAttribute) X(cudnnBackendGetAttribute) X(cudnnBackendExecute)
// clang-format on

typedef struct {
    CUDNN_FUNCTIONS(FUNCTION_POINTER)
} cudnn_api;

extern cudnn_api cudnn;

enum {
    MAX_GRAPH_RANK = 2 + SPATIAL_RANK,
    MAX_GRAPH_SLOTS = 24,
    MAX_GRAPH_OPERATIONS = 40,
    MAX_GRAPH_DESCRIPTORS = 224,
    GRAPH_ALIGNMENT = 16 /* in bytes, of every tensor in the GPU's memory */
};

/* It has no padding, because it is compared as bytes. */
typedef struct {
    int64_t is_loosely_aligned; /* it is float32, and aligned only as that is */
    int64_t type, rank, shape[MAX_GRAPH_RANK], strides[MAX_GRAPH_RANK];
} tensor_form;

typedef struct {
    cudnnBackendDescriptor_t descriptor;
    tensor_form form;
} graph_tensor;

typedef struct {
    cudnnStatus_t code;
    uint32_t slots; /* bit i: the tensor in slot i is given an address when the graph is run */
    int operation_count;
    cudnnBackendDescriptor_t operations[MAX_GRAPH_OPERATIONS];
    int descriptor_count;
    cudnnBackendDescriptor_t descriptors[MAX_GRAPH_DESCRIPTORS]; /* all that it owns, with the operations */
} graph;

typedef struct {
    cudnnBackendAttributeName_t name;
    cudnnBackendAttributeType_t type;
    int64_t count; /* with none, the attribute is not set */
    const void *values;
} attribute;

/* Each makes an attribute. A LINK to NULL is not set. */
#define ONE(label, kind, value)                                                                              \
    { .name = CUDNN_ATTR_##label, .type = CUDNN_TYPE_##kind, .count = 1, .values = &(value) }
#define LINK(label, descriptor)                                                                              \
    {                                                                                                        \
        .name = CUDNN_ATTR_##label, .type = CUDNN_TYPE_BACKEND_DESCRIPTOR, .count = (descriptor) != NULL,    \
        .values = &(descriptor)                                                                              \
    }
#define SEVERAL(label, kind, length, items)                                                                  \
    { .name = CUDNN_ATTR_##label, .type = CUDNN_TYPE_##kind, .count = (length), .values = (items) }
#define ATTRIBUTE_LIST(...) ((const attribute[]){__VA_ARGS__, {.count = -1}})

/* Makes and finalises a descriptor, which the caller destroys. Sets `made` to NULL if it fails. */
cudnnStatus_t descriptor_new(cudnnBackendDescriptor_t *made, cudnnBackendDescriptorType_t type,
                             const attribute *list);
/* The same for one that the graph owns. With no list, it is left for cuDNN to fill. */
cudnnBackendDescriptor_t graph_describe(graph *self, cudnnBackendDescriptorType_t type,
                                        const attribute *list);
void graph_add_operation(graph *self, cudnnBackendDescriptorType_t type, const attribute *list);
void graph_destroy(graph *self);

int cudnn_type_of(ct_dtype dtype);
tensor_form dense_form(int type, ct_ints shape);
/* With its last two dimensions exchanged. */
tensor_form transposed_form(tensor_form form);

graph_tensor graph_in_memory(graph *self, int slot, tensor_form form);
/* One number in host memory. */
graph_tensor graph_number(graph *self, int slot, int type, int rank);
/* A tensor that exists only inside the engine. */
graph_tensor graph_virtual(graph *self, tensor_form form);

/* Each of these returns its result, `into`. `b` may be NULL. */
graph_tensor graph_pointwise(graph *self, int mode, const graph_tensor *x, const graph_tensor *b,
                             graph_tensor into);
graph_tensor graph_matmul(graph *self, const graph_tensor *left, const graph_tensor *right,
                          graph_tensor into);
graph_tensor graph_reduce(graph *self, int combine, const graph_tensor *x, graph_tensor into);
graph_tensor graph_reshape(graph *self, const graph_tensor *x, graph_tensor into);
/* `x` where the row's number is at least the column's, and `otherwise` above that. */
graph_tensor graph_lower_triangle(graph *self, const graph_tensor *x, const graph_tensor *otherwise);
/* 1 with this chance, and otherwise 0. */
graph_tensor graph_bernoulli(graph *self, double chance, const graph_tensor *seed, const graph_tensor *offset,
                             graph_tensor into);

#endif

/* Each tensor and each operation is a descriptor, made from a list of attributes and kept until the graph is
 * destroyed. Everything computes in float32. */
#include "device/gpu/drivers/cuda/cudnn_graph.h"

cudnn_api cudnn;

static const int in_float = CUDNN_DATA_FLOAT;

cudnnStatus_t descriptor_new(cudnnBackendDescriptor_t *made, cudnnBackendDescriptorType_t type,
                             const attribute *list) {
    *made = NULL;
    cudnnStatus_t code = cudnn.cudnnBackendCreateDescriptor(type, made);
    if (code || !list) return code;
    for (; !code && list->count >= 0; list++)
        if (list->count)
            code = cudnn.cudnnBackendSetAttribute(*made, list->name, list->type, list->count, list->values);
    if (!code) code = cudnn.cudnnBackendFinalize(*made);
    if (code) {
        cudnn.cudnnBackendDestroyDescriptor(*made);
        *made = NULL;
    }
    return code;
}

cudnnBackendDescriptor_t graph_describe(graph *self, cudnnBackendDescriptorType_t type,
                                        const attribute *list) {
    if (self->descriptor_count == MAX_GRAPH_DESCRIPTORS) self->code = CUDNN_STATUS_NOT_SUPPORTED;
    if (self->code) return NULL;
    cudnnBackendDescriptor_t made;
    self->code = descriptor_new(&made, type, list);
    if (self->code) return NULL;
    self->descriptors[self->descriptor_count++] = made;
    return made;
}

void graph_add_operation(graph *self, cudnnBackendDescriptorType_t type, const attribute *list) {
    if (self->operation_count == MAX_GRAPH_OPERATIONS) self->code = CUDNN_STATUS_NOT_SUPPORTED;
    cudnnBackendDescriptor_t operation = graph_describe(self, type, list);
    if (operation) self->operations[self->operation_count++] = operation;
}

void graph_destroy(graph *self) {
    while (self->descriptor_count)
        cudnn.cudnnBackendDestroyDescriptor(self->descriptors[--self->descriptor_count]);
}

int cudnn_type_of(ct_dtype dtype) {
    switch (dtype) {
    case CT_F16: return CUDNN_DATA_HALF;
    case CT_BF16: return CUDNN_DATA_BFLOAT16;
    case CT_F64: return CUDNN_DATA_DOUBLE;
    default: return CUDNN_DATA_FLOAT;
    }
}

tensor_form dense_form(int type, ct_ints shape) {
    tensor_form form = {.type = type, .rank = shape.count};
    int64_t stride = 1;
    for (int64_t d = shape.count - 1; d >= 0; d--) {
        form.shape[d] = shape.items[d];
        form.strides[d] = stride;
        stride *= shape.items[d];
    }
    return form;
}

tensor_form transposed_form(tensor_form form) {
    tensor_form turned = form;
    int64_t row = form.rank - 2;
    int64_t col = form.rank - 1;
    turned.shape[row] = form.shape[col];
    turned.shape[col] = form.shape[row];
    turned.strides[row] = form.strides[col];
    turned.strides[col] = form.strides[row];
    return turned;
}

static graph_tensor describe_tensor(graph *self, int64_t id, tensor_form form, bool is_virtual,
                                    bool is_by_value) {
    int type = (int)form.type;
    int64_t alignment = form.is_loosely_aligned ? (int64_t)sizeof(float) : GRAPH_ALIGNMENT;
    const attribute *list = ATTRIBUTE_LIST(
        ONE(TENSOR_DATA_TYPE, DATA_TYPE, type), SEVERAL(TENSOR_DIMENSIONS, INT64, form.rank, form.shape),
        SEVERAL(TENSOR_STRIDES, INT64, form.rank, form.strides), ONE(TENSOR_UNIQUE_ID, INT64, id),
        ONE(TENSOR_BYTE_ALIGNMENT, INT64, alignment), ONE(TENSOR_IS_VIRTUAL, BOOLEAN, is_virtual),
        ONE(TENSOR_IS_BY_VALUE, BOOLEAN, is_by_value));
    return (graph_tensor){.descriptor = graph_describe(self, CUDNN_BACKEND_TENSOR_DESCRIPTOR, list),
                          .form = form};
}

/* A slot's tensor has the slot's number, plus 1, as its id. The virtual ones come after them. */
graph_tensor graph_in_memory(graph *self, int slot, tensor_form form) {
    self->slots |= 1u << slot;
    return describe_tensor(self, slot + 1, form, false, false);
}

graph_tensor graph_number(graph *self, int slot, int type, int rank) {
    static const int64_t ones[MAX_GRAPH_RANK] = {1, 1, 1, 1, 1};
    self->slots |= 1u << slot;
    return describe_tensor(self, slot + 1, dense_form(type, (ct_ints){ones, rank}), false, true);
}

graph_tensor graph_virtual(graph *self, tensor_form form) {
    return describe_tensor(self, MAX_GRAPH_SLOTS + 1 + self->descriptor_count, form, true, false);
}

typedef struct {
    int mode, compute_type;
    int64_t axis; /* of CUDNN_POINTWISE_GEN_INDEX */
    cudnnBackendDescriptor_t x, b, condition;
} pointwise;

static graph_tensor add_pointwise(graph *self, pointwise how, graph_tensor into) {
    cudnnBackendDescriptor_t function = graph_describe(
        self, CUDNN_BACKEND_POINTWISE_DESCRIPTOR,
        ATTRIBUTE_LIST(ONE(POINTWISE_MODE, POINTWISE_MODE, how.mode),
                       ONE(POINTWISE_MATH_PREC, DATA_TYPE, how.compute_type),
                       SEVERAL(POINTWISE_AXIS, INT64, how.mode == CUDNN_POINTWISE_GEN_INDEX, &how.axis)));
    graph_add_operation(self, CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR,
                        ATTRIBUTE_LIST(LINK(OPERATION_POINTWISE_PW_DESCRIPTOR, function),
                                       LINK(OPERATION_POINTWISE_XDESC, how.x),
                                       LINK(OPERATION_POINTWISE_BDESC, how.b),
                                       LINK(OPERATION_POINTWISE_TDESC, how.condition),
                                       LINK(OPERATION_POINTWISE_YDESC, into.descriptor)));
    return into;
}

graph_tensor graph_pointwise(graph *self, int mode, const graph_tensor *x, const graph_tensor *b,
                             graph_tensor into) {
    pointwise how = {
        .mode = mode, .compute_type = in_float, .x = x->descriptor, .b = b ? b->descriptor : NULL};
    return add_pointwise(self, how, into);
}

static graph_tensor virtual_like(graph *self, const graph_tensor *model, int type) {
    tensor_form form = model->form;
    form.type = type;
    return graph_virtual(self, form);
}

static graph_tensor indices_along(graph *self, const graph_tensor *x, int64_t axis) {
    pointwise how = {.mode = CUDNN_POINTWISE_GEN_INDEX,
                     .compute_type = CUDNN_DATA_INT32,
                     .axis = axis,
                     .x = x->descriptor};
    return add_pointwise(self, how, virtual_like(self, x, CUDNN_DATA_INT32));
}

graph_tensor graph_lower_triangle(graph *self, const graph_tensor *x, const graph_tensor *otherwise) {
    graph_tensor rows = indices_along(self, x, x->form.rank - 2);
    graph_tensor cols = indices_along(self, x, x->form.rank - 1);
    pointwise comparison = {.mode = CUDNN_POINTWISE_CMP_GE,
                            .compute_type = CUDNN_DATA_BOOLEAN,
                            .x = rows.descriptor,
                            .b = cols.descriptor};
    graph_tensor is_lower = add_pointwise(self, comparison, virtual_like(self, x, CUDNN_DATA_BOOLEAN));
    pointwise choice = {.mode = CUDNN_POINTWISE_BINARY_SELECT,
                        .compute_type = in_float,
                        .x = x->descriptor,
                        .b = otherwise->descriptor,
                        .condition = is_lower.descriptor};
    return add_pointwise(self, choice, graph_virtual(self, x->form));
}

graph_tensor graph_matmul(graph *self, const graph_tensor *left, const graph_tensor *right,
                          graph_tensor into) {
    cudnnBackendDescriptor_t how = graph_describe(self, CUDNN_BACKEND_MATMUL_DESCRIPTOR,
                                                  ATTRIBUTE_LIST(ONE(MATMUL_COMP_TYPE, DATA_TYPE, in_float)));
    graph_add_operation(self, CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR,
                        ATTRIBUTE_LIST(LINK(OPERATION_MATMUL_ADESC, left->descriptor),
                                       LINK(OPERATION_MATMUL_BDESC, right->descriptor),
                                       LINK(OPERATION_MATMUL_CDESC, into.descriptor),
                                       LINK(OPERATION_MATMUL_DESC, how)));
    return into;
}

graph_tensor graph_reduce(graph *self, int combine, const graph_tensor *x, graph_tensor into) {
    cudnnBackendDescriptor_t how =
        graph_describe(self, CUDNN_BACKEND_REDUCTION_DESCRIPTOR,
                       ATTRIBUTE_LIST(ONE(REDUCTION_COMP_TYPE, DATA_TYPE, in_float),
                                      ONE(REDUCTION_OPERATOR, REDUCTION_OPERATOR_TYPE, combine)));
    graph_add_operation(self, CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR,
                        ATTRIBUTE_LIST(LINK(OPERATION_REDUCTION_DESC, how),
                                       LINK(OPERATION_REDUCTION_XDESC, x->descriptor),
                                       LINK(OPERATION_REDUCTION_YDESC, into.descriptor)));
    return into;
}

graph_tensor graph_reshape(graph *self, const graph_tensor *x, graph_tensor into) {
    graph_add_operation(self, CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR,
                        ATTRIBUTE_LIST(LINK(OPERATION_RESHAPE_XDESC, x->descriptor),
                                       LINK(OPERATION_RESHAPE_YDESC, into.descriptor)));
    return into;
}

graph_tensor graph_bernoulli(graph *self, double chance, const graph_tensor *seed, const graph_tensor *offset,
                             graph_tensor into) {
    int distribution = CUDNN_RNG_DISTRIBUTION_BERNOULLI;
    cudnnBackendDescriptor_t how =
        graph_describe(self, CUDNN_BACKEND_RNG_DESCRIPTOR,
                       ATTRIBUTE_LIST(ONE(RNG_DISTRIBUTION, RNG_DISTRIBUTION, distribution),
                                      ONE(RNG_BERNOULLI_DIST_PROBABILITY, DOUBLE, chance)));
    graph_add_operation(self, CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR,
                        ATTRIBUTE_LIST(LINK(OPERATION_RNG_YDESC, into.descriptor),
                                       LINK(OPERATION_RNG_DESC, how),
                                       LINK(OPERATION_RNG_SEED, seed->descriptor),
                                       LINK(OPERATION_RNG_OFFSET_DESC, offset->descriptor)));
    return into;
}

/* Each part of a convolution as a graph of one operation. cuDNN infers the groups from the shapes. */
#include "device/gpu/drivers/cuda/cudnn_convolution.h"

#include "device/gpu/drivers/cuda/cudnn_plan.h"
#include "device/gpu/precision.h"
#include "device/gpu/vendor.h"

enum { LARGEST_WORKSPACE = 1 << 30 };

/* It has no padding, because it is compared as bytes. */
typedef struct {
    int64_t wanted, forbidden_notes, axes;
    int64_t stride[SPATIAL_RANK], padding[SPATIAL_RANK], dilation[SPATIAL_RANK];
    tensor_form parts[CONVOLVED_COUNT];
} convolution_form;

#define NAMES(kind, input, weight, output)                                                                   \
    .alpha = CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_ALPHA,                                                \
    .beta = CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_BETA,                                                  \
    .window = CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_CONV_DESC,                                           \
    .parts = {CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##input,                                             \
              CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##weight,                                            \
              CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##output}

/* For each wanted part: its operation, and what that calls its attributes. */
static const struct operation_names {
    cudnnBackendDescriptorType_t type;
    cudnnBackendAttributeName_t alpha, beta, window, parts[CONVOLVED_COUNT];
} operations[CONVOLVED_COUNT] = {
    [CONVOLVED_OUTPUT] = {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
                          NAMES(FORWARD, X, W, Y)},
    [CONVOLVED_INPUT] = {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
                         NAMES(BWD_DATA, DX, W, DY)},
    [CONVOLVED_WEIGHT] = {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
                          NAMES(BWD_FILTER, X, DW, DY)},
};

/* As ONE and LINK, for names that are known only at run time. */
static attribute single(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
                        const void *value) {
    return (attribute){.name = name, .type = type, .count = 1, .values = value};
}

static attribute link_to(cudnnBackendAttributeName_t name, const cudnnBackendDescriptor_t *descriptor) {
    return single(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, descriptor);
}

static void describe_convolution(graph *self, const void *given) {
    const convolution_form *form = given;
    bool is_double = form->parts->type == CUDNN_DATA_DOUBLE;
    int compute_type = is_double ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT;
    int mode = CUDNN_CROSS_CORRELATION;
    cudnnBackendDescriptor_t window =
        graph_describe(self, CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR,
                       ATTRIBUTE_LIST(ONE(CONVOLUTION_COMP_TYPE, DATA_TYPE, compute_type),
                                      ONE(CONVOLUTION_CONV_MODE, CONVOLUTION_MODE, mode),
                                      ONE(CONVOLUTION_SPATIAL_DIMS, INT64, form->axes),
                                      SEVERAL(CONVOLUTION_PRE_PADDINGS, INT64, form->axes, form->padding),
                                      SEVERAL(CONVOLUTION_POST_PADDINGS, INT64, form->axes, form->padding),
                                      SEVERAL(CONVOLUTION_DILATIONS, INT64, form->axes, form->dilation),
                                      SEVERAL(CONVOLUTION_FILTER_STRIDES, INT64, form->axes, form->stride)));
    cudnnBackendDescriptor_t parts[CONVOLVED_COUNT];
    for (int part = 0; part < CONVOLVED_COUNT; part++)
        parts[part] = graph_in_memory(self, part, form->parts[part]).descriptor;

    static const double wide[] = {1, 0};
    static const float narrow[] = {1, 0};
    int scale_type = is_double ? CUDNN_TYPE_DOUBLE : CUDNN_TYPE_FLOAT;
    const void *alpha = is_double ? (const void *)&wide[0] : &narrow[0];
    const void *beta = is_double ? (const void *)&wide[1] : &narrow[1];
    const struct operation_names *names = &operations[form->wanted];
    graph_add_operation(
        self, names->type,
        ATTRIBUTE_LIST(single(names->alpha, scale_type, alpha), single(names->beta, scale_type, beta),
                       link_to(names->window, &window), link_to(names->parts[0], &parts[0]),
                       link_to(names->parts[1], &parts[1]), link_to(names->parts[2], &parts[2])));
}

/* cuDNN takes two spatial axes, or three. */
static convolution_form form_of(const convolution *problem) {
    int skipped = problem->shapes[CONVOLVED_INPUT][2] == 1 && !problem->window.padding[0];
    ct_dtype dtype = problem->operands->dtype;
    convolution_form form = {.wanted = problem->wanted, .axes = SPATIAL_RANK - skipped};
    form.forbidden_notes = 1 << CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC |
                           1 << CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS |
                           1 << CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION;
    /* These two spread an infinity, and leak through taps that are 0. */
    form.forbidden_notes |= 1 << CUDNN_NUMERICAL_NOTE_WINOGRAD | 1 << CUDNN_NUMERICAL_NOTE_FFT;
    if (dtype == CT_F32 && !allows_tf32()) form.forbidden_notes |= 1 << CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
    for (int axis = 0; axis < form.axes; axis++) {
        form.stride[axis] = problem->window.stride[axis + skipped];
        form.padding[axis] = problem->window.padding[axis + skipped];
        form.dilation[axis] = problem->window.dilation[axis + skipped];
    }
    for (convolved part = 0; part < CONVOLVED_COUNT; part++) {
        tensor_form *each = &form.parts[part];
        each->type = cudnn_type_of(dtype);
        each->rank = 2 + form.axes;
        for (int d = 0; d < each->rank; d++) {
            each->shape[d] = problem->shapes[part][d < 2 ? d : d + skipped];
            each->strides[d] = problem->operands[part].strides[d < 2 ? d : d + skipped];
        }
    }
    return form;
}

ct_status cudnn_convolve(gpu *self, scratch *room, const convolution *problem) {
    convolution_form form = form_of(problem);
    graph_request request = {.task = "convolution",
                             .describe = describe_convolution,
                             .form = &form,
                             .form_bytes = sizeof form,
                             .forbidden_notes = (uint32_t)form.forbidden_notes,
                             .largest_workspace = LARGEST_WORKSPACE};
    for (convolved part = 0; part < CONVOLVED_COUNT; part++) {
        request.addresses[part] = element_at(&problem->operands[part], 0);
        if ((uintptr_t)request.addresses[part] % GRAPH_ALIGNMENT)
            return vendor_decline(self, VENDOR_NETWORKS, request.task,
                                  "a tensor does not start on a multiple of 16 bytes");
    }
    return run_graph(self, room, &request);
}

/* cuDNN's graph API. It offers two engines for any graph, and the first is one that must be passed over.
 * Whether the real library has an engine for a graph is for tests/audit to find, from the descriptors in the
 * log. */
#include "cudnn_engine.h"

enum { WORKSPACE_BYTES = 4096 };

size_t cudnnGetVersion(void) { return CUDNN_VERSION; }
const char *cudnnGetErrorString(cudnnStatus_t status) { return "a simulated error"; }

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) {
    *handle = current_stream();
    return is_broken(__func__) ? CUDNN_STATUS_NOT_INITIALIZED : CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) { return CUDNN_STATUS_SUCCESS; }

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t stream) {
    REQUIRE(stream == current_stream());
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t type,
                                           cudnnBackendDescriptor_t *made) {
    *made = copy_of(&(descriptor){.type = type}, sizeof(descriptor));
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t given) {
    descriptor *self = given;
    for (int i = 0; i < self->attribute_count; i++) free(self->attributes[i].values);
    free(self);
    return CUDNN_STATUS_SUCCESS;
}

const attribute *attribute_of(const descriptor *self, cudnnBackendAttributeName_t name) {
    for (int i = 0; i < self->attribute_count; i++)
        if (self->attributes[i].name == name) return &self->attributes[i];
    return NULL;
}

static size_t size_of_value(cudnnBackendAttributeType_t type) {
    switch (type) {
    case CUDNN_TYPE_BOOLEAN: return sizeof(bool);
    case CUDNN_TYPE_HANDLE:
    case CUDNN_TYPE_VOID_PTR:
    case CUDNN_TYPE_BACKEND_DESCRIPTOR:
    case CUDNN_TYPE_INT64:
    case CUDNN_TYPE_DOUBLE: return sizeof(int64_t);
    default: return sizeof(int);
    }
}

cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t given, cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, int64_t count, const void *values) {
    descriptor *self = given;
    REQUIRE(!self->is_final && self->attribute_count < MAX_ATTRIBUTES && !attribute_of(self, name) &&
            count > 0);
    for (int64_t i = 0; type == CUDNN_TYPE_BACKEND_DESCRIPTOR && i < count; i++)
        REQUIRE(((descriptor *const *)values)[i]->is_final);
    self->attributes[self->attribute_count++] = (attribute){
        .name = name, .type = type, .count = count, .values = copy_of(values, count * size_of_value(type))};
    return CUDNN_STATUS_SUCCESS;
}

/* Its address and type, and then name:type:count:bytes for each attribute, with the bytes in hexadecimal. */
static void log_descriptor(const descriptor *self) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "%p %d", (const void *)self, self->type);
    for (const attribute *each = self->attributes; each < self->attributes + self->attribute_count; each++) {
        fprintf(out, " %d:%d:%d:", each->name, each->type, (int)each->count);
        for (size_t i = 0; i < each->count * size_of_value(each->type); i++)
            fprintf(out, "%02x", ((unsigned char *)each->values)[i]);
    }
    fclose(out);
    log_event("descriptor", text);
    free(text);
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t given) {
    descriptor *self = given;
    self->is_final = true;
    switch (self->type) {
    case CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR:
        self->graph = linked(self, CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG)->graph;
        self->is_repeatable = linked(self, CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG)->is_repeatable;
        break;
    case CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR:
    case CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR:
    case CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: break;
    default:
        if (is_logging()) log_descriptor(self);
    }
    return CUDNN_STATUS_SUCCESS;
}

/* Of the graphs with several operations, only the backward pass of attention does not begin with a product.
 */
static bool is_refused(const descriptor *graph) {
    int64_t operations = attribute_of(graph, CUDNN_ATTR_OPERATIONGRAPH_OPS)->count;
    const descriptor *first = linked(graph, CUDNN_ATTR_OPERATIONGRAPH_OPS);
    bool is_backward = operations > 1 && first->type != CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR;
    return is_broken("every_graph") || (is_backward && is_broken("attention_backward"));
}

static int64_t offer_engines(const descriptor *heuristic, descriptor **offers, int64_t room) {
    const descriptor *graph = linked(heuristic, CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH);
    REQUIRE(room >= 2);
    for (int i = 0; i < 2; i++) {
        offers[i]->graph = graph;
        offers[i]->is_repeatable = i;
        offers[i]->is_final = true;
    }
    return is_refused(graph) ? 0 : 2;
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t given, cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, int64_t room, int64_t *count,
                                       void *values) {
    const descriptor *self = given;
    *count = 1;
    switch (name) {
    case CUDNN_ATTR_ENGINEHEUR_RESULTS: *count = offer_engines(self, values, room); break;
    case CUDNN_ATTR_ENGINECFG_ENGINE: (*(descriptor **)values)->is_repeatable = self->is_repeatable; break;
    case CUDNN_ATTR_ENGINE_NUMERICAL_NOTE:
        *(cudnnBackendNumericalNote_t *)values = CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC;
        *count = !self->is_repeatable;
        break;
    case CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: *(int64_t *)values = WORKSPACE_BYTES; break;
    default: return CUDNN_STATUS_NOT_SUPPORTED;
    }
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t given,
                                  cudnnBackendDescriptor_t pack) {
    const descriptor *plan = given;
    REQUIRE((void *)handle == current_stream() && plan->is_repeatable);
    REQUIRE(VALUE_OF(pack, VARIANT_PACK_WORKSPACE, uintptr_t));
    simulator_counts.launches++;
    if (!is_dry()) run_operations(plan->graph, pack);
    return CUDNN_STATUS_SUCCESS;
}

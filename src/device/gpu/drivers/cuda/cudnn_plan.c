/* Choosing an engine for a graph, and running it. The choice is by cuDNN's heuristics and never by timing, so
 * it is the same in every run. */
#include "device/gpu/drivers/cuda/cudnn_plan.h"

#include "core/memory.h"
#include "core/scope.h"
#include "device/gpu/access.h"
#include "device/gpu/vendor.h"

#include <stdio.h>

enum {
    MAX_CANDIDATES = 24, /* from each heuristic */
    MAX_NOTES = 32
};

typedef struct {
    graph described; /* which owns every descriptor but the plan's own */
    cudnnBackendDescriptor_t plan;
    int64_t workspace_bytes;
    cudnnStatus_t refusal; /* if there is no plan, the last reason that cuDNN gave */
} graph_plan;

typedef struct {
    cudnn_session *session;
    const graph_request *request;
    graph_plan *made;
    cudnnBackendDescriptor_t whole, kernels;
} planning;

void discard_graph_plan(void *discarded) {
    graph_plan *self = discarded;
    if (self->plan) cudnn.cudnnBackendDestroyDescriptor(self->plan);
    graph_destroy(&self->described);
    memory_free(self);
}

static bool is_permitted(cudnnBackendDescriptor_t candidate, uint32_t forbidden_notes) {
    cudnnBackendDescriptor_t engine;
    if (descriptor_new(&engine, CUDNN_BACKEND_ENGINE_DESCRIPTOR, NULL)) return false;
    int notes[MAX_NOTES];
    int64_t count = 0;
    bool is_good = !cudnn.cudnnBackendGetAttribute(candidate, CUDNN_ATTR_ENGINECFG_ENGINE,
                                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &count, &engine) &&
                   !cudnn.cudnnBackendGetAttribute(engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,
                                                   CUDNN_TYPE_NUMERICAL_NOTE, MAX_NOTES, &count, notes);
    for (int64_t i = 0; is_good && i < count; i++)
        is_good = notes[i] >= MAX_NOTES || !(forbidden_notes >> notes[i] & 1);
    cudnn.cudnnBackendDestroyDescriptor(engine);
    return is_good;
}

static void try_candidate(planning *self, cudnnBackendDescriptor_t candidate) {
    graph_plan *made = self->made;
    if (!is_permitted(candidate, self->request->forbidden_notes)) return;
    made->refusal = descriptor_new(&made->plan, CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
                                   ATTRIBUTE_LIST(ONE(EXECUTION_PLAN_HANDLE, HANDLE, self->session->handle),
                                                  LINK(EXECUTION_PLAN_ENGINE_CONFIG, candidate),
                                                  LINK(EXECUTION_PLAN_KERNEL_CACHE, self->kernels)));
    if (made->refusal) return;
    int64_t count;
    made->refusal = cudnn.cudnnBackendGetAttribute(made->plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE,
                                                   CUDNN_TYPE_INT64, 1, &count, &made->workspace_bytes);
    if (!made->refusal && made->workspace_bytes <= self->request->largest_workspace) return;
    cudnn.cudnnBackendDestroyDescriptor(made->plan);
    made->plan = NULL;
}

static void try_heuristic(planning *self, int mode) {
    graph *described = &self->made->described;
    cudnnBackendDescriptor_t heuristic = graph_describe(
        described, CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR,
        ATTRIBUTE_LIST(LINK(ENGINEHEUR_OPERATION_GRAPH, self->whole), ONE(ENGINEHEUR_MODE, HEUR_MODE, mode)));
    cudnnBackendDescriptor_t candidates[MAX_CANDIDATES];
    for (int i = 0; i < MAX_CANDIDATES; i++)
        candidates[i] = graph_describe(described, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, NULL);
    int64_t count = 0;
    if (described->code ||
        cudnn.cudnnBackendGetAttribute(heuristic, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                       CUDNN_TYPE_BACKEND_DESCRIPTOR, MAX_CANDIDATES, &count, candidates))
        return;
    for (int64_t i = 0; !self->made->plan && i < min64(count, MAX_CANDIDATES); i++)
        try_candidate(self, candidates[i]);
}

/* An engine that is compiled at run time takes about a second. With the cache of its family's kernels, a
 * graph that differs only in sizes takes a millisecond. */
static ct_status find_kernels(planning *self) {
    const uint32_t *family = &self->request->family;
    self->kernels = plan_cache_find(self->session->families, family, sizeof *family);
    if (self->kernels) return CT_OK;
    if (descriptor_new(&self->kernels, CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR,
                       ATTRIBUTE_LIST(LINK(KERNEL_CACHE_OPERATION_GRAPH, self->whole))))
        return CT_OK;
    void *unwanted = self->kernels;
    ct_status status =
        plan_cache_add(&self->session->families, family, sizeof *family, self->kernels, &unwanted);
    if (unwanted) cudnn.cudnnBackendDestroyDescriptor(unwanted);
    return status;
}

static ct_status choose_engine(planning *self) {
    graph *described = &self->made->described;
    bool shares_kernels = self->request->family;
    self->request->describe(described, self->request->form);
    self->whole = graph_describe(described, CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR,
                                 ATTRIBUTE_LIST(ONE(OPERATIONGRAPH_HANDLE, HANDLE, self->session->handle),
                                                SEVERAL(OPERATIONGRAPH_OPS, BACKEND_DESCRIPTOR,
                                                        described->operation_count, described->operations),
                                                SEVERAL(OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED, BOOLEAN,
                                                        shares_kernels, &shares_kernels)));
    if (self->whole && shares_kernels && find_kernels(self)) return failed();
    try_heuristic(self, CUDNN_HEUR_MODE_A);
    if (!self->made->plan) try_heuristic(self, CUDNN_HEUR_MODE_FALLBACK);
    if (described->code) self->made->refusal = described->code;
    return CT_OK;
}

static graph_plan *plan_new(cudnn_session *session, const graph_request *request) {
    graph_plan *made = memory_new(sizeof *made);
    if (!made) return NULL;
    *made = (graph_plan){.plan = NULL};
    count_work(INT32_MAX);
    if (!choose_engine(&(planning){.session = session, .request = request, .made = made})) return made;
    discard_graph_plan(made);
    return NULL;
}

/* A graph that has no engine gets a plan too, so that cuDNN is asked only once. But loading an engine's code
 * may have failed for want of the memory that our cache holds. */
static const graph_plan *plan_for(gpu *place, cudnn_session *session, const graph_request *request) {
    graph_plan *plan = vendor_find_plan(place, VENDOR_NETWORKS, request->form, request->form_bytes);
    if (plan) return plan;
    plan = plan_new(session, request);
    if (plan && !plan->plan && plan->refusal >= CUDNN_STATUS_INTERNAL_ERROR && gpu_empty_cache(place)) {
        discard_graph_plan(plan);
        plan = plan_new(session, request);
    }
    if (!plan) return NULL;
    return vendor_keep_plan(place, VENDOR_NETWORKS, request->form, request->form_bytes, plan) ? NULL : plan;
}

static cudnnStatus_t execute(const cudnn_session *session, const graph_plan *chosen,
                             const graph_request *request, void *workspace) {
    int64_t ids[MAX_GRAPH_SLOTS];
    int64_t count = 0;
    void *addresses[MAX_GRAPH_SLOTS];
    for (int slot = 0; slot < MAX_GRAPH_SLOTS; slot++) {
        if (!(chosen->described.slots >> slot & 1)) continue;
        ids[count] = slot + 1;
        addresses[count++] = request->addresses[slot];
    }
    cudnnBackendDescriptor_t pack;
    cudnnStatus_t code =
        descriptor_new(&pack, CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,
                       ATTRIBUTE_LIST(SEVERAL(VARIANT_PACK_UNIQUE_IDS, INT64, count, ids),
                                      SEVERAL(VARIANT_PACK_DATA_POINTERS, VOID_PTR, count, addresses),
                                      ONE(VARIANT_PACK_WORKSPACE, VOID_PTR, workspace)));
    if (code) return code;
    code = cudnn.cudnnBackendExecute(session->handle, chosen->plan, pack);
    cudnn.cudnnBackendDestroyDescriptor(pack);
    return code;
}

static ct_status decline(gpu *place, const graph_request *request, cudnnStatus_t code) {
    char reason[128];
    snprintf(reason, sizeof reason, "no engine takes it (%s)",
             code ? cudnn.cudnnGetErrorString(code) : "none is exact and repeatable");
    return vendor_decline(place, VENDOR_NETWORKS, request->task, reason);
}

ct_status run_graph(gpu *place, scratch *room, const graph_request *request) {
    cudnn_session *session = place->vendors[VENDOR_NETWORKS].handle;
    const graph_plan *chosen = plan_for(place, session, request);
    if (!chosen) return failed();
    if (!chosen->plan) return decline(place, request, chosen->refusal);
    storage *workspace = scratch_take(room, chosen->workspace_bytes);
    if (!workspace) return failed();
    cudnnStatus_t code = execute(session, chosen, request, workspace->buffer);
    if (code >= CUDNN_STATUS_INTERNAL_ERROR && gpu_empty_cache(place))
        code = execute(session, chosen, request, workspace->buffer);
    if (!code) return vendor_ran(place, VENDOR_NETWORKS, request->task);
    if (code >= CUDNN_STATUS_NOT_SUPPORTED && code < CUDNN_STATUS_INTERNAL_ERROR)
        return decline(place, request, code);
    return fail(CT_ERR_DEVICE, "cuDNN's %s failed: %s", request->task, cudnn.cudnnGetErrorString(code));
}

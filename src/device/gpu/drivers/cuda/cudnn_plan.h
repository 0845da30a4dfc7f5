/* Running a graph. cuDNN finds an engine that runs it whole, and the plan is kept for the next problem of
 * the same form. */
#ifndef DEVICE_GPU_DRIVERS_CUDA_CUDNN_PLAN_H
#define DEVICE_GPU_DRIVERS_CUDA_CUDNN_PLAN_H

#include "device/gpu/drivers/cuda/cudnn_graph.h"

typedef struct {
    cudnnHandle_t handle;
    plan_cache *families; /* cuDNN's caches of compiled kernels, by the `family` of a request */
} cudnn_session;

typedef struct {
    const char *task;
    /* `form` is all that the graph depends on, and is compared as bytes. */
    void (*describe)(graph *self, const void *form);
    const void *form;
    size_t form_bytes;
    uint32_t family; /* if not 0: graphs with the same one differ only in sizes, and may share kernels */
    uint32_t forbidden_notes; /* bit i: no engine with numerical note i will do */
    int64_t largest_workspace;
    void *addresses[MAX_GRAPH_SLOTS];
} graph_request;

/* Queues the graph, after planning it if it is new. It is declined if no engine takes it. */
ct_status run_graph(gpu *place, scratch *room, const graph_request *request);
void discard_graph_plan(void *plan);

#endif

/* Making and freeing a model. */
#include "onnx/model.h"

#include "core/memory.h"

static void destroy_model(object *dying) {
    onnx_model *self = (onnx_model *)dying;
    forget_kept(&self->frozen);
    for (onnx_graph *graph = self->first_graph; graph; graph = graph->next)
        for (int i = 0; i < graph->node_count; i++) forget_kept(&graph->nodes[i].kept);
    for (int i = 0; i < self->value_count; i++) release(target_of(&self->values[i].constant));
    table_clear(&self->held);
    table_clear(&self->metadata);
    arena_free(&self->memory);
    memory_free(self->values);
    memory_free(self);
}

void *new_onnx_model(void) {
    static const object_class model_class = {.kind = KIND_INTERNAL, .destroy = destroy_model};
    onnx_model *self = memory_new(sizeof *self);
    if (!self) return NULL;
    *self = (onnx_model){.main = NULL};
    object_init(&self->object, &model_class);
    return handle_new(self);
}

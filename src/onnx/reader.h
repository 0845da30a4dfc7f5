/* The state of reading one model, which read_model.c and read_graph.c share. */
#ifndef ONNX_READER_H
#define ONNX_READER_H

#include "onnx/model.h"
#include "onnx/read_tensor.h"

enum { MOST_ONNX_NODES = 1000000, MOST_ONNX_NESTING = 32 };

typedef struct {
    onnx_model *model;
    const Wire__Model *file;
    tensor_source source;
    table functions; /* the tags are their positions in the file */
    table lacking;   /* what the model uses and Corten does not have, to be listed together */
    int node_count, depth;
    onnx_graph **last_link;
} model_reader;

/* Memory that lasts as long as the model, filled with zeros. NULL after a failure. */
static inline void *model_zeros(model_reader *self, size_t count, size_t size) {
    size_t bytes = count * size;
    return spend(&self->source.budget, (int64_t)bytes + 16) ? arena_zeros(&self->model->memory, bytes) : NULL;
}

static inline const char *model_text(model_reader *self, const void *text, size_t length) {
    char *copy = text || !length ? model_zeros(self, length + 1, 1) : NULL;
    return copy && length ? memcpy(copy, text, length) : copy;
}

static inline const char *model_string(model_reader *self, const char *text) {
    return text ? model_text(self, text, strlen(text)) : NULL;
}

/* The model cannot be run, but reading goes on, to find what else it lacks. */
static inline bool note_lack(model_reader *self, const char *what) {
    return table_set(&self->lacking, what, CT_NONE);
}

#endif

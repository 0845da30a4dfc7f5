/* cuDNN's descriptors, which are lists of attributes, and running a graph of them. */
#ifndef TESTS_CUDNN_ENGINE_H
#define TESTS_CUDNN_ENGINE_H

#include "simulator.h"

#include <cudnn.h>

enum { MAX_ATTRIBUTES = 12 };

typedef struct {
    cudnnBackendAttributeName_t name;
    cudnnBackendAttributeType_t type;
    int64_t count;
    void *values;
} attribute;

typedef struct descriptor {
    cudnnBackendDescriptorType_t type;
    bool is_final;
    int attribute_count;
    attribute attributes[MAX_ATTRIBUTES];
    const struct descriptor *graph; /* of an engine or its configuration */
    bool is_repeatable;             /* likewise */
} descriptor;

/* NULL if it has not been set. */
const attribute *attribute_of(const descriptor *self, cudnnBackendAttributeName_t name);

#define VALUE_OF(self, name, type) (*(const type *)attribute_of(self, CUDNN_ATTR_##name)->values)

static inline const descriptor *linked(const descriptor *self, cudnnBackendAttributeName_t name) {
    const attribute *link = attribute_of(self, name);
    return link ? *(const descriptor **)link->values : NULL;
}

/* Runs the operations one after another, in float64. */
void run_operations(const descriptor *graph, const descriptor *pack);

#endif

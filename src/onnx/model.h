/* An ONNX model as it is run: graphs of nodes over numbered values. Functions have been inlined, and each
 * graph's nodes are in an order that can be run. Values are numbered through the whole model, so a subgraph
 * reads those of the graphs around it as it does its own. Once it is read, only its keepsakes change. */
#ifndef ONNX_MODEL_H
#define ONNX_MODEL_H

#include "core/dict.h"
#include "core/kept.h"
#include "fusion/arena.h"
#include "ops/ops.h"

/* The number of an input or an output that is left out. */
enum { ABSENT = 0 };

typedef struct {
    int *items;
    int count;
} value_list;

/* As in a file. */
typedef enum {
    FLOAT_ATTRIBUTE = 1,
    INT_ATTRIBUTE = 2,
    TEXT_ATTRIBUTE = 3,
    TENSOR_ATTRIBUTE = 4,
    GRAPH_ATTRIBUTE = 5,
    FLOATS_ATTRIBUTE = 6,
    INTS_ATTRIBUTE = 7,
    TEXTS_ATTRIBUTE = 8,
    SPARSE_ATTRIBUTE = 11,
    TYPE_ATTRIBUTE = 13,
} attribute_type;

typedef struct {
    const char *name;
    attribute_type type;
    int bits; /* of a tensor, as in element_type */
    union {
        double real;
        int64_t integer;
        const char *text;
        const ct_tensor *tensor;
        struct onnx_graph *graph;
        ct_floats reals;
        ct_ints integers;
        const char **texts; /* up to a NULL */
    };
} onnx_attribute;

/* What a value follows from. With none of these, it is a constant. */
enum { ON_SHAPES = 1, ON_WEIGHTS = 2, ON_DATA = 4 };

typedef struct {
    const struct onnx_operator *op;
    const char *label; /* for messages */
    int version;       /* of its operator set */
    int depends;
    value_list inputs, outputs;
    value_list needed; /* its inputs, and what its subgraphs read from outside */
    value_list spent;  /* what nothing reads once it has run */
    const onnx_attribute *attributes;
    int attribute_count;
    ct_generator *generator; /* its own if it has a seed, and otherwise CT_NONE */
    keepsake_list kept;      /* results that do not follow from the data */
} onnx_node;

typedef struct onnx_graph {
    onnx_node *nodes;
    int node_count;
    int height; /* 1, and that of its highest subgraph */
    value_list inputs, outputs;
    value_list borrowed;     /* from the graphs around it */
    struct onnx_graph *next; /* in the model. A graph comes after its subgraphs */
} onnx_graph;

typedef struct {
    const char *name;
    const onnx_graph *owner;
    ct_tensor constant; /* its target is NULL unless the file gives the value */
    int bits;           /* of that, as in element_type */
    bool is_initializer;
    bool is_weight;  /* the module has it, and no longer `constant` */
    bool is_trained; /* something reads it that has a gradient for it */
    bool steers;     /* the host reads it, or what is made from it, as a size or a setting */
    int depends;
    int mark; /* for whoever is walking the model */
} onnx_value;

/* An initialiser that is a member of the module. */
typedef struct {
    int value;
    ct_dtype dtype;   /* in the file */
    const char *path; /* in the module */
} onnx_weight;

/* An input or an output of the model. */
typedef struct {
    const char *name;
    ct_dtype dtype;      /* or CT_NO_DTYPE if the file does not say */
    ct_ints shape;       /* with -1 for a free size, or CT_NO_INTS */
    const char **labels; /* of the free sizes */
    bool is_optional;
} onnx_port;

typedef struct {
    object object;
    arena memory;
    table held; /* the tensors of attributes, and the generators */
    onnx_value *values;
    onnx_weight *weights;
    int value_count, weight_count;
    onnx_graph *first_graph, *main;
    onnx_port *inputs, *outputs; /* as many as the main graph has */
    ct_dtype floats;             /* that it was asked to compute in, or CT_NO_DTYPE */
    keepsake_list frozen;        /* see frozen.h */
    table metadata;              /* the file's texts, as in a dict */
} onnx_model;

/* A handle to an empty one. */
void *new_onnx_model(void);

/* ---- analysis.c ---- */

/* Puts a graph's nodes in order, and fills in what they need and spend. Its subgraphs have been seen to. */
bool arrange_graph(onnx_model *model, onnx_graph *graph);
/* Chooses the weights, and finds what each value follows from. */
bool classify_values(onnx_model *model);

/* ---- read_model.c ---- */

/* Fills an empty model from a file's bytes, which it frees as soon as it can. `path` is NULL if they were in
 * memory, and `folder` if there is nowhere to look for external data. */
bool read_onnx_model(onnx_model *model, ct_tensor *bytes, const char *path, const char *folder);

#endif

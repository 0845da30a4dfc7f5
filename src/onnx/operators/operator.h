/* An operator is a row of a table, and as a rule a function of a few lines in public ops. It reads like an
 * op's body: NULL propagates, and any failure inside it fails the node. A file can say anything, so sizes are
 * read with `size_at`, which checks, and integer arithmetic in this folder wraps. */
#ifndef ONNX_OPERATORS_OPERATOR_H
#define ONNX_OPERATORS_OPERATOR_H

#include "io/reading.h"
#include "onnx/run_state.h"

enum { NEWEST_OPSET = 29, ANY_COUNT = INT32_MAX };

typedef enum {
    READS_ONLY_SHAPES = 1,
    IS_RUN_EACH_TIME = 2, /* it draws random numbers, or has subgraphs */
    TAKES_ANY_VALUE = 4,  /* an input may be a sequence, or an optional that is empty */
} operator_trait;

/* Sets of inputs. The last bit stands for all from there on. */
#define INPUT(position) (UINT32_C(1) << (position))
#define INPUTS_FROM(position) (UINT32_MAX << (position))
#define EVERY_INPUT UINT32_MAX
static inline bool has_input(uint32_t set, int position) {
    return set >> (position < 31 ? position : 31) & 1;
}

typedef struct onnx_operator {
    const char *name;
    int least_inputs, most_inputs;
    /* It gives the first output, and hands any others to `give`. Or the operator is one of the next two. */
    const void *(*run)(const onnx_call *call);
    /* As "int axis!, text mode=linear|cubic", where ! marks what is required. Any other attribute is refused.
     */
    const char *attributes;
    ct_tensor *(*unary)(const ct_tensor *x);
    ct_tensor *(*binary)(const ct_tensor *a, const ct_tensor *b);
    int most_outputs;   /* 0 stands for 1 */
    uint32_t on_host;   /* inputs that are sizes or settings */
    uint32_t untrained; /* inputs that are statistics or scales */
    uint32_t refused;   /* inputs that are not supported */
    int traits;
} onnx_operator;

/* A table's rows begin with these. It ends with a row that has no name. */
#define OPERATOR(title, least, most, function)                                                               \
    .name = (title), .least_inputs = (least), .most_inputs = (most), .run = (function)
#define UNARY(title, function) .name = (title), .least_inputs = 1, .most_inputs = 1, .unary = (function)
#define BINARY(title, function) .name = (title), .least_inputs = 2, .most_inputs = 2, .binary = (function)

/* ---- table.c ---- */

/* NULL, with no failure, if there is none. */
const onnx_operator *find_operator(const char *domain, const char *name);
/* Whether the operator takes the node. If not, either that is a failure, or `lack` says what is not
 * supported. */
bool check_node(const onnx_node *node, const char *domain, const char **lack);

/* ---- call.c: what a node was given ---- */

const onnx_attribute *find_attribute(const onnx_attribute *all, int count, const char *name);
static inline const onnx_attribute *attribute_of(const onnx_call *call, const char *name) {
    return find_attribute(call->node->attributes, call->node->attribute_count, name);
}

int64_t int_attribute(const onnx_call *call, const char *name, int64_t otherwise);
double float_attribute(const onnx_call *call, const char *name, double otherwise);
const char *text_attribute(const onnx_call *call, const char *name, const char *otherwise);
/* CT_NO_INTS if it is not there. */
ct_ints ints_attribute(const onnx_call *call, const char *name);
/* CT_NO_DTYPE, with a failure, if no dtype is exactly that type. A floating one follows the model's. */
ct_dtype dtype_attribute(const onnx_call *call, const char *name, ct_dtype otherwise);
/* Whether a text attribute is there, and is this. */
static inline bool says(const onnx_call *call, const char *name, const char *choice) {
    return is_named(text_attribute(call, name, ""), choice);
}

/* CT_NONE if it is left out. */
static inline const ct_tensor *input(const onnx_call *call, int position) {
    return position < call->node->inputs.count ? call->inputs[position] : CT_NONE;
}
static inline bool has(const onnx_call *call, int position) { return input(call, position) != CT_NONE; }
/* Whether the host can read it without waiting, and no gradient is lost by that. */
bool is_known(const onnx_call *call, int position);
ct_list *inputs_from(const onnx_call *call, int first);

/* These read an input on the host. The lists last until the scope ends, and are CT_NO_INTS or CT_NO_FLOATS if
 * it is left out, or after a failure. */
ct_ints ints_input(const onnx_call *call, int position);
ct_floats floats_input(const onnx_call *call, int position);
int64_t int_input(const onnx_call *call, int position, int64_t otherwise);
double float_input(const onnx_call *call, int position, double otherwise);
/* For what was an attribute in older operator sets. */
ct_ints ints_either_way(const onnx_call *call, int position, const char *name);

static inline bool wants(const onnx_call *call, int position) {
    return position < call->node->outputs.count && call->node->outputs.items[position] != ABSENT;
}
/* For any output but the first. Does nothing if that is not wanted. */
void give(const onnx_call *call, int position, const void *value);

/* ---- call.c: tensors ---- */

static inline bool is_sequence(const void *value) {
    return is_given(value) && ((const object *)target_of(value))->class->kind == KIND_LIST;
}

/* These take NULL. A dimension may count from the end. After a failure, the first is 1 and the second is -1.
 */
int64_t size_at(const ct_tensor *x, int64_t dim);
int axis_in(const ct_tensor *x, int64_t dim);

static inline bool has_failed(void) { return innermost_scope()->first.status != CT_OK; }

/* int64 on the host: a vector, or the one item as a 0-d tensor. */
ct_tensor *ints_as_tensor(ct_ints values, bool is_vector);
/* 0, 1, ..., count - 1 on the device of `model`, with `trailing` dimensions of size 1 after them. */
ct_tensor *positions_for(const ct_tensor *model, int64_t count, int64_t trailing);
/* As x[start:stop:step] along one dimension, with a positive step. */
ct_tensor *sliced(const ct_tensor *x, int64_t dim, int64_t start, int64_t stop, int64_t step);
/* Adds `filler`, or zeros for CT_NONE, at the ends of one dimension. Negative amounts crop it. */
const ct_tensor *padded(const ct_tensor *x, int64_t dim, int64_t before, int64_t after,
                        const ct_tensor *filler);
/* These pass on CT_NONE as their second argument, or do without it. */
static inline const ct_tensor *plus(const ct_tensor *x, const ct_tensor *addend) {
    return addend == CT_NONE ? x : ct_add(x, addend);
}
static inline const ct_tensor *times(const ct_tensor *x, double factor) {
    return factor == 1 || x == CT_NONE ? x : ct_mul(x, ct_float(factor));
}
/* A vector, shaped to lie along dimension `dim` of `model`. One element becomes 0-d, and CT_NONE passes. */
const ct_tensor *along(const ct_tensor *vector, const ct_tensor *model, int64_t dim);

/* What `make` gives, kept for as long as the inputs in `used` hold the same. */
const ct_tensor *made_from(const onnx_call *call, uint32_t used, ct_list *(*make)(const onnx_call *call));

#endif

/* What each of cuDNN's operations means, on dense arrays of float64. */
#include "cudnn_engine.h"

#include <float.h>
#include <math.h>

enum { MAX_RANK = 5, MAX_ARRAYS = 64 };
enum { INPUT, WEIGHT, OUTPUT, PARTS };

typedef struct {
    const descriptor *tensor;
    int rank;
    const int64_t *shape, *strides;
    int64_t count;
    double *values; /* row-major */
} array;

typedef struct {
    const descriptor *pack;
    int array_count;
    array arrays[MAX_ARRAYS];
} run;

static void position_of(int64_t *position, const array *self, int64_t number) {
    for (int d = self->rank - 1; d >= 0; d--) {
        position[d] = number % self->shape[d];
        number /= self->shape[d];
    }
}

/* The element that goes with a position in `whole`, whose sizes are multiples of this one's. */
static double *element_for(const array *self, const array *whole, const int64_t *position) {
    int64_t number = 0;
    for (int d = 0; d < self->rank; d++) {
        REQUIRE(whole->shape[d] % self->shape[d] == 0);
        number = number * self->shape[d] + position[d] / (whole->shape[d] / self->shape[d]);
    }
    return &self->values[number];
}

static int64_t offset_of(const array *self, int64_t number) {
    int64_t position[MAX_RANK], offset = 0;
    position_of(position, self, number);
    for (int d = 0; d < self->rank; d++) offset += position[d] * self->strides[d];
    return offset;
}

/* NULL for a virtual tensor. */
static void *address_of(const run *self, const descriptor *tensor) {
    if (VALUE_OF(tensor, TENSOR_IS_VIRTUAL, bool)) return NULL;
    const attribute *ids = attribute_of(self->pack, CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
    int64_t at = 0;
    while (at < ids->count && ((int64_t *)ids->values)[at] != VALUE_OF(tensor, TENSOR_UNIQUE_ID, int64_t))
        at++;
    REQUIRE(at < ids->count);
    void *address = ((void **)attribute_of(self->pack, CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS)->values)[at];
    bool is_by_value = VALUE_OF(tensor, TENSOR_IS_BY_VALUE, bool);
    REQUIRE(address &&
            (is_by_value || (uintptr_t)address % VALUE_OF(tensor, TENSOR_BYTE_ALIGNMENT, int64_t) == 0));
    return address;
}

static number_type type_of(const descriptor *tensor) {
    switch (VALUE_OF(tensor, TENSOR_DATA_TYPE, cudnnDataType_t)) {
    case CUDNN_DATA_HALF: return HALF;
    case CUDNN_DATA_BFLOAT16: return BRAIN;
    case CUDNN_DATA_FLOAT: return SINGLE;
    default: return DOUBLE;
    }
}

static array *array_new(run *self, const descriptor *tensor) {
    REQUIRE(self->array_count < MAX_ARRAYS);
    const attribute *shape = attribute_of(tensor, CUDNN_ATTR_TENSOR_DIMENSIONS);
    array *made = &self->arrays[self->array_count++];
    *made = (array){.tensor = tensor,
                    .rank = (int)shape->count,
                    .shape = shape->values,
                    .strides = attribute_of(tensor, CUDNN_ATTR_TENSOR_STRIDES)->values,
                    .count = 1};
    for (int d = 0; d < made->rank; d++) made->count *= made->shape[d];
    REQUIRE(made->count > 0);
    made->values = calloc(made->count, sizeof(double));
    return made;
}

/* The result of an earlier operation, or else what is in memory. NULL if the attribute is not set. */
static const array *input(run *self, const descriptor *operation, cudnnBackendAttributeName_t name) {
    const descriptor *tensor = linked(operation, name);
    if (!tensor) return NULL;
    for (int i = 0; i < self->array_count; i++)
        if (self->arrays[i].tensor == tensor) return &self->arrays[i];
    array *loaded = array_new(self, tensor);
    const void *address = address_of(self, tensor);
    REQUIRE(address);
    for (int64_t i = 0; i < loaded->count; i++)
        loaded->values[i] = read_number(address, type_of(tensor), offset_of(loaded, i));
    return loaded;
}

static double function_of(cudnnPointwiseMode_t mode, double x, double b, double condition) {
    switch (mode) {
    case CUDNN_POINTWISE_ADD: return x + b;
    case CUDNN_POINTWISE_SUB: return x - b;
    case CUDNN_POINTWISE_MUL: return x * b;
    case CUDNN_POINTWISE_DIV: return x == 0 ? 0 : x / b;
    case CUDNN_POINTWISE_EXP: return exp(x);
    case CUDNN_POINTWISE_LOG: return log(x);
    case CUDNN_POINTWISE_CMP_GE: return x >= b;
    case CUDNN_POINTWISE_IDENTITY: return x;
    default: REQUIRE(mode == CUDNN_POINTWISE_BINARY_SELECT); return condition != 0 ? x : b;
    }
}

static array *pointwise(run *self, const descriptor *operation) {
    const descriptor *how = linked(operation, CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR);
    const array *inputs[] = {input(self, operation, CUDNN_ATTR_OPERATION_POINTWISE_XDESC),
                             input(self, operation, CUDNN_ATTR_OPERATION_POINTWISE_BDESC),
                             input(self, operation, CUDNN_ATTR_OPERATION_POINTWISE_TDESC)};
    array *y = array_new(self, linked(operation, CUDNN_ATTR_OPERATION_POINTWISE_YDESC));
    cudnnPointwiseMode_t mode = VALUE_OF(how, POINTWISE_MODE, cudnnPointwiseMode_t);
    for (int64_t i = 0; i < y->count; i++) {
        int64_t position[MAX_RANK];
        position_of(position, y, i);
        double given[3] = {0};
        for (int at = 0; at < 3; at++)
            if (inputs[at]) given[at] = *element_for(inputs[at], y, position);
        y->values[i] = mode == CUDNN_POINTWISE_GEN_INDEX
                           ? (double)position[VALUE_OF(how, POINTWISE_AXIS, int64_t)]
                           : function_of(mode, given[0], given[1], given[2]);
    }
    return y;
}

static array *reduction(run *self, const descriptor *operation) {
    const array *x = input(self, operation, CUDNN_ATTR_OPERATION_REDUCTION_XDESC);
    array *y = array_new(self, linked(operation, CUDNN_ATTR_OPERATION_REDUCTION_YDESC));
    const descriptor *how = linked(operation, CUDNN_ATTR_OPERATION_REDUCTION_DESC);
    bool adds = VALUE_OF(how, REDUCTION_OPERATOR, cudnnReduceTensorOp_t) == CUDNN_REDUCE_TENSOR_ADD;
    for (int64_t i = 0; !adds && i < y->count; i++)
        y->values[i] = -DBL_MAX; /* so that a hidden row has no weights */
    for (int64_t i = 0; i < x->count; i++) {
        int64_t position[MAX_RANK];
        position_of(position, x, i);
        double *total = element_for(y, x, position);
        *total = adds ? *total + x->values[i] : fmax(*total, x->values[i]);
    }
    return y;
}

/* [batch, heads, rows, cols], where the right factor may have fewer heads. */
static array *matmul(run *self, const descriptor *operation) {
    const array *a = input(self, operation, CUDNN_ATTR_OPERATION_MATMUL_ADESC);
    const array *b = input(self, operation, CUDNN_ATTR_OPERATION_MATMUL_BDESC);
    array *c = array_new(self, linked(operation, CUDNN_ATTR_OPERATION_MATMUL_CDESC));
    int64_t depth = a->shape[3], cols = c->shape[3], sharing = c->shape[1] / b->shape[1];
    REQUIRE(a->rank == 4 && b->shape[2] == depth && b->shape[3] == cols &&
            a->count / depth == c->count / cols);
    for (int64_t i = 0; i < c->count; i++) {
        const double *row = a->values + i / cols * depth;
        const double *col = b->values + i / cols / c->shape[2] / sharing * depth * cols + i % cols;
        for (int64_t k = 0; k < depth; k++) c->values[i] += row[k] * col[k * cols];
    }
    return c;
}

/* The same memory under other sizes and strides, which here always exchange the last two dimensions. */
static array *reshape(run *self, const descriptor *operation) {
    const array *x = input(self, operation, CUDNN_ATTR_OPERATION_RESHAPE_XDESC);
    array *y = array_new(self, linked(operation, CUDNN_ATTR_OPERATION_RESHAPE_YDESC));
    REQUIRE(x->shape[2] == y->shape[3] && x->strides[2] == y->strides[3] && x->strides[3] == y->strides[2]);
    int64_t rows = y->shape[2], cols = y->shape[3];
    for (int64_t i = 0; i < y->count; i++)
        y->values[i] = x->values[i - i % (rows * cols) + i % cols * rows + i / cols % rows];
    return y;
}

static array *bernoulli(run *self, const descriptor *operation) {
    uint64_t seed = *(uint64_t *)address_of(self, linked(operation, CUDNN_ATTR_OPERATION_RNG_SEED));
    double chance =
        VALUE_OF(linked(operation, CUDNN_ATTR_OPERATION_RNG_DESC), RNG_BERNOULLI_DIST_PROBABILITY, double);
    array *y = array_new(self, linked(operation, CUDNN_ATTR_OPERATION_RNG_YDESC));
    unsigned short state[3];
    memcpy(state, &seed, sizeof state);
    for (int64_t i = 0; i < y->count; i++) y->values[i] = erand48(state) < chance;
    return y;
}

static int64_t window_value(const descriptor *window, cudnnBackendAttributeName_t name, int axis) {
    return ((const int64_t *)attribute_of(window, name)->values)[axis];
}

/* The input element that joins two elements of the others, or -1 in the padding. */
static int64_t input_between(const array *const *parts, const descriptor *window, int64_t weight,
                             int64_t output) {
    int64_t tap[MAX_RANK] = {0}, place[MAX_RANK] = {0};
    position_of(tap, parts[WEIGHT], weight);
    position_of(place, parts[OUTPUT], output);
    const int64_t *shape = parts[INPUT]->shape, channels = parts[WEIGHT]->shape[1];
    int64_t group = place[1] / (parts[OUTPUT]->shape[1] / (shape[1] / channels));
    int64_t at = place[0] * shape[1] + group * channels + tap[1];
    for (int d = 2; d < parts[INPUT]->rank; d++) {
        int64_t cell = place[d] * window_value(window, CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, d - 2) +
                       tap[d] * window_value(window, CUDNN_ATTR_CONVOLUTION_DILATIONS, d - 2) -
                       window_value(window, CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, d - 2);
        if (cell < 0 || cell >= shape[d]) return -1;
        at = at * shape[d] + cell;
    }
    return at;
}

/* `names` are those of the three parts, and then the window's. */
static array *convolution(run *self, const descriptor *operation, int wanted,
                          const cudnnBackendAttributeName_t *names) {
    const array *parts[PARTS];
    array *result = array_new(self, linked(operation, names[wanted]));
    for (int part = 0; part < PARTS; part++) parts[part] = input(self, operation, names[part]);
    int64_t filters = parts[WEIGHT]->shape[0], terms = parts[WEIGHT]->count / filters;
    int64_t plane = parts[OUTPUT]->count / parts[OUTPUT]->shape[0] / filters;
    int one = (wanted + 1) % PARTS, other = (wanted + 2) % PARTS;
    for (int64_t i = 0; i < parts[OUTPUT]->count * terms; i++) {
        int64_t at[PARTS] = {
            [OUTPUT] = i / terms, [WEIGHT] = i / terms / plane % filters * terms + i % terms};
        at[INPUT] = input_between(parts, linked(operation, names[PARTS]), at[WEIGHT], at[OUTPUT]);
        if (at[INPUT] >= 0)
            result->values[at[wanted]] += parts[one]->values[at[one]] * parts[other]->values[at[other]];
    }
    return result;
}

#define CONVOLUTION_NAMES(kind, input, weight, output)                                                       \
    ((const cudnnBackendAttributeName_t[]){CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##input,                \
                                           CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##weight,               \
                                           CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_##output,               \
                                           CUDNN_ATTR_OPERATION_CONVOLUTION_##kind##_CONV_DESC})

static array *result_of(run *self, const descriptor *operation) {
    switch (operation->type) {
    case CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: return pointwise(self, operation);
    case CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: return reduction(self, operation);
    case CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: return matmul(self, operation);
    case CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: return reshape(self, operation);
    case CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: return bernoulli(self, operation);
    case CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR:
        return convolution(self, operation, OUTPUT, CONVOLUTION_NAMES(FORWARD, X, W, Y));
    case CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR:
        return convolution(self, operation, INPUT, CONVOLUTION_NAMES(BWD_DATA, DX, W, DY));
    default:
        REQUIRE(operation->type == CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR);
        return convolution(self, operation, WEIGHT, CONVOLUTION_NAMES(BWD_FILTER, X, DW, DY));
    }
}

void run_operations(const descriptor *graph, const descriptor *pack) {
    run self = {.pack = pack};
    const attribute *operations = attribute_of(graph, CUDNN_ATTR_OPERATIONGRAPH_OPS);
    for (int64_t at = 0; at < operations->count; at++) {
        const array *result = result_of(&self, ((descriptor **)operations->values)[at]);
        void *address = address_of(&self, result->tensor);
        for (int64_t i = 0; address && i < result->count; i++)
            write_number(address, type_of(result->tensor), offset_of(result, i), result->values[i]);
    }
    while (self.array_count) free(self.arrays[--self.array_count].values);
}

/* Operators that make tensors, and those that draw random numbers. */
#include "onnx/operators/tables.h"

static const void *run_constant_of_shape(const onnx_call *call) {
    const onnx_attribute *given = attribute_of(call, "value");
    const ct_tensor *value = given ? ct_reshape(given->tensor, CT_INTS()) : ct_zeros(CT_INTS(), CT_F32);
    const ct_ints shape = ints_input(call, 0);
    if (!value || checked_numel(shape) < 0) return NULL;
    const bool follows = call->node->depends > ON_SHAPES && is_floating(dtype_of(value));
    return ct_expand(ct_to(value, find_device(NULL)->name, follows ? call->run->floats : CT_NO_DTYPE), shape);
}

static const void *run_range(const onnx_call *call) {
    const ct_dtype dtype = dtype_of(input(call, 0));
    const ct_tensor *numbers[3]; /* the start, the limit and the step */
    for (int i = 0; i < 3; i++)
        numbers[i] = is_floating(dtype) ? ct_float(float_input(call, i, 0)) : ct_int(int_input(call, i, 0));
    const bool is_empty = (float_input(call, 1, 0) - float_input(call, 0, 0)) * float_input(call, 2, 0) < 0;
    return ct_arange(numbers[0], numbers[!is_empty], numbers[2], dtype);
}

static const void *run_eye_like(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_dtype dtype = dtype_attribute(call, "dtype", dtype_of(x));
    const ct_tensor *diagonals =
        ct_sub(positions_for(x, size_at(x, 1), 0), positions_for(x, size_at(x, 0), 1));
    return ct_to(ct_eq(diagonals, ct_int(int_attribute(call, "k", 0))), .dtype = dtype);
}

/* ---- Random numbers ---- */

static ct_tensor *room_to_draw(const onnx_call *call) {
    if (!has(call, 0)) return ct_empty(ints_attribute(call, "shape"), dtype_attribute(call, "dtype", CT_F32));
    return ct_empty(shape_of(input(call, 0)), dtype_attribute(call, "dtype", dtype_of(input(call, 0))));
}

static const void *run_random_normal(const onnx_call *call) {
    ct_tensor *x = room_to_draw(call);
    return ct_normal_(x, float_attribute(call, "mean", 0), float_attribute(call, "scale", 1),
                      call->node->generator)
               ? NULL
               : x;
}

static const void *run_random_uniform(const onnx_call *call) {
    ct_tensor *x = room_to_draw(call);
    return ct_uniform_(x, float_attribute(call, "low", 0), float_attribute(call, "high", 1),
                       call->node->generator)
               ? NULL
               : x;
}

static const void *run_bernoulli(const onnx_call *call) {
    const ct_tensor *chances = input(call, 0);
    return ct_to(ct_lt(ct_rand_like(chances, call->node->generator), chances),
                 .dtype = dtype_attribute(call, "dtype", dtype_of(chances)));
}

static const void *run_multinomial(const onnx_call *call) {
    ct_tensor *drawn = ct_multinomial(ct_softmax(input(call, 0), -1), int_attribute(call, "sample_size", 1),
                                      true, call->node->generator);
    return ct_to(drawn, .dtype = dtype_attribute(call, "dtype", CT_I32));
}

static const void *run_dropout(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const double ratio = int_input(call, 2, 0) ? float_input(call, 1, 0.5) : 0;
    if (!(ratio >= 0 && ratio < 1))
        return fail_null(CT_ERR_ARGUMENT, "its ratio must be at least 0 and below 1");
    if (!ratio && !wants(call, 1)) return x;
    const ct_tensor *kept =
        ct_ge(ratio ? ct_rand_like(x, call->node->generator) : ct_ones_like(x), ct_float(ratio));
    give(call, 1, call->node->version < 10 ? to_dtype_of(x, kept) : kept);
    return ratio ? times(ct_mul(x, kept), 1 / (1 - ratio)) : x;
}

#define DRAWS .traits = IS_RUN_EACH_TIME
#define NORMAL "dtype dtype, float seed, float mean, float scale"
#define UNIFORM "dtype dtype, float seed, float low, float high"

const onnx_operator creation_operators[] = {
    {OPERATOR("ConstantOfShape", 1, 1, run_constant_of_shape), .attributes = "tensor value",
     .on_host = EVERY_INPUT},
    {OPERATOR("Range", 3, 3, run_range), .attributes = "int stash_type", .on_host = EVERY_INPUT},
    {OPERATOR("EyeLike", 1, 1, run_eye_like), .attributes = "dtype dtype, int k"},
    {OPERATOR("RandomNormal", 0, 0, run_random_normal), .attributes = NORMAL ", ints shape!", DRAWS},
    {OPERATOR("RandomNormalLike", 1, 1, run_random_normal), .attributes = NORMAL, DRAWS},
    {OPERATOR("RandomUniform", 0, 0, run_random_uniform), .attributes = UNIFORM ", ints shape!", DRAWS},
    {OPERATOR("RandomUniformLike", 1, 1, run_random_uniform), .attributes = UNIFORM, DRAWS},
    {OPERATOR("Bernoulli", 1, 1, run_bernoulli), .attributes = "dtype dtype, float seed", DRAWS},
    {OPERATOR("Multinomial", 1, 1, run_multinomial), .attributes = "dtype dtype, float seed, int sample_size",
     DRAWS},
    {OPERATOR("Dropout", 1, 3, run_dropout), .attributes = "float ratio, int seed", .most_outputs = 2,
     .on_host = INPUTS_FROM(1), DRAWS},
    {.name = NULL},
};

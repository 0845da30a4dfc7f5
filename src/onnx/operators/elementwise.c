/* Arithmetic, comparisons, activations and casts. */
#include "onnx/operators/tables.h"

#include <float.h>

/* ---- Arithmetic ---- */

static ct_tensor *divide(const ct_tensor *a, const ct_tensor *b) {
    return ct_div(a, b, is_inexact(dtype_of(a)) ? NULL : "trunc");
}

static const void *run_mod(const onnx_call *call) {
    return (int_attribute(call, "fmod", 0) ? ct_fmod : ct_remainder)(input(call, 0), input(call, 1));
}

/* A known exponent is passed as a Scalar, for which squares and roots have forms of their own. */
static const void *run_pow(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *exponent = input(call, 1);
    if (is_floating(dtype_of(x)) && is_known(call, 1) && numel_of(exponent) == 1 &&
        rank_of(exponent) <= rank_of(x))
        return ct_pow(x, ct_float(float_input(call, 1, 1)));
    if (is_floating(dtype_of(x)) || !is_floating(dtype_of(exponent)))
        return ct_pow(x, to_dtype_of(x, exponent));
    const ct_dtype wide = widest_float_on(device_of(x));
    return to_dtype_of(x, ct_pow(ct_to(x, .dtype = wide), ct_to(exponent, .dtype = wide)));
}

static const void *run_bit_shift(const onnx_call *call) {
    return (says(call, "direction", "LEFT") ? ct_bitwise_left_shift : ct_bitwise_right_shift)(input(call, 0),
                                                                                              input(call, 1));
}

static const ct_tensor *combined(const onnx_call *call,
                                 ct_tensor *(*combine)(const ct_tensor *, const ct_tensor *)) {
    const ct_tensor *all = input(call, 0);
    for (int i = 1; i < call->node->inputs.count; i++) all = combine(all, input(call, i));
    return all;
}

static const void *run_max(const onnx_call *call) { return combined(call, ct_maximum); }
static const void *run_min(const onnx_call *call) { return combined(call, ct_minimum); }
static const void *run_sum(const onnx_call *call) { return combined(call, ct_add); }
static const void *run_mean(const onnx_call *call) {
    return ct_div(combined(call, ct_add), ct_int(call->node->inputs.count));
}
static const void *run_where(const onnx_call *call) {
    return ct_where(input(call, 0), input(call, 1), input(call, 2));
}

static const ct_tensor *bound_of_clip(const onnx_call *call, int position, const char *name) {
    const double given = float_attribute(call, name, FLT_MAX);
    return fabs(given) < FLT_MAX ? ct_float(given) : along(input(call, position), input(call, 0), -1);
}

static const void *run_clip(const onnx_call *call) {
    const ct_tensor *low = bound_of_clip(call, 1, "min"), *high = bound_of_clip(call, 2, "max");
    return low == CT_NONE && high == CT_NONE ? input(call, 0) : ct_clamp(input(call, 0), low, high);
}

static const void *run_is_inf(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const bool positive = int_attribute(call, "detect_positive", 1),
               negative = int_attribute(call, "detect_negative", 1);
    if (positive == negative) return positive ? ct_isinf(x) : ct_zeros_like(x, CT_BOOL);
    return positive ? ct_isposinf(x) : ct_isneginf(x);
}

/* ---- Activations ---- */

static double or_default(double setting, double otherwise) { return isnan(setting) ? otherwise : setting; }

static ct_tensor *affine(const ct_tensor *x, double alpha, double beta) {
    return ct_add(times(x, alpha), ct_float(beta));
}

const ct_tensor *activated(const ct_tensor *x, const char *name, double alpha, double beta) {
    if (is_named(name, "Relu")) return ct_relu(x);
    if (is_named(name, "Tanh")) return ct_tanh(x);
    if (is_named(name, "Sigmoid")) return ct_sigmoid(x);
    if (is_named(name, "Softsign")) return ct_softsign(x);
    if (is_named(name, "Softplus")) return ct_softplus(x);
    if (is_named(name, "LeakyRelu")) return ct_leaky_relu(x, or_default(alpha, 0.01));
    if (is_named(name, "Elu")) return ct_elu(x, or_default(alpha, 1));
    if (is_named(name, "ThresholdedRelu")) return ct_threshold(x, or_default(alpha, 1), 0);
    if (is_named(name, "ScaledTanh"))
        return times(ct_tanh(times(x, or_default(beta, 1))), or_default(alpha, 1));
    if (is_named(name, "Affine")) return affine(x, or_default(alpha, 1), or_default(beta, 0));
    return ct_clamp(affine(x, or_default(alpha, 0.2), or_default(beta, 0.5)), ct_int(0), ct_int(1));
}

static const void *run_activation(const onnx_call *call) {
    return activated(input(call, 0), call->node->op->name, float_attribute(call, "alpha", NAN),
                     float_attribute(call, "beta", NAN));
}

static const void *run_celu(const onnx_call *call) {
    return ct_celu(input(call, 0), float_attribute(call, "alpha", 1));
}

static const void *run_selu(const onnx_call *call) {
    return times(ct_elu(input(call, 0), float_attribute(call, "alpha", 1.6732632423543772)),
                 float_attribute(call, "gamma", 1.0507009873554805));
}

static ct_tensor *leak_by(const ct_tensor *x, const ct_tensor *slope) {
    return ct_where(ct_lt(x, ct_int(0)), ct_mul(x, slope), x);
}

/* These two also serve their gated forms, which have a second input. */
static const void *run_gelu(const onnx_call *call) {
    const ct_tensor *y = ct_gelu(input(call, 0), text_attribute(call, "approximate", "none"));
    return has(call, 1) ? ct_mul(y, input(call, 1)) : y;
}

static const void *run_swish(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const double alpha = float_attribute(call, "alpha", 1);
    const ct_tensor *y = alpha == 1 ? ct_silu(x) : ct_mul(x, ct_sigmoid(times(x, alpha)));
    return has(call, 1) ? ct_mul(y, input(call, 1)) : y;
}

static const void *run_shrink(const onnx_call *call) {
    const ct_tensor *x = input(call, 0),
                    *wide = is_floating(dtype_of(x)) ? x : ct_to(x, .dtype = widest_float_on(device_of(x)));
    const double limit = float_attribute(call, "lambd", 0.5), bias = float_attribute(call, "bias", 0);
    ct_tensor *above = ct_where(ct_gt(wide, ct_float(limit)), ct_sub(wide, ct_float(bias)), ct_int(0));
    return to_dtype_of(x, ct_where(ct_lt(wide, ct_float(-limit)), ct_add(wide, ct_float(bias)), above));
}

/* ---- Casts ---- */

static const ct_tensor *cast(const onnx_call *call, ct_dtype dtype) {
    const ct_tensor *x = input(call, 0);
    if (!dtype || !is_float8(dtype) || dtype_of(x) == dtype) return dtype ? ct_to(x, .dtype = dtype) : NULL;
    const double largest = dtype == CT_F8_E4M3 ? 448 : 57344;
    x = ct_to(x, .dtype = CT_F32);
    if (int_attribute(call, "saturate", 1)) x = ct_clamp(x, ct_float(-largest), ct_float(largest));
    return ct_to(x, .dtype = dtype);
}

static const void *run_cast(const onnx_call *call) {
    return cast(call, dtype_attribute(call, "to", CT_NO_DTYPE));
}
static const void *run_cast_like(const onnx_call *call) { return cast(call, dtype_of(input(call, 1))); }

static const void *run_bit_cast(const onnx_call *call) {
    const ct_dtype dtype = dtype_attribute(call, "to", CT_NO_DTYPE);
    if (dtype && dtype_size(dtype) != dtype_size(dtype_of(input(call, 0))))
        return fail_null(CT_ERR_DTYPE, "%s and %s differ in size", dtype_name(dtype_of(input(call, 0))),
                         dtype_name(dtype));
    if (!dtype || dtype_of(input(call, 0)) == CT_BOOL || dtype == CT_BOOL) return cast(call, dtype);
    return ct_view_dtype(input(call, 0), dtype);
}

/* The rounding mode is only for a type that is refused. */
#define CAST_ATTRIBUTES "int saturate, text round_mode"

const onnx_operator elementwise_operators[] = {
    {BINARY("Add", ct_add)},
    {BINARY("Sub", ct_sub)},
    {BINARY("Mul", ct_mul)},
    {BINARY("Div", divide)},
    {OPERATOR("Mod", 2, 2, run_mod), .attributes = "int fmod"},
    {OPERATOR("Pow", 2, 2, run_pow)},
    {OPERATOR("Max", 1, ANY_COUNT, run_max)},
    {OPERATOR("Min", 1, ANY_COUNT, run_min)},
    {OPERATOR("Sum", 1, ANY_COUNT, run_sum)},
    {OPERATOR("Mean", 1, ANY_COUNT, run_mean)},
    {OPERATOR("Clip", 1, 3, run_clip), .attributes = "float min, float max", .untrained = INPUTS_FROM(1)},
    {UNARY("Abs", ct_abs)},
    {UNARY("Neg", ct_neg)},
    {UNARY("Sign", ct_sign)},
    {UNARY("Floor", ct_floor)},
    {UNARY("Ceil", ct_ceil)},
    {UNARY("Round", ct_round)},
    {UNARY("Reciprocal", ct_reciprocal)},
    {UNARY("Sqrt", ct_sqrt)},
    {UNARY("Exp", ct_exp)},
    {UNARY("Expm1", ct_expm1)},
    {UNARY("Log", ct_log)},
    {UNARY("Log1p", ct_log1p)},
    {UNARY("Erf", ct_erf)},
    {UNARY("Sin", ct_sin)},
    {UNARY("Cos", ct_cos)},
    {UNARY("Tan", ct_tan)},
    {UNARY("Asin", ct_asin)},
    {UNARY("Acos", ct_acos)},
    {UNARY("Atan", ct_atan)},
    {UNARY("Sinh", ct_sinh)},
    {UNARY("Cosh", ct_cosh)},
    {UNARY("Tanh", ct_tanh)},
    {UNARY("Asinh", ct_asinh)},
    {UNARY("Acosh", ct_acosh)},
    {UNARY("Atanh", ct_atanh)},

    {BINARY("Equal", ct_eq)},
    {BINARY("Less", ct_lt)},
    {BINARY("LessOrEqual", ct_le)},
    {BINARY("Greater", ct_gt)},
    {BINARY("GreaterOrEqual", ct_ge)},
    {UNARY("IsNaN", ct_isnan)},
    {OPERATOR("IsInf", 1, 1, run_is_inf), .attributes = "int detect_negative, int detect_positive"},
    {OPERATOR("Where", 3, 3, run_where)},
    {UNARY("Not", ct_logical_not)},
    {BINARY("And", ct_logical_and)},
    {BINARY("Or", ct_logical_or)},
    {BINARY("Xor", ct_logical_xor)},
    {UNARY("BitwiseNot", ct_bitwise_not)},
    {BINARY("BitwiseAnd", ct_bitwise_and)},
    {BINARY("BitwiseOr", ct_bitwise_or)},
    {BINARY("BitwiseXor", ct_bitwise_xor)},
    {OPERATOR("BitShift", 2, 2, run_bit_shift), .attributes = "text direction!=LEFT|RIGHT"},

    {UNARY("Relu", ct_relu)},
    {UNARY("Sigmoid", ct_sigmoid)},
    {UNARY("Softplus", ct_softplus)},
    {UNARY("Softsign", ct_softsign)},
    {UNARY("HardSwish", ct_hardswish)},
    {UNARY("Mish", ct_mish)},
    {BINARY("PRelu", leak_by)},
    {OPERATOR("LeakyRelu", 1, 1, run_activation), .attributes = "float alpha"},
    {OPERATOR("Elu", 1, 1, run_activation), .attributes = "float alpha"},
    {OPERATOR("ThresholdedRelu", 1, 1, run_activation), .attributes = "float alpha"},
    {OPERATOR("HardSigmoid", 1, 1, run_activation), .attributes = "float alpha, float beta"},
    {OPERATOR("Celu", 1, 1, run_celu), .attributes = "float alpha"},
    {OPERATOR("Selu", 1, 1, run_selu), .attributes = "float alpha, float gamma"},
    {OPERATOR("Gelu", 1, 1, run_gelu), .attributes = "text approximate=none|tanh"},
    {OPERATOR("GeGLU", 2, 2, run_gelu), .attributes = "text approximate=none|tanh"},
    {OPERATOR("Swish", 1, 1, run_swish), .attributes = "float alpha"},
    {OPERATOR("SwiGLU", 2, 2, run_swish), .attributes = "float alpha"},
    {OPERATOR("Shrink", 1, 1, run_shrink), .attributes = "float bias, float lambd"},

    {OPERATOR("Cast", 1, 1, run_cast), .attributes = "dtype to!, " CAST_ATTRIBUTES},
    {OPERATOR("CastLike", 2, 2, run_cast_like), .attributes = CAST_ATTRIBUTES},
    {OPERATOR("BitCast", 1, 1, run_bit_cast), .attributes = "dtype to!"},
    {.name = NULL},
};

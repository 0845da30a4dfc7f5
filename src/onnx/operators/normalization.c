/* The norms. Corten's take their statistics in at least float32, which is all that `stash_type` can ask. */
#include "onnx/operators/tables.h"

static double epsilon_of(const onnx_call *call) { return float_attribute(call, "epsilon", 1e-5); }

static const void *run_batch_norm(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *mean = ct_detach(input(call, 3)),
                    *variance = ct_detach(input(call, 4));
    if (!int_attribute(call, "training_mode", wants(call, 1)))
        return to_dtype_of(
            x, ct_batch_norm(x, mean, variance, input(call, 1), input(call, 2), .eps = epsilon_of(call)));
    int64_t room[MAX_RANK];
    const ct_tensor *share = ct_float(1 - float_attribute(call, "momentum", 0.9));
    const ct_var_mean_result found =
        ct_var_mean(ct_detach(x), dims_in(first_dims(rank_of(x)) & ~only_dim(1), room), 0);
    give(call, 1, ct_lerp(mean, to_dtype_of(input(call, 3), found.mean), share));
    give(call, 2, ct_lerp(variance, to_dtype_of(input(call, 4), found.var), share));
    return ct_batch_norm(x, CT_NONE, CT_NONE, input(call, 1), input(call, 2), .training = true,
                         .eps = epsilon_of(call));
}

/* The weight and the bias need only broadcast. Where they do more than match, they are applied afterwards. */
static const ct_tensor *norm_of_rows(const onnx_call *call, bool centres) {
    const ct_tensor *x = input(call, 0), *weight = input(call, 1), *bias = input(call, 2);
    const int axis = axis_in(x, int_attribute(call, "axis", -1));
    if (axis < 0) return NULL;
    const ct_ints sizes = sizes_of(x, axis, rank_of(x));
    const double epsilon = epsilon_of(call);
    if (wants(call, 1) || wants(call, 2)) {
        int64_t room[MAX_RANK];
        const ct_ints dims = dims_in(first_dims(rank_of(x)) & ~first_dims(axis), room);
        const ct_tensor *wide = ct_to(x, .dtype = dtype_attribute(call, "stash_type", CT_F32));
        const ct_tensor *mean = centres ? ct_mean(wide, dims, true) : ct_int(0);
        if (centres) give(call, 1, mean);
        give(call, 1 + centres,
             ct_rsqrt(ct_add(ct_mean(ct_square(ct_sub(wide, mean)), dims, true), ct_float(epsilon))));
    }
    const bool matches = same_ints(shape_of(weight), sizes) && dtype_of(weight) == dtype_of(x) &&
                         (bias == CT_NONE || same_ints(shape_of(bias), sizes));
    if (matches)
        return centres ? ct_layer_norm(x, sizes, weight, bias, epsilon)
                       : ct_rms_norm(x, sizes, weight, epsilon);
    const ct_tensor *y =
        centres ? ct_layer_norm(x, sizes, .eps = epsilon) : ct_rms_norm(x, sizes, .eps = epsilon);
    return plus(ct_mul(to_dtype_of(weight, y), weight), bias);
}

static const void *run_layer_norm(const onnx_call *call) { return norm_of_rows(call, true); }
static const void *run_rms_norm(const onnx_call *call) { return norm_of_rows(call, false); }

static const void *run_instance_norm(const onnx_call *call) {
    return ct_group_norm(input(call, 0), size_at(input(call, 0), 1), input(call, 1), input(call, 2),
                         epsilon_of(call));
}

/* Before operator set 21, a group has one weight and one bias. */
static const void *run_group_norm(const onnx_call *call) {
    const int64_t groups = int_attribute(call, "num_groups", 1);
    const ct_tensor *weight = input(call, 1), *bias = input(call, 2);
    if (call->node->version < 21) {
        const ct_tensor *members = ct_int(size_at(input(call, 0), 1) / max64(numel_of(weight), 1));
        weight = ct_repeat_interleave(weight, members);
        bias = ct_repeat_interleave(bias, members);
    }
    return ct_group_norm(input(call, 0), groups, weight, bias, epsilon_of(call));
}

/* An even window reaches further forward than back, where PyTorch's does the opposite. */
static const void *run_lrn(const onnx_call *call) {
    const int64_t size = int_attribute(call, "size", 1);
    const ct_tensor *x = size % 2 ? input(call, 0) : ct_flip(input(call, 0), CT_INTS(1));
    x = ct_local_response_norm(x, size, float_attribute(call, "alpha", 1e-4),
                               float_attribute(call, "beta", 0.75), float_attribute(call, "bias", 1));
    return size % 2 ? x : ct_flip(x, CT_INTS(1));
}

static const void *run_lp_norm(const onnx_call *call) {
    const ct_tensor *x = input(call, 0);
    const ct_tensor *norm = ct_linalg_vector_norm(x, (double)int_attribute(call, "p", 2),
                                                  CT_INTS(int_attribute(call, "axis", -1)), true);
    return ct_div(x, ct_where(ct_eq(norm, ct_int(0)), ct_int(1), norm));
}

static const void *run_mean_variance_norm(const onnx_call *call) {
    const ct_tensor *x = widened(input(call, 0));
    const ct_ints given = ints_attribute(call, "axes"), usual = CT_INTS(0, 2, 3);
    const ct_std_mean_result found = ct_std_mean(x, given.items ? given : usual, 0, true);
    return to_dtype_of(
        input(call, 0),
        ct_div(ct_sub(x, found.mean), ct_add(found.std, ct_float(float_attribute(call, "epsilon", 1e-9)))));
}

#define OF_ROWS "int axis, float epsilon, dtype stash_type"

const onnx_operator normalization_operators[] = {
    {OPERATOR("BatchNormalization", 5, 5, run_batch_norm),
     .attributes = "float epsilon, float momentum, int training_mode, int spatial=1", .most_outputs = 3,
     .untrained = INPUT(3) | INPUT(4)},
    {OPERATOR("LayerNormalization", 2, 3, run_layer_norm), .attributes = OF_ROWS, .most_outputs = 3},
    {OPERATOR("RMSNormalization", 2, 2, run_rms_norm), .attributes = OF_ROWS},
    /* ONNX Runtime's name for the same, which it puts in the standard's domain. */
    {OPERATOR("SimplifiedLayerNormalization", 2, 2, run_rms_norm), .attributes = OF_ROWS, .most_outputs = 2},
    {OPERATOR("InstanceNormalization", 3, 3, run_instance_norm), .attributes = "float epsilon"},
    {OPERATOR("GroupNormalization", 3, 3, run_group_norm),
     .attributes = "float epsilon, int num_groups!, dtype stash_type"},
    {OPERATOR("LRN", 1, 1, run_lrn), .attributes = "int size!, float alpha, float beta, float bias"},
    {OPERATOR("LpNormalization", 1, 1, run_lp_norm), .attributes = "int axis, int p"},
    {OPERATOR("MeanVarianceNormalization", 1, 1, run_mean_variance_norm),
     .attributes = "ints axes, float epsilon"},
    {.name = NULL},
};

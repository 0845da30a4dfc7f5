/* Reductions, running results and softmax. A result has its input's dtype. */
#include "onnx/operators/tables.h"

/* ---- Reductions ---- */

typedef const ct_tensor *(*reducer)(const ct_tensor *x, ct_ints dims, bool keepdim);

static const ct_tensor *as_float(const ct_tensor *x) {
    return !x || is_floating(dtype_of(x)) ? widened(x) : ct_to(x, .dtype = widest_float_on(device_of(x)));
}

static const ct_tensor *sum_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_sum(x, dims, keepdim);
}
static const ct_tensor *product_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_prod(x, dims, keepdim);
}
static const ct_tensor *mean_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_mean(is_floating(dtype_of(x)) ? x : as_float(x), dims, keepdim);
}
static const ct_tensor *l1_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_sum(ct_abs(x), dims, keepdim);
}
static const ct_tensor *l2_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_linalg_vector_norm(as_float(x), 2, dims, keepdim);
}
static const ct_tensor *squares_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_sum(ct_square(widened(x)), dims, keepdim);
}
static const ct_tensor *log_sum_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_log(ct_sum(as_float(x), dims, keepdim));
}
static const ct_tensor *log_sum_exp_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return ct_logsumexp(as_float(x), dims, keepdim);
}

/* Of no elements, it is the number that changes no other. */
static const ct_tensor *extreme_of(map_function which, const ct_tensor *x, ct_ints dims, bool keepdim) {
    if (!numel_of(x))
        return ct_full_like(ct_sum(x, dims, keepdim), identity_of(which, dtype_of(x)), dtype_of(x));
    return which == MAP_MAXIMUM ? ct_amax(x, dims, keepdim) : ct_amin(x, dims, keepdim);
}
static const ct_tensor *max_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return extreme_of(MAP_MAXIMUM, x, dims, keepdim);
}
static const ct_tensor *min_of(const ct_tensor *x, ct_ints dims, bool keepdim) {
    return extreme_of(MAP_MINIMUM, x, dims, keepdim);
}

/* Reducing over no dimensions still takes the logarithms or the squares. */
static const ct_tensor *reduced(const onnx_call *call, reducer reduce) {
    const ct_tensor *x = input(call, 0);
    ct_ints axes = ints_either_way(call, 1, "axes");
    if (axes.count <= 0 && (!rank_of(x) || int_attribute(call, "noop_with_empty_axes", 0))) {
        const ct_tensor *lines = ct_unsqueeze(x, -1);
        return lines ? to_dtype_of(x, reduce(lines, CT_INTS(-1), false)) : NULL;
    }
    int64_t room[MAX_RANK];
    if (axes.count <= 0) axes = dims_in(first_dims(rank_of(x)), room);
    return to_dtype_of(x, reduce(x, axes, int_attribute(call, "keepdims", 1)));
}

/* clang-format off */
#define EACH_REDUCTION(X)                                                                                    \
    X(Sum, sum_of) X(Mean, mean_of) X(Prod, product_of) X(Max, max_of) X(Min, min_of) X(L1, l1_of)           \
    X(L2, l2_of) X(SumSquare, squares_of) X(LogSum, log_sum_of) X(LogSumExp, log_sum_exp_of)
/* clang-format on */
#define DEFINE_REDUCTION(name, reduce)                                                                       \
    static const void *run_##reduce(const onnx_call *call) { return reduced(call, reduce); }
#define LIST_REDUCTION(name, reduce)                                                                         \
    {OPERATOR("Reduce" #name, 1, 2, run_##reduce),                                                           \
     .attributes = "ints axes, int keepdims, int noop_with_empty_axes", .on_host = INPUT(1)},

EACH_REDUCTION(DEFINE_REDUCTION)

static const void *run_arg_extreme(const onnx_call *call) {
    const int64_t axis = int_attribute(call, "axis", 0);
    const bool keepdim = int_attribute(call, "keepdims", 1),
               takes_last = int_attribute(call, "select_last_index", 0);
    const ct_tensor *x = takes_last ? ct_flip(input(call, 0), CT_INTS(axis)) : input(call, 0);
    ct_tensor *found =
        is_named(call->node->op->name, "ArgMax") ? ct_argmax(x, axis, keepdim) : ct_argmin(x, axis, keepdim);
    return takes_last ? ct_sub(ct_int(size_at(x, axis) - 1), found) : found;
}

/* ---- Running results ---- */

static const void *run_cumulative(const onnx_call *call) {
    const bool multiplies = is_named(call->node->op->name, "CumProd"),
               goes_back = int_attribute(call, "reverse", 0);
    const int64_t axis = int_input(call, 1, 0);
    const ct_tensor *x = goes_back ? ct_flip(input(call, 0), CT_INTS(axis)) : input(call, 0);
    if (int_attribute(call, "exclusive", 0) && size_at(x, axis))
        x = padded(x, axis, 1, -1, ct_int(multiplies));
    x = to_dtype_of(input(call, 0), multiplies ? ct_cumprod(x, axis) : ct_cumsum(x, axis));
    return goes_back ? ct_flip(x, CT_INTS(axis)) : x;
}

static const void *run_log_cum_sum_exp(const onnx_call *call) {
    return ct_logcumsumexp(input(call, 0), int_attribute(call, "axis", 0));
}

/* ---- Softmax ---- */

static ct_tensor *hardmax(const ct_tensor *x, int64_t dim) {
    return ct_scatter(ct_zeros_like(x), dim, ct_argmax(x, dim, true), ct_int(1));
}

static const ct_tensor *along_lines(ct_tensor *(*op)(const ct_tensor *, int64_t), const ct_tensor *x,
                                    int64_t axis, int64_t version) {
    if (version >= 13) return op(x, axis);
    return axis_in(x, axis) < 0 ? NULL : ct_reshape(op(ct_flatten(x, axis), -1), shape_of(x));
}

const ct_tensor *onnx_softmax(const ct_tensor *x, int64_t axis, int64_t version) {
    return along_lines(ct_softmax, x, axis, version);
}

static const void *run_softmax(const onnx_call *call) {
    const char *name = call->node->op->name;
    const int version = call->node->version;
    return along_lines(is_named(name, "Softmax")      ? ct_softmax
                       : is_named(name, "LogSoftmax") ? ct_log_softmax
                                                      : hardmax,
                       input(call, 0), int_attribute(call, "axis", version >= 13 ? -1 : 1), version);
}

#define ARG_ATTRIBUTES "int axis, int keepdims, int select_last_index"

const onnx_operator reduction_operators[] = {
    EACH_REDUCTION(LIST_REDUCTION) /**/
    {OPERATOR("ArgMax", 1, 1, run_arg_extreme), .attributes = ARG_ATTRIBUTES},
    {OPERATOR("ArgMin", 1, 1, run_arg_extreme), .attributes = ARG_ATTRIBUTES},
    {OPERATOR("CumSum", 2, 2, run_cumulative), .attributes = "int exclusive, int reverse",
     .on_host = INPUT(1)},
    {OPERATOR("CumProd", 2, 2, run_cumulative), .attributes = "int exclusive, int reverse",
     .on_host = INPUT(1)},
    {OPERATOR("LogCumSumExp", 1, 1, run_log_cum_sum_exp), .attributes = "int axis"},
    {OPERATOR("Softmax", 1, 1, run_softmax), .attributes = "int axis"},
    {OPERATOR("LogSoftmax", 1, 1, run_softmax), .attributes = "int axis"},
    {OPERATOR("Hardmax", 1, 1, run_softmax), .attributes = "int axis"},
    {.name = NULL},
};

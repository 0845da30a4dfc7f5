/* Products of matrices. */
#include "onnx/operators/tables.h"

const ct_tensor *onnx_gemm(const onnx_call *call, const ct_tensor *a, const ct_tensor *b,
                           const ct_tensor *addend) {
    if (!a || !expect_handle(NULL, b, KIND_TENSOR, "B") || !expect_rank(b, 2, 2, "B")) return NULL;
    const bool is_matrix = rank_of(a) == 2;
    if (int_attribute(call, "transA", 0) && rank_of(a) > 1) a = flipped(a);
    if (int_attribute(call, "transB", 0)) b = flipped(b);
    const double alpha = float_attribute(call, "alpha", 1), beta = float_attribute(call, "beta", 1);
    if (addend != CT_NONE && is_matrix && alpha == 1 && beta == 1) return ct_addmm(addend, a, b);
    return plus(times(ct_matmul(a, b), alpha), beta ? times(addend, beta) : CT_NONE);
}

static const void *run_gemm(const onnx_call *call) {
    const ct_tensor *y = onnx_gemm(call, input(call, 0), input(call, 1), input(call, 2));
    return is_floating(dtype_of(input(call, 0))) ? y : to_dtype_of(input(call, 0), y);
}

static const void *run_einsum(const onnx_call *call) {
    return to_dtype_of(input(call, 0), ct_einsum(text_attribute(call, "equation", ""), inputs_from(call, 0)));
}

/* The selections are sorted by group, so that each group's weights meet all their rows in one product. */
static const void *run_grouped_matmul(const onnx_call *call) {
    const ct_tensor *x = input(call, 0), *groups = ct_to(ct_flatten(input(call, 2)), .dtype = CT_I64);
    const ct_tensor *weights = int_attribute(call, "transB", 0) ? flipped(input(call, 1)) : input(call, 1);
    const int64_t count = size_at(weights, 0), selections = size_at(input(call, 2), 1);
    const ct_ints shape = CT_INTS(size_at(x, 0), selections, size_at(weights, 2));
    if (has_failed() || !numel_of(groups)) return ct_new_zeros(x, shape);

    const ct_tensor *order = ct_argsort(groups, .stable = true);
    const ct_tensor *tallies =
        on_host(ct_scatter_add(ct_new_zeros(groups, CT_INTS(count)), 0, groups, ct_ones_like(groups)));
    const ct_tensor *rows = ct_index_select(x, 0, ct_div(order, ct_int(selections), "floor"));
    ct_list *parts = tallies ? ct_split_with_sizes(rows, ct_ints_of(first_element(tallies), count)) : NULL;
    for (int64_t g = 0; parts && g < count; g++) {
        const ct_tensor *bias = has(call, 3) ? ct_select(input(call, 3), 0, g) : CT_NONE;
        list_set(parts, g, plus(ct_mm(item_of(parts, g), ct_select(weights, 0, g)), bias));
    }
    return ct_reshape(ct_index_select(ct_cat(parts), 0, ct_argsort(order)), shape);
}

const onnx_operator product_operators[] = {
    {BINARY("MatMul", ct_matmul)},
    {OPERATOR("Gemm", 2, 3, run_gemm), .attributes = "float alpha, float beta, int transA, int transB"},
    {OPERATOR("Einsum", 1, ANY_COUNT, run_einsum), .attributes = "text equation!"},
    {OPERATOR("GroupedMatMul", 3, 4, run_grouped_matmul), .attributes = "int transB"},
    {UNARY("Det", ct_linalg_det)},
    {.name = NULL},
};

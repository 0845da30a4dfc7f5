/* The launches that work on matrices and windows: products, convolution, pooling and attention. */
#include "dispatch/operands.h"

/* Moves the two matrix strides that add_operand put at m and n to the dimensions they belong to. */
static void place_matrix(operand *matrix, int m, int row_dim, int col_dim) {
    int64_t row_stride = matrix->strides[m], col_stride = matrix->strides[m + 1];
    matrix->strides[m] = matrix->strides[m + 1] = 0;
    matrix->strides[row_dim] = row_stride;
    matrix->strides[col_dim] = col_stride;
}

static ct_status run_matmul(device *place, loop *work, const ct_tensor *result, const ct_tensor **left_sums) {
    if (!left_sums || !place->backend->matmul_with_sums) return place->backend->matmul(place, work);
    ct_tensor *sums = new_contiguous(CT_INTS(size_of(result, 0)), dtype_of(result), place);
    if (!sums) return failed();
    operand described;
    describe_operand(&described, sums);
    loop attempt;
    loop_copy(&attempt, work);
    ct_status status = place->backend->matmul_with_sums(place, &attempt, &described);
    if (!status) *left_sums = sums;
    return status == DECLINED ? place->backend->matmul(place, work) : status;
}

static ct_tensor *product_new(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right,
                              const ct_tensor *addend, const ct_tensor **left_sums) {
    tensors inputs = addend == CT_NONE ? TENSORS(left, right) : TENSORS(left, right, addend);
    device *place = any_is_null(inputs) ? NULL : common_device(inputs);
    if (!place) return NULL;
    layout shaped;
    shaped.ndim = 0;
    layout_broadcast(&shaped, (ct_ints){shape_of(left).items, rank_of(left) - 2});
    layout_broadcast(&shaped, (ct_ints){shape_of(right).items, rank_of(right) - 2});
    int m = shaped.ndim, n = m + 1, k = m + 2;
    shaped.shape[m] = size_of(left, rank_of(left) - 2);
    shaped.shape[n] = size_of(right, rank_of(right) - 1);
    ct_tensor *result = new_contiguous((ct_ints){shaped.shape, k}, dtype, place);
    if (!result || (addend != CT_NONE && !expect_broadcast_to(addend, shape_of(result)))) return NULL;

    loop work;
    loop_start(&work, shape_of(result));
    int64_t depth = size_of(left, rank_of(left) - 1);
    if (!depth || !needs_kernel(place, &work, min64(depth, INT16_MAX) / 8 + 1))
        return addend == CT_NONE ? zeroed(result) : copied_into(result, addend);
    work.shape[work.ndim++] = depth;
    work.inner = 3;
    add_operand(&work, result, k);
    place_matrix(add_operand(&work, left, k), m, m, k);
    place_matrix(add_operand(&work, right, k), m, k, n);
    if (addend != CT_NONE) add_operand(&work, addend, k);
    return run_matmul(place, &work, result, left_sums) ? NULL : result;
}

ct_tensor *matmul_new(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    return left ? product_new(dtype_of(left), left, right, addend, NULL) : NULL;
}

ct_tensor *matmul_in(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    return product_new(dtype, left, right, addend, NULL);
}

ct_tensor *matmul_with_sums(ct_dtype dtype, const ct_tensor *left, const ct_tensor *right,
                            const ct_tensor **left_sums) {
    return product_new(dtype, left, right, CT_NONE, left_sums);
}

static bool keeps_channels_last(const ct_tensor *x) {
    const backend *kernels = device_of(x)->backend;
    if (!kernels || !kernels->keeps_channels_last || is_contiguous(x) || stride_of(x, 1) != 1) return false;
    return size_of(x, 1) > 1 && !strides_may_overlap(shape_of(x), strides_of(x));
}

ct_tensor *new_images(ct_ints shape, ct_dtype dtype, const ct_tensor *model) {
    layout dense;
    if (!layout_contiguous(&dense, shape)) return NULL;
    if (keeps_channels_last(model)) {
        dense.strides[1] = 1;
        for (int d = 2; d < dense.ndim; d++) dense.strides[d] *= max64(dense.shape[1], 1);
    }
    return new_dense(&dense, dtype, device_of(model));
}

/* x[N, C, ...] with SPATIAL_RANK dimensions after the first two. */
static void describe_images(operand *described, int64_t *shape, const ct_tensor *x) {
    describe_operand(described, x);
    for (int d = 0; d < 2 + SPATIAL_RANK; d++) {
        int own = d < 2 ? d : d - (2 + SPATIAL_RANK - rank_of(x));
        bool is_absent = d >= 2 && own < 2;
        shape[d] = is_absent ? 1 : size_of(x, own);
        described->strides[d] = is_absent ? 0 : stride_of(x, own);
    }
}

/* Whether there is anything to do. */
static bool describe_pooling(max_pooling *problem, const ct_tensor *x, const ct_tensor *values,
                             const ct_tensor *positions) {
    describe_images(&problem->input, problem->input_shape, x);
    describe_images(&problem->values, problem->output_shape, values);
    if ((problem->finds_positions = positions != CT_NONE))
        describe_images(&problem->positions, problem->output_shape, positions);
    loop work;
    loop_start(&work, shape_of(x));
    return needs_kernel(device_of(x), &work, 2);
}

ct_status launch_max_pool(max_pooling *problem, const ct_tensor *x, const ct_tensor *values,
                          const ct_tensor *positions) {
    if (any_is_null(TENSORS(x, values, positions))) return failed();
    if (!describe_pooling(problem, x, values, positions)) return CT_OK;
    return device_of(x)->backend->max_pool(device_of(x), problem);
}

ct_status launch_pool(max_pooling *problem, pooling_task task, double divisor, const ct_tensor *x,
                      const ct_tensor *values, const ct_tensor *positions) {
    if (any_is_null(TENSORS(x, values, positions))) return failed();
    if (!describe_pooling(problem, x, values, positions)) return CT_OK;
    return device_of(x)->backend->pool(device_of(x), problem, task, divisor);
}

ct_tensor *convolved_new(convolved wanted, ct_ints shape, const ct_tensor *const known[CONVOLVED_COUNT],
                         const convolution_window *window) {
    const ct_tensor *first = known[(wanted + 1) % CONVOLVED_COUNT],
                    *second = known[(wanted + 2) % CONVOLVED_COUNT];
    device *place = first && second ? common_device(TENSORS(first, second)) : NULL;
    if (!place) return NULL;
    /* A weight's gradient lies as the images do. */
    const ct_tensor *images = known[wanted == CONVOLVED_INPUT ? CONVOLVED_OUTPUT : CONVOLVED_INPUT];
    bool follows_weight = wanted != CONVOLVED_WEIGHT && keeps_channels_last(known[CONVOLVED_WEIGHT]);
    ct_tensor *result = new_images(shape, dtype_of(first), follows_weight ? known[CONVOLVED_WEIGHT] : images);
    if (!result || !numel_of(result) || !numel_of(first) || !numel_of(second)) return zeroed(result);
    convolution problem = {wanted, .window = *window};
    for (convolved role = 0; role < CONVOLVED_COUNT; role++)
        describe_images(&problem.operands[role], problem.shapes[role], role == wanted ? result : known[role]);
    loop work;
    loop_start(&work, shape);
    int64_t cost =
        min64(numel_of(wanted == CONVOLVED_WEIGHT ? first : known[CONVOLVED_WEIGHT]) / 64, INT16_MAX);
    if (!needs_kernel(place, &work, 1 + cost)) return result;
    return place->backend->convolve(place, &problem) ? NULL : result;
}

ct_status launch_attention(const attention *problem, tensors operands) {
    device *place = any_is_null(operands) ? NULL : common_device(operands);
    if (!place) return failed();
    loop work;
    loop_start(&work, shape_of(operands.items[TOTALS_OPERAND]));
    if (!needs_kernel(place, &work, min64(problem->keys, INT16_MAX))) return CT_OK;
    for (int i = 0; i < operands.count; i++) add_operand(&work, operands.items[i], work.ndim);
    work.inner = 2;
    return place->backend->attend(place, &work, problem);
}

ct_status launch_headed_attention(const attention *problem, tensors operands) {
    device *place = any_is_null(operands) ? NULL : common_device(operands);
    if (!place) return failed();
    loop work;
    loop_start(&work, shape_of(operands.items[TOTALS_OPERAND]));
    if (!needs_kernel(place, &work, min64(problem->keys, INT16_MAX))) return CT_OK;
    headed_attention headed = {.problem = *problem, .is_backward = operands.count == HEADED_OPERANDS};
    for (int i = 0; i < operands.count; i++) {
        const ct_tensor *x = operands.items[i];
        describe_operand(&headed.operands[i], x);
        for (int d = 0, own = rank_of(x) - HEADED_RANK; d < HEADED_RANK; d++, own++) {
            headed.shapes[i][d] = own < 0 ? 1 : size_of(x, own);
            headed.operands[i].strides[d] = own < 0 ? 0 : stride_of(x, own);
        }
    }
    return place->backend->attend_heads(place, &headed);
}

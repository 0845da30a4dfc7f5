/* Matrix products. Each op arranges its arguments as batches of matrices, and perhaps an addend, for one
 * differentiable product whose gradients are products too. A complex product is one real one, and an integer
 * product is a reduction. */
#include "ops/elementwise/complex.h"
#include "ops/quantized/quantized.h"

/* A product that has cast its factors keeps the copies, in the last two slots. Their gradients go straight to
 * the originals, in the originals' dtypes, and need no casts back. */
enum { LEFT_SLOT, RIGHT_SLOT, ADDEND_SLOT, CAST_LEFT_SLOT, CAST_RIGHT_SLOT };

/* The gradient of a linear layer's bias sums the rows of the left factor of its weight's gradient. */
static bool wants_row_sums(const gradient_step *step) {
    const ct_tensor *addend = saved(step, ADDEND_SLOT);
    return step->wrt == RIGHT_SLOT && step->slots[ADDEND_SLOT].edge && rank_of(step->grad) == 2 &&
           same_ints(shape_of(addend), CT_INTS(size_of(step->grad, 1)));
}

/* Unrecorded. A row times a column is a reduction, which reads a batch of them in the order that it lies in.
 */
static ct_tensor *plain_product(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    if (!left || !right || addend != CT_NONE || size_of(left, rank_of(left) - 2) != 1 ||
        last_size_of(right) != 1)
        return matmul_new(left, right, addend);
    reduction dot = {MAP_ADD, only_dim((int)max64(rank_of(left), rank_of(right)) - 1), true, dtype_of(left),
                     .prologue = &mul_formula.program};
    const ct_tensor *row = flipped(ct_detach(right));
    return row ? reduce_new(&dot, TENSORS(left, row)) : NULL;
}

static ct_tensor *gradient_product(const gradient_step *step, const ct_tensor *left, const ct_tensor *right,
                                   bool sums_rows) {
    if (!left || !right || grad_is_enabled()) return matrix_product(left, right, CT_NONE);
    ct_dtype dtype = dtype_of(saved(step, step->wrt)) == CT_F32 ? CT_F32 : dtype_of(left);
    /* An outer product is elementwise, and so keeps the layout of a batch that lies across its rows. */
    if (last_size_of(left) == 1 && rank_of(left) > 2 && dtype == dtype_of(left)) return ct_mul(left, right);
    if (!sums_rows) return matmul_in(dtype, left, right, CT_NONE);
    const ct_tensor *sums = NULL;
    ct_tensor *product = matmul_with_sums(dtype, left, right, &sums);
    if (sums) *step->all = ct_hold(CT_LIST(sums));
    return product;
}

/* A gradient lies in memory as its input does, so that a transposed weight's needs no copy. */
static const ct_tensor *product_gradient(const gradient_step *step) {
    if (step->wrt == ADDEND_SLOT) return *step->all ? item_of(*step->all, 0) : step->grad;
    if (step->wrt > ADDEND_SLOT) return CT_NONE;
    int first_factor = step->count > CAST_LEFT_SLOT ? CAST_LEFT_SLOT : LEFT_SLOT;
    const ct_tensor *input = saved(step, step->wrt), *other = flipped(saved(step, first_factor + !step->wrt));
    const ct_tensor *left = step->wrt == LEFT_SLOT ? step->grad : other,
                    *right = step->wrt == LEFT_SLOT ? other : step->grad;
    bool by_columns = stride_of(input, rank_of(input) - 2) < stride_of(input, rank_of(input) - 1);
    return by_columns ? flipped(gradient_product(step, flipped(right), flipped(left), wants_row_sums(step)))
                      : gradient_product(step, left, right, false);
}

/* Integers are rare here, so they are multiplied and summed by the reduce family. */
static ct_tensor *integer_product(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    reduction how = {MAP_ADD, only_dim((int)max64(rank_of(left), rank_of(right)) - 1),
                     .dtype = dtype_of(left), .prologue = &mul_formula.program};
    ct_tensor *result = reduce_new(&how, TENSORS(ct_unsqueeze(left, -1), ct_unsqueeze(right, -3)));
    return addend == CT_NONE || !ct_add_(result, addend) ? result : NULL;
}

/* One real product: a row's parts, [m, 2k], meet the rows of `right` and of i times it in turn, [2k, 2n]. */
static ct_tensor *product_of_parts(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    ct_tensor *both = ct_flatten(ct_stack(CT_LIST(right, times_i(right)), -2), -3, -2);
    ct_tensor *parts =
        matrix_product(ct_flatten(ct_view_as_real(left), -2), ct_flatten(ct_view_as_real(both), -2), CT_NONE);
    ct_tensor *product = ct_view_as_complex(ct_unflatten(parts, -1, CT_INTS(last_size_of(right), PARTS)));
    return addend == CT_NONE ? product : ct_add(product, addend);
}

ct_tensor *matrix_product(const ct_tensor *left, const ct_tensor *right, const ct_tensor *addend) {
    tensors inputs = TENSORS(left, right, addend);
    if (any_is_null(inputs) || !expect_same_dtype(left, right) || !expect_same_dtype(left, addend))
        return NULL;
    if (!expect_accepted(dtype_of(left), ACCEPTS_NUMBERS)) return NULL;
    if (holds_complex(left)) return product_of_parts(left, right, addend);
    if (!is_floating(dtype_of(left))) return integer_product(left, right, addend);
    uint64_t keep = (needs_grad(left) ? KEEP(RIGHT_SLOT) : 0) | (needs_grad(right) ? KEEP(LEFT_SLOT) : 0);
    return record(plain_product(left, right, addend), &(recipe){product_gradient, inputs, .keep = keep});
}

/* Casts an op's tensors for autocast, and sets `narrow` to CT_NO_DTYPE. But where the product can do that
 * itself, and so spare the casts of its gradients, it leaves them alone and sets `narrow` to the dtype. */
static bool autocast_factors(ct_dtype *narrow, const ct_tensor **left, const ct_tensor **right,
                             const ct_tensor **addend, bool is_one_product) {
    if (!(*narrow = own_autocast(true))) return true;
    bool can_wait = is_one_product && has_trait(device_of(*left), WIDENS_PRODUCTS);
    const ct_tensor *all[] = {*left, *right, *addend};
    for (int i = 0; i < 3; i++)
        can_wait &= all[i] == CT_NONE || dtype_of(all[i]) == CT_F32 || dtype_of(all[i]) == *narrow;
    if (can_wait) return true;
    ct_dtype dtype = *narrow;
    *narrow = CT_NO_DTYPE;
    return autocast_tensor(left, dtype) && autocast_tensor(right, dtype) && autocast_tensor(addend, dtype);
}

/* As matrix_product, after casting to `narrow` unless that is CT_NO_DTYPE. */
static ct_tensor *product_in(ct_dtype narrow, const ct_tensor *left, const ct_tensor *right,
                             const ct_tensor *addend) {
    if (!narrow || any_is_null(TENSORS(left, right, addend))) return matrix_product(left, right, addend);
    const ct_tensor *cast[] = {left, right, addend};
    device *batch = begin_batch(device_of(left), false);
    for (int i = 0; i < 3; i++) autocast_tensor(&cast[i], narrow);
    if (end_batch(batch)) return NULL;
    uint64_t keep =
        (needs_grad(left) ? KEEP(CAST_RIGHT_SLOT) : 0) | (needs_grad(right) ? KEEP(CAST_LEFT_SLOT) : 0);
    return record(matmul_new(cast[0], cast[1], cast[2]),
                  &(recipe){product_gradient, TENSORS(left, right, addend, cast[0], cast[1]), .keep = keep});
}

/* x[..., k] by matrix[k, n], with all the leading dimensions as the rows of one product. */
static ct_tensor *rows_times(ct_dtype narrow, const ct_tensor *x, const ct_tensor *matrix,
                             const ct_tensor *addend) {
    if (!matrix || rank_of(x) == 2) return product_in(narrow, x, matrix, addend);
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    int last = shaped.ndim - 1;
    ct_tensor *rows =
        ct_reshape(x, CT_INTS(checked_numel((ct_ints){shaped.shape, last}), shaped.shape[last]));
    shaped.shape[last] = size_of(matrix, 1);
    return ct_view(product_in(narrow, rows, matrix, addend), layout_shape(&shaped));
}

bool expect_multipliable(const ct_tensor *a, const ct_tensor *b, int inner_dim_of_b) {
    int64_t left = size_of(a, rank_of(a) - 1), right = size_of(b, inner_dim_of_b);
    return left == right ||
           fail_false(CT_ERR_SHAPE,
                      "cannot multiply %s by %s: inner sizes %" PRId64 " and %" PRId64 " differ",
                      show_shape(a).text, show_shape(b).text, left, right);
}

const ct_tensor *op_matmul(const ct_tensor *input, const ct_tensor *other) {
    const ct_tensor *addend = CT_NONE;
    ct_dtype narrow;
    if (!autocast_factors(&narrow, &input, &other, &addend, true)) return NULL;
    if (!expect_rank(input, 1, MAX_RANK, "input") || !expect_rank(other, 1, MAX_RANK, "other")) return NULL;
    if (!expect_multipliable(input, other, (int)max64(rank_of(other) - 2, 0))) return NULL;
    if (rank_of(other) == 1)
        return ct_squeeze(rows_times(narrow, input, ct_unsqueeze(other, 1), CT_NONE), CT_INTS(-1));
    if (rank_of(other) == 2) return rows_times(narrow, input, other, CT_NONE);
    if (rank_of(input) == 1)
        return ct_squeeze(product_in(narrow, ct_unsqueeze(input, 0), other, CT_NONE), CT_INTS(-2));
    layout batch;
    get_layout(tensor_of(input), &batch);
    batch.ndim -= 2;
    if (!layout_broadcast(&batch, (ct_ints){shape_of(other).items, rank_of(other) - 2}))
        return fail_null(CT_ERR_SHAPE, "cannot multiply %s by %s: the batch sizes do not broadcast",
                         show_shape(input).text, show_shape(other).text);
    return product_in(narrow, input, other, CT_NONE);
}

const ct_tensor *op_mm(const ct_tensor *input, const ct_tensor *mat2) {
    return expect_rank(input, 2, 2, "input") && expect_rank(mat2, 2, 2, "mat2") ? op_matmul(input, mat2)
                                                                                : NULL;
}

static bool expect_same_batch(const ct_tensor *a, const ct_tensor *b) {
    return size_of(a, 0) == size_of(b, 0) ||
           fail_false(CT_ERR_SHAPE, "cannot multiply %s by %s: the batch sizes differ", show_shape(a).text,
                      show_shape(b).text);
}

const ct_tensor *op_bmm(const ct_tensor *input, const ct_tensor *mat2) {
    if (!expect_rank(input, 3, 3, "input") || !expect_rank(mat2, 3, 3, "mat2")) return NULL;
    return expect_same_batch(input, mat2) ? op_matmul(input, mat2) : NULL;
}

const ct_tensor *op_linear(const ct_tensor *input, const ct_tensor *weight, const ct_linear_options *o) {
    const ct_tensor *bias = o->bias;
    bool is_one_product = rank_of(weight) == 2 && (bias == CT_NONE || rank_of(bias) <= 1);
    ct_dtype narrow;
    if (!autocast_factors(&narrow, &input, &weight, &bias, is_one_product)) return NULL;
    if (!expect_rank(input, 1, MAX_RANK, "input") || !expect_rank(weight, 1, 2, "weight")) return NULL;
    if (size_of(input, rank_of(input) - 1) != size_of(weight, rank_of(weight) - 1))
        return fail_null(CT_ERR_SHAPE,
                         "the input %s and the weight %s must end in the same number of features",
                         show_shape(input).text, show_shape(weight).text);
    bool has_narrow_weight = dtype_of(weight) == CT_F16 || dtype_of(weight) == CT_BF16;
    if (!narrow && has_narrow_weight && dtype_of(input) == CT_F32)
        return linear_with_narrow_weight(input, weight, bias);
    if (is_one_product) return rows_times(narrow, input, ct_t(weight), bias);
    ct_tensor *product = ct_matmul(input, ct_t(weight));
    return bias == CT_NONE ? product : expect_same_dtype(input, bias) ? ct_add(product, bias) : NULL;
}

const ct_tensor *op_mv(const ct_tensor *input, const ct_tensor *vec) {
    return expect_rank(input, 2, 2, "input") && expect_rank(vec, 1, 1, "vec") ? op_matmul(input, vec) : NULL;
}

const ct_tensor *op_dot(const ct_tensor *input, const ct_tensor *other) {
    return expect_rank(input, 1, 1, "input") && expect_rank(other, 1, 1, "tensor") ? op_matmul(input, other)
                                                                                   : NULL;
}

/* Whether a factor is absent and `value` is 1, or is a Scalar with that value. */
static bool is_exactly(const ct_tensor *factor, double value) {
    return factor == CT_NONE ? value == 1
                             : tensor_of(factor)->weak && !holds_complex(factor) &&
                                   number_to_double(number_in(factor)) == value;
}

static const ct_tensor *scaled(const ct_tensor *x, const ct_tensor *factor) {
    if (!x || is_exactly(factor, 1)) return x;
    if (!holds_complex(x) && !expect_real(dtype_of(factor))) return NULL;
    return ct_mul(x, is_inexact(dtype_of(x)) ? factor : to_dtype_of(x, factor));
}

static const ct_tensor *add_product(const ct_tensor *input, const ct_tensor *left, const ct_tensor *right,
                                    int rank, const ct_tensor *beta, const ct_tensor *alpha) {
    ct_dtype narrow;
    if (!autocast_factors(&narrow, &left, &right, &input, is_exactly(alpha, 1) && is_exactly(beta, 1)))
        return NULL;
    if (!expect_rank(left, rank, rank, "the first factor") ||
        !expect_rank(right, rank, rank, "the second factor") || !expect_multipliable(left, right, rank - 2) ||
        (!narrow && !expect_same_dtype(left, input)))
        return NULL;
    if (rank == 3 && !expect_same_batch(left, right)) return NULL;
    int64_t shape[] = {size_of(left, 0), size_of(left, rank - 2), last_size_of(right)};
    if (!expect_broadcast_to(input, ct_ints_of(shape + 3 - rank, rank))) return NULL;
    const ct_tensor *addend = is_exactly(beta, 0) ? CT_NONE : scaled(input, beta);
    if (is_exactly(alpha, 1)) return product_in(narrow, left, right, addend);
    const ct_tensor *product = scaled(matrix_product(left, right, CT_NONE), alpha);
    return addend == CT_NONE ? product : ct_add(addend, product);
}

const ct_tensor *op_addmm(const ct_tensor *input, const ct_tensor *mat1, const ct_tensor *mat2,
                          const ct_addmm_options *o) {
    return add_product(input, mat1, mat2, 2, o->beta, o->alpha);
}

const ct_tensor *op_baddbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                            const ct_baddbmm_options *o) {
    return add_product(input, batch1, batch2, 3, o->beta, o->alpha);
}

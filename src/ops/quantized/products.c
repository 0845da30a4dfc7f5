/* Products of float32 rows with weights that are in blocks. The weights are [n, k], with their blocks along
 * k. Multiplying by their transpose, as `linear` does, is one launch. Multiplying by the weights themselves,
 * as its gradient does, unpacks a slab of them at a time. Each is the other's gradient. */
#include "dispatch/operands.h"
#include "ops/quantized/quantized.h"

enum { ROWS_SLOT, BLOCKS_SLOT, BIAS_SLOT };

typedef struct {
    block_format format;
    bool is_along_blocks; /* the sums are */
} block_product;

static ct_tensor *times_blocks(const ct_tensor *rows, const ct_tensor *blocks, const ct_tensor *bias,
                               block_product how);

static int64_t length_of_rows(const ct_tensor *blocks, block_format format) {
    return size_of(blocks, 1) / block_table[format].bytes * block_table[format].length;
}

/* Writes a slab's columns of the product, or adds its part of the sums. */
static ct_status use_slab(const ct_tensor *product, const ct_tensor *rows, const ct_tensor *blocks,
                          int64_t first, int64_t count, block_product how) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    ct_tensor *slab = unpacked(ct_narrow(blocks, 0, first, count), how.format);
    if (how.is_along_blocks)
        launch_copy(ct_narrow(product, 1, first, count), ct_mm(rows, ct_t(slab)));
    else
        ct_add_((ct_tensor *)product, ct_mm(ct_narrow(rows, 1, first, count), slab));
    return op_end_status(&temporaries);
}

static ct_tensor *product_by_slabs(const ct_tensor *rows, const ct_tensor *blocks, block_product how) {
    enum { ELEMENTS_IN_SLAB = 1 << 20, FEWEST_ROWS = 256 };
    int64_t count = size_of(blocks, 0), length = length_of_rows(blocks, how.format);
    int64_t step = max64(ELEMENTS_IN_SLAB / max64(length, 1), FEWEST_ROWS);
    ct_tensor *product = new_contiguous(CT_INTS(size_of(rows, 0), how.is_along_blocks ? count : length),
                                        CT_F32, device_of(rows));
    if (!how.is_along_blocks) product = zeroed(product);
    for (int64_t first = 0; product && first < count; first += step)
        if (use_slab(product, rows, blocks, first, min64(step, count - first), how)) return NULL;
    return product;
}

static ct_tensor *product_at_once(const ct_tensor *rows, const ct_tensor *blocks, const ct_tensor *bias,
                                  block_format format) {
    if (stride_of(rows, 1) != 1) rows = ct_contiguous(rows);
    ct_tensor *product =
        rows ? new_contiguous(CT_INTS(size_of(rows, 0), size_of(blocks, 0)), CT_F32, device_of(rows)) : NULL;
    if (!product) return NULL;
    launch multiplying = {.kind = LAUNCH_BLOCK_PRODUCT,
                          .lane = CT_F32,
                          .shape = CT_INTS(size_of(rows, 0), size_of(blocks, 0), size_of(rows, 1)),
                          .epilogue = bias == CT_NONE ? NULL : &addend_program,
                          .attributes = &(launch_attributes){.blocks = {.format = format}}};
    tensors inputs = {(const ct_tensor *const[]){rows, blocks, bias}, 2 + (bias != CT_NONE)};
    return submit_writing(&multiplying, TENSORS(product), inputs) ? NULL : product;
}

static const ct_tensor *block_product_gradient(const gradient_step *step) {
    if (step->wrt == BIAS_SLOT) return step->grad;
    block_product how = *(const block_product *)step->attributes;
    how.is_along_blocks = !how.is_along_blocks;
    return times_blocks(step->grad, saved(step, BLOCKS_SLOT), CT_NONE, how);
}

/* `rows` is a matrix, and `bias` is CT_NONE or a vector. */
static ct_tensor *times_blocks(const ct_tensor *rows, const ct_tensor *blocks, const ct_tensor *bias,
                               block_product how) {
    tensors inputs = TENSORS(rows, blocks, bias);
    if (any_is_null(inputs) || !common_device((tensors){inputs.items, 2 + (bias != CT_NONE)})) return NULL;
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_set_grad(false);
    scope_set_autocast(CT_NO_DTYPE);
    bool is_one_launch =
        how.is_along_blocks && has_kernel(device_of(rows), LAUNCH_BLOCK_PRODUCT) && size_of(rows, 1);
    ct_tensor *product =
        is_one_launch ? product_at_once(rows, blocks, bias, how.format) : product_by_slabs(rows, blocks, how);
    if (!is_one_launch && bias != CT_NONE) ct_add_(product, bias);
    product = op_end(&scope, product);
    return record(product, &(recipe){block_product_gradient, inputs, KEEP(BLOCKS_SLOT), ATTRIBUTES(how)});
}

/* x[..., inner], whose leading dimensions are the rows. */
static ct_tensor *each_row_times(const ct_tensor *x, const ct_tensor *blocks, const ct_tensor *bias,
                                 block_product how) {
    if (!x || !blocks) return NULL;
    if (rank_of(x) == 2) return times_blocks(x, blocks, bias, how);
    layout shaped;
    get_layout(tensor_of(x), &shaped);
    int last = shaped.ndim - 1;
    ct_tensor *rows =
        ct_reshape(x, CT_INTS(checked_numel((ct_ints){shaped.shape, last}), shaped.shape[last]));
    ct_tensor *product = times_blocks(rows, blocks, bias, how);
    if (product) shaped.shape[last] = size_of(product, 1);
    return ct_view(product, layout_shape(&shaped));
}

/* Under autocast, earlier layers may give 16 bits. */
static const ct_tensor *as_float32(const ct_tensor *x, const char *name) {
    if (x == CT_NONE || dtype_of(x) == CT_F32) return expect_dense(x) ? x : NULL;
    if (this_thread.settings.autocast == dtype_of(x)) return ct_to(x, .dtype = CT_F32);
    return fail_null(CT_ERR_DTYPE, "with such a weight, `%s` must be float32, not %s", name,
                     dtype_name(dtype_of(x)));
}

static const ct_tensor *linear_on_blocks(const ct_tensor *input, const ct_tensor *weight,
                                         const ct_tensor *blocks, const ct_tensor *bias, block_product how) {
    if (!expect_rank(input, 1, MAX_RANK, "input") || !expect_rank(weight, 2, 2, "weight")) return NULL;
    if (last_size_of(input) != last_size_of(weight))
        return fail_null(CT_ERR_SHAPE,
                         "the input %s and the weight %s must end in the same number of features",
                         show_shape(input).text, show_shape(weight).text);
    input = as_float32(input, "input");
    bias = as_float32(bias, "bias");
    if (!bias) return NULL;
    bool is_vector = bias != CT_NONE && same_ints(shape_of(bias), sizes_of(weight, 0, 1));
    ct_tensor *product = each_row_times(input, blocks, is_vector ? bias : CT_NONE, how);
    return is_vector || bias == CT_NONE ? product : ct_add(product, bias);
}

const ct_tensor *quantized_linear(const ct_tensor *input, const ct_tensor *weight, const ct_tensor *bias) {
    if (!expect_dense(input) || !expect_dense(bias)) return NULL;
    block_product how = {.format = quantized_of(weight)->format,
                         .is_along_blocks = !quantized_of(weight)->is_transposed};
    return linear_on_blocks(input, weight, blocks_of(weight), bias, how);
}

const ct_tensor *linear_with_narrow_weight(const ct_tensor *input, const ct_tensor *weight,
                                           const ct_tensor *bias) {
    if (bias != CT_NONE && dtype_of(bias) == dtype_of(weight)) bias = ct_to(bias, .dtype = CT_F32);
    if (!bias) return NULL;
    bool is_trained = grad_is_enabled() && needs_grad(weight);
    if (is_trained || rank_of(weight) != 2 || !numel_of(weight) || !is_contiguous(weight))
        return ct_linear(input, ct_to(weight, .dtype = CT_F32), bias);
    block_product how = {.format = dtype_of(weight) == CT_F16 ? BLOCKS_F16 : BLOCKS_BF16,
                         .is_along_blocks = true};
    return linear_on_blocks(input, weight, ct_view_dtype(ct_detach(weight), CT_U8), bias, how);
}

const ct_tensor *quantized_matmul(const ct_tensor *input, const ct_tensor *other) {
    if (is_quantized(input) && !expect_dense(other)) return NULL;
    if (!expect_rank(is_quantized(input) ? input : other, 2, 2, "a quantised factor")) return NULL;
    if (!expect_rank(input, 1, MAX_RANK, "input") || !expect_rank(other, 1, MAX_RANK, "other")) return NULL;
    if (!expect_multipliable(input, other, (int)max64(rank_of(other) - 2, 0))) return NULL;
    if (is_quantized(other)) return ct_linear(input, ct_t(other));
    return rank_of(other) == 1 ? ct_linear(other, input) : flipped(ct_linear(flipped(other), input));
}

/* A product of two int8 is at most 2^14, so float32 holds any sum of this many exactly. */
enum { EXACT_DEPTH = 1 << 10 };

/* The int32 sums over that much of the depth from `first` on, by the device's product of floats. */
static ct_tensor *exact_product(const ct_tensor *left, const ct_tensor *right, int64_t first) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    scope_set_autocast(CT_NO_DTYPE);
    int64_t depth = min64(EXACT_DEPTH, size_of(left, 1) - first);
    ct_tensor *sums = ct_mm(ct_to(ct_narrow(left, 1, first, depth), .dtype = CT_F32),
                            ct_to(ct_narrow(right, 0, first, depth), .dtype = CT_F32));
    return op_end(&temporaries, ct_to(sums, .dtype = CT_I32));
}

const ct_tensor *op_int_mm(const ct_tensor *input, const ct_tensor *mat2) {
    if (!expect_rank(input, 2, 2, "input") || !expect_rank(mat2, 2, 2, "mat2")) return NULL;
    if (dtype_of(input) != CT_I8 || dtype_of(mat2) != CT_I8)
        return fail_null(CT_ERR_DTYPE, "needs two int8 matrices, not %s and %s", dtype_name(dtype_of(input)),
                         dtype_name(dtype_of(mat2)));
    if (!expect_multipliable(input, mat2, 0)) return NULL;
    int64_t depth = size_of(input, 1);
    ct_tensor *total = exact_product(input, mat2, 0);
    for (int64_t first = EXACT_DEPTH; total && first < depth; first += EXACT_DEPTH) {
        ct_tensor *more = exact_product(input, mat2, first);
        ct_add_(total, more);
        ct_free(more);
    }
    return total;
}

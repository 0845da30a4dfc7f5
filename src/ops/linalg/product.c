/* Products other than that of matrices. */
#include "ops/ops.h"

const ct_tensor *op_outer(const ct_tensor *input, const ct_tensor *vec2) {
    if (!expect_rank(input, 1, 1, "input") || !expect_rank(vec2, 1, 1, "vec2")) return NULL;
    return pointwise(&mul_formula, TENSORS(ct_unsqueeze(input, 1), vec2));
}

const ct_tensor *op_kron(const ct_tensor *input, const ct_tensor *other) {
    int rank = (int)max64(rank_of(input), rank_of(other));
    int64_t coarse[2 * MAX_RANK], fine[2 * MAX_RANK], shape[MAX_RANK];
    for (int d = 0; d < rank; d++) {
        int own = d - rank + rank_of(input), others = d - rank + rank_of(other);
        coarse[2 * d] = own < 0 ? 1 : size_of(input, own);
        fine[2 * d + 1] = others < 0 ? 1 : size_of(other, others);
        coarse[2 * d + 1] = fine[2 * d] = 1;
        if ((shape[d] = checked_numel(CT_INTS(coarse[2 * d], fine[2 * d + 1]))) < 0) return NULL;
    }
    return ct_reshape(ct_mul(ct_reshape(input, ct_ints_of(coarse, 2 * rank)),
                             ct_reshape(other, ct_ints_of(fine, 2 * rank))),
                      ct_ints_of(shape, rank));
}

static ct_tensor *rolled(const ct_tensor *x, int64_t shift, int dim) {
    return ct_roll(widened(x), CT_INTS(shift), CT_INTS(dim));
}

const ct_tensor *op_cross(const ct_tensor *input, const ct_tensor *other, const ct_cross_options *o) {
    int dim = o->dim == CT_NO_INT ? 0 : wrap_dim(o->dim, rank_of(input));
    while (o->dim == CT_NO_INT && dim + 1 < rank_of(input) && size_of(input, dim) != 3) dim++;
    if (dim < 0 || !expect_same_dtype(input, other) ||
        !expect_rank(other, rank_of(input), rank_of(input), "other"))
        return NULL;
    if (size_of(input, dim) != 3 || size_of(other, dim) != 3)
        return fail_null(CT_ERR_SHAPE, "%s and %s must have size 3 in dimension %d", show_shape(input).text,
                         show_shape(other).text, dim);
    return to_dtype_of(input, ct_sub(ct_mul(rolled(input, -1, dim), rolled(other, 1, dim)),
                                     ct_mul(rolled(input, 1, dim), rolled(other, -1, dim))));
}

const ct_tensor *op_bilinear(const ct_tensor *input1, const ct_tensor *input2, const ct_tensor *weight,
                             const ct_bilinear_options *o) {
    int leading = rank_of(input1) - 1;
    if (!expect_rank(input1, 1, MAX_RANK, "input1") || !expect_rank(weight, 3, 3, "weight") ||
        !expect_shape(o->bias, CT_INTS(size_of(weight, 0)), "bias") || !expect_same_dtype(weight, o->bias))
        return NULL;
    if (rank_of(input2) != leading + 1 ||
        !same_ints(sizes_of(input1, 0, leading), sizes_of(input2, 0, leading)) ||
        last_size_of(input1) != size_of(weight, 1) || last_size_of(input2) != size_of(weight, 2))
        return fail_null(CT_ERR_SHAPE, "the inputs %s and %s do not suit each other and the weight %s",
                         show_shape(input1).text, show_shape(input2).text, show_shape(weight).text);
    ct_tensor *product = ct_einsum("...i,oij,...j->...o", CT_LIST(input1, weight, input2));
    return o->bias == CT_NONE ? product : ct_add(product, o->bias);
}

const ct_tensor *op_addmv(const ct_tensor *input, const ct_tensor *mat, const ct_tensor *vec,
                          const ct_addmv_options *o) {
    if (!expect_rank(vec, 1, 1, "vec")) return NULL;
    return ct_select(ct_addmm(ct_unsqueeze(input, -1), mat, ct_unsqueeze(vec, 1), o->beta, o->alpha), 1, 0);
}

/* One product, with the batch as part of the inner dimension. */
const ct_tensor *op_addbmm(const ct_tensor *input, const ct_tensor *batch1, const ct_tensor *batch2,
                           const ct_addbmm_options *o) {
    if (!expect_rank(batch1, 3, 3, "batch1") || !expect_rank(batch2, 3, 3, "batch2") ||
        !expect_shape(batch2, CT_INTS(size_of(batch1, 0), size_of(batch1, 2), size_of(batch2, 2)), "batch2"))
        return NULL;
    return ct_addmm(input, ct_flatten(ct_transpose(batch1, 0, 1), 1), ct_flatten(batch2, 0, 1), o->beta,
                    o->alpha);
}

const ct_tensor *op_addr(const ct_tensor *input, const ct_tensor *vec1, const ct_tensor *vec2,
                         const ct_addr_options *o) {
    if (!expect_rank(vec1, 1, 1, "vec1") || !expect_rank(vec2, 1, 1, "vec2")) return NULL;
    ct_dtype dtype = result_dtype(TENSORS(input, vec1, vec2), 0), work = dtype == CT_BOOL ? CT_I32 : dtype;
    return ct_to(ct_addmm(ct_to(input, .dtype = work), ct_unsqueeze(ct_to(vec1, .dtype = work), 1),
                          ct_unsqueeze(ct_to(vec2, .dtype = work), 0), o->beta, o->alpha),
                 .dtype = dtype);
}

const ct_tensor *op_vdot(const ct_tensor *input, const ct_tensor *other) {
    return ct_dot(ct_conj(input), other);
}

const ct_tensor *op_inner(const ct_tensor *input, const ct_tensor *other) {
    if (!rank_of(input) || !rank_of(other)) return ct_mul(input, other);
    return expect_multipliable(input, other, rank_of(other) - 1)
               ? ct_tensordot(input, other, CT_INTS(-1), CT_INTS(-1))
               : NULL;
}

const ct_tensor *op_linalg_vecdot(const ct_tensor *x, const ct_tensor *y, const ct_linalg_vecdot_options *o) {
    if (!expect_floats(x) || !expect_same_dtype(x, y)) return NULL;
    return to_dtype_of(x, ct_sum(ct_mul(ct_conj(widened(x)), y), CT_INTS(o->dim)));
}

enum { LONGEST_CHAIN = 256 };

/* `cuts[first * count + last]` is the first factor of the right half of that run. */
static const ct_tensor *chain_product(const ct_list *factors, const int64_t *cuts, int64_t first,
                                      int64_t last) {
    if (first == last) return item_of(factors, first);
    int64_t cut = cuts[first * count_of(factors) + last];
    return ct_matmul(chain_product(factors, cuts, first, cut - 1), chain_product(factors, cuts, cut, last));
}

const ct_tensor *op_linalg_multi_dot(const ct_list *tensors) {
    int64_t count = count_of(tensors);
    if (count < 2 || count > LONGEST_CHAIN)
        return fail_null(CT_ERR_ARGUMENT, "needs 2 to %d tensors, not %" PRId64, LONGEST_CHAIN, count);
    double sides[LONGEST_CHAIN + 1]; /* factor i is sides[i] by sides[i + 1] */
    for (int64_t i = 0; i < count; i++) {
        const ct_tensor *x = item_of(tensors, i);
        if (!expect_rank(x, i && i < count - 1 ? 2 : 1, 2, "a factor")) return NULL;
        sides[i] = !i && rank_of(x) == 1 ? 1 : (double)size_of(x, 0);
        sides[i + 1] = i && rank_of(x) == 1 ? 1 : (double)last_size_of(x);
    }
    double *costs = scoped_array(count * count, CT_F64);
    int64_t *cuts = scoped_array(count * count, CT_I64);
    if (!costs || !cuts) return NULL;
    for (int64_t length = 0; length < count; length++)
        for (int64_t first = 0, last = length; last < count; first++, last++) {
            double *least = &costs[first * count + last];
            *least = length ? INFINITY : 0;
            for (int64_t cut = first + 1; cut <= last; cut++) {
                double cost = costs[first * count + cut - 1] + costs[cut * count + last] +
                              sides[first] * sides[cut] * sides[last + 1];
                if (cost >= *least) continue;
                *least = cost;
                cuts[first * count + last] = cut;
            }
        }
    return chain_product(tensors, cuts, 0, count - 1);
}

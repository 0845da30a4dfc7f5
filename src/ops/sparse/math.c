/* Arithmetic on sparse tensors. A position that is not stored counts as an exact 0, whatever it is multiplied
 * by. */
#include "ops/sparse/sparse.h"

static const ct_tensor *in_layout_of(const ct_tensor *model, const ct_tensor *x) {
    return is_csr(model) ? ct_to_sparse_csr(x) : x;
}

ct_tensor *on_values(unary_op function, const ct_tensor *x) {
    x = ct_coalesce(x);
    return x ? with_values(x, function(values_of(x))) : NULL;
}

static const ct_tensor *scaled_by(const ct_tensor *alpha, const ct_tensor *x) {
    return alpha == CT_NONE ? x : ct_add(ct_new_zeros(x, CT_INTS()), x, alpha);
}

/* In place, a dense `a` is touched only where `b` has elements. */
const ct_tensor *sparse_sum(const ct_tensor *a, const ct_tensor *b, const ct_tensor *alpha) {
    if (!alpha || !expect_shape(b, shape_of(a), "other")) return NULL;
    ct_dtype dtype = result_dtype(TENSORS(a, b), 0);
    const ct_tensor *first = dtype == dtype_of(a) ? values_of(a) : ct_to(values_of(a), .dtype = dtype);
    const ct_tensor *second = scaled_by(alpha, ct_to(values_of(b), .dtype = dtype));
    if (!is_sparse(a)) return added_at(first, positions_of(b), second);
    if (!is_sparse(b)) return added_at(second, positions_of(a), first);
    ct_tensor *both = new_sparse(shape_of(a), CT_NONE, ct_cat(CT_LIST(positions_of(a), positions_of(b)), 1),
                                 ct_cat(CT_LIST(first, second)), false);
    return in_layout_of(a, ct_coalesce(both));
}

/* What a dense tensor, broadcast, has where `x` has elements. */
static const ct_tensor *beside(const ct_tensor *x, const ct_tensor *dense) {
    if (!rank_of(dense)) return dense;
    return expect_broadcast_to(dense, shape_of(x))
               ? elements_at(ct_expand(dense, shape_of(x)), positions_of(x))
               : NULL;
}

/* Both are coalesced. */
static const ct_tensor *overlap_times(const ct_tensor *a, const ct_tensor *b) {
    if (!a || !b) return NULL;
    const ct_tensor *positions = positions_of(a), *own = flat_positions(positions, shape_of(a)),
                    *others = flat_positions(positions_of(b), shape_of(b));
    ct_tensor *shared = ct_flatten(ct_nonzero(ct_isin(own, others)));
    ct_tensor *partners = ct_searchsorted(others, ct_index_select(own, 0, shared));
    ct_tensor *values =
        ct_mul(ct_index_select(values_of(a), 0, shared), ct_index_select(values_of(b), 0, partners));
    return in_layout_of(
        a, new_sparse(shape_of(a), CT_NONE, ct_index_select(positions, 1, shared), values, true));
}

const ct_tensor *sparse_times(const ct_tensor *a, const ct_tensor *b) {
    if (!is_sparse(a)) return sparse_times(b, a);
    if (!is_sparse(b)) return with_values(a, ct_mul(values_of(a), beside(a, b)));
    return expect_shape(b, shape_of(a), "other") ? overlap_times(ct_coalesce(a), ct_coalesce(b)) : NULL;
}

ct_tensor *sparse_over(const ct_tensor *a, const ct_tensor *b, const ct_div_options *o) {
    if (is_sparse(b))
        return fail_null(CT_ERR_UNSUPPORTED, "the divisor cannot be sparse; convert with ct_to_dense");
    a = ct_coalesce(a);
    return a ? with_values(a, ct_div_with(values_of(a), beside(a, b), o)) : NULL;
}

ct_tensor *sparse_power(const ct_tensor *base, const ct_tensor *exponent) {
    if (!tensor_of(exponent)->weak || !(number_to_double(number_in(exponent)) > 0))
        return fail_null(CT_ERR_UNSUPPORTED,
                         "has a sparse form only for an exponent that is a positive number");
    base = ct_coalesce(base);
    return base ? with_values(base, ct_pow(values_of(base), exponent)) : NULL;
}

/* The result is sparse unless it has no dimensions. */
ct_tensor *sparse_total(const ct_tensor *x, const ct_sum_options *o) {
    dim_set dims;
    if (!wrap_dims(o->dim, rank_of(x), &dims) || (dtype_of(x) == CT_BOOL && !(x = ct_coalesce(x))))
        return NULL;
    if (dims == first_dims(rank_of(x)) && !o->keepdim) return ct_sum(values_of(x), .dtype = o->dtype);
    const ct_tensor *positions = positions_of(x);
    ct_list *kept = list_new(rank_of(x));
    int64_t shape[MAX_RANK], rank = 0;
    for (int d = 0; d < rank_of(x); d++) {
        if (has_dim(dims, d) && !o->keepdim) continue;
        shape[rank++] = has_dim(dims, d) ? 1 : size_of(x, d);
        list_append(kept, ct_mul(ct_select(positions, 0, d), ct_int(!has_dim(dims, d))));
    }
    ct_tensor *terms = ct_sum(ct_unsqueeze(values_of(x), 1), CT_INTS(1), .dtype = o->dtype);
    return ct_coalesce(new_sparse(ct_ints_of(shape, rank), CT_NONE, ct_stack(kept), terms, false));
}

/* ---- Products ---- */

enum { VALUES_SLOT, DENSE_SLOT, ROW_STARTS_SLOT, COLUMNS_SLOT };

static const ct_tensor *product_gradient(const gradient_step *step) {
    const ct_tensor *dense = saved(step, DENSE_SLOT), *columns = saved(step, COLUMNS_SLOT);
    ct_tensor *matrix = new_sparse(CT_INTS(size_of(step->grad, 0), size_of(dense, 0)),
                                   saved(step, ROW_STARTS_SLOT), columns, saved(step, VALUES_SLOT), true);
    if (!matrix || step->wrt == DENSE_SLOT) return ct_mm(ct_t(matrix), step->grad);
    ct_tensor *rows = ct_select(positions_of(matrix), 0, 0);
    return ct_sum(ct_mul(ct_index_select(step->grad, 0, rows), ct_index_select(dense, 0, columns)),
                  CT_INTS(1));
}

/* [m, k] by a dense [k, n]. */
static const ct_tensor *times_matrix(const ct_tensor *x, const ct_tensor *dense) {
    if (!x || !dense || !common_device(TENSORS(x, dense))) return NULL;
    bool is_fused = has_kernel(device_of(x), LAUNCH_SPARSE_PRODUCT) && is_floating(dtype_of(x)) &&
                    lane_of(dtype_of(x)) == dtype_of(x) && size_of(x, 1) <= INT32_MAX;
    if (is_fused && (is_csr(x) || size_of(dense, 1) > 1)) {
        if (!(x = ct_to_sparse_csr(x))) return NULL;
        tensors slots =
            TENSORS(ct_contiguous(values_of(x)), ct_contiguous(dense), row_starts_of(x), indices_of(x));
        return record(sparse_product_new(slots.items[ROW_STARTS_SLOT], slots.items[COLUMNS_SLOT],
                                         slots.items[VALUES_SLOT], slots.items[DENSE_SLOT]),
                      &(recipe){product_gradient, slots, .keep_last = slots.count});
    }
    const ct_tensor *positions = positions_of(x);
    ct_tensor *terms =
        ct_mul(ct_unsqueeze(widened(values_of(x)), 1), ct_index_select(dense, 0, ct_select(positions, 0, 1)));
    ct_tensor *zeros = ct_new_zeros(terms, CT_INTS(size_of(x, 0), size_of(dense, 1)));
    return to_dtype_of(x, ct_index_add(zeros, 0, ct_select(positions, 0, 0), terms));
}

const ct_tensor *sparse_product(const ct_tensor *left, const ct_tensor *right) {
    if (is_sparse(left) && is_sparse(right))
        return fail_null(CT_ERR_UNSUPPORTED,
                         "has no form for two sparse factors; convert one with ct_to_dense");
    const ct_tensor *matrix = is_sparse(left) ? left : right, *dense = is_sparse(left) ? right : left;
    if (!expect_rank(matrix, 2, 2, "the sparse factor") ||
        !expect_rank(dense, 1, MAX_RANK, "the dense factor") || !expect_same_dtype(left, right) ||
        !expect_multipliable(left, right, (int)max64(rank_of(right) - 2, 0)))
        return NULL;
    /* The dense factor's inner dimension goes first, and all its others become the columns of one product. */
    ct_ints inner = CT_INTS(is_sparse(left) && rank_of(dense) > 1 ? -2 : -1);
    dense = ct_movedim(dense, inner, CT_INTS(0));
    if (!is_sparse(left)) matrix = ct_t(matrix);
    if (!dense || !matrix) return NULL;
    layout shaped;
    get_layout(tensor_of(dense), &shaped);
    shaped.shape[0] = size_of(matrix, 0);
    const ct_tensor *columns =
        ct_reshape(dense, CT_INTS(size_of(dense, 0), checked_numel(sizes_of(dense, 1, rank_of(dense)))));
    return ct_movedim(ct_view(times_matrix(matrix, columns), layout_shape(&shaped)), CT_INTS(0), inner);
}

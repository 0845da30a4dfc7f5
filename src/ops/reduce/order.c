/* The kernels find positions only. Values are then gathered, which also gives them their gradient. */
#include "ops/ops.h"

static ct_tensor *find_extreme(map_function extreme, const ct_tensor *x, int64_t given_dim) {
    int dim = x ? wrap_dim(given_dim, rank_of(x)) : -1;
    if (dim < 0) return NULL;
    if (!size_of(x, dim))
        return fail_null(CT_ERR_INDEX, "there is no extreme of no elements, and dimension %d of %s is empty",
                         dim, show_shape(x).text);
    return arg_reduce_new(extreme, x, dim);
}

static ct_tensor *unless_kept(ct_tensor *x, int64_t dim, bool keepdim) {
    return keepdim ? x : ct_squeeze(x, CT_INTS(dim));
}

static const ct_tensor *position_of(map_function extreme, const ct_tensor *x, int64_t dim, bool keepdim) {
    if (dim != CT_NO_INT) return unless_kept(find_extreme(extreme, x, dim), dim, keepdim);
    int64_t ones[MAX_RANK];
    for (int d = 0; d < MAX_RANK; d++) ones[d] = 1;
    return ct_view(find_extreme(extreme, ct_flatten(ct_detach(x)), 0),
                   (ct_ints){ones, keepdim ? rank_of(x) : 0});
}

const ct_tensor *op_argmax(const ct_tensor *input, const ct_argmax_options *o) {
    return position_of(MAP_MAXIMUM, input, o->dim, o->keepdim);
}

const ct_tensor *op_argmin(const ct_tensor *input, const ct_argmin_options *o) {
    return position_of(MAP_MINIMUM, input, o->dim, o->keepdim);
}

static ct_values_indices found_at(const ct_tensor *x, int64_t dim, ct_tensor *indices, bool keepdim) {
    return (ct_values_indices){unless_kept(ct_gather(x, dim, indices), dim, keepdim),
                               unless_kept(indices, dim, keepdim)};
}

static ct_values_indices extreme_along(map_function extreme, const ct_tensor *x, int64_t dim, bool keepdim) {
    return found_at(x, dim, find_extreme(extreme, x, dim), keepdim);
}

ct_values_indices op_max(const ct_tensor *input, int64_t dim, const ct_max_options *o) {
    return extreme_along(MAP_MAXIMUM, input, dim, o->keepdim);
}

ct_values_indices op_min(const ct_tensor *input, int64_t dim, const ct_min_options *o) {
    return extreme_along(MAP_MINIMUM, input, dim, o->keepdim);
}

const ct_tensor *op_argsort(const ct_tensor *input, const ct_argsort_options *o) {
    int dim = wrap_dim(o->dim, rank_of(input));
    return dim < 0 ? NULL : sort_new(input, dim, size_of(input, dim), o->descending);
}

ct_values_indices op_sort(const ct_tensor *input, const ct_sort_options *o) {
    ct_tensor *indices = ct_argsort(input, o->dim, o->descending);
    return (ct_values_indices){ct_gather(input, o->dim, indices), indices};
}

static ct_tensor *best_positions(const ct_tensor *x, int64_t k, int64_t given_dim, bool largest) {
    int dim = wrap_dim(given_dim, rank_of(x));
    if (dim < 0) return NULL;
    if (k < 0 || k > size_of(x, dim))
        return fail_null(CT_ERR_ARGUMENT, "cannot take %" PRId64 " elements from dimension %d of %s", k, dim,
                         show_shape(x).text);
    return sort_new(x, dim, rank_of(x) ? k : 1, largest);
}

ct_values_indices op_topk(const ct_tensor *input, int64_t k, const ct_topk_options *o) {
    ct_tensor *indices = best_positions(input, k, o->dim, o->largest);
    return (ct_values_indices){ct_gather(input, o->dim, indices), indices};
}

static ct_tensor *kth_position(const ct_tensor *x, int64_t k, int64_t dim) {
    if (!expect_at_least(k, 1, "k")) return NULL;
    ct_tensor *smallest = best_positions(x, k, dim, false);
    return rank_of(x) ? ct_contiguous(ct_narrow(smallest, dim, k - 1, 1)) : smallest;
}

ct_values_indices op_kthvalue(const ct_tensor *input, int64_t k, const ct_kthvalue_options *o) {
    return found_at(input, o->dim, kth_position(input, k, o->dim), o->keepdim);
}

ct_values_indices op_median(const ct_tensor *input, int64_t dim, const ct_median_options *o) {
    ct_tensor *top = find_extreme(MAP_MAXIMUM, input, dim);
    if (!top) return (ct_values_indices){0};
    ct_tensor *middle = kth_position(input, (size_of(input, wrap_dim(dim, rank_of(input))) + 1) / 2, dim);
    return found_at(input, dim, ct_where(ct_isnan(ct_gather(input, dim, top)), top, middle), o->keepdim);
}

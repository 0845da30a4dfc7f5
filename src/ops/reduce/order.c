/* Extremes, sorts and ranks. Their values have the gradient of a gather by their positions, and are one
 * unless the device finds both at once. */
#include "ops/index/pick.h"
#include "ops/reduce/reduce.h"

static bool expect_elements_along(const ct_tensor *x, int dim) {
    return size_of(x, dim) ||
           fail_false(CT_ERR_INDEX, "there is no extreme of no elements, and dimension %d of %s is empty",
                      dim, show_shape(x).text);
}

static ct_tensor *find_extreme(map_function extreme, const ct_tensor *x, int64_t given_dim) {
    int dim = x ? wrap_dim(given_dim, rank_of(x)) : -1;
    return dim < 0 || !expect_elements_along(x, dim) ? NULL : arg_reduce_new(extreme, x, dim);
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
    int along = wrap_dim(dim, rank_of(x));
    if (along < 0) return (ct_values_indices){0};
    if (!has_kernel(device_of(x), LAUNCH_EXTREMES) || is_recording(TENSORS(x)) || !numel_of(x))
        return found_at(x, dim, find_extreme(extreme, x, dim), keepdim);
    ct_tensor *indices = new_per_row_in(CT_I64, x, only_dim(along));
    ct_tensor *values = new_per_row_in(dtype_of(x), x, only_dim(along));
    if (launch_along(LAUNCH_EXTREMES, extreme, along, TENSORS(indices, values), TENSORS(x)))
        return (ct_values_indices){0};
    return (ct_values_indices){.values = unless_kept(values, dim, keepdim),
                               .indices = unless_kept(indices, dim, keepdim)};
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

static bool can_rank(const ct_tensor *x) {
    return has_kernel(device_of(x), LAUNCH_RANK) && rank_of(x) && numel_of(x) && !holds_complex(x);
}

/* The elements that have `count` ranks along a dimension, which is kept. */
static ct_values_indices ranked(const ct_tensor *x, ranking_rules how, int64_t count) {
    if (can_rank(x)) {
        ct_tensor *values;
        ct_tensor *indices = ranked_new(x, &how, count, &values);
        if (!indices) return (ct_values_indices){0};
        picks along = picks_along(how.dim, shape_of(indices));
        return (ct_values_indices){as_taken(values, x, &along, TENSORS(indices)), indices};
    }
    ct_tensor *indices = sort_new(x, how.dim, rank_of(x) ? how.first + count : 1, how.descends);
    if (how.first) indices = ct_contiguous(ct_narrow(indices, how.dim, how.first, count));
    if (how.nan_wins) {
        ct_tensor *top = arg_reduce_new(MAP_MAXIMUM, x, how.dim);
        indices = ct_where(ct_isnan(ct_gather(x, how.dim, top)), top, indices);
    }
    return (ct_values_indices){ct_gather(x, how.dim, indices), indices};
}

static ct_values_indices one_ranked(const ct_tensor *x, ranking_rules how, bool keepdim) {
    ct_values_indices found = ranked(x, how, 1);
    return (ct_values_indices){unless_kept(found.values, how.dim, keepdim),
                               unless_kept(found.indices, how.dim, keepdim)};
}

ct_values_indices op_sort(const ct_tensor *input, const ct_sort_options *o) {
    int dim = wrap_dim(o->dim, rank_of(input));
    if (dim < 0) return (ct_values_indices){0};
    return ranked(input, (ranking_rules){.dim = dim, .descends = o->descending}, size_of(input, dim));
}

static bool expect_count_along(const ct_tensor *x, int64_t k, int dim) {
    return (k >= 0 && k <= size_of(x, dim)) ||
           fail_false(CT_ERR_ARGUMENT, "cannot take %" PRId64 " elements from dimension %d of %s", k, dim,
                      show_shape(x).text);
}

ct_values_indices op_topk(const ct_tensor *input, int64_t k, const ct_topk_options *o) {
    int dim = wrap_dim(o->dim, rank_of(input));
    if (dim < 0 || !expect_count_along(input, k, dim)) return (ct_values_indices){0};
    return ranked(input, (ranking_rules){.dim = dim, .descends = o->largest}, k);
}

ct_values_indices op_kthvalue(const ct_tensor *input, int64_t k, const ct_kthvalue_options *o) {
    int dim = expect_at_least(k, 1, "k") ? wrap_dim(o->dim, rank_of(input)) : -1;
    if (dim < 0 || !expect_count_along(input, k, dim)) return (ct_values_indices){0};
    return one_ranked(input, (ranking_rules){.first = k - 1, .dim = dim}, o->keepdim);
}

ct_values_indices op_median(const ct_tensor *input, int64_t dim, const ct_median_options *o) {
    int along = wrap_dim(dim, rank_of(input));
    if (along < 0 || !expect_elements_along(input, along)) return (ct_values_indices){0};
    ranking_rules middle = {.first = (size_of(input, along) - 1) / 2, .dim = along, .nan_wins = true};
    return one_ranked(input, middle, o->keepdim);
}

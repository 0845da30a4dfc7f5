/* The ops that select by truth. */
#include "ops/ops.h"

static bool can_compact(const ct_tensor *x) {
    return has_kernel(device_of(x), LAUNCH_COMPACT) && !holds_complex(x);
}

/* The row-major positions of the nonzero elements. A running count gives each its place; the rest go to a
 * spare one. */
static ct_tensor *nonzero_positions(const ct_tensor *x) {
    if (can_compact(x)) return compacted_new(CT_NONE, ct_contiguous(ct_to(x, .dtype = CT_BOOL)));
    ct_tensor *is_kept = ct_flatten(ct_to(x, .dtype = CT_BOOL)), *ordinals = ct_cumsum(is_kept, 0);
    int64_t count = numel_of(x) ? ct_item_int(ct_select(ordinals, 0, -1)) : 0;
    if (count < 0) return NULL;
    ct_tensor *places = apply(&compacted_formula, TENSORS(is_kept, ordinals, ct_int(count)));
    ct_tensor *found = ct_new_empty(ordinals, CT_INTS(count + 1));
    picks how = {1, {numel_of(x)}, {NO_WALK}, .has_spare = true};
    if (launch_scatter(found, &how, TENSORS(places), new_ordinals(numel_of(x), device_of(x)), MAP_REPLACE))
        return NULL;
    return ct_sub(ct_narrow(found, 0, 0, count), ct_int(1));
}

static bool can_list_coordinates(const ct_tensor *x) {
    return can_compact(x) && rank_of(x) && numel_of(x) <= UINT32_MAX;
}

ct_list *op_nonzero_coordinates(const ct_tensor *x) {
    const ct_tensor *coordinates[MAX_RANK] = {nonzero_positions(x)};
    for (int d = rank_of(x) - 1; d > 0; d--) {
        ct_tensor *size = ct_int(max64(size_of(x, d), 1));
        coordinates[d] = ct_remainder(coordinates[0], size);
        coordinates[0] = ct_div(coordinates[0], size, "trunc");
    }
    return ct_list_of((const void *const *)coordinates, max64(rank_of(x), 1));
}

const ct_tensor *op_nonzero(const ct_tensor *input) {
    if (can_list_coordinates(input)) return coordinates_new(ct_contiguous(ct_to(input, .dtype = CT_BOOL)));
    return ct_narrow(ct_stack(op_nonzero_coordinates(input), 1), 1, 0, rank_of(input));
}

static bool expect_mask(const ct_tensor *mask) {
    return dtype_of(mask) == CT_BOOL ||
           fail_false(CT_ERR_DTYPE, "`mask` must be bool, not %s", dtype_name(dtype_of(mask)));
}

const ct_tensor *op_masked_select(const ct_tensor *input, const ct_tensor *mask) {
    layout both;
    if (!expect_mask(mask) || !broadcast_shapes(&both, TENSORS(input, mask))) return NULL;
    const ct_tensor *wide_mask = ct_expand(mask, layout_shape(&both));
    if (can_compact(input) && device_of(mask) == device_of(input) && !is_recording(TENSORS(input)))
        return compacted_new(ct_contiguous(ct_expand(input, layout_shape(&both))), ct_contiguous(wide_mask));
    return wide_mask ? ct_index_select(ct_flatten(ct_expand(input, layout_shape(&both))), 0,
                                       nonzero_positions(wide_mask))
                     : NULL;
}

const ct_tensor *op_masked_fill(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *value) {
    if (!expect_mask(mask) || !expect_scalar_fit(value, dtype_of(input))) return NULL;
    return pointwise(&where_formula, TENSORS(mask, ct_to(value, .dtype = dtype_of(input)), input));
}

/* In row-major order. If that takes a copy, it is only of the slices that have them. */
static const ct_tensor *first_elements(const ct_tensor *x, int64_t count) {
    if (count && !is_contiguous(x)) x = ct_narrow(x, 0, 0, divide_up(count, numel_of(x) / size_of(x, 0)));
    return ct_narrow(ct_flatten(x), 0, 0, count);
}

const ct_tensor *op_masked_scatter(const ct_tensor *input, const ct_tensor *mask, const ct_tensor *source) {
    layout both;
    if (!expect_mask(mask) || !expect_same_dtype(input, source) ||
        !broadcast_shapes(&both, TENSORS(input, mask)))
        return NULL;
    const ct_tensor *wide_mask = ct_expand(mask, layout_shape(&both)),
                    *places = wide_mask ? nonzero_positions(wide_mask) : NULL;
    if (!places) return NULL;
    if (numel_of(places) > numel_of(source))
        return fail_null(CT_ERR_SHAPE, "the mask chooses %" PRId64 " elements, but `source` has %" PRId64,
                         numel_of(places), numel_of(source));
    const ct_tensor *values = first_elements(source, numel_of(places));
    ct_tensor *wide = ct_expand(input, layout_shape(&both));
    if (!wide || !values || is_contiguous(wide) || is_recording(TENSORS(input, source)))
        return ct_put(wide, places, values);
    /* Making it contiguous is already the copy that the result needs. */
    ct_tensor *result = ct_contiguous(wide);
    picks how = picks_along(0, shape_of(places));
    return launch_scatter_to_new(ct_flatten(result), &how, TENSORS(places), values, MAP_REPLACE) ? NULL
                                                                                                 : result;
}

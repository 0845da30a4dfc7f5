/* Making sparse tensors, looking into them, and changing their layouts. */
#include "ops/sparse/sparse.h"

static bool expect_sparse(const ct_tensor *x) {
    return is_sparse(x) || fail_false(CT_ERR_ARGUMENT, "needs a sparse tensor; convert with ct_to_sparse");
}

static bool expect_csr(const ct_tensor *x) {
    return is_csr(x) || fail_false(CT_ERR_ARGUMENT, "needs a CSR matrix; convert with ct_to_sparse_csr");
}

static ct_tensor *from_rows(const ct_tensor *row_starts, const ct_tensor *columns) {
    if (!row_starts || !columns) return NULL;
    ct_tensor *places = new_positions(numel_of(columns), 0, device_of(columns));
    ct_tensor *rows =
        ct_searchsorted(ct_narrow(row_starts, 0, 1, numel_of(row_starts) - 1), places, .right = true);
    return ct_stack(CT_LIST(rows, columns));
}

const ct_tensor *positions_of(const ct_tensor *x) {
    return is_csr(x) ? from_rows(row_starts_of(x), indices_of(x)) : indices_of(x);
}

ct_tensor *flat_positions(const ct_tensor *positions, ct_ints shape) {
    ct_tensor *flat = ct_select(positions, 0, 0);
    for (int d = 1; d < shape.count; d++)
        flat = ct_add(ct_select(positions, 0, d), flat, ct_int(shape.items[d]));
    return flat;
}

static tensors plan_picks(picks *how, const ct_tensor *positions) {
    if (!positions) return (tensors){NULL, -1};
    *how = (picks){1, {size_of(positions, 1)}, .walks = {NO_WALK}};
    for (int d = 0; d < size_of(positions, 0); d++) how->dims[d] = d;
    return tensors_in(ct_unbind(positions));
}

ct_tensor *elements_at(const ct_tensor *dense, const ct_tensor *positions) {
    picks how;
    tensors indices = plan_picks(&how, positions);
    return any_is_null(indices) ? NULL : take(dense, &how, indices);
}

ct_tensor *added_at(const ct_tensor *dense, const ct_tensor *positions, const ct_tensor *values) {
    picks how;
    tensors indices = plan_picks(&how, positions);
    return put(dense, &how, indices, values, MAP_ADD);
}

/* ---- Constructors ---- */

/* A private int64 copy. */
static ct_tensor *own_indices(const ct_tensor *given, int rank, const char *argument,
                              const ct_tensor *values) {
    if (!values || !expect_positions(given, argument) || !expect_rank(given, rank, rank, argument))
        return NULL;
    return copied_into(new_contiguous(shape_of(given), CT_I64, device_of(values)), given);
}

/* A tensor of its own over the same memory, so that it has its own shape and can become a leaf. */
static ct_tensor *own_values(const ct_tensor *given, const char *device, ct_dtype_option dtype) {
    const ct_tensor *values = expect_rank(given, 1, 1, "values") ? ct_to(given, device, dtype) : NULL;
    return values && is_recording(TENSORS(values)) ? ct_view(values, shape_of(values)) : new_detached(values);
}

/* Checks the indices of one dimension against `size`, or with CT_NO_INT gives the least that would do. -1 is
 * a failure. */
static int64_t size_for(const ct_tensor *indices, int64_t size, int dim) {
    if (!indices) return -1;
    if (!numel_of(indices) || device_of(indices) == &meta_device) return size == CT_NO_INT ? 0 : size;
    int64_t lowest = ct_item_int(ct_amin(indices)), highest = ct_item_int(ct_amax(indices));
    if (innermost_scope()->first.status) return -1;
    if (size == CT_NO_INT) size = min64(highest, INT64_MAX - 1) + 1;
    if (lowest >= 0 && highest < size) return size;
    return fail_with(-1, CT_ERR_INDEX, "index %" PRId64 " is out of range for dimension %d of size %" PRId64,
                     lowest < 0 ? lowest : highest, dim, size);
}

static bool expect_sizes(ct_ints size, int64_t rank) {
    return is_no_ints(size) ||
           (checked_numel(size) >= 0 &&
            (size.count == rank ||
             fail_false(CT_ERR_SHAPE, "the size %s does not suit indices of %" PRId64 " dimensions",
                        show_ints(size).text, rank)));
}

/* A gradient has one value for each position, so a leaf is coalesced. */
static const ct_tensor *as_sparse_leaf(ct_tensor *x, bool requires_grad) {
    if (!x || !requires_grad) return x;
    x = ct_coalesce(ct_detach(x));
    return ct_requires_grad_(x) ? NULL : x;
}

const ct_tensor *op_sparse_coo_tensor(const ct_tensor *indices, const ct_tensor *values,
                                      const ct_sparse_coo_tensor_options *o) {
    values = own_values(values, o->device, o->dtype);
    if (!(indices = own_indices(indices, 2, "indices", values))) return NULL;
    int64_t rank = size_of(indices, 0), shape[MAX_RANK];
    if (!expect_at_least(rank, 1, "the count of dimensions") || !expect_rank_within_limit(rank) ||
        !expect_sizes(o->output_size, rank) || !expect_shape(values, sizes_of(indices, 1, 2), "values"))
        return NULL;
    for (int d = 0; d < rank; d++)
        if ((shape[d] = size_for(ct_select(indices, 0, d),
                                 is_no_ints(o->output_size) ? CT_NO_INT : o->output_size.items[d], d)) < 0)
            return NULL;
    return as_sparse_leaf(new_sparse(ct_ints_of(shape, rank), CT_NONE, indices, values, numel_of(values) < 2),
                          o->requires_grad);
}

static ct_tensor *new_csr(ct_ints shape, const ct_tensor *row_starts, const ct_tensor *columns,
                          const ct_tensor *values) {
    return new_sparse(shape, row_starts,
                      ct_contiguous(ct_to(columns, .dtype = shape.items[1] <= INT32_MAX ? CT_I32 : CT_I64)),
                      values, true);
}

static bool expect_row_starts(const ct_tensor *starts, int64_t count) {
    return expect_at_least(numel_of(starts), 1, "the length of crow_indices") &&
           expect_everywhere(ct_eq(ct_select(starts, 0, 0), ct_int(0)), "`crow_indices` must begin with 0") &&
           expect_everywhere(ct_eq(ct_select(starts, 0, -1), ct_int(count)),
                             "`crow_indices` must end with the count of values") &&
           expect_everywhere(ct_ge(ct_index(starts, CT_INDEX(CT_RANGE(1, CT_END))),
                                   ct_index(starts, CT_INDEX(CT_RANGE(0, -1)))),
                             "`crow_indices` must not decrease");
}

const ct_tensor *op_sparse_csr_tensor(const ct_tensor *crow_indices, const ct_tensor *col_indices,
                                      const ct_tensor *values, const ct_sparse_csr_tensor_options *o) {
    values = own_values(values, o->device, o->dtype);
    const ct_tensor *starts = own_indices(crow_indices, 1, "crow_indices", values),
                    *columns = starts ? own_indices(col_indices, 1, "col_indices", values) : NULL;
    if (!columns || !expect_shape(values, shape_of(columns), "values") ||
        !expect_row_starts(starts, numel_of(values)) || !expect_sizes(o->output_size, 2))
        return NULL;
    bool has_size = !is_no_ints(o->output_size);
    if (has_size && !expect_shape(starts, CT_INTS(o->output_size.items[0] + 1), "crow_indices")) return NULL;
    ct_ints shape =
        CT_INTS(numel_of(starts) - 1, size_for(columns, has_size ? o->output_size.items[1] : CT_NO_INT, 1));
    if (shape.items[1] < 0 || checked_numel(shape) < 0) return NULL;
    ct_tensor *positions = from_rows(starts, columns);
    bool is_ordered = holds_everywhere(ct_gt(ct_diff(flat_positions(positions, shape)), ct_int(0)));
    return as_sparse_leaf(is_ordered ? new_csr(shape, starts, columns, values)
                                     : ct_to_sparse_csr(new_sparse(shape, CT_NONE, positions, values, false)),
                          o->requires_grad);
}

/* ---- Layouts ---- */

const ct_tensor *op_coalesce(const ct_tensor *input) {
    if (!expect_sparse(input)) return NULL;
    if (is_coalesced(input)) return input;
    ct_values_indices sorted = ct_sort(flat_positions(indices_of(input), shape_of(input)));
    ct_tensor *is_new = ct_ne(ct_diff(ct_pad(sorted.values, CT_INTS(1, 0), .value = ct_int(-1))), ct_int(0));
    ct_tensor *firsts = ct_masked_select(sorted.indices, is_new);
    if (!firsts) return NULL;
    ct_tensor *sums = ct_index_add(ct_new_zeros(values_of(input), shape_of(firsts)), 0,
                                   ct_sub(ct_cumsum(is_new, 0), ct_int(1)),
                                   ct_index_select(values_of(input), 0, sorted.indices));
    return new_sparse(shape_of(input), CT_NONE, ct_index_select(indices_of(input), 1, firsts), sums, true);
}

const ct_tensor *op_to_sparse(const ct_tensor *input) {
    if (is_sparse(input))
        return is_csr(input)
                   ? new_sparse(shape_of(input), CT_NONE, positions_of(input), values_of(input), true)
                   : input;
    ct_tensor *positions =
        expect_rank(input, 1, MAX_RANK, "input") ? ct_stack(ct_nonzero_coordinates(input)) : NULL;
    return new_sparse(shape_of(input), CT_NONE, positions, elements_at(input, positions), true);
}

const ct_tensor *op_to_sparse_csr(const ct_tensor *input) {
    if (is_csr(input)) return input;
    const ct_tensor *x = expect_rank(input, 2, 2, "input") ? ct_coalesce(ct_to_sparse(input)) : NULL;
    if (!x) return NULL;
    ct_tensor *counts = ct_bincount(ct_select(indices_of(x), 0, 0), .minlength = size_of(x, 0));
    return new_csr(shape_of(x), ct_pad(ct_cumsum(counts, 0), CT_INTS(1, 0)), ct_select(indices_of(x), 0, 1),
                   values_of(x));
}

const ct_tensor *op_to_dense(const ct_tensor *input) {
    if (!is_sparse(input)) return input;
    return added_at(ct_new_zeros(values_of(input), shape_of(input)), positions_of(input), values_of(input));
}

const ct_tensor *sparse_transposed(const ct_tensor *x, int64_t first, int64_t second) {
    int from = wrap_dim(first, rank_of(x)), to = from < 0 ? -1 : wrap_dim(second, rank_of(x));
    if (to < 0 || from == to) return to < 0 ? NULL : x;
    int64_t order[MAX_RANK], shape[MAX_RANK];
    for (int d = 0; d < rank_of(x); d++)
        shape[d] = size_of(x, (int)(order[d] = d == from ? to : d == to ? from : d));
    ct_tensor *dims = ct_from(CT_SPAN(order, rank_of(x)), CT_INTS(rank_of(x)), .device = device_of(x)->name);
    ct_tensor *result = new_sparse(ct_ints_of(shape, rank_of(x)), CT_NONE,
                                   ct_index_select(positions_of(x), 0, dims), values_of(x), false);
    return is_csr(x) ? ct_to_sparse_csr(result) : result;
}

const ct_tensor *sparse_converted(const ct_tensor *x, const ct_to_options *o) {
    if (o->dtype && o->dtype != dtype_of(x) && !(x = ct_coalesce(x)))
        return NULL; /* a sum must be rounded, not its terms */
    const ct_tensor *values = ct_to_with(values_of(x), o);
    if (!values || ct_is_same(values, values_of(x))) return values ? x : NULL;
    const char *device = device_of(values)->name;
    return new_sparse(shape_of(x), is_csr(x) ? ct_to(row_starts_of(x), device) : CT_NONE,
                      ct_to(indices_of(x), device), values, is_coalesced(x));
}

/* The values may be shared with another sparse tensor, which must not change. */
ct_status sparse_requires_grad(ct_tensor *x, bool requires_grad) {
    if (needs_grad(values_of(x)) || !requires_grad) return ct_requires_grad_(values_of(x), requires_grad);
    if (!is_coalesced(x))
        return fail(CT_ERR_AUTOGRAD, "a sparse tensor must be coalesced before it requires grad");
    ct_tensor *leaf = with_values(x, as_created(new_detached(values_of(x)), true));
    if (leaf) tensor_swap(tensor_of(x), tensor_of(leaf));
    return leaf ? CT_OK : failed();
}

/* ---- Queries ---- */

const char *op_layout_of(const ct_tensor *input) {
    return is_csr(input) ? "sparse_csr" : is_sparse(input) ? "sparse_coo" : "strided";
}

bool op_is_coalesced(const ct_tensor *input) { return expect_sparse(input) && is_coalesced(input); }

int64_t op_nnz(const ct_tensor *input) { return expect_sparse(input) ? numel_of(values_of(input)) : -1; }

const ct_tensor *op_values(const ct_tensor *input) {
    return expect_sparse(input) ? ct_view(values_of(input), CT_INTS(numel_of(values_of(input)))) : NULL;
}

const ct_tensor *op_coo_indices(const ct_tensor *input) {
    return expect_sparse(input) ? ct_clone(positions_of(input)) : NULL;
}

const ct_tensor *op_crow_indices(const ct_tensor *input) {
    return expect_csr(input) ? ct_clone(row_starts_of(input)) : NULL;
}

const ct_tensor *op_col_indices(const ct_tensor *input) {
    return expect_csr(input) ? ct_to(indices_of(input), .dtype = CT_I64, .copy = true) : NULL;
}

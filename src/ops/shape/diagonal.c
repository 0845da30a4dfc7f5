/* Making and masking diagonals. */
#include "ops/ops.h"

const ct_tensor *op_diag_embed(const ct_tensor *input, const ct_diag_embed_options *o) {
    int rank = rank_of(input) + 1;
    dim_set pair;
    if (!expect_rank(input, 1, MAX_RANK, "input") || !expect_rank_within_limit(rank) ||
        !wrap_dims(CT_INTS(o->dim1, o->dim2), rank, &pair))
        return NULL;
    int64_t shape[MAX_RANK], side = last_size_of(input) + (int64_t)fmin(fabs((double)o->offset), 0x1p58);
    for (int d = 0, own = 0; d < rank; d++) shape[d] = has_dim(pair, d) ? side : size_of(input, own++);
    ct_tensor *result = ct_new_zeros(input, ct_ints_of(shape, rank));
    return ct_copy_(ct_diagonal(result, o->offset, o->dim1, o->dim2), input) ? NULL : result;
}

const ct_tensor *op_diag(const ct_tensor *input, const ct_diag_options *o) {
    if (!expect_rank(input, 1, 2, "input")) return NULL;
    return rank_of(input) == 2 ? ct_clone(ct_diagonal(input, o->diagonal))
                               : ct_diag_embed(input, o->diagonal);
}

/* Which diagonal each element of the last two dimensions is on. */
static ct_tensor *diagonal_numbers(const ct_tensor *x) {
    if (!expect_rank(x, 2, MAX_RANK, "input")) return NULL;
    ct_tensor *rows = new_ordinals(size_of(x, rank_of(x) - 2), device_of(x)),
              *cols = new_ordinals(size_of(x, rank_of(x) - 1), device_of(x));
    return ct_sub(cols, ct_unsqueeze(rows, 1));
}

const ct_tensor *op_tril(const ct_tensor *input, const ct_tril_options *o) {
    return ct_where(ct_le(diagonal_numbers(input), ct_int(o->diagonal)), input, ct_bool(false));
}

const ct_tensor *op_triu(const ct_tensor *input, const ct_triu_options *o) {
    return ct_where(ct_ge(diagonal_numbers(input), ct_int(o->diagonal)), input, ct_bool(false));
}

static const ct_tensor *positions_in(const ct_tensor *mask, ct_dtype_option dtype) {
    return ct_contiguous(ct_to(ct_t(ct_nonzero(mask)), .dtype = dtype));
}

const ct_tensor *op_tril_indices(int64_t row, int64_t col, const ct_tril_indices_options *o) {
    return positions_in(ct_tril(ct_ones(CT_INTS(row, col), CT_BOOL, o->device), o->offset), o->dtype);
}

const ct_tensor *op_triu_indices(int64_t row, int64_t col, const ct_triu_indices_options *o) {
    return positions_in(ct_triu(ct_ones(CT_INTS(row, col), CT_BOOL, o->device), o->offset), o->dtype);
}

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

typedef struct {
    int64_t diagonal;
    int64_t is_upper;
} triangle;

/* Of the last two dimensions. */
typedef struct {
    int64_t top, bottom, left, right;
} rectangle;

static ct_tensor *part_of(const ct_tensor *x, rectangle area) {
    layout part;
    get_layout(tensor_of(x), &part);
    int last = part.ndim - 1;
    part.shape[last - 1] = area.bottom - area.top;
    part.shape[last] = area.right - area.left;
    part.offset += area.top * part.strides[last - 1] + area.left * part.strides[last];
    return new_alias(x, &part);
}

static bool is_empty(rectangle area) { return area.top == area.bottom || area.left == area.right; }

static void keep_or_clear(const ct_tensor *to, const ct_tensor *from, bool keeps, rectangle area) {
    if (!is_empty(area)) launch_copy(part_of(to, area), keeps ? part_of(from, area) : ct_int(0));
}

/* `first` + 1 and so on, as int32. */
static ct_tensor *places_after(int64_t first, int64_t count, device *place) {
    return map_new(&plus_formula.program, CT_I32, CT_I32, TENSORS(new_ordinals(count, place), ct_int(first)));
}

static void keep_by_mask(const ct_tensor *to, const ct_tensor *from, triangle kept, rectangle area) {
    if (is_empty(area)) return;
    ct_tensor *down = ct_unsqueeze(
        places_after(area.top + kept.diagonal - area.left, area.bottom - area.top, device_of(to)), 1);
    ct_tensor *across = places_after(0, area.right - area.left, device_of(to));
    ct_tensor *is_kept = kept.is_upper ? ct_le(down, across) : ct_ge(down, across);
    ct_tensor *target = part_of(to, area);
    tensors inputs = TENSORS(is_kept, part_of(from, area), ct_bool(false));
    launch_copy(target, apply_into(target, &chosen_formula, inputs));
}

static const ct_tensor *triangle_gradient(const gradient_step *step) {
    const triangle *kept = step->attributes;
    return kept->is_upper ? ct_triu(step->grad, kept->diagonal) : ct_tril(step->grad, kept->diagonal);
}

/* Only the square that the diagonal crosses needs a mask. What lies above it or to its right is all on the
 * upper side, and the rest on the lower. Small matrices are masked whole, which is one pass over a batch of
 * them. */
static const ct_tensor *triangle_of(const ct_tensor *x, triangle kept) {
    enum { SMALL_MATRIX = 1 << 14 };
    if (!expect_rank(x, 2, MAX_RANK, "input")) return NULL;
    ct_tensor *result = new_contiguous(shape_of(x), dtype_of(x), device_of(x));
    if (result && numel_of(x)) {
        int64_t rows = size_of(x, rank_of(x) - 2), cols = last_size_of(x);
        kept.diagonal = max64(-rows, min64(kept.diagonal, cols));
        int64_t top = max64(-kept.diagonal, 0), left = max64(kept.diagonal, 0);
        int64_t side = min64(rows - top, cols - left);
        rectangle masked = {.top = top, .bottom = top + side, .left = left, .right = left + side};
        if (rows * cols <= SMALL_MATRIX) masked = (rectangle){.bottom = rows, .right = cols};
        keep_by_mask(result, x, kept, masked);
        keep_or_clear(result, x, kept.is_upper, (rectangle){.bottom = masked.top, .right = cols});
        keep_or_clear(result, x, !kept.is_upper,
                      (rectangle){.top = masked.top, .bottom = masked.bottom, .right = masked.left});
        keep_or_clear(
            result, x, kept.is_upper,
            (rectangle){.top = masked.top, .bottom = masked.bottom, .left = masked.right, .right = cols});
        keep_or_clear(result, x, !kept.is_upper,
                      (rectangle){.top = masked.bottom, .bottom = rows, .right = cols});
    }
    return record(result, &(recipe){triangle_gradient, TENSORS(x), ATTRIBUTES(kept)});
}

const ct_tensor *op_tril(const ct_tensor *input, const ct_tril_options *o) {
    return triangle_of(input, (triangle){.diagonal = o->diagonal, .is_upper = false});
}

const ct_tensor *op_triu(const ct_tensor *input, const ct_triu_options *o) {
    return triangle_of(input, (triangle){.diagonal = o->diagonal, .is_upper = true});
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

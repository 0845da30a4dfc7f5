/* The conjugate-gradient method of Hestenes and Stiefel, on all the columns of b at once. */
#include "ops/sparse/sparse.h"

typedef struct {
    const ct_tensor *matrix;
    ct_tensor *x, *residual, *direction; /* [n, k] */
    ct_tensor *squares, *goals;          /* [k]: of the residuals' norms, and of those that would do */
} search;

/* The real part of each column's inner product. */
static ct_tensor *column_products(const ct_tensor *a, const ct_tensor *b) {
    reduction how = {MAP_ADD, only_dim(0) | (holds_complex(a) ? only_dim(2) : 0),
                     .dtype = part_dtype(dtype_of(a)), .prologue = &mul_formula.program};
    return reduce_new(&how, TENSORS(pairs_alias(a), pairs_alias(b)));
}

/* A column that has arrived stays where it is. */
static void take_step(const search *self) {
    ct_tensor *image = ct_mm(self->matrix, self->direction), *has_arrived = ct_le(self->squares, self->goals),
              *zero = ct_int(0);
    ct_tensor *curvature = image ? column_products(self->direction, image) : NULL;
    if (!expect_everywhere(ct_logical_or(has_arrived, ct_gt(curvature, zero)),
                           "the matrix is not positive-definite"))
        return;
    ct_tensor *stride = ct_where(has_arrived, zero, ct_div(self->squares, curvature));
    ct_addcmul_(self->x, self->direction, stride);
    ct_addcmul_(self->residual, image, ct_neg(stride));
    ct_tensor *squares = column_products(self->residual, self->residual);
    ct_addcmul_out(self->direction, self->residual, self->direction,
                   ct_where(has_arrived, zero, ct_div(squares, self->squares)));
    ct_copy_(self->squares, squares);
}

static bool expect_system(const ct_tensor *matrix, const ct_tensor *b, const ct_sparse_cg_options *o) {
    if (!expect_dense(b) || !expect_dense(o->x0) || !expect_rank(b, 1, 2, "b") ||
        !expect_shape(matrix, CT_INTS(size_of(b, 0), size_of(b, 0)), "A") ||
        !expect_shape(o->x0, shape_of(b), "x0") || !expect_same_dtype(matrix, b) ||
        !expect_same_dtype(b, o->x0) || !expect_floats(b))
        return false;
    if (is_recording(TENSORS(values_of(matrix), b)))
        return fail_false(CT_ERR_AUTOGRAD, "has no gradient; detach `A` and `b`");
    if (!(o->rtol >= 0 && o->atol >= 0))
        return fail_false(CT_ERR_ARGUMENT, "`rtol` and `atol` must not be negative");
    return expect_everywhere(ct_isfinite(b), "`b` must be finite");
}

static ct_tensor *as_columns(const ct_tensor *x) { return rank_of(x) == 1 ? ct_unsqueeze(x, 1) : ct_ref(x); }

const ct_tensor *op_sparse_cg(const ct_tensor *matrix, const ct_tensor *b, const ct_sparse_cg_options *o) {
    if (!expect_system(matrix, b, o)) return NULL;
    scope_set_grad(false);
    const ct_tensor *wanted = as_columns(b);
    search self = {is_sparse(matrix) ? ct_to_sparse_csr(matrix) : matrix,
                   .x = o->x0 == CT_NONE ? ct_zeros_like(wanted) : ct_clone(as_columns(o->x0))};
    self.residual = ct_sub(wanted, ct_mm(self.matrix, self.x));
    if (!(self.direction = ct_clone(self.residual))) return NULL;
    self.squares = column_products(self.residual, self.residual);
    self.goals = ct_clamp(ct_mul(column_products(wanted, wanted), ct_float(o->rtol * o->rtol)),
                          ct_float(o->atol * o->atol));
    int64_t limit = o->maxiter == CT_NO_INT ? 10 * size_of(b, 0) : o->maxiter;
    for (int64_t step = 0;; step++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        int is_solved = holds_everywhere(ct_le(self.squares, self.goals));
        if (!is_solved && step < limit) take_step(&self);
        if (op_end_status(&temporaries)) return NULL;
        if (is_solved) return new_detached(ct_view(self.x, shape_of(b)));
        if (step >= limit)
            return fail_null(CT_ERR_ARGUMENT,
                             "the residual's norm is still %g after %" PRId64
                             " steps; raise `maxiter` or `rtol`",
                             sqrt(ct_item(ct_amax(self.squares))), step);
    }
}

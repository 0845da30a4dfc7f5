/* Reads each kind's operands as launch/kinds.h lays them out. */
#include "device/problems.h"

/* ---- Gather and scatter ---- */

void lookup_start(lookup *by, loop *work, const launch *what) {
    const indexing_rules *rules = &what->attributes->indexing;
    const launch_operand *indexed = &what->operands[INDEXED_OPERAND];
    int ndim = (int)what->shape.count;
    by->count = what->operand_count - FIRST_INDEX_OPERAND;
    by->allow_negative = rules->allow_negative;
    by->has_spare = rules->has_spare;

    loop_start(work, what);
    for (int d = 0; d < ndim; d++) work->operands[INDEXED_OPERAND].strides[d] = indexed->strides[d];
    for (int k = 0; k < by->count; k++) {
        int position = FIRST_INDEX_OPERAND + k;
        operand_start(&work->operands[position], &what->operands[position], ndim - rules->trailing, ndim);
        by->dims[k] = rules->dims[k];
        by->sizes[k] = indexed->shape[ndim + k];
        by->steps[k] = indexed->strides[ndim + k];
    }
}

dim_set disjoint_dims(const loop *work, const lookup *by) {
    /* The loop's dimensions, and then those that the indices pick in. */
    enum { MOST_DIMS = MAX_LOOP_RANK + MAX_RANK };
    int64_t sizes[MOST_DIMS];
    int64_t strides[MOST_DIMS] = {0};
    int count = work->ndim + by->count;
    int64_t reach = 0;
    for (int d = 0; d < count; d++) {
        bool is_walked = d < work->ndim;
        sizes[d] = is_walked ? work->shape[d] : by->sizes[d - work->ndim];
        strides[d] = is_walked ? work->operands[INDEXED_OPERAND].strides[d] : by->steps[d - work->ndim];
        reach += (sizes[d] - 1) * strides[d];
    }

    int order[MOST_DIMS];
    order_by_stride(count, strides, order);
    dim_set disjoint = 0;
    for (int i = 0; i < count; i++) {
        int d = order[i];
        reach -= (sizes[d] - 1) * strides[d]; /* now that of the finer dimensions alone */
        if (sizes[d] > 1 && strides[d] <= reach) break;
        if (d < work->ndim && strides[d]) disjoint |= only_dim(d);
    }
    return disjoint;
}

/* ---- Products ---- */

/* Moves the strides of a factor's rows and columns, which are at m and m + 1, to where they belong. */
static void place_factor(operand *factor, int m, int row_dim, int col_dim) {
    int64_t row_stride = factor->strides[m];
    int64_t col_stride = factor->strides[m + 1];
    factor->strides[m] = 0;
    factor->strides[m + 1] = 0;
    factor->strides[row_dim] = row_stride;
    factor->strides[col_dim] = col_stride;
}

void product_loop_start(loop *work, const launch *what) {
    work->ndim = (int)what->shape.count;
    work->inner = 3;
    work->operand_count = what->epilogue ? what->operand_count : FIRST_EPILOGUE_OPERAND;
    int k = work->ndim - 1;
    int n = k - 1;
    int m = k - 2;
    for (int d = 0; d < work->ndim; d++) work->shape[d] = what->shape.items[d];
    for (int i = 0; i < work->operand_count; i++)
        operand_start(&work->operands[i], &what->operands[i], k, work->ndim);
    place_factor(&work->operands[LEFT_OPERAND], m, m, k);
    place_factor(&work->operands[RIGHT_OPERAND], m, k, n);
}

/* ---- Windows ---- */

void images_start(operand *self, int64_t *shape, const launch_operand *given, int ndim) {
    operand_start(self, given, 0, 0);
    int absent_axes = IMAGE_RANK - ndim;
    int missing = ndim - given->ndim;
    for (int d = 0; d < IMAGE_RANK; d++) {
        int own = (d < 2 ? d : d - absent_axes) - missing;
        bool is_absent = own < 0 || (d >= 2 && d < 2 + absent_axes);
        shape[d] = is_absent ? 1 : given->shape[own];
        self->strides[d] = is_absent ? 0 : given->strides[own];
    }
}

void convolution_start(convolution *self, const launch *what) {
    self->wanted = first_written(what);
    self->window = what->attributes->window;
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        images_start(&self->operands[part], self->shapes[part], &what->operands[part],
                     (int)what->shape.count);
}

void convolution_bind(convolution *self, const launch *what) {
    for (convolved part = 0; part < CONVOLVED_COUNT; part++)
        operand_bind(&self->operands[part], &what->operands[part]);
}

void pooling_start(max_pooling *self, const launch *what) {
    const pooling_windows *windows = &what->attributes->pooling;
    int ndim = (int)what->shape.count;
    self->window = windows->window;
    for (int axis = 0; axis < SPATIAL_RANK; axis++) self->kernel[axis] = windows->kernel[axis];
    self->finds_positions = what->operand_count > POSITIONS_OPERAND;
    images_start(&self->input, self->input_shape, &what->operands[POOLED_OPERAND], ndim);
    images_start(&self->values, self->output_shape, &what->operands[VALUES_OPERAND], ndim);
    if (self->finds_positions)
        images_start(&self->positions, self->output_shape, &what->operands[POSITIONS_OPERAND], ndim);
}

void pooling_bind(max_pooling *self, const launch *what) {
    operand_bind(&self->input, &what->operands[POOLED_OPERAND]);
    operand_bind(&self->values, &what->operands[VALUES_OPERAND]);
    if (self->finds_positions) operand_bind(&self->positions, &what->operands[POSITIONS_OPERAND]);
}

/* ---- Attention ---- */

/* How many operands come before Philox's two. */
static int count_matrices(const launch *what) {
    return what->operand_count - (what->attributes->attention.dropout > 0 ? 2 : 0);
}

static attention attention_in(const launch *what) {
    const attention_rules *rules = &what->attributes->attention;
    const launch_operand *query = &what->operands[QUERY_OPERAND];
    const launch_operand *value = &what->operands[VALUE_OPERAND];
    return (attention){.queries = query->shape[query->ndim - 2],
                       .keys = value->shape[value->ndim - 2],
                       .depth = query->shape[query->ndim - 1],
                       .value_depth = value->shape[value->ndim - 1],
                       .scale = rules->scale,
                       .dropout = rules->dropout,
                       .is_causal = rules->is_causal,
                       .has_mask = rules->has_mask};
}

static void bind_dropout(attention *problem, const launch *what) {
    if (problem->dropout == 0) return;
    const launch_operand *words = what->operands + count_matrices(what);
    problem->seed = operand_word(&words[0]);
    problem->first_block = operand_word(&words[1]);
}

void attention_start(attention *problem, loop *work, const launch *what) {
    *problem = attention_in(what);
    loop_start(work, what);
    work->operand_count = count_matrices(what);
    work->inner = 2;
}

void attention_bind(attention *problem, loop *work, const launch *what) {
    bind_dropout(problem, what);
    loop_bind(work, what);
}

void headed_attention_start(headed_attention *self, const launch *what) {
    *self = (headed_attention){.problem = attention_in(what),
                               .is_backward = what->attributes->attention.is_backward};
    for (int i = 0; i < count_matrices(what); i++) {
        const launch_operand *given = &what->operands[i];
        operand_start(&self->operands[i], given, 0, 0);
        for (int d = 0; d < HEADED_RANK; d++) {
            int own = d - (HEADED_RANK - given->ndim);
            self->shapes[i][d] = own < 0 ? 1 : given->shape[own];
            self->operands[i].strides[d] = own < 0 ? 0 : given->strides[own];
        }
    }
}

void headed_attention_bind(headed_attention *self, const launch *what) {
    bind_dropout(&self->problem, what);
    for (int i = 0; i < count_matrices(what); i++) operand_bind(&self->operands[i], &what->operands[i]);
}

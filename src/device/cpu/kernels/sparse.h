/* A CSR matrix times a dense one. The including file defines `element`, `vector`, `splat` and `fused`. */

enum { SUM_LANES = VECTOR_BYTES / sizeof(element), SUM_VECTORS = 8 };

/* One row's sums for so many vectors of columns, which stay in registers. The last vector has `bytes`. */
INLINE void sum_row(const sparse_multiplication *problem, int64_t row, int64_t col, int vectors,
                    int64_t bytes) {
    const element *values = problem->values, *dense = (const element *)problem->dense + col;
    element *product = (element *)problem->product + row * problem->product_pitch + col;
    vector sums[SUM_VECTORS];
    UNROLL for (int64_t j = 0; j < vectors; j++)
        prefetch_at(product + j * SUM_LANES, 2 * problem->product_pitch * (int64_t)sizeof(element));
    UNROLL for (int j = 0; j < vectors; j++) sums[j] = splat(0);
    for (int64_t at = problem->row_starts[row], end = problem->row_starts[row + 1]; at < end; at++) {
        const element *line = dense + problem->columns[at] * problem->dense_pitch;
        UNROLL for (int64_t j = 0; j < vectors; j++) sums[j] =
            fused(splat(values[at]), (vector)load_up_to(line + j * SUM_LANES, bytes), sums[j]);
    }
    UNROLL for (int64_t j = 0; j < vectors; j++) store_up_to(product + j * SUM_LANES, (vf32)sums[j], bytes);
}

static void rows_times_vector(const sparse_multiplication *problem, int64_t begin, int64_t end) {
    enum { CHAINS = 4, STEP = 2 * CHAINS };
    const element *values = problem->values, *dense = problem->dense;
    const int32_t *columns = problem->columns;
    const int64_t *starts = problem->row_starts;
    element *product = problem->product;
    for (int64_t row = begin, at = starts[begin]; row < end; row++) {
        element sums[CHAINS] = {0};
        int64_t stop = starts[row + 1];
        for (;; at += STEP) {
            prefetch_ahead(values + at), prefetch_ahead(columns + at);
            if (at + STEP > stop) break;
            UNROLL for (int i = 0; i < STEP; i++) sums[i % CHAINS] += values[at + i] * dense[columns[at + i]];
        }
        element sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        for (; at < stop; at++) sum += values[at] * dense[columns[at]];
        product[row] = sum;
    }
}

static void sparse_rows(const sparse_multiplication *problem, int64_t begin, int64_t end) {
    const int64_t cols = problem->cols, block = (int64_t)SUM_VECTORS * SUM_LANES;
    if (problem->product_pitch == 1) {
        rows_times_vector(problem, begin, end);
        return;
    }
    for (int64_t row = begin; row < end; row++) {
        int64_t col = 0;
        for (; col + block <= cols; col += block) sum_row(problem, row, col, SUM_VECTORS, VECTOR_BYTES);
        if (col + block / 2 <= cols) {
            sum_row(problem, row, col, SUM_VECTORS / 2, VECTOR_BYTES);
            col += block / 2;
        }
        if (col + block / 4 <= cols) {
            sum_row(problem, row, col, SUM_VECTORS / 4, VECTOR_BYTES);
            col += block / 4;
        }
        for (; col < cols; col += SUM_LANES)
            sum_row(problem, row, col, 1, (cols - col) * (int64_t)sizeof(element));
    }
}

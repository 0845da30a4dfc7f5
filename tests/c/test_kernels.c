/* Each kernel family against a plain loop, at sizes that reach its vector tails, tiles and threads. The
 * values are small whole numbers, so that the answers are exact whatever the order of the arithmetic. */
#include "check.h"

typedef void (*matrix_check)(const ct_tensor *x, int64_t rows, int64_t cols);

enum { ROW_MAJOR, COLUMN_MAJOR, STEPPED, LAYOUT_COUNT };

static ct_tensor *random_matrix(int64_t rows, int64_t cols, ct_dtype dtype, int layout) {
    int64_t low = dtype == CT_U8 || dtype == CT_U64 ? 0 : -5;
    if (layout == COLUMN_MAJOR) return ct_t(ct_randint(low, 6, CT_INTS(cols, rows), .dtype = dtype));
    if (layout == ROW_MAJOR) return ct_randint(low, 6, CT_INTS(rows, cols), .dtype = dtype);
    return ct_select(ct_randint(low, 6, CT_INTS(rows, cols, 2), .dtype = dtype), 2, 1);
}

static void assert_values(const ct_tensor *x, const double *expected, double tolerance) {
    const double *values = values_of(x);
    for (int64_t i = 0, count = ct_numel(x); i < count; i++)
        if (!is_near(values[i], expected[i], tolerance))
            fail_msg("element %" PRId64 " of %" PRId64 " in %s is %g, not %g", i, count,
                     ct_dtype_name(ct_dtype_of(x)), values[i], expected[i]);
}

static double *new_zeros(int64_t count) { return ct_data(ct_zeros(CT_INTS(count), CT_F64, "cpu")); }

static void for_each_matrix(matrix_check check) {
    static const int64_t shapes[][2] = {{1, 1},    {5, 15},    {17, 65},  {3, 4099},
                                        {7001, 3}, {1, 70001}, {261, 531}};
    static const ct_dtype dtypes[] = {CT_F32, CT_F64, CT_BF16, CT_U8, CT_I16, CT_I32, CT_I64, CT_U64};
    for (int s = 0; s < COUNT_OF(shapes); s++)
        for (int d = 0; d < COUNT_OF(dtypes); d++)
            for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
                if (dtypes[d] != CT_F32 && layout != (s + d) % LAYOUT_COUNT) continue;
                ct_scope *scope = ct_scope_begin();
                check(random_matrix(shapes[s][0], shapes[s][1], dtypes[d], layout), shapes[s][0],
                      shapes[s][1]);
                assert_int_equal(ct_scope_end(scope), CT_OK);
            }
}

static void check_map(const ct_tensor *x, int64_t rows, int64_t cols) {
    ct_dtype dtype = ct_dtype_of(x);
    ct_tensor *y = random_matrix(rows, cols, dtype, COLUMN_MAJOR),
              *row = random_matrix(1, cols, dtype, ROW_MAJOR);
    const double *a = values_of(x), *b = values_of(y), *c = values_of(row);
    double *expected = new_zeros(rows * cols);
    for (int64_t i = 0; i < rows * cols; i++)
        expected[i] = a[i] < b[i] ? a[i] + 3 * b[i] : a[i] * c[i % cols];
    assert_values(ct_where(ct_lt(x, y), ct_add(x, y, ct_int(3)), ct_mul(x, row)), expected, 0);
    for (int64_t i = 0; i < rows * cols; i++) expected[i] = a[i % rows * cols + i / rows];
    assert_values(ct_contiguous(ct_t(x)), expected, 0);
}

static void check_reduce_and_scan(const ct_tensor *x, int64_t rows, int64_t cols) {
    const double *a = values_of(x);
    ct_dtype wide = ct_dtype_of(x) == CT_BF16 ? CT_F32 : CT_NO_DTYPE;
    for (int dim = 0; dim < 2; dim++) {
        int64_t lines = dim ? rows : cols, length = dim ? cols : rows;
        double *sums = new_zeros(lines), *most = new_zeros(lines), *where = new_zeros(lines), total = 0;
        double *running = new_zeros(rows * cols);
        for (int64_t line = 0; line < lines; line++)
            for (int64_t i = 0; i < length; i++) {
                int64_t at = dim ? line * cols + i : i * cols + line;
                running[at] = sums[line] += a[at];
                total += a[at];
                if (i && a[at] <= most[line]) continue;
                most[line] = a[at];
                where[line] = (double)i;
            }
        assert_values(ct_sum(x, CT_INTS(dim), .dtype = wide), sums, 0);
        assert_values(ct_sum(x, .dtype = wide), &total, 0);
        assert_values(ct_amax(x, CT_INTS(dim)), most, 0);
        assert_values(ct_argmax(x, dim), where, 0);
        assert_values(ct_cumsum(x, dim, wide), running, 0);
    }
}

static void check_sort(const ct_tensor *x, int64_t rows, int64_t cols) {
    const double *a = values_of(x);
    int64_t k = cols < 20 ? cols / 2 : 20;
    double *order = new_zeros(rows * cols), *best = new_zeros(rows * k + 1);
    for (int64_t row = 0; row < rows; row++) {
        int64_t placed = 0, chosen = 0;
        for (int value = -5; value <= 5; value++)
            for (int64_t i = 0; i < cols; i++) {
                if (a[row * cols + i] == value) order[row * cols + placed++] = (double)i;
                if (a[row * cols + i] == -value && chosen < k) best[row * k + chosen++] = (double)i;
            }
    }
    assert_values(ct_argsort(x), order, 0);
    assert_values(ct_topk(x, k).indices, best, 0);
}

static void check_gather_and_scatter(const ct_tensor *x, int64_t rows, int64_t cols) {
    ct_tensor *index = ct_randint(0, cols, CT_INTS(rows, cols)), *chosen = ct_randint(0, rows, CT_INTS(rows));
    const double *a = values_of(x), *places = values_of(index), *row_places = values_of(chosen);
    double *picked = new_zeros(rows * cols), *picked_rows = new_zeros(rows * cols);
    double *last = new_zeros(rows * cols), *sums = new_zeros(rows * cols);
    for (int64_t i = 0; i < rows * cols; i++) {
        int64_t at = i - i % cols + (int64_t)places[i];
        picked[i] = a[at];
        picked_rows[i] = a[(int64_t)row_places[i / cols] * cols + i % cols];
        last[at] = a[i];
        sums[at] += a[i];
    }
    assert_values(ct_gather(x, 1, index), picked, 0);
    assert_values(ct_index_select(x, 0, chosen), picked_rows, 0);
    assert_values(ct_scatter(ct_zeros_like(x), 1, index, x), last, 0);
    assert_values(ct_scatter_add(ct_zeros_like(x), 1, index, x), sums, 0);
}

/* float64 always takes the composite forms. */
static void check_fused(const ct_tensor *x, int64_t rows, int64_t cols) {
    if (ct_dtype_of(x) != CT_F32) return;
    ct_tensor *exact = ct_to(x, "cpu", CT_F64), *weight = ct_randn(CT_INTS(cols));
    ct_tensor *exact_weight = ct_to(weight, "cpu", CT_F64);
    for (int dim = 0; dim < 2; dim++) {
        assert_values(ct_softmax(x, dim), values_of(ct_softmax(exact, dim)), 3e-7);
        assert_values(ct_log_softmax(x, dim), values_of(ct_log_softmax(exact, dim)), 4e-6);
    }
    assert_values(ct_layer_norm(x, CT_INTS(cols), weight, weight),
                  values_of(ct_layer_norm(exact, CT_INTS(cols), exact_weight, exact_weight)), 4e-6);
}

static void map(void **state) { for_each_matrix(check_map); }
static void reduce_and_scan(void **state) { for_each_matrix(check_reduce_and_scan); }
static void sort(void **state) { for_each_matrix(check_sort); }
static void gather_and_scatter(void **state) { for_each_matrix(check_gather_and_scatter); }
static void fused(void **state) { for_each_matrix(check_fused); }

static void check_product(const int64_t sizes[3], ct_dtype dtype, int left_layout, int right_layout) {
    int64_t m = sizes[0], k = sizes[1], n = sizes[2];
    ct_tensor *left = random_matrix(m, k, dtype, left_layout),
              *right = random_matrix(k, n, dtype, right_layout);
    ct_tensor *bias = ct_randint(-5, 6, CT_INTS(n), .dtype = dtype);
    const double *a = values_of(left), *b = values_of(right), *c = values_of(bias);
    ct_tensor *exact = ct_empty(CT_INTS(m, n), CT_F64, "cpu");
    double *sums = ct_data(exact);
    for (int64_t i = 0; i < m; i++) {
        memcpy(sums + i * n, c, n * sizeof *c);
        for (int64_t p = 0; p < k; p++)
            for (int64_t j = 0; j < n; j++) sums[i * n + j] += a[i * k + p] * b[p * n + j];
    }
    assert_values(ct_linear(left, ct_t(right), bias), values_of(ct_to(exact, .dtype = dtype)), 0);
}

static void matmul(void **state) {
    static const int64_t sizes[][3] = {{1, 1, 1},       {4, 4, 4},      {7, 19, 33},    {1, 1031, 259},
                                       {259, 1031, 1},  {1, 5000, 1},   {13, 700, 130}, {130, 3, 1100},
                                       {133, 530, 141}, {35, 1090, 66}, {70, 9, 600},   {1100, 33, 34},
                                       {64, 40, 59}};
    static const ct_dtype dtypes[] = {CT_F32, CT_F64, CT_BF16, CT_F16};
    for (int s = 0; s < COUNT_OF(sizes); s++)
        for (int d = 0; d < COUNT_OF(dtypes); d++)
            for (int pair = 0; pair < LAYOUT_COUNT * LAYOUT_COUNT; pair++) {
                bool has_own_packing = dtypes[d] == CT_F32 || dtypes[d] == CT_BF16;
                if (!has_own_packing && pair != (s + d) % (LAYOUT_COUNT * LAYOUT_COUNT)) continue;
                ct_scope *scope = ct_scope_begin();
                check_product(sizes[s], dtypes[d], pair / LAYOUT_COUNT, pair % LAYOUT_COUNT);
                assert_int_equal(ct_scope_end(scope), CT_OK);
            }
}

static void sort_orders_every_kind_of_float(void **state) {
    const float values[] = {NAN, 0, -INFINITY, -0.0f, 1e-45f, -NAN, INFINITY, -2};
    ct_tensor *x = ct_from(CT_ARRAY(values), CT_INTS(8));
    assert_holds(ct_argsort(x), 2, 7, 1, 3, 4, 6, 0, 5);
    assert_holds(ct_argmin(ct_narrow(x, 0, 1, 7)), 4);
    const double *sorted = values_of(ct_sort(ct_randn(CT_INTS(100000))).values);
    for (int i = 1; i < 100000; i++) assert_true(sorted[i - 1] <= sorted[i]);
}

static void a_bad_index_writes_nothing(void **state) {
    ct_tensor *x = ct_zeros(CT_INTS(50000)), *index = iota(50000);
    ct_set_flat_(index, -1, ct_int(50000));
    assert_refused(ct_scatter_(x, 0, index, ct_int(1)), CT_ERR_INDEX, "50000");
    assert_holds(ct_any(x), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(map),
        SCOPED(reduce_and_scan),
        SCOPED(sort),
        SCOPED(gather_and_scatter),
        SCOPED(fused),
        SCOPED(matmul),
        SCOPED(sort_orders_every_kind_of_float),
        SCOPED(a_bad_index_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

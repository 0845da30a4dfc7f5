/* Launches as values, and epilogues. No public call reaches all of these, so it is linked with the library's
 * objects. */
#include "check.h"

#undef fail /* cmocka's; the library has one too */

#include "dispatch/operands.h"
#include "launch/kept.h"

/* maximum(sums + input 1, 0.5) * input 2 */
static const double floor_value = 0.5;
static const map_step gate_steps[] = {{.function = MAP_ADD, .arguments = {0, 1, 0}},
                                      {.function = MAP_MAXIMUM, .arguments = {4, 3, 4}},
                                      {.function = MAP_MUL, .arguments = {5, 2, 5}}};
static const map_program gate = {.input_count = 3,
                                 .constant_count = 1,
                                 .step_count = 3,
                                 .output_count = 1,
                                 .constants = &floor_value,
                                 .steps = gate_steps,
                                 .outputs = {6}};

static void assert_gated(const ct_tensor *found, const ct_tensor *sums, tensors extra) {
    ct_tensor *expected =
        ct_mul(ct_maximum(ct_add(sums, extra.items[0]), ct_float(floor_value)), extra.items[1]);
    assert_true(ct_allclose(found, expected, .rtol = 1e-4, .atol = 1e-3));
}

static void a_product_takes_any_epilogue(void **state) {
    const int64_t sizes[][3] = {{5, 7, 3}, {130, 200, 70}, {300, 3, 90}, {9, 20, 9000}, {2, 300, 40}};
    for (int64_t i = 0; i < COUNT_OF(sizes); i++) {
        int64_t m = sizes[i][0], n = sizes[i][1], k = sizes[i][2];
        ct_tensor *left = ct_randn(CT_INTS(2, m, k)), *right = ct_t(ct_randn(CT_INTS(n, k)));
        ct_tensor *result = ct_empty(CT_INTS(2, m, n));
        tensors extra = TENSORS(ct_randn(CT_INTS(n)), ct_randn(CT_INTS(2, m, 1)));
        launch product = {.kind = LAUNCH_MATMUL,
                          .lane = CT_F32,
                          .place = device_of(result),
                          .shape = CT_INTS(2, m, n, k),
                          .written = only_operand(PRODUCT_OPERAND),
                          .epilogue = &gate};
        assert_int_equal(submit_tensors(&product, TENSORS(result, left, right), extra), CT_OK);
        assert_gated(result, ct_matmul(left, right), extra);
    }
}

/* Each of the three parts in turn is the one that is written. */
static void a_convolution_takes_any_epilogue(void **state) {
    ct_tensor *x = ct_randn(CT_INTS(2, 5, 11, 9), .requires_grad = true);
    ct_tensor *weight = ct_randn(CT_INTS(7, 5, 3, 3), .requires_grad = true);
    ct_tensor *y = ct_conv2d(x, weight, .stride = CT_INTS(2));
    ct_tensor *grad = ct_randn(ct_shape(y));
    ct_backward(y, grad);
    const ct_tensor *sums[CONVOLVED_COUNT] = {ct_grad(x), ct_grad(weight), y};
    launch_attributes window = {.window = {.groups = 1, .stride = {1, 2, 2}, .dilation = {1, 1, 1}}};
    for (convolved wanted = 0; wanted < CONVOLVED_COUNT; wanted++) {
        ct_ints shape = ct_shape(sums[wanted]);
        const ct_tensor *parts[CONVOLVED_COUNT] = {x, weight, grad};
        parts[wanted] = ct_empty(shape);
        tensors extra = TENSORS(ct_randn(CT_INTS(shape.items[1], 1, 1)), ct_randn(shape));
        launch convolving = {.kind = LAUNCH_CONVOLVE,
                             .lane = CT_F32,
                             .place = device_of(x),
                             .shape = shape,
                             .written = only_operand(wanted),
                             .epilogue = &gate,
                             .attributes = &window};
        assert_int_equal(submit_tensors(&convolving, (tensors){parts, CONVOLVED_COUNT}, extra), CT_OK);
        assert_gated(parts[wanted], sums[wanted], extra);
    }
}

/* All that the launch borrows dies with this function. */
static launch *keep_scaled_sum(const ct_tensor *total, const ct_tensor *x, double factor) {
    ct_scope *scope = ct_scope_begin();
    map_step step = {.function = MAP_MUL, .arguments = {0, 1, 0}};
    map_program scaled = {.input_count = 1,
                          .constant_count = 1,
                          .step_count = 1,
                          .output_count = 1,
                          .constants = &factor,
                          .steps = &step,
                          .outputs = {2}};
    launch_operand operands[] = {operand_of(total), operand_of(ct_detach(x))};
    launch *kept = keep_launch(&(launch){.kind = LAUNCH_REDUCE,
                                         .lane = CT_F32,
                                         .place = device_of(x),
                                         .shape = CT_INTS(ct_numel(x)),
                                         .operands = operands,
                                         .operand_count = 2,
                                         .written = only_operand(0),
                                         .program = &scaled,
                                         .attributes = &(launch_attributes){.along = {.dims = 1}}});
    ct_scope_end(scope);
    return kept;
}

static void a_kept_launch_outlives_its_tensors(void **state) {
    ct_tensor *total = ct_zeros(CT_INTS(1)), *x = ct_ones(CT_INTS(1000));
    launch *kept = keep_scaled_sum(total, x, 3);
    ct_free(x);
    ct_zeros(CT_INTS(1000)); /* which would reuse the memory */
    assert_int_equal(submit(kept), CT_OK);
    assert_holds(total, 3000);
    free_launch(kept);
}

static void launches_match_by_structure(void **state) {
    ct_tensor *total = ct_zeros(CT_INTS(1)), *table = ct_ones(CT_INTS(8, 8));
    launch *all[] = {keep_scaled_sum(total, ct_ones(CT_INTS(8)), 3),
                     keep_scaled_sum(total, ct_select(table, 0, 5), 3), /* other storage, and an offset */
                     keep_scaled_sum(total, ct_ones(CT_INTS(8)), 4),
                     keep_scaled_sum(total, ct_ones(CT_INTS(9)), 3),
                     keep_scaled_sum(total, ct_select(table, 1, 5), 3),
                     keep_scaled_sum(total, ct_ones(CT_INTS(8), .dtype = CT_F16), 3)};
    for (int64_t i = 1; i < COUNT_OF(all); i++) {
        assert_int_equal(launches_match(all[0], all[i]), i == 1);
        assert_int_equal(hash_launch(all[0]) == hash_launch(all[i]), i == 1);
    }
    for (int64_t i = 0; i < COUNT_OF(all); i++) free_launch(all[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(a_product_takes_any_epilogue),
        SCOPED(a_convolution_takes_any_epilogue),
        SCOPED(a_kept_launch_outlives_its_tensors),
        SCOPED(launches_match_by_structure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

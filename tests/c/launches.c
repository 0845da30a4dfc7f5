/* Epilogues. No public call reaches all of these, so it is linked with the library's
 * objects. */
#include "check.h"

#undef fail /* cmocka's; the library has one too */

#include "dispatch/operands.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(a_product_takes_any_epilogue),
        SCOPED(a_convolution_takes_any_epilogue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

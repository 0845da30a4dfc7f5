/* Exporting, importing, running and training an ONNX model, with each allocation failing in turn. */
#include "failing.h"

#define PATH "failing.onnx"

static ct_module *new_net(void) {
    ct_manual_seed(1);
    return ct_nn_sequential(CT_LIST(ct_nn_conv2d(1, 2, CT_INTS(3)), ct_nn_relu(), ct_nn_flatten(),
                                    ct_nn_layer_norm(CT_INTS(8)), ct_nn_linear(8, 3)));
}

static ct_tensor *new_images(int64_t count) { return ct_randn(CT_INTS(count, 1, 4, 4)); }

/* Each gives the module's output for `x`. */
typedef struct {
    ct_tensor *(*run)(const ct_module *net, const ct_tensor *x);
} trial;

static ct_tensor *export(const ct_module *net, const ct_tensor *x) {
    return ct_onnx_export(net, x, PATH, .free_batch = true) ? NULL : ct_forward(net, x);
}

/* The second run finds what the first has kept. */
static ct_tensor *infer(const ct_module *net, const ct_tensor *x) {
    ct_scope *inference = ct_scope_begin(.no_grad = true);
    const ct_module *imported = ct_onnx_load(PATH);
    ct_forward(imported, x);
    ct_tensor *y = ct_keep(ct_forward(imported, x));
    return ct_scope_end(inference) ? NULL : y;
}

static ct_tensor *train(const ct_module *net, const ct_tensor *x) {
    ct_tensor *y = ct_forward(ct_onnx_load(PATH), x);
    return ct_backward(ct_sum(y)) ? NULL : y;
}

/* Whether the work got as far as that allocation. */
static bool attempt(const trial *tried, long number, bool persists) {
    ct_scope *whole = ct_scope_begin();
    const ct_module *net = new_net();
    const ct_tensor *x = new_images(5);
    ct_scope *scope = ct_scope_begin();
    begin_failing(number, persists);
    const ct_tensor *y = ct_keep(tried->run(net, x));
    const bool was_reached = end_failing();
    const ct_status status = ct_scope_end(scope);
    assert_ran_out_or_succeeded(status, number);
    assert_true(was_reached || !status);
    if (!status) assert_true(ct_item(ct_amax(ct_abs(ct_sub(y, ct_forward(net, x))))) < 1e-5);
    assert_int_equal(ct_scope_end(whole), CT_OK);
    assert_nothing_is_left();
    return was_reached;
}

static void sweep(void **state) {
    ct_scope *scope = ct_scope_begin();
    const ct_module *net = new_net();
    ct_onnx_export(net, new_images(2), PATH);
    const ct_status status = ct_scope_end(scope);
    if (status == CT_ERR_UNSUPPORTED && strstr(ct_last_error(), "CORTEN_PROTOBUF")) {
        ct_clear_error();
        skip();
    }
    assert_int_equal(status, CT_OK);
    for (int persists = 0; persists < 2; persists++)
        for (long number = 1; attempt(*state, number, persists);) number++;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {.name = "export", .test_func = sweep, .initial_state = &(trial){export}},
        {.name = "infer", .test_func = sweep, .initial_state = &(trial){infer}},
        {.name = "train", .test_func = sweep, .initial_state = &(trial){train}},
    };
    return cmocka_run_group_tests(tests, count_blocks, NULL);
}

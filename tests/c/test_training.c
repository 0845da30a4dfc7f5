/* Modules of your own, dicts, and checkpoints, as a C program uses them. */
#include "check.h"

#include <stdio.h>

static void count_release(void *count) { ++*(int *)count; }

static ct_tensor *scaled_residual(void *context, const ct_module *self, const ct_tensor *x) {
    return ct_addcmul(x, ct_forward(ct_get_submodule(self, "inner"), x), ct_get_parameter(self, "scale"));
}

static ct_module *new_block(int *releases) {
    ct_module *block = ct_nn_module(scaled_residual, releases, count_release, "Block");
    ct_register_module(block, "inner", ct_nn_sequential(CT_LIST(ct_nn_linear(2, 2), ct_nn_dropout())));
    ct_register_parameter(block, "scale", ct_parameter(ct_zeros(CT_INTS(2))));
    return block;
}

static void a_module_of_your_own_nests_and_is_released(void **state) {
    int releases = 0;
    ct_scope *scope = ct_scope_begin();
    ct_module *net = ct_nn_sequential(CT_LIST(new_block(&releases), ct_nn_relu()));
    assert_holds(ct_forward(net, ct_linspace(ct_int(-1), ct_int(3), 2)), 0, 3);
    assert_refused(!ct_forward(net, ct_ones(CT_INTS(3))), CT_ERR_SHAPE, "linear");
    assert_string_equal(ct_dict_name_at(ct_named_parameters(net), -1), "0.inner.0.bias");
    assert_string_equal(ct_module_description(ct_get_submodule(net, "0.inner.1")),
                        "Dropout(p=0.5, inplace=False)");
    ct_eval(net);
    assert_false(ct_is_training(ct_get_submodule(net, "0.inner.1")));
    assert_refused(!ct_forward_recurrent(net, ct_ones(CT_INTS(2))).output, CT_ERR_ARGUMENT, "LSTM");
    assert_refused(!ct_forward(ct_nn_module(), iota(1)), CT_ERR_ARGUMENT, "no forward");
    assert_int_equal(ct_scope_end(scope), CT_OK);
    assert_int_equal(releases, 1);
}

static void a_layer_keeps_its_own_copy_of_its_settings(void **state) {
    int64_t kernel[] = {2};
    char approximation[] = "tanh";
    ct_module *pool = ct_nn_max_pool1d(ct_ints_of(kernel, 1)), *gelu = ct_nn_gelu(approximation);
    kernel[0] = 0;
    approximation[0] = 0;
    assert_holds(
        ct_forward(gelu, ct_forward(pool, ct_view(ct_linspace(ct_int(10), ct_int(40), 4), CT_INTS(1, 4)))),
        20, 40);
}

static void a_dict_keeps_its_order_and_a_message_its_whole_length(void **state) {
    ct_dict *many = ct_dict_new();
    char name[16];
    for (int i = 0; i < 1000; i++) snprintf(name, sizeof name, "n%d", i), ct_dict_set(many, name, ct_int(i));
    ct_dict_remove(many, "n0");
    ct_dict_set(many, "n1", ct_int(-1));
    assert_string_equal(ct_dict_name_at(many, 0), "n1");
    assert_holds(ct_dict_get(ct_dict_under(many, "n99"), "8"), 998);
    assert_null(ct_dict_metadata(many, "absent"));
    assert_refused(ct_load_state_dict(ct_nn_relu(), many), CT_ERR_SHAPE, "\"n999\"");
}

static void train_from(int first, int last, const char *path, double *weights) {
    int releases = 0;
    ct_scope *scope = ct_scope_begin(.autocast = CT_BF16);
    ct_module *net = new_block(&releases);
    ct_optimizer *optimizer = ct_optim_adam(ct_parameters(net), .lr = 0.1);
    ct_scheduler *schedule = ct_scheduler_exponential_lr(optimizer, 0.9, .warmup = 2);
    if (first) ct_load_checkpoint(net, path, optimizer, schedule);
    for (int step = first; step < last; step++) {
        ct_optim_zero_grad(optimizer);
        ct_backward(ct_var(ct_forward(net, ct_randn(CT_INTS(8, 2)))));
        ct_optim_step(optimizer);
        ct_scheduler_step(schedule);
    }
    ct_save_checkpoint(net, path, optimizer, schedule);
    ct_read(ct_get_parameter(net, "inner.0.weight"), CT_SPAN(weights, 4));
    assert_int_equal(ct_scope_end(scope), CT_OK);
}

static void resuming_gives_the_same_bits(void **state) {
    const char *path = "resuming.safetensors";
    double whole[4], resumed[4];
    train_from(0, 6, path, whole);
    ct_manual_seed(0);
    train_from(0, 3, path, resumed);
    train_from(3, 6, path, resumed);
    assert_memory_equal(whole, resumed, sizeof whole);
    assert_int_equal(ct_get_autocast_dtype(), CT_NO_DTYPE);
    assert_refused(!ct_load_tensor(path), CT_ERR_ARGUMENT, "ct_load");
    remove_named(path);
    assert_refused(!ct_load(path), CT_ERR_NOT_FOUND, path);
}

static void a_pending_failure_keeps_the_old_file(void **state) {
    ct_save_tensor(iota(2), "kept.safetensors");
    ct_dict *partial = ct_dict_new();
    ct_dict_set(partial, "x", ct_view(iota(3), CT_INTS(2)));
    assert_int_equal(ct_save_tensor(iota(3), "kept.safetensors"), CT_ERR_SHAPE);
    assert_int_equal(ct_save_checkpoint(ct_nn_relu(), "kept.safetensors"), CT_ERR_SHAPE);
    assert_refused(ct_save(partial, "kept.safetensors"), CT_ERR_SHAPE, "view");
    assert_holds(ct_load_tensor("kept.safetensors"), 0, 1);
    remove_named("kept.safetensors");
}

static ct_tensor *leave_parent(void *parent, const ct_module *self, const ct_tensor *input) {
    ct_unregister(parent, "0");
    return ct_mul(input, ct_get_buffer(self, "factor"));
}

static void a_module_may_leave_its_parent_while_it_runs(void **state) {
    ct_module *parent = ct_nn_sequential(CT_LIST()), *child = ct_nn_module(leave_parent, parent);
    ct_register_buffer(child, "factor", ct_int(3));
    ct_register_module(parent, "0", child);
    ct_free(child);
    assert_holds(ct_forward(parent, iota(2)), 0, 3);
}

static void a_layer_refuses_members_of_the_wrong_kind_or_width(void **state) {
    ct_module *conv = ct_nn_conv1d(1, 1, CT_INTS(1), .padding_mode = "reflect"),
              *lstm = ct_nn_lstm(1, 1, .bias = false);
    ct_register_module(conv, "weight", ct_nn_relu());
    assert_refused(!ct_forward(conv, ct_ones(CT_INTS(1, 1))), CT_ERR_ARGUMENT, "weight");
    ct_register_parameter(lstm, "weight_ih_l0", ct_ones(CT_INTS(6, 1)));
    ct_register_parameter(lstm, "weight_hh_l0", ct_ones(CT_INTS(6, 1)));
    assert_refused(!ct_forward(lstm, ct_ones(CT_INTS(1, 1))), CT_ERR_SHAPE, "6");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(a_pending_failure_keeps_the_old_file),
        SCOPED(a_module_may_leave_its_parent_while_it_runs),
        SCOPED(a_layer_refuses_members_of_the_wrong_kind_or_width),
        SCOPED(a_module_of_your_own_nests_and_is_released),
        SCOPED(a_layer_keeps_its_own_copy_of_its_settings),
        SCOPED(a_dict_keeps_its_order_and_a_message_its_whole_length),
        SCOPED(resuming_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Handles, scopes, and how failure travels. */
#include "check.h"

static void a_scope_frees_all_but_what_leaves_it(void **state) {
    ct_scope *inner = ct_scope_begin();
    ct_tensor *kept = ct_keep(ct_add(iota(2), ct_int(1))), *held = ct_hold(iota(3));
    ct_free(iota(4));
    assert_int_equal(ct_scope_end(inner), CT_OK);
    assert_int_equal(ct_live_handles(), 2);
    assert_holds(kept, 1, 2);
    assert_holds(held, 0, 1, 2);
    ct_free(held);
}

static void ending_a_scope_ends_those_left_open_inside(void **state) {
    ct_scope *outer = ct_scope_begin(), *inner = ct_scope_begin(.no_grad = true);
    assert_non_null(inner);
    iota(2);
    assert_int_equal(ct_scope_end(outer), CT_OK);
    assert_int_equal(ct_live_handles(), 0);
    assert_true(ct_is_grad_enabled());
}

static void scope_options_are_inherited_and_restored(void **state) {
    int64_t threads = ct_get_num_threads();
    ct_scope *outer = ct_scope_begin(.no_grad = true, .device = "meta", .num_threads = 7);
    ct_scope *inner = ct_scope_begin(.enable_grad = true);
    assert_true(ct_is_grad_enabled());
    assert_string_equal(ct_device_of(ct_ones(CT_INTS(1))), "meta");
    assert_int_equal(ct_get_num_threads(), 7);
    ct_scope_end(inner);
    assert_false(ct_is_grad_enabled());
    ct_scope_end(outer);
    assert_string_not_equal(ct_get_default_device(), "meta");
    assert_int_equal(ct_get_num_threads(), threads);
    assert_refused(ct_scope_end(ct_scope_begin(.num_threads = 0)), CT_ERR_ARGUMENT, "scope_begin");
}

static void assign_keeps_the_old_value_on_failure(void **state) {
    ct_tensor *slot = NULL;
    assert_int_equal(ct_assign(&slot, iota(2)), CT_OK);
    assert_int_equal(ct_assign(&slot, ct_neg(slot)), CT_OK);
    assert_refused(ct_assign(&slot, ct_view(slot, CT_INTS(3))), CT_ERR_SHAPE, "view");
    assert_holds(slot, 0, -1);
    ct_free(slot);
}

static void handles_share_one_tensor(void **state) {
    ct_module *layer = ct_nn_linear(2, 3);
    ct_tensor *weight = ct_list_get(ct_parameters(layer), 0), *earlier_view = ct_t(weight);
    assert_true(ct_is_same(weight, ct_contiguous(ct_get_parameter(layer, "weight"))));
    assert_true(ct_is_none(ct_grad(weight)));
    assert_int_equal(ct_to_(weight, "meta"), CT_OK);
    assert_string_equal(ct_device_of(ct_get_parameter(layer, "weight")), "meta");
    assert_string_not_equal(ct_device_of(earlier_view), "meta");
    ct_set_user_data(weight, layer);
    assert_ptr_equal(ct_user_data(ct_ref(weight)), layer);
}

static void a_chain_reports_its_first_cause(void **state) {
    ct_tensor *x = ct_ones(CT_INTS(2, 3));
    assert_refused(isnan(ct_item(ct_sum(ct_matmul(x, x)))), CT_ERR_SHAPE,
                   "matmul: cannot multiply [2, 3] by [2, 3]: inner sizes 3 and 2 differ");
    assert_refused(!ct_cat(CT_LIST(x, ct_select(x, 0, 5))), CT_ERR_INDEX, "select: ");
    assert_refused(!ct_zeros(ct_shape(ct_select(x, 9, 0))), CT_ERR_INDEX, "select: ");
    assert_refused(!ct_add(x, NULL), CT_ERR_ARGUMENT, "add: `other` is NULL");
    assert_refused(!ct_relu((ct_tensor *)CT_LIST(x)), CT_ERR_ARGUMENT, "list");
    assert_refused(!ct_relu(CT_NONE), CT_ERR_ARGUMENT, "`input`");
}

static void a_scope_reports_its_first_failure_and_spares_its_callers(void **state) {
    ct_scope *outer = ct_scope_begin();
    ct_fail(CT_ERR_RANGE, "the first");
    ct_scope *inner = ct_scope_begin();
    ct_fail(CT_ERR_SHAPE, "forgotten");
    ct_clear_error();
    assert_int_equal(ct_scope_end(inner), CT_OK);
    ct_fail(CT_ERR_DTYPE, "the second");
    assert_refused(ct_scope_end(outer) == CT_ERR_RANGE, CT_ERR_RANGE, "the first");
}

static void a_long_message_can_be_given_back_to_fail(void **state) {
    char message[2000] = {0};
    memset(message, 'x', sizeof message - 1);
    ct_fail(CT_ERR_RANGE, message);
    ct_fail(CT_ERR_SHAPE, ct_last_error());
    assert_string_equal(ct_last_error(), message);
    assert_int_equal(ct_last_status(), CT_ERR_SHAPE);
    ct_clear_error();
}

static void a_step_is_refused_after_a_failure(void **state) {
    ct_tensor *p = ct_ones(CT_INTS(1), .requires_grad = true);
    ct_optimizer *optimizer = ct_optim_sgd(CT_LIST(p), .lr = 0.5);
    ct_backward(p);
    ct_view(p, CT_INTS(2));
    assert_refused(ct_optim_step(optimizer), CT_ERR_SHAPE, "view");
    assert_holds(p, 1);
    ct_optim_step(optimizer);
    assert_holds(p, 0.5);
}

/* Long enough for one place to count through all its generations. */
static void a_freed_handle_is_never_another(void **state) {
    ct_tensor *stale = iota(2), *kept = iota(3);
    ct_free(stale);
    for (int i = 0; i < 70000; i++) {
        ct_tensor *live = ct_ref(kept);
        assert_true(live != stale);
        ct_free(live);
    }
    assert_refused(!ct_neg(stale), CT_ERR_ARGUMENT, "freed");
    assert_refused(!CT_LIST(kept, stale), CT_ERR_ARGUMENT, "freed");
    assert_refused(!ct_keep(stale) && !ct_hold(stale) && !ct_ref(stale), CT_ERR_ARGUMENT, "freed");
    assert_refused(ct_assign(&kept, stale), CT_ERR_ARGUMENT, "freed");
    ct_free(stale);
    assert_refused(ct_last_status(), CT_ERR_ARGUMENT, "freed");
    assert_holds(kept, 0, 1, 2);
}

static ct_list *read_last_element(void *found, const ct_list *arguments) {
    const ct_tensor *grad = ct_list_get(arguments, 0);
    *(float *)found = ct_is_contiguous(grad) ? ((const float *)ct_data(grad))[ct_numel(grad) - 1] : NAN;
    return CT_LIST(grad);
}

static void callbacks_get_dense_gradients(void **state) {
    float in_backward = 0, in_hook = 0;
    ct_tensor *x = ct_ones(CT_INTS(50), .device = "cpu", .requires_grad = true), *y = ct_neg(x);
    ct_list *results = ct_autograd_record(CT_LIST(ct_detach(y)), CT_LIST(x),
                                          ct_function_of(read_last_element, &in_backward, NULL));
    ct_register_hook(y, ct_function_of(read_last_element, &in_hook, NULL));
    ct_backward(ct_add(ct_sum(ct_list_get(results, 0)), ct_sum(y)));
    assert_true(in_backward == 1 && in_hook == 1);
}

static void a_dict_goes_through_memory(void **state) {
    ct_dict *saved = ct_dict_new();
    ct_dict_set(saved, "w", iota(3));
    ct_tensor *bytes = ct_save_to_memory(saved, "npy");
    const ct_dict *loaded = ct_load_from_memory(CT_SPAN((const uint8_t *)ct_data(bytes), ct_numel(bytes)));
    ct_zero_(bytes);
    assert_holds(ct_dict_get(loaded, ""), 0, 1, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(a_scope_frees_all_but_what_leaves_it),
        SCOPED(ending_a_scope_ends_those_left_open_inside),
        SCOPED(scope_options_are_inherited_and_restored),
        SCOPED(assign_keeps_the_old_value_on_failure),
        SCOPED(handles_share_one_tensor),
        SCOPED(a_chain_reports_its_first_cause),
        SCOPED(a_scope_reports_its_first_failure_and_spares_its_callers),
        SCOPED(a_long_message_can_be_given_back_to_fail),
        SCOPED(a_step_is_refused_after_a_failure),
        SCOPED(a_freed_handle_is_never_another),
        SCOPED(callbacks_get_dense_gradients),
        SCOPED(a_dict_goes_through_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

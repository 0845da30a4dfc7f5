/* Fused scopes on many threads, and what a captured run may not do. */
#include "failing.h"

#include <pthread.h>

static ct_list *denoise(void *weights, const ct_list *given) {
    ct_tensor *spectrum = ct_fft_rfft(ct_list_get(given, 0)), *state = ct_list_get(given, 1);
    ct_tensor *heard = ct_linear(ct_log1p(ct_abs(spectrum)), ct_list_get(weights, 0));
    ct_copy_(state, ct_layer_norm(ct_add(state, ct_dropout(heard)), ct_shape(state)));
    ct_tensor *image =
        ct_conv2d(ct_view(ct_outer(state, state), CT_INTS(1, 16, 16, 16)), ct_list_get(weights, 1));
    return CT_LIST(ct_fft_irfft(ct_mul(spectrum, ct_amax(ct_softmax(ct_flatten(image), 0)))));
}

static void a_captured_run_allocates_nothing(void **state) {
    ct_scope *scope = ct_scope_begin(.device = "cpu", .num_threads = 1, .no_grad = true);
    ct_list *weights = CT_LIST(ct_randn(CT_INTS(64, 68)), ct_randn(CT_INTS(16, 16, 3, 3)));
    ct_list *inputs = CT_LIST(ct_randn(CT_INTS(134)), ct_zeros(CT_INTS(64)));
    ct_plan *plan = ct_capture(ct_function_of(denoise, weights, NULL), inputs);
    for (int turn = 0; turn < 3; turn++) {
        ct_neg_(ct_list_get(weights, 1));
        ct_empty_cache();
        begin_failing(1, true);
        assert_int_equal(ct_plan_run(plan), CT_OK);
        assert_false(end_failing());
    }
    assert_int_equal(ct_scope_end(scope), CT_OK);
    assert_nothing_is_left();
}

enum { THREADS = 4, TURNS = 50 };

typedef struct {
    ct_tensor *weight;
    ct_tensor *_Atomic passed; /* which may still be waiting in its maker's queue */
    atomic_int wrong;
} meeting;

/* Each passes on a result from inside its fused scope, and uses the one that it gets back. */
static void *trade_results(void *context) {
    meeting *all = context;
    for (int turn = 0; turn < TURNS; turn++) {
        ct_scope *scope = ct_scope_begin(.device = "cpu", .fuse = turn % 3 > 0, .no_grad = true);
        ct_tensor *own = ct_relu(ct_linear(ct_ones(CT_INTS(32, 64)), all->weight));
        ct_tensor *other = atomic_exchange(&all->passed, ct_hold(ct_ref(own)));
        all->wrong += ct_item(ct_mean(ct_add(own, other))) != 128;
        ct_free(other);
        if (turn % 16 == 0) ct_empty_cache();
        all->wrong += ct_scope_end(scope) != CT_OK;
    }
    return NULL;
}

static void threads_share_plans_weights_and_waiting_results(void **state) {
    meeting all = {.weight = ct_ones(CT_INTS(64, 64), .device = "cpu"),
                   .passed = ct_hold(ct_full(CT_INTS(32, 64), ct_float(64), .device = "cpu"))};
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, trade_results, &all);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    ct_free((ct_tensor *)all.passed);
    assert_int_equal(all.wrong, 0);
}

static void *read_on_another_thread(void *result) {
    ct_item(result);
    return (void *)(intptr_t)ct_last_status();
}

static void a_failure_reaches_the_thread_whose_op_it_was(void **state) {
    ct_scope *scope = ct_scope_begin(.device = "cpu", .fuse = true);
    ct_tensor *result = ct_index_select(ct_ones(CT_INTS(3)), 0, ct_full(CT_INTS(1), ct_int(7)));
    pthread_t other;
    void *status;
    pthread_create(&other, NULL, read_on_another_thread, result);
    pthread_join(other, &status);
    assert_non_null(status);
    assert_int_equal(ct_scope_end(scope), CT_ERR_INDEX);
    assert_non_null(strstr(ct_last_error(), "index_select"));
    ct_clear_error();
}

static void count_release(void *count) { ++*(int *)count; }

static void wrapped_memory_is_done_with_when_its_op_returns(void **state) {
    float values[] = {1, 2};
    int released = 0;
    ct_set_fusion_enabled(true);
    ct_tensor *wrapped =
        ct_wrap(CT_ARRAY(values), CT_INTS(2), .release = count_release, .context = &released);
    ct_tensor *total = ct_add(ct_ones(CT_INTS(2), .device = "cpu"), wrapped);
    ct_free(wrapped);
    values[0] = 100;
    assert_int_equal(released, 1);
    assert_true(ct_is_fusion_enabled());
    assert_int_equal(ct_set_fusion_enabled(false), CT_OK);
    assert_holds(total, 2, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_captured_run_allocates_nothing),
        SCOPED(threads_share_plans_weights_and_waiting_results),
        SCOPED(a_failure_reaches_the_thread_whose_op_it_was),
        SCOPED(wrapped_memory_is_done_with_when_its_op_returns),
    };
    return cmocka_run_group_tests(tests, count_blocks, NULL);
}

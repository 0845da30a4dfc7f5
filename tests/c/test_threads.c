/* The workers, a host's own threads, and callers on many threads. */
#include "check.h"

#include <fenv.h>
#include <pthread.h>
#include <stdatomic.h>

/* Ops whose rounding would show any change in how their work is divided. */
static ct_tensor *sensitive_results(int64_t threads) {
    ct_scope *scope = ct_scope_begin(.device = "cpu", .num_threads = threads);
    ct_generator *own = ct_generator_new(.seed = 3);
    ct_tensor *x = ct_randn(CT_INTS(300, 700), .generator = own), *line = ct_flatten(x);
    ct_tensor *index = ct_randint(0, 5, CT_INTS(300, 700), .generator = own);
    ct_tensor *images = ct_randn(CT_INTS(2, 16, 17, 17), .generator = own);
    ct_tensor *filters = ct_randn(CT_INTS(16, 16, 3, 3), .generator = own);
    ct_tensor *head = ct_randn(CT_INTS(1, 260, 8), .generator = own, .requires_grad = true);
    ct_tensor *keys = ct_view(x, CT_INTS(1, -1, 50)), *order = ct_argsort(line);
    ct_backward(ct_sum(ct_square(ct_scaled_dot_product_attention(head, head, head, .is_causal = true))));
    ct_requires_grad_(filters);
    ct_tensor *features = ct_conv2d(images, filters, .padding = CT_INTS(1));
    ct_backward(ct_sum(ct_square(ct_conv2d(features, filters, .stride = CT_INTS(2)))));
    ct_list *parts = CT_LIST(
        ct_sum(x), ct_sum(x, CT_INTS(0)), ct_var(x, CT_INTS(1)), ct_cumsum(ct_flatten(x), 0),
        ct_linear(ct_narrow(x, 0, 0, 40), x), ct_matmul(ct_flatten(x), ct_flatten(x)), ct_softmax(x, 0),
        ct_scatter_add(x, 0, index, x), ct_tanh(x), ct_layer_norm(x, CT_INTS(700)), ct_grad(filters),
        ct_grad(head), ct_scaled_dot_product_attention(ct_narrow(keys, 1, 0, 1), keys, keys),
        ct_softmax(line, 0), ct_argmax(line), ct_topk(line, 9).values, order,
        ct_index_add(line, 0, ct_div(order, ct_int(3), "floor"), line),
        ct_index_add(ct_zeros(CT_INTS(5)), 0, ct_flatten(index), line),
        ct_mm(ct_t(ct_narrow(x, 1, 0, 200)), x));
    ct_tensor *all = ct_empty(CT_INTS(0));
    for (int64_t i = 0; i < ct_list_count(parts); i++)
        all = ct_cat(CT_LIST(all, ct_flatten(ct_list_get(parts, i))));
    ct_keep(all);
    ct_scope_end(scope);
    return all;
}

static void results_do_not_depend_on_the_thread_count(void **state) {
    ct_tensor *alone = sensitive_results(1);
    const int64_t counts[] = {2, 5, 64};
    for (int64_t i = 0; i < COUNT_OF(counts); i++) assert_true(ct_equal(sensitive_results(counts[i]), alone));
}

enum { CALLERS = 8 };

static void run_on_threads(void *(*work)(void *), void *argument, void **results) {
    pthread_t threads[CALLERS];
    for (int i = 0; i < CALLERS; i++) pthread_create(&threads[i], NULL, work, argument);
    for (int i = 0; i < CALLERS; i++) pthread_join(threads[i], &results[i]);
}

/* Each thread must give what one alone does. */
static void assert_threads_agree(void *(*work)(void *), void *argument) {
    void *results[CALLERS];
    run_on_threads(work, argument, results);
    ct_tensor *alone = work(argument);
    for (int i = 0; i < CALLERS; i++) {
        assert_true(ct_equal(results[i], alone));
        ct_free(results[i]);
    }
    ct_free(alone);
}

static void *compute_widely(void *unused) { return sensitive_results(16); }

static void callers_share_the_workers(void **state) { assert_threads_agree(compute_widely, NULL); }

/* WebAssembly only rounds to the nearest. Its headers may name the other ways or not. */
#ifdef FE_UPWARD
enum { UPWARD = FE_UPWARD, DOWNWARD = FE_DOWNWARD };
#else
enum { UPWARD = FE_TONEAREST, DOWNWARD = FE_TONEAREST };
#endif

/* A host's parallel-for, which starts more threads than most jobs have seats. */
typedef struct {
    ct_task_function run;
    void *tasks;
    int64_t count;
    atomic_long next;
} host_tasks;

static void *take_tasks(void *context) {
    host_tasks *shared = context;
    fesetround(DOWNWARD); /* which the tasks must neither use nor change */
    const int own = fegetround();
    for (int64_t i = shared->next++; i < shared->count; i = shared->next++) shared->run(shared->tasks, i);
    return fegetround() == own ? shared : NULL;
}

static void run_on_host(void *calls, int64_t count, ct_task_function run, void *tasks) {
    host_tasks shared = {.run = run, .tasks = tasks, .count = count};
    void *results[CALLERS];
    run_on_threads(take_tasks, &shared, results);
    for (int i = 0; i < CALLERS; i++) assert_non_null(results[i]);
    ++*(int *)calls;
}

static void a_host_may_bring_its_own_threads(void **state) {
    ct_tensor *alone = sensitive_results(1);
    int calls = 0, threads = count_threads();
    assert_refused(ct_set_parallel_for(NULL, &calls), CT_ERR_ARGUMENT, "needs a function");
    ct_set_parallel_for(run_on_host, &calls);
    assert_true(ct_equal(sensitive_results(3), alone) && ct_equal(sensitive_results(200), alone));
    ct_set_parallel_for(NULL, NULL);
    assert_true(calls > 0);
    assert_true(count_threads() <= threads + CALLERS); /* the host's may not all have gone yet */
}

static void *sum_and_fail(void *shared) {
    bool is_right = true;
    for (int round = 0; round < 50; round++) {
        ct_scope *scope = ct_scope_begin(.num_threads = 3);
        is_right &= ct_item(ct_sum(ct_add(shared, shared))) == 2.0 * (double)ct_numel(shared);
        if (round % 2) ct_view(shared, CT_INTS(7));
        is_right &= ct_scope_end(scope) == (round % 2 ? CT_ERR_SHAPE : CT_OK);
        ct_clear_error();
    }
    return is_right ? ct_hold(ct_ref(shared)) : NULL;
}

static void threads_share_a_tensor_but_not_failures(void **state) {
    ct_tensor *shared = ct_ones(CT_INTS(1 << 18));
    assert_threads_agree(sum_and_fail, shared);
}

static ct_tensor *images(void) { return ct_sin(ct_view(iota(16 * 3 * 16 * 16), CT_INTS(16, 3, 16, 16))); }

/* With and without a graph, whose nodes lead to the shared parameters. */
static void *infer(void *net) {
    ct_tensor *latest = NULL;
    for (int round = 0; round < 6; round++) {
        ct_scope *scope = ct_scope_begin(.no_grad = round % 2, .num_threads = 3);
        ct_assign(&latest, ct_detach(ct_abs(ct_fft_rfft(ct_forward(net, images())))));
        ct_scope_end(scope);
    }
    return latest;
}

static void threads_run_one_model(void **state) {
    ct_module *net =
        ct_nn_sequential(CT_LIST(ct_nn_conv2d(3, 8, CT_INTS(3)), ct_nn_batch_norm2d(8), ct_nn_relu(),
                                 ct_nn_max_pool2d(CT_INTS(2)), ct_nn_flatten(2), ct_nn_linear(49, 16),
                                 ct_nn_transformer_encoder_layer(16, 2, 32), ct_nn_gru(16, 8)));
    ct_eval(net);
    /* Weights that are mapped from a file, as a server's would be. */
    ct_save(ct_state_dict(net), "shared.safetensors");
    ct_load_state_dict(net, ct_load("shared.safetensors", .mmap = true), .assign = true);
    assert_threads_agree(infer, net);
    remove_named("shared.safetensors");
}

static void *train(void *shared_images) {
    ct_scope *whole = ct_scope_begin(.num_threads = 3);
    ct_module *net = ct_nn_sequential(CT_LIST(ct_nn_conv2d(3, 4, CT_INTS(3)), ct_nn_batch_norm2d(4),
                                              ct_nn_gelu(), ct_nn_flatten(), ct_nn_linear(4 * 14 * 14, 16)));
    ct_list *parameters = ct_parameters(net);
    ct_generator *own = ct_generator_new(.seed = 1);
    for (int64_t i = 0; i < ct_list_count(parameters); i++)
        ct_normal_(ct_detach(ct_list_get(parameters, i)), 0, 0.1, .generator = own);
    ct_optimizer *optimizer = ct_optim_adamw(parameters);
    for (int step = 0; step < 5; step++) {
        ct_optim_zero_grad(optimizer);
        ct_backward(ct_cross_entropy(ct_forward(net, shared_images), iota(16)));
        ct_optim_step(optimizer);
    }
    ct_tensor *learned = ct_hold(ct_detach(ct_list_get(parameters, 0)));
    return ct_scope_end(whole) ? NULL : learned;
}

static void threads_train_their_own_models(void **state) { assert_threads_agree(train, images()); }

static void *make_and_leave(void *unused) {
    ct_free(ct_ones(CT_INTS(3)));
    return ct_ones(CT_INTS(3));
}

static void handles_are_counted_across_many_threads(void **state) {
    enum { THREADS = 80 };
    pthread_t threads[THREADS];
    void *made[THREADS];
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, make_and_leave, NULL);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], &made[i]);
    assert_int_equal(ct_live_handles(), THREADS);
    for (int i = 0; i < THREADS; i++) ct_free(made[i]);
}

static void workers_use_the_callers_rounding(void **state) {
    fesetround(UPWARD);
    bool has_changed = fegetround() != FE_TONEAREST;
    fesetround(FE_TONEAREST);
    skip_without(has_changed, "choice of rounding");
    ct_scope *scope = ct_scope_begin(.device = "cpu", .num_threads = 4);
    ct_tensor *ones = ct_ones(CT_INTS(1 << 21));
    fesetround(UPWARD);
    ct_tensor *sums = ct_add(ones, ct_float(0x1p-40));
    fesetround(FE_TONEAREST);
    assert_holds(ct_amin(sums), 1 + 0x1p-23);
    ct_scope_end(scope);
}

static bool gives_the_same_again(void *before) { return ct_equal(sensitive_results(3), before); }

static void the_workers_survive_fork(void **state) {
    skip_without(has_fork(), "fork");
    assert_true(holds_in_child(gives_the_same_again, sensitive_results(3)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(results_do_not_depend_on_the_thread_count),
        SCOPED(callers_share_the_workers),
        SCOPED(a_host_may_bring_its_own_threads),
        SCOPED(threads_share_a_tensor_but_not_failures),
        SCOPED(threads_run_one_model),
        SCOPED(threads_train_their_own_models),
        SCOPED(handles_are_counted_across_many_threads),
        SCOPED(workers_use_the_callers_rounding),
        SCOPED(the_workers_survive_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Long graphs and long runs. */
#include "failing.h"

#include <pthread.h>

enum { NODES = 1000000, STACK_BYTES = 256 << 10, STEPS = 100000 };

static void assign_in_place(ct_tensor **y) { ct_add_(ct_select(*y, 0, 0), ct_int(1)); }
static void add_one(ct_tensor **y) { ct_assign(y, ct_add(*y, ct_int(1))); }
static void take_view(ct_tensor **y) { ct_assign(y, ct_view(*y, CT_INTS(1))); }

/* Each graph is walked both ways that the engine has, then freed whole. Gives the sum of the gradients. */
static void *differentiate_long_chains(void *total) {
    const struct {
        void (*add)(ct_tensor **y);
        int nodes;
    } links[] = {{add_one, 1}, {assign_in_place, 3}, {take_view, 1}};
    for (int kind = 0; kind < COUNT_OF(links); kind++) {
        ct_scope *whole = ct_scope_begin(.device = "cpu");
        ct_tensor *x = ct_ones(CT_INTS(1), .requires_grad = true), *y = ct_hold(ct_clone(x));
        for (int count = 0; count < NODES; count += links[kind].nodes) {
            ct_scope *link = ct_scope_begin();
            links[kind].add(&y);
            ct_scope_end(link);
        }
        ct_list *grads = ct_autograd_grad(CT_LIST(y), CT_LIST(x), .retain_graph = true);
        ct_backward(y, .retain_graph = true);
        *(double *)total += ct_item(ct_list_get(grads, 0)) + ct_item(ct_grad(x));
        ct_free(y);
        ct_scope_end(whole);
    }
    return NULL;
}

static void a_million_nodes_need_little_stack(void **state) {
    pthread_attr_t small;
    pthread_t thread;
    double total = 0;
    pthread_attr_init(&small);
    assert_int_equal(pthread_attr_setstacksize(&small, STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &small, differentiate_long_chains, &total), 0);
    pthread_join(thread, NULL);
    assert_near(total, 6, 0);
    assert_nothing_is_left();
}

static void a_long_run_takes_no_more_memory(void **state) {
    ct_scope *whole = ct_scope_begin(.device = "cpu");
    ct_module *net = ct_nn_sequential(CT_LIST(ct_nn_linear(4, 32), ct_nn_batch_norm1d(32), ct_nn_gelu(),
                                              ct_nn_dropout(0.1), ct_nn_linear(32, 4)));
    ct_optimizer *optimizer = ct_optim_adamw(ct_parameters(net));
    ct_scheduler *schedule = ct_scheduler_cosine_annealing_lr(optimizer, STEPS);
    int64_t blocks = 0, bytes = 0;
    for (int i = 0; i < STEPS; i++) {
        ct_scope *step = ct_scope_begin();
        ct_tensor *x = ct_randn(CT_INTS(16, 4));
        ct_optim_zero_grad(optimizer);
        ct_backward(ct_cross_entropy(ct_forward(net, x), ct_argmax(x, 1)));
        ct_clip_grad_norm_(ct_parameters(net), 1);
        ct_optim_step(optimizer);
        ct_scheduler_step(schedule);
        assert_int_equal(ct_scope_end(step), CT_OK);
        if (i == 10) blocks = live_blocks, bytes = ct_memory_reserved("cpu");
    }
    /* Only the handles' places grow: one goes to rest for each 65,535 handles, and a block holds 64 of them.
     */
    const int64_t most_handles_a_step = 400;
    assert_in_range(live_blocks - blocks, 0, STEPS * most_handles_a_step / 65535 / 64);
    assert_int_equal(ct_memory_reserved("cpu"), bytes);
    ct_tensor *x = ct_randn(CT_INTS(1000, 4));
    ct_eval(net);
    assert_true(ct_item(ct_sum(ct_eq(ct_argmax(ct_forward(net, x), 1), ct_argmax(x, 1)))) > 950);
    assert_int_equal(ct_scope_end(whole), CT_OK);
    assert_nothing_is_left();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_nodes_need_little_stack),
        cmocka_unit_test(a_long_run_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, count_blocks, NULL);
}

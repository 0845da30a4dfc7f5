/* Calls that change several things, with each of their allocations failing in turn. One that fails must
 * change nothing, and one that gets by must do all that it would have. */
#include "failing.h"
#include "fingerprint.h"

#define FOLDER "changes"
#define SAVED FOLDER "/run.safetensors"

typedef struct {
    ct_module *net, *norm, *encoder;
    ct_optimizer *optimizer;
    ct_scheduler *scheduler;
    ct_generator *generator;
    ct_dict *other_weights, *cache;
    ct_list *parameters;
    ct_tensor *x, *waves, *loss, *best, *positions;
} world;

static ct_tensor *loss_of(const world *w) {
    return ct_add(ct_sum(ct_square(ct_forward(w->net, w->x))), ct_sum(ct_abs(w->waves)));
}

static ct_module *new_net(void) {
    return ct_nn_sequential(
        CT_LIST(ct_nn_linear(4, 300), ct_nn_layer_norm(CT_INTS(300)), ct_nn_gelu(), ct_nn_linear(300, 2)));
}

/* A run in mid-step, with gradients, optimiser state, and a checkpoint from earlier. */
static world new_world(void) {
    ct_manual_seed(1);
    world w = {new_net(),
               ct_nn_batch_norm1d(4),
               ct_nn_transformer_encoder_layer(4, 2, 3, 0.0),
               .generator = ct_generator_new(),
               ct_state_dict(new_net()),
               ct_dict_new(),
               .x = ct_randn(CT_INTS(3, 4)),
               ct_parameter(ct_randn(CT_INTS(3), .dtype = CT_C64)),
               .best = ct_zeros(CT_INTS(3)),
               ct_zeros(CT_INTS(0), CT_I64)};
    ct_register_parameter(w.net, "waves", w.waves);
    ct_dict_set(w.other_weights, "waves", ct_ones(CT_INTS(3), CT_C64));
    w.scheduler =
        ct_scheduler_exponential_lr(w.optimizer = ct_optim_adamw(w.parameters = ct_parameters(w.net)), 0.5);
    for (int step = 0; step < 2; step++) {
        if (step) ct_save_checkpoint(w.net, SAVED, w.optimizer, w.scheduler, w.generator);
        ct_backward(loss_of(&w));
        ct_optim_step(w.optimizer);
        ct_scheduler_step(w.scheduler);
        ct_rand(CT_INTS(1), .generator = step ? w.generator : CT_NONE);
    }
    ct_forward_encoder(w.encoder, w.x, .cache = w.cache);
    w.loss = loss_of(&w);
    return w;
}

static uint64_t fingerprint_of_world(const world *w) {
    const ct_dict *parts[] = {ct_named_parameters(w->net),
                              ct_state_dict(w->norm),
                              ct_optim_state_dict(w->optimizer),
                              ct_scheduler_state_dict(w->scheduler),
                              w->cache,
                              ct_load(SAVED)};
    uint64_t hash = mix(mix(fingerprint(w->best), fingerprint(w->positions)),
                        fingerprint(ct_generator_get_state(w->generator)));
    for (int i = 0; i < COUNT_OF(parts); i++) hash = mix(hash, fingerprint_of_dict(parts[i]));
    assert_int_equal(ct_last_status(), CT_OK);
    return hash;
}

static void forward(world *w) { ct_forward(w->norm, w->x); }
static void forward_with_cache(world *w) { ct_forward_encoder(w->encoder, w->x, .cache = w->cache); }
static void backward(world *w) { ct_backward(w->loss); }
static void step(world *w) { ct_optim_step(w->optimizer); }
static void zero_gradients(world *w) { ct_optim_zero_grad(w->optimizer, .set_to_none = false); }
static void clip_gradients(world *w) { ct_clip_grad_norm_(w->parameters, 1e-3); }
static void copy_weights(world *w) { ct_load_state_dict(w->net, w->other_weights); }
static void assign_weights(world *w) { ct_load_state_dict(w->net, w->other_weights, .assign = true); }
static void convert(world *w) { ct_module_to_(w->net, .dtype = CT_F64); }
static void load(world *w) { ct_load_checkpoint(w->net, SAVED, w->optimizer, w->scheduler, w->generator); }
static void save(world *w) { ct_save_checkpoint(w->net, SAVED, w->optimizer, w->scheduler, w->generator); }
static void fill_both_parts(world *w) { ct_copy_(ct_detach(w->waves), w->best); }
static void scatter_both_parts(world *w) {
    ct_index_add_(ct_detach(w->waves), 0, ct_to(iota(3), .dtype = CT_I32), ct_grad(w->waves));
}
static void write_two_outs(world *w) { ct_max_out(((ct_values_indices){w->best, w->positions}), w->x, 1); }

static void call_on_best(world *w, const char *name, int64_t count) {
    ct_value arguments[] = {{CT_VALUE_TENSOR, NULL, {.handle = w->best}},
                            {CT_VALUE_BOOL, "inplace", {.integer = true}}};
    ct_outcome outcome;
    ct_status status = ct_call(ct_op_find(name), arguments, count, NULL, &outcome);
    status ? (void)ct_fail(status, outcome.error) : ct_free(outcome.values->as.handle);
}
static void call_in_place(world *w) { call_on_best(w, "Tensor.exp_", 1); }
static void call_with_inplace(world *w) { call_on_best(w, "nn.functional.hardsigmoid", 2); }

typedef struct {
    void (*make)(world *w);
} change;

/* Gives whether allocation `number` was reached. `expected` is the fingerprint after a success, or 0. */
static bool attempt(const change *tried, long number, bool persists, uint64_t *expected) {
    ct_scope *whole = ct_scope_begin(.device = "cpu");
    world w = new_world();
    uint64_t before = fingerprint_of_world(&w);
    ct_empty_cache();
    ct_scope *scope = ct_scope_begin();
    begin_failing(number, persists);
    tried->make(&w);
    bool was_reached = end_failing();
    ct_status status = ct_scope_end(scope);
    assert_ran_out_or_succeeded(status, number);
    assert_true(was_reached || !status);
    uint64_t after = fingerprint_of_world(&w);
    if (!*expected) assert_true((*expected = after) != before);
    if (after != (status ? before : *expected)) fail_msg("allocation %ld left a part changed", number);
    assert_int_equal(ct_scope_end(whole), CT_OK);
    assert_nothing_is_left();
    return was_reached;
}

static void sweep(void **state) {
    make_folder(FOLDER);
    uint64_t expected = 0;
    attempt(*state, 0, false, &expected);
    for (int persists = 0; persists < 2; persists++)
        for (long number = 1; attempt(*state, number, persists, &expected);) number++;
    assert_true(remove_named(SAVED) && remove_folder(FOLDER)); /* so no temporary file was left */
}

#define SWEEP(make)                                                                                          \
    {                                                                                                        \
#make, sweep, NULL, NULL, &(change) { make }                                                         \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        SWEEP(forward),
        SWEEP(forward_with_cache),
        SWEEP(backward),
        SWEEP(step),
        SWEEP(zero_gradients),
        SWEEP(clip_gradients),
        SWEEP(copy_weights),
        SWEEP(assign_weights),
        SWEEP(convert),
        SWEEP(load),
        SWEEP(save),
        SWEEP(fill_both_parts),
        SWEEP(scatter_both_parts),
        SWEEP(write_two_outs),
        SWEEP(call_in_place),
        SWEEP(call_with_inplace),
    };
    return cmocka_run_group_tests(tests, count_blocks, NULL);
}

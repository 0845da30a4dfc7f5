/* A network that learns to read digits, for page.js to call. It trains a step at a time, so that the page
 * stays responsive, and can be asked to read at any point.
 *
 * Each function runs in a scope, which frees what it made and reports its first failure. What must outlive
 * the call is held. */
#include <corten/corten.h>

#include <emscripten.h>

enum { SIDE = 8, PIXELS = SIDE * SIDE, FULL_INK = 16, CLASSES = 10 };
enum { HELD_OUT = 360, BATCH = 32, STEPS = 1200 };

static ct_tensor *images; /* [N, 1, 8, 8], from 0 to 1. The first HELD_OUT are never trained on */
static ct_tensor *labels; /* [N] */
static ct_module *net;
static ct_optimizer *optimizer;
static ct_scheduler *schedule;
static int steps_taken;
static float chances[CLASSES];

/* [N, 1, 8, 8] -> [N, 16, 8, 8] -> [N, 32, 8, 8] -> [N, 32, 4, 4] -> [N, 64] -> [N, 10] */
static ct_module *new_network(void) {
    ct_module *first = ct_nn_conv2d(1, 16, CT_INTS(3), .padding = CT_INTS(1));
    ct_module *second = ct_nn_conv2d(16, 32, CT_INTS(3), .padding = CT_INTS(1));
    ct_module *hidden = ct_nn_linear(512, 64);
    ct_module *last = ct_nn_linear(64, CLASSES);
    return ct_nn_sequential(CT_LIST(first, ct_nn_relu(), second, ct_nn_relu(), ct_nn_max_pool2d(CT_INTS(2)),
                                    ct_nn_flatten(), hidden, ct_nn_relu(), last));
}

static ct_tensor *as_images(const ct_tensor *ink) {
    return ct_reshape(ct_div(ink, ct_int(FULL_INK)), CT_INTS(-1, 1, SIDE, SIDE));
}

/* `numbers` has 64 pixels and then the digit, for each image. */
EMSCRIPTEN_KEEPALIVE bool start_training(const uint8_t *numbers, int count) {
    ct_scope *scope = ct_scope_begin();
    ct_manual_seed(0);
    ct_tensor *table = ct_from(CT_SPAN(numbers, count), CT_INTS(count / (PIXELS + 1), PIXELS + 1), CT_I64);
    table = ct_index_select(table, 0, ct_randperm(count / (PIXELS + 1)));
    ct_assign(&images, as_images(ct_narrow(table, 1, 0, PIXELS)));
    ct_assign(&labels, ct_select(table, 1, PIXELS));
    ct_assign(&net, new_network());
    ct_assign(&optimizer, ct_optim_adamw(ct_parameters(net), .lr = 0.005));
    ct_assign(&schedule, ct_scheduler_cosine_annealing_lr(optimizer, STEPS));
    steps_taken = 0;
    return !ct_scope_end(scope);
}

/* A pointer writes unlike a pen, so each image is stretched, slanted, moved and inked a little differently.
 */
static ct_tensor *distorted(const ct_tensor *batch) {
    static const float unchanged[] = {1, 0, 0, 0, 1, 0};
    static const float spread[] = {0.15f, 0.15f, 0.08f, 0.1f, 0.05f, 0.05f};
    ct_tensor *change = ct_mul(ct_randn(CT_INTS(BATCH, 2, 3)), ct_from(CT_ARRAY(spread), CT_INTS(2, 3)));
    ct_tensor *transform = ct_add(ct_from(CT_ARRAY(unchanged), CT_INTS(2, 3)), change);
    ct_tensor *moved = ct_grid_sample(batch, ct_affine_grid(transform, CT_INTS(BATCH, 1, SIDE, SIDE)));
    ct_tensor *ink = ct_add(ct_float(0.7), ct_mul(ct_float(0.8), ct_rand(CT_INTS(BATCH, 1, 1, 1))));
    return ct_minimum(ct_mul(moved, ink), ct_float(1));
}

/* Gives how far training has come, up to 1, or NaN after a failure. */
EMSCRIPTEN_KEEPALIVE double train_step(void) {
    ct_scope *scope = ct_scope_begin();
    ct_tensor *rows = ct_randint(HELD_OUT, ct_numel(labels), CT_INTS(BATCH));
    ct_tensor *scores = ct_forward(net, distorted(ct_index_select(images, 0, rows)));
    ct_tensor *loss = ct_cross_entropy(scores, ct_index_select(labels, 0, rows));
    ct_optim_zero_grad(optimizer);
    ct_backward(loss);
    ct_optim_step(optimizer);
    ct_scheduler_step(schedule);
    steps_taken++;
    return ct_scope_end(scope) ? NAN : (double)steps_taken / STEPS;
}

/* NaN after a failure. */
EMSCRIPTEN_KEEPALIVE double held_out_accuracy(void) {
    ct_scope *scope = ct_scope_begin(.no_grad = true);
    ct_tensor *guesses = ct_argmax(ct_forward(net, ct_narrow(images, 0, 0, HELD_OUT)), .dim = 1);
    double accuracy = ct_item(ct_mean(ct_eq(guesses, ct_narrow(labels, 0, 0, HELD_OUT)), .dtype = CT_F32));
    return ct_scope_end(scope) ? NAN : accuracy;
}

/* Reads 64 pixels, from 0 to 16. chance_of then tells what it found. */
EMSCRIPTEN_KEEPALIVE bool read_digit(const uint8_t *pixels) {
    ct_scope *scope = ct_scope_begin(.no_grad = true);
    ct_tensor *image = as_images(ct_from(CT_SPAN(pixels, PIXELS), CT_INTS(PIXELS)));
    ct_read(ct_softmax(ct_forward(net, image), 1), CT_ARRAY(chances));
    return !ct_scope_end(scope);
}

EMSCRIPTEN_KEEPALIVE double chance_of(int digit) { return chances[digit]; }

EMSCRIPTEN_KEEPALIVE const char *last_error(void) { return ct_last_error(); }

/* Trains one network on a plug-in device and on the CPU, and checks that they learn the same.
 *
 * Build it in this folder with: cc *.c $(pkg-config --cflags --libs corten) -lm */
#include "toy.h"

#include <corten/corten.h>

#include <stdio.h>

enum { POINTS = 256, HIDDEN = 32, STEPS = 200 };

/* Learns which points of the plane are inside a circle. Returns the logits [POINTS, 2], on the CPU. */
static ct_tensor *train_on(const char *device) {
    ct_scope *run = ct_scope_begin(.device = device);
    ct_manual_seed(0); /* a seed gives the same numbers on every device */
    ct_tensor *points = ct_randn(CT_INTS(POINTS, 2));
    ct_tensor *is_inside = ct_lt(ct_sum(ct_square(points), CT_INTS(1)), ct_float(1.4));
    ct_tensor *labels = ct_to(is_inside, .dtype = CT_I64);
    ct_module *net =
        ct_nn_sequential(CT_LIST(ct_nn_linear(2, HIDDEN), ct_nn_tanh(), ct_nn_linear(HIDDEN, 2)));
    ct_optimizer *optimizer = ct_optim_adam(ct_parameters(net), .lr = 0.02);
    for (int i = 0; i < STEPS; i++) {
        ct_scope *step = ct_scope_begin();
        ct_optim_zero_grad(optimizer);
        ct_backward(ct_cross_entropy(ct_forward(net, points), labels));
        ct_optim_step(optimizer);
        if (ct_scope_end(step)) break;
    }
    ct_tensor *logits = ct_detach(ct_forward(net, points));
    double loss = ct_item(ct_cross_entropy(logits, labels));
    ct_tensor *result = ct_keep(ct_to(logits, "cpu"));
    if (ct_scope_end(run)) return NULL;
    printf("loss on %s: %.4f\n", device, loss);
    return result;
}

int main(void) {
    static toy_device toy = {.free_bytes = 16 << 20};
    ct_scope *scope = ct_scope_begin();
    register_toy(&toy);
    ct_tensor *on_toy = train_on("toy");
    ct_tensor *on_cpu = train_on("cpu");
    double difference = ct_item(ct_amax(ct_abs(ct_sub(on_toy, on_cpu))));
    if (ct_scope_end(scope)) {
        fprintf(stderr, "%s\n", ct_last_error());
        return 1;
    }
    printf("the toy computed %ld products, and its logits are within %.1e of the CPU's\n", toy.products,
           difference);
    return difference < 1e-3 ? 0 : 1;
}

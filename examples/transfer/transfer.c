/* Fine-tunes the last layer of an imported classifier on new examples, and exports the result.
 *
 * DATA is a .npz or .safetensors file with "inputs", and "labels" as int64. LAYER names the last layer, as
 * `corten inspect` shows it: "fc" for the weights "fc.weight" and "fc.bias". */
#include <corten/corten.h>
#include <stdio.h>

enum { EPOCHS = 10, BATCH_SIZE = 32 };

/* Gives the mean loss. */
static double train_once(const ct_module *net, ct_optimizer *optimizer, const ct_tensor *inputs,
                         const ct_tensor *labels) {
    const ct_list *batches = ct_batches(ct_size(labels, 0), BATCH_SIZE, .shuffle = true);
    double total = 0;
    for (int64_t i = 0; i < ct_list_count(batches) && !ct_last_status(); i++) {
        ct_scope *step = ct_scope_begin();
        const ct_tensor *chosen = ct_list_get(batches, i);
        ct_tensor *loss = ct_cross_entropy(ct_forward(net, ct_index_select(inputs, 0, chosen)),
                                           ct_index_select(labels, 0, chosen));
        ct_optim_zero_grad(optimizer);
        ct_backward(loss);
        ct_optim_step(optimizer);
        total += ct_item(loss);
        ct_scope_end(step);
    }
    return total / (double)ct_list_count(batches);
}

int main(int count, char **words) {
    if (count != 5) {
        fputs("usage: transfer MODEL.onnx LAYER DATA OUT.onnx\n", stderr);
        return 2;
    }
    ct_scope *all = ct_scope_begin();
    ct_module *net = ct_onnx_load(words[1]), *last = ct_get_submodule(net, words[2]);
    const ct_dict *data = ct_load(words[3]);
    const ct_tensor *inputs = ct_dict_get(data, "inputs"), *labels = ct_dict_get(data, "labels");

    /* Nothing is recorded for the frozen layers, so they run as fast as in inference. */
    ct_module_requires_grad_(net, false);
    ct_module_requires_grad_(last, true);
    ct_optimizer *optimizer = ct_optim_adam(ct_parameters(last), .lr = 0.01);
    for (int epoch = 1; epoch <= EPOCHS && !ct_last_status(); epoch++) {
        double loss = train_once(net, optimizer, inputs, labels);
        if (!ct_last_status()) printf("epoch %2d  loss %.4f\n", epoch, loss);
    }

    ct_onnx_export(net, inputs, words[4]);
    if (!ct_scope_end(all)) return 0;
    fprintf(stderr, "transfer: %s\n", ct_last_error());
    return 1;
}

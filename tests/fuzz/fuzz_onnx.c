/* The input is an ONNX model. One that loads is also run, on zeros, unless it has a loop, which need never
 * end. */
#include "harness.h"

static bool mentions(const uint8_t *data, size_t size, const char *word) {
    return memmem(data, size, word, strlen(word)) != NULL;
}

void fuzz(const uint8_t *data, size_t size) {
    const ct_module *model = ct_onnx_load_from_memory(CT_SPAN(data, size));
    ct_dict *inputs = model ? ct_onnx_inputs(model) : NULL;
    if (!inputs || !ct_onnx_outputs(model) || mentions(data, size, "Loop")) return;
    for (int64_t i = 0; i < ct_dict_count(inputs); i++) {
        const char *name = ct_dict_name_at(inputs, i);
        ct_dict_set(inputs, name, ct_zeros_like(ct_dict_get(inputs, name), .device = "cpu"));
    }
    ct_set_grad_enabled(size % 2);
    ct_onnx_run(model, inputs);
    ct_set_grad_enabled(true);
}

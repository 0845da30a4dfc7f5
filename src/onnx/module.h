/* What a binding needs to keep an imported model's weights as its own. Aliases in the op table reach these.
 */
#ifndef ONNX_MODULE_H
#define ONNX_MODULE_H

#include <corten/corten.h>

/* As ct_onnx_load_from_memory, for bytes in a tensor. */
ct_module *load_onnx_bytes(const ct_tensor *bytes, const char *place, ct_dtype_option dtype,
                           const char *folder);
/* Takes the weights out of the module, and gives them by their paths, in the order that the next one wants.
 */
ct_dict *take_onnx_weights(ct_module *imported);
/* Runs the model on inputs in its order. With CT_NONE for the weights, they are the module's. */
ct_list *run_onnx_in_order(const ct_module *imported, const ct_list *inputs, const ct_list *weights);

#endif

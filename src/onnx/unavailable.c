/* What stands for this folder in a build without protobuf-c. */
#include "onnx/module.h"
#include "ops/ops.h"

static void *refuse(void) { return fail_null(CT_ERR_UNSUPPORTED, "ONNX needs a build with CORTEN_PROTOBUF"); }

ct_module *op_onnx_load(const char *path, const ct_onnx_load_options *o) { return refuse(); }
ct_module *op_onnx_load_from_memory(ct_span data, const ct_onnx_load_from_memory_options *o) {
    return refuse();
}
ct_dict *op_onnx_run(const ct_module *imported, const ct_dict *inputs) { return refuse(); }
ct_dict *op_onnx_inputs(const ct_module *imported) { return refuse(); }
ct_dict *op_onnx_outputs(const ct_module *imported) { return refuse(); }
ct_dict *op_onnx_metadata(const ct_module *imported) { return refuse(); }
ct_module *load_onnx_bytes(const ct_tensor *bytes, const char *place, ct_dtype_option dtype,
                           const char *folder) {
    return refuse();
}
ct_dict *take_onnx_weights(ct_module *imported) { return refuse(); }
ct_list *run_onnx_in_order(const ct_module *imported, const ct_list *inputs, const ct_list *weights) {
    return refuse();
}

ct_status op_onnx_export(const ct_module *exported, const ct_tensor *input, const char *path,
                         const ct_onnx_export_options *o) {
    refuse();
    return failed();
}

ct_status op_onnx_export_function(const ct_function *function, const ct_dict *inputs, const char *path,
                                  const ct_onnx_export_function_options *o) {
    refuse();
    return failed();
}

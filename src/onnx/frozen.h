/* In a small model, calling the ops takes longer than their work. So its runs are captured, once for each set
 * of shapes, and a call only copies its inputs in and its outputs out. */
#ifndef ONNX_FROZEN_H
#define ONNX_FROZEN_H

#include "onnx/model.h"

/* As run_onnx_model, through a capture where that is possible and worth while. */
ct_list *run_onnx_quickly(onnx_model *model, const ct_list *inputs, const ct_list *weights);

#endif

/* Tensors in an ONNX file, or in the files beside it. */
#ifndef ONNX_READ_TENSOR_H
#define ONNX_READ_TENSOR_H

#include "onnx/protobuf.h"

/* Each byte of a file may lead to this many of memory. */
enum { MOST_GROWTH = 32 };

typedef struct {
    allowance budget;
    const char *path, *folder; /* as for read_onnx_model */
    table opened;              /* the external files that the budget has been raised for */
} tensor_source;

/* On the CPU. Its type must be one that a dtype holds. */
ct_tensor *read_onnx_tensor(tensor_source *from, const Wire__Tensor *given);
/* As a dense one. */
ct_tensor *read_sparse_onnx_tensor(tensor_source *from, const Wire__SparseTensor *given);

#endif

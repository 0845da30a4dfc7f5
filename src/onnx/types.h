/* ONNX's numbers for the types of elements. */
#ifndef ONNX_TYPES_H
#define ONNX_TYPES_H

#include "core/dtype.h"

typedef struct {
    const char *name;
    ct_dtype dtype; /* that holds it, or CT_NO_DTYPE if none does */
    int bits;       /* of integers that share a byte in a file, and have one each here. Otherwise 0 */
} element_type;

element_type element_type_of(int64_t code);
int32_t code_of_dtype(ct_dtype dtype);

#endif

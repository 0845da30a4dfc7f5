/* Writes a graph of terms as an ONNX file. */
#ifndef ONNX_EXPORT_WRITE_H
#define ONNX_EXPORT_WRITE_H

#include "onnx/export/free_sizes.h"

/* The recordings have been merged, and the others only tell which sizes of the inputs and outputs are free.
 * Weights go to a second file, PATH.data, if `apart` or if they would not fit. */
bool write_onnx(const char *path, const recording *all, const free_sizes *sizes, bool apart);

#endif

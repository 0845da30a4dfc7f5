/* Turns a file's graph into the model's. */
#ifndef ONNX_READ_GRAPH_H
#define ONNX_READ_GRAPH_H

#include "onnx/reader.h"

/* The name under which a function is in the reader's table. It lasts until the scope ends. */
const char *function_key(const char *domain, const char *name, const char *overload);

/* With its subgraphs. Inputs that have initialisers are left out of its inputs. NULL after a failure. */
onnx_graph *read_main_graph(model_reader *self);

#endif

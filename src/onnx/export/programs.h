/* Map and row programs as terms. */
#ifndef ONNX_EXPORT_PROGRAMS_H
#define ONNX_EXPORT_PROGRAMS_H

#include "launch/launch.h"
#include "onnx/export/terms.h"

/* Sets `outputs`, or fails. Steps that fold do so over `dims` of the launch's shape. */
bool program_terms(term_list *list, const launch *what, const map_program *program, term *const *inputs,
                   term **outputs);

/* Over some dimensions of the launch's shape, which keep a size of 1. */
term *folded(term_list *list, const launch *what, map_function combine, term *x);

#endif

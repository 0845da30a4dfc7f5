/* The source of a call's kernel, and what a family must know of how that is written. */
#ifndef DEVICE_GPU_SOURCE_H
#define DEVICE_GPU_SOURCE_H

#include "device/gpu/call.h"

/* As the templates spell it: "add" for map_add and identity_of_add. */
const char *function_name(map_function function);

/* The text of a call's kernel in its driver's dialect, from memory_new. NULL with a failure. */
char *source_new(const kernel_call *call);

/* A row program's folds come in rounds, each as early as the folds that it needs allow. */
typedef struct {
    int fold_count, round_count;
    int rounds_before[MAX_PROGRAM_VALUES]; /* that must be over before each step can be made */
} fold_order;

fold_order order_folds(const map_program *program);

#endif

/* The commands for ONNX models. A failure is left in the scope. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include <corten/corten.h>

typedef struct {
    const char *model, *out, *device; /* the last two may be NULL */
    char **inputs;                    /* NAME=FILE, or only FILE if the model has one input */
    int input_count;
    bool benches;
} run_request;

void run_model(const run_request *request);

#endif

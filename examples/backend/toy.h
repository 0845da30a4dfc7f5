/* A plug-in back end for an imagined accelerator. */
#ifndef TOY_H
#define TOY_H

#include <corten/backend.h>

typedef struct {
    size_t free_bytes; /* of its memory */
    long products;     /* that it has computed */
} toy_device;

/* From then on, tensors can be made on the device "toy". */
ct_status register_toy(toy_device *toy);

#endif

/* Access to a GPU. One thread at a time enters it, and only then may call its driver. Entering opens the GPU
 * if need be, and calls nest. */
#ifndef DEVICE_GPU_ACCESS_H
#define DEVICE_GPU_ACCESS_H

#include "device/gpu/driver.h"

/* Locks the GPU, and queues what a batch holds, so that what follows comes after that on the stream. */
ct_status gpu_enter(gpu *self);
/* The same for work that is not on the stream, so that a batch goes on holding. */
ct_status gpu_enter_for_memory(gpu *self);
/* Returns `status`. */
ct_status gpu_leave(gpu *self, ct_status status);

/* Waits for the stream, with the GPU entered. Bad indices stay pending. */
ct_status gpu_drain(gpu *self);
/* Gives the cached memory back to the driver, for one of its calls that found too little. False if
 * there was none. */
bool gpu_empty_cache(gpu *self);

/* What entering needs of a batch. They are pointers because a batch itself enters the GPU. */
typedef struct batch_hooks {
    ct_status (*flush)(gpu *self); /* queues what is held */
    ct_status (*end)(gpu *self);   /* however deep it is nested */
} batch_hooks;

/* Says that this thread, which has entered the GPU, has begun a batch on it; or with NULL, has ended it. */
void set_batching(gpu *self, const batch_hooks *hooks);
/* Whether this thread is inside a batch on it. */
bool is_batching(const gpu *self);

#endif

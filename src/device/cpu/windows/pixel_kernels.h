/* The innermost loops of the launches that only move pixels, whatever their dtype. */
#ifndef DEVICE_CPU_WINDOWS_PIXEL_KERNELS_H
#define DEVICE_CPU_WINDOWS_PIXEL_KERNELS_H

#include "device/cpu/kernels.h"
#include "launch/kinds.h"

/* Of LAUNCH_PAD. A pixel is all the channels that lie together. */
typedef struct {
    padding_rules rules;
    int64_t old_sizes[SPATIAL_RANK], new_sizes[SPATIAL_RANK];
    int64_t pixel_bytes;
    const char *input;
    char *output;
} padder;

/* Of LAUNCH_SHUFFLE_PIXELS. With the channels last, a plane is a whole image. Otherwise it is one fine
 * channel, and the coarse ones that make it. */
typedef struct {
    shuffling_rules rules;
    bool refines;          /* it writes the fine image */
    int64_t size;          /* of an element */
    int64_t rows, cols;    /* of the coarse image */
    int64_t fine_channels; /* of a plane */
    char *coarse, *fine;
} shuffler;

/* Rows are numbered on through all the images or planes. */
struct pixel_kernels {
    void (*pad)(const padder *self, int64_t first, int64_t end);       /* rows of the output */
    void (*shuffle)(const shuffler *self, int64_t first, int64_t end); /* coarse rows */
};

#endif

/* A GPU's memory. The driver is asked for segments, which are cut into pieces and joined again, so that
 * tensors of any size can reuse them. A GPU runs everything in one order, so a piece may be reused while
 * kernels on it are still queued. */
#ifndef CORE_HEAP_H
#define CORE_HEAP_H

#include <stdbool.h>
#include <stdint.h>

struct device;

typedef struct piece {
    void *buffer; /* while it is in use */
    int64_t bytes;

    /* The heap's own. */
    void *segment;
    int64_t offset;
    bool is_free, is_small;
    struct piece *before, *after;  /* its neighbours in the segment */
    struct piece *previous, *next; /* in its bin, while it is free */
} piece;

enum { HEAP_BINS = 512 };

typedef struct heap {
    /* Optional: a buffer for part of a segment, or NULL if there is no memory. Without it, nothing is cut. */
    void *(*cut)(struct device *place, void *segment, int64_t offset, int64_t bytes);
    void (*uncut)(struct device *place, void *buffer); /* optional */
    int64_t granule;                                   /* that a piece's offset and size are multiples of */

    /* The heap's own. */
    bool is_holding;
    piece *held;       /* given back meanwhile, and linked by `next` */
    int64_t reserved;  /* in all segments */
    int64_t allowance; /* past which free segments are given back before more is reserved */
    struct bins {
        uint64_t occupied[HEAP_BINS / 64];
        piece *first[HEAP_BINS];
    } free[2][2]; /* by whether a piece is small, and whether it is a whole segment */
} heap;

/* Both keep the device's count of `cached` bytes. NULL when the device is full; it records no failure. */
piece *heap_take(struct device *place, int64_t bytes);
void heap_give(struct device *place, piece *taken);

/* From the one to the other, pieces that are given back are not reused, and their buffers stay valid. */
void heap_hold(struct device *place);
void heap_let_go(struct device *place);

/* Gives back free segments until at most `limit` bytes are cached, or none is left. Returns whether it gave
 * any. */
bool heap_shrink(struct device *place, int64_t limit);

#endif

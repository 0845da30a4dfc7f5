/* How machine code is called. Its one argument is a frame, which says where the rows of its streams are, and
 * is also all the memory that it has to work in. Sizes and strides are no part of the code, so one function
 * serves every shape. */
#ifndef DEVICE_CPU_MACHINE_FRAME_H
#define DEVICE_CPU_MACHINE_FRAME_H

#include "device/cpu/machine/listing.h"
#include "platform/processor.h"

#include <stdalign.h>
#include <string.h>

enum { SPILL_SLOTS = 192, MOST_WAYS = 4 };

typedef struct {
    char *data;
    int64_t pitch; /* bytes from one row to the next */
} stream_rows;

/* A call may change `rows` and each `data`. */
typedef struct {
    int64_t rows, cols; /* at least 1. A function that folds takes at least a vector of columns */
    pattern overlap;    /* see set_overlap */
    stream_rows streams[MAX_STREAMS];

    /* The rest is the code's own. */
    int64_t first, after_first;      /* the column at which a row's loops start, and how many follow */
    int64_t last_vector, last_round; /* the last columns at which they may go round */
    alignas(X86_VECTOR_BYTES) pattern passed[2][MOST_WAYS]; /* to a loop that it calls */
    pattern slots[SPILL_SLOTS];                             /* for vectors that do not fit in the registers */
} machine_frame;

/* A row that is not whole vectors ends with one that overlaps them. For a function that folds, this marks the
 * lanes that would count twice. `size` is that of a lane. */
static inline void set_overlap(machine_frame *frame, int64_t size) {
    static const int64_t ones_then_zeros[8] = {-1, -1, -1, -1};
    int64_t new_bytes = frame->cols * size & (X86_VECTOR_BYTES - 1);
    memcpy(&frame->overlap, (const char *)ones_then_zeros + new_bytes, sizeof frame->overlap);
}

static inline void call_machine_code(const uint8_t *code, machine_frame *frame) {
    union {
        const uint8_t *code;
        void(SYSTEM_V *function)(machine_frame *);
    } address = {.code = code};
    address.function(frame);
}

#endif

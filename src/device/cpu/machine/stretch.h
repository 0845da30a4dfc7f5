/* A stretch is straight code for those nodes of a listing that have one period. assemble.c puts loops around
 * stretches, and gives each value that passes between them a home. stretch.c deals out the other registers.
 */
#ifndef DEVICE_CPU_MACHINE_STRETCH_H
#define DEVICE_CPU_MACHINE_STRETCH_H

#include "device/cpu/machine/frame.h"

#include <stddef.h>

#define FRAME RDI
#define COLUMN RCX
#define SPARE RAX /* for the address of a stream that has no register of its own */

enum { NOTHING = -1 };

/* What holds for a whole function. Each array has NOTHING for those that lack what it lists. */
typedef struct {
    x86_code *code;
    const listing *body;
    int bases[MAX_STREAMS];    /* the register with each stream's address */
    int16_t pinned[MAX_NODES]; /* the vector register that is a node's home */
    int16_t homes[MAX_NODES];  /* or else its slot. A store has two, for the ends of a row */
    int free_registers;        /* stretches have those below this */
    int first_free_slot;       /* and those from this on */
    int pushed;                /* registers on the stack */
    bool has_failed;
} function_layout;

/* The vectors at the ends of a row are done first, and wait in slots to be stored. The tail starts the folds.
 */
typedef enum { ROW_MIDDLE, ROW_TAIL, ROW_HEAD } row_part;

typedef struct {
    period when;
    int ways;     /* vectors, whose instructions take turns so that none waits for the one before */
    int elements; /* in each: all the lanes, or 1 */
    row_part part;
} stretch;

void put_stretch(function_layout *function, stretch what);

static inline x86_place in_frame(size_t offset) {
    return (x86_place){.kind = X86_AT_BASE, .number = FRAME, .offset = (int32_t)offset};
}

static inline x86_place slot_place(int slot) {
    return in_frame(offsetof(machine_frame, slots) + slot * sizeof(pattern));
}

/* `field` is an offset in stream_rows. */
static inline x86_place stream_field(int number, size_t field) {
    return in_frame(offsetof(machine_frame, streams) + number * sizeof(stream_rows) + field);
}

static inline x86_place pattern_place(const node *source) {
    return (x86_place){.kind = X86_IN_CODE, .offset = -(source->detail + 1) * X86_VECTOR_BYTES};
}

static inline x86_place home_of(const function_layout *function, int number) {
    int pinned = function->pinned[number];
    return pinned != NOTHING ? in_register(pinned) : slot_place(function->homes[number]);
}

static inline x86_place waiting_place(const function_layout *function, int store, row_part part) {
    return slot_place(function->homes[store] + (part == ROW_HEAD));
}

/* A stream's element at the present column. It may write code that sets SPARE. */
x86_place stream_place(const function_layout *function, int number);

/* The instruction that stores so many bytes. */
x86_op store_op(int bytes);

#endif

/* A listing is the body of one loop: instructions on whole vectors, each of which names the earlier ones that
 * it reads. It has no registers yet. lower.h writes listings, and assemble.h makes functions of them. */
#ifndef DEVICE_CPU_MACHINE_LISTING_H
#define DEVICE_CPU_MACHINE_LISTING_H

#include "device/cpu/machine/x86.h"

enum { MAX_NODES = 1024, MAX_PATTERNS = 256, MAX_STREAMS = 64, NO_NODE = -1 };

/* The memory that a function may use for vectors that do not fit in the registers. */
enum { SPILL_SLOTS = 64, SPILL_BYTES = SPILL_SLOTS * X86_VECTOR_BYTES };

typedef enum { NODE_INSTRUCTION, NODE_PATTERN, NODE_LOAD, NODE_STORE } node_kind;

typedef struct {
    node_kind kind;
    x86_op op;
    int detail;       /* an instruction's immediate, or the number of a pattern or of a stream */
    int arguments[3]; /* or NO_NODE */
    bool is_uniform;  /* the same in every round, so it is made once, before the loop */
} node;

/* Elements in memory. A load of fewer bytes than a vector has repeats them to fill it. A store takes the
 * first. */
typedef struct {
    int size;        /* of an element */
    bool is_uniform; /* it is one element */
    bool is_far;     /* it may not be in the cache, so it is fetched ahead */
} stream;

/* A constant vector. */
typedef struct {
    uint8_t bytes[X86_VECTOR_BYTES];
} pattern;

typedef struct {
    int lanes; /* elements in a vector */
    node nodes[MAX_NODES];
    int node_count;
    stream streams[MAX_STREAMS];
    int stream_count;
    /* These outlast the loop. Pattern i is to lie i + 1 vectors before the start of the code. */
    pattern patterns[MAX_PATTERNS];
    int pattern_count;
    bool is_too_large; /* something did not fit, so the listing is wrong */
} listing;

void listing_restart(listing *self, int lanes);

/* Each returns a node, which may be an equal one from before. */
int listing_add(listing *self, node wanted);
int listing_pattern(listing *self, pattern wanted);
/* The pattern with these low `size` bytes in every lane. */
int listing_repeat(listing *self, uint64_t bits, int size);

/* Returns its number. */
int listing_stream(listing *self, stream wanted);

static inline int listing_op(listing *self, x86_op op, int a, int b) {
    return listing_add(self, (node){.op = op, .arguments = {a, b, NO_NODE}});
}

static inline int listing_op_with(listing *self, x86_op op, int a, int b, int immediate) {
    return listing_add(self, (node){.op = op, .detail = immediate, .arguments = {a, b, NO_NODE}});
}

/* mask ? chosen : other, in lanes of 4 or 8 bytes. */
static inline int listing_choose(listing *self, int mask, int chosen, int other) {
    return listing_add(self, (node){.op = VBLENDVPS, .arguments = {other, chosen, mask}});
}

#endif

/* A listing is the body of a loop over rows and their elements: instructions on whole vectors, each of which
 * names the earlier ones that it reads. It has no registers yet. lower.h writes listings, and assemble.h
 * makes functions of them. */
#ifndef DEVICE_CPU_MACHINE_LISTING_H
#define DEVICE_CPU_MACHINE_LISTING_H

#include "device/cpu/kernels.h"
#include "device/cpu/machine/x86.h"

enum { MAX_NODES = 1024, MAX_PATTERNS = 256, MAX_STREAMS = 96, NO_NODE = -1 };

/* When a node is made, which is as seldom as its arguments allow. */
typedef enum { EACH_CALL, EACH_ROW, EACH_ELEMENT, AFTER_ROW } period;

/* A load may be put off until its last reader, unless that is a store. So a store to memory that is also
 * loaded must follow every instruction that reads the load.
 *
 * A fold combines its first argument over a row, by its `op`, lane by lane. The second is a pattern that `op`
 * leaves things unchanged by. A sum may have a third, which multiplies the first. Whatever reads a fold comes
 * after the row.
 *
 * A call has one of the kernels' loops make its result, from one argument or two. */
typedef enum { NODE_INSTRUCTION, NODE_PATTERN, NODE_LOAD, NODE_STORE, NODE_FOLD, NODE_CALL } node_kind;

typedef struct {
    node_kind kind;
    x86_op op;
    int detail;       /* an instruction's immediate, or the number of a pattern, a stream or a loop */
    int arguments[3]; /* or NO_NODE */
    period when;      /* listing_add sets it */
} node;

/* Elements in memory. A load of fewer bytes than a vector has repeats them to fill it. A store takes the
 * first. */
typedef struct {
    int size;          /* of an element */
    period changes;    /* it has one element in all, one for each row, or contiguous rows */
    bool is_far;       /* it may not be in the cache, so it is fetched */
    int fetched_ahead; /* bytes */
} stream;

/* A constant vector. */
typedef struct {
    uint8_t bytes[X86_VECTOR_BYTES];
} pattern;

typedef struct {
    int lanes;             /* elements in a vector */
    const map_loop *loops; /* for calls */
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

/* a * b + c, rounded once. */
static inline int listing_fma(listing *self, int a, int b, int c) {
    return listing_add(self,
                       (node){.op = self->lanes == 4 ? VFMADD231PD : VFMADD231PS, .arguments = {a, b, c}});
}

static inline void listing_store(listing *self, int stream_number, int stored) {
    listing_add(self,
                (node){.kind = NODE_STORE, .detail = stream_number, .arguments = {stored, NO_NODE, NO_NODE}});
}

/* mask ? chosen : other, in lanes of 4 or 8 bytes. */
static inline int listing_choose(listing *self, int mask, int chosen, int other) {
    return listing_add(self, (node){.op = VBLENDVPS, .arguments = {other, chosen, mask}});
}

#endif

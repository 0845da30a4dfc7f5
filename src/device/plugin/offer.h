/* A launch as a plug-in is offered it. The public form has a name in place of programs and attributes, so
 * those can change freely, and only the launches that have a name are offered. */
#ifndef DEVICE_PLUGIN_OFFER_H
#define DEVICE_PLUGIN_OFFER_H

#include "core/scratch.h"
#include "device/loop.h"
#include "device/plugin/plugin.h"

enum { MAX_OFFERED_OPERANDS = 3 };

typedef struct {
    int64_t shape[MAX_LOOP_RANK], strides[MAX_LOOP_RANK];
    int source;      /* its position in the launch, or -1 if it is a constant of the program */
    double constant; /* if so */
    void *buffer;    /* NULL until the launch runs */
    int64_t offset;
} offered_operand;

struct ct_launch {
    const char *name;
    ct_dtype dtype;
    int ndim, operand_count;
    offered_operand operands[MAX_OFFERED_OPERANDS];

    /* A product is offered with one batch dimension. It is run once for each position of any others, which
     * are the first dimensions of the loop. */
    int repeated_dims;
};

/* False if the launch has no name. A product's epilogue is not looked at. `work` is kept for run_offer. */
bool make_offer(ct_launch *offer, loop *work, const launch *what);
/* Numbers that are on the host are first put in scratch, so that a plug-in sees only its own buffers. */
ct_status run_offer(ct_launch *offer, const loop *work, const launch *what, scratch *room);

#endif

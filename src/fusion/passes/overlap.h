/* Where what one nest reads lies in what another has written. The two may count the same memory quite
 * differently, as after a reshape, a transpose or a slice. */
#ifndef FUSION_PASSES_OVERLAP_H
#define FUSION_PASSES_OVERLAP_H

#include "fusion/passes/nest.h"

typedef enum { LIES_OUTSIDE, LIES_INSIDE, LIES_ACROSS, CANNOT_TELL } overlap_kind;

typedef struct {
    overlap_kind kind;

    /* If it lies inside: the writer's position for the reader's first, and for each of the reader's loops, in
     * which of the writer's it moves, or -1, and how far at each turn. */
    int64_t origin[NEST_RANK];
    int moves_in[NEST_RANK];
    int64_t moves_by[NEST_RANK];

    /* If it lies across an edge: a turn of one of the reader's loops that is on that edge, or next to it. */
    int dim;
    int64_t turn;
} overlap;

/* It may split the reader's loops. */
overlap find_overlap(nest *reader, const nest_access *read, const nest *writer, const nest_access *written);

/* An access of the writer's, in the loops of a reader that lies inside. */
nest_access seen_from_reader(const overlap *inside, int reader_rank, const nest_access *of_writer);

#endif

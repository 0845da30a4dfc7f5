/* The passes, each of which rewrites a graph into one that gives the same, to rounding. A pass that runs out
 * of memory records that, and leaves the graph whole. */
#ifndef FUSION_PASSES_PASSES_H
#define FUSION_PASSES_PASSES_H

#include "fusion/graph.h"

/* All of them, in order. */
void run_passes_on(graph *self);

/* versions.c */
void rename_overwritten_blocks(graph *self);
void drop_dead_work(graph *self);
void reuse_dying_blocks(graph *self);

/* inline.c. Unless it `may_repeat`, only work that is then done just once, and copies, are moved. */
void inline_blocks(graph *self, bool may_repeat);
/* merge.c */
void merge_nests(graph *self);
/* short_loops.c */
void unroll_short_loops(graph *self);
void gather_strided_reads(graph *self);
/* epilogues.c */
void join_epilogues(graph *self);
/* attention.c */
void recognise_attention(graph *self);
/* layouts.c */
void choose_layouts(graph *self);

/* Whether a GPU should hold it in one batch with the task before it. */
bool can_share_batch(const task *self);

#endif

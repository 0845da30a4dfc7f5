/* How the kernels of lines.kernel share out a loop. A group is divided into teams, one to a line. If lines
 * are few and long, each is cut into parts for different groups, and a second stage joins the parts' results.
 * The plan follows from the loop alone, so results are the same from run to run. */
#ifndef DEVICE_GPU_LINES_H
#define DEVICE_GPU_LINES_H

#include "device/gpu/call.h"

typedef struct {
    int width; /* elements in a pack */
    int64_t lines;
    int64_t units; /* packs in a line */
    int team;      /* threads that share a line, a power of two */
    int gap;       /* between a team's threads, in the group */
    int64_t parts; /* of a line */
    int64_t span;  /* units in a part */
} line_plan;

/* A row program pays a kernel run for each pass if it is split, so it asks for more reason. */
typedef enum { SPLIT_IF_USEFUL, SPLIT_IF_IDLE } splitting;

/* The loop is simplified. Threads follow the way that operand `leader` lies. */
line_plan plan_lines(const loop *work, int leader, splitting when);
/* The operands have been added. */
ct_status call_run_on_lines(kernel_call *call, const loop *work, const line_plan *plan);

/* Whether the second stage can be left to whichever group of each line finishes last. It reads the parts in
 * their order, so the result is the same whichever that is. */
bool can_finish_in_place(const gpu *self, const line_plan *plan);
/* Adds the `arrivals` by which that group knows itself. They are zero between kernel runs. */
ct_status call_arrivals(kernel_call *call);

/* Scratch for each part's result, dense over the outer dimensions, with the parts slowest. */
bool take_partials(scratch *room, operand *partials, const loop *work, int64_t parts, ct_dtype dtype);

#endif

/* Finding the elements that have some stretch of ranks in one contiguous line. */
#ifndef DEVICE_CPU_INDEX_RANK_LINE_H
#define DEVICE_CPU_INDEX_RANK_LINE_H

#include "device/cpu/index/sort_kernels.h"

/* What is wanted of every line of a launch. */
typedef struct {
    ct_dtype lane;
    int64_t length;       /* below 2^32 */
    int64_t first, count; /* of the ranks */
    int64_t flip;         /* as in `digit_rule` */
    bool nan_wins;        /* as in `ranking_rules` */
    int width;            /* threads that share one line */
} ranking;

/* Whether so few ranks are wanted that most elements are only looked at once. */
bool keeps_few(const ranking *wanted);

int64_t ranking_room_bytes(const ranking *wanted);

/* The elements and `values`, which may be NULL, are in the lane dtype. */
void rank_line(const ranking *wanted, int64_t *positions, void *values, const void *elements, char *room);

#endif

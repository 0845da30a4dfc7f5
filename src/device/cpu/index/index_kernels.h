/* The innermost loops of indexing and masking. */
#ifndef DEVICE_CPU_INDEX_INDEX_KERNELS_H
#define DEVICE_CPU_INDEX_INDEX_KERNELS_H

#include "device/cpu/kernels.h"

/* Runs of contiguous elements. Run i goes from from_offsets[i] elements past `from` to to_offsets[i] past
 * `to`, and they go in that order. */
typedef struct {
    int64_t count, length; /* runs, and the elements in each */
    int64_t size;          /* of an element */
    char *to;
    const char *from;
    const int64_t *to_offsets, *from_offsets;
    bool repeats; /* the source of each is one element */
} run_list;

enum { SHORTEST_RUN_BYTES = 16 };

struct scatter_kernels {
    /* By MAP_ADD, MAP_MUL, MAP_MAXIMUM or MAP_MINIMUM. */
    void (*combine_runs)(const run_list *runs, map_function combine);
};

enum { MOST_LISTED = 2048, LIST_SLACK = 8 };

struct index_kernels {
    void (*copy_runs)(const run_list *runs);
    /* Whether all of `n` contiguous indices are from `lowest` to `highest`. */
    bool (*are_within)(int64_t n, const int64_t *indices, int64_t lowest, int64_t highest);

    /* How many bytes of the mask are not 0. */
    int64_t (*count_chosen)(int64_t n, const uint8_t *mask);
    /* The same for at most MOST_LISTED, and their positions. It may write LIST_SLACK more. */
    int64_t (*list_chosen)(int64_t n, uint16_t *positions, const uint8_t *mask);
};

#endif

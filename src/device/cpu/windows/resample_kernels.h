/* The innermost loops of LAUNCH_RESAMPLE. */
#ifndef DEVICE_CPU_WINDOWS_RESAMPLE_KERNELS_H
#define DEVICE_CPU_WINDOWS_RESAMPLE_KERNELS_H

#include "device/cpu/kernels.h"

/* Sample i is made of the taps from starts[i] up to starts[i + 1]. */
typedef struct {
    int64_t old_size, new_size;
    const int64_t *starts, *positions;
    const double *weights;
} sample_taps;

/* A row has `cols` pixels of `channels` elements. Rows are numbered on through all the images. */
typedef struct {
    sample_taps rows, cols;
    int64_t channels;
    bool only_picks;
    double scale, divisor; /* of each sum. The scale costs nothing, but is rounded into the weights. */
    ct_dtype dtype;        /* of the input: the lane's, or a 16-bit float */
    const char *input, *input_end;
    int64_t lead; /* how far ahead to fetch the input, in bytes */

    /* What `lay_out_steps` makes of the columns' taps. */
    int64_t pieces;       /* of a new row: its vectors, or with many channels its pixels */
    int64_t *step_starts; /* one for each piece, and one more */
    int64_t *step_offsets;
    void *steps;
    bool shuffles_sums; /* rather than their taps */
} resampler;

enum { MOST_BLENDED_ROWS = 32 };

struct resample_kernels {
    int lanes;
    /* With fewer channels than lanes, there is at most a step for each tap of each channel, and it takes two
     * vectors. Otherwise there is one for each tap, and it takes one element. */
    void (*lay_out_steps)(resampler *self);
    /* Writes `count` new rows from `first` on, in the lane dtype. It may spoil what follows them, up to
     * `out_end`. The room has space for as many old rows, each rounded up to whole vectors, and a vector
     * more. */
    void (*make_rows)(const resampler *self, int64_t first, int64_t count, void *out, void *out_end,
                      void *room);
};

#endif

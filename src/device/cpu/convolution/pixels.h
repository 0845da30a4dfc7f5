/* What the forms whose lanes run along the filters share.
 *
 * A *pixel* is the channels at one position, side by side. A tile of the input is padded and staged as
 * pixels, whatever its layout. The weights are packed in *panels* of a few vectors of filters. A tile's sums
 * are made as pixels too. If the output lies so, the kernels finish them and store them there. Otherwise they
 * go through a thread's room. */
#ifndef DEVICE_CPU_CONVOLUTION_PIXELS_H
#define DEVICE_CPU_CONVOLUTION_PIXELS_H

#include "device/cpu/convolution/correlation.h"

/* Place i has one output in each phase, and they read positions first + skip * (i * stride + [0, reach)). */
typedef struct {
    int64_t count, stride, first, reach;
    int64_t skip;  /* over 1 only where a window is one tap, so that what lies between is not staged */
    int64_t tile;  /* the most places in a tile */
    int64_t pitch; /* from one staged pixel to the next, in elements */
} pixel_axis;

typedef struct {
    const correlation *problem;
    pixel_axis axes[SPATIAL_RANK];
    int64_t staged_groups; /* that are staged side by side. 1 unless the form says otherwise */
    int64_t staged_pixels, staged_bytes;
    int64_t panel, panels; /* filters in a panel, and panels in a group */
} pixel_plan;

/* Sets all but the tiles, and what follows from them. */
void start_pixel_plan(pixel_plan *plan, const correlation *problem);
/* For tiles of one plane. False if one would be too large to stage. */
bool plan_pixel_tiles(pixel_plan *plan, int64_t rows, int64_t cols);

/* A patch is one tile of one group of one image. */
typedef struct {
    int64_t image, group;
    int64_t origin[SPATIAL_RANK], places[SPATIAL_RANK];
    int64_t outputs[SPATIAL_RANK]; /* of all the phases */
} pixel_patch;

/* Sets its `outputs`, which leave out any places past the edge. */
void count_outputs(const correlation *problem, pixel_patch *patch);

void stage_pixels(const pixel_plan *plan, const pixel_patch *patch, char *staged);

/* Where the kernels put a patch's sums, for some of its group's filters. */
typedef struct {
    int64_t first, count; /* of the filters */
    char *data;
    int64_t pitches[SPATIAL_RANK];
    finishing finish; /* what they are to do to them. Any residual lies as they do. */
} pixel_sums;

/* The bytes of room that so many outputs need, which are none if the output lies as pixels. */
int64_t bytes_for_sums(const correlation *problem, int64_t outputs, int64_t filters);
pixel_sums place_sums(const correlation *problem, const pixel_patch *patch, int64_t first, int64_t count,
                      char *room);
/* Does what the kernels have left, if anything. */
void store_pixels(const correlation *problem, const pixel_patch *patch, const pixel_sums *sums);

/* The filters that a panel really has. */
static inline int64_t filters_in_panel(const pixel_plan *plan, int64_t panel) {
    return min64(plan->panel, plan->problem->filters - panel * plan->panel);
}

/* As [count, taps, panel] for channels [first, first + count). Spare filters are zeros. */
void pack_weights(const pixel_plan *plan, char *to, int64_t group, int64_t panel, int64_t first,
                  int64_t count);

/* A pitch for rows of so many elements, that does not crowd them into a few of the cache's sets. */
int64_t uncrowded_pitch(int64_t elements, ct_dtype lane);
/* The same as an odd count of whole cache lines. */
int64_t odd_lines(int64_t elements, ct_dtype lane);

#endif

/* What the forms whose lanes run along the filters share.
 *
 * A *pixel* is the channels at one position, side by side. A tile of the input is padded and staged as
 * pixels, whatever its layout. The weights are packed in *panels* of a few vectors of filters. A tile's sums
 * are made as pixels too, a panel at a time, and then transposed into the output. */
#ifndef DEVICE_CPU_CONVOLUTION_PIXELS_H
#define DEVICE_CPU_CONVOLUTION_PIXELS_H

#include "device/cpu/convolution/correlation.h"

/* Place i has one output in each phase, and they read positions i * stride + first + [0, reach). */
typedef struct {
    int64_t count, stride, first, reach;
    int64_t grain;       /* a tile is whole grains, and the last tile takes what is left over too */
    int64_t tile, tiles; /* places in a tile, and tiles */
    int64_t longest;     /* of the tiles */
    int64_t pitch;       /* from one staged pixel to the next, in elements */
} pixel_axis;

typedef struct {
    const correlation *problem;
    pixel_axis axes[SPATIAL_RANK];
    int64_t patches;     /* a patch is one tile of one group of one image */
    int64_t most_places; /* in a tile */
    int64_t staged_pixels, staged_bytes;
    int64_t panel, panels; /* filters in a panel, and panels in a group */
} pixel_plan;

/* The tiles have about so many places, and are made of these grains. If one would be too large to stage,
 * the plan is unfinished and its `staged_pixels` is INT64_MAX. */
pixel_plan plan_pixels(const correlation *problem, int64_t places, const int64_t *grains);

typedef struct {
    int64_t image, group;
    int64_t origin[SPATIAL_RANK], places[SPATIAL_RANK];
    int64_t outputs[SPATIAL_RANK]; /* of all the phases. Its sums are dense: [outputs..., panel] */
} pixel_patch;

pixel_patch pixel_patch_at(const pixel_plan *plan, int64_t number);

/* Stages channels [first, first + count) of each pixel, and leaves the others alone. */
void stage_pixels(const pixel_plan *plan, const pixel_patch *patch, char *staged, int64_t first,
                  int64_t count);
void store_pixels(const pixel_plan *plan, const pixel_patch *patch, char *sums, int64_t panel);

/* The filters that a panel really has. */
static inline int64_t filters_in_panel(const pixel_plan *plan, int64_t panel) {
    return min64(plan->panel, plan->problem->filters - panel * plan->panel);
}

/* As [count, taps, panel] for channels [first, first + count), and [panel]. Spare filters are zeros. */
void pack_weights(const pixel_plan *plan, char *to, int64_t group, int64_t panel, int64_t first,
                  int64_t count);
void pack_bias(const pixel_plan *plan, char *to, int64_t group, int64_t panel);

/* A pitch for rows of so many elements, that does not crowd them into a few of the cache's sets. */
int64_t uncrowded_pitch(int64_t elements, ct_dtype lane);

#endif

/* The windows of Winograd's method, and moving values between them and their terms.
 *
 * The method takes the rows, the columns or both, where they have a stride of 1 and their taps come in
 * threes. A window's outputs are one dilation apart, so a *cell* of neighbouring outputs has a window for
 * each remainder of the dilation. The cells at the far edges may hang over them. A *chunk* is three taps
 * along those axes, and one along the others. The chunks are summed as more channels would be.
 *
 * A group's cells are numbered in row-major order through all the images, and any run of them can be taken as
 * a *block*. It is made of a few patches, each a rectangle of one plane. */
#ifndef DEVICE_CPU_CONVOLUTION_WINOGRAD_CELLS_H
#define DEVICE_CPU_CONVOLUTION_WINOGRAD_CELLS_H

#include "device/cpu/convolution/convolution_kernels.h"
#include "device/cpu/convolution/pixels.h"

typedef struct {
    int64_t outputs, values, taps; /* of a window. All three are 1 along an axis that is not transformed. */
    int64_t windows, places;       /* in a cell */
    int64_t cells;
} cell_axis;

typedef struct {
    pixel_plan plan;
    correlation_phase phase;
    winograd_method method;
    cell_axis axes[SPATIAL_RANK];
    int64_t cells, cell_windows; /* in a group, and in a cell */
    int64_t terms, chunks;
    bool stages_input;
    bool reads_outputs; /* see aim_grid_at_outputs */
} cell_grid;

/* For windows of so many outputs along an axis. False if no axis suits the method. */
bool start_cell_grid(cell_grid *grid, const correlation *problem, int outputs);
/* For a copy of a grid, whose correlation's source is the gradient of the original's output. Its windows then
 * read their own outputs, and spread them over the terms. */
void aim_grid_at_outputs(cell_grid *grid);
/* For blocks of at most so many cells. False if their patches are too large to stage. */
bool plan_cell_blocks(cell_grid *grid, int64_t cells);

/* The first patch of a group's cells [*next, end), past which it moves `next`. */
pixel_patch next_cell_patch(const cell_grid *grid, int64_t group, int64_t *next, int64_t end);

/* Where a chunk's taps lie, if those of the weight are `pitch` bytes apart from `first` on. */
void list_chunk_taps(const cell_grid *grid, int64_t chunk, char *first, int64_t pitch, char **pixels);

/* The terms of a patch's windows, as [terms, windows, lanes]. The distances count elements. */
typedef struct {
    char *data;
    int64_t row, pitch;
} window_terms;

/* The lanes are [chunks, channels]. `staged` is the plan's room, and `zeros` a pixel of them. Each of these
 * moves `terms` on to the next patch. */
void transform_patch_input(const cell_grid *grid, const pixel_patch *patch, window_terms *terms, char *staged,
                           char *zeros);
/* `spare` is a pixel to take what hangs over. False if a sum is not finite. */
bool transform_patch_output(const cell_grid *grid, const pixel_patch *patch, window_terms *terms,
                            const pixel_sums *sums, char *spare);

#endif

/* Moves one tap of many windows from an image, or adds it back. The last vector of a row overlaps the one
 * before it, which costs less than a masked store. */
#include "device/cpu/kernels/image_lanes.h"
#include "device/cpu/windows/unfold_kernels.h"

static void copy_to_windows(const tap_block *given) {
    const tap_block block = *given; /* a copy, which the stores cannot change */
    int64_t last = block.cols - LANES;
    for (int64_t row = 0; row < block.rows; row++) {
        element *to = (element *)block.windows + row * block.window_pitch;
        const element *from = (const element *)block.image + row * block.image_pitch;
        prefetch_ahead(to + block.cols);
        if (block.image_stride != 1 || last < 0) {
            for (int64_t col = 0; col < block.cols; col++) to[col] = from[col * block.image_stride];
            continue;
        }
        for (int64_t col = 0; col < last; col += LANES) {
            prefetch_ahead(to + col);
            store(to + col, load(from + col));
        }
        store(to + last, load(from + last));
    }
}

static void add_to_image(const tap_block *given) {
    const tap_block block = *given;
    int64_t last = block.cols - LANES;
    for (int64_t row = 0; row < block.rows; row++) {
        element *to = (element *)block.image + row * block.image_pitch;
        const element *from = (const element *)block.windows + row * block.window_pitch;
        prefetch_ahead(from + block.cols);
        if (block.image_stride != 1 || last < 0) {
            for (int64_t col = 0; col < block.cols; col++) to[col * block.image_stride] += from[col];
            continue;
        }
        lanes last_sums = (lanes)load(to + last) + (lanes)load(from + last); /* before the overlap changes */
        for (int64_t col = 0; col < last; col += LANES) {
            prefetch_ahead(from + col);
            store(to + col, (vf32)((lanes)load(to + col) + (lanes)load(from + col)));
        }
        store(to + last, (vf32)last_sums);
    }
}

const unfold_kernels PER_LANE(unfolders) = {.copy_to_windows = copy_to_windows, .add_to_image = add_to_image};

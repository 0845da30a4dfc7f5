/* A function is recorded at several sizes, and the recordings are made one. A number that differs among them
 * must follow from the free sizes as a sum of their products, such as 12 * batch * length + 1, and is then
 * computed in the graph. */
#ifndef ONNX_EXPORT_FREE_SIZES_H
#define ONNX_EXPORT_FREE_SIZES_H

#include "onnx/export/terms.h"

enum { MOST_FREE_SIZES = 4 };

typedef struct {
    const char *label;
    int input, dim; /* where the graph can read it */
    int64_t least;  /* of the sizes that are tried */
} free_size;

typedef struct {
    free_size items[MOST_FREE_SIZES];
    int count;
} free_sizes;

/* One recording. Its first terms are its inputs, and its last its outputs. */
typedef struct {
    term_list list;
    int input_count, output_count;
} recording;

/* There is one for each corner of a unit cube, which give the sums' coefficients, and one further off that
 * checks them. */
static inline int recordings_for(const free_sizes *sizes) {
    return sizes->count ? (1 << sizes->count) + 1 : 1;
}

static inline int64_t size_in_recording(const free_sizes *sizes, int which, int recorded) {
    return sizes->items[which].least + (recorded >> sizes->count ? 5 : recorded >> which & 1);
}

/* Leaves in the first recording only what its outputs need, in order, and true at any size. */
bool merge_recordings(recording *all, const free_sizes *sizes);

#endif

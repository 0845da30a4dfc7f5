/* What each storage holds, as terms. Launches read and write strided parts of storages, and ONNX has only
 * whole values. So a read becomes reshapes, slices and transposes of what the storage holds, and a write
 * gives it a new value. No view op needs a translation of its own. */
#ifndef ONNX_EXPORT_CONTENTS_H
#define ONNX_EXPORT_CONTENTS_H

#include "launch/launch.h"
#include "onnx/export/terms.h"

/* All zeros, but for `list`, is an empty one. */
typedef struct {
    term_list *list;
    table places; /* by a storage's address; the tags are positions in `all` */
    struct storage_contents *all;
    int count;
    unsigned capture; /* that the storages which may be written were made in */
} known_contents;

void free_contents(known_contents *self);

/* For a contiguous tensor that is all of its storage. Only an input may be written. */
bool declare_contents(known_contents *self, const ct_tensor *x, term *value);

/* It has size 1 where the operand is broadcast. */
term *read_operand(known_contents *self, const launch_operand *operand);
static inline term *read_in_full(known_contents *self, const launch_operand *operand) {
    return expanded(self->list, read_operand(self, operand), operand_shape(operand));
}
/* Converts and broadcasts the value. */
bool write_operand(known_contents *self, const launch_operand *operand, term *value);

/* The shape that its storage's value has, if the operand is all of that, in order. Otherwise CT_NO_INTS. */
ct_ints shape_behind(const known_contents *self, const launch_operand *operand);

/* For reading and writing by position: all of the operand's storage as a vector, and where each of the first
 * `ndim` dimensions' elements is in that. */
launch_operand whole_vector(const launch_operand *operand, int64_t *room_for_size);
term *places_of(term_list *list, const launch_operand *operand, int ndim);

#endif

/* What a binding needs to load and save PyTorch's nested values as its own. Aliases in the op table reach
 * these. */
#ifndef IO_FOR_BINDINGS_H
#define IO_FOR_BINDINGS_H

#include <corten/corten.h>

/* As ct_load, on the CPU, but each pickle comes as a tape; see pickle_tape.c. */
ct_dict *load_whole(const char *path, bool may_map);
ct_dict *load_whole_from(const ct_tensor *bytes);

/* The opcodes that make `x` in PyTorch's pickle, as uint8. `storages` starts empty, and gains those that they
 * name. */
ct_tensor *pickle_of_tensor(ct_dict *storages, const ct_tensor *x);
/* Writes PyTorch's archive of a whole pickle, those storages and their dict's metadata. With no path, gives
 * its bytes. */
ct_tensor *save_pickled(const ct_tensor *pickle, const ct_dict *storages, const char *path);

#endif

#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include <corten/corten.h>

#include <jansson.h>

/* JSON has no infinity, so that is text. NaN, where there is no value, is null. */
json_t *number_in(const ct_tensor *x);

/* An object of the dict's texts and plain values. */
json_t *metadata_in(const ct_dict *file);

#endif

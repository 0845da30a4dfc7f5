/* Growing a tensor in a dict, for the layers that keep a cache. */
#ifndef OPS_NEURAL_APPEND_H
#define OPS_NEURAL_APPEND_H

#include "core/dict.h"

/* ct_dict_append, with the longer tensor put in `to`. What can be seen of `from` does not change. */
const ct_tensor *append_into(ct_dict *to, const ct_dict *from, const char *name, const ct_tensor *input,
                             int64_t dim);

#endif

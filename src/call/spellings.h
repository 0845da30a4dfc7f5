/* For the aliases in the op table that take more than an expression. Each runs in the scope of ct_call. */
#ifndef CALL_SPELLINGS_H
#define CALL_SPELLINGS_H

#include "autograd/recompute.h"
#include "core/quantized.h"
#include "io/for_bindings.h"
#include "onnx/module.h"
#include "ops/ops.h"
#include "optim/for_bindings.h"

/* The `out` form of an alias. */
ct_status copy_to_out(ct_tensor *out, const ct_tensor *result);

/* A 0-d tensor is a count of sections, and a vector has the positions to cut at. */
ct_list *split_by_tensor(const ct_tensor *x, const ct_tensor *cuts, int64_t dim);
/* Over the last `count` dimensions of `a` and the first of `b`. */
ct_tensor *tensordot_of_ends(const ct_tensor *a, const ct_tensor *b, int64_t count);
/* `dims` has those of `a` and then those of `b`. */
ct_tensor *tensordot_of_pair(const ct_tensor *a, const ct_tensor *b, ct_ints dims);
/* NaN for no elements. Equal elements share the gradient. */
ct_tensor *median_of_all(const ct_tensor *x);
/* The padding that PyTorch calls "same" or "valid"; after a failure, no list. */
ct_ints padding_named(const char *name);

/* The function of each tensor. */
ct_list *each_of(unary_op function, const ct_list *all);
/* As tensor_split, but the parts must be equal. */
ct_list *split_evenly(const ct_tensor *x, int64_t sections, int64_t dim);
/* Detached. A write through it does not count against what autograd has saved, as with PyTorch's `.data`. */
ct_tensor *unchecked_alias(const ct_tensor *x);
/* The op that made it, or NULL for a leaf. */
const char *maker_of(const ct_tensor *x);

/* Whether backward from the outputs would come to any leaf but these. */
bool reaches_other_leaves(const ct_list *outputs, const ct_list *leaves);

bool has_layout(const ct_tensor *x, const char *name);

#endif

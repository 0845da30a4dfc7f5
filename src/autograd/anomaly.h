/* Anomaly mode, which names the op that a NaN began in. A NaN in the forward pass is only noted, since a
 * later op may discard it; one in a root or a gradient fails backward. */
#ifndef AUTOGRAD_ANOMALY_H
#define AUTOGRAD_ANOMALY_H

#include "autograd/graph.h"

/* For where backward starts, and for a gradient that the rule of `maker` has given. Both are true at once
 * when the mode is off. */
bool expect_sound_root(const node *root);
bool expect_sound_gradient(const node *maker, const ct_tensor *grad);

#endif

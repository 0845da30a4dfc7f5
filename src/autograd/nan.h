/* Whether a tensor has NaN, for anomaly mode. It knows nothing of the graph, which calls it as it records. */
#ifndef AUTOGRAD_NAN_H
#define AUTOGRAD_NAN_H

#include "dispatch/dispatch.h"

/* 1, 0, or -1 after a failure. The host waits for the answer. */
int has_nan(const ct_tensor *x);

#endif

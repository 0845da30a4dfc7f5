/* What the losses share. */
#ifndef OPS_NEURAL_LOSS_H
#define OPS_NEURAL_LOSS_H

#include "ops/ops.h"

/* `total_weight` is what the mean divides by; CT_NONE stands for the number of losses. */
const ct_tensor *reduce_losses(const ct_tensor *losses, const char *reduction, const ct_tensor *total_weight);

#endif

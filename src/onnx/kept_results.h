/* Results that follow only from constants, shapes and weights are kept from run to run, as keepsakes of their
 * nodes. Each is found by the stamps of what it was made from, and gets a stamp that nothing else ever has.
 */
#ifndef ONNX_KEPT_RESULTS_H
#define ONNX_KEPT_RESULTS_H

#include "onnx/run_state.h"

/* It changes with every write to the weight. 0 if that cannot be known, or the weight's uses must be
 * recorded. */
uint64_t stamp_of_weight(const ct_tensor *weight);

typedef ct_list *(*result_maker)(const onnx_call *call);

/* What `make` gives, which must follow from those of the call's inputs whose bits are set in `used`; the last
 * bit stands for all the rest. Sets `stamp`, which is 0 if it could not be kept. */
ct_list *kept_or_made(const onnx_call *call, uint32_t used, result_maker make, uint64_t *stamp);

#endif

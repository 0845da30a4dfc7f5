/* The search is one reduction of x != x over the real and imaginary parts. */
#include "autograd/nan.h"

int has_nan(const ct_tensor *x) {
    static const map_step differs = {.function = MAP_NE, .arguments = {0, 0, 0}}; /* x != x */
    static const map_program is_nan = {
        .input_count = 1, .step_count = 1, .output_count = 1, .steps = &differs, .outputs = {1}};
    if (device_of(x) == &meta_device) return 0;
    const ct_tensor *reals = pairs_alias(x);
    if (!reals) return -1;
    reduction any = {.combine = MAP_ADD,
                     .dims = first_dims(rank_of(reals)),
                     .dtype = CT_BOOL,
                     .lane = lane_of(dtype_of(reals)),
                     .prologue = &is_nan};
    const ct_tensor *found = converted(reduce_new(&any, TENSORS(reals)), CT_BOOL, &cpu_device);
    return settled(found, FOR_READING) ? *(const bool *)first_element(found) : -1;
}

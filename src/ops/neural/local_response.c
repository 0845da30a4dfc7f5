/* Local response normalisation: a division by a power of the mean square in a window of channels. */
#include "ops/ops.h"

const ct_tensor *op_local_response_norm(const ct_tensor *input, int64_t size,
                                        const ct_local_response_norm_options *o) {
    if (!expect_rank(input, 3, MAX_RANK, "input") || !expect_floats(input) ||
        !expect_at_least(size, 1, "size"))
        return NULL;
    if (!numel_of(input)) return input;
    ct_tensor *squares =
        ct_pad(ct_square(widened(ct_transpose(input, 1, -1))), CT_INTS(size / 2, (size - 1) / 2));
    ct_tensor *means = ct_transpose(ct_mean(ct_unfold(squares, -1, size, 1), CT_INTS(-1)), 1, -1);
    return to_dtype_of(
        input, ct_mul(input, ct_pow(ct_add(ct_float(o->k), means, ct_float(o->alpha)), ct_float(-o->beta))));
}

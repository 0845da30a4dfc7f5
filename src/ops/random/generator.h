/* Drawing from a generator's stream, for the ops that shape its bits into other distributions. */
#ifndef OPS_RANDOM_GENERATOR_H
#define OPS_RANDOM_GENERATOR_H

#include "autograd/recompute.h"
#include "ops/ops.h"

/* Random int32 or int64 words. Each call takes its own stretch of the stream of `source`, which may be
 * CT_NONE. */
ct_tensor *draw_bits(ct_generator *source, ct_ints shape, ct_dtype word, device *place);
/* Takes the same stretch, for a kernel that makes the words itself. */
bool reserve_words(random_draw *drawn, ct_generator *source, int64_t count, ct_dtype word);
/* Multiples of 2^-digits in [0, 1), where `dtype` has that many digits, so that rounding never reaches 1. */
ct_tensor *draw_unit(ct_generator *source, ct_ints shape, ct_dtype dtype, device *place);

/* Gives `to` the state of `from`. */
void copy_generator(ct_generator *to, const ct_generator *from);

#endif

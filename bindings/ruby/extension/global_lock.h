/* Running an op without Ruby's global lock, from the moment that it proves long. */
#ifndef RUBY_NATIVE_GLOBAL_LOCK_H
#define RUBY_NATIVE_GLOBAL_LOCK_H

#include "native.h"

/* As ct_call. It returns with the lock, and never raises: an interrupt waits for Ruby's next check. */
ct_status call_sharing_lock(const ct_op *op, const ct_value *arguments, int64_t count, ct_outcome *outcome);

/* As rb_protect, for a callback of the op that this thread is running. It has the lock while `body` runs.
 * Gives the tag of the jump that left `body`, or 0. */
int protect_with_lock(VALUE (*body)(VALUE), VALUE argument);

#endif

/* Recording failures.
 *
 * A failure is a status and a message, kept in the thread's innermost scope. The function that meets it
 * records it and returns NULL, false or the status. Its callers only pass that on: a NULL argument means
 * "already recorded", which is why ops can be nested with no check between them. A message gets the name of
 * the outermost running op as its prefix, so the user reads of the op that they called, and not of one
 * inside it.
 *
 * Throughout the library, a function named `expect_...` gives true if all is well, and otherwise records
 * why not. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include "core/text.h"

#include <corten/error.h>

#include <inttypes.h>

typedef struct {
    ct_status status;
    bool is_cut;       /* the thread may still have the whole message */
    char message[416]; /* set only with `status`; sized so that a scope stays among malloc's fast sizes */
} failure;

#define COLD __attribute__((cold))

/* `op` is the prefix to use if no op is running, or NULL. */
COLD void record_failure(const char *op, ct_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* These record a failure and give what the caller then returns: a value, the status, NULL or false. */
#define fail_with(value, status, ...) (record_failure(NULL, status, __VA_ARGS__), value)
#define fail(status, ...) fail_with((ct_status)(status), status, __VA_ARGS__)
#define fail_null(status, ...) fail_with(NULL, status, __VA_ARGS__)
#define fail_false(status, ...) fail_with(false, status, __VA_ARGS__)
/* For a public function too small to open an op scope. */
#define fail_in(op, status, ...) (record_failure(op, status, __VA_ARGS__), (ct_status)(status))

/* Fails because `argument` is NULL, keeping the pending message if there is one. `op` may be NULL. */
COLD ct_status fail_on_null(const char *op, const char *argument);

/* All of a message that was cut, if the thread has recorded no other such since. Otherwise NULL. */
const char *whole_message(const failure *cut);

/* Makes `inner` the latest failure of the innermost scope. */
void adopt_failure(const failure *inner);

/* The status of the latest failure, for a function that has just seen a call fail. */
static inline ct_status failed(void) {
    ct_status status = ct_last_status();
    return status ? status : CT_ERR_ARGUMENT;
}

/* For an op that must not act on work that went wrong: takes on the failure that is pending in its caller's
 * scope, if there is one. */
bool caller_has_failed(void);

#endif

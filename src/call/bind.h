/* Matching boxed arguments to one signature. */
#ifndef CALL_BIND_H
#define CALL_BIND_H

#include "call/descriptor.h"
#include "core/text.h"

enum { BINDING_WORDS = 64 };

typedef struct {
    argument arguments[MAX_PARAMETERS];
    bool has_out;
    bool is_lenient; /* the caller sets it for a second try, in which values may stand for others; see `eased`
                      */
    int64_t words_used;
    int64_t integers[BINDING_WORDS]; /* room for short sequences */
    /* Why the match failed. */
    const char *problem, *culprit;
    const ct_value *given;
    parameter_type expected;
} binding;

/* False if the arguments do not match, or if converting one recorded a failure. New handles go to the scope.
 */
bool bind_arguments(binding *self, const overload *signature, const ct_value *values, int64_t count);
void explain_mismatch(const binding *self, text_writer *writer);
const char *name_of_kind(const ct_value *value);

#endif

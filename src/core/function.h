/* Calling a user's function: a hook, the backward of a custom op, or a function that is to be recomputed. A
 * ct_function is a callback and its context, made by ct_function_of. */
#ifndef CORE_FUNCTION_H
#define CORE_FUNCTION_H

#include "core/list.h"

struct ct_function {
    handle handle;
};

/* Gives a list of tensors, any of which may be CT_NONE, or NULL after a failure. The function starts with
 * the caller's settings, and its changes to them end with it. */
ct_list *call_function(const ct_function *function, const ct_list *arguments);

/* What ct_function_of was given. */
void *context_of_function(const object *function);

#endif

/* Applying a scope's options, for ct_scope_begin and for the boxed call. */
#ifndef CALL_SETTINGS_H
#define CALL_SETTINGS_H

#include "core/scope.h"

extern const ct_scope_options scope_defaults;

/* Applies the options to the innermost scope. With `afresh`, what they leave unset does not come from the
 * thread. */
void apply_settings(const ct_scope_options *given, bool afresh);

#endif

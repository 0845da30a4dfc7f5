/* The optimisers' rules, for a binding that keeps the settings and the state itself. Aliases in
 * for_bindings.toml reach these. */
#ifndef OPTIM_FOR_BINDINGS_H
#define OPTIM_FOR_BINDINGS_H

#include <corten/corten.h>

/* The rule's settings in order, as metadata: each one's name, and PyTorch's, which for an item of a tuple is
 * such as "betas.0". After them comes "state", with the names of the slots that each parameter has, separated
 * by commas. */
ct_dict *describe_rule(const char *rule);

/* One step. Gives all of the state if any slot has a new tensor, and otherwise an empty list. */
ct_list *step_by_rule(const char *rule, const ct_list *parameters, const ct_list *state, ct_floats settings);

#endif

/* Plans as text, for people. */
#ifndef FUSION_DESCRIBE_H
#define FUSION_DESCRIBE_H

#include "core/text.h"

struct plan;

/* Plans that run one after another: their launches, the ops in each, and their memory. */
void describe_plans(text_writer *out, const struct plan *const *plans, int64_t count);
/* The same in Graphviz's language, with an arrow for each result that a launch takes from another. */
void draw_plans(text_writer *out, const struct plan *const *plans, int64_t count);

#endif

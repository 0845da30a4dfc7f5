/* The parts of the finetune example. The model is that of the chat example. */
#ifndef FINETUNE_H
#define FINETUNE_H

#include "chat/model.h"

/* ---- base.c ---- */

/* As read_model, from a Hugging Face folder, with every matrix quantised to `format`. */
void read_quantized_model(model *self, const char *folder, const char *format);

/* ---- adapter.c ---- */

/* Gives every projection an adapter that as yet changes nothing. The module holds their parameters. */
ct_module *add_adapters(model *self, int rank, double alpha);
/* As PEFT does. `base` is the path that the model came from. */
void save_adapters(const model *self, const char *folder, const char *base);

/* ---- loss.c ---- */

/* The sum of the cross-entropies of `targets`, each of which follows `inputs` up to its own place. Both are
 * [tokens]. Unless `weight` is 0, it adds that many times the sum's gradient to those of the adapters. */
double loss_of(const model *self, const ct_tensor *inputs, const ct_tensor *targets, double weight);

#endif

/* A decoder of the Llama family: Llama 3, SmolLM2, Qwen 2 and Qwen 3. Its tensors belong to the scope in
 * which it was read. Any that a model lacks is CT_NONE. */
#ifndef CHAT_MODEL_H
#define CHAT_MODEL_H

#include "common/common.h"

enum { MOST_LAYERS = 256 };

typedef enum { QUERY, KEY, VALUE, OUTPUT, GATE, UP, DOWN, PROJECTIONS } projection_role;

/* A linear layer, to which a LoRA adapter may add x narrowing^T widening^T, times the model's scale. */
typedef struct {
    const ct_tensor *weight, *bias;
    const ct_tensor *narrowing, *widening; /* [rank, in] and [out, rank] */
} projection;

typedef struct {
    projection projections[PROJECTIONS];
    const ct_tensor *attention_norm, *feeding_norm, *query_norm, *key_norm;
    ct_tensor *keys, *values; /* the cache, [1, heads, room, head size]; NULL until there is room */
} layer;

typedef struct {
    int64_t depth, head_size, context;
    double eps, adapter_scale;
    bool pairs_neighbours; /* as it rotates. GGUF reorders the rows of a Llama's queries and keys for that. */
    ct_dtype cache_dtype;
    const ct_tensor *embedding, *frequencies, *norm, *head;
    layer layers[MOST_LAYERS];
} model;

/* ---- model.c ---- */

/* x is [sequences, tokens, width]. With `positions`, [tokens], it uses the cache. With CT_NONE, each sequence
 * stands alone and begins at 0. */
ct_tensor *run_layer(const model *self, const layer *own, const ct_tensor *x, const ct_tensor *positions);
/* [sequences, tokens] -> [sequences, tokens, width] */
ct_tensor *embed(const model *self, const ct_tensor *ids);
ct_tensor *run_layers(const model *self, const ct_tensor *ids, const ct_tensor *positions);
/* [..., width] -> [..., vocabulary] */
ct_tensor *logits_of(const model *self, const ct_tensor *x);

/* Makes the cache hold at least so many tokens. Gives whether its tensors are new ones. */
bool make_room(model *self, int64_t tokens);
void free_cache(model *self);

/* ---- load.c ---- */

/* Hugging Face's, as in model.layers.0.self_attn.q_proj. */
extern const char *const projection_names[PROJECTIONS];

/* From a GGUF file or a Hugging Face folder. Gives all that the file holds, or NULL. */
const ct_dict *read_model(model *self, const char *path);
/* From a folder that PEFT or the finetune example has written. */
void read_adapter(model *self, const char *folder);
/* Puts the rows of a projection, or of its adapter's widening, from Hugging Face's order into the model's; or
 * if not `inwards`, back. */
ct_tensor *reordered_rows(const model *self, projection_role role, const ct_tensor *rows, bool inwards);

#endif

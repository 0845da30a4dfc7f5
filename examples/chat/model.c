/* The decoder's arithmetic. Its weights may be quantised, 16-bit or float32, and all else is float32. */
#include "model.h"

static ct_tensor *project(const model *self, const layer *own, projection_role role, const ct_tensor *x) {
    const projection *by = &own->projections[role];
    ct_tensor *y = ct_linear(x, by->weight, by->bias);
    if (by->narrowing == CT_NONE) return y;
    ct_tensor *narrow = ct_mul(ct_linear(x, by->narrowing), ct_float(self->adapter_scale));
    return ct_add(y, ct_linear(narrow, by->widening));
}

static ct_tensor *normed(const model *self, const ct_tensor *x, const ct_tensor *weight) {
    return weight == CT_NONE ? ct_ref(x) : ct_rms_norm(x, ct_shape(weight), weight, self->eps);
}

/* [sequences, tokens, width] -> [sequences, heads, tokens, head size] */
static ct_tensor *heads_of(const model *self, const layer *own, projection_role role, const ct_tensor *x) {
    return ct_transpose(ct_unflatten(project(self, own, role, x), -1, CT_INTS(-1, self->head_size)), 1, 2);
}

static ct_tensor *rotated(const model *self, const ct_tensor *heads, const ct_tensor *positions) {
    return ct_rotary_embedding(heads, .interleaved = self->pairs_neighbours, .positions = positions,
                               .frequencies = self->frequencies);
}

static ct_tensor *attend(const model *self, const layer *own, const ct_tensor *x,
                         const ct_tensor *positions) {
    ct_tensor *query = rotated(self, normed(self, heads_of(self, own, QUERY, x), own->query_norm), positions);
    ct_tensor *key = rotated(self, normed(self, heads_of(self, own, KEY, x), own->key_norm), positions);
    ct_tensor *value = heads_of(self, own, VALUE, x);
    ct_tensor *seen =
        positions == CT_NONE
            ? ct_scaled_dot_product_attention(query, key, value, .is_causal = true, .enable_gqa = true)
            : ct_cached_attention(query, key, value, own->keys, own->values, positions);
    return project(self, own, OUTPUT, ct_flatten(ct_transpose(seen, 1, 2), 2));
}

static ct_tensor *feed(const model *self, const layer *own, const ct_tensor *x) {
    ct_tensor *gated = ct_mul(ct_silu(project(self, own, GATE, x)), project(self, own, UP, x));
    return project(self, own, DOWN, gated);
}

ct_tensor *run_layer(const model *self, const layer *own, const ct_tensor *x, const ct_tensor *positions) {
    ct_scope *temporaries = ct_scope_begin();
    ct_tensor *y = ct_add(x, attend(self, own, normed(self, x, own->attention_norm), positions));
    y = ct_keep(ct_add(y, feed(self, own, normed(self, y, own->feeding_norm))));
    ct_scope_end(temporaries);
    return y;
}

ct_tensor *embed(const model *self, const ct_tensor *ids) {
    return ct_to(ct_embedding(ids, self->embedding), .dtype = CT_F32);
}

ct_tensor *run_layers(const model *self, const ct_tensor *ids, const ct_tensor *positions) {
    ct_tensor *x = embed(self, ids);
    for (int64_t i = 0; i < self->depth; i++) {
        ct_tensor *next = run_layer(self, &self->layers[i], x, positions);
        ct_free(x);
        x = next;
    }
    return x;
}

ct_tensor *logits_of(const model *self, const ct_tensor *x) {
    return ct_linear(normed(self, x, self->norm), self->head);
}

/* ---- The cache ---- */

static void grow(const model *self, ct_tensor **cache, const projection *source, int64_t room) {
    ct_scope *temporaries = ct_scope_begin();
    int64_t heads = ct_size(source->weight, 0) / self->head_size;
    ct_tensor *larger = ct_zeros(CT_INTS(1, heads, room, self->head_size), self->cache_dtype);
    if (*cache) ct_copy_(ct_narrow(larger, 2, 0, ct_size(*cache, 2)), *cache);
    ct_assign(cache, larger);
    ct_scope_end(temporaries);
}

bool make_room(model *self, int64_t tokens) {
    enum { LEAST_ROOM = 256 };
    const ct_tensor *present = self->layers[0].keys;
    if (present && ct_size(present, 2) >= tokens) return false;
    int64_t room = LEAST_ROOM;
    while (room < tokens) room *= 2;
    for (layer *each = self->layers; each < self->layers + self->depth; each++) {
        grow(self, &each->keys, &each->projections[KEY], room);
        grow(self, &each->values, &each->projections[VALUE], room);
    }
    return true;
}

void free_cache(model *self) {
    for (layer *each = self->layers; each < self->layers + self->depth; each++) {
        g_clear_pointer(&each->keys, (ct_free));
        g_clear_pointer(&each->values, (ct_free));
    }
}

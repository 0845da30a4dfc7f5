/* Quantises a model as it loads. The pages of a mapped file take memory from when they are read until it is
 * unmapped, so the file is mapped afresh for each layer, and the original weights are never there at once. */
#include "finetune.h"

typedef struct {
    const char *format, *device;
} destination;

/* It shares nothing with the file, and belongs to the enclosing scope. */
static const ct_tensor *copy_of(const ct_tensor *weight, destination to) {
    if (weight == CT_NONE) return CT_NONE;
    ct_tensor *copy = ct_ndim(weight) == 2 ? ct_quantize(weight, to.format) : ct_clone(weight);
    return ct_keep(ct_to(copy, .device = to.device));
}

static void copy_layer(layer *self, const layer *source, destination to) {
    self->attention_norm = copy_of(source->attention_norm, to);
    self->feeding_norm = copy_of(source->feeding_norm, to);
    self->query_norm = copy_of(source->query_norm, to);
    self->key_norm = copy_of(source->key_norm, to);
    for (int role = 0; role < PROJECTIONS; role++) {
        self->projections[role].weight = copy_of(source->projections[role].weight, to);
        self->projections[role].bias = copy_of(source->projections[role].bias, to);
    }
}

static void copy_all_but_layers(model *self, const model *source, destination to) {
    *self = *source;
    self->embedding = copy_of(source->embedding, to);
    self->head = source->head == source->embedding ? self->embedding : copy_of(source->head, to);
    self->norm = copy_of(source->norm, to);
    self->frequencies = copy_of(source->frequencies, to);
}

void read_quantized_model(model *self, const char *folder, const char *format) {
    destination to = {.format = format, .device = ct_device_of(ct_empty(CT_INTS(0)))};
    model *source = g_new0(model, 1);
    self->depth = 0;
    for (int64_t part = -1; part < self->depth && !ct_last_status(); part++) {
        ct_scope *mapping = ct_scope_begin(.device = "cpu");
        bool is_read = read_model(source, folder);
        if (is_read && part < 0)
            copy_all_but_layers(self, source, to);
        else if (is_read)
            copy_layer(&self->layers[part], &source->layers[part], to);
        ct_scope_end(mapping);
    }
    g_free(source);
    ct_empty_cache();
}

/* Making a module from its class and settings, and running it. */
#include "nn/module.h"

#include "core/memory.h"

static void module_destroy(object *dying) {
    module *self = (module *)dying;
    table_clear(&self->members);
    release(target_of(&self->description));
    release(target_of(&self->kept));
    memory_free(self);
}

/* A copy that lasts as long as the module. */
static const void *kept_copy(module *self, const void *bytes, int64_t size) {
    ct_tensor *holder = new_bytes(bytes, size);
    list_append(&self->kept, holder);
    return holder ? first_element(holder) : NULL;
}

static bool keep_setting(module *self, const setting *each) {
    void *field = (char *)self->settings + each->offset;
    const char **text = field;
    ct_ints *ints = field;
    ct_floats *floats = field;
    if (each->type == SETTING_STRING && *text)
        return (*text = kept_copy(self, *text, (int64_t)strlen(*text) + 1));
    if (each->type == SETTING_INTS && ints->items)
        return (ints->items = kept_copy(self, ints->items, ints->count * (int64_t)sizeof(int64_t)));
    if (each->type == SETTING_FLOATS && floats->items)
        return (floats->items = kept_copy(self, floats->items, floats->count * (int64_t)sizeof(double)));
    return true;
}

static bool keep_settings(module *self) {
    const setting *all = self->class->settings;
    int64_t count = 0;
    while (all && all[count].name) count++;
    ct_list *kept = list_new(count + 1);
    if (!kept) return false;
    self->kept.handle.target = retain(target_of(kept));
    for (int64_t i = 0; i < count; i++)
        if (!keep_setting(self, &all[i])) return false;
    return describe_settings(self);
}

ct_module *layer_new(const layer_class *class, const void *settings, const char *device,
                     ct_dtype_option dtype) {
    static const object_class module_class = {KIND_MODULE, .destroy = module_destroy};
    struct device *place = device ? find_device(device) : NULL;
    module *self = place || !device ? memory_new(sizeof *self + class->settings_size) : NULL;
    if (!self) return NULL;
    *self = (module){.class = class, .is_training = true, .first_dtype = dtype_or(dtype, default_float)};
    object_init(&self->object, &module_class);
    if (settings) self->settings = memcpy(self + 1, settings, class->settings_size);
    if (place) scope_set_device(place);
    ct_module *made = handle_new(self);
    return made && keep_settings(self) && (!class->build || class->build(self)) ? made : NULL;
}

const module *expect_layer(const ct_module *layer, const layer_class *class, const layer_class *other) {
    const module *self = module_of(layer);
    if (self->class == class || self->class == other) return self;
    return fail_null(CT_ERR_ARGUMENT, "needs a %s%s%s, not a %s", class->name, other ? " or a " : "",
                     other ? other->name : "", self->class->name);
}

const ct_tensor *op_forward(const ct_module *layer, const ct_tensor *input) {
    begin_forward();
    const ct_module *running = ct_ref(layer); /* its own callback may take it out of its parent */
    return running ? module_of(running)->class->forward(module_of(running), input) : NULL;
}

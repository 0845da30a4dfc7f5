/* A module: a forward function, settings, and members by name: parameters, buffers and children. */
#ifndef NN_MODULE_H
#define NN_MODULE_H

#include "autograd/change.h"
#include "core/dict.h"
#include "ops/ops.h"

struct ct_module {
    handle handle;
};

typedef struct module module;

/* One argument of a layer's constructor, and where the layer's settings keep it. */
typedef struct {
    const char *name;
    enum { SETTING_BOOL, SETTING_INT, SETTING_FLOAT, SETTING_STRING, SETTING_INTS, SETTING_FLOATS } type;
    size_t offset;
} setting;

typedef struct {
    const char *name;
    const ct_tensor *(*forward)(const module *self, const ct_tensor *input);
    size_t settings_size;
    const setting *settings;     /* up to one with no name; NULL if there are none */
    bool (*build)(module *self); /* optional: checks the settings and adds the members */
} layer_class;

/* The tag of a member. A buffer that is TRANSIENT is left out of the state dict. */
typedef enum { PARAMETER = 1, BUFFER = 2, TRANSIENT = 4, CHILD = 8, ANY_TENSOR = 7 } member_kind;

struct module {
    object object;
    const layer_class *class;
    const void *settings;
    table members;
    bool is_training;
    int level;            /* the most modules that have ever been above it */
    ct_dtype first_dtype; /* what its parameters are made in */
    ct_tensor description;
    ct_list kept; /* what its settings and its forward function need; the target may be NULL */
};

static inline module *module_of(const ct_module *handle) { return target_of(handle); }

/* Copies the settings, with the arrays and strings in them, and builds the layer on `device`. */
ct_module *layer_new(const layer_class *class, const void *settings, const char *device,
                     ct_dtype_option dtype);
bool set_description(module *self, const char *text);
bool describe_settings(module *self);

/* A member that the module lends, or CT_NONE if it has none of these kinds by that name. */
static inline void *member(const module *self, const char *name, int kinds) {
    const table_entry *entry = name ? table_find(&self->members, name) : NULL;
    return name ? value_in(entry && entry->tag & kinds ? entry : NULL) : NULL;
}
static inline ct_tensor *tensor_in(const module *self, const char *name) {
    return member(self, name, ANY_TENSOR);
}
static inline const ct_module *child_in(const module *self, const char *name) {
    return member(self, name, CHILD);
}
/* By a dotted path, or NULL. */
const table_entry *member_by_path(const module *self, const char *path);
bool set_member(module *self, const char *name, member_kind kind, const void *value);

/* The module behind `layer`, if it is of one of two classes. Otherwise NULL, with a failure. */
const module *expect_layer(const ct_module *layer, const layer_class *class, const layer_class *other);
/* Until the op ends, failures and the profiler name the ops inside it, which say more than "forward". */
static inline void begin_forward(void) { innermost_scope()->op = innermost_scope()->parent->op; }

/* ---- state.c ---- */

/* Every parameter and persistent buffer under each of its names: the tensors themselves. */
ct_dict *live_state(const ct_module *owner);

/* ---- load_state.c ---- */

/* All of load_state_dict that can fail on the CPU. It lasts until the scope ends. */
typedef struct {
    planned_change *each; /* unless it assigns, `changed` is only what to copy */
    int64_t count;
    bool assigns;
} planned_loading;

bool plan_loading(planned_loading *plan, ct_module *layer, const ct_dict *state,
                  const ct_load_state_dict_options *o);
ct_status commit_loading(const planned_loading *plan);

#endif

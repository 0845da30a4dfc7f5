/* A module's parameters, buffers and children, by name. */
#include "nn/module.h"

enum { MAX_NESTING = 64 }; /* running, walking and freeing a module recurse through its children */

bool set_member(module *self, const char *name, member_kind kind, const void *value) {
    table_entry *entry = table_set(&self->members, name, value);
    if (!entry) return false;
    entry->tag = (int)kind;
    if (kind == PARAMETER && value != CT_NONE) tensor_of(value)->is_parameter = true;
    return true;
}

static bool expect_member_name(const char *name) {
    return (*name && !strchr(name, '.')) ||
           fail_false(CT_ERR_ARGUMENT, "a member's name must not be empty or have a dot, as \"%s\" does",
                      show_name(name).text);
}

static ct_status add_member(ct_module *owner, const char *name, member_kind kind, const void *value) {
    return expect_member_name(name) && set_member(module_of(owner), name, kind, value) ? CT_OK : failed();
}

ct_status op_register_parameter(ct_module *owner, const char *name, const ct_tensor *param) {
    if (param != CT_NONE && (!ct_is_leaf(param) || tensor_of(param)->weak))
        return fail(CT_ERR_ARGUMENT, "\"%s\" must be a leaf; make one with ct_parameter",
                    show_name(name).text);
    return add_member(owner, name, PARAMETER, param);
}

ct_status op_register_buffer(ct_module *owner, const char *name, const ct_tensor *values,
                             const ct_register_buffer_options *o) {
    if (values != CT_NONE && tensor_of(values)->weak) values = ct_clone(values);
    return add_member(owner, name, o->persistent ? BUFFER : TRANSIENT, values);
}

/* With `commits`, it also notes the new levels. */
static bool can_lie_under(const module *owner, module *self, int level, bool commits) {
    if (self == owner) return fail_false(CT_ERR_ARGUMENT, "a module cannot contain itself");
    if (level > MAX_NESTING)
        return fail_false(CT_ERR_UNSUPPORTED, "modules may be nested at most %d deep", MAX_NESTING);
    if (level <= self->level) return true; /* so all that it contains lie deeper than `owner` */
    if (commits) self->level = level;
    for (int64_t i = 0; i < self->members.count; i++) {
        const table_entry *entry = self->members.entries[i];
        if (entry->tag == CHILD && !can_lie_under(owner, target_of(entry), level + 1, commits)) return false;
    }
    return true;
}

ct_status op_register_module(ct_module *owner, const char *name, const ct_module *child) {
    module *self = module_of(owner);
    if (!can_lie_under(self, module_of(child), self->level + 1, false) ||
        add_member(owner, name, CHILD, child))
        return failed();
    return can_lie_under(self, module_of(child), self->level + 1, true), CT_OK;
}

ct_status op_unregister(ct_module *owner, const char *name) {
    return table_remove(&module_of(owner)->members, name), CT_OK;
}

const table_entry *member_by_path(const module *self, const char *path) {
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1) {
        const table_entry *child = table_find_part(&self->members, path, dot - path);
        if (!child || child->tag != CHILD) return NULL;
        self = target_of(child);
    }
    return table_find(&self->members, path);
}

static const void *get_member(const ct_module *owner, const char *path, int kinds, const char *noun) {
    const table_entry *entry = member_by_path(module_of(owner), path);
    if (entry && entry->tag & kinds) return value_in(entry);
    return fail_null(CT_ERR_ARGUMENT, "the module has no %s \"%s\"", noun, show_name(path).text);
}

const ct_tensor *op_get_parameter(const ct_module *owner, const char *target) {
    return get_member(owner, target, PARAMETER, "parameter");
}

const ct_tensor *op_get_buffer(const ct_module *owner, const char *target) {
    return get_member(owner, target, BUFFER | TRANSIENT, "buffer");
}

ct_module *op_get_submodule(const ct_module *owner, const char *target) {
    const ct_module *found = *target ? get_member(owner, target, CHILD, "child") : owner;
    return found ? ct_ref(found) : NULL;
}

int64_t op_member_count(const ct_module *owner) { return module_of(owner)->members.count; }

const char *op_member_name_at(const ct_module *owner, int64_t position) {
    const table_entry *entry = table_at(&module_of(owner)->members, position);
    return entry ? entry->name : NULL;
}

const char *op_member_kind(const ct_module *owner, const char *target) {
    static const char *const names[] = {
        [PARAMETER] = "parameter", [BUFFER] = "buffer", [TRANSIENT] = "transient", [CHILD] = "module"};
    const table_entry *entry = member_by_path(module_of(owner), target);
    return entry ? names[entry->tag] : NULL;
}

static void set_training(module *self, bool is_training) {
    self->is_training = is_training;
    for (int64_t i = 0; i < self->members.count; i++)
        if (self->members.entries[i]->tag == CHILD)
            set_training(target_of(self->members.entries[i]), is_training);
}

ct_status op_train(ct_module *owner, const ct_train_options *o) {
    module_of(owner)->is_training = o->mode;
    if (o->recurse) set_training(module_of(owner), o->mode);
    return CT_OK;
}

ct_status op_eval(ct_module *owner) { return set_training(module_of(owner), false), CT_OK; }

bool op_is_training(const ct_module *owner) { return module_of(owner)->is_training; }

/* All the tensors of a module and its children: listing and moving them. */
#include "nn/module.h"

#include "autograd/leaf.h"

typedef struct {
    int kinds;
    bool recurses, repeats; /* the second: whether a shared tensor comes under each of its names */
    ct_dict *found;
    table seen;
} search;

/* In PyTorch's order: parameters, buffers, and then each child's. */
static void collect(search *self, const module *owner, const char *prefix) {
    static const int passes[] = {PARAMETER, BUFFER | TRANSIENT, CHILD};
    for (int pass = 0; prefix && pass < 2 + self->recurses; pass++)
        for (int64_t i = 0; i < owner->members.count; i++) {
            const table_entry *entry = owner->members.entries[i];
            if (!(entry->tag & passes[pass]) || value_in(entry) == CT_NONE) continue;
            if (entry->tag == CHILD)
                collect(self, target_of(entry), scoped_text("%s%s.", prefix, entry->name));
            else if (entry->tag & self->kinds && (self->repeats || table_admit(&self->seen, entry)))
                table_set(tensors_of(self->found), scoped_text("%s%s", prefix, entry->name), entry);
        }
}

static ct_dict *named(const ct_module *owner, search how) {
    ct_scope scope;
    op_begin(&scope, NULL);
    if ((how.found = ct_dict_new())) collect(&how, module_of(owner), "");
    table_clear(&how.seen);
    return op_end(&scope, how.found);
}

static ct_list *listed(const ct_dict *all) {
    const table *each = all ? tensors_of(all) : NULL;
    ct_list *found = each ? list_new(each->count) : NULL;
    for (int64_t i = 0; found && i < each->count; i++) list_append(found, each->entries[i]);
    return found;
}

ct_dict *op_named_parameters(const ct_module *owner, const ct_named_parameters_options *o) {
    return named(owner, (search){PARAMETER, .recurses = o->recurse});
}

ct_dict *op_named_buffers(const ct_module *owner, const ct_named_buffers_options *o) {
    return named(owner, (search){BUFFER | TRANSIENT, .recurses = o->recurse});
}

ct_list *op_parameters(const ct_module *owner, const ct_parameters_options *o) {
    return listed(ct_named_parameters(owner, o->recurse));
}

ct_dict *live_state(const ct_module *owner) {
    return named(owner, (search){PARAMETER | BUFFER, true, .repeats = true});
}

ct_dict *op_state_dict(const ct_module *owner) {
    ct_dict *state = live_state(owner);
    for (int64_t i = 0; state && i < tensors_of(state)->count; i++) {
        const table_entry *entry = tensors_of(state)->entries[i];
        if (!table_set(tensors_of(state), entry->name, new_detached(value_in(entry)))) return NULL;
    }
    return state;
}

/* ---- Changing every tensor ---- */

static ct_tensor *moved(const ct_tensor *x, const void *options) {
    const ct_module_to_inplace_options *o = options;
    bool takes_dtype =
        x && (is_floating(dtype_of(x)) || (holds_complex(x) && is_complex((ct_dtype)o->dtype)));
    return ct_to(x, o->device, takes_dtype ? o->dtype : CT_NO_DTYPE);
}

/* The old values stay until all the new ones have been made. */
ct_status op_module_to_(ct_module *owner, const ct_module_to_inplace_options *o) {
    if (o->dtype && !is_inexact((ct_dtype)o->dtype))
        return fail(CT_ERR_DTYPE, "a module takes only floating and complex dtypes, not %s",
                    dtype_name((ct_dtype)o->dtype));
    const ct_list *all = listed(named(owner, (search){ANY_TENSOR, .recurses = true}));
    planned_change *plans = all ? scoped_array(count_of(all) * (int64_t)sizeof *plans, CT_U8) : NULL;
    for (int64_t i = 0; plans && i < count_of(all); i++)
        if ((is_sparse(item_of(all, i)) && !expect_dense(item_of(all, i))) ||
            !plan_change(&plans[i], item_of(all, i), moved, o))
            return failed();
    for (int64_t i = 0; plans && i < count_of(all); i++) commit_change(&plans[i]);
    return CT_OK;
}

ct_status op_module_requires_grad_(ct_module *owner, const ct_module_requires_grad_inplace_options *o) {
    const ct_list *all = ct_parameters(owner);
    for (int64_t i = 0; all && i < count_of(all); i++)
        if (is_inexact(dtype_of(item_of(all, i))) &&
            !prepare_requires_grad(item_of(all, i), o->requires_grad))
            return failed();
    for (int64_t i = 0; all && i < count_of(all); i++)
        if (is_inexact(dtype_of(item_of(all, i)))) set_requires_grad(item_of(all, i), o->requires_grad);
    return CT_OK;
}

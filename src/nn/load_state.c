/* Loading a state dict into a module: all of it, or none. */
#include "nn/module.h"

/* Older files, and those from other libraries, lack batch norm's count. It then stays as it is. */
static bool is_optional(const char *name) {
    const char *dot = strrchr(name, '.');
    return !strcmp(dot ? dot + 1 : name, "num_batches_tracked");
}

/* Writes nothing if all is well. */
static void list_mismatches(text_writer *out, const ct_dict *own, const ct_dict *given, bool is_strict) {
    for (int pass = is_strict ? 0 : 2; pass < 3; pass++) {
        const table *names = tensors_of(pass == 1 ? given : own);
        const char *heading = (const char *[]){"\n  missing: ", "\n  unexpected: ", "\n  misshapen: "}[pass];
        for (int64_t i = 0; i < names->count; i++) {
            const table_entry *entry = names->entries[i];
            const ct_tensor *ours = value_in(entry), *other = lookup_in(pass == 1 ? own : given, entry->name);
            if (pass < 2 ? other != CT_NONE : other == CT_NONE || same_ints(shape_of(ours), shape_of(other)))
                continue;
            if (pass == 0 && is_optional(entry->name)) continue;
            text_add(out, "%s\"%s\"", heading, show_name(entry->name).text);
            if (pass == 2) text_add(out, " is %s, not %s", show_shape(other).text, show_shape(ours).text);
            heading = ", ";
        }
    }
}

static bool expect_matching(const ct_dict *own, const ct_dict *given, bool is_strict) {
    text_writer out = {0};
    list_mismatches(&out, own, given, is_strict);
    if (!out.length) return true;
    out = (text_writer){scoped_array((int64_t)out.length + 1, CT_U8), out.length + 1, 0};
    if (!out.buffer) return false;
    list_mismatches(&out, own, given, is_strict);
    return fail_false(CT_ERR_SHAPE, "the state does not suit the module%s", out.buffer);
}

/* `written` has the storage of each of the module's tensors. A source in one of them could be overwritten
 * before it is read. */
static bool plan_copy(planned_change *plan, const char *name, const ct_tensor *own, const ct_tensor *given,
                      const table *written) {
    if (device_of(own) == &meta_device || device_of(given) == &meta_device)
        return fail_false(CT_ERR_DEVICE, "\"%s\" is on meta, which has no values to copy; use `assign`",
                          show_name(name).text);
    if (!expect_writable(own) || !expect_scalar_fit(given, dtype_of(own))) return false;
    bool is_at_risk = table_holds(written, &(handle){.target = &tensor_of(given)->storage->object}) ||
                      may_share_memory(own, given);
    *plan = (planned_change){own, .changed = is_at_risk ? new_copy(given) : given};
    return plan->changed;
}

static bool plan_assignment(planned_change *plan, const char *name, ct_tensor *own, const ct_tensor *given) {
    if (needs_grad(own) && !is_inexact(dtype_of(given)))
        return fail_false(CT_ERR_DTYPE, "\"%s\" requires grad, so it cannot become %s", show_name(name).text,
                          dtype_name(dtype_of(given)));
    return (is_quantized(own) || expect_dense(own)) && plan_replacement(plan, own, given);
}

bool plan_loading(planned_loading *plan, ct_module *owner, const ct_dict *state,
                  const ct_load_state_dict_options *o) {
    const ct_dict *own = state ? live_state(owner) : NULL;
    if (!own || !expect_matching(own, state, o->strict)) return false;
    const table *all = tensors_of(own);
    *plan = (planned_loading){scoped_array(all->count * (int64_t)sizeof *plan->each, CT_U8),
                              .assigns = o->assign};
    table written = {0};
    for (int64_t i = 0; i < all->count; i++)
        table_admit(&written, &(handle){.target = &tensor_of(value_in(all->entries[i]))->storage->object});
    for (int64_t i = 0; i < all->count && !innermost_scope()->first.status; i++) {
        const table_entry *entry = all->entries[i];
        const ct_tensor *given = lookup_in(state, entry->name);
        if (given == CT_NONE || !((o->assign && is_quantized(given)) || expect_dense(given))) continue;
        planned_change *next = &plan->each[plan->count++];
        o->assign ? plan_assignment(next, entry->name, value_in(entry), given)
                  : plan_copy(next, entry->name, value_in(entry), given, &written);
    }
    table_clear(&written);
    return !innermost_scope()->first.status;
}

ct_status commit_loading(const planned_loading *plan) {
    for (const planned_change *next = plan->each; next < plan->each + plan->count; next++) {
        if (plan->assigns)
            commit_change(next);
        else if (launch_copy(next->x, next->changed))
            return failed();
        else
            note_write(next->x);
    }
    return CT_OK;
}

ct_status op_load_state_dict(ct_module *owner, const ct_dict *state, const ct_load_state_dict_options *o) {
    planned_loading plan;
    return plan_loading(&plan, owner, state, o) ? commit_loading(&plan) : failed();
}

/* A scope's options, which name things in several layers. */
#include "call/settings.h"

#include "core/options.h"
#include "device/cpu/threads/thread_count.h"
#include "device/registry.h"
#include "fusion/queue.h"
#include "ops/support/entry.h"

const ct_scope_options scope_defaults = {CT_SCOPE_DEFAULTS};

void apply_settings(const ct_scope_options *given, bool afresh) {
    ct_scope_options room;
    const ct_scope_options *o = read_options(given, &scope_defaults, &room);
    if (!o) return;
    if (o->no_grad && o->enable_grad)
        record_failure(NULL, CT_ERR_ARGUMENT, "give no_grad or enable_grad, not both");
    if (afresh || o->no_grad || o->enable_grad) scope_set_grad(!o->no_grad);
    if (afresh || o->device) scope_set_device(o->device ? find_device(o->device) : NULL);
    if (afresh || o->detect_anomaly) scope_set_anomaly(o->detect_anomaly);
    if ((afresh || o->autocast || o->no_autocast) && expect_autocast_dtype(NULL, o->autocast))
        scope_set_autocast(o->no_autocast ? CT_NO_DTYPE : (ct_dtype)o->autocast);
    if (o->fuse) scope_start_fusing();
    bool sets_threads = o->num_threads != CT_NO_INT && expect_thread_count(NULL, o->num_threads);
    if (afresh || sets_threads) scope_set_num_threads(sets_threads ? (int)o->num_threads : 0);
}

ct_scope *ct_scope_begin_with(const ct_scope_options *options) {
    ct_scope *scope = (ct_scope_begin)();
    if (!scope) return NULL;
    const char *outer_op = scope->op;
    scope->op = "scope_begin";
    apply_settings(options, false);
    scope->op = outer_op;
    return scope;
}

/* The boxed call, and the look-ups in the descriptors. */
#include "call/bind.h"
#include "call/settings.h"
#include "core/options.h"
#include "core/tensor.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_WORK = 1 << 16 }; /* some ten microseconds, in the units of needs_kernel */

static const ct_call_options call_defaults = {.size = sizeof call_defaults};

/* For the descriptor arrays, whose entries begin with their names. */
static int compare_names(const void *name, const void *entry) {
    return strcmp(name, *(const char *const *)entry);
}

int64_t ct_op_count(void) { return op_descriptor_count; }

const ct_op *ct_op_at(int64_t position) {
    return position >= 0 && position < op_descriptor_count ? &op_descriptors[position] : NULL;
}

const ct_op *ct_op_find(const char *name) {
    return name ? bsearch(name, op_descriptors, op_descriptor_count, sizeof *op_descriptors, compare_names)
                : NULL;
}

const char *ct_op_name(const ct_op *op) { return op ? op->name : NULL; }

const char *ct_op_doc(const ct_op *op) { return op ? op->doc : NULL; }

bool ct_op_is_property(const ct_op *op) { return op && op->is_property; }

ct_status ct_options_init(const char *name, void *options, size_t size) {
    if (!name || !options) return fail_on_null("options_init", name ? "options" : "name");
    const named_options *found = bsearch(name, options_descriptors, options_descriptor_count,
                                         sizeof *options_descriptors, compare_names);
    const void *defaults = found ? found->defaults : NULL;
    if (!strcmp(name, "scope")) defaults = &scope_defaults;
    if (!strcmp(name, "call")) defaults = &call_defaults;
    if (!defaults)
        return fail_in("options_init", CT_ERR_ARGUMENT, "there is no struct ct_%.80s_options", name);
    if (!size || size % sizeof size || size > *(const size_t *)defaults)
        return fail_in("options_init", CT_ERR_ARGUMENT,
                       "ct_%s_options has %zu bytes in this library, not %zu", name,
                       *(const size_t *)defaults, size);
    memcpy(options, defaults, size);
    memcpy(options, &size, sizeof size);
    return CT_OK;
}

bool give_again(ct_outcome *outcome, const char *name, const void *argument) {
    object_kind kind = ((const object *)target_of(argument))->class->kind;
    give_handle(outcome, (ct_value_kind)(CT_VALUE_TENSOR + kind), name, ct_ref(argument));
    return !innermost_scope()->first.status;
}

/* An op on numbers alone gives a Scalar in C. A binding has numbers of its own, so it gets a real tensor. */
static void settle_scalar(void **result) {
    const ct_tensor *x = *result;
    if (x && tensor_of(x)->weak)
        *result = ct_to(x, .dtype = is_floating(dtype_of(x)) ? default_float
                                    : holds_complex(x)       ? default_complex()
                                                             : dtype_of(x));
}

/* Whether that settled it: a signature matched, or something failed. */
static bool try_each_signature(binding *bound, const ct_op *op, const ct_value *values, int64_t count,
                               ct_outcome *outcome) {
    for (const overload *const *signature = op->overloads; *signature; signature++) {
        bool matches = bind_arguments(bound, *signature, values, count);
        if (innermost_scope()->first.status) return true;
        if (!matches) continue;
        (bound->has_out ? (*signature)->call_out : (*signature)->call)(bound->arguments, outcome);
        if (outcome->count && outcome->values->kind == CT_VALUE_TENSOR)
            settle_scalar(&outcome->values->as.handle);
        return true;
    }
    return false;
}

static void resolve_and_call(const ct_op *op, const ct_value *values, int64_t count, ct_outcome *outcome) {
    binding bound;
    for (int attempt = 0; attempt < 2; attempt++) {
        bound.is_lenient = attempt;
        if (try_each_signature(&bound, op, values, count, outcome)) return;
    }
    bound.is_lenient = false;
    char reasons[sizeof outcome->error];
    text_writer writer = {reasons, sizeof reasons, 0};
    for (const overload *const *signature = op->overloads; *signature; signature++) {
        if (op->overloads[1]) {
            for (int at = 0; at < (*signature)->count && !((*signature)->parameters[at].flags & KEYWORD_ONLY);
                 at++)
                text_add(&writer, "%s%s", at ? ", " : "\n  as (", (*signature)->parameters[at].name);
            text_add(&writer, "): ");
        }
        bind_arguments(&bound, *signature, values, count);
        explain_mismatch(&bound, &writer);
    }
    record_failure(op->name, CT_ERR_SIGNATURE, "%s%s",
                   op->overloads[1] ? "the arguments match no signature" : "", reasons);
}

ct_status ct_call(const ct_op *op, const ct_value *arguments, int64_t count, const ct_call_options *given,
                  ct_outcome *outcome) {
    if (!outcome) return CT_ERR_ARGUMENT;
    outcome->count = 0;
    outcome->error[0] = '\0';
    outcome->long_error = NULL;

    ct_scope scope;
    op_begin(&scope, NULL);
    scope.op = NULL;
    scope.isolated = true;
    ct_call_options room;
    const ct_call_options *options = read_options(given, &call_defaults, &room);
    if (!op || (count > 0 && !arguments)) fail_on_null("call", op ? "arguments" : "op");
    if (options && options->settings) apply_settings(options->settings, true);
    if (op && options && !scope.first.status) {
        work_watch watch = {options->on_long_work, options->context, LONG_WORK}, *outer = this_thread.watch;
        this_thread.watch = watch.notify ? &watch : NULL;
        resolve_and_call(op, arguments, count, outcome);
        this_thread.watch = outer;
    }

    if (scope.first.status) {
        outcome->count = 0;
        memcpy(outcome->error, scope.first.message, sizeof scope.first.message);
        outcome->long_error = whole_message(&scope.first);
    }
    for (int64_t i = 0; i < outcome->count; i++)
        if (outcome->values[i].kind >= CT_VALUE_TENSOR) ct_hold(outcome->values[i].as.handle);
    return op_end_status(&scope);
}

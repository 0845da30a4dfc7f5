/* A sequence of calls to any ops, each on new values or earlier results, and some short of memory. A call
 * that fails must say why, and leave every tensor as it was. FUZZ_TRACE=1 prints the calls. */
#include "arguments.h"

#include "../c/fingerprint.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CALLS = 6, MOST_ELEMENTS = 1 << 11 };

/* Not those that touch files, load drivers or join other processes. */
static bool is_self_contained(const char *name) {
    static const char *const others[] = {"_load",        "_save",   "onnx._load",
                                         "onnx._export", "device_", "distributed."};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (!strncmp(name, others[i], strlen(others[i]))) return false;
    return true;
}

static void trace_value(const ct_value *value) {
    fprintf(stderr, " %s%s", value->name ? value->name : "", value->name ? "=" : "");
    const ct_tensor *x = value->kind == CT_VALUE_TENSOR ? value->as.handle : NULL;
    if (x) {
        fprintf(stderr, "%s:%s:%s%s", ct_device_of(x), ct_layout_of(x), ct_dtype_name(ct_dtype_of(x)),
                ct_requires_grad(x) ? ":grad" : "");
        for (int64_t d = 0; d < ct_ndim(x); d++) fprintf(stderr, "[%lld]", (long long)ct_size(x, d));
    } else if (value->kind == CT_VALUE_SEQUENCE) {
        fputs("(", stderr);
        for (int64_t i = 0; i < value->as.sequence.count; i++) trace_value(&value->as.sequence.items[i]);
        fputs(")", stderr);
    } else if (value->kind == CT_VALUE_STRING) {
        fputs(value->as.string, stderr);
    } else if (value->kind == CT_VALUE_FLOAT) {
        fprintf(stderr, "%g", value->as.real);
    } else {
        fprintf(stderr, "%lld", value->kind < CT_VALUE_SEQUENCE ? (long long)value->as.integer : 0);
    }
}

/* An expanded tensor takes no memory, but an op on it takes time. */
static bool is_small(const ct_tensor *x) {
    double volume = 1;
    for (int64_t d = 0; d < ct_ndim(x); d++) volume *= fmax((double)ct_size(x, d), 1);
    return volume <= MOST_ELEMENTS;
}

static uint64_t fingerprint_of_kept(const chooser *self) {
    uint64_t all = 0;
    for (int i = 0; i < KEPT_OF_A_KIND; i++) {
        const ct_tensor *x = self->kept[CT_VALUE_TENSOR][i];
        const ct_module *layer = self->kept[CT_VALUE_MODULE][i];
        if (x && is_small(x)) all = mix(all, fingerprint(x));
        if (layer) all = mix(all, fingerprint_of_dict(ct_state_dict(layer)));
    }
    return all;
}

static void keep_results(chooser *self, const ct_outcome *outcome) {
    for (const ct_value *result = outcome->values; result < outcome->values + outcome->count; result++) {
        if (result->kind < CT_VALUE_TENSOR) continue;
        bool is_list = result->kind == CT_VALUE_LIST;
        void *handle = is_list ? ct_list_get(result->as.handle, 0) : ct_ref(result->as.handle);
        ct_free(result->as.handle);
        if (handle && handle != CT_NONE) remember(self, is_list ? CT_VALUE_TENSOR : result->kind, handle);
    }
    for (int i = 0; i < KEPT_OF_A_KIND; i++) {
        void **x = &self->kept[CT_VALUE_TENSOR][i];
        if (*x && !is_small(*x)) *x = NULL;
    }
}

static int choose_arguments(chooser *self, const ct_op *op, ct_value *values, argument_room *rooms) {
    int overloads = 0, count = 0;
    while (op->overloads[overloads]) overloads++;
    const overload *signature = op->overloads[choose(self, overloads)];
    self->doc = op->doc;
    for (int at = 0; at < signature->count; at++) {
        const parameter *wanted = &signature->parameters[at];
        if (wanted->flags & HAS_DEFAULT && !choose(self, 2)) continue;
        values[count] = choose_argument(self, wanted, &rooms[count]);
        values[count++].name = wanted->name;
    }
    if (signature->out_count == 1 && choose(self, 8) == 1) {
        values[count] = choose_argument(self, &(parameter){.type = TYPE_TENSOR}, &rooms[count]);
        values[count++].name = "out";
    }
    return count;
}

static void call_one(chooser *self) {
    const ct_op *op = ct_op_at(choose(self, (int)ct_op_count()));
    if (!is_self_contained(op->name)) return;
    ct_value values[MAX_PARAMETERS + 1];
    argument_room rooms[MAX_PARAMETERS + 1];
    int count = choose_arguments(self, op, values, rooms),
        failing = choose(self, 4) == 1 ? choose(self, 64) : 0;
    if (getenv("FUZZ_TRACE")) {
        fprintf(stderr, "%s, failing allocation %d:", op->name, failing);
        for (int i = 0; i < count; i++) trace_value(&values[i]);
        fputs("\n", stderr);
    }
    uint64_t before = fingerprint_of_kept(self);
    ct_outcome outcome;
    fail_allocation(failing);
    ct_status status = ct_call(op, values, count, NULL, &outcome);
    fail_allocation(0);
    if (status && !*outcome.error) report("a failure has no message", op->name);
    if (status && fingerprint_of_kept(self) != before && !ct_last_status())
        report("a failure changed a tensor", outcome.error);
    keep_results(self, &outcome);
    /* Half of all code is gradient rules, which chance alone would seldom reach. */
    const ct_tensor *latest = self->kept[CT_VALUE_TENSOR][0];
    if (!status && latest && ct_requires_grad(latest) && !choose(self, 2))
        ct_backward(latest, ct_ones_like(latest));
    ct_clear_error();
}

void fuzz(const uint8_t *data, size_t size) {
    chooser self = {data, .end = data + size};
    for (int calls = 0; calls < MOST_CALLS && self.at < self.end; calls++) call_one(&self);
}

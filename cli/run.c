/* Runs an ONNX model on tensors from files. */
#include "run.h"

#include "inspect.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A name may hold an equals sign, and so may a path, so the model's names are tried in turn. */
static const char *name_in(const char *word, const ct_dict *wanted) {
    for (int64_t i = 0; i < ct_dict_count(wanted); i++) {
        const char *name = ct_dict_name_at(wanted, i);
        if (!strncmp(word, name, strlen(name)) && word[strlen(name)] == '=') return name;
    }
    return NULL;
}

static void fail_on_input(const char *word, const ct_dict *wanted) {
    static const char advice[] = "\" must be NAME=FILE, once for each of:";
    size_t length = 1 + strlen(word);
    for (int64_t i = 0; i < ct_dict_count(wanted); i++) length += 1 + strlen(ct_dict_name_at(wanted, i));
    char *message = calloc(MOST_ESCAPED_BYTES * length + sizeof advice, 1);
    if (message) {
        append_escaped(message, "\"");
        append_escaped(message, word);
        append_escaped(message, advice);
        for (int64_t i = 0; i < ct_dict_count(wanted); i++) {
            append_escaped(message, " ");
            append_escaped(message, ct_dict_name_at(wanted, i));
        }
    }
    ct_fail(CT_ERR_ARGUMENT, message ? message : "out of memory");
    free(message);
}

/* NumPy saves float64 and int64 unless it is told otherwise, so a file is converted if its values fit. */
static ct_tensor *read_input(const char *path, const ct_tensor *example, const char *device) {
    const ct_tensor *x = ct_contiguous(ct_load_tensor(path));
    const void *elements = x ? ct_data(x) : NULL;
    if (!x || ct_last_status()) return NULL;
    return ct_from(ct_span_of(elements, ct_numel(x), ct_dtype_of(x), true), ct_shape(x), ct_dtype_of(example),
                   device);
}

static ct_dict *read_inputs(const run_request *request, const ct_module *model) {
    ct_dict *wanted = ct_onnx_inputs(model), *inputs = ct_dict_new();
    for (int i = 0; wanted && i < request->input_count && !ct_last_status(); i++) {
        const char *word = request->inputs[i], *name = name_in(word, wanted);
        const char *path = name ? word + strlen(name) + 1 : word;
        if (!name && ct_dict_count(wanted) == 1 && !strchr(word, '=')) name = ct_dict_name_at(wanted, 0);
        if (!name || ct_dict_has(inputs, name))
            fail_on_input(word, wanted);
        else
            ct_dict_set(inputs, name, read_input(path, ct_dict_get(wanted, name), request->device));
    }
    return ct_last_status() ? NULL : inputs;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* For a second, and at least five times. */
static void bench(const ct_module *model, const ct_dict *inputs, const char *device) {
    double best = INFINITY, total = 0;
    int runs = 0;
    for (; (runs < 5 || total < 1) && !ct_last_status(); runs++) {
        const double start = seconds_now();
        ct_free(ct_onnx_run(model, inputs));
        ct_synchronize(device);
        const double taken = seconds_now() - start;
        best = fmin(best, taken);
        total += taken;
    }
    if (!ct_last_status())
        printf("%d runs: mean %.3f ms, best %.3f ms\n", runs, 1e3 * total / runs, 1e3 * best);
}

static void print_outputs(const ct_dict *outputs) {
    for (int64_t i = 0; i < ct_dict_count(outputs); i++) {
        const char *name = ct_dict_name_at(outputs, i);
        const ct_tensor *x = ct_dict_get(outputs, name);
        const int64_t length = ct_format(NULL, 0, x);
        char *text = length < 0 ? NULL : malloc((size_t)length + 1);
        if (!text) {
            if (length >= 0) ct_fail(CT_ERR_MEMORY, "out of memory");
            return;
        }
        ct_format(text, (size_t)length + 1, x);
        print_escaped(stdout, name, 0);
        printf(":\n%s\n", text);
        free(text);
    }
}

void run_model(const run_request *request) {
    ct_set_grad_enabled(false);
    const ct_module *model = ct_onnx_load(request->model, request->device);
    const ct_dict *inputs = model ? read_inputs(request, model) : NULL;
    const ct_dict *outputs = inputs ? ct_onnx_run(model, inputs) : NULL;
    if (!outputs) return;
    if (request->out) ct_save(outputs, request->out);
    if (!request->out && !request->benches) print_outputs(outputs);
    if (request->benches) bench(model, inputs, request->device);
}

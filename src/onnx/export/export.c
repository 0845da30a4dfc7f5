/* Exporting listens to a capture. The function is called on inputs with no values, and none of its ops run:
 * each launch becomes terms. So it cannot branch on its inputs' values, and the recording holds for any. */
#include "core/function.h"
#include "core/memory.h"
#include "fusion/capture.h"
#include "fusion/queue.h"
#include "onnx/export/launches.h"
#include "onnx/export/write.h"
#include "onnx/operators/operator.h"

enum { OLDEST_EXPORTED_OPSET = 14, FIXED = -1 };

typedef struct {
    const ct_function *function;
    const table *inputs;
    const ct_onnx_export_function_options *options;
    free_sizes sizes;
    int8_t (*free_dims)[MAX_RANK]; /* for each input: which free size each dimension has, or FIXED */
} export_job;

/* ---- Recording ---- */

/* Making terms runs ops of its own, on the host and at once. So until the scope ends, the capture is set
 * aside. */
static void begin_aside(ct_scope *scope, known_contents *contents, const char *origin) {
    op_begin(scope, NULL);
    scope_stop_fusing();
    contents->capture = this_thread.capture;
    contents->list->origin = origin ? arena_copy(&contents->list->memory, origin, strlen(origin) + 1) : NULL;
    this_thread.capture = 0;
    this_thread.launch_kinds = 0;
}

static ct_status end_aside(ct_scope *scope, const known_contents *contents) {
    this_thread.capture = contents->capture;
    this_thread.launch_kinds = exported_kinds();
    return op_end_status(scope);
}

static ct_status hear_launch(void *contents, const launch *what) {
    ct_scope scope;
    begin_aside(&scope, contents, innermost_scope()->op);
    scope.op = NULL;
    export_launch(contents, what);
    return end_aside(&scope, contents);
}

static const char *kept_name(term_list *list, const char *name) {
    return name ? arena_copy(&list->memory, name, strlen(name) + 1) : NULL;
}

static bool expect_exportable(const ct_tensor *x, const char *name) {
    if (x == CT_NONE || holds_complex(x))
        return fail_unsupported("\"%s\" must be a real tensor to be exported", show_name(name).text);
    return expect_dense(x);
}

static ct_list *stand_in_inputs(const export_job *job, known_contents *contents, int recorded) {
    ct_list *inputs = list_new(job->inputs->count);
    for (int64_t i = 0; inputs && i < job->inputs->count; i++) {
        const table_entry *entry = job->inputs->entries[i];
        const ct_tensor *example = value_in(entry);
        layout shaped;
        get_layout(tensor_of(example), &shaped);
        for (int d = 0; d < shaped.ndim; d++)
            if (job->free_dims[i][d] != FIXED)
                shaped.shape[d] = size_in_recording(&job->sizes, job->free_dims[i][d], recorded);
        const ct_tensor *x =
            expect_exportable(example, entry->name)
                ? new_contiguous(layout_shape(&shaped), dtype_of(example), device_of(example))
                : NULL;
        term *value =
            x ? new_term(contents->list, NULL, (terms){.count = 0}, dtype_of(x), shape_of(x)) : NULL;
        if (!value || !declare_contents(contents, x, value)) return NULL;
        value->name = kept_name(contents->list, entry->name);
        list_append(inputs, x);
    }
    return inputs;
}

/* A weight that is only part of its storage, or is out of order, is written as a constant with no name. */
static bool declare_weights(const export_job *job, known_contents *contents) {
    const table *weights =
        job->options->weights == CT_NONE ? &(table){.count = 0} : tensors_of(job->options->weights);
    for (int64_t i = 0; i < weights->count; i++) {
        const ct_tensor *x = value_in(weights->entries[i]);
        if (is_sparse(x) || is_quantized(x) || holds_complex(x) || !is_contiguous(x) ||
            bytes_in(x) != tensor_of(x)->storage->length)
            continue;
        term *value = constant_term(contents->list, ct_detach(x));
        if (!value || !declare_contents(contents, x, value)) return false;
        value->name = kept_name(contents->list, weights->entries[i]->name);
    }
    return true;
}

static const char *output_name(const export_job *job, int64_t position, int64_t count) {
    const ct_dict *names = job->options->output_names;
    const char *given = names == CT_NONE ? NULL : ct_dict_metadata(names, scoped_text("%" PRId64, position));
    return given ? given : count == 1 ? "output" : scoped_text("output_%" PRId64, position);
}

static bool add_outputs(const export_job *job, known_contents *contents, const ct_list *outputs) {
    const int64_t count = count_of(outputs);
    const ct_dict *names = job->options->output_names;
    if (!count || (names != CT_NONE && metadata_of(names)->count > count))
        return fail_false(CT_ERR_ARGUMENT, "the function gives %" PRId64 " tensors, which is too few", count);
    term **values = scoped_array(count * (int64_t)sizeof(term *), CT_U8);
    for (int64_t i = 0; values && i < count; i++) {
        const char *name = output_name(job, i, count);
        if (!name || !expect_exportable(item_of(outputs, i), name)) return false;
        const tensor *x = tensor_of(item_of(outputs, i));
        values[i] = read_in_full(
            contents, &(launch_operand){x->storage, x->offset, x->shape, x->strides, x->ndim, x->dtype});
    }
    for (int64_t i = 0; values && i < count; i++) {
        term *named = elementwise(contents->list, "Identity", TERMS(values[i]));
        if (!named) return false;
        named->name = kept_name(contents->list, output_name(job, i, count));
    }
    return values != NULL;
}

/* Gives the number of outputs. Inside the function, failures and terms have the names of its own ops. */
static int call_unrun(const export_job *job, known_contents *contents, const ct_list *inputs) {
    capture *listening = begin_capture(&(launch_listener){.hear = hear_launch, .context = contents});
    if (!listening) return 0;
    ct_scope scope;
    op_begin(&scope, NULL);
    scope.op = NULL;
    scope_start_fusing();
    this_thread.launch_kinds = exported_kinds();
    ct_list *outputs = op_end(&scope, call_function(job->function, inputs));
    begin_aside(&scope, contents, "an output");
    const int count = outputs && add_outputs(job, contents, outputs) ? (int)count_of(outputs) : 0;
    end_aside(&scope, contents);
    this_thread.launch_kinds = 0;
    end_capture(listening, NULL);
    release(listening);
    return count;
}

static bool record_once(const export_job *job, recording *into, int recorded) {
    ct_scope scope;
    op_begin(&scope, NULL);
    into->list.opset = (int)job->options->opset;
    into->input_count = (int)job->inputs->count;
    known_contents contents = {.list = &into->list};
    const ct_list *inputs = stand_in_inputs(job, &contents, recorded);
    if (inputs && declare_weights(job, &contents)) into->output_count = call_unrun(job, &contents, inputs);
    free_contents(&contents);
    return !op_end_status(&scope);
}

/* ---- Free sizes ---- */

/* A batch may be of any size, so it is tried at sizes that others are unlikely to have. Any other may have a
 * limit, and stays near the example's. */
static bool free_dimension(export_job *job, int input, int dim, const char *label) {
    int which = 0;
    while (which < job->sizes.count && !is_named(job->sizes.items[which].label, label)) which++;
    if (which == MOST_FREE_SIZES) return fail_unsupported("at most %d sizes can be free", MOST_FREE_SIZES);
    job->free_dims[input][dim] = (int8_t)which;
    if (which < job->sizes.count) return true;
    const int64_t example = size_of(value_in(job->inputs->entries[input]), dim);
    const int64_t least = dim ? max64(example - 5 - 2 * (int64_t)which, 3 + 2 * which) : 37 + 10 * which;
    job->sizes.items[job->sizes.count++] =
        (free_size){.label = label, .input = input, .dim = dim, .least = least};
    return true;
}

static bool free_stated_sizes(export_job *job, const ct_dict *inputs) {
    int64_t used = 0;
    for (int i = 0; i < job->inputs->count; i++)
        for (int d = 0; d < rank_of(value_in(job->inputs->entries[i])); d++) {
            const char *key = scoped_text("%s.%d", job->inputs->entries[i]->name, d),
                       *label = key ? ct_dict_metadata(inputs, key) : NULL;
            if (label && !free_dimension(job, i, d, *label ? label : key)) return false;
            used += label != NULL;
        }
    return used == metadata_of(inputs)->count ||
           fail_false(CT_ERR_ARGUMENT, "a free size must be named as NAME.DIM, for a dimension of an input");
}

/* In each input whose first size is that of the first. */
static bool free_batch(export_job *job) {
    int64_t batch = -1;
    for (int i = 0; i < job->inputs->count; i++) {
        const ct_tensor *x = value_in(job->inputs->entries[i]);
        if (!rank_of(x) || job->free_dims[i][0] != FIXED) continue;
        if (batch < 0) batch = size_of(x, 0);
        if (size_of(x, 0) == batch && !free_dimension(job, i, 0, "batch")) return false;
    }
    return true;
}

/* ---- The ops ---- */

static void free_recordings(recording *all, const export_job *job) {
    for (int r = 0; r < recordings_for(&job->sizes); r++) free_terms(&all[r].list);
    memset(all, 0, recordings_for(&job->sizes) * sizeof *all);
}

static bool record_all(const export_job *job, recording *all) {
    for (int r = 0; r < recordings_for(&job->sizes); r++)
        if (!record_once(job, &all[r], r)) return false;
    return merge_recordings(all, &job->sizes);
}

/* A function that works at only one batch size is left with that. */
static bool record_with_any_batch(export_job *job, recording *all) {
    ct_scope attempt;
    op_begin_quietly(&attempt);
    if (free_batch(job)) record_all(job, all);
    const bool lacks_memory = attempt.first.status == CT_ERR_MEMORY;
    if (!op_end_status(&attempt)) return true;
    free_recordings(all, job);
    job->sizes.count = 0;
    memset(job->free_dims, FIXED, job->inputs->count * sizeof *job->free_dims);
    return lacks_memory ? fail_false(CT_ERR_MEMORY, "out of memory") : record_all(job, all);
}

ct_status op_onnx_export_function(const ct_function *function, const ct_dict *inputs, const char *path,
                                  const ct_onnx_export_function_options *o) {
    if (caller_has_failed()) return failed();
    if (o->opset < OLDEST_EXPORTED_OPSET || o->opset > NEWEST_OPSET)
        return fail(CT_ERR_UNSUPPORTED, "`opset` must be from %d to %d, not %" PRId64, OLDEST_EXPORTED_OPSET,
                    NEWEST_OPSET, o->opset);
    scope_stop_fusing();
    scope_set_grad(false);
    export_job job = {.function = function, .inputs = tensors_of(inputs), .options = o};
    job.free_dims = scoped_array((job.inputs->count + 1) * MAX_RANK, CT_I8);
    if (!job.free_dims) return failed();
    memset(job.free_dims, FIXED, job.inputs->count * sizeof *job.free_dims);
    if (!free_stated_sizes(&job, inputs) || (o->free_batch > 0 && !free_batch(&job))) return failed();

    recording all[(1 << MOST_FREE_SIZES) + 1] = {{.input_count = 0}};
    const bool tries_batch = o->free_batch == CT_NO_INT && !job.sizes.count;
    if (tries_batch ? record_with_any_batch(&job, all) : record_all(&job, all))
        write_onnx(path, all, &job.sizes, o->external_data);
    free_recordings(all, &job);
    return CT_OK;
}

static ct_list *call_forward(void *module, const ct_list *inputs) {
    return CT_LIST(ct_forward(module, item_of(inputs, 0)));
}

ct_status op_onnx_export(const ct_module *exported, const ct_tensor *input, const char *path,
                         const ct_onnx_export_options *o) {
    if (caller_has_failed()) return failed();
    ct_dict *inputs = ct_dict_new(), *weights = ct_named_parameters(exported);
    if (ct_dict_set(inputs, "input", input) || ct_dict_update(weights, ct_named_buffers(exported)))
        return failed();
    return ct_onnx_export_function(ct_function_of(call_forward, (void *)exported, NULL), inputs, path,
                                   .weights = weights, .free_batch = o->free_batch, .opset = o->opset,
                                   .external_data = o->external_data);
}

/* A frozen run is a keepsake of its model. Its key has all that a capture fixes, and the stamps of the
 * weights. A large model would gain nothing, and each of its captures would pack the weights again. */
#include "onnx/frozen.h"

#include "core/cache.h"
#include "core/hash.h"
#include "core/memory.h"
#include "fusion/queue.h"
#include "onnx/kept_results.h"
#include "onnx/run.h"

enum { MOST_BYTES = 2 << 20, MOST_FROZEN = 4 };

/* The handles are bare. A model whose work follows its data has no plan. */
typedef struct {
    keepsake kept;
    ct_list inputs, weights;
    handle plan;
} frozen_run;

static void destroy_frozen(object *dying) {
    frozen_run *self = (frozen_run *)dying;
    release(self->plan.target);
    release(self->inputs.handle.target);
    release(self->weights.handle.target);
    memory_free(self);
}

/* False if the run is not one to freeze. */
static bool find_key(keepsake_key *key, const ct_list *inputs, const ct_list *weights) {
    if (are_plans_observed() || this_thread.settings.autocast || this_thread.capture) return false;
    *key = (keepsake_key){{0, 0, (uint64_t)ct_get_num_threads()}};
    int64_t bytes = 0;
    for (int64_t i = 0; i < count_of(weights); i++) {
        const uint64_t stamp = stamp_of_weight(item_of(weights, i));
        bytes += bytes_in(item_of(weights, i));
        if (!stamp || bytes > MOST_BYTES) return false;
        key->words[0] = hash_bytes(key->words[0], &stamp, sizeof stamp);
    }
    for (int64_t i = 0; i < count_of(inputs); i++) {
        const ct_tensor *x = item_of(inputs, i);
        if (x == CT_NONE || device_of(x) != &cpu_device || is_sparse(x) || is_quantized(x) ||
            is_recording(TENSORS(x)))
            return false;
        bytes += bytes_in(x);
        key->words[1] =
            hash_bytes(key->words[1] + dtype_of(x), shape_of(x).items, rank_of(x) * sizeof(int64_t));
    }
    return count_of(weights) && bytes <= MOST_BYTES;
}

typedef struct {
    const onnx_model *model;
    const ct_list *weights;
} captured_call;

static ct_list *run_while_capturing(void *context, const ct_list *inputs) {
    const captured_call *call = context;
    return run_onnx_model(call->model, inputs, call->weights, true);
}

/* Whatever stops the capture is met again by the usual run, if it is a failure there too. */
static frozen_run *freeze(onnx_model *model, keepsake_key key, const ct_list *inputs,
                          const ct_list *weights) {
    static const object_class frozen_class = {.kind = KIND_INTERNAL, .destroy = destroy_frozen};
    const int64_t allocated = cpu_device.allocated;
    ct_list *own_inputs = list_new(count_of(inputs)), *own_weights = list_new(count_of(weights));
    for (int64_t i = 0; i < count_of(inputs); i++)
        list_append(own_inputs,
                    new_contiguous(shape_of(item_of(inputs, i)), dtype_of(item_of(inputs, i)), &cpu_device));
    for (int64_t i = 0; i < count_of(weights); i++)
        list_append(own_weights, new_detached(item_of(weights, i)));
    frozen_run *made = innermost_scope()->first.status ? NULL : memory_new(sizeof *made);
    if (!made) return NULL;
    *made = (frozen_run){.kept.key = key,
                         .inputs.handle.target = retain(target_of(own_inputs)),
                         .weights.handle.target = retain(target_of(own_weights))};
    object_init(&made->kept.object, &frozen_class);

    ct_scope attempt;
    op_begin_quietly(&attempt);
    captured_call call = {.model = model, .weights = weights};
    const ct_plan *plan = ct_capture(ct_function_of(run_while_capturing, &call, NULL), own_inputs);
    if (plan) made->plan.target = retain(target_of(plan));
    made->kept.bytes = max64(cpu_device.allocated - allocated, 0) +
                       (plan ? MOST_BYTES : 0); /* the last for packed weights */
    if (op_end_status(&attempt) != CT_ERR_MEMORY) keep(&model->frozen, &made->kept, MOST_FROZEN);
    cache_keep_to_limit(&cpu_device);
    return made;
}

static ct_list *run_frozen(frozen_run *self, const ct_list *inputs) {
    for (int64_t i = 0; i < count_of(inputs); i++)
        if (launch_copy(item_of(&self->inputs, i), item_of(inputs, i))) return NULL;
    const ct_list *results =
        ct_plan_run((ct_plan *)&self->plan) ? NULL : ct_plan_outputs((ct_plan *)&self->plan);
    ct_list *outputs = results ? list_new(count_of(results)) : NULL;
    for (int64_t i = 0; outputs && i < count_of(results); i++)
        list_append(outputs, new_copy(item_of(results, i)));
    return outputs;
}

static ct_list *run_by_key(onnx_model *model, keepsake_key key, const ct_list *inputs,
                           const ct_list *weights) {
    frozen_run *found = (frozen_run *)find_kept(&model->frozen, key, true);
    if (!found) found = freeze(model, key, inputs, weights);
    if (!found) return NULL;
    ct_list *outputs =
        found->plan.target ? run_frozen(found, inputs) : run_onnx_model(model, inputs, weights, false);
    release(found);
    return outputs;
}

ct_list *run_onnx_quickly(onnx_model *model, const ct_list *inputs, const ct_list *weights) {
    keepsake_key key;
    if (!find_key(&key, inputs, weights)) return run_onnx_model(model, inputs, weights, false);
    ct_scope at_once;
    op_begin(&at_once, NULL);
    scope_override()->fuses = false; /* in a fused scope, queueing the copies would cost more than they do */
    return op_end(&at_once, run_by_key(model, key, inputs, weights));
}

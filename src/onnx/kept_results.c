/* Finding, making and keeping the results that do not follow from a model's data. */
#include "onnx/kept_results.h"

#include "core/cache.h"
#include "core/hash.h"
#include "core/memory.h"
#include "onnx/operators/operator.h"

/* It holds the storages of the weights that it read, whose addresses are in its key and so must not be used
 * again. */
typedef struct {
    keepsake kept;
    uint64_t stamp;
    object *results;
    int source_count;
    storage *sources[];
} kept_result;

static void destroy_kept_result(object *dying) {
    kept_result *self = (kept_result *)dying;
    release(self->results);
    for (int i = 0; i < self->source_count; i++) release(self->sources[i]);
    memory_free(self);
}

uint64_t stamp_of_weight(const ct_tensor *weight) {
    const tensor *self = tensor_of(weight);
    if (self->storage->exposures || is_recording(TENSORS(weight))) return 0;
    const uint64_t facts[] = {(uintptr_t)self->storage, write_count_of(self), (uint64_t)self->offset,
                              self->dtype};
    uint64_t stamp = hash_bytes(0, facts, sizeof facts);
    stamp = hash_bytes(stamp, self->shape, self->ndim * sizeof *self->shape);
    return hash_bytes(stamp, self->strides, self->ndim * sizeof *self->strides) | 1;
}

/* False if an input has no stamp. */
static bool find_key(keepsake_key *key, const onnx_call *call, uint32_t used) {
    const onnx_node *node = call->node;
    *key = (keepsake_key){{used, (uintptr_t)call->run->place, call->run->floats}};
    for (int i = 0; i < node->inputs.count; i++) {
        if (!has_input(used, i) || node->inputs.items[i] == ABSENT) continue;
        uint64_t stamp = call->run->slots[node->inputs.items[i]].stamp;
        if (!(call->run->model->values[node->inputs.items[i]].depends) && !stamp) stamp = 1;
        if (node->op->traits & READS_ONLY_SHAPES) {
            const ct_ints shape = shape_of(call->inputs[i]);
            stamp = hash_bytes(0, shape.items, (size_t)shape.count * sizeof *shape.items) | 1;
        }
        if (!stamp) return false;
        for (int word = 0; word < 2; word++)
            key->words[word] = hash_bytes(key->words[word], &stamp, sizeof stamp);
    }
    return true;
}

static bool is_tensor(const void *value) {
    return value != CT_NONE && ((const object *)target_of(value))->class->kind == KIND_TENSOR;
}

/* A view of an input takes no memory of its own. */
static int64_t bytes_added(const onnx_call *call, const ct_tensor *result) {
    enum { BESIDE_ELEMENTS = 512 };
    if (!is_tensor(result)) return BESIDE_ELEMENTS;
    for (int i = 0; i < call->node->inputs.count; i++)
        if (is_tensor(call->inputs[i]) && tensor_of(call->inputs[i])->storage == tensor_of(result)->storage)
            return BESIDE_ELEMENTS;
    return BESIDE_ELEMENTS + bytes_in(is_quantized(result) ? ct_quantized_bytes(result) : result);
}

/* At once, and apart from any capture, since what is kept must have its values. Work on shapes is the host's.
 */
static ct_list *made_at_once(const onnx_call *call, result_maker make) {
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_stop_fusing();
    scope_set_grad(false);
    scope_set_autocast(CT_NO_DTYPE);
    const bool is_on_host = call->node->depends <= ON_SHAPES;
    if (is_on_host) scope_set_device(&cpu_device);
    const unsigned capture = this_thread.capture;
    this_thread.capture = 0;
    ct_list *results = make(call);
    this_thread.capture = capture;
    for (int64_t i = 0; is_on_host && results && i < count_of(results); i++) {
        storage *memory = is_tensor(item_of(results, i)) ? tensor_of(item_of(results, i))->storage : NULL;
        if (memory && !memory->is_literal) memory->is_literal = true;
    }
    return op_end(&scope, results);
}

static ct_list *make_and_keep(const onnx_call *call, keepsake_key key, result_maker make, uint64_t *stamp) {
    enum { MOST_SHAPES = 8, MOST_OTHERWISE = 2 };
    static const object_class result_class = {.kind = KIND_INTERNAL, .destroy = destroy_kept_result};
    static _Atomic uint64_t latest_stamp;
    onnx_node *node = call->node;
    ct_list *results = made_at_once(call, make);
    kept_result *made = results ? memory_new(sizeof *made + node->inputs.count * sizeof(storage *)) : NULL;
    if (!made) return NULL;
    *made = (kept_result){.kept.key = key,
                          .stamp = atomic_fetch_add(&latest_stamp, 2) + 2,
                          .results = retain(target_of(results))};
    object_init(&made->kept.object, &result_class);
    for (int64_t i = 0; i < count_of(results); i++)
        made->kept.bytes += bytes_added(call, item_of(results, i));
    for (int i = 0; i < node->inputs.count; i++) {
        const int value = node->inputs.items[i];
        if (call->run->model->values[value].is_weight)
            made->sources[made->source_count++] =
                retain(tensor_of((const ct_tensor *)&call->run->slots[value].held)->storage);
    }
    *stamp = made->stamp;
    keep(&node->kept, &made->kept,
         node->depends & ON_SHAPES && !(node->depends & ON_DATA) ? MOST_SHAPES : MOST_OTHERWISE);
    release(made);
    cache_keep_to_limit(&cpu_device);
    return results;
}

ct_list *kept_or_made(const onnx_call *call, uint32_t used, result_maker make, uint64_t *stamp) {
    keepsake_key key;
    *stamp = 0;
    if (!find_key(&key, call, used)) return make(call);
    kept_result *found = (kept_result *)find_kept(&call->node->kept, key, false);
    if (!found) return make_and_keep(call, key, make, stamp);
    *stamp = found->stamp;
    ct_list *results = handle_new(retain(found->results));
    release(found);
    return results;
}

/* The data-parallel wrapper. Its parameters' gradients lie in one host array, from the last to the first,
 * which is about the order in which backward finds them. A bucket is a stretch of that array. Every rank sums
 * the buckets in the same order, each as soon as it and those before it are full. */
#include "autograd/watch.h"
#include "core/memory.h"
#include "dist/job.h"
#include "nn/module.h"

enum { FIRST_BUCKET_BYTES = 1 << 20 }; /* small, so that sending starts early */

/* A parameter's part of the array: its gradient, and then 1 if it has one. A frozen one has no part. */
typedef struct {
    int64_t begin, end;
    bool ends_bucket, is_filled;
} share;

typedef struct {
    watcher watcher;
    const job *ranks;
    channel *sums;
    ct_tensor array;
    bool is_stranded; /* sums are running that the other ranks will never join */
    int64_t count;    /* of shares */
    int64_t ready;    /* the shares from here on are filled */
    int64_t sent;     /* elements */
    share shares[];
} reducer;

static void reducer_destroy(object *dying) {
    reducer *self = (reducer *)dying;
    self->ranks->link->close_channel(self->sums);
    if (!self->is_stranded) release(target_of(&self->array));
    release(target_of(&self->watcher.leaves));
    memory_free(self);
}

static ct_tensor *values_in(const reducer *self, int64_t position) {
    const share *own = &self->shares[position];
    return ct_view(ct_narrow(&self->array, 0, own->begin, own->end - 1 - own->begin),
                   shape_of(item_of(&self->watcher.leaves, position)));
}

static bool can_send(const reducer *self) {
    return current_job() &&
           (!self->is_stranded ||
            fail_false(
                CT_ERR_DISTRIBUTED,
                "the ranks fell out of step in an earlier backward; free the wrapper and make another"));
}

static bool send_full_buckets(reducer *self) {
    ct_dtype lane = dtype_of(&self->array);
    while (self->ready && self->shares[self->ready - 1].is_filled) {
        const share *next = &self->shares[--self->ready];
        if (!next->ends_bucket) continue;
        if (!settled(&self->array, FOR_WRITING)) return false;
        char *first = (char *)first_element(&self->array) + self->sent * dtype_size(lane);
        if (!went_well(self->ranks->link->begin_sum(self->sums, first, next->end - self->sent, lane)))
            return false;
        self->sent = next->end;
    }
    return went_well(self->ranks->link->advance(self->sums, false));
}

/* What has gathered in the leaf counts too, as after steps with no synchronising. */
static void take_gradient(watcher *base, int64_t position, const ct_tensor *grad) {
    reducer *self = (reducer *)base;
    share *own = &self->shares[position];
    if (!can_send(self)) return;
    if (own->begin < own->end) {
        ct_tensor *values = values_in(self, position), *earlier = ct_grad(item_of(&base->leaves, position));
        const ct_tensor *total = earlier == CT_NONE ? grad
                                 : grad == CT_NONE  ? earlier
                                                    : ct_add(earlier, grad);
        if (launch_copy(values, or_int(total, 0)) ||
            ct_set_flat_(&self->array, own->end - 1, ct_int(total != CT_NONE)))
            return;
    } else if (grad != CT_NONE) {
        record_failure(NULL, CT_ERR_AUTOGRAD,
                       "a parameter was frozen when its module was made data-parallel; free the wrapper and "
                       "make another");
        return;
    }
    own->is_filled = true;
    send_full_buckets(self);
}

/* A rank whose backward failed still sends every bucket, so that the ranks stay in step. */
static void await_sums(watcher *base, bool has_failed) {
    reducer *self = (reducer *)base;
    if (!can_send(self)) return;
    self->is_stranded = true;
    for (int64_t i = 0; i < self->count; i++) self->shares[i].is_filled = true;
    intent own = intent_of("backward with gradients", &self->array);
    own.has_failed = has_failed;
    const intent *all = send_full_buckets(self) ? agree(self->ranks, own) : NULL;
    if (!all || !went_well(self->ranks->link->advance(self->sums, true))) return;
    self->is_stranded = false;
    self->ready = self->count, self->sent = 0;
    for (int64_t i = 0; i < self->count; i++) self->shares[i].is_filled = false;
    for (int rank = 0; !has_failed && rank < self->ranks->place.size; rank++)
        if ((has_failed = all[rank].has_failed))
            record_failure(NULL, CT_ERR_DISTRIBUTED, "it failed on rank %d", rank);
}

static void write_averages(watcher *base) {
    reducer *self = (reducer *)base;
    ct_status status = ct_div_(&self->array, ct_int(self->ranks->place.size));
    for (int64_t i = 0; !status && i < self->count; i++) {
        const share *own = &self->shares[i];
        if (own->begin == own->end || ct_get_flat(&self->array, own->end - 1) == 0) continue;
        ct_tensor *leaf = item_of(&base->leaves, i), *grad = ct_grad(leaf);
        if (grad == CT_NONE) ct_set_grad_(leaf, grad = ct_zeros_like(leaf));
        status = ct_copy_(grad, values_in(self, i));
    }
}

static bool lay_out_buckets(reducer *self, double bucket_bytes) {
    const ct_list *leaves = &self->watcher.leaves;
    ct_dtype lane = CT_F32;
    for (int64_t i = 0; i < self->count; i++)
        if (dtype_of(item_of(leaves, i)) == CT_F64) lane = CT_F64;
    int64_t used = 0, bucket_begin = 0;
    for (int64_t i = self->count - 1; i >= 0; i--) {
        const ct_tensor *leaf = item_of(leaves, i);
        if (needs_grad(leaf) && !expect_real(dtype_of(leaf))) return false;
        share *own = &self->shares[i];
        *own = (share){used, .end = used + (needs_grad(leaf) ? numel_of(leaf) + 1 : 0)};
        used = own->end;
        double limit = bucket_begin ? bucket_bytes : fmin(bucket_bytes, FIRST_BUCKET_BYTES);
        if ((own->ends_bucket = !i || (double)((used - bucket_begin) * dtype_size(lane)) >= limit))
            bucket_begin = used;
    }
    ct_tensor *array = exposed(ct_zeros(CT_INTS(used), lane, "cpu")); /* to the link */
    self->array.handle.target = array ? retain(target_of(array)) : NULL;
    return array;
}

static void *start_averaging(const job *ranks, const ct_list *leaves, double bucket_megabytes) {
    static const object_class reducer_class = {KIND_INTERNAL, .destroy = reducer_destroy};
    reducer *self = leaves ? memory_new(sizeof *self + count_of(leaves) * sizeof(share)) : NULL;
    if (!self) return NULL;
    *self = (reducer){{.take = take_gradient, await_sums, write_averages},
                      ranks,
                      .count = count_of(leaves),
                      count_of(leaves)};
    object_init(&self->watcher.object, &reducer_class);
    self->watcher.leaves.handle.target = retain(target_of(leaves));
    const char *action = scoped_text("buckets of %g MB for gradients", bucket_megabytes);
    if (action && lay_out_buckets(self, bucket_megabytes * (1 << 20))) {
        intent own = intent_of(action, &self->array);
        for (int64_t i = 0; i < self->count; i++)
            own.shape_hash = own.shape_hash * 31 + (uint64_t)self->shares[i].end;
        if (agree(ranks, own) && went_well(ranks->link->open_channel(&self->sums)))
            return start_watching(&self->watcher);
    }
    return release(self), NULL;
}

static bool broadcast_all(const job *ranks, const ct_list *members) {
    for (int64_t i = 0; i < count_of(members); i++) {
        ct_scope scope;
        op_begin(&scope, NULL);
        broadcast_from(ranks, item_of(members, i), 0);
        if (op_end_status(&scope)) return false;
    }
    return true;
}

static const ct_tensor *run_wrapped(const module *self, const ct_tensor *input) {
    return ct_forward(child_in(self, "module"), input);
}

static const layer_class data_parallel = {"DistributedDataParallel", .forward = run_wrapped};

ct_module *op_dist_average_gradients(const ct_list *parameters, const ct_list *buffers,
                                     const ct_dist_average_gradients_options *o) {
    if (!(o->bucket_cap_mb >= 0)) return fail_null(CT_ERR_ARGUMENT, "`bucket_cap_mb` must not be negative");
    const job *ranks = current_job();
    ct_module *made = ranks ? layer_new(&data_parallel, NULL, NULL, CT_NO_DTYPE) : NULL;
    if (!made || !ranks->link) return made;
    if (!broadcast_all(ranks, parameters) || !broadcast_all(ranks, buffers)) return NULL;
    list_append(&module_of(made)->kept, start_averaging(ranks, parameters, o->bucket_cap_mb));
    return made;
}

ct_module *op_dist_data_parallel(const ct_module *inner, const ct_dist_data_parallel_options *o) {
    const ct_dict *named = ct_named_buffers(inner);
    ct_list *buffers = named ? list_new(tensors_of(named)->count) : NULL;
    for (int64_t i = 0; buffers && i < tensors_of(named)->count; i++)
        list_append(buffers, value_in(tensors_of(named)->entries[i]));
    ct_module *made = ct_dist_average_gradients(ct_parameters(inner), buffers, o->bucket_cap_mb);
    if (!made || ct_register_module(made, "module", inner)) return NULL;
    module_of(made)->is_training = module_of(inner)->is_training;
    return made;
}

ct_status op_dist_set_sync(ct_module *wrapper, bool enabled) {
    const module *self = expect_layer(wrapper, &data_parallel, NULL);
    if (self && count_of(&self->kept)) watcher_behind(item_of(&self->kept, 0))->is_paused = !enabled;
    return self ? CT_OK : failed();
}

/* The positions of each batch of an epoch. All the positions, shuffled if asked, are dealt to the replicas in
 * turn, and this rank's share is split into views. */
#include "ops/ops.h"

ct_list *op_batches(int64_t count, int64_t batch_size, const ct_batches_options *o) {
    if (!expect_at_least(count, 0, "count") || !expect_at_least(batch_size, 1, "batch_size")) return NULL;
    int64_t replicas = o->num_replicas;
    if (!expect_at_least(replicas, 1, "num_replicas") || !expect_at_least(o->rank, 0, "rank")) return NULL;
    if (o->rank >= replicas)
        return fail_null(CT_ERR_ARGUMENT, "`rank` is %" PRId64 ", but there are %" PRId64 " replicas",
                         o->rank, replicas);
    int64_t each = count / replicas;
    each = o->drop_last ? each - each % batch_size : each + (count % replicas != 0);
    if (!each) return list_new(0);
    ct_tensor *order = o->shuffle ? ct_randperm(count, o->generator, .device = o->device)
                                  : ct_arange(ct_int(0), ct_int(count), .device = o->device);
    if (replicas > 1) {
        ct_tensor *turns = ct_mul(ct_arange(ct_int(0), ct_int(each), .device = o->device), ct_int(replicas));
        order = ct_index_select(order, 0, ct_remainder(ct_add(turns, ct_int(o->rank)), ct_int(count)));
    }
    return ct_split(ct_narrow(order, 0, 0, each), batch_size);
}

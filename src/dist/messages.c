/* Collectives, and messages between two ranks. Tensors pass through dense host memory, outside autograd. */
#include "dist/job.h"

static ct_tensor *staged(const ct_tensor *x, ct_dtype dtype) {
    scope_stop_fusing();
    return settled(ct_contiguous(ct_to(ct_detach(x), "cpu", dtype)), FOR_WRITING);
}

static bool write_back(const ct_tensor *x, const ct_tensor *values) {
    return values && !write_values(ct_detach(x), values);
}

static ct_status status_of(bool succeeded) { return succeeded ? CT_OK : failed(); }

static bool expect_member(const job *ranks, int64_t rank, const char *argument) {
    return ranks && ((rank >= 0 && rank < ranks->place.size) ||
                     fail_false(CT_ERR_ARGUMENT, "`%s` is %" PRId64 ", but the ranks are 0 to %d", argument,
                                rank, ranks->place.size - 1));
}

static bool agree_on(const job *ranks, const char *action, const ct_tensor *x) {
    return ranks && action && agree(ranks, intent_of(action, x));
}

ct_status op_dist_barrier(void) { return status_of(agree_on(current_job(), "barrier", CT_NONE)); }

bool broadcast_from(const job *ranks, const ct_tensor *x, int root) {
    bool receives = ranks->place.rank != root;
    const ct_tensor *values = !receives || expect_writable(x) ? staged(x, dtype_of(x)) : NULL;
    if (!values || !agree_on(ranks, scoped_text("broadcast from rank %d", root), x)) return false;
    return !ranks->link || (went_well(ranks->link->broadcast(first_element(values), bytes_in(x), root)) &&
                            (!receives || write_back(x, values)));
}

ct_status op_dist_broadcast_(ct_tensor *x, const ct_dist_broadcast_inplace_options *o) {
    const job *ranks = current_job();
    return status_of(expect_member(ranks, o->src, "src") && broadcast_from(ranks, x, (int)o->src));
}

/* [ranks, ...] */
static ct_tensor *gathered(const job *ranks, const ct_tensor *values) {
    ct_tensor *own = ct_unsqueeze(values, 0);
    if (!own || !ranks->link) return ct_clone(own);
    layout shaped;
    get_layout(tensor_of(own), &shaped);
    shaped.shape[0] = ranks->place.size;
    ct_tensor *all = new_contiguous(layout_shape(&shaped), dtype_of(own), &cpu_device);
    return all && went_well(ranks->link->gather(first_element(all), first_element(own), bytes_in(own)))
               ? all
               : NULL;
}

const ct_tensor *op_dist_all_gather(const ct_tensor *x) {
    const job *ranks = current_job();
    const ct_tensor *values = staged(x, dtype_of(x));
    return values && agree_on(ranks, "all_gather", x) ? ct_to(gathered(ranks, values), device_of(x)->name)
                                                      : NULL;
}

static bool is_by_sum(const char *op) { return is_named(op, "sum") || is_named(op, "avg"); }

/* The rarer reductions gather first, since MPI leaves the treatment of NaN open. */
static ct_tensor *reduced_here(const job *ranks, const ct_tensor *values, const char *op) {
    ct_tensor *all = gathered(ranks, values);
    return is_named(op, "product") ? ct_prod(all, CT_INTS(0))
           : is_named(op, "max")   ? ct_amax(all, CT_INTS(0))
                                   : ct_amin(all, CT_INTS(0));
}

static ct_tensor *begin_reduction(const job *ranks, const char *name, const ct_tensor *x, const char *op) {
    ct_tensor *values = !is_named(op, "avg") || expect_floats(x) ? staged(x, lane_of(dtype_of(x))) : NULL;
    return values && agree_on(ranks, scoped_text("%s (%s)", name, op), x) ? values : NULL;
}

static ct_tensor *averaged_if_asked(const job *ranks, ct_tensor *sums, const char *op) {
    return is_named(op, "avg") && ct_div_(sums, ct_int(ranks->place.size)) ? NULL : sums;
}

ct_status op_dist_all_reduce_(ct_tensor *x, const ct_dist_all_reduce_inplace_options *o) {
    const job *ranks = current_job();
    ct_tensor *values = expect_writable(x) ? begin_reduction(ranks, "all_reduce", x, o->op) : NULL;
    if (!values || !ranks->link) return status_of(values);
    if (!is_by_sum(o->op)) return status_of(write_back(x, reduced_here(ranks, values, o->op)));
    return status_of(went_well(ranks->link->sum(first_element(values), numel_of(values), dtype_of(values))) &&
                     write_back(x, averaged_if_asked(ranks, values, o->op)));
}

const ct_tensor *op_dist_reduce_scatter(const ct_tensor *x, const ct_dist_reduce_scatter_options *o) {
    const job *ranks = current_job();
    ct_tensor *values =
        expect_rank(x, 1, MAX_RANK, "input") ? begin_reduction(ranks, "reduce_scatter", x, o->op) : NULL;
    if (!values) return NULL;
    if (size_of(x, 0) % ranks->place.size)
        return fail_null(CT_ERR_SHAPE, "%d ranks cannot share the first dimension of %s evenly",
                         ranks->place.size, show_shape(x).text);
    int64_t rows = size_of(x, 0) / ranks->place.size;
    ct_tensor *own = ct_clone(ct_narrow(is_by_sum(o->op) ? values : reduced_here(ranks, values, o->op), 0,
                                        ranks->place.rank * rows, rows));
    if (own && ranks->link && is_by_sum(o->op) &&
        !went_well(ranks->link->scatter_sum(first_element(own), first_element(values), numel_of(own),
                                            dtype_of(own))))
        return NULL;
    return ct_to(averaged_if_asked(ranks, own, o->op), device_of(x)->name, dtype_of(x));
}

/* It goes before the bytes, so that a receiver that expected others can pass over them. */
typedef struct {
    intent contents;
    int64_t bytes;
} envelope;

static bool expect_peer(const job *ranks, int64_t peer, const char *argument) {
    count_work(INT32_MAX); /* the wait may be long */
    return expect_member(ranks, peer, argument) &&
           (peer != ranks->place.rank || fail_false(CT_ERR_ARGUMENT, "`%s` is this rank itself", argument));
}

ct_status op_dist_send(const ct_tensor *x, int64_t dst) {
    const job *ranks = current_job();
    const ct_tensor *values = expect_peer(ranks, dst, "dst") ? staged(x, dtype_of(x)) : NULL;
    envelope sent = {intent_of("a tensor", x), bytes_in(x)};
    return status_of(values && went_well(ranks->link->send(&sent, sizeof sent, (int)dst)) &&
                     went_well(ranks->link->send(first_element(values), sent.bytes, (int)dst)));
}

ct_status op_dist_recv_(ct_tensor *x, int64_t src) {
    const job *ranks = current_job();
    const ct_tensor *values =
        expect_peer(ranks, src, "src") && expect_writable(x) ? staged(x, dtype_of(x)) : NULL;
    envelope sent;
    if (!values || !went_well(ranks->link->receive(&sent, sizeof sent, (int)src))) return failed();
    intent wanted = intent_of("a tensor", x);
    bool fits = is_same_intent(&sent.contents, &wanted);
    void *place = fits ? first_element(values) : scoped_array(sent.bytes, CT_U8);
    if (!place || !went_well(ranks->link->receive(place, sent.bytes, (int)src))) return failed();
    return fits ? status_of(write_back(x, values))
                : fail(CT_ERR_DISTRIBUTED, "the ranks disagree: rank %d expects %s, but rank %d sent %s",
                       ranks->place.rank, wanted.text, (int)src, sent.contents.text);
}

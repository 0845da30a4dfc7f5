/* Connectionist temporal classification. A target of S labels is a path of 2 S + 1 states, with a blank round
 * each label. At each of T steps a path stays, goes on by one state, or skips the blank between two different
 * labels. The chances of all paths are summed as logarithms, for N sequences at once. */
#include "ops/neural/loss.h"

static ct_tensor *lengths_as_tensor(ct_ints lengths, int64_t count, int64_t longest, const char *argument,
                                    device *place) {
    if (lengths.count != count)
        return fail_null(CT_ERR_SHAPE, "`%s` must have %" PRId64 " lengths, not %" PRId64, argument, count,
                         lengths.count);
    for (int64_t i = 0; i < count; i++)
        if (lengths.items[i] < 0 || lengths.items[i] > longest)
            return fail_null(CT_ERR_ARGUMENT, "`%s` must be from 0 to %" PRId64, argument, longest);
    return ct_from(CT_SPAN(lengths.items, count), CT_INTS(count), .device = place->name);
}

/* The class of each state, [N, 2 S + 1]. Past a target's end they are blanks. */
static ct_tensor *classes_of_states(const ct_tensor *targets, const ct_tensor *lengths, int64_t longest,
                                    int64_t blank) {
    ct_tensor *is_label = ct_lt(new_positions(longest, 0, device_of(lengths)), ct_unsqueeze(lengths, 1));
    ct_tensor *blanks = ct_full_like(is_label, ct_int(blank), CT_I64);
    targets = ct_to(targets, device_of(lengths)->name, CT_I64);
    if (!targets) return NULL;
    ct_tensor *labels = rank_of(targets) == 1 ? ct_masked_scatter(blanks, is_label, targets)
                                              : ct_where(is_label, ct_narrow(targets, 1, 0, longest), blanks);
    return ct_pad(ct_flatten(ct_stack(CT_LIST(blanks, labels), 2), 1), CT_INTS(0, 1), .value = ct_int(blank));
}

/* [N, states], moved `count` states on. */
static ct_tensor *moved_on(const ct_tensor *x, int64_t count, const ct_tensor *fill) {
    return x ? ct_narrow(ct_pad(x, CT_INTS(count, 0), .value = fill), 1, 0, size_of(x, 1)) : NULL;
}

/* The logarithm of the chance of being in each state at each sequence's end, [N, states]. */
static const ct_tensor *chances_at_end(const ct_tensor *log_probs, const ct_tensor *classes,
                                       const ct_tensor *lengths) {
    const ct_tensor *never = ct_float(-INFINITY),
                    *may_skip = ct_ne(classes, moved_on(classes, 2, ct_int(-1)));
    ct_list *steps =
        ct_unbind(ct_gather(log_probs, 2, ct_expand(classes, CT_INTS(size_of(log_probs, 0), -1, -1))));
    /* Before the first step every path is in state 0. */
    ct_tensor *chances = moved_on(ct_full_like(classes, never, dtype_of(log_probs)), 1, ct_int(0));
    for (int64_t t = 0; steps && chances && t < count_of(steps); t++) {
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        ct_tensor *skipping = ct_where(may_skip, moved_on(chances, 2, never), never), *before = chances;
        ct_tensor *arriving = ct_logaddexp(ct_logaddexp(chances, moved_on(chances, 1, never)), skipping);
        ct_tensor *is_running = ct_unsqueeze(ct_gt(lengths, ct_int(t)), 1);
        chances = op_end(&temporaries, ct_where(is_running, ct_add(arriving, item_of(steps, t)), chances));
        ct_free(before);
    }
    return steps ? chances : NULL;
}

const ct_tensor *op_ctc_loss(const ct_tensor *log_probs, const ct_tensor *targets, ct_ints input_lengths,
                             ct_ints target_lengths, const ct_ctc_loss_options *o) {
    if (!expect_rank(log_probs, 2, 3, "log_probs") || !expect_floats(log_probs) ||
        !expect_rank(targets, 1, 2, "targets"))
        return NULL;
    const ct_tensor *scores =
        widened(rank_of(log_probs) == 3 ? log_probs : ct_unsqueeze(log_probs, 1)); /* [T, N, C] */
    if (!scores) return NULL;
    device *place = device_of(scores);
    ct_tensor *step_counts =
        lengths_as_tensor(input_lengths, size_of(scores, 1), size_of(scores, 0), "input_lengths", place);
    ct_tensor *label_counts =
        lengths_as_tensor(target_lengths, size_of(scores, 1), last_size_of(targets), "target_lengths", place);
    if (!step_counts || !label_counts) return NULL;
    int64_t longest = 0;
    for (int64_t i = 0; i < target_lengths.count; i++) longest = max64(longest, target_lengths.items[i]);

    /* A path ends in the last blank or the last label. */
    const ct_tensor *chances =
        chances_at_end(scores, classes_of_states(targets, label_counts, longest, o->blank), step_counts);
    ct_tensor *ending = ct_logaddexp(chances, moved_on(chances, 1, ct_float(-INFINITY)));
    ct_tensor *losses =
        ct_neg(ct_select(ct_gather(ending, 1, ct_unsqueeze(ct_add(label_counts, label_counts), 1)), 1, 0));
    if (is_recording(
            TENSORS(scores))) { /* a term of 0, with the gradient that normalising each step would add */
        ct_tensor *is_running = ct_lt(new_positions(size_of(scores, 0), 1, place), step_counts);
        ct_tensor *total =
            ct_sum(ct_exp(ct_where(ct_unsqueeze(is_running, 2), scores, ct_int(0))), CT_INTS(0, 2));
        losses = ct_add(losses, ct_sub(total, ct_detach(total)));
    }
    if (o->zero_infinity) losses = ct_where(ct_isinf(losses), ct_int(0), losses);
    if (is_named(o->reduction, "mean")) losses = ct_div(losses, ct_clamp(label_counts, ct_int(1)));
    if (rank_of(log_probs) == 2) losses = ct_select(losses, 0, 0);
    return to_dtype_of(log_probs, reduce_losses(losses, o->reduction, CT_NONE));
}

/* The losses with margins. Each is its formula in other ops. */
#include "ops/neural/loss.h"

static ct_tensor *at_least_zero(const ct_tensor *x) { return ct_clamp(x, ct_int(0)); }

static const ct_tensor *reduced(const ct_tensor *losses, const char *reduction) {
    return reduce_losses(losses, reduction, CT_NONE);
}

const ct_tensor *op_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                     const ct_soft_margin_loss_options *o) {
    return reduced(ct_neg(ct_logsigmoid(ct_mul(input, to_dtype_of(input, target)))), o->reduction);
}

const ct_tensor *op_margin_ranking_loss(const ct_tensor *input1, const ct_tensor *input2,
                                        const ct_tensor *target, const ct_margin_ranking_loss_options *o) {
    if (!expect_rank(input2, rank_of(input1), rank_of(input1), "input2") ||
        !expect_rank(target, rank_of(input1), rank_of(input1), "target"))
        return NULL;
    return reduced(at_least_zero(ct_sub(ct_float(o->margin), ct_mul(target, ct_sub(input1, input2)))),
                   o->reduction);
}

const ct_tensor *op_hinge_embedding_loss(const ct_tensor *input, const ct_tensor *target,
                                         const ct_hinge_embedding_loss_options *o) {
    ct_tensor *apart =
        ct_where(ct_ne(target, ct_int(1)), at_least_zero(ct_sub(ct_float(o->margin), input)), ct_int(0));
    return reduced(ct_add(apart, ct_where(ct_ne(target, ct_int(-1)), input, ct_int(0))), o->reduction);
}

const ct_tensor *op_cosine_embedding_loss(const ct_tensor *input1, const ct_tensor *input2,
                                          const ct_tensor *target,
                                          const ct_cosine_embedding_loss_options *o) {
    int rank = rank_of(target) + 1;
    if (!expect_rank(target, 0, 1, "target") || !expect_rank(input1, rank, rank, "input1") ||
        !expect_rank(input2, rank, rank, "input2"))
        return NULL;
    ct_tensor *cosines = ct_cosine_similarity(input1, input2, -1, 1e-6);
    ct_tensor *apart =
        ct_where(ct_eq(target, ct_int(-1)), at_least_zero(ct_sub(cosines, ct_float(o->margin))), ct_int(0));
    return reduced(ct_where(ct_eq(target, ct_int(1)), ct_sub(ct_int(1), cosines), apart), o->reduction);
}

const ct_tensor *op_multi_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                      const ct_multi_margin_loss_options *o) {
    if (o->p != 1 && o->p != 2) return fail_null(CT_ERR_ARGUMENT, "`p` must be 1 or 2, not %" PRId64, o->p);
    const ct_tensor *scores = expect_rank(input, 0, 2, "input") ? ct_atleast_2d(input) : NULL; /* [N, C] */
    if (!scores || !expect_rank(target, 0, 1, "target")) return NULL;
    const ct_tensor *classes = ct_reshape(target, CT_INTS(size_of(scores, 0), 1));
    ct_tensor *excess = ct_relu(ct_add(ct_sub(scores, ct_gather(scores, 1, classes)), ct_float(o->margin)));
    ct_tensor *losses =
        ct_mean(ct_scatter(o->p == 2 ? ct_square(excess) : excess, 1, classes, ct_int(0)), CT_INTS(1));
    if (o->weight != CT_NONE) losses = ct_mul(losses, ct_take(o->weight, ct_flatten(classes)));
    return reduced(ct_reshape(losses, shape_of(target)), o->reduction);
}

const ct_tensor *op_multilabel_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                           const ct_multilabel_margin_loss_options *o) {
    if (!expect_rank(input, 0, 2, "input") || !expect_shape(target, shape_of(input), "target")) return NULL;
    const ct_tensor *scores = ct_atleast_1d(input), *listed = ct_atleast_1d(target); /* [..., C] */
    ct_tensor *counts = ct_eq(ct_cumsum(ct_lt(listed, ct_int(0)), -1), ct_int(0));
    ct_tensor *classes = ct_where(counts, listed, ct_int(0));
    ct_tensor *is_other =
        ct_eq(ct_scatter_add(ct_zeros_like(classes), -1, classes, ct_to(counts, .dtype = dtype_of(target))),
              ct_int(0));
    /* [..., listed, C] */
    ct_tensor *excess = ct_relu(ct_sub(ct_unsqueeze(ct_add(scores, ct_int(1)), -2),
                                       ct_unsqueeze(ct_gather(scores, -1, classes), -1)));
    excess =
        ct_where(ct_logical_and(ct_unsqueeze(counts, -1), ct_unsqueeze(is_other, -2)), excess, ct_int(0));
    return reduced(ct_div(ct_sum(excess, CT_INTS(-2, -1)), ct_int(last_size_of(input))), o->reduction);
}

const ct_tensor *op_multilabel_soft_margin_loss(const ct_tensor *input, const ct_tensor *target,
                                                const ct_multilabel_soft_margin_loss_options *o) {
    ct_tensor *losses =
        ct_binary_cross_entropy_with_logits(input, to_dtype_of(input, target), .reduction = "none");
    return reduced(ct_mean(o->weight == CT_NONE ? losses : ct_mul(losses, o->weight), CT_INTS(-1)),
                   o->reduction);
}

const ct_tensor *op_triplet_margin_loss(const ct_tensor *anchor, const ct_tensor *positive,
                                        const ct_tensor *negative, const ct_triplet_margin_loss_options *o) {
    ct_tensor *near = ct_pairwise_distance(anchor, positive, o->p, o->eps),
              *far = ct_pairwise_distance(anchor, negative, o->p, o->eps);
    if (o->swap) far = ct_minimum(far, ct_pairwise_distance(positive, negative, o->p, o->eps));
    return reduced(at_least_zero(ct_add(ct_sub(near, far), ct_float(o->margin))), o->reduction);
}

/* Bags of a table's rows, summed or reduced to their maxima. The rows of all the words may be far more than
 * the table and the result together, so they are only ever gathered a block at a time. Where the device has a
 * sparse product, sums gather nothing. */
#include "ops/neural/embedding.h"

enum { BLOCK_ELEMENTS = 1 << 18, GPU_BLOCK_ELEMENTS = 1 << 24 };

/* Word i takes row from[i] of `table`, times scales[i], to row to[i] of the result. */
typedef struct {
    const ct_tensor *table;     /* [rows, width] */
    const ct_tensor *from, *to; /* [words] */
    const ct_tensor *scales;    /* [words], or CT_NONE */
    bool are_in_order;          /* `to` never falls */
} words;

/* `block` is the words from `first` on, and `rows` is theirs, [words, width]. */
typedef void (*block_step)(const words *block, const ct_tensor *rows, int64_t first, const void *context);

static bool for_each_block(const words *all, block_step step, const void *context) {
    if (any_is_null(TENSORS(all->table, all->from, all->to, all->scales, context))) return false;
    int64_t elements = is_accelerator(device_of(all->table)) ? GPU_BLOCK_ELEMENTS : BLOCK_ELEMENTS;
    int64_t most = max64(1, elements / max64(1, size_of(all->table, 1)));
    for (int64_t first = 0; first < numel_of(all->from); first += most) {
        int64_t count = min64(most, numel_of(all->from) - first);
        ct_scope temporaries;
        op_begin(&temporaries, NULL);
        scope_set_grad(false);
        words block = {
            .table = all->table,
            .from = ct_narrow(all->from, 0, first, count),
            .to = ct_narrow(all->to, 0, first, count),
            .scales = all->scales == CT_NONE ? CT_NONE : ct_narrow(all->scales, 0, first, count),
        };
        const ct_tensor *rows = widened(ct_index_select(block.table, 0, block.from));
        if (rows && block.to && block.scales) step(&block, rows, first, context);
        if (op_end_status(&temporaries)) return false;
    }
    return true;
}

/* ---- Sums ---- */

static ct_tensor *bag_sums(const words *all, int64_t bag_count);

static void add_block(const words *block, const ct_tensor *rows, int64_t first, const void *sums) {
    if (block->scales != CT_NONE) rows = ct_mul(rows, ct_unsqueeze(block->scales, 1));
    ct_index_add_((ct_tensor *)sums, 0, block->to, rows);
}

typedef struct {
    const ct_tensor *grad; /* [bags, width] */
    ct_tensor *products;   /* [words] */
} products_job;

static ct_tensor *products_with(const ct_tensor *rows, const ct_tensor *grad, const ct_tensor *bags) {
    return ct_sum(ct_mul(rows, ct_index_select(grad, 0, bags)), CT_INTS(1));
}

static void multiply_block(const words *block, const ct_tensor *rows, int64_t first, const void *context) {
    const products_job *job = context;
    ct_copy_(ct_narrow(job->products, 0, first, numel_of(block->to)),
             products_with(rows, job->grad, block->to));
}

enum { TABLE_SLOT, SCALES_SLOT, FROM_SLOT, TO_SLOT };

static const ct_tensor *sums_gradient(const gradient_step *step) {
    const ct_tensor *table = saved(step, TABLE_SLOT), *from = saved(step, FROM_SLOT),
                    *to = saved(step, TO_SLOT);
    if (step->wrt == TABLE_SLOT) { /* the same words, the other way */
        const ct_tensor *scales = target_of(saved(step, SCALES_SLOT)) ? saved(step, SCALES_SLOT) : CT_NONE;
        return bag_sums(&(words){.table = step->grad, .from = to, .to = from, .scales = scales},
                        size_of(table, 0));
    }
    if (grad_is_enabled()) return products_with(ct_index_select(table, 0, from), step->grad, to);
    products_job job = {step->grad, ct_new_empty(step->grad, shape_of(from))};
    return for_each_block(&(words){.table = table, .from = from, .to = to, .scales = CT_NONE}, multiply_block,
                          &job)
               ? job.products
               : NULL;
}

static ct_tensor *sums_by_blocks(const words *all, int64_t bag_count) {
    ct_tensor *sums =
        ct_new_zeros(all->table, CT_INTS(bag_count, size_of(all->table, 1)), lane_of(dtype_of(all->table)));
    return for_each_block(all, add_block, sums) ? sums : NULL;
}

/* The product takes a contiguous table in its lane dtype, and a few words are not worth a copy of one. */
static bool suits_sparse_product(const words *all) {
    const ct_tensor *table = all->table;
    if (!has_kernel(device_of(table), LAUNCH_SPARSE_PRODUCT) || holds_complex(table) || !numel_of(table) ||
        !numel_of(all->from) || size_of(table, 0) > INT32_MAX)
        return false;
    if (all->scales != CT_NONE && device_of(all->scales) != device_of(table)) return false;
    return (is_contiguous(table) && dtype_of(table) == lane_of(dtype_of(table))) ||
           numel_of(all->from) >= size_of(table, 0);
}

/* The words, in the order of their bags, are the elements of a sparse matrix [bag_count, rows]. */
static ct_tensor *sums_by_product(words all, int64_t bag_count) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    scope_set_grad(false);
    /* The product trusts its columns, so picking from one number first checks them. */
    ct_dtype lane = lane_of(dtype_of(all.table));
    ct_tensor *one_per_row = ct_expand(ct_new_ones(all.table, CT_INTS(1), lane), sizes_of(all.table, 0, 1));
    ct_tensor *ones = ct_index_select(one_per_row, 0, all.from);
    if (!all.are_in_order) {
        ct_values_indices by_bag = ct_sort(all.to);
        all.to = by_bag.values;
        all.from = ct_index_select(all.from, 0, by_bag.indices);
        if (all.scales != CT_NONE) all.scales = ct_index_select(all.scales, 0, by_bag.indices);
    }
    ct_tensor *row_starts = ct_searchsorted(all.to, new_positions(bag_count + 1, 0, device_of(all.table)));
    ct_tensor *columns = ones ? ct_contiguous(ct_to(all.from, .dtype = CT_I32)) : NULL;
    ct_tensor *scales = all.scales == CT_NONE ? ones : ct_contiguous(ct_to(all.scales, .dtype = lane));
    return op_end(&temporaries,
                  sparse_product_new(row_starts, columns, scales, ct_contiguous(widened(all.table))));
}

/* [bag_count, width], in the table's lane dtype. */
static ct_tensor *bag_sums(const words *all, int64_t bag_count) {
    if (any_is_null(TENSORS(all->table, all->from, all->to, all->scales))) return NULL;
    ct_tensor *sums =
        suits_sparse_product(all) ? sums_by_product(*all, bag_count) : sums_by_blocks(all, bag_count);
    if (!sums) return NULL;
    uint64_t keep = KEEP(SCALES_SLOT) | KEEP(FROM_SLOT) | KEEP(TO_SLOT) |
                    (needs_grad(all->scales) ? KEEP(TABLE_SLOT) : 0);
    return record(
        sums, &(recipe){sums_gradient, TENSORS(all->table, all->scales, all->from, all->to), .keep = keep});
}

/* ---- Maxima ---- */

static ct_tensor *bag_of_each(const words *block, const ct_tensor *rows) {
    return ct_expand(ct_unsqueeze(block->to, 1), shape_of(rows));
}

static void raise_block(const words *block, const ct_tensor *rows, int64_t first, const void *maxima) {
    ct_scatter_reduce_((ct_tensor *)maxima, 0, bag_of_each(block, rows), rows, "amax");
}

typedef struct {
    const ct_tensor *maxima; /* [bags, width] */
    ct_tensor *winners;      /* [bags, width]: the first word that has each maximum */
    const ct_tensor *last;   /* the last word's position */
} winners_job;

static void find_in_block(const words *block, const ct_tensor *rows, int64_t first, const void *context) {
    const winners_job *job = context;
    ct_tensor *wins = apply(&is_extreme_formula, TENSORS(rows, ct_index_select(job->maxima, 0, block->to)));
    ct_tensor *positions = ct_add(new_positions(size_of(rows, 0), 1, device_of(rows)), ct_int(first));
    ct_scatter_reduce_(job->winners, 0, bag_of_each(block, rows), ct_where(wins, positions, job->last),
                       "amin");
}

/* [bag_count, width]. An empty bag's row has no meaning. There is at least one word. */
static const ct_tensor *bag_maxima(const words *all, int64_t bag_count) {
    ct_ints shape = CT_INTS(bag_count, size_of(all->table, 1));
    ct_tensor *maxima = ct_new_full(all->table, shape, ct_float(-INFINITY), lane_of(dtype_of(all->table)));
    if (!for_each_block(all, raise_block, maxima)) return NULL;
    if (!is_recording(TENSORS(all->table))) return maxima;

    /* Gathered again, so that each one's gradient goes to the row that it came from. */
    const ct_tensor *last = ct_int(numel_of(all->from) - 1);
    winners_job job = {maxima, ct_new_full(maxima, shape, last, CT_I64), last};
    if (!for_each_block(all, find_in_block, &job)) return NULL;
    return ct_gather(all->table, 0,
                     ct_to(ct_index(all->from, CT_INDEX(CT_BY(job.winners))), .dtype = CT_I64));
}

/* ---- The op ---- */

/* Where each bag starts, and then where the last one ends. */
static const ct_tensor *bag_bounds(const ct_tensor *input, const ct_embedding_bag_options *o) {
    if ((rank_of(input) == 2) != (o->offsets == CT_NONE))
        return fail_null(CT_ERR_ARGUMENT,
                         "`offsets` must be given for a vector and not for a matrix, and `input` is %s",
                         show_shape(input).text);
    if (rank_of(input) == 2)
        return ct_mul(new_positions(size_of(input, 0) + 1, 0, device_of(input)), ct_int(size_of(input, 1)));
    if (!expect_rank(o->offsets, 1, 1, "offsets") || !expect_positions(o->offsets, "offsets") ||
        !expect_at_least(numel_of(o->offsets), o->include_last_offset, "the count of offsets"))
        return NULL;
    const ct_tensor *starts = ct_to(o->offsets, .dtype = CT_I64);
    const ct_tensor *bounds = ct_pad(starts, CT_INTS(0, 1), .value = ct_int(numel_of(input)));
    if (!expect_everywhere(ct_eq(ct_index(starts, CT_INDEX(CT_RANGE(0, 1))), ct_int(0)),
                           "`offsets` must start at 0") ||
        !expect_everywhere(ct_ge(ct_diff(bounds), ct_int(0)),
                           "`offsets` must not decrease, or pass the end of `input`"))
        return NULL;
    return o->include_last_offset ? starts : bounds;
}

/* `weight`, with the gradient of each row divided by how often it is used. */
static const ct_tensor *scaled_by_frequency(const ct_tensor *weight, const ct_tensor *index) {
    ct_tensor *uses = ct_clamp(ct_bincount(index, .minlength = size_of(weight, 0)), ct_int(1));
    return pointwise_new(&with_scaled_gradient_formula,
                         TENSORS(weight, ct_unsqueeze(ct_reciprocal(uses), 1)));
}

const ct_tensor *op_embedding_bag(const ct_tensor *input, const ct_tensor *weight,
                                  const ct_embedding_bag_options *o) {
    const ct_tensor *scales = o->per_sample_weights;
    if (!expect_rank(input, 1, 2, "input") || !expect_floats(weight) || !expect_same_dtype(weight, scales) ||
        !expect_shape(scales, shape_of(input), "per_sample_weights"))
        return NULL;
    if (scales != CT_NONE && !is_named(o->mode, "sum"))
        return fail_null(CT_ERR_ARGUMENT, "`per_sample_weights` goes only with the mode \"sum\"");
    ct_embedding_options lookup = {.padding_idx = o->padding_idx,
                                   .max_norm = o->max_norm,
                                   .norm_type = o->norm_type,
                                   .sparse = o->sparse};
    int64_t padding;
    const ct_tensor *bounds = bag_bounds(input, o);
    const ct_tensor *index = bounds ? ready_to_embed(input, weight, &lookup, &padding) : NULL;
    if (!index) return NULL;

    /* Padding, and whatever follows the last bag, goes to a spare one. */
    int64_t count = numel_of(bounds) - 1;
    ct_tensor *bags = ct_searchsorted(ct_narrow(bounds, 0, 1, count),
                                      new_positions(numel_of(input), 0, device_of(input)), .right = true);
    if (padding != CT_NO_INT) bags = ct_where(ct_eq(index, ct_int(padding)), ct_int(count), bags);
    words all = {
        .table = o->scale_grad_by_freq && needs_grad(weight) ? scaled_by_frequency(weight, index) : weight,
        .from = index,
        .to = bags,
        .scales = scales == CT_NONE ? CT_NONE : ct_flatten(scales),
        .are_in_order = padding == CT_NO_INT,
    };
    if (!all.table) return NULL;

    bool wants_maxima = is_named(o->mode, "max") && numel_of(index);
    const ct_tensor *combined = wants_maxima ? bag_maxima(&all, count + 1) : bag_sums(&all, count + 1);
    if (!is_named(o->mode, "sum")) {
        ct_tensor *sizes = ct_index_add(ct_new_zeros(bags, CT_INTS(count + 1)), 0, bags, ct_ones_like(bags));
        sizes = ct_unsqueeze(sizes, 1);
        combined = wants_maxima ? ct_where(ct_gt(sizes, ct_int(0)), combined, ct_int(0))
                                : ct_div(combined,
                                         combined ? to_dtype_of(combined, ct_clamp(sizes, ct_int(1))) : NULL);
    }
    return to_dtype_of(weight, ct_narrow(combined, 0, 0, count));
}

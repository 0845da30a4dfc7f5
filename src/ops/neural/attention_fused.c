/* Attention by the back end's kernels: LAUNCH_ATTEND_HEADS where it takes the problem, and otherwise
 * LAUNCH_ATTEND. The slots of the node are the operands of the forward pass. */
#include "autograd/engine.h"
#include "ops/neural/attention.h"
#include "ops/random/generator.h"

typedef struct {
    attention problem;
    bool are_grouped;
    bool is_by_heads; /* the forward pass ran in LAUNCH_ATTEND_HEADS, which has its own dropout */
} fused_attention;

/* A batch like that of `model`, of other matrices. */
static ct_tensor *new_matrices(const ct_tensor *model, int64_t rows, int64_t cols, ct_dtype dtype) {
    layout shaped;
    get_layout(tensor_of(model), &shaped);
    shaped.shape[shaped.ndim - 2] = rows;
    shaped.shape[shaped.ndim - 1] = cols;
    return new_contiguous(layout_shape(&shaped), dtype, device_of(model));
}

static ct_tensor *new_totals(const fused_attention *how, const ct_tensor *output) {
    return new_matrices(output, how->problem.queries, how->is_by_heads ? 1 : 2, lane_of(dtype_of(output)));
}

/* ---- The form that LAUNCH_ATTEND_HEADS takes ---- */

/* Joins the two dimensions of grouped heads again. */
static const ct_tensor *with_plain_heads(const fused_attention *how, const ct_tensor *x) {
    return x && how->are_grouped && rank_of(x) > 3 ? ct_flatten(ct_detach(x), -4, -3) : x;
}

static ct_status launch_by_heads(const fused_attention *how, tensors operands) {
    const ct_tensor *plain[HEADED_OPERANDS];
    for (int i = 0; i < operands.count; i++) plain[i] = with_plain_heads(how, operands.items[i]);
    return launch_attention(LAUNCH_ATTEND_HEADS, &how->problem, (tensors){plain, operands.count});
}

/* Only the heads of the keys and values may be broadcast. */
static bool has_plain_heads(const fused_attention *how, const ct_tensor *const *inputs, ct_ints scores) {
    const ct_tensor *query = inputs[QUERY_OPERAND], *key = inputs[KEY_OPERAND],
                    *value = inputs[VALUE_OPERAND];
    int rank = (int)scores.count, batch_rank = rank - 2, head_dims = how->are_grouped ? 2 : 1;
    if (rank - how->are_grouped > HEADED_RANK || rank_of(query) != rank || rank_of(key) != rank ||
        rank_of(value) != rank)
        return false;
    int shared_rank = (int)max64(batch_rank - head_dims, 0);
    return same_ints(sizes_of(query, 0, batch_rank), ct_ints_of(scores.items, batch_rank)) &&
           same_ints(sizes_of(key, 0, batch_rank), sizes_of(value, 0, batch_rank)) &&
           same_ints(sizes_of(key, 0, shared_rank), sizes_of(query, 0, shared_rank));
}

/* Dense, with `cols` neighbours in a row, and the other dimensions in the order that they have in `model`.
 * Heads that were split off a projection can then be joined again with no copy. */
static ct_tensor *new_rows_like(const ct_tensor *model, int64_t cols) {
    layout dense;
    get_layout(tensor_of(model), &dense);
    dense.shape[dense.ndim - 1] = cols;
    if (!layout_contiguous(&dense, layout_shape(&dense))) return NULL;
    layout ordered = dense;
    layout_order_like(&ordered, strides_of(model));
    bool is_usable =
        ordered.strides[dense.ndim - 1] == 1 && !strides_may_overlap(shape_of(model), strides_of(model));
    return new_dense(is_usable ? &ordered : &dense, dtype_of(model), device_of(model));
}

/* Grouped heads must be neighbours, to be joined. */
static ct_tensor *new_heads_like(const fused_attention *how, const ct_tensor *model, int64_t cols) {
    const ct_tensor *plain = with_plain_heads(how, model);
    ct_tensor *made = plain ? new_rows_like(plain, cols) : NULL;
    if (plain == model) return made;
    return new_detached(ct_unflatten(made, -3, sizes_of(model, rank_of(model) - 4, rank_of(model) - 2)));
}

/* Where the query, key and value are the three parts of one dense tensor, sets `whole` to it, with the parts
 * first. */
static bool find_whole(layout *whole, const ct_tensor *const *parts) {
    const tensor *first = tensor_of(parts[0]);
    int64_t gap = tensor_of(parts[1])->offset - first->offset;
    for (int i = 1; i < MASK_OPERAND; i++)
        if (tensor_of(parts[i])->storage != first->storage ||
            tensor_of(parts[i])->offset != first->offset + i * gap ||
            !same_ints(shape_of(parts[i]), shape_of(parts[0])) ||
            !same_ints(ct_strides(parts[i]), ct_strides(parts[0])))
            return false;
    get_layout(first, whole);
    whole->offset = 0;
    if (gap <= 0 || whole->strides[whole->ndim - 1] != 1 || !layout_insert_dim(whole, 0, MASK_OPERAND, gap))
        return false;
    ct_ints shape = layout_shape(whole);
    return !strides_may_overlap(shape, whole->strides) &&
           strides_extent(shape, whole->strides) == checked_numel(shape);
}

/* Each lies as its input does. The gradients of the parts of one projection are then the parts of its
 * gradient. */
static void new_gradients(const fused_attention *how, const ct_tensor *const *inputs,
                          const ct_tensor **made) {
    layout whole;
    const ct_tensor *query = inputs[QUERY_OPERAND];
    ct_tensor *all = find_whole(&whole, inputs) ? new_dense(&whole, dtype_of(query), device_of(query)) : NULL;
    for (int i = 0; i < MASK_OPERAND; i++)
        made[i] = all ? ct_select(all, 0, i) : new_heads_like(how, inputs[i], last_size_of(inputs[i]));
}

/* ---- Gradients ---- */

/* Which weights the forward pass kept, as 0 or 1 / (1 - p). With equal scores, and values that are rows of
 * the identity, a kernel's output shows it for as many keys as a value has elements. */
static const ct_tensor *recover_shares(const gradient_step *step) {
    fused_attention how = *(const fused_attention *)step->attributes;
    how.problem.has_mask = false;
    const ct_tensor *output = saved(step, ATTENDED_OPERAND), *value = saved(step, VALUE_OPERAND);
    const ct_tensor *query =
        zeroed(new_contiguous(shape_of(saved(step, QUERY_OPERAND)), dtype_of(value), device_of(value)));
    const ct_tensor *key =
        zeroed(new_contiguous(shape_of(saved(step, KEY_OPERAND)), dtype_of(value), device_of(value)));
    int64_t keys = how.problem.keys, width = how.problem.value_depth;
    ct_tensor *rows = new_positions(keys, 1, device_of(value)),
              *cols = new_positions(width, 0, device_of(value));
    ct_tensor *marks = new_contiguous(shape_of(value), dtype_of(value), device_of(value));
    ct_tensor *seen = new_contiguous(shape_of(output), dtype_of(output), device_of(output));
    tensors operands = TENSORS(query, key, marks, ct_float(0), new_totals(&how, output), seen);
    ct_list *parts = list_new(divide_up(keys, width));
    for (int64_t first = 0; first < keys; first += width) {
        if (launch_copy(marks, ct_eq(rows, ct_add(cols, ct_int(first))))) return NULL;
        ct_status status = how.is_by_heads ? launch_by_heads(&how, operands)
                                           : launch_attention(LAUNCH_ATTEND, &how.problem, operands);
        if (status == DECLINED)
            return fail_null(CT_ERR_UNSUPPORTED, "the device cannot repeat attention's dropout");
        if (status) return NULL;
        list_append(parts, ct_ne(ct_narrow(seen, -1, 0, min64(width, keys - first)), ct_int(0)));
    }
    return ct_mul(ct_to(ct_cat(parts, -1), .dtype = lane_of(dtype_of(value))),
                  ct_float(1 / (1 - how.problem.dropout)));
}

/* By way of the composite form. Each input gets a node of its own, since two of them may be one tensor. */
static ct_list *composite_gradients(const gradient_step *step) {
    const attention *problem = &((const fused_attention *)step->attributes)->problem;
    bool records = grad_is_enabled();
    const ct_tensor *shares = problem->dropout > 0 ? recover_shares(step) : CT_NONE;
    scope_set_grad(true);
    const ct_tensor *inputs[ATTENTION_INPUTS] = {[MASK_OPERAND] = saved(step, MASK_OPERAND)};
    for (int i = 0; i < MASK_OPERAND; i++)
        inputs[i] = records && needs_grad(saved(step, i))
                        ? ct_expand(saved(step, i), shape_of(saved(step, i)))
                        : ct_parameter(saved(step, i));
    if (!shares || any_is_null((tensors){inputs, ATTENTION_INPUTS})) return NULL;
    const ct_tensor *output = attend_with_shares(problem, inputs, shares);
    ct_list *found =
        output ? find_gradients(&(backward_request){
                     TENSORS(output), TENSORS(step->grad), {inputs, MASK_OPERAND}, records, records})
               : NULL;
    scope_set_grad(records);
    return found;
}

static ct_list *tiled_gradients(const gradient_step *step) {
    const attention *problem = &((const fused_attention *)step->attributes)->problem;
    const ct_tensor *grad = step->grad;
    ct_dtype lane = lane_of(dtype_of(grad));
    reduction dot = {MAP_ADD, only_dim(rank_of(grad) - 1), true, lane, .prologue = &mul_formula.program};
    /* The one column of LAUNCH_ATTEND_HEADS is the sum of the two that LAUNCH_ATTEND wants. */
    const ct_tensor *known = saved(step, TOTALS_OPERAND);
    if (last_size_of(known) == 1) known = ct_pad(known, CT_INTS(0, 1));
    ct_tensor *totals =
        ct_cat(CT_LIST(known, reduce_new(&dot, TENSORS(grad, saved(step, ATTENDED_OPERAND)))), -1);
    ct_tensor *of_query = new_matrices(grad, problem->queries, problem->depth, lane),
              *of_key = new_matrices(grad, problem->keys, problem->depth, lane),
              *of_value = new_matrices(grad, problem->keys, problem->value_depth, lane);
    ct_status status = launch_attention(LAUNCH_ATTEND, problem,
                                        TENSORS(saved(step, QUERY_OPERAND), saved(step, KEY_OPERAND),
                                                saved(step, VALUE_OPERAND), saved(step, MASK_OPERAND), totals,
                                                grad, of_query, of_key, of_value));
    return status ? NULL : CT_LIST(of_query, of_key, of_value);
}

static ct_list *gradients_by_heads(const gradient_step *step) {
    const fused_attention *how = step->attributes;
    const ct_tensor *operands[HEADED_OPERANDS] = {[OUTPUT_GRADIENT_OPERAND] = step->grad};
    for (int i = 0; i <= ATTENDED_OPERAND; i++) operands[i] = saved(step, i);
    new_gradients(how, operands, operands + QUERY_GRADIENT_OPERAND);
    ct_status status = launch_by_heads(how, (tensors){operands, HEADED_OPERANDS});
    if (status == DECLINED)
        return how->problem.dropout > 0 ? composite_gradients(step) : tiled_gradients(step);
    if (status) return NULL;
    return CT_LIST(operands[QUERY_GRADIENT_OPERAND], operands[KEY_GRADIENT_OPERAND],
                   operands[VALUE_GRADIENT_OPERAND]);
}

static const ct_tensor *attention_gradient(const gradient_step *step) {
    if (grad_is_enabled()) return among_all(step, composite_gradients);
    return among_all(step, ((const fused_attention *)step->attributes)->is_by_heads ? gradients_by_heads
                                                                                    : tiled_gradients);
}

/* ---- The forward pass ---- */

bool can_fuse_attention(const attention *problem, const ct_tensor *const *inputs) {
    const ct_tensor *query = inputs[QUERY_OPERAND];
    bool takes_f64 = dtype_of(query) == CT_F64 && has_trait(device_of(query), ATTENDS_IN_F64);
    if (!(takes_f64 || has_fused(query, LAUNCH_ATTEND)) || is_recording(TENSORS(inputs[MASK_OPERAND])))
        return false;
    if (problem->dropout > 0 && (problem->dropout == 1 || !has_trait(device_of(query), ATTENDS_WITH_DROPOUT)))
        return false;
    int64_t deepest = max64(problem->depth, problem->value_depth),
            shallowest = min64(problem->depth, problem->value_depth);
    return deepest <= MAX_ATTENTION_DEPTH && shallowest && problem->keys && problem->queries;
}

/* Sets `result` unless it fails or is DECLINED. */
static ct_status attend_into(const ct_tensor **result, ct_tensor *output, const fused_attention *how,
                             const ct_tensor *const *inputs) {
    if (!output) return failed();
    tensors operands = TENSORS(inputs[QUERY_OPERAND], inputs[KEY_OPERAND], inputs[VALUE_OPERAND],
                               inputs[MASK_OPERAND], new_totals(how, output), output);
    ct_status status = how->is_by_heads ? launch_by_heads(how, operands)
                                        : launch_attention(LAUNCH_ATTEND, &how->problem, operands);
    /* For a query that sees no key, either backward pass would subtract a total of -inf from scores of -inf.
     */
    if (!status && how->is_by_heads && how->problem.has_mask && is_recording(operands)) {
        tensors totals = TENSORS(operands.items[TOTALS_OPERAND]);
        status = launch_map(&finite_total_formula.program, CT_F32, totals, totals);
    }
    if (!status)
        *result = record(output, &(recipe){attention_gradient, operands, ~(uint64_t)0, ATTRIBUTES(*how)});
    return status;
}

/* LAUNCH_ATTEND_HEADS keeps one number for each query, in which a huge score would swallow the log of the
 * total. So each row of the mask is first moved to have 0 as its highest, which changes no weight. */
static ct_status attend_by_heads(const ct_tensor **result, const fused_attention *how,
                                 const ct_tensor *const *given) {
    const ct_tensor *query = given[QUERY_OPERAND], *mask = given[MASK_OPERAND];
    if (how->problem.has_mask && dtype_size(dtype_of(query)) == 2 && rank_of(mask))
        mask = rows_new(&row_levelled_formula.program, only_dim(rank_of(mask) - 1), dtype_of(mask),
                        TENSORS(mask));
    const ct_tensor *inputs[] = {query, given[KEY_OPERAND], given[VALUE_OPERAND], mask};
    return attend_into(result, new_heads_like(how, query, how->problem.value_depth), how, inputs);
}

/* The kernels read one matrix at a time, which is slow if the heads are interleaved element by element. */
static const ct_tensor *with_heads_apart(const ct_tensor *x) {
    int last = rank_of(x) - 1;
    bool is_spread = size_of(x, last) > 1 && stride_of(x, last) > 1 && stride_of(x, last - 1) != 1;
    return is_spread && !strides_may_overlap(shape_of(x), strides_of(x)) ? ct_contiguous(x) : x;
}

const ct_tensor *attend_fused(attention problem, const ct_tensor *const *given, ct_ints scores,
                              bool are_grouped) {
    const ct_tensor *inputs[ATTENTION_INPUTS] = {[MASK_OPERAND] = given[MASK_OPERAND]};
    for (int i = 0; i < MASK_OPERAND; i++) {
        bool is_repeated = i > 0 && given[i] == given[i - 1];
        inputs[i] = is_repeated ? inputs[i - 1] : with_heads_apart(given[i]);
        if (!inputs[i]) return NULL;
    }
    const ct_tensor *query = inputs[QUERY_OPERAND], *result = NULL;
    if (problem.dropout > 0) {
        random_draw drawn;
        int64_t weights = checked_numel(scores);
        if (weights < 0 || !reserve_words(&drawn, CT_NONE, weights, CT_I32)) return NULL;
        problem.seed = drawn.seed;
        problem.first_block = drawn.first;
    }
    fused_attention how = {.problem = problem, .are_grouped = are_grouped, .is_by_heads = true};
    if (has_kernel(device_of(query), LAUNCH_ATTEND_HEADS) && has_plain_heads(&how, inputs, scores) &&
        attend_by_heads(&result, &how, inputs) != DECLINED)
        return result;

    how.is_by_heads = false;
    int64_t shape[MAX_RANK];
    memcpy(shape, scores.items, scores.count * sizeof *shape);
    shape[scores.count - 1] = problem.value_depth;
    /* The gradient subtracts a term made from the output, so a rounded one would spoil it. */
    ct_dtype dtype =
        is_recording((tensors){inputs, ATTENTION_INPUTS}) ? lane_of(dtype_of(query)) : dtype_of(query);
    attend_into(&result, new_contiguous(ct_ints_of(shape, scores.count), dtype, device_of(query)), &how,
                inputs);
    return to_dtype_of(query, result);
}

/* The norms. Each standardises rows: some dimensions of a view of its input, against which its weight
 * broadcasts. */
#include "autograd/recompute.h"
#include "ops/reduce/reduce.h"

#include <float.h>

typedef struct {
    dim_set dims;
    double eps;
    bool centres;      /* rms_norm does not */
    bool has_channels; /* the input is [N, C, positions] */
} standardizing;

/* Each has size 1 in the rows' dimensions, and the lane dtype. */
typedef struct {
    const ct_tensor *scale, *mean, *variance;
} statistics;

enum { ROWS_SLOT, WEIGHT_SLOT, BIAS_SLOT, SCALE_SLOT, MEAN_SLOT };

/* The saved ones are constants, which will not do for a gradient that is being recorded. */
static statistics statistics_for(const gradient_step *step) {
    const standardizing *how = step->attributes;
    const ct_tensor *x = saved(step, ROWS_SLOT), *mean = saved(step, MEAN_SLOT);
    if (!is_recording(TENSORS(x))) return (statistics){saved(step, SCALE_SLOT), .mean = mean};
    int64_t room[MAX_RANK];
    ct_ints dims = dims_in(how->dims, room);
    x = widened(x);
    if (how->centres) mean = ct_mean(x, dims, true);
    return (statistics){ct_rsqrt(ct_add(ct_mean(ct_square(ct_sub(x, mean)), dims, true), ct_float(how->eps))),
                        .mean = mean};
}

static const ct_tensor *weight_gradient(const ct_tensor *weight, tensors inputs) {
    const ct_tensor *grad = inputs.items[0];
    ct_dtype lane = lane_of(dtype_of(grad));
    if (is_recording(inputs)) return evaluate(&norm_weight_gradient_formula, 0, lane, inputs);
    reduction sum = {MAP_ADD, broadcast_dims(weight, grad), true, lane,
                     .prologue = &norm_weight_gradient_formula.program};
    return ct_view(reduce_new(&sum, inputs), shape_of(weight));
}

/* Channels that are last stay so. */
static ct_tensor *new_result(const ct_tensor *x, ct_dtype dtype, const standardizing *how) {
    if (!how->has_channels) return new_contiguous(shape_of(x), dtype, device_of(x));
    bool keeps_order = device_of(x) == &cpu_device && stride_of(x, 1) == 1;
    return keeps_order ? new_like(x, dtype, &cpu_device) : new_images(shape_of(x), dtype, x);
}

static const ct_tensor *rows_gradient(const gradient_step *step, statistics found) {
    const standardizing *how = step->attributes;
    const ct_tensor *x = saved(step, ROWS_SLOT);
    const formula *function =
        how->centres ? &row_standardized_gradient_formula : &row_rescaled_gradient_formula;
    const ct_tensor *inputs[] = {step->grad,
                                 x,
                                 saved(step, WEIGHT_SLOT),
                                 or_int(take_sum_so_far(step), 0),
                                 found.scale,
                                 ct_float(count_over(x, how->dims)),
                                 found.mean};
    return evaluate(function, how->dims, dtype_of(step->grad),
                    (tensors){inputs, function->program.input_count});
}

/* The weight's gradient and the bias's from one reading of the input. For batch norm, the input's comes with
 * them. */
static ct_list *gradients_together(const gradient_step *step) {
    const standardizing *how = step->attributes;
    const ct_tensor *grad = step->grad, *x = saved(step, ROWS_SLOT), *weight = saved(step, WEIGHT_SLOT);
    statistics found = statistics_for(step);
    dim_set summed = broadcast_dims(weight, grad) & first_dims(rank_of(grad));
    const ct_tensor *of_rows = CT_NONE, *of_weight = new_per_row(grad, summed),
                    *of_bias = new_per_row(grad, summed);
    bool wants_rows = step->wrt == ROWS_SLOT; /* the slots are asked for in order */
    ct_status status;
    if (wants_rows && summed == how->dims) {
        of_rows = new_result(x, dtype_of(grad), how);
        status =
            launch_rows(&row_channel_gradients_formula.program, summed, TENSORS(of_rows, of_weight, of_bias),
                        TENSORS(grad, x, weight, found.scale, ct_float(count_over(x, summed)), found.mean));
    } else {
        if (wants_rows) of_rows = rows_gradient(step, found);
        status = launch_rows(&row_affine_gradients_formula.program, summed, TENSORS(of_weight, of_bias),
                             TENSORS(grad, x, found.scale, found.mean));
    }
    return status
               ? NULL
               : CT_LIST(of_rows, ct_view(of_weight, shape_of(weight)), ct_view(of_bias, shape_of(weight)));
}

static const ct_tensor *standardize_gradient(const gradient_step *step) {
    if (!numel_of(step->grad)) return step->grad;
    const ct_tensor *x = saved(step, ROWS_SLOT), *weight = saved(step, WEIGHT_SLOT);
    if (!grad_is_enabled() && step->slots[WEIGHT_SLOT].edge && step->slots[BIAS_SLOT].edge)
        return among_all(step, gradients_together);
    if (step->wrt == BIAS_SLOT) return step->grad;
    statistics found = statistics_for(step);
    if (step->wrt == ROWS_SLOT) return rows_gradient(step, found);
    return weight_gradient(weight, TENSORS(step->grad, x, found.scale, found.mean));
}

/* Whether the plain formula, which has just run on the CPU, did not overflow or magnify the rounding of a
 * mean. */
static bool went_well(const ct_tensor *scale, const ct_tensor *mean) {
    enum { MOST_DEVIATIONS_FROM_ZERO = 256 };
    if (!lies_between(scale, 1 / safe_range_of(dtype_of(scale)).limit, INFINITY)) return false;
    if (!mean) return true;
    ct_tensor *deviations =
        map_new(&mul_formula.program, dtype_of(scale), dtype_of(scale), TENSORS(mean, scale));
    return deviations && lies_between(deviations, -MOST_DEVIATIONS_FROM_ZERO, MOST_DEVIATIONS_FROM_ZERO);
}

/* The outputs are the result, the scale, and if the rows are centred, the mean and the variance. */
static ct_status run_standardizing(const standardizing *how, const ct_tensor *const *outputs,
                                   const ct_tensor *x, const ct_tensor *weight, const ct_tensor *bias) {
    safe_range range = safe_range_of(lane_of(dtype_of(x)));
    const ct_tensor *count = ct_float(count_over(x, how->dims)), *eps = ct_float(how->eps);
    tensors written = {outputs, how->centres ? 4 : 2};
    if (can_look_at_results(x)) {
        ct_status status = how->centres ? launch_rows(&row_standardized_formula.program, how->dims, written,
                                                      TENSORS(x, weight, bias, count, eps))
                                        : launch_rows(&row_rescaled_formula.program, how->dims, written,
                                                      TENSORS(x, weight, count, eps));
        if (status || !numel_of(x) || went_well(outputs[1], how->centres ? outputs[2] : NULL)) return status;
    }
    const ct_tensor *limit = ct_float(range.limit), *shrink = ct_float(range.shrink);
    if (how->centres)
        return launch_rows(&row_safely_standardized_formula.program, how->dims, written,
                           TENSORS(x, weight, bias, count, eps, limit, shrink));
    return launch_rows(&row_safely_rescaled_formula.program, how->dims, written,
                       TENSORS(x, weight, count, eps, limit, shrink));
}

static ct_tensor *standardize(const ct_tensor *x, const ct_tensor *weight, const ct_tensor *bias,
                              standardizing how, statistics *found) {
    weight = or_int(weight, 1);
    bias = or_int(bias, 0);
    if (any_is_null(TENSORS(x, weight, bias))) return NULL;
    ct_tensor *result = new_result(x, dtype_of(x), &how);
    const ct_tensor *outputs[] = {result, NULL, how.centres ? NULL : ct_int(0), NULL};
    for (int i = 1; i < (how.centres ? 4 : 2); i++) outputs[i] = new_per_row(x, how.dims);
    if (run_standardizing(&how, outputs, x, weight, bias)) return NULL;
    if (found) *found = (statistics){outputs[1], outputs[2], outputs[3]};
    return record(result, &(recipe){standardize_gradient, TENSORS(x, weight, bias, outputs[1], outputs[2]),
                                    ~KEEP(BIAS_SLOT), ATTRIBUTES(how)});
}

/* The last dimensions, or 0 after a failure. */
static dim_set trailing_dims(const ct_tensor *x, ct_ints sizes, const ct_tensor *weight,
                             const ct_tensor *bias) {
    int64_t leading = rank_of(x) - sizes.count;
    if (!sizes.count || leading < 0 || !same_ints(sizes, sizes_of(x, (int)leading, rank_of(x))))
        return fail_with(0, CT_ERR_SHAPE, "the input %s does not end in the sizes %s", show_shape(x).text,
                         show_ints(sizes).text);
    if (!expect_floats(x) || !expect_shape(weight, sizes, "weight") || !expect_shape(bias, sizes, "bias"))
        return 0;
    return first_dims(rank_of(x)) & ~first_dims((int)leading);
}

const ct_tensor *op_layer_norm(const ct_tensor *input, ct_ints normalized_shape,
                               const ct_layer_norm_options *o) {
    dim_set dims = trailing_dims(input, normalized_shape, o->weight, o->bias);
    if (!dims) return NULL;
    return standardize(input, o->weight, o->bias,
                       (standardizing){.dims = dims, .eps = o->eps, .centres = true}, NULL);
}

const ct_tensor *op_rms_norm(const ct_tensor *input, ct_ints normalized_shape, const ct_rms_norm_options *o) {
    dim_set dims = trailing_dims(input, normalized_shape, o->weight, CT_NONE);
    double eps = !isnan(o->eps) ? o->eps : part_dtype(dtype_of(input)) == CT_F64 ? DBL_EPSILON : FLT_EPSILON;
    if (dims && (holds_complex(input) || (o->weight != CT_NONE && holds_complex(o->weight)))) {
        int64_t room[MAX_RANK];
        ct_tensor *scale =
            ct_rsqrt(ct_add(ct_mean(ct_square(input), dims_in(dims, room), true), ct_float(eps)));
        return ct_mul(ct_mul(input, scale), or_int(o->weight, 1));
    }
    return dims ? standardize(input, o->weight, CT_NONE, (standardizing){.dims = dims, .eps = eps}, NULL)
                : NULL;
}

/* input[N, C, ...] as [N, C, positions]. */
static ct_tensor *by_channel(const ct_tensor *input, const ct_tensor *weight, const ct_tensor *bias) {
    if (!expect_rank(input, 2, MAX_RANK, "input") || !expect_floats(input) ||
        !expect_shape(weight, sizes_of(input, 1, 2), "weight") ||
        !expect_shape(bias, sizes_of(input, 1, 2), "bias"))
        return NULL;
    return ct_reshape(input, CT_INTS(size_of(input, 0), size_of(input, 1),
                                     checked_numel(sizes_of(input, 2, rank_of(input)))));
}

static const ct_tensor *reshaped_or_none(const ct_tensor *x, ct_ints shape) {
    return x == CT_NONE ? x : ct_reshape(x, shape);
}

const ct_tensor *op_group_norm(const ct_tensor *input, int64_t num_groups, const ct_group_norm_options *o) {
    const ct_tensor *x = by_channel(input, o->weight, o->bias);
    if (!x || !expect_at_least(num_groups, 1, "num_groups")) return NULL;
    if (!size_of(x, 1) || !size_of(x, 2))
        return fail_null(CT_ERR_SHAPE, "the groups of %s would be empty", show_shape(input).text);
    if (size_of(x, 1) % num_groups)
        return fail_null(CT_ERR_SHAPE, "%" PRId64 " groups must divide the channels of %s", num_groups,
                         show_shape(input).text);
    /* With the channels last, a group is a great many short runs. */
    if (device_of(x) == &cpu_device && stride_of(x, 1) == 1) x = ct_contiguous(x);
    ct_ints grouped = CT_INTS(num_groups, size_of(x, 1) / num_groups, 1);
    ct_tensor *result =
        standardize(ct_unflatten(x, 1, (ct_ints){grouped.items, 2}), reshaped_or_none(o->weight, grouped),
                    reshaped_or_none(o->bias, grouped),
                    (standardizing){.dims = only_dim(2) | only_dim(3), .eps = o->eps, .centres = true}, NULL);
    return ct_view(result, shape_of(input));
}

typedef struct {
    const ct_tensor *running_mean, *running_var, *weight, *bias;
    bool uses_input;
    double momentum, eps;
} channel_norm;

/* One value for each channel. Instance norm has one for each sample too. */
static const ct_tensor *over_samples(const ct_tensor *statistic) {
    return size_of(statistic, 0) == 1 ? ct_flatten(statistic) : ct_mean(statistic, CT_INTS(0, 2));
}

static void update_running(const channel_norm *o, statistics found, double count) {
    scope_set_grad(false);
    if (launch_map(&running_statistics_formula.program, dtype_of(found.mean),
                   TENSORS(o->running_mean, o->running_var),
                   TENSORS(o->running_mean, o->running_var, over_samples(found.mean),
                           over_samples(found.variance), ct_float(o->momentum),
                           ct_float(count / (count - 1)))))
        return;
    note_write(o->running_mean);
    note_write(o->running_var);
}

/* x is [N, C, positions]. A network has one of these for each convolution, so it makes few launches. */
static const ct_tensor *standardize_by_running(const ct_tensor *x, const channel_norm *o) {
    const ct_tensor *mean = o->running_mean;
    const ct_tensor *variance = widened(o->running_var);
    if (is_recording(TENSORS(x, o->weight, o->bias))) { /* a training step may change them before backward */
        mean = ct_clone(mean);
        variance = ct_clone(variance);
    }
    const ct_tensor *scale =
        pointwise_new(&running_scale_formula, TENSORS(variance, ct_float(o->eps), or_int(o->weight, 1)));
    ct_ints column = CT_INTS(size_of(x, 1), 1);
    return pointwise_new(&standardized_by_formula,
                         TENSORS(x, ct_reshape(mean, column), ct_reshape(scale, column),
                                 or_int(reshaped_or_none(o->bias, column), 0)));
}

static const ct_tensor *standardize_channels(const ct_tensor *input, dim_set dims, const channel_norm *o) {
    const ct_tensor *x = by_channel(input, o->weight, o->bias);
    if (!x || !expect_shape(o->running_mean, sizes_of(x, 1, 2), "running_mean") ||
        !expect_shape(o->running_var, sizes_of(x, 1, 2), "running_var"))
        return NULL;
    bool has_running = o->running_mean != CT_NONE;
    if (has_running != (o->running_var != CT_NONE) || (!has_running && !o->uses_input))
        return fail_null(CT_ERR_ARGUMENT, "needs both `running_mean` and `running_var`%s",
                         o->uses_input ? ", or neither" : "");
    if (has_running && !(expect_floats(o->running_mean) && expect_floats(o->running_var))) return NULL;
    if (has_running && is_recording(TENSORS(o->running_mean, o->running_var)))
        return fail_null(CT_ERR_AUTOGRAD, "the running statistics have no gradient; detach them");
    if (!o->uses_input) return ct_reshape(standardize_by_running(x, o), shape_of(input));
    ct_ints column = CT_INTS(size_of(x, 1), 1);
    const ct_tensor *weight = reshaped_or_none(o->weight, column), *bias = reshaped_or_none(o->bias, column);
    if (count_over(x, dims) == 1)
        return fail_null(CT_ERR_SHAPE, "needs more than one value for each statistic, but the input is %s",
                         show_shape(input).text);
    if (has_running && !(expect_writable(o->running_mean) && expect_writable(o->running_var))) return NULL;
    statistics found = {0};
    ct_tensor *result = ct_view(
        standardize(x, weight, bias,
                    (standardizing){.dims = dims, .eps = o->eps, .centres = true, .has_channels = true},
                    &found),
        shape_of(input));
    if (result && has_running && numel_of(x) && !is_running_again())
        update_running(o, found, count_over(x, dims));
    return result;
}

const ct_tensor *op_batch_norm(const ct_tensor *input, const ct_tensor *running_mean,
                               const ct_tensor *running_var, const ct_batch_norm_options *o) {
    return standardize_channels(
        input, only_dim(0) | only_dim(2),
        &(channel_norm){running_mean, running_var, o->weight, o->bias, o->training, o->momentum, o->eps});
}

const ct_tensor *op_instance_norm(const ct_tensor *input, const ct_instance_norm_options *o) {
    return standardize_channels(input, only_dim(2),
                                &(channel_norm){o->running_mean, o->running_var, o->weight, o->bias,
                                                o->use_input_stats, o->momentum, o->eps});
}

static const ct_tensor *unit_rows_gradient(const gradient_step *step) {
    dim_set dims = ((const reduced *)step->attributes)->dims;
    return evaluate(&row_unit_gradient_formula, dims, dtype_of(step->grad),
                    TENSORS(step->grad, saved(step, 0)));
}

/* In one kernel, or CT_NONE if some row turns out to be shorter than `eps` or out of the safe range. */
static const ct_tensor *try_unit_rows(const ct_tensor *x, ct_ints dim, double eps) {
    reduced over = {.divisor = 1};
    if (!wrap_dims(dim, rank_of(x), &over.dims)) return NULL;
    ct_tensor *result = new_like(x, dtype_of(x), device_of(x));
    ct_tensor *squares = new_per_row(x, over.dims);
    if (launch_rows(&row_unit_formula.program, over.dims, TENSORS(result, squares), TENSORS(x))) return NULL;
    if (!are_safe(squares, eps)) return CT_NONE;
    return record(result, &(recipe){unit_rows_gradient, TENSORS(x), KEEP(0), ATTRIBUTES(over)});
}

const ct_tensor *op_normalize(const ct_tensor *input, const ct_normalize_options *o) {
    const ct_tensor *unit =
        o->p == 2 && may_try_plainly(input) ? try_unit_rows(input, o->dim, o->eps) : CT_NONE;
    if (unit != CT_NONE) return unit;
    ct_tensor *norm = ct_linalg_vector_norm(widened(input), o->p, o->dim, true);
    return to_dtype_of(input, ct_div(input, ct_clamp(norm, ct_float(o->eps))));
}

static ct_tensor *unit_along(const ct_tensor *x, int64_t dim, double eps) {
    return ct_div(x, pointwise_new(&raised_to_formula,
                                   TENSORS(ct_linalg_vector_norm(x, 2, CT_INTS(dim), true), ct_float(eps))));
}

static const ct_tensor *cosine_gradient(const gradient_step *step) {
    dim_set dims = ((const reduced *)step->attributes)->dims;
    return evaluate(
        &row_cosine_gradient_formula, dims, dtype_of(step->grad),
        TENSORS(saved(step, step->wrt), saved(step, 1 - step->wrt), with_dims_kept(step, step->grad)));
}

/* As try_unit_rows, for two tensors of one shape and dtype. */
static const ct_tensor *try_cosines(const ct_tensor *x, const ct_tensor *y, int64_t dim, double eps) {
    reduced over = {.divisor = 1};
    if (!wrap_dims(CT_INTS(dim), rank_of(x), &over.dims)) return NULL;
    ct_tensor *result = new_per_row_in(dtype_of(x), x, over.dims);
    ct_tensor *x_squares = new_per_row(x, over.dims);
    ct_tensor *y_squares = new_per_row(x, over.dims);
    if (launch_rows(&row_cosine_formula.program, over.dims, TENSORS(result, x_squares, y_squares),
                    TENSORS(x, y)))
        return NULL;
    if (!are_safe(x_squares, eps) || !are_safe(y_squares, eps)) return CT_NONE;
    return record(without_dims(result, over.dims, false),
                  &(recipe){cosine_gradient, TENSORS(x, y), KEEP(0) | KEEP(1), ATTRIBUTES(over)});
}

const ct_tensor *op_cosine_similarity(const ct_tensor *x1, const ct_tensor *x2,
                                      const ct_cosine_similarity_options *o) {
    ct_dtype dtype = result_dtype(TENSORS(x1, x2), 0);
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    ct_list *pair = ct_broadcast_tensors(CT_LIST(ct_to(x1, .dtype = dtype), ct_to(x2, .dtype = dtype)));
    if (!pair) return NULL;
    const ct_tensor *x = item_of(pair, 0);
    const ct_tensor *y = item_of(pair, 1);
    const ct_tensor *cosines =
        may_try_plainly(x) && may_try_plainly(y) ? try_cosines(x, y, o->dim, o->eps) : CT_NONE;
    if (cosines != CT_NONE) return cosines;
    ct_tensor *terms = ct_mul(unit_along(widened(x), o->dim, o->eps), unit_along(widened(y), o->dim, o->eps));
    return ct_to(ct_sum(terms, CT_INTS(o->dim)), .dtype = dtype);
}

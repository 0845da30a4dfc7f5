/* Random numbers, shaped from a generator's bits. */
#include "ops/random/generator.h"

#include <float.h>

ct_tensor *draw_unit(ct_generator *source, ct_ints shape, ct_dtype dtype, device *place) {
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    if (is_complex(dtype)) {
        ct_tensor *real = draw_unit(source, shape, part_dtype(dtype), place);
        return real ? ct_complex(real, draw_unit(source, shape, part_dtype(dtype), place)) : NULL;
    }
    int digits = dtype_table[dtype].digits;
    ct_dtype word = dtype == CT_F64 ? CT_I64 : CT_I32;
    ct_tensor *whole = draw_bits(source, shape, word, place);
    if (ct_bitwise_and_(whole, ct_int(((int64_t)1 << digits) - 1))) return NULL;
    return map_new(&mul_formula.program, lane_of(dtype), dtype, TENSORS(whole, ct_float(ldexp(1, -digits))));
}

/* In (0, 1), in f32 or f64, and as dense as those are down to 2^-64. A chance that is smaller than the
 * spacing of draw_unit's numbers then comes out right, and a logarithm is finite. */
static ct_tensor *draw_fine(ct_generator *source, const ct_tensor *model) {
    ct_dtype lane = dtype_of(model) == CT_F64 ? CT_F64 : CT_F32;
    ct_tensor *whole = draw_bits(source, shape_of(model), CT_I64, device_of(model));
    double below_one = 1 - ldexp(1, -dtype_table[lane].digits);
    return map_new(&fine_unit_formula.program, lane, lane,
                   TENSORS(whole, ct_float(0x1p-63), ct_float(below_one)));
}

static ct_tensor *draw_normal(ct_generator *source, ct_ints shape, ct_dtype dtype, device *place,
                              const ct_tensor *mean, const ct_tensor *std) {
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    ct_dtype lane = lane_of(dtype);
    /* The radius takes every bit of its word, so that float32 reaches 6.6 deviations and not 5.8. */
    ct_dtype word = lane == CT_F64 ? CT_I64 : CT_I32;
    int digits = dtype_table[lane].digits, bits = 8 * (int)dtype_size(word) - 1;
    ct_tensor *drawn = draw_bits(source, shape, word, place);
    ct_tensor *radial = map_new(&radial_word_formula.program, word, word,
                                TENSORS(drawn, ct_int(((int64_t)1 << digits) - 1), ct_int(digits),
                                        ct_int(bits - digits), ct_int(((int64_t)1 << (bits - digits)) - 1)));
    ct_tensor *angular = radial ? draw_unit(source, shape, lane, place) : NULL;
    return map_new(&box_muller_formula.program, lane, dtype,
                   TENSORS(radial, angular, mean, std, ct_float(ldexp(1, -bits))));
}

/* In [low, high). A 16-bit value is rounded from a float32 one, so that every number of its dtype can come.
 */
static ct_tensor *draw_between(ct_generator *source, ct_ints shape, ct_dtype dtype, device *place, double low,
                               double high) {
    if (!expect_accepted(dtype, ACCEPTS_FLOATS)) return NULL;
    ct_dtype lane = lane_of(dtype);
    ct_tensor *unit = draw_unit(source, shape, lane, place), *from = ct_float(low), *to = ct_float(high);
    ct_tensor *values = map_new(&stretched_formula.program, lane, dtype, TENSORS(unit, from, to));
    /* One that rounds up to `high` takes the number before. The step is over half the gap to that, and
     * under 1.5 gaps. */
    ct_tensor *end = ct_to(to, .dtype = dtype);
    if (!end) return NULL;
    double edge = number_to_double(number_in(end));
    double step =
        fmax(fabs(edge) * ldexp(1.25, -dtype_table[dtype].digits), dtype == CT_F16 ? 0x1p-24 : FLT_MIN);
    return map_new(&below_formula.program, lane, dtype,
                   TENSORS(values, ct_float(fmax(edge - step, low)), end));
}

const ct_tensor *op_rand(ct_ints size, const ct_rand_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, default_float);
    device *place = find_device(o->device);
    bool is_narrow = is_floating(dtype) && dtype_size(dtype) == 2;
    return as_created(is_narrow ? draw_between(o->generator, size, dtype, place, 0, 1)
                                : draw_unit(o->generator, size, dtype, place),
                      o->requires_grad);
}

const ct_tensor *op_randn(ct_ints size, const ct_randn_options *o) {
    if (is_complex((ct_dtype)o->dtype)) { /* each part has half the variance */
        ct_tensor *real = ct_randn(size, o->generator, part_dtype((ct_dtype)o->dtype), o->device);
        ct_tensor *both = real ? ct_complex(real, ct_randn_like(real, o->generator)) : NULL;
        return as_created(ct_mul(both, ct_float(M_SQRT1_2)), o->requires_grad);
    }
    return as_created(draw_normal(o->generator, size, dtype_or(o->dtype, default_float),
                                  find_device(o->device), ct_int(0), ct_int(1)),
                      o->requires_grad);
}

const ct_tensor *op_rand_like(const ct_tensor *input, const ct_rand_like_options *o) {
    return ct_rand(shape_of(input), o->generator, dtype_or(o->dtype, dtype_of(input)),
                   o->device ? o->device : device_of(input)->name, o->requires_grad);
}

const ct_tensor *op_randn_like(const ct_tensor *input, const ct_randn_like_options *o) {
    return ct_randn(shape_of(input), o->generator, dtype_or(o->dtype, dtype_of(input)),
                    o->device ? o->device : device_of(input)->name, o->requires_grad);
}

const ct_tensor *op_normal(const ct_tensor *mean, const ct_tensor *std, const ct_normal_options *o) {
    bool are_scalars = tensor_of(mean)->weak && tensor_of(std)->weak;
    device *place = o->device || are_scalars ? find_device(o->device) : common_device(TENSORS(mean, std));
    layout both;
    if (!broadcast_shapes(&both, TENSORS(mean, std)) ||
        !expect_everywhere(ct_ge(std, ct_int(0)), "`std` must not be negative"))
        return NULL;
    ct_ints shape = is_no_ints(o->output_size) ? layout_shape(&both) : o->output_size;
    if (!expect_broadcast_to(mean, shape) || !expect_broadcast_to(std, shape)) return NULL;
    ct_dtype dtype = dtype_or(o->dtype, are_scalars ? default_float : result_dtype(TENSORS(mean, std), 0));
    return as_created(draw_normal(o->generator, shape, dtype, place, mean, std), o->requires_grad);
}

static bool expect_whole_range(int64_t low, int64_t last, ct_dtype dtype) {
    int64_t exact = is_floating(dtype) ? (int64_t)1 << dtype_table[dtype].digits : INT64_MAX;
    if (is_floating(dtype) && (low < -exact || last > exact))
        return fail_false(CT_ERR_RANGE, "%s cannot hold every whole number from %" PRId64 " to %" PRId64,
                          dtype_name(dtype), low, last);
    return expect_fit((number){CT_I64, .integer = low}, dtype) &&
           expect_fit((number){CT_I64, .integer = last}, dtype);
}

/* Random int64 words whose remainders by `range` are all as likely. Where that would show, the lowest few,
 * which are left over from a whole number of ranges, are drawn again. At most half are. */
static ct_tensor *draw_for_range(ct_generator *source, ct_ints shape, device *place, uint64_t range) {
    ct_tensor *words = draw_bits(source, shape, CT_I64, place), *left_over = ct_uint(-range % range);
    while (words && range > UINT32_MAX) {
        ct_tensor *is_fair =
            map_new(&is_at_least_formula.program, CT_U64, CT_BOOL, TENSORS(words, left_over));
        if (holds_everywhere(is_fair)) break;
        words = ct_where(is_fair, words, draw_bits(source, shape, CT_I64, place));
    }
    return words;
}

const ct_tensor *op_randint(int64_t low, int64_t high, ct_ints size, const ct_randint_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, CT_I64);
    if (low >= high)
        return fail_null(CT_ERR_ARGUMENT, "`low` is %" PRId64 ", which is not below `high`, %" PRId64, low,
                         high);
    if (!expect_whole_range(low, high - 1, dtype)) return NULL;
    ct_tensor *words =
        draw_for_range(o->generator, size, find_device(o->device), (uint64_t)high - (uint64_t)low);
    tensors inputs = TENSORS(words, ct_int(low), ct_int(high));
    return as_created(ct_to(map_new(&wrapped_formula.program, CT_U64, CT_I64, inputs), .dtype = dtype),
                      o->requires_grad);
}

const ct_tensor *op_randperm(int64_t n, const ct_randperm_options *o) {
    ct_dtype dtype = dtype_or(o->dtype, CT_I64);
    if (!expect_at_least(n, 0, "n") || !expect_whole_range(0, max64(n - 1, 0), dtype)) return NULL;
    return as_created(ct_to(ct_argsort(draw_bits(o->generator, CT_INTS(n), CT_I64, find_device(o->device))),
                            .dtype = dtype),
                      o->requires_grad);
}

ct_status op_uniform_(ct_tensor *input, const ct_uniform_inplace_options *o) {
    ct_dtype dtype = dtype_of(input);
    if (!(o->from <= o->to && isfinite(o->to - o->from)))
        return fail(CT_ERR_ARGUMENT, "cannot draw from [%g, %g)", o->from, o->to);
    if (is_floating(dtype) && dtype_size(dtype) == 2)
        return write_values(
            input, draw_between(o->generator, shape_of(input), dtype, device_of(input), o->from, o->to));
    ct_tensor *low = ct_float(o->from), *high = ct_float(o->to);
    ct_tensor *values =
        apply(&stretched_formula,
              TENSORS(draw_unit(o->generator, shape_of(input), dtype, device_of(input)), low, high));
    return write_values(
        input, apply(&below_formula,
                     TENSORS(values, low, ct_to(high, .dtype = dtype)))); /* it may round up to `to` */
}

ct_status op_normal_(ct_tensor *input, const ct_normal_inplace_options *o) {
    if (!(o->std >= 0)) return fail(CT_ERR_ARGUMENT, "`std` must not be negative, and is %g", o->std);
    return write_values(input, draw_normal(o->generator, shape_of(input), dtype_of(input), device_of(input),
                                           ct_float(o->mean), ct_float(o->std)));
}

/* In the dtype that `x` is computed in, or float32. */
static ct_tensor *draw_unit_like(ct_generator *source, const ct_tensor *x) {
    return draw_unit(source, shape_of(x), dtype_of(x) == CT_F64 ? CT_F64 : CT_F32, device_of(x));
}

/* By inverting the distribution function. An interval in one tail is measured from that tail's end, where
 * floats are dense. */
ct_status op_trunc_normal_(ct_tensor *input, const ct_trunc_normal_inplace_options *o) {
    const double rarest = 1e-30;
    if (!expect_floats(input)) return failed();
    if (!(o->std > 0 && o->a < o->b))
        return fail(CT_ERR_ARGUMENT, "needs a positive `std`, and `a` below `b`");
    double unit = o->std * M_SQRT2, low = (o->a - o->mean) / unit, high = (o->b - o->mean) / unit;
    double near = fmax(low, -high), far = low > 0 ? high : -low;
    if (!(erfc(near) > rarest))
        return fail(CT_ERR_ARGUMENT, "[%g, %g] is too far from the mean to draw from", o->a, o->b);
    scope_set_grad(false);
    ct_tensor *place = draw_unit_like(o->generator, input), *one = ct_int(1), *level, *complement;
    if (near > 0) {
        complement = apply(&stretched_formula, TENSORS(place, ct_float(erfc(near)), ct_float(erfc(far))));
        level = ct_copysign(ct_sub(one, complement), ct_float(low));
    } else {
        double limit =
            1 - ldexp(1, -dtype_table[lane_of(dtype_of(input))].digits); /* whose inverse is finite */
        level = apply(&stretched_formula,
                      TENSORS(place, ct_float(fmax(erf(low), -limit)), ct_float(fmin(erf(high), limit))));
        complement = ct_sub(one, ct_abs(level));
    }
    ct_tensor *values =
        ct_add(ct_float(o->mean), ct_copysign(inverse_erf(ct_abs(level), complement), level), ct_float(unit));
    return write_values(input, ct_clamp(values, ct_float(o->a), ct_float(o->b)));
}

ct_status op_exponential_(ct_tensor *input, const ct_exponential_inplace_options *o) {
    if (!expect_floats(input)) return failed();
    if (!(o->lambd > 0)) return fail(CT_ERR_ARGUMENT, "`lambd` must be positive, not %g", o->lambd);
    /* The dtype's smallest positive number that every device keeps. */
    double least = dtype_of(input) == CT_F16 ? 0x1p-24 : dtype_of(input) == CT_F64 ? DBL_MIN : FLT_MIN;
    return write_values(input, apply(&waiting_time_formula, TENSORS(draw_fine(o->generator, input),
                                                                    ct_float(o->lambd), ct_float(least))));
}

ct_status op_random_(ct_tensor *input, const ct_random_inplace_options *o) {
    ct_dtype dtype = dtype_of(input);
    int64_t limit = is_floating(dtype)       ? ((int64_t)1 << dtype_table[dtype].digits) + 1
                    : dtype_size(dtype) == 8 ? INT64_MAX
                                             : (int64_t)dtype_table[dtype].highest + 1;
    bool has_both = o->from != CT_NO_INT && o->to != CT_NO_INT;
    int64_t end = o->to != CT_NO_INT ? o->to : o->from != CT_NO_INT ? o->from : limit;
    return write_values(input, ct_randint(has_both ? o->from : 0, end, shape_of(input), o->generator, dtype,
                                          device_of(input)->name));
}

/* Room for draws in float32 or float64. */
static ct_tensor *room_like(const ct_tensor *x) {
    return new_like(x, dtype_of(x) == CT_F64 ? CT_F64 : CT_F32, device_of(x));
}

ct_status op_log_normal_(ct_tensor *input, const ct_log_normal_inplace_options *o) {
    ct_tensor *normal = expect_floats(input) ? room_like(input) : NULL;
    return ct_normal_(normal, o->mean, o->std, o->generator) ? failed() : write_values(input, ct_exp(normal));
}

ct_status op_cauchy_(ct_tensor *input, const ct_cauchy_inplace_options *o) {
    ct_tensor *angles = expect_floats(input) ? room_like(input) : NULL;
    if (ct_uniform_(angles, -M_PI_2, M_PI_2, o->generator)) return failed();
    return write_values(input, ct_add(ct_float(o->median), ct_tan(angles), ct_float(o->sigma)));
}

ct_status op_geometric_(ct_tensor *input, double p, const ct_geometric_inplace_options *o) {
    if (!(p > 0 && p < 1)) return fail(CT_ERR_ARGUMENT, "`p` must be between 0 and 1, not %g", p);
    ct_tensor *waits = room_like(input);
    return ct_exponential_(waits, -log1p(-p), o->generator) ? failed() : write_values(input, ct_ceil(waits));
}

static ct_tensor *draw_truths(ct_generator *source, const ct_tensor *model, const ct_tensor *chances) {
    if (!expect_everywhere(ct_logical_and(ct_ge(chances, ct_int(0)), ct_le(chances, ct_int(1))),
                           "probabilities must be from 0 to 1") ||
        !expect_broadcast_to(chances, shape_of(model)))
        return NULL;
    return ct_lt(draw_fine(source, model), chances);
}

const ct_tensor *op_bernoulli(const ct_tensor *input, const ct_bernoulli_options *o) {
    return expect_floats(input) ? to_dtype_of(input, draw_truths(o->generator, input, input)) : NULL;
}

ct_status op_bernoulli_(ct_tensor *input, const ct_bernoulli_inplace_options *o) {
    return write_values(input, draw_truths(o->generator, input, o->p == CT_NONE ? ct_float(0.5) : o->p));
}

/* A scan in parallel may round a running sum up at a weight of 0, which must never be drawn. */
static ct_tensor *draw_with_replacement(ct_generator *source, const ct_tensor *weights, int64_t count) {
    ct_dtype dtype = widest_float_on(device_of(weights));
    ct_tensor *zero = ct_int(0), *ends = ct_where(ct_gt(weights, zero), ct_cumsum(weights, -1, dtype), zero);
    if (launch_scan(MAP_MAXIMUM, ends, ends, rank_of(weights) - 1)) return NULL;
    ct_tensor *totals = ct_narrow(ends, -1, -1, 1);
    ct_ints shape = rank_of(weights) == 2 ? CT_INTS(size_of(weights, 0), count) : CT_INTS(count);
    ct_tensor *places = ct_mul(draw_unit(source, shape, dtype, device_of(weights)), totals);
    return ct_searchsorted(ends, apply(&below_formula, TENSORS(places, zero, totals)), .right = true);
}

/* Drawing without replacement is a race, which the highest merits win. A merit takes three logarithms, but is
 * at most log(weight / unit). So in a long row, the few with the highest such ratios run by themselves first,
 * and their result stands if no other could have beaten it. */
static ct_tensor *race_winners(const ct_tensor *weights, const ct_tensor *units, int64_t count) {
    enum { SPARE_RUNNERS = 16, FEWEST_PER_RUNNER = 64, FEWEST_WEIGHTS = 1 << 14 };
    const double rounding = 1e-3;
    int64_t runners = 2 * count + SPARE_RUNNERS;
    if (device_of(weights) == &cpu_device && numel_of(weights) >= FEWEST_WEIGHTS &&
        last_size_of(weights) / FEWEST_PER_RUNNER >= runners) {
        ct_values_indices favourites = ct_topk(ct_div(weights, units), runners);
        ct_tensor *chosen = ct_sort(favourites.indices).values; /* so that ties go to the earlier */
        ct_values_indices won = ct_topk(
            apply(&race_merit_formula, TENSORS(ct_gather(weights, -1, chosen), ct_gather(units, -1, chosen))),
            count);
        ct_tensor *best_other = ct_log(ct_add(ct_select(favourites.values, -1, -1), ct_float(FLT_MIN)));
        ct_tensor *lead = ct_sub(ct_select(won.values, -1, -1), best_other);
        if (holds_everywhere(ct_gt(lead, ct_float(rounding)))) return ct_gather(chosen, -1, won.indices);
    }
    return ct_topk(apply(&race_merit_formula, TENSORS(weights, units)), count).indices;
}

/* The largest weight of each row, with its dimension kept, if the weights are fit to draw by. A NaN is both
 * extremes. */
static ct_tensor *highest_weights(const ct_tensor *weights) {
    const char *complaint = "the weights must be finite, not negative, and not all 0";
    if (!weights) return NULL;
    if (!last_size_of(weights)) return fail_null(CT_ERR_ARGUMENT, "%s", complaint);
    ct_tensor *zero = ct_int(0);
    ct_tensor *highest = ct_amax(weights, CT_INTS(-1), true);
    ct_tensor *has_mass = ct_logical_and(ct_gt(highest, zero), ct_isfinite(highest));
    ct_tensor *are_fit = ct_logical_and(has_mass, ct_ge(ct_amin(weights, CT_INTS(-1), true), zero));
    return expect_everywhere(are_fit, complaint) ? highest : NULL;
}

const ct_tensor *op_multinomial(const ct_tensor *input, int64_t num_samples,
                                const ct_multinomial_options *o) {
    if (!expect_rank(input, 1, 2, "input") || !expect_floats(input) ||
        !expect_at_least(num_samples, 1, "num_samples"))
        return NULL;
    if (!o->replacement && num_samples > last_size_of(input))
        return fail_null(CT_ERR_ARGUMENT, "cannot draw %" PRId64 " of %" PRId64 " without replacement",
                         num_samples, last_size_of(input));
    scope_set_grad(false);
    const ct_tensor *weights = widened(input);
    const ct_tensor *highest = highest_weights(weights);
    if (!highest) return NULL;
    if (!o->replacement && num_samples > 1 &&
        !expect_everywhere(ct_ge(ct_count_nonzero(weights, CT_INTS(-1)), ct_int(num_samples)),
                           "without replacement, there must be a weight above 0 for each sample"))
        return NULL;
    if (o->replacement) {
        weights = ct_div(weights, highest);
        return weights ? draw_with_replacement(o->generator, weights, num_samples) : NULL;
    }
    return race_winners(weights, draw_fine(o->generator, weights), num_samples);
}

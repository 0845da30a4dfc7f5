/* Makes the tables for LAUNCH_RESAMPLE, which knows only rows and columns: the last axis gives the columns'
 * taps, and the others together give the rows'. The gradient is the same launch with both tables transposed.
 */
#include "ops/neural/resample.h"

static bool only_picks(const resampling_plan *plan) {
    bool all = !plan->is_transposed;
    for (int i = 0; i < plan->axes; i++) all &= picks_one_sample(&plan->along[i]);
    return all;
}

bool can_resample(const ct_tensor *x, const resampling_plan *plan) {
    /* A sum is taken in order, so its error grows with its length. */
    enum {
        MOST_TAPS = 1024,
        MOST_COL_TAPS = 1 << 16,
        MOST_ROW_TAPS = 1 << 22,
        SMALL_TABLE = 1024,
        FEW_ROWS = 16
    };
    if (!has_kernel(device_of(x), LAUNCH_RESAMPLE) || !numel_of(x)) return false;
    ct_dtype dtype = dtype_of(x);
    if (is_complex(dtype) || is_float8(dtype) || !(is_floating(dtype) || only_picks(plan))) return false;
    double row_taps = 1;
    double col_taps = 1;
    for (int i = 0; i < plan->axes; i++) {
        const resized_axis *axis = &plan->along[i];
        if (!axis->new_size || most_taps(axis) > MOST_TAPS) return false;
        row_taps *= col_taps;
        col_taps = fmax((double)most_taps(axis) * (double)axis->new_size, (double)axis->old_size);
    }
    /* Only the composite form of resizing has to make tables as well. */
    bool table_pays = plan->along[plan->axes - 1].kind < WINDOW_SUMS || col_taps <= SMALL_TABLE ||
                      numel_of(x) / last_size_of(x) >= FEW_ROWS;
    return table_pays && col_taps <= MOST_COL_TAPS && row_taps <= MOST_ROW_TAPS;
}

/* For two axes as one: every tap of the first with every tap of the second. */
static tap_table combined(tap_table outer, tap_table inner) {
    if (!outer.starts || !inner.starts) return (tap_table){0};
    tap_table both = new_tap_table(outer.old_size * inner.old_size, outer.new_size * inner.new_size,
                                   outer.starts[outer.new_size] * inner.starts[inner.new_size]);
    int64_t count = 0;
    for (int64_t sample = 0; both.starts && sample < both.new_size; sample++) {
        const int64_t *outer_range = outer.starts + sample / inner.new_size;
        const int64_t *inner_range = inner.starts + sample % inner.new_size;
        for (int64_t i = outer_range[0]; i < outer_range[1]; i++) {
            for (int64_t j = inner_range[0]; j < inner_range[1]; j++) {
                both.positions[count] = outer.positions[i] * inner.old_size + inner.positions[j];
                both.weights[count++] = outer.weights[i] * inner.weights[j];
            }
        }
        both.starts[sample + 1] = count;
    }
    return both;
}

/* A counting sort by position. The weights are divided on the way. */
static tap_table transposed(tap_table given, double divisor) {
    if (!given.starts) return given;
    int64_t count = given.starts[given.new_size];
    tap_table turned = new_tap_table(given.new_size, given.old_size, count);
    if (!turned.starts) return turned;
    /* First each start is where its taps end, and it then moves back as they are placed. */
    memset(turned.starts, 0, (turned.new_size + 1) * sizeof *turned.starts);
    for (int64_t tap = 0; tap < count; tap++) turned.starts[given.positions[tap]]++;
    for (int64_t sample = 0; sample < turned.new_size; sample++)
        turned.starts[sample + 1] += turned.starts[sample];
    for (int64_t sample = given.new_size - 1; sample >= 0; sample--) {
        for (int64_t tap = given.starts[sample]; tap < given.starts[sample + 1]; tap++) {
            int64_t place = --turned.starts[given.positions[tap]];
            turned.positions[place] = sample;
            turned.weights[place] = given.weights[tap] / divisor;
        }
    }
    return turned;
}

static tap_table list_row_taps(const resampling_plan *plan) {
    static const resized_axis single = {.kind = NEAREST, .old_size = 1, .new_size = 1, .step = 1};
    tap_table rows = list_taps(plan->axes > 1 ? &plan->along[0] : &single);
    return plan->axes > 2 ? combined(rows, list_taps(&plan->along[1])) : rows;
}

/* Dense `x` as [images, rows, cols, channels]. */
static ct_tensor *as_rows(const ct_tensor *x, int64_t rows, int64_t cols, int64_t channels) {
    return x ? dense_alias(x, CT_INTS(numel_of(x) / (rows * cols * channels), rows, cols, channels)) : NULL;
}

static ct_tensor *resampled(const ct_tensor *x, const resampling_plan *plan) {
    int rank = rank_of(x);
    int64_t shape[MAX_RANK];
    memcpy(shape, shape_of(x).items, rank * sizeof *shape);
    for (int i = 0; i < plan->axes; i++)
        shape[rank - plan->axes + i] =
            plan->is_transposed ? plan->along[i].old_size : plan->along[i].new_size;
    bool channels_last = stays_channels_last(x, plan->axes);
    int64_t channels = channels_last ? shape[1] : 1;
    ct_dtype dtype = is_floating(dtype_of(x)) ? dtype_of(x) : lane_of(dtype_of(x));
    ct_tensor *result = new_images_on(device_of(x), ct_ints_of(shape, rank), dtype, channels_last);

    resampling_rules rules = {.divisor = plan->divisor, .only_picks = only_picks(plan)};
    tap_table rows = list_row_taps(plan);
    tap_table cols = list_taps(&plan->along[plan->axes - 1]);
    if (plan->is_transposed) {
        rows = transposed(rows, 1);
        cols = transposed(cols, plan->divisor);
        rules.divisor = 1;
    }
    if (!rows.starts || !cols.starts) return NULL;
    ct_tensor *input =
        as_rows(as_dense_images(x, dtype, channels_last), rows.old_size, cols.old_size, channels);
    ct_tensor *output = as_rows(result, rows.new_size, cols.new_size, channels);
    const ct_tensor *const *row = rows.arrays;
    const ct_tensor *const *col = cols.arrays;
    tensors operands = TENSORS(output, input, row[TAP_STARTS], row[TAP_POSITIONS], row[TAP_WEIGHTS],
                               col[TAP_STARTS], col[TAP_POSITIONS], col[TAP_WEIGHTS]);
    if (launch_on_images(LAUNCH_RESAMPLE, &(launch_attributes){.resampling = rules}, RESAMPLED_OPERAND,
                         operands))
        return NULL;
    return dtype == dtype_of(x) ? result : copied_into(new_like(result, dtype_of(x), device_of(x)), result);
}

static const ct_tensor *resample_gradient(const gradient_step *step) {
    resampling_plan plan = *(const resampling_plan *)step->attributes;
    plan.is_transposed = !plan.is_transposed;
    return resample(step->grad, &plan);
}

ct_tensor *record_resampling(ct_tensor *result, const ct_tensor *x, const resampling_plan *plan) {
    return record(result, &(recipe){.rule = resample_gradient, .slots = TENSORS(x), ATTRIBUTES(*plan)});
}

const ct_tensor *resample(const ct_tensor *x, const resampling_plan *plan) {
    return x ? record_resampling(resampled(x, plan), x, plan) : NULL;
}

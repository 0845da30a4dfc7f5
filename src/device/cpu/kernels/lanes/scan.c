/* Running results. Across, a vector holds a step of many lines, so a scan is one operation a vector. Along, a
 * vector is scanned in log steps and then joined to the running total. Sums and products of floats run in
 * f64. */
#include "device/cpu/kernels/fold_lanes.h"
#ifdef LANE_F64
#include "device/cpu/kernels/math.h"
#endif

INLINE element *row_of(const patch *in, int64_t row) { return (element *)in->data + row * in->row_stride; }

/* ---- Totals, which for floats are f64 ---- */

#if IS_FLOATING
typedef double total;
typedef vf64 totals;
#else
typedef wrapping total;
typedef wrapping_lanes totals;
#endif

enum {
    TOTAL_LANES = VECTOR_BYTES / sizeof(total),
    TOTAL_WORDS = sizeof(total) / 4,
    HALVES = LANES / TOTAL_LANES
};

typedef element few_lanes __attribute__((vector_size(TOTAL_LANES * sizeof(element))));

INLINE totals totals_from(const element *x) {
    few_lanes given;
    memcpy(&given, x, sizeof given);
#if defined(X86) && defined(LANE_F32)
    return X86(cvtps_pd)(given);
#else
    return __builtin_convertvector(given, totals);
#endif
}

INLINE void put_totals(element *out, totals value) {
    few_lanes rounded = __builtin_convertvector(value, few_lanes);
    memcpy(out, &rounded, sizeof rounded);
}

/* What changes nothing when it is added, or multiplied. */
INLINE total nothing(bool multiplies) { return multiplies ? 1 : (total)-0.0; }
INLINE totals all_totals(total value) { return value - (totals){0}; }

/* ---- Across ---- */

/* Some rows of one vector of columns. `carried` is where these lines' totals are kept. */
typedef struct {
    int64_t begin, end, col;
    int64_t carried; /* `col`, or for a vector that overlaps the one before, where it would have started */
    bool starts;
    int64_t rows_ahead, bytes_ahead; /* to fetch */
} sweep;

INLINE void fetch_for(const patch *of, int64_t size, const void *at, sweep where) {
    prefetch_at(at, where.rows_ahead * of->row_stride * size + where.bytes_ahead);
}

/* A wide tile is taken a few rows at a time, so that memory is read in a few long streams. */
INLINE void each_sweep(const scan_step *given, void (*run)(const scan_step *what, sweep where)) {
    enum { SWEPT_ROWS = 4, NARROW_SWEPT_ROWS = 16 };
    const scan_step what = *given;
    const int64_t swept = what.cols > 4 * LANES ? SWEPT_ROWS : NARROW_SWEPT_ROWS;
    const bool is_wide = what.cols * ELEMENT_BYTES > PREFETCH_BYTES;
    sweep where = {.rows_ahead = is_wide ? 0 : swept, .bytes_ahead = is_wide ? PREFETCH_BYTES / 4 : 0};
    for (where.begin = 0; where.begin < what.rows; where.begin += swept) {
        where.end = min64(what.rows, where.begin + swept);
        where.starts = what.is_first && !where.begin;
        for (where.carried = 0; where.carried < what.cols; where.carried += LANES) {
            where.col = min64(where.carried, what.cols - LANES);
            run(&what, where);
        }
    }
}

INLINE void total_columns(const scan_step *what, sweep where, scan_kind kind) {
    total *carried = (total *)what->carried[0] + where.carried;
    totals running[HALVES];
    UNROLL for (int i = 0; i < HALVES; i++) running[i] =
        where.starts ? all_totals(nothing(kind == SCAN_PRODUCTS)) : (totals)load(carried + i * TOTAL_LANES);
    for (int64_t row = where.begin; row < where.end; row++) {
        const element *in = row_of(&what->in, row) + where.col;
        element *out = row_of(&what->out, row) + where.col;
        fetch_for(&what->in, ELEMENT_BYTES, in, where);
        fetch_for(&what->out, ELEMENT_BYTES, out, where);
        UNROLL for (int i = 0; i < HALVES; i++) {
            totals next = totals_from(in + i * TOTAL_LANES);
            if (kind == SCAN_RECURRENCE && (row || !where.starts))
                running[i] *= totals_from(row_of(&what->factors, row) + where.col + i * TOTAL_LANES);
            running[i] = kind == SCAN_PRODUCTS ? running[i] * next : running[i] + next;
            put_totals(out + i * TOTAL_LANES, running[i]);
        }
    }
    UNROLL for (int i = 0; i < HALVES; i++) store(carried + i * TOTAL_LANES, (vf32)running[i]);
}

INLINE void sum_columns(const scan_step *what, sweep where) { total_columns(what, where, SCAN_SUMS); }
INLINE void multiply_columns(const scan_step *what, sweep where) {
    total_columns(what, where, SCAN_PRODUCTS);
}
static void sums_across(const scan_step *what) { each_sweep(what, sum_columns); }
static void products_across(const scan_step *what) { each_sweep(what, multiply_columns); }

INLINE void put_positions(int64_t *out, position_lanes found) {
#if defined(LANE_F32) || defined(LANE_I32)
    /* Each word is followed by a zero. */
    const vi32 odd = -(lane_numbers() & 1) & F32_LANES;
    UNROLL for (int half = 0; half < 2; half++)
        put_lanes(out + half * LANES / 2,
                  shuffled((lanes)found, (lanes){0}, (lane_numbers() >> 1) + half * LANES / 2 + odd));
#else
    put_lanes(out, (lanes)found);
#endif
}

INLINE vi32 lanes_lead(lanes next, lanes highest) {
    return (vi32)(next >= highest) | are_unequal(next, next);
}

INLINE void lead_columns(const scan_step *what, sweep where) {
    const vi32 flip = order_flip(what->finds_lowest);
    element *carried = (element *)what->carried[0] + where.carried;
    element *carried_positions = (element *)what->carried[1] + where.carried;
    position_lanes now = all_positions(what->first + where.begin);
    lanes highest =
        where.starts ? in_order(flip, lanes_at(row_of(&what->in, 0) + where.col)) : lanes_at(carried);
    lanes found = where.starts ? (lanes)now : lanes_at(carried_positions);
    for (int64_t row = where.begin; row < where.end; row++) {
        const element *in = row_of(&what->in, row) + where.col;
        element *out = row_of(&what->out, row) + where.col;
        fetch_for(&what->in, ELEMENT_BYTES, in, where);
        fetch_for(&what->out, ELEMENT_BYTES, out, where);
        lanes next = in_order(flip, lanes_at(in));
        vi32 leads = lanes_lead(next, highest);
        highest = either(leads, next, highest);
        found = either(leads, (lanes)now, found);
        now += 1;
        put_lanes(out, in_order(flip, highest));
        if (!what->positions.data) continue;
        int64_t *positions = (int64_t *)what->positions.data + row * what->positions.row_stride + where.col;
        fetch_for(&what->positions, sizeof(int64_t), positions, where);
        put_positions(positions, (position_lanes)found);
    }
    put_lanes(carried, highest);
    put_lanes(carried_positions, found);
}

static void extremes_across(const scan_step *what) { each_sweep(what, lead_columns); }

/* ---- Along ---- */

/* Lane i of the result is lane `from[i]` of x, or of `filler` where that is past x's. */
INLINE totals totals_picked(totals x, totals filler, vi32 from) {
    return (totals)shuffled((lanes)x, (lanes)filler,
                            from * TOTAL_WORDS + (lane_numbers() & (TOTAL_WORDS - 1)));
}

/* Each lane combined with all before it, or with all after it. */
INLINE totals scanned(totals x, bool multiplies, bool is_backward) {
    const vi32 lane = lane_numbers() / TOTAL_WORDS;
    UNROLL for (int half = 1; half < TOTAL_LANES; half *= 2) {
        /* In each run of 2 * half lanes, the later half takes the total of the earlier one. */
        const vi32 run = lane & -(2 * half);
        const vi32 takes = ((lane & half) != 0) ^ (is_backward ? -1 : 0);
        const vi32 from = (takes & (run + half - !is_backward)) | (~takes & (lane + TOTAL_LANES));
        totals earlier = totals_picked(x, all_totals(nothing(multiplies)), from);
        x = multiplies ? x * earlier : x + earlier;
    }
    return x;
}

INLINE total total_line(element *out, const element *in, int64_t n, total start, bool multiplies,
                        bool is_backward) {
    const vi32 last_lane = (vi32){0} + (is_backward ? 0 : TOTAL_LANES - 1);
    totals running = all_totals(start);
    int64_t done = 0;
    for (; done + LANES <= n; done += LANES) {
        prefetch_at(in + (is_backward ? n - done : done), is_backward ? -PREFETCH_BYTES : PREFETCH_BYTES);
        prefetch_at(out + (is_backward ? n - done : done), is_backward ? -PREFETCH_BYTES : PREFETCH_BYTES);
        UNROLL for (int64_t i = 0; i < LANES; i += TOTAL_LANES) {
            int64_t at = is_backward ? n - done - i - TOTAL_LANES : done + i;
            totals x = scanned(totals_from(in + at), multiplies, is_backward);
            totals all = totals_picked(x, x, last_lane);
            put_totals(out + at, multiplies ? running * x : running + x);
            running = multiplies ? running * all : running + all;
        }
    }
    total last = running[0];
    for (; done < n; done++) {
        int64_t at = is_backward ? n - 1 - done : done;
        last = multiplies ? last * (total)in[at] : last + (total)in[at];
        out[at] = (element)last;
    }
    return last;
}

INLINE void total_rows(const scan_step *what, bool multiplies, bool is_backward) {
    total *carried = (total *)what->carried[0];
    for (int64_t row = 0; row < what->rows; row++)
        carried[row] =
            total_line(row_of(&what->out, row), row_of(&what->in, row), what->cols,
                       what->is_first ? nothing(multiplies) : carried[row], multiplies, is_backward);
}

static void sums_along(const scan_step *what) {
    if (IS_FLOATING && what->is_backward)
        total_rows(what, false, true);
    else
        total_rows(what, false, false);
}

static void products_along(const scan_step *what) { total_rows(what, true, false); }

/* Most vectors of a long line hold no new extreme, and are only filled. */
static void lead_line(const scan_step *what, int64_t row) {
    const vi32 flip = order_flip(what->finds_lowest);
    const element *in = row_of(&what->in, row);
    element *out = row_of(&what->out, row);
    int64_t *positions =
        what->positions.data ? (int64_t *)what->positions.data + row * what->positions.row_stride : NULL;
    element best = what->is_first ? in[0] : ((element *)what->carried[0])[row];
    int64_t found = what->is_first ? 0 : ((int64_t *)what->carried[1])[row];
    for (int64_t first = 0, cols = what->cols; first < cols; first += LANES) {
        prefetch_ahead(in + first);
        prefetch_ahead(out + first);
        if (positions) prefetch_ahead(positions + first);
        lanes same = all_lanes(best);
        if (first + LANES <= cols &&
            !bits_of_mask(lanes_lead(in_order(flip, lanes_at(in + first)), in_order(flip, same)))) {
            put_lanes(out + first, same);
            UNROLL for (int i = 0; positions && i < LANES; i++) positions[first + i] = found;
            continue;
        }
        for (int64_t i = first; i < min64(cols, first + LANES); i++) {
            bool leads = (what->finds_lowest ? in[i] <= best : in[i] >= best) | is_nan(in[i]);
            best = leads ? in[i] : best;
            found = leads ? what->first + i : found;
            out[i] = best;
            if (positions) positions[i] = found;
        }
    }
    ((element *)what->carried[0])[row] = best;
    ((int64_t *)what->carried[1])[row] = found;
}

static void extremes_along(const scan_step *what) {
    for (int64_t row = 0; row < what->rows; row++) lead_line(what, row);
}

static void add_widely(wide_sum *sum, int64_t n, const void *in) {
    enum { WAYS = 4, WIDE = WAYS * TOTAL_LANES };
    const element *x = in;
    totals sums[WAYS];
    UNROLL for (int way = 0; way < WAYS; way++) sums[way] = all_totals(nothing(false));
    int64_t i = 0;
    for (; i + WIDE <= n; i += WIDE) {
        prefetch_ahead(x + i);
        UNROLL for (int64_t way = 0; way < WAYS; way++) sums[way] += totals_from(x + i + way * TOTAL_LANES);
    }
    totals joined = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    total all = nothing(false);
    for (int lane = 0; lane < TOTAL_LANES; lane++) all += joined[lane];
    for (; i < n; i++) all += (total)x[i];
    memcpy(sum, &all, sizeof all);
}

/* ---- Recurrences ---- */

#if IS_FLOATING
INLINE void recur_columns(const scan_step *what, sweep where) { total_columns(what, where, SCAN_RECURRENCE); }
static void recurrence_across(const scan_step *what) { each_sweep(what, recur_columns); }

static void recurrence_along(const scan_step *what) {
    for (int64_t row = 0; row < what->rows; row++) {
        const element *terms = row_of(&what->in, row);
        const element *factors = row_of(&what->factors, row);
        element *out = row_of(&what->out, row);
        total running = what->is_first ? 0 : ((total *)what->carried[0])[row];
        for (int64_t i = what->cols - 1; i >= 0; i--) {
            running = what->is_first && i == what->cols - 1 ? terms[i] : terms[i] + factors[i] * running;
            out[i] = (element)running;
        }
        ((total *)what->carried[0])[row] = running;
    }
}
#endif

/* ---- The logarithm of a running sum of exponentials ----
 *
 * The sum is kept as exp(peak) * (1 + rest), where the peak is the highest element so far. Only a comparison
 * and a multiply-add then wait for the step before; the exponential and the logarithm do not. */

#ifdef LANE_F64
enum { LOG_STEPS = 32 };

/* exp(-|next - peak|). It is 1 for equal infinities, which then stay as they are. */
INLINE lanes ratio_of(lanes next, lanes peak) {
    lanes gap = (lanes)((vi32)(next - peak) | (vi32)all_lanes(-0.0));
    return exp_lanes((lanes)((vi32)gap & are_unequal(next, peak)));
}

/* The two functions have loops of their own, whose steps are short enough for the processor to overlap them.
 */
static void log_sums_across(const scan_step *what) {
    for (int64_t carried = 0; carried < what->cols; carried += LANES) {
        const int64_t col = min64(carried, what->cols - LANES);
        double *carried_peaks = (double *)what->carried[0] + carried;
        double *carried_rests = (double *)what->carried[1] + carried;
        lanes peak = what->is_first ? all_lanes(-INFINITY) : lanes_at(carried_peaks);
        lanes rest = what->is_first ? all_lanes(0) : lanes_at(carried_rests);
        for (int64_t first = 0; first < what->rows; first += LOG_STEPS) {
            const int64_t count = min64(LOG_STEPS, what->rows - first);
            lanes peaks[LOG_STEPS], rests[LOG_STEPS];
            for (int64_t i = 0; i < count; i++) {
                const double *in = row_of(&what->in, first + i) + col;
                prefetch_at(in, LINE_BYTES);
                prefetch_at(row_of(&what->out, first + i) + col, LINE_BYTES);
                lanes next = lanes_at(in);
                lanes ratio = ratio_of(next, peak);
                rest = fma_f64(rest, either((vi32)(next > peak), ratio, all_lanes(1)), ratio);
                peak = further(next, peak, true);
                peaks[i] = peak;
                rests[i] = rest;
            }
            for (int64_t i = 0; i < count; i++)
                put_lanes(row_of(&what->out, first + i) + col, peaks[i] + log1p_lanes(rests[i]));
        }
        put_lanes(carried_peaks, peak);
        put_lanes(carried_rests, rest);
    }
}

static void log_sums_of_line(double *out, const double *in, int64_t n, double *peak, double *rest) {
    enum { STEPS = LOG_STEPS * LANES };
    double peaks[STEPS + 1] = {0}, rests[STEPS] = {0};
    for (int64_t first = 0; first < n; first += STEPS) {
        const int64_t count = min64(STEPS, n - first);
        const double *x = in + first;
        peaks[0] = *peak; /* peaks[i] is that of the elements before x[i] */
        for (int64_t i = 0; i < count; i++) peaks[i + 1] = x[i] > peaks[i] ? x[i] : peaks[i];
        for (int64_t i = 0; i < count; i += LANES)
            put_lanes(rests + i,
                      ratio_of((lanes)load_up_to(x + i, (count - i) * ELEMENT_BYTES), lanes_at(peaks + i)));
        double running = *rest;
        for (int64_t i = 0; i < count; i++) {
            running = (x[i] > peaks[i] ? running * rests[i] : running) + rests[i];
            rests[i] = running;
        }
        *peak = peaks[count];
        *rest = running;
        for (int64_t i = 0; i < count; i += LANES)
            store_up_to(out + first + i, (vf32)(lanes_at(peaks + i + 1) + log1p_lanes(lanes_at(rests + i))),
                        (count - i) * ELEMENT_BYTES);
    }
}

static void log_sums_along(const scan_step *what) {
    for (int64_t row = 0; row < what->rows; row++) {
        double *peak = (double *)what->carried[0] + row;
        double *rest = (double *)what->carried[1] + row;
        if (what->is_first) {
            *peak = -INFINITY;
            *rest = 0;
        }
        log_sums_of_line(row_of(&what->out, row), row_of(&what->in, row), what->cols, peak, rest);
    }
}
#endif

const scan_kernels PER_LANE(scans) = {
    .along[SCAN_SUMS] = sums_along,
    .across[SCAN_SUMS] = sums_across,
    .along[SCAN_PRODUCTS] = products_along,
    .across[SCAN_PRODUCTS] = products_across,
    .along[SCAN_EXTREMES] = extremes_along,
    .across[SCAN_EXTREMES] = extremes_across,
#if IS_FLOATING
    .along[SCAN_RECURRENCE] = recurrence_along,
    .across[SCAN_RECURRENCE] = recurrence_across,
#endif
#ifdef LANE_F64
    .along[SCAN_LOG_SUMS] = log_sums_along,
    .across[SCAN_LOG_SUMS] = log_sums_across,
#endif
    .add_widely = add_widely,
};

/* LAUNCH_RESAMPLE. A unit is one row of the output, and a thread makes as many at a time as fit the level 1
 * cache. Pixels that are only picked are just bits, so integers and pairs of 16-bit floats pass for floats.
 */
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/resample_kernels.h"

#include <math.h>

enum { IMAGES_DIM, ROWS_DIM, COLS_DIM, CHANNELS_DIM };

typedef struct {
    resampler problem;
    const resample_kernels *kernel;
    ct_dtype lane;
    char *output;
    int64_t rows, row_length; /* of the output */
    int64_t batch;            /* rows at a time */
    int width;
    rooms step_starts, step_offsets, steps;
    rooms blended, unrounded; /* each thread's. Only 16-bit floats need the second. */
} resample_job;

static void make_rows(void *context, int64_t begin, int64_t end, int seat) {
    const resample_job *job = context;
    ct_dtype dtype = job->problem.dtype;
    int64_t row_bytes = job->row_length * dtype_size(dtype);
    for (int64_t first = begin; first < end; first += job->batch) {
        int64_t count = min64(job->batch, end - first);
        char *out = job->output + first * row_bytes;
        void *room = room_at(&job->blended, seat);
        if (dtype == job->lane) {
            job->kernel->make_rows(&job->problem, first, count, out, job->output + end * row_bytes, room);
            continue;
        }
        char *sums = room_at(&job->unrounded, seat);
        job->kernel->make_rows(&job->problem, first, count, sums, sums + job->unrounded.bytes, room);
        kernels()->copy->convert[dtype][job->lane](count * job->row_length, out, sums);
    }
}

static void bind_taps(sample_taps *taps, const launch_operand *arrays) {
    taps->starts = (const int64_t *)operand_address(&arrays[TAP_STARTS]);
    taps->positions = (const int64_t *)operand_address(&arrays[TAP_POSITIONS]);
    taps->weights = (const double *)operand_address(&arrays[TAP_WEIGHTS]);
}

static void *bound(rooms *only, const scratch *room) {
    bind_rooms(only, room);
    return room_at(only, 0);
}

static ct_status run_resample(const launch *what, void *plan, scratch *room) {
    resample_job *job = plan;
    resampler *problem = &job->problem;
    const launch_operand *input = &what->operands[ORIGINAL_OPERAND];
    job->output = operand_address(&what->operands[RESAMPLED_OPERAND]);
    problem->input = operand_address(input);
    problem->input_end = problem->input + operand_numel(input) * dtype_size(input->dtype);
    bind_taps(&problem->rows, &what->operands[ROW_TAPS_OPERAND]);
    bind_taps(&problem->cols, &what->operands[COL_TAPS_OPERAND]);
    problem->step_starts = bound(&job->step_starts, room);
    problem->step_offsets = bound(&job->step_offsets, room);
    problem->steps = bound(&job->steps, room);
    bind_rooms(&job->blended, room);
    bind_rooms(&job->unrounded, room);

    job->kernel->lay_out_steps(problem);
    parallel_for(job->width, job->rows, make_rows, job);
    return CT_OK;
}

static bool has_exact_reciprocal(double divisor) {
    int exponent;
    return fabs(frexp(divisor, &exponent)) == 0.5;
}

/* To the old rows of the next new one, if the cache can hold both. Otherwise a little along each row. */
static int64_t lead_for(const resampler *problem) {
    enum { NEAR_BYTES = 2 << 10, FAR_BYTES = 16 << 10 };
    int64_t row_bytes = problem->cols.old_size * problem->channels * dtype_size(problem->dtype);
    int64_t rows_on = divide_up(problem->rows.old_size, problem->rows.new_size) * row_bytes;
    return rows_on <= FAR_BYTES ? rows_on + NEAR_BYTES : NEAR_BYTES / 4;
}

static void reserve_steps(resample_job *job, prepared_launch *made, int64_t taps) {
    const resampler *problem = &job->problem;
    bool shuffles = problem->channels < job->kernel->lanes;
    int64_t steps = shuffles ? taps * problem->channels : taps;
    int64_t step_bytes = (shuffles ? 2 * job->kernel->lanes : 1) * dtype_size(job->lane);
    job->step_starts = reserve_rooms(made, 1, (problem->cols.new_size + 1) * (int64_t)sizeof(int64_t));
    job->step_offsets = reserve_rooms(made, 1, steps * (int64_t)sizeof(int64_t));
    job->steps = reserve_rooms(made, 1, steps * step_bytes);
}

ct_status cpu_prepare_resample(const launch *what, prepared_launch *made) {
    enum { BATCH_BYTES = 12 << 10, ROWS_IN_GROUP = 4, COST_OF_ROW = 64 };
    resample_job *job = JOB_IN(made, resample_job);
    const resampling_rules *rules = &what->attributes->resampling;
    const launch_operand *input = &what->operands[ORIGINAL_OPERAND];
    const int64_t *old_shape = input->shape;
    const int64_t *new_shape = what->shape.items;
    int64_t channels = new_shape[CHANNELS_DIM];
    bool scales = has_exact_reciprocal(rules->divisor);
    ct_dtype dtype = input->dtype;
    job->lane = dtype_size(dtype) == 8 ? CT_F64 : CT_F32;
    if (rules->only_picks && channels * dtype_size(dtype) % dtype_size(job->lane) == 0) {
        channels = channels * dtype_size(dtype) / dtype_size(job->lane);
        dtype = job->lane;
    }
    job->kernel = kernels()->resamplers[job->lane];
    job->problem = (resampler){.rows = {.old_size = old_shape[ROWS_DIM], .new_size = new_shape[ROWS_DIM]},
                               .cols = {.old_size = old_shape[COLS_DIM], .new_size = new_shape[COLS_DIM]},
                               .channels = channels,
                               .only_picks = rules->only_picks,
                               .scale = scales ? 1 / rules->divisor : 1,
                               .divisor = scales ? 1 : rules->divisor,
                               .dtype = dtype};
    job->problem.lead = lead_for(&job->problem);
    job->rows = new_shape[IMAGES_DIM] * new_shape[ROWS_DIM];
    job->row_length = new_shape[COLS_DIM] * channels;

    int64_t row_taps = operand_numel(&what->operands[ROW_TAPS_OPERAND + TAP_POSITIONS]);
    int64_t col_taps = operand_numel(&what->operands[COL_TAPS_OPERAND + TAP_POSITIONS]);
    int64_t old_length = round_up(old_shape[COLS_DIM] * channels, job->kernel->lanes);
    int64_t cost =
        divide_up(row_taps, new_shape[ROWS_DIM]) * old_length + col_taps * channels + job->row_length;
    int64_t size = dtype_size(job->lane);
    int64_t fitting = BATCH_BYTES / (old_length * size) / ROWS_IN_GROUP * ROWS_IN_GROUP;
    job->batch = min64(max64(fitting, ROWS_IN_GROUP), min64(MOST_BLENDED_ROWS, job->rows));
    job->width = parallel_width(job->rows, cost * size / 4 + COST_OF_ROW);

    reserve_steps(job, made, col_taps);
    job->blended = reserve_rooms(made, job->width, (job->batch * old_length + WIDEST_VECTOR) * size);
    bool rounds = job->problem.dtype != job->lane;
    job->unrounded =
        reserve_rooms(made, job->width, rounds ? (job->batch * job->row_length + WIDEST_VECTOR) * size : 0);
    made->run = run_resample;
    return CT_OK;
}

/* LAUNCH_PAD and LAUNCH_SHUFFLE_PIXELS, which only move pixels. A unit is one row. */
#include "device/cpu/cpu.h"
#include "device/cpu/threads/parallel.h"
#include "device/cpu/windows/pixel_kernels.h"

static int width_for(int64_t rows, const launch_operand *written) {
    enum { COST_OF_ROW = 64, BYTES_FOR_COST = 2 };
    return parallel_width(rows, operand_numel(written) / rows * dtype_size(written->dtype) / BYTES_FOR_COST +
                                    COST_OF_ROW);
}

typedef struct {
    padder problem;
    int64_t rows;
    int width;
} pad_job;

static void pad_rows(void *context, int64_t begin, int64_t end, int seat) {
    kernels()->pixels->pad(context, begin, end);
}

static ct_status run_pad(const launch *what, void *plan, scratch *room) {
    pad_job *job = plan;
    job->problem.output = operand_address(&what->operands[0]);
    job->problem.input = operand_address(&what->operands[1]);
    parallel_for(job->width, job->rows, pad_rows, &job->problem);
    return CT_OK;
}

ct_status cpu_prepare_pad(const launch *what, prepared_launch *made) {
    pad_job *job = JOB_IN(made, pad_job);
    const launch_operand *output = &what->operands[0];
    job->problem = (padder){.rules = what->attributes->padding,
                            .pixel_bytes = output->shape[1 + SPATIAL_RANK] * dtype_size(output->dtype)};
    for (int axis = 0; axis < SPATIAL_RANK; axis++) {
        job->problem.old_sizes[axis] = what->operands[1].shape[1 + axis];
        job->problem.new_sizes[axis] = output->shape[1 + axis];
    }
    job->rows = product_of_sizes((ct_ints){output->shape, SPATIAL_RANK});
    job->width = width_for(job->rows, output);
    made->run = run_pad;
    return CT_OK;
}

typedef struct {
    shuffler problem;
    int64_t rows;
    int width;
} shuffle_job;

static void shuffle_rows(void *context, int64_t begin, int64_t end, int seat) {
    kernels()->pixels->shuffle(context, begin, end);
}

static ct_status run_shuffle(const launch *what, void *plan, scratch *room) {
    shuffle_job *job = plan;
    job->problem.coarse = operand_address(&what->operands[COARSE_OPERAND]);
    job->problem.fine = operand_address(&what->operands[FINE_OPERAND]);
    parallel_for(job->width, job->rows, shuffle_rows, &job->problem);
    return CT_OK;
}

ct_status cpu_prepare_shuffle_pixels(const launch *what, prepared_launch *made) {
    shuffle_job *job = JOB_IN(made, shuffle_job);
    const shuffling_rules *rules = &what->attributes->shuffling;
    const launch_operand *coarse = &what->operands[COARSE_OPERAND];
    int64_t channels = what->operands[FINE_OPERAND].shape[1];
    job->problem = (shuffler){.rules = *rules,
                              .refines = first_written(what) == FINE_OPERAND,
                              .size = dtype_size(coarse->dtype),
                              .rows = coarse->shape[2],
                              .cols = coarse->shape[3],
                              .fine_channels = rules->channels_last ? channels : 1};
    job->rows = coarse->shape[0] * (rules->channels_last ? 1 : channels) * job->problem.rows;
    job->width = width_for(job->rows, coarse);
    made->run = run_shuffle;
    return CT_OK;
}

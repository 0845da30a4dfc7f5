/* LAUNCH_ARG_REDUCE. A long line is searched a segment at a time, and then the segments' winners are. */
#include "device/cpu/block.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/reduce/reduce_kernels.h"

#include <string.h>

typedef struct {
    ct_dtype lane;
    line_loop find;
    line_plan lines;
    segment_plan segments;
    rooms values, positions; /* of each segment's winner */
    loop work;
} extreme_job;

static void search_line(const void *context, int64_t length, void *output, const void *input, void *unused) {
    const extreme_job *job = context;
    job->find(length, output, input);
}

static ct_status run_on_lines(const launch *what, void *plan, scratch *room) {
    extreme_job *job = plan;
    loop_bind(&job->work, what);
    for_each_line(&job->lines, room);
    return CT_OK;
}

static void search_segment(void *context, const segment *part) {
    const extreme_job *job = context;
    int64_t size = dtype_size(job->lane);
    int64_t found;
    job->find(part->length, &found, part->input);
    memcpy(job->values.first + part->number * size, (const char *)part->input + found * size, size);
    ((int64_t *)job->positions.first)[part->number] = part->first + found;
}

static ct_status run_on_segments(const launch *what, void *plan, scratch *room) {
    extreme_job *job = plan;
    loop *work = &job->work;
    loop_bind(work, what);
    bind_rooms(&job->segments.rooms, room);
    bind_rooms(&job->values, room);
    bind_rooms(&job->positions, room);
    for_each_segment(&job->segments, &(segment_pass){.run = search_segment, .context = job}, 0,
                     job->segments.count);

    cursor line;
    cursor_seek(&line, work, 0, work->ndim - 1, 0);
    for (int64_t first = 0; first < job->segments.count; first += job->segments.per_line) {
        int64_t winner;
        job->find(job->segments.per_line, &winner, job->values.first + first * dtype_size(job->lane));
        int64_t *output = (int64_t *)element_at(&work->operands[LINE_OUTPUT], line.offsets[LINE_OUTPUT]);
        *output = ((const int64_t *)job->positions.first)[first + winner];
        cursor_next(&line);
    }
    return CT_OK;
}

ct_status cpu_prepare_arg_reduce(const launch *what, prepared_launch *made) {
    extreme_job *job = JOB_IN(made, extreme_job);
    line_loop_start(&job->work, what);
    job->lane = lane_of(what->operands[LINE_INPUT].dtype);
    job->find = kernels()->folds[job->lane]->arg_fold[what->attributes->along.combine];
    if (has_few_long_lines(&job->work)) {
        plan_segments(&job->segments, &job->work, job->lane, 1, made);
        job->values = reserve_rooms(made, 1, job->segments.count * dtype_size(job->lane));
        job->positions = reserve_rooms(made, 1, job->segments.count * (int64_t)sizeof(int64_t));
        made->run = run_on_segments;
        return CT_OK;
    }
    line_kernel kernel = {
        .dtypes = {CT_I64, job->lane}, .output_length = 1, .cost = 1, .run = search_line, .context = job};
    plan_whole_lines(&job->lines, &job->work, &kernel, made);
    made->run = run_on_lines;
    return CT_OK;
}

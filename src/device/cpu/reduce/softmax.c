/* LAUNCH_SOFTMAX. A line's exponentials are taken from its peak, kept in the output, and then scaled. Each
 * segment of a long line takes them from a peak of its own, which its scale then makes up for. */
#include "device/cpu/block.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/reduce/reduce_kernels.h"

#include <float.h>
#include <math.h>

enum { COST_OF_ELEMENT = 5 };

typedef struct {
    float peak;   /* of the segment */
    double total; /* of its exponentials */
    float line_peak;
    double line_total;
} segment_summary;

typedef struct {
    bool takes_log;
    line_plan lines;
    segment_plan segments;
    rooms summaries;
    loop work;
} softmax_job;

static float peak_of(int64_t length, const void *input) {
    float peak;
    kernels()->folds[CT_F32]->fold[MAP_MAXIMUM](length, &peak, input);
    return peak;
}

static void soften_line(const void *context, int64_t length, void *output, const void *input, void *unused) {
    const softmax_job *job = context;
    const softmax_kernels *loops = kernels()->softmax;
    float peak = peak_of(length, input);
    double total = loops->exponentiate(length, output, input, peak);
    if (job->takes_log)
        loops->lower_twice(length, output, input, peak, logf((float)total));
    else
        loops->scale_line(length, output, (float)(1 / total));
}

static ct_status run_on_lines(const launch *what, void *plan, scratch *room) {
    softmax_job *job = plan;
    loop_bind(&job->work, what);
    for_each_line(&job->lines, room);
    return CT_OK;
}

static segment_summary *summary_of(const softmax_job *job, int64_t number) {
    return (segment_summary *)job->summaries.first + number;
}

static void summarise_segment(void *context, const segment *part) {
    segment_summary *summary = summary_of(context, part->number);
    float peak = peak_of(part->length, part->input);
    /* A segment that is all -inf must add nothing, rather than NaN. */
    summary->peak = peak == -INFINITY ? -FLT_MAX : peak;
    summary->total = kernels()->softmax->exponentiate(part->length, part->output, part->input, summary->peak);
}

static void summarise_line(segment_summary *segments, int64_t count) {
    float peak = -FLT_MAX;
    for (int64_t i = 0; i < count; i++) peak = fmaxf(peak, segments[i].peak);
    double total = 0;
    for (int64_t i = 0; i < count; i++) total += segments[i].total * exp((double)segments[i].peak - peak);
    for (int64_t i = 0; i < count; i++) {
        segments[i].line_peak = peak;
        segments[i].line_total = total;
    }
}

static void finish_segment(void *context, const segment *part) {
    const softmax_job *job = context;
    const softmax_kernels *loops = kernels()->softmax;
    const segment_summary *summary = summary_of(job, part->number);
    if (job->takes_log) {
        loops->lower_twice(part->length, part->output, part->input, summary->line_peak,
                           logf((float)summary->line_total));
        return;
    }
    if (part->is_output_staged) loops->exponentiate(part->length, part->output, part->input, summary->peak);
    double scale = exp((double)summary->peak - summary->line_peak) / summary->line_total;
    loops->scale_line(part->length, part->output, (float)scale);
}

static ct_status run_on_segments(const launch *what, void *plan, scratch *room) {
    softmax_job *job = plan;
    const segment_plan *segments = &job->segments;
    loop_bind(&job->work, what);
    bind_rooms(&job->segments.rooms, room);
    bind_rooms(&job->summaries, room);
    const segment_pass summarising = {.run = summarise_segment, .context = job, .has_output = true};
    const segment_pass finishing = {
        .run = finish_segment, .context = job, .has_output = true, .stores = true};
    for_each_segment(segments, &summarising, 0, segments->count);
    for (int64_t first = 0; first < segments->count; first += segments->per_line)
        summarise_line(summary_of(job, first), segments->per_line);
    for_each_segment(segments, &finishing, 0, segments->count);
    return CT_OK;
}

ct_status cpu_prepare_softmax(const launch *what, prepared_launch *made) {
    softmax_job *job = JOB_IN(made, softmax_job);
    line_loop_start(&job->work, what);
    job->takes_log = what->attributes->along.takes_log;
    if (has_few_long_lines(&job->work)) {
        plan_segments(&job->segments, &job->work, CT_F32, COST_OF_ELEMENT, made);
        job->summaries = reserve_rooms(made, 1, job->segments.count * (int64_t)sizeof(segment_summary));
        made->run = run_on_segments;
        return CT_OK;
    }
    line_kernel kernel = {.dtypes = {CT_F32, CT_F32},
                          .output_length = line_length(&job->work),
                          .cost = COST_OF_ELEMENT,
                          .run = soften_line,
                          .context = job};
    plan_whole_lines(&job->lines, &job->work, &kernel, made);
    made->run = run_on_lines;
    return CT_OK;
}

/* LAUNCH_SCAN. A long sum takes two passes: one totals each segment, and the next scans each from the total
 * of those before it. They alternate over a few segments for each thread, so the second finds them in the
 * cache.
 *
 * Other scans take whole lines. A segment's product could overflow where the running one does not. */
#include "device/cpu/block.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/reduce/reduce_kernels.h"

enum { COST_OF_ELEMENT = 3, SEGMENTS_PER_THREAD = 4 };

typedef struct {
    const fold_kernels *kernels;
    map_function combine;
    line_plan lines;
    segment_plan segments;
    rooms carries; /* a `wide_sum` for each segment: first its own, and then that of all before it */
    loop work;
} scan_job;

static void scan_line(const void *context, int64_t length, void *output, const void *input, void *unused) {
    const scan_job *job = context;
    job->kernels->scan[job->combine](length, output, input);
}

static ct_status run_on_lines(const launch *what, void *plan, scratch *room) {
    scan_job *job = plan;
    loop_bind(&job->work, what);
    for_each_line(&job->lines, room);
    return CT_OK;
}

static wide_sum *carry_of(const scan_job *job, int64_t number) {
    return (wide_sum *)job->carries.first + number;
}

static void total_segment(void *context, const segment *part) {
    const scan_job *job = context;
    *carry_of(job, part->number) = job->kernels->sum_widely(part->length, part->input);
}

static void scan_segment(void *context, const segment *part) {
    const scan_job *job = context;
    job->kernels->scan_from(part->length, part->output, part->input, *carry_of(job, part->number));
}

/* Turns the totals of segments [first, end) into their carries. `running` goes on from the ones before. */
static void find_carries(const scan_job *job, wide_sum *running, int64_t first, int64_t end) {
    for (int64_t number = first; number < end; number++) {
        if (number % job->segments.per_line == 0) *running = (wide_sum){.real = -0.0};
        wide_sum own = *carry_of(job, number);
        *carry_of(job, number) = *running;
        running->real += own.real;
        running->whole += own.whole;
    }
}

static ct_status run_on_segments(const launch *what, void *plan, scratch *room) {
    scan_job *job = plan;
    const segment_plan *segments = &job->segments;
    loop_bind(&job->work, what);
    bind_rooms(&job->segments.rooms, room);
    bind_rooms(&job->carries, room);
    const segment_pass totalling = {.run = total_segment, .context = job};
    const segment_pass scanning = {.run = scan_segment, .context = job, .has_output = true, .stores = true};
    wide_sum running = {.real = 0};
    int64_t step = (int64_t)segments->width * SEGMENTS_PER_THREAD;
    for (int64_t first = 0; first < segments->count; first += step) {
        int64_t end = min64(first + step, segments->count);
        for_each_segment(segments, &totalling, first, end);
        find_carries(job, &running, first, end);
        for_each_segment(segments, &scanning, first, end);
    }
    return CT_OK;
}

ct_status cpu_prepare_scan(const launch *what, prepared_launch *made) {
    scan_job *job = JOB_IN(made, scan_job);
    ct_dtype lane = lane_of(what->operands[LINE_OUTPUT].dtype);
    line_loop_start(&job->work, what);
    job->kernels = kernels()->folds[lane];
    job->combine = what->attributes->along.combine;
    if (job->combine == MAP_ADD && has_few_long_lines(&job->work)) {
        plan_segments(&job->segments, &job->work, lane, COST_OF_ELEMENT, made);
        job->carries = reserve_rooms(made, 1, job->segments.count * (int64_t)sizeof(wide_sum));
        made->run = run_on_segments;
        return CT_OK;
    }
    line_kernel kernel = {.dtypes = {lane, lane},
                          .output_length = line_length(&job->work),
                          .cost = COST_OF_ELEMENT,
                          .run = scan_line,
                          .context = job};
    plan_whole_lines(&job->lines, &job->work, &kernel, made);
    made->run = run_on_lines;
    return CT_OK;
}

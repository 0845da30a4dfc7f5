/* Running sums of a few long lines, in two passes: one totals each segment, and the next scans each from the
 * total of those before it. They alternate over a few segments for each thread, so the second finds them in
 * the cache.
 *
 * Products are not cut up so, because a segment's product could overflow where the running one does not. */
#include "device/cpu/block.h"
#include "device/cpu/reduce/lines.h"
#include "device/cpu/reduce/reduce_kernels.h"

enum { COST_OF_ELEMENT = 3, SEGMENTS_PER_THREAD = 4 };

typedef struct {
    const scan_kernels *kernels;
    segment_plan segments;
    rooms carries; /* a `wide_sum` for each segment: first its own, and then that of all before it */
    loop work;
} sums_job;

static wide_sum *carry_of(const sums_job *job, int64_t number) {
    return (wide_sum *)job->carries.first + number;
}

static void total_segment(void *context, const segment *part) {
    const sums_job *job = context;
    job->kernels->add_widely(carry_of(job, part->number), part->length, part->input);
}

static void scan_segment(void *context, const segment *part) {
    const sums_job *job = context;
    job->kernels->along[SCAN_SUMS](&(scan_step){.out.data = part->output,
                                                .in.data = (char *)part->input,
                                                .rows = 1,
                                                .cols = part->length,
                                                .carried = {(char *)carry_of(job, part->number)},
                                                .is_first = !part->first});
}

/* Turns the totals of segments [first, end) into their carries. `running` goes on from the ones before. */
static void find_carries(const sums_job *job, wide_sum *running, int64_t first, int64_t end) {
    for (int64_t number = first; number < end; number++) {
        wide_sum own = *carry_of(job, number);
        *carry_of(job, number) = *running;
        if (number % job->segments.per_line == 0)
            *running = own;
        else if (is_floating(job->segments.lane))
            running->real += own.real;
        else
            running->whole += own.whole;
    }
}

static ct_status run_on_segments(const launch *what, void *plan, scratch *room) {
    sums_job *job = plan;
    const segment_plan *segments = &job->segments;
    loop_bind(&job->work, what);
    bind_rooms(&job->segments.rooms, room);
    bind_rooms(&job->carries, room);
    const segment_pass totalling = {.run = total_segment, .context = job};
    const segment_pass scanning = {.run = scan_segment, .context = job, .has_output = true, .stores = true};
    wide_sum running = {.whole = 0};
    int64_t step = (int64_t)segments->width * SEGMENTS_PER_THREAD;
    for (int64_t first = 0; first < segments->count; first += step) {
        int64_t end = min64(first + step, segments->count);
        for_each_segment(segments, &totalling, first, end);
        find_carries(job, &running, first, end);
        for_each_segment(segments, &scanning, first, end);
    }
    return CT_OK;
}

ct_status prepare_long_sums(const launch *what, prepared_launch *made) {
    sums_job *job = JOB_IN(made, sums_job);
    ct_dtype lane = lane_of(what->operands[LINE_OUTPUT].dtype);
    line_loop_start(&job->work, what);
    int last = job->work.ndim - 1;
    bool is_strided = job->work.operands[LINE_OUTPUT].strides[last] != 1 && line_count(&job->work) > 1;
    if (is_strided || !has_few_long_lines(&job->work)) return DECLINED;
    job->kernels = kernels()->scans[lane];
    plan_segments(&job->segments, &job->work, lane, COST_OF_ELEMENT, made);
    job->carries = reserve_rooms(made, 1, job->segments.count * (int64_t)sizeof(wide_sum));
    made->run = run_on_segments;
    return CT_OK;
}

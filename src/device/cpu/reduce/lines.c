/* Finds each line or segment, stages it if need be, and calls the kernel. */
#include "device/cpu/reduce/lines.h"

#include "device/cpu/block.h"
#include "device/cpu/threads/parallel.h"

enum {
    BUNDLE_ELEMENTS = 4096,
    TRANSPOSED_BUNDLE_LINES = 16, /* so that whole cache lines are read */
    MAX_BUNDLE_ELEMENTS = 1 << 18,
    COST_OF_CALL = 64
};

void line_loop_start(loop *work, const launch *what) {
    loop_start(work, what);
    loop_simplify_outer(work, LINE_INPUT);
}

/* The lines of an operand from line `first` on, as rows, as far as the last outer dimension goes. */
static void find_lines(block *lines, const loop *work, int64_t first) {
    int last = work->ndim - 1;
    cursor at;
    cursor_seek(&at, work, 0, last, first);
    for (int i = 0; i < LINE_OPERANDS; i++)
        lines[i] = block_of(&work->operands[i], at.offsets[i], last - 1, last);
}

static bool is_plain(const loop *work, int which, ct_dtype dtype, int64_t length) {
    return has_plain_rows(block_layout(&work->operands[which], work->ndim - 2, work->ndim - 1), dtype,
                          length);
}

/* ---- Whole lines ---- */

static int64_t length_of(const line_plan *plan, int which) {
    return which == LINE_INPUT ? line_length(plan->work) : plan->kernel.output_length;
}

static void run_bundle(const line_plan *plan, int64_t first, int64_t count, char *room) {
    const line_kernel *kernel = &plan->kernel;
    block given[LINE_OPERANDS], plain[LINE_OPERANDS];
    find_lines(given, plan->work, first);
    for (int i = 0; i < LINE_OPERANDS; i++) {
        plain[i] = given[i];
        if (plan->staged_at[i] < 0) continue;
        bool lines_differ = given[i].row_stride != 0;
        int64_t length = length_of(plan, i);
        plain[i] = plain_block(room + plan->staged_at[i], kernel->dtypes[i], lines_differ ? length : 0);
        if (i == LINE_INPUT) copy_block(plain[i], given[i], lines_differ ? count : 1, length);
    }
    for (int64_t line = 0; line < count; line++)
        kernel->run(kernel->context, line_length(plan->work), block_from(plain[LINE_OUTPUT], line, 0).data,
                    block_from(plain[LINE_INPUT], line, 0).data, room);
    if (plan->staged_at[LINE_OUTPUT] >= 0)
        copy_block(given[LINE_OUTPUT], plain[LINE_OUTPUT], count, kernel->output_length);
}

static void run_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const line_plan *plan = context;
    int64_t lines = plan->work->shape[plan->work->ndim - 2];
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit;
        int64_t first = split_off(&plane, plan->bundles) * plan->bundle;
        run_bundle(plan, plane * lines + first, min64(plan->bundle, lines - first),
                   room_at(&plan->rooms, seat));
    }
}

void plan_whole_lines(line_plan *plan, const loop *work, const line_kernel *kernel, prepared_launch *made) {
    plan->work = work;
    plan->kernel = *kernel;
    int64_t length = line_length(work);
    int64_t lines = work->shape[work->ndim - 2];
    int64_t bundle = BUNDLE_ELEMENTS / length;
    if (work->operands[LINE_INPUT].strides[work->ndim - 1] > 1)
        bundle = max64(bundle, min64(TRANSPOSED_BUNDLE_LINES, MAX_BUNDLE_ELEMENTS / length));
    plan->bundle = max64(1, min64(bundle, lines));
    plan->bundles = divide_up(lines, plan->bundle);
    plan->units = loop_count(work, 0, work->ndim - 2) * plan->bundles;
    plan->width = 1;
    if (kernel->cost)
        plan->width = parallel_width(plan->units, plan->bundle * (length * kernel->cost + COST_OF_CALL));

    int64_t room_bytes = round_up(kernel->private_bytes, CACHE_LINE);
    for (int i = 0; i < LINE_OPERANDS; i++) {
        plan->staged_at[i] = -1;
        if (is_plain(work, i, kernel->dtypes[i], length_of(plan, i))) continue;
        plan->staged_at[i] = room_bytes;
        room_bytes += round_up(plan->bundle * length_of(plan, i) * dtype_size(kernel->dtypes[i]), CACHE_LINE);
    }
    plan->rooms = reserve_rooms(made, plan->width, room_bytes);
}

void for_each_line(line_plan *plan, const scratch *room) {
    bind_rooms(&plan->rooms, room);
    parallel_for(plan->width, plan->units, run_bundles, plan);
}

/* ---- Segments of long lines ---- */

bool has_few_long_lines(const loop *work) {
    enum { ENOUGH_LINES = 64 };
    return line_length(work) >= 4 * SEGMENT_LENGTH && line_count(work) < ENOUGH_LINES;
}

void plan_segments(segment_plan *plan, const loop *work, ct_dtype lane, int64_t cost, prepared_launch *made) {
    plan->work = work;
    plan->lane = lane;
    plan->per_line = divide_up(line_length(work), SEGMENT_LENGTH);
    plan->count = line_count(work) * plan->per_line;
    plan->width = parallel_width(plan->count, SEGMENT_LENGTH * cost);
    plan->rooms = reserve_rooms(made, plan->width, LINE_OPERANDS * SEGMENT_LENGTH * dtype_size(lane));
}

typedef struct {
    const segment_plan *plan;
    const segment_pass *pass;
    int64_t first;
} segment_run;

static void run_segment(const segment_plan *plan, const segment_pass *pass, int64_t number, char *room) {
    int64_t line = number;
    segment part = {.number = number, .first = split_off(&line, plan->per_line) * SEGMENT_LENGTH};
    part.length = min64(SEGMENT_LENGTH, line_length(plan->work) - part.first);
    block given[LINE_OPERANDS];
    find_lines(given, plan->work, line);
    block staged = plain_block(room, plan->lane, SEGMENT_LENGTH); /* a row for each operand */

    block input = block_from(given[LINE_INPUT], 0, part.first);
    if (!has_plain_rows(input, plan->lane, SEGMENT_LENGTH)) {
        copy_block(block_from(staged, LINE_INPUT, 0), input, 1, part.length);
        input = block_from(staged, LINE_INPUT, 0);
    }
    part.input = input.data;
    if (!pass->has_output) {
        pass->run(pass->context, &part);
        return;
    }
    block output = block_from(given[LINE_OUTPUT], 0, part.first);
    part.is_output_staged = !has_plain_rows(output, plan->lane, SEGMENT_LENGTH);
    part.output = part.is_output_staged ? staged.data : output.data;
    pass->run(pass->context, &part);
    if (part.is_output_staged && pass->stores) copy_block(output, staged, 1, part.length);
}

static void run_segments(void *context, int64_t begin, int64_t end, int seat) {
    const segment_run *run = context;
    for (int64_t at = begin; at < end; at++)
        run_segment(run->plan, run->pass, run->first + at, room_at(&run->plan->rooms, seat));
}

void for_each_segment(const segment_plan *plan, const segment_pass *pass, int64_t first, int64_t end) {
    segment_run run = {.plan = plan, .pass = pass, .first = first};
    parallel_for(plan->width, end - first, run_segments, &run);
}

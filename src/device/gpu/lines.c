/* A plan first chooses the team, so that neighbouring threads read neighbouring memory and the GPU is full.
 * It then cuts the lines into parts if the groups are still too few, or a thread's share is too long. */
#include "device/gpu/lines.h"

#include "device/gpu/access.h"
#include "device/gpu/run.h"

enum {
    WARP = 32,              /* threads whose accesses should fall together */
    BUSY_GROUPS = 1024,     /* enough to fill a large GPU */
    FEWEST_UNITS = 8,       /* for a thread, before more groups are worth a second stage */
    MOST_JOINED_PARTS = 16, /* parts for a thread of the group that finishes */
    MOST_COUNTERS_OF_CALL = 128,
    COUNTERS = 512 * MOST_COUNTERS_OF_CALL,
    MOST_UNITS = 128 /* for a thread, which bounds the rounding error of its running sum */
};

static void choose_team(line_plan *plan, bool lines_are_adjacent) {
    int64_t widest = min64(power_of_two_from(plan->units), GROUP_SIZE);
    int64_t filling = power_of_two_from(divide_up(BUSY_GROUPS * GROUP_SIZE, plan->lines));
    if (lines_are_adjacent) {
        /* Neighbouring threads take neighbouring lines, so a group must have a warp of those. */
        int64_t side_by_side = min64(power_of_two_from(plan->lines), WARP);
        plan->team = (int)min64(min64(widest, filling), GROUP_SIZE / side_by_side);
        plan->gap = GROUP_SIZE / plan->team;
    } else {
        int64_t wanted = max64(max64(WARP, filling), power_of_two_from(plan->units / FEWEST_UNITS));
        plan->team = (int)min64(widest, wanted);
        plan->gap = 1;
    }
}

static int64_t line_groups_of(const line_plan *plan) {
    return divide_up(plan->lines, GROUP_SIZE / plan->team);
}

static void choose_parts(line_plan *plan, splitting when) {
    int64_t groups = line_groups_of(plan);
    int64_t rounds = divide_up(plan->units, plan->team); /* units for a thread, if the line is whole */
    bool may_split = when == SPLIT_IF_USEFUL || groups < BUSY_GROUPS / 4 || rounds > 4 * MOST_UNITS;
    int64_t parts = 1;
    if (may_split && rounds >= 4 * FEWEST_UNITS) {
        int64_t filling = min64(divide_up(BUSY_GROUPS, groups), rounds / FEWEST_UNITS);
        parts = max64(filling, divide_up(rounds, MOST_UNITS));
    }
    plan->span = divide_up(rounds, parts) * plan->team;
    plan->parts = divide_up(plan->units, plan->span);
}

line_plan plan_lines(const loop *work, int leader, splitting when) {
    int outer = outer_rank(work);
    int last = work->ndim - 1;
    assert(outer > 0 && outer <= last);
    line_plan plan = {.width = pack_width(work), .lines = loop_count(work, 0, outer)};
    plan.units = loop_count(work, outer, last) * divide_up(work->shape[last], plan.width);
    const int64_t *strides = work->operands[leader].strides;
    bool lines_are_adjacent = plan.lines > 1 && strides[outer - 1] && strides[outer - 1] < strides[last];
    choose_team(&plan, lines_are_adjacent);
    choose_parts(&plan, when);
    return plan;
}

ct_status call_run_on_lines(kernel_call *call, const loop *work, const line_plan *plan) {
    int64_t line_groups = line_groups_of(plan);
    call_walk(call, "outer", work, 0, outer_rank(work));
    call_walk(call, "inner", work, outer_rank(work), work->ndim - 1);
    call_packs(call, work);
    call_size(call, "units", plan->units);
    call_u32(call, "team", plan->team);
    call_u32(call, "gap", plan->gap);
    call_u32(call, "team_shift", __builtin_ctz(plan->team));
    call_u32(call, "gap_shift", __builtin_ctz(plan->gap));
    call_size(call, "span", plan->span);
    call_size(call, "line_groups", line_groups);
    return call_run(call, line_groups * plan->parts);
}

bool can_finish_in_place(const gpu *self, const line_plan *plan) {
    return self->driver->has_fences && line_groups_of(plan) <= MOST_COUNTERS_OF_CALL &&
           plan->parts <= MOST_JOINED_PARTS * plan->team;
}

static ct_status make_counters(gpu *self) {
    static uint32_t zeros[COUNTERS]; /* not const, which would put it in the library's file */
    void *counters = self->driver->allocate(self, sizeof zeros);
    if (!counters && gpu_empty_cache(self)) counters = self->driver->allocate(self, sizeof zeros);
    if (!counters)
        return fail(CT_ERR_MEMORY, "out of memory: cannot allocate %zu bytes on %s", sizeof zeros,
                    self->name);
    ct_status status = self->driver->upload(self, counters, 0, zeros, sizeof zeros);
    if (status)
        self->driver->release(self, counters);
    else
        self->counters = counters;
    return status;
}

/* Calls take their counters in rotation, since those that are joined in one kernel run run at once. */
ct_status call_arrivals(kernel_call *call) {
    gpu *self = call->gpu;
    if (gpu_enter_for_memory(self)) return failed();
    if (!self->counters && make_counters(self)) return gpu_leave(self, failed());
    operand own = {.buffer = (uint32_t *)self->counters + self->next_counter,
                   .buffer_bytes = MOST_COUNTERS_OF_CALL * sizeof(uint32_t),
                   .dtype = CT_I32};
    self->next_counter = (self->next_counter + MOST_COUNTERS_OF_CALL) % COUNTERS;
    call_operand(call, "arrivals", UNNUMBERED, &own, CT_I32, ACCESS_ATOMIC);
    return gpu_leave(self, CT_OK);
}

bool take_partials(scratch *room, operand *partials, const loop *work, int64_t parts, ct_dtype dtype) {
    int outer = outer_rank(work);
    if (!take_operand(room, partials, dtype, loop_count(work, 0, outer) * parts)) return false;
    lay_densely(partials, work->shape, 0, outer, 1);
    return true;
}

/* LAUNCH_ROWS, and LAUNCH_REDUCE, which is a row program with one fold. A thread takes a bundle of lines
 * through all the passes of passes.h, so that the later ones find it in the cache.
 *
 * Bundles that are in parts cannot be taken so. Then all the parts make one pass, their results are joined,
 * and all make the next. */
#include "device/cpu/reduce/row_worker.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { MOST_KEPT_BYTES = 1 << 19 };

static void run_whole_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const rows_job *job = context;
    worker *self = worker_at(job, seat);
    for (int64_t number = begin; number < end; number++) {
        turn_to_bundle(self, number);
        for (int at = 0; at <= job->passes.fold_passes; at++) {
            compute_columns(self, at);
            if (at < job->passes.count) take_through_pass(self, at, 0);
            join_kin(self, job->passes.passes[at].folds);
        }
        store_columns(self);
    }
}

/* ---- Bundles in parts ---- */

static char *result_of(const rows_job *job, int64_t bundle_number, int64_t part, int fold) {
    int earlier_folds = count_values(job->passes.folds & values_below(fold));
    return (char *)room_at(&job->results, bundle_number * job->plan.parts + part) +
           earlier_folds * job->column_bytes;
}

/* Brings a bundle's columns to where they stand before the pass that is now being made. */
static void catch_up(worker *self, int64_t number) {
    const rows_job *job = self->job;
    if (self->caught_up_in == number && self->caught_up_to == job->pass_now) return;
    self->caught_up_in = number;
    self->caught_up_to = job->pass_now;
    turn_to_bundle(self, number);
    for (int at = 0; at < job->pass_now; at++) {
        compute_columns(self, at);
        for (value_set left = job->passes.passes[at].folds; left;) {
            int fold = take_value(&left);
            memcpy(self->columns[fold], result_of(job, number, 0, fold), column_length(self) * job->size);
        }
        join_kin(self, job->passes.passes[at].folds);
    }
    compute_columns(self, job->pass_now);
}

static void run_parts(void *context, int64_t begin, int64_t end, int seat) {
    const rows_job *job = context;
    const pass *own = &job->passes.passes[job->pass_now];
    worker *self = worker_at(job, seat);
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t number = unit;
        int64_t part = split_off(&number, job->plan.parts);
        catch_up(self, number);
        take_through_pass(self, job->pass_now, part);
        if (!own->folds && !part) store_columns(self);
        for (value_set left = own->folds; left;) {
            int fold = take_value(&left);
            memcpy(result_of(job, number, part, fold), self->columns[fold], column_length(self) * job->size);
        }
    }
}

/* By halves, into each bundle's first part. */
static void join_parts(void *context, int64_t begin, int64_t end, int seat) {
    const rows_job *job = context;
    for (int64_t number = begin; number < end; number++) {
        bundle joined;
        find_bundle(&joined, &job->plan, number);
        for (value_set left = job->passes.passes[job->pass_now].folds; left;) {
            int fold = take_value(&left);
            for (int64_t apart = 1; apart < job->plan.parts; apart *= 2)
                for (int64_t part = 0; part + apart < job->plan.parts; part += 2 * apart)
                    combine_into(job, fold, result_of(job, number, part, fold),
                                 result_of(job, number, part + apart, fold), joined.groups * joined.lines);
        }
    }
}

static void finish_bundles(void *context, int64_t begin, int64_t end, int seat) {
    worker *self = worker_at(context, seat);
    for (int64_t number = begin; number < end; number++) {
        catch_up(self, number);
        store_columns(self);
    }
}

static void run_in_parts(rows_job *job) {
    const bundle_plan *plan = &job->plan;
    int64_t units = plan->bundles * plan->parts;
    int joiners = width_among(plan->width, plan->bundles, plan->parts * plan->lines * plan->groups);
    for (job->pass_now = 0; job->pass_now < job->passes.fold_passes; job->pass_now++) {
        parallel_for(plan->width, units, run_parts, job);
        parallel_for(joiners, plan->bundles, join_parts, job);
    }
    if (job->passes.count > job->passes.fold_passes)
        parallel_for(plan->width, units, run_parts, job);
    else
        parallel_for(joiners, plan->bundles, finish_bundles, job);
}

/* ---- Preparing ---- */

static ct_status run_rows(const launch *what, void *plan, scratch *room) {
    rows_job *job = plan;
    loop_bind(&job->plan.work, what);
    bind_rooms(&job->rooms, room);
    bind_rooms(&job->results, room);
    for (int seat = 0; seat < job->plan.width; seat++)
        ((worker *)room_at(&job->rooms, seat))->is_started = false;
    if (job->plan.parts > 1)
        run_in_parts(job);
    else
        parallel_for(job->plan.width, job->plan.bundles, run_whole_bundles, job);
    return CT_OK;
}

/* Kin are joined by the plain folds. */
static bool may_have_kin(const map_program *program, ct_dtype lane) {
    for (int i = 0; i < program->step_count; i++)
        if (program->steps[i].folds && program->steps[i].function == MAP_MUL) return false;
    return is_floating(lane);
}

/* Returns false if there can be no such code. */
static bool plan_for_code(rows_job *job, bool is_machine_code) {
    enum { USUAL_BYTES = 16384 };
    bundle_plan *plan = &job->plan;
    row_passes *passes = &job->passes;
    bundle_wishes wishes = {.usual = USUAL_BYTES / job->size,
                            .cost = passes->program->step_count,
                            .may_split = true,
                            .revisits = passes->count > 1,
                            .takes_flat = true};
    wish_for_strips(passes, plan, &wishes);
    if (wish_for_plain_fold(passes, plan, &wishes)) is_machine_code = false;
    if (is_machine_code) wish_for_pass_code(passes, plan, &wishes);
    plan_bundles(plan, &wishes);

    job->column_bytes = round_up(column_room(plan) * job->size, CACHE_LINE);
    job->strip_bytes = wishes.narrowest * job->size;
    job->kept_tile_bytes = round_up(
        plan->depth * max64(plan->lines * plan->groups, plan->is_across ? plan->fewest_cols : 1) * job->size,
        CACHE_LINE);
    /* What is kept changes the code, and so the order of a sum, which the threads must not. */
    int64_t padding = plan->is_across ? divide_up(plan->fewest_cols, plan->work.shape[plan->line_dim]) : 1;
    fill_passes(passes, plan, plan->parts == 1 && plan->elements <= MOST_KEPT_BYTES / job->size / padding);
    job->strips.slotted = 0;
    job->machine = is_machine_code ? find_pass_code(passes, plan) : NULL;
    return is_machine_code ? job->machine != NULL : write_strips(&job->strips, passes, plan);
}

static ct_status prepare_program(rows_job *job, const launch *what, const map_program *program,
                                 prepared_launch *made) {
    bundle_plan *plan = &job->plan;
    if (may_have_kin(program, what->lane)) find_kin(plan);
    if (!find_passes(&job->passes, program, what->lane, plan)) return DECLINED;
    job->size = dtype_size(what->lane);
    job->maps = kernels()->maps[what->lane];
    bool has_machine_code = suits_pass_code(&job->passes, what) && plan_for_code(job, true);
    if (!has_machine_code && !plan_for_code(job, false)) return DECLINED;

    job->rooms = reserve_rooms(made, plan->width, worker_bytes(job));
    job->results = reserve_rooms(made, plan->parts > 1 ? plan->bundles * plan->parts : 0,
                                 count_values(job->passes.folds) * job->column_bytes);
    made->run = run_rows;
    return CT_OK;
}

ct_status cpu_prepare_rows(const launch *what, prepared_launch *made) {
    rows_job *job = JOB_IN(made, rows_job);
    start_bundles(&job->plan, what);
    return prepare_program(job, what, what->program, made);
}

/* One short dense line needs no plan: it is a single call of a kernel. */
static ct_status run_one_line(const launch *what, void *plan, scratch *room) {
    patch line = {.data = operand_address(&what->operands[1]), .dtype = what->lane, .col_stride = 1};
    extent size = {.rows = 1, .groups = 1, .cols = product_of_sizes(what->shape)};
    double results[WIDEST_VECTOR];
    (*(const fold_loop *)plan)(results, &line, &size);
    memcpy(operand_address(&what->operands[0]), results, dtype_size(what->lane));
    return CT_OK;
}

static bool is_one_line(const launch *what, const bundle_plan *plan) {
    enum { LONGEST = 1 << 15 };
    const loop *work = &plan->work;
    int64_t length = work->shape[plan->last_dim];
    return what->program == &identity_program && what->attributes->along.combine != MAP_MUL &&
           length == loop_count(work, 0, work->ndim) && length <= LONGEST &&
           work->operands[0].dtype == what->lane &&
           has_plain_rows(block_layout(&work->operands[1], 0, plan->last_dim), what->lane, length);
}

ct_status cpu_prepare_reduce(const launch *what, prepared_launch *made) {
    rows_job *job = JOB_IN(made, rows_job);
    map_function combine = what->attributes->along.combine;
    if (value_count(what->program) >= MOST_VALUES) return DECLINED;
    start_bundles(&job->plan, what);
    fold_loop alone = is_one_line(what, &job->plan)
                          ? kernels()->folds[what->lane]->plain[plain_fold_of(combine)].along
                          : NULL;
    if (!alone) return prepare_program(job, what, with_fold(&job->passes, what->program, combine), made);
    *JOB_IN(made, fold_loop) = alone;
    made->run = run_one_line;
    return CT_OK;
}

/* LAUNCH_ROWS, and LAUNCH_REDUCE, which is a row program with one fold. A thread takes a bundle of lines
 * through all the passes of passes.h, so that the later ones find it in the cache.
 *
 * Bundles that are in parts cannot be taken so. Then all the parts make one pass, their results are joined,
 * and all make the next.
 *
 * A sum is made in a cascade, so that its error grows slowly: within a tile, over a few tiles, over the part,
 * and over the parts. */
#include "device/cpu/reduce/passes.h"
#include "device/cpu/threads/parallel.h"

#include <string.h>

enum { TILES_IN_ROUND = 32, MOST_KEPT_BYTES = 1 << 19, FETCHED_AHEAD = 2048 };

/* A fold has these columns. Any other value that is one for each line has only the first. */
enum { OWN_COLUMN, TILE_COLUMN, EARLIER_COLUMN, FOLD_COLUMNS };

typedef struct {
    bundle_plan plan;
    row_passes passes;
    int64_t size; /* of an element of the lane */
    const map_loop *maps;
    value_set folds;
    int64_t column_bytes, strip_bytes, kept_tile_bytes;
    rooms rooms;
    rooms results; /* of each part: a column for each fold */
    int pass_now;  /* if there are parts */
} rows_job;

/* At the start of a thread's room. */
typedef struct {
    bool is_started;
    const rows_job *job;
    bundle bundle;
    char *columns[MOST_VALUES], *kept[MOST_VALUES];
    strip_place places[PLACE_COUNT];
    stages stages;
} worker;

static char *column_of(const worker *self, int value, int which) {
    return self->columns[value] + which * self->job->column_bytes;
}

static int64_t column_length(const worker *self) { return self->bundle.groups * self->bundle.lines; }

/* ---- A thread's room ---- */

static int64_t room_bytes(const rows_job *job) {
    const row_passes *passes = &job->passes;
    int64_t columns =
        __builtin_popcountll(passes->per_line) + (FOLD_COLUMNS - 1) * __builtin_popcountll(job->folds);
    return round_up(sizeof(worker), CACHE_LINE) + columns * job->column_bytes +
           __builtin_popcountll(passes->slotted) * job->strip_bytes +
           __builtin_popcountll(passes->kept) * job->plan.tiles * job->kept_tile_bytes +
           job->plan.stage_bytes;
}

static void fill_uniform_column(worker *self, int value) {
    const rows_job *job = self->job;
    const map_program *program = job->passes.program;
    block given = value < program->input_count
                      ? block_of(&job->plan.work.operands[program->output_count + value], 0, 0, 0)
                      : filled_block(&program->constants[value - program->input_count], CT_F64);
    copy_block(plain_block(self->columns[value], job->passes.lane, 0), given, 1,
               job->plan.lines * job->plan.groups);
}

static void start_worker(worker *self, const rows_job *job) {
    const row_passes *passes = &job->passes;
    char *next = (char *)self + round_up(sizeof(worker), CACHE_LINE);
    self->is_started = true;
    self->job = job;
    self->places[FIRST_OUTPUT] = (strip_place){.data = next}; /* for instructions that have no place */
    for (value_set left = passes->per_line; left;) {
        int value = take_value(&left);
        bool is_uniform = passes->uniform & only_value(value);
        self->columns[value] = next;
        self->places[value] = (strip_place){.data = next};
        if (job->plan.is_across) memset(next, 0, job->plan.fewest_cols * job->size); /* for idle lanes */
        if (is_uniform) fill_uniform_column(self, value);
        if (!is_uniform && job->plan.is_across) self->places[value].col_step = job->size;
        if (!is_uniform && !job->plan.is_across) self->places[value].row_step = job->size;
        next += (job->folds & only_value(value) ? FOLD_COLUMNS : 1) * job->column_bytes;
    }
    for (value_set left = passes->slotted; left; next += job->strip_bytes)
        self->places[FIRST_SLOT + take_value(&left)] = (strip_place){.data = next};
    for (value_set left = passes->kept; left; next += job->plan.tiles * job->kept_tile_bytes)
        self->kept[take_value(&left)] = next;
    start_stages(&self->stages, &job->plan, next);
}

static worker *worker_at(const rows_job *job, int seat) {
    worker *self = room_at(&job->rooms, seat);
    if (!self->is_started) start_worker(self, job);
    return self;
}

/* ---- Columns ---- */

static void load_columns(worker *self) {
    const row_passes *passes = &self->job->passes;
    value_set inputs = only_value(passes->program->input_count) - 1;
    for (value_set left = passes->per_line & ~passes->uniform & inputs; left;) {
        int value = take_value(&left);
        load_column(&self->job->plan, &self->bundle, passes->program->output_count + value,
                    self->columns[value], passes->lane);
    }
}

static void compute_columns(worker *self, int before_pass) {
    const row_passes *passes = &self->job->passes;
    for (value_set left = passes->passes[before_pass].before; left;) {
        int value = take_value(&left);
        map_step step = step_of(passes->program, value);
        self->job->maps[step.function](column_length(self), self->columns[value],
                                       self->columns[step.arguments[0]], self->columns[step.arguments[1]],
                                       self->columns[step.arguments[2]]);
    }
}

static void store_columns(worker *self) {
    const row_passes *passes = &self->job->passes;
    for (int i = 0; i < passes->program->output_count; i++)
        if (!(passes->tiled_outputs >> i & 1))
            store_column(&self->job->plan, &self->bundle, i, self->columns[passes->program->outputs[i]],
                         passes->lane);
}

static void combine_into(const rows_job *job, int fold, char *totals, const char *more, int64_t count) {
    job->maps[step_of(job->passes.program, fold).function](count, totals, totals, more, totals);
}

/* The groups of a woven bundle are joined by halves, and then each gets the result. */
static void join_groups(worker *self, int fold) {
    int64_t bytes = self->bundle.lines * self->job->size;
    char *column = self->columns[fold];
    for (int64_t groups = self->bundle.groups; groups > 1; groups -= groups / 2)
        combine_into(self->job, fold, column, column + (groups - groups / 2) * bytes,
                     groups / 2 * self->bundle.lines);
    for (int64_t done = 1; done < self->bundle.groups; done *= 2)
        memcpy(column + done * bytes, column, min64(done, self->bundle.groups - done) * bytes);
}

/* ---- One tile ---- */

static strip_place place_of(patch seen) {
    int64_t size = dtype_size(seen.dtype);
    return (strip_place){
        .data = seen.data, .row_step = seen.row_stride * size, .col_step = seen.col_stride * size};
}

/* What a later tile will want of an operand, as far as it can be told from where this one's elements lie. */
static strip_place place_to_fetch(const rows_job *job, const tile *at, int which) {
    const bundle_plan *plan = &job->plan;
    strip_place wanted = place_of(patch_of(plan, at, which));
    int64_t row_bytes = padded_cols(plan, at) * wanted.col_step;
    int64_t ahead = FETCHED_AHEAD;
    if (plan->tiles == 1)
        ahead = plan->is_across && wanted.row_step != row_bytes ? row_bytes : at->size.rows * wanted.row_step;
    else if (row_bytes < FETCHED_AHEAD && plan->is_across)
        ahead = divide_up(FETCHED_AHEAD, row_bytes) * wanted.row_step;
    wanted.data = (char *)((uintptr_t)wanted.data + (uintptr_t)ahead);
    return wanted;
}

static bool is_worth_fetching(const bundle_plan *plan, int which) {
    const int64_t *strides = plan->work.operands[which].strides;
    const sight *seen = &plan->sights[which];
    bool has_rows = strides[plan->is_across ? plan->last_dim : plan->line_dim] || plan->tiles > 1;
    return !is_one_per_line(plan, which) && !seen->is_staged && !seen->is_flat && has_rows;
}

static void run_code(worker *self, const pass *own, const tile *at, int64_t number) {
    const rows_job *job = self->job;
    const row_passes *passes = &job->passes;
    int outputs = passes->program->output_count;
    strip_place fetched[MAX_OPERANDS];
    strip_run run = {.code = passes->code + own->code,
                     .places = self->places,
                     .fetched = fetched,
                     .maps = job->maps,
                     .rows = at->size.rows,
                     .cols = padded_cols(&job->plan, at)};
    for (value_set left = own->inputs; left;) {
        int value = take_value(&left);
        self->places[value] = place_of(see_input(&self->stages, &job->plan, at, outputs + value));
    }
    for (value_set left = own->kept; left;) {
        int value = take_value(&left);
        self->places[value] = (strip_place){.data = self->kept[value] + number * job->kept_tile_bytes,
                                            .row_step = run.cols * job->size,
                                            .col_step = job->size};
    }
    for (uint64_t left = own->fetched; left;)
        fetched[run.fetched_count++] = place_to_fetch(job, at, take_value(&left));
    patch written[MAX_PROGRAM_OUTPUTS];
    uint64_t stored = own->folds ? 0 : passes->tiled_outputs;
    for (uint64_t left = stored; left;) {
        int which = take_value(&left);
        written[which] = see_output(&self->stages, &job->plan, at, which);
        self->places[FIRST_OUTPUT + which] = place_of(written[which]);
    }
    kernels()->strips[passes->lane]->run(&run);
    for (uint64_t left = stored; left;) {
        int which = take_value(&left);
        put_output(&job->plan, at, which, written[which]);
    }
}

/* Leaves each fold's results in one of its columns. */
static void fold_tile(worker *self, const pass *own, const tile *at, int64_t number, int column) {
    const rows_job *job = self->job;
    if (own->plain) {
        int which = job->passes.program->output_count + __builtin_ctzll(own->inputs);
        patch seen = see_input(&self->stages, &job->plan, at, which);
        extent size = at->size;
        if (size.groups * size.cols < job->plan.fewest_cols)
            size = (extent){.rows = size.rows, .groups = 1, .cols = job->plan.fewest_cols};
        own->plain(column_of(self, __builtin_ctzll(own->folds), column), &seen, &size);
        return;
    }
    for (value_set left = own->folds; left;) {
        int fold = take_value(&left);
        self->places[FIRST_RESULT + fold] =
            (strip_place){.data = column_of(self, fold, column), .row_step = job->size};
    }
    run_code(self, own, at, number);
}

/* ---- One pass ---- */

/* Joins one column of each fold to another, or moves it there if that is still empty. */
static void pass_on(worker *self, value_set folds, int to, int from, int64_t count, bool is_empty) {
    while (folds) {
        int fold = take_value(&folds);
        if (is_empty)
            memcpy(column_of(self, fold, to), column_of(self, fold, from), count * self->job->size);
        else
            combine_into(self->job, fold, column_of(self, fold, to), column_of(self, fold, from), count);
    }
}

static void fold_part(worker *self, const pass *own, int64_t part) {
    const bundle_plan *plan = &self->job->plan;
    int64_t in_round = 0;
    bool has_earlier = false;
    int64_t end = part_start(plan, part + 1);
    for (int64_t number = part_start(plan, part); number < end; number++) {
        if (in_round >= TILES_IN_ROUND && !is_loose_end(plan, number)) {
            pass_on(self, own->folds, EARLIER_COLUMN, OWN_COLUMN, column_length(self), !has_earlier);
            has_earlier = true;
            in_round = 0;
        }
        tile at;
        find_tile(&at, plan, &self->bundle, number);
        fold_tile(self, own, &at, number, in_round ? TILE_COLUMN : OWN_COLUMN);
        if (in_round)
            pass_on(self, own->folds, OWN_COLUMN, TILE_COLUMN, at.size.groups * self->bundle.lines, false);
        in_round++;
    }
    if (has_earlier) pass_on(self, own->folds, OWN_COLUMN, EARLIER_COLUMN, column_length(self), false);
    for (value_set left = own->folds; plan->is_woven && left;) join_groups(self, take_value(&left));
}

/* The last pass. */
static void store_part(worker *self, int64_t part) {
    const rows_job *job = self->job;
    int64_t end = job->passes.tiled_outputs ? part_start(&job->plan, part + 1) : 0;
    for (int64_t number = part_start(&job->plan, part); number < end; number++) {
        tile at;
        find_tile(&at, &job->plan, &self->bundle, number);
        run_code(self, &job->passes.passes[job->passes.fold_passes], &at, number);
    }
    if (!part) store_columns(self);
}

static void run_whole_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const rows_job *job = context;
    worker *self = worker_at(job, seat);
    for (int64_t number = begin; number < end; number++) {
        find_bundle(&self->bundle, &job->plan, number);
        load_columns(self);
        for (int at = 0; at < job->passes.fold_passes; at++) {
            compute_columns(self, at);
            fold_part(self, &job->passes.passes[at], 0);
        }
        compute_columns(self, job->passes.fold_passes);
        store_part(self, 0);
    }
}

/* ---- Bundles in parts ---- */

static char *result_of(const rows_job *job, int64_t bundle_number, int64_t part, int fold) {
    int earlier_folds = __builtin_popcountll(job->folds & (only_value(fold) - 1));
    return (char *)room_at(&job->results, bundle_number * job->plan.parts + part) +
           earlier_folds * job->column_bytes;
}

/* Brings a bundle's columns to where they stand before the pass that is now being made. */
static void catch_up(worker *self, int64_t number) {
    const rows_job *job = self->job;
    find_bundle(&self->bundle, &job->plan, number);
    load_columns(self);
    for (int at = 0; at < job->pass_now; at++) {
        compute_columns(self, at);
        for (value_set left = job->passes.passes[at].folds; left;) {
            int fold = take_value(&left);
            memcpy(self->columns[fold], result_of(job, number, 0, fold), column_length(self) * job->size);
        }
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
        if (unit == begin || !part) catch_up(self, number);
        if (!own->folds) {
            store_part(self, part);
            continue;
        }
        fold_part(self, own, part);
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
    if (job->passes.tiled_outputs)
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

/* A bundle of one tile is in the cache after its first pass. So the second fetches the next bundle's inputs,
 * and the last its outputs. With more tiles, each pass fetches ahead for itself. */
static void plan_fetching(rows_job *job) {
    row_passes *passes = &job->passes;
    uint64_t wanted = 0;
    for (int i = 0; i < job->plan.work.operand_count; i++)
        wanted |= (uint64_t)is_worth_fetching(&job->plan, i) << i;
    int last = passes->fold_passes - !passes->tiled_outputs;
    uint64_t outputs = first_operands(passes->program->output_count);
    for (int at = 0; at <= last; at++) {
        pass *own = &passes->passes[at];
        uint64_t used = own->inputs << passes->program->output_count | (own->folds ? 0 : outputs);
        if (job->plan.tiles > 1)
            own->fetched = wanted & used;
        else
            own->fetched = wanted & ((at == last ? outputs : 0) | (at == min64(1, last) ? ~outputs : 0));
    }
}

static ct_status prepare_program(rows_job *job, const map_program *program, ct_dtype lane,
                                 prepared_launch *made) {
    bundle_plan *plan = &job->plan;
    bundle_wishes wishes;
    if (!find_passes(&job->passes, program, lane, plan, &wishes)) return DECLINED;
    plan_bundles(plan, &wishes);

    job->size = dtype_size(lane);
    job->maps = kernels()->maps[lane];
    job->column_bytes = round_up(column_room(plan) * job->size, CACHE_LINE);
    job->strip_bytes = wishes.narrowest * job->size;
    job->kept_tile_bytes = round_up(
        plan->depth * max64(plan->lines * plan->groups, plan->is_across ? plan->fewest_cols : 1) * job->size,
        CACHE_LINE);
    bool may_keep = plan->parts == 1 && plan->tiles * job->kept_tile_bytes <= MOST_KEPT_BYTES;
    if (!write_passes(&job->passes, plan, may_keep)) return DECLINED;
    plan_fetching(job);

    job->folds = 0;
    for (int at = 0; at < job->passes.fold_passes; at++) job->folds |= job->passes.passes[at].folds;
    job->rooms = reserve_rooms(made, plan->width, room_bytes(job));
    job->results = reserve_rooms(made, plan->parts > 1 ? plan->bundles * plan->parts : 0,
                                 __builtin_popcountll(job->folds) * job->column_bytes);
    made->run = run_rows;
    return CT_OK;
}

ct_status cpu_prepare_rows(const launch *what, prepared_launch *made) {
    rows_job *job = JOB_IN(made, rows_job);
    start_bundles(&job->plan, what);
    return prepare_program(job, what->program, what->lane, made);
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
    if (!alone)
        return prepare_program(job, with_fold(&job->passes, what->program, combine), what->lane, made);
    *JOB_IN(made, fold_loop) = alone;
    made->run = run_one_line;
    return CT_OK;
}

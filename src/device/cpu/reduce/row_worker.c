/* A sum is made in a cascade, so that its error grows slowly: within a tile, over a few tiles, over the part,
 * and over the parts. */
#include "device/cpu/reduce/row_worker.h"

#include <stdalign.h>
#include <string.h>

enum { TILES_IN_ROUND = 32, FETCHED_AHEAD = 2048 };

/* A fold has these columns. Any other value that is one for each line has only the first. */
enum { OWN_COLUMN, TILE_COLUMN, EARLIER_COLUMN, FOLD_COLUMNS };

static char *column_of(const worker *self, int value, int which) {
    return self->columns[value] + which * self->job->column_bytes;
}

/* ---- A thread's room ---- */

int64_t worker_bytes(const rows_job *job) {
    const row_passes *passes = &job->passes;
    int64_t columns = count_values(passes->per_line) + (FOLD_COLUMNS - 1) * count_values(passes->folds);
    return round_up(sizeof(worker), CACHE_LINE) + columns * job->column_bytes +
           count_values(job->strips.slotted) * job->strip_bytes +
           count_values(passes->kept) * job->plan.tiles * job->kept_tile_bytes + job->plan.stage_bytes;
}

/* Machine code has its constants in itself, and reads only the first of an input. */
static void fill_uniform_column(worker *self, int value) {
    const rows_job *job = self->job;
    const map_program *program = job->passes.program;
    bool is_filled = !job->machine || has_value(job->machine->filled, value);
    if (!is_filled && value >= program->input_count) return;
    block given = value < program->input_count
                      ? block_of(&job->plan.work.operands[program->output_count + value], 0, 0, 0)
                      : filled_block(&program->constants[value - program->input_count], CT_F64);
    ct_dtype lane = job->passes.lane;
    if (is_filled)
        copy_block(plain_block(self->columns[value], lane, 0), given, 1, job->plan.lines * job->plan.groups);
    else
        convert_number(self->columns[value], lane, given.data, given.dtype);
}

static void start_worker(worker *self, const rows_job *job) {
    const row_passes *passes = &job->passes;
    char *next = (char *)self + round_up(sizeof(worker), CACHE_LINE);
    int64_t last_lines =
        job->plan.work.shape[job->plan.line_dim] - (job->plan.line_pieces - 1) * job->plan.lines;
    bool has_idle_lanes = job->plan.is_across && last_lines < job->plan.fewest_cols;
    self->is_started = true;
    self->job = job;
    self->caught_up_in = -1;
    self->places[FIRST_OUTPUT] = (strip_place){.data = next}; /* for instructions that have no place */
    for (value_set left = passes->per_line; left;) {
        int value = take_value(&left);
        bool is_uniform = has_value(passes->uniform, value);
        self->columns[value] = next;
        self->places[value] = (strip_place){.data = next};
        if (has_idle_lanes) memset(next, 0, job->plan.fewest_cols * job->size);
        if (is_uniform) fill_uniform_column(self, value);
        if (!is_uniform && job->plan.is_across) self->places[value].col_step = job->size;
        if (!is_uniform && !job->plan.is_across) self->places[value].row_step = job->size;
        next += (passes->folds & only_value(value) ? FOLD_COLUMNS : 1) * job->column_bytes;
    }
    for (value_set left = job->strips.slotted; left; next += job->strip_bytes)
        self->places[FIRST_SLOT + take_value(&left)] = (strip_place){.data = next};
    for (value_set left = passes->kept; left; next += job->plan.tiles * job->kept_tile_bytes)
        self->kept[take_value(&left)] = next;
    start_stages(&self->stages, &job->plan, next);
}

worker *worker_at(const rows_job *job, int seat) {
    worker *self = room_at(&job->rooms, seat);
    if (!self->is_started) start_worker(self, job);
    return self;
}

/* ---- Columns ---- */

void turn_to_bundle(worker *self, int64_t number) {
    const row_passes *passes = &self->job->passes;
    find_bundle(&self->bundle, &self->job->plan, number);
    value_set inputs = values_below(passes->program->input_count);
    for (value_set left = passes->per_line & ~passes->uniform & inputs; left;) {
        int value = take_value(&left);
        load_column(&self->job->plan, &self->bundle, passes->program->output_count + value,
                    self->columns[value], passes->lane);
    }
}

void compute_columns(worker *self, int before_pass) {
    const row_passes *passes = &self->job->passes;
    const pass_code *machine = self->job->machine;
    if (machine) {
        call_pass_function(machine, &machine->before[before_pass], self->places, 1, column_length(self));
        return;
    }
    for (value_set left = passes->passes[before_pass].before; left;) {
        int value = take_value(&left);
        map_step step = step_of(passes->program, value);
        self->job->maps[step.function](column_length(self), self->columns[value],
                                       self->columns[step.arguments[0]], self->columns[step.arguments[1]],
                                       self->columns[step.arguments[2]]);
    }
}

void store_columns(worker *self) {
    const row_passes *passes = &self->job->passes;
    for (int i = 0; i < passes->program->output_count; i++)
        if (!(passes->tiled_outputs >> i & 1))
            store_column(&self->job->plan, &self->bundle, i, self->columns[passes->program->outputs[i]],
                         passes->lane);
}

void combine_into(const rows_job *job, int fold, char *totals, const char *more, int64_t count) {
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

void join_kin(worker *self, value_set folds) {
    const rows_job *job = self->job;
    ct_dtype lane = job->passes.lane;
    extent size = {.rows = column_length(self), .groups = 1, .cols = job->plan.kin};
    if (size.cols == 1) return;
    size.rows /= size.cols;
    while (folds) {
        int fold = take_value(&folds);
        plain_fold kind = plain_fold_of(step_of(job->passes.program, fold).function);
        patch each = {.data = self->columns[fold], .dtype = lane, .row_stride = size.cols, .col_stride = 1};
        block joined = {.data = column_of(self, fold, TILE_COLUMN), .dtype = lane, .row_stride = 1};
        kernels()->folds[lane]->plain[kind].along(joined.data, &each, &size);
        copy_block(plain_block(each.data, lane, size.cols), joined, size.rows, size.cols);
    }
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

static void run_strips(worker *self, int pass_number, int64_t rows, int64_t cols) {
    const rows_job *job = self->job;
    strip_place fetched[MAX_OPERANDS];
    strip_run run = {.code = job->strips.instructions + job->strips.starts[pass_number],
                     .places = self->places,
                     .fetched = fetched,
                     .maps = job->maps,
                     .rows = rows,
                     .cols = cols};
    for (value_set left = job->passes.passes[pass_number].fetched; left;)
        fetched[run.fetched_count++] = self->places[FIRST_FETCHED + take_value(&left)];
    kernels()->strips[job->passes.lane]->run(&run);
}

static void run_code(worker *self, int pass_number, const tile *at, int64_t number) {
    const rows_job *job = self->job;
    const pass *own = &job->passes.passes[pass_number];
    int outputs = job->passes.program->output_count;
    int64_t cols = padded_cols(&job->plan, at);
    for (value_set left = own->inputs; left;) {
        int value = take_value(&left);
        self->places[value] = place_of(see_input(&self->stages, &job->plan, at, outputs + value));
    }
    for (value_set left = own->kept; left;) {
        int value = take_value(&left);
        self->places[value] = (strip_place){.data = self->kept[value] + number * job->kept_tile_bytes,
                                            .row_step = cols * job->size,
                                            .col_step = job->size};
    }
    for (value_set left = own->fetched; left;) {
        int which = take_value(&left);
        self->places[FIRST_FETCHED + which] = place_to_fetch(job, at, which);
    }
    patch written[MAX_PROGRAM_OUTPUTS];
    for (value_set left = own->stored; left;) {
        int which = take_value(&left);
        written[which] = see_output(&self->stages, &job->plan, at, which);
        self->places[FIRST_OUTPUT + which] = place_of(written[which]);
    }
    if (job->machine)
        call_pass_function(job->machine, &job->machine->passes[pass_number], self->places, at->size.rows,
                           cols);
    else
        run_strips(self, pass_number, at->size.rows, cols);
    for (value_set left = own->stored; left;) {
        int which = take_value(&left);
        put_output(&job->plan, at, which, written[which]);
    }
}

/* Across, machine code combines each row with what is in the column already. */
static void clear_results(const rows_job *job, int fold, char *results, int64_t cols) {
    alignas(double) char neutral[sizeof(double)];
    double value = neutral_of(step_of(job->passes.program, fold).function);
    convert_number(neutral, job->passes.lane, &value, CT_F64);
    copy_block(plain_block(results, job->passes.lane, 0), filled_block(neutral, job->passes.lane), 1, cols);
}

/* Leaves each fold's results in one of its columns. */
static void run_tile(worker *self, int pass_number, const tile *at, int64_t number, int column) {
    const rows_job *job = self->job;
    const pass *own = &job->passes.passes[pass_number];
    if (own->plain) {
        int which = job->passes.program->output_count + lowest_value(own->inputs);
        patch seen = see_input(&self->stages, &job->plan, at, which);
        extent size = at->size;
        if (size.groups * size.cols < job->plan.fewest_cols)
            size = (extent){.rows = size.rows, .groups = 1, .cols = job->plan.fewest_cols};
        own->plain(column_of(self, lowest_value(own->folds), column), &seen, &size);
        return;
    }
    for (value_set left = own->folds; left;) {
        int fold = take_value(&left);
        char *results = column_of(self, fold, column);
        bool adds_to_column = job->machine && job->plan.is_across;
        self->places[FIRST_RESULT + fold] =
            (strip_place){.data = results, .row_step = adds_to_column ? 0 : job->size};
        if (adds_to_column) clear_results(job, fold, results, padded_cols(&job->plan, at));
    }
    run_code(self, pass_number, at, number);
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

void take_through_pass(worker *self, int pass_number, int64_t part) {
    const pass *own = &self->job->passes.passes[pass_number];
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
        run_tile(self, pass_number, &at, number, in_round ? TILE_COLUMN : OWN_COLUMN);
        if (in_round)
            pass_on(self, own->folds, OWN_COLUMN, TILE_COLUMN, at.size.groups * self->bundle.lines, false);
        in_round++;
    }
    if (has_earlier) pass_on(self, own->folds, OWN_COLUMN, EARLIER_COLUMN, column_length(self), false);
    for (value_set left = own->folds; plan->is_woven && left;) join_groups(self, take_value(&left));
}

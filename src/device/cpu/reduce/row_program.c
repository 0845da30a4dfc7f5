/* LAUNCH_ROWS. A bundle of rows is worked on one tile at a time, once for each fold and once to write. Values
 * are computed when they are first needed, so if the rows fit in one tile, each is computed only once. A
 * program that the generator has compiled takes each whole row where it lies. */
#include "core/memory.h"
#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/reduce/reduce_kernels.h"
#include "device/cpu/threads/parallel.h"

enum {
    WIDEST_TILE = 4096, /* elements; the values of such a tile fit the level 2 cache */
    USUAL_TILE = 512,   /* and these the level 1 cache */
    SHORTEST_RUN = 32,  /* of a row's neighbouring elements, for them to be worth a tile */
    COMPILED_BUNDLE = 8192,
    NO_TILE = -1
};

/* A unit is one bundle. */
typedef struct {
    const map_program *program;
    const fold_kernels *kernels;
    const map_loop *maps;
    ct_dtype lane;
    compiled_loop compiled; /* or NULL; it takes a whole row where it lies, and needs no tiles */
    int bundle_dim;
    bool is_per_row[MAX_PROGRAM_VALUES];
    int64_t rows, cols;          /* of a whole tile */
    int64_t bundles;             /* along the last outer dimension */
    int64_t tiles_across, tiles; /* along the last dimension, and in a bundle */
    int64_t tile_bytes, column_bytes;
    int64_t units;
    int width;
    rooms rooms;
    loop work;
} rows_job;

/* Every value has a tile, and one that is the same along each row also has a column. */
typedef struct {
    const rows_job *job;
    char *room;
    int64_t rows, cols, tile, first_col;
    cursor bundle, run;
    char *data[MAX_PROGRAM_VALUES];
    int64_t loaded[MAX_PROGRAM_VALUES]; /* the tile that `data` holds, or NO_TILE */
} bundle_state;

/* A fold's partial results go in the column after the last value's. */
static char *column_of(const bundle_state *self, int value) {
    return self->room + value * self->job->column_bytes;
}

static char *tile_of(const bundle_state *self, int value) {
    return column_of(self, value_count(self->job->program) + 1) + value * self->job->tile_bytes;
}

static block operand_block(const bundle_state *self, int at) {
    const rows_job *job = self->job;
    block whole = block_of(&job->work.operands[at], self->bundle.offsets[at] + self->run.offsets[at],
                           job->bundle_dim, job->work.ndim - 1);
    return block_from(whole, 0, self->first_col);
}

static void move_to_tile(bundle_state *self, int64_t tile) {
    const rows_job *job = self->job;
    int last = job->work.ndim - 1;
    self->tile = tile;
    self->first_col = split_off(&tile, job->tiles_across) * job->cols;
    self->cols = min64(job->cols, job->work.shape[last] - self->first_col);
    cursor_seek(&self->run, &job->work, job->bundle_dim + 1, last, tile);
}

/* Whether the block is laid out as a tile is. Only a tile of one row is ever narrower than the rest. */
static bool is_like_tile(const bundle_state *self, block given) {
    return has_plain_rows(given, self->job->lane, self->cols) &&
           (self->rows == 1 || given.row_stride == self->cols);
}

/* A step's result goes to `place`, unless that is NULL. */
static char *values_in_tile(bundle_state *self, int value, char *place) {
    const rows_job *job = self->job;
    const map_program *program = job->program;
    int64_t tile = job->is_per_row[value] ? 0 : self->tile;
    if (self->loaded[value] == tile) return self->data[value];
    block own = plain_block(place ? place : tile_of(self, value), job->lane, job->cols);
    if (job->is_per_row[value]) {
        copy_block(own, block_transposed(plain_block(column_of(self, value), job->lane, 0)), self->rows,
                   job->cols);
    } else if (value < program->input_count) {
        block input = operand_block(self, program->output_count + value);
        if (is_like_tile(self, input))
            own = input;
        else
            copy_block(own, input, self->rows, self->cols);
    } else {
        map_step step = program->steps[value - first_step_value(program)];
        const char *arguments[3];
        for (int i = 0; i < 3; i++) arguments[i] = values_in_tile(self, step.arguments[i], NULL);
        job->maps[step.function](self->rows * self->cols, own.data, arguments[0], arguments[1], arguments[2]);
    }
    self->loaded[value] = tile;
    self->data[value] = own.data;
    return own.data;
}

static void fold_rows(bundle_state *self, map_step step, char *totals) {
    const rows_job *job = self->job;
    int64_t size = dtype_size(job->lane);
    char *partials = column_of(self, value_count(job->program));
    for (int64_t tile = 0; tile < job->tiles; tile++) {
        if (tile != self->tile) move_to_tile(self, tile);
        const char *terms = values_in_tile(self, step.arguments[0], NULL);
        for (int64_t row = 0; row < self->rows; row++)
            job->kernels->fold[step.function](self->cols, (tile ? partials : totals) + row * size,
                                              terms + row * self->cols * size);
        if (tile) job->maps[step.function](self->rows, totals, totals, partials, totals);
    }
}

static void fill_column(bundle_state *self, int value) {
    const map_program *program = self->job->program;
    char *column = column_of(self, value);
    if (value < program->input_count) {
        copy_block(plain_block(column, self->job->lane, 0),
                   block_transposed(operand_block(self, program->output_count + value)), 1, self->rows);
        return;
    }
    map_step step = program->steps[value - first_step_value(program)];
    if (step.folds)
        fold_rows(self, step, column);
    else
        self->job->maps[step.function](self->rows, column, column_of(self, step.arguments[0]),
                                       column_of(self, step.arguments[1]),
                                       column_of(self, step.arguments[2]));
}

static void write_output(bundle_state *self, int at) {
    const rows_job *job = self->job;
    int value = job->program->outputs[at];
    block output = operand_block(self, at);
    if (job->is_per_row[value] && !output.col_stride) {
        copy_block(block_transposed(output), plain_block(column_of(self, value), job->lane, 0), 1,
                   self->rows);
        return;
    }
    bool is_direct = !job->is_per_row[value] && is_like_tile(self, output);
    char *values = values_in_tile(self, value, is_direct ? output.data : NULL);
    if (values != output.data)
        copy_block(output, plain_block(values, job->lane, job->cols), self->rows, self->cols);
}

static void run_compiled(bundle_state *self) {
    const rows_job *job = self->job;
    const map_program *program = job->program;
    int count = program->output_count + program->input_count;
    float *operands[MAX_OPERANDS], *columns[MAX_OPERANDS] = {0}, numbers[MAX_OPERANDS][WIDEST_VECTOR];
    int64_t pitches[MAX_OPERANDS];
    uint64_t fixed = 0;
    for (int i = 0; i < count; i++) {
        int value = i < program->output_count ? program->outputs[i] : i - program->output_count;
        block whole = operand_block(self, i);
        bool is_fixed = job->is_per_row[value];
        if (is_fixed && i >= program->output_count) fill_column(self, value);
        columns[i] = is_fixed ? (float *)column_of(self, value) : NULL;
        operands[i] = is_fixed ? numbers[i] : (float *)whole.data;
        pitches[i] = whole.row_stride;
        fixed |= (uint64_t)is_fixed << i;
    }
    for (int64_t row = 0; row < self->rows; row++) {
        for (int i = 0; i < count; i++) {
            if (!columns[i] && row) operands[i] += pitches[i];
            if (!columns[i] || i < program->output_count || (row && !pitches[i])) continue;
            for (int lane = 0; lane < WIDEST_VECTOR; lane++) numbers[i][lane] = columns[i][row];
        }
        job->compiled(self->cols, operands, fixed);
        for (int i = 0; i < program->output_count; i++)
            if (columns[i]) columns[i][row] = numbers[i][0];
    }
    for (int i = 0; i < program->output_count; i++)
        if (columns[i]) write_output(self, i);
}

static void run_bundles(void *context, int64_t begin, int64_t end, int seat) {
    const rows_job *job = context;
    const map_program *program = job->program;
    bundle_state self = {.job = job, .room = room_at(&job->rooms, seat)};
    for (int i = 0; i < program->constant_count; i++)
        copy_block(plain_block(column_of(&self, program->input_count + i), job->lane, 0),
                   filled_block(&program->constants[i], CT_F64), 1, job->rows);
    int64_t lines = job->work.shape[job->bundle_dim];
    for (int64_t unit = begin; unit < end; unit++) {
        int64_t plane = unit;
        int64_t first = split_off(&plane, job->bundles) * job->rows;
        cursor_seek(&self.bundle, &job->work, 0, job->bundle_dim + 1, plane * lines + first);
        self.rows = min64(job->rows, lines - first);
        move_to_tile(&self, 0);
        if (job->compiled) {
            run_compiled(&self);
            continue;
        }
        for (int value = 0; value < value_count(program); value++) {
            self.loaded[value] = NO_TILE;
            bool is_constant = value >= program->input_count && value < first_step_value(program);
            if (job->is_per_row[value] && !is_constant) fill_column(&self, value);
        }
        for (int64_t tile = 0; tile < job->tiles; tile++) {
            if (tile != self.tile) move_to_tile(&self, tile);
            for (int i = 0; i < program->output_count; i++) write_output(&self, i);
        }
    }
}

static void find_per_row_values(rows_job *job) {
    const map_program *program = job->program;
    for (int value = 0; value < value_count(program); value++) {
        bool is_per_row = true;
        if (value < program->input_count) {
            const int64_t *strides = job->work.operands[program->output_count + value].strides;
            for (int d = job->bundle_dim + 1; d < job->work.ndim; d++) is_per_row &= !strides[d];
        } else if (value >= first_step_value(program)) {
            map_step step = program->steps[value - first_step_value(program)];
            for (int i = 0; !step.folds && i < 3; i++) is_per_row &= job->is_per_row[step.arguments[i]];
        }
        job->is_per_row[value] = is_per_row;
    }
}

static bool suits_compiled(const rows_job *job) {
    const map_program *program = job->program;
    const loop *work = &job->work;
    for (int i = 0; i < work->operand_count; i++) {
        int value = i < program->output_count ? program->outputs[i] : i - program->output_count;
        block whole = block_layout(&work->operands[i], job->bundle_dim, work->ndim - 1);
        if (job->is_per_row[value] ? whole.col_stride : whole.dtype != CT_F32 || whole.col_stride != 1)
            return false;
    }
    return job->lane == CT_F32 && work->ndim == job->bundle_dim + 2;
}

static ct_status run_rows(const launch *what, void *plan, scratch *room) {
    rows_job *job = plan;
    loop_bind(&job->work, what);
    bind_rooms(&job->rooms, room);
    parallel_for(job->width, job->units, run_bundles, job);
    return CT_OK;
}

/* A row is `runs` runs of `length` elements, along the last dimension. */
static void plan_bundles(rows_job *job, int64_t runs, int64_t length) {
    int64_t lines = job->work.shape[job->bundle_dim];
    int64_t size = dtype_size(job->lane);
    job->tiles_across = job->compiled ? 1 : divide_up(length, WIDEST_TILE);
    job->tiles = job->tiles_across * runs;
    job->cols = divide_up(length, job->tiles_across);
    job->rows = min64(divide_up(job->compiled ? COMPILED_BUNDLE : USUAL_TILE, job->cols), lines);
    job->bundles = divide_up(lines, job->rows);
    /* The extra line keeps the tiles from all falling in one cache set. */
    job->tile_bytes = job->compiled ? 0 : round_up(job->rows * job->cols * size, CACHE_LINE) + CACHE_LINE;
    job->column_bytes = round_up(job->rows * size, CACHE_LINE);
    job->units = loop_count(&job->work, 0, job->bundle_dim) * job->bundles;
    job->width = parallel_width(job->units, job->rows * length * runs * job->program->step_count);
}

ct_status cpu_prepare_rows(const launch *what, prepared_launch *made) {
    rows_job *job = JOB_IN(made, rows_job);
    const map_program *program = what->program;
    loop *work = &job->work;
    int leader = program->output_count; /* the first input, which has the full shape */
    loop_start(work, what);
    loop_simplify_inner(work, leader);
    loop_simplify_outer(work, leader);
    job->program = program;
    job->lane = what->lane;
    job->kernels = kernels()->folds[what->lane];
    job->maps = kernels()->maps[what->lane];
    job->bundle_dim = outer_rank(work) - 1;

    int last = work->ndim - 1;
    int64_t length = work->shape[last];
    int64_t runs = loop_count(work, job->bundle_dim + 1, last);
    if (work->operands[leader].strides[last] > 1 || (runs > 1 && length < SHORTEST_RUN)) return DECLINED;

    find_per_row_values(job);
    job->compiled = suits_compiled(job) ? kernels()->compiled[program->compiled_row] : NULL;
    plan_bundles(job, runs, length);
    job->rooms =
        reserve_rooms(made, job->width, (value_count(program) + 1) * (job->tile_bytes + job->column_bytes));
    made->run = run_rows;
    return CT_OK;
}

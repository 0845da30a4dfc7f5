/* Random maps, reductions and row programs on operands that lie in random ways, against their steps taken one
 * at a time. Every term of a sum is a small whole number, so any order gives the same result, and the two
 * must be equal. It is linked with the library's objects. */
#include "check.h"

#undef fail /* cmocka's; the library has one too */

#include "device/cpu/machine/translations.h"
#include "dispatch/operands.h"
#include "launch/backend.h"
#include "ops/ops.h"

enum { MOST_DIMS = 4, MOST_ELEMENTS = 150000, MOST_VALUES = 120, LARGEST_INPUT = 5, LARGEST_TERM = 64 };

static uint64_t random_state = 1;

static int below(int64_t limit) {
    random_state = random_state * 6364136223846793005 + 1442695040888963407;
    return (int)((random_state >> 33) % (uint64_t)limit);
}

#define ONE_OF(array) (array)[below(COUNT_OF(array))]

/* ---- Programs ---- */

enum { ZERO, LOWEST, HIGHEST, THREE, CONSTANTS };
static const double constants[CONSTANTS] = {0, -LARGEST_TERM, LARGEST_TERM, 3};

typedef struct {
    launch_kind kind;
    ct_dtype lane;
    int rank;
    int64_t shape[MOST_DIMS];
    along_dims along;
    bool has_pairs; /* the inputs lack the first dimension and the second in turn, and the last is folded */
    map_program program;
    map_step steps[MAX_PROGRAM_VALUES];
    const ct_tensor *values[MAX_PROGRAM_VALUES]; /* what each should be */
    bool is_per_row[MAX_PROGRAM_VALUES];
} trial;

static const ct_tensor *folded(const trial *self, map_function combine, const ct_tensor *x) {
    int64_t room[MAX_RANK];
    ct_ints dims = dims_in(self->along.dims, room);
    x = ct_contiguous(ct_expand(x, ct_ints_of(self->shape, self->rank)));
    if (combine == MAP_ADD) return ct_sum(x, dims, true);
    return combine == MAP_MAXIMUM ? ct_amax(x, dims, true) : ct_amin(x, dims, true);
}

static int add_step(trial *self, map_step step) {
    int value = value_count(&self->program);
    for (int i = argument_count(step); i < 3; i++) step.arguments[i] = step.arguments[0];
    self->steps[self->program.step_count++] = step;
    const ct_tensor *arguments[3];
    self->is_per_row[value] = true;
    for (int i = 0; i < 3; i++) {
        arguments[i] = self->values[step.arguments[i]];
        self->is_per_row[value] &= step.folds || self->is_per_row[step.arguments[i]];
    }
    map_step alone = {.function = step.function, .arguments = {0, 1, 2}};
    map_program single = {
        .input_count = 3, .step_count = 1, .output_count = 1, .steps = &alone, .outputs = {3}};
    self->values[value] = step.folds ? folded(self, step.function, arguments[0])
                                     : map_new(&single, self->lane, self->lane, (tensors){arguments, 3});
    return value;
}

static int step_on(trial *self, map_function function, int a, int b) {
    return add_step(self, (map_step){.function = function, .arguments = {(uint8_t)a, (uint8_t)b}});
}

static int constant(const trial *self, int which) { return self->program.input_count + which; }

/* A small whole number, or NaN. */
static int tamed(trial *self, int value) {
    value = step_on(self, MAP_MAXIMUM, step_on(self, MAP_FLOOR, value, 0), constant(self, LOWEST));
    return step_on(self, MAP_MINIMUM, value, constant(self, HIGHEST));
}

static map_function random_combiner(void) { return below(2) ? MAP_ADD : MAP_MAXIMUM + below(2); }

static void add_fold(trial *self, int value) {
    add_step(
        self,
        (map_step){.function = random_combiner(), .arguments = {(uint8_t)tamed(self, value)}, .folds = true});
}

/* No step tells 0 from -0, which sums in different orders may not agree on. */
static void add_random_step(trial *self, bool has_loops) {
    static const map_function cheap[] = {MAP_ADD, MAP_SUB, MAP_MUL,   MAP_MAXIMUM, MAP_MINIMUM,
                                         MAP_LT,  MAP_NEG, MAP_WHERE, MAP_ADD,     MAP_SUB};
    static const map_function slow[] = {MAP_TANH, MAP_ERF, MAP_EXP, MAP_LOG, MAP_SQRT};
    int count = value_count(&self->program);
    int recent = count - 1 - below(min64(count, 3));
    if (!below(6)) {
        if (has_loops && !below(3)) recent = step_on(self, MAP_HYPOT, recent, below(count));
        map_function function = has_loops && below(2) ? MAP_SIN : ONE_OF(slow);
        step_on(self, function,
                step_on(self, MAP_ABS, step_on(self, MAP_DIV, recent, constant(self, THREE)), 0), 0);
        return;
    }
    add_step(self, (map_step){.function = ONE_OF(cheap),
                              .arguments = {(uint8_t)recent, (uint8_t)below(count), (uint8_t)below(count)}});
}

static void draw_steps(trial *self) {
    enum { MOST_FOLDS = 6, LONGEST_MOVE = 10 };
    map_program *program = &self->program;
    int end = (int)min64(value_count(program) + (below(4) ? below(20) : below(MOST_VALUES)),
                         MOST_VALUES - LONGEST_MOVE);
    bool has_loops = !below(4);
    int folds = 0;
    while (value_count(program) < end) {
        bool does_fold = self->kind == LAUNCH_ROWS && folds + 1 < MOST_FOLDS && !below(6);
        if (does_fold) add_fold(self, below(2) ? value_count(program) - 1 : below(value_count(program)));
        folds += does_fold;
        add_random_step(self, has_loops);
    }
    if (self->kind == LAUNCH_ROWS && !folds) add_fold(self, value_count(program) - 1);
    if (self->kind == LAUNCH_REDUCE) tamed(self, value_count(program) - 1);
    for (int i = 0; i < program->output_count; i++)
        program->outputs[i] = (uint8_t)(i ? below(value_count(program)) : value_count(program) - 1);
}

/* ---- Operands ---- */

static void draw_shape(trial *self) {
    static const int sizes[] = {1, 2, 3, 4, 7, 8, 9, 16, 17, 31, 33, 64, 100, 257, 1000, 4097, 40001};
    do {
        self->rank = 1 + below(MOST_DIMS);
        for (int d = 0; d < self->rank; d++) self->shape[d] = ONE_OF(sizes);
    } while (product_of_sizes(ct_ints_of(self->shape, self->rank)) > (below(4) ? 5000 : MOST_ELEMENTS));
    self->along = (along_dims){.dims = 1 + below((1 << self->rank) - 1), .combine = random_combiner()};
    self->has_pairs = self->kind != LAUNCH_MAP && !below(10);
    if (!self->has_pairs) return;
    const int64_t paired[] = {2 + below(20), 120 + below(100), below(3) ? 2 + below(12) : 50 + below(30)};
    int first = below(2);
    self->rank = 3;
    self->shape[first] = paired[0];
    self->shape[1 - first] = paired[1];
    self->shape[2] = paired[2];
    self->along.dims = only_dim(2);
}

/* It ends where its page does, and the next may not be touched. Each of a trial's operands has its own room.
 */
static ct_tensor *fenced(ct_ints shape, ct_dtype dtype) {
    enum { ROOM = 4 << 20 };
    static char *rooms[MAX_OPERANDS];
    static int calls;
    char **room = &rooms[calls++ % MAX_OPERANDS];
    if (!*room) *room = new_fenced(ROOM);
    assert_non_null(*room);
    int64_t count = product_of_sizes(shape);
    return ct_wrap(ct_span_of(*room + ROOM - count * dtype_size(dtype), count, dtype, false), shape);
}

/* A view into a tensor that is filled with 1. It lies in the given order, or at times in another, and may
 * have gaps. The dimensions of `level` have size 1. */
static ct_tensor *draw_view(const trial *self, const int64_t *usual_order, dim_set level, ct_dtype dtype) {
    int64_t order[MOST_DIMS], sizes[MOST_DIMS], places[MOST_DIMS];
    int turn = below(12) ? 0 : below(self->rank);
    int wide = below(4) ? -1 : below(self->rank);
    for (int d = 0; d < self->rank; d++) {
        order[d] = usual_order[(d + turn) % self->rank];
        places[order[d]] = d;
        sizes[d] = (has_dim(level, (int)order[d]) ? 1 : self->shape[order[d]]) + (d == wide ? 2 : 0);
    }
    ct_tensor *whole = fenced(ct_ints_of(sizes, self->rank), dtype);
    ct_fill_(whole, ct_int(1));
    if (wide >= 0) whole = ct_narrow(whole, wide, 1, sizes[wide] - 2);
    return ct_permute(whole, ct_ints_of(places, self->rank));
}

static const ct_tensor *draw_input(trial *self, const int64_t *order, int number) {
    static const ct_dtype dtypes[] = {CT_BOOL, CT_I8, CT_I32, CT_I64, CT_F16, CT_BF16, CT_F32, CT_F64};
    const dim_set all = first_dims(self->rank);
    const dim_set levels[] = {0, 0, all, self->along.dims, all & ~self->along.dims, below(all + 1)};
    dim_set level = number ? ONE_OF(levels) : 0;
    if (self->has_pairs) level = only_dim(number % 2);
    ct_dtype dtype = below(8) ? self->lane : ONE_OF(dtypes);
    ct_tensor *input = draw_view(self, order, level, level == all && below(2) ? CT_F64 : dtype);
    ct_copy_(input, ct_randint(-LARGEST_INPUT, LARGEST_INPUT + 1, ct_shape(input)));
    if (is_floating(dtype_of(input)) && numel_of(input) > 50 && !below(10))
        ct_set_flat_(input, below(2) ? numel_of(input) - 1 : below(numel_of(input)),
                     ct_float(below(2) ? NAN : -INFINITY));
    self->values[number] = ct_to(input, .dtype = self->lane, .copy = true);
    self->is_per_row[number] = (level & self->along.dims) == self->along.dims;
    return input;
}

/* ---- Trials ---- */

/* Prepares it once. It is run twice, unless an output is an input. */
static void run_planned(const launch *what, int runs) {
    static prepared_launch made;
    made.scratch_bytes = 0;
    assert_int_equal(what->place->backend->prepare[what->kind](what, &made), CT_OK);
    scratch room;
    scratch_begin(&room, what->place);
    storage *taken = made.scratch_bytes ? scratch_take(&room, made.scratch_bytes) : NULL;
    for (int run = 0; run < runs; run++) {
        if (taken) memset(taken->buffer, 0xff, made.scratch_bytes);
        assert_int_equal(made.run(what, made.plan, &room), CT_OK);
    }
    scratch_rewind(&room, 0);
}

static void run_trial(launch_kind kind, int round) {
    static trial self;
    self = (trial){.kind = kind, .lane = below(5) ? CT_F32 : CT_F64};
    draw_shape(&self);
    int64_t order[MOST_DIMS] = {0, 1, 2, 3};
    for (int d = self.has_pairs || below(2) ? self.rank : 1; d < self.rank; d++) {
        int other = below(d + 1);
        order[d] = order[other];
        order[other] = d;
    }
    map_program *program = &self.program;
    int outputs = kind == LAUNCH_REDUCE || below(2) ? 1 : 1 + below(MAX_PROGRAM_OUTPUTS);
    *program = (map_program){.input_count = 1 + (below(6) ? below(5) : below(MAX_OPERANDS - outputs)),
                             .constant_count = CONSTANTS,
                             .output_count = outputs,
                             .constants = constants,
                             .steps = self.steps};
    const ct_tensor *given[MAX_OPERANDS];
    for (int i = 0; i < program->input_count; i++) given[outputs + i] = draw_input(&self, order, i);
    for (int i = 0; i < CONSTANTS; i++) {
        self.values[constant(&self, i)] = ct_full(CT_INTS(1), ct_float(constants[i]), self.lane);
        self.is_per_row[constant(&self, i)] = true;
    }
    draw_steps(&self);

    for (int i = 0; i < outputs; i++) {
        bool is_per_row = kind == LAUNCH_REDUCE ||
                          (kind == LAUNCH_ROWS && self.is_per_row[program->outputs[i]] && below(8));
        given[i] = draw_view(&self, order, is_per_row ? self.along.dims : 0, below(8) ? self.lane : CT_BF16);
    }
    bool is_in_place = kind == LAUNCH_MAP && is_floating(dtype_of(given[outputs])) && !below(3);
    if (is_in_place) given[below(outputs)] = given[outputs];
    launch_operand operands[MAX_OPERANDS];
    for (int i = 0; i < outputs + program->input_count; i++) operands[i] = operand_of(given[i]);
    run_planned(
        &(launch){.kind = kind,
                  .lane = self.lane,
                  .place = &cpu_device,
                  .shape = ct_ints_of(self.shape, self.rank),
                  .operands = operands,
                  .operand_count = outputs + program->input_count,
                  .written = first_operands(outputs),
                  .is_planned = below(4) != 0,
                  .program = program,
                  .attributes = kind == LAUNCH_MAP ? NULL : &(launch_attributes){.along = self.along}},
        is_in_place ? 1 : 2);

    for (int i = 0; i < outputs; i++) {
        const ct_tensor *expected = self.values[program->outputs[i]];
        if (kind == LAUNCH_REDUCE) expected = folded(&self, self.along.combine, expected);
        expected = ct_to(expected, .dtype = dtype_of(given[i]));
        if (ct_allclose(given[i], expected, .rtol = 0, .atol = 0, .equal_nan = true)) continue;
        print_error("round %d: output %d of %s differs\n", round, i,
                    show_ints(ct_ints_of(self.shape, self.rank)).text);
        assert_true(false);
    }
}

static void run_trials(launch_kind kind, int rounds) {
    enum { ROUNDS_IN_TABLE = 200 };
    for (int round = 0; round < rounds; round++) {
        if (round % ROUNDS_IN_TABLE == 0) forget_translations();
        ct_scope *scope = ct_scope_begin(.num_threads = 1 + round % 3);
        run_trial(kind, round);
        assert_int_equal(ct_scope_end(scope), CT_OK);
    }
}

static void maps_match_their_steps(void **state) { run_trials(LAUNCH_MAP, 600); }
static void reductions_match_their_steps(void **state) { run_trials(LAUNCH_REDUCE, 400); }
static void row_programs_match_their_steps(void **state) { run_trials(LAUNCH_ROWS, 1000); }

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(maps_match_their_steps),
        SCOPED(reductions_match_their_steps),
        SCOPED(row_programs_match_their_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

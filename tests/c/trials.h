/* What planned_products.c tries: one launch with a random epilogue, what plain loops make of it, and running
 * it as a plan does. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "check.h"

#undef fail /* cmocka's; the library has one too */

#include "dispatch/operands.h"
#include "launch/backend.h"

enum { MOST_STEPS = 8, MOST_INPUTS = 1 + MOST_STEPS, BOUNDS = 2 };

static int64_t trial_number;
static uint64_t seed;

static void assert_close(double found, double expected, double tolerance) {
    if (is_near(found, expected, tolerance)) return;
    print_error("trial %lld gave %.9g, not %.9g\n", (long long)trial_number, found, expected);
    assert_true(false);
}

static int64_t below(int64_t limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (int64_t)(seed >> 33) % limit;
}

static int64_t one_of(ct_ints choices) { return choices.items[below(choices.count)]; }
#define ONE_OF(...) one_of(CT_INTS(__VA_ARGS__))

static ct_dtype some_dtype(void) { return ONE_OF(CT_F32, CT_F32, CT_F32, CT_F32, CT_F64, CT_BF16, CT_F16); }

/* Random values, with dimension `last` closest in memory, and sometimes with gaps between its runs. */
static ct_tensor *random_tensor(ct_ints shape, ct_dtype dtype, int64_t last) {
    int64_t moved[MAX_RANK];
    int64_t count = 0;
    for (int64_t d = 0; d < shape.count; d++)
        if (d != last) moved[count++] = shape.items[d];
    moved[count++] = shape.items[last] + ONE_OF(0, 0, 0, 3);
    ct_tensor *all = ct_to(ct_randn(ct_ints_of(moved, count)), "cpu", dtype);
    return ct_movedim(ct_narrow(all, -1, 0, shape.items[last]), CT_INTS(-1), CT_INTS(last));
}

/* ---- One case ---- */

typedef struct {
    launch what;
    launch_attributes attributes;
    ct_tensor *tensors[FIRST_EPILOGUE_OPERAND + MOST_STEPS];
    launch_operand operands[FIRST_EPILOGUE_OPERAND + MOST_STEPS];
    map_program program;
    map_step steps[MOST_STEPS];
    int weight, source; /* the two operands that it reads */
} trial;

static ct_tensor *result_of(const trial *self) { return self->tensors[first_written(&self->what)]; }

/* What a step of an epilogue takes as its other argument. */
typedef enum { NOTHING, BY_CHANNEL, LIKE_RESULT, ANY_LAYOUT, NUMBER, ZERO, SIX, THE_SUMS } argument_kind;

typedef struct {
    map_function function;
    argument_kind with;
} recipe_step;

static ct_tensor *random_argument(const trial *self, argument_kind kind, int64_t channel_dim) {
    const ct_tensor *result = result_of(self);
    ct_ints shape = ct_shape(result);
    ct_dtype dtype = below(8) ? ct_dtype_of(result) : CT_F64;
    if (kind == NUMBER) return ct_randn(CT_INTS(), .dtype = CT_F64);
    if (kind == ANY_LAYOUT) return random_tensor(shape, dtype, below(shape.count));
    if (kind == LIKE_RESULT) {
        ct_tensor *all = ct_to(ct_randn(CT_INTS(4 * ct_numel(result) + 8)), "cpu", dtype);
        return ct_as_strided(all, shape, ct_strides(result));
    }
    int64_t sizes[MAX_RANK];
    for (int64_t d = 0; d < shape.count; d++) sizes[d] = d == channel_dim ? shape.items[d] : 1;
    return random_tensor(ct_ints_of(sizes, shape.count), dtype, below(shape.count));
}

/* Some of the steps that kernels do in registers, in their order, with a stranger here and there. */
static int choose_recipe(recipe_step *recipe) {
    static const recipe_step usual[] = {{MAP_ADD, BY_CHANNEL}, {MAP_SUB, BY_CHANNEL},  {MAP_MUL, BY_CHANNEL},
                                        {MAP_ADD, BY_CHANNEL}, {MAP_ADD, LIKE_RESULT}, {MAP_MAXIMUM, ZERO},
                                        {MAP_MINIMUM, SIX},    {MAP_TANH, NOTHING}};
    static const recipe_step strangers[] = {{MAP_ADD, ANY_LAYOUT},  {MAP_MUL, NUMBER},
                                            {MAP_MAXIMUM, NUMBER},  {MAP_ADD, THE_SUMS},
                                            {MAP_MUL, LIKE_RESULT}, {MAP_SUB, NUMBER}};
    int count = 0;
    for (int i = 0; i < MOST_STEPS; i++) {
        if (below(2)) continue;
        recipe[count++] = below(6) ? usual[i] : strangers[below(COUNT_OF(strangers))];
    }
    return count;
}

static void add_epilogue(trial *self, int64_t channel_dim) {
    static const double bounds[BOUNDS] = {0, 6};
    recipe_step recipe[MOST_STEPS];
    int count = below(8) ? choose_recipe(recipe) : 0;
    int inputs = 1;
    for (int i = 0; i < count; i++) inputs += recipe[i].with > NOTHING && recipe[i].with < ZERO;
    self->what.operand_count = FIRST_EPILOGUE_OPERAND;
    uint8_t value = 0;
    for (int i = 0; i < count; i++) {
        argument_kind with = recipe[i].with;
        int other = with == NOTHING ? value : with == THE_SUMS ? 0 : inputs + (with == SIX);
        if (with > NOTHING && with < ZERO) {
            other = self->what.operand_count - FIRST_EPILOGUE_OPERAND + 1;
            self->tensors[self->what.operand_count++] = random_argument(self, with, channel_dim);
        }
        self->steps[i] = (map_step){.function = recipe[i].function, .arguments = {value, other, value}};
        if (!below(4))
            self->steps[i] = (map_step){.function = recipe[i].function, .arguments = {other, value, other}};
        value = (uint8_t)(inputs + BOUNDS + i);
    }
    self->program = (map_program){.input_count = inputs,
                                  .constant_count = BOUNDS,
                                  .step_count = count,
                                  .output_count = 1,
                                  .constants = bounds,
                                  .steps = self->steps,
                                  .outputs = {value}};
    bool only_adds = count == 1 && inputs == 2 && recipe[0].function == MAP_ADD;
    if (count) self->what.epilogue = only_adds && below(2) ? &addend_program : &self->program;
}

static void finish_trial(trial *self) {
    self->what.lane = lane_of(ct_dtype_of(result_of(self)));
    self->what.place = &cpu_device;
    self->what.operands = self->operands;
    self->what.is_planned = true;
    self->what.constant = below(4) ? only_operand(self->weight) : 0;
    for (int i = 0; i < self->what.operand_count; i++) self->operands[i] = operand_of(self->tensors[i]);
}

/* ---- The expected values ---- */

static double apply_step(map_function function, double a, double b) {
    switch (function) {
    case MAP_ADD: return a + b;
    case MAP_SUB: return a - b;
    case MAP_MUL: return a * b;
    case MAP_TANH: return tanh(a);
    default: return isnan(a) || isnan(b) ? NAN : (a > b) == (function == MAP_MAXIMUM) ? a : b;
    }
}

static void apply_epilogue(const trial *self, double *sums) {
    const map_program *program = &self->program;
    const double *inputs[MOST_INPUTS] = {sums};
    for (int i = 1; i < program->input_count; i++)
        inputs[i] =
            values_of(ct_expand(self->tensors[FIRST_EPILOGUE_OPERAND + i - 1], ct_shape(result_of(self))));
    const int64_t count = ct_numel(result_of(self));
    for (int64_t at = 0; at < count; at++) {
        double values[MOST_INPUTS + BOUNDS + MOST_STEPS];
        int next = 0;
        for (int i = 0; i < program->input_count; i++) values[next++] = inputs[i][at];
        for (int i = 0; i < BOUNDS; i++) values[next++] = program->constants[i];
        for (int i = 0; i < program->step_count; i++) {
            map_step step = program->steps[i];
            values[next++] = apply_step(step.function, values[step.arguments[0]], values[step.arguments[1]]);
        }
        sums[at] = values[program->outputs[0]];
    }
}

static void multiply_plainly(const trial *self, double *sums) {
    const int64_t *shape = self->what.shape.items;
    const int64_t batch = shape[0], m = shape[1], n = shape[2], k = shape[3];
    const double *left = values_of(ct_expand(self->tensors[LEFT_OPERAND], CT_INTS(batch, m, k)));
    const double *right = values_of(ct_expand(self->tensors[RIGHT_OPERAND], CT_INTS(batch, k, n)));
    for (int64_t row = 0; row < batch * m; row++)
        for (int64_t step = 0; step < k; step++)
            for (int64_t col = 0; col < n; col++)
                sums[row * n + col] += left[row * k + step] * right[(row / m * k + step) * n + col];
}

/* The place in one channel of the input that a tap of an output reads, or -1 for padding. */
static int64_t place_of_tap(const trial *self, int64_t place, int64_t tap) {
    const convolution_window *window = &self->attributes.window;
    const launch_operand *parts = self->operands;
    int64_t found = 0, pitch = 1;
    for (int d = SPATIAL_RANK - 1; d >= 0; d--) {
        int64_t position = split_off(&place, parts[CONVOLVED_OUTPUT].shape[2 + d]) * window->stride[d] +
                           split_off(&tap, parts[CONVOLVED_WEIGHT].shape[2 + d]) * window->dilation[d] -
                           window->padding[d];
        if (position < 0 || position >= parts[CONVOLVED_INPUT].shape[2 + d]) return -1;
        found += position * pitch;
        pitch *= parts[CONVOLVED_INPUT].shape[2 + d];
    }
    return found;
}

static void convolve_plainly(const trial *self, double *sums) {
    const int wanted = first_written(&self->what);
    double *values[CONVOLVED_COUNT];
    int64_t planes[CONVOLVED_COUNT];
    for (int part = 0; part < CONVOLVED_COUNT; part++) {
        const int64_t *shape = self->operands[part].shape;
        values[part] = part == wanted ? sums : values_of(self->tensors[part]);
        planes[part] = shape[2] * shape[3] * shape[4];
    }
    const int64_t groups = self->attributes.window.groups;
    const int64_t images = self->operands[CONVOLVED_INPUT].shape[0];
    const int64_t filters = self->operands[CONVOLVED_WEIGHT].shape[0];
    const int64_t channels = self->operands[CONVOLVED_WEIGHT].shape[1];
    const int first = (wanted + 1) % CONVOLVED_COUNT, second = (wanted + 2) % CONVOLVED_COUNT;
    for (int64_t place = 0; place < planes[CONVOLVED_OUTPUT]; place++)
        for (int64_t tap = 0; tap < planes[CONVOLVED_WEIGHT]; tap++) {
            int64_t read = place_of_tap(self, place, tap);
            for (int64_t plane = 0; read >= 0 && plane < images * filters; plane++) {
                int64_t group = plane / (filters / groups); /* among those of all the images */
                int64_t at[CONVOLVED_COUNT] = {
                    [CONVOLVED_INPUT] = group * channels * planes[CONVOLVED_INPUT] + read,
                    [CONVOLVED_WEIGHT] = plane % filters * channels * planes[CONVOLVED_WEIGHT] + tap,
                    [CONVOLVED_OUTPUT] = plane * planes[CONVOLVED_OUTPUT] + place};
                for (int64_t c = 0; c < channels; c++) {
                    sums[at[wanted]] += values[first][at[first]] * values[second][at[second]];
                    at[CONVOLVED_INPUT] += planes[CONVOLVED_INPUT];
                    at[CONVOLVED_WEIGHT] += planes[CONVOLVED_WEIGHT];
                }
            }
        }
}

/* Gives the largest error, as a share of the largest sum. */
static double assert_result(const trial *self) {
    const ct_tensor *result = result_of(self);
    const int64_t count = ct_numel(result);
    double *expected = ct_data(ct_zeros(CT_INTS(count), .dtype = CT_F64));
    if (self->what.kind == LAUNCH_MATMUL)
        multiply_plainly(self, expected);
    else
        convolve_plainly(self, expected);
    double largest = 1;
    for (int64_t i = 0; i < count; i++)
        if (isfinite(expected[i])) largest = fmax(largest, fabs(expected[i]));
    if (self->what.epilogue) apply_epilogue(self, expected);

    ct_dtype dtype = ct_dtype_of(result);
    double of_sums = (dtype == CT_F64 ? 1e-13 : 1e-5) * (self->what.epilogue ? 4 : 1);
    double of_result = dtype == CT_BF16 ? 1e-2 : dtype == CT_F16 ? 1e-3 : of_sums;
    const double *found = values_of(result);
    double worst = 0;
    for (int64_t i = 0; i < count; i++) {
        double size = isfinite(expected[i]) ? fabs(expected[i]) : 0;
        assert_close(found[i], expected[i], of_sums * largest + of_result * size);
        if (size) worst = fmax(worst, fabs(found[i] - expected[i]) / largest);
    }
    return worst;
}

/* ---- Running as a plan does ---- */

typedef struct {
    prepared_launch made;
    void *packed;
} kept_plan;

/* Memory that begins as NaN, which shows in the result if a kernel relies on what it has not written. */
static ct_tensor *spoilt_bytes(int64_t bytes) {
    return ct_full(CT_INTS(bytes + 1), ct_int(255), .dtype = CT_U8);
}

static scratch room_for(const kept_plan *plan) {
    scratch room;
    scratch_begin(&room, &cpu_device);
    room.packed = plan->packed;
    if (plan->made.scratch_bytes)
        room.blocks[room.count++] = operand_of(spoilt_bytes(plan->made.scratch_bytes)).storage;
    return room;
}

/* It takes what `earlier` has packed, if it may. False if it is declined. */
static bool prepare_plan(kept_plan *plan, const trial *self, const kept_plan *earlier) {
    prepared_launch *made = &plan->made;
    made->scratch_bytes = 0;
    made->packed_bytes = 0;
    plan->packed = NULL;
    if (cpu_device.backend->prepare[self->what.kind](&self->what, made)) return false;
    if (!made->packed_bytes) return true;
    if (earlier && earlier->packed && earlier->made.packing == made->packing) {
        assert_int_equal(earlier->made.packed_bytes, made->packed_bytes);
        plan->packed = earlier->packed;
        return true;
    }
    plan->packed = ct_data(spoilt_bytes(made->packed_bytes));
    scratch room = room_for(plan);
    made->pack(&self->what, made->plan, &room);
    return true;
}

static void run_plan(kept_plan *plan, const trial *self) {
    scratch room = room_for(plan);
    ct_fill_(result_of(self), ct_float(NAN));
    assert_int_equal(plan->made.run(&self->what, plan->made.plan, &room), CT_OK);
}

static void spoil(ct_tensor *x, double value) {
    for (int64_t d = ct_ndim(x); d > 0; d--) x = ct_select(x, 0, below(ct_size(x, 0)));
    ct_fill_(x, ct_float(value));
}

/* A first run on other values must leave nothing behind, and other threads must give the same bits. */
static void check_trial(trial *self) {
    static kept_plan alone, shared;
    ct_set_num_threads(1);
    if (!prepare_plan(&alone, self, NULL)) return;
    ct_tensor *source = self->tensors[self->source];
    ct_tensor *values = ct_clone(source);
    spoil(source, INFINITY);
    run_plan(&alone, self);
    ct_copy_(source, values);
    if (!below(6) && !(self->what.written & only_operand(CONVOLVED_WEIGHT)))
        spoil(source, below(2) ? NAN : -INFINITY);
    run_plan(&alone, self);
    assert_result(self);

    const double *first = values_of(ct_clone(result_of(self)));
    ct_set_num_threads(ONE_OF(2, 3, 7));
    assert_true(prepare_plan(&shared, self, &alone));
    run_plan(&shared, self);
    const double *second = values_of(result_of(self));
    for (int64_t i = ct_numel(result_of(self)) - 1; i >= 0; i--) assert_close(second[i], first[i], 0);
}

/* TRIALS in the environment multiplies their count. */
static void check_trials(void (*check_one)(void), int64_t first_seed, int64_t count) {
    const char *factor = getenv("TRIALS");
    for (int64_t i = 0; i < count * (factor ? strtol(factor, NULL, 10) : 1); i++) {
        ct_scope *scope = ct_scope_begin();
        trial_number = first_seed + i;
        seed = (uint64_t)trial_number * 0x9E3779B97F4A7C15u;
        check_one();
        assert_int_equal(ct_scope_end(scope), CT_OK);
    }
}

#endif

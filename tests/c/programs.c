/* Random map programs give the same bits as machine code and in the interpreter, which takes the launches of
 * a few elements. It is linked with the library's objects. */
#include "check.h"

#undef fail /* cmocka's; the library has one too */

#include "device/cpu/kernels.h"
#include "device/cpu/machine/translate.h"
#include "device/cpu/machine/translations.h"
#include "dispatch/operands.h"

#include <stdio.h>

enum { MOST_INPUTS = 7, MOST_CONSTANTS = 4, INTERPRETED = 60, LONGEST = 700 };

static uint64_t random_state = 1;

static uint64_t random_bits(void) {
    random_state = random_state * 6364136223846793005 + 1442695040888963407;
    return (random_state ^ random_state >> 29) * 0xbf58476d1ce4e5b9 >> 1 ^ random_state;
}

static int below(int64_t limit) { return (int)((random_bits() >> 33) % (uint64_t)limit); }

#define ONE_OF(array) (array)[below(COUNT_OF(array))]

typedef struct {
    map_program program;
    double constants[MOST_CONSTANTS];
    map_step steps[MAX_PROGRAM_VALUES];
} random_program;

static map_function random_function(ct_dtype lane, bool keeps_truths) {
    static const map_function logical[] = {MAP_MUL, MAP_MAXIMUM, MAP_MINIMUM, MAP_EQ,
                                           MAP_NE,  MAP_LT,      MAP_LE,      MAP_WHERE};
    if (keeps_truths) return ONE_OF(logical);
    for (;;) {
        map_function function = below(2) ? below(MAP_SQRT) : below(MAP_FUNCTION_COUNT);
        bool suits_lane = function < MAP_SQRT || (function < MAP_AND) == is_floating(lane);
        if (suits_lane && function != MAP_LOGADDEXP) return function;
    }
}

/* Each step reads the one before, so that all of them matter. A long reach for the other
 * arguments keeps more values alive than there are registers. */
static void draw_program(random_program *made, ct_dtype lane, bool keeps_truths) {
    static const double constants[] = {0, 1, -1, 2, 0.5, 3, 40, -0.0};
    map_program *program = &made->program;
    *program = (map_program){.input_count = 1 + below(MOST_INPUTS),
                             .constant_count = below(MOST_CONSTANTS + 1),
                             .step_count = below(8) ? below(12) : below(170),
                             .output_count = below(4) ? 1 : 1 + below(MAX_PROGRAM_OUTPUTS),
                             .constants = made->constants,
                             .steps = made->steps};
    for (int i = 0; i < program->constant_count; i++)
        made->constants[i] = keeps_truths ? below(2) : ONE_OF(constants);
    for (int i = 0, value = first_step_value(program); i < program->step_count; i++, value++) {
        map_step *step = &made->steps[i];
        *step = (map_step){.function = random_function(lane, keeps_truths)};
        int count = argument_count(*step);
        for (int at = 0; at < count; at++) step->arguments[at] = (uint8_t)below(value);
        step->arguments[below(count)] = (uint8_t)(value - 1);
        /* Which of two NaNs an operation passes on is not fixed, so a sign is taken only from an input. */
        if (step->function == MAP_COPYSIGN) step->arguments[0] = (uint8_t)(value - 1);
        if (step->function == MAP_COPYSIGN) step->arguments[1] = 0;
        for (int at = count; at < 3; at++) step->arguments[at] = step->arguments[0];
    }
    for (int i = 0; i < program->output_count; i++)
        program->outputs[i] = (uint8_t)(i ? below(value_count(program)) : value_count(program) - 1);
}

/* It ends where its page does, and the next may not be touched. */
static ct_tensor *fenced(int64_t count, ct_dtype dtype, int number) {
    enum { ROOM = 1 << 16 };
    static char *rooms[MOST_INPUTS + MAX_PROGRAM_OUTPUTS];
    if (!rooms[number]) rooms[number] = new_fenced(ROOM);
    assert_non_null(rooms[number]);
    return ct_wrap(ct_span_of(rooms[number] + ROOM - count * dtype_size(dtype), count, dtype, false),
                   CT_INTS(count));
}

static ct_tensor *draw_input(int64_t count, ct_dtype dtype, int number) {
    static const double odd[] = {0,   -0.0,  1,   -1,      INFINITY, -INFINITY,
                                 NAN, 1e-40, 3e9, -0x1p31, 0x1p63,   65519.5};
    ct_tensor *input = fenced(count, dtype, number);
    double values[LONGEST];
    for (int64_t i = 0; i < count; i++) values[i] = below(8) ? (below(2001) - 1000) / 64.0 : ONE_OF(odd);
    ct_copy_(input, ct_from(CT_SPAN(values, count), CT_INTS(count), .dtype = CT_F64));
    if (dtype == CT_BOOL) ct_copy_(input, ct_randint(0, 2, CT_INTS(count)));
    for (int64_t i = 0; is_integer(dtype) && i < count; i += 1 + below(400))
        memcpy((char *)ct_data(input) + i * dtype_size(dtype), &(uint64_t){random_bits()}, dtype_size(dtype));
    return input;
}

static void assert_same_bits(const ct_tensor *found, const ct_tensor *expected, int round) {
    const double *a = values_of(found), *b = values_of(expected);
    int64_t size = dtype_size(dtype_of(found));
    for (int64_t i = 0; i < numel_of(found); i++) {
        if (isnan(a[i]) && isnan(b[i])) continue;
        if (!memcmp((char *)first_element(found) + i * size, (char *)first_element(expected) + i * size,
                    size))
            continue;
        print_error("program %d: element %d in %s is %a, not %a\n", round, (int)i,
                    dtype_name(dtype_of(found)), a[i], b[i]);
        assert_true(false);
    }
}

static ct_dtype random_dtype(ct_dtype lane, bool keeps_truths) {
    static const ct_dtype dtypes[] = {CT_BOOL, CT_I8,  CT_I16, CT_I32,  CT_I64, CT_U8, CT_U16,
                                      CT_U32,  CT_U64, CT_F16, CT_BF16, CT_F32, CT_F64};
    return keeps_truths ? CT_BOOL : below(2) ? lane : ONE_OF(dtypes);
}

static void check_program(int round) {
    static const ct_dtype lanes[] = {CT_F32, CT_F32, CT_F64, CT_I32, CT_I64, CT_U64};
    ct_dtype lane = ONE_OF(lanes);
    bool keeps_truths = !below(10);
    random_program made;
    draw_program(&made, lane, keeps_truths);
    const map_program *program = &made.program;
    int64_t count = 64 + below(LONGEST - 64);

    const ct_tensor *inputs[MOST_INPUTS] = {NULL}, *outputs[MAX_PROGRAM_OUTPUTS],
                    *expected[MAX_PROGRAM_OUTPUTS];
    for (int i = 0; i < program->input_count; i++)
        inputs[i] = ct_expand(draw_input(i && !below(4) ? 1 : count, random_dtype(lane, keeps_truths), i),
                              CT_INTS(count));
    for (int i = 0; i < program->output_count; i++) {
        bool is_in_place = program->output_count == 1 && !below(4);
        outputs[i] =
            is_in_place ? inputs[0] : fenced(count, random_dtype(lane, keeps_truths), MOST_INPUTS + i);
        expected[i] = ct_empty_like(outputs[i]);
    }
    for (int64_t first = 0; first < count; first += INTERPRETED) {
        const ct_tensor *from[MOST_INPUTS], *to[MAX_PROGRAM_OUTPUTS];
        int64_t length = min64(INTERPRETED, count - first);
        for (int i = 0; i < program->input_count; i++) from[i] = ct_narrow(inputs[i], 0, first, length);
        for (int i = 0; i < program->output_count; i++) to[i] = ct_narrow(expected[i], 0, first, length);
        assert_int_equal(launch_map(program, lane, (tensors){to, program->output_count},
                                    (tensors){from, program->input_count}),
                         CT_OK);
    }
    assert_int_equal(launch_map(program, lane, (tensors){outputs, program->output_count},
                                (tensors){inputs, program->input_count}),
                     CT_OK);
    for (int i = 0; i < program->output_count; i++) assert_same_bits(outputs[i], expected[i], round);
}

static void random_programs_agree_with_the_interpreter(void **state) {
    enum { ROUNDS = 6000, ROUNDS_IN_TABLE = 1000 };
    for (int round = 0; round < ROUNDS; round++) {
        if (round % ROUNDS_IN_TABLE == 0) forget_translations();
        ct_scope *scope = ct_scope_begin();
        check_program(round);
        assert_int_equal(ct_scope_end(scope), CT_OK);
    }
}

/* Without this, the test above might compare the interpreter with itself. */
static void long_programs_are_translated_once(void **state) {
    skip_without(may_use_machine_code(), "machine code");
    operand_form forms[MOST_INPUTS + MAX_PROGRAM_OUTPUTS];
    for (int i = 0; i < COUNT_OF(forms); i++) forms[i] = (operand_form){.dtype = i % 2 ? CT_F32 : CT_BF16};
    forget_translations();
    for (int round = 0; round < 300; round++) {
        random_program made;
        draw_program(&made, CT_F32, false);
        const schedule *found = translated_schedule(&made.program, CT_F32, forms);
        assert_non_null(found);
        assert_ptr_equal(found, translated_schedule(&made.program, CT_F32, forms));
    }
}

static void no_page_is_writable_and_executable(void **state) {
    assert_non_null(ct_add(ct_ones(CT_INTS(1000), CT_BF16), ct_int(1)));
    FILE *maps = fopen("/proc/self/maps", "r");
    skip_without(maps, "list of mappings in /proc");
    int found = 0;
    for (char line[1000]; fgets(line, sizeof line, maps);) found += strstr(line, " rwx") != NULL;
    fclose(maps);
    assert_int_equal(found, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCOPED(random_programs_agree_with_the_interpreter),
        SCOPED(long_programs_are_translated_once),
        SCOPED(no_page_is_writable_and_executable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

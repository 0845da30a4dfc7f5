/* Programs: the straight-line expressions that a map runs on each element, a reduction takes as its prologue,
 * and a product as its epilogue. tools/opgen compiles the op table's formulas to them. */
#ifndef LAUNCH_PROGRAM_H
#define LAUNCH_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

/* A program computes in one lane dtype throughout: f32, f64, i32, i64 or u64. Inputs are converted to it and
 * results from it; comparisons give 0 or 1 in it. Integer arithmetic wraps, and division by zero gives 0. */
typedef enum {
    MAP_ADD,
    MAP_MUL,
    MAP_MAXIMUM, /* NaN wins, here and in MAP_MINIMUM */
    MAP_MINIMUM,
    MAP_LOGADDEXP,      /* only for `scan`, in floating lanes */
    MAP_COMBINER_COUNT, /* `reduce`, `scan` and `scatter` combine with those above */
    MAP_SUB = MAP_COMBINER_COUNT,
    MAP_DIV, /* integers round towards zero */
    MAP_FLOOR_DIV,
    MAP_REMAINDER, /* has the sign of the divisor */
    MAP_FMOD,      /* and this, of the dividend */
    MAP_POW,
    MAP_EQ,
    MAP_NE,
    MAP_LT,
    MAP_LE,
    MAP_WHERE, /* a != 0 ? b : c */
    MAP_NEG,
    MAP_ABS,
    MAP_FLOOR,
    MAP_CEIL,
    MAP_ROUND,
    MAP_TRUNC,
    /* Floating lanes only. */
    MAP_SQRT,
    MAP_EXP,
    MAP_EXP2,
    MAP_EXPM1,
    MAP_LOG,
    MAP_LOG1P,
    MAP_SIN,
    MAP_COS,
    MAP_TANH,
    MAP_ERF,
    MAP_ERFC,
    MAP_LOG2,
    MAP_LOG10,
    MAP_ATAN2, /* from here on, each takes two arguments */
    MAP_HYPOT,
    MAP_COPYSIGN,
    /* Integer lanes only. */
    MAP_AND,
    MAP_OR,
    MAP_XOR,
    MAP_SHIFT_LEFT, /* a count outside the lane's width shifts every bit out */
    MAP_SHIFT_RIGHT,
    MAP_FUNCTION_COUNT,
    MAP_REPLACE = MAP_FUNCTION_COUNT /* what `scatter` does when it combines with nothing */
} map_function;

enum { MAX_PROGRAM_VALUES = 192, MAX_PROGRAM_OUTPUTS = 8 };

/* Values are numbered: the inputs, then the constants, then each step's result. */
typedef struct {
    uint8_t function;
    uint8_t arguments[3]; /* a function that takes fewer repeats the first */
    bool folds; /* only in a row program: the step combines its argument's values over the whole row */
} map_step;

typedef struct {
    int input_count, constant_count, step_count, output_count;
    const double *constants;
    const map_step *steps;
    uint8_t outputs[MAX_PROGRAM_OUTPUTS];
    int compiled; /* which of the CPU's f32 loops is the whole program, or 0 */
} map_program;

/* Its output is its input: a copy, or a cast. */
extern const map_program identity_program;
/* The sum of its two inputs. As an epilogue it adds a bias, which a kernel can do as it stores. */
extern const map_program addend_program;

static inline int argument_count(map_step step) {
    if (step.folds) return 1;
    if (step.function == MAP_WHERE) return 3;
    bool is_unary = step.function > MAP_WHERE && step.function < MAP_ATAN2;
    return is_unary ? 1 : 2;
}

/* The number of the first step's result. */
static inline int first_step_value(const map_program *program) {
    return program->input_count + program->constant_count;
}

static inline int value_count(const map_program *program) {
    return program->input_count + program->constant_count + program->step_count;
}

#endif

/* Each step of a program becomes an operator or a few. A comparison stays bool until something needs it as a
 * number. The commonest formulas have operators of their own, which runtimes know how to fuse. */
#include "onnx/export/programs.h"

/* What the steps of one program share. */
typedef struct {
    term_list *list;
    ct_dtype lane;
} speller;

static term *in_lane(const speller *self, term *x) { return cast_term(self->list, x, self->lane); }
static term *constant(const speller *self, double value) {
    return number_term(self->list, value, self->lane);
}
static term *of_one(const speller *self, const char *op, term *x) {
    return elementwise(self->list, op, TERMS(in_lane(self, x)));
}

static term *of_two(const speller *self, const char *op, term *a, term *b) {
    return elementwise(self->list, op, TERMS(in_lane(self, a), in_lane(self, b)));
}

static term *compared(const speller *self, const char *op, term *a, term *b) {
    return comparison(self->list, op, in_lane(self, a), in_lane(self, b));
}

static term *chosen(const speller *self, term *condition, term *a, term *b) {
    return elementwise(self->list, "Where",
                       TERMS(cast_term(self->list, condition, CT_BOOL), in_lane(self, a), in_lane(self, b)));
}

static term *is_negative(const speller *self, term *x) {
    return compared(self, "Less", x, constant(self, 0));
}

/* ---- Functions that ONNX lacks ---- */

static term *fmod_of(const speller *self, term *a, term *b) {
    return with_int(of_two(self, "Mod", a, b), "fmod", 1);
}

static term *remainder_of(const speller *self, term *a, term *b) {
    if (!is_floating(self->lane)) return of_two(self, "Mod", a, b);
    term *rest = fmod_of(self, a, b);
    term *is_across =
        is_negative(self, of_two(self, "Mul", of_one(self, "Sign", rest), of_one(self, "Sign", b)));
    return chosen(self, is_across, of_two(self, "Add", rest, b), rest);
}

static term *floor_quotient(const speller *self, term *a, term *b) {
    term *quotient = of_two(self, "Div", of_two(self, "Sub", a, remainder_of(self, a, b)), b);
    return is_floating(self->lane) ? of_one(self, "Round", quotient) : quotient;
}

/* Near 0, where exp(x) - 1 would cancel, it is 2 t / (1 - t) with t = tanh(x / 2). */
static term *expm1_of(const speller *self, term *x) {
    term *one = constant(self, 1), *t = of_one(self, "Tanh", of_two(self, "Mul", x, constant(self, 0.5)));
    term *near = of_two(self, "Div", of_two(self, "Add", t, t), of_two(self, "Sub", one, t));
    return chosen(self, compared(self, "Less", of_one(self, "Abs", x), one), near,
                  of_two(self, "Sub", of_one(self, "Exp", x), one));
}

/* The second term makes up for the rounding of 1 + x. */
static term *log1p_of(const speller *self, term *x) {
    term *one = constant(self, 1), *sum = of_two(self, "Add", x, one);
    term *lost = of_two(self, "Div", of_two(self, "Sub", x, of_two(self, "Sub", sum, one)), sum);
    return of_two(self, "Add", of_one(self, "Log", sum),
                  chosen(self, compared(self, "Less", of_one(self, "Abs", x), one), lost, constant(self, 0)));
}

/* The reciprocal tells the sign of a zero. */
static term *has_minus_sign(const speller *self, term *x) {
    return is_negative(self, of_two(self, "Add", x, of_one(self, "Reciprocal", x)));
}

static term *with_sign_of(const speller *self, term *x, term *model) {
    return of_two(self, "Mul", of_one(self, "Abs", x),
                  chosen(self, has_minus_sign(self, model), constant(self, -1), constant(self, 1)));
}

static term *angle_of(const speller *self, term *y, term *x) {
    term *slope = chosen(self, compared(self, "Equal", y, constant(self, 0)), constant(self, 0),
                         of_one(self, "Abs", of_two(self, "Div", y, x)));
    term *acute = of_one(self, "Atan", slope);
    return with_sign_of(
        self, chosen(self, has_minus_sign(self, x), of_two(self, "Sub", constant(self, M_PI), acute), acute),
        y);
}

static term *hypot_of(const speller *self, term *a, term *b) {
    term *larger = of_two(self, "Max", of_one(self, "Abs", a), of_one(self, "Abs", b));
    term *smaller = of_two(self, "Min", of_one(self, "Abs", a), of_one(self, "Abs", b));
    term *ratio = chosen(self, compared(self, "Equal", larger, smaller), constant(self, 1),
                         of_two(self, "Div", smaller, larger));
    return of_two(
        self, "Mul", larger,
        of_one(self, "Sqrt", of_two(self, "Add", constant(self, 1), of_two(self, "Mul", ratio, ratio))));
}

static term *bitwise(const speller *self, const char *op, term *a, term *b) {
    if (a->dtype == CT_BOOL && b->dtype == CT_BOOL)
        return elementwise(self->list, op + strlen("Bitwise"), TERMS(a, b));
    return self->list->opset >= 18 ? of_two(self, op, a, b)
                                   : refuse_export(self->list, "needs operator set 18");
}

/* ---- Steps ---- */

static term *step_term(const speller *self, map_function function, term *a, term *b, term *c) {
    static const char *const same[MAP_FUNCTION_COUNT] = {
        [MAP_ADD] = "Add",   [MAP_MUL] = "Mul",     [MAP_MAXIMUM] = "Max", [MAP_MINIMUM] = "Min",
        [MAP_SUB] = "Sub",   [MAP_DIV] = "Div",     [MAP_POW] = "Pow",     [MAP_NEG] = "Neg",
        [MAP_ABS] = "Abs",   [MAP_FLOOR] = "Floor", [MAP_CEIL] = "Ceil",   [MAP_ROUND] = "Round",
        [MAP_SQRT] = "Sqrt", [MAP_EXP] = "Exp",     [MAP_LOG] = "Log",     [MAP_SIN] = "Sin",
        [MAP_COS] = "Cos",   [MAP_TANH] = "Tanh",   [MAP_ERF] = "Erf"};
    if (function >= MAP_FLOOR && function <= MAP_TRUNC && !is_floating(self->lane)) return a;
    switch (function) {
    case MAP_FLOOR_DIV: return floor_quotient(self, a, b);
    case MAP_REMAINDER: return remainder_of(self, a, b);
    case MAP_FMOD: return fmod_of(self, a, b);
    case MAP_EQ: return compared(self, "Equal", a, b);
    case MAP_NE: return elementwise(self->list, "Not", TERMS(compared(self, "Equal", a, b)));
    case MAP_LT: return compared(self, "Less", a, b);
    case MAP_LE: return compared(self, "LessOrEqual", a, b);
    case MAP_WHERE: return chosen(self, a, b, c);
    case MAP_TRUNC:
        return chosen(self, is_negative(self, a), of_one(self, "Ceil", a), of_one(self, "Floor", a));
    case MAP_EXP2: return of_two(self, "Pow", constant(self, 2), a);
    case MAP_EXPM1: return expm1_of(self, a);
    case MAP_LOG1P: return log1p_of(self, a);
    case MAP_ERFC: return of_two(self, "Sub", constant(self, 1), of_one(self, "Erf", a));
    case MAP_LOG2: return of_two(self, "Div", of_one(self, "Log", a), constant(self, M_LN2));
    case MAP_LOG10: return of_two(self, "Div", of_one(self, "Log", a), constant(self, M_LN10));
    case MAP_ATAN2: return angle_of(self, a, b);
    case MAP_HYPOT: return hypot_of(self, a, b);
    case MAP_COPYSIGN: return with_sign_of(self, a, b);
    case MAP_AND: return bitwise(self, "BitwiseAnd", a, b);
    case MAP_OR: return bitwise(self, "BitwiseOr", a, b);
    case MAP_XOR: return bitwise(self, "BitwiseXor", a, b);
    case MAP_SHIFT_LEFT: return of_two(self, "Mul", a, of_two(self, "Pow", constant(self, 2), b));
    case MAP_SHIFT_RIGHT: return floor_quotient(self, a, of_two(self, "Pow", constant(self, 2), b));
    default: assert(same[function]);
    }
    return argument_count((map_step){.function = function}) == 1 ? of_one(self, same[function], a)
                                                                 : of_two(self, same[function], a, b);
}

term *folded(term_list *list, const launch *what, map_function combine, term *x) {
    static const char *const names[] = {[MAP_ADD] = "ReduceSum",
                                        [MAP_MUL] = "ReduceProd",
                                        [MAP_MAXIMUM] = "ReduceMax",
                                        [MAP_MINIMUM] = "ReduceMin"};
    const dim_set dims = what->attributes->along.dims & first_dims((int)what->shape.count);
    int64_t room[MAX_RANK], shape[MAX_RANK];
    for (int d = 0; d < what->shape.count; d++) shape[d] = has_dim(dims, d) ? 1 : what->shape.items[d];
    x = expanded(list, cast_term(list, x, what->lane), what->shape);
    const ct_ints axes = dims_in(dims, room), kept = ct_ints_of(shape, what->shape.count);
    if (!dims) return x;
    if (combine == MAP_ADD || list->opset >= 18)
        return new_term(list, names[combine], TERMS(x, ints_term(list, axes)), what->lane, kept);
    return with_ints(list, new_term(list, names[combine], TERMS(x), what->lane, kept), "axes", axes);
}

/* ---- Whole formulas ---- */

static bool spans_row(const term *x, ct_ints row) { return same_ints(x->shape, row); }

/* Its inputs are the rows, the weight, the bias, the count and epsilon. */
static term *layer_norm_term(const speller *self, const launch *what, int axis, term *const *inputs) {
    term_list *list = self->list;
    const ct_ints row = ct_ints_of(what->shape.items + axis, what->shape.count - axis);
    const bool is_affine = spans_row(inputs[1], row) && spans_row(inputs[2], row);
    term *x = expanded(list, in_lane(self, inputs[0]), what->shape);
    term *normed =
        is_affine
            ? new_term(list, "LayerNormalization",
                       TERMS(x, in_lane(self, inputs[1]), in_lane(self, inputs[2])), self->lane, what->shape)
            : new_term(list, "LayerNormalization", TERMS(x, expanded(list, constant(self, 1), row)),
                       self->lane, what->shape);
    normed = with_float(with_int(normed, "axis", axis), "epsilon", ct_item(inputs[4]->constant));
    return is_affine ? normed : of_two(self, "Add", of_two(self, "Mul", normed, inputs[1]), inputs[2]);
}

/* In place of the first output's steps, if the formula is one that ONNX has. */
static term *as_one_operator(const speller *self, const launch *what, const map_program *program,
                             term *const *inputs, term *steps) {
    const int opset = self->list->opset;
    if (self->lane != CT_F32) return steps;
    if (program == &relu_formula.program) return of_one(self, "Relu", inputs[0]);
    if (program == &sigmoid_formula.program) return of_one(self, "Sigmoid", inputs[0]);
    if (program == &silu_formula.program)
        return of_two(self, "Mul", inputs[0], of_one(self, "Sigmoid", inputs[0]));
    if (program == &relu6_formula.program)
        return elementwise(self->list, "Clip",
                           TERMS(in_lane(self, inputs[0]), constant(self, 0), constant(self, 6)));
    /* A batch norm, as a product and a sum, which runtimes fold into a convolution. */
    if (program == &standardized_by_formula.program)
        return of_two(self, "Add", of_two(self, "Mul", inputs[0], inputs[2]),
                      of_two(self, "Sub", inputs[3], of_two(self, "Mul", inputs[1], inputs[2])));
    if (program == &gelu_exact_formula.program && opset >= 20) return of_one(self, "Gelu", inputs[0]);
    if (program == &gelu_tanh_formula.program && opset >= 20)
        return with_text(of_one(self, "Gelu", inputs[0]), "approximate", "tanh");
    const dim_set all = first_dims((int)what->shape.count),
                  dims = what->kind == LAUNCH_ROWS ? what->attributes->along.dims & all : 0;
    if (!dims) return steps;

    const int axis = __builtin_ctzll(dims);
    const bool is_softmax = program == &row_softmax_formula.program;
    if ((is_softmax || program == &row_log_softmax_formula.program) && dims == only_dim(axis))
        return with_int(
            of_one(self, is_softmax ? "Softmax" : "LogSoftmax", expanded(self->list, inputs[0], what->shape)),
            "axis", axis);
    if (program == &row_safely_standardized_formula.program && opset >= 17 &&
        (dims | first_dims(axis)) == all)
        return layer_norm_term(self, what, axis, inputs);
    return steps;
}

bool program_terms(term_list *list, const launch *what, const map_program *program, term *const *inputs,
                   term **outputs) {
    const speller self = {.list = list, .lane = what->lane};
    term *values[MAX_PROGRAM_VALUES];
    for (int i = 0; i < value_count(program); i++) {
        if (i < first_step_value(program)) {
            values[i] = i < program->input_count
                            ? inputs[i]
                            : constant(&self, program->constants[i - program->input_count]);
        } else {
            const map_step step = program->steps[i - first_step_value(program)];
            term *a = values[step.arguments[0]], *b = values[step.arguments[1]],
                 *c = values[step.arguments[2]];
            values[i] =
                step.folds ? folded(list, what, step.function, a) : step_term(&self, step.function, a, b, c);
        }
        if (!values[i]) return false;
    }
    for (int i = 0; i < program->output_count; i++) outputs[i] = values[program->outputs[i]];
    outputs[0] = as_one_operator(&self, what, program, inputs, outputs[0]);
    return outputs[0] != NULL;
}

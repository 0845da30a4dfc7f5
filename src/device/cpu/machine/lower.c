/* The steps of a program, in AVX2. It lacks many operations on 64-bit integers, which are pieced together. */
#include "device/cpu/machine/lower.h"

#include "device/cpu/block.h"
#include "device/cpu/machine/functions.h"

/* The steps that are one instruction. */
static const x86_op single_ops[DTYPE_END][MAP_FUNCTION_COUNT] = {
    [CT_F32] = {[MAP_ADD] = VADDPS,
                [MAP_SUB] = VSUBPS,
                [MAP_MUL] = VMULPS,
                [MAP_DIV] = VDIVPS,
                [MAP_SQRT] = VSQRTPS},
    [CT_F64] = {[MAP_ADD] = VADDPD,
                [MAP_SUB] = VSUBPD,
                [MAP_MUL] = VMULPD,
                [MAP_DIV] = VDIVPD,
                [MAP_SQRT] = VSQRTPD},
    [CT_I32] = {[MAP_ADD] = VPADDD,
                [MAP_SUB] = VPSUBD,
                [MAP_MUL] = VPMULLD,
                [MAP_MAXIMUM] = VPMAXSD,
                [MAP_MINIMUM] = VPMINSD,
                [MAP_SHIFT_LEFT] = VPSLLVD,
                [MAP_SHIFT_RIGHT] = VPSRAVD},
    [CT_I64] = {[MAP_ADD] = VPADDQ, [MAP_SUB] = VPSUBQ, [MAP_SHIFT_LEFT] = VPSLLVQ},
    [CT_U64] =
        {[MAP_ADD] = VPADDQ, [MAP_SUB] = VPSUBQ, [MAP_SHIFT_LEFT] = VPSLLVQ, [MAP_SHIFT_RIGHT] = VPSRLVQ},
};

static bool is_few_instructions(map_function function, ct_dtype lane) {
    if (function == MAP_DIV) return is_floating(lane);
    return function <= MAP_MINIMUM || function == MAP_SUB || (function >= MAP_EQ && function <= MAP_SQRT) ||
           function >= MAP_COPYSIGN;
}

bool lowers_well(map_function function, ct_dtype lane) {
    return is_few_instructions(function, lane) ||
           (lane == CT_F32 && has_f32_function(function) && machine_code_is_widest());
}

bool keeps_truths(map_function function) {
    return (function >= MAP_MUL && function <= MAP_MINIMUM) ||
           (function >= MAP_EQ && function <= MAP_WHERE) || (function >= MAP_AND && function <= MAP_XOR);
}

static int op(const lowering *self, x86_op code, int a, int b) { return listing_op(self->body, code, a, b); }
static int zeros(const lowering *self) { return listing_repeat(self->body, 0, 1); }
static int ones(const lowering *self) { return listing_repeat(self->body, 0xff, 1); }
static int inverted(const lowering *self, int bits) { return op(self, VPXOR, bits, ones(self)); }

static int sign_bit(const lowering *self) {
    int size = (int)dtype_size(self->lane);
    return listing_repeat(self->body, (uint64_t)1 << (8 * size - 1), size);
}

static int number(const lowering *self, double value) {
    uint64_t bits = 0;
    convert_number(&bits, self->lane, &value, CT_F64);
    return listing_repeat(self->body, bits, (int)dtype_size(self->lane));
}

/* ---- Comparisons, which give masks ---- */

static int float_comparison(const lowering *self, int a, int b, int predicate) {
    return listing_op_with(self->body, self->lane == CT_F32 ? VCMPPS : VCMPPD, a, b, predicate);
}

static int integer_greater(const lowering *self, int a, int b) {
    if (self->lane == CT_U64) {
        a = op(self, VPXOR, a, sign_bit(self));
        b = op(self, VPXOR, b, sign_bit(self));
    }
    return op(self, self->lane == CT_I32 ? VPCMPGTD : VPCMPGTQ, a, b);
}

static int comparison(const lowering *self, map_function function, int a, int b) {
    static const int predicates[] = {X86_EQUAL, X86_UNEQUAL, X86_LESS, X86_LESS_OR_EQUAL};
    if (is_floating(self->lane)) return float_comparison(self, a, b, predicates[function - MAP_EQ]);
    if (function == MAP_LT) return integer_greater(self, b, a);
    if (function == MAP_LE) return inverted(self, integer_greater(self, a, b));
    int equal = op(self, self->lane == CT_I32 ? VPCMPEQD : VPCMPEQQ, a, b);
    return function == MAP_EQ ? equal : inverted(self, equal);
}

/* ---- Truths ---- */

static bool is_pattern(const lowering *self, int node) {
    return self->body->nodes[node].kind == NODE_PATTERN;
}

int as_number(const lowering *self, lowered value) {
    if (!value.is_truth) return value.node;
    if (is_pattern(self, value.node)) return number(self, value.node == zeros(self) ? 0 : 1);
    return op(self, VPAND, value.node, number(self, 1));
}

int as_mask(const lowering *self, lowered value) {
    return value.is_truth ? value.node : comparison(self, MAP_NE, value.node, zeros(self));
}

lowered lower_constant(const lowering *self, double value) {
    if (value == 1) return (lowered){.node = ones(self), .is_truth = true};
    if (value == 0 && !signbit(value)) return (lowered){.node = zeros(self), .is_truth = true};
    return (lowered){.node = number(self, value)};
}

static int truth_step(const lowering *self, map_function function, int a, int b, int c) {
    switch (function) {
    case MAP_MAXIMUM:
    case MAP_OR: return op(self, VPOR, a, b);
    case MAP_NE:
    case MAP_XOR: return b == zeros(self) ? a : op(self, VPXOR, a, b);
    case MAP_EQ: return inverted(self, truth_step(self, MAP_NE, a, b, c));
    case MAP_LT: return op(self, VPANDN, a, b);
    case MAP_LE: return inverted(self, op(self, VPANDN, b, a));
    case MAP_WHERE: {
        int chosen = op(self, VPAND, a, b);
        return op(self, VPOR, chosen, op(self, VPANDN, a, c));
    }
    default: return op(self, VPAND, a, b);
    }
}

/* ---- Numbers ---- */

/* Whether it is a constant that is neither 0 nor NaN. */
static bool is_plain_constant(const lowering *self, int node) {
    if (!is_pattern(self, node)) return false;
    double value;
    convert_number(&value, CT_F64, &self->body->patterns[self->body->nodes[node].detail], self->lane);
    return fabs(value) > 0;
}

/* The instructions give their second argument if either is NaN, or if both are zeros. */
static int float_extreme(const lowering *self, x86_op instruction, int a, int b) {
    if (is_plain_constant(self, b)) return op(self, instruction, b, a);
    if (is_pattern(self, b) && b == zeros(self) && (instruction == VMAXPS || instruction == VMAXPD))
        return op(self, VPANDN, float_comparison(self, a, b, X86_LESS_OR_EQUAL), a);
    int extreme = op(self, instruction, a, b);
    return listing_choose(self->body, float_comparison(self, a, a, X86_UNORDERED), a, extreme);
}

static int float_step(const lowering *self, map_function function, int a, int b) {
    static const int roundings[] = {X86_DOWN, X86_UP, X86_AS_SET, X86_TO_ZERO};
    bool is_f32 = self->lane == CT_F32;
    switch (function) {
    case MAP_MAXIMUM: return float_extreme(self, is_f32 ? VMAXPS : VMAXPD, a, b);
    case MAP_MINIMUM: return float_extreme(self, is_f32 ? VMINPS : VMINPD, a, b);
    case MAP_NEG: return op(self, VPXOR, a, sign_bit(self));
    case MAP_ABS: return op(self, VPANDN, sign_bit(self), a);
    case MAP_COPYSIGN: {
        int magnitude = float_step(self, MAP_ABS, a, a);
        return op(self, VPOR, magnitude, op(self, VPAND, b, sign_bit(self)));
    }
    default:
        return listing_op_with(self->body, is_f32 ? VROUNDPS : VROUNDPD, a, NO_NODE,
                               roundings[function - MAP_FLOOR]);
    }
}

/* From the products of the 32-bit halves. That of the two high ones is shifted out. */
static int wide_product(const lowering *self, int a, int b) {
    int first = op(self, VPMULUDQ, listing_op_with(self->body, VPSRLQ, a, NO_NODE, 32), b);
    int second = op(self, VPMULUDQ, listing_op_with(self->body, VPSRLQ, b, NO_NODE, 32), a);
    int crossed = listing_op_with(self->body, VPSLLQ, op(self, VPADDQ, first, second), NO_NODE, 32);
    return op(self, VPADDQ, crossed, op(self, VPMULUDQ, a, b));
}

static int integer_step(const lowering *self, map_function function, int a, int b) {
    x86_op subtract = single_ops[self->lane][MAP_SUB];
    switch (function) {
    case MAP_MUL: return wide_product(self, a, b);
    case MAP_MAXIMUM: return listing_choose(self->body, integer_greater(self, a, b), a, b);
    case MAP_MINIMUM: return listing_choose(self->body, integer_greater(self, a, b), b, a);
    case MAP_NEG: return op(self, subtract, zeros(self), a);
    case MAP_AND: return op(self, VPAND, a, b);
    case MAP_OR: return op(self, VPOR, a, b);
    case MAP_XOR: return op(self, VPXOR, a, b);
    case MAP_ABS:
    case MAP_SHIFT_RIGHT: {
        int is_negative = integer_greater(self, zeros(self), a);
        int flipped = op(self, VPXOR, a, is_negative);
        if (function == MAP_ABS) return op(self, subtract, flipped, is_negative);
        return op(self, VPXOR, op(self, VPSRLVQ, flipped, b), is_negative);
    }
    default: return a; /* it is whole already */
    }
}

static int long_step(const lowering *self, map_function function, int a, int b) {
    if (self->lane == CT_F32 && has_f32_function(function))
        return lower_f32_function(self->body, function, a);
    bool is_unary = argument_count((map_step){.function = function}) == 1;
    self->body->loops = kernels()->maps[self->lane];
    return listing_add(
        self->body,
        (node){.kind = NODE_CALL, .detail = function, .arguments = {a, is_unary ? NO_NODE : b, NO_NODE}});
}

lowered lower_step(const lowering *self, map_function function, const lowered arguments[3]) {
    if (keeps_truths(function) && arguments[0].is_truth && arguments[1].is_truth && arguments[2].is_truth)
        return (lowered){
            .node = truth_step(self, function, arguments[0].node, arguments[1].node, arguments[2].node),
            .is_truth = true};
    if (function == MAP_WHERE) {
        int mask = as_mask(self, arguments[0]);
        int chosen = as_number(self, arguments[1]);
        return (lowered){.node = listing_choose(self->body, mask, chosen, as_number(self, arguments[2]))};
    }
    int a = as_number(self, arguments[0]);
    int b = as_number(self, arguments[1]);
    if (function >= MAP_EQ && function <= MAP_LE)
        return (lowered){.node = comparison(self, function, a, b), .is_truth = true};
    if (!is_few_instructions(function, self->lane)) return (lowered){.node = long_step(self, function, a, b)};
    x86_op single = single_ops[self->lane][function];
    if (single) return (lowered){.node = op(self, single, a, form_of(single) == X86_UNARY ? NO_NODE : b)};
    return (lowered){.node = is_floating(self->lane) ? float_step(self, function, a, b)
                                                     : integer_step(self, function, a, b)};
}

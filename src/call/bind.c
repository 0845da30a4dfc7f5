/* Matching boxed arguments to one signature. Positional and named values are paired with its parameters and
 * converted to their C types, and the rest take their defaults. A mismatch is only noted, since another
 * overload may suit; it is put into words if none does. */
#include "call/bind.h"

#include "core/list.h"
#include "core/tensor.h"

#include <string.h>

static bool is_number(const ct_value *value) {
    return value->kind >= CT_VALUE_BOOL && value->kind <= CT_VALUE_FLOAT;
}

static double real_in(const ct_value *value) {
    if (value->kind == CT_VALUE_FLOAT) return value->as.real;
    return value->kind == CT_VALUE_UINT ? (double)value->as.natural : (double)value->as.integer;
}

static ct_tensor *box_number(const ct_value *value) {
    if (value->kind == CT_VALUE_BOOL) return ct_bool(value->as.integer);
    if (value->kind == CT_VALUE_FLOAT) return ct_float(value->as.real);
    return value->kind == CT_VALUE_UINT ? ct_uint(value->as.natural) : ct_int(value->as.integer);
}

static bool convert_ints(binding *self, const ct_value *items, int64_t count, argument *to) {
    bool is_short = count >= 0 && self->words_used + count <= BINDING_WORDS;
    int64_t *integers = is_short ? self->integers + self->words_used : scoped_array(count, CT_I64);
    if (is_short) self->words_used += count;
    for (int64_t i = 0; integers && i < count; i++)
        integers[i] = items[i].kind == CT_VALUE_NONE ? CT_NO_INT : items[i].as.integer;
    to->ints = (ct_ints){integers, count};
    return integers;
}

/* An alias looks at its handles before any op has checked them. */
static bool holds_its_kind(const binding *self, const ct_value *value) {
    return value->kind < CT_VALUE_TENSOR || value->kind == CT_VALUE_COMPLEX || value->kind > CT_VALUE_PLAN ||
           expect_handle(NULL, value->as.handle, (object_kind)(value->kind - CT_VALUE_TENSOR), self->culprit);
}

/* As in PyTorch, a tensor with one element may stand for a number, and 0 and 1 for bools. Reading one waits
 * for its device. */
static ct_value eased(const binding *self, parameter_type type, const ct_value *value) {
    bool wants_int = type == TYPE_INT || type == TYPE_INTS || type == TYPE_SEED,
         wants_float = type == TYPE_FLOAT || type == TYPE_FLOATS;
    ct_value other = *value;
    if (value->kind == CT_VALUE_TENSOR && (wants_int || wants_float || type == TYPE_BOOL) &&
        holds_its_kind(self, value) && numel_of(value->as.handle) == 1 &&
        !ct_requires_grad(value->as.handle) && !holds_complex(value->as.handle)) {
        const ct_tensor *x = value->as.handle;
        other = is_floating(dtype_of(x)) ? (ct_value){CT_VALUE_FLOAT, .as.real = ct_item(x)}
                                         : (ct_value){CT_VALUE_INT, .as.integer = ct_item_int(x)};
    }
    if (type == TYPE_BOOL && other.kind == CT_VALUE_INT && (other.as.integer == 0 || other.as.integer == 1))
        other.kind = CT_VALUE_BOOL;
    if (wants_int && other.kind == CT_VALUE_BOOL) other.kind = CT_VALUE_INT;
    return other;
}

/* A vector of integers may stand for a sequence of them. */
static bool convert_vector(const ct_tensor *x, argument *to) {
    if (rank_of(x) != 1 || !is_integer(dtype_of(x))) return false;
    int64_t *integers = scoped_array(numel_of(x), CT_I64);
    to->ints = (ct_ints){integers, numel_of(x)};
    return integers && !ct_read(x, CT_SPAN(integers, numel_of(x)));
}

static bool convert_sequence(binding *self, const parameter *wanted, const ct_value *items, int64_t count,
                             argument *to) {
    parameter_type type = wanted->type;
    if (self->is_lenient && count > 0) {
        ct_value *others = scoped_array(count * (int64_t)sizeof *others, CT_U8);
        for (int64_t i = 0; others && i < count; i++) others[i] = eased(self, type, &items[i]);
        if (!(items = others)) return false;
    }
    int64_t item_kind = type == TYPE_TENSORS   ? CT_VALUE_TENSOR
                        : type == TYPE_MODULES ? CT_VALUE_MODULE
                                               : CT_VALUE_INT;
    for (int64_t i = 0; i < count; i++) {
        self->given = &items[i];
        bool is_gap = items[i].kind == CT_VALUE_NONE && wanted->flags & TAKES_GAPS;
        if (type == TYPE_FLOATS ? !is_number(&items[i]) : items[i].kind != item_kind && !is_gap) return false;
    }
    if (type == TYPE_FLOATS) {
        double *reals = scoped_array(count, CT_F64);
        for (int64_t i = 0; reals && i < count; i++) reals[i] = real_in(&items[i]);
        to->floats = (ct_floats){reals, count};
        return reals;
    }
    if (item_kind == CT_VALUE_INT) return convert_ints(self, items, count, to);
    to->handle = list_new(count);
    for (int64_t i = 0; i < count; i++) {
        bool is_gap = items[i].kind == CT_VALUE_NONE;
        if (!holds_its_kind(self, &items[i])) return false;
        list_append(to->handle, is_gap ? CT_NONE : items[i].as.handle);
    }
    return to->handle;
}

static bool convert_pair(binding *self, const parameter *wanted, const ct_value *pair, argument *to) {
    argument halves[2];
    for (int i = 0; i < 2; i++)
        if (pair[i].kind != CT_VALUE_SEQUENCE || pair[i].as.sequence.count != pair->as.sequence.count ||
            !convert_sequence(self, wanted, pair[i].as.sequence.items, pair[i].as.sequence.count, &halves[i]))
            return false;
    int64_t count = halves->ints.count, *joined = scoped_array(2 * count, CT_I64);
    for (int i = 0; joined && i < 2; i++)
        memcpy(joined + i * count, halves[i].ints.items, count * sizeof *joined);
    to->ints = (ct_ints){joined, 2 * count};
    return joined;
}

static bool convert(binding *self, const parameter *wanted, const ct_value *value, argument *to) {
    self->given = value;
    ct_value other;
    if (self->is_lenient) {
        other = eased(self, wanted->type, value);
        if (wanted->type == TYPE_INTS && other.kind == CT_VALUE_TENSOR)
            return holds_its_kind(self, value) && convert_vector(value->as.handle, to);
        value = &other;
    }
    int64_t kind = value->kind;
    if (kind == CT_VALUE_NONE) {
        *to = wanted->flags & NONE_IS_NAN ? (argument){.real = NAN} : wanted->fallback;
        return wanted->flags & TAKES_NONE;
    }
    if (!holds_its_kind(self, value)) return false;
    memcpy(to, &value->as, sizeof *to);
    switch (wanted->type) {
    case TYPE_TENSOR: return kind == CT_VALUE_TENSOR;
    case TYPE_OPERAND:
    case TYPE_SCALAR:
        if (kind == CT_VALUE_COMPLEX) return (to->handle = new_scalar(CT_C128, value->as.parts));
        if (is_number(value)) return (to->handle = box_number(value));
        return kind == CT_VALUE_TENSOR && (wanted->type == TYPE_OPERAND || ct_ndim(to->handle) == 0);
    case TYPE_MODULE: return kind == CT_VALUE_MODULE;
    case TYPE_OPTIMIZER: return kind == CT_VALUE_OPTIMIZER;
    case TYPE_GENERATOR: return kind == CT_VALUE_GENERATOR;
    case TYPE_FUNCTION: return kind == CT_VALUE_FUNCTION;
    case TYPE_HOOK: return kind == CT_VALUE_HOOK;
    case TYPE_DICT: return kind == CT_VALUE_DICT;
    case TYPE_SCHEDULER: return kind == CT_VALUE_SCHEDULER;
    case TYPE_PLAN: return kind == CT_VALUE_PLAN;
    case TYPE_BOOL: return kind == CT_VALUE_BOOL;
    case TYPE_INT: return kind == CT_VALUE_INT;
    case TYPE_SEED: return kind == CT_VALUE_INT || kind == CT_VALUE_UINT;
    case TYPE_FLOAT:
        if (is_number(value)) to->real = real_in(value);
        return is_number(value);
    case TYPE_DTYPE: return kind == CT_VALUE_DTYPE;
    case TYPE_STRING: return kind == CT_VALUE_STRING;
    case TYPE_INDICES: return kind == CT_VALUE_INDICES;
    case TYPE_INTS_PAIR:
        return kind == CT_VALUE_SEQUENCE && value->as.sequence.count == 2 &&
               convert_pair(self, wanted, value->as.sequence.items, to);
    case TYPE_TENSORS:
    case TYPE_MODULES:
    case TYPE_INTS:
    case TYPE_FLOATS:
        if (kind == CT_VALUE_SEQUENCE)
            return convert_sequence(self, wanted, value->as.sequence.items, value->as.sequence.count, to);
        if (kind == CT_VALUE_LIST) return wanted->type == TYPE_TENSORS || wanted->type == TYPE_MODULES;
        return wanted->flags & TAKES_ONE && convert_sequence(self, wanted, value, 1, to);
    }
    return false;
}

static bool convert_out(binding *self, const overload *signature, const ct_value *value) {
    bool is_sequence = value->kind == CT_VALUE_SEQUENCE && signature->out_count > 1;
    const ct_value *items = is_sequence ? value->as.sequence.items : value;
    self->culprit = "out";
    self->expected = signature->out_count > 1 ? TYPE_TENSORS : TYPE_TENSOR;
    self->given = value;
    if (!(self->has_out = value->kind != CT_VALUE_NONE)) return true;
    if ((is_sequence ? value->as.sequence.count : 1) != signature->out_count) return false;
    for (int i = 0; i < signature->out_count; i++) {
        if ((self->given = &items[i])->kind != CT_VALUE_TENSOR || !holds_its_kind(self, &items[i]))
            return false;
        self->arguments[signature->count + i].handle = items[i].as.handle;
    }
    return true;
}

static bool mismatch(binding *self, const char *problem, const char *culprit) {
    self->problem = problem;
    self->culprit = culprit;
    return false;
}

static int find_exactly(const overload *signature, const char *name) {
    for (int at = 0; at < signature->count; at++)
        if (!strcmp(signature->parameters[at].name, name)) return at;
    return -1;
}

static int find_parameter(const binding *self, const overload *signature, const char *name) {
    /* NumPy's names, and those that PyTorch gives one argument in different places. */
    static const char *const others[][2] = {{"axis", "dim"},   {"axis", "dims"}, {"keepdims", "keepdim"},
                                            {"dims", "dim"},   {"dim", "dims"},  {"shape", "size"},
                                            {"size", "shape"}, {"input", "A"},   {"input", "x"},
                                            {"x", "input"},    {"a", "input"}};
    int at = find_exactly(signature, name);
    for (size_t i = 0; at < 0 && self->is_lenient && i < sizeof others / sizeof *others; i++)
        if (!strcmp(name, others[i][0])) at = find_exactly(signature, others[i][1]);
    return at;
}

bool bind_arguments(binding *self, const overload *signature, const ct_value *values, int64_t count) {
    int64_t positional = 0;
    while (positional < count && !values[positional].name) positional++;
    unsigned filled = 0;
    self->words_used = 0;
    self->problem = NULL;
    self->has_out = false;
    for (int64_t i = 0; i < count; i++) {
        int at = i < positional   ? (int)i
                 : values[i].name ? find_parameter(self, signature, values[i].name)
                                  : signature->count;
        if (at < 0 && signature->call_out && values[i].name && !strcmp(values[i].name, "out")) {
            if (!convert_out(self, signature, &values[i])) return false;
            continue;
        }
        if (at < 0) return mismatch(self, "there is no argument", values[i].name);
        const parameter *wanted = at < signature->count ? &signature->parameters[at] : NULL;
        if (!wanted || (i < positional && wanted->flags & KEYWORD_ONLY))
            return mismatch(self, "too many positional arguments", NULL);
        if (filled >> at & 1) return mismatch(self, "two values for", wanted->name);
        filled |= 1u << at;
        self->culprit = wanted->name;
        self->expected = wanted->type;
        if (i < positional && wanted->flags & VARIADIC && values[i].kind != CT_VALUE_SEQUENCE &&
            values[i].kind != CT_VALUE_LIST) {
            if (!convert_sequence(self, wanted, values + i, positional - i, &self->arguments[at]))
                return false;
            i = positional - 1;
        } else if (!convert(self, wanted, &values[i], &self->arguments[at])) {
            return false;
        }
    }
    for (int at = 0; at < signature->count; at++) {
        if (filled >> at & 1) continue;
        if (!(signature->parameters[at].flags & HAS_DEFAULT))
            return mismatch(self, "missing the argument", signature->parameters[at].name);
        self->arguments[at] = signature->parameters[at].fallback;
    }
    return !signature->allows || signature->allows(self->arguments) ||
           mismatch(self, "it is for other values", NULL);
}

const char *name_of_kind(const ct_value *value) {
    static const char *const names[] = {"None", "bool",   "int",       "int past int64", "float",
                                        "str",  "dtype",  "sequence",  "indices",        "Tensor",
                                        "list", "Module", "Optimizer", "Generator",      "function",
                                        "Hook", "Dict",   "Scheduler", "complex",        "Plan"};
    return (uint64_t)value->kind < sizeof names / sizeof *names ? names[value->kind]
                                                                : "an unknown kind of value";
}

void explain_mismatch(const binding *self, text_writer *writer) {
    static const char *const wanted[] = {
        [TYPE_TENSOR] = "a Tensor",
        [TYPE_OPERAND] = "a Tensor or a number",
        [TYPE_SCALAR] = "a number or a 0-d Tensor",
        [TYPE_TENSORS] = "a sequence of Tensors",
        [TYPE_MODULE] = "a Module",
        [TYPE_MODULES] = "Modules",
        [TYPE_OPTIMIZER] = "an Optimizer",
        [TYPE_GENERATOR] = "a Generator",
        [TYPE_FUNCTION] = "a function",
        [TYPE_HOOK] = "a Hook",
        [TYPE_DICT] = "a Dict",
        [TYPE_SCHEDULER] = "a Scheduler",
        [TYPE_PLAN] = "a Plan",
        [TYPE_SEED] = "an int",
        [TYPE_INTS_PAIR] = "two sequences of as many ints",
        [TYPE_BOOL] = "a bool",
        [TYPE_INT] = "an int",
        [TYPE_FLOAT] = "a number",
        [TYPE_INTS] = "ints",
        [TYPE_FLOATS] = "numbers",
        [TYPE_DTYPE] = "a dtype",
        [TYPE_STRING] = "a str",
        [TYPE_INDICES] = "indices",
    };
    if (!self->problem)
        text_add(writer, "`%s` must be %s, not %s", self->culprit, wanted[self->expected],
                 name_of_kind(self->given));
    else if (self->culprit)
        text_add(writer, "%s `%.80s`", self->problem, self->culprit);
    else
        text_add(writer, "%s", self->problem);
}

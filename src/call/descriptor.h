/* The run-time form of the op table, which tools/opgen writes to generated/descriptors.c. */
#ifndef CALL_DESCRIPTOR_H
#define CALL_DESCRIPTOR_H

#include <corten/corten.h>

typedef enum {
    TYPE_TENSOR,
    TYPE_OPERAND, /* a tensor or a number */
    TYPE_SCALAR,  /* a number or a 0-d tensor */
    TYPE_TENSORS,
    TYPE_MODULE,
    TYPE_MODULES,
    TYPE_OPTIMIZER,
    TYPE_GENERATOR,
    TYPE_FUNCTION,
    TYPE_HOOK,
    TYPE_DICT,
    TYPE_SCHEDULER,
    TYPE_PLAN,
    TYPE_BOOL,
    TYPE_INT,
    TYPE_FLOAT,
    TYPE_SEED, /* any 64 bits */
    TYPE_INTS,
    TYPE_INTS_PAIR, /* two sequences of one length, joined */
    TYPE_FLOATS,
    TYPE_DTYPE,
    TYPE_STRING,
    TYPE_INDICES
} parameter_type;

/* An argument as the C function takes it. */
typedef union {
    void *handle;
    int64_t integer;
    double real;
    const char *string;
    ct_ints ints;
    ct_floats floats;
    ct_indices indices;
} argument;

enum {
    HAS_DEFAULT = 1,
    TAKES_NONE = 2, /* which then means the default */
    KEYWORD_ONLY = 4,
    VARIADIC = 8,    /* its items may also come as the remaining positional arguments */
    TAKES_ONE = 16,  /* item, in place of a sequence */
    TAKES_GAPS = 32, /* an item may be None */
    NONE_IS_NAN = 64 /* a layer's setting, for which None is a value apart from the default */
};

typedef struct {
    const char *name;
    parameter_type type;
    int flags;
    argument fallback;
} parameter;

enum { MAX_PARAMETERS = 20 };

typedef struct {
    void (*call)(const argument *arguments, ct_outcome *outcome);
    const parameter *parameters;
    int count, out_count;
    /* Both are optional. For the first, the tensors of `out` follow the arguments. */
    void (*call_out)(const argument *arguments, ct_outcome *outcome);
    bool (*allows)(const argument *arguments);
} overload;

struct ct_op {
    const char *name, *doc;
    const overload *const *overloads; /* tried in order, up to a NULL */
    bool is_property;
};

typedef struct {
    const char *name;
    const void *defaults; /* begins with its size */
} named_options;

/* Both are sorted by name. */
extern const ct_op op_descriptors[];
extern const named_options options_descriptors[];
extern const int64_t op_descriptor_count, options_descriptor_count;

static inline void give_handle(ct_outcome *outcome, ct_value_kind kind, const char *name, void *result) {
    if (result != CT_NONE) outcome->values[outcome->count++] = (ct_value){kind, name, {.handle = result}};
}

/* Gives back an argument, which is a handle. This can fail, so it comes before the op that writes to it. */
bool give_again(ct_outcome *outcome, const char *name, const void *argument);

static inline void give_natural(ct_outcome *outcome, uint64_t result) {
    outcome->values[outcome->count++] =
        (ct_value){result > INT64_MAX ? CT_VALUE_UINT : CT_VALUE_INT, NULL, {.natural = result}};
}

static inline void give_integer(ct_outcome *outcome, ct_value_kind kind, int64_t result) {
    outcome->values[outcome->count++] = (ct_value){kind, NULL, {.integer = result}};
}

static inline void give_real(ct_outcome *outcome, double result) {
    outcome->values[outcome->count++] = (ct_value){CT_VALUE_FLOAT, NULL, {.real = result}};
}

static inline void give_string(ct_outcome *outcome, const char *result) {
    if (result) outcome->values[outcome->count++] = (ct_value){CT_VALUE_STRING, NULL, {.string = result}};
}

#endif

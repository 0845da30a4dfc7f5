/* The op table at run time: list the ops and call them with boxed arguments, so that a binding needs no
 * code per op. ct_call resolves PyTorch's overloads, aliases, keywords and defaults. */
#ifndef CORTEN_CALL_H
#define CORTEN_CALL_H

#include <corten/handle.h>

/* All the signatures under one of PyTorch's dotted names: "sum", "Tensor.sum", "nn.functional.relu",
 * "nn.Linear", "optim.SGD". Ops and their strings are static. */
typedef struct ct_op ct_op;

CT_API int64_t ct_op_count(void);
/* NULL if there is no such op. Positions may differ between versions; names do not. */
CT_API const ct_op *ct_op_at(int64_t position);
CT_API const ct_op *ct_op_find(const char *name);

CT_API const char *ct_op_name(const ct_op *op);
/* Each signature on a line, followed by its description. */
CT_API const char *ct_op_doc(const ct_op *op);
/* Whether PyTorch spells it without parentheses, as in x.T. */
CT_API bool ct_op_is_property(const ct_op *op);

typedef enum ct_value_kind {
    CT_VALUE_NONE = 0,
    CT_VALUE_BOOL = 1,       /* as.integer */
    CT_VALUE_INT = 2,        /* as.integer */
    CT_VALUE_UINT = 3,       /* as.natural, for integers past INT64_MAX */
    CT_VALUE_FLOAT = 4,      /* as.real */
    CT_VALUE_STRING = 5,     /* as.string, also for a device; copy a result before the next call */
    CT_VALUE_DTYPE = 6,      /* as.integer */
    CT_VALUE_SEQUENCE = 7,   /* as.sequence, of numbers or handles; only as an argument */
    CT_VALUE_INDICES = 8,    /* as.indices; only as an argument */
    CT_VALUE_TENSOR = 9,     /* as.handle */
    CT_VALUE_LIST = 10,      /* as.handle */
    CT_VALUE_MODULE = 11,    /* as.handle */
    CT_VALUE_OPTIMIZER = 12, /* as.handle */
    CT_VALUE_GENERATOR = 13, /* as.handle */
    CT_VALUE_FUNCTION = 14,  /* as.handle */
    CT_VALUE_HOOK = 15,      /* as.handle */
    CT_VALUE_DICT = 16,      /* as.handle */
    CT_VALUE_SCHEDULER = 17, /* as.handle */
    CT_VALUE_COMPLEX = 18,   /* as.parts, real and imaginary; only as an argument */
    CT_VALUE_PLAN = 19       /* as.handle */
} ct_value_kind;

typedef struct ct_value {
    int64_t kind;     /* a ct_value_kind */
    const char *name; /* an argument's keyword or a result's field; otherwise NULL */
    union {
        int64_t integer;
        uint64_t natural;
        double real;
        double parts[2];
        const char *string;
        void *handle;
        ct_indices indices;
        struct {
            const struct ct_value *items;
            int64_t count;
        } sequence;
    } as;
} ct_value;

typedef struct ct_outcome {
    int64_t count;      /* of results; 0 after a failure */
    ct_value values[8]; /* their handles are held: the caller frees them */
    char error[512];    /* "" after a success */
    /* All of a message that did not fit, or NULL. Valid until the thread's next call. */
    const char *long_error;
} ct_outcome;

typedef struct ct_call_options {
    size_t size;
    /* This call's settings, for languages whose tasks move between threads; or NULL for the thread's. */
    const ct_scope_options *settings;
    /* Called at most once, on the calling thread, when the call proves long: the moment to release an
     * interpreter's lock. It must not call the library. */
    void (*on_long_work)(void *context);
    void *context;
} ct_call_options;

/* Calls `op` with positional arguments followed by named ones. `options` may be NULL. The call neither reads
 * nor changes the thread's scopes and pending failure. An in-place op gives back its first argument,
 * and one called with `out` gives back that. Results that are CT_NONE or NULL strings are left out. */
CT_API ct_status ct_call(const ct_op *op, const ct_value *arguments, int64_t count,
                         const ct_call_options *options, ct_outcome *outcome);

/* For a binding whose collector must see cycles through hooks. If nothing but this handle keeps a tensor's
 * hooks alive, calls `visit` with the context of each one's function, until that returns other than 0, and
 * returns that. */
CT_API int ct_private_visit_hooks(const ct_tensor *tensor, int (*visit)(void *context, void *argument),
                                  void *argument);

#endif

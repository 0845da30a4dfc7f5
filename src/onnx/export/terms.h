/* A graph that is being exported, as a list of terms. A term is one value: an input, a constant, or an ONNX
 * operator on earlier terms. They nest as ops do, since NULL is a failure that every function here passes on.
 */
#ifndef ONNX_EXPORT_TERMS_H
#define ONNX_EXPORT_TERMS_H

#include "onnx/model.h"

enum { MOST_TERM_ATTRIBUTES = 6 };

typedef struct term {
    const char *op;     /* NULL for an input or a constant */
    const char *name;   /* of an input, a weight or an output; the others get numbers */
    const char *origin; /* the op that it comes from, for messages */
    struct term **inputs;
    int input_count, attribute_count;
    onnx_attribute attributes[MOST_TERM_ATTRIBUTES];
    const ct_tensor *constant; /* contiguous */
    ct_dtype dtype;
    ct_ints shape;
    bool is_second; /* of its operator's two outputs */
    bool is_idle;   /* at these sizes it gives its first input, so it is left out if it does at all sizes */
    bool is_target; /* of a Reshape, so one of its sizes may be -1 */
    bool is_needed;
    int number;
    struct term *stand_in; /* what takes its place, or NULL */
} term;

typedef struct {
    arena memory;
    table held; /* the constants */
    term **items;
    int count;
    int opset;
    const char *origin; /* of new terms */
} term_list;

void free_terms(term_list *self);

/* Borrowed terms, as an argument. */
typedef struct {
    term *const *items;
    int count;
} terms;
#define TERMS(...)                                                                                           \
    ((terms){(term *const[]){__VA_ARGS__}, (int)(sizeof((term *const[]){__VA_ARGS__}) / sizeof(term *))})

term *new_term(term_list *self, const char *op, terms inputs, ct_dtype dtype, ct_ints shape);
/* These give the term back. */
term *with_int(term *self, const char *name, int64_t value);
term *with_float(term *self, const char *name, double value);
term *with_text(term *self, const char *name, const char *value);
term *with_ints(term_list *all, term *self, const char *name, ct_ints values);

/* It shares the tensor. */
term *constant_term(term_list *self, const ct_tensor *values);
term *ints_term(term_list *self, ct_ints values);
term *number_term(term_list *self, double value, ct_dtype dtype);

/* With the shape that the inputs broadcast to, and the dtype of the last, or bool. */
term *elementwise(term_list *self, const char *op, terms inputs);
term *comparison(term_list *self, const char *op, term *a, term *b);

term *cast_term(term_list *self, term *x, ct_dtype dtype);
term *reshaped(term_list *self, term *x, ct_ints shape);
term *expanded(term_list *self, term *x, ct_ints shape);
term *permuted(term_list *self, term *x, const int64_t *order);
/* The box that begins at `starts`. */
term *box_of(term_list *self, term *x, const int64_t *starts, ct_ints sizes);
term *joined(term_list *self, terms pieces, int axis);
/* int64 first, first + step, and so on, with `trailing` dimensions of size 1 after them. */
term *counted(term_list *self, int64_t first, int64_t count, int64_t step, int trailing);

/* Fails, saying that the op which is being exported has no form in ONNX. `reason` goes on from "it". */
void *refuse_export(const term_list *self, const char *reason);

#endif

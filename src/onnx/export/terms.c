/* Making terms. Whether one is made never follows from the sizes, since the lists for several sizes must be
 * alike. */
#include "onnx/export/terms.h"

#include "core/memory.h"
#include "onnx/operators/operator.h"
#include "onnx/types.h"

void free_terms(term_list *self) {
    table_clear(&self->held);
    memory_free(self->items);
    arena_free(&self->memory);
}

void *refuse_export(const term_list *self, const char *reason) {
    return fail_null(CT_ERR_UNSUPPORTED, "%s cannot be exported, since it %s",
                     self->origin ? self->origin : "the model", reason);
}

static ct_ints copy_of_ints(term_list *self, ct_ints given) {
    int64_t *items = arena_take(&self->memory, ((size_t)given.count + 1) * sizeof *items);
    for (int64_t i = 0; items && i < given.count; i++) items[i] = given.items[i];
    return (ct_ints){items, given.count};
}

term *new_term(term_list *self, const char *op, terms inputs, ct_dtype dtype, ct_ints shape) {
    for (int i = 0; i < inputs.count; i++)
        if (!inputs.items[i]) return NULL;
    term *made = arena_zeros(&self->memory, sizeof *made + inputs.count * sizeof(term *));
    shape = copy_of_ints(self, shape);
    if (!made || !shape.items || !memory_grow(&self->items, self->count, sizeof(term *))) return NULL;
    *made = (term){.op = op,
                   .origin = self->origin,
                   .inputs = (term **)(made + 1),
                   .input_count = inputs.count,
                   .dtype = dtype,
                   .shape = shape};
    for (int i = 0; i < inputs.count; i++) made->inputs[i] = inputs.items[i];
    self->items[self->count++] = made;
    return made;
}

/* ---- Attributes ---- */

static term *with_attribute(term *self, onnx_attribute added) {
    assert(!self || self->attribute_count < MOST_TERM_ATTRIBUTES);
    if (self) self->attributes[self->attribute_count++] = added;
    return self;
}

term *with_int(term *self, const char *name, int64_t value) {
    return with_attribute(self, (onnx_attribute){.name = name, .type = INT_ATTRIBUTE, .integer = value});
}

term *with_float(term *self, const char *name, double value) {
    return with_attribute(self, (onnx_attribute){.name = name, .type = FLOAT_ATTRIBUTE, .real = value});
}

term *with_text(term *self, const char *name, const char *value) {
    return with_attribute(self, (onnx_attribute){.name = name, .type = TEXT_ATTRIBUTE, .text = value});
}

term *with_ints(term_list *all, term *self, const char *name, ct_ints values) {
    values = copy_of_ints(all, values);
    return values.items
               ? with_attribute(self,
                                (onnx_attribute){.name = name, .type = INTS_ATTRIBUTE, .integers = values})
               : NULL;
}

/* ---- Constants ---- */

term *constant_term(term_list *self, const ct_tensor *values) {
    const table_entry *held = table_set(&self->held, scoped_text("%" PRId64, self->held.count), values);
    term *made = held ? new_term(self, NULL, (terms){.count = 0}, dtype_of(values), shape_of(values)) : NULL;
    if (made) made->constant = value_in(held);
    return made;
}

term *ints_term(term_list *self, ct_ints values) { return constant_term(self, ints_as_tensor(values, true)); }

/* An integer dtype takes an infinity for its own extreme. */
term *number_term(term_list *self, double value, ct_dtype dtype) {
    const bool is_extreme = !is_floating(dtype) && fabs(value) >= 0x1p63;
    const ct_tensor *exact =
        is_extreme ? identity_of(value > 0 ? MAP_MINIMUM : MAP_MAXIMUM, dtype) : ct_float(value);
    return constant_term(self, exact ? copied_into(new_literal(CT_INTS(), dtype), exact) : NULL);
}

/* ---- Operators ---- */

term *elementwise(term_list *self, const char *op, terms inputs) {
    layout shaped = {.ndim = 0};
    for (int i = 0; i < inputs.count; i++) {
        if (!inputs.items[i]) return NULL;
        layout_broadcast(&shaped, inputs.items[i]->shape);
    }
    return new_term(self, op, inputs, inputs.items[inputs.count - 1]->dtype, layout_shape(&shaped));
}

term *comparison(term_list *self, const char *op, term *a, term *b) {
    term *made = elementwise(self, op, TERMS(a, b));
    if (made) made->dtype = CT_BOOL;
    return made;
}

term *cast_term(term_list *self, term *x, ct_dtype dtype) {
    if (!x || x->dtype == dtype) return x;
    if (x->constant && !x->name) return constant_term(self, ct_to(x->constant, .dtype = dtype));
    return with_int(new_term(self, "Cast", TERMS(x), dtype, x->shape), "to", code_of_dtype(dtype));
}

static term *idle_if_alike(term *made) {
    if (made) made->is_idle = same_ints(made->shape, made->inputs[0]->shape);
    return made;
}

term *reshaped(term_list *self, term *x, ct_ints shape) {
    if (x && x->op && is_named(x->op, "Reshape")) x = x->inputs[0];
    term *target = x ? ints_term(self, shape) : NULL;
    if (!target) return NULL;
    target->is_target = true;
    return idle_if_alike(
        with_int(new_term(self, "Reshape", TERMS(x, target), x->dtype, shape), "allowzero", 1));
}

term *expanded(term_list *self, term *x, ct_ints shape) {
    return x ? idle_if_alike(new_term(self, "Expand", TERMS(x, ints_term(self, shape)), x->dtype, shape))
             : NULL;
}

term *permuted(term_list *self, term *x, const int64_t *order) {
    int64_t shape[MAX_RANK];
    bool moves = false;
    for (int d = 0; x && d < x->shape.count; d++) {
        shape[d] = x->shape.items[order[d]];
        moves |= order[d] != d;
    }
    if (!moves) return x;
    return with_ints(self, new_term(self, "Transpose", TERMS(x), x->dtype, ct_ints_of(shape, x->shape.count)),
                     "perm", ct_ints_of(order, x->shape.count));
}

term *box_of(term_list *self, term *x, const int64_t *starts, ct_ints sizes) {
    if (!x || !sizes.count) return x;
    int64_t ends[MAX_RANK];
    for (int d = 0; d < sizes.count; d++) ends[d] = starts[d] + sizes.items[d];
    return idle_if_alike(new_term(self, "Slice",
                                  TERMS(x, ints_term(self, ct_ints_of(starts, sizes.count)),
                                        ints_term(self, ct_ints_of(ends, sizes.count))),
                                  x->dtype, sizes));
}

term *joined(term_list *self, terms pieces, int axis) {
    int64_t shape[MAX_RANK], length = 0;
    for (int i = 0; i < pieces.count; i++) {
        if (!pieces.items[i]) return NULL;
        length += pieces.items[i]->shape.items[axis];
    }
    const term *first = pieces.items[0];
    for (int d = 0; d < first->shape.count; d++) shape[d] = d == axis ? length : first->shape.items[d];
    return with_int(new_term(self, "Concat", pieces, first->dtype, ct_ints_of(shape, first->shape.count)),
                    "axis", axis);
}

term *counted(term_list *self, int64_t first, int64_t count, int64_t step, int trailing) {
    term *steps = new_term(self, "Range",
                           TERMS(number_term(self, 0, CT_I64), number_term(self, (double)count, CT_I64),
                                 number_term(self, 1, CT_I64)),
                           CT_I64, CT_INTS(count));
    steps = elementwise(self, "Mul", TERMS(steps, number_term(self, (double)step, CT_I64)));
    int64_t shape[MAX_RANK + 1];
    for (int d = 0; d <= trailing; d++) shape[d] = d ? 1 : count;
    return reshaped(self, elementwise(self, "Add", TERMS(steps, number_term(self, (double)first, CT_I64))),
                    ct_ints_of(shape, trailing + 1));
}

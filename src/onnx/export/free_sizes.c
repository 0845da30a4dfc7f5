/* Compares recordings term by term, and finds the constants that follow the free sizes. */
#include "onnx/export/free_sizes.h"

#include "core/memory.h"

enum { MOST_PRODUCTS = 1 << MOST_FREE_SIZES };

static term *actual(term *x) {
    while (x->stand_in) x = x->stand_in;
    return x;
}

static void mark_needed(const recording *self) {
    for (int i = 0; i < self->list.count; i++)
        self->list.items[i]->is_needed = i < self->input_count || i >= self->list.count - self->output_count;
    for (int i = self->list.count - 1; i >= 0; i--) {
        term *each = self->list.items[i];
        for (int j = 0; each->is_needed && j < each->input_count; j++) {
            each->inputs[j] = actual(each->inputs[j]);
            each->inputs[j]->is_needed = true;
        }
    }
}

/* And numbers the rest. */
static void drop_unneeded(recording *self) {
    mark_needed(self);
    int count = 0;
    for (int i = 0; i < self->list.count; i++) {
        term *each = self->list.items[i];
        each->number = count;
        if (each->is_needed) self->list.items[count++] = each;
    }
    self->list.count = count;
}

/* ---- Comparing ---- */

static bool same_attribute(const onnx_attribute *a, const onnx_attribute *b) {
    if (!is_named(a->name, b->name)) return false;
    if (a->type == INTS_ATTRIBUTE) return same_ints(a->integers, b->integers);
    if (a->type == TEXT_ATTRIBUTE) return is_named(a->text, b->text);
    return a->type == INT_ATTRIBUTE ? a->integer == b->integer : a->real == b->real;
}

static bool are_alike(const term *a, const term *b) {
    bool alike = (a->op && b->op ? is_named(a->op, b->op) : a->op == b->op) && !a->constant == !b->constant &&
                 a->dtype == b->dtype && a->shape.count == b->shape.count &&
                 a->input_count == b->input_count && a->attribute_count == b->attribute_count;
    for (int i = 0; alike && i < a->input_count; i++) alike = a->inputs[i]->number == b->inputs[i]->number;
    for (int i = 0; alike && i < a->attribute_count; i++)
        alike = same_attribute(&a->attributes[i], &b->attributes[i]);
    return alike;
}

static void *refuse_for_sizes(term_list *list, const term *x) {
    list->origin = x->origin;
    return refuse_export(
        list, "does other work at other sizes, or follows them in a way that is no sum of products");
}

static bool expect_alike(recording *all, int count) {
    term_list *first = &all[0].list;
    for (int i = 0; i < first->count; i++) {
        term *own = first->items[i];
        for (int r = 1; r < count; r++) {
            const term_list *other = &all[r].list;
            const bool ends_alike = i + 1 < first->count || other->count == first->count;
            if (i >= other->count || !ends_alike || !are_alike(own, other->items[i]))
                return refuse_for_sizes(first, own);
            own->is_idle &= other->items[i]->is_idle;
        }
        if (own->is_idle) own->stand_in = own->inputs[0];
    }
    return true;
}

static bool hold_the_same(const term *a, const term *b) {
    if (a->name || b->name) return a->name && b->name && is_named(a->name, b->name);
    return same_ints(a->shape, b->shape) &&
           (!numel_of(a->constant) ||
            !memcmp(first_element(a->constant), first_element(b->constant), (size_t)bytes_in(a->constant)));
}

/* ---- Constants that follow the sizes ---- */

/* Bit i of a product's number says whether free size i is in it. */
static bool find_coefficients(const free_sizes *sizes, const double *seen, double *coefficients) {
    const int count = 1 << sizes->count;
    memcpy(coefficients, seen, count * sizeof *seen);
    for (int i = 0; i < sizes->count; i++)
        for (int product = 0; product < count; product++) {
            if (!(product >> i & 1)) continue;
            coefficients[product] -= coefficients[product ^ 1 << i];
            coefficients[product ^ 1 << i] -= (double)sizes->items[i].least * coefficients[product];
        }
    double foretold = 0;
    for (int product = 0; product < count; product++) {
        double value = coefficients[product];
        if (value != floor(value) || fabs(value) > 0x1p52) return false;
        for (int i = 0; i < sizes->count; i++)
            value *= product >> i & 1 ? (double)size_in_recording(sizes, i, count) : 1;
        foretold += value;
    }
    return foretold == seen[count];
}

/* What has been made of the free sizes so far. Each product is an int64 vector of one element, or NULL. */
typedef struct {
    recording *all;
    const free_sizes *sizes;
    term_list *list;
    term *const *inputs;
    term *products[MOST_PRODUCTS];
} merging;

static term *product_term(merging *self, int product) {
    if (self->products[product]) return self->products[product];
    const int lowest = product & -product;
    if (product != lowest)
        return self->products[product] =
                   elementwise(self->list, "Mul",
                               TERMS(product_term(self, lowest), product_term(self, product ^ lowest)));
    const free_size *size = &self->sizes->items[__builtin_ctz((unsigned)product)];
    term *input = self->inputs[size->input],
         *shape = new_term(self->list, "Shape", TERMS(input), CT_I64, CT_INTS(input->shape.count));
    return self->products[product] =
               new_term(self->list, "Gather", TERMS(shape, ints_term(self->list, CT_INTS(size->dim))), CT_I64,
                        CT_INTS(1));
}

static term *computed_constant(merging *self, const term *own) {
    enum { MOST_ELEMENTS = MAX_RANK + 1 };
    const int64_t count = numel_of(own->constant);
    int64_t coefficients[MOST_PRODUCTS][MOST_ELEMENTS] = {{0}};
    bool may_leave_one = own->is_target;
    for (int64_t i = 0; i < max64(count, 1); i++) {
        double seen[MOST_PRODUCTS + 1], found[MOST_PRODUCTS];
        for (int r = 0; r < recordings_for(self->sizes); r++) {
            const term *other = r ? self->all[r].list.items[own->number] : own;
            if (own->name || other->name || count > MOST_ELEMENTS || !same_ints(own->shape, other->shape))
                return refuse_for_sizes(self->list, own);
            seen[r] = number_to_double(number_at(first_element(other->constant), own->dtype, i));
        }
        const bool fits = find_coefficients(self->sizes, seen, found);
        if (!fits && !may_leave_one) return refuse_for_sizes(self->list, own);
        may_leave_one &= fits;
        for (int product = 0; product < 1 << self->sizes->count; product++)
            coefficients[product][i] = fits ? (int64_t)found[product] : -!product;
    }
    term *sum = ints_term(self->list, ct_ints_of(coefficients[0], count));
    for (int product = 1; product < 1 << self->sizes->count; product++) {
        if (!memcmp(coefficients[product], (int64_t[MOST_ELEMENTS]){0}, sizeof coefficients[product]))
            continue;
        term *part = elementwise(self->list, "Mul",
                                 TERMS(ints_term(self->list, ct_ints_of(coefficients[product], count)),
                                       product_term(self, product)));
        sum = elementwise(self->list, "Add", TERMS(sum, part));
    }
    return cast_term(self->list, own->shape.count == 1 ? sum : reshaped(self->list, sum, own->shape),
                     own->dtype);
}

/* The list is made again, with each such constant's terms before their first use. */
static bool compute_varying_constants(merging *self) {
    term_list *list = self->list;
    term **old = list->items;
    const int count = list->count;
    self->inputs = old;
    list->items = NULL;
    list->count = 0;
    bool goes_well = true;
    for (int i = 0; goes_well && i < count; i++) {
        bool varies = false;
        for (int r = 1; old[i]->is_needed && old[i]->constant && r < recordings_for(self->sizes); r++)
            varies |= !hold_the_same(old[i], self->all[r].list.items[i]);
        if (varies) old[i]->stand_in = computed_constant(self, old[i]);
        goes_well = (!varies || old[i]->stand_in) && memory_grow(&list->items, list->count, sizeof(term *));
        if (goes_well) list->items[list->count++] = old[i];
    }
    memory_free(old);
    return goes_well;
}

bool merge_recordings(recording *all, const free_sizes *sizes) {
    for (int r = 0; r < recordings_for(sizes); r++) drop_unneeded(&all[r]);
    if (!expect_alike(all, recordings_for(sizes))) return false;
    mark_needed(all);
    if (!compute_varying_constants(&(merging){.all = all, .sizes = sizes, .list = &all->list})) return false;
    drop_unneeded(all);
    return true;
}

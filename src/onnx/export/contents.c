/* Nearly every operand is a *box*: with the storage seen as an array of the right extents, it is a slice of
 * that, whose dimensions are then put in another order. Any other is read and written by the positions of its
 * elements. */
#include "onnx/export/contents.h"

#include "core/memory.h"

typedef struct seen_view {
    launch_operand operand;
    term *value;
    struct seen_view *next;
} seen_view;

typedef struct storage_contents {
    storage *memory;
    term *whole; /* in the order of the memory. NULL if it has no value, or one that the host knows */
    bool is_input;
    seen_view *views; /* since it was last written */
    /* While it is being filled as by `cat`: matrices that lie side by side, and their columns so far. */
    term **pieces;
    int piece_count;
    int64_t filled;
} storage_contents;

void free_contents(known_contents *self) {
    for (int i = 0; i < self->count; i++) {
        release(self->all[i].memory);
        memory_free(self->all[i].pieces);
    }
    memory_free(self->all);
    table_clear(&self->places);
}

static short_text key_of(const storage *memory) {
    short_text key;
    text_add(&(text_writer){.buffer = key.text, .size = sizeof key.text}, "%p", (const void *)memory);
    return key;
}

static storage_contents *find_contents(const known_contents *self, const storage *memory) {
    const table_entry *entry = table_find(&self->places, key_of(memory).text);
    return entry ? &self->all[entry->tag] : NULL;
}

/* Valid until the next is added. */
static storage_contents *contents_of(known_contents *self, storage *memory) {
    storage_contents *found = find_contents(self, memory);
    if (found || !memory_grow(&self->all, self->count, sizeof *self->all)) return found;
    table_entry *entry = table_set(&self->places, key_of(memory).text, CT_NONE);
    if (!entry) return NULL;
    entry->tag = self->count;
    self->all[self->count] = (storage_contents){.memory = retain(memory)};
    return &self->all[self->count++];
}

bool declare_contents(known_contents *self, const ct_tensor *x, term *value) {
    storage_contents *own = value ? contents_of(self, tensor_of(x)->storage) : NULL;
    if (!own || own->whole) return own != NULL;
    own->whole = value;
    own->is_input = !value->constant;
    return true;
}

static int64_t capacity_of(const launch_operand *operand) {
    return operand->storage->length / dtype_size(operand->dtype);
}

launch_operand whole_vector(const launch_operand *operand, int64_t *room_for_size) {
    static const int64_t unit_stride = 1;
    *room_for_size = capacity_of(operand);
    return (launch_operand){.storage = operand->storage,
                            .shape = room_for_size,
                            .strides = &unit_stride,
                            .ndim = 1,
                            .dtype = operand->dtype};
}

term *places_of(term_list *list, const launch_operand *operand, int ndim) {
    term *places = number_term(list, (double)operand->offset, CT_I64);
    for (int d = 0; d < ndim; d++) {
        const int64_t count = operand->strides[d] ? operand->shape[d] : 1;
        places = elementwise(
            list, "Add",
            TERMS(places, counted(list, 0, count, count > 1 ? operand->strides[d] : 0, ndim - 1 - d)));
    }
    return places;
}

ct_ints shape_behind(const known_contents *self, const launch_operand *operand) {
    const storage_contents *own = find_contents(self, operand->storage);
    const bool is_all = operand_numel(operand) == capacity_of(operand) &&
                        strides_are_contiguous(operand_shape(operand), operand->strides);
    return own && own->whole && is_all ? own->whole->shape : CT_NO_INTS;
}

/* ---- Boxes ---- */

/* The operand's dimensions that move are its *axes*. They come in the order of the memory. Where the last
 * one's stride is not 1, the box has one more dimension, of which it takes a single position. */
typedef struct {
    int axes, ndim;
    int64_t extents[MAX_RANK + 1], starts[MAX_RANK + 1], sizes[MAX_RANK + 1];
    int64_t to_memory[MAX_RANK], from_memory[MAX_RANK]; /* permutations of the axes */
    int64_t own_sizes[MAX_RANK];                        /* of the axes, in the operand's order */
} box;

static bool find_box(box *self, const launch_operand *operand) {
    int64_t strides[MAX_RANK];
    int order[MAX_RANK];
    self->axes = 0;
    for (int d = 0; d < operand->ndim; d++) {
        if (operand->shape[d] == 1 || !operand->strides[d]) continue;
        self->own_sizes[self->axes] = operand->shape[d];
        strides[self->axes++] = operand->strides[d];
    }
    order_by_stride(self->axes, strides, order);
    int64_t outer = capacity_of(operand), rest = operand->offset;
    for (self->ndim = 0; self->ndim < self->axes || outer > 1; self->ndim++) {
        const int d = self->ndim;
        const int64_t stride = d < self->axes ? strides[order[d]] : 1;
        self->extents[d] = outer / stride;
        self->starts[d] = rest / stride;
        self->sizes[d] = d < self->axes ? self->own_sizes[order[d]] : 1;
        if (outer % stride || self->starts[d] + self->sizes[d] > self->extents[d] || d == MAX_RANK)
            return false;
        outer = stride;
        rest %= stride;
    }
    for (int d = 0; d < self->axes; d++) {
        self->to_memory[d] = order[d];
        self->from_memory[order[d]] = d;
    }
    return true;
}

static bool is_in_order(const box *self) {
    bool in_order = true;
    for (int d = 0; d < self->axes; d++) in_order &= self->to_memory[d] == d;
    return in_order;
}

static bool is_all(const box *self) {
    return same_ints(ct_ints_of(self->sizes, self->ndim), ct_ints_of(self->extents, self->ndim));
}

/* ---- Reading ---- */

static ct_ints shape_unbroadcast(const launch_operand *operand, int64_t *room) {
    for (int d = 0; d < operand->ndim; d++)
        room[d] = operand->strides[d] ? operand->shape[d] : min64(operand->shape[d], 1);
    return ct_ints_of(room, operand->ndim);
}

/* A copy of what the host has there. */
static term *known_part(known_contents *self, const launch_operand *operand) {
    layout laid = {.ndim = operand->ndim, .offset = operand->offset};
    shape_unbroadcast(operand, laid.shape);
    for (int d = 0; d < laid.ndim; d++) laid.strides[d] = operand->strides[d];
    const ct_tensor *there =
        handle_new(tensor_new(retain(operand->storage), operand->storage->device, operand->dtype, &laid));
    return constant_term(self->list,
                         there ? copied_into(new_literal(shape_of(there), operand->dtype), there) : NULL);
}

/* What was never written is taken for zeros. */
static term *whole_value(known_contents *self, storage_contents *own, const launch_operand *operand) {
    term_list *list = self->list;
    int64_t capacity;
    const launch_operand all = whole_vector(operand, &capacity);
    if (own->piece_count) {
        const int64_t rows = own->pieces[0]->shape.items[0];
        term *rest = expanded(list, number_term(list, 0, own->pieces[0]->dtype),
                              CT_INTS(rows, capacity / rows - own->filled));
        term *filled = joined(list, (terms){own->pieces, own->piece_count}, 1);
        own->whole = rows * own->filled == capacity ? filled : joined(list, TERMS(filled, rest), 1);
        own->piece_count = 0;
    } else if (!own->whole) {
        const bool has_values = !(storage_needs(own->memory) & IS_UNBACKED);
        own->whole = has_values ? known_part(self, &all)
                                : expanded(list, number_term(list, 0, operand->dtype), CT_INTS(capacity));
    }
    return !own->whole || own->whole->dtype == operand->dtype
               ? own->whole
               : refuse_export(list, "reads one dtype's bits as another's");
}

static term *view_of(term_list *list, term *whole, const launch_operand *operand) {
    int64_t room[MAX_RANK];
    const ct_ints shape = shape_unbroadcast(operand, room);
    box part;
    if (!find_box(&part, operand)) {
        term *vector = reshaped(list, whole, CT_INTS(capacity_of(operand)));
        return new_term(list, "Gather", TERMS(vector, places_of(list, operand, operand->ndim)),
                        operand->dtype, shape);
    }
    if (!is_all(&part))
        whole = box_of(list, reshaped(list, whole, ct_ints_of(part.extents, part.ndim)), part.starts,
                       ct_ints_of(part.sizes, part.ndim));
    if (!is_in_order(&part))
        whole = permuted(list, reshaped(list, whole, ct_ints_of(part.sizes, part.axes)), part.from_memory);
    return reshaped(list, whole, shape);
}

static bool lie_alike(const launch_operand *a, const launch_operand *b) {
    bool alike =
        a->offset == b->offset && a->dtype == b->dtype && same_ints(operand_shape(a), operand_shape(b));
    for (int d = 0; alike && d < a->ndim; d++) alike = a->strides[d] == b->strides[d] || a->shape[d] == 1;
    return alike;
}

/* Only the latest few are worth looking through. */
static term *seen_before(const storage_contents *own, const launch_operand *operand) {
    enum { MOST_TRIED = 8 };
    int tried = 0;
    for (const seen_view *each = own->views; each && tried < MOST_TRIED; each = each->next, tried++)
        if (lie_alike(&each->operand, operand)) return each->value;
    return NULL;
}

static term *remembered(known_contents *self, storage_contents *own, const launch_operand *operand,
                        term *value) {
    seen_view *made =
        value ? arena_take(&self->list->memory, sizeof *made + 2 * sizeof(int64_t) * operand->ndim) : NULL;
    if (!made) return NULL;
    int64_t *shape = (int64_t *)(made + 1), *strides = shape + operand->ndim;
    for (int d = 0; d < operand->ndim; d++) {
        shape[d] = operand->shape[d];
        strides[d] = operand->strides[d];
    }
    *made = (seen_view){.operand = *operand, .value = value, .next = own->views};
    made->operand.shape = shape;
    made->operand.strides = strides;
    own->views = made;
    return value;
}

term *read_operand(known_contents *self, const launch_operand *operand) {
    if (!operand_numel(operand))
        return constant_term(self->list, new_literal(operand_shape(operand), operand->dtype));
    storage_contents *own = contents_of(self, operand->storage);
    if (!own) return NULL;
    const bool is_known = !own->whole && !own->piece_count && !(storage_needs(own->memory) & IS_UNBACKED);
    if (is_known && !operand->ndim) return known_part(self, operand); /* which the host may yet change */
    term *value = seen_before(own, operand);
    if (value) return value;
    return remembered(self, own, operand,
                      is_known ? known_part(self, operand)
                               : view_of(self->list, whole_value(self, own, operand), operand));
}

/* ---- Writing ---- */

/* Gives the rows of the matrix whose next columns the box is, or 0 if it is no such thing. */
static int64_t rows_as_next_piece(const storage_contents *own, const box *part,
                                  const launch_operand *operand) {
    if (own->whole || !(storage_needs(own->memory) & IS_UNBACKED) || operand->offset != own->filled) return 0;
    int partial = 0;
    for (int d = 0; d < part->ndim; d++)
        if (part->sizes[d] != part->extents[d]) partial = d;
    const int64_t rows = product_of_sizes(ct_ints_of(part->sizes, partial));
    if (rows != product_of_sizes(ct_ints_of(part->extents, partial))) return 0;
    return !own->piece_count || own->pieces[0]->shape.items[0] == rows ? rows : 0;
}

/* Widens the value by what lies beside it, one dimension at a time. */
static term *set_into(term_list *list, term *old, term *value, box part) {
    old = reshaped(list, old, ct_ints_of(part.extents, part.ndim));
    value = reshaped(list, value, ct_ints_of(part.sizes, part.ndim));
    for (int d = part.ndim - 1; d >= 0; d--) {
        const int64_t bounds[] = {0, part.starts[d], part.starts[d] + part.sizes[d], part.extents[d]};
        if (part.sizes[d] == part.extents[d]) continue;
        term *sides[2];
        for (int64_t side = 0; side < 2; side++) {
            part.starts[d] = bounds[2 * side];
            part.sizes[d] = bounds[2 * side + 1] - bounds[2 * side];
            sides[side] = box_of(list, old, part.starts, ct_ints_of(part.sizes, part.ndim));
        }
        value = joined(list, TERMS(sides[0], value, sides[1]), d);
        part.starts[d] = 0;
        part.sizes[d] = part.extents[d];
    }
    return value;
}

static bool store_value(known_contents *self, storage_contents *own, const launch_operand *operand,
                        term *value) {
    term_list *list = self->list;
    box part;
    if (!find_box(&part, operand)) {
        const ct_ints count = CT_INTS(operand_numel(operand)), capacity = CT_INTS(capacity_of(operand));
        term *old = reshaped(list, whole_value(self, own, operand), capacity);
        term *places = reshaped(list, places_of(list, operand, operand->ndim), count);
        own->whole = new_term(list, "ScatterElements", TERMS(old, places, reshaped(list, value, count)),
                              operand->dtype, capacity);
        return own->whole != NULL;
    }
    if (!is_in_order(&part))
        value = permuted(list, reshaped(list, value, ct_ints_of(part.own_sizes, part.axes)), part.to_memory);
    const int64_t rows = is_all(&part) ? 0 : rows_as_next_piece(own, &part, operand);
    if (rows) {
        value = reshaped(list, value, CT_INTS(rows, operand_numel(operand) / rows));
        if (!value || !memory_grow(&own->pieces, own->piece_count, sizeof(term *))) return false;
        own->pieces[own->piece_count++] = value;
        own->filled += value->shape.items[1];
        return true;
    }
    own->whole = is_all(&part) ? value : set_into(list, whole_value(self, own, operand), value, part);
    own->piece_count = 0;
    return own->whole != NULL;
}

bool write_operand(known_contents *self, const launch_operand *operand, term *value) {
    value = expanded(self->list, cast_term(self->list, value, operand->dtype), operand_shape(operand));
    storage_contents *own = value ? contents_of(self, operand->storage) : NULL;
    if (!own) return false;
    if (own->memory->capture != self->capture && !own->is_input)
        return refuse_export(self->list,
                             "changes a tensor that outlives the call, as a layer does in training");
    own->views = NULL;
    return store_value(self, own, operand, value) && remembered(self, own, operand, value);
}

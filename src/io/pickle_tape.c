/* A whole pickle for a binding, which makes its own values from it and so needs no parser.
 *
 * NAME is the tape, an int64 vector, and the metadata NAME.dtype is "pickle". The root is at place 1. At a
 * value's place are its kind, its number, where its text starts in the uint8 vector NAME.bytes, the place of
 * its state or 0, the count of its items, and their places. An array is at NAME.PLACE, as add_array leaves
 * it. On the tape its kind is PICKLED_KINDS plus its array_kind, its number is whether it requires grad, and
 * its state is its attributes. */
#include "io/pickle.h"

enum { KIND_FIELD, NUMBER_FIELD, TEXT_FIELD, STATE_FIELD, COUNT_FIELD, FIELDS };

/* The values that have a place, in order. */
typedef struct {
    pickled *last;
    int64_t length;
} queue;

static int64_t item_count(const pickled *value) { return array_kind_of(value) ? 0 : value->count; }

static pickled *state_of(const pickled *value) {
    if (!array_kind_of(value)) return value->state;
    bool has_attributes =
        is_call_of(value, "torch", "_rebuild_from_type_v2") && item_in(value, ARGUMENTS)->count > 3;
    return has_attributes ? argument_of(value, 3) : NULL;
}

static void place(queue *placed, pickled *value) {
    if (!value || value->place) return;
    value->place = placed->length;
    placed->length += FIELDS + item_count(value);
    if (placed->last) placed->last->next_placed = value;
    placed->last = value;
}

static void write_value(int64_t *fields, const pickled *value, const pickle *parsed) {
    array_kind array = array_kind_of(value);
    fields[KIND_FIELD] = array ? PICKLED_KINDS + (int)array : (int)value->kind;
    fields[NUMBER_FIELD] = array ? requires_grad_when_saved(value) : value->number;
    fields[TEXT_FIELD] = value->text ? value->text - parsed->start : 0;
    fields[STATE_FIELD] = state_of(value) ? state_of(value)->place : 0;
    fields[COUNT_FIELD] = item_count(value);
    for (int64_t i = 0; i < fields[COUNT_FIELD]; i++) fields[FIELDS + i] = value->items[i]->place;
}

bool add_tape(ct_dict *found, const char *name, pickle *parsed, storage_source *storages) {
    queue placed = {.length = 1};
    place(&placed, parsed->root);
    for (const pickled *value = parsed->root; value; value = value->next_placed) {
        place(&placed, state_of(value));
        for (int64_t i = 0, count = item_count(value); i < count; i++) place(&placed, value->items[i]);
    }
    ct_tensor *tape = zeroed(new_contiguous(CT_INTS(placed.length), CT_I64, &cpu_device));
    if (!add_plain(found, name, tape) || !describe_foreign(found, name, "pickle", CT_INTS()) ||
        !add_plain(found, scoped_text("%s.bytes", name), new_bytes(parsed->start, parsed->length)))
        return false;
    for (pickled *value = parsed->root; value; value = value->next_placed) {
        write_value((int64_t *)first_element(tape) + value->place, value, parsed);
        if (array_kind_of(value) &&
            !add_array(found, scoped_text("%s.%" PRId64, name, value->place), value, storages))
            return false;
    }
    return true;
}

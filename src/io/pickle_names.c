/* A pickle's values for C, each named by the keys, attributes and positions that lead to it, joined with
 * dots. Tensors and NumPy's arrays are tensors, a number has no dimensions, a list of numbers is a vector,
 * and text is metadata. A module is its state dict. */
#include "io/pickle.h"

enum { MAX_NAME_BYTES = 4096, VISITS_PER_BYTE = 16, MAX_VISITS = 1 << 27 };

typedef struct {
    ct_dict *found;
    storage_source *storages;
    int64_t visits_left; /* values can be shared, so a small pickle can describe a vast tree */
    int depth;
    const pickled *path[MAX_NESTING]; /* the values that are being visited */
    size_t length;                    /* of the name of the last of those */
    char name[MAX_NAME_BYTES];
} search;

static bool visit(search *self, pickled *value);

static bool spend(search *self, int64_t visits) {
    self->visits_left -= visits;
    return self->visits_left >= 0 || fail_unsupported("its pickle shares values past the limit");
}

static double real_of(const pickled *number) {
    double real = (double)number->number;
    if (number->kind == PICKLED_FLOAT) memcpy(&real, &number->number, sizeof real);
    return real;
}

/* ---- Names ---- */

/* One of NumPy's scalars, which may be text. */
static void write_numpy_key(search *self, text_writer *out, pickled *key) {
    ct_scope temporaries;
    op_begin(&temporaries, NULL);
    ct_dict *alone = ct_dict_new();
    if (alone && spend(self, MAX_NESTING) && add_array(alone, "", key, self->storages)) {
        const ct_tensor *number = lookup_in(alone, "");
        if (number == CT_NONE)
            text_add(out, "%s", ct_dict_metadata(alone, ""));
        else if (is_floating(dtype_of(number)))
            text_add(out, "%.15g", ct_item(number));
        else
            text_add(out, "%" PRId64, ct_item_int(number));
    }
    op_end_status(&temporaries);
}

/* A key with no plain spelling is "#" and its position. A tuple's items are joined with commas. */
static void write_key(search *self, text_writer *out, pickled *key, int64_t position, bool is_outermost) {
    if (key->kind == PICKLED_TEXT) {
        text_append(out, key->text, key->number);
    } else if (key->kind == PICKLED_INT || key->kind == PICKLED_BOOL) {
        text_add(out, "%" PRId64, key->number);
    } else if (key->kind == PICKLED_FLOAT) {
        text_add(out, "%.15g", real_of(key));
    } else if (array_kind_of(key) == NUMPY_SCALAR) {
        write_numpy_key(self, out, key);
    } else if (key->kind == PICKLED_TUPLE && is_outermost) {
        for (int64_t i = 0; i < key->count && out->length < out->size; i++) {
            text_add(out, "%s", i ? "," : "");
            write_key(self, out, key->items[i], position, false);
        }
    } else {
        text_add(out, "#%" PRId64, position);
    }
}

/* With no key, under its position. */
static bool visit_under(search *self, pickled *key, int64_t position, pickled *value) {
    size_t outer = self->length;
    text_writer out = {self->name, sizeof self->name, outer};
    text_add(&out, "%s", outer ? "." : "");
    write_key(self, &out, key ? key : &(pickled){.kind = PICKLED_INT, .number = position}, position, true);
    if (strlen(self->name) != out.length)
        return fail_unsupported("a name has a null character, or is past the limit of %d bytes",
                                MAX_NAME_BYTES - 1);
    self->length = out.length;
    bool is_visited = spend(self, (int64_t)(out.length - outer) / 8) && !innermost_scope()->first.status &&
                      visit(self, value);
    self->name[self->length = outer] = '\0';
    return is_visited;
}

/* ---- Containers ---- */

/* The dtype that holds all the items from `first` on, if they are numbers. */
static ct_dtype dtype_of_items(const pickled *whole, int64_t first) {
    pickled_kind highest = PICKLED_NONE;
    for (int64_t i = first; i < whole->count; i++) {
        pickled_kind kind = whole->items[i]->kind;
        if (kind < PICKLED_BOOL || kind > PICKLED_FLOAT) return CT_NO_DTYPE;
        if (kind > highest) highest = kind;
    }
    return highest == PICKLED_FLOAT ? CT_F64 : highest ? CT_I64 : CT_NO_DTYPE;
}

static bool visit_items(search *self, const pickled *whole, int64_t first) {
    if (!spend(self, whole->count)) return false;
    ct_dtype dtype = dtype_of_items(whole, first);
    if (!dtype) {
        for (int64_t i = first; i < whole->count; i++)
            if (!visit_under(self, NULL, i - first, whole->items[i])) return false;
        return true;
    }
    ct_tensor *vector = new_contiguous(CT_INTS(whole->count - first), dtype, &cpu_device);
    for (int64_t i = first; vector && i < whole->count; i++) {
        if (dtype == CT_F64)
            ((double *)first_element(vector))[i - first] = real_of(whole->items[i]);
        else
            ((int64_t *)first_element(vector))[i - first] = whole->items[i]->number;
    }
    return add_plain(self->found, self->name, vector);
}

static int64_t first_item_of(const pickled *whole) { return whole->kind == PICKLED_CALL ? FIRST_PUT : 0; }

static bool has_pairs(const pickled *whole) {
    return whole->kind == PICKLED_DICT || (whole->kind == PICKLED_CALL && whole->number & HAS_PAIRS);
}

/* Whether it is one of the texts in a set, which protocol 2 writes as a call with a list. */
static bool is_among(const pickled *key, const pickled *set) {
    if (set->kind == PICKLED_CALL) set = argument_of(set, 0);
    for (int64_t i = 0; key->kind == PICKLED_TEXT && i < set->count; i++) {
        const pickled *other = set->items[i];
        if (other->kind == PICKLED_TEXT && other->number == key->number &&
            !memcmp(other->text, key->text, min64(key->number, MAX_NAME_BYTES)))
            return true;
    }
    return false;
}

/* `skipped` is a set of keys, or NULL. */
static bool visit_pairs(search *self, const pickled *whole, const pickled *skipped) {
    int64_t first = first_item_of(whole),
            cost = skipped ? 1 + skipped->count + argument_of(skipped, 0)->count : 1;
    for (int64_t at = first; has_pairs(whole) && at < whole->count; at += 2) {
        if (!spend(self, cost)) return false;
        if (skipped && is_among(whole->items[at], skipped)) continue;
        if (!visit_under(self, whole->items[at], (at - first) / 2, whole->items[at + 1])) return false;
    }
    return true;
}

/* ---- Objects ---- */

/* NULL if it has none of that name. */
static const pickled *attribute_of(const pickled *call, const char *name) {
    const pickled *state = call->state;
    for (int64_t at = 0; state && state->kind == PICKLED_DICT && at < state->count; at += 2)
        if (is_text(state->items[at], name)) return state->items[at + 1];
    return NULL;
}

static bool visit_state(search *self, pickled *state, bool has_positions) {
    /* A class with slots has a pair of dicts, of which the first may be None. */
    if (state->kind == PICKLED_TUPLE && state->count == 2 && state->items[1]->kind == PICKLED_DICT &&
        (!state->items[0]->kind || state->items[0]->kind == PICKLED_DICT))
        return visit_pairs(self, state->items[0], NULL) && visit_pairs(self, state->items[1], NULL);
    if (state->kind == PICKLED_DICT || !has_positions) return visit(self, state);
    return visit_under(self, &(pickled){.kind = PICKLED_TEXT, .number = 5, .text = "state"}, 0, state);
}

static bool visit_call(search *self, pickled *call) {
    const pickled *arguments = item_in(call, ARGUMENTS);
    if (is_call_of(call, "torch", "_rebuild_parameter") ||
        is_call_of(call, "torch", "_rebuild_parameter_with_state"))
        return visit(self, item_in(arguments, 0));
    if (is_call_of(call, "numpy", "_reconstruct")) { /* of objects, which are in a list */
        pickled *objects = item_in(call->state, 4);
        return visit(self, item_in(call->state, 1)->count ? objects : item_in(objects, 0));
    }
    if (call->state && !spend(self, call->state->count)) return false;
    const pickled *parameters = attribute_of(call, "_parameters"), *buffers = attribute_of(call, "_buffers"),
                  *children = attribute_of(call, "_modules");
    if (parameters && buffers && children)
        return visit_pairs(self, parameters, NULL) &&
               visit_pairs(self, buffers, attribute_of(call, "_non_persistent_buffers_set")) &&
               visit_pairs(self, children, NULL);
    /* A state dict's only attribute has the versions of PyTorch's layers. */
    if (has_pairs(call))
        return visit_pairs(self, call, NULL) &&
               (!call->state || attribute_of(call, "_metadata") || visit_state(self, call->state, false));

    /* A set, a Size or a device is its one argument. */
    if (arguments->count == 1 && !call->number && !call->state && call->count == FIRST_PUT)
        return visit(self, arguments->items[0]);
    bool has_items = call->count > FIRST_PUT;
    return visit_items(self, has_items ? call : arguments, has_items ? FIRST_PUT : 0) &&
           visit(self, item_in(call, KEYWORDS)) &&
           (!call->state || visit_state(self, call->state, has_items || arguments->count));
}

/* ---- Any value ---- */

/* As a number if it fits in 64 bits with no sign, and otherwise as its bytes. */
static bool add_big_int(search *self, const pickled *value) {
    uint64_t natural;
    memcpy(&natural, value->text, sizeof natural);
    if (value->number == sizeof natural + 1 && !value->text[sizeof natural])
        return add_plain(self->found, self->name, ct_uint(natural));
    return add_plain(self->found, self->name, new_bytes(value->text, value->number)) &&
           describe_foreign(self->found, self->name, "int", CT_INTS());
}

static bool add_name(search *self, const pickled *value) {
    const char *module = text_of_pickled(item_in(value, 0)), *own = text_of_pickled(item_in(value, 1));
    const char *whole = module && own ? scoped_text("%s.%s", module, own) : NULL;
    return whole && spend(self, (int64_t)strlen(whole)) &&
           add_text(self->found, self->name, whole, (int64_t)strlen(whole));
}

static bool add_labelled_array(search *self, pickled *value, int64_t pickle_bytes) {
    labelled_scope labelled;
    begin_labelled(&labelled, self->length ? self->name : "the tensor");
    add_array(self->found, self->name, value, self->storages);
    /* One that is not of numbers is made again at each visit. */
    return !op_end_status(&labelled.scope) && (value->made || spend(self, pickle_bytes));
}

/* The bytes that one of NumPy's arrays has in the pickle. */
static int64_t bytes_behind(const pickled *call) {
    const pickled *data =
        call->state ? item_in(call->state, 4) : argument_of(call, argument_of(call, 0)->kind == PICKLED_CALL);
    return data->text ? data->number : argument_of(data, 0)->text ? argument_of(data, 0)->number : 0;
}

static bool add_value(search *self, pickled *value) {
    if (array_kind_of(value)) return add_labelled_array(self, value, bytes_behind(value));
    if (!spend(self, 1 + (value->text ? value->number : 0))) return false;
    const ct_tensor *bytes = bytes_of_pickled(value);
    if (bytes != CT_NONE)
        return bytes && spend(self, numel_of(bytes)) && add_plain(self->found, self->name, bytes);
    switch (value->kind) {
    case PICKLED_BOOL: return add_plain(self->found, self->name, ct_bool(value->number));
    case PICKLED_INT: return add_plain(self->found, self->name, ct_int(value->number));
    case PICKLED_FLOAT: return add_plain(self->found, self->name, ct_float(real_of(value)));
    case PICKLED_BIG_INT: return add_big_int(self, value);
    case PICKLED_TEXT: return add_text(self->found, self->name, value->text, value->number);
    case PICKLED_NAME: return add_name(self, value);
    case PICKLED_TUPLE:
    case PICKLED_LIST:
    case PICKLED_SET: return visit_items(self, value, 0);
    case PICKLED_DICT: return visit_pairs(self, value, NULL);
    case PICKLED_CALL: return visit_call(self, value);
    default: return true; /* None, or the source of a class, which old files have */
    }
}

static bool visit(search *self, pickled *value) {
    if (self->depth == MAX_NESTING)
        return fail_unsupported("its pickle is nested past the limit of %d", MAX_NESTING);
    for (int above = 0; above < self->depth; above++)
        if (self->path[above] == value) return true; /* it contains itself */
    self->path[self->depth++] = value;
    bool is_added = add_value(self, value);
    self->depth--;
    return is_added;
}

bool add_named_values(ct_dict *found, const char *name, pickle *parsed, storage_source *storages) {
    search self = {.found = found,
                   .storages = storages,
                   .visits_left = min64(VISITS_PER_BYTE * parsed->length, MAX_VISITS) + 2 * parsed->length};
    if (!*name) return visit(&self, parsed->root);
    return visit_under(&self, &(pickled){.kind = PICKLED_TEXT, .number = (int64_t)strlen(name), .text = name},
                       0, parsed->root);
}

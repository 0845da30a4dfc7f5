/* The stack machine of pickle's protocols 2 to 5. */
#include "io/pickle.h"

#include "core/memory.h"

enum { MAX_OPCODES = 1 << 23 }; /* a tensor takes about 40, and each may allocate */

typedef struct {
    const uint8_t *at, *end;
    int64_t steps; /* opcodes, and items copied */
    pickle made;
    pickled stack, memo; /* a NULL on the stack is a mark */
} machine;

static bool fail_as_damaged(void) { return fail_format("its pickle is damaged"); }

static bool append(pickled *to, pickled *item) {
    if (to->count == to->room) {
        pickled **larger = memory_new((2 * to->room + 2) * sizeof(pickled *));
        if (!larger) return false;
        if (to->count) memcpy(larger, to->items, to->count * sizeof(pickled *));
        memory_free(to->items);
        to->items = larger;
        to->room = 2 * to->room + 2;
    }
    return to->items[to->count++] = item, true;
}

static bool push(machine *self, pickled value) {
    pickled *fresh = memory_new(sizeof *fresh);
    if (!fresh) return false;
    *fresh = value;
    fresh->older = self->made.newest;
    return append(&self->stack, self->made.newest = fresh);
}

/* Whether that many values lie above the latest mark. */
static bool expect_values(const machine *self, int64_t count) {
    for (int64_t at = self->stack.count - count; at < self->stack.count; at++)
        if (at < 0 || !self->stack.items[at]) return fail_as_damaged();
    return true;
}

/* Takes the latest mark out, and gives how many values lay above it, or -1. */
static int64_t since_mark(machine *self) {
    for (int64_t count = 0; count < self->stack.count; count++) {
        pickled **mark = &self->stack.items[self->stack.count - 1 - count];
        if (*mark) continue;
        memmove(mark, mark + 1, count * sizeof(pickled *));
        return self->stack.count--, count;
    }
    return fail_as_damaged(), -1;
}

static pickled *top(const machine *self) { return self->stack.items[self->stack.count - 1]; }

static bool drop(machine *self, int64_t count) {
    return count >= 0 && expect_values(self, count) && (self->stack.count -= count, true);
}

/* Replaces the last `count` values with one that holds them. */
static bool gather(machine *self, pickled_kind kind, int64_t count) {
    if (count < 0 || !expect_values(self, count) || !push(self, (pickled){.kind = kind})) return false;
    pickled *whole = top(self), **first = &self->stack.items[self->stack.count - 1 - count];
    for (int64_t i = 0; i < count; i++)
        if (!append(whole, first[i])) return false;
    self->stack.count -= count;
    return *first = whole, true;
}

/* Moves the last `count` values into the one below them. */
static bool fill(machine *self, int64_t count, bool are_pairs) {
    if (count < 0 || !expect_values(self, count + 1)) return false;
    pickled **first = &self->stack.items[self->stack.count -= count], *whole = top(self);
    bool is_call = whole->kind == PICKLED_CALL;
    if (is_call && whole->count == FIRST_PUT && are_pairs) whole->number |= HAS_PAIRS;
    bool takes_pairs = whole->kind == PICKLED_DICT || (is_call && whole->number & HAS_PAIRS);
    if (whole->kind < PICKLED_LIST || whole->kind > PICKLED_CALL || takes_pairs != are_pairs ||
        (are_pairs && count % 2))
        return fail_as_damaged();
    for (int64_t i = 0; i < count; i++)
        if (!append(whole, first[i])) return false;
    return true;
}

static const uint8_t *next_bytes(machine *self, uint64_t count) {
    self->made.is_truncated = count > (uint64_t)(self->end - self->at);
    if (self->made.is_truncated) return fail_null(CT_ERR_FORMAT, "its pickle is truncated");
    return (self->at += count) - count;
}

static bool next_number(machine *self, int bytes, uint64_t *number) {
    const uint8_t *start = next_bytes(self, bytes);
    return *number = 0, start && memcpy(number, start, bytes);
}

static bool push_text(machine *self, pickled_kind kind, uint64_t length) {
    const uint8_t *text = next_bytes(self, length);
    return text && push(self, (pickled){.kind = kind, .number = (int64_t)length, .text = (const char *)text});
}

static bool push_int(machine *self, uint64_t bytes, bool is_signed) {
    uint64_t bits;
    if (bytes > sizeof bits) return push_text(self, PICKLED_BIG_INT, bytes);
    int spare = is_signed && bytes ? 64 - 8 * (int)bytes : 0;
    return next_number(self, (int)bytes, &bits) &&
           push(self, (pickled){.kind = PICKLED_INT, .number = (int64_t)(bits << spare) >> spare});
}

static bool push_float(machine *self) {
    uint64_t big_endian;
    return next_number(self, sizeof big_endian, &big_endian) &&
           push(self, (pickled){.kind = PICKLED_FLOAT, .number = (int64_t)__builtin_bswap64(big_endian)});
}

static bool push_line(machine *self) {
    const uint8_t *end = memchr(self->at, '\n', self->end - self->at);
    return push_text(self, PICKLED_TEXT, end ? (uint64_t)(end - self->at) : UINT64_MAX) &&
           next_bytes(self, 1);
}

static bool make_name(machine *self) {
    if (!gather(self, PICKLED_NAME, 2)) return false;
    return (item_in(top(self), 0)->kind == PICKLED_TEXT && item_in(top(self), 1)->kind == PICKLED_TEXT) ||
           fail_as_damaged();
}

static bool count_steps(machine *self, int64_t count) {
    self->steps += count;
    return self->steps < MAX_OPCODES ||
           fail_unsupported("its pickle is past the limit of %d opcodes", MAX_OPCODES);
}

/* Python 2 gave an OrderedDict its pairs as an argument. Here they are put in afterwards, as Python 3 does.
 */
static bool fill_ordered_dict(machine *self, pickled *call) {
    const pickled *pairs = argument_of(call, 0);
    call->number |= HAS_PAIRS;
    if (!count_steps(self, 2 * pairs->count)) return false;
    for (int64_t i = 0; i < pairs->count; i++) {
        const pickled *pair = pairs->items[i];
        if (pair->count != 2) return fail_as_damaged();
        if (!append(call, pair->items[0]) || !append(call, pair->items[1])) return false;
    }
    return true;
}

static bool make_call(machine *self, int flags, bool has_keywords) {
    if ((!has_keywords && !push(self, (pickled){0})) || !gather(self, PICKLED_CALL, FIRST_PUT)) return false;
    pickled *call = top(self);
    call->number = flags;
    if (item_in(call, ARGUMENTS)->kind != PICKLED_TUPLE) return fail_as_damaged();
    return !is_call_of(call, "collections", "OrderedDict") || fill_ordered_dict(self, call);
}

static bool set_state(machine *self) {
    if (!expect_values(self, 2)) return false;
    pickled *state = self->stack.items[--self->stack.count];
    top(self)->state = state;
    return true;
}

/* A module and a name in it, on a line each. */
static bool push_name(machine *self) {
    for (int line = 0; line < 2; line++)
        if (!push_line(self)) return false;
    return make_name(self);
}

/* Python numbers its memo from 0 up, so a gap would only be a way to ask for memory. */
static bool remember(machine *self, uint64_t index) {
    if (!expect_values(self, 1)) return false;
    if (index < (uint64_t)self->memo.count) return self->memo.items[index] = top(self), true;
    if (index == 1 && !self->memo.count && !append(&self->memo, NULL)) return false; /* Python 2 began at 1 */
    return index == (uint64_t)self->memo.count ? append(&self->memo, top(self)) : fail_as_damaged();
}

static bool recall(machine *self, uint64_t index) {
    return index < (uint64_t)self->memo.count && self->memo.items[index]
               ? append(&self->stack, self->memo.items[index])
               : fail_as_damaged();
}

/* The opcodes that are followed by a count or an index, and how many bytes that has. */
static int argument_bytes(uint8_t opcode) {
    if (opcode && strchr("\x80\x8c\x8a"
                         "CUqh",
                         opcode))
        return 1;
    if (opcode && strchr("\x8b"
                         "XBTrj",
                         opcode))
        return 4;
    return opcode && strchr("\x8d\x8e\x95\x96", opcode) ? 8 : 0;
}

// clang-format off
static bool run(machine *self, uint8_t opcode, uint64_t argument) {
    switch (opcode) {
    case 0x80: /* PROTO */
    case 0x95: return true; /* FRAME */
    case '(': return append(&self->stack, NULL);
    case 'N': return push(self, (pickled){0});
    case 'G': return push_float(self);
    case 0x88: case 0x89: return push(self, (pickled){PICKLED_BOOL, .number = opcode == 0x88}); /* True, False */
    case 'K': return push_int(self, 1, false);
    case 'M': return push_int(self, 2, false);
    case 'J': return push_int(self, 4, true);
    case 0x8a: case 0x8b: return push_int(self, argument, true);
    case 'X': case 0x8c: case 0x8d: case 'U': case 'T': return push_text(self, PICKLED_TEXT, argument);
    case 'C': case 'B': case 0x8e: case 0x96: return push_text(self, PICKLED_BYTES, argument);
    case 'c': return push_name(self);
    case 0x93: return make_name(self);
    case ')': return gather(self, PICKLED_TUPLE, 0);
    case 0x85: case 0x86: case 0x87: return gather(self, PICKLED_TUPLE, opcode - 0x84);
    case 't': return gather(self, PICKLED_TUPLE, since_mark(self));
    case ']': return gather(self, PICKLED_LIST, 0);
    case 0x8f: return gather(self, PICKLED_SET, 0);
    case 0x91: return gather(self, PICKLED_SET, since_mark(self)); /* a frozen one */
    case '}': return gather(self, PICKLED_DICT, 0);
    case 'a': return fill(self, 1, false);
    case 'e': case 0x90: return fill(self, since_mark(self), false);
    case 's': return fill(self, 2, true);
    case 'u': return fill(self, since_mark(self), true);
    case 'R': return make_call(self, 0, false);
    case 0x81: case 0x92: return make_call(self, IS_NEW, opcode == 0x92);
    case 'Q': return gather(self, PICKLED_PERSISTENT, 1);
    case 'b': return set_state(self);
    case '0': return drop(self, 1);
    case '1': return drop(self, since_mark(self));
    case 'q': case 'r': return remember(self, argument);
    case 0x94: return remember(self, self->memo.count);
    case 'h': case 'j': return recall(self, argument);
    default: return fail_unsupported("its pickle has the opcode 0x%02x, which is not supported", opcode);
    }
}
// clang-format on

pickle unpickle(const void *bytes, int64_t size) {
    machine self = {.at = bytes, .end = (const uint8_t *)bytes + size, .made.start = bytes};
    uint64_t opcode, argument;
    while (next_number(&self, 1, &opcode) && opcode != '.')
        if (!next_number(&self, argument_bytes(opcode), &argument) || !run(&self, opcode, argument) ||
            !count_steps(&self, 1))
            break;
    if (opcode == '.' && expect_values(&self, 1)) self.made.root = top(&self);
    self.made.length = self.at - (const uint8_t *)bytes;
    memory_free(self.stack.items);
    memory_free(self.memo.items);
    return self.made;
}

void pickle_free(pickle *self) {
    for (pickled *value = self->newest, *older; value; value = older) {
        older = value->older;
        release(value->made);
        memory_free(value->items);
        memory_free(value);
    }
    self->root = self->newest = NULL;
}

bool add_pickle(ct_dict *found, const char *name, const ct_tensor *bytes, storage_source *storages,
                load_settings how) {
    pickle parsed = unpickle(first_element(bytes), numel_of(bytes));
    bool is_added = add_parsed(found, name, &parsed, storages, how);
    pickle_free(&parsed);
    table_clear(&storages->known);
    return is_added;
}

/* ---- Looking at values ---- */

pickled *item_in(const pickled *whole, int64_t at) {
    static pickled none;
    return whole && at < whole->count ? whole->items[at] : &none;
}

static bool begins_with(const pickled *value, const char *text) {
    return value->kind == PICKLED_TEXT && (size_t)value->number >= strlen(text) &&
           !memcmp(value->text, text, strlen(text));
}

bool is_text(const pickled *value, const char *text) {
    return begins_with(value, text) && (size_t)value->number == strlen(text);
}

bool is_name(const pickled *value, const char *package, const char *name) {
    return value->kind == PICKLED_NAME && begins_with(item_in(value, 0), package) &&
           is_text(item_in(value, 1), name);
}

const char *text_of_pickled(const pickled *value) {
    enum { LONGEST = 4096 };
    return value->text ? scoped_text("%.*s", (int)min64(value->number, LONGEST), value->text) : "";
}

/* Writes a stretch in one pass, node by node and way by way. When no register is free, the value that is next
 * needed last gives up its own. A value that is in memory anyway, such as a constant or a stream's vector, is
 * read from there by the instruction that needs it, unless a register is idle. */
#include "device/cpu/machine/stretch.h"

/* A value is a node's result in one of the ways: node * MOST_WAYS + way. A node of another period has only
 * its first. The same numbers order the moments at which values are read. */
enum { MAX_VALUES = MAX_NODES * MOST_WAYS, NEVER = MAX_VALUES, BORROWED = MAX_VALUES };

typedef struct {
    function_layout *function;
    const node *nodes;
    stretch what;
    int number, way;                /* of what is being written */
    int held[X86_VECTOR_REGISTERS]; /* a value, or NOTHING */
    unsigned in_use;                /* bit r: the instruction that is being written needs register r */
    int spilt[SPILL_SLOTS];         /* a value, or NOTHING */
    int stream_in_spare;            /* or NOTHING */
    int16_t needs[MAX_VALUES];      /* when each that is in a register is next read */
    bool is_put_off[MAX_NODES];     /* a load that its readers do for themselves */
} writer;

static int find(const int *values, int count, int value) {
    for (int i = 0; i < count; i++)
        if (values[i] == value) return i;
    return NOTHING;
}

static bool is_own(const writer *self, int number) { return self->nodes[number].when == self->what.when; }

static int value_of(const writer *self, int number, int way) {
    return number * MOST_WAYS + (is_own(self, number) ? way : 0);
}

static void put(writer *self, x86_op op, int reg, int vvvv, x86_place rm, int immediate) {
    x86_vector(self->function->code, op, reg, vvvv, rm, immediate);
}

/* When a value is next read, after what is being written. */
static int next_need(const writer *self, int value) {
    int source = value / MOST_WAYS;
    if (!is_own(self, source) && self->way + 1 < self->what.ways)
        return self->number * MOST_WAYS + self->way + 1;
    for (int reader = self->number + 1; reader < self->function->body->node_count; reader++)
        if (is_own(self, reader) && find(self->nodes[reader].arguments, 3, source) != NOTHING)
            return reader * MOST_WAYS + value % MOST_WAYS;
    return NEVER;
}

/* ---- Where values are ---- */

x86_place stream_place(const function_layout *function, int number) {
    const stream *source = &function->body->streams[number];
    int base = function->bases[number];
    if (base == NOTHING)
        x86_word(function->code, X86_LOAD, SPARE, stream_field(number, offsetof(stream_rows, data)));
    return (x86_place){.kind = X86_AT_BASE,
                       .number = base == NOTHING ? SPARE : base,
                       .scale = source->changes == EACH_ELEMENT ? source->size : 0};
}

/* It is good until the next call. */
static x86_place place_in_stream(writer *self, int number, int way) {
    const stream *source = &self->function->body->streams[number];
    x86_place place = {
        .kind = X86_AT_BASE, .number = SPARE, .scale = source->changes == EACH_ELEMENT ? source->size : 0};
    if (self->stream_in_spare != number) place = stream_place(self->function, number);
    if (place.number == SPARE) self->stream_in_spare = number;
    place.offset = way * self->what.elements * place.scale;
    return place;
}

static int register_of(const writer *self, int value) {
    int pinned = self->function->pinned[value / MOST_WAYS];
    return pinned != NOTHING ? pinned : find(self->held, self->function->free_registers, value);
}

static bool is_in_memory(const writer *self, int value) {
    int number = value / MOST_WAYS;
    return self->nodes[number].kind == NODE_PATTERN || self->is_put_off[number] ||
           self->function->homes[number] != NOTHING || find(self->spilt, SPILL_SLOTS, value) != NOTHING;
}

static x86_place place_of(writer *self, int value) {
    int held_in = register_of(self, value);
    if (held_in != NOTHING) return in_register(held_in);
    int number = value / MOST_WAYS;
    const node *source = &self->nodes[number];
    if (source->kind == NODE_PATTERN) return pattern_place(source);
    if (self->is_put_off[number]) return place_in_stream(self, source->detail, value % MOST_WAYS);
    int home = self->function->homes[number];
    return slot_place(home != NOTHING ? home : find(self->spilt, SPILL_SLOTS, value));
}

/* ---- Registers ---- */

static void spill(writer *self, int held_in) {
    int value = self->held[held_in];
    if (is_in_memory(self, value)) return;
    int first = self->function->first_free_slot;
    int slot = find(self->spilt + first, SPILL_SLOTS - first, NOTHING);
    if (slot == NOTHING) {
        self->function->has_failed = true;
        return;
    }
    self->spilt[first + slot] = value;
    put(self, VMOVUPS_STORE, held_in, 0, slot_place(first + slot), 0);
}

/* A value that needs no store seems to be needed later than any that does. */
static int choose_victim(const writer *self) {
    int victim = 0;
    int latest = -1;
    for (int each = 0; each < self->function->free_registers; each++) {
        if (self->in_use >> each & 1) continue;
        int need = self->needs[self->held[each]];
        if (need / MOST_WAYS > self->number && is_in_memory(self, self->held[each])) need += NEVER;
        if (need <= latest) continue;
        latest = need;
        victim = each;
    }
    return victim;
}

/* `value` may be BORROWED, for a register that holds none. */
static int take_register(writer *self, int value) {
    int taken = value == BORROWED ? NOTHING : self->function->pinned[value / MOST_WAYS];
    if (taken != NOTHING) return taken;
    taken = find(self->held, self->function->free_registers, NOTHING);
    if (taken == NOTHING) {
        taken = choose_victim(self);
        spill(self, taken);
    }
    self->held[taken] = value;
    self->in_use |= 1u << taken;
    return taken;
}

static int bring_to_register(writer *self, int value) {
    int held_in = register_of(self, value);
    if (held_in == NOTHING) {
        x86_place from = place_of(self, value);
        held_in = take_register(self, value);
        put(self, VMOVUPS_LOAD, held_in, 0, from, 0);
    }
    self->in_use |= 1u << held_in;
    return held_in;
}

/* For the argument that may stay in memory. One register is left for the result. */
static void bring_if_worthwhile(writer *self, int value) {
    int idle = 0;
    for (int each = 0; each < self->function->free_registers; each++) idle += self->held[each] == NOTHING;
    if (register_of(self, value) != NOTHING || (idle > 1 && next_need(self, value) != NEVER))
        bring_to_register(self, value);
}

/* Notes that a value has just been made or read. If that was the last time, its register is free. So is its
 * slot, but only once the instruction is written. */
static void pass_by(writer *self, int value) {
    self->needs[value] = (int16_t)next_need(self, value);
    int held_in = find(self->held, self->function->free_registers, value);
    if (held_in != NOTHING && self->needs[value] == NEVER) self->held[held_in] = NOTHING;
}

static void free_slot_if_dead(writer *self, int value) {
    int slot = self->needs[value] == NEVER ? find(self->spilt, SPILL_SLOTS, value) : NOTHING;
    if (slot != NOTHING) self->spilt[slot] = NOTHING;
}

/* ---- Nodes. Each of these is given the values of the arguments, and gives the register of the result. ----
 */

static void swap_arguments(int *values, int a, int b) {
    int first = values[a];
    values[a] = values[b];
    values[b] = first;
}

static int put_instruction(writer *self, const node *each, int *values) {
    x86_form form = form_of(each->op);
    int flexible = form == X86_UNARY ? 0 : 1; /* the argument that may be in memory */
    if (each->op & X86_COMMUTES && register_of(self, values[0]) == NOTHING &&
        (register_of(self, values[1]) != NOTHING || next_need(self, values[0]) == NEVER))
        swap_arguments(values, 0, 1);
    int registers[3] = {0};
    for (int i = 0; i < 3; i++)
        if (values[i] != NOTHING && register_of(self, values[i]) != NOTHING)
            bring_to_register(self, values[i]);
    for (int i = 0; i < 3; i++)
        if (values[i] != NOTHING && i != flexible) registers[i] = bring_to_register(self, values[i]);
    x86_place place = in_register(registers[0]);
    if (values[flexible] != NOTHING) {
        bring_if_worthwhile(self, values[flexible]);
        place = place_of(self, values[flexible]);
    }

    for (int i = 0; i < 3; i++)
        if (values[i] != NOTHING) pass_by(self, values[i]);
    int result = take_register(self, value_of(self, self->number, self->way));
    switch (form) {
    case X86_UNARY: put(self, each->op, result, 0, place, each->detail); break;
    case X86_BLEND: put(self, each->op, result, registers[0], place, registers[2] << 4); break;
    case X86_SHIFT: put(self, each->op, 0, result, place, each->detail); break;
    case X86_OUTWARD: put(self, each->op, registers[0], 0, in_register(result), each->detail); break;
    default: put(self, each->op, result, registers[0], place, each->detail); break;
    }
    return result;
}

/* The argument for a multiply-add to overwrite: one that is not needed again, or else one that has to be
 * loaded anyway. */
static int choose_overwritten(const writer *self, const int *values) {
    for (int i = 0; i < 3; i++)
        if (find(self->held, self->function->free_registers, values[i]) != NOTHING &&
            next_need(self, values[i]) == NEVER)
            return i;
    for (int i = 0; i < 2; i++)
        if (register_of(self, values[i]) == NOTHING) return i;
    return 2;
}

static int put_multiply_add(writer *self, int *values) {
    int result_value = value_of(self, self->number, self->way);
    for (int i = 0; i < 3; i++)
        if (register_of(self, values[i]) != NOTHING) bring_to_register(self, values[i]);
    int overwritten = choose_overwritten(self, values);
    swap_arguments(values, 0, overwritten); /* they become those in reg, in vvvv and in rm */
    x86_op op = overwritten == 2 ? VFMADD231PS : VFMADD213PS;
    if (register_of(self, values[1]) == NOTHING && register_of(self, values[2]) != NOTHING) {
        swap_arguments(values, 1, 2);
        if (overwritten != 2) op = VFMADD132PS;
    }
    int second = bring_to_register(self, values[1]);
    bring_if_worthwhile(self, values[2]);

    int result = find(self->held, self->function->free_registers, values[0]);
    bool takes_over = result != NOTHING && next_need(self, values[0]) == NEVER &&
                      self->function->pinned[self->number] == NOTHING;
    if (!takes_over) {
        result = take_register(self, result_value);
        put(self, VMOVUPS_LOAD, result, 0, place_of(self, values[0]), 0);
    }
    put(self, op | (self->nodes[self->number].op & X86_W1), result, second, place_of(self, values[2]), 0);
    if (takes_over) self->held[result] = result_value;
    for (int i = 0; i < 3; i++) pass_by(self, values[i]);
    return result;
}

static int bytes_moved(const writer *self, const node *transfer) {
    return self->function->body->streams[transfer->detail].size * self->what.elements;
}

static int put_load(writer *self, const node *each) {
    /* For 1, 2, 4, 8, 16 and 32 bytes. */
    static const x86_op loads[] = {VPBROADCASTB, VPBROADCASTW,   VPBROADCASTD,
                                   VPBROADCASTQ, VBROADCASTI128, VMOVUPS_LOAD};
    int result = take_register(self, value_of(self, self->number, self->way));
    put(self, loads[__builtin_ctz(bytes_moved(self, each))], result, 0,
        place_in_stream(self, each->detail, self->way), 0);
    return result;
}

x86_op store_op(int bytes) {
    static const x86_op stores[] = {VPEXTRB,      VPEXTRW, VMOVD_STORE, VMOVQ_STORE, VMOVUPS_STORE_HALF,
                                    VMOVUPS_STORE};
    return stores[__builtin_ctz(bytes)];
}

static void put_store(writer *self, const node *each, int stored) {
    int held_in = bring_to_register(self, stored);
    if (self->what.part != ROW_MIDDLE)
        put(self, VMOVUPS_STORE, held_in, 0, waiting_place(self->function, self->number, self->what.part), 0);
    else
        put(self, store_op(bytes_moved(self, each)), held_in, 0,
            place_in_stream(self, each->detail, self->way), 0);
    pass_by(self, stored);
}

/* Combines the present way's term with those `so_far`, in register `own`, and says where they all are then.
 */
static int add_term(writer *self, const node *each, int own, int so_far) {
    int term = value_of(self, each->arguments[0], self->way);
    int factor = each->arguments[2] == NO_NODE ? NOTHING : value_of(self, each->arguments[2], self->way);
    bool is_f64 = each->op == VADDPD;
    if (factor != NOTHING) {
        if (register_of(self, factor) != NOTHING) bring_to_register(self, factor);
        int held_in = bring_to_register(self, term);
        x86_op op = self->way ? (is_f64 ? VFMADD231PD : VFMADD231PS) : (is_f64 ? VMULPD : VMULPS);
        put(self, op, own, held_in, place_of(self, factor), 0);
    } else if (self->way) {
        put(self, each->op, own, so_far, place_of(self, term), 0);
    } else {
        return bring_to_register(self, term);
    }
    return own;
}

/* The ways are combined with each other first, so that only one instruction waits for the round before. */
static void put_fold(writer *self, const node *each) {
    int own = take_register(self, BORROWED);
    int so_far = NOTHING;
    for (self->way = 0; self->way < self->what.ways; self->way++) {
        self->in_use = 1u << own;
        so_far = add_term(self, each, own, so_far);
        for (int i = 0; i < 3; i += 2) {
            if (each->arguments[i] == NO_NODE) continue;
            pass_by(self, value_of(self, each->arguments[i], self->way));
            free_slot_if_dead(self, value_of(self, each->arguments[i], self->way));
        }
    }

    x86_place total = home_of(self->function, self->number);
    int result = total.kind == X86_IN_REGISTER ? total.number : own;
    if (self->what.part == ROW_TAIL) {
        if (so_far != own) put(self, VMOVUPS_LOAD, own, 0, in_register(so_far), 0);
        int mask = take_register(self, BORROWED);
        put(self, VMOVUPS_LOAD, mask, 0, in_frame(offsetof(machine_frame, overlap)), 0);
        put(self, VBLENDVPS, result, own, total, mask << 4);
        self->held[mask] = NOTHING;
    } else {
        put(self, each->op, result, so_far, total, 0);
    }
    if (result == own) put(self, VMOVUPS_STORE, own, 0, total, 0);
    self->held[own] = NOTHING;
}

static void finish_result(writer *self, int held_in) {
    int home = self->function->homes[self->number];
    if (home != NOTHING) put(self, VMOVUPS_STORE, held_in, 0, slot_place(home), 0);
    pass_by(self, value_of(self, self->number, self->way));
}

static x86_place passed_place(int argument, int way) {
    return in_frame(offsetof(machine_frame, passed) + (argument * MOST_WAYS + way) * sizeof(pattern));
}

/* Stands between machine code and a loop that has another calling convention. */
static SYSTEM_V void pass_on(int64_t n, void *out, const void *a, const void *b, const void *c,
                             map_loop loop) {
    loop(n, out, a, b, c);
}

/* loop(n, out, a, b, c), which works in place on the first argument. The stack is kept aligned to 16 bytes.
 */
static void call_loop(writer *self, const node *each) {
    function_layout *function = self->function;
    x86_code *code = function->code;
    const x86_register saved[] = {FRAME, COLUMN, SPARE};
    int count = function->pushed % 2 ? 2 : 3;
    for (int i = 0; i < count; i++) x86_push(code, saved[i]);
    x86_word(code, X86_LOAD_ADDRESS, RSI, passed_place(0, 0));
    x86_word(code, X86_LOAD, RDX, in_register(RSI));
    x86_word(code, X86_LOAD_ADDRESS, RCX, passed_place(each->arguments[1] != NO_NODE, 0));
    x86_word(code, X86_LOAD, R8, in_register(RSI));
    x86_set(code, RDI, (uint64_t)self->what.ways * function->body->lanes);
    uintptr_t address = (uintptr_t)function->body->loops[each->detail];
    if (!C_IS_SYSTEM_V) x86_set(code, R9, address);
    x86_set(code, RAX, C_IS_SYSTEM_V ? address : (uintptr_t)pass_on);
    x86_call(code, RAX);
    for (int i = count - 1; i >= 0; i--) x86_pop(code, saved[i]);
    self->stream_in_spare = NOTHING;
}

/* One call serves all the ways. No vector register outlasts it. */
static void put_call(writer *self, const node *each) {
    for (self->way = 0; self->way < self->what.ways; self->way++) {
        self->in_use = 0;
        int count = each->arguments[1] == NO_NODE ? 1 : 2;
        for (int i = 0; i < count; i++) {
            int held_in = bring_to_register(self, value_of(self, each->arguments[i], self->way));
            put(self, VMOVUPS_STORE, held_in, 0, passed_place(i, self->way), 0);
        }
        for (int i = 0; i < count; i++) {
            pass_by(self, value_of(self, each->arguments[i], self->way));
            free_slot_if_dead(self, value_of(self, each->arguments[i], self->way));
        }
    }
    for (int held_in = 0; held_in < X86_VECTOR_REGISTERS; held_in++) {
        if (self->held[held_in] != NOTHING) spill(self, held_in);
        self->held[held_in] = NOTHING;
    }
    call_loop(self, each);
    for (self->way = 0; self->way < self->what.ways; self->way++) {
        int result = take_register(self, value_of(self, self->number, self->way));
        put(self, VMOVUPS_LOAD, result, 0, passed_place(0, self->way), 0);
        finish_result(self, result);
    }
}

/* Any other node, in the present way. */
static void put_node(writer *self, const node *each) {
    int values[3];
    for (int i = 0; i < 3; i++)
        values[i] = each->arguments[i] == NO_NODE ? NOTHING : value_of(self, each->arguments[i], self->way);
    if (each->kind == NODE_STORE)
        put_store(self, each, values[0]);
    else if (each->kind == NODE_LOAD)
        finish_result(self, put_load(self, each));
    else if (form_of(each->op) == X86_FUSED)
        finish_result(self, put_multiply_add(self, values));
    else
        finish_result(self, put_instruction(self, each, values));
    for (int i = 0; i < 3; i++)
        if (values[i] != NOTHING) free_slot_if_dead(self, values[i]);
}

static void find_put_off(writer *self) {
    for (int number = 0; number < self->function->body->node_count; number++) {
        const node *each = &self->nodes[number];
        self->is_put_off[number] =
            each->kind == NODE_LOAD && is_own(self, number) && bytes_moved(self, each) == X86_VECTOR_BYTES;
        if (each->kind == NODE_STORE) self->is_put_off[each->arguments[0]] = false;
    }
}

void put_stretch(function_layout *function, stretch what) {
    writer self = {
        .function = function, .nodes = function->body->nodes, .what = what, .stream_in_spare = NOTHING};
    for (int each = 0; each < X86_VECTOR_REGISTERS; each++) self.held[each] = NOTHING;
    for (int slot = 0; slot < SPILL_SLOTS; slot++) self.spilt[slot] = NOTHING;
    find_put_off(&self);
    for (self.number = 0; self.number < function->body->node_count && !function->has_failed; self.number++) {
        const node *each = &self.nodes[self.number];
        if (!is_own(&self, self.number) || each->kind == NODE_PATTERN || self.is_put_off[self.number])
            continue;
        self.in_use = 0;
        if (each->kind == NODE_FOLD || each->kind == NODE_CALL) {
            (each->kind == NODE_FOLD ? put_fold : put_call)(&self, each);
            continue;
        }
        for (self.way = 0; self.way < what.ways; self.way++) {
            self.in_use = 0;
            put_node(&self, each);
        }
    }
}

/* A function is the listing four times over: its uniform nodes once, and then the others in a loop over
 * several vectors, in one over single vectors, and in one over single elements. The last does the same vector
 * arithmetic, so a result does not depend on its position, and nothing is read or written past the end.
 *
 * Registers are dealt out in one pass. When none is free, the value that is next needed last goes to memory.
 */
#include "device/cpu/machine/assemble.h"

/* The arguments arrive in the first three. The function changes no register that its caller keeps. */
#define ELEMENTS_LEFT RDI
#define STREAMS RSI
#define SPILLS RDX
#define POSITION RCX

enum {
    MOST_WAYS = 4,
    HELD_STREAMS = 4 /* from R8 on */,
    NOTHING = -1,
    FETCH_AHEAD = 1024,
    FETCHED_BYTES = 64
};

/* A value is a node's result in one of the ways that are interleaved: node * MOST_WAYS + way. A uniform node
 * has only its first. */

typedef struct {
    x86_code *code;
    const listing *body;
    int bases[MAX_STREAMS];         /* the register that holds each stream's address, or NOTHING */
    int16_t last_reader[MAX_NODES]; /* of each node */
    int ways, elements;             /* of the loop that is being written, and in each way */
    int held[X86_VECTOR_REGISTERS]; /* a value, or NOTHING */
    unsigned in_use;                /* bit r: the instruction that is being written needs register r */
    int spilt[SPILL_SLOTS];         /* a value, or NOTHING */
    bool has_failed;
} assembler;

static const node *node_of(const assembler *self, int value) { return &self->body->nodes[value / MOST_WAYS]; }

static int value_of(const assembler *self, int number, int way) {
    return number * MOST_WAYS + (self->body->nodes[number].is_uniform ? 0 : way);
}

static int find(const int *values, int count, int value) {
    for (int i = 0; i < count; i++)
        if (values[i] == value) return i;
    return NOTHING;
}

/* ---- Where values are ---- */

static x86_place spill_place(int slot) {
    return (x86_place){.kind = X86_AT_BASE, .number = SPILLS, .offset = slot * X86_VECTOR_BYTES};
}

static x86_place place_of(const assembler *self, int value) {
    int number = find(self->held, X86_VECTOR_REGISTERS, value);
    if (number != NOTHING) return in_register(number);
    const node *source = node_of(self, value);
    if (source->kind != NODE_PATTERN) return spill_place(find(self->spilt, SPILL_SLOTS, value));
    return (x86_place){.kind = X86_IN_CODE, .offset = -(source->detail + 1) * X86_VECTOR_BYTES};
}

/* Empties the register, and keeps its value in memory. */
static void spill(assembler *self, int number) {
    int value = self->held[number];
    self->held[number] = NOTHING;
    if (node_of(self, value)->kind == NODE_PATTERN || find(self->spilt, SPILL_SLOTS, value) != NOTHING)
        return;
    int slot = find(self->spilt, SPILL_SLOTS, NOTHING);
    if (slot == NOTHING) {
        self->has_failed = true;
        return;
    }
    self->spilt[slot] = value;
    x86_vector(self->code, VMOVUPS_STORE, number, 0, spill_place(slot), 0);
}

/* The first node from `now` on that reads the value. A uniform one seems later, since it costs no store. */
static int next_need(const assembler *self, int value, int now) {
    int number = value / MOST_WAYS;
    int reader = now;
    while (reader < self->last_reader[number] &&
           find(self->body->nodes[reader].arguments, 3, number) == NOTHING)
        reader++;
    return reader + (node_of(self, value)->is_uniform && reader > now ? MAX_NODES : 0);
}

static int take_register(assembler *self, int value, int now) {
    int number = find(self->held, X86_VECTOR_REGISTERS, NOTHING);
    if (number == NOTHING) {
        int latest = -1;
        for (int each = 0; each < X86_VECTOR_REGISTERS; each++) {
            int need = self->in_use >> each & 1 ? -1 : next_need(self, self->held[each], now);
            if (need <= latest) continue;
            latest = need;
            number = each;
        }
        spill(self, number);
    }
    self->held[number] = value;
    return number;
}

static x86_place argument_place(assembler *self, int value, bool needs_register, int now) {
    x86_place place = place_of(self, value);
    if (place.kind != X86_IN_REGISTER && !needs_register) return place;
    if (place.kind != X86_IN_REGISTER) {
        int number = take_register(self, value, now);
        x86_vector(self->code, VMOVUPS_LOAD, number, 0, place, 0);
        place = in_register(number);
    }
    self->in_use |= 1u << place.number;
    return place;
}

/* Frees what held the node's arguments, where this was their last use. */
static void release_arguments(assembler *self, int number, int way) {
    for (int i = 0; i < 3; i++) {
        int argument = self->body->nodes[number].arguments[i];
        if (argument == NO_NODE || self->last_reader[argument] != number) continue;
        bool is_uniform = self->body->nodes[argument].is_uniform;
        if (is_uniform && way + 1 < self->ways) continue;
        int value = value_of(self, argument, way);
        int held_in = find(self->held, X86_VECTOR_REGISTERS, value);
        int slot = find(self->spilt, SPILL_SLOTS, value);
        if (held_in != NOTHING) self->held[held_in] = NOTHING;
        if (slot != NOTHING && !is_uniform) self->spilt[slot] = NOTHING;
    }
}

/* ---- Instructions ---- */

/* The address of a stream's element, `ahead` of the loop's position. */
static x86_place stream_place(assembler *self, int number, int ahead) {
    const stream *source = &self->body->streams[number];
    int base = self->bases[number];
    if (base == NOTHING) {
        base = RAX;
        x86_load(self->code, RAX, (x86_place){.kind = X86_AT_BASE, .number = STREAMS, .offset = 8 * number});
    }
    int scale = source->is_uniform ? 0 : source->size;
    return (x86_place){.kind = X86_AT_BASE, .number = base, .scale = scale, .offset = ahead * scale};
}

static void put_transfer(assembler *self, int number, int way) {
    /* For 1, 2, 4, 8, 16 and 32 bytes. */
    static const x86_op loads[] = {VPBROADCASTB, VPBROADCASTW,   VPBROADCASTD,
                                   VPBROADCASTQ, VBROADCASTI128, VMOVUPS_LOAD};
    static const x86_op stores[] = {VPEXTRB,      VPEXTRW, VMOVD_STORE, VMOVQ_STORE, VMOVUPS_STORE_HALF,
                                    VMOVUPS_STORE};
    const node *transfer = &self->body->nodes[number];
    bool is_load = transfer->kind == NODE_LOAD;
    int held_in =
        is_load ? take_register(self, value_of(self, number, way), number)
                : argument_place(self, value_of(self, transfer->arguments[0], way), true, number).number;
    int width = __builtin_ctz(self->body->streams[transfer->detail].size * self->elements);
    x86_place place = stream_place(self, transfer->detail, way * self->elements);
    x86_vector(self->code, is_load ? loads[width] : stores[width], held_in, 0, place, 0);
    release_arguments(self, number, way);
}

static void put_instruction(assembler *self, int number, int way) {
    const node *each = &self->body->nodes[number];
    x86_form form = form_of(each->op);
    x86_place places[3] = {0};
    /* The one that may stay in memory comes last, so that no other's register is taken from it. */
    int last = form == X86_UNARY ? 0 : 1;
    for (int i = 0; i < 3; i++)
        if (i != last && each->arguments[i] != NO_NODE)
            places[i] = argument_place(self, value_of(self, each->arguments[i], way), true, number);
    if (each->arguments[last] != NO_NODE)
        places[last] = argument_place(self, value_of(self, each->arguments[last], way), false, number);

    /* Any spill comes before the release, which would let it overwrite an argument in memory. */
    int result = NOTHING;
    bool frees_first = places[last].kind != X86_AT_BASE;
    if (!frees_first) result = take_register(self, value_of(self, number, way), number);
    release_arguments(self, number, way);
    if (frees_first) result = take_register(self, value_of(self, number, way), number);

    switch (form) {
    case X86_UNARY: x86_vector(self->code, each->op, result, 0, places[0], each->detail); break;
    case X86_BINARY:
        x86_vector(self->code, each->op, result, places[0].number, places[1], each->detail);
        break;
    case X86_BLEND:
        x86_vector(self->code, each->op, result, places[0].number, places[1], places[2].number << 4);
        break;
    case X86_SHIFT: x86_vector(self->code, each->op, 0, result, places[0], each->detail); break;
    case X86_OUTWARD:
        x86_vector(self->code, each->op, places[0].number, 0, in_register(result), each->detail);
        break;
    }
}

/* Leaves every register empty. What one still holds is uniform, and the loops find that in memory. */
static void put_nodes(assembler *self, bool are_uniform, int ways, int elements) {
    self->ways = ways;
    self->elements = elements;
    for (int number = 0; number < self->body->node_count; number++) {
        const node *each = &self->body->nodes[number];
        if (each->is_uniform != are_uniform || each->kind == NODE_PATTERN) continue;
        for (int way = 0; way < ways && !self->has_failed; way++) {
            self->in_use = 0;
            if (each->kind == NODE_INSTRUCTION)
                put_instruction(self, number, way);
            else
                put_transfer(self, number, way);
        }
    }
    for (int number = 0; number < X86_VECTOR_REGISTERS; number++) {
        if (are_uniform && self->held[number] != NOTHING) spill(self, number);
        self->held[number] = NOTHING;
    }
}

static void put_fetches(assembler *self, int elements) {
    for (int number = 0; number < self->body->stream_count; number++) {
        const stream *each = &self->body->streams[number];
        if (!each->is_far || each->is_uniform) continue;
        x86_place place = stream_place(self, number, FETCH_AHEAD / each->size);
        for (int done = 0; done < elements * each->size; done += FETCHED_BYTES) {
            x86_prefetch(self->code, place);
            place.offset += FETCHED_BYTES;
        }
    }
}

static void put_loop(assembler *self, int ways, int elements) {
    int32_t begun = x86_begin_loop(self->code, ELEMENTS_LEFT, ways * elements);
    if (ways > 1) put_fetches(self, ways * elements);
    put_nodes(self, false, ways, elements);
    x86_add(self->code, POSITION, ways * elements);
    x86_end_loop(self->code, ELEMENTS_LEFT, ways * elements, begun);
}

/* ---- The function ---- */

/* A uniform node that the loops read is never released by a uniform one. */
static void find_last_readers(assembler *self) {
    const listing *body = self->body;
    for (int number = 0; number < body->node_count; number++) self->last_reader[number] = (int16_t)number;
    for (int in_loops = 0; in_loops < 2; in_loops++)
        for (int number = 0; number < body->node_count; number++)
            for (int i = 0; i < 3 && body->nodes[number].is_uniform != in_loops; i++)
                if (body->nodes[number].arguments[i] != NO_NODE)
                    self->last_reader[body->nodes[number].arguments[i]] = (int16_t)number;
}

/* As many as the registers hold, and at least two. */
static int count_ways(const assembler *self) {
    int most_alive = 0;
    for (int now = 0; now < self->body->node_count; now++) {
        int alive = 0;
        for (int number = 0; number <= now; number++)
            alive += !self->body->nodes[number].is_uniform && self->last_reader[number] > now;
        if (alive > most_alive) most_alive = alive;
    }
    return most_alive * MOST_WAYS <= X86_VECTOR_REGISTERS ? MOST_WAYS : 2;
}

static void hold_streams(assembler *self) {
    int count = 0;
    for (int number = 0; number < self->body->stream_count; number++) {
        self->bases[number] = NOTHING;
        if (self->body->streams[number].is_uniform || count == HELD_STREAMS) continue;
        self->bases[number] = R8 + count++;
        x86_load(self->code, (x86_register)self->bases[number],
                 (x86_place){.kind = X86_AT_BASE, .number = STREAMS, .offset = 8 * number});
    }
}

bool assemble(x86_code *code, const listing *body) {
    if (body->is_too_large) return false;
    assembler self = {.code = code, .body = body};
    for (int number = 0; number < X86_VECTOR_REGISTERS; number++) self.held[number] = NOTHING;
    for (int slot = 0; slot < SPILL_SLOTS; slot++) self.spilt[slot] = NOTHING;
    find_last_readers(&self);

    x86_begin_function(code);
    hold_streams(&self);
    x86_clear(code, POSITION);
    put_nodes(&self, true, 1, 1);
    put_loop(&self, count_ways(&self), body->lanes);
    put_loop(&self, 1, body->lanes);
    put_loop(&self, 1, 1);
    x86_end_function(code);
    return !self.has_failed && code->size <= code->capacity;
}

/* A function is its listing's stretches, in loops:
 *
 *     the nodes of EACH_CALL
 *     for each row:
 *         the nodes of EACH_ROW
 *         if it is long and its stores would not be aligned: its first vector, the head
 *         if the rest is not whole vectors: its last vector, the tail
 *         rounds of several vectors, then single vectors, then the stores of the head and the tail
 *         or if it is shorter than a vector: single elements
 *         the nodes of AFTER_ROW
 *
 * The head and the tail overlap their neighbours, so nothing is read or written past an end. They are
 * computed first because an output may be an input. Single elements get the same vector arithmetic, so no
 * result depends on its position. */
#include "device/cpu/machine/assemble.h"

#include "device/cpu/machine/stretch.h"

enum { FETCHED_BYTES = 64, FEWEST_FREE_REGISTERS = 5, VECTORS_IN_LONG_ROW = 24 };

/* For the addresses of streams. The function must restore those from FIRST_KEPT on. */
static const x86_register address_registers[] = {RDX, RSI, R8, R9, R10, R11, RBX, RBP, R12, R13, R14, R15};
enum { FIRST_KEPT = 6, ADDRESS_REGISTERS = sizeof address_registers / sizeof *address_registers };

#define FIELD(name) in_frame(offsetof(machine_frame, name))

/* ---- Homes ---- */

typedef struct {
    int16_t last_reader[MAX_NODES]; /* among the nodes of EACH_ELEMENT */
    int16_t readers[MAX_NODES];     /* how many of those there are */
    bool needs_home[MAX_NODES];
    bool has_folds, has_stores, has_calls;
    int aligned; /* the stream whose stores a head aligns, or NOTHING. A fold's order must not depend on
                    addresses */
} usage;

static void find_usage(usage *found, const listing *body) {
    for (int number = 0; number < body->node_count; number++) {
        const node *each = &body->nodes[number];
        bool is_row_store = each->kind == NODE_STORE && each->when == EACH_ELEMENT;
        found->has_folds |= each->kind == NODE_FOLD;
        found->has_calls |= each->kind == NODE_CALL;
        found->has_stores |= is_row_store;
        if (is_row_store && body->streams[each->detail].size * body->lanes == X86_VECTOR_BYTES)
            found->aligned = each->detail;
        found->needs_home[number] = each->kind == NODE_FOLD || is_row_store;
        for (int i = 0; i < 3 && each->arguments[i] != NO_NODE; i += each->kind == NODE_FOLD ? 2 : 1) {
            int argument = each->arguments[i];
            const node *source = &body->nodes[argument];
            found->needs_home[argument] |= source->when != each->when && source->kind != NODE_PATTERN;
            if (each->when != EACH_ELEMENT) continue;
            found->last_reader[argument] = (int16_t)number;
            found->readers[argument]++;
        }
    }
    if (found->has_folds) found->aligned = NOTHING;
}

/* The most registers that one way needs at once. A load that has one reader needs none. */
static int count_alive(const listing *body, const usage *used) {
    int16_t deaths[MAX_NODES] = {0};
    int alive = 0;
    int most = 1;
    for (int number = 0; number < body->node_count; number++) {
        const node *each = &body->nodes[number];
        alive -= deaths[number];
        if (each->when != EACH_ELEMENT || used->readers[number] <= (each->kind == NODE_LOAD)) continue;
        deaths[used->last_reader[number]]++;
        alive++;
        if (alive > most) most = alive;
    }
    return most;
}

/* A fold, or else the node that the loops read most and do not make; or NOTHING. */
static int best_to_pin(const function_layout *function, const usage *used) {
    int best = NOTHING;
    for (int number = 0; number < function->body->node_count; number++) {
        const node *each = &function->body->nodes[number];
        if (function->pinned[number] != NOTHING) continue;
        if (each->kind == NODE_FOLD) return number;
        if (each->when != EACH_ELEMENT && used->readers[number] > (best == NOTHING ? 0 : used->readers[best]))
            best = number;
    }
    return best;
}

static void give_homes(function_layout *function, const usage *used, int wanted_registers) {
    const listing *body = function->body;
    for (int number = 0; number < body->node_count; number++) function->pinned[number] = NOTHING;
    function->free_registers = X86_VECTOR_REGISTERS;
    while (function->free_registers > wanted_registers && function->free_registers > FEWEST_FREE_REGISTERS) {
        int number = best_to_pin(function, used);
        if (number == NOTHING) break;
        function->pinned[number] = (int16_t)--function->free_registers;
    }
    function->first_free_slot = 0;
    for (int number = 0; number < body->node_count; number++) {
        bool needs_slot = used->needs_home[number] && function->pinned[number] == NOTHING;
        function->homes[number] = (int16_t)(needs_slot ? function->first_free_slot : NOTHING);
        if (needs_slot) function->first_free_slot += body->nodes[number].kind == NODE_STORE ? 2 : 1;
    }
    function->has_failed = function->first_free_slot >= SPILL_SLOTS;
}

/* Those that the inner loops read come first. A call would change the first few registers. */
static void give_bases(function_layout *function, const usage *used) {
    const listing *body = function->body;
    int count = used->has_calls ? FIRST_KEPT : 0;
    for (int number = 0; number < body->stream_count; number++) function->bases[number] = NOTHING;
    for (period changes = EACH_ELEMENT; changes != EACH_CALL; changes--)
        for (int number = 0; number < body->stream_count && count < ADDRESS_REGISTERS; number++)
            if (body->streams[number].changes == changes)
                function->bases[number] = (int)address_registers[count++];
    function->pushed = count > FIRST_KEPT ? count - FIRST_KEPT : 0;
}

/* ---- One row ---- */

/* No register but the homes holds anything between stretches, so this may use the first. */
static void start_folds(function_layout *function) {
    const listing *body = function->body;
    for (int number = 0; number < body->node_count; number++) {
        if (body->nodes[number].kind != NODE_FOLD) continue;
        x86_place total = home_of(function, number);
        x86_place neutral = pattern_place(&body->nodes[body->nodes[number].arguments[1]]);
        x86_vector(function->code, VMOVUPS_LOAD, total.kind == X86_IN_REGISTER ? total.number : 0, 0, neutral,
                   0);
        if (total.kind != X86_IN_REGISTER) x86_vector(function->code, VMOVUPS_STORE, 0, 0, total, 0);
    }
}

static void put_fetches(function_layout *function, int elements) {
    for (int number = 0; number < function->body->stream_count; number++) {
        const stream *each = &function->body->streams[number];
        if (!each->is_far || each->changes != EACH_ELEMENT) continue;
        x86_place place = stream_place(function, number);
        for (int done = 0; done < elements * each->size; done += FETCHED_BYTES) {
            place.offset = each->fetched_ahead + done;
            x86_prefetch(function->code, place);
        }
    }
}

/* Runs while the column is at most `last`. */
static void put_vector_loop(function_layout *function, int ways, x86_place last) {
    x86_code *code = function->code;
    int lanes = function->body->lanes;
    x86_word(code, X86_COMPARE, COLUMN, last);
    int32_t skip = x86_jump_ahead(code, X86_IF_GREATER);
    int32_t start = code->size;
    if (ways > 1) put_fetches(function, ways * lanes);
    put_stretch(function, (stretch){.when = EACH_ELEMENT, .ways = ways, .elements = lanes});
    x86_number(code, X86_ADD_NUMBER, in_register(COLUMN), ways * lanes);
    x86_word(code, X86_COMPARE, COLUMN, last);
    x86_jump_back(code, X86_IF_NOT_GREATER, start);
    x86_land(code, skip);
}

/* Skips what follows if the row has no such end, and otherwise goes to its column. */
static int32_t begin_end(function_layout *function, row_part part) {
    x86_code *code = function->code;
    x86_test(code, part == ROW_HEAD ? FIELD(first) : FIELD(after_first), function->body->lanes - 1);
    int32_t skip = x86_jump_ahead(code, X86_IF_ZERO);
    if (part == ROW_HEAD)
        x86_word(code, X86_XOR, COLUMN, in_register(COLUMN));
    else
        x86_word(code, X86_LOAD, COLUMN, FIELD(last_vector));
    return skip;
}

static void compute_end(function_layout *function, row_part part) {
    int32_t skip = begin_end(function, part);
    put_stretch(function,
                (stretch){.when = EACH_ELEMENT, .ways = 1, .elements = function->body->lanes, .part = part});
    x86_land(function->code, skip);
}

static void store_end(function_layout *function, row_part part) {
    const listing *body = function->body;
    int32_t skip = begin_end(function, part);
    for (int number = 0; number < body->node_count; number++) {
        const node *each = &body->nodes[number];
        if (each->kind != NODE_STORE || each->when != EACH_ELEMENT) continue;
        x86_vector(function->code, VMOVUPS_LOAD, 0, 0, waiting_place(function, number, part), 0);
        x86_op op = store_op(body->streams[each->detail].size * body->lanes);
        x86_vector(function->code, op, 0, 0, stream_place(function, each->detail), 0);
    }
    x86_land(function->code, skip);
}

/* A long row's loops start where the stream is aligned. */
static void compute_head(function_layout *function, int aligned) {
    x86_code *code = function->code;
    x86_number(code, X86_COMPARE_NUMBER, FIELD(cols), VECTORS_IN_LONG_ROW * function->body->lanes);
    int32_t skip = x86_jump_ahead(code, X86_IF_LESS);
    x86_word(code, X86_XOR, COLUMN, in_register(COLUMN));
    x86_word(code, X86_SUBTRACT, COLUMN, in_register(stream_place(function, aligned).number));
    x86_number(code, X86_AND_NUMBER, in_register(COLUMN), X86_VECTOR_BYTES - 1);
    x86_shift_right(code, COLUMN, __builtin_ctz(function->body->streams[aligned].size));
    x86_word(code, X86_STORE, COLUMN, FIELD(first));
    x86_word(code, X86_LOAD, SPARE, FIELD(cols));
    x86_word(code, X86_SUBTRACT, SPARE, in_register(COLUMN));
    x86_word(code, X86_STORE, SPARE, FIELD(after_first));
    compute_end(function, ROW_HEAD);
    x86_land(code, skip);
}

static void put_vectors(function_layout *function, const usage *used, int ways) {
    if (used->aligned != NOTHING) compute_head(function, used->aligned);
    compute_end(function, ROW_TAIL);
    x86_word(function->code, X86_LOAD, COLUMN, FIELD(first));
    if (ways > 1) put_vector_loop(function, ways, FIELD(last_round));
    put_vector_loop(function, 1, FIELD(last_vector));
    if (used->has_stores) store_end(function, ROW_TAIL);
    if (used->aligned != NOTHING) store_end(function, ROW_HEAD);
}

static void put_elements(function_layout *function, const usage *used, int ways) {
    x86_code *code = function->code;
    x86_word(code, X86_XOR, COLUMN, in_register(COLUMN));
    int32_t start = code->size;
    put_stretch(function, (stretch){.when = EACH_ELEMENT, .ways = 1, .elements = 1});
    x86_number(code, X86_ADD_NUMBER, in_register(COLUMN), 1);
    x86_word(code, X86_COMPARE, COLUMN, FIELD(cols));
    x86_jump_back(code, X86_IF_LESS, start);
}

/* ---- The function ---- */

static void move_to_next_row(function_layout *function) {
    for (int number = 0; number < function->body->stream_count; number++) {
        if (function->body->streams[number].changes == EACH_CALL) continue;
        x86_place pitch = stream_field(number, offsetof(stream_rows, pitch));
        if (function->bases[number] != NOTHING) {
            x86_word(function->code, X86_ADD, (x86_register)function->bases[number], pitch);
            continue;
        }
        x86_word(function->code, X86_LOAD, SPARE, pitch);
        x86_word(function->code, X86_ADD_TO_PLACE, SPARE, stream_field(number, offsetof(stream_rows, data)));
    }
}

static void put_rows(function_layout *function, const usage *used, int ways,
                     void (*put_row)(function_layout *, const usage *, int)) {
    int32_t start = function->code->size;
    put_stretch(function, (stretch){.when = EACH_ROW, .ways = 1, .elements = 1});
    start_folds(function);
    put_row(function, used, ways);
    put_stretch(function, (stretch){.when = AFTER_ROW, .ways = 1, .elements = 1});
    move_to_next_row(function);
    x86_number(function->code, X86_ADD_NUMBER, FIELD(rows), -1);
    x86_jump_back(function->code, X86_IF_NOT_ZERO, start);
}

static void set_limit(x86_code *code, x86_place limit, int elements) {
    x86_word(code, X86_LOAD, SPARE, FIELD(cols));
    x86_number(code, X86_ADD_NUMBER, in_register(SPARE), -elements);
    x86_word(code, X86_STORE, SPARE, limit);
}

static void load_homes(function_layout *function) {
    const listing *body = function->body;
    for (int number = 0; number < body->stream_count; number++)
        if (function->bases[number] != NOTHING)
            x86_word(function->code, X86_LOAD, (x86_register)function->bases[number],
                     stream_field(number, offsetof(stream_rows, data)));
    for (int number = 0; number < body->node_count; number++)
        if (body->nodes[number].kind == NODE_PATTERN && function->pinned[number] != NOTHING)
            x86_vector(function->code, VMOVUPS_LOAD, function->pinned[number], 0,
                       pattern_place(&body->nodes[number]), 0);
    put_stretch(function, (stretch){.when = EACH_CALL, .ways = 1, .elements = 1});
}

static void put_function(function_layout *function, const usage *used, int ways) {
    x86_code *code = function->code;
    give_bases(function, used);
    x86_begin_function(code);
    for (int i = 0; i < function->pushed; i++) x86_push(code, address_registers[FIRST_KEPT + i]);
    load_homes(function);
    x86_word(code, X86_XOR, COLUMN, in_register(COLUMN));
    x86_word(code, X86_STORE, COLUMN, FIELD(first));
    set_limit(code, FIELD(after_first), 0);
    set_limit(code, FIELD(last_round), ways * function->body->lanes);
    set_limit(code, FIELD(last_vector), function->body->lanes);
    if (used->has_folds) {
        put_rows(function, used, ways, put_vectors);
    } else {
        int32_t if_short = x86_jump_ahead(code, X86_IF_LESS); /* by the last limit's subtraction */
        put_rows(function, used, ways, put_vectors);
        int32_t when_done = x86_jump_ahead(code, X86_ALWAYS);
        x86_land(code, if_short);
        put_rows(function, used, ways, put_elements);
        x86_land(code, when_done);
    }
    for (int i = function->pushed - 1; i >= 0; i--) x86_pop(code, address_registers[FIRST_KEPT + i]);
    x86_end_function(code);
}

static bool is_in_polynomial(const listing *body, const node *each) {
    return each->when == EACH_ELEMENT && form_of(each->op) == X86_FUSED &&
           body->nodes[each->arguments[2]].kind == NODE_PATTERN;
}

/* More ways hide the time that each instruction takes, but take registers from the constants. */
static int choose_ways(const listing *body, const usage *used, int alive) {
    int constants = 0;
    for (int number = 0; number < body->node_count; number++) {
        const node *each = &body->nodes[number];
        if (each->kind == NODE_CALL || is_in_polynomial(body, each)) return MOST_WAYS;
        constants += each->when != EACH_ELEMENT && used->readers[number];
    }
    return alive > 2 && MOST_WAYS * alive + constants > X86_VECTOR_REGISTERS ? MOST_WAYS / 2 : MOST_WAYS;
}

bool assemble(x86_code *code, const listing *body) {
    if (body->is_too_large) return false;
    usage used = {.aligned = NOTHING};
    find_usage(&used, body);
    int alive = count_alive(body, &used);
    int32_t start = code->size;
    for (int ways = choose_ways(body, &used, alive); ways; ways /= 2) {
        function_layout function = {.code = code, .body = body};
        code->size = start;
        give_homes(&function, &used, used.has_calls ? X86_VECTOR_REGISTERS : ways * alive + 1);
        if (!function.has_failed) put_function(&function, &used, ways);
        if (!function.has_failed && code->size <= code->capacity) return true;
    }
    return false;
}

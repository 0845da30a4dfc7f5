/* Two passes that keep the lanes of vectors full.
 *
 * Points in space are rows of two or three numbers, which are too short for a loop. So the body is written
 * out for each, and the next loop is the one that runs along the lanes. A small input that many rows then
 * read with a stride is first copied to a dense one. */
#include "fusion/passes/nest.h"
#include "fusion/passes/passes.h"

enum { MOST_TURNS = 4, FEWEST_POSITIONS = 1024 };

/* ---- Unrolling ---- */

typedef struct {
    int dim, turns;
    bool is_folded;
    term_copier of_turn[MOST_TURNS];
} unrolling;

static nest_access at_turn(const nest_access *given, int dim, int64_t turn) {
    nest_access fixed = *given;
    fixed.offset += turn * fixed.strides[dim];
    fixed.strides[dim] = 0;
    return fixed;
}

/* A fold over the loop becomes a chain of steps. */
static int term_at_turn(term_copier *copier, const term *original) {
    unrolling *self = copier->context;
    if (original->kind == TERM_READ) {
        nest_access read = at_turn(&copier->from->reads[original->read], self->dim, copier - self->of_turn);
        return add_read(copier->to, &read);
    }
    if (original->kind != TERM_STEP || !original->step.folds || !self->is_folded) return NO_TERM;
    int total = copy_term(self->of_turn, original->step.arguments[0]);
    for (int turn = 1; turn < self->turns; turn++) {
        int next = copy_term(&self->of_turn[turn], original->step.arguments[0]);
        total = add_function(copier->to, original->step.function, total, next, total);
    }
    return total;
}

static void unroll(nest *unrolled, const nest *given, int dim) {
    unrolling self = {.dim = dim, .turns = (int)given->shape[dim], .is_folded = has_dim(given->folded, dim)};
    begin_nest(unrolled, given);
    for (int turn = 0; turn < self.turns; turn++)
        self.of_turn[turn] =
            (term_copier){.to = unrolled, .from = given, .replace = term_at_turn, .context = &self};
    for (int i = 0; i < given->write_count; i++)
        for (int turn = 0; turn < (given->writes[i].strides[dim] ? self.turns : 1); turn++) {
            nest_access written = at_turn(&given->writes[i], dim, turn);
            add_write(unrolled, &written, copy_term(&self.of_turn[turn], given->stored[i]));
        }
    unrolled->shape[dim] = 1;
    simplify_loops(unrolled);
}

/* Short rows that are all dense are seen by a kernel as long ones, but not if some input is broadcast. */
static bool has_broadcast_read(const nest *self) {
    for (int i = 0; i < self->read_count; i++) {
        dim_set span = span_of(&self->reads[i]);
        if (span && span != first_dims(self->rank)) return true;
    }
    return false;
}

/* A temporary is likely to be inlined, and then its strides no longer matter. */
static bool reads_a_map(const nest *self) {
    for (int i = 0; i < self->read_count; i++) {
        const task *writer = is_temporary(self->reads[i].block) ? only_writer(self->reads[i].block) : NULL;
        if (writer && writer->what.kind == LAUNCH_MAP) return true;
    }
    return false;
}

/* Or -1. */
static int loop_to_unroll(const nest *self) {
    if (!self->folded || position_count(self) < FEWEST_POSITIONS) return -1;
    int folded = __builtin_ctzll(self->folded);
    if (self->folded == only_dim(folded) && self->shape[folded] <= MOST_TURNS)
        return has_broadcast_read(self) || reads_a_map(self) ? folded : -1;
    for (int d = 0; d < self->rank; d++) {
        bool is_short = self->shape[d] <= MOST_TURNS && self->shape[d] < limits_of(self->place).shortest_row;
        if (is_short && !has_dim(self->folded, d) && self->writes[0].strides[d] == 1 &&
            has_broadcast_read(self))
            return d;
    }
    return -1;
}

void unroll_short_loops(graph *self) {
    for (task *each = self->first, *next; each; each = next) {
        next = each->next;
        nest given, unrolled;
        int dim = each->what.kind != LAUNCH_MAP && load_nest(&given, each) ? loop_to_unroll(&given) : -1;
        if (dim < 0) continue;
        unroll(&unrolled, &given, dim);
        replace_with_nest(self, each, &unrolled);
    }
}

/* ---- Strided inputs ---- */

static bool is_worth_gathering(const nest *self, const nest_access *read) {
    enum { FEWEST_REPEATS = 8 };
    int64_t elements = count_over_dims(self, span_of(read));
    return read->strides[self->rank - 1] > 1 && elements <= position_count(self) / FEWEST_REPEATS;
}

/* Makes the read one of a dense copy. */
static bool gather_read(graph *whole, task *user, const nest *within, nest_access *read) {
    nest copying;
    begin_nest(&copying, within);
    copying.folded = 0;
    copying.lane = lane_of(read->dtype);
    nest_access dense = {.dtype = read->dtype};
    int64_t count = 1;
    for (int d = within->rank - 1; d >= 0; d--) {
        if (read->strides[d]) dense.strides[d] = count;
        if (!read->strides[d]) copying.shape[d] = 1;
        count *= copying.shape[d];
    }
    dense.block = new_temporary(whole, within->place, count * dtype_size(dense.dtype));
    if (!dense.block) return false;
    add_write(&copying, &dense, add_read(&copying, read));
    simplify_loops(&copying);
    task *made = task_from(whole, &copying, user);
    if (!made) return false;
    made->made_of.count = 1;
    made->made_of.has_more = false;
    insert_before(whole, made, user);
    *read = dense;
    return true;
}

void gather_strided_reads(graph *self) {
    renumber(self);
    for (task *each = self->first, *next; each; each = next) {
        next = each->next;
        nest given;
        if (!load_nest(&given, each) || given.rank < 2 || position_count(&given) < FEWEST_POSITIONS) continue;
        if (limits_of(given.place).shortest_row == 1 || !is_launchable(&given, self)) continue;
        bool is_changed = false;
        for (nest_access *read = given.reads; read < given.reads + given.read_count; read++)
            if (is_worth_gathering(&given, read)) is_changed |= gather_read(self, each, &given, read);
        if (is_changed) replace_with_nest(self, each, &given);
    }
    renumber(self);
}

/* Does away with a temporary block that maps write, by having each reader compute what it would have read.
 * That joins chains of maps, gives reductions their prologues, and sees through copies.
 *
 * A block may be written in pieces, as by cat, roll or pad. A reader that lies across an edge is then cut in
 * two, until each part reads from one piece.
 *
 * The blocks are taken from the last to the first, so the readers are already whole, and it is known how
 * often the work would be repeated. The new readers are built in full, and kept only if they cost less. */
#include "fusion/passes/overlap.h"
#include "fusion/passes/passes.h"

enum { MOST_PIECES = 24, MOST_READERS = 48, MOST_PARTS = 96 };

typedef struct {
    graph *whole;
    block *removed;
    int piece_count, reader_count, part_count;
    const use *pieces[MOST_PIECES]; /* the latest first */
    task *readers[MOST_READERS];

    /* What is to replace the readers. Those from `done` on may still read the block. */
    task *parts[MOST_PARTS];
    task *part_of[MOST_PARTS];
    int done;
    double saving;
} inlining;

/* ---- Who uses it ---- */

static bool add_piece(inlining *self, const use *write) {
    const task *writer = write->by;
    if (self->piece_count == MOST_PIECES || writer->what.kind != LAUNCH_MAP || !is_nest(writer)) return false;
    int at = self->piece_count++;
    for (; at && self->pieces[at - 1]->by->position < writer->position; at--)
        self->pieces[at] = self->pieces[at - 1];
    self->pieces[at] = write;
    return true;
}

static bool add_reader(inlining *self, task *reader) {
    for (int i = 0; i < self->reader_count; i++)
        if (self->readers[i] == reader) return true;
    if (self->reader_count == MOST_READERS || !is_nest(reader)) return false;
    self->readers[self->reader_count++] = reader;
    return true;
}

static bool find_users(inlining *self) {
    for (const use *each = self->removed->uses; each; each = each->next)
        if (!(is_write(each) ? add_piece(self, each) : add_reader(self, each->by))) return false;
    for (int i = 0; self->piece_count && i < self->reader_count; i++)
        if (self->readers[i]->position <= self->pieces[0]->by->position) return false;
    return self->piece_count && self->reader_count;
}

/* Whether the block is a copy, or is read no more than once over. */
static bool repeats_no_work(const inlining *self) {
    bool is_copy = true;
    int64_t spare = 0;
    for (int i = 0; i < self->piece_count; i++) {
        const launch *piece = &self->pieces[i]->by->what;
        is_copy &= !piece->program->step_count;
        spare += product_of_sizes(piece->shape);
    }
    for (const use *each = self->removed->uses; each; each = each->next) {
        if (is_write(each)) continue;
        bool is_repeat = false;
        nest_access read = access_of(&each->by->operands[each->operand], each->by->what.shape);
        for (int i = 0; i < each->operand; i++) {
            nest_access other = access_of(&each->by->operands[i], each->by->what.shape);
            is_repeat |= is_same_access(&read, &other);
        }
        if (!is_repeat) spare -= product_of_sizes(each->by->what.shape);
    }
    return is_copy || spare >= 0;
}

/* ---- Replacing one read ---- */

typedef struct {
    const task *reader, *writer;
    int read, stored;
    overlap inside;
    term_copier of_writer;
} substitution;

/* What the writer read must still be there when the reader runs. */
static int move_read(term_copier *copier, const term *original) {
    if (original->kind != TERM_READ) return NO_TERM;
    const substitution *self = copier->context;
    const nest_access *read = &copier->from->reads[original->read];
    if (is_written_between(read->block, self->writer->position - 1, self->reader->position, self->reader))
        copier->to->is_too_large = true;
    nest_access seen = seen_from_reader(&self->inside, copier->to->rank, read);
    return add_read(copier->to, &seen);
}

static int compute_read(term_copier *copier, const term *original) {
    substitution *self = copier->context;
    if (original->kind != TERM_READ || original->read != self->read) return NO_TERM;
    return copy_term(&self->of_writer, self->stored);
}

static bool substitute(inlining *self, const nest *reader, const nest *writer, substitution *how) {
    if (writer->place != reader->place ||
        !survives_storing(writer, how->stored, reader->reads[how->read].dtype, reader->lane))
        return false;
    nest joined;
    begin_nest(&joined, reader);
    how->of_writer = (term_copier){.to = &joined, .from = writer, .replace = move_read, .context = how};
    copy_writes(&(term_copier){.to = &joined, .from = reader, .replace = compute_read, .context = how}, 0);
    simplify_loops(&joined);
    if (!is_launchable(&joined, self->whole)) return false;
    task *made = task_from(self->whole, &joined, self->parts[self->done]);
    if (made) inherit(made, how->writer);
    self->parts[self->done] = made;
    return made != NULL;
}

static task *new_part(inlining *self, const nest *reader, int dim, int64_t begin, int64_t end) {
    nest part = *reader;
    narrow_loop(&part, dim, begin, end);
    simplify_loops(&part);
    return is_launchable(&part, self->whole) ? task_from(self->whole, &part, self->parts[self->done]) : NULL;
}

static bool cut_in_two(inlining *self, const nest *reader, const overlap *across) {
    if (has_dim(reader->folded, across->dim) || self->part_count == MOST_PARTS) return false;
    task *first = new_part(self, reader, across->dim, 0, across->turn);
    task *second = new_part(self, reader, across->dim, across->turn, reader->shape[across->dim]);
    self->parts[self->done] = first;
    self->parts[self->part_count] = second;
    self->part_of[self->part_count++] = self->part_of[self->done];
    return first && second;
}

/* Replaces one read of the block in the first part that is not done, or cuts that part, or finds it done. */
static bool advance(inlining *self) {
    nest reader, writer;
    if (!load_nest(&reader, self->parts[self->done])) return false;
    int read = 0;
    while (read < reader.read_count && reader.reads[read].block != self->removed) read++;
    if (read == reader.read_count) {
        self->saving -= cost_of_nest(&reader);
        self->done++;
        return self->saving > 0;
    }

    for (int i = 0; i < self->piece_count; i++) {
        const use *piece = self->pieces[i];
        if (!load_nest(&writer, piece->by)) return false;
        simplify_loops(&reader);
        overlap found = find_overlap(&reader, &reader.reads[read], &writer, &writer.writes[piece->operand]);
        if (found.kind == LIES_OUTSIDE) continue;
        if (found.kind == LIES_ACROSS) return cut_in_two(self, &reader, &found);
        substitution how = {.reader = self->part_of[self->done],
                            .writer = piece->by,
                            .read = read,
                            .stored = writer.stored[piece->operand],
                            .inside = found};
        return found.kind == LIES_INSIDE && substitute(self, &reader, &writer, &how);
    }
    return false;
}

/* ---- The whole block ---- */

/* Loads a writer, and makes what is left of it without the block. */
static bool load_rest(nest *rest, nest *whole, const task *writer, const block *removed) {
    if (!load_nest(whole, writer)) return false;
    unsigned left_out = 0;
    for (int i = 0; i < whole->write_count; i++)
        left_out |= (unsigned)(whole->writes[i].block == removed) << i;
    begin_nest(rest, whole);
    copy_writes(&(term_copier){.to = rest, .from = whole}, left_out);
    simplify_loops(rest);
    return true;
}

/* A task may write more than one piece. */
static bool is_first_of_its_task(const inlining *self, int piece) {
    for (int i = 0; i < piece; i++)
        if (self->pieces[i]->by == self->pieces[piece]->by) return false;
    return true;
}

static bool count_present_cost(inlining *self) {
    nest whole, rest;
    for (int i = 0; i < self->piece_count; i++) {
        if (!is_first_of_its_task(self, i)) continue;
        if (!load_rest(&rest, &whole, self->pieces[i]->by, self->removed)) return false;
        if (rest.write_count && !is_launchable(&rest, self->whole)) return false;
        self->saving += cost_of_nest(&whole) - (rest.write_count ? cost_of_nest(&rest) : 0);
    }
    for (int i = 0; i < self->reader_count; i++) {
        if (!load_nest(&whole, self->readers[i])) return false;
        self->saving += cost_of_nest(&whole);
        self->parts[self->part_count] = self->readers[i];
        self->part_of[self->part_count++] = self->readers[i];
    }
    return true;
}

static void commit_inlining(inlining *self) {
    for (int i = 0; i < self->part_count; i++) insert_beside(self->whole, self->parts[i], self->part_of[i]);
    for (int i = 0; i < self->reader_count; i++) remove_task(self->whole, self->readers[i]);
    for (int i = 0; i < self->piece_count; i++) {
        if (!is_first_of_its_task(self, i)) continue;
        nest whole, rest;
        task *writer = self->pieces[i]->by;
        if (load_rest(&rest, &whole, writer, self->removed) && rest.write_count)
            replace_with_nest(self->whole, writer, &rest);
        else
            remove_task(self->whole, writer);
    }
}

static void try_inlining(graph *whole, block *removed, bool may_repeat) {
    inlining self;
    self.whole = whole;
    self.removed = removed;
    self.piece_count = 0;
    self.reader_count = 0;
    self.part_count = 0;
    self.done = 0;
    self.saving = 0;
    if (!find_users(&self) || !(may_repeat || repeats_no_work(&self)) || !count_present_cost(&self)) return;

    arena before = whole->memory;
    bool goes_well = true;
    while (goes_well && self.done < self.part_count) goes_well = advance(&self);
    if (goes_well)
        commit_inlining(&self);
    else
        arena_rewind(&whole->memory, before);
}

/* The blocks are listed first, through their partners, since the tasks change. */
void inline_blocks(graph *self, bool may_repeat) {
    for (block *each = self->blocks; each; each = each->next) each->is_marked = false;
    block *first = NULL, **end = &first;
    for (const task *each = self->last; each; each = each->previous)
        for (int i = 0; each->what.kind == LAUNCH_MAP && i < each->what.program->output_count; i++) {
            block *written = block_of(each, i);
            if (written->is_marked || !is_temporary(written)) continue;
            written->is_marked = true;
            *end = written;
            end = &written->partner;
        }
    *end = NULL;
    for (block *each = first; each; each = each->partner) try_inlining(self, each, may_repeat);
}

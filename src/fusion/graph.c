/* Makes a graph from a tape, and keeps its lists right as the passes change it. */
#include "fusion/graph.h"

#include <string.h>

/* Positions are this far apart, so that a task can be put between any two. */
enum { SPACING = 2 };

/* ---- Blocks ---- */

static block *new_block(graph *self, int binding, binding_facts facts) {
    block *made = arena_zeros(&self->memory, sizeof *made);
    if (!made) return NULL;
    made->stand_in.device = facts.place;
    made->stand_in.length = facts.bytes;
    made->binding = binding;
    made->is_fresh = facts.is_fresh;
    made->escapes = facts.escapes;
    made->is_exposed = facts.is_exposed;
    if (facts.is_exposed && !self->exposed) self->exposed = made;
    made->keeper = facts.is_exposed ? self->exposed : made;
    made->next = self->blocks;
    self->blocks = made;
    return made;
}

block *new_temporary(graph *self, device *place, int64_t bytes) {
    return new_block(self, UNBOUND, (binding_facts){.place = place, .bytes = bytes, .is_fresh = true});
}

bool is_read(const use *self) {
    launch_kind kind = self->by->what.kind;
    return !is_write(self) || kind == LAUNCH_SCATTER || kind == LAUNCH_DECOMPOSE;
}

static task *only_task(const block *self, bool (*counts)(const use *)) {
    task *found = NULL;
    for (const use *each = self->keeper->uses; each; each = each->next) {
        if (!counts(each)) continue;
        if (found && found != each->by) return NULL;
        found = each->by;
    }
    return found;
}

task *only_writer(const block *self) { return only_task(self, is_write); }

task *only_reader(const block *self) { return only_task(self, is_read); }

/* No one writes the numbers, so their uses are not listed. */
static void list_use(task *self, int operand) {
    block *keeper = block_of(self, operand)->keeper;
    use *own = &self->uses[operand];
    *own = (use){.by = self, .operand = operand, .next = keeper->uses};
    if (keeper->binding == AMONG_NUMBERS) return;
    if (own->next) own->next->previous = own;
    keeper->uses = own;
}

static void unlist_use(task *self, int operand) {
    const use *own = &self->uses[operand];
    *(own->previous ? &own->previous->next : &block_of(self, operand)->keeper->uses) = own->next;
    if (own->next) own->next->previous = own->previous;
}

/* ---- Tasks ---- */

task *new_task(graph *self, const launch *what, const task *model) {
    task *made = arena_take(&self->memory, sizeof *made);
    if (!made) return NULL;
    *made = (task){.made_of = model->made_of, .position = model->position};
    made->operands = arena_copy_launch(&self->memory, &made->what, what);
    made->uses = arena_take(&self->memory, what->operand_count * sizeof(use));
    return made->operands && made->uses ? made : NULL;
}

static void add_names(ancestry *self, const ancestry *more) {
    self->has_more |= more->has_more;
    self->has_backward |= more->has_backward;
    for (int i = 0; i < more->count; i++) {
        bool is_new = true;
        for (int j = 0; j < self->count; j++)
            is_new &= strcmp(self->settings[j]->op, more->settings[i]->op) != 0;
        if (is_new && self->count == MOST_NAMES)
            self->has_more = true;
        else if (is_new)
            self->settings[self->count++] = more->settings[i];
    }
}

void inherit(task *self, const task *earlier) {
    ancestry joined = earlier->made_of;
    add_names(&joined, &self->made_of);
    self->made_of = joined;
}

/* With no `next`, it goes last. */
static void link_task(graph *self, task *added, task *next) {
    added->next = next;
    added->previous = next ? next->previous : self->last;
    *(added->previous ? &added->previous->next : &self->first) = added;
    *(next ? &next->previous : &self->last) = added;
    for (int i = 0; i < added->what.operand_count; i++) list_use(added, i);
}

void insert_beside(graph *self, task *added, task *next) {
    added->position = next->position;
    link_task(self, added, next);
}

void insert_before(graph *self, task *added, task *next) {
    while (next->previous && next->previous->position == next->position) next = next->previous;
    added->position = next->position - 1;
    link_task(self, added, next);
}

void remove_task(graph *self, task *removed) {
    for (int i = 0; i < removed->what.operand_count; i++) unlist_use(removed, i);
    *(removed->previous ? &removed->previous->next : &self->first) = removed->next;
    *(removed->next ? &removed->next->previous : &self->last) = removed->previous;
}

void move_operand(task *self, int operand, block *to) {
    unlist_use(self, operand);
    self->operands[operand].storage = &to->stand_in;
    list_use(self, operand);
}

void renumber(graph *self) {
    int64_t old = INT64_MIN, given = 0;
    for (task *each = self->first; each; each = each->next) {
        if (each->position != old) given += SPACING;
        old = each->position;
        each->position = given;
    }
}

/* ---- What a change would disturb ---- */

bool is_written_between(const block *used, int64_t from, int64_t to, const task *ignored) {
    for (const use *each = used->keeper->uses; each; each = each->next) {
        int64_t position = each->by->position;
        if (position > from && position <= to && each->by != ignored && is_write(each)) return true;
    }
    return false;
}

static bool must_keep_order(const use *a, const use *b) {
    if (is_write(a) && is_write(b)) return !block_of(a->by, a->operand)->is_written_apart;
    return is_write(a) || is_write(b);
}

/* Whether it could be moved to the position of `partner`, past all else that is there or on the way. */
static bool can_join(const task *moving, const task *partner) {
    int64_t low = min64(moving->position + 1, partner->position);
    int64_t high = max64(moving->position - 1, partner->position);
    for (int i = 0; i < moving->what.operand_count; i++)
        for (const use *other = block_of(moving, i)->keeper->uses; other; other = other->next) {
            const task *by = other->by;
            bool is_passed = by != moving && by != partner && by->position >= low && by->position <= high;
            if (is_passed && must_keep_order(&moving->uses[i], other)) return false;
        }
    return true;
}

task *meeting_place(task *earlier, task *later) {
    if (earlier->position == later->position || can_join(earlier, later)) return later;
    return can_join(later, earlier) ? earlier : NULL;
}

/* ---- From a tape ---- */

static bool append_task(graph *self, const launch *what, const launch_setting *setting) {
    task model = {.made_of = {.settings = {setting}, .count = 1, .has_backward = setting->is_backward},
                  .position = self->last ? self->last->position + SPACING : SPACING};
    task *made = new_task(self, what, &model);
    if (made) link_task(self, made, NULL);
    return made != NULL;
}

static bool append_taped(graph *self, const taped_launch *taped) {
    const launch *what = &taped->what;
    if (!what->epilogue || !would_decline(what)) return append_task(self, what, taped->setting);
    launch_operand operands[MAX_OPERANDS];
    launch bare = without_epilogue(what);
    launch rest = epilogue_alone(what, operands);
    return append_task(self, &bare, taped->setting) && append_task(self, &rest, taped->setting);
}

bool read_graph(graph *self, const tape *recorded) {
    *self = (graph){.most_row_values = MAX_PROGRAM_VALUES};
    self->numbers = new_block(self, AMONG_NUMBERS, (binding_facts){.place = &cpu_device, .escapes = true});
    block **bound = arena_take(&self->memory, recorded->bound.count * sizeof(block *));
    if (!self->numbers || !bound) return false;
    for (int i = 0; i < recorded->bound.count; i++) {
        bound[i] = new_block(self, i, facts_of_binding(recorded, i));
        if (!bound[i]) return false;
    }

    const uint64_t *at = recorded->words;
    for (int count = 0; count < recorded->launch_count; count++) {
        taped_launch taped;
        at = read_launch(&taped, at);
        for (int i = 0; i < taped.what.operand_count; i++) {
            block *used = taped.bindings[i] == AMONG_NUMBERS ? self->numbers : bound[taped.bindings[i]];
            taped.operands[i].storage = &used->stand_in;
        }
        if (!append_taped(self, &taped)) return false;
    }
    return true;
}

/* The passes about when a block's values are alive. Ops that work in place give one block several sets of
 * values, which are first given a block each. Then what no one reads is dropped. When the other passes are
 * done, a map's result takes over the memory of an input that dies with it. */
#include "fusion/passes/nest.h"
#include "fusion/passes/passes.h"

/* ---- Renaming ---- */

static bool covers_its_block(const launch_operand *self) {
    return !self->offset && operand_numel(self) * dtype_size(self->dtype) == self->storage->length;
}

static bool is_read_later_than_written(const block *self) {
    int64_t last_write = INT64_MIN, first_read = INT64_MAX;
    for (const use *each = self->uses; each; each = each->next) {
        if (is_write(each)) last_write = max64(last_write, each->by->position);
        if (is_read(each)) first_read = min64(first_read, each->by->position);
    }
    return last_write < first_read;
}

/* Whether two writes cannot meet, for either of two reasons: one ends before the other begins, or that is so
 * within every row of a width that all their longer strides are multiples of. */
static bool lie_apart(const launch_operand *a, const launch_operand *b) {
    if (a->dtype != b->dtype) return false;
    const launch_operand *both[] = {a, b};
    for (int tried = -1; tried < a->ndim; tried++) {
        int64_t width = tried < 0 ? INT64_MAX : a->strides[tried];
        if (width <= 0) continue;
        int64_t begins[2], lasts[2];
        for (int i = 0; i < 2; i++) {
            begins[i] = both[i]->offset % width;
            lasts[i] = begins[i];
            for (int d = 0; d < both[i]->ndim; d++)
                lasts[i] += (both[i]->shape[d] - 1) * (both[i]->strides[d] % width);
        }
        bool stay_in_rows = lasts[0] < width && lasts[1] < width;
        if (stay_in_rows && (lasts[0] < begins[1] || lasts[1] < begins[0])) return true;
    }
    return false;
}

static bool are_writes_apart(const block *self) {
    enum { MOST_COMPARED = 16 };
    const launch_operand *writes[MOST_COMPARED];
    int count = 0;
    for (const use *each = self->uses; each; each = each->next) {
        if (!is_write(each)) continue;
        if (count == MOST_COMPARED) return false;
        writes[count] = &each->by->operands[each->operand];
        for (int i = 0; i < count; i++)
            if (!lie_apart(writes[i], writes[count])) return false;
        count++;
    }
    return true;
}

/* Going backwards, a block's partner is what stands for it at this point, if that is another. It is marked if
 * its next use needs a new one. */
static void rename_operand(graph *self, task *user, int operand) {
    block *original = block_of(user, operand);
    if (original->is_marked) {
        block *earlier = new_temporary(self, original->stand_in.device, original->stand_in.length);
        if (earlier) original->partner = earlier;
        original->is_marked = false;
    }
    bool overwrites = original->is_fresh && user->what.kind == LAUNCH_MAP &&
                      user->what.written == only_operand(operand) &&
                      covers_its_block(&user->operands[operand]);
    if (original->partner) move_operand(user, operand, original->partner);
    original->is_marked = overwrites;
}

void rename_overwritten_blocks(graph *self) {
    for (task *each = self->last; each; each = each->previous)
        for (int i = 0; i < each->what.operand_count; i++) rename_operand(self, each, i);
    for (block *each = self->blocks; each; each = each->next)
        each->is_written_apart = each->is_fresh && is_read_later_than_written(each) && are_writes_apart(each);
}

/* ---- Dead work ---- */

/* Going backwards, a block is marked once something is found to read it. */
static uint64_t dead_writes(const task *self) {
    uint64_t dead = 0;
    for (int i = 0; i < self->what.operand_count; i++) {
        const block *written = block_of(self, i);
        if (is_write(&self->uses[i]) && is_temporary(written) && !written->is_marked) dead |= only_operand(i);
    }
    return dead;
}

/* Gives the task that is left, or NULL. A look-up stays, since it is also a check of its indices. */
static task *without_dead_writes(graph *self, task *given) {
    uint64_t dead = dead_writes(given);
    if (!dead || given->what.kind == LAUNCH_GATHER || given->what.kind == LAUNCH_SCATTER) return given;
    if (dead == given->what.written) {
        remove_task(self, given);
        return NULL;
    }
    nest whole, pruned;
    if (!load_nest(&whole, given)) return given;
    begin_nest(&pruned, &whole);
    copy_writes(&(term_copier){.to = &pruned, .from = &whole}, (unsigned)dead);
    task *made = replace_with_nest(self, given, &pruned);
    return made ? made : given;
}

void drop_dead_work(graph *self) {
    for (block *each = self->blocks; each; each = each->next) each->is_marked = false;
    for (task *each = self->last, *previous; each; each = previous) {
        previous = each->previous;
        const task *left = without_dead_writes(self, each);
        for (int i = 0; left && i < left->what.operand_count; i++)
            if (is_read(&left->uses[i])) block_of(left, i)->is_marked = true;
    }
}

/* ---- Working in place ---- */

/* Whether all its other uses are earlier, or if not `is_last`, later. */
static bool is_end_of_life(const block *used, const task *user, bool is_last) {
    for (const use *each = used->uses; each; each = each->next) {
        int64_t ahead = is_last ? user->position - each->by->position : each->by->position - user->position;
        if (each->by != user && ahead <= 0) return false;
    }
    return true;
}

/* Whether each use of `input` by the map is of just the elements that it writes there. */
static bool can_overwrite(const task *map, const block *input, const block *output) {
    const block *result = block_of(map, 0);
    if (!is_temporary(input) || input == output || input->stand_in.length != result->stand_in.length ||
        input->stand_in.device != result->stand_in.device || !is_end_of_life(input, map, true))
        return false;
    nest_access written = access_of(map->operands, map->what.shape);
    for (int i = 1; i < map->what.operand_count; i++) {
        if (block_of(map, i) == output) return false;
        if (block_of(map, i) != input) continue;
        nest_access read = access_of(&map->operands[i], map->what.shape);
        read.block = written.block;
        if (is_write(&map->uses[i]) || !is_same_access(&read, &written)) return false;
    }
    return true;
}

/* It saves memory, and the fetching of what is about to be overwritten. */
void reuse_dying_blocks(graph *self) {
    for (task *each = self->last; each; each = each->previous) {
        if (each->what.kind != LAUNCH_MAP || !is_nest(each)) continue;
        block *output = block_of(each, 0);
        if (!output->is_fresh || !is_end_of_life(output, each, false)) continue;
        for (int i = each->what.program->output_count; i < each->what.operand_count; i++) {
            block *input = block_of(each, i);
            if (!can_overwrite(each, input, output)) continue;
            while (input->uses) move_operand(input->uses->by, input->uses->operand, output);
            break;
        }
    }
}

/* Makes one nest of two that go over the same memory: two that read one block, or one that reads what the
 * other writes. Unlike inlining, it keeps the results of both, and goes through folds. So a norm that was
 * spelled out becomes one row program, and the sums of a backward pass share their common terms. */
#include "fusion/passes/nest.h"
#include "fusion/passes/passes.h"

/* Moving work far would lengthen the lives of blocks. */
enum { FURTHEST = 96, MOST_TRIED = 12 };

typedef struct {
    task *earlier, *later;
    nest first, second;
    term_copier of_first;
} merger;

static int position_among_writes(const nest *self, const nest_access *sought) {
    for (int i = 0; i < self->write_count; i++)
        if (is_same_access(&self->writes[i], sought)) return i;
    return -1;
}

/* Whether all that the second takes from the first, or overwrites, is at the same position of their loops. */
static bool meet_only_in_step(const merger *self) {
    const nest *first = &self->first, *second = &self->second;
    for (int i = 0; i < access_count(first); i++)
        for (int j = 0; j < access_count(second); j++) {
            const nest_access *a = access_at(first, i), *b = access_at(second, j);
            bool first_writes = i < first->write_count, second_writes = j < second->write_count;
            if (!may_be_same_memory(a->block, b->block) || !(first_writes || second_writes)) continue;
            if (first_writes && second_writes && a->block->is_written_apart) continue;
            if (!is_same_access(a, b)) return false;
            if (first_writes && !second_writes &&
                !survives_storing(first, first->stored[i], a->dtype, second->lane))
                return false;
        }
    return true;
}

static bool is_read_by_others(const merger *self, const block *written) {
    for (const use *each = written->uses; each; each = each->next)
        if (is_read(each) && each->by != self->later && each->by != self->earlier) return true;
    return false;
}

static unsigned needless_writes(const merger *self) {
    unsigned needless = 0;
    for (int i = 0; i < self->first.write_count; i++) {
        const nest_access *written = &self->first.writes[i];
        bool is_unread = is_temporary(written->block) && !is_read_by_others(self, written->block);
        if (is_unread || position_among_writes(&self->second, written) >= 0) needless |= 1U << i;
    }
    return needless;
}

static int take_from_first(term_copier *copier, const term *original) {
    merger *self = copier->context;
    if (original->kind != TERM_READ) return NO_TERM;
    int write = position_among_writes(&self->first, &self->second.reads[original->read]);
    return write < 0 ? NO_TERM : copy_term(&self->of_first, self->first.stored[write]);
}

static int64_t size_of_access(const nest *within, const nest_access *self) {
    return count_over_dims(within, span_of(self));
}

/* By the largest access that they share, since that says most about their loops. */
static bool align_pair(merger *self) {
    nest *first = &self->first, *second = &self->second;
    const nest_access *of_first = NULL, *of_second = NULL;
    int64_t largest = 0;
    for (int i = 0; i < access_count(first); i++)
        for (const nest_access *read = second->reads; read < second->reads + second->read_count; read++) {
            const nest_access *own = access_at(first, i);
            if (own->block != read->block || own->offset != read->offset ||
                read->block->binding == AMONG_NUMBERS)
                continue;
            int64_t size = size_of_access(first, own);
            if (size <= largest || size != size_of_access(second, read)) continue;
            largest = size;
            of_first = own;
            of_second = read;
        }
    return largest && align_loops(first, of_first, second, of_second);
}

/* Gives the task that has replaced the two, or NULL. */
static task *try_merging(graph *whole, task *earlier, task *later) {
    merger self;
    self.earlier = earlier;
    self.later = later;
    if (!load_nest(&self.first, earlier) || !load_nest(&self.second, later)) return NULL;
    double cost_apart = cost_of_nest(&self.first) + cost_of_nest(&self.second);
    if (!align_pair(&self) || !meet_only_in_step(&self)) return NULL;
    task *place = meeting_place(earlier, later);
    if (!place) return NULL;

    nest merged;
    begin_nest(&merged, &self.first);
    self.of_first = (term_copier){.to = &merged, .from = &self.first};
    copy_writes(&self.of_first, needless_writes(&self));
    copy_writes(
        &(term_copier){.to = &merged, .from = &self.second, .replace = take_from_first, .context = &self}, 0);
    simplify_loops(&merged);
    if (!is_launchable(&merged, whole) || cost_of_nest(&merged) >= cost_apart) return NULL;

    task *made = task_from(whole, &merged, later);
    if (!made) return NULL;
    inherit(made, earlier);
    insert_beside(whole, made, place);
    remove_task(whole, earlier);
    remove_task(whole, later);
    return made;
}

/* A forward pass is not given the work of a backward one, whose results would have to be kept meanwhile. */
static bool may_merge(const task *earlier, const task *later) {
    return earlier != later && earlier->position <= later->position &&
           later->position - earlier->position <= FURTHEST && earlier->what.place == later->what.place &&
           earlier->what.lane == later->what.lane && is_nest(earlier) &&
           (is_of_backward(earlier) || !is_of_backward(later));
}

/* Keeps the nearest, in order. */
static int add_candidate(task **found, int count, task *added) {
    for (int i = 0; i < count; i++)
        if (found[i] == added) return count;
    int at = count;
    for (; at && found[at - 1]->position < added->position; at--) found[at] = found[at - 1];
    found[at] = added;
    return (int)min64(count + 1, MOST_TRIED);
}

static task *merge_with_earlier(graph *whole, task *later) {
    if (!is_nest(later)) return NULL;
    task *found[MOST_TRIED + 1];
    int count = 0;
    for (int i = later->what.program->output_count; i < later->what.operand_count; i++)
        for (const use *each = block_of(later, i)->keeper->uses; each; each = each->next) {
            const launch_operand *shared = &each->by->operands[each->operand];
            if (shared->offset == later->operands[i].offset && may_merge(each->by, later))
                count = add_candidate(found, count, each->by);
        }
    task *merged = NULL;
    for (int i = 0; !merged && i < count; i++) merged = try_merging(whole, found[i], later);
    return merged;
}

/* Each merger leaves one task fewer, so this ends. */
void merge_nests(graph *self) {
    renumber(self);
    for (task *each = self->first; each;) {
        task *merged = merge_with_earlier(self, each);
        each = merged ? merged : each->next;
    }
}

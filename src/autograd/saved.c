/* Usually a rule reads a node's own slots, and opening them only checks that no kept value has been
 * overwritten. In two cases it gets copies instead: when values are owed by a recomputation, and when they
 * need their history back because the gradients are being recorded. The node itself is left as it is, since
 * other threads may be reading it, and since a result that led back to its own node would be a cycle. */
#include "autograd/saved.h"

#include "core/memory.h"

#include <assert.h>

static bool has_values(const slot *self) {
    return self->saved.handle.target && tensor_of(&self->saved)->storage;
}

static bool expect_unchanged(const node *self, const slot *kept) {
    if (!has_values(kept) || version_of(tensor_of(&kept->saved)) == kept->version) return true;
    return fail_false(CT_ERR_AUTOGRAD,
                      "a %s tensor that %.80s saved for its gradient has since been changed in place; "
                      "clone it before the change",
                      show_shape(&kept->saved).text, self->name);
}

/* Gives a copy of one of the slots of `self` an alias of its own, which leads to where the original did. */
static bool restore_history(node *self, slot *copy) {
    if (!has_values(copy) || !(copy->edge || copy->result)) return true;
    tensor *alias = snapshot(tensor_of(&copy->saved), true);
    if (!alias) return false;
    release(copy->saved.handle.target);
    copy->saved.handle.target = &alias->object;
    if (!copy->result)
        alias->node = retain(copy->edge); /* an input */
    else if (!self->result_count)
        alias->node = retain(self); /* the op's only result */
    else
        alias->node = result_node_new(self, copy->result - 1, alias);
    return alias->node != NULL;
}

static bool keeps_values(const slot *self) { return has_values(self) || self->debtor; }

/* Threads may share a graph. The values stay until the last of their readers has left, and only one pass can
 * be the one that frees them. */
bool begin_reading(node *self, bool will_free) {
    lock_node(self);
    bool is_free = !self->spent && !(will_free && self->is_claimed);
    if (is_free) {
        self->readers++;
        /* A node that keeps no values is never claimed or spent, so backward may go through it again. */
        for (int i = 0; will_free && i < self->count; i++) self->is_claimed |= keeps_values(&self->slots[i]);
    }
    unlock_node(self);
    if (is_free) return true;
    return fail_false(CT_ERR_AUTOGRAD,
                      "an earlier backward freed the values that %.80s saved; give it retain_graph to run "
                      "the graph twice",
                      self->name);
}

static void free_values(node *self) {
    for (slot *each = self->slots; each < self->slots + self->count; each++) {
        if (!keeps_values(each)) continue;
        release(each->saved.handle.target);
        release(each->debtor);
        each->saved.handle.target = NULL;
        each->debtor = NULL;
    }
}

void end_reading(node *self, bool meant_to_free, bool has_succeeded) {
    lock_node(self);
    if (meant_to_free) {
        self->spent = self->is_claimed && has_succeeded;
        self->is_claimed = false;
    }
    assert(self->readers > 0);
    self->readers--;
    bool is_last = !self->readers && self->spent;
    unlock_node(self);
    if (is_last) free_values(self);
}

/* Gives a copy of a slot what the slot itself lacks. */
static bool complete_copy(node *self, slot *copy, bool with_history, replay **replays) {
    if (copy->debtor) {
        if (!collect_debt(copy, replays)) return false;
        if (!expect_unchanged(self, copy)) return false; /* the function may have overwritten what it saved */
    }
    return !with_history || restore_history(self, copy);
}

const slot *open_slots(node *self, bool with_history, replay **replays) {
    bool needs_copies = with_history;
    for (int i = 0; i < self->count; i++) {
        if (!expect_unchanged(self, &self->slots[i])) return NULL;
        needs_copies |= self->slots[i].debtor != NULL;
    }
    if (!needs_copies || !self->count) return self->slots;

    slot *copies = memory_new(self->count * sizeof *copies);
    if (!copies) return NULL;
    bool is_open = true;
    /* Even after a failure every slot is copied, since close_slots releases them all. */
    for (int i = 0; i < self->count; i++) {
        slot *copy = &copies[i];
        *copy = self->slots[i];
        retain(copy->saved.handle.target);
        if (is_open) is_open = complete_copy(self, copy, with_history, replays);
    }
    if (is_open) return copies;
    close_slots(self, copies);
    return NULL;
}

void close_slots(const node *self, const slot *opened) {
    if (!opened || opened == self->slots) return;
    for (int i = 0; i < self->count; i++) release(opened[i].saved.handle.target);
    memory_free((void *)opened);
}

ct_list *list_of_slots(const slot *slots, int begin, int end) {
    ct_list *items = list_new(end - begin);
    for (int i = begin; i < end; i++)
        list_append(items, slots[i].saved.handle.target ? &slots[i].saved : CT_NONE);
    return items;
}

#include "autograd/saved.h"

#include "core/memory.h"

static bool has_values(const slot *self) {
    return self->saved.handle.target && tensor_of(&self->saved)->storage;
}

static bool expect_unchanged(const node *self, const slot *kept) {
    return !has_values(kept) || version_of(tensor_of(&kept->saved)) == kept->version ||
           fail_false(CT_ERR_AUTOGRAD,
                      "a %s tensor that %.80s saved for its gradient has since been changed in place; "
                      "clone it before the change",
                      show_shape(&kept->saved).text, self->name);
}

static bool restore_history(node *self, slot *copy) {
    if (!has_values(copy) || !(copy->edge || copy->result)) return true;
    tensor *alias = snapshot(tensor_of(&copy->saved), true);
    if (!alias) return false;
    release(copy->saved.handle.target);
    copy->saved.handle.target = &alias->object;
    alias->node = !copy->result        ? retain(copy->edge)
                  : self->result_count ? result_node_new(self, copy->result - 1, alias)
                                       : retain(self);
    return alias->node;
}

static bool keeps_values(const slot *self) { return has_values(self) || self->debtor; }

/* Threads may share a graph. The values stay until the last of their readers has left, and only one pass can
 * be the one that frees them. */
bool begin_reading(node *self, bool will_free) {
    lock_node(self);
    bool is_free = !self->spent && !(will_free && self->is_claimed);
    if (is_free) {
        self->readers++;
        for (int i = 0; will_free && i < self->count; i++) self->is_claimed |= keeps_values(&self->slots[i]);
    }
    unlock_node(self);
    return is_free ||
           fail_false(CT_ERR_AUTOGRAD,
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
    bool is_last = !--self->readers && self->spent;
    unlock_node(self);
    if (is_last) free_values(self);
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
    for (int i = 0; i < self->count; i++) {
        slot *copy = &copies[i];
        *copy = self->slots[i];
        retain(copy->saved.handle.target);
        is_open = is_open &&
                  (!copy->debtor || (collect_debt(copy, replays) && expect_unchanged(self, copy))) &&
                  (!with_history || restore_history(self, copy));
    }
    return is_open ? copies : (close_slots(self, copies), NULL);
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

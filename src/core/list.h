/* Lists of objects, usually tensors. A list holds a reference to each item, and any item may be CT_NONE. Its
 * room is fixed when it is made, and once a user has seen it, it does not change. */
#ifndef CORE_LIST_H
#define CORE_LIST_H

#include "core/handle.h"

struct ct_list {
    handle handle;
};

/* Each item is an unscoped handle inside the list, so code can borrow it without allocating. */
typedef struct {
    object object;
    int64_t count;
    handle items[];
} list;

/* An empty list with room for `capacity` items. */
ct_list *list_new(int64_t capacity);
/* Shares the object behind `item`. The caller must have made room for it. A NULL in either place is a failure
 * already recorded, and a NULL item is kept as CT_NONE, so that the others stay in their places. */
void list_append(ct_list *self, const void *item);

static inline int64_t count_of(const ct_list *self) { return ((const list *)target_of(self))->count; }
/* A borrowed handle, which lasts as long as the list does, or CT_NONE. */
static inline void *item_of(const ct_list *self, int64_t at) {
    handle *item = &((list *)target_of(self))->items[at];
    return item->target ? (void *)item : CT_NONE;
}

/* For a list that is still being made. */
void list_set(ct_list *self, int64_t at, const void *item);
/* `count` items, all CT_NONE. */
ct_list *list_of_none(int64_t count);
/* The items of both. */
ct_list *list_joined(const ct_list *first, const ct_list *second);
/* Items [begin, end). */
ct_list *list_slice(const ct_list *self, int64_t begin, int64_t end);

/* The first position of the object behind `item`, or -1. */
int64_t list_find(const ct_list *self, const void *item);

/* Whether `self` is a list that holds only objects of `kind`; if not, records why. */
bool expect_list_of(const ct_list *self, object_kind kind, const char *argument);
/* The same for tensors, of which any may be CT_NONE. */
bool expect_gradients(const ct_list *self, const char *argument);

#endif

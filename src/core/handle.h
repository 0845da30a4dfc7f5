/* Handles: what a ct_tensor *, a ct_list * and the other public pointers point to.
 *
 * A handle is one reference to an object. It is linked into the scope that owns it, which frees it on ending,
 * unless ct_keep has moved it to the scope outside or ct_hold has taken it out of all scopes.
 *
 * Handles come in two sorts. One that an op gives out lives in a place (see places.h), and its pointer
 * carries the place's generation, so that using it after it is freed is a failure and not a crash. A bare one
 * is part of something else, such as a list, a graph node or a C stack frame. It has a plain address, belongs
 * to no scope, and can be lent to any op but never freed.
 *
 * Two pointers are not handles: NULL is a failure that has been recorded, and CT_NONE is an absent value. */
#ifndef CORE_HANDLE_H
#define CORE_HANDLE_H

#include "core/error.h"
#include "core/object.h"

#include <corten/handle.h>

/* The first and only member of ct_tensor, ct_list and the other public handle types. */
typedef struct handle {
    object *target;
    ct_scope *scope; /* NULL when the caller owns it */
    struct handle *previous, *next;
} handle;

/* A generation lies in bits of the pointer that no place's address uses. Of 64, those are the top 16. Of 32
 * there are none, so places are aligned to leave some at the bottom, and the lowest tells their handles from
 * bare ones. */
enum {
    HAS_SPARE_BITS = sizeof(void *) == 8,
    GENERATION_SHIFT = HAS_SPARE_BITS ? 48 : 1,
    LAST_GENERATION = HAS_SPARE_BITS ? UINT16_MAX : 31,
    PLACE_MARK = HAS_SPARE_BITS ? 0 : 1,
    PLACE_ALIGNMENT = HAS_SPARE_BITS ? sizeof(void *) : 64
};

/* The memory of a handle that an op has given out. The generation outlasts the handle. */
typedef struct handle_place {
    union {
        handle handle;
        struct handle_place *next_free;
    };
    uint16_t generation;
} __attribute__((aligned(PLACE_ALIGNMENT))) handle_place;

/* The bits of a pointer that are no part of its address. */
static inline uintptr_t tag_of(const void *any) {
    uintptr_t bits = (uintptr_t)any;
    if ((bits & PLACE_MARK) != PLACE_MARK) return 0;
    return bits & ((uintptr_t)LAST_GENERATION << GENERATION_SHIFT | PLACE_MARK);
}

/* The only way from a pointer that the API has seen to the memory behind it. */
static inline handle *handle_at(const void *any) { return (handle *)((uintptr_t)any ^ tag_of(any)); }

/* Of one that `is_given`. A bare handle has a generation of 0, and so is never taken for freed. */
static inline bool was_freed(const void *any) {
    uint16_t generation = tag_of(any) >> GENERATION_SHIFT;
    return generation && generation != ((const handle_place *)handle_at(any))->generation;
}

/* A handle in the innermost scope. Takes over one reference to `target`, even if it fails; NULL passes. */
void *handle_new(void *target);

static inline void *target_of(const void *any) { return handle_at(any)->target; }

/* Neither a failure nor absent. */
static inline bool is_given(const void *any) { return any && any != CT_NONE; }

COLD void fail_as_freed(const char *op, const char *argument);

/* Whether it is given, and not yet freed. Only the latter is a failure. `op` is as for fail_in. */
static inline bool is_live(const char *op, const void *any, const char *argument) {
    if (!is_given(any)) return false;
    if (!was_freed(any)) return true;
    fail_as_freed(op, argument);
    return false;
}

COLD void fail_on_handle(const char *op, const void *any, object_kind kind, const char *argument);

/* Whether `any` is a handle to a `kind`; if not, records why. `op` is as for fail_in. */
static inline bool expect_handle(const char *op, const void *any, object_kind kind, const char *argument) {
    if (is_given(any) && !was_freed(any) && handle_at(any)->target->class->kind == kind) return true;
    fail_on_handle(op, any, kind, argument);
    return false;
}

#endif

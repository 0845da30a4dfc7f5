/* A handle is one reference to an object, linked into the scope that owns it. */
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

/* A handle that an op has given out. Those inside lists and other objects are bare, and have no generation in
 * their pointers. See places.h. */
typedef struct handle_place {
    union {
        handle handle;
        struct handle_place *next_free;
    };
    uint16_t generation;
} handle_place;

enum { GENERATION_SHIFT = 48 };
_Static_assert(sizeof(void *) == 8, "a handle's pointer must have room for its generation");

/* The only way from a pointer that the API has seen to the memory behind it. */
static inline handle *handle_at(const void *any) {
    return (handle *)((uintptr_t)any &
                      (((uintptr_t)1 << GENERATION_SHIFT) - 1)); // NOLINT(performance-no-int-to-ptr)
}

/* Of one that `is_given`. */
static inline bool was_freed(const void *any) {
    uint16_t generation = (uintptr_t)any >> GENERATION_SHIFT;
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

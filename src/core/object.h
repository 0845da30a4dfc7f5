/* Reference counting, for everything that handles or graphs share: tensors, storages, lists, graph nodes and
 * so on. An object starts with one reference, and its class destroys it when the last is released. The counts
 * are atomic, so threads may share objects. Nothing collects cycles, so no object may lead back to itself. */
#ifndef CORE_OBJECT_H
#define CORE_OBJECT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct object object;

/* In the order of ct_value_kind. */
typedef enum {
    KIND_TENSOR,
    KIND_LIST,
    KIND_MODULE,
    KIND_OPTIMIZER,
    KIND_GENERATOR,
    KIND_FUNCTION,
    KIND_HOOK,
    KIND_DICT,
    KIND_SCHEDULER,
    KIND_PLAN = KIND_SCHEDULER + 2, /* past CT_VALUE_COMPLEX, which is no handle */
    KIND_INTERNAL
} object_kind;

typedef struct {
    object_kind kind;
    void (*destroy)(object *self);
    void (*orphan)(object *self); /* a graph node's: the tensor whose gradient it holds is gone */
} object_class;

/* The first member of every shared struct, so the functions below take a pointer to any of them. */
struct object {
    _Atomic int64_t references;
    const object_class *class;
    void *user_data;
};

static inline void object_init(object *self, const object_class *class) {
    atomic_init(&self->references, 1);
    self->class = class;
    self->user_data = NULL;
}

/* Whether the caller holds the only reference. */
static inline bool is_unshared(const void *self) {
    return atomic_load_explicit(&((const object *)self)->references, memory_order_acquire) == 1;
}

/* This and `release` accept NULL. */
static inline void *retain(void *self) {
    if (self) atomic_fetch_add_explicit(&((object *)self)->references, 1, memory_order_relaxed);
    return self;
}

/* The holder of the only reference races with no one, and so is spared the atomic subtraction. */
static inline void release(void *self) {
    object *shared = self;
    if (!shared) return;
    if (is_unshared(shared) || atomic_fetch_sub_explicit(&shared->references, 1, memory_order_acq_rel) == 1)
        shared->class->destroy(shared);
}

#endif

/* A set-associative cache, as a processor's is, so that finding and evicting both look at only
 * a few slots. */
#include "device/gpu/plan_cache.h"

#include "core/hash.h"
#include "core/layout.h"
#include "core/memory.h"

#include <string.h>

/* A key's hash picks a set, and its plan may be in any of the set's slots. */
enum { SETS = 256, SLOTS = 16 };

typedef struct {
    uint64_t hash, last_use; /* 0 while the slot is empty */
    void *key, *plan;
    size_t key_bytes;
} slot;

struct plan_cache {
    uint64_t clock;
    slot sets[SETS][SLOTS];
};

void *plan_cache_find(plan_cache *self, const void *key, size_t key_bytes) {
    if (!self) return NULL;
    uint64_t hash = hash_bytes(0, key, key_bytes);
    slot *set = self->sets[hash % SETS];
    for (slot *each = set; each < set + SLOTS; each++) {
        if (each->hash != hash || each->key_bytes != key_bytes || memcmp(each->key, key, key_bytes) != 0)
            continue;
        self->clock++;
        each->last_use = self->clock;
        return each->plan;
    }
    return NULL;
}

ct_status plan_cache_add(plan_cache **self, const void *key, size_t key_bytes, void *plan, void **evicted) {
    if (!*self) {
        *self = memory_new(sizeof **self);
        if (!*self) return failed();
        memset(*self, 0, sizeof **self);
    }
    void *copy = memory_new(key_bytes);
    if (!copy) return failed();
    uint64_t hash = hash_bytes(0, key, key_bytes);
    slot *set = (*self)->sets[hash % SETS];
    slot *oldest = set;
    for (slot *each = set; each < set + SLOTS; each++)
        if (each->last_use < oldest->last_use) oldest = each;
    *evicted = oldest->plan;
    memory_free(oldest->key);
    memcpy(copy, key, key_bytes);
    (*self)->clock++;
    *oldest =
        (slot){.hash = hash, .last_use = (*self)->clock, .key = copy, .plan = plan, .key_bytes = key_bytes};
    return CT_OK;
}

void plan_cache_free(plan_cache *self, void (*discard)(void *plan)) {
    for (int i = 0; self && i < SETS * SLOTS; i++) {
        slot *each = &self->sets[i / SLOTS][i % SLOTS];
        if (each->plan) discard(each->plan);
        memory_free(each->key);
    }
    memory_free(self);
}

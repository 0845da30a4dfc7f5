/* The plans that a vendor's library has made, by the problems that they solve. When it is full, the one that
 * has gone unused longest gives way. NULL is an empty cache. */
#ifndef DEVICE_GPU_PLAN_CACHE_H
#define DEVICE_GPU_PLAN_CACHE_H

#include "core/error.h"

typedef struct plan_cache plan_cache;

void *plan_cache_find(plan_cache *self, const void *key, size_t key_bytes);
/* Sets `evicted` to the plan that gave way, or to NULL. */
ct_status plan_cache_add(plan_cache **self, const void *key, size_t key_bytes, void *plan, void **evicted);
void plan_cache_free(plan_cache *self, void (*discard)(void *plan));

#endif

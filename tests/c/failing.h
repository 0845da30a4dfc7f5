/* An allocator that counts its blocks, and refuses when it is told to. */
#ifndef TESTS_FAILING_H
#define TESTS_FAILING_H

#include "check.h"

#include <stdatomic.h>

static atomic_long live_blocks, until_failure;
static bool is_persistent, has_refused;

static void *allocate_or_refuse(void *context, size_t size, size_t alignment) {
    if (!--until_failure || (has_refused && is_persistent)) return has_refused = true, NULL;
    void *block = new_aligned(size, alignment);
    if (block) live_blocks++;
    return block;
}

static void release_counted(void *context, void *block) {
    live_blocks--;
    free_aligned(block);
}

static inline int count_blocks(void **state) {
    return ct_set_allocator(allocate_or_refuse, release_counted, NULL);
}

/* Refuses allocation `number` from now, counted from 1, and if `persists` all that follow. */
static inline void begin_failing(long number, bool persists) {
    until_failure = number;
    is_persistent = persists;
}

/* Whether the work got as far as that allocation. */
static inline bool end_failing(void) {
    bool was_reached = has_refused;
    until_failure = 0;
    has_refused = false;
    return was_reached;
}

static inline void assert_ran_out_or_succeeded(ct_status status, long number) {
    if (status && (status != CT_ERR_MEMORY || !strstr(ct_last_error(), "memory")))
        fail_msg("at allocation %ld: %s", number, ct_last_error());
    ct_clear_error();
}

static inline void assert_nothing_is_left(void) {
    assert_int_equal(ct_shutdown(), CT_OK);
    assert_int_equal(live_blocks, 0);
}

#endif

/* How the layers below src/fusion reach its queues. They need to only once some thread has begun to fuse,
 * which is what sets the table. */
#ifndef CORE_DEFERRAL_H
#define CORE_DEFERRAL_H

#include <corten/error.h>

#include <stdatomic.h>

struct launch;
struct storage;

typedef enum { FOR_READING, FOR_WRITING } purpose;

typedef struct {
    /* Puts a launch in this thread's queue, or runs it at once if it cannot wait. */
    ct_status (*take)(const struct launch *what);
    /* Runs the queues, of any thread, that must come before such a use. False after a failure. */
    bool (*catch_up)(struct storage *used, purpose why);
    /* Runs this thread's queue. */
    ct_status (*finish)(void);
} deferral_table;

extern const deferral_table *_Atomic chosen_deferral;

static inline const deferral_table *deferral(void) {
    return atomic_load_explicit(&chosen_deferral, memory_order_acquire);
}

#endif

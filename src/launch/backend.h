/* What a device does with a launch. It first *prepares* it: chooses a kernel, plans the tiles and the
 * threads, and says how much scratch that needs. It then *runs* it. Preparing looks at no address, offset or
 * value, so what it makes serves any number of runs, of any launch that differs only in those. */
#ifndef LAUNCH_BACKEND_H
#define LAUNCH_BACKEND_H

#include "core/memory.h"
#include "core/scratch.h"
#include "launch/launch.h"

#include <stdalign.h>

enum { PLAN_BYTES = 16 << 10 }; /* for the largest loop and a kernel's own fields */

typedef struct {
    /* The first block of `room` has `scratch_bytes`, unless that is 0. A GPU takes further blocks from it as
     * it goes, since a vendor's library tells its needs, or declines, only when it is called. */
    ct_status (*run)(const launch *what, void *plan, scratch *room);
    int64_t scratch_bytes;

    /* For a launch that `is_planned`, a device may ask for `packed_bytes` that last from run to run. `pack`
     * fills `room->packed` from the `constant` operands alone, and may use the scratch. It is called before
     * the first run and after any of those changes. A run only reads what was packed. Launches share it if
     * they have the same constant operands and the same `packing`, so that must tell apart all the ways in
     * which the device packs. */
    void (*pack)(const launch *what, void *plan, scratch *room);
    int64_t packed_bytes;
    uint64_t packing;

    alignas(max_align_t) char plan[PLAN_BYTES]; /* the kernel's own */
} prepared_launch;

/* Adds to the scratch, and returns where the new part begins. Each part starts on a cache line. */
static inline int64_t reserve_scratch(prepared_launch *made, int64_t bytes) {
    int64_t offset = made->scratch_bytes;
    made->scratch_bytes += round_up(bytes, CACHE_LINE);
    return offset;
}

/* Sets `run`, and fills the plan. The two counts of bytes begin as 0. It writes no operand. It may fail, or
 * give DECLINED. */
typedef ct_status (*prepare_function)(const launch *what, prepared_launch *made);

typedef struct backend {
    prepare_function prepare[LAUNCH_KINDS]; /* NULL for an optional kind that it lacks */
    unsigned traits;                        /* of device_trait */

    /* For an accelerator, whose kernels may run after the call has returned. See launch.h. */
    ct_status (*upload)(device *self, void *buffer, int64_t offset, const void *from, int64_t bytes,
                        bool non_blocking);
    ct_status (*download)(device *self, void *to, void *buffer, int64_t offset, int64_t bytes);
    ct_status (*synchronize)(device *self);

    /* Optional. Both are called on one thread. */
    ct_status (*begin_batch)(device *self, bool writes_apart);
    ct_status (*end_batch)(device *self);
} backend;

#endif

/* How work along dimensions is laid over vector lanes, and cut up. A *line* is all the elements that are
 * folded or scanned together, and a *bundle* is some neighbouring lines. Kernels see a bundle one tile at a
 * time: a matrix whose rows are contiguous. It lies in one of two ways:
 *
 *     along:   each row is a piece of one line, and lanes run along it
 *     across:  each column is a piece of one line, so a vector holds a step of many lines
 *
 * Lines go across if they lie so in memory, and also if they are too short to fill vectors; their tiles are
 * then *staged*: copied through a thread's room, which also converts them. Where too few lines are
 * neighbours, several *groups* of them stand side by side in a tile. The groups come from the next outer
 * dimension, or, if the bundle is *woven*, from successive steps of the same lines, so that [1000, 3] is seen
 * as about [16, 192].
 *
 * With the channels last, a group norm's line is a few neighbouring columns of a wide matrix. Each column is
 * then taken as a line of its own. Those that were one line are *kin*, and their folds are joined afterwards.
 *
 * A few large bundles are cut into *parts*, each of some tiles. Whatever can change how a sum is rounded,
 * which is the direction, the weave, the depth of a tile and the parts, follows from the shape alone. */
#ifndef DEVICE_CPU_REDUCE_BUNDLES_H
#define DEVICE_CPU_REDUCE_BUNDLES_H

#include "device/cpu/block.h"
#include "device/cpu/cpu.h"
#include "device/cpu/reduce/reduce_kernels.h"

/* What a planner's kernels can take, and what they like. Sizes count elements. */
typedef struct {
    ct_dtype dtypes[MAX_OPERANDS]; /* that the kernels see each operand's tiles in, if they do */
    int64_t shortest_along;        /* shorter lines go across */
    int64_t narrowest;             /* the kernels are quickest on multiples of this many columns */
    int64_t fewest_cols;           /* and work on at least this many */
    int64_t longest;               /* the most columns of a tile along */
    int64_t usual;        /* of a tile that is staged or read again, and so should stay in the cache */
    int64_t cost;         /* of an element, as for parallel_width */
    bool may_split;       /* a line's steps may come in any order: woven, or in parts */
    bool revisits;        /* it goes over a bundle more than once */
    bool outruns_memory;  /* so it gains more from long runs than from a bundle that stays in the cache */
    bool takes_any_patch; /* it takes groups that do not touch */
    bool takes_flat;      /* it can spread one value along a row by itself */
    bool may_be_in_place; /* so the first operand may have to be staged when the launch runs */
} bundle_wishes;

/* How the kernels see an operand that varies within a line. */
typedef struct {
    ct_dtype dtype;
    bool is_staged;
    bool is_flat;     /* it is one value all along each row of a tile */
    int64_t stage_at; /* in a thread's stages */
} sight;

typedef struct {
    loop work;
    int leader; /* the operand whose layout is followed */
    int group_dim, line_dim, last_dim;
    bool is_across, is_woven;
    bool walks_groups_first; /* so that successive bundles have the same lines */
    int64_t fewest_cols;
    int64_t kin;            /* how many lines are, which is usually 1 */
    uint64_t shared_by_kin; /* the operands that have one value for them all */

    int64_t lines, groups;              /* of a whole bundle */
    int64_t elements;                   /* of a bundle before it is narrowed for the threads */
    int64_t line_pieces, group_pieces;  /* bundles along each of the two dimensions */
    int64_t depth;                      /* a whole tile's rows across, or its columns along */
    int64_t tiles_in_run, tiles, parts; /* along the last dimension; in a bundle; of a bundle */
    int64_t bundles;
    int width; /* threads */

    sight sights[MAX_OPERANDS];
    int64_t stage_bytes; /* for all the operands */
} bundle_plan;

/* First call this, and then plan_bundles. Between them, the loop may be looked at. */
void start_bundles(bundle_plan *plan, const launch *what);
/* Splits the lines into kin, if they lie so. */
void find_kin(bundle_plan *plan);
void plan_bundles(bundle_plan *plan, const bundle_wishes *wishes);

/* Whether an operand is one value for each line. */
bool is_one_per_line(const bundle_plan *plan, int which);

/* How many values a bundle has for something that is one for each line, with what kernels may write past
 * them.
 */
static inline int64_t column_room(const bundle_plan *plan) {
    return round_up(plan->lines * plan->groups, max64(plan->fewest_cols, WIDEST_VECTOR)) + WIDEST_VECTOR;
}

/* The first tile of a part. Part number `parts` gives where the last one ends. */
int64_t part_start(const bundle_plan *plan, int64_t part);

typedef struct {
    int64_t lines, groups;
    int64_t offsets[MAX_OPERANDS];
} bundle;

void find_bundle(bundle *found, const bundle_plan *plan, int64_t number);

/* Copies between an operand that is one value for each line and a dense column of them. */
void load_column(const bundle_plan *plan, const bundle *at, int which, void *column, ct_dtype dtype);
void store_column(const bundle_plan *plan, const bundle *at, int which, void *column, ct_dtype dtype);

typedef struct {
    extent size;
    int64_t first; /* its position along the last dimension */
    int64_t offsets[MAX_OPERANDS];
} tile;

void find_tile(tile *found, const bundle_plan *plan, const bundle *within, int64_t number);

/* Whether it holds the last steps of a woven run, which are too few for every group to have one. */
static inline bool is_loose_end(const bundle_plan *plan, int64_t number) {
    return plan->is_woven && plan->work.shape[plan->last_dim] % plan->groups &&
           (number + 1) % plan->tiles_in_run == 0;
}

/* The columns that a kernel works on, which for a narrow tile are more than it has. */
static inline int64_t padded_cols(const bundle_plan *plan, const tile *at) {
    return max64(at->size.groups * at->size.cols, plan->fewest_cols);
}

/* An operand's elements in a tile, where they lie. */
patch patch_of(const bundle_plan *plan, const tile *at, int which);

/* A thread's staged tiles. It remembers them, so that later passes and broadcast operands are staged once. */
typedef struct {
    char *room;
    const char *sources[MAX_OPERANDS];
    extent sizes[MAX_OPERANDS];
} stages;

void start_stages(stages *self, const bundle_plan *plan, char *room);
/* An input as the kernels want it. */
patch see_input(stages *self, const bundle_plan *plan, const tile *at, int which);
/* Where the kernels should write an output. put_output then takes it to where it belongs. */
patch see_output(const stages *self, const bundle_plan *plan, const tile *at, int which);
void put_output(const bundle_plan *plan, const tile *at, int which, patch seen);

#endif

/* A graph is a tape in the form that the passes rewrite: a list of *tasks*, which are launches, over
 * *blocks*, which stand for storages. Each block lists its uses, so a pass can ask what a change would
 * disturb.
 *
 * Tasks run in the order of the list. Each has a position, which never falls along it, and tasks with one
 * position do not depend on each other. All of a graph lives in its arena. */
#ifndef FUSION_GRAPH_H
#define FUSION_GRAPH_H

#include "fusion/arena.h"
#include "fusion/tape.h"

typedef struct block block;
typedef struct task task;

/* One operand of one task. */
typedef struct use {
    task *by;
    int operand;
    struct use *previous, *next;
} use;

/* A block that a pass has made has no binding. */
enum { UNBOUND = -2 };

struct block {
    storage stand_in; /* what operands point to. It has a device and a length, but no buffer. */
    int binding;
    bool is_fresh, escapes, is_exposed;
    bool is_written_apart; /* it is fresh, no two of its writes meet, and all come before any read */
    block *keeper;         /* of its list of uses: itself, but exposed blocks all share one */
    use *uses;
    block *next;

    /* For one pass at a time. */
    block *partner;
    void *note;
    bool is_marked;
};

/* The ops that a task does the work of, in order and without repeats. */
enum { MOST_NAMES = 8 };
typedef struct {
    const launch_setting *settings[MOST_NAMES];
    int count;
    bool has_more, has_backward;
} ancestry;

struct task {
    launch what;
    launch_operand *operands; /* those of `what` */
    use *uses;                /* one for each */
    ancestry made_of;
    int64_t position;
    task *previous, *next;
};

typedef struct {
    arena memory;
    task *first, *last;
    block *blocks;
    block *numbers, *exposed;
    int most_row_values; /* besides the devices' own limits */
} graph;

/* From a sealed tape, which must outlast it. After a failure it must still be freed. */
bool read_graph(graph *self, const tape *recorded);
static inline void free_graph(graph *self) { arena_free(&self->memory); }

/* ---- Blocks ---- */

static inline block *block_in(const launch_operand *operand) { return (block *)operand->storage; }
static inline block *block_of(const task *self, int operand) { return block_in(&self->operands[operand]); }
static inline bool is_temporary(const block *self) { return self->is_fresh && !self->escapes; }
static inline bool may_be_same_memory(const block *a, const block *b) { return a->keeper == b->keeper; }

static inline bool is_write(const use *self) {
    return use_of_operand(&self->by->what, self->operand) == FOR_WRITING;
}
/* A scatter and a decomposition also read what they write. */
bool is_read(const use *self);

/* NULL after a failure. */
block *new_temporary(graph *self, device *place, int64_t bytes);
/* The one task that writes it, or that reads it; or NULL if there are none or several. */
task *only_writer(const block *self);
task *only_reader(const block *self);

/* ---- Tasks ---- */

/* A copy of the launch, with the ancestry and position of `model`, but not yet in the list. NULL after a
 * failure. */
task *new_task(graph *self, const launch *what, const task *model);
static inline const launch_setting *setting_of(const task *self) { return self->made_of.settings[0]; }
/* Whether any of its work is a gradient's. */
static inline bool is_of_backward(const task *self) { return self->made_of.has_backward; }
/* Puts the ancestry of `earlier` before its own. */
void inherit(task *self, const task *earlier);

/* Puts it just before `next`, with the same position. */
void insert_beside(graph *self, task *added, task *next);
/* The same, for one that `next` depends on. Call renumber before anything is to depend on it in turn. */
void insert_before(graph *self, task *added, task *next);
/* It still tells what its neighbours were, so a walk can go on from it. */
void remove_task(graph *self, task *removed);
void move_operand(task *self, int operand, block *to);
void renumber(graph *self);

/* Whether a task other than `ignored` writes the block, from after position `from` up to position `to`. */
bool is_written_between(const block *used, int64_t from, int64_t to, const task *ignored);
/* Where one task that does the work of both could go: `earlier`, `later`, or NULL for neither. */
task *meeting_place(task *earlier, task *later);

#endif

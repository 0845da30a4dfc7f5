/* A nest is a map, a reduction or a row program in the one form that the passes work on: nested loops, whose
 * body computes *terms* from what it reads, and writes some of them. Each read or write is an *access*, with
 * a stride for every loop. A term that folds combines its argument over all the `folded` loops.
 *
 *     for i < 64: y[i] = sum over j < 10 of exp(x[10 i + j])
 *
 * has shape [64, 10], with the second folded, a read with strides [10, 1] and a write with strides [1, 0].
 * A pass loads a task as a nest, builds another from it, and makes a task of that. */
#ifndef FUSION_PASSES_NEST_H
#define FUSION_PASSES_NEST_H

#include "fusion/graph.h"

enum { NEST_RANK = 10, NO_TERM = -1 };

typedef struct {
    block *block;
    int64_t offset;
    int64_t strides[NEST_RANK]; /* 0 past the nest's rank */
    ct_dtype dtype;
} nest_access;

typedef enum { TERM_READ, TERM_CONSTANT, TERM_STEP } term_kind;

/* A step's arguments are earlier terms. */
typedef struct {
    term_kind kind;
    map_step step;
    int read;
    double constant;
} term;

typedef struct {
    device *place;
    ct_dtype lane;
    int rank;
    int64_t shape[NEST_RANK];
    dim_set folded;

    bool is_too_large; /* something did not fit, so it cannot become a task */
    int read_count, write_count, term_count;
    nest_access reads[MAX_OPERANDS], writes[MAX_PROGRAM_OUTPUTS];
    int stored[MAX_PROGRAM_OUTPUTS]; /* the term of each write */
    term terms[MAX_PROGRAM_VALUES];
} nest;

/* ---- From tasks and back ---- */

bool is_nest(const task *self);
/* Simplified. False if the task is not one that can be rewritten. */
bool load_nest(nest *self, const task *from);
/* An operand as it broadcasts to `shape`, whose rank is at most NEST_RANK. */
nest_access access_of(const launch_operand *operand, ct_ints shape);
/* Adds a program's terms, given those of its inputs, and leaves the term of each of its values there. */
void add_program(nest *self, const map_program *program, int values[MAX_PROGRAM_VALUES]);

typedef struct {
    int64_t shape[NEST_RANK], strides[NEST_RANK];
} operand_room;
launch_operand operand_from(const nest *self, const nest_access *given, bool is_written, operand_room *room);

typedef struct {
    map_program program;
    double constants[MAX_PROGRAM_VALUES];
    map_step steps[MAX_PROGRAM_VALUES];
} program_room;
/* Its inputs are the reads, in order. */
const map_program *program_from(const nest *self, program_room *room);

/* Whether it makes a launch that the device should take. */
bool is_launchable(const nest *self, const graph *whole);
/* Of one that is. Not yet in the list. NULL after a failure. */
task *task_from(graph *whole, const nest *self, const task *model);
/* Puts a task for the nest in place of `old`, and returns it. NULL if it is not launchable, or after a
 * failure. */
task *replace_with_nest(graph *whole, task *old, const nest *self);

/* ---- Building one. A term that is there already is not added again. ---- */

/* With the loops of `model`, and an empty body. */
void begin_nest(nest *self, const nest *model);
/* The same with a loop for each size. */
void begin_nest_over(nest *self, ct_ints shape, device *place, ct_dtype lane);
int add_read(nest *self, const nest_access *read);
int add_constant(nest *self, double value);
int add_step(nest *self, map_step step);
/* A step that is no fold. */
int add_function(nest *self, map_function function, int a, int b, int c);
void add_write(nest *self, const nest_access *written, int stored);

/* Copies terms from one nest to another, each with what it needs. */
typedef struct term_copier {
    nest *to;
    const nest *from;
    /* Optional. Gives the term that is to stand for one of `from`, or NO_TERM to have that copied. */
    int (*replace)(struct term_copier *self, const term *original);
    void *context;
    uint8_t copies[MAX_PROGRAM_VALUES]; /* 1 + the copy of each, or 0 */
} term_copier;

int copy_term(term_copier *self, int original);
/* All but the writes in the set `left_out`. */
void copy_writes(term_copier *self, unsigned left_out);

/* ---- Its loops ---- */

static inline int access_count(const nest *self) { return self->write_count + self->read_count; }
/* The writes, and then the reads. */
static inline nest_access *access_at(const nest *self, int position) {
    bool is_write = position < self->write_count;
    return (nest_access *)(is_write ? &self->writes[position] : &self->reads[position - self->write_count]);
}
bool is_same_access(const nest_access *a, const nest_access *b);
/* Whether they differ at most in their blocks and offsets. */
bool lie_alike(const nest_access *a, const nest_access *b);
/* NULL if it reads the block in no way, or in several. */
const nest_access *only_read_of(const nest *self, const block *sought);
/* The loops that it steps in. */
dim_set span_of(const nest_access *self);
int64_t count_over_dims(const nest *self, dim_set dims);
static inline int64_t position_count(const nest *self) {
    return count_over_dims(self, first_dims(self->rank));
}

/* Drops loops of one turn, joins those that step as one, and puts the rest in the order of memory. */
void simplify_loops(nest *self);
/* Makes two of one: `dim` stays the outer, and a new last one has `inner` turns. False if that cannot be. */
bool split_loop(nest *self, int dim, int64_t inner);
/* Loop d becomes what loop order[d] was, or for -1, a new one of `shape[d]` turns in which nothing steps. */
void rearrange_loops(nest *self, int rank, const int *order, const int64_t *shape);
void narrow_loop(nest *self, int dim, int64_t begin, int64_t end);
/* Gives two nests the same loops, such that the two accesses are the same. One may lack the other's folded
 * loops, and then gets them. If it gives false, they still mean what they meant. */
bool align_loops(nest *a, const nest_access *of_a, nest *b, const nest_access *of_b);

/* Gives it the very loops of an operand, those of one turn too, such that `own` is the same as that. */
bool adopt_loops(nest *self, const nest_access *own, const launch_operand *model);

/* ---- What it costs ---- */

/* In additions of one element, for a simplified nest. */
double cost_of_nest(const nest *self);
/* Whether a term of `writer`, once stored in `dtype` and read back in `lane`, is just what it was. */
bool survives_storing(const nest *writer, int stored, ct_dtype dtype, ct_dtype lane);

#endif

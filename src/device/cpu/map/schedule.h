/* A schedule is a program as the CPU runs it: a few stages, each of which is one loop over a tile. There are
 * three ways to make one, which all give the same bits:
 *
 *   interpreted   a stage for each step, from the loops of kernels/
 *   compiled      one stage, for the f32 programs that the generator knew
 *   translated    machine code for the runs of cheap steps, with casts folded in, and a stage for each other
 * step */
#ifndef DEVICE_CPU_MAP_SCHEDULE_H
#define DEVICE_CPU_MAP_SCHEDULE_H

#include "launch/launch.h"

/* Stages read and write slots. The first slots are the operands, outputs first. The others are buffers, which
 * hold the lane dtype. */
enum { MAX_SLOTS = MAX_OPERANDS + MAX_PROGRAM_VALUES, MAX_SLOT_USES = 4 * MAX_PROGRAM_VALUES };

/* How the stages want an operand. Its rows are contiguous, unless it is uniform, with one element for each.
 */
typedef struct {
    uint8_t dtype;
    bool is_uniform;
    bool is_fixed; /* it is uniform, and the same for every row */
} operand_form;

/* A stage's kind is a map_function, whose slots are the result and three arguments, or one of these. */
enum { STAGE_COMPILED = MAP_FUNCTION_COUNT, STAGE_MACHINE };

typedef struct {
    uint8_t kind;
    uint8_t use_count;
    uint16_t first_use;
    int32_t code_offset; /* of a machine stage's function */
} stage;

typedef struct {
    const uint8_t *code;
    int operand_count, buffer_count, stage_count, use_count;
    bool fills_constants; /* its first buffers are to be filled with the program's constants */
    operand_form forms[MAX_OPERANDS];
    uint8_t
        results[MAX_PROGRAM_OUTPUTS]; /* the slot where each output is left, which is its own if it can be */
    uint8_t uses[MAX_SLOT_USES];
    stage stages[MAX_PROGRAM_VALUES];
} schedule;

void interpreted_schedule(schedule *made, const map_program *program, ct_dtype lane);
void compiled_schedule(schedule *made, const map_program *program);

/* ---- For making one ---- */

enum { NO_SLOT = UINT8_MAX };

typedef struct {
    schedule *made;
    const map_program *program;
    uint8_t slots[MAX_PROGRAM_VALUES];    /* where each value is, in the lane dtype; or NO_SLOT */
    uint16_t readers[MAX_PROGRAM_VALUES]; /* steps and outputs that still need it */
    uint8_t idle[MAX_PROGRAM_VALUES];     /* buffers to use again */
    int idle_count;
} scheduler;

/* The forms must be set. */
void scheduler_start(scheduler *self, schedule *made, const map_program *program, ct_dtype lane);
void give_buffer(scheduler *self, int value);
/* Notes that a step has read its arguments, whose buffers may then be idle. */
void finish_step(scheduler *self, map_step step);
/* Adds a stage for the step that makes `value`. Its arguments have slots. */
void schedule_step(scheduler *self, int value, ct_dtype lane);

#endif

/* What one thread does to one bundle of a row program. row_program.c plans the job, and shares it out. */
#ifndef DEVICE_CPU_REDUCE_ROW_WORKER_H
#define DEVICE_CPU_REDUCE_ROW_WORKER_H

#include "device/cpu/reduce/pass_code.h"
#include "device/cpu/reduce/strip_code.h"

typedef struct {
    const pass_code *machine; /* or NULL, for the strips */
    int64_t size;             /* of an element of the lane */
    const map_loop *maps;
    int64_t column_bytes, strip_bytes, kept_tile_bytes;
    rooms rooms;
    rooms results; /* of each part: a column for each fold */
    int pass_now;  /* if there are parts */
    row_passes passes;
    bundle_plan plan;
    strip_code strips;
} rows_job;

/* At the start of a thread's room. */
typedef struct {
    bool is_started; /* whoever runs the job clears this first */
    const rows_job *job;
    bundle bundle;
    int64_t caught_up_in; /* with parts: the bundle that its columns are of, or -1; */
    int caught_up_to;     /* and the pass that they are ready for */
    stages stages;
    char *columns[MOST_VALUES], *kept[MOST_VALUES];
    strip_place places[PLACE_COUNT];
} worker;

int64_t worker_bytes(const rows_job *job);
worker *worker_at(const rows_job *job, int seat);

static inline int64_t column_length(const worker *self) { return self->bundle.groups * self->bundle.lines; }

/* Finds a bundle, and loads the columns of its inputs. */
void turn_to_bundle(worker *self, int64_t number);
void compute_columns(worker *self, int before_pass);
void store_columns(worker *self);

/* Takes a part through a pass, which leaves the part's results in the columns of the folds. */
void take_through_pass(worker *self, int pass_number, int64_t part);
/* Once those columns hold the results of whole lines. */
void join_kin(worker *self, value_set folds);

/* totals = totals and more, combined as the fold does. */
void combine_into(const rows_job *job, int fold, char *totals, const char *more, int64_t count);

#endif

/* The bodies of nests: building them from terms, and turning launches into nests and back. */
#include "fusion/passes/nest.h"

#include <string.h>

/* ---- Building ---- */

void begin_nest(nest *self, const nest *model) {
    begin_nest_over(self, (ct_ints){model->shape, model->rank}, model->place, model->lane);
    self->folded = model->folded;
}

void begin_nest_over(nest *self, ct_ints shape, device *place, ct_dtype lane) {
    self->place = place;
    self->lane = lane;
    self->rank = (int)shape.count;
    for (int d = 0; d < self->rank; d++) self->shape[d] = shape.items[d];
    self->folded = 0;
    self->is_too_large = false;
    self->read_count = 0;
    self->write_count = 0;
    self->term_count = 0;
}

/* Gives a term that exists, so that building can go on unchecked. */
static int overflow(nest *self) {
    self->is_too_large = true;
    return 0;
}

static int append_term(nest *self, term added) {
    if (self->term_count == MAX_PROGRAM_VALUES) return overflow(self);
    self->terms[self->term_count] = added;
    return self->term_count++;
}

int add_read(nest *self, const nest_access *read) {
    for (int i = 0; i < self->term_count; i++)
        if (self->terms[i].kind == TERM_READ && is_same_access(&self->reads[self->terms[i].read], read))
            return i;
    if (self->read_count == MAX_OPERANDS) return overflow(self);
    self->reads[self->read_count] = *read;
    return append_term(self, (term){.kind = TERM_READ, .read = self->read_count++});
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

int add_constant(nest *self, double value) {
    for (int i = 0; i < self->term_count; i++)
        if (self->terms[i].kind == TERM_CONSTANT && bits_of(self->terms[i].constant) == bits_of(value))
            return i;
    return append_term(self, (term){.kind = TERM_CONSTANT, .constant = value});
}

int add_step(nest *self, map_step step) {
    for (int i = argument_count(step); i < 3; i++) step.arguments[i] = step.arguments[0];
    for (int i = 1 + step.arguments[0]; i < self->term_count; i++)
        if (self->terms[i].kind == TERM_STEP && !memcmp(&self->terms[i].step, &step, sizeof step)) return i;
    return append_term(self, (term){.kind = TERM_STEP, .step = step});
}

int add_function(nest *self, map_function function, int a, int b, int c) {
    return add_step(
        self, (map_step){.function = (uint8_t)function, .arguments = {(uint8_t)a, (uint8_t)b, (uint8_t)c}});
}

void add_write(nest *self, const nest_access *written, int stored) {
    if (self->write_count == MAX_PROGRAM_OUTPUTS) {
        overflow(self);
        return;
    }
    self->writes[self->write_count] = *written;
    self->stored[self->write_count++] = stored;
}

static int copy_unreplaced(term_copier *self, const term *original) {
    if (original->kind == TERM_READ) return add_read(self->to, &self->from->reads[original->read]);
    if (original->kind == TERM_CONSTANT) return add_constant(self->to, original->constant);
    map_step step = original->step;
    for (int i = 0; i < argument_count(step); i++)
        step.arguments[i] = (uint8_t)copy_term(self, step.arguments[i]);
    return add_step(self->to, step);
}

int copy_term(term_copier *self, int original) {
    if (self->copies[original]) return self->copies[original] - 1;
    const term *given = &self->from->terms[original];
    int copy = self->replace ? self->replace(self, given) : NO_TERM;
    if (copy == NO_TERM) copy = copy_unreplaced(self, given);
    self->copies[original] = (uint8_t)(1 + copy);
    return copy;
}

void copy_writes(term_copier *self, unsigned left_out) {
    for (int i = 0; i < self->from->write_count; i++)
        if (!(left_out >> i & 1))
            add_write(self->to, &self->from->writes[i], copy_term(self, self->from->stored[i]));
}

/* ---- From a task ---- */

nest_access access_of(const launch_operand *operand, ct_ints shape) {
    nest_access made = {.block = block_in(operand), .offset = operand->offset, .dtype = operand->dtype};
    int missing = (int)shape.count - operand->ndim;
    for (int d = 0; d < operand->ndim; d++)
        if (missing + d >= 0 && operand->shape[d] > 1) made.strides[missing + d] = operand->strides[d];
    return made;
}

void add_program(nest *self, const map_program *program, int values[MAX_PROGRAM_VALUES]) {
    int next = program->input_count;
    for (int i = 0; i < program->constant_count; i++)
        values[next++] = add_constant(self, program->constants[i]);
    for (int i = 0; i < program->step_count; i++) {
        map_step step = program->steps[i];
        for (int j = 0; j < argument_count(step); j++) step.arguments[j] = (uint8_t)values[step.arguments[j]];
        values[next++] = add_step(self, step);
    }
}

bool is_nest(const task *self) {
    const launch *what = &self->what;
    if (what->kind != LAUNCH_MAP && what->kind != LAUNCH_REDUCE && what->kind != LAUNCH_ROWS) return false;
    if (what->shape.count > NEST_RANK || !limits_of(what->place).operands) return false;
    for (const launch_operand *each = what->operands; each < what->operands + what->operand_count; each++)
        for (int d = 0; d < each->ndim; d++)
            if (each->strides[d] < 0) return false;
    return true;
}

bool load_nest(nest *self, const task *from) {
    if (!is_nest(from)) return false;
    const launch *what = &from->what;
    const map_program *program = what->program;
    begin_nest_over(self, what->shape, what->place, what->lane);
    if (what->kind != LAUNCH_MAP) self->folded = what->attributes->along.dims & first_dims(self->rank);

    int values[MAX_PROGRAM_VALUES];
    for (int i = 0; i < program->input_count; i++) {
        nest_access read = access_of(&what->operands[program->output_count + i], what->shape);
        values[i] = add_read(self, &read);
    }
    add_program(self, program, values);
    for (int i = 0; i < program->output_count; i++) {
        int stored = values[program->outputs[i]];
        if (what->kind == LAUNCH_REDUCE) {
            map_step fold = {
                .function = what->attributes->along.combine, .arguments = {stored}, .folds = true};
            stored = add_step(self, fold);
        }
        nest_access written = access_of(&what->operands[i], what->shape);
        add_write(self, &written, stored);
    }
    simplify_loops(self);
    return !self->is_too_large && (what->kind == LAUNCH_MAP || self->folded);
}

/* ---- To a task ---- */

static int fold_count(const nest *self) {
    int count = 0;
    for (int i = 0; i < self->term_count; i++)
        count += self->terms[i].kind == TERM_STEP && self->terms[i].step.folds;
    return count;
}

/* The one fold is the last term, and is all that it writes. */
static bool is_reduction(const nest *self) {
    const term *last = &self->terms[self->term_count - 1];
    return self->write_count == 1 && self->stored[0] == self->term_count - 1 && last->kind == TERM_STEP &&
           last->step.folds && fold_count(self) == 1 && !(span_of(self->writes) & self->folded);
}

static bool is_host_number(const nest_access *read) {
    return read->block->stand_in.device == &cpu_device && !span_of(read);
}

/* A map may write just what it reads. A row program may not, since it reads a row more than once. */
static bool writes_safely(const nest *self, const nest_access *written, bool folds) {
    for (const nest_access *read = self->reads; read < self->reads + self->read_count; read++)
        if (may_be_same_memory(read->block, written->block) && (folds || !is_same_access(read, written)))
            return false;
    return folds || span_of(written) == first_dims(self->rank);
}

bool is_launchable(const nest *self, const graph *whole) {
    if (self->is_too_large || !self->read_count || !self->write_count || access_count(self) > MAX_OPERANDS)
        return false;
    fusion_limits limits = limits_of(self->place);
    int buffers = self->write_count;
    for (int i = 0; i < self->read_count; i++) buffers += !is_host_number(&self->reads[i]);
    if (buffers > limits.operands) return false;

    bool folds = fold_count(self) > 0;
    for (int i = 0; i < self->write_count; i++)
        if (!writes_safely(self, &self->writes[i], folds)) return false;
    if (!folds) return true;
    bool is_short = self->term_count <= min64(limits.row_values, whole->most_row_values);
    return self->folded && is_short && (is_reduction(self) || has_kernel(self->place, LAUNCH_ROWS));
}

launch_operand operand_from(const nest *self, const nest_access *given, bool is_written, operand_room *room) {
    for (int d = 0; d < self->rank; d++) {
        room->shape[d] = given->strides[d] ? self->shape[d] : 1;
        room->strides[d] = given->strides[d];
    }
    return (launch_operand){.storage = &given->block->stand_in,
                            .offset = given->offset,
                            .shape = room->shape,
                            .strides = room->strides,
                            .ndim = is_written || span_of(given) ? self->rank : 0,
                            .dtype = given->dtype};
}

/* With its first `count` terms, and with read i as input `inputs[i]`. */
static map_program *write_program(const nest *self, int count, const int *inputs, const int *outputs,
                                  program_room *room) {
    map_program *program = &room->program;
    *program = (map_program){.input_count = self->read_count,
                             .output_count = self->write_count,
                             .constants = room->constants,
                             .steps = room->steps};
    uint8_t values[MAX_PROGRAM_VALUES] = {0};
    for (int i = 0; i < count; i++) {
        const term *each = &self->terms[i];
        if (each->kind == TERM_READ) values[i] = (uint8_t)(inputs ? inputs[each->read] : each->read);
        if (each->kind != TERM_CONSTANT) continue;
        values[i] = (uint8_t)value_count(program);
        room->constants[program->constant_count++] = each->constant;
    }
    for (int i = 0; i < count; i++) {
        if (self->terms[i].kind != TERM_STEP) continue;
        map_step step = self->terms[i].step;
        for (int j = 0; j < 3; j++) step.arguments[j] = values[step.arguments[j]];
        values[i] = (uint8_t)value_count(program);
        room->steps[program->step_count++] = step;
    }
    for (int i = 0; i < self->write_count; i++) program->outputs[i] = values[outputs[i]];
    return program;
}

const map_program *program_from(const nest *self, program_room *room) {
    return write_program(self, self->term_count, NULL, self->stored, room);
}

/* Kernels follow the layout of the first input, so that is to be the largest. It changes places with read 0.
 */
static void number_inputs(const nest *self, int *inputs) {
    int largest = 0;
    for (int i = 0; i < self->read_count; i++) {
        inputs[i] = i;
        if (count_over_dims(self, span_of(&self->reads[i])) >
            count_over_dims(self, span_of(&self->reads[largest])))
            largest = i;
    }
    inputs[0] = largest;
    inputs[largest] = 0;
}

task *task_from(graph *whole, const nest *self, const task *model) {
    int inputs[MAX_OPERANDS];
    number_inputs(self, inputs);
    launch_operand operands[MAX_OPERANDS];
    operand_room layouts[MAX_OPERANDS];
    for (int i = 0; i < access_count(self); i++) {
        bool is_written = i < self->write_count;
        int position = is_written ? i : self->write_count + inputs[i - self->write_count];
        operands[position] = operand_from(self, access_at(self, i), is_written, &layouts[i]);
    }

    launch_attributes attributes = {.along = {.dims = self->folded}};
    launch what = {.kind = fold_count(self) ? LAUNCH_ROWS : LAUNCH_MAP,
                   .lane = self->lane,
                   .place = self->place,
                   .shape = {self->shape, self->rank},
                   .operands = operands,
                   .operand_count = access_count(self),
                   .written = first_operands(self->write_count)};
    if (what.kind == LAUNCH_ROWS) what.attributes = &attributes;
    program_room room;
    if (is_reduction(self)) {
        map_step fold = self->terms[self->stored[0]].step;
        what.kind = LAUNCH_REDUCE;
        attributes.along.combine = fold.function;
        what.program = write_program(self, self->term_count - 1, inputs, (int[]){fold.arguments[0]}, &room);
    } else {
        what.program = write_program(self, self->term_count, inputs, self->stored, &room);
    }
    if (value_count(what.program) == 1 && self->write_count == 1) what.program = &identity_program;
    return new_task(whole, &what, model);
}

task *replace_with_nest(graph *whole, task *old, const nest *self) {
    task *made = is_launchable(self, whole) ? task_from(whole, self, old) : NULL;
    if (!made) return NULL;
    insert_beside(whole, made, old);
    remove_task(whole, old);
    return made;
}

/* A launch is written as a heading, its shape, its attributes, its two programs and its operands. Each part
 * fills whole words, with zeros to spare. */
#include "fusion/tape.h"

#include "core/memory.h"

#include <corten/runtime.h>

#include <string.h>

typedef enum { NO_PROGRAM, THE_IDENTITY, THE_ADDEND, SPELLED_OUT } program_form;

typedef struct {
    launch_setting setting;
    uint8_t kind, lane, rank, operand_count;
    device *place;
    uint64_t written;
    uint8_t program_form, epilogue_form;
    bool has_attributes;
} heading;

typedef struct {
    uint8_t input_count, constant_count, step_count, output_count;
    int32_t compiled;
    uint8_t outputs[MAX_PROGRAM_OUTPUTS];
} program_heading;

enum { WORD = sizeof(uint64_t), DTYPE_SHIFT = 8, BINDING_SHIFT = 16 };
enum { IS_FRESH = 1, ESCAPES = 2, IS_EXPOSED = 4, BYTES_SHIFT = 3, WORDS_OF_FACTS = 2 };
enum {
    MOST_WORDS_OF_PROGRAM = 4 + MAX_PROGRAM_VALUES,
    MOST_WORDS_OF_LAUNCH = (sizeof(heading) + sizeof(launch_attributes)) / WORD + 2 * MOST_WORDS_OF_PROGRAM +
                           (size_t)(1 + MAX_OPERANDS) * (4 + 2 * MAX_RANK)
};

static size_t words_for(size_t bytes) { return (bytes + WORD - 1) / WORD; }

/* Of the member that the kind uses. The rest of the union may hold anything. */
static size_t attribute_bytes(launch_kind kind) {
    switch (kind) {
    case LAUNCH_REDUCE:
    case LAUNCH_ARG_REDUCE:
    case LAUNCH_SCAN:
    case LAUNCH_SORT:
    case LAUNCH_ROWS:
    case LAUNCH_EXTREMES:
    case LAUNCH_RUNNING_EXTREMES:
    case LAUNCH_CARRY_BACK: return sizeof(along_dims);
    case LAUNCH_RANK: return sizeof(ranking_rules);
    case LAUNCH_SEARCH: return sizeof(search_rules);
    case LAUNCH_GATHER:
    case LAUNCH_SCATTER: return sizeof(indexing_rules);
    case LAUNCH_CONVOLVE:
    case LAUNCH_UNFOLD: return sizeof(convolution_window);
    case LAUNCH_MAX_POOL:
    case LAUNCH_SUM_POOL: return sizeof(pooling_windows);
    case LAUNCH_RESAMPLE: return sizeof(resampling_rules);
    case LAUNCH_GRID_SAMPLE: return sizeof(grid_rules);
    case LAUNCH_PAD: return sizeof(padding_rules);
    case LAUNCH_SHUFFLE_PIXELS: return sizeof(shuffling_rules);
    case LAUNCH_ATTEND:
    case LAUNCH_ATTEND_HEADS: return sizeof(attention_rules);
    case LAUNCH_ATTEND_CACHE: return sizeof(cache_rules);
    case LAUNCH_BLOCK_PRODUCT:
    case LAUNCH_UNPACK_BLOCKS:
    case LAUNCH_PACK_BLOCKS: return sizeof(block_rules);
    case LAUNCH_FOURIER: return sizeof(fourier_rules);
    case LAUNCH_DECOMPOSE: return sizeof(decomposition);
    default: return 0;
    }
}

/* ---- Writing ---- */

static bool make_room(tape *self, int64_t words) {
    if (self->length + words <= self->room) return true;
    int64_t room = 2 * (self->length + words);
    uint64_t *grown = memory_new((uint64_t)room * WORD);
    if (!grown) return false;
    if (self->length) memcpy(grown, self->words, (size_t)self->length * WORD);
    memory_free(self->words);
    self->words = grown;
    self->room = room;
    return true;
}

static uint64_t *put_bytes(uint64_t *at, const void *bytes, size_t size) {
    if (!size) return at;
    at[words_for(size) - 1] = 0;
    memcpy(at, bytes, size);
    return at + words_for(size);
}

static program_form form_of(const map_program *program) {
    if (!program) return NO_PROGRAM;
    if (program == &identity_program) return THE_IDENTITY;
    return program == &addend_program ? THE_ADDEND : SPELLED_OUT;
}

static uint64_t *put_program(uint64_t *at, const map_program *program) {
    if (form_of(program) != SPELLED_OUT) return at;
    program_heading counts = {.input_count = (uint8_t)program->input_count,
                              .constant_count = (uint8_t)program->constant_count,
                              .step_count = (uint8_t)program->step_count,
                              .output_count = (uint8_t)program->output_count,
                              .compiled = program->compiled};
    memcpy(counts.outputs, program->outputs, sizeof counts.outputs);
    at = put_bytes(at, &counts, sizeof counts);
    at = put_bytes(at, program->constants, program->constant_count * sizeof(double));
    return put_bytes(at, program->steps, program->step_count * sizeof(map_step));
}

static uint64_t *put_heading(uint64_t *at, const launch *what) {
    heading *first = memset(at, 0, sizeof *first);
    const char *gradient_of = this_thread.gradient_of;
    const char *op = gradient_of ? gradient_of : innermost_scope()->op;
    for (int i = 0; op && op[i] && i < OP_NAME_BYTES - 1; i++) first->setting.op[i] = op[i];
    first->setting.threads = (uint16_t)ct_get_num_threads();
    first->setting.is_backward = gradient_of != NULL;
    first->setting.is_without_grad = !grad_is_enabled();
    first->kind = (uint8_t)what->kind;
    first->lane = (uint8_t)what->lane;
    first->rank = (uint8_t)what->shape.count;
    first->operand_count = (uint8_t)what->operand_count;
    first->place = what->place;
    first->written = what->written;
    first->program_form = (uint8_t)form_of(what->program);
    first->epilogue_form = (uint8_t)form_of(what->epilogue);
    first->has_attributes = what->attributes != NULL;
    return at + words_for(sizeof *first);
}

/* Whether its value can be copied now. A capture's later runs must see what then is in a tensor from outside.
 */
static bool is_known_number(const tape *self, const launch_operand *given) {
    const storage *memory = given->storage;
    if (!operand_is_host_scalar(given) || is_complex(given->dtype)) return false;
    if (!this_thread.capture) return is_settled(memory, FOR_READING);
    return memory->capture == this_thread.capture && is_settled(memory, FOR_READING) && !memory->exposures &&
           !find_binding(&self->bound, memory);
}

static uint64_t *put_operand(uint64_t *at, tape *self, const launch_operand *given, purpose use) {
    int64_t size = dtype_size(given->dtype);
    int64_t position = AMONG_NUMBERS;
    int64_t first_byte;
    if (use == FOR_READING && is_known_number(self, given)) {
        first_byte = bind_number(&self->bound, given) * (int64_t)WORD;
    } else {
        binding *bound = bind_storage(&self->bound, given);
        /* A capture's launches are not going to run, so no one need wait for them. */
        if (use == FOR_WRITING && !bound->is_written && !this_thread.capture)
            atomic_fetch_or(&given->storage->needs, IS_AWAITED);
        bound->is_written |= use == FOR_WRITING;
        position = bound - self->bound.items;
        first_byte = given->offset * size - bound->base;
    }
    *at++ = (uint64_t)(1 + position) << BINDING_SHIFT | (uint64_t)given->dtype << DTYPE_SHIFT |
            (uint64_t)given->ndim;
    *at++ = (uint64_t)first_byte;
    for (int d = 0; d < given->ndim; d++) {
        at[d] = (uint64_t)given->shape[d];
        at[given->ndim + d] = (uint64_t)given->strides[d];
    }
    return at + 2 * (int64_t)given->ndim;
}

bool append_launch(tape *self, const launch *what) {
    if (!make_room(self, MOST_WORDS_OF_LAUNCH) || !make_room_to_bind(&self->bound)) return false;
    uint64_t *at = put_heading(self->words + self->length, what);
    for (int64_t d = 0; d < what->shape.count; d++) *at++ = (uint64_t)what->shape.items[d];
    if (what->attributes) at = put_bytes(at, what->attributes, attribute_bytes(what->kind));
    at = put_program(at, what->program);
    at = put_program(at, what->epilogue);
    for (int i = 0; i < what->operand_count; i++)
        at = put_operand(at, self, &what->operands[i], use_of_operand(what, i));
    self->length = at - self->words;
    self->launch_count++;
    return true;
}

bool seal_tape(tape *self) {
    if (!make_room(self, (int64_t)WORDS_OF_FACTS * self->bound.count)) return false;
    for (int i = 0; i < self->bound.count; i++) {
        const storage *memory = self->bound.items[i].memory;
        uint64_t facts = ESCAPES | (memory->exposures ? IS_EXPOSED : 0);
        if (storage_needs(memory) & IS_UNBACKED)
            facts =
                (uint64_t)memory->length << BYTES_SHIFT | IS_FRESH | (storage_holders(memory) ? ESCAPES : 0);
        self->words[self->length++] = (uintptr_t)memory->device;
        self->words[self->length++] = facts;
    }
    return true;
}

/* Tapes with one hash are then compared, so this need only be quick. Its sums of sums notice order. */
uint64_t hash_tape(const tape *self) {
    uint64_t sum = 0, sum_of_sums = 0;
    for (int64_t i = 0; i < self->length; i++) {
        sum += self->words[i];
        sum_of_sums += sum;
    }
    return sum * 0x9E3779B97F4A7C15 + sum_of_sums;
}

void clear_tape(tape *self, bool has_failed) {
    unbind_all(&self->bound, has_failed);
    self->length = 0;
    self->launch_count = 0;
}

void free_tape(tape *self) {
    free_bindings(&self->bound);
    memory_free(self->words);
}

/* ---- Reading ---- */

binding_facts facts_of_binding(const tape *self, int position) {
    const uint64_t *at =
        self->words + self->length - (int64_t)WORDS_OF_FACTS * (self->bound.count - position);
    return (binding_facts){.place = (device *)(uintptr_t)at[0],
                           .bytes = (int64_t)(at[1] >> BYTES_SHIFT),
                           .is_fresh = at[1] & IS_FRESH,
                           .escapes = at[1] & ESCAPES,
                           .is_exposed = at[1] & IS_EXPOSED};
}

/* Gives the next part, and moves on past it. */
static const void *next_part(const uint64_t **at, size_t size) {
    const uint64_t *part = *at;
    *at += words_for(size);
    return part;
}

static const map_program *read_program(const uint64_t **at, program_form form, map_program *room) {
    if (form == NO_PROGRAM) return NULL;
    if (form != SPELLED_OUT) return form == THE_IDENTITY ? &identity_program : &addend_program;
    program_heading counts;
    memcpy(&counts, next_part(at, sizeof counts), sizeof counts);
    *room = (map_program){.input_count = counts.input_count,
                          .constant_count = counts.constant_count,
                          .step_count = counts.step_count,
                          .output_count = counts.output_count,
                          .compiled = counts.compiled};
    memcpy(room->outputs, counts.outputs, sizeof counts.outputs);
    room->constants = next_part(at, counts.constant_count * sizeof(double));
    room->steps = next_part(at, counts.step_count * sizeof(map_step));
    return room;
}

const uint64_t *read_launch(taped_launch *into, const uint64_t *at) {
    const heading *first = next_part(&at, sizeof *first);
    launch *what = &into->what;
    into->setting = &first->setting;
    *what = (launch){.kind = first->kind,
                     .lane = first->lane,
                     .place = first->place,
                     .shape = {next_part(&at, (size_t)first->rank * WORD), first->rank},
                     .operands = into->operands,
                     .operand_count = first->operand_count,
                     .written = first->written};
    if (first->has_attributes) {
        size_t size = attribute_bytes(what->kind);
        memset(&into->attributes, 0, sizeof into->attributes);
        what->attributes = memcpy(&into->attributes, next_part(&at, size), size);
    }
    what->program = read_program(&at, first->program_form, &into->program);
    what->epilogue = read_program(&at, first->epilogue_form, &into->epilogue);
    for (int i = 0; i < what->operand_count; i++) {
        launch_operand *each = &into->operands[i];
        uint64_t word = *at++;
        into->bindings[i] = (int)(word >> BINDING_SHIFT) - 1;
        *each = (launch_operand){.ndim = (uint8_t)word, .dtype = (uint8_t)(word >> DTYPE_SHIFT)};
        each->offset = (int64_t)*at++ / dtype_size(each->dtype);
        each->shape = next_part(&at, (size_t)each->ndim * WORD);
        each->strides = next_part(&at, (size_t)each->ndim * WORD);
    }
    return at;
}

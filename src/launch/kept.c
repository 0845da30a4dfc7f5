/* A launch's structure is a short list of runs of bytes. Hashing and comparing both walk that one list, so
 * they cannot disagree. */
#include "launch/kept.h"

#include "core/hash.h"
#include "core/memory.h"

#include <string.h>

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
    case LAUNCH_FOURIER: return sizeof(fourier_rules);
    case LAUNCH_DECOMPOSE: return sizeof(decomposition);
    default: return 0;
    }
}

/* ---- Comparing ---- */

enum { MAX_STRUCTURE_PARTS = 2 * MAX_OPERANDS + 8, MAX_STRUCTURE_NUMBERS = 2 * MAX_OPERANDS + 32 };

/* The counts and enums are copied to `numbers`, and the arrays are listed where they lie. */
typedef struct {
    int number_count, part_count;
    int64_t numbers[MAX_STRUCTURE_NUMBERS];
    struct {
        const void *bytes;
        size_t size;
    } parts[MAX_STRUCTURE_PARTS];
} launch_structure;

static void note_number(launch_structure *self, int64_t number) {
    self->numbers[self->number_count++] = number;
}

static void note_part(launch_structure *self, const void *bytes, size_t size) {
    if (!size) return;
    self->parts[self->part_count].bytes = bytes;
    self->parts[self->part_count].size = size;
    self->part_count++;
}

static void note_program(launch_structure *self, const map_program *program) {
    note_number(self, program != NULL);
    if (!program) return;
    note_number(self, program->input_count);
    note_number(self, program->constant_count);
    note_number(self, program->step_count);
    note_number(self, program->output_count);
    for (int i = 0; i < program->output_count; i++) note_number(self, program->outputs[i]);
    note_part(self, program->constants, program->constant_count * sizeof(double));
    note_part(self, program->steps, program->step_count * sizeof(map_step));
}

static void find_structure(launch_structure *self, const launch *what) {
    self->number_count = 0;
    self->part_count = 0;
    note_number(self, what->kind);
    note_number(self, what->lane);
    note_number(self, (intptr_t)what->place);
    note_number(self, what->shape.count);
    note_number(self, what->operand_count);
    note_number(self, (int64_t)what->written);
    note_number(self, (int64_t)what->constant);
    note_part(self, what->shape.items, what->shape.count * sizeof(int64_t));
    note_part(self, what->attributes, attribute_bytes(what->kind));
    note_program(self, what->program);
    note_program(self, what->epilogue);
    for (int i = 0; i < what->operand_count; i++) {
        const launch_operand *each = &what->operands[i];
        note_number(self, each->dtype);
        note_number(self, operand_is_host_scalar(each) ? -1 : each->ndim);
        note_part(self, each->shape, each->ndim * sizeof(int64_t));
        note_part(self, each->strides, each->ndim * sizeof(int64_t));
    }
    note_part(self, self->numbers, self->number_count * sizeof(int64_t));
}

bool launches_match(const launch *a, const launch *b) {
    launch_structure first, second;
    find_structure(&first, a);
    find_structure(&second, b);
    if (first.part_count != second.part_count) return false;
    for (int i = 0; i < first.part_count; i++) {
        if (first.parts[i].size != second.parts[i].size) return false;
        if (memcmp(first.parts[i].bytes, second.parts[i].bytes, first.parts[i].size) != 0) return false;
    }
    return true;
}

uint64_t hash_launch(const launch *what) {
    launch_structure structure;
    find_structure(&structure, what);
    uint64_t hash = 0;
    for (int i = 0; i < structure.part_count; i++)
        hash = hash_bytes(hash, structure.parts[i].bytes, structure.parts[i].size);
    return hash;
}

/* ---- Copying ---- */

/* Hands out the parts of one block in turn. With no block yet, it only measures. */
typedef struct {
    char *block;
    size_t used;
} launch_arena;

static void *arena_copy(launch_arena *self, const void *bytes, size_t size) {
    char *copy = self->block ? self->block + self->used : NULL;
    if (copy && size) memcpy(copy, bytes, size);
    self->used += round_up((int64_t)size, sizeof(int64_t));
    return copy;
}

static const map_program *arena_copy_program(launch_arena *self, const map_program *program) {
    /* Back ends know these two by their addresses. */
    if (!program || program == &identity_program || program == &addend_program) return program;
    map_program copy = *program;
    copy.constants = arena_copy(self, program->constants, program->constant_count * sizeof(double));
    copy.steps = arena_copy(self, program->steps, program->step_count * sizeof(map_step));
    return arena_copy(self, &copy, sizeof copy);
}

/* The launch comes first in the block, so that freeing it frees all. */
static launch *arena_copy_launch(launch_arena *self, const launch *original) {
    launch *first = arena_copy(self, original, sizeof *original);
    launch_operand operands[MAX_OPERANDS];
    for (int i = 0; i < original->operand_count; i++) {
        const launch_operand *each = &original->operands[i];
        operands[i] = *each;
        operands[i].shape = arena_copy(self, each->shape, each->ndim * sizeof(int64_t));
        operands[i].strides = arena_copy(self, each->strides, each->ndim * sizeof(int64_t));
    }
    launch copy = *original;
    copy.operands = arena_copy(self, operands, original->operand_count * sizeof *operands);
    copy.shape.items = arena_copy(self, original->shape.items, original->shape.count * sizeof(int64_t));
    copy.program = arena_copy_program(self, original->program);
    copy.epilogue = arena_copy_program(self, original->epilogue);
    if (original->attributes)
        copy.attributes = arena_copy(self, original->attributes, sizeof(launch_attributes));
    if (first) *first = copy;
    return first;
}

launch *keep_launch(const launch *original) {
    launch_arena measured = {.block = NULL};
    arena_copy_launch(&measured, original);
    launch_arena filled = {.block = memory_new(measured.used)};
    if (!filled.block) return NULL;
    for (int i = 0; i < original->operand_count; i++) retain(original->operands[i].storage);
    return arena_copy_launch(&filled, original);
}

void free_launch(launch *kept) {
    for (int i = 0; kept && i < kept->operand_count; i++) release(kept->operands[i].storage);
    memory_free(kept);
}

/* An arena is a stack of chunks, which double in size up to a limit. */
#include "fusion/arena.h"

#include "core/memory.h"

#include <stdalign.h>
#include <string.h>

enum { FIRST_CHUNK = 8 << 10, LARGEST_CHUNK = 256 << 10, ALIGNMENT = alignof(max_align_t) };

typedef struct arena_chunk {
    struct arena_chunk *older;
    alignas(ALIGNMENT) char room[];
} arena_chunk;

void *arena_take(arena *self, size_t size) {
    int64_t wanted = round_up(max64((int64_t)size, 1), ALIGNMENT);
    if (!self->newest || self->end - self->next < wanted) {
        int64_t room = max64(wanted, min64(FIRST_CHUNK + self->bytes, LARGEST_CHUNK));
        arena_chunk *added = memory_new(sizeof *added + room);
        if (!added) return NULL;
        added->older = self->newest;
        *self = (arena){
            .newest = added, .next = added->room, .end = added->room + room, .bytes = self->bytes + room};
    }
    self->next += wanted;
    return self->next - wanted;
}

void *arena_zeros(arena *self, size_t size) {
    void *taken = arena_take(self, size);
    return taken ? memset(taken, 0, size) : NULL;
}

void *arena_copy(arena *self, const void *bytes, size_t size) {
    void *taken = arena_take(self, size);
    return taken && size ? memcpy(taken, bytes, size) : taken;
}

void arena_rewind(arena *self, arena earlier) {
    while (self->newest != earlier.newest) {
        arena_chunk *older = self->newest->older;
        memory_free(self->newest);
        self->newest = older;
    }
    *self = earlier;
}

/* Makes `*program` point to a copy. */
static bool copy_program(arena *self, const map_program **program) {
    const map_program *original = *program;
    /* Back ends know these two by their addresses. */
    if (!original || original == &identity_program || original == &addend_program) return true;
    map_program *copy = arena_copy(self, original, sizeof *original);
    if (!copy) return false;
    copy->constants = arena_copy(self, original->constants, original->constant_count * sizeof(double));
    copy->steps = arena_copy(self, original->steps, original->step_count * sizeof(map_step));
    *program = copy;
    return copy->constants && copy->steps;
}

static bool copy_numbers(arena *self, const int64_t **numbers, int64_t count) {
    *numbers = arena_copy(self, *numbers, count * sizeof **numbers);
    return *numbers != NULL;
}

launch_operand *arena_copy_launch(arena *self, launch *copy, const launch *original) {
    *copy = *original;
    launch_operand *operands = arena_copy(self, copy->operands, copy->operand_count * sizeof *operands);
    if (!operands) return NULL;
    copy->operands = operands;
    for (launch_operand *each = operands; each < operands + copy->operand_count; each++)
        if (!copy_numbers(self, &each->shape, each->ndim) || !copy_numbers(self, &each->strides, each->ndim))
            return NULL;
    if (copy->attributes) {
        copy->attributes = arena_copy(self, copy->attributes, sizeof *copy->attributes);
        if (!copy->attributes) return NULL;
    }
    bool is_copied = copy_numbers(self, &copy->shape.items, copy->shape.count) &&
                     copy_program(self, &copy->program) && copy_program(self, &copy->epilogue);
    return is_copied ? operands : NULL;
}

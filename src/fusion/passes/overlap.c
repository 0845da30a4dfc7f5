/* The strides of the write are taken as the place values of a number system, so that each offset in the block
 * has digits. What is written is then a range of each digit. The reader's loops are split until each moves
 * one digit and none makes it carry. What is read is then also a range of each, and the two can be compared.
 */
#include "fusion/passes/overlap.h"

enum { MOST_DIGITS = NEST_RANK + 1 };

/* From the most significant. */
typedef struct {
    int count;
    int64_t values[MOST_DIGITS];
    int64_t bases[MOST_DIGITS]; /* what each stays below */
    int loops[MOST_DIGITS];     /* of the writer's that moves each, or -1 */
    int64_t begins[MOST_DIGITS], ends[MOST_DIGITS];
} digits;

static int64_t digit_of(const digits *self, int which, int64_t offset) {
    return offset / self->values[which] % self->bases[which];
}

static bool find_digits(digits *self, const nest *writer, const nest_access *written) {
    order_by_stride(writer->rank, written->strides, self->loops);
    self->count = writer->rank;
    if (!self->count || written->strides[self->loops[self->count - 1]] > 1) self->loops[self->count++] = -1;
    for (int i = 0; i < self->count; i++) {
        int loop = self->loops[i];
        self->values[i] = loop < 0 ? 1 : written->strides[loop];
        if (!self->values[i] || (i && self->values[i - 1] % self->values[i])) return false;
        self->bases[i] = i ? self->values[i - 1] / self->values[i] : INT64_MAX;
        self->begins[i] = digit_of(self, i, written->offset);
        self->ends[i] = self->begins[i] + (loop < 0 ? 1 : writer->shape[loop]);
        if (self->ends[i] > self->bases[i]) return false;
    }
    return true;
}

/* Finds the digit that each loop moves, or -1, and by how much. */
static bool place_loops(const digits *self, nest *reader, const nest_access *read, int *moved, int64_t *by) {
    for (int d = 0; d < reader->rank;) {
        int64_t stride = read->strides[d];
        int which = 0;
        while (stride && self->values[which] > stride) which++;
        moved[d] = stride ? which : -1;
        by[d] = stride / self->values[which];
        if (stride % self->values[which]) return false;

        int64_t base = self->bases[which];
        if (!by[d] || (reader->shape[d] - 1) * by[d] < base)
            d++;
        else if (base % by[d] || !split_loop(reader, d, base / by[d]))
            return false;
    }
    return true;
}

overlap find_overlap(nest *reader, const nest_access *read, const nest *writer, const nest_access *written) {
    overlap found = {.kind = CANNOT_TELL};
    digits frame;
    int moved[NEST_RANK];
    if (read->dtype != written->dtype || !find_digits(&frame, writer, written) ||
        !place_loops(&frame, reader, read, moved, found.moves_by))
        return found;

    /* A digit that carries would change the others, so all are checked before any is believed. */
    overlap_kind kind = LIES_INSIDE;
    for (int i = 0; i < frame.count; i++) {
        int64_t first = digit_of(&frame, i, read->offset), last = first;
        int widest = -1;
        for (int d = 0; d < reader->rank; d++) {
            if (moved[d] != i) continue;
            last += (reader->shape[d] - 1) * found.moves_by[d];
            if (widest < 0 || found.moves_by[d] > found.moves_by[widest]) widest = d;
        }
        if (last >= frame.bases[i]) return found;
        if (frame.loops[i] >= 0) found.origin[frame.loops[i]] = first - frame.begins[i];

        if (last < frame.begins[i] || first >= frame.ends[i]) {
            kind = LIES_OUTSIDE;
        } else if (kind == LIES_INSIDE && (first < frame.begins[i] || last >= frame.ends[i])) {
            int64_t edge = first < frame.begins[i] ? frame.begins[i] : frame.ends[i];
            kind = LIES_ACROSS;
            found.dim = widest;
            found.turn = min64(divide_up(edge - first, found.moves_by[widest]), reader->shape[widest] - 1);
        }
    }
    for (int d = 0; d < reader->rank; d++) found.moves_in[d] = moved[d] < 0 ? -1 : frame.loops[moved[d]];
    found.kind = kind;
    return found;
}

nest_access seen_from_reader(const overlap *inside, int reader_rank, const nest_access *of_writer) {
    nest_access seen = {.block = of_writer->block, .offset = of_writer->offset, .dtype = of_writer->dtype};
    for (int d = 0; d < NEST_RANK; d++) seen.offset += inside->origin[d] * of_writer->strides[d];
    for (int d = 0; d < reader_rank; d++)
        if (inside->moves_in[d] >= 0)
            seen.strides[d] = inside->moves_by[d] * of_writer->strides[inside->moves_in[d]];
    return seen;
}

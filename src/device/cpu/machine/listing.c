/* Adding to a listing. Nothing is added twice, so its writers need not remember what they have. */
#include "device/cpu/machine/listing.h"

#include <string.h>

void listing_restart(listing *self, int lanes) {
    self->lanes = lanes;
    self->node_count = 0;
    self->stream_count = 0;
}

static int overflow(listing *self) {
    self->is_too_large = true;
    return 0;
}

static bool are_equal(const node *a, const node *b) {
    return a->kind == b->kind && a->op == b->op && a->detail == b->detail &&
           !memcmp(a->arguments, b->arguments, sizeof a->arguments);
}

static period period_of(const listing *self, const node *wanted) {
    if (wanted->kind == NODE_FOLD) return EACH_ELEMENT;
    if (wanted->kind == NODE_LOAD) return self->streams[wanted->detail].changes;
    if (wanted->kind == NODE_STORE)
        return self->streams[wanted->detail].changes == EACH_ELEMENT ? EACH_ELEMENT : AFTER_ROW;
    period latest = EACH_CALL;
    for (int i = 0; i < 3 && wanted->arguments[i] != NO_NODE; i++) {
        const node *argument = &self->nodes[wanted->arguments[i]];
        period ready = argument->kind == NODE_FOLD ? AFTER_ROW : argument->when;
        if (ready > latest) latest = ready;
    }
    return latest;
}

int listing_add(listing *self, node wanted) {
    /* An equal one would come after its arguments. */
    for (int i = wanted.arguments[0] + 1; i < self->node_count; i++)
        if (are_equal(&self->nodes[i], &wanted)) return i;
    if (self->node_count == MAX_NODES) return overflow(self);
    wanted.when = period_of(self, &wanted);
    self->nodes[self->node_count] = wanted;
    return self->node_count++;
}

int listing_pattern(listing *self, pattern wanted) {
    int number = 0;
    while (number < self->pattern_count && memcmp(&self->patterns[number], &wanted, sizeof wanted) != 0)
        number++;
    if (number == MAX_PATTERNS) return overflow(self);
    if (number == self->pattern_count) self->patterns[self->pattern_count++] = wanted;
    return listing_add(
        self, (node){.kind = NODE_PATTERN, .detail = number, .arguments = {NO_NODE, NO_NODE, NO_NODE}});
}

int listing_repeat(listing *self, uint64_t bits, int size) {
    pattern wanted;
    for (int i = 0; i < X86_VECTOR_BYTES; i++) wanted.bytes[i] = (uint8_t)(bits >> 8 * (i % size));
    return listing_pattern(self, wanted);
}

int listing_stream(listing *self, stream wanted) {
    if (self->stream_count == MAX_STREAMS) return overflow(self);
    self->streams[self->stream_count] = wanted;
    return self->stream_count++;
}

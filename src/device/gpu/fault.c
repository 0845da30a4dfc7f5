/* The buffer holds the first bad index since it was last cleared, and the ticket of the latest op that met
 * one. The host keeps the names of the ops that have run since it last looked, and a kernel notes only a
 * number among those. */
#include "device/gpu/fault.h"

#include "core/scope.h"

/* The buffer's 32-bit words. The index and the size take two each. */
enum { FAULT_IS_SET, FAULT_LATEST_TICKET, FAULT_OP, FAULT_DIM, FAULT_INDEX, FAULT_SIZE = 6, FAULT_WORDS = 8 };
enum { FAULT_BYTES = FAULT_WORDS * sizeof(uint32_t) };

static ct_status clear_fault(gpu *self) {
    static const uint32_t zeros[FAULT_WORDS];
    return self->driver->upload(self, self->fault, 0, zeros, sizeof zeros);
}

static ct_status make_fault_buffer(gpu *self) {
    self->fault = self->driver->allocate(self, FAULT_BYTES);
    if (!self->fault)
        return fail(CT_ERR_MEMORY, "out of memory: cannot allocate %d bytes on %s", FAULT_BYTES, self->name);
    ct_status status = clear_fault(self);
    if (status) {
        self->driver->release(self, self->fault);
        self->fault = NULL;
    }
    return status;
}

uint32_t new_ticket(gpu *self) {
    if (!self->fault && make_fault_buffer(self)) return 0;
    self->last_ticket++;
    if (!self->last_ticket) self->last_ticket = 1; /* it has wrapped, and 0 means none */
    return self->last_ticket;
}

/* Where the running op's name is among the unchecked ones. Past MAX_FAULT_OPS of them, it goes unnamed. */
static uint32_t number_of_op(gpu *self) {
    const char *name = innermost_scope()->op;
    int at = 0;
    while (at < self->unchecked_count && self->unchecked_ops[at] != name) at++;
    if (at == self->unchecked_count && at < MAX_FAULT_OPS)
        self->unchecked_ops[self->unchecked_count++] = name;
    return (uint32_t)at;
}

#define CALL_CONSTANT(call, name) call_constant(call, #name, name)

void call_fault(kernel_call *call, uint32_t ticket) {
    operand words = {.buffer = call->gpu->fault, .buffer_bytes = FAULT_BYTES, .dtype = CT_I32};
    call_operand(call, "fault", UNNUMBERED, &words, CT_I32, ACCESS_ATOMIC);
    call_u32(call, "ticket", ticket);
    call_u32(call, "op", number_of_op(call->gpu));
    CALL_CONSTANT(call, FAULT_IS_SET);
    CALL_CONSTANT(call, FAULT_LATEST_TICKET);
    CALL_CONSTANT(call, FAULT_OP);
    CALL_CONSTANT(call, FAULT_DIM);
    CALL_CONSTANT(call, FAULT_INDEX);
    CALL_CONSTANT(call, FAULT_SIZE);
}

static int64_t int64_at(const uint32_t *words) { return (int64_t)((uint64_t)words[1] << 32 | words[0]); }

ct_status check_fault(gpu *self) {
    if (!self->unchecked_count) return CT_OK;
    uint32_t words[FAULT_WORDS];
    if (self->driver->download(self, words, self->fault, 0, sizeof words)) return failed();
    const char *op =
        words[FAULT_OP] < (uint32_t)self->unchecked_count ? self->unchecked_ops[words[FAULT_OP]] : NULL;
    self->unchecked_count = 0;
    if (!words[FAULT_IS_SET]) return CT_OK;
    if (clear_fault(self)) return failed();
    return fail(CT_ERR_INDEX,
                "in an earlier %s on %s, index %" PRId64 " is out of range for dimension %" PRIu32
                " of size %" PRId64,
                op ? op : "op", self->name, int64_at(words + FAULT_INDEX), words[FAULT_DIM],
                int64_at(words + FAULT_SIZE));
}

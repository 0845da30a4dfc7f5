/* Records a capture, gives its plan memory for good, and runs it.
 *
 * A storage that was made during the capture, and filled at once from host values, is a constant of it. Any
 * other from outside is read and written anew by each run. */
#include "fusion/capture.h"

#include "core/memory.h"
#include "fusion/plan.h"

#include <string.h>

/* The seed of a draw that stands for one to come. Its counter is then the number of that. */
#define SEED_TO_COME 0x8f3c1d5a6e90b247

typedef struct {
    object *source;
    uint64_t blocks;
    random_draw (*draw)(object *source, uint64_t blocks);
    random_draw latest;
} repeated_draw;

/* Two of the numbers, which a draw sets. */
typedef struct {
    int64_t draw, first_number;
} drawn_numbers;

/* A storage that the plan uses, and for a constant that it overwrites, what that begins each run as. */
typedef struct {
    plan_buffer *buffer;
    storage *memory;
    int64_t base;
    void *first_values;
} tied_storage;

typedef struct {
    storage *scratch; /* or NULL */
    void *packed;     /* from a constant operand, or NULL */
    uint64_t changes; /* of that, when it was packed */
} frozen_step;

struct capture {
    object object;
    unsigned number;
    launch_listener listener;
    atomic_bool is_running;
    tape recorded; /* once the plan is made, only its numbers are in use */
    object *outputs;
    plan *plan;

    repeated_draw *draws;
    drawn_numbers *drawn;
    tied_storage *tied;
    storage **own; /* for temporaries and scratch */
    int64_t draw_count, drawn_count, tied_count, own_count;
    frozen_step *steps;
};

static _Thread_local capture *being_made;

static void destroy_capture(object *dying) {
    capture *self = (capture *)dying;
    for (int64_t i = 0; i < self->draw_count; i++) release(self->draws[i].source);
    for (int64_t i = 0; i < self->own_count; i++) release(self->own[i]);
    for (int64_t i = 0; i < self->tied_count; i++) {
        release(self->tied[i].memory);
        memory_free(self->tied[i].first_values);
    }
    for (int i = 0; self->steps && i < self->plan->step_count; i++) memory_free(self->steps[i].packed);
    void *arrays[] = {self->draws, self->drawn, self->tied, self->own, self->steps};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) memory_free(arrays[i]);
    free_tape(&self->recorded);
    release(self->plan);
    release(self->outputs);
    memory_free(self);
}

object *outputs_of_capture(const capture *self) { return self->outputs; }

const plan *plan_of_capture(const capture *self) { return self->plan; }

/* ---- Recording ---- */

capture *begin_capture(const launch_listener *listener) {
    static const object_class capture_class = {.kind = KIND_INTERNAL, .destroy = destroy_capture};
    static atomic_uint count;
    if (!expect_no_capture("makes a capture of its own") || (deferral() && deferral()->finish())) return NULL;
    capture *self = memory_new(sizeof *self);
    if (!self) return NULL;
    *self = (capture){.listener = listener ? *listener : (launch_listener){.hear = NULL}};
    while (!self->number) self->number = ++count;
    object_init(&self->object, &capture_class);
    being_made = self;
    this_thread.capture = self->number;
    return self;
}

/* A failure fails the op, and so the capture. */
random_draw capture_draw(object *source, uint64_t blocks,
                         random_draw (*draw)(object *source, uint64_t blocks)) {
    capture *self = being_made;
    random_draw stand_in = {.seed = SEED_TO_COME, .first = (uint64_t)self->draw_count};
    if (!memory_grow(&self->draws, self->draw_count, sizeof *self->draws)) return (random_draw){.seed = 0};
    self->draws[self->draw_count++] =
        (repeated_draw){.source = retain(source), .blocks = blocks, .draw = draw};
    return stand_in;
}

bool expect_fixed_in_capture(const storage *used, purpose why) {
    const binding *found = find_binding(&being_made->recorded.bound, used);
    bool is_in_use = found && (found->is_written || why == FOR_WRITING);
    bool is_constant = used->capture == being_made->number || (used->is_literal && why == FOR_READING);
    return (is_constant && !is_in_use) || expect_no_capture("uses a tensor's values on the host");
}

/* The key and the counter are the last two operands of whatever takes them. */
static bool takes_draw_to_come(const launch *what) {
    bool drops = what->kind == LAUNCH_ATTEND && what->attributes->attention.dropout > 0;
    return (drops || what->kind == LAUNCH_RANDOM_BITS) &&
           operand_word(&what->operands[what->operand_count - 2]) == SEED_TO_COME;
}

ct_status capture_launch(const launch *what) {
    capture *self = being_made;
    for (int i = 0; i < what->operand_count; i++) {
        const storage *used = what->operands[i].storage;
        bool is_constant =
            used->capture == self->number && !(storage_needs(used) & IS_UNBACKED) && !used->exposures;
        bool cannot_restore =
            is_constant && is_accelerator(used->device) && use_of_operand(what, i) == FOR_WRITING;
        if (cannot_restore && !expect_no_capture("overwrites a tensor that it has copied from the host"))
            return failed();
        if (!expect_unspoilt(used)) return failed();
    }
    if (self->listener.hear && self->listener.hear(self->listener.context, what)) return failed();
    if (!append_launch(&self->recorded, what)) return failed();
    if (!takes_draw_to_come(what)) return CT_OK;
    if (!memory_grow(&self->drawn, self->drawn_count, sizeof *self->drawn)) return failed();
    self->drawn[self->drawn_count++] =
        (drawn_numbers){.draw = (int64_t)operand_word(&what->operands[what->operand_count - 1]),
                        .first_number = self->recorded.bound.number_count - 2};
    return CT_OK;
}

/* ---- Freezing ---- */

/* One of its own blocks is idle if the list alone refers to it. Gives a new reference, or NULL. */
static storage *take_own_block(capture *self, device *place, int64_t bytes) {
    storage *best = NULL;
    for (int64_t i = 0; i < self->own_count; i++) {
        storage *each = self->own[i];
        bool fits = is_unshared(each) && each->device == place && each->length >= bytes;
        if (fits && (!best || each->length < best->length)) best = each;
    }
    if (best || !memory_grow(&self->own, self->own_count, sizeof(storage *))) return retain(best);
    best = storage_new(place, bytes);
    if (best) self->own[self->own_count++] = best;
    return retain(best);
}

/* So that an output shows nothing of other tensors before the first run. */
static bool fill_with_zeros(storage *memory) {
    static const uint8_t zero = 0;
    storage number = {.device = &cpu_device, .buffer = (void *)&zero};
    const int64_t unit_stride = 1;
    launch_operand operands[] = {
        {.storage = memory, .shape = &memory->length, .strides = &unit_stride, .ndim = 1, .dtype = CT_U8},
        {.storage = &number, .dtype = CT_U8}};
    return !submit_now(&(launch){.kind = LAUNCH_MAP,
                                 .lane = lane_of(CT_U8),
                                 .place = memory->device,
                                 .shape = operand_shape(operands),
                                 .operands = operands,
                                 .operand_count = 2,
                                 .written = only_operand(0),
                                 .program = &identity_program});
}

static bool tie_storage(capture *self, plan_buffer *buffer) {
    binding *given = &self->recorded.bound.items[buffer->binding];
    if (!memory_grow(&self->tied, self->tied_count, sizeof *self->tied)) return false;
    tied_storage *added = &self->tied[self->tied_count++];
    storage *memory = retain(given->memory);
    *added = (tied_storage){.buffer = buffer, .memory = memory, .base = given->base};
    buffer->memory = memory;
    if (!storage_back(memory)) return false;
    let_go(given, false);
    if (buffer->is_fresh) return fill_with_zeros(memory);
    if (!buffer->is_written || memory->capture != self->number || memory->exposures) return true;
    added->first_values = memory_new(memory->length);
    if (added->first_values) memcpy(added->first_values, memory->buffer, (size_t)memory->length);
    return added->first_values != NULL;
}

static bool place_buffer(capture *self, plan_buffer *buffer) {
    if (buffer->binding >= 0) return tie_storage(self, buffer);
    buffer->memory = take_own_block(self, buffer->stand_in.device, buffer->bytes);
    if (buffer->memory) lend_memory(buffer, buffer->memory, 0);
    return buffer->memory != NULL;
}

static void vacate_buffer(plan_buffer *buffer) {
    if (buffer->binding >= 0) return;
    release(buffer->memory);
    buffer->memory = NULL;
}

/* Takes and frees memory as a run would, but from blocks that it keeps. */
static bool freeze_step(capture *self, const plan_step *step, frozen_step *frozen) {
    for (int i = 0; i < step->what.operand_count; i++)
        if (step->first_uses >> i & 1 && !place_buffer(self, buffer_in(&step->operands[i]))) return false;
    if (step->prepared->scratch_bytes) {
        frozen->scratch = take_own_block(self, step->what.place, step->prepared->scratch_bytes);
        if (!frozen->scratch) return false;
        release(frozen->scratch);
    }
    for (int i = 0; i < step->what.operand_count; i++)
        if (step->last_uses >> i & 1) vacate_buffer(buffer_in(&step->operands[i]));
    if (!step->prepared->packed_bytes || step->packed) return true;
    frozen->packed = new_room_to_pack(step);
    frozen->changes = buffer_in(&step->operands[constant_operand(step)])->memory->changes - 1;
    return frozen->packed != NULL;
}

static void freeze(capture *self) {
    self->plan = seal_tape(&self->recorded) ? new_plan(&self->recorded) : NULL;
    if (!self->plan) return;
    size_t bytes = (1 + (size_t)self->plan->step_count) * sizeof *self->steps;
    self->steps = memory_new(bytes);
    if (!self->steps) return;
    memset(self->steps, 0, bytes);
    self->plan->buffers[0].stand_in.buffer = self->recorded.bound.numbers;
    for (int i = 0; i < self->plan->step_count && freeze_step(self, &self->plan->steps[i], &self->steps[i]);)
        i++;
    for (int i = 1; i < self->plan->buffer_count; i++) vacate_buffer(&self->plan->buffers[i]);
}

void end_capture(capture *self, object *outputs) {
    being_made = NULL;
    this_thread.capture = 0;
    self->outputs = retain(outputs);
    if (!innermost_scope()->first.status && !self->listener.hear) freeze(self);
    clear_tape(&self->recorded, innermost_scope()->first.status != CT_OK || self->listener.hear);
}

/* ---- Running ---- */

static bool ready_storage(const tied_storage *self) {
    storage *memory = self->memory;
    if (!settle(memory, self->buffer->is_written ? FOR_WRITING : FOR_READING)) return false;
    if (self->buffer->is_written) atomic_fetch_add_explicit(&memory->version, 1, memory_order_relaxed);
    if (self->first_values) memcpy(memory->buffer, self->first_values, (size_t)memory->length);
    lend_memory(self->buffer, memory, self->base);
    return true;
}

static void draw_afresh(capture *self) {
    for (int64_t i = 0; i < self->draw_count; i++) {
        repeated_draw *each = &self->draws[i];
        each->latest = each->draw(each->source, each->blocks);
    }
    for (int64_t i = 0; i < self->drawn_count; i++) {
        uint64_t *numbers = self->recorded.bound.numbers + self->drawn[i].first_number;
        numbers[0] = self->draws[self->drawn[i].draw].latest.seed;
        numbers[1] = self->draws[self->drawn[i].draw].latest.first;
    }
}

/* Once the host has a weight's address, there is no knowing that it has not changed. */
static void pack_if_changed(plan_step *step, frozen_step *frozen, scratch *room) {
    storage *weight = buffer_in(&step->operands[constant_operand(step)])->memory;
    if (weight->changes == frozen->changes && !weight->exposures) return;
    atomic_fetch_or(&weight->needs, IS_WATCHED);
    frozen->changes = weight->changes;
    step->prepared->pack(&step->what, step->prepared->plan, room);
}

static ct_status run_frozen_step(plan_step *step, frozen_step *frozen) {
    enter_step(step);
    scratch room;
    scratch_begin(&room, step->what.place);
    if (frozen->scratch) room.blocks[room.count++] = retain(frozen->scratch);
    room.packed = frozen->packed ? frozen->packed : step->packed;
    if (frozen->packed) pack_if_changed(step, frozen, &room);
    ct_status status = run_prepared(step, &room);
    scratch_rewind(&room, 0);
    return status;
}

ct_status run_capture(capture *self) {
    if (!expect_no_capture("runs a plan")) return failed();
    if (atomic_exchange(&self->is_running, true))
        return fail(CT_ERR_ARGUMENT, "the plan is running on another thread");
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_override()->fuses = false;
    bool goes_well = true;
    for (int64_t i = 0; goes_well && i < self->tied_count; i++) goes_well = ready_storage(&self->tied[i]);
    if (goes_well) draw_afresh(self);
    for (int i = 0; goes_well && i < self->plan->step_count; i++)
        goes_well = !run_frozen_step(&self->plan->steps[i], &self->steps[i]);
    atomic_store(&self->is_running, false);
    return op_end_status(&scope);
}

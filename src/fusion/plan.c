/* Makes plans, and keeps the latest. A plan copies what is left of a graph, which can then be freed. */
#include "fusion/plan.h"

#include "core/cache.h"
#include "fusion/passes/passes.h"

#include <stdio.h>
#include <string.h>

enum { MOST_KEPT_PLANS = 128 };

static void destroy_plan(object *dying) {
    plan *self = (plan *)dying;
    for (int i = 0; i < self->step_count; i++) memory_free(self->steps[i].packed);
    arena memory = self->memory; /* which the plan is in */
    arena_free(&memory);
}

static const object_class plan_class = {.kind = KIND_INTERNAL, .destroy = destroy_plan};

/* ---- Buffers ---- */

/* A block's note is its buffer. */
static plan_buffer *add_buffer(plan *self, block *from) {
    plan_buffer *added = &self->buffers[self->buffer_count++];
    added->stand_in.device = from->stand_in.device;
    added->binding = is_temporary(from) ? UNBOUND : from->binding;
    added->bytes = from->stand_in.length;
    added->is_fresh = from->is_fresh;
    added->escapes = from->escapes;
    from->note = added;
    return added;
}

static bool make_room_for_buffers(plan *self, graph *from) {
    size_t count = 1;
    for (block *each = from->blocks; each; each = each->next) {
        each->note = NULL;
        count += each->keeper->uses != NULL;
    }
    self->buffers = arena_zeros(&self->memory, count * sizeof *self->buffers);
    return self->buffers && add_buffer(self, from->numbers);
}

/* No run is under way, so the taints can mark the buffers that have been met. */
static void find_last_uses(plan *self) {
    self->buffers[0].is_tainted = true;
    for (int at = self->step_count - 1; at >= 0; at--) {
        plan_step *step = &self->steps[at];
        for (int i = 0; i < step->what.operand_count; i++) {
            plan_buffer *used = buffer_in(&step->operands[i]);
            if (!used->is_tainted) step->last_uses |= only_operand(i);
            used->is_tainted = true;
        }
    }
    for (int i = 0; i < self->buffer_count; i++) self->buffers[i].is_tainted = false;
}

/* ---- Steps ---- */

static bool name_step(plan *self, plan_step *step, const ancestry *made_of) {
    char text[MOST_NAMES * OP_NAME_BYTES + 8];
    text_writer out = {.buffer = text, .size = sizeof text};
    for (int i = 0; i < made_of->count; i++) text_add(&out, "%s%s", i ? "+" : "", made_of->settings[i]->op);
    step->is_backward = made_of->has_backward;
    if (made_of->has_more) text_add(&out, "+...");
    const char *op = step->is_backward ? "backward" : made_of->settings[0]->op;
    step->name = arena_copy(&self->memory, text, out.length + 1);
    step->op = arena_copy(&self->memory, op, strlen(op) + 1);
    return step->name && step->op;
}

/* What has no constant operand is packed once and for all. */
static ct_status pack_for_good(plan_step *step) {
    scratch room;
    scratch_begin(&room, step->what.place);
    step->packed = new_room_to_pack(step);
    room.packed = step->packed;
    int64_t bytes = step->prepared->scratch_bytes;
    if (!room.packed || (bytes && !scratch_take(&room, bytes))) return failed();
    step->prepared->pack(&step->what, step->prepared->plan, &room);
    scratch_rewind(&room, 0);
    return CT_OK;
}

static ct_status prepare_step(plan *self, plan_step *step) {
    prepared_launch *made = arena_take(&self->memory, sizeof *made);
    if (!made) return failed();
    made->scratch_bytes = 0;
    made->packed_bytes = 0;
    step->prepared = made;
    step->what.is_planned = true;
    enter_step(step);
    ct_status status = step->what.place->backend->prepare[step->what.kind](&step->what, made);
    if (status || !made->packed_bytes || step->what.constant) return status;
    self->kept.bytes += made->packed_bytes;
    return pack_for_good(step);
}

static ct_status add_step(plan *self, const task *from) {
    plan_step *step = &self->steps[self->step_count++];
    int count = from->what.operand_count;
    step->operands = arena_copy_launch(&self->memory, &step->what, &from->what);
    step->offsets = arena_take(&self->memory, count * sizeof *step->offsets);
    if (!step->operands || !step->offsets || !name_step(self, step, &from->made_of)) return failed();
    step->threads = setting_of(from)->threads;
    step->joins_previous = from->previous && can_share_batch(from);
    for (int i = 0; i < count; i++) {
        block *used = block_of(from, i);
        if (!used->note) step->first_uses |= only_operand(i);
        plan_buffer *buffer = used->note ? used->note : add_buffer(self, used);
        buffer->is_written |= is_write(&from->uses[i]);
        step->operands[i].storage = &buffer->stand_in;
        step->offsets[i] = step->operands[i].offset;
    }
    return prepare_step(self, step);
}

/* ---- Plans ---- */

static ct_status fill_plan(plan *self, graph *from, const tape *recorded) {
    size_t count = 0;
    for (const task *each = from->first; each; each = each->next) count++;
    self->launch_count = recorded->launch_count;
    self->words = arena_copy(&self->memory, recorded->words, recorded->length * sizeof *self->words);
    self->steps = arena_zeros(&self->memory, count * sizeof *self->steps);
    if (!self->words || !self->steps || !make_room_for_buffers(self, from)) return failed();
    for (const task *each = from->first; each; each = each->next) {
        ct_status status = add_step(self, each);
        if (status) return status;
    }
    find_last_uses(self);
    self->kept.bytes += self->memory.bytes;
    return CT_OK;
}

static ct_status try_plan(plan **made, const tape *recorded, int most_row_values) {
    arena memory = {.newest = NULL};
    plan *self = arena_zeros(&memory, sizeof *self);
    if (!self) return failed();
    self->memory = memory;
    object_init(&self->kept.object, &plan_class);

    graph rewritten;
    bool is_read = read_graph(&rewritten, recorded);
    rewritten.most_row_values = most_row_values;
    if (is_read) run_passes_on(&rewritten);
    ct_status status = innermost_scope()->first.status;
    if (!status) status = fill_plan(self, &rewritten, recorded);
    free_graph(&rewritten);
    if (status) release(self);
    *made = status ? NULL : self;
    return status;
}

/* A device may decline a long program that folds, for more than its length. Then they are made shorter. */
plan *new_plan(const tape *recorded) {
    ct_scope scope;
    op_begin(&scope, NULL);
    scope_override()->fuses = false;
    plan *made = NULL;
    ct_status status = DECLINED;
    for (int values = MAX_PROGRAM_VALUES; status == DECLINED && values; values /= 2)
        status = try_plan(&made, recorded, values);
    if (status == DECLINED) record_failure(NULL, CT_ERR_UNSUPPORTED, "the device cannot run this op fused");
    op_end_status(&scope);
    return made;
}

plan *find_or_make_plan(const tape *recorded) {
    static keepsake_list plans;
    keepsake_key key = {{hash_tape(recorded), (uint64_t)recorded->length, (uint64_t)recorded->launch_count}};
    plan *found = (plan *)find_kept(&plans, key, true);
    if (found && !memcmp(found->words, recorded->words, recorded->length * sizeof *found->words))
        return found;
    release(found);

    plan *made = new_plan(recorded);
    if (!made) return NULL;
    made->kept.key = key;
    keep(&plans, &made->kept, MOST_KEPT_PLANS);
    cache_keep_to_limit(&cpu_device);
    return made;
}
